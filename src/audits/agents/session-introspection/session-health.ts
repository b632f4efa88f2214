// The health rules of session-introspection: exhausted context, many errors, mostly sleeping, and stalled todos.
import { isSleep } from "../../../analysis/calls/classify.js";
import { readsAsPending } from "../../../analysis/calls/result-text.js";
import { type GradedCall, gradeCalls, lacksApproval } from "../../../analysis/progress/grade-calls.js";
import { type NormalizedCall, normalizeCall } from "../../../analysis/progress/normalize-calls.js";
import { CALLS_TO_RECOVER } from "../../../analysis/progress/stuck-patterns.js";
import type { Observation } from "../../../model/finding.js";
import { isFailure, type Statement, type WatchedSession } from "../../../model/session.js";
import { formatNumber, formatTime, pluralize } from "../../../text/format.js";
import { createRedactor } from "../../../text/redact.js";
import { callsObservation, sessionObservation } from "../shared/evidence.js";
import { callsOfLastMessages } from "../shared/stuck-rules.js";

const EXHAUSTION = "context_exhaustion";
/** How many of the latest messages are searched for the agent's own words on its context. */
const STATEMENT_MESSAGES = 10;

const ANY_MENTION = /context limit|context window|running out of|token limit|maximum length/i;

/** `OWN_CONTEXT_LOW` is built from these parts, and matches only an agent that speaks of its own context. */
const I_AM = "(?:I|we)(?:['’](?:m|re|ve)| am| are| have)?(?: (?:now|nearly|almost|about to|just|already|getting))?";
const LIMIT = "(?:context(?: window| length)? limit|context window|token limit|maximum (?:context )?length)";
const NEARING = "(?:approaching|nearing|near|close to|at|hit(?:ting)?|reach(?:ed|ing)?|exceed(?:ed|ing)?)";
const OWN_CONTEXT_LOW = new RegExp(
  [
    `\\b${I_AM} (?:(?:running|run|ran) )?(?:out of|low on) (?:(?:(?:room|space) in )?(?:my |the )?context|tokens)\\b`,
    `^(?:running (?:out of|low on) context|(?:approaching|nearing) (?:my |the )?${LIMIT})(?: ?[,.;:—]| so\\b|$)`,
    `\\b${I_AM} ${NEARING} (?:the (?:end|limit) of )?(?:my|the|a) ${LIMIT}(?! (?:of|for|in|on) (?!(?:this|our|my) (?:session|conversation)))`,
    `\\bmy (?:context(?: window)?|token limit) (?:is|has been) (?:\\w{1,12} ){0,2}(?:full|exhausted|reached|exceeded|running out|filling up)`,
  ].join("|"),
  "i",
);
const QUOTATION = /```[^`]*```|`[^`\n]*`|"[^"\n]*"|“[^”\n]{0,500}”|^>.*$/gm;
const CONDITIONAL = /\b(?:if|when|once|unless|before|in case|whether)\b/i;

type ContextLimits = Record<"compactions" | "compactions-within" | "context-percent", number>;

function findSentenceOnContext({ text }: Statement, literal: boolean): string | undefined {
  const pattern = literal ? ANY_MENTION : OWN_CONTEXT_LOW;
  // Redact before splitting, since a sentence may hold only a part of a secret.
  const redacted = createRedactor([])(text);
  const sentences = (literal ? redacted : redacted.replace(QUOTATION, "")).split(/(?<=[.!?])\s|\n/);
  return sentences.find((sentence) => {
    const at = sentence.search(pattern);
    return at >= 0 && (literal || !CONDITIONAL.test(sentence.slice(0, at)));
  });
}

function findExhaustionInStatements(session: WatchedSession, literal: boolean): Observation | undefined {
  const { statements, position, compactions } = session;
  const compactedAt = literal ? 0 : (compactions.at(-1) ?? 0);
  for (const statement of statements) {
    const isRecent = statement.message > position.message - STATEMENT_MESSAGES && statement.at > compactedAt;
    const sentence = isRecent ? findSentenceOnContext(statement, literal) : undefined;
    const description = literal ? "The agent mentions a limit" : "It says that it is running out of context";
    if (sentence) return sessionObservation(session, EXHAUSTION, description, statement.at, sentence);
  }
  return undefined;
}

export function findContextExhaustion(
  session: WatchedSession,
  limits: ContextLimits,
  literal: boolean,
): Observation | undefined {
  const { error, compactions, context, lastActiveAt } = session;
  if (error?.kind === "overflow")
    return sessionObservation(session, EXHAUSTION, "Its context overflowed", error.at, error.message);

  const latest = compactions.filter((at) => lastActiveAt - at <= limits["compactions-within"]);
  if (latest.length >= limits.compactions) {
    const evidence = latest.map((at) => ({ text: `Compacted at ${formatTime(at)}` }));
    const description = `Its context was compacted ${latest.length} times`;
    return { ...sessionObservation(session, EXHAUSTION, description, latest[0]), evidence };
  }
  // A session that has compacted before will do so again, so a full context is no trouble there.
  const percent = context?.limit ? Math.floor((100 * context.used) / context.limit) : 0;
  if (percent >= limits["context-percent"] && compactions.length === 0) {
    const tokens = [context?.used, context?.limit].map((figure) => formatNumber(figure ?? 0));
    const evidence = [{ text: `${tokens.join(" of ")} tokens` }];
    const description = `Its context is ${percent}% full, with no compaction`;
    return { ...sessionObservation(session, EXHAUSTION, description, undefined), evidence };
  }
  return findExhaustionInStatements(session, literal);
}

