import { chance } from "./chance.js";
import { duplicatesAndCaps } from "./duplicates.js";
import { fidelity } from "./fidelity.js";
import { Fleet } from "./fleet.js";
import { keeping } from "./keeping.js";
import { markerOf, Posts } from "./posts.js";
import { restraint } from "./restraint.js";
import { interleave, Run } from "./run.js";
import { MINUTE } from "./truth.js";
import { watchdogOver } from "./watchdog.js";
import { SETTLING_CYCLES, Weather } from "./weather.js";

export { EXERCISES } from "./exercises.js";
export const WEEK = 2016;
const CYCLE = 5 * MINUTE;

function describe({ run, verb, args, post }) {
  const marker = markerOf(args.at(-1)?.body ?? String(args.at(-1)));
  const what = marker ? [marker.kind, marker.type, ...marker.ids, args.at(-1).open] : [args[0]?.name ?? args[0]];
  const news = verb === "post" && JSON.parse(args[0].body);
  const told = news && [...news.new.map(({ id }) => `+${id}`), ...news.resolved.map(({ id }) => `-${id}`)];
  return `run ${run.id} ${verb} ${post?.issue.number ?? (marker ? args[0] : "")} ${(told || what).filter((part) => part !== undefined && typeof part !== "object").join(" ")}`;
}

/** The real cycle over a fleet in memory, with its invariants checked at each write and after each run. */
export class Simulation {
  readonly fleet: Fleet;
  readonly posts: Posts;
  /** How often each fault struck, and how often each check had something to check. */
  readonly faults: Record<string, number> = {};
  readonly checks: Record<string, number> = {};
  /** Each broken invariant, once for each subject. */
  readonly violations: { rule: string; check: string; subject: string; cycle: number }[] = [];
  /** All that happened, to find out how a violation came about. */
  readonly log: string[] = [];
  readonly #dice;
  readonly #weather: Weather;
  readonly #referees;
  readonly #start;
  #cycle = 0;
  #runs: Run[] = [];
  #started = 0;
  #calmRuns: Run[] = [];

  /** Even seeds keep state in artifacts, and odd ones in the status issue. */
  constructor(seed: number) {
    this.fleet = new Fleet(seed);
    this.posts = new Posts(this.fleet.forge);
    const state = keeping(seed % 2 === 0 ? "artifact" : "issue", this.posts);
    const world = { fleet: this.fleet, posts: this.posts, state, count: this.#count, check: this.#check };
    this.#dice = chance(seed, "runs");
    this.#weather = new Weather(seed, world);
    this.#referees = [duplicatesAndCaps, fidelity, restraint].map((referee) => referee(world));
    this.#start = watchdogOver(this.fleet, state);
  }

  async play(cycles: number, enough = () => false) {
    const { forge } = this.fleet;
    for (const end = this.#cycle + cycles; this.#cycle < end && !enough(); this.#cycle++) {
      const tick = forge.now;
      this.#weather.turn();
      this.#count("flap", this.fleet.live(this.#weather.flapping));
      const plans = this.#weather.runs();
      if (plans.length === 0) this.#count("dropped run");
      if (plans[0]?.late) this.#count("late run");
      forge.now += 1000 + (this.#runs.length > 0 ? 0 : (plans[0]?.late ?? 0));
      await this.run(plans);
      forge.now = tick + CYCLE;
    }
    return this;
  }

  /** Starts a run for each plan, beside any straggler of the last cycle. Gives those that came to an end. */
  async run(plans) {
    const { forge, cells } = this.fleet;
    cells.machine.time = forge.now;
    const straggles = this.#runs.length === 0 && plans[0]?.straggles;
    const stage = {
      clock: forge,
      dice: this.#dice,
      count: this.#count,
      beforeWrite: (run) => this.posts.meet(run),
      witness: this.#witness,
    };
    const fresh = plans.map((plan) => new Run(++this.#started, plan, stage));
    const runs = [...this.#runs, ...fresh];
    for (const run of runs) run.overlaps ||= straggles || runs.length > 1;
    for (const run of fresh) this.#start(run);

    // A straggler is held up at its first call, or just before or after one of its writes.
    const pause = this.#dice.between(0, 3);
    const heldUp = () => straggles && (pause === 0 || runs[0].writes.length + Number(runs[0].aboutToWrite) >= pause);
    this.#count("turn passed between overlapping runs", await interleave(runs, this.#dice, heldUp));
    this.#runs = runs.filter(({ over }) => !over);
    const ended = runs.filter(({ over }) => over);
    for (const run of ended) this.#judge(run);
    return ended;
  }

  #judge(run: Run) {
    const { id, recall, skew, struck, overlaps, crashed, outcome } = run;
    this.log.push(
      `${this.#cycle} run ${id} ends: ${JSON.stringify({ recall, skew, struck: [...struck], overlaps, crashed })}`,
    );
    if (overlaps) this.#count("overlapping run");
    if (skew) this.#count(`clock ${skew > 0 ? "ahead" : "behind"}`);
    if (recall === "newer" || recall === "unreadable") this.#count(`state ${recall}`);
    this.posts.meet(run);
    if (run.couldTidy && outcome.responses.some(({ kind, status }) => kind === "save-state" && status === "done"))
      for (const post of this.posts.issues.values()) post.backedUp = true;

    this.#calmRuns = this.#weather.calm && run.undisturbed ? [...this.#calmRuns, run] : [];
    const calmSince = this.#calmRuns.at(-SETTLING_CYCLES)?.startedAt;
    for (const referee of this.#referees) referee.afterRun(run, calmSince);
  }

  readonly #witness = (write) => {
    this.posts.take(write);
    this.log.push(`${this.#cycle} ${describe(write)}`);
    if (write.verb === "prompt") this.#count(`agent ${this.fleet.server.conduct}`);
    for (const referee of this.#referees) referee.onWrite(write);
  };

  readonly #count = (fault: string, times = 1, where = undefined) => {
    if (where) this.log.push(`${this.#cycle} ${fault} ${where}`);
    this.faults[fault] = (this.faults[fault] ?? 0) + times;
  };

  readonly #check = (rule: string, check: string, holds: boolean, about: unknown) => {
    this.checks[`${rule}: ${check}`] = (this.checks[`${rule}: ${check}`] ?? 0) + 1;
    const subject = String(about);
    if (holds || this.violations.some((one) => one.check === check && one.subject === subject)) return;
    this.violations.push({ rule, check, subject, cycle: this.#cycle });
    this.log.push(`${this.#cycle} VIOLATION ${check}: ${subject}`);
  };
}
