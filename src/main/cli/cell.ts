// The `cell` command: checks the one cell (an agent in tmux) that its flags describe, and wakes or respawns it.
import { createCellResolver } from "../../adapters/host/cell-settings.js";
import { localMachine } from "../../adapters/host/machine.js";
import { cellSchema, type NamedSettings } from "../../config/cells.js";
import { type CellReport, DECISION_CODES } from "../../model/cell.js";
import { UsageError } from "../../model/errors.js";
import { ON_REQUEST } from "../../model/recovery.js";
import { cellHost } from "../../recover/cells/cell-host.js";
import { plainLine } from "../../text/escape.js";
import type { Flags, Terminal } from "./terminal.js";

/** The exit code for each decision's code, matching the swarph watchdog's. Any other decision exits with 0. */
export const EXIT_CODES: Record<string, number> = {
  a1_send_keys: 1,
  a2_respawn_process_dead: 2,
  error_no_cursor: 3,
  a2_circuit_open: 6,
};
const ACTION_FAILED_EXIT_CODE = 4;

function parseFlags({ check: _, cell, ...flags }: Flags, { env }: Terminal): NamedSettings {
  const settings: Flags = { name: cell ?? (env.SWARPH_SELF || env.SWARPH_CELL || "unidentified-cell"), ...flags };
  const { data, error } = cellSchema.safeParse(settings);
  if (data) return data;
  const lines = error.issues.map(({ path: [key], message }) => {
    const advice = message.replace("process-name", "--process-name");
    return `--${key === "name" ? "cell" : String(key)} is "${settings[String(key)]}": ${advice}.`;
  });
  throw new UsageError(lines.join("\n"));
}

function hasActionFailed({ action }: CellReport): boolean {
  return action?.status === "failed" || (action?.status === "withheld" && !action.isTurnedOff);
}

function describeAction({ decision, action }: CellReport): string {
  const verb = decision === "wake" ? "woken" : "respawned";
  if (!action) return "";
  if (action.status === "planned") return `It would be ${verb}, but this is a dry run.`;
  return action.status === "done" ? `It was ${verb}.` : `It was not ${verb}: ${action.reason}`;
}

export async function cell(flags: Flags, terminal: Terminal): Promise<number> {
  const { env, cwd, out, err } = terminal;
  const machine = localMachine(env, env.GITHUB_ACTIONS === "true", err);
  const host = cellHost([createCellResolver(cwd, env)(parseFlags(flags, terminal))], machine);
  const check = await host.check({ now: Date.now(), ...ON_REQUEST });
  const [report] = (await host.recover(check, ON_REQUEST)).reports;
  if (!report) throw new Error("the cell was not checked");

  const { name, decision, reason, livenessReason, warnings } = report;
  const isTrouble = hasActionFailed(report) || ["no-cursor", "respawn-limit", "uncertain"].includes(decision);
  const line = `${name}: ${DECISION_CODES[decision]}. ${reason} ${describeAction(report)}`;
  (isTrouble ? err : out)(`${plainLine(line)}\n`);
  const extraReasons = livenessReason === undefined || livenessReason === reason ? [] : [livenessReason];
  for (const warning of [...extraReasons, ...warnings]) err(`${name}: warning: ${plainLine(warning)}\n`);
  return hasActionFailed(report) ? ACTION_FAILED_EXIT_CODE : (EXIT_CODES[DECISION_CODES[decision]] ?? 0);
}
