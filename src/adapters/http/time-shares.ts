// Divides a cycle's time between the parts that send requests, so that one which hangs cannot use up another's.
import pLimit from "p-limit";
import { LIMITS } from "../../model/limits.js";
import { SECOND } from "../../model/time.js";

/** The time that is kept for each part at the end of the cycle. docs/reference/network.md has the same table. */
const SHARES = {
  forgeReads: 15 * SECOND,
  forgeWrites: 30 * SECOND,
  state: 15 * SECOND,
  openCodeReads: 10 * SECOND,
  openCodeWrites: 10 * SECOND,
  webhook: 10 * SECOND,
  heartbeat: 5 * SECOND,
} as const;

export type Part = keyof typeof SHARES;

/** Runs `work` in one of a part's request slots, and tells it the time by which it must end. */
export type RunInShare = <T>(work: (deadline: number) => Promise<T>) => Promise<T>;

/**
 * The cycle's time, less the shares of the parts in use, is common to all. Once that is over, a part uses up its own
 * share, and only while it has requests under way. So the order in which the parts run does not matter.
 */
export class TimeShares {
  readonly #parts = new Map<Part, RunInShare>();
  #commonEnd: number;

  constructor(private readonly now: () => number) {
    this.#commonEnd = now() + LIMITS.cycleTime;
  }

  /** The first call for a part sets its share aside. */
  reserve(part: Part): RunInShare {
    const run = this.#parts.get(part) ?? this.#open(SHARES[part]);
    this.#parts.set(part, run);
    return run;
  }

  #open(share: number): RunInShare {
    this.#commonEnd -= share;
    const inSlot = pLimit(LIMITS.inFlight);
    let [timeLeft, deadline, underWay] = [share, 0, 0];
    return async (work) => {
      if (underWay++ === 0) deadline = Math.max(this.now(), this.#commonEnd) + timeLeft;
      try {
        return await inSlot(() => work(deadline));
      } finally {
        if (--underWay === 0) timeLeft = Math.min(timeLeft, deadline - this.now());
      }
    };
  }
}
