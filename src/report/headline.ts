// Sums up a cycle in words, for every report format: its headline, and what was skipped, not checked or not done.
import { groupBy, unique } from "../model/collections.js";
import { SEVERITIES } from "../model/finding.js";
import { type AuditResult, type CycleSummary, checkedNothing, type ResponseRecord } from "../model/outcome.js";
import { formatList, pluralize } from "../text/format.js";
import { isWorthListing, needsPerson } from "./parts.js";
import { pauseHeadline } from "./silences.js";

/** One reason, and the names of all the audits, checks or writes that it affected. */
export interface ReasonGroup {
  affected: string;
  reason: string;
}

/** The words that come before a response's target, as in "close issue #7". */
const RESPONSE_NAMES: Record<ResponseRecord["kind"], string> = {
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
  "steer-agent": "steer agent",
  "retry-agent": "retry agent",
  "resume-agent": "resume agent",
  "halt-agent": "halt agent",
  "wake-cell": "wake cell",
  "respawn-cell": "respawn cell",
  "handoff-loop": "hand off loop",
  "terminate-loop": "stop loop",
};

/** The headline says "All clear" only if every audit that applies checked everything, and every write succeeded. */
export function headlineOf(
  { findings, lingeringFindings, audits, silences, headNotGreen, repositories, unread = {} }: CycleSummary,
  responses: ResponseRecord[] = [],
): { icon: string; text: string } {
  const unreadCount = repositories ? Object.keys(unread).length : 0;
  const unknown = audits.filter(
    ({ status, repository = "" }) => status === "unknown" && !(repository in unread),
  ).length;
  const failedWrites = responses.filter(({ status }) => status === "failed").length;
  const failures = [
    unreadCount > 0 && `${pluralize(unreadCount, "repository", "repositories")} could not be read`,
    unknown > 0 && `${pluralize(unknown, "audit")} could not check`,
    failedWrites > 0 && `${pluralize(failedWrites, "write")} failed`,
  ];
  const failureText = formatList(failures.filter((one) => one !== false));

  const urgent = findings.filter(needsPerson);
  if (urgent.length > 0) {
    const breakdown = SEVERITIES.flatMap((severity) => {
      const { length } = urgent.filter((finding) => finding.severity === severity);
      return length > 0 ? `${length} ${severity}` : [];
    }).join(", ");
    return {
      icon: "🚨",
      text: `${pluralize(urgent.length, "finding needs", "findings need")} a person (${breakdown})${failureText && `; ${failureText}`}`,
    };
  }
  const paused = pauseHeadline({ silences });
  if (paused) return { icon: "⏸️", text: `${paused}${failureText && `; ${failureText}`}` };
  if (checkedNothing(audits) && !audits.some(({ isPartial }) => isPartial))
    return { icon: "❓", text: "Nothing could be checked" };
  if (failureText) return { icon: "❓", text: `Incomplete: ${failureText}` };
  if (headNotGreen) return { icon: "⚠️", text: headNotGreen };
  if (audits.some(({ unchecked }) => unchecked.length > 0))
    return { icon: "☑️", text: "Nothing needs a person, but not everything was checked" };
  return { icon: "✅", text: findings.length + lingeringFindings.length > 0 ? "Nothing needs a person" : "All clear" };
}

export function describeResponse(response: ResponseRecord): string {
  return `${describeAct(response)}${response.repository ? `, for ${response.repository}` : ""}`;
}

function describeAct({ kind, target }: ResponseRecord): string {
  if (kind === "open-issue" && !target.startsWith("#")) return `open an issue for ${target}`;
  const isOnStatusIssue = ["alert", "health-report", "status-issue"].includes(kind);
  return `${RESPONSE_NAMES[kind]} ${isOnStatusIssue ? `the status issue${target.startsWith("#") ? ` ${target}` : ""}` : target}`;
}

/** Everything that was not checked or not done, with each cause given once. */
export function omissionsOf(audits: AuditResult[], responses: ResponseRecord[] = []): ReasonGroup[] {
  const all: { name: string; repository?: string; reason: string }[] = [
    ...audits.flatMap(({ id, repository, status, reason = "", unchecked }) => {
      if (status === "unknown" && !unchecked.some((one) => one.reason === reason))
        return { name: id, repository, reason };
      return unchecked.map(({ type = id, subject, reason }) => ({
        name: subject ? `${type} ${subject}` : type,
        repository,
        reason,
      }));
    }),
    ...responses.flatMap((response) =>
      response.status === "failed" ? { name: describeResponse(response), reason: response.reason ?? "" } : [],
    ),
  ];
  return [...groupBy(all, ({ reason }) => reason)].map(([reason, group]) => {
    const repositories = formatList(unique(group.flatMap(({ repository }) => repository ?? [])));
    const names = formatList(unique(group.map(({ name }) => name)));
    return { reason, affected: repositories ? `${names}, in ${repositories}` : names };
  });
}

/** The audits that did not run, with each reason given once. */
export function skipsOf(audits: AuditResult[]): ReasonGroup[] {
  const skipped = audits.filter(({ status }) => status === "skipped");
  return [...groupBy(skipped, ({ reason = "" }) => reason)].map(([reason, group]) => ({
    reason,
    affected: group.map(({ id }) => id).join(", "),
  }));
}

/** The detail column of an audit's row. `omissionsOf` lists why an audit could not check. */
export function auditDetail(audit: AuditResult, { findings }: CycleSummary): string {
  const found = findings.filter((finding) => finding.rule.audit === audit.id && isWorthListing(finding)).length;
  const uncheckedText =
    audit.status === "unknown" && audit.unchecked.length === 0
      ? "could not check"
      : audit.unchecked.length > 0 && `${audit.unchecked.length} not checked`;
  return [found > 0 && pluralize(found, "finding"), uncheckedText].filter(Boolean).join(", ") || "nothing found";
}
