import type { CellRow, Decision } from "../model/cell.js";
import type { Outcome } from "../model/outcome.js";
import { markdown } from "../text/escape.js";
import { duration } from "../text/words.js";
import { table } from "./parts.js";

const STANDING: Record<Decision, [icon: string, words: string]> = {
  noop_paused: ["⏸️", "paused"],
  error_no_cursor: ["❓", "no cursor"],
  healthy_cursor_fresh: ["✅", "working"],
  a2_circuit_open: ["🔴", "breaker open"],
  a2_respawn_process_dead: ["🟠", "dead"],
  noop_uncertain: ["❓", "uncertain"],
  noop_blocked: ["🟠", "blocked"],
  noop_pane_activity_recent: ["✅", "active"],
  noop_no_unread: ["💤", "idle"],
  noop_a1_already_fired_this_window: ["⏳", "not awake yet"],
  a1_send_keys: ["🟡", "dormant"],
};

function standing({ decision, life, action }: CellRow): [icon: string, words: string] {
  if (action === "done") return decision === "a1_send_keys" ? ["⏰", "woken"] : ["🔁", "respawned"];
  return STANDING[life === "dead" && decision !== "a2_circuit_open" ? "a2_respawn_process_dead" : decision];
}

function lastProgress({ progressAt }: CellRow, now: number): string {
  return progressAt === undefined ? "-" : `${duration(now - progressAt)} ago`;
}

/** For the summary. Empty if there are none. */
export function cellsMarkdown({ cells, at }: Outcome): string {
  const rows = cells.map((row) => [
    markdown(row.name),
    standing(row).join("\u00a0"),
    lastProgress(row, at),
    `\`${row.decision}\``,
    markdown(row.reason),
  ]);
  return rows.length > 0 ? table(["Cell", "State", "Last progress", "Decision", "Why"], rows) : "";
}

/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
export function cellsGrid({ cells, at }: Outcome): string[][] {
  const rows = cells.map((row) => [row.name, standing(row)[1], lastProgress(row, at), row.decision]);
  return rows.length > 0 ? [["Cell", "State", "Last progress", "Decision"], ...rows] : [];
}

export function cellJson({ name, decision }: CellRow): object {
  return { name, decision };
}
