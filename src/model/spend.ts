// Money, and what a fleet has spent in a period.
import Big from "big.js";

/** US dollars as a decimal, so that sums and comparisons are exact. It becomes a number only in JSON. */
export type Money = string;

/** An exact sum, or undefined if none of the amounts is known. */
export function sumOfAmounts(amounts: (Money | number | undefined)[]): Big | undefined {
  const knownAmounts = amounts.filter((amount) => amount !== undefined);
  return knownAmounts.length > 0 ? knownAmounts.reduce((sum, amount) => sum.plus(amount), new Big(0)) : undefined;
}

/** What one agent, model or day accounts for. */
export interface SpendShare {
  key: string;
  /** Undefined if none of the tokens has a price, which is not the same as free. */
  costUsd?: Money;
  tokens: number;
}

/** What was spent from `since` until the time of the cycle. */
export interface Spend {
  since: number;
  /** Leaves out the tokens of the `unpriced` models. */
  totalUsd: Money;
  /** True if any of the total comes from list prices, and not from a program's own figure. */
  isEstimated: boolean;
  /** The models that were used and have no price. */
  unpriced: string[];
  /** Dearest first. The key is a root session's id, which covers its children, or a loop's id. `name` may be shown. */
  byAgent: (SpendShare & { name: string })[];
  /** Dearest first. */
  byModel: SpendShare[];
  /** Oldest first, without the days on which nothing was used. The key is a date in `timeZone`, such as 2027-01-31. */
  byDay: SpendShare[];
  /** The config's `digest.timezone`, or else this machine's. */
  timeZone: string;
  /** Oldest first, without the hours in which nothing was spent. `at` is the start of an hour in UTC. */
  byHour: { at: number; costUsd: Money }[];
}
