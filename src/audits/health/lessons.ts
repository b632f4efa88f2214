import { trailing } from "../../model/collections.js";
import type { Session } from "../../model/session.js";
import { MINUTE } from "../../model/time.js";
import { readsAsNothingFound, readsAsNotInstalled, readsAsPass, readsAsPending, readsAsTrouble } from "./results.js";
import { isSame, reworks, type Step, stepOf } from "./steps.js";

/** What a call taught the agent, given the calls before it. */
export type Lesson =
  /** The same call, with the same result. */
  | "repeat"
  /** Another call, with an error that it has had. */
  | "dead-end"
  /** It looked for one more thing that is not there. */
  | "miss"
  /** Another call, which shows only lines that it has seen. */
  | "echo"
  /** A change to lines that it has already changed. */
  | "rework"
  /** It asked again after waiting, or was told to go on waiting. */
  | "poll"
  /** No sign either way: a first failure, a command that prints nothing, a check that still passes. */
  | "neutral"
  /** A result that it has not seen, or a change somewhere new. */
  | "news"
  /** A check that it has run before gives a new result. */
  | "moved"
  /** A check that was failing passes. */
  | "solved";

export const STALE: readonly Lesson[] = ["repeat", "dead-end", "miss", "echo"];

export interface Graded extends Step {
  lesson: Lesson;
}

/** A poll that has failed in the same way for this long is not waiting for anything. */
const LONGEST_FAILING_POLL = 30 * MINUTE;
/** Anything shorter may be a fixed acknowledgement. */
const SHORTEST_ECHO = 80;

const isChange = ({ role, failed }: Step): boolean => role === "change" && !failed;

/** A check that the ecosystem defines says by its exit code that it passed. A home-made one exits 0 whatever it prints. */
const passes = ({ failed, standard, text }: Step): boolean =>
  !failed && (readsAsPass(text) || (standard === true && !readsAsTrouble(text)));

/** It has gone to a commit where it has not been, as in bisecting. */
const arrives = ({ travels, lesson }: Graded): boolean => travels === true && !STALE.includes(lesson);

function isPoll(step: Step, first: Step, between: Step[]): boolean {
  if (step.role === "change" || between.some(isChange)) return false;
  if (step.role === "run" && readsAsPending(step.text)) return true;
  const hopeless = step.failed && step.call.startedAt - first.call.startedAt >= LONGEST_FAILING_POLL;
  return !hopeless && (step.pauses || between.some(({ pauses }) => pauses));
}

/** In edit, build, run, the build may say the same every time so long as the run does not. */
function isRoutine({ request, failed }: Step, between: Graded[]): boolean {
  const advances = (other: Graded): boolean =>
    other.request !== request &&
    (other.lesson === "moved" || (!failed && other.role === "run" && other.lesson === "news"));
  return between.some(isChange) && between.some(advances);
}

/** In test-driven work a check passes in the same words each time, after failing and an edit that is new. */
function isFixed({ request, role }: Step, between: Graded[]): boolean {
  const failure = between.findLastIndex((other) => other.request === request && other.failed);
  const fixes = (other: Graded): boolean => isChange(other) && other.lesson !== "repeat";
  return role === "run" && failure >= 0 && between.slice(failure).some(fixes);
}

/** A call that has given this very result before. */
function ofRepeat(step: Step, before: Graded[]): Lesson {
  const between = trailing(before, (other) => !isSame(step, other));
  if (isPoll(step, before.find((other) => isSame(step, other)) ?? step, between)) return "poll";
  if (isRoutine(step, between) || between.some(arrives)) return "neutral";
  if (step.failed) return "repeat";
  if (isFixed(step, between)) return "solved";
  if (step.role === "change") return step.call.kind === "shell" ? "neutral" : "repeat";
  if (!step.text) return "neutral";

  // To confirm that new work broke nothing is no repeat. To go back to one file and see no effect is.
  const changes = between.filter(isChange);
  const returns = (change: Step): boolean =>
    before.slice(0, -between.length).some((other) => isChange(other) && other.file === change.file);
  const checks = step.role === "run" ? [step] : between.filter(({ role }) => role === "run");
  const confirms = readsAsPass(step.text) || checks.some(passes);
  return changes.length === 0 || (changes.some(returns) && !confirms) ? "repeat" : "neutral";
}

/** "No issues found" is a pass, and an empty list answers any call but a search. */
function foundNothing({ role, text, failed }: Step): boolean {
  if (role === "change") return false;
  return text ? readsAsNothingFound(text) || (role === "search" && text === "[]") : role === "search" || failed;
}

