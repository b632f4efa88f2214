import Big from "big.js";
import { sumOfKnown } from "../../model/collections.js";
import type { Iteration, Run } from "../../model/loop.js";

const USAGE_LIMIT =
  /usage[ _]limit|hit your (?:\w+ )?limit|(?:hour|weekly|session) limit reached|out of extra usage|rate[ _-]?limit(?:ed|_error|[ _]reached|[ _]exceeded)|too many requests/i;

export function isUsageLimit(text: string): boolean {
  return USAGE_LIMIT.test(text);
}

/** An iteration that failed with these messages, unless what stopped it was a usage limit. */
export function failure(messages: string[], summary: string): Pick<Iteration, "errors" | "waited"> {
  return messages.some(isUsageLimit) ? { errors: [], waited: true } : { errors: [summary] };
}

/** A log spans launches, and the counter starts again with each. */
export function lastLaunch<T extends { number: number }>(rows: T[]): T[] {
  const start = rows.findLastIndex((row, index) => row.number <= (rows[index - 1]?.number ?? -1));
  return rows.slice(Math.max(start, 0));
}

/** Sets `newItems`, whether each iteration lists its own items or all so far. Gives every item once. */
export function countNewItems(history: Iteration[]): string[] {
  const seen = new Set<string>();
  for (const iteration of history) {
    if (!iteration.items) continue;
    const before = seen.size;
    for (const item of iteration.items) seen.add(item);
    iteration.newItems = seen.size - before;
  }
  return [...seen];
}

export function latest(...times: (number | undefined)[]): number | undefined {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? Math.max(...known) : undefined;
}

export function withTotals(run: Run): Run {
  const costs = run.history.flatMap(({ cost }) => cost ?? []);

  return {
    ...run,
    cost: costs.length > 0 ? costs.reduce((sum, cost) => sum.plus(cost), new Big(0)).toFixed() : undefined,
    tokens: sumOfKnown(run.history.map(({ tokens }) => tokens)) ?? run.tokens,
  };
}
