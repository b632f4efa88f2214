import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Cell, CellReport } from "../../model/cell.js";
import { messageOf, WatchdogError } from "../../model/errors.js";
import { SECOND } from "../../model/time.js";

function eventOf({ decision, action }: CellReport): string {
  if (decision === "error_no_cursor") return "error";
  if (decision === "a1_send_keys" || decision === "a2_circuit_open") return decision;
  if (decision !== "a2_respawn_process_dead") return "noop";
  return action?.status === "done" || action?.status === "failed" ? "a2_respawn" : "a2_dry_run";
}

/** In swarph's format, so that what reads its log can read ours. */
export function logLine(cell: Cell, report: CellReport): string {
  const { at, decision, action, life, warnings } = report;
  const age = (time?: number): number | null =>
    time === undefined ? null : Math.max(0, Math.floor((at - time) / SECOND));
  const event = eventOf(report);
  const worked = action?.status === "done";
  const details = {
    cell: cell.name,
    tmux_session: cell.session,
    decision,
    reason: [report.reason, action?.reason].filter(Boolean).join(" "),
    cursor_age_sec: age(report.progressAt),
    pane_activity_age_sec: age(report.outputAt),
    process_alive: life === undefined ? null : life !== "dead",
    liveness: life ?? null,
    send_keys_ok: event === "a1_send_keys" && action?.status !== "planned" ? worked : undefined,
    spawn_ok: event === "a2_respawn" ? worked : undefined,
    dry_run: cell.dryRun || undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
  return `${JSON.stringify({ details, event, ts: Math.floor(at / SECOND) })}\n`;
}

export function appendToLog({ log }: Cell, line: string): void {
  try {
    mkdirSync(dirname(log), { recursive: true, mode: 0o700 });
    appendFileSync(log, line);
  } catch (error) {
    throw new WatchdogError(
      `Could not write the log ${log} (${messageOf(error)}). Check the path and its permissions.`,
    );
  }
}
