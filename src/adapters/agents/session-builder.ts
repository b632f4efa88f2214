// Builds a session's present state from its events, one at a time and in constant memory.
import { asksPerson } from "../../analysis/asking.js";
import { usageLimitIn } from "../../analysis/usage-limit.js";
import { referenceIn } from "../../model/prompts.js";
import {
  isUnfinished,
  RECENT_CALLS,
  type RecentCall,
  type Retry,
  type Session,
  type SessionError,
  type SessionState,
  type Statement,
  type ToolCall,
} from "../../model/session.js";
import type { CallResult, PromptOrigin, SessionEvent, SessionInfo } from "../../model/session-events.js";
import { addUsage, applyTodoCall, type SessionTotals, setTodos, todosOf } from "./session-totals.js";
import { endedCall, shortenCall, shortenText } from "./tool-calls.js";

const COMPACTIONS_KEPT = 10;
const MAX_NAME_LENGTH = 1_000;
const NEVER_ENDED: CallResult = { status: "failed", result: "", hasNoResult: true };

interface CallEntry {
  call: RecentCall;
  /** The byte offset of the call's line in its transcript file. */
  offset: number;
}

export type SessionSnapshot = Omit<Session, "id" | "source" | "remotes" | "inServerProject">;

export function callEvent(call: ToolCall): SessionEvent {
  return { type: "call", call, at: call.endedAt ?? call.startedAt };
}

export class SessionBuilder {
  readonly totals: SessionTotals;
  readonly #recent: CallEntry[] = [];
  /** By call id. `full` is the call with its input uncut. */
  readonly #running = new Map<string, CallEntry & { full: ToolCall }>();
  readonly #statements: Statement[] = [];
  readonly #position = { message: 0, turn: 0 };
  /** The turn of the latest reply, unless the agent went on to finish it. */
  #openTurn: number | undefined;
  #wasAborted = false;
  #hasReplied = false;
  #replyId: string | undefined;
  #previousType: "prompt" | "result" | "reply" | undefined;
  #error: SessionError | undefined;
  #retry: Retry | undefined;

  constructor(totals: SessionTotals) {
    this.totals = structuredClone(totals);
  }

