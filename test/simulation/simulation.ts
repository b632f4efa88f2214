// Runs the real cycle many times over a simulated fleet with injected faults, and checks invariants as it goes.
// Start reading here. docs/internals/benchmarks.md describes the invariants and the results.
import { createAccuracyChecker } from "./accuracy-checks.js";
import { createDetectionChecker } from "./detection-checks.js";
import { createDuplicateChecker } from "./duplicate-checks.js";
import { createExcuses } from "./excuses.js";
import { CATCH_UP_CYCLES, FaultInjector } from "./faults.js";
import { Fleet } from "./fleet.js";
import { Operators } from "./operators.js";
import { markerOf, Publications } from "./publications.js";
import { type Random, seededRandom } from "./random.js";
import { createRecoveryChecker } from "./recovery-checks.js";
import { interleave, Run, type RunPlan, type Write } from "./run.js";
import { createSafetyChecker } from "./safety-checks.js";
import { createSilenceChecker } from "./silence-checks.js";
import { createStateStorage } from "./state-storage.js";
import { CYCLE_INTERVAL, DAY } from "./truth.js";
import { createWatchdog } from "./watchdog.js";

export { EXCUSES } from "./excuses.js";
export { REQUIRED_COVERAGE } from "./required-coverage.js";
export { SIMULATED_TYPES } from "./truth.js";
export { FINDING_TYPES } from "./watchdog.js";
export const CYCLES_IN_WEEK = 2016;

/** Checks a group of invariants. */
interface Checker {
  afterWrite(write: Write): void;
  /** `faultFreeSince` is set only once the watchdog has had enough fault-free cycles to catch up. */
  afterRun(run: Run, faultFreeSince?: number): void;
}

/** Returns the log's line for a write. */
function describeWrite({ run, method, args, ownIssue }) {
  const marker = markerOf(args.at(-1)?.body ?? String(args.at(-1)));
  const message = method === "post" && JSON.parse(args[0].body);
  let details = [args[0]?.name ?? args[0]];
  if (method === "sendKeys") details.push(JSON.stringify(args[1].slice(0, 20)));
  if (method === "writeLog") details.push(...args[1].attempts.map(({ action, outcome }) => `${action}:${outcome}`));
  if (marker) details = [marker.kind, marker.type, ...marker.ids, args.at(-1).open];
  if (message) details = [...message.new.map(({ id }) => `+${id}`), ...message.resolved.map(({ id }) => `-${id}`)];
  const number = ownIssue?.issue.number ?? (marker ? args[0] : "");
  const printable = details.filter((part) => part !== undefined && typeof part !== "object");
  return `run ${run.id} ${method} ${number} ${printable.join(" ")}`;
}

export class Simulation {
  readonly fleet: Fleet;
  readonly publications: Publications;
  /** How many times each fault happened. */
  readonly faultCounts: Record<string, number> = {};
  /** How many times each check was made, by "rule: check". */
  readonly checkCounts: Record<string, number> = {};
  /** How many times each excuse let a check pass. */
  readonly excuseCounts: Record<string, number>;
  /** The checks that failed. Each is listed once for each subject. */
  readonly violations: { rule: string; check: string; subject: string; cycle: number }[] = [];
  /** A line for each write, finished run and violation, to find out how a violation came about. */
  readonly log: string[] = [];
  readonly #random: Random;
  readonly #operators: Operators;
  readonly #faults: FaultInjector;
  readonly #checkers: Checker[];
  readonly #startCycle: (run: Run) => void;
  #cycle = 0;
  #lastRunId = 0;
  /** The runs that are still going from the previous cycle. */
  #unfinishedRuns: Run[] = [];
  /** The latest unbroken series of fault-free runs. */
  #faultFreeRuns: Run[] = [];

