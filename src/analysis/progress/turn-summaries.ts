// Sums up each turn of a session as its events pass: who prompted it, what it did and what it answered. A summary holds
// only times, counts and fingerprints, so it can be stored, and a turn that spans two cycles is joined from its parts.
import { hasResult, type ToolCall } from "../../model/session.js";
import type { PromptOrigin, SessionEvent } from "../../model/session-events.js";
import { fnv1a } from "../../text/hash.js";
import { readsAsError, readsAsPending, withoutLineNumbers, withoutNoise, wordsOf } from "../calls/result-text.js";
import { type Fingerprint, fingerprintOf, union, withText } from "./fingerprints.js";
import { type NormalizedCall, normalizeCall } from "./normalize-calls.js";

/** How many hashes each fingerprint of a turn keeps. */
export const SIZES = { work: 17, looks: 20, files: 4, answer: 16 };
/** A poll is empty if its result is among those of this many calls before it. */
const POLL_WINDOW = 12;
/** Only this much of each end of a long result or answer is compared, since every call of a session passes here. */
const COMPARED_LENGTH = 600;

/** A stretch of calls that only waited, or showed what the calls just before them had shown. */
export interface EmptyPolls {
  since: number;
  /** How many of the calls waited. */
  count: number;
  /** The time that their `sleep` commands asked for, which is the only clock in a saved stream. */
  slept: number;
}

export interface TurnSummary {
  startedAt: number;
  lastActiveAt: number;
  /** `run` is the start of a headless run, whose stream does not record its prompt. Absent if the start was not seen. */
  origin?: PromptOrigin | "run";
  /** A hash of the prompt. */
  prompt?: number;
  /** The edits, and the commands that may have changed something, each with its result. */
  work?: Fingerprint;
  /** The results of the other calls: reads, searches, checks, commits and notes. */
  looks?: Fingerprint;
  /** The files that were edited. */
  files?: Fingerprint;
  /** A hash of the latest failure, or 0 if a check passed after it. */
  failure?: number;
  /** The words of the agent's last message. */
  answer?: Fingerprint;
  /** Present if a call waited. */
  waited?: true;
  /** How the turn ended. `failed` is a provider's error. */
  end?: "finished" | "aborted" | "failed";
  /** The empty polls with which the turn ends. */
  polls?: EmptyPolls;
}

/** The part of a turn that one read saw. */
export interface TurnPart {
  summary: TurnSummary;
  /** True if it is the first part of a read, and so may belong to the last turn of the read before. */
  continues: boolean;
  /** True if a call was not an empty poll, so that any earlier polls have ended. */
  endsPolls: boolean;
  /** What a finding may quote. It is kept only for a session's last turns, and is never stored. */
  sample?: TurnSample;
}

export interface TurnSample {
  failure?: ToolCall;
  answer?: string;
}

/** These tools keep the agent's own notes on its task. They neither change the project nor show it. */
const isBookkeeping = ({ kind, tool }: ToolCall): boolean => kind === "todo" || /^(?:get|update)_goal$/.test(tool);

/** The files in which Ralph loops have their agents keep notes. Even a run with nothing to do adds a line to one. */
const NOTES_FILE =
  /(?:^|[/\\_.-])(?:progress|plan|status|activity|journal|scratchpad|handoff)(?:[_-]\w{1,20})?\.(?:md|txt|log|json)$/i;

function bothEnds(text: string): string {
  return text.length <= 2 * COMPARED_LENGTH
    ? text
    : `${text.slice(0, COMPARED_LENGTH)}\n${text.slice(-COMPARED_LENGTH)}`;
}

function normalize(call: ToolCall): NormalizedCall {
  // The middle of the result still counts, but without its numbers, as that is cheaper than masking its times and ids.
  const middle = call.result.slice(COMPARED_LENGTH, -COMPARED_LENGTH).replace(/\d+/g, "");
  const omittedHash = middle ? `${call.omittedHash} ${fnv1a(middle)}` : call.omittedHash;
  return normalizeCall(Object.assign({}, call, { result: bothEnds(call.result), omittedHash, message: 0, turn: 0 }));
}

/** A wait or a look is known by what it showed, since its arguments may count up. Any other call by its arguments too. */
function keyOf({ category, isCheck, request, outcome, output }: NormalizedCall): string {
  if (category === "change") return request;
  return output && (category !== "run" || isCheck) ? outcome : `${request}\n${outcome}`;
}

/** Numbers are masked, since a program's prompts count up iterations and tokens. A notification's numbers matter. */
function hashOfPrompt(text: string): number | undefined {
  if (!text.trim()) return undefined;
  return fnv1a(/^\s*<[\w-]{0,30}notification>/.test(text) ? text : text.replace(/\d[\d.,]*/g, "#"));
}

function addCall({ summary, sample = {} }: TurnPart, current: NormalizedCall): void {
  const { call, category, failed, output, isCheck, isGitOnly, isNoOp, file } = current;
  if (category === "sleep" || isNoOp || call.isPrevented || (isBookkeeping(call) && !failed)) return;
  // A commit or a note only records work, and its words differ even when there was none.
  const isRecord = isGitOnly || (category === "change" && NOTES_FILE.test(file ?? ""));
  const isWork = !failed && !isRecord && (category === "change" || (category === "run" && !isCheck));
  const list = isWork ? "work" : "looks";
  const key = isGitOnly && category === "change" ? current.outcome : keyOf(current);
  summary[list] = withText(SIZES[list], summary[list], failed ? withoutLineNumbers(key) : key);
  if (isWork && category === "change") summary.files = withText(SIZES.files, summary.files, file ?? "");
  // A pipe such as `npm test | tail` hides the exit code.
  const isError = failed ? output !== "" && !["look", "search"].includes(category) : isCheck && readsAsError(output);
  if (isError) [summary.failure, sample.failure] = [fnv1a(withoutLineNumbers(current.outcome)), call];
  else if (isCheck) [summary.failure, sample.failure] = [0, undefined];
}

