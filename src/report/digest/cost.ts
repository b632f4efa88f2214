// Describes a period's spend for a digest: its total, a chart over time, and the shares of agents, models and days.
import { wallClock } from "../../model/calendar.js";
import type { Digest } from "../../model/digest.js";
import type { Spend, SpendShare } from "../../model/spend.js";
import { DAY, HOUR, MINUTE } from "../../model/time.js";
import {
  formatDollars,
  formatDuration,
  formatList,
  formatLocalDate,
  formatLocalTime,
  sparkline,
} from "../../text/format.js";
import { cutToWidth } from "../columns.js";
import type { Markup } from "../markup.js";

const MAX_BARS = 31;
const BAR_LENGTHS = [1, 2, 3, 6, 12].map((hours) => hours * HOUR);
const MAX_MISMATCH = 15 * MINUTE;
const MAX_SHARES = 5;
const MAX_DAYS = 31;
const MAX_NAME_LENGTH = 40;

/** A cycle knows the spend of the last 24 hours. If the digest's period is another, the total says so. */
export function totalCost({ totalUsd, unpriced, isEstimated, since }: Spend, digest: Digest): string {
  const period =
    Math.abs(since - digest.since) > MAX_MISMATCH ? ` in the last ${formatDuration(digest.at - since)}` : "";
  if (unpriced.length > 0 && Number(totalUsd) === 0) return "cost not known";
  const qualifier = unpriced.length > 0 ? "at least " : isEstimated && Number(totalUsd) >= 0.01 ? "about " : "";
  return `${qualifier}${formatDollars(totalUsd)} spent${period}`;
}

/** One bar for each hour, or for as many hours or days as keep the chart short. */
function chart({ since, byHour, timeZone }: Spend, now: number): string | undefined {
  const [first] = byHour;
  if (!first) return undefined;
  // A long period that is empty at first would squeeze all that was spent into its last bar.
  const start = Math.floor((now - since > MAX_BARS * DAY ? first.at : since) / HOUR) * HOUR;
  const shortest = (now - start) / MAX_BARS;
  const barLength = BAR_LENGTHS.find((length) => length >= shortest) ?? Math.ceil(shortest / DAY) * DAY;
  const bars = Array.from({ length: Math.max(Math.ceil((now - start) / barLength), 1) }, () => 0);
  for (const { at, costUsd } of byHour) {
    const index = Math.min(Math.max(Math.floor((at - start) / barLength), 0), bars.length - 1);
    bars[index] = (bars[index] ?? 0) + Number(costUsd);
  }
  const peak = Math.max(...bars);
  const peakStart = formatLocalTime(wallClock(start + bars.indexOf(peak) * barLength, timeZone));
  const unit = barLength === HOUR ? "hour" : formatDuration(barLength);
  return `${sparkline(bars)} peak ${formatDollars(peak)} in the ${unit} from ${peakStart}`;
}

function shareText(name: string, { costUsd }: SpendShare, markup: Markup): string {
  const cost = costUsd === undefined ? "unpriced" : formatDollars(costUsd);
  return `${markup.text(cutToWidth(name, MAX_NAME_LENGTH))} ${markup.bold(markup.text(cost))}`;
}

function shareLine(label: string, shares: string[], max: number): string | undefined {
  const rest = shares.length > max ? [`and ${shares.length - max} more`] : [];
  return shares.length > 0 ? `${label}: ${[...shares.slice(0, max), ...rest].join(" · ")}` : undefined;
}

/** The lines of the section on cost. There are none if no model was used. */
export function costLines({ spend, at }: Digest, markup: Markup): string[] {
  if (!spend || spend.byAgent.length + spend.byModel.length === 0) return [];
  const { byAgent, byModel, byDay, unpriced } = spend;
  const agents = byAgent.map((agent) => shareText(agent.name, agent, markup));
  const models = byModel.map((model) => shareText(model.key, model, markup));
  const days = byDay.map((day) => shareText(formatLocalDate(Date.parse(day.key)), day, markup));
  const unpricedNames = formatList(unpriced.map((model) => cutToWidth(model, MAX_NAME_LENGTH)));
  const caveats = [
    spend.isEstimated && "Estimated at list prices. On a subscription, this is not your bill.",
    unpriced.length > 0 && `Not counted: ${unpricedNames}. Give a price under prices in the config.`,
  ];
  return [
    markup.text(chart(spend, at) ?? ""),
    shareLine("By agent", agents, MAX_SHARES),
    shareLine("By model", models, MAX_SHARES),
    shareLine("By day", days.reverse(), MAX_DAYS),
    markup.text(caveats.filter(Boolean).join(" ")),
  ].flatMap((line) => line || []);
}
