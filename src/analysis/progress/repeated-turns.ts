// Finds an agent that is stuck between turns: it is prompted again and again with no person there, and each turn only
// repeats the ones before. The turns are those of one session, or the headless runs of one folder.
import { HOUR, MINUTE, SECOND } from "../../model/time.js";
import { countNew, type Fingerprint, hashesIn, latest, similarity } from "./fingerprints.js";
import { continueTurn, hasActed, joinPolls, SIZES, type TurnPart, type TurnSummary } from "./turn-summaries.js";

/** This many turns in a row are a loop, the first included. More are needed if the record calls the prompts a person's. */
const MIN_TURNS = { automatic: 5, person: 7 };
/** Fewer turns are enough if they have repeated many calls between them, and made no other. */
const MIN_LONG_TURNS = { turns: 3, calls: 12 };
/**
 * The longest pause before a turn that counts as a repeat. After a longer one, the turn is taken to be on a schedule,
 * where finding nothing to do is normal, or to be a person's. A saved stream has only the time of its end.
 */
const MAX_PAUSE = { person: 30 * SECOND, turn: MINUTE, run: 12 * MINUTE, stream: 20 * MINUTE, failing: 2 * HOUR };
/** A loop has stopped if it has made no turn for this long, or for twice its last pause if that is longer. */
const STOPPED_AFTER = 30 * MINUTE;
/** How many hashes of earlier calls are remembered. */
const KNOWN_CALLS = 40;
/** Two answers are alike if they share this much of their words. Short ones must be equal, as one word may matter. */
const ALIKE = { share: 0.4, minWords: 12 };
const MAX_NEW_LOOKS_PER_KNOWN = 2;
/** A turn that is still going on has left the loop once it has seen this many new things. */
const NEW_LOOKS_TO_RECOVER = 8;

/** What is remembered of the turns before the latest. */
export interface EarlierTurns extends Pick<TurnSummary, "prompt" | "files" | "failure" | "answer" | "lastActiveAt"> {
  /** Their calls, newest first. */
  known?: Fingerprint;
  /** When the last turn ended that was more than a reply to the watchdog. */
  workedAt: number;
  /** The turns in a row that repeat each other, how many calls they repeated, and the pause before the last. */
  repeats?: { count: number; calls: number; since: number; pause: number };
}

/** All that is stored of a session's turns. */
export interface TurnHistory {
  earlier?: EarlierTurns;
  turn: TurnSummary;
  /** Present if the latest turn began with the watchdog interrupting the one before. */
  steered?: true;
}

export interface RepeatedTurns {
  /** `failing` turns end on the same error, `redoing` ones make the same edits, and `idle` ones change nothing. */
  kind: "failing" | "redoing" | "idle";
  count: number;
  since: number;
  origin: TurnSummary["origin"];
  /** False if the turns only answer in words. */
  hasCalls: boolean;
}

function areAnswersAlike(a: Fingerprint = "", b: Fingerprint = ""): boolean {
  const isLong = [a, b].every((answer) => hashesIn(answer).length >= ALIKE.minWords);
  return a === b || (isLong && similarity(SIZES.answer, a, b) >= ALIKE.share);
}

function hasNewWork({ work }: TurnSummary, { known }: EarlierTurns): boolean {
  // A full fingerprint is only a sample, and may leave out the one call that is new.
  return countNew(work, known) > 0 || hashesIn(work).length === SIZES.work;
}

function countKnown({ work = "", looks = "" }: TurnSummary, { known }: EarlierTurns): number {
  return hashesIn(work + looks).length - countNew(work + looks, known);
}

/** Edits that differ are still no progress if they go to the same files, and the failure and the answer stay. */
function isSameFailedAttempt(turn: TurnSummary, earlier: EarlierTurns): boolean {
  const failsAlike = Boolean(turn.failure) && turn.failure === earlier.failure;
  const editsAlike = turn.files !== undefined && turn.files === earlier.files;
  return failsAlike && editsAlike && areAnswersAlike(turn.answer, earlier.answer);
}

function showsNothingNew(turn: TurnSummary, earlier: EarlierTurns): boolean {
  if (hasNewWork(turn, earlier)) return isSameFailedAttempt(turn, earlier);
  const newLooks = countNew(turn.looks, earlier.known);
  const isAlike = areAnswersAlike(turn.answer, earlier.answer);
  // With no call, the answer is the work, unless a hook refused to let the agent stop or its program got a few words.
  const isFiller = turn.origin === "program" && hashesIn(turn.answer).length < SIZES.answer;
  if (!turn.looks && !turn.work) return isAlike || isFiller || turn.origin === "hook";
  if (turn.failure && earlier.failure && turn.failure !== earlier.failure && newLooks > 0) return false;
  // An agent that checks finished work looks at some other things each time, and comes to the same end.
  const isMostlyNew = newLooks > MAX_NEW_LOOKS_PER_KNOWN * countKnown(turn, earlier);
  return newLooks === 0 || (isAlike && turn.answer !== undefined && !isMostlyNew);
}

function maxPauseBefore({ origin, prompt, failure }: TurnSummary, earlier: EarlierTurns): number {
  if (origin === "person") return MAX_PAUSE.person;
  if (failure && failure === earlier.failure) return MAX_PAUSE.failing;
  if (origin !== "run") return MAX_PAUSE.turn;
  return prompt === undefined ? MAX_PAUSE.stream : MAX_PAUSE.run;
}