function addPoll(part: TurnPart, current: NormalizedCall, isRepeat: boolean): void {
  const { call, category, pauses, sleepTime = 0, output, isNoOp } = current;
  const { summary } = part;
  if (pauses) summary.waited = true;
  // An agent that schedules its own next turn is keeping to a timetable, and is not waiting for a result.
  const isEmpty = (isRepeat && category !== "change") || category === "sleep" || isNoOp || isBookkeeping(call);
  if (!isEmpty || call.tool === "ScheduleWakeup") {
    [summary.polls, part.endsPolls] = [undefined, true];
  } else if (pauses || readsAsPending(output)) {
    summary.polls = joinPolls(summary.polls, { since: call.startedAt, count: 1, slept: sleepTime });
  }
}

export function joinPolls(earlier?: EmptyPolls, later?: EmptyPolls): EmptyPolls | undefined {
  if (!earlier || !later) return earlier ?? later;
  return { since: earlier.since, count: earlier.count + later.count, slept: earlier.slept + later.slept };
}

/**
 * Returns a function that takes a session's events in order. It returns a new part when a turn begins, and fills that
 * part in as the turn's later events come. `earlierCalls` are the calls that had ended before the first event.
 */
export function createTurnSummarizer(earlierCalls: ToolCall[] = []): (event: SessionEvent) => TurnPart | undefined {
  let isStream = false;
  let latestKeys: string[] | undefined;
  let [previous, part]: (TurnPart | undefined)[] = [];

  function takeCall(into: TurnPart, call: ToolCall): void {
    const current = normalize(call);
    // The text of a command that polls often changes, as when its sleep grows.
    const pollKeyOf = (one: NormalizedCall): string => (one.pauses && one.output ? one.outcome : keyOf(one));
    latestKeys ??= earlierCalls.slice(-POLL_WINDOW).map(normalize).map(pollKeyOf);
    const key = pollKeyOf(current);
    addCall(into, current);
    addPoll(into, current, latestKeys.includes(key));
    if (latestKeys.push(key) > POLL_WINDOW) latestKeys.shift();
  }

  function fill(into: TurnPart, event: SessionEvent): void {
    const { summary, sample = {} } = into;
    summary.lastActiveAt = Math.max(summary.lastActiveAt, event.at);
    if (event.type === "prompt" || event.type === "injected-prompt") {
      summary.prompt = hashOfPrompt(event.text);
      summary.origin = isStream && !event.text ? "run" : event.origin;
    } else if (event.type === "agent-text") {
      const words = wordsOf(withoutNoise(bothEnds(event.text)));
      [summary.answer, sample.answer] = [union(SIZES.answer, ...words.map(fingerprintOf)), event.text];
      summary.end = undefined;
    } else if (event.type === "call") {
      takeCall(into, event.call);
      summary.end = undefined;
    } else if (event.type === "failure") summary.end = "failed";
    else if (event.type === "end") summary.end ??= event.state;
  }

  return (event) => {
    if (event.type === "session-info" && event.info.format === "stream") isStream = true;
    if (!["prompt", "injected-prompt", "agent-text", "call", "end", "failure"].includes(event.type)) return undefined;
    if (event.type === "call" && !hasResult(event.call)) return undefined;
    // A notification that arrives in the middle of a turn is only more context for it.
    if (event.type === "injected-prompt" && event.origin === "program" && !part?.summary.end) return undefined;
    const isPrompt = event.type === "prompt" || event.type === "injected-prompt";
    if (part && !isPrompt) return void fill(part, event);

    if (previous) previous.sample = undefined;
    previous = part;
    const summary = { startedAt: event.at, lastActiveAt: event.at };
    part = { summary, continues: !isPrompt, endsPolls: false, sample: {} };
    fill(part, event);
    return part;
  };
}

/** Joins a turn's summary so far with its next part. */
export function continueTurn(turn: TurnSummary, { summary: next, endsPolls }: TurnPart): TurnSummary {
  const joined = (list: "work" | "looks" | "files"): Fingerprint | undefined =>
    union(SIZES[list], turn[list], next[list]) || undefined;
  return {
    ...turn,
    lastActiveAt: Math.max(turn.lastActiveAt, next.lastActiveAt),
    ...{ work: joined("work"), looks: joined("looks"), files: joined("files") },
    failure: next.failure ?? turn.failure,
    answer: next.answer ?? turn.answer,
    waited: next.waited ?? turn.waited,
    // Agents mark the end of a turn even when the turn failed or was stopped.
    end: hasActed(next) ? next.end : (turn.end ?? next.end),
    polls: endsPolls ? next.polls : joinPolls(turn.polls, next.polls),
  };
}

/** Whether the agent said or did anything in the turn. */
export function hasActed({ work, looks, answer, waited }: TurnSummary): boolean {
  return [work, looks, answer, waited].some((field) => field !== undefined);
}