  get runningCalls(): ToolCall[] {
    return [...this.#running.values()].map(({ full }) => full);
  }

  /** The latest calls that have ended, oldest first. */
  get endedCalls(): ToolCall[] {
    return this.#recent.flatMap(({ call }) => (call.status === "running" ? [] : call));
  }

  /** The offset to replay from in order to rebuild the running calls, and the recent ones from `earliest` on. */
  replayStart(earliest: number): number | undefined {
    const entries = [this.#recent.find(({ offset }) => offset >= earliest), this.#running.values().next().value];
    const offsets = entries.flatMap((entry) => entry?.offset ?? []);
    return offsets.length > 0 ? Math.min(...offsets) : undefined;
  }

  /**
   * An event that the totals already cover is not `isNew`, and only rebuilds the latest calls. Returns the events for
   * a `SessionListener`, in which a call and its result are joined.
   */
  take(event: SessionEvent, isNew: boolean, offset = 0): SessionEvent[] {
    if (isNew) this.#addToTotals(event);
    if (event.type === "unknown-line" || (event.type === "agent-text" && !event.text.trim())) return [];
    const ended = this.#trackCalls(event, offset);
    if (event.type !== "call" && event.type !== "result") return [...ended.map(callEvent), event];
    for (const call of isNew ? ended : []) {
      if (call.isPrevented) this.totals.prevented = (this.totals.prevented ?? 0) + 1;
      else if (call.status !== "ok") this.totals.errors++;
      else if (call.kind === "todo") applyTodoCall(this.totals, call);
    }
    return ended.map(callEvent);
  }

  snapshot(state: SessionState, lastActiveAt: number): SessionSnapshot {
    const { about, calls, errors, prevented = 0, tokens, used, limit, compactions } = this.totals;
    // An error's text is not stored, so it is not known once its line is no longer among those replayed.
    const unknownError: SessionError = { kind: "other", message: "The session ended on an error.", at: lastActiveAt };
    return {
      agent: about.agent,
      parentId: about.parentId,
      directory: about.directory,
      state,
      lastActiveAt,
      retry: state === "retrying" ? withUsageLimit(this.#retry ?? { message: "" }, lastActiveAt) : undefined,
      error: state === "failed" ? this.#withLimit(this.#error ?? unknownError) : undefined,
      runFailure: this.totals.runFailure,
      isExecutionFile: this.totals.isArray,
      // A child session's question is for its parent.
      asking: state === "finished" && !about.parentId ? this.totals.asking : undefined,
      isStoppedByHook: this.totals.isStoppedByHook,
      mode: about.mode,
      hasReplied: this.#hasReplied,
      personPromptedAt: this.totals.personAt,
      recoveryReference: this.totals.reference,
      compactions,
      context: used === undefined ? undefined : { used, limit },
      todos: todosOf(this.totals),
      toolCalls: calls,
      errors,
      prevented,
      tokens,
      recent: isUnfinished(state) ? this.#recent.map(({ call }) => call) : [],
      statements: isUnfinished(state) ? [...this.#statements] : [],
      position: { ...this.#position },
    };
  }

  /** A reset time that the record gives as a number is more exact than the one in the error's text. */
  #withLimit(error: SessionError): SessionError {
    const { usageLimit } = this.totals;
    const limit = error.limit ?? usageLimitIn(error.message, error.at);
    return limit ? { ...error, limit: { ...limit, ...usageLimit } } : error;
  }

  #addToTotals(event: SessionEvent): void {
    const { totals } = this;
    if (event.type === "prompt" || event.type === "injected-prompt") addPrompt(totals, event);
    if (event.type === "prompt" || event.type === "reply") totals.usageLimit = totals.runFailure = undefined;
    if ((event.type === "end" || event.type === "failure") && event.runFailure) totals.runFailure = event.runFailure;
    if (event.type === "prompt" || event.type === "reply") totals.isStoppedByHook = undefined;
    if (event.type === "end" && event.isByHook) totals.isStoppedByHook = true;
    if (event.type === "usage-limit" && event.isCancelled && totals.state === "failed") totals.state = "aborted";
    if (event.type === "prompt" || event.type === "call") totals.asking = undefined;
    if (event.type === "agent-text" && event.text.trim()) totals.asking = asksPerson(event.text) || undefined;
    if (event.type === "session-info") this.#addInfo(event.info);
    else if (event.type === "usage") addUsage(totals, event.usage);
    else if (event.type === "todos") setTodos(totals, event.todos, event.at);
    else if (event.type === "unknown-line") totals.unknownLines = (totals.unknownLines ?? 0) + 1;
    else if (event.type === "usage-limit") totals.usageLimit = { ...totals.usageLimit, ...event.limit };
    else if (event.type === "injected-prompt") {
      // A hook that answers the end of a turn has refused it, and the agent goes on.
      if (event.origin === "hook" && totals.state === "finished") totals.state = "working";
    } else {
      totals.activeAt = Math.max(totals.activeAt ?? event.at, event.at);
      totals.state = stateAfter(event, totals.state);
      totals.unknownLines = undefined;
    }
    if (event.type === "call" && !this.#running.has(event.call.id)) totals.calls++;
    if (event.type === "compaction") {
      totals.compactions = [...totals.compactions, event.at].slice(-COMPACTIONS_KEPT);
      totals.used = undefined;
    }
  }

  #addInfo(info: SessionInfo): void {
    const stored: Record<string, string | undefined> = this.totals.about;
    for (const key of Object.keys(info) as (keyof SessionInfo)[]) {
      const value = info[key];
      if (value && value.length <= MAX_NAME_LENGTH) stored[key] = value;
    }
  }

  /** Returns the calls that the event ends. */
  #trackCalls(event: SessionEvent, offset: number): ToolCall[] {
    const { at } = event;
    switch (event.type) {
      case "prompt":
        this.#position.message++;
        // The watchdog's prompt gives an agent that it has interrupted no new task, so the turn goes on.
        this.#position.turn = (event.origin === "watchdog" ? this.#openTurn : undefined) ?? this.#position.turn + 1;
        [this.#previousType, this.#hasReplied] = ["prompt", false];
        return [];
      case "end":
        if (event.state === "aborted") this.#wasAborted = true;
        else if (!this.#wasAborted) this.#openTurn = undefined;
        return [];
      case "reply":
        [this.#openTurn, this.#wasAborted] = [this.#position.turn, false];
        return this.#beginReply(event.id, at);
      case "agent-text":
        keepLatest(this.#statements, { at, text: shortenText(event.text), ...this.#position });
        return [];
      case "call":
        return this.#beginCall(event.call, offset, event.fromSubagent);
      case "result":
        this.#previousType = "result";
        return this.#endCall(event.id, event.result, at);
      case "retry":
        this.#retry = event.retry;
        return [];
      case "failure":
        this.#error = { ...event.error, message: shortenText(event.error.message), at };
        return [];
      default:
        return [];
    }
  }

  #beginReply(id: string | undefined, at: number): ToolCall[] {
    const isSameReply = id === undefined ? this.#previousType === "reply" : id === this.#replyId;
    // Calls that are still running when a new prompt is answered were cut off: the agent was killed and started again.
    const abandoned = this.#previousType === "prompt" ? [...this.#running.keys()] : [];
    if (!isSameReply) this.#position.message++;
    this.#replyId = id;
    [this.#previousType, this.#hasReplied] = ["reply", true];
    return abandoned.flatMap((callId) => this.#endCall(callId, NEVER_ENDED, at));
  }

  #beginCall(call: ToolCall, offset: number, fromSubagent = false): ToolCall[] {
    if (this.#running.has(call.id)) return [];
    // `codex exec --json` numbers its items from 0 in each run, so only their place in the file tells them apart.
    const isIdReused = this.totals.about.format === "stream" && this.totals.about.source === "codex";
    const id = isIdReused ? `${call.id}@${offset}` : call.id;
    const full = Object.assign({}, call, { id, branch: call.branch ?? this.totals.about.branch });
    const entry = { call: Object.assign(shortenCall(full), this.#position), offset };
    if (!fromSubagent) keepLatest(this.#recent, entry);
    if (call.status !== "running") return [full];
    this.#running.set(call.id, { full, ...entry });
    return [];
  }

  #endCall(id: string, result: CallResult, at: number): ToolCall[] {
    const running = this.#running.get(id);
    if (!running) return [];
    this.#running.delete(id);
    const ended = endedCall(running.full, result, at);
    const { input, command } = running.call;
    Object.assign(running.call, ended, { input, command, diff: ended.diff && shortenText(ended.diff) });
    return [ended];
  }
}

/** A program that retries after a usage limit needs nobody to prompt it. */
export function withUsageLimit(retry: Retry, at: number): Retry {
  const limit = usageLimitIn(retry.message, at);
  return limit ? { ...retry, limit: { resetsAt: retry.until ?? limit.resetsAt, resumesItself: true } } : retry;
}

function addPrompt(
  totals: SessionTotals,
  { origin, text, at }: SessionEvent & { origin: PromptOrigin; text: string },
): void {
  if (origin === "person") totals.personAt = at;
  if (origin === "watchdog") totals.reference = referenceIn(text) ?? totals.reference;
}

function stateAfter(event: SessionEvent, state: SessionState): SessionState {
  if (event.type === "failure") return "failed";
  if (event.type === "retry") return "retrying";
  // Agents mark the end of a turn even when the turn failed or was stopped.
  if (event.type === "end") return state === "failed" || state === "aborted" ? state : event.state;
  if (event.type === "prompt" || event.type === "reply") return "working";
  return event.type === "call" && !event.fromSubagent ? "working" : state;
}

function keepLatest<T>(items: T[], item: T): void {
  if (items.push(item) > RECENT_CALLS) items.shift();
}
