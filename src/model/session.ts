// An agent's session and its tool calls, in the one form that every agent program's records are translated to.

import { groupBy, reachableFrom } from "./collections.js";
import type { Money, SessionSpend } from "./spend.js";
import { DAY } from "./time.js";

export const SESSION_SOURCES = ["opencode", "claude-code", "codex"] as const;
export type SessionSource = (typeof SESSION_SOURCES)[number];

/** `wait` sleeps or polls a background job. `delegate` starts a child session. */
export type CallKind =
  | "shell"
  | "read"
  | "search"
  | "edit"
  | "write"
  | "patch"
  | "delegate"
  | "todo"
  | "question"
  | "wait"
  | "web"
  | "mcp"
  | "other";

/** `failed` covers a tool error, a non-zero exit, a timeout and an unknown tool. A `denied` call never ran. */
export type CallStatus = "running" | "ok" | "failed" | "denied";

export interface ToolCall {
  /** The id is the same every time the session is read. */
  id: string;
  /** The tool's name, as the agent program spells it. */
  tool: string;
  kind: CallKind;
  /** The tool's own arguments, whole. A patch given as bare text is `patchText`. */
  input: Record<string, unknown>;
  /** A shell call's script, whole. */
  command?: string;
  /** The git branch that the call ran on, if recorded. */
  branch?: string;
  status: CallStatus;
  exit?: number;
  /** The output or error. The middle of a long one is left out, except for the lines where git reports a push. */
  result: string;
  /** A hash of what was left out of `result`: images, and the middle of a long one without its digits. */
  omittedHash?: string;
  /** What an edit or write changed, as `+` and `-` lines, if recorded. */
  diff?: string;
  /** The session went on with no result for this call, because the agent was killed or the record leaves results out. */
  hasNoResult?: true;
  /** The program dropped the call, because another that was sent with it failed. */
  isCancelled?: true;
  /** The call was `denied` by the watchdog's own hook. */
  isPrevented?: true;
  startedAt: number;
  endedAt?: number;
}

/** Only a call whose result is known can show whether its agent makes progress. */
export function hasResult({ status, hasNoResult, isCancelled }: ToolCall): boolean {
  return status !== "running" && !hasNoResult && !isCancelled;
}

export function isFailure({ status }: ToolCall): boolean {
  return status === "failed" || status === "denied";
}

/** The place of a call or statement in its conversation. These numbers compare only within one `Session`. */
export interface Position {
  /** Rises by one with each prompt and each model reply. Parallel calls share it. */
  message: number;
  /** Rises by one with each prompt, except one from the watchdog to an agent that had not finished its turn. */
  turn: number;
}

/** A call among a session's latest. Very long strings in its input are shortened, in a way that keeps them distinct. */
export type RecentCall = ToolCall & Position;

/** The agent's own words: not its reasoning, and not a compaction summary. */
export interface Statement extends Position {
  at: number;
  text: string;
}

/**
 * `working`: its turn has not ended, which in a transcript file is also how a killed agent looks.
 * `aborted`: someone stopped it. `failed`: it ended on an error. `crashed`: the server no longer runs it, though it was
 * in the middle of a reply. `idle`: it never started, or was last active too long ago to be read.
 */
export const SESSION_STATES = [
  "working",
  "blocked",
  "retrying",
  "finished",
  "aborted",
  "failed",
  "crashed",
  "idle",
  "unknown",
] as const;
export type SessionState = (typeof SESSION_STATES)[number];

export function isUnfinished(state: SessionState): boolean {
  return ["working", "blocked", "retrying", "failed", "crashed"].includes(state);
}

export function isMidTurn(state: SessionState): boolean {
  return ["working", "blocked", "retrying"].includes(state);
}

/** What a blocked session is waiting for a person to answer. */
export interface PendingRequest {
  on: "permission" | "question";
  /** The permission and its patterns, or the question. */
  what: string;
  since: number;
}

export interface Retry {
  until?: number;
  message: string;
  /** Present if the program is waiting out a subscription's usage limit, as OpenCode does. */
  limit?: UsageLimit;
}

export interface SessionError {
  kind: "provider" | "overflow" | "output-limit" | "other";
  message: string;
  /** The provider's HTTP status. */
  status?: number;
  /** Present if the error is a subscription's usage limit. */
  limit?: UsageLimit;
  at: number;
}

export interface UsageLimit {
  /** When the limit resets, if that is known. */
  resetsAt?: number;
  /** True if the agent's program has said that it will go on by itself after the reset. */
  resumesItself?: boolean;
}

/**
 * How a headless run says that it ended, if that was short of finishing and not the provider's fault. The last two
 * come with the state `finished`, and are failures only if nothing follows them.
 */
export const RUN_FAILURES = ["turn-limit", "budget-limit", "errored", "not-started", "subagents-running"] as const;
export type RunFailure = (typeof RUN_FAILURES)[number];

