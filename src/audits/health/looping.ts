import { groupBy, trailing } from "../../model/collections.js";
import type { Observation } from "../../model/finding.js";
import { isFailure, type RecentCall, type Session } from "../../model/session.js";
import { count } from "../../text/words.js";
import type { WatchedSession } from "../sessions/fleet.js";
import { aboutCalls } from "./evidence.js";
import { gradedCalls } from "./lessons.js";
import { isStale, type Rut, rutIn } from "./ruts.js";
import { stepOf } from "./steps.js";

/** How far back `rules: literal` looks for a repeated call, in messages. */
const LITERAL_MESSAGES = 5;

function describe(rut: Rut): string {
  const calls = rut.steps.length;
  switch (rut.shape) {
    case "failing":
      return `${calls} calls in a row failed, with errors it had already seen`;
    case "cycle":
      return rut.period === 1
        ? `The same call gave the same result ${calls} times in a row`
        : `The same ${rut.period} calls gave the same results ${Math.floor(calls / rut.period)} times over`;
    case "futile":
      return `A check gave the same result ${rut.runs} times, whatever was edited`;
    case "stale":
      return `${rut.steps.filter(isStale).length} of the last ${calls} calls showed nothing new`;
    case "drift":
      return `${calls} reads in a row went back and forth in one file`;
  }
}

export function loopsByEvidence(session: WatchedSession): Observation[] {
  const rut = rutIn(gradedCalls(session));
  if (!rut) return [];
  const type = rut.shape === "failing" ? "stuck_supervisor" : "looping_supervisor";
  return [aboutCalls(session, type, describe(rut), rut.steps)];
}

/** The calls that have ended, of its last so many messages. */
export function callsOfLast(messages: number, { recent, position }: Session): RecentCall[] {
  return recent.filter(({ message, status }) => status !== "running" && message > position.message - messages);
}

/** So many errors in a row, or so many equal calls in five messages, whatever came of them. */
export function loopsByTheLetter(session: WatchedSession, errors: number, repeats: number): Observation[] {
  const ended = session.recent.filter(({ status }) => status !== "running");
  const failures = trailing(ended, isFailure).map(stepOf);
  const steps = callsOfLast(Math.max(LITERAL_MESSAGES, repeats), session).map(stepOf);
  const repeated = [...groupBy(steps, ({ request }) => request).values()].find(({ length }) => length >= repeats);
  return [
    failures.length >= errors &&
      aboutCalls(session, "stuck_supervisor", `${count(failures.length, "call")} in a row failed`, failures),
    repeated && aboutCalls(session, "looping_supervisor", `One call was made ${repeated.length} times`, repeated),
  ].flatMap((finding) => finding || []);
}
