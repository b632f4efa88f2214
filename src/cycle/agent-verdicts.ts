// Adds what recovery did about agents to an audit's run: its responses, and what that means for each finding.
import type { AgentRow } from "../model/agent.js";
import type { AgentResult, AgentVerdict } from "../model/agent-recovery.js";
import { type Finding, MUTED_BY_RECOVERY } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import type { ResponseRecord } from "../model/outcome.js";
import { responseFields } from "../model/recovery.js";
import { excerpt } from "../text/escape.js";
import { findingId } from "../tracking/finding-ids.js";
import { formatReason } from "./findings.js";
import type { AuditRun } from "./run-audit.js";
import type { Cycle } from "./setup.js";

/** Redacts, cuts, and takes out this machine's paths where strangers can read the text. */
type Clean = (text: string) => string;

const MAX_NOTES = 5;

/** Tells the person who gets the finding why recovery did not spare them. */
function noteOn({ action, outcome, detail }: AgentResult): string[] {
  if (outcome === "refused" || outcome === "capped") return [`No ${action}: ${detail}`];
  if (outcome === "failed") return [`The ${action} failed: ${detail}`];
  return action === "halt" && outcome === "verified" ? [`Halted: ${detail}`] : [];
}

/** A finding about several agents is muted only if recovery is answering it for all of those that it tried. */
function withVerdicts(finding: Finding, verdicts: AgentVerdict[], clean: Clean): Finding {
  const resultsOf = ({ results }: AgentVerdict): AgentResult[] =>
    results.filter((one) => one.finding.id === finding.id);
  const isAnswering = ({ answering }: AgentVerdict): boolean => answering.includes(finding.id);
  const involved = verdicts.filter((verdict) => isAnswering(verdict) || resultsOf(verdict).length > 0);
  if (involved.length === 0) return finding;
  if (involved.every(isAnswering)) return { ...finding, muted: true, mutedBy: [MUTED_BY_RECOVERY] };
  const notes = involved.flatMap((verdict) => {
    const name = verdict.agent.id === finding.subject.id ? "" : `${verdict.agent.id}: `;
    return resultsOf(verdict)
      .flatMap(noteOn)
      .map((note) => ({ text: clean(name + note) }));
  });
  return { ...finding, evidence: [...finding.evidence, ...notes.slice(0, MAX_NOTES)] };
}

/** An agent that was resumed has a new process, and perhaps a new pane. */
function rowAfter(row: AgentRow, verdicts: AgentVerdict[]): AgentRow {
  const { agent, isHalted, results } = verdicts.find((verdict) => verdict.agent.id === row.id) ?? {};
  if (!agent || !(isHalted || results?.some(({ outcome }) => outcome === "verified"))) return row;
  return {
    ...row,
    ...{ state: agent.state, asking: agent.asking, resumesAt: agent.limit?.resetsAt, isHalted },
    detail: isHalted ? "Halted" : agent.detail,
    ...(row.pid !== undefined && { pid: agent.process?.pid, pane: agent.pane?.target }),
  };
}

/**
 * What recovery has handed to a person, unless one of `findings` already says so. A usage limit's finding is named after
 * any one of the agents on it, so it covers this agent while that is limited, and afterwards is raised in this agent's name.
 */
function stillToReport({ agent, handedOver }: AgentVerdict, findings: Finding[]): AgentVerdict["handedOver"] {
  if (!handedOver || findings.some(({ id }) => id === handedOver.finding.id)) return undefined;
  const { type, subject } = handedOver.finding;
  if (type !== "agent_limited") return handedOver;
  const own = { id: findingId(type, agent.id), subject: { kind: subject.kind, id: agent.id } };
  const isCovered = findings.some((one) => one.id === own.id || (one.type === type && agent.state === "limited"));
  return isCovered ? undefined : { ...handedOver, finding: { ...handedOver.finding, ...own } };
}

/** `types` are the finding types of the run's audit. Only the run that lists the agents gets their warnings. */
export function withAgentVerdicts(run: AuditRun, types: string[], verdicts: AgentVerdict[], cycle: Cycle): AuditRun {
  const isPublic = cycle.public || cycle.members?.some((member) => member.public);
  const hidePaths = (text: string): string => (isPublic ? text.replace(/(?<![\w.])~?\/[^\s,)]+/g, "…") : text);
  const clean: Clean = (text) => excerpt(hidePaths(text), cycle.redact, LIMITS.excerpt);
  const isOwn = ({ finding }: { finding: { type: string } }): boolean => types.includes(finding.type);

  const raisedAgain = verdicts
    .flatMap((verdict) => stillToReport(verdict, run.findings) ?? [])
    .filter(isOwn)
    .map(({ finding, summary }): Finding => ({ ...finding, summary: clean(summary), evidence: [] }));
  const findings = [...run.findings.map((finding) => withVerdicts(finding, verdicts, clean)), ...raisedAgain];
  const responses = verdicts.flatMap(({ agent, results }) =>
    results.filter(isOwn).map(
      (result): ResponseRecord => ({
        ...{ kind: `${result.action}-agent`, target: clean(agent.id), findings: [result.finding.id] },
        ...responseFields({ ...result, detail: formatReason(hidePaths(result.detail), cycle.redact) }),
      }),
    ),
  );
  const agents = run.rows?.agents?.map((row) => rowAfter(row, verdicts));
  const warnings = verdicts.flatMap(({ agent, warning }) =>
    warning && agents
      ? { isUnchecked: true as const, subject: clean(`recovery of ${agent.id}`), reason: clean(warning) }
      : [],
  );
  const status = findings.length > 0 ? "findings" : run.result.status;
  return {
    ...run,
    ...{ findings, responses: [...(run.responses ?? []), ...responses], rows: { ...run.rows, agents } },
    result: { ...run.result, status, unchecked: [...run.result.unchecked, ...warnings] },
  };
}
