// Hands the wake or respawn that a cell (a configured agent in tmux) needs to the recovery runner, and reports the result.
import type { CellAction, CellReport } from "../../model/cell.js";
import type { RecoveryOptions, RecoveryResult, Trouble } from "../../model/recovery.js";
import type { Silence } from "../../model/silence.js";
import { planRespawn, whyTurnedOff } from "../actions/respawn.js";
import { planWake } from "../actions/wake.js";
import { LEFT_TO_ANOTHER_RUN, type Plan, runRecovery, SILENCED } from "../runner.js";
import { decide } from "./decide.js";
import { type CellObservation, type CellSources, hasUnsentWake, historyOrEmpty, observe } from "./observe.js";

/** The findings that a wake or a respawn answers or leads to. The first is raised if it is withheld. */
const TYPES = { wake: ["cell_unresponsive"], respawn: ["cell_down", "cell_respawned", "cell_crash_loop"] };
const NO_LONGER_NEEDED: RecoveryResult = { outcome: "refused", detail: "It changed while it was being checked." };

/** What the cells of one check share. */
export interface CellRun extends CellSources {
  checkedAt: number;
  /** Which cell takes each folder's newest conversation. */
  claims: Map<string, string>;
}

export function pausedReport(name: string, at: number, reason: string): CellReport {
  return { name, at, decision: "paused", reason, respawns: [], warnings: [] };
}

/** A cell whose action is held back keeps what was read of it, since its earlier respawns may still have to be reported. */
export function heldBackReport(report: CellReport, reason: string): CellReport {
  const { name, at, decision, respawns, isHistoryRead, progressAt, warnings } = report;
  const heldBack = decision === "wake" || decision === "respawn" ? decision : undefined;
  return { ...pausedReport(name, at, reason), heldBack, respawns, isHistoryRead, progressAt, warnings };
}

function actionOf({ outcome, detail: reason }: RecoveryResult): CellAction {
  if (outcome === "planned") return { status: "planned" };
  if (outcome === "verified" || outcome === "requested") return { status: "done", verified: outcome === "verified" };
  return { status: outcome === "refused" ? "withheld" : "failed", reason };
}

/** Under a command that covers the cell's own finding, the cell is still reported, so that its issue stays current. */
function isHeldBack(result: RecoveryResult, own: Silence | undefined): boolean {
  return Object.values(SILENCED).includes(result) && (own === undefined || own.source === "config");
}

function reportOf(observation: CellObservation, result: RecoveryResult): CellReport {
  const report = decide(observation);
  const { at, decision, respawns, warnings } = report;
  const { outcome, detail: reason } = result;
  if (result === LEFT_TO_ANOTHER_RUN) return { ...report, decision: "uncertain", reason, isLeftToAnotherRun: true };
  if (result === NO_LONGER_NEEDED)
    return decision === "wake" || decision === "respawn" ? { ...report, decision: "uncertain", reason } : report;
  if (decision === "wake" && (outcome === "waiting" || outcome === "capped"))
    return { ...report, decision: "already-woken", reason, isOutOfWakes: outcome === "capped" };
  if (outcome === "capped")
    return { ...report, decision: "respawn-limit", reason, warnings: warnings.filter((one) => one !== reason) };
  if (decision === "wake") return { ...report, action: actionOf(result) };
  const action = { ...actionOf(result), isTurnedOff: whyTurnedOff(observation) !== undefined };
  return { ...report, action, respawns: outcome === "verified" ? [...respawns, { at, cameUp: true }] : respawns };
}

/** With `acting` false this changes nothing, and says what would be done. */
export async function recoverCell(first: CellObservation, options: RecoveryOptions, run: CellRun): Promise<CellReport> {
  const { cell } = first;
  const { machine, claims } = run;
  const needed = decide(first);
  const { decision } = needed;
  if (decision !== "wake" && decision !== "respawn") return needed;
  const all = TYPES[decision].map((type): Trouble => ({ type, subject: { kind: "cell", id: cell.name } }));
  // A silence of any one of these holds the action back.
  const troubles = all.some(options.silenceOf) ? all.filter(options.silenceOf) : all;
  let latest = first;

  async function plan(look: "first" | "second"): Promise<Plan | RecoveryResult> {
    if (look === "second") {
      latest = await observe(cell, { ...run, now: machine.now }, first);
      // The agent has exited or has changed its session, if the link is gone.
      if (decide(latest).decision !== decision || (first.linked && !latest.linked)) return NO_LONGER_NEEDED;
      const lastRespawnEnd = historyOrEmpty(latest.history).respawns.at(-1)?.endedAt ?? 0;
      if (lastRespawnEnd > run.checkedAt && lastRespawnEnd <= latest.at) return LEFT_TO_ANOTHER_RUN;
    }
    if (decision === "respawn") return planRespawn(latest, machine, { look, claims });
    const wake = planWake(latest, run);
    // Another run may be typing that wake at this moment, which only the look under the lock rules out.
    const mayBeUnderWay = options.acting && look === "first" && hasUnsentWake(first);
    return mayBeUnderWay ? { ...wake, check: undefined } : wake;
  }

  const withLock = <T>(work: () => Promise<T>): Promise<T | undefined> => machine.withLock(cell, true, work);
  const result = await runRecovery({ troubles, withLock, plan }, options, { now: run.now, pause: machine.pause });
  const isPaused = isHeldBack(result, all.map(options.silenceOf)[0]);
  return isPaused ? heldBackReport(needed, result.detail) : reportOf(latest, result);
}
