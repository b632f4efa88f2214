import { createHash } from "node:crypto";
import type { Finding, Rule } from "../model/finding.js";

/** Short, and safe in any text. */
export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}

/** Readable where the parts are plain, such as `pr_unreviewed:12`. It never holds hostile text. */
export function findingId(type: string, subject: string, occurrence?: string): string {
  const parts = occurrence === undefined ? [subject] : [subject, occurrence];
  return [type, ...parts.map((part) => (/^[\w./-]{1,64}$/.test(part) ? part : `~${digest(part)}`))].join(":");
}

/** All that can be said of a finding whose id alone was kept. */
export function sketchOf(id: string, rule: Rule, since: number, group?: string): Finding {
  const subject = { kind: rule.subject, id: id.split(":")[1] ?? "" };
  return {
    id,
    type: rule.type,
    severity: rule.severity,
    subject,
    summary: `${rule.title}.`,
    evidence: [],
    since,
    group,
  };
}
