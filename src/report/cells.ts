// Describes cells (configured agents in tmux) for a cycle's report: as a table, and as JSON.
import { type CellDecision, type CellRow, DECISION_CODES } from "../model/cell.js";
import type { CycleOutcome } from "../model/outcome.js";
import { formatDuration } from "../text/format.js";
import type { FleetTable } from "./parts.js";

const HEADINGS = ["Cell", "State", "Last progress", "Decision", "Why"];

const STATES: Record<CellDecision, [icon: string, label: string]> = {
  paused: ["⏸️", "paused"],
  "no-cursor": ["❓", "no cursor"],
  healthy: ["✅", "working"],
  "respawn-limit": ["🔴", "keeps dying"],
  respawn: ["🟠", "dead"],
  uncertain: ["❓", "uncertain"],
  blocked: ["🟠", "blocked"],
  waiting: ["⏳", "waiting"],
  "recent-activity": ["✅", "active"],
  "no-work": ["💤", "idle"],
  "already-woken": ["⏳", "not awake yet"],
  wake: ["🟡", "dormant"],
};

function stateOf({ decision, liveness, action }: CellRow): [icon: string, label: string] {
  if (action === "done") return decision === "wake" ? ["⏰", "woken"] : ["🔁", "respawned"];
  return STATES[liveness === "dead" && decision !== "respawn-limit" ? "respawn" : decision];
}

export function cellsTable({ cells, at }: CycleOutcome): FleetTable {
  const rows = cells.map((row) => {
    const lastProgress = row.progressAt === undefined ? "-" : `${formatDuration(at - row.progressAt)} ago`;
    return [row.name, stateOf(row), lastProgress, row.decision.replace("-", " "), row.reason];
  });
  return { title: "Cells", headings: HEADINGS, rows, terminalColumns: 4 };
}

export function cellJson({ name, decision }: CellRow): object {
  return { name, decision: DECISION_CODES[decision] };
}
