import type { Audit, Context, Host, Readers } from "../audits/audit.js";
import { overridesFor } from "../config/schema.js";
import { memoise } from "../model/collections.js";
import { explain, NotApplicable, NotDue } from "../model/errors.js";
import type { Finding, Observation, RuleDefinition, Unchecked } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import type { AuditResult, Fleet, Response } from "../model/outcome.js";
import type { Fix } from "../model/tickets.js";
import { digest, findingId } from "../respond/ids.js";
import { excerpt, webUrl } from "../text/escape.js";
import { withoutSecrets } from "../text/redact.js";

const EVIDENCE_KEPT = 20;
const LONGEST_URL = 500;
export const LONGEST_REASON = 600;

export interface AuditInput extends Omit<Context<unknown, unknown>, "settings"> {
  readers: Readers;
  host: Host;
}

/** Plain JSON with no secret in it, since one step of a job may hand it to another. */
export interface AuditRun {
  result: AuditResult;
  findings: Finding[];
  memory: unknown;
  listing?: Partial<Fleet>;
  responses?: Response[];
  fixes?: Fix[];
}

/** The one door through which what agents wrote leaves an audit. */
function toFinding(seen: Observation, rule: RuleDefinition | undefined, { config, redact, now }: AuditInput): Finding {
  if (!rule) throw new Error(`the audit has no rule for ${seen.type}`);
  const text = (raw: string): string => excerpt(raw, redact, LIMITS.excerpt);
  const url = (raw?: string): string | undefined =>
    raw && raw.length <= LONGEST_URL && redact(raw) === raw ? webUrl(raw) : undefined;
  const subject = { kind: seen.subject.kind, id: text(seen.subject.id), url: url(seen.subject.url) };
  return {
    id: findingId(seen.type, subject.id, seen.occurrence && redact(seen.occurrence)),
    type: seen.type,
    severity: overridesFor(config, seen.type).severity ?? seen.severity ?? rule.severity,
    subject,
    summary: text(seen.summary),
    evidence: seen.evidence.slice(0, EVIDENCE_KEPT).map((one) => ({ text: text(one.text), url: url(one.url) })),
    since: Math.min(seen.since ?? now, now),
    group: seen.group && text(seen.group),
    cause: seen.cause && digest(seen.cause),
    muted: seen.muted || undefined,
    mutedBy: seen.mutedBy,
  };
}

/** An audit knows a finding by its type and subject, and not by its id. */
function withFindingIds(response: Response, findings: Finding[]): Response {
  const { target, findings: types } = response;
  const meant = findings.filter(
    ({ type, subject }) => subject.id === target && (!types.length || types.includes(type)),
  );
  return { ...response, findings: meant.map(({ id }) => id) };
}

function conclusion(
  findings: Finding[],
  unchecked: Unchecked[],
  blind = false,
): Pick<AuditResult, "status" | "reason"> {
  if (findings.length > 0) return { status: "findings" };
  const cause = unchecked.find(({ failed }) => failed) ?? unchecked[0];
  return blind && cause ? { status: cause.failed ? "unknown" : "skipped", reason: cause.reason } : { status: "ok" };
}

/** Never throws. An audit that does not finish keeps the memory it had. */
export async function runAudit(audit: Audit, input: AuditInput): Promise<AuditRun> {
  const { readers, host, watch, config, standing, acting, publicIssues, redact, cycle, now } = input;
  const { id } = audit;
  const reasonOf = (raw: string): string => excerpt(raw, redact, LONGEST_REASON);
  const unfinished = (status: "skipped" | "unknown", reason: string): AuditRun => {
    return { result: { id, status, reason: reasonOf(reason), unchecked: [] }, findings: [], memory: input.memory };
  };
  const settings = config.audits[id];
  if (settings === false) return unfinished("skipped", "It is turned off in the config.");

  try {
    const context = {
      config,
      settings,
      memory: audit.memory.safeParse(input.memory).data,
      watch,
      standing,
      acting,
      publicIssues,
      redact,
      cycle,
      now,
    };
    const facts = await audit.gather(readers, context, host);
    const verdict = audit.judge(facts, context);
    const judged = (await audit.act?.(verdict, facts, context, host)) ?? verdict;
    const { memory = null, listing, fixes } = judged;
    const isOn = ({ type = "" }: { type?: string }): boolean => config.findings[type] !== false;
    // Findings of one audit repeat most of their text.
    const memoised = { ...input, redact: memoise(redact) };
    const findings = judged.findings.filter(isOn).map((seen) => toFinding(seen, audit.rules[seen.type], memoised));
    const responses = judged.responses?.map((response) => withFindingIds(response, findings));
    const unchecked = judged.unchecked.filter(isOn).map(({ subject, reason, ...rest }) => {
      return { ...rest, subject: subject && excerpt(subject, redact, LIMITS.excerpt), reason: reasonOf(reason) };
    });
    return {
      result: { id, ...conclusion(findings, unchecked, judged.blind), unchecked },
      findings,
      ...withoutSecrets({ memory, listing, responses, fixes }, redact),
    };
  } catch (error) {
    const run = unfinished(error instanceof NotApplicable ? "skipped" : "unknown", explain(error));
    return error instanceof NotDue ? { ...run, result: { ...run.result, resting: true } } : run;
  }
}
