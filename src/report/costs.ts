// Describes costs for a cycle's report: in a table's cell, in one line for the whole fleet, and as JSON.
import type { SessionRow } from "../model/session.js";
import type { Money, Spend, SpendShare } from "../model/spend.js";
import { formatDollars, formatList } from "../text/format.js";

type Cost = Pick<SessionRow, "costUsd" | "costEstimated">;

export function costCell({ costUsd, costEstimated }: Cost): string {
  if (costUsd === undefined) return "-";
  const dollars = formatDollars(costUsd);
  return dollars.startsWith("$") ? `${costEstimated ? "~" : ""}${dollars}` : "<$0.01";
}

export function costLegend(rows: Cost[]): string | undefined {
  const isAnyEstimated = rows.some(({ costEstimated }) => costEstimated);
  return isAnyEstimated ? "~ marks an estimate at list prices, which is not a subscription's bill." : undefined;
}

/** One sentence on a cycle's last 24 hours. It is undefined if nothing was used. */
export function spendLine(spend: Spend | undefined): string | undefined {
  if (!spend || spend.byModel.length === 0) return undefined;
  const { totalUsd, isEstimated, unpriced, byModel } = spend;
  const noPrice = unpriced.length > 0 ? `There is no price for ${formatList(unpriced, 3)}.` : "";
  if (byModel.every(({ costUsd }) => costUsd === undefined)) return `The last 24 hours' cost is not known. ${noPrice}`;
  const amount = `${noPrice && "at least "}${formatDollars(totalUsd)}${isEstimated ? ", estimated at list prices" : ""}`;
  return `The last 24 hours cost ${amount}. ${noPrice}`.trim();
}

export function dollarsJson(amount: Money | undefined): number | null {
  return amount === undefined ? null : Number(amount);
}

export function spendJson({ totalUsd, unpriced, byAgent, byModel, byDay }: Spend): object {
  const sharesJson = (shares: SpendShare[]): object[] =>
    shares.map(({ key, costUsd, tokens }) => ({ key, costUsd: dollarsJson(costUsd), tokens }));
  const shares = { byAgent: sharesJson(byAgent), byModel: sharesJson(byModel), byDay: sharesJson(byDay) };
  return { totalUsd: Number(totalUsd), unpriced, ...shares };
}
