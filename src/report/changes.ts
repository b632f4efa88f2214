// Says what has changed from one cycle to the next, for the log of the `watch` command.
import type { AuditResult, CycleOutcome, ResponseKind } from "../model/outcome.js";
import { judgeAgents, noteOn } from "./agents.js";
import { describeResponse, omissionsOf } from "./headline.js";
import { describeFinding } from "./overview.js";
import { needsPerson, subjectName } from "./parts.js";

/** Something that holds in a cycle. It is logged when it starts, when its `value` changes, and when it ends. */
interface Fact {
  value: string;
  line: string;
  /** The line to log once it no longer holds. */
  endLine?: string;
  /** The audits that it comes from. It is taken to hold for as long as one of them cannot check. */
  audits?: string[];
}

/** What held in a cycle, by a key that is the same in every cycle. */
export type Facts = ReadonlyMap<string, Fact>;

/** These responses are made in every cycle, so only their failure is news. */
const ROUTINE_RESPONSES: ResponseKind[] = ["save-state", "heartbeat", "status-issue"];

export function factsOf(outcome: CycleOutcome, earlier: Facts): Facts {
  const auditsWhere = (test: (audit: AuditResult) => boolean): string[] =>
    outcome.audits.filter(test).map(({ id, repository = "" }) => `${id} ${repository}`);
  const unknown = auditsWhere(({ status }) => status === "unknown");
  const facts = new Map([...earlier].filter(([, { audits }]) => audits?.some((audit) => unknown.includes(audit))));
  const agents = judgeAgents(outcome);
  for (const agent of agents) {
    const { id, name, state, pane } = agent;
    const note = noteOn({ ...agent, findings: [] });
    const line = `${name}${pane ? ` in ${pane}` : ""} is ${state}${note && ` (${note})`}`;
    facts.set(`agent ${id}`, { value: `${state} ${note}`, line, endLine: `${name} is no longer listed` });
  }
  // A finding that could not be checked, or has not been clear for long enough, has not ended.
  for (const { id } of outcome.lingeringFindings) {
    const fact = earlier.get(`finding ${id}`);
    if (fact) facts.set(`finding ${id}`, fact);
  }
  for (const finding of outcome.findings.filter(needsPerson)) {
    const endLine = `No longer reported: ${finding.type} on ${subjectName(finding)}`;
    const audits = auditsWhere(
      ({ id, repository }) => id === finding.rule.audit && (!repository || repository === finding.repository),
    );
    facts.set(`finding ${finding.id}`, {
      value: finding.severity,
      line: describeFinding(finding, agents),
      endLine,
      audits,
    });
  }
  for (const { affected, reason } of omissionsOf(outcome.audits, outcome.responses)) {
    const line = `Not checked, or not done: ${affected}: ${reason}`;
    const audits = auditsWhere((audit) => [audit, ...audit.unchecked].some((one) => one.reason === reason));
    facts.set(`omission ${affected}`, { value: "", line, endLine: `No longer failing: ${affected}`, audits });
  }
  for (const response of outcome.responses) {
    const { kind, status, reason } = response;
    if (status === "failed" || ROUTINE_RESPONSES.includes(kind)) continue;
    const line = `${status}: ${describeResponse(response)}${reason ? ` (${reason})` : ""}`;
    // A plan repeats until it is carried out, but each act that was done is a new one.
    facts.set(`response ${describeResponse(response)}`, { value: status === "done" ? `${outcome.at}` : status, line });
  }
  for (const note of outcome.notes) facts.set(`note ${note}`, { value: "", line: `Note: ${note}` });
  return facts;
}

export function changesBetween(earlier: Facts, later: Facts): string[] {
  return [
    ...[...later].flatMap(([key, { value, line }]) => (earlier.get(key)?.value === value ? [] : line)),
    ...[...earlier].flatMap(([key, { endLine }]) => (later.has(key) ? [] : (endLine ?? []))),
  ];
}
