// Finds the windows of a subscription's usage limit that are nearly used up.
import { uniqueBy } from "../../../model/collections.js";
import type { Observation } from "../../../model/finding.js";
import { usageLimitOf, type WatchedSession } from "../../../model/session.js";
import { inFuture } from "../../../model/time.js";
import { formatTime } from "../../../text/format.js";

/** A program's agents share one account, so only the latest report on each limit counts, whichever session had it. */
export function findNearQuotas(sessions: WatchedSession[], now: number): Observation[] {
  const reports = sessions
    .flatMap(({ source, name, spend }) => (spend?.quotas ?? []).map((quota) => ({ ...quota, source, name })))
    .filter(({ at }) => !inFuture(at, now))
    .sort((a, b) => a.at - b.at);
  // Once an agent has stopped on a window that is used up, `agent_limited` says so.
  const limited = new Set(sessions.filter(usageLimitOf).map(({ source }) => source));
  return uniqueBy(reports, ({ source, limit }) => `${source} ${limit}`).flatMap(({ source, name, at, windows }) =>
    windows
      .filter(({ resetsAt, usedPercent }) => resetsAt > now && !(usedPercent >= 100 && limited.has(source)))
      .map(({ name: window, usedPercent, resetsAt }) => ({
        type: "quota_nearing",
        subject: { kind: "watchdog", id: `${source} ${window}` },
        summary: `The ${window} limit of ${source} is ${Math.floor(Math.min(usedPercent, 100))}% used, and resets at ${formatTime(resetsAt)}`,
        evidence: [{ text: `Recorded at ${formatTime(at)} by ${name}` }],
      })),
  );
}
