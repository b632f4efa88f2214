// Grades each call of a session by whether it told the agent anything new, which is the input of stuck detection.
import { takeLastWhile } from "../../model/collections.js";
import { hasResult, type RecentCall, type Session } from "../../model/session.js";
import { MINUTE } from "../../model/time.js";
import { readsAsError, readsAsNoTool, readsAsNotFound, readsAsPass, readsAsPending } from "../calls/result-text.js";
import {
  changesSameLines,
  isSameCallAndResult,
  isSameErrorMoved,
  type NormalizedCall,
  normalizeCall,
} from "./normalize-calls.js";

/** How much a call told the agent, given the calls before it. */
export type CallGrade =
  /** The same call, with the same result. */
  | "repeat"
  /** A different call, with an error that the agent has already had. */
  | "seen-error"
  /** One more search or probe for something that is not there. */
  | "not-found"
  /** A different call, which shows only lines that the agent has already seen. */
  | "seen-output"
  /** A change to lines that the agent has already changed. */
  | "rework"
  /** The agent slept, asked again after a wait, or was answered that a job is still running. */
  | "poll"
  /** No sign either way: a first failure, a command that prints nothing, a check that still passes. */
  | "neutral"
  /** Output that the agent has not seen, or a change in a new place. */
  | "new-output"
  /** A check that has run before gives a new result. */
  | "result-changed"
  /** A check that was failing now passes. */
  | "solved";

export interface GradedCall extends NormalizedCall {
  grade: CallGrade;
}

export function showsNothingNew({ grade }: GradedCall): boolean {
  return ["repeat", "seen-error", "not-found", "seen-output"].includes(grade);
}

/** A poll that has failed in the same way for this long no longer counts as waiting. */
const MAX_FAILING_POLL_TIME = 30 * MINUTE;
/** Shorter output may be a fixed acknowledgement, such as "ok", which is the same for every call. */
const MIN_SEEN_OUTPUT_LENGTH = 80;

/** An agent may read a job's unchanged log this many times with no sleep, and still count as waiting for the job. */
const MAX_LOG_READS = 10;
const LOG_FILE = /\.(?:log|out|output)(?![\w.])/;

/** A headless agent is not told what it may run, so it gets this many refusals to find that out. */
const MAX_PERMISSION_PROBES = 12;

/** Whether the call was refused only because no rule allows it, and nobody was there to approve it. */
export function lacksApproval({ call, output }: NormalizedCall): boolean {
  return call.status === "denied" && /requires? approval|requested permissions? to/.test(output);
}

const isChange = ({ category, failed }: NormalizedCall): boolean => category === "change" && !failed;

/** A well-known checker's exit code shows a pass. A home-made script may exit 0 whatever it prints. */
const isPassingCheck = ({ failed, isStandardCheck, output }: NormalizedCall): boolean =>
  !failed && (readsAsPass(output) || (isStandardCheck === true && !readsAsError(output)));

/** Whether the call checked out a commit that the agent has not been on, as in bisecting. */
const reachesNewCommit = (call: GradedCall): boolean => call.changesCommit === true && !showsNothingNew(call);

function isPoll(current: NormalizedCall, first: NormalizedCall, between: NormalizedCall[]): boolean {
  if (current.category === "change" || between.some(isChange)) return false;
  if (current.category === "run" && readsAsPending(current.output)) return true;
  const hasFailedTooLong = current.failed && current.call.startedAt - first.call.startedAt >= MAX_FAILING_POLL_TIME;
  return !hasFailedTooLong && (current.pauses || between.some(({ pauses }) => pauses));
}

/** Whether the agent is reading again a file that something else writes, such as the log of a background job. */
function isWatchingFile(current: NormalizedCall, repeats: NormalizedCall[], between: NormalizedCall[]): boolean {
  if (!["look", "search"].includes(current.category) || between.some(isChange)) return false;
  // The times in a result are masked, but if they have moved, so has the file.
  const hasMoved = !current.failed && current.call.result !== repeats.at(-1)?.call.result;
  return hasMoved || (LOG_FILE.test(current.request) && repeats.length < MAX_LOG_READS);
}

