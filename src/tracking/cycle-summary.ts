// Turns the tracked findings into the summary that reports, the status issue and notifications are made from.
import { type Finding, REPOSITORY_UNWATCHED, type Subject } from "../model/finding.js";
import {
  type AuditResult,
  type CycleSummary,
  failureOf,
  type ReportedFinding,
  type WatchScope,
} from "../model/outcome.js";
import type { TrackedFinding } from "./lifecycle.js";
import { issueFinder, issueLink, type OwnIssues } from "./own-issues.js";

export type CycleInfo = Omit<CycleSummary, "findings" | "lingeringFindings">;

/** Tracking can change an audit's result: an incident lasts after the audit stops seeing it, and ends once acknowledged. */
export function withTrackedStatus(audit: AuditResult, findings: ReportedFinding[]): AuditResult {
  if (audit.status !== "ok" && audit.status !== "findings") return audit;
  if (findings.some(({ rule }) => rule.audit === audit.id)) return { ...audit, status: "findings" };
  const reason = failureOf({ ...audit, status: "ok" });
  return reason === undefined ? { ...audit, status: "ok" } : { ...audit, status: "unknown", reason, isPartial: true };
}

/** The watchdog's check of itself is listed only if it found something or left something unchecked. */
function isListed({ selfCheck, status, unchecked }: AuditResult): boolean {
  return !selfCheck || status !== "ok" || unchecked.length > 0;
}

const HOST_SUBJECTS: Subject["kind"][] = ["loop", "cell", "supervisor", "watchdog"];

export function repositoryOf({ type, subject, worksIn }: Finding, { repository }: WatchScope): string | undefined {
  if (type === REPOSITORY_UNWATCHED) return subject.id;
  return HOST_SUBJECTS.includes(subject.kind) ? undefined : (worksIn ?? repository) || undefined;
}

export function summarizeCycle(info: CycleInfo, tracked: TrackedFinding[], ownIssues?: OwnIssues): CycleSummary {
  const findIssue = issueFinder(ownIssues);
  const toReported = ({ finding, rule, status, silence }: TrackedFinding): ReportedFinding => {
    const repository = repositoryOf(finding, info);
    return { ...finding, rule, repository, status, silence, issue: issueLink(findIssue(finding)) };
  };
  const findings = tracked.filter(({ isCurrent }) => isCurrent).map(toReported);
  const lingeringFindings = tracked
    .filter(({ isCurrent, finding, timer }) => !isCurrent && (findIssue(finding) || timer?.about))
    .map((entry) => ({ ...toReported(entry), clearSince: entry.timer?.clearSince }));
  const audits = info.audits.map((audit) => withTrackedStatus(audit, findings)).filter(isListed);
  return { ...info, audits, findings, lingeringFindings };
}
