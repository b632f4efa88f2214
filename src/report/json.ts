import type { Finding, Rule } from "../model/finding.js";
import type { Outcome } from "../model/outcome.js";
import { printableJson } from "../text/escape.js";
import { cellJson } from "./cells.js";
import { loopJson } from "./loops.js";
import { sessionJson } from "./sessions.js";

const REPORT_VERSION = 1;

/** A finding as programs see it, in the report and in alerts. */
export function findingJson(
  { id, type, severity, subject, summary, evidence, since }: Finding,
  rule: Rule,
  silenced: boolean,
): object {
  const { audit, kind, remedy } = rule;
  return {
    id,
    type,
    audit,
    kind,
    severity,
    subject,
    summary,
    evidence,
    remedy,
    since: new Date(since).toISOString(),
    silenced,
  };
}

export function renderJson(outcome: Outcome): string {
  const { at, repository, scope, cycle, audits, findings, responses, requests } = outcome;
  const report = {
    version: REPORT_VERSION,
    at: new Date(at).toISOString(),
    repository: repository || null,
    scope,
    cycle,
    audits: audits.map(({ id, status, reason, unchecked }) => {
      return {
        id,
        status,
        reason,
        unchecked: unchecked.map(({ type, subject, reason }) => ({ type, subject, reason })),
      };
    }),
    findings: findings.map((finding) => findingJson(finding, finding.rule, finding.handling === "silenced")),
    responses: responses.map(({ kind, target, findings, status, reason }) => ({
      kind,
      target,
      findings,
      status,
      reason,
    })),
    sessions: outcome.sessions.map(sessionJson),
    loops: outcome.loops.map(loopJson),
    cells: outcome.cells.map(cellJson),
    requests,
  };
  return `${printableJson(report, 2)}\n`;
}
