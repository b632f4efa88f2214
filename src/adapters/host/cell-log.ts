// Logs a line of JSON for each check of a cell (a configured agent in tmux). The format is that of swarph, another
// watchdog, so that tools that read its log can read ours. In its codes, `a1` is a wake and `a2` is a respawn.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Cell, type CellReport, DECISION_CODES } from "../../model/cell.js";
import { WatchdogError } from "../../model/errors.js";
import { SECOND } from "../../model/time.js";
import { causeOf, writeAdviceFor } from "./files.js";

function eventOf({ decision, action }: CellReport): string {
  if (decision === "no-cursor") return "error";
  if (decision === "wake" || decision === "respawn-limit") return DECISION_CODES[decision];
  if (decision !== "respawn") return "noop";
  return action?.status === "done" || action?.status === "failed" ? "a2_respawn" : "a2_dry_run";
}

function formatLine(cell: Cell, report: CellReport): string {
  const { at, decision, action, liveness, warnings } = report;
  const ageOf = (time?: number): number | null =>
    time === undefined ? null : Math.max(0, Math.floor((at - time) / SECOND));
  const event = eventOf(report);
  const isDone = action?.status === "done";
  const details = {
    cell: cell.name,
    tmux_session: cell.session,
    decision: DECISION_CODES[decision],
    reason: [report.reason, action?.reason].filter(Boolean).join(" "),
    cursor_age_sec: ageOf(report.progressAt),
    pane_activity_age_sec: ageOf(report.outputAt),
    process_alive: liveness === undefined ? null : liveness !== "dead",
    liveness: liveness ?? null,
    send_keys_ok: decision === "wake" && action?.status !== "planned" ? isDone : undefined,
    spawn_ok: event === "a2_respawn" ? isDone : undefined,
    dry_run: cell.dryRun || undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
  return `${JSON.stringify({ details, event, ts: Math.floor(at / SECOND) })}\n`;
}

/** `echo` also gets the line, if the cell is verbose. */
export function appendToLog(cell: Cell, report: CellReport, echo: (line: string) => void): void {
  const { log, verbose } = cell;
  const line = formatLine(cell, report);
  if (verbose) echo(line);
  try {
    mkdirSync(dirname(log), { recursive: true, mode: 0o700 });
    appendFileSync(log, line);
  } catch (error) {
    const advice = writeAdviceFor(error, "Check the path and its permissions.");
    throw new WatchdogError(`Could not write the log ${log} (${causeOf(error)}). ${advice}`);
  }
}