export interface Todos {
  total: number;
  completed: number;
  inProgress: number;
  /** The list has not changed since this time, and may be older. */
  changedAt: number;
}

/** A session's present state. A figure that is not known is left out. */
export interface Session {
  id: string;
  source: SessionSource;
  title?: string;
  agent?: string;
  parentId?: string;
  directory?: string;
  /** The `OWNER/NAME` of each git remote that its folder is known to have. */
  remotes: string[];
  /** Whether the session works in the project that its server was started in. */
  inServerProject?: boolean;
  state: SessionState;
  /** True if a server confirms that the agent and its tools still run. A transcript file looks the same once they die. */
  isStateLive?: boolean;
  /** True if an interactive agent is known to have it open, so that it is no headless run. */
  isInteractive?: boolean;
  /** True if a running process holds its transcript, or its server is running its turn. */
  isOpen?: boolean;
  /** When the agent last did something or was prompted. The time does not advance while a tool runs. */
  lastActiveAt: number;
  /** These three are present only in the states `blocked`, `retrying` and `failed` respectively. */
  blocked?: PendingRequest;
  retry?: Retry;
  error?: SessionError;
  runFailure?: RunFailure;
  /** True if its record is one JSON array, like claude-code-action's execution file, which is written when a run is over. */
  isExecutionFile?: boolean;
  /** True if the session is `finished` and its last words ask a person something. */
  asking?: boolean;
  /** True if a hook ended its latest turn before it had finished. */
  isStoppedByHook?: boolean;
  /** True if it is `aborted` only because its agent exited, and its record shows no interrupt. */
  isCutOff?: boolean;
  /** In its latest turn: Claude Code's permission mode, or Codex's sandbox. */
  mode?: string;
  /** True only if the model is seen to have replied since the latest prompt. */
  hasReplied?: boolean;
  /** When a person last prompted it, by the clock of its own record. */
  personPromptedAt?: number;
  /** The reference in the latest prompt from recovery. */
  recoveryReference?: string;
  /** When the latest compactions happened, oldest first. */
  compactions: number[];
  /** The size of the latest prompt since the last compaction, and the model's limit, in tokens. */
  context?: { used: number; limit?: number };
  todos?: Todos;
  /** Totals, without children. `prevented` counts the calls that our hook refused, and `errors` other failures. */
  toolCalls?: number;
  errors?: number;
  prevented?: number;
  tokens?: number;
  /** Present if the reader was asked for it. `withCosts` in fleet/costs.ts then sets the next two. */
  spend?: SessionSpend;
  costUsd?: Money;
  /** False only if all of the cost is the program's own figure. */
  costEstimated?: boolean;
  /**
   * The latest `RECENT_CALLS`, oldest first, running ones included. An unfinished session has them in every cycle,
   * whether or not they are new. For any other session the list is empty.
   */
  recent: RecentCall[];
  /** The agent's latest statements, kept in the same way as `recent`. */
  statements: Statement[];
  /** The latest message and turn. */
  position: Position;
}

/** Returns a function that gives a session, if it is among `sessions`, and then its children, their children, and so on. */
export function familyFinder<T extends Pick<Session, "id" | "parentId">>(sessions: T[]): (rootId?: string) => T[] {
  const [byId, byParent] = [
    groupBy(sessions, ({ id }): string | undefined => id),
    groupBy(sessions, ({ parentId }) => parentId),
  ];
  return (rootId) => [...reachableFrom(byId.get(rootId) ?? [], ({ id }) => byParent.get(id))];
}

/**
 * Whether the session's state tells of the present. After a silent day, that takes an agent that is seen to have it
 * open. A process may also hold the transcripts of sessions that a person has left.
 */
export function isCurrent({ lastActiveAt, isOpen, isInteractive, isStateLive }: Session, now: number): boolean {
  return now - lastActiveAt <= DAY || Boolean(isOpen && (isInteractive || isStateLive));
}

/** The usage limit that a session has stopped on, or is waiting out. */
export function usageLimitOf({ error, retry }: Pick<Session, "error" | "retry">): UsageLimit | undefined {
  return error?.limit ?? retry?.limit;
}

export const RECENT_CALLS = 60;

/** A row of the report's sessions table. */
export interface SessionRow
  extends Pick<Session, "id" | "source" | "state" | "lastActiveAt" | "toolCalls" | "errors" | "tokens" | "costUsd"> {
  name: string;
  prevented?: number;
  costEstimated?: boolean;
  context?: Session["context"];
}

/** A session, with how it relates to the watched repository and to other sessions. */
export interface WatchedSession extends Session {
  /** A name that is safe to show wherever findings go. */
  name: string;
  /** Whether its title, commands, results and words may be shown there. */
  quotable: boolean;
  /** True if it is known to work in another project, so its branches and numbers are not the watched repository's. */
  foreign: boolean;
  /** The watched repository that it works in, if that is known. */
  repository?: string;
  /** True if the watchdog started this session or one of its ancestors. */
  dispatched: boolean;
  children: string[];
}
