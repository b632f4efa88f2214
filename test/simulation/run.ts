// Simulates one run of the watchdog, whose calls to the outside can fail, crash it, or interleave with another run's.
import { setImmediate as nextEventLoopTurn } from "node:timers/promises";
import { RefusedError, WatchdogError } from "../../src/model/errors.js";
import { type Hang, HangingForge } from "./hanging-forge.js";
import type { Random } from "./random.js";

const WRITE_METHODS = new Set([
  ...["createLabel", "createIssue", "editIssue", "createComment", "editComment", "deleteComment"],
  ...["swapLabels", "addDependency", "upload", "create", "prompt", "discard", "post", "beat"],
  ...["writeHistory", "paste", "end", "launch", "setFile", "signal", "writeLog", "sendKeys", "resume"],
]);
/** The sources that share the forge's rate limit. */
const FORGE_SOURCES = ["repository", "tracker", "artifacts"];
/** These never answer 502. */
const LOCAL_SOURCES = ["cells", "loops", "agents"];
/** A crashed run waits for this promise, so none of its code runs again, not even a `finally` block. */
const NEVER = new Promise(() => {});

export const WHOLE_FORGE = ["repository", "tracker"];
export const isForgeDown = (downSources: string[]) => WHOLE_FORGE.every((source) => downSources.includes(source));

/** What will go wrong in one run. */
export interface RunPlan {
  /** How many milliseconds late the run starts. */
  delay?: number;
  /** Whether the run is still going when the next cycle starts. */
  overruns?: boolean;
  /** How many milliseconds the run's clock is ahead of the true time. */
  clockSkew?: number;
  /** How many requests the forge answers before its rate limit is used up. */
  maxRequests?: number;
  hang?: Hang;
  /** The sources that fail every call. */
  downSources?: string[];
  /** A write after which the run always crashes. Random crashes would hardly ever follow a rare write late in a cycle. */
  crashAfter?: string;
  /** The probability of each fault in one call. */
  probabilities?: { crash?: number; badGateway?: number; refusedWrite?: number; failingPage?: number };
}

/** A write that took effect, whether or not the run got a reply. `Publications.record` adds fields to an issue's write. */
export interface Write {
  run: Run;
  source: string;
  method: string;
  args;
  /** The true time of the write. */
  at: number;
}

interface RunContext {
  clock: { now: number };
  random: Random;
  countFault(name: string): void;
  beforeWrite(run: Run): void;
  afterWrite(write: Write): void;
}

/** One process of the watchdog. Every call that it makes to the outside goes through `intercept`. */
export class Run {
  readonly id: number;
  readonly startedAt: number;
  readonly clockSkew: number;
  readonly downSources: string[];
  /** The sources in which one of this run's calls met a fault. */
  readonly failedSources = new Set<string>();
  /** The names of those faults. */
  readonly faults = new Set<string>();
  readonly writes: Write[] = [];
  /** While the run overlaps another, its calls wait here until `interleave` lets them through. */
  readonly waitingCalls: (() => void)[] = [];
  overlaps = false;
  crashed = false;
  triedToSave = false;
  isAboutToWrite = false;
  hasForgeAnswered = false;
  /** What the run got when it loaded its state. "none" covers both lost and corrupt state. */
  loadedState: "latest" | "stale" | "none" | "newer" | "unreadable";
  /** The id of the run that saved that state. */
  stateSavedBy?: number;
  /** What the cycle returned, if it finished. */
  outcome;
  /** What the cycle threw, if it failed. */
  error;
  /** It is set only if the forge is to hang in this run. */
  readonly hangingForge?: HangingForge;
  readonly #plan: RunPlan;
  readonly #context: RunContext;
  #requests = 0;

  constructor(id: number, plan: RunPlan, context: RunContext) {
    this.id = id;
    this.startedAt = context.clock.now;
    this.clockSkew = plan.clockSkew ?? 0;
    this.downSources = plan.downSources ?? [];
    this.hangingForge = plan.hang && new HangingForge(plan.hang);
    this.#plan = plan;
    this.#context = context;
  }

  get hasEnded() {
    return this.crashed || this.outcome !== undefined || this.error !== undefined;
  }

  get isForgeDown() {
    return isForgeDown(this.downSources);
  }

  /** Whether the run finished alone and could read and write the issues, so that it should have removed any duplicates. */
  get couldCleanUp() {
    return (
      this.outcome !== undefined && !this.overlaps && !this.failedSources.has("tracker") && this.loadedState !== "newer"
    );
  }

