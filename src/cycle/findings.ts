// Turns what an audit observed into a finding with an id, and redacts and cuts the text that leaves an audit.
import { overridesFor } from "../config/schema.js";
import type { Finding, Observation, RuleDefinition } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import type { ResponseRecord } from "../model/outcome.js";
import { excerpt, webUrl } from "../text/escape.js";
import { shortHash } from "../text/hash.js";
import type { Redact } from "../text/redact.js";
import { findingId } from "../tracking/finding-ids.js";
import type { Cycle } from "./setup.js";

const MAX_URL_LENGTH = 500;
const MAX_REASON_LENGTH = 600;

export function formatReason(text: string, redact: Redact): string {
  return excerpt(text, redact, MAX_REASON_LENGTH);
}

/** Returns undefined for an address that is too long, holds a secret or is not a web address. */
export function safeUrl(raw: string | undefined, redact: Redact): string | undefined {
  return raw && raw.length <= MAX_URL_LENGTH && redact(raw) === raw ? webUrl(raw) : undefined;
}

/** All text that leaves an audit in a finding is redacted and cut here, since agents may have written it. */
export function toFinding(
  observation: Observation,
  rule: RuleDefinition | undefined,
  { config, redact, now }: Cycle,
): Finding {
  const { type, summary, evidence, occurrence, group, cause } = observation;
  if (!rule) throw new Error(`the audit has no rule for ${type}`);
  const text = (raw: string): string => excerpt(raw, redact, LIMITS.excerpt);
  const url = (raw?: string): string | undefined => safeUrl(raw, redact);
  const subject = {
    kind: observation.subject.kind,
    id: text(observation.subject.id),
    url: url(observation.subject.url),
  };
  return {
    id: findingId(type, subject.id, occurrence && redact(occurrence)),
    type,
    severity: overridesFor(config, type).severity ?? observation.severity ?? rule.severity,
    subject,
    summary: text(summary),
    evidence: evidence.slice(0, LIMITS.evidence).map((one) => ({
      text: text(one.text),
      url: url(one.url),
      kind: one.kind,
      place: one.place && { ...one.place, path: text(one.place.path) },
    })),
    since: Math.min(observation.since ?? now, now),
    datedAt: rule.kind === "incident" && (observation.since ?? now) > now ? observation.since : undefined,
    group: group && text(group),
    cause: cause && shortHash(cause),
    muted: observation.muted || undefined,
    mutedBy: observation.mutedBy,
    pushed: observation.pushed,
    laterHeads: observation.laterHeads,
    runs: observation.runs && { ...observation.runs, latest: text(observation.runs.latest) },
  };
}

/** An audit does not know the ids of its findings, so its responses name them by subject and type. */
export function withFindingIds(response: ResponseRecord, findings: Finding[]): ResponseRecord {
  const { target, findings: types } = response;
  const answered = findings.filter(
    ({ type, subject }) => subject.id === target && (!types.length || types.includes(type)),
  );
  return { ...response, findings: answered.map(({ id }) => id) };
}
