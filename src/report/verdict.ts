import { groupBy, unique } from "../model/collections.js";
import { SEVERITIES } from "../model/finding.js";
import { type AuditResult, type Picture, type Response, sawNothing } from "../model/outcome.js";
import { count, listOf } from "../text/words.js";
import { needsPerson } from "./parts.js";

export interface Verdict {
  icon: string;
  text: string;
}

/** One cause, and everything that it affected. */
export interface Problem {
  affected: string;
  reason: string;
}

const RESPONSE_NAMES: Record<Response["kind"], string> = {
  "open-issue": "open issue",
  "update-issue": "update issue",
  "reopen-issue": "reopen issue",
  "close-issue": "close issue",
  comment: "comment on issue",
  "pr-comment": "comment on PR",
  alert: "post an alert on",
  "health-report": "post the health report on",
  "status-issue": "write",
  "save-state": "save state in",
  "fix-labels": "correct the state labels of issue",
  "fix-link": "add the parent link of issue",
  dispatch: "dispatch",
  webhook: "notify",
  heartbeat: "ping",
  "wake-cell": "wake cell",
  "respawn-cell": "respawn cell",
  "handoff-loop": "hand off loop",
  "terminate-loop": "stop loop",
};

/** It is "all clear" only if every audit that applies saw everything, and every write went through. */
export function verdictOf({ findings, lingering, audits }: Picture, responses: Response[] = []): Verdict {
  const unknown = audits.filter(({ status }) => status === "unknown").length;
  const failedWrites = responses.filter(({ status }) => status === "failed").length;
  const troubles = [
    unknown > 0 && `${count(unknown, "audit")} could not check`,
    failedWrites > 0 && `${count(failedWrites, "write")} failed`,
  ];
  const trouble = listOf(troubles.filter((one) => one !== false));

  const urgent = findings.filter(needsPerson);
  if (urgent.length > 0) {
    const tally = SEVERITIES.map(
      (severity) => [urgent.filter((one) => one.severity === severity).length, severity] as const,
    );
    const breakdown = tally.flatMap(([n, severity]) => (n > 0 ? `${n} ${severity}` : [])).join(", ");
    return {
      icon: "🚨",
      text: `${count(urgent.length, "finding needs", "findings need")} a person (${breakdown})${trouble && `; ${trouble}`}`,
    };
  }
  if (sawNothing(audits)) return { icon: "❓", text: "Nothing could be checked" };
  if (trouble) return { icon: "❓", text: `Incomplete: ${trouble}` };
  if (audits.some(({ unchecked }) => unchecked.length > 0))
    return { icon: "☑️", text: "Nothing needs a person, but not everything was checked" };
  return { icon: "✅", text: findings.length + lingering.length > 0 ? "Nothing needs a person" : "All clear" };
}

export function describeResponse({ kind, target }: Response): string {
  if (kind === "open-issue" && !target.startsWith("#")) return `open an issue for ${target}`;
  const onStatus = ["alert", "health-report", "status-issue"].includes(kind);
  return `${RESPONSE_NAMES[kind]} ${onStatus ? `the status issue${target.startsWith("#") ? ` ${target}` : ""}` : target}`;
}

/** Everything that was not checked or not done, with each cause given once. */
export function problemsOf(audits: AuditResult[], responses: Response[] = []): Problem[] {
  const all = [
    ...audits.flatMap(({ id, status, reason = "", unchecked }) => {
      if (status === "unknown" && !unchecked.some((one) => one.reason === reason)) return { what: id, reason };
      return unchecked.map(({ type = id, subject, reason }) => ({
        what: subject ? `${type} ${subject}` : type,
        reason,
      }));
    }),
    ...responses.flatMap((response) =>
      response.status === "failed" ? { what: describeResponse(response), reason: response.reason ?? "" } : [],
    ),
  ];
  return [...groupBy(all, ({ reason }) => reason)].map(([reason, group]) => ({
    reason,
    affected: listOf(unique(group.map(({ what }) => what))),
  }));
}

/** The audits that did not run, with each reason given once. */
export function skipsOf(audits: AuditResult[]): Problem[] {
  const skipped = audits.filter(({ status }) => status === "skipped");
  return [...groupBy(skipped, ({ reason = "" }) => reason)].map(([reason, group]) => ({
    reason,
    affected: group.map(({ id }) => id).join(", "),
  }));
}

/** What to say in an audit's row. The cause of an unknown is among the problems. */
export function auditDetail(audit: AuditResult, { findings }: Picture): string {
  const found = findings.filter(({ rule }) => rule.audit === audit.id).length;
  const gaps =
    audit.status === "unknown" && audit.unchecked.length === 0
      ? "could not check"
      : audit.unchecked.length > 0 && `${audit.unchecked.length} not checked`;
  return [found > 0 && count(found, "finding"), gaps].filter(Boolean).join(", ") || "nothing found";
}
