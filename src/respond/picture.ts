import { type AuditResult, failureOf, type Picture, type Reported } from "../model/outcome.js";
import { OWN_AUDIT } from "../model/own-audit.js";
import { type Board, issueOf } from "./board.js";
import { inOrder, type Tracked } from "./track.js";

export type Frame = Omit<Picture, "findings" | "lingering">;

/** An audit's word is not the last: an incident outlives its look-back, and is gone once acknowledged. */
function settle(audit: AuditResult, findings: Reported[]): AuditResult {
  if (audit.status !== "ok" && audit.status !== "findings") return audit;
  if (findings.some(({ rule }) => rule.audit === audit.id)) return { ...audit, status: "findings" };
  const reason = failureOf({ ...audit, status: "ok" });
  return reason === undefined ? { ...audit, status: "ok" } : { ...audit, status: "unknown", reason };
}

/** The watchdog's check of itself is listed only when it has something to say. */
function isListed({ id, status, unchecked }: AuditResult): boolean {
  return id !== OWN_AUDIT.id || status !== "ok" || unchecked.length > 0;
}

export function pictureOf(frame: Frame, tracked: Tracked[], board: Board | undefined): Picture {
  const filedOn = issueOf(board);
  const report = ({ finding, rule, handling }: Tracked): Reported => {
    const issue = filedOn(finding);
    return { ...finding, rule, handling, issue: issue && { number: issue.number, url: issue.url } };
  };
  const findings = tracked.filter(({ current }) => current).map(report);
  const lingering = tracked
    .filter(({ current, finding, clock }) => !current && (filedOn(finding) || clock?.about))
    .map((one) => ({ ...report(one), clearSince: one.clock?.clearSince }));
  const audits = frame.audits.map((audit) => settle(audit, findings)).filter(isListed);
  return { ...frame, audits, findings, lingering };
}

/** An audit that is between its turns is shown as it last ended, so that taking turns is no change in the picture. */
export function steadied(picture: Picture): Picture {
  const resting = new Set(picture.audits.flatMap(({ id, resting }) => (resting ? id : [])));
  const stands = ({ rule, clearSince }: Picture["lingering"][number]): boolean =>
    resting.has(rule.audit) && clearSince === undefined;
  const findings = [...picture.findings, ...picture.lingering.filter(stands)].sort(inOrder);
  const audits = picture.audits.map((audit) =>
    audit.resting ? settle({ id: audit.id, status: "ok", unchecked: [] }, findings) : audit,
  );
  return { ...picture, audits, findings, lingering: picture.lingering.filter((one) => !stands(one)) };
}