  /** An even seed keeps state in artifacts, and an odd seed keeps it in the status issue. */
  constructor(seed: number) {
    const fleet = new Fleet(seed);
    const { counts, excuse } = createExcuses();
    const publications = new Publications(fleet.forge, excuse);
    const stateStorage = createStateStorage(seed % 2 === 0 ? "artifact" : "issue", publications);
    const operators = new Operators(seed, { fleet, publications, countFault: this.#countFault });
    const context = { fleet, operators, publications, stateStorage, countFault: this.#countFault, check: this.#check };
    this.excuseCounts = counts;
    this.fleet = fleet;
    this.publications = publications;
    this.#operators = operators;
    this.#random = seededRandom(seed, "runs");
    this.#faults = new FaultInjector(seed, context);
    this.#checkers = [
      createDuplicateChecker,
      createAccuracyChecker,
      createDetectionChecker,
      createSafetyChecker,
      createRecoveryChecker,
      createSilenceChecker,
    ].map((create) => create({ ...context, excuse }));
    this.#startCycle = createWatchdog(fleet, stateStorage, operators, this.#countFault);
  }

  /** Simulates `cycles` more cycles with random problems and faults, or fewer if `shouldStop` returns true. */
  async play(cycles: number, shouldStop = () => false) {
    const { forge } = this.fleet;
    for (const end = this.#cycle + cycles; this.#cycle < end && !shouldStop(); this.#cycle++) {
      const scheduledAt = forge.now;
      this.#faults.advance();
      this.#countFault("flap", this.fleet.advance(this.#faults.flappingConditions));
      this.fleet.agents.advance(this.#countFault, this.#operators.isQuiet("", forge.now, forge.now, "pause"));
      this.#operators.advance();
      const plans = this.#faults.planRuns();
      if (plans.length === 0) this.#countFault("dropped run");
      if (plans[0]?.delay) this.#countFault("late run");
      forge.now += 1000 + (this.#unfinishedRuns.length > 0 ? 0 : (plans[0]?.delay ?? 0));
      await this.run(plans);
      forge.now = scheduledAt + CYCLE_INTERVAL;
    }
    return this;
  }

  /** Starts a run for each plan, alongside any run left over from the previous cycle. Returns the runs that ended. */
  async run(plans: RunPlan[]) {
    const { forge, cells } = this.fleet;
    cells.machine.time = forge.now;
    const overruns = this.#unfinishedRuns.length === 0 && plans[0]?.overruns;
    const context = {
      clock: forge,
      random: this.#random,
      countFault: this.#countFault,
      beforeWrite: (run) => this.publications.recordLosses(run),
      afterWrite: this.#afterWrite,
    };
    const newRuns = plans.map((plan) => new Run(++this.#lastRunId, plan, context));
    const runs = [...this.#unfinishedRuns, ...newRuns];
    for (const run of runs) run.overlaps ||= overruns || runs.length > 1;
    for (const run of newRuns) this.#startCycle(run);

    // A run that overruns is paused until the next cycle: at its first call, or just before or after one of its writes.
    const pauseAtWrite = this.#random.between(0, 3);
    const shouldPause = () => overruns && runs[0].writes.length + Number(runs[0].isAboutToWrite) >= pauseAtWrite;
    this.#countFault("switch between overlapping runs", await interleave(runs, this.#random, shouldPause));
    this.#unfinishedRuns = runs.filter(({ hasEnded }) => !hasEnded);
    const endedRuns = runs.filter(({ hasEnded }) => hasEnded);
    for (const run of endedRuns) this.#afterRun(run);
    return endedRuns;
  }

  #afterRun(run: Run) {
    const { id, loadedState, clockSkew, failedSources, faults, downSources, overlaps, crashed, outcome } = run;
    const summary = {
      loadedState,
      clockSkew,
      failedSources: [...failedSources],
      faults: [...faults],
      downSources,
      overlaps,
      crashed,
    };
    this.log.push(`${this.#cycle} run ${id} ends: ${JSON.stringify(summary)}`);
    if (overlaps) this.#countFault("overlapping run");
    if (clockSkew >= DAY) this.#countFault("clock days ahead");
    else if (clockSkew) this.#countFault(`clock ${clockSkew > 0 ? "ahead" : "behind"}`);
    if (loadedState === "newer" || loadedState === "unreadable") this.#countFault(`state ${loadedState}`);
    this.publications.recordLosses(run);
    if (run.couldCleanUp && outcome.responses.some(({ kind, status }) => kind === "save-state" && status === "done"))
      for (const ownIssue of this.publications.issues.values()) ownIssue.isBackedUp = true;

    this.#faultFreeRuns = !this.#faults.isFaultyPeriod && run.wasFaultFree ? [...this.#faultFreeRuns, run] : [];
    const faultFreeSince = this.#faultFreeRuns.at(-CATCH_UP_CYCLES)?.startedAt;
    for (const checker of this.#checkers) checker.afterRun(run, faultFreeSince);
  }

  readonly #afterWrite = (write) => {
    this.publications.record(write);
    this.log.push(`${this.#cycle} ${describeWrite(write)}`);
    if (write.method === "prompt") this.#countFault(`agent ${this.fleet.dispatcher.reaction}`);
    for (const checker of this.#checkers) checker.afterWrite(write);
  };

  /** A fault that hit an issue or an agent is also logged, with its number or id. */
  readonly #countFault = (fault: string, times = 1, subject: number | string | undefined = undefined) => {
    if (subject) this.log.push(`${this.#cycle} ${fault} ${subject}`);
    this.faultCounts[fault] = (this.faultCounts[fault] ?? 0) + times;
  };

  /** Counts one check, and records a violation unless it `passed`. A `rule` is a group of related checks. */
  readonly #check = (rule: string, check: string, passed: boolean, about: unknown) => {
    this.checkCounts[`${rule}: ${check}`] = (this.checkCounts[`${rule}: ${check}`] ?? 0) + 1;
    const subject = String(about);
    if (passed || this.violations.some((earlier) => earlier.check === check && earlier.subject === subject)) return;
    this.violations.push({ rule, check, subject, cycle: this.#cycle });
    this.log.push(`${this.#cycle} VIOLATION ${check}: ${subject}`);
  };
}
