// Renders Ralph loops (agents run again and again on one task): as a report's table, and in detail for `loop report`.

import Big from "big.js";
import { LIMITS } from "../model/limits.js";
import type { Iteration, Loop, LoopHealth, LoopRow } from "../model/loop.js";
import { isActive } from "../model/loop.js";
import type { CycleOutcome } from "../model/outcome.js";
import { type Money, sumOfAmounts } from "../model/spend.js";
import { excerpt } from "../text/escape.js";
import { formatDollars, formatNumber, formatTime, pluralize, sparkline } from "../text/format.js";
import type { Redact } from "../text/redact.js";
import { dollarsJson } from "./costs.js";
import type { FleetTable, TableCell } from "./parts.js";

const MAX_ROWS = 50;
const HEADINGS = ["Loop", "Runner", "State", "Health", "Iterations", "Cost", "Cost trend", "Items", "Progress"];
const HEALTH_ICONS: Record<LoopHealth, string> = { failing: "🔴", degraded: "🟠", unknown: "❓", healthy: "✅" };
const WORST_FIRST = Object.keys(HEALTH_ICONS);
const TITLE = "RALPH LOOP MONITOR REPORT";

function formatFigure<T>(figure: T | undefined, format: (value: T) => string, outOf?: T): string {
  return `${figure === undefined ? "unknown" : format(figure)}${outOf === undefined ? "" : `/${format(outOf)}`}`;
}

function stateOf({ state, waiting }: LoopRow): string {
  return waiting ? `${state} (usage limit)` : state;
}

function trendOf(values: (number | null)[]): string {
  return values.some((value) => value !== null) ? sparkline(values) : "";
}

function tableRowOf(row: LoopRow): TableCell[] {
  const { id, format, health, level, iterations, cost, caps, itemsDone, itemsTotal, trend } = row;
  return [
    id,
    format,
    stateOf(row),
    [HEALTH_ICONS[health], level === "none" ? health : `${health} (${level})`],
    formatFigure(iterations, String, caps.iterations),
    formatFigure(cost, formatDollars, caps.cost),
    trendOf(trend.cost),
    formatFigure(itemsDone, formatNumber, itemsTotal),
    trendOf(trend.progress),
  ];
}

export function loopsTable({ loops }: CycleOutcome): FleetTable {
  const worstFirst = loops.toSorted((a, b) => WORST_FIRST.indexOf(a.health) - WORST_FIRST.indexOf(b.health));
  const rows = worstFirst.slice(0, MAX_ROWS).map(tableRowOf);
  const overflow = loops.length > MAX_ROWS ? `and ${loops.length - MAX_ROWS} more` : undefined;
  const legend = "Each bar is one of the latest iterations: ▁ is zero, and · is unknown.";
  return { title: "Loops", headings: HEADINGS, rows, overflow, legend };
}

export function loopJson(row: LoopRow): object {
  const { id, path, format, state, health, level, iterations = null, cost, itemsDone = null, itemsTotal = null } = row;
  const costUsd = dollarsJson(cost);
  return { id, path, format, state, health, level, iterations, costUsd, itemsDone, itemsTotal };
}

interface LoopReportEntry {
  loop: Loop;
  row: LoopRow;
  /** The loop's problems, worst first. */
  issues: { summary: string; evidence: string[]; advice: string[]; silenced: boolean }[];
  unchecked: string[];
}

type WorkDone = { iterations?: number; items?: number; cost?: Money };

function formatTotalCost(costs: (Money | undefined)[]): string {
  const [sum, unknownCount] = [sumOfAmounts(costs), costs.filter((cost) => cost === undefined).length];
  if (!sum) return "unknown";
  return `${formatDollars(sum.toFixed())}${unknownCount > 0 ? ` (and ${pluralize(unknownCount, "loop")} of unknown cost)` : ""}`;
}

