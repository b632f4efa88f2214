// Renders the JSON report. Its fields are public, so each one is picked by name and internal ones stay out.
import type { Finding, Rule } from "../model/finding.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import type { AuditResult, CycleOutcome, CycleSummary, ResponseRecord } from "../model/outcome.js";
import { printableJson } from "../text/escape.js";
import { agentJson, judgeAgents } from "./agents.js";
import { cellJson } from "./cells.js";
import { configJson } from "./config.js";
import { spendJson } from "./costs.js";
import { loopJson } from "./loops.js";
import { sessionJson } from "./sessions.js";

const REPORT_VERSION = 1;

export type CycleHeader = Pick<CycleSummary, "repository" | "repositories" | "scope" | "at" | "cycle">;

/** A finding as programs see it, in the report and in alerts. */
export function findingJson(finding: Finding & { repository?: string }, rule: Rule, silenced: boolean): object {
  const { id, type, severity, summary } = finding;
  const { repository: named, ...subject } = finding.subject;
  const repository = finding.repository ?? named ?? null;
  const { audit, kind, remedy } = rule;
  const evidence = finding.evidence.map(({ text, url }) => ({ text, url }));
  const since = new Date(finding.since).toISOString();
  return { id, type, audit, kind, severity, repository, subject, summary, evidence, remedy, since, silenced };
}

function auditJson(audit: AuditResult, watched: string): object {
  const { id, status, reason, selfCheck } = audit;
  const repository = audit.repository ?? (selfCheck || HOST_AUDITS.includes(id) ? "" : watched);
  const unchecked = audit.unchecked.map(({ type, subject, reason }) => ({ type, subject, reason }));
  return { id, repository: repository || null, status, reason, unchecked };
}

export function responseJson({ kind, target, findings, status, verified, reason }: ResponseRecord): object {
  return { kind, target, findings, status, verified, reason };
}

/** The fields that say which cycle a JSON report or a webhook's message is about. */
export function cycleJson(header: CycleHeader): object {
  const { at, repository, repositories = repository ? [repository] : [], scope, cycle } = header;
  return { at: new Date(at).toISOString(), repository: repository || null, repositories, scope, cycle };
}

export function outcomeJson(outcome: CycleOutcome): object {
  const { audits, findings, responses, requests } = outcome;
  return {
    version: REPORT_VERSION,
    ...cycleJson(outcome),
    config: configJson(outcome),
    audits: audits.map((audit) => auditJson(audit, outcome.repository)),
    findings: findings.map((finding) => findingJson(finding, finding.rule, finding.status === "silenced")),
    responses: responses.map(responseJson),
    agents: judgeAgents(outcome).map(agentJson),
    sessions: outcome.sessions.map(sessionJson),
    loops: outcome.loops.map(loopJson),
    cells: outcome.cells.map(cellJson),
    spend: outcome.spend ? spendJson(outcome.spend) : null,
    requests,
  };
}

/** With an `indent` of 0, the report is one line. */
export function renderJson(outcome: CycleOutcome, indent = 2): string {
  return `${printableJson(outcomeJson(outcome), indent)}\n`;
}
