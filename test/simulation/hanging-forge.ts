// Simulates a forge that stops answering, in a run whose time is divided by the product's own `TimeShares`.
import { setImmediate as nextEventLoopTurn } from "node:timers/promises";
import { type Part, TimeShares } from "../../src/adapters/http/time-shares.js";
import { OutOfBudgetError } from "../../src/model/errors.js";

export interface Hang {
  of: "reads" | "writes";
  /** How many of those the forge answers first. */
  after: number;
}

/** The share of time that the calls to each source use, as the product wires them. Other sources are local. */
const PARTS: Record<string, Part> = {
  repository: "forgeReads",
  tracker: "forgeWrites",
  artifacts: "state",
  sessions: "openCodeReads",
  dispatcher: "openCodeWrites",
  webhook: "webhook",
  heartbeat: "heartbeat",
};

export class HangingForge {
  /** The parts that ran out of time although none of their own calls hung. */
  readonly starvedParts = new Set<Part>();
  readonly hungParts = new Set<Part>();
  /** The time since the run started. Only a hanging call takes any, and the fleet stands still meanwhile. */
  #elapsed = 0;
  #requests = 0;
  readonly #shares = new TimeShares(() => this.#elapsed);
  readonly #hang: Hang;

  constructor(hang: Hang) {
    this.#hang = hang;
    for (const part of Object.values(PARTS)) this.#shares.reserve(part);
  }

  /** A call that hangs uses all the time that its part has left. If it is a write, it may still have taken effect. */
  call({ source, isWrite, isSaving, send, arrives, fail }) {
    const part = source === "tracker" && isSaving ? "state" : PARTS[source];
    if (!part) return send();
    const isAffected = ["repository", "tracker"].includes(source) && isWrite === (this.#hang.of === "writes");
    const outOfTime = new OutOfBudgetError("It has used its share of the cycle's time.");
    return this.#shares.reserve(part)(async (deadline) => {
      if (this.#elapsed >= deadline) {
        if (!this.hungParts.has(part)) this.starvedParts.add(part);
        throw fail("call with no time left", outOfTime);
      }
      if (!isAffected || ++this.#requests <= this.#hang.after) return send();
      if (isWrite && arrives()) await send().catch(() => {});
      // The calls that were made alongside this one get their answers before its time passes.
      await nextEventLoopTurn();
      this.hungParts.add(part);
      this.#elapsed = Math.max(this.#elapsed, deadline);
      throw fail(`hanging ${this.#hang.of}`, outOfTime);
    });
  }
}
