import { setImmediate as settled } from "node:timers/promises";
import { RefusedError, WatchdogError } from "../../src/model/errors.js";

const WRITES = new Set([
  ...["createLabel", "createIssue", "editIssue", "createComment", "editComment", "deleteComment"],
  ...["swapLabels", "addDependency", "upload", "create", "prompt", "discard", "post", "beat"],
  ...["writeHistory", "paste", "end", "launch", "stop"],
]);
const OF_THE_FORGE = ["repository", "tracker", "shelf"];
const never = new Promise(() => {});

/** What is to go wrong in one run. The odds are for each call. */
export interface Mishaps {
  skew?: number;
  /** How many requests the forge answers. */
  quota?: number;
  /** The sources that answer nothing. */
  down?: string[];
  /** A write that comes so late and so seldom that chance alone would hardly crash a run after it. */
  diesAfter?: string;
  odds?: { crash?: number; badGateway?: number; refusal?: number; page?: number };
}

/** One process of the watchdog. All its calls pass through here, where they can fail, wait their turn, or be its last. */
export class Run {
  readonly id: number;
  readonly startedAt: number;
  readonly skew: number;
  readonly down: string[];
  /** The sources in which a fault struck. */
  readonly struck = new Set<string>();
  readonly writes = [];
  /** Calls that wait for their turn, while it overlaps with another run. */
  readonly waiting: (() => void)[] = [];
  overlaps = false;
  crashed = false;
  saving = false;
  aboutToWrite = false;
  recall: "whole" | "stale" | "none" | "newer" | "unreadable";
  outcome;
  error;
  readonly #mishaps: Mishaps;
  readonly #stage;
  #requests = 0;

  constructor(id: number, mishaps: Mishaps, stage: { clock; dice; count; beforeWrite; witness }) {
    this.id = id;
    this.startedAt = stage.clock.now;
    this.skew = mishaps.skew ?? 0;
    this.down = mishaps.down ?? [];
    this.#mishaps = mishaps;
    this.#stage = stage;
  }

  get over() {
    return this.crashed || this.outcome !== undefined || this.error !== undefined;
  }

  /** It had the issues to itself, and could read and write them. */
  get couldTidy() {
    return this.outcome !== undefined && !this.overlaps && !this.struck.has("tracker") && this.recall !== "newer";
  }

  /** Nothing went wrong while it ran, whatever state it found. */
  get undisturbed() {
    return this.couldTidy && this.struck.size + this.down.length === 0 && this.skew === 0;
  }

  /** `service`, with each of its methods passing through this run. */
  wire = (source: string, service, verbs = Object.keys(service)) =>
    Object.fromEntries(verbs.map((verb) => [verb, (...args) => this.call(source, verb, args, service)]));

  async call(source: string, verb: string, args: unknown[], service) {
    this.aboutToWrite = WRITES.has(verb) && source !== "cells";
    if (this.overlaps) await new Promise<void>((resolve) => this.waiting.push(resolve));
    if (this.crashed) return never;
    const { quota = Infinity } = this.#mishaps;
    if (this.down.includes(source)) throw this.#fault(source, "outage", new WatchdogError("It does not answer."));
    if (OF_THE_FORGE.includes(source) && ++this.#requests > quota)
      throw this.#fault(source, "rate limit", new WatchdogError("The rate limit is used up."));
    return WRITES.has(verb) ? this.#write(source, verb, args, service) : this.#read(source, verb, args, service);
  }

  async #read(source, verb, args, service) {
    const answer = await service[verb](...args);
    if (!this.#strikes("page")) return answer;
    const gap = this.#fault(source, "failing page", new RefusedError(500, "A page failed."));
    if (!answer?.items) throw gap;
    return { items: answer.items.slice(0, this.#stage.dice.between(0, answer.items.length)), gap };
  }

  async #write(source, verb, args, service) {
    if (this.#strikes("refusal")) throw this.#fault(source, "refused write", new RefusedError(503, "Not now."));
    this.#stage.beforeWrite(this);
    const committing = service[verb](...args);
    const write = { run: this, source, verb, args, at: this.#stage.clock.now };
    this.writes.push(write);
    this.#stage.witness(write);
    if (this.#strikes("crash") || verb === this.#mishaps.diesAfter) {
      this.#fault(source, `crash after ${verb}`);
      this.crashed = true;
      return never;
    }
    const answer = await committing;
    if (source === "cells" || source === "loops" || !this.#strikes("badGateway")) return answer;
    throw this.#fault(source, `502 after ${verb}`, new RefusedError(502, "Bad gateway."));
  }

  #strikes(fault: keyof Mishaps["odds"]) {
    return this.#stage.dice.happens(this.#mishaps.odds?.[fault]);
  }

  #fault(source: string, name: string, error?: Error) {
    this.struck.add(source);
    this.#stage.count(name);
    return error;
  }
}

/**
 * Lets overlapping runs make one call at a time, in an order that the dice choose, until all are over or `enough`.
 * Gives how often the turn passed from one run to another.
 */
export async function interleave(runs: Run[], dice, enough = () => false) {
  // From runs that go in step to ones that take long turns.
  const odds = dice.pick([1, 0.5, 0.1, 0.02]);
  let [current, switches] = [undefined, 0];
  for (;;) {
    do await settled();
    while (runs.some((run) => !run.over && run.waiting.length === 0));
    const live = runs.filter((run) => !run.over);
    if (live.length === 0 || enough()) return switches;
    const others = live.filter((run) => run !== current);
    if (others.length > 0 && (!live.includes(current) || dice.happens(odds))) {
      switches += Number(live.includes(current));
      current = dice.pick(others);
    }
    current.waiting.shift()();
  }
}
