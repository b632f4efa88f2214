import type { LoopHealth, LoopRow } from "../model/loop.js";
import type { Outcome } from "../model/outcome.js";
import { markdown } from "../text/escape.js";
import { dollars, grouped } from "../text/figures.js";
import { sparkline } from "../text/sparkline.js";
import { paragraphs, table } from "./parts.js";

const ROWS_SHOWN = 50;
const HEAD = ["Loop", "Runner", "State", "Health", "Iterations", "Cost", "Cost trend", "Items", "Progress"];
const HEALTH_ICONS: Record<LoopHealth, string> = { failing: "🔴", degraded: "🟠", unknown: "❓", healthy: "✅" };
const WORST_FIRST = Object.keys(HEALTH_ICONS);

function outOf<T>(figure: T | undefined, cap: T | undefined, show: (value: T) => string): string {
  return `${figure === undefined ? "unknown" : show(figure)}${cap === undefined ? "" : `/${show(cap)}`}`;
}

export function iterationsOf({ iterations, caps }: LoopRow): string {
  return outOf(iterations, caps.iterations, String);
}

export function costOf({ cost, caps }: LoopRow): string {
  return outOf(cost, caps.cost, dollars);
}

export function stateOf({ state, waiting }: LoopRow): string {
  return waiting ? `${state} (usage limit)` : state;
}

function picture(values: (number | null)[]): string {
  return values.some((value) => value !== null) ? sparkline(values) : "";
}

function cells(row: LoopRow, health: string): string[] {
  const { id, format, level, itemsDone, itemsTotal, trend } = row;
  return [
    id,
    format,
    stateOf(row),
    level === "none" ? health : `${health} (${level})`,
    iterationsOf(row),
    costOf(row),
    picture(trend.cost),
    outOf(itemsDone, itemsTotal, grouped),
    picture(trend.progress),
  ];
}

function shown({ loops }: Outcome): { rows: LoopRow[]; rest: string[] } {
  const rows = loops.toSorted((a, b) => WORST_FIRST.indexOf(a.health) - WORST_FIRST.indexOf(b.health));
  const hidden = rows.length - ROWS_SHOWN;
  return { rows: rows.slice(0, ROWS_SHOWN), rest: hidden > 0 ? [`and ${hidden} more`] : [] };
}

/** For the summary. Empty if there are none. */
export function loopsMarkdown(outcome: Outcome): string {
  const { rows, rest } = shown(outcome);
  if (rows.length === 0) return "";
  const lines = rows.map((row) => cells(row, `${HEALTH_ICONS[row.health]} ${row.health}`).map(markdown));
  return paragraphs(
    table(HEAD, lines),
    ...rest,
    "<sub>A bar is one of the latest iterations: ▁ is nothing, and · is not known.</sub>",
  );
}

/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
export function loopsGrid(outcome: Outcome): string[][] {
  const { rows, rest } = shown(outcome);
  return rows.length === 0 ? [] : [HEAD, ...rows.map((row) => cells(row, row.health)), ...rest.map((line) => [line])];
}

export function loopJson(row: LoopRow): object {
  const { id, path, format, state, health, level, iterations = null, cost, itemsDone = null, itemsTotal = null } = row;
  const costUsd = cost === undefined ? null : Number(cost);
  return { id, path, format, state, health, level, iterations, costUsd, itemsDone, itemsTotal };
}