/** Whether the turn was asked for in the same way as the one before, and too soon for a person or a schedule. */
function isAskedAgain(turn: TurnSummary, earlier: EarlierTurns): boolean {
  const pause = turn.startedAt - earlier.lastActiveAt;
  // A hook's reason may be written by a model, in other words each time.
  if (turn.prompt === earlier.prompt || turn.origin === "hook") return pause <= maxPauseBefore(turn, earlier);
  // A script may put the last run's output in its prompt. Then only the same failure or edit shows the same task.
  const isSameTask = Boolean(turn.failure || turn.files) && areAnswersAlike(turn.answer, earlier.answer);
  return turn.origin !== "person" && isSameTask && pause <= MAX_PAUSE.person;
}

/** The watchdog's own prompts, and an answer to one that does nothing new, neither make a loop nor end one. */
function isReplyToWatchdog(turn: TurnSummary, earlier: EarlierTurns): boolean {
  return turn.origin === "watchdog" && !hasNewWork(turn, earlier) && countNew(turn.looks, earlier.known) === 0;
}

/** Adds a turn that is over to what is remembered. */
export function afterTurn(earlier: EarlierTurns | undefined, turn: TurnSummary): EarlierTurns {
  const { prompt, files, failure, answer, startedAt, lastActiveAt } = turn;
  // A provider's error is reported by itself, and says nothing of the agent's progress.
  if (earlier && (isReplyToWatchdog(turn, earlier) || (turn.end === "failed" && !hasNewWork(turn, earlier))))
    return { ...earlier, lastActiveAt };
  const known = latest(KNOWN_CALLS, turn.work, turn.looks, earlier?.known) || undefined;
  const next = { prompt, files, failure, answer, lastActiveAt, known, workedAt: lastActiveAt };
  // A turn that waits is a poll, and is judged by how long the polls go on.
  if (!earlier || (turn.waited && !failure) || !isAskedAgain(turn, earlier) || !showsNothingNew(turn, earlier))
    return next;
  const repeated = countNew(`${turn.work ?? ""}${turn.looks ?? ""}`, earlier.known) > 0 ? 0 : countKnown(turn, earlier);
  const { count = 1, calls = 0, since = earlier.workedAt } = earlier.repeats ?? {};
  return {
    ...next,
    repeats: { count: count + 1, calls: calls + repeated, since, pause: startedAt - earlier.lastActiveAt },
  };
}

/** Adds the next part of a session's turns to its history. */
export function addTurnPart(history: TurnHistory | undefined, part: TurnPart): TurnHistory {
  const { summary, continues, endsPolls } = part;
  if (!history) return { turn: summary };
  const { earlier, turn } = history;
  if (continues) return { ...history, turn: continueTurn(turn, part) };
  const isNewStart = summary.origin === "person" || summary.startedAt - turn.lastActiveAt > MAX_PAUSE.run;
  const polls = endsPolls || isNewStart ? summary.polls : joinPolls(turn.polls, summary.polls);
  if (hasActed(turn) || turn.end) {
    // If the prompt has no text, the one that follows it may yet be the watchdog's.
    const steered = summary.origin === "watchdog" || summary.prompt === undefined ? turn.end !== "finished" : false;
    return { earlier: afterTurn(earlier, turn), turn: { ...summary, polls }, steered: steered || undefined };
  }
  // Prompts with no reply between them start one turn. Codex marks a turn's start before it records the prompt.
  const { origin, prompt } = turn.origin === "person" || summary.prompt === undefined ? turn : summary;
  return { ...history, turn: { ...summary, origin, prompt, polls } };
}

/** `turn` is the latest turn, which may still be going on. */
export function findRepeatedTurns({ earlier, turn }: TurnHistory, now: number): RepeatedTurns | undefined {
  if (!earlier) return undefined;
  const isOver = turn.end === "finished" || (turn.end === "aborted" && turn.origin === "run");
  const isOurs = isReplyToWatchdog(turn, earlier);
  if (!isOver && !isOurs && (turn.end || hasLeftLoop(turn, earlier))) return undefined;
  const { repeats, failure, files, known, workedAt } = isOver ? afterTurn(earlier, turn) : earlier;
  if (!repeats) return undefined;
  const minTurns = MIN_TURNS[turn.origin === "person" ? "person" : "automatic"];
  if (repeats.count < (repeats.calls >= MIN_LONG_TURNS.calls ? MIN_LONG_TURNS.turns : minTurns)) return undefined;
  if (now - (isOurs ? workedAt : turn.lastActiveAt) > Math.max(STOPPED_AFTER, 2 * repeats.pause)) return undefined;
  const kind = failure ? "failing" : files ? "redoing" : "idle";
  const hasCalls = isOver && !isOurs ? Boolean(turn.looks ?? turn.work) : known !== undefined;
  return { kind, count: repeats.count, since: repeats.since, origin: turn.origin, hasCalls };
}

/** Whether a turn that is still going on already differs from those before it. */
function hasLeftLoop(turn: TurnSummary, earlier: EarlierTurns): boolean {
  if (turn.origin === "watchdog") return true;
  if (turn.origin === "person" && !isAskedAgain(turn, earlier)) return true;
  const isSameAttempt =
    Boolean(earlier.failure) && turn.files !== undefined && countNew(turn.files, earlier.files) === 0;
  return (hasNewWork(turn, earlier) && !isSameAttempt) || countNew(turn.looks, earlier.known) >= NEW_LOOKS_TO_RECOVER;
}

/** When the agent last did more than answer the watchdog, if its latest turn is such an answer. */
export function workedBeforeWatchdog({ earlier, turn }: TurnHistory): number | undefined {
  return turn.origin === "watchdog" && !turn.work && !turn.looks ? earlier?.workedAt : undefined;
}
