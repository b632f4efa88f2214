// Money: what a session is charged, and what a fleet has spent in a period.
import Big from "big.js";
import { sum } from "./collections.js";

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

/** Stands for the model of a request whose record names none. */
export const UNKNOWN_MODEL = "unknown";

/** What a session paid for one model in one stretch of time. */
export interface Charge {
  /** When the stretch starts. It is 0 for all that is too old to count towards any period. */
  at: number;
  model: string;
  tokens: number;
  /** Undefined if the model has no price. */
  costUsd?: Money;
  /** True if the cost is the program's own figure, or a share of that. */
  isOwnFigure?: boolean;
  /** True if the session's `OwnFigure` was written after these requests. */
  isCovered?: boolean;
}

/** What a program says that a session and its children have cost so far. */
export interface OwnFigure {
  costUsd: Money;
  /** The tokens that the cost pays for, if the program says. */
  tokens?: number;
}

/** One window of a subscription's usage limit, such as five hours. */
export interface QuotaWindow {
  name: string;
  usedPercent: number;
  resetsAt: number;
}

/** What a record said about one of a subscription's limits at the time `at`. */
export interface Quota {
  limit: string;
  at: number;
  /** Only the windows that are at least `QUOTA_NEARING_PERCENT` used. */
  windows: QuotaWindow[];
}

export const QUOTA_NEARING_PERCENT = 90;

/** What a session has spent, without the children that have records of their own. */
export interface SessionSpend {
  charges: Charge[];
  figure?: OwnFigure;
  /** What the saved output of its headless runs says that they cost. */
  streamed?: Charge[];
  /** How many requests and costs were left out because their figures are missing, negative or absurd. */
  unusable?: number;
  quotas?: Quota[];
}

/** Dollars for a million tokens of each kind. */
export interface ModelPrice {
  input: Money;
  output: Money;
  "cache-read"?: Money;
  "cache-write"?: Money;
}

/** Asks a reader of sessions for their spend. */
export interface Pricing {
  /** The config's prices, by the model's name in lower case. */
  prices: Record<string, ModelPrice>;
  now: number;
  /** The start of a report's period. Without it, only the charges of the last 24 hours keep their times. */
  since?: number;
}

/** For what is worked out or recorded as a floating-point number. Ten decimals keep all but its rounding error. */
export function toMoney(dollars: number): Money {
  return dollars.toFixed(10).replace(/\.?0+$/, "");
}

/** The exact sum of the costs that are known, or undefined if none is. */
export function costOf(items: readonly { costUsd?: Money }[]): Money | undefined {
  if (items.length === 1) return items[0]?.costUsd;
  return sumOfAmounts(items.map(({ costUsd }) => costUsd))?.toFixed();
}

export function tokensOf(charges: readonly Charge[]): number {
  return sum(charges.map(({ tokens }) => tokens));
}

export function isEstimate({ costUsd, isOwnFigure }: Charge): boolean {
  return costUsd !== undefined && !isOwnFigure;
}

/** Divides `total` among the charges in proportion to `weightOf`, so that their costs add up to it exactly. */
function divide(total: Big, charges: Charge[], weightOf: (charge: Charge) => number): Charge[] {
  let [left, weightLeft] = [total, sum(charges.map(weightOf))];
  return charges.map((charge, index) => {
    const weight = weightOf(charge);
    const part = weight > 0 ? Math.min(1, weight / weightLeft) : 0;
    const rounded = left.times(part).round(10);
    const share = index === charges.length - 1 || rounded.gt(left) ? left : rounded;
    [left, weightLeft] = [left.minus(share), weightLeft - weight];
    return { ...charge, costUsd: share.toFixed() };
  });
}

/**
 * Returns the charges, in order, with costs that add up to `total`. A total has no times or models of its own, so it
 * is spread over theirs. Unpriced charges get what the priced ones leave.
 */
export function spreadOver(charges: Charge[], total: Money): Charge[] {
  const unpriced = charges.filter(({ costUsd }) => costUsd === undefined);
  const rest = new Big(total).minus(costOf(charges) ?? 0);
  if (unpriced.length === 0 || rest.lte(0))
    return divide(new Big(total), charges, ({ costUsd = 0 }) => Number(costUsd));
  const shares = divide(rest, unpriced, ({ tokens }) => tokens).reverse();
  return charges.map((charge) => (charge.costUsd === undefined && shares.pop()) || charge);
}

/**
 * Puts the program's own figure in place of the estimates for `charges`. A figure that pays for fewer tokens than they
 * hold has missed some work, as of a run that was killed, and so only says what they cost at least.
 */
export function withOwnFigure(charges: Charge[], { costUsd, tokens }: OwnFigure): Charge[] {
  const isSameWork = tokens === undefined || tokens >= tokensOf(charges);
  if (isSameWork) return spreadOver(charges, costUsd).map((charge) => ({ ...charge, isOwnFigure: true }));
  return new Big(costUsd).gt(costOf(charges) ?? 0) ? spreadOver(charges, costUsd) : charges;
}
