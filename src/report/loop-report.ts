import Big from "big.js";
import { LIMITS } from "../model/limits.js";
import { type Iteration, isActive, type Loop, type LoopRow, type Money } from "../model/loop.js";
import { excerpt } from "../text/escape.js";
import { dollars, grouped } from "../text/figures.js";
import type { Redact } from "../text/redact.js";
import { count, timestamp } from "../text/words.js";
import { costOf, iterationsOf, stateOf } from "./loops.js";

const TITLE = "RALPH LOOP MONITOR REPORT";

export interface LoopEntry {
  loop: Loop;
  row: LoopRow;
  /** The worst first. */
  issues: { summary: string; evidence: string[]; remedy: string; silenced: boolean }[];
  unchecked: string[];
}

interface Work {
  iterations?: number;
  items?: number;
  cost?: Money;
}

function total(amounts: (Money | number | undefined)[]): Big | undefined {
  const known = amounts.filter((amount) => amount !== undefined);
  return known.length > 0 ? known.reduce((sum, amount) => sum.plus(amount), new Big(0)) : undefined;
}

function totalCost(costs: (Money | undefined)[]): string {
  const [sum, unknown] = [total(costs), costs.filter((cost) => cost === undefined).length];
  if (!sum) return "unknown";
  return `${dollars(sum.toFixed())}${unknown > 0 ? ` (and ${count(unknown, "loop")} of unknown cost)` : ""}`;
}

/** What it did since then. The figures of the whole run serve only if the whole run lies in that time. */
function workSince({ history, startedAt, activeAt = 0, iterations, items, cost }: Loop, since: number): Work {
  const sum = (some: Iteration[]): number | undefined => total(some.map(({ newItems }) => newItems))?.toNumber();
  if (activeAt < since) return { iterations: 0, items: 0 };
  const dated = history.length > 0 && history.every(({ endedAt }) => endedAt !== undefined);
  const recent = history.filter(({ endedAt = since }) => endedAt >= since);
  const whole = dated ? recent.length === history.length : (startedAt ?? since) >= since;
  if (whole) return { iterations, items: sum(history) ?? items?.done.length, cost };
  return dated
    ? { iterations: recent.length, items: sum(recent), cost: total(recent.map(({ cost }) => cost))?.toFixed() }
    : {};
}

function efficiency({ iterations, items, cost }: Work): string[] {
  const known = <T>(figure: T | undefined, show: (value: T) => string): string =>
    figure === undefined ? "unknown" : show(figure);
  const perIteration = iterations && items !== undefined ? items / iterations : undefined;
  const perItem = items && cost ? new Big(cost).div(items).toFixed() : undefined;
  return [
    `Iterations: ${known(iterations, grouped)} | Items: ${known(items, grouped)} | Cost: ${known(cost, dollars)}`,
    `Items per iteration: ${known(perIteration, (value) => value.toFixed(2))} | Cost per item: ${items === 0 ? "no items" : known(perItem, dollars)}`,
  ];
}

function block({ loop, row, issues, unchecked }: LoopEntry, clean: Redact, since: number | undefined): string[] {
  const { id, task, format, path, health, errors = "unknown", itemsDone = "unknown", itemsTotal, reason } = row;
  const items = `${itemsDone}${itemsTotal === undefined ? "" : `/${itemsTotal}`}`;
  const found = issues.flatMap(({ summary, evidence, silenced }) => [
    `    ⚠ ${clean(summary)}${silenced ? " (silenced)" : ""}`,
    ...evidence.map((line) => `        ${clean(line)}`),
  ]);
  const advice = issues.find(({ silenced }) => !silenced)?.remedy;
  const window = since === undefined ? [] : efficiency(workSince(loop, since));
  return [
    "",
    `Loop: ${clean(id)} (${clean(task ?? format)})`,
    `  State: ${stateOf(row).toUpperCase()} | Iteration: ${iterationsOf(row)} | Cost: ${costOf(row)}`,
    `  Health: ${health.toUpperCase()} | Errors: ${errors} | Items: ${items}`,
    ...(found.length > 0 ? ["  Issues:", ...found] : ["  Issues: None detected"]),
    ...(advice ? [`  Recommendation: ${advice}`] : []),
    ...(reason && issues.length === 0 ? [`  Reason: ${clean(reason)}`] : []),
    ...unchecked.map((line) => `  Not checked: ${clean(line)}`),
    ...(window.length > 0 ? ["  Efficiency:", ...window.map((line) => `    ${line}`)] : []),
    `  Path: ${clean(path)}`,
  ];
}

/** With `since`, only the loops that are active or were since then, and how efficient they have been. */
export function renderLoopReport(all: LoopEntry[], gaps: string[], redact: Redact, since?: number): string {
  const clean = (text: string): string => excerpt(text, redact, LIMITS.excerpt);
  const entries = all.filter(({ loop }) => since === undefined || isActive(loop) || (loop.activeAt ?? since) >= since);
  const lines = [
    TITLE,
    "═".repeat(TITLE.length + 2),
    "",
    `Active Loops: ${entries.filter(({ loop }) => isActive(loop)).length}`,
    `Total Cost: ${totalCost(entries.map(({ loop }) => loop.cost))}`,
    ...(since === undefined ? [] : [`Efficiency since: ${timestamp(since)}`]),
    ...gaps.map((gap) => `Not checked: ${clean(gap)}`),
    ...(entries.length === 0 ? ["", "No loop was found."] : []),
    ...entries.flatMap((entry) => block(entry, clean, since)),
  ];
  return `${lines.join("\n")}\n`;
}
