import { cellMaker } from "../adapters/host/cell-settings.js";
import { localMachine } from "../adapters/host/machine.js";
import { cellSchema, type NamedSettings } from "../config/cells.js";
import type { CellReport, Decision } from "../model/cell.js";
import { UsageError } from "../model/errors.js";
import { cellHost } from "../recover/cells.js";
import { plain } from "../text/escape.js";
import type { Flags, Terminal } from "./terminal.js";

export const EXIT_CODES: Partial<Record<Decision, number>> = {
  a1_send_keys: 1,
  a2_respawn_process_dead: 2,
  error_no_cursor: 3,
  a2_circuit_open: 6,
};
const DID_NOT_WORK = 4;

function parseFlags({ check: _, cell, ...flags }: Flags, { env }: Terminal): NamedSettings {
  const given: Flags = { name: cell ?? (env.SWARPH_SELF || env.SWARPH_CELL || "unidentified-cell"), ...flags };
  const { data, error } = cellSchema.safeParse(given);
  if (data) return data;
  const lines = error.issues.map(({ path: [key], message }) => {
    const advice = message.replace("process-name", "--process-name");
    return `--${key === "name" ? "cell" : String(key)} is "${given[String(key)]}": ${advice}.`;
  });
  throw new UsageError(lines.join("\n"));
}

function wentWrong({ decision, action }: CellReport): boolean {
  return action?.status === "failed" || (action?.status === "withheld" && decision === "a1_send_keys");
}

function describe({ name, decision, reason, action }: CellReport): string {
  const done = decision === "a1_send_keys" ? "woken" : "respawned";
  const ending = {
    planned: `It would be ${done}, but this is a dry run.`,
    done: `It was ${done}.`,
    failed: `It was not ${done}: ${action?.reason}`,
    withheld: `It was not ${done}: ${action?.reason}`,
  };
  return `${name}: ${decision}. ${reason} ${action ? ending[action.status] : ""}`;
}

export async function cell(flags: Flags, terminal: Terminal): Promise<number> {
  const { env, cwd, out, err } = terminal;
  const machine = localMachine(env, env.GITHUB_ACTIONS === "true", err);
  const host = cellHost([cellMaker(cwd, env)(parseFlags(flags, terminal))], machine);
  const survey = await host.survey({ now: Date.now(), acting: true, isSilenced: () => false });
  const [report] = (await host.recover(survey)).reports;
  if (!report) throw new Error("the cell was not checked");

  const { name, decision, reason, doubt, warnings } = report;
  const trouble = wentWrong(report) || ["error_no_cursor", "a2_circuit_open", "noop_uncertain"].includes(decision);
  (trouble ? err : out)(`${plain(describe(report))}\n`);
  const unsaid = doubt === reason ? undefined : doubt;
  for (const warning of [unsaid ?? [], warnings].flat()) err(`${name}: warning: ${plain(warning)}\n`);
  return wentWrong(report) ? DID_NOT_WORK : (EXIT_CODES[decision] ?? 0);
}
