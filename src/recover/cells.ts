import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import type { Cell, CellHost, CellReport, Survey, Terms } from "../model/cell.js";
import type { Machine } from "../model/cell-machine.js";
import { attempt, failed, overLimit } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { decide } from "./cell/decide.js";
import { known, observe, remembering, type Sight } from "./cell/observe.js";
import { prepare, respawn } from "./cell/respawn.js";
import { wake } from "./cell/wake.js";

/** Long enough for an agent that restarts itself to show again. */
const BETWEEN_PROBES = 500;
const ACTING_AT_ONCE = 16;

function paused({ name, paused }: Cell, at: number): CellReport {
  const reason = paused ? "It is paused in the cells file." : "It is silenced in the config.";
  return { name, at, decision: "noop_paused", reason, outOfWakes: false, respawns: [], warnings: [] };
}

function leftToAnotherRun(report: CellReport): CellReport {
  const reason = "Another run is acting on it.";
  return { ...report, decision: "noop_uncertain", reason, overlapped: true, action: undefined };
}

function ended(report: CellReport, outcome: unknown): CellReport {
  return { ...report, action: failed(outcome) ? { status: "failed", reason: outcome.message } : { status: "done" } };
}

/** Under the lock: check, probe again, record the intent, act, verify, record. */
async function act(first: Sight, startedAt: number, machine: Machine): Promise<CellReport> {
  const launch = first.life === "dead" ? await attempt(prepare(first, machine)) : undefined;
  const sight = await observe(first.cell, machine, machine.now, first);
  const report = decide(sight);
  const lastEnd = known(sight.history).respawns.at(-1)?.endedAt ?? 0;
  if (report.action?.status !== "planned") return report;
  if (lastEnd > startedAt && lastEnd <= sight.at) return leftToAnotherRun(report);
  // Only the step that the survey chose was checked against the silences.
  if (report.decision === "a1_send_keys" && first.life === "dead")
    return { ...report, decision: "noop_uncertain", reason: "It has only just come back.", action: undefined };
  if (report.decision === "a1_send_keys") return ended(report, await attempt(wake(sight, machine)));
  if (!launch) throw new Error("a respawn needs a dead agent");
  const at = failed(launch) ? launch : await attempt(respawn(sight, launch, machine));
  return ended(failed(at) ? report : { ...report, respawns: [...report.respawns, { at, cameUp: true }] }, at);
}

/** Keeps where the agent and its server were seen, which is what later tells that they are gone. */
async function takeNote(sight: Sight, machine: Machine): Promise<void> {
  const { cell, history } = sight;
  if (failed(history) || isDeepStrictEqual(remembering(sight), history)) return;
  await machine.locked(cell, false, async () => {
    const current = await machine.readHistory(cell);
    if (isDeepStrictEqual(current, history)) await machine.writeHistory(cell, remembering(sight));
  });
}

function warned(report: CellReport, outcome: unknown): CellReport {
  return failed(outcome) ? { ...report, warnings: [...report.warnings, outcome.message] } : report;
}

/** The one way to a cell, for the `cell` command, `check` and the actions. */
export function cellHost(listed: Cell[], machine: Machine): CellHost {
  const cells = listed.slice(0, LIMITS.cells);
  const surveyed = new WeakMap<CellReport, { cell: Cell; sight?: Sight; startedAt: number }>();
  const inTurn = pLimit(ACTING_AT_ONCE);

  async function look(cell: Cell, now: () => number): Promise<Sight> {
    const first = await observe(cell, machine, now);
    if (first.life !== "dead") return first;
    await machine.pause(BETWEEN_PROBES);
    return observe(cell, machine, now, first);
  }

  async function tend(report: CellReport, sight: Sight, startedAt: number): Promise<CellReport> {
    if (report.action?.status !== "planned") return warned(report, await attempt(takeNote(sight, machine)));
    const work = (): Promise<CellReport> => act(sight, startedAt, machine);
    const outcome = await attempt(inTurn(() => machine.locked(sight.cell, true, work)));
    return failed(outcome) ? ended(report, outcome) : (outcome ?? leftToAnotherRun(report));
  }

  async function recoverOne(report: CellReport): Promise<CellReport> {
    const entry = surveyed.get(report);
    if (!entry) throw new Error("only a surveyed cell can be recovered");
    const { cell, sight, startedAt } = entry;
    const final = sight && !cell.dryRun ? await tend(report, sight, startedAt) : report;
    return warned(final, await attempt(machine.log(cell, final)));
  }

  return {
    async survey({ now, acting, isSilenced }: Terms): Promise<Survey> {
      const clock = acting ? machine.now : (): number => now;
      const startedAt = clock();
      const check = async (cell: Cell): Promise<CellReport> => {
        const sight = cell.paused || isSilenced(cell.name) ? undefined : await look(cell, clock);
        const decided = sight && decide(sight);
        const held = !decided || isSilenced(cell.name, decided.decision);
        const report = held ? paused(cell, startedAt) : decided;
        surveyed.set(report, { cell, sight: held ? undefined : sight, startedAt });
        return report;
      };
      const reports = await Promise.all(cells.map(check));
      return { reports, gap: listed.length > cells.length ? overLimit(LIMITS.cells, "cells") : undefined };
    },

    async recover({ reports, gap }: Survey): Promise<Survey> {
      return { reports: await Promise.all(reports.map(recoverOne)), gap };
    },
  };
}
