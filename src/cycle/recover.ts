// The phase after the audits: carries out the recovery that they ask for, and adds its results to their runs.
import type { AgentVerdict } from "../model/agent-recovery.js";
import { isError } from "../model/errors.js";
import type { Subject } from "../model/finding.js";
import type { LoopRecoveryRequest } from "../model/loop-control.js";
import type { ResponseRecord } from "../model/outcome.js";
import { type RecoveryOptions, responseFields, type Trouble } from "../model/recovery.js";
import type { Silence } from "../model/silence.js";
import { redactDeep } from "../text/redact.js";
import { findingId } from "../tracking/finding-ids.js";
import { withAgentVerdicts } from "./agent-verdicts.js";
import { withFindingIds } from "./findings.js";
import { ownerFinder } from "./members.js";
import { requireSource } from "./readers.js";
import type { AuditRun, JudgedAudit } from "./run-audit.js";
import { type Cycle, mayAct } from "./setup.js";

export async function recover(cycle: Cycle, audits: JudgedAudit[]): Promise<AuditRun[]> {
  const sessions = audits.find(({ recovery }) => recovery?.agents)?.recovery?.agents?.sessions ?? [];
  const ownerOf = ownerFinder(cycle);
  const silenceOf = (trouble: Trouble): Silence | undefined => {
    const { type, subject } = trouble;
    const worksIn = sessions.find(({ id }) => subject.kind === "session" && id === subject.id)?.repository;
    return ownerOf({ id: findingId(type, subject.id), worksIn }).silences.covering(trouble);
  };
  const options: RecoveryOptions = { acting: mayAct(cycle), silenceOf };
  const verdicts = await recoverAgents(audits, cycle, options);
  return Promise.all(
    audits.map((audit) =>
      audit.recovery?.agents
        ? withAgentVerdicts(audit.run, typesOf(audit, cycle), verdicts, cycle)
        : recoverCellsAndLoops(audit, verdicts, cycle, options),
    ),
  );
}

/** The types of finding that the audit looks for, and that the config has not turned off. */
function typesOf({ run }: JudgedAudit, { registry, config }: Cycle): string[] {
  const { rules = {} } = registry.find(({ id }) => id === run.result.id) ?? {};
  return Object.keys(rules).filter((type) => config.findings[type] !== false);
}

/** The findings of all audits are answered together, so that an agent gets at most one action in a cycle. */
async function recoverAgents(audits: JudgedAudit[], cycle: Cycle, options: RecoveryOptions): Promise<AgentVerdict[]> {
  const asking = audits.filter(({ recovery }) => recovery?.agents);
  const fleet = asking[0]?.recovery?.agents;
  if (!fleet || !cycle.agentRecovery) return [];
  const cells = !cycle.cells || isError(cycle.cells) ? [] : cycle.cells.cells;
  const isPausedCell = ({ kind, id }: Subject): boolean =>
    kind === "cell" && cells.some((one) => one.paused && one.name === id);
  return cycle.agentRecovery.recover(
    {
      ...{ agents: fleet.agents, sessions: fleet.sessions, actions: cycle.config.agents.recover, now: cycle.now },
      findings: asking.flatMap(({ run }) => run.findings),
      judgedTypes: asking.flatMap((audit) => typesOf(audit, cycle)),
      mayTakeNotes: options.acting || (cycle.save && cycle.store !== undefined),
    },
    {
      ...options,
      silenceOf: (trouble) => (isPausedCell(trouble.subject) ? { source: "config" } : options.silenceOf(trouble)),
    },
  );
}

async function recoverCellsAndLoops(
  { run, recovery, withRecoveredCells }: JudgedAudit,
  verdicts: AgentVerdict[],
  cycle: Cycle,
  options: RecoveryOptions,
): Promise<AuditRun> {
  if (recovery?.cells && withRecoveredCells) {
    const reasons = verdicts.flatMap(({ agent: { cell }, leaveAlone }) =>
      cell && leaveAlone ? [[cell.id, leaveAlone] as const] : [],
    );
    return withRecoveredCells(await requireSource(cycle.cells).recover(recovery.cells, options, new Map(reasons)));
  }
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
