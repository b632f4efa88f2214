// Adds up what was spent in a period: in all, and by agent, model, day and hour.
import { isoDate, wallClock } from "../../../model/calendar.js";
import { groupBy, memoize, unique } from "../../../model/collections.js";
import { type Charge, costOf, isEstimate, type Spend, type SpendShare, tokensOf } from "../../../model/spend.js";
import { HOUR, inFuture } from "../../../model/time.js";
import type { Spender } from "./spenders.js";

/** A charge that is dated in the future is in no period, since it would otherwise stay in every one until then. */
export function chargesSince(charges: Charge[], since: number, now: number): Charge[] {
  return charges.filter(({ at }) => at > 0 && at >= since && !inFuture(at, now));
}

export function unpricedModels(charges: Charge[]): string[] {
  return unique(
    charges.flatMap(({ model, costUsd, tokens }) => (costUsd === undefined && tokens > 0 ? model : [])),
  ).sort();
}

function shareOf(key: string, charges: Charge[]): SpendShare {
  return { key, costUsd: costOf(charges), tokens: tokensOf(charges) };
}

function costliestFirst(a: SpendShare, b: SpendShare): number {
  return Number(b.costUsd ?? 0) - Number(a.costUsd ?? 0) || b.tokens - a.tokens || (a.key < b.key ? -1 : 1);
}

export function sharesByAgent(spenders: Spender[], since: number, now: number): Spend["byAgent"] {
  const shares = spenders.flatMap(({ id, name, charges }) => {
    const inPeriod = chargesSince(charges, since, now);
    return inPeriod.length > 0 ? { ...shareOf(id, inPeriod), name } : [];
  });
  return shares.sort(costliestFirst);
}

export function sharesByModel(charges: Charge[]): SpendShare[] {
  return [...groupBy(charges, ({ model }) => model)].map((entry) => shareOf(...entry)).sort(costliestFirst);
}

export function spendSince(spenders: Spender[], since: number, now: number, timeZone: string): Spend {
  const charges = spenders.flatMap((one) => chargesSince(one.charges, since, now)).sort((a, b) => a.at - b.at);
  const dateOf = memoize((at: number) => isoDate(wallClock(at, timeZone)));
  const hours = groupBy(charges, ({ at }) => Math.floor(at / HOUR) * HOUR);
  const byModel = sharesByModel(charges);
  return {
    ...{ since, timeZone, byModel },
    totalUsd: costOf(byModel) ?? "0",
    isEstimated: charges.some(isEstimate),
    unpriced: unpricedModels(charges),
    byAgent: sharesByAgent(spenders, since, now),
    byDay: [...groupBy(charges, ({ at }) => dateOf(at))].map((entry) => shareOf(...entry)),
    byHour: [...hours]
      .map(([at, inHour]) => ({ at, costUsd: costOf(inHour) ?? "0" }))
      .filter(({ costUsd }) => costUsd !== "0"),
  };
}
