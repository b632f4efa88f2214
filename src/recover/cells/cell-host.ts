// Checks cells (configured agents in tmux), and wakes or respawns them, for `cell`, `check` and the actions alike.
import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import { type Cell, type CellReport, cellsWithinLimit } from "../../model/cell.js";
import type { CellHost } from "../../model/cell-host.js";
import { attempt, isError } from "../../model/errors.js";
import type { Machine } from "../../model/machine.js";
import type { RecoveryOptions } from "../../model/recovery.js";
import { SILENCED } from "../runner.js";
import { type CellObservation, type CellSources, observe, updatedHistory } from "./observe.js";
import { type CellRun, heldBackReport, pausedReport, recoverCell } from "./recover-cell.js";

/** Long enough for an agent that restarts itself to appear again. */
const PAUSE_BEFORE_SECOND_PROBE = 500;
const MAX_CONCURRENT_ACTIONS = 16;

/** What a report was decided from. A paused or silenced cell has no observation. */
interface Source {
  cell: Cell;
  run: CellRun;
  observation?: CellObservation;
}

function withWarningFrom(report: CellReport, result: unknown): CellReport {
  return isError(result) ? { ...report, warnings: [...report.warnings, result.message] } : report;
}

/** What is sound, or waits for a person anyway, is reported as it is. */
function leftAlone(report: CellReport, reason: string): CellReport {
  const { decision, liveness } = report;
  const staysAsItIs = liveness !== "dead" && ["healthy", "blocked", "paused"].includes(decision);
  return staysAsItIs ? report : heldBackReport(report, reason);
}

/** Observes a cell, and does so a second time if its agent seems dead. */
async function observeAndConfirm(cell: Cell, sources: CellSources): Promise<CellObservation> {
  const first = await observe(cell, sources);
  if (first.liveness !== "dead") return first;
  await sources.machine.pause(PAUSE_BEFORE_SECOND_PROBE);
  return observe(cell, sources, first);
}

/** Records which processes the agent and its server are, so that a later check can tell that they are gone. */
async function recordObservation(observation: CellObservation, machine: Machine): Promise<void> {
  const { cell, history } = observation;
  const updated = updatedHistory(observation);
  if (isError(history) || isDeepStrictEqual(updated, history)) return;
  await machine.withLock(cell, false, async () => {
    if (isDeepStrictEqual(await machine.readHistory(cell), history)) await machine.writeHistory(cell, updated);
  });
}

export function cellHost(allCells: Cell[], machine: Machine): CellHost {
  const watched = cellsWithinLimit(allCells);
  const leftOut = allCells.flatMap((cell) => (watched.includes(cell) ? [] : cell.name));
  const sources = new WeakMap<CellReport, Source>();
  const limit = pLimit(MAX_CONCURRENT_ACTIONS);

  async function recoverAndLog(checked: CellReport, options: RecoveryOptions, reason?: string): Promise<CellReport> {
    const source = sources.get(checked);
    if (!source) throw new Error("only a checked cell can be recovered");
    const { cell, run, observation } = source;
    let report = reason === undefined ? checked : leftAlone(checked, reason);
    if (!options.acting) return report;
    if (observation && !cell.dryRun) {
      if (report.action) report = await limit(() => recoverCell(observation, options, run));
      const hasActed = report.action?.status === "done" || report.action?.status === "failed";
      if (!hasActed) report = withWarningFrom(report, await attempt(recordObservation(observation, machine)));
    }
    return withWarningFrom(report, await attempt(machine.log(cell, report)));
  }

  return {
    cells: allCells,

    async check({ now, acting, isPaused, silenceOf, fleet }) {
      const clock = acting ? machine.now : (): number => now;
      const run: CellRun = { machine, now: clock, fleet, checkedAt: clock(), claims: new Map() };
      const checkCell = async (cell: Cell): Promise<CellReport> => {
        const observation = cell.paused || isPaused?.(cell.name) ? undefined : await observeAndConfirm(cell, run);
        const report = observation
          ? await recoverCell(observation, { acting: false, silenceOf }, run)
          : pausedReport(
              cell.name,
              run.checkedAt,
              cell.paused ? "It is paused in the cells file." : SILENCED.config.detail,
            );
        sources.set(report, { cell, run, observation: report.decision === "paused" ? undefined : observation });
        return report;
      };
      return { reports: await Promise.all(watched.map(checkCell)), leftOut };
    },

    async recover(check, options, leaveAlone) {
      const reports = check.reports.map((report) => recoverAndLog(report, options, leaveAlone?.get(report.name)));
      return { ...check, reports: await Promise.all(reports) };
    },
  };
}
