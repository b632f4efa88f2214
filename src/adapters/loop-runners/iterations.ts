// Helpers for building a Ralph loop's history of iterations (one run of the agent each), and adding up its totals.
import { limitInOutput } from "../../analysis/usage-limit.js";
import { sumOfKnown } from "../../model/collections.js";
import type { Iteration, LoopRun } from "../../model/loop.js";
import { sumOfAmounts } from "../../model/spend.js";

type Failure = Pick<Iteration, "errors" | "hitUsageLimit" | "mayBeUsageLimit">;

/** A failed iteration hit a usage limit if one of `messages` reports that. Otherwise its error is `summary`. */
export function classifyFailure(messages: string[], summary: string): Failure {
  const limit = limitInOutput(messages.join("\n"));
  if (limit === "reported") return { errors: [], hitUsageLimit: true };
  return { errors: [summary], mayBeUsageLimit: limit === "possible" };
}

/** A log can cover several launches of the loop, and the iteration number starts again with each. */
export function rowsOfLastLaunch<T extends { number: number }>(rows: T[]): T[] {
  const start = rows.findLastIndex((row, index) => row.number <= (rows[index - 1]?.number ?? -1));
  return rows.slice(Math.max(start, 0));
}

/** Sets each iteration's `newItems`, whether it lists only its own items or all so far. Returns the distinct items. */
export function countNewItems(history: Iteration[]): string[] {
  const allItems = new Set<string>();
  for (const iteration of history) {
    if (!iteration.items) continue;
    const countBefore = allItems.size;
    for (const item of iteration.items) allItems.add(item);
    iteration.newItems = allItems.size - countBefore;
  }
  return [...allItems];
}

export function withTotals(run: LoopRun): LoopRun {
  return {
    ...run,
    cost: sumOfAmounts(run.history.map(({ cost }) => cost))?.toFixed(),
    tokens: sumOfKnown(run.history.map(({ tokens }) => tokens)) ?? run.tokens,
  };
}
