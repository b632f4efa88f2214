// Reports an agent that keeps failing (`stuck_supervisor`) or repeats itself (`looping_supervisor`). By default this
// goes by what its calls returned ("evidence"), and with the config `rules: literal` by plain counts.
import { gradeCalls } from "../../../analysis/progress/grade-calls.js";
import { normalizeCall } from "../../../analysis/progress/normalize-calls.js";
import { describePattern, findStuckPattern } from "../../../analysis/progress/stuck-patterns.js";
import { groupBy, takeLastWhile } from "../../../model/collections.js";
import type { Observation } from "../../../model/finding.js";
import { isFailure, type RecentCall, type Session, type WatchedSession } from "../../../model/session.js";
import { pluralize } from "../../../text/format.js";
import { callsObservation } from "./evidence.js";

/** How far back `rules: literal` looks for a repeated call, in messages. */
const LITERAL_MESSAGES = 5;

export function findStuckByEvidence(session: WatchedSession): Observation[] {
  const pattern = findStuckPattern(gradeCalls(session));
  if (!pattern) return [];
  const type = pattern.kind === "failing" ? "stuck_supervisor" : "looping_supervisor";
  return [callsObservation(session, type, describePattern(pattern), pattern.calls)];
}

/** Plain counts leave out the calls that still run, and those that our own hook refused. */
function isCounted({ status, isPrevented }: RecentCall): boolean {
  return status !== "running" && !isPrevented;
}

/** The calls that have ended among a session's last `messages` messages. */
export function callsOfLastMessages(messages: number, { recent, position }: Session): RecentCall[] {
  return recent.filter((call) => isCounted(call) && call.message > position.message - messages);
}

/** Finds `errors` failures in a row, or `repeats` equal calls in the last few messages, whatever their results. */
export function findStuckByLiteralRules(session: WatchedSession, errors: number, repeats: number): Observation[] {
  const ended = session.recent.filter(isCounted);
  const failures = takeLastWhile(ended, isFailure).map(normalizeCall);
  const calls = callsOfLastMessages(Math.max(LITERAL_MESSAGES, repeats), session).map(normalizeCall);
  const repeated = [...groupBy(calls, ({ request }) => request).values()].find(({ length }) => length >= repeats);
  return [
    failures.length >= errors &&
      callsObservation(session, "stuck_supervisor", `${pluralize(failures.length, "call")} in a row failed`, failures),
    repeated && callsObservation(session, "looping_supervisor", `One call was made ${repeated.length} times`, repeated),
  ].flatMap((finding) => finding || []);
}
