// Decides which faults happen in each cycle, and injects those that happen between runs.
import type { Hang } from "./hanging-forge.js";
import { type Random, seededRandom } from "./random.js";
import { isForgeDown, type RunPlan, WHOLE_FORGE } from "./run.js";
import { AGENT_RECORDS } from "./transcripts.js";
import { CYCLE_INTERVAL, DAY, HOUR, handlingOf, MINUTE } from "./truth.js";

const FAULTS = [
  ...["lateRun", "droppedRun", "overlap", "crash", "badGateway", "refusedWrite", "rateLimit", "failingPage", "outage"],
  ...["wrongClock", "lostState", "staleState", "corruptState", "newerState", "flapping"],
  ...["agentsCloseIssues", "agentsEditIssues", "dispatchesFail", "hangingForge", "missingSource", "jumpingClock"],
  "forgeOutage",
];
/** The sources that can have an outage. */
const SOURCES = [
  ...["repository", "tracker", "artifacts", "sessions", "loops", "loop files"],
  ...["cells", "probe", "dispatcher", "webhook"],
];
/**
 * How many cycles without faults the watchdog gets to catch up, unless its caps hold it back: three, and three more for
 * the 15 minutes of `timing.clear-after`.
 */
export const CATCH_UP_CYCLES = 6;
export const MAX_CLOCK_SKEW = 3 * HOUR;
/** A clock that jumps is this far ahead for a few cycles at most. No check allows for it as they do for `MAX_CLOCK_SKEW`. */
const MAX_CLOCK_JUMP = 40 * DAY;
/** The watchdog replaces the status issue at 500 comments. */
const COMMENTS_NEAR_LIMIT = 490;

/** The ways in which an agent damages one of the watchdog's issues. */
const ISSUE_EDITS = {
  "text rewritten": (issue) => {
    issue.body = `${issue.body.split("\n")[0]}\nI am on it.`;
  },
  "marker deleted": (issue) => {
    issue.body = "I am on it.";
  },
  "label taken off": (issue) => {
    issue.labels = issue.labels.filter(({ name }) => name !== "watchdog");
  },
};

/** Alternates between faulty periods, each with a few kinds of fault enabled, and periods with no faults. */
export class FaultInjector {
  #enabledFaults = new Set<string>();
  #cyclesLeftInPeriod = 0;
  #isFaultyPeriod = false;
  #flappingConditions = [];
  /** The faults in progress that last for several cycles, by name. */
  readonly #lastingFaults = new Map<string, { cyclesLeft: number; value: unknown }>();
  readonly #random: Random;
  readonly #context;

  constructor(seed: number, context: { fleet; publications; stateStorage; countFault }) {
    // The stream's name is part of the seed, so a different name would change every simulated run.
    this.#random = seededRandom(seed, "weather");
    this.#context = context;
  }

  get isFaultyPeriod() {
    return this.#isFaultyPeriod;
  }

  get flappingConditions() {
    return this.#enabledFaults.has("flapping") ? this.#flappingConditions : [];
  }