/** To search, or to probe for a tool, is to ask whether it is there. Any other call that fails believed that it was. */
function isMiss(step: Step): boolean {
  const { role, text, failed } = step;
  return failed && role !== "search" ? role === "run" && (!text || readsAsNotInstalled(text)) : foundNothing(step);
}

function setbackOf(step: Step, before: Step[]): Lesson | undefined {
  // Calls sent together could not have learnt from each other.
  const known = before.filter(({ call }) => call.message < step.call.message);
  const errors = step.failed ? known.filter(({ failed }) => failed) : [];
  const sameWords = errors.some(({ text }) => text === step.text);
  const isKnown = sameWords || errors.some((other) => other.gist() === step.gist());
  if (!isKnown && !(foundNothing(step) && known.some(foundNothing))) return undefined;
  const sameToolMissing = sameWords && step.role === "run" && step.text !== "";
  return isMiss(step) && !sameToolMissing ? "miss" : "dead-end";
}

/** A poll whose command is not the same each time, as when its sleep grows. */
function isRetry(step: Step, before: Step[]): boolean {
  const alike = (other: Step): boolean => other.text === step.text && other.role === step.role;
  const first = before.find(alike);
  return first !== undefined && isPoll(step, first, before.slice(before.findLastIndex(alike) + 1));
}

/** A command that has been run before, and has never given this result. */
function ofRerun(step: Step, last: Step, between: Step[]): Lesson {
  if (!step.failed) return last.failed ? "solved" : "moved";
  // With nothing changed, a failure that differs only in a long number is the same one under a new id.
  const [now, then] = [step, last].map(({ answer }) => answer.replace(/\d{3,}/g, ""));
  if (now !== then || between.some(isChange)) return "moved";
  return isPoll(step, last, between) ? "poll" : "repeat";
}

/** A file that changed without being edited is something's output, and reading it is a check. */
function readsOutput({ role, file, failed }: Step, between: Step[]): boolean {
  const ran = between.some((other) => other.role === "run");
  const edited = between.some((other) => isChange(other) && [file, undefined].includes(other.file));
  return role === "look" && file !== undefined && !failed && ran && !edited;
}

function ofChange(step: Step, before: Graded[]): Lesson {
  const resent = before.some(({ request, failed }) => request === step.request && failed === step.failed);
  if (resent && step.call.kind !== "shell") return "repeat";
  if (!before.some((other) => reworks(step, other))) return step.failed ? "neutral" : "news";
  if (step.failed) return "dead-end";
  // Edits in a row are one attempt, however many pieces it comes in.
  const attempt = trailing(before, isChange);
  return attempt.some(({ lesson }) => lesson === "rework") ? "neutral" : "rework";
}

function lessonOf(step: Step, before: Graded[], seen: Set<string>): Lesson {
  if (step.role === "sleep" || (step.role === "wait" && !step.failed)) return "poll";
  if (before.some((other) => isSame(step, other))) return ofRepeat(step, before);

  const last = before.findLast(({ request }) => request === step.request);
  const between = last ? before.slice(before.indexOf(last) + 1) : [];
  if (last && (step.role === "run" || readsOutput(step, between))) return ofRerun(step, last, between);
  const setback = step.travels ? undefined : setbackOf(step, before);
  if (setback) return isRetry(step, before) ? "poll" : setback;
  if (step.role === "change") return ofChange(step, before);
  if (step.failed || !step.text || foundNothing(step)) return "neutral";
  const whole = step.call.omitted === undefined || before.some(({ answer }) => answer === step.answer);
  if (!whole || !step.text.split("\n").every((line) => seen.has(line))) return "news";
  const telling = step.text.length >= SHORTEST_ECHO || step.role === "search" || readsAsTrouble(step.text);
  if (!telling || step.travels || (step.role === "run" && passes(step))) return "neutral";
  return isRetry(step, before) ? "poll" : "echo";
}

/** The calls that have ended since the latest prompt, each with what it taught. A new prompt is a new start. */
export function gradedCalls({ recent }: Session): Graded[] {
  const turn = recent.at(-1)?.turn;
  const graded: Graded[] = [];
  const seen = new Set<string>();
  for (const call of recent) {
    if (call.status === "running" || call.turn !== turn) continue;
    const step = stepOf(call);
    graded.push({ ...step, lesson: lessonOf(step, graded, seen) });
    for (const line of step.text.split("\n")) seen.add(line);
  }
  return graded;
}
