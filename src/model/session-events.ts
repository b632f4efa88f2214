// The events into which every agent program's record of a session is translated. They are plain JSON.
import { isWatchdogPrompt } from "./prompts.js";
import type { Retry, RunFailure, SessionError, SessionSource, ToolCall, UsageLimit } from "./session.js";
import type { Quota } from "./spend.js";

/** The details of a session that its record states. Each event gives only those that it knows. */
export interface SessionInfo {
  id?: string;
  source?: SessionSource;
  agent?: string;
  parentId?: string;
  directory?: string;
  branch?: string;
  remote?: string;
  /** `PROVIDER/MODEL` for OpenCode, and the model's name for Codex. */
  model?: string;
  /** In the latest turn: Claude Code's permission mode, or Codex's sandbox. */
  mode?: string;
  /** The id of the latest turn, if the format marks where turns start and end. */
  turn?: string;
  /** `stream` is the saved output of headless runs. It may hold many, and is known by the first one's id. */
  format?: "stream";
  /** For a Codex fork: when it was made, in milliseconds, and whether its latest line is a copy of its parent's. */
  forkedAt?: string;
  history?: "copied" | "own";
  /** For a Codex fork: its parent's input, cached and output tokens at the end of the copy, with spaces between. */
  copiedTokens?: string;
  /** Codex's service tier, such as `priority`, which changes the price. */
  serviceTier?: string;
}

export type CallResult = Pick<
  ToolCall,
  "status" | "result" | "omittedHash" | "exit" | "diff" | "hasNoResult" | "isCancelled"
>;

/**
 * The tokens of one request to a model, by kind. Input, output, cache reads and cache writes do not overlap. A count
 * that the record should give, and does not give as a number, is NaN.
 */
export interface RequestUsage {
  /** A request may be reported several times. A later report with the same id replaces the earlier one. */
  id?: string;
  model?: string;
  input: number;
  /** Includes reasoning. */
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** The part of `cacheWrite` that is cached for an hour, which costs more. */
  cacheWriteOneHour?: number;
  webSearches?: number;
  serviceTier?: string;
  /** The program's own figure for this request. */
  costUsd?: number;
  /** The provider's id for the request. Gateways leave it out, and some of those give every reply the same `id`. */
  requestId?: string;
  /** The id of the record's line, which a fork's copy of the line keeps. */
  lineId?: string;
  /** True for a sub-agent's request in its parent's record. `child` is the sub-agent's session, if that is known. */
  isSubagent?: boolean;
  child?: string;
  /** True if the counts are those of all the requests so far of the thread `id`. */
  isRunningTotal?: boolean;
}

export function tokensIn({ input, output, cacheRead, cacheWrite }: RequestUsage): number {
  return input + output + cacheRead + cacheWrite;
}

/** What a headless run reports at its end. */
export interface RunUsage {
  /** Replaces the counts of the run's replies, which a stream gives before they are final. */
  tokens: number;
  costUsd?: number;
  /** The tokens that `costUsd` pays for, if it may be a running total that includes the earlier runs. */
  paidTokens?: number;
  /** The tokens that `costUsd` pays for, if it is surely this run's alone. They include those of its sub-agents. */
  familyTokens?: number;
  model?: string;
}

export interface Usage {
  /** How many tokens the context holds after this reply, and how many the model accepts. */
  used?: number;
  limit?: number;
  /** The tokens that this reply adds to the session's total. A later count for the same `reply` id replaces it. */
  tokens?: number;
  reply?: string;
  /** The program's running count of tokens, which may start again from zero. A fork's starts at `inherited`. */
  counter?: { tokens: number; inherited?: number };
  /** Starts a headless run. */
  startsRun?: boolean;
  run?: RunUsage;
  /** Also given for requests that `tokens` leaves out, such as a sub-agent's or a compaction's. */
  request?: RequestUsage;
  /** What the program says that the session and its children have cost so far, and for how many tokens. */
  total?: { costUsd: number; tokens?: number };
  quota?: Omit<Quota, "at">;
  /** Marks a line that says that it is a copy of another session's. */
  isCopied?: boolean;
}

export interface Todo {
  content: string;
  status: string;
}

/** `hook` is a hook's feedback. `program` is an automatic prompt from the agent's program or from another agent. */
export type PromptOrigin = "person" | "hook" | "watchdog" | "program";

export type SessionEventBody =
  | { type: "session-info"; info: SessionInfo }
  /** Starts a turn. Codex also marks the start by itself, which gives a prompt from `program` with empty text. */
  | { type: "prompt"; text: string; origin: PromptOrigin }
  /** A prompt that the program slipped into the conversation. It starts no turn, and is no sign of activity. */
  | { type: "injected-prompt"; text: string; origin: PromptOrigin }
  /** The parts of one reply share an `id`. Without ids, a reply lasts until a call has ended. */
  | { type: "reply"; id?: string }
  | { type: "agent-text"; text: string }
  /** `fromSubagent` marks a sub-agent's call that was written into its parent's file. */
  | { type: "call"; call: ToolCall; fromSubagent?: boolean }
  | { type: "result"; id: string; result: CallResult }
  | { type: "usage"; usage: Usage }
  | { type: "compaction" }
  | { type: "todos"; todos: Todo[] }
  | { type: "retry"; retry: Retry }
  /** What the record says about a usage limit, before or after the failure that the limit causes. */
  /** `isCancelled` means that a person has told the agent not to go on after the reset. */
  | { type: "usage-limit"; limit: UsageLimit; isCancelled?: boolean }
  /** A line of the session that may be part of the conversation, in a form that is not known. */
  | { type: "unknown-line" }
  | { type: "end"; state: "finished" | "aborted"; runFailure?: RunFailure; isByHook?: true }
  | { type: "failure"; error: Omit<SessionError, "at">; runFailure?: RunFailure };

export type SessionEvent = SessionEventBody & { at: number };

/** `origin` is what the record says. Agents record our own prompts as a person's, so those are known by their text. */
export function promptEvent(type: "prompt" | "injected-prompt", text: string, origin: PromptOrigin): SessionEventBody {
  return { type, text, origin: isWatchdogPrompt(text) ? "watchdog" : origin };
}

/** A cell's own `wake-text` has no fixed opening, so it is known only where the cells file has been read. */
export function withWakeOrigin(event: SessionEventBody, wakeTexts: readonly string[]): SessionEventBody {
  const isPrompt = event.type === "prompt" || event.type === "injected-prompt";
  return isPrompt && wakeTexts.includes(event.text.trim()) ? { ...event, origin: "watchdog" } : event;
}

const CONTEXT_OVERFLOW =
  /prompt is too long|context[ _](?:length|window|limit)|context.?overflow|exceeds? the (?:model's )?maximum (?:context|number of tokens)/i;

export function providerFailure(message: string, status?: number): SessionEventBody {
  const kind = status !== 429 && CONTEXT_OVERFLOW.test(message) ? "overflow" : "provider";
  return { type: "failure", error: { kind, message, status } };
}

export const OUTPUT_LIMIT: SessionEventBody = {
  type: "failure",
  error: { kind: "output-limit", message: "The reply was cut off at the model's output limit." },
};

export const UNKNOWN_LINE: SessionEventBody = { type: "unknown-line" };
export const FINISHED: SessionEventBody = { type: "end", state: "finished" };
export const ABORTED: SessionEventBody = { type: "end", state: "aborted" };