  /** Moves on by one cycle, and injects the faults that happen between runs. */
  advance() {
    if (this.#cyclesLeftInPeriod-- === 0) this.#startNextPeriod();
    this.#editAndCloseIssues();
    this.#floodStatusIssue();
    this.#damageState();
    this.#advanceDispatchedAgents();
  }

  /** Returns a plan for each run that starts in this cycle: none if the run is dropped, and two if runs overlap. */
  planRuns(): RunPlan[] {
    const random = this.#random;
    const pickSkew = () => random.pick([-1, 1]) * random.between(10 * MINUTE, MAX_CLOCK_SKEW);
    const drift = this.#lastingFault("wrongClock", 0.15, 6, pickSkew);
    const jump = this.#lastingFault("jumpingClock", 0.1, 4, () => random.between(DAY, MAX_CLOCK_JUMP));
    const outages = this.#lastingFault("outage", 0.3, 8, () => SOURCES.filter(() => random.happens(0.25)));
    const missingSource = this.#lastingFault("missingSource", 0.3, 12, () =>
      random.pick(["opencode", "transcripts", AGENT_RECORDS]),
    );
    const hangs = this.#lastingFault("hangingForge", 0.2, 4, () => random.pick<Hang["of"]>(["reads", "writes"]));
    const forgeOutage = this.#lastingFault("forgeOutage", 0.08, 6, () => WHOLE_FORGE);
    // Real agents date their records by the clock that the watchdog reads, and these use the true time. So a run with a
    // wrong clock is not shown them.
    const downSources = [outages, forgeOutage, missingSource, (jump ?? drift) && AGENT_RECORDS].flatMap(
      (each) => each ?? [],
    );
    if (isForgeDown(downSources)) this.#recordForgeOutage();
    if (this.#lastingFault("droppedRun", 0.1, 6, () => true)) return [];
    const inHalfOfRuns = (fault, probability) => (this.#happens(fault, 0.5) ? probability : 0);
    const crashesAfterPrompt = this.#enabledFaults.has("crash") && this.#enabledFaults.has("dispatchesFail");
    const planRun = (delay: number): RunPlan => ({
      delay,
      clockSkew: jump ?? drift,
      downSources,
      hang: hangs && { of: hangs, after: random.between(0, hangs === "reads" ? 110 : 3) },
      maxRequests: this.#happens("rateLimit", 0.3) ? random.between(0, 110) : undefined,
      crashAfter: crashesAfterPrompt ? "prompt" : undefined,
      probabilities: {
        crash: inHalfOfRuns("crash", 0.3),
        badGateway: inHalfOfRuns("badGateway", 0.4),
        refusedWrite: inHalfOfRuns("refusedWrite", 0.3),
        failingPage: inHalfOfRuns("failingPage", 0.06),
      },
    });
    const delay = this.#happens("lateRun", 0.4) ? random.between(1, 4) * MINUTE : 0;
    if (!this.#happens("overlap", 0.5)) return [planRun(delay)];
    if (random.happens(0.4)) return [{ ...planRun(4 * MINUTE), overruns: true }];
    return [planRun(delay), planRun(delay)];
  }

  #recordForgeOutage() {
    const { truth, forge } = this.#context.fleet;
    truth.begin(`repository_unwatched:${forge.name}`, forge.now, true);
    truth.end(`repository_unwatched:${forge.name}`, forge.now + CYCLE_INTERVAL);
  }

  #startNextPeriod() {
    const random = this.#random;
    if (!this.#isFaultyPeriod) this.#deleteResolvedIssues();
    this.#isFaultyPeriod = !this.#isFaultyPeriod;
    this.#cyclesLeftInPeriod = this.#isFaultyPeriod ? random.between(10, 30) : CATCH_UP_CYCLES + random.between(1, 4);
    this.#enabledFaults = new Set(FAULTS.filter(() => this.#isFaultyPeriod && random.happens(0.35)));
    this.#flappingConditions = [1, 2, 3].map(() => random.pick(this.#context.fleet.conditions));
  }

  #happens(fault: string, probability: number) {
    return this.#enabledFaults.has(fault) && this.#random.happens(probability);
  }

  /** Continues or starts a fault that lasts for several cycles. Returns its value while it lasts, or else `undefined`. */
  #lastingFault<T>(fault: string, probability: number, maxCycles: number, pickValue: () => T): T | undefined {
    const current = this.#lastingFaults.get(fault);
    if (current?.cyclesLeft > 0 && this.#enabledFaults.has(fault)) current.cyclesLeft--;
    else if (this.#happens(fault, probability))
      this.#lastingFaults.set(fault, { cyclesLeft: this.#random.between(0, maxCycles), value: pickValue() });
    else this.#lastingFaults.delete(fault);
    return this.#lastingFaults.get(fault)?.value as T | undefined;
  }

  /** An operator closing an issue is normal use, so that also happens in periods with no faults. */
  #editAndCloseIssues() {
    const { fleet, publications, countFault } = this.#context;
    const random = this.#random;
    for (const ownIssue of publications.currentIssues().filter(({ issue }) => issue.open)) {
      const { issue, key } = ownIssue;
      if (this.#happens("agentsEditIssues", 0.04)) {
        const edit = random.pick(Object.keys(ISSUE_EDITS));
        ISSUE_EDITS[edit](issue);
        countFault(edit, 1, issue.number);
      }
      const closer = this.#happens("agentsCloseIssues", 0.05)
        ? "agent"
        : key !== "status" && random.happens(0.015) && "operator";
      if (!closer) continue;
      ownIssue.close(closer, fleet.forge.now);
      countFault(`closed by an ${closer}`, 1, issue.number);
    }
  }

  /** Occasionally an agent posts so many comments on the status issue that the watchdog soon has to replace it. */
  #floodStatusIssue() {
    const { issues } = this.#context.fleet.forge;
    const number = this.#context.publications.statusIssue()?.issue.number;
    if (!number || !this.#random.happens(0.004)) return;
    // Delete the comments of the previous flood, to keep the forge small.
    issues.comments = issues.comments.filter(({ body }) => body !== "Noted.");
    const agent = issues.trackerFor({ login: "agent", kind: "user" });
    for (let count = issues.commentsOn(number).length; count < COMMENTS_NEAR_LIMIT; count++)
      agent.createComment(number, "Noted.");
  }

  /** An operator deletes the issues of resolved conditions, so that faults hit the creation of issues, not only reopening. */
  #deleteResolvedIssues() {
    const { issues } = this.#context.fleet.forge;
    for (const ownIssue of this.#context.publications.currentIssues()) {
      const { issue, listings, key, type } = ownIssue;
      if (issue.open || listings.size > 0 || key === "status" || handlingOf(type).isIncident) continue;
      issues.all.splice(issues.all.indexOf(issue), 1);
      issues.comments = issues.comments.filter(({ number }) => number !== issue.number);
      ownIssue.isRetired = true;
    }
  }

  #damageState() {
    const { stateStorage, countFault } = this.#context;
    const isNewer = this.#lastingFault("newerState", 0.05, 3, () => true) === true;
    stateStorage.setNewerVersion(isNewer);
    if (isNewer) return;
    const damages = {
      lost: stateStorage.lose,
      corrupt: stateStorage.corrupt,
      stale: () => stateStorage.rewind(this.#random.between(1, 20)),
    };
    for (const [kind, damage] of Object.entries(damages)) {
      if (!this.#happens(`${kind}State`, 0.15)) continue;
      damage();
      countFault(`state ${kind}`);
    }
  }

  /** Chooses how the next dispatched agent behaves, and lets some of the busy ones finish. */
  #advanceDispatchedAgents() {
    const { dispatcher, forge } = this.#context.fleet;
    const random = this.#random;
    const dispatchesFail = this.#enabledFaults.has("dispatchesFail");
    dispatcher.reaction = random.pick(dispatchesFail ? ["fails", "ignores", "thinks"] : ["answers", "works on"]);
    for (const session of dispatcher.all.filter(({ busy }) => busy))
      Object.assign(session, { updatedAt: forge.now, busy: random.happens(0.75) });
  }
}