/** In rounds of edit, build and run, a build that prints the same is still progress if the run's output changes. */
function isPartOfProgress({ request, failed }: NormalizedCall, between: GradedCall[]): boolean {
  const showsProgress = (other: GradedCall): boolean =>
    other.request !== request &&
    (other.grade === "result-changed" || (!failed && other.category === "run" && other.grade === "new-output"));
  return between.some(isChange) && between.some(showsProgress);
}

/** In test-driven work a check passes in the same words each time, but only after a failure and a new edit. */
function passesAfterFix({ request, category }: NormalizedCall, between: GradedCall[]): boolean {
  const failure = between.findLastIndex((other) => other.request === request && other.failed);
  const isNewChange = (other: GradedCall): boolean => isChange(other) && other.grade !== "repeat";
  return category === "run" && failure >= 0 && between.slice(failure).some(isNewChange);
}

/** Grades a call that has given this same result before. */
function gradeRepeat(current: NormalizedCall, before: GradedCall[]): CallGrade {
  const between = takeLastWhile(before, (other) => !isSameCallAndResult(current, other));
  const repeats = before.filter((other) => isSameCallAndResult(current, other));
  if (isPoll(current, repeats[0] ?? current, between) || isWatchingFile(current, repeats, between)) return "poll";
  if (isPartOfProgress(current, between) || between.some(reachesNewCommit)) return "neutral";
  if (current.failed) return "repeat";
  if (passesAfterFix(current, between)) return "solved";
  if (current.category === "change") return current.call.kind === "shell" ? "neutral" : "repeat";
  if (!current.output) return "neutral";

  // A check that new work broke nothing is not a repeat, but a check after another useless edit of the same file is.
  const changes = between.filter(isChange);
  // An edit with no diff may be new work anywhere in its file, so only an error shows that it was useless.
  const revisitsFile = (change: NormalizedCall): boolean =>
    (!change.hasNoDiff || (current.category === "run" && readsAsError(current.output))) &&
    before.slice(0, -between.length).some((other) => isChange(other) && other.file === change.file);
  const checks = current.category === "run" ? [current] : between.filter(({ category }) => category === "run");
  const confirmsPass = readsAsPass(current.output) || checks.some(isPassingCheck);
  return changes.length === 0 || (changes.some(revisitsFile) && !confirmsPass) ? "repeat" : "neutral";
}

/** "No issues found" is a pass, and an empty list is a normal answer to any call but a search. */
function foundNothing({ category, output, failed }: NormalizedCall): boolean {
  if (category === "change") return false;
  if (!output) return category === "search" || failed;
  return readsAsNotFound(output) || (category === "search" && output === "[]");
}

/** A search or a probe for a tool asks whether something is there, so "no" is an answer rather than an error. */
function isProbeMiss(current: NormalizedCall): boolean {
  const { category, output, failed } = current;
  if (!failed || category === "search") return foundNothing(current);
  return category === "run" && (!output || readsAsNoTool(output));
}

/** Grades a call that failed or found nothing as an earlier call did. Returns `undefined` for any other call. */
function gradeKnownFailure(current: NormalizedCall, before: NormalizedCall[]): CallGrade | undefined {
  // Calls in one message were sent together, so the agent had not yet seen their results.
  const earlier = before.filter(({ call }) => call.message < current.call.message);
  const errors = current.failed ? earlier.filter(({ failed }) => failed) : [];
  const hasSameOutput = errors.some(({ output }) => output === current.output);
  const isKnown = hasSameOutput || errors.some((other) => other.genericOutput() === current.genericOutput());
  if (!isKnown && !(foundNothing(current) && earlier.some(foundNothing))) return undefined;
  const isSameToolMissing = hasSameOutput && current.category === "run" && current.output !== "";
  return isProbeMiss(current) && !isSameToolMissing ? "not-found" : "seen-error";
}

/** Recognises a poll whose command differs each time, as when its sleep grows. */
function isRetry(current: NormalizedCall, before: NormalizedCall[]): boolean {
  const isSimilar = (other: NormalizedCall): boolean =>
    other.output === current.output && other.category === current.category;
  const first = before.find(isSimilar);
  return first !== undefined && isPoll(current, first, before.slice(before.findLastIndex(isSimilar) + 1));
}

