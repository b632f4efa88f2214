// Decides whether a daily digest is due. Each digest belongs to a date, and no date gets a second one.
import type { DigestSettings } from "../../config/digest.js";
import { isoDate, wallClock } from "../../model/calendar.js";
import { DAY, HOUR, MINUTE } from "../../model/time.js";
import { HISTORY_KEPT_FOR } from "../../state/history.js";
import type { StatusState } from "../../state/post-state.js";
import type { SentDigest } from "../../state/schema.js";

export interface DueDigest {
  /** The date that it belongs to, such as 2027-01-31. */
  day: string;
  /** The start of its period, which is where the last one ended. */
  since: number;
}

/**
 * The date on which a time of day last came round. Only clocks are compared, so a time that is skipped in spring
 * counts as passed, and one that comes twice in autumn gives the same date twice.
 */
function dayAt(time: number, timeOfDay: number, timeZone: string | undefined): string {
  return isoDate(wallClock(time, timeZone) - timeOfDay);
}

/** A record from a clock that was over a day ahead is ignored, since it would hold back every digest until then. */
export function lastDigest(records: (SentDigest | undefined)[], now: number): SentDigest | undefined {
  const plausible = records.flatMap((record) => (record && record.at < now + DAY ? record : []));
  return plausible.sort((a, b) => b.day.localeCompare(a.day) || b.at - a.at)[0];
}

function dueAfter(last: SentDigest, day: string, now: number): DueDigest | undefined {
  if (day <= last.day) return undefined;
  return { day, since: last.at < now ? Math.max(last.at, now - HISTORY_KEPT_FOR) : now - DAY };
}

/** If no digest was ever sent, today's is the first, even if its time has already passed. */
export function dueAtConfiguredTime(
  { at, timezone }: DigestSettings,
  last: SentDigest | undefined,
  now: number,
): DueDigest | undefined {
  if (at === undefined) return undefined;
  const yesterday = { day: dayAt(now, DAY, timezone), at: now - DAY };
  return dueAfter(last ?? yesterday, dayAt(now, at * MINUTE, timezone), now);
}

/** Without `digest.at`, the digest is due at the full hour in which watching began, from the next day on. */
export function dueOnStatusIssue(settings: DigestSettings, status: StatusState, now: number): DueDigest | undefined {
  const last = lastDigest([status.digestPosted], now);
  if (settings.at !== undefined) return dueAtConfiguredTime(settings, last, now);
  const dayOf = (time: number): string => dayAt(time, Math.floor((status.since % DAY) / HOUR) * HOUR, "UTC");
  // The wait for the first digest starts at the last health report, which an earlier release may have posted.
  const reportedAt = status.health?.at ?? status.since;
  const start = { day: dayOf(reportedAt < now + DAY ? reportedAt : now - DAY), at: Math.max(status.since, now - DAY) };
  return dueAfter(last ?? start, dayOf(now), now);
}
