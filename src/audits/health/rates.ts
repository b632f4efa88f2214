import type { Observation } from "../../model/finding.js";
import { isFailure } from "../../model/session.js";
import { count, timestamp } from "../../text/words.js";
import type { WatchedSession } from "../sessions/fleet.js";
import { about, aboutCalls } from "./evidence.js";
import { type Graded, gradedCalls } from "./lessons.js";
import { callsOfLast } from "./looping.js";
import { readsAsPending } from "./results.js";
import { isSleep } from "./roles.js";
import { RECOVERY } from "./ruts.js";
import { type Step, stepOf } from "./steps.js";

/** `rules: literal` judges this many messages, if they hold this many calls. */
const LITERAL = { messages: 10, fewestCalls: 4 };
/** A rate is sustained if it holds over both the last `long` calls and the last `short`, with this many errors. */
const SUSTAINED = { long: 30, short: 8, fewestErrors: 10 };
const SLEEP_WINDOW = 10;

function exceeds<T>(percent: number, all: T[], counts: (one: T) => boolean): boolean {
  return 100 * all.filter(counts).length > percent * all.length;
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

/** A check that fails in a new way, a search with no match, and the rest of a batch that failed as one are no errors. */
function isOwnError({ failed, lesson, role, text, call }: Graded, previous: Graded | undefined): boolean {
  const dragged = previous?.failed && previous.call.message === call.message && previous.text === text;
  return failed && lesson !== "moved" && !(role === "search" && !text) && !dragged;
}

export function errorRateByEvidence(session: WatchedSession, percent: number): Observation | undefined {
  if (session.recent.filter(isFailure).length < SUSTAINED.fewestErrors) return undefined;
  const steps = gradedCalls(session)
    .filter(({ lesson, failed, text }) => lesson !== "poll" && !(failed && readsAsPending(text)))
    .slice(-SUSTAINED.long);
  const errors = steps.filter((step, at) => isOwnError(step, steps[at - 1]));
  const isError = (step: Graded): boolean => errors.includes(step);
  const high = [steps, steps.slice(-SUSTAINED.short)].every((window) => exceeds(percent, window, isError));
  const recovered = steps.at(-1)?.lesson === "solved" || !steps.slice(-RECOVERY).some(isError);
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
  const sleeps = calls.filter(isSleep);
  if (calls.length < fewestCalls || !exceeds(percent, calls, (call) => sleeps.includes(call))) return undefined;
  const what = `${sleeps.length} of the last ${calls.length} calls only slept`;
  return { ...aboutCalls(session, "high_sleep_ratio", what, sleeps.map(stepOf)), mutedBy: ["zombie_supervisor"] };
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
