// Decides when an agent is told of its loop, when a repeat is refused, and when its turn is ended. Whether there is a
// loop is for the audits' detector to say. These functions only count how long the agent goes on after being told.
import { classifyCall } from "../../analysis/calls/classify.js";
import { type GradedCall, gradeCalls, showsNothingNew } from "../../analysis/progress/grade-calls.js";
import { normalizeCall } from "../../analysis/progress/normalize-calls.js";
import { describeToAgent, findStuckPattern, type StuckPattern } from "../../analysis/progress/stuck-patterns.js";
import { takeLastWhile, unique } from "../../model/collections.js";
import { LOOP_ADVICE } from "../../model/prompts.js";
import { hasResult, type RecentCall } from "../../model/session.js";
import type { HookAnswer } from "../answer.js";

/** Each step comes after this many replies. Calls that are sent together are one reply, as the model chose them at once. */
const REPLIES = {
  /** Replies that showed nothing new, since the agent was last told. */
  toRemind: 5,
  /** Such replies since it was first told, and since its last new edit. */
  toRefuse: 3,
  toEnd: 15,
  /** Replies with a refused call. */
  refusedToEnd: 3,
};

/** When the agent was told of the loop that it is in: first, and last. */
export interface Told {
  firstAt: number;
  lastAt: number;
}

export interface LoopStep {
  /** Left out once the loop is over. */
  told?: Told;
  answer?: HookAnswer;
}

/** Calls that print nothing are graded as neutral, even in a repetition. */
function isWasted(call: GradedCall, pattern: StuckPattern): boolean {
  // The detector counts one more bare `echo` as idling, whatever it prints. But a new one repeats nothing.
  if (call.isNoOp && call.grade === "seen-output") return false;
  return showsNothingNew(call) || (pattern.kind === "repetition" && pattern.calls.includes(call));
}

function changesNothing(call: RecentCall): boolean {
  return call.isPrevented || call.kind === "todo" || ["look", "search"].includes(classifyCall(call).category);
}

/** The calls of the replies that the model began after `time`. */
function chosenAfter(time: number, calls: GradedCall[]): GradedCall[] {
  const lastEarlier = calls.findLast(({ call }) => call.startedAt <= time)?.call.message;
  return calls.filter(({ call }) => lastEarlier === undefined || call.message > lastEarlier);
}

function countReplies(calls: GradedCall[]): number {
  return unique(calls.map(({ call }) => call.message)).length;
}

/** Tells the agent of a loop that is new, and reminds it of one that goes on. */
export function tell(recent: RecentCall[], told: Told | undefined, now: number): LoopStep {
  const calls = gradeCalls({ recent });
  const pattern = findStuckPattern(calls);
  if (!pattern || (pattern.kind === "stale" && !pattern.calls.some((call) => isWasted(call, pattern)))) return {};
  const wasted = told && chosenAfter(told.lastAt, calls).filter((call) => isWasted(call, pattern));
  if (wasted && countReplies(wasted) < REPLIES.toRemind) return { told };
  const text = `This is agent-watchdog, an automatic monitor. You seem to be going round in circles. ${describeToAgent(pattern)} ${LOOP_ADVICE} If you are waiting for something, sleep between tries.`;
  return { told: { firstAt: told?.firstAt ?? now, lastAt: now }, answer: { type: "context", text } };
}

/** Whether `next` was wasted the last time too, and nothing has been done since that could change its result. */
function isSureRepeat(next: GradedCall, before: GradedCall[], running: RecentCall[], pattern: StuckPattern): boolean {
  const since = takeLastWhile(before, ({ request }) => request !== next.request);
  const last = before.at(-1 - since.length);
  const wastedRequests = new Set(before.filter((call) => isWasted(call, pattern)).map(({ request }) => request));
  return (
    last !== undefined &&
    [last, next].every((call) => isWasted(call, pattern)) &&
    since.every((one) => isWasted(one, pattern) || changesNothing(one.call)) &&
    running.every((call) => changesNothing(call) || wastedRequests.has(normalizeCall(call).request))
  );
}

/** Any edit that has not been tried may be the fix, whatever came of the earlier ones. */
function isNewEdit(one: GradedCall, calls: GradedCall[]): boolean {
  const isFirst = calls.find(({ request }) => request === one.request) === one;
  return one.category === "change" && one.call.kind !== "todo" && isFirst;
}

/** Judges the call `next`, which is about to start, of an agent that has been told of its loop. */
export function refuse(recent: RecentCall[], next: RecentCall, told: Told): LoopStep {
  const others = recent.filter((call) => call !== next);
  // A refused call is graded as if it gave its last result again.
  const calls = gradeCalls({ recent: [...others, { ...next, status: "denied", isPrevented: true }] });
  const [before, candidate] = [calls.slice(0, -1), calls.at(-1)];
  const [pattern, patternAfter] = [findStuckPattern(before), findStuckPattern(calls)];
  if (!pattern || !candidate) return {};

  const isWork = (call: GradedCall): boolean => isNewEdit(call, calls) && !call.failed;
  const since = takeLastWhile(chosenAfter(told.firstAt, before), (call) => !isWork(call));
  const wasted = since.filter((call) => isWasted(call, pattern));
  const running = others.filter((call) => !hasResult(call) && call.message === next.message);
  const isRepeat = patternAfter !== undefined && isSureRepeat(candidate, before, running, patternAfter);
  if (countReplies(wasted) < REPLIES.toRefuse) return { told };

  const refused = since.filter(({ call }) => call.isPrevented && call.message < next.message);
  const goesNowhere = wasted.at(-1) === before.at(-1) && !isNewEdit(candidate, calls) && !candidate.pauses;
  const ignoresRefusals = isRepeat && countReplies(refused) >= REPLIES.refusedToEnd;
  const ends = ignoresRefusals || (goesNowhere && countReplies(wasted) >= REPLIES.toEnd);
  const loop = describeToAgent(pattern);
  if (ends) {
    const text = `This turn went on in circles after a warning from agent-watchdog, and must end. ${loop} Make no more calls. Say what blocks you, and wait for a person.`;
    return { told, answer: { type: "end-turn", text } };
  }
  const text = `You have made it before, and nothing has changed since. ${loop} ${LOOP_ADVICE}`;
  return { told, answer: isRepeat ? { type: "deny", text } : undefined };
}
