import {
  RECENT_CALLS,
  type RecentCall,
  type Retry,
  type Session,
  type SessionError,
  type SessionState,
  type Statement,
  type ToolCall,
  unfinished,
} from "../../model/session.js";
import { endedCall, lightCall, shortened } from "./calls.js";
import { addUsage, type Digest, followTodoCall, setTodos, todosOf } from "./digest.js";
import type { About, Ending, SessionEvent } from "./events.js";

const COMPACTIONS_KEPT = 10;
const LONGEST_NAME = 1_000;
const NEVER_ENDED: Ending = { status: "failed", result: "" };

interface Entry {
  call: RecentCall;
  /** Where its event was, in the reader's own terms. */
  place: number;
}

interface Running extends Entry {
  whole: ToolCall;
}

export type Standing = Omit<Session, "id" | "source" | "remotes" | "atHome">;

/**
 * Folds a session's events into how it stands, in constant memory. Events that `digest` already covers can be taken
 * again, as not `fresh`, to rebuild the latest calls.
 */
export class Conversation {
  readonly digest: Digest;
  readonly #window: Entry[] = [];
  readonly #running = new Map<string, Running>();
  readonly #statements: Statement[] = [];
  readonly #position = { message: 0, turn: 0 };
  #reply: string | undefined;
  #previous: "prompt" | "result" | "reply" | undefined;
  #error: SessionError | undefined;
  #retry: Retry | undefined;

  constructor(digest: Digest) {
    this.digest = structuredClone(digest);
  }

  get running(): ToolCall[] {
    return [...this.#running.values()].map(({ whole }) => whole);
  }

  /** Where to take events from again, to get the running calls and the latest ones that lie after `earliest`. */
  resumeFrom(earliest: number): number | undefined {
    const places = [this.#window.find(({ place }) => place >= earliest), this.#running.values().next().value];
    const known = places.flatMap((entry) => entry?.place ?? []);
    return known.length > 0 ? Math.min(...known) : undefined;
  }

  /** Gives the calls that this event ends. */
  take(event: SessionEvent, fresh: boolean, place = 0): ToolCall[] {
    if (fresh) this.#count(event);
    const ended = this.#follow(event, place);
    if (!fresh) return [];
    for (const call of ended) {
      if (call.kind === "todo" && call.status === "ok") followTodoCall(this.digest, call);
    }
    if (event.type === "result" || event.type === "call") {
      this.digest.errors += ended.filter(({ status }) => status !== "ok").length;
    }
    return ended;
  }

  standing(state: SessionState, lastActiveAt: number): Standing {
    const { about, calls, errors, tokens, costUsd, used, limit, compactions } = this.digest;
    const open = unfinished(state);
    const lost: SessionError = { kind: "other", message: "It ended on an error.", at: lastActiveAt };
    return {
      agent: about.agent,
      parentId: about.parentId,
      directory: about.directory,
      state,
      lastActiveAt,
      retry: state === "retrying" ? (this.#retry ?? { message: "" }) : undefined,
      error: state === "failed" ? (this.#error ?? lost) : undefined,
      compactions,
      context: used === undefined ? undefined : { used, limit },
      todos: todosOf(this.digest),
      toolCalls: calls,
      errors,
      tokens,
      costUsd,
      recent: open ? this.#window.map(({ call }) => call) : [],
      statements: open ? [...this.#statements] : [],
      position: { ...this.#position },
    };
  }

  #count(event: SessionEvent): void {
    const { digest } = this;
    if (event.type === "about") this.#learn(event.about);
    else if (event.type === "usage") addUsage(digest, event.usage);
    else if (event.type === "todos") setTodos(digest, event.todos, event.at);
    else {
      digest.activeAt = Math.max(digest.activeAt ?? event.at, event.at);
      digest.state = stateAfter(event, digest.state);
    }
    if (event.type === "call" && !this.#running.has(event.call.id)) digest.calls++;
    if (event.type === "compaction") {
      digest.compactions = [...digest.compactions, event.at].slice(-COMPACTIONS_KEPT);
      digest.used = undefined;
    }
  }

  #learn(about: About): void {
    const known: Record<string, string | undefined> = this.digest.about;
    for (const key of Object.keys(about) as (keyof About)[]) {
      const value = about[key];
      if (value && value.length <= LONGEST_NAME) known[key] = value;
    }
  }

  #follow(event: SessionEvent, place: number): ToolCall[] {
    const { at } = event;
    switch (event.type) {
      case "prompt":
        this.#position.message++;
        this.#position.turn++;
        this.#previous = "prompt";
        return [];
      case "reply":
        return this.#beginReply(event.id, at);
      case "say":
        if (event.text.trim()) keepLatest(this.#statements, { at, text: shortened(event.text), ...this.#position });
        return [];
      case "call":
        return this.#begin(event.call, place, event.aside);
      case "result":
        this.#previous = "result";
        return this.#end(event.id, event.ending, at);
      case "retry":
        this.#retry = event.retry;
        return [];
      case "failure":
        this.#error = { ...event.error, message: shortened(event.error.message), at };
        return [];
      default:
        return [];
    }
  }

  #beginReply(id: string | undefined, at: number): ToolCall[] {
    const [previous, same] = [this.#previous, id === undefined ? this.#previous === "reply" : id === this.#reply];
    if (!same) this.#position.message++;
    this.#reply = id;
    this.#previous = "reply";
    // The agent was killed in the middle of these, and has since been started again.
    const abandoned = previous === "prompt" ? [...this.#running.keys()] : [];
    return abandoned.flatMap((call) => this.#end(call, NEVER_ENDED, at));
  }

  #begin(whole: ToolCall, place: number, aside = false): ToolCall[] {
    if (this.#running.has(whole.id)) return [];
    const located = Object.assign({}, whole, {
      branch: whole.branch ?? this.digest.about.branch,
    });
    const entry = { call: Object.assign(lightCall(located), this.#position), place };
    if (!aside) keepLatest(this.#window, entry);
    if (whole.status !== "running") return [located];
    this.#running.set(whole.id, { whole: located, ...entry });
    return [];
  }

  #end(id: string, ending: Ending, at: number): ToolCall[] {
    const running = this.#running.get(id);
    if (!running) return [];
    this.#running.delete(id);
    const ended = endedCall(running.whole, ending, at);
    const { input, command } = running.call;
    Object.assign(running.call, ended, { input, command, diff: ended.diff && shortened(ended.diff) });
    return [ended];
  }
}

function stateAfter(event: SessionEvent, state: SessionState): SessionState {
  if (event.type === "failure") return "failed";
  if (event.type === "retry") return "retrying";
  // Agents mark the end of a turn even when it failed or was stopped.
  if (event.type === "end") return state === "failed" || state === "aborted" ? state : event.state;
  if (event.type === "prompt" || event.type === "reply") return "working";
  return event.type === "call" && !event.aside ? "working" : state;
}

function keepLatest<T>(items: T[], item: T): void {
  if (items.push(item) > RECENT_CALLS) items.shift();
}
