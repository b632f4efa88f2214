// Recognises a subscription's usage limit, and the time at which it resets, in the words of an agent's program.
import { offsetsIn } from "../model/calendar.js";
import type { UsageLimit } from "../model/session.js";
import { DAY, HOUR, MINUTE, SECOND } from "../model/time.js";
import { plainLine } from "../text/escape.js";

const LIMIT_REACHED =
  /usage[ _]?limit|(?:hit|reached) your (?!rate |context |output |token )(?:[\w'’.-]{1,20} ){0,3}limit|(?:hour|daily|weekly|monthly|session) limit reached|out of (?:extra )?usage|free usage exceeded/i;
/** These words say that a limit is only near, or is not the cause. */
const NOT_REACHED = /(?:approaching|close to|\d% of|\bnot) (?:[\w-]{1,20} ){0,3}limit/gi;
const NEEDS_PAYMENT = /spend(?:ing)? (?:limit|cap)|out of (?:usage )?credits/i;
const RATE_LIMIT = /rate[ _-]?limit(?:ed|_error|[ _]reached|[ _]exceeded)|too many requests/i;
/** The time or level in brackets with which a log starts a line. */
const LOG_PREFIX = /^(?:\s*(?:\[[^\]]{1,40}\]|\d{4}-\d\d-\d\d[T ][\d:.]+Z?))*[\s■⎿]*/;
/** What a program puts before a provider's words, such as `API Error: 429`, `RateLimitError:` or `Exit code 1:`. */
const ERROR_LABEL =
  /^(?:(?:[\w .,]{0,60}(?:error|exception|status|code|exited with)(?: \d{1,3})?|claude|codex):\s*|(?:HTTP )?429[\s:-]*)/i;
/** A provider's report, from its first word to the end of its sentence. */
const LIMIT_REPORT =
  /^(?:(?:you(?:['’]ve| have)? (?:hit|reached) your (?:[\w'’.-]{1,20} ){0,3}limit|(?:you['’]re )?out of (?:extra )?usage|free usage exceeded|(?:the |claude (?:ai )?|api )?(?:usage|rate|\d+-hour|daily|weekly|monthly|session) limit(?: has been)? (?:reached|exceeded)|rate[ -]limited|too many requests)(?:\s*$|\s*[.,:;!|·∙•(–—-]| (?:for|after|by|on) )|\{.{0,200}?["'](?:type|code)["']: ?["'](?:rate|usage)_limit_)/i;
/** The words and marks with which test runners and compilers report. No provider's message has one. */
const TOOL_OUTPUT =
  /(?:\b|_)(?:tests?|r?specs?|expected|expect|received)(?:\b|_)|assert|^\s*(?:not ok \d|[✕×✗✖●] |\d+\) )|\w\.[a-z]{1,4}[:(]\d/i;
const TEST_VERDICT = /\bFAIL(?:ED)?\b|\bTest[A-Z]/;

const MAX_LINE_LENGTH = 1000;

/** Early releases of Claude Code end the message with `|SECONDS`, and some programs pass on the provider's JSON. */
const EPOCH_SECONDS = /(?:reached\||"resets_?at": ?)(\d{10})\b/i;
const DELAY = /(?:resets?|try again) in ((?:(?:\d{1,6} ?[dhms][a-z]{0,6}|less than a minute)(?:,? (?:and )?)?){1,4})/i;
const DELAY_UNITS: Record<string, number> = { d: DAY, h: HOUR, m: MINUTE, s: SECOND };

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const WEEKDAYS = "sun mon tue wed thu fri sat".split(" ");
const CLOCK_TIME = new RegExp(
  [
    "(?:resets?|try again)(?: at| on)? ",
    `(?:(?<weekday>${WEEKDAYS.join("|")})[a-z]*,? )?`,
    `(?:(?<month>${MONTHS.join("|")})[a-z]* (?<day>\\d{1,2})(?:st|nd|rd|th)?,? (?:(?<year>\\d{4}),? )?)?`,
    "(?:at )?(?<hour>\\d{1,2})(?=:\\d\\d|\\s?[ap]m)(?::(?<minute>\\d\\d))?(?:\\s?(?<half>[ap])m)?",
    "(?: \\((?<zone>[\\w/+-]{1,40})\\))?",
  ].join(""),
  "i",
);

/** A message leaves out the seconds, and may be recorded a little late, so a time that has just passed is today's. */
const JUST_PASSED = 5 * MINUTE;

/** Reads a time such as "3pm (Europe/Berlin)" or "Jan 1st, 2027 10:01 AM". One with no zone is in this machine's. */
function clockTimeIn(text: string, writtenAt: number): number | undefined {
  const parts = CLOCK_TIME.exec(text)?.groups;
  const offsetAt = parts && offsetsIn(parts.zone);
  if (!parts || !offsetAt || Number.isNaN(new Date(writtenAt).getTime())) return undefined;
  const { weekday, month, day, year, hour, minute = 0, half } = parts;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  // A date here is midnight UTC of that calendar day.
  const timeOn = (date: number): number => {
    const asUtc = date + hours * HOUR + Number(minute) * MINUTE;
    return asUtc - offsetAt(asUtc - offsetAt(asUtc));
  };
  const today = Math.floor((writtenAt + offsetAt(writtenAt)) / DAY) * DAY;
  if (month) {
    const thisYear = new Date(today).getUTCFullYear();
    const timeIn = (year: number): number => timeOn(Date.UTC(year, MONTHS.indexOf(month.toLowerCase()), Number(day)));
    if (year) return timeIn(Number(year));
    return [thisYear - 1, thisYear, thisYear + 1].map(timeIn).find((time) => time > writtenAt - 180 * DAY);
  }
  return Array.from({ length: 9 }, (_, days) => today + (days - 1) * DAY)
    .filter((date) => !weekday || WEEKDAYS[new Date(date).getUTCDay()] === weekday.toLowerCase())
    .map(timeOn)
    .find((time) => time >= writtenAt - JUST_PASSED);
}

function resetTimeIn(text: string, writtenAt: number): number | undefined {
  const epoch = EPOCH_SECONDS.exec(text)?.[1];
  if (epoch) return Number(epoch) * SECOND;
  const delay = DELAY.exec(text)?.[1]?.toLowerCase().replace("less than a", "1");
  if (delay === undefined) return clockTimeIn(text, writtenAt);
  const amounts = [...delay.matchAll(/(\d+) ?([dhms])/g)];
  return amounts.reduce((time, [, count, unit = ""]) => time + Number(count) * (DELAY_UNITS[unit] ?? 0), writtenAt);
}

function saysLimitReached(text: string): boolean {
  return LIMIT_REACHED.test(text.replace(NOT_REACHED, ""));
}

/**
 * Returns the usage limit that an error's text reports, if it reports one. Credit that has run out is no usage limit
 * unless a reset time is given, because waiting will not mend it.
 */
export function usageLimitIn(text: string, writtenAt: number): UsageLimit | undefined {
  if (!saysLimitReached(text)) return undefined;
  const resetsAt = resetTimeIn(text, writtenAt);
  if (resetsAt !== undefined) return { resetsAt };
  return NEEDS_PAYMENT.test(text) ? undefined : {};
}

/** For the text of an API's error: true for a usage limit, and for a short-lived rate limit. A loop waits out either. */
export function isUsageOrRateLimit(message: string): boolean {
  return saysLimitReached(message) || RATE_LIMIT.test(message);
}

function withoutErrorLabels(line: string): string {
  const rest = line.replace(ERROR_LABEL, "");
  return rest === line ? line : withoutErrorLabels(rest);
}

/**
 * Judges output that may be anyone's, such as that of a project whose own tests are about rate limits. A limit is
 * `reported` only by a line that is a provider's message from its start. Other talk of one makes it `possible`,
 * except in the output of a test runner or a compiler.
 */
export function limitInOutput(output: string): "reported" | "possible" | undefined {
  const lines = output
    .split("\n")
    .map((line) => plainLine(line.slice(0, MAX_LINE_LENGTH)).replace(LOG_PREFIX, ""))
    .filter((line) => isUsageOrRateLimit(line) && !TOOL_OUTPUT.test(line) && !TEST_VERDICT.test(line));
  if (lines.length === 0) return undefined;
  return lines.some((line) => LIMIT_REPORT.test(withoutErrorLabels(line))) ? "reported" : "possible";
}