/** Returns the work done after `since`. The run's totals are used only if the whole run lies after that time. */
function workSince({ history, startedAt, activeAt, iterations, items, cost }: Loop, since: number): WorkDone {
  const itemsIn = (part: Iteration[]): Big | undefined => sumOfAmounts(part.map(({ newItems }) => newItems));
  if (activeAt === undefined) return {};
  if (activeAt < since) return { iterations: 0, items: 0 };
  const isDated = history.length > 0 && history.every(({ endedAt }) => endedAt !== undefined);
  const recent = history.filter(({ endedAt = since }) => endedAt >= since);
  const coversWholeRun = isDated ? recent.length === history.length : (startedAt ?? since) >= since;
  if (coversWholeRun) return { iterations, items: itemsIn(history)?.toNumber() ?? items?.done.length, cost };
  const recentCost = sumOfAmounts(recent.map(({ cost }) => cost))?.toFixed();
  return isDated ? { iterations: recent.length, items: itemsIn(recent)?.toNumber(), cost: recentCost } : {};
}

function efficiencyLines({ iterations, items, cost }: WorkDone): string[] {
  const perIteration = iterations && items !== undefined ? items / iterations : undefined;
  const perItem = items && cost ? new Big(cost).div(items).toFixed() : undefined;
  return [
    `Iterations: ${formatFigure(iterations, formatNumber)} | Items: ${formatFigure(items, formatNumber)} | Cost: ${formatFigure(cost, formatDollars)}`,
    `Items per iteration: ${formatFigure(perIteration, (value) => value.toFixed(2))} | Cost per item: ${items === 0 ? "no items" : formatFigure(perItem, formatDollars)}`,
  ];
}

function loopLines({ loop, row, issues, unchecked }: LoopReportEntry, clean: Redact, since?: number): string[] {
  const { id, task, format, path, health, iterations, cost, caps, errors, itemsDone, itemsTotal, reason } = row;
  const issueLines = issues.flatMap(({ summary, evidence, silenced }) => [
    `    ⚠ ${clean(summary)}${silenced ? " (silenced)" : ""}`,
    ...evidence.map((line) => `        ${clean(line)}`),
  ]);
  const [remedy, ...steps] = issues.find(({ silenced }) => !silenced)?.advice ?? [];
  const efficiency = since === undefined ? [] : efficiencyLines(workSince(loop, since));
  return [
    "",
    `Loop: ${clean(id)} (${clean(task ?? format)})`,
    `  State: ${stateOf(row).toUpperCase()} | Iteration: ${formatFigure(iterations, String, caps.iterations)} | Cost: ${formatFigure(cost, formatDollars, caps.cost)}`,
    `  Health: ${health.toUpperCase()} | Errors: ${formatFigure(errors, String)} | Items: ${formatFigure(itemsDone, String, itemsTotal)}`,
    ...(issueLines.length > 0 ? ["  Issues:", ...issueLines] : ["  Issues: None detected"]),
    ...(remedy ? [`  Recommendation: ${remedy}`, ...steps.map((step) => `    ${clean(step)}`)] : []),
    ...(reason && issues.length === 0 ? [`  Reason: ${clean(reason)}`] : []),
    ...unchecked.map((line) => `  Not checked: ${clean(line)}`),
    ...(efficiency.length > 0 ? ["  Efficiency:", ...efficiency.map((line) => `    ${line}`)] : []),
    `  Path: ${clean(path)}`,
  ];
}

/** With `since`, lists only the loops that have been active since then, and adds how efficient each has been. */
export function renderLoopReport(all: LoopReportEntry[], gaps: string[], redact: Redact, since?: number): string {
  const clean = (text: string): string => excerpt(text, redact, LIMITS.excerpt);
  const entries = all.filter(({ loop }) => since === undefined || isActive(loop) || (loop.activeAt ?? since) >= since);
  const lines = [
    TITLE,
    "═".repeat(TITLE.length + 2),
    "",
    `Active Loops: ${entries.filter(({ loop }) => isActive(loop)).length}`,
    `Total Cost: ${formatTotalCost(entries.map(({ loop }) => loop.cost))}`,
    ...(since === undefined ? [] : [`Efficiency since: ${formatTime(since)}`]),
    ...gaps.map((gap) => `Not checked: ${clean(gap)}`),
    ...(entries.length === 0 ? ["", "No loop was found."] : []),
    ...entries.flatMap((entry) => loopLines(entry, clean, since)),
  ];
  return `${lines.join("\n")}\n`;
}
