// The phase after the audits: carries out the recovery that they ask for, and adds its results to their runs.
import type { LoopRecoveryRequest } from "../model/loop-control.js";
import type { ResponseRecord } from "../model/outcome.js";
import { type RecoveryOptions, responseFields } from "../model/recovery.js";
import { redactDeep } from "../text/redact.js";
import { isSilenced } from "../tracking/silences.js";
import { type AuditRun, type JudgedAudit, requireSource, withFindingIds } from "./run-audit.js";
import type { Cycle } from "./setup.js";

export async function recover(cycle: Cycle, audits: JudgedAudit[]): Promise<AuditRun[]> {
  const { config, now, mayWrite: acting } = cycle;
  const options: RecoveryOptions = { acting, isSilenced: (trouble) => isSilenced(config, trouble, now) };
  return Promise.all(audits.map((audit) => recoverCellsAndLoops(audit, cycle, options)));
}

async function recoverCellsAndLoops(
  { run, recovery, withRecoveredCells }: JudgedAudit,
  cycle: Cycle,
  options: RecoveryOptions,
): Promise<AuditRun> {
  if (recovery?.cells && withRecoveredCells)
    return withRecoveredCells(await requireSource(cycle.cells).recover(recovery.cells, options));
  if (!recovery?.loops?.length) return run;
  const responses = await Promise.all(recovery.loops.map((one) => recoverLoop(one, cycle, options)));
  return { ...run, responses: responses.map((one) => redactDeep(withFindingIds(one, run.findings), cycle.redact)) };
}

async function recoverLoop(
  request: LoopRecoveryRequest,
  cycle: Cycle,
  options: RecoveryOptions,
): Promise<ResponseRecord> {
  const { action, types, outcome, detail, checkpoint } = await requireSource(cycle.loops).control.recover(
    request,
    options,
  );
  return {
    kind: action === "stop" ? "terminate-loop" : "handoff-loop",
    target: request.loop.id,
    findings: types,
    ...responseFields({ outcome, detail: checkpoint ? `${detail} Checkpoint: ${checkpoint}` : detail }),
  };
}
