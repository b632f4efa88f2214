// Describes sessions for a cycle's report: as a table, and as JSON.
import { groupBy } from "../model/collections.js";
import type { CycleOutcome } from "../model/outcome.js";
import type { SessionRow, SessionState } from "../model/session.js";
import { cutText, formatDuration } from "../text/format.js";
import { costCell, costLegend, dollarsJson } from "./costs.js";
import type { FleetTable } from "./parts.js";

const MAX_ROWS = 30;
const MAX_NAME_LENGTH = 48;
const UNKNOWN = "-";
const HEADINGS = ["Session", "State", "Last active", "Calls", "Errors", "Context", "Cost"];

/** The order of the rows: the states that most likely need a person come first. */
const STATE_ORDER: SessionState[] = [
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

function columnsOf(row: SessionRow, now: number): string[] {
  const { name, state, lastActiveAt, toolCalls, errors = 0 } = row;
  return [
    cutText(name, MAX_NAME_LENGTH),
    state,
    `${formatDuration(now - lastActiveAt)} ago`,
    String(toolCalls ?? UNKNOWN),
    toolCalls ? percent(errors, toolCalls) : UNKNOWN,
    contextUse(row),
    costCell(row),
  ];
}

function mostUrgentFirst({ sessions, findings }: CycleOutcome): SessionRow[] {
  const flagged = new Set(
    findings.filter(({ subject }) => subject.kind === "session").map(({ subject }) => subject.id),
  );
  const rank = ({ id, state }: SessionRow): number => (flagged.has(id) ? -1 : STATE_ORDER.indexOf(state));
  return sessions.toSorted((a, b) => rank(a) - rank(b) || b.lastActiveAt - a.lastActiveAt);
}

export function sessionsTable(outcome: CycleOutcome): FleetTable {
  const sessions = mostUrgentFirst(outcome);
  const hiddenByState = [...groupBy(sessions.slice(MAX_ROWS), ({ state }) => state)];
  const hidden = hiddenByState.map(([state, group]) => `${group.length} ${state}`).join(", ");
  const rows = sessions.slice(0, MAX_ROWS).map((session) => columnsOf(session, outcome.at));
  return {
    title: "Sessions",
    headings: HEADINGS,
    rows,
    overflow: hidden ? `and ${hidden}` : undefined,
    legend: costLegend(sessions),
  };
}

export function sessionJson(row: SessionRow): object {
  const {
    id,
    name,
    source,
    state,
    toolCalls = null,
    errors = null,
    prevented = null,
    tokens = null,
    costEstimated = null,
    context,
  } = row;
  return {
    ...{ id, name, source, state, toolCalls, errors, prevented, tokens },
    ...{ costUsd: dollarsJson(row.costUsd), costEstimated },
    lastActiveAt: new Date(row.lastActiveAt).toISOString(),
    contextTokens: context?.used ?? null,
    contextLimit: context?.limit ?? null,
  };
}
