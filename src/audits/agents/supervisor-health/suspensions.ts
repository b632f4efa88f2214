// Measures time without the periods in which this machine was suspended, since no agent can work during those.
import * as z from "zod";
import { sum } from "../../../model/collections.js";
import { DAY, MINUTE } from "../../../model/time.js";

/** A shorter difference between two readings of the machine's clocks is left to add up. */
const MIN_LENGTH = MINUTE;
const KEPT = { count: 50, time: DAY };

export interface Suspensions {
  /** How long the machine had been suspended since it started, at the last cycle. */
  total: number;
  /** Each ended at some time before the cycle at `noticedAt`, and after the cycle before that. */
  periods: { noticedAt: number; length: number }[];
}

export const suspensionsSchema: z.ZodType<Suspensions> = z.object({
  total: z.number(),
  periods: z.array(z.object({ noticedAt: z.number(), length: z.number() })),
});

export interface AwakeClock {
  now: number;
  /** How long the machine has been awake since that time. */
  awakeSince(time: number): number;
}

/** `total` is `undefined` if this machine's agents are not looked for. */
export function nextSuspensions(
  earlier: Suspensions | undefined,
  total: number | undefined,
  now: number,
): Suspensions | undefined {
  if (total === undefined) return undefined;
  if (!earlier) return { total, periods: [] };
  const length = total - earlier.total;
  const periods = earlier.periods.filter(({ noticedAt }) => noticedAt <= now && now - noticedAt < KEPT.time);
  if (Math.abs(length) < MIN_LENGTH) return { total: earlier.total, periods };
  // The total falls when the machine restarts.
  return { total, periods: length > 0 ? [...periods, { noticedAt: now, length }].slice(-KEPT.count) : periods };
}

export function awakeClock(suspensions: Suspensions | undefined, now: number): AwakeClock {
  const suspendedSince = (time: number): number =>
    sum((suspensions?.periods ?? []).map(({ noticedAt, length }) => Math.min(length, Math.max(noticedAt - time, 0))));
  return { now, awakeSince: (time) => now - time - suspendedSince(time) };
}
