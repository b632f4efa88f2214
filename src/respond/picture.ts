import type { Picture, Reported } from "../model/outcome.js";
import { type Board, filedIds, issueKey } from "./board.js";
import type { Tracked } from "./track.js";

export type Frame = Omit<Picture, "findings" | "lingering">;

export function pictureOf(frame: Frame, tracked: Tracked[], board: Board | undefined): Picture {
  const filed = filedIds(board);
  const report = ({ finding, rule, handling }: Tracked): Reported => {
    const issue = filed.has(finding.id) ? board?.issues.get(issueKey(finding)) : undefined;
    return { ...finding, rule, handling, issue: issue && { number: issue.number, url: issue.url } };
  };
  const findings = tracked.filter(({ current }) => current).map(report);
  const lingering = tracked
    .filter(({ current, finding }) => !current && filed.has(finding.id))
    .map((one) => ({ ...report(one), clearSince: one.clock?.clearSince }));

  // An audit's word is not the last: an incident outlives its look-back, and is gone once acknowledged.
  const audits = frame.audits.map((audit) => {
    if (audit.status !== "ok" && audit.status !== "findings") return audit;
    if (findings.some(({ rule }) => rule.audit === audit.id)) return { ...audit, status: "findings" as const };
    const failure = audit.unchecked.find(({ failed }) => failed);
    return failure
      ? { ...audit, status: "unknown" as const, reason: failure.reason }
      : { ...audit, status: "ok" as const };
  });
  return { ...frame, audits, findings, lingering };
}
