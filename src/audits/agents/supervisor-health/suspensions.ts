// Measures time without the periods in which this machine was suspended, since no agent can work during those.
import * as z from "zod";
import { sum } from "../../../model/collections.js";
import { MINUTE } from "../../../model/time.js";

/** A shorter difference between two readings of the machine's clocks is left to add up. */
const MIN_LENGTH = MINUTE;
const MAX_PERIODS = 50;

export interface Suspensions {
  /** How long the machine had been suspended since it started, at the last cycle. */
  total: number;
  /** The time of that cycle. */
  at?: number;
  /** Each ended at some time before the cycle at `noticedAt`, and after the cycle before that. */
  periods: { noticedAt: number; length: number }[];
}

export const suspensionsSchema: z.ZodType<Suspensions> = z.object({
  total: z.number(),
  at: z.number().optional(),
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
  if (!earlier) return { total, at: now, periods: [] };
  const periods = earlier.periods.filter(({ noticedAt }) => noticedAt <= now);
  if (Math.abs(total - earlier.total) < MIN_LENGTH) return { total: earlier.total, at: now, periods };
  // The total falls when the machine restarts. It can rise by more than the time that has passed if the last cycle ran
  // on another machine or in a container, and counting all of that would hide every stall.
  const length = Math.min(total - earlier.total, now - (earlier.at ?? 0));
  if (length > 0) periods.push({ noticedAt: now, length });
  return { total, at: now, periods: periods.slice(-MAX_PERIODS) };
}

export function awakeClock(suspensions: Suspensions | undefined, now: number): AwakeClock {
  const suspendedSince = (time: number): number =>
    sum((suspensions?.periods ?? []).map(({ noticedAt, length }) => Math.min(length, Math.max(noticedAt - time, 0))));
  return { now, awakeSince: (time) => now - time - suspendedSince(time) };
}