/** Grades a command that has run before and has never given this result. */
function gradeRerun(current: NormalizedCall, last: NormalizedCall, between: NormalizedCall[]): CallGrade {
  if (between.some(isChange) && isSameErrorMoved(current, last)) return "repeat";
  if (!current.failed) return last.failed ? "solved" : "result-changed";
  // With no file changed, a failure that differs only in a long number is the same failure under a new id.
  const [latest, previous] = [current, last].map(({ outcome }) => outcome.replace(/\d{3,}/g, ""));
  if (latest !== previous || between.some(isChange)) return "result-changed";
  return isPoll(current, last, between) ? "poll" : "repeat";
}

/** A file that changed without being edited was written by a command, so reading it checks that command. */
function readsGeneratedFile({ category, file, failed }: NormalizedCall, between: NormalizedCall[]): boolean {
  const ran = between.some((other) => other.category === "run");
  const edited = between.some((other) => isChange(other) && [file, undefined].includes(other.file));
  return category === "look" && file !== undefined && !failed && ran && !edited;
}

function gradeChange(current: NormalizedCall, before: GradedCall[]): CallGrade {
  const wasSentBefore = before.some(({ request, failed }) => request === current.request && failed === current.failed);
  if (wasSentBefore && current.call.kind !== "shell") return "repeat";
  if (!before.some((other) => changesSameLines(current, other))) return current.failed ? "neutral" : "new-output";
  if (current.failed) return "seen-error";
  // Edits in a row are one attempt, however many pieces it comes in.
  const attempt = takeLastWhile(before, isChange);
  return attempt.some(({ grade }) => grade === "rework") ? "neutral" : "rework";
}

function gradeCall(current: NormalizedCall, before: GradedCall[], seenLines: Set<string>): CallGrade {
  const { category, failed, output, changesCommit } = current;
  if (category === "sleep" || (category === "wait" && !failed)) return "poll";
  if (before.some((other) => isSameCallAndResult(current, other))) return gradeRepeat(current, before);
  if (current.call.isPrevented) return "neutral";
  if (lacksApproval(current) && before.filter(lacksApproval).length < MAX_PERMISSION_PROBES) return "neutral";
  if (current.isNoOp && !failed && before.at(-1)?.isNoOp) return "seen-output";

  const last = before.findLast(({ request, call }) => request === current.request && !call.isPrevented);
  const between = last ? before.slice(before.indexOf(last) + 1) : [];
  if (last && (category === "run" || readsGeneratedFile(current, between))) return gradeRerun(current, last, between);
  const knownFailure = changesCommit ? undefined : gradeKnownFailure(current, before);
  if (knownFailure) return isRetry(current, before) ? "poll" : knownFailure;
  if (category === "change") return gradeChange(current, before);
  if (failed || !output || foundNothing(current)) return "neutral";
  const isKnown = current.call.omittedHash === undefined || before.some(({ outcome }) => outcome === current.outcome);
  if (!isKnown || !output.split("\n").every((line) => seenLines.has(line))) return "new-output";
  const isInformative = output.length >= MIN_SEEN_OUTPUT_LENGTH || category === "search" || readsAsError(output);
  if (!isInformative || changesCommit || (category === "run" && isPassingCheck(current))) return "neutral";
  return isRetry(current, before) ? "poll" : "seen-output";
}

/** A call that our hook refused shows nothing new, so it is given the result that it had the last time. */
function normalizeInTurn(call: RecentCall, before: NormalizedCall[]): NormalizedCall {
  const current = normalizeCall(call);
  const last = call.isPrevented && before.findLast(({ request }) => request === current.request);
  if (!last) return current;
  const { status, result, exit, omittedHash } = last.call;
  return { ...last, call: { ...call, status, result, exit, omittedHash } };
}

/** Grades the calls that have ended since the latest prompt. Earlier calls do not count, as a prompt is a new start. */
export function gradeCalls({ recent }: Pick<Session, "recent">): GradedCall[] {
  const turn = recent.at(-1)?.turn;
  const graded: GradedCall[] = [];
  const seenLines = new Set<string>();
  for (const call of recent) {
    if (!hasResult(call) || call.turn !== turn) continue;
    const current = normalizeInTurn(call, graded);
    graded.push({ ...current, grade: gradeCall(current, graded, seenLines) });
    for (const line of current.output.split("\n")) seenLines.add(line);
  }
  return graded;
}
