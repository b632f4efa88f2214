import { groupBy } from "../model/collections.js";
import type { Outcome } from "../model/outcome.js";
import type { SessionRow, SessionState } from "../model/session.js";
import { markdown } from "../text/escape.js";
import { duration } from "../text/words.js";
import { paragraphs, table } from "./parts.js";

const ROWS_SHOWN = 30;
const LONGEST_NAME = 48;
const UNKNOWN = "-";
const HEAD = ["Session", "State", "Last active", "Calls", "Errors", "Context", "Cost"];

/** Those that most likely need a person come first. */
const STATES: SessionState[] = [
  "blocked",
  "crashed",
  "failed",
  "retrying",
  "unknown",
  "working",
  "aborted",
  "finished",
  "idle",
];

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

function contextUse({ context }: SessionRow): string {
  if (!context) return UNKNOWN;
  const used = `${Math.round(context.used / 1000)}k`;
  return context.limit ? `${used} (${percent(context.used, context.limit)})` : used;
}

function cells(row: SessionRow, { at }: Outcome): string[] {
  const { name, state, lastActiveAt, toolCalls, errors = 0, costUsd } = row;
  return [
    name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name,
    state,
    `${duration(at - lastActiveAt)} ago`,
    String(toolCalls ?? UNKNOWN),
    toolCalls ? percent(errors, toolCalls) : UNKNOWN,
    contextUse(row),
    costUsd === undefined ? UNKNOWN : `$${costUsd.toFixed(2)}`,
  ];
}

function ordered({ sessions, findings }: Outcome): SessionRow[] {
  const flagged = new Set(
    findings.filter(({ subject }) => subject.kind === "session").map(({ subject }) => subject.id),
  );
  const rank = ({ id, state }: SessionRow): number => (flagged.has(id) ? -1 : STATES.indexOf(state));
  return sessions.toSorted((a, b) => rank(a) - rank(b) || b.lastActiveAt - a.lastActiveAt);
}

function theRest(rows: SessionRow[]): string | undefined {
  const counts = [...groupBy(rows, ({ state }) => state)].map(([state, group]) => `${group.length} ${state}`);
  return rows.length > 0 ? `and ${counts.join(", ")}` : undefined;
}

/** For the summary. Empty if there are none. */
export function sessionsMarkdown(outcome: Outcome): string {
  const rows = ordered(outcome);
  const shown = rows
    .slice(0, ROWS_SHOWN)
    .map((row) => cells(row, outcome).map((cell) => (cell === UNKNOWN ? cell : markdown(cell))));
  return paragraphs(rows.length > 0 && table(HEAD, shown), theRest(rows.slice(ROWS_SHOWN)));
}

/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
export function sessionsGrid(outcome: Outcome): string[][] {
  const rows = ordered(outcome);
  const rest = theRest(rows.slice(ROWS_SHOWN));
  const shown = rows.slice(0, ROWS_SHOWN).map((row) => cells(row, outcome));
  return rows.length > 0 ? [HEAD, ...shown, ...(rest ? [[rest]] : [])] : [];
}

export function sessionJson(row: SessionRow): object {
  const { id, name, source, state, toolCalls = null, errors = null, tokens = null, costUsd = null, context } = row;
  return {
    ...{ id, name, source, state, toolCalls, errors, tokens, costUsd },
    lastActiveAt: new Date(row.lastActiveAt).toISOString(),
    contextTokens: context?.used ?? null,
    contextLimit: context?.limit ?? null,
  };
}
