import type { Observation } from "../../model/finding.js";
import { count, timestamp } from "../../text/words.js";
import type { WatchedSession } from "../sessions.js";
import { about, aboutCalls } from "./evidence.js";
import { gradedCalls } from "./lessons.js";
import { callsOfLast } from "./looping.js";
import { readsAsPending } from "./results.js";
import { type Step, stepOf } from "./steps.js";

/** `rules: literal` judges this many messages, if they hold this many calls. */
const LITERAL = { messages: 10, fewestCalls: 4 };
/** A rate is sustained if it holds over both the last `long` calls and the last `short`, with this many errors. */
const SUSTAINED = { long: 30, short: 8, fewestErrors: 10 };
const SLEEP_WINDOW = 10;

function exceeds(percent: number, steps: Step[], counts: (step: Step) => boolean): boolean {
  return 100 * steps.filter(counts).length > percent * steps.length;
}

function errorFinding(session: WatchedSession, steps: Step[], errors: Step[]): Observation {
  const what = `${errors.length} of the last ${steps.length} calls failed`;
  const mutedBy = ["stuck_supervisor", "looping_supervisor"];
  return { ...aboutCalls(session, "high_error_rate", what, errors), mutedBy };
}

export function errorRateByTheLetter(session: WatchedSession, percent: number): Observation | undefined {
  const steps = callsOfLast(LITERAL.messages, session).map(stepOf);
  const errors = steps.filter(({ failed }) => failed);
  const high = steps.length >= LITERAL.fewestCalls && exceeds(percent, steps, ({ failed }) => failed);
  return high ? errorFinding(session, steps, errors) : undefined;
}

/** A poll that says "not yet", and a check that fails in a new way after a change, are work and not errors. */
export function errorRateByEvidence(session: WatchedSession, percent: number): Observation | undefined {
  const steps = gradedCalls(session)
    .filter(({ lesson, failed, text }) => lesson !== "poll" && !(failed && readsAsPending(text)))
    .slice(-SUSTAINED.long);
  const errors = steps.filter(({ failed, lesson }) => failed && lesson !== "moved");
  const isError = (step: Step): boolean => errors.some((error) => error === step);
  const high = [steps, steps.slice(-SUSTAINED.short)].every((window) => exceeds(percent, window, isError));
  const recovered = steps.at(-1)?.lesson === "solved" || !steps.slice(-3).some(isError);
  return high && !recovered && errors.length >= SUSTAINED.fewestErrors
    ? errorFinding(session, steps, errors)
    : undefined;
}

export function sleepRatio(
  session: WatchedSession,
  percent: number,
  fewestCalls: number,
  literal: boolean,
): Observation | undefined {
  const { recent, position } = session;
  const calls = literal
    ? recent.filter(({ message }) => message > position.message - LITERAL.messages)
    : recent.slice(-Math.max(SLEEP_WINDOW, fewestCalls));
  const steps = calls.map(stepOf);
  const sleeps = steps.filter(({ role }) => role === "sleep");
  if (steps.length < fewestCalls || !exceeds(percent, steps, ({ role }) => role === "sleep")) return undefined;
  const what = `${sleeps.length} of the last ${steps.length} calls only slept`;
  return { ...aboutCalls(session, "high_sleep_ratio", what, sleeps), mutedBy: ["zombie_supervisor"] };
}

export function todoStall(
  session: WatchedSession,
  fewest: number,
  patience: number,
  now: number,
): Observation | undefined {
  if (!session.todos) return undefined;
  const { total, completed, inProgress, changedAt } = session.todos;
  if (total < fewest || completed > 0 || inProgress === 0) return undefined;
  if (patience > 0 && now - changedAt < patience) return undefined;
  return {
    ...about(session, "todo_stall", `None of ${count(total, "todo")} is done`, changedAt),
    evidence: [{ text: `${inProgress} in progress, and the list is unchanged since ${timestamp(changedAt)}` }],
    mutedBy: ["zombie_supervisor", "stuck_supervisor", "looping_supervisor", "session_blocked", "session_stalled"],
  };
}
