// Words a silence, and offers the line of config that would silence a finding.
import { isoDate } from "../model/calendar.js";
import type { Finding } from "../model/finding.js";
import type { CycleSummary } from "../model/outcome.js";
import type { Silence } from "../model/silence.js";
import { DAY } from "../model/time.js";
import { inertJson } from "../text/escape.js";
import { formatList, formatTime } from "../text/format.js";

const WEEK = 7 * DAY;
/** The epoch began on a Thursday, which is this long after a Monday. */
const EPOCH_WEEKDAY = 3 * DAY;
export const SILENCE_VERBS: Record<Silence["source"], string> = {
  config: "silenced",
  snooze: "snoozed",
  pause: "paused",
};

/** As in "snoozed by alice until 2027-01-31 18:00 UTC". */
export function silenceNote({ source, by, until }: Silence): string {
  return [SILENCE_VERBS[source], by && `by ${by}`, until !== undefined && `until ${formatTime(until)}`]
    .filter(Boolean)
    .join(" ");
}

/** Names what a silence covers. */
export function coverageOf({ type, group, subject, ids, repository }: Silence): string {
  const subjects =
    subject ??
    group ??
    (ids &&
      formatList(
        ids.map((id) => id.split(":")[1] ?? ""),
        3,
      ));
  const what = [type ?? "every finding", subjects && `on ${subjects}`, repository && `in ${repository}`];
  return what.filter(Boolean).join(" ");
}

/** Says that the watchdog is paused, if it is, since it then calls for nobody whatever it finds. */
export function pauseHeadline({ silences = [] }: Pick<CycleSummary, "silences">): string | undefined {
  const pause = silences.find(({ source }) => source === "pause");
  return pause && `The watchdog is ${silenceNote(pause)}`;
}

/**
 * The list item that silences this finding when it is pasted under `silences`. It ends on next week's Sunday, so that an
 * issue which offers it changes only once a week.
 */
export function silenceLine({ type, subject }: Finding, now: number): string {
  const monday = now - ((now + EPOCH_WEEKDAY) % WEEK);
  // Test names often contain " > ". With spaces around it, ">" cannot close an HTML comment, so it is left readable.
  const quoted = inertJson(subject.id).replaceAll(" \\u003e ", " > ");
  const where = subject.repository ? `repository: ${subject.repository}, ` : "";
  return `- { type: ${type}, subject: ${quoted}, ${where}until: ${isoDate(monday + 2 * WEEK - DAY)}, reason: ... }`;
}