/** `rules: literal` judges the last `messages` messages, if they hold at least `minCalls` calls. */
const LITERAL = { messages: 10, minCalls: 4 };
/** A rate is sustained if it holds over both the last `long` and the last `short` calls, with `minErrors` errors. */
const SUSTAINED = { long: 30, short: 8, minErrors: 10 };
const SLEEP_WINDOW = 10;

const exceedsPercent = (percent: number, part: unknown[], all: unknown[]): boolean =>
  100 * part.length > percent * all.length;

function errorRateObservation(session: WatchedSession, calls: NormalizedCall[], errors: NormalizedCall[]): Observation {
  const description = `${errors.length} of the last ${calls.length} calls failed`;
  const mutedBy = ["stuck_supervisor", "looping_supervisor"];
  return { ...callsObservation(session, "high_error_rate", description, errors), mutedBy };
}

export function findErrorRateByLiteralRules(session: WatchedSession, percent: number): Observation | undefined {
  const calls = callsOfLastMessages(LITERAL.messages, session).map(normalizeCall);
  const errors = calls.filter(({ failed }) => failed);
  const isHigh = calls.length >= LITERAL.minCalls && exceedsPercent(percent, errors, calls);
  return isHigh ? errorRateObservation(session, calls, errors) : undefined;
}

/** A failure is no error if it is a check's new result, an empty search, or the same as a parallel call's failure. */
function countsAsError(current: GradedCall, previous?: GradedCall): boolean {
  const { failed, grade, category, output, call } = current;
  if (call.isPrevented) return false;
  // Nor is one of the first tries to find out what the agent may run.
  if (grade === "neutral" && lacksApproval(current)) return false;
  const failedWithBatch = previous?.failed && previous.call.message === call.message && previous.output === output;
  return failed && grade !== "result-changed" && !(category === "search" && !output) && !failedWithBatch;
}

export function findErrorRateByEvidence(session: WatchedSession, percent: number): Observation | undefined {
  if (session.recent.filter(isFailure).length < SUSTAINED.minErrors) return undefined;
  const calls = gradeCalls(session)
    .filter(({ grade, failed, output }) => grade !== "poll" && !(failed && readsAsPending(output)))
    .slice(-SUSTAINED.long);
  const errors = calls.filter((call, at) => countsAsError(call, calls[at - 1]));
  const isError = (call: GradedCall): boolean => errors.includes(call);
  const windows = [calls, calls.slice(-SUSTAINED.short)];
  const isHigh = windows.every((window) => exceedsPercent(percent, window.filter(isError), window));
  const recovered = calls.at(-1)?.grade === "solved" || !calls.slice(-CALLS_TO_RECOVER).some(isError);
  if (!isHigh || recovered || errors.length < SUSTAINED.minErrors) return undefined;
  return errorRateObservation(session, calls, errors);
}

export function findHighSleepRatio(
  session: WatchedSession,
  percent: number,
  minCalls: number,
  literal: boolean,
): Observation | undefined {
  const { recent, position } = session;
  const calls = literal
    ? recent.filter(({ message }) => message > position.message - LITERAL.messages)
    : recent.slice(-Math.max(SLEEP_WINDOW, minCalls));
  const sleeps = calls.filter(isSleep);
  if (calls.length < minCalls || !exceedsPercent(percent, sleeps, calls)) return undefined;
  const description = `${sleeps.length} of the last ${calls.length} calls only slept`;
  const mutedBy = ["zombie_supervisor"];
  return { ...callsObservation(session, "high_sleep_ratio", description, sleeps.map(normalizeCall)), mutedBy };
}

export function findTodoStall(session: WatchedSession, minTodos: number, stallAfter: number): Observation | undefined {
  if (!session.todos) return undefined;
  const { total, completed, inProgress, changedAt } = session.todos;
  if (total < minTodos || completed > 0 || inProgress === 0) return undefined;
  // Time in which the agent did nothing at all is a stall, which `supervisor-health` reports.
  if (stallAfter > 0 && session.lastActiveAt - changedAt < stallAfter) return undefined;
  return {
    ...sessionObservation(session, "todo_stall", `None of ${pluralize(total, "todo")} is done`, changedAt),
    evidence: [{ text: `${inProgress} in progress, and the list is unchanged since ${formatTime(changedAt)}` }],
    mutedBy: ["zombie_supervisor", "stuck_supervisor", "looping_supervisor", "session_blocked", "session_stalled"],
  };
}
