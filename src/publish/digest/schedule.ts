// Decides whether a daily digest is due. Each digest belongs to a date, and no date gets a second one.
import type { DigestSettings } from "../../config/digest.js";
import { isoDate, wallClock } from "../../model/calendar.js";
import { DAY, HOUR, MINUTE } from "../../model/time.js";
import { HISTORY_KEPT_FOR } from "../../state/history.js";
import type { StatusState } from "../../state/post-state.js";
import type { SentDigest } from "../../state/schema.js";

/** What a cycle is to do about the digest in one place: the status issue or the webhook. */
export interface DigestPlan {
  /** `day` is the date that it belongs to, such as 2027-01-31. Its period starts at `since`, where the last one ended. */
  due?: { day: string; since: number };
  /** The record to keep, unless a digest is now sent. */
  record?: SentDigest;
}

const MIN_INTERVAL = 3 * HOUR;
/** The record of a digest from a clock that is at most this far ahead is still believed. See `lastDigest`. */
const MAX_CLOCK_JUMP = 36 * HOUR;

/** A digest dated days ahead would replace the record of today's, and would keep back the real one of its own date. */
export function isDateWrong(clockJump: number): boolean {
  return clockJump > MAX_CLOCK_JUMP;
}

/**
 * The date on which a time of day last came round. Only clocks are compared, so a time that is skipped in spring
 * counts as passed, and one that comes twice in autumn gives the same date twice.
 */
function dayAt(time: number, timeOfDay: number, timeZone: string | undefined): string {
  return isoDate(wallClock(time, timeZone) - timeOfDay);
}

/** A record from a clock that was days ahead is ignored, since it would hold back every digest until then. */
export function lastDigest(records: (SentDigest | undefined)[], now: number): SentDigest | undefined {
  const plausible = records.flatMap((record) => (record && record.day <= isoDate(now + 2 * DAY) ? record : []));
  return plausible.sort((a, b) => b.day.localeCompare(a.day) || (b.at ?? 0) - (a.at ?? 0))[0];
}

function planAfter(last: SentDigest, day: string, now: number): DigestPlan {
  if (day <= last.day) return { record: last };
  const since = last.at !== undefined && last.at < now ? Math.max(last.at, now - HISTORY_KEPT_FOR) : now - DAY;
  // A digest that was sent very late also stands for the one that follows soon after.
  return now - since < MIN_INTERVAL ? { record: { ...last, day } } : { record: last, due: { day, since } };
}

/** If no digest was ever sent, today's is the first, even if its time has already passed. */
export function planAtConfiguredTime(
  { at, timezone }: DigestSettings,
  last: SentDigest | undefined,
  now: number,
): DigestPlan {
  if (at === undefined) return { record: last };
  return planAfter(last ?? { day: dayAt(now, DAY, timezone) }, dayAt(now, at * MINUTE, timezone), now);
}

/** Without `digest.at`, the digest is due at the full hour in which watching began, from the next day on. */
export function planOnStatusIssue(settings: DigestSettings, status: StatusState, now: number): DigestPlan {
  const last = lastDigest([status.digestPosted], now);
  if (settings.at !== undefined) return planAtConfiguredTime(settings, last, now);
  const dayOf = (time: number): string => dayAt(time, Math.floor((status.since % DAY) / HOUR) * HOUR, "UTC");
  if (last) return planAfter(last, dayOf(now), now);
  // The wait for the first digest starts at the last health report, which an earlier release may have posted.
  const reportedAt = status.health?.at ?? status.since;
  const day = dayOf(reportedAt < now + DAY ? reportedAt : now - DAY);
  return { due: planAfter({ day, at: now - status.since < 2 * DAY ? status.since : undefined }, dayOf(now), now).due };
}
