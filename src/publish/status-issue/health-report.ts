// Plans the health report on the status issue, which follows a change in the serious findings. Once a day it is headed
// by the digest.
import type { Digest } from "../../model/digest.js";
import { idsOf, isAtLeast } from "../../model/finding.js";
import type { CycleSummary } from "../../model/outcome.js";
import { inFuture, MINUTE } from "../../model/time.js";
import { digestComment } from "../../report/digest/markdown.js";
import { type HealthPeriod, healthReport } from "../../report/health.js";
import { pauseHeadline } from "../../report/silences.js";
import { STATUS, type StatusState } from "../../state/post-state.js";
import { shortHash } from "../../text/hash.js";
import { commentWrite, type PlanContext, type Write } from "../writes.js";

/** A change is reported once either this many cycles or this much time has passed since the last report. */
const MIN_CYCLES = 6;
const MIN_INTERVAL = 30 * MINUTE;

/** Hashes the ids of unresolved HIGH and CRITICAL findings, seen in this cycle or not, so a failed read is no change. Nor is a snooze. */
export function hashOfSeriousFindings(summary: Pick<CycleSummary, "findings" | "lingeringFindings">): string {
  const serious = [...summary.findings, ...summary.lingeringFindings].filter(
    ({ severity, status, silence, issue }) =>
      isAtLeast(severity, "high") && status !== "muted" && (!silence || (silence.source !== "config" && issue)),
  );
  return shortHash(idsOf(serious).sort());
}

function healthWrite(summary: CycleSummary, token: string, render: () => string): Write {
  const kind = "health-report";
  return commentWrite(summary, { kind, marker: { type: STATUS, kind }, items: [{ token }], render });
}

/** Old state can make cycle numbers skip, so they are counted only if the last report is dated in the future. */
function hasWaited(last: { at: number; cycle: number }, { cycle }: CycleSummary, context: PlanContext): boolean {
  const { forgeTime: now, recentCycles: recent } = context;
  if (inFuture(last.at, now)) return cycle - last.cycle >= MIN_CYCLES;
  return now - last.at >= MIN_INTERVAL || 1 + recent.filter((at) => at > last.at && at <= now).length >= MIN_CYCLES;
}

export function planHealthReport(
  summary: CycleSummary,
  { health: last }: StatusState,
  period: HealthPeriod,
  context: PlanContext,
): Write[] {
  const hasChanged =
    hashOfSeriousFindings(summary) !== (last?.digest ?? hashOfSeriousFindings({ findings: [], lingeringFindings: [] }));
  if (!hasChanged || (last && !hasWaited(last, summary, context)) || pauseHeadline(summary)) return [];
  return [healthWrite(summary, shortHash("health", last?.at), () => healthReport(summary, period))];
}

/** `digest` is missing only if the comment is not going to be posted, as in a dry run. */
export function planDailyReport(summary: CycleSummary, day: string, period: HealthPeriod, digest?: Digest): Write {
  const counts = (): string => healthReport(summary, period);
  return healthWrite(summary, shortHash("digest", day), () => (digest ? digestComment(digest, counts()) : counts()));
}