  /** Whether no fault happened during the run. Its state may still have been lost or stale before it started. */
  get wasFaultFree() {
    return this.couldCleanUp && this.failedSources.size + this.downSources.length === 0 && this.clockSkew === 0;
  }

  /** Returns a copy of `service` whose methods are subject to this run's faults. */
  intercept(source: string, service, methods = Object.keys(service)) {
    return Object.fromEntries(
      methods.map((method) => [method, (...args) => this.#call(source, method, args, service)]),
    );
  }

  async #call(source: string, method: string, args: unknown[], service) {
    const isWrite = WRITE_METHODS.has(method);
    this.isAboutToWrite = isWrite && source !== "cells";
    if (this.overlaps) await new Promise<void>((resolve) => this.waitingCalls.push(resolve));
    if (this.crashed) return NEVER;
    const { maxRequests = Infinity } = this.#plan;
    if (this.downSources.includes(source))
      throw this.#recordFault(source, "outage", new WatchdogError("It does not answer."));
    if (FORGE_SOURCES.includes(source) && ++this.#requests > maxRequests)
      throw this.#recordFault(source, "rate limit", new WatchdogError("The rate limit is used up."));
    const send = () =>
      isWrite ? this.#write(source, method, args, service) : this.#read(source, method, args, service);
    if (!this.hangingForge) return send();
    const fail = (name, error) => this.#recordFault(source, name, error);
    const arrives = () => this.#context.random.happens(0.5);
    return this.hangingForge.call({ source, isWrite, isSaving: this.triedToSave, send, arrives, fail });
  }

  /** A failing page cuts a list short, and fails any other read. */
  async #read(source, method, args, service) {
    const reply = await service[method](...args);
    this.hasForgeAnswered ||= FORGE_SOURCES.includes(source);
    if (!this.#happens("failingPage")) return reply;
    const error = this.#recordFault(source, "failing page", new RefusedError(500, "A page failed."));
    if (!Array.isArray(reply?.items)) throw error;
    return { items: reply.items.slice(0, this.#context.random.between(0, reply.items.length)), incomplete: error };
  }

  /** A write is refused before it takes effect. A crash or a 502 comes after it has taken effect. */
  async #write(source, method, args, service) {
    if (this.#happens("refusedWrite"))
      throw this.#recordFault(source, "refused write", new RefusedError(503, "Not now."));
    this.#context.beforeWrite(this);
    const pendingReply = service[method](...args);
    const write = { run: this, source, method, args, at: this.#context.clock.now };
    this.writes.push(write);
    this.#context.afterWrite(write);
    if (this.#happens("crash") || method === this.#plan.crashAfter) {
      this.#recordFault(source, `crash after ${method}`);
      this.crashed = true;
      return NEVER;
    }
    const reply = await pendingReply;
    if (LOCAL_SOURCES.includes(source) || !this.#happens("badGateway")) return reply;
    throw this.#recordFault(source, `502 after ${method}`, new RefusedError(502, "Bad gateway."));
  }

  #happens(fault: keyof RunPlan["probabilities"]) {
    return this.#context.random.happens(this.#plan.probabilities?.[fault]);
  }

  /** Returns `error`, for the caller to throw. */
  #recordFault(source: string, name: string, error?: Error) {
    this.failedSources.add(source);
    this.faults.add(name);
    this.#context.countFault(name);
    return error;
  }
}

/**
 * Lets overlapping runs make one call at a time, in random order, until all have ended or `shouldPause` returns true.
 * Returns how many times it switched from one unfinished run to another.
 */
export async function interleave(runs: Run[], random: Random, shouldPause = () => false) {
  // The choices range from runs that alternate at every call to runs that make about 50 calls in a row.
  const switchProbability = random.pick([1, 0.5, 0.1, 0.02]);
  let current: Run | undefined;
  let switches = 0;
  for (;;) {
    do await nextEventLoopTurn();
    while (runs.some((run) => !run.hasEnded && run.waitingCalls.length === 0));
    const unfinished = runs.filter((run) => !run.hasEnded);
    if (unfinished.length === 0 || shouldPause()) return switches;
    const others = unfinished.filter((run) => run !== current);
    if (others.length > 0 && (!unfinished.includes(current) || random.happens(switchProbability))) {
      switches += Number(unfinished.includes(current));
      current = random.pick(others);
    }
    current.waitingCalls.shift()();
  }
}
