import { memoise, once } from "../../model/collections.js";
import { attempt, failed, overLimit, type WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import {
  type Cursors,
  type Session,
  type SessionGap,
  type SessionReader,
  type SessionReading,
  type SessionState,
  type ToolCall,
  unfinished,
} from "../../model/session.js";
import { grouped } from "../../text/figures.js";
import { Conversation, type Standing } from "../conversation/conversation.js";
import { addCalls, freshDigest, setTodos } from "../conversation/digest.js";
import { remotesOf } from "../host/git-files.js";
import type { Activity, Api, Listed } from "./api.js";
import type { OpenCodeClient } from "./client.js";
import { type Cursor, cursorSchema, fold, readHistory } from "./history.js";
import { blockOf, restingState } from "./states.js";
import { apiV1 } from "./v1.js";
import { apiV2 } from "./v2.js";

const IN_ARREARS = `Over the limit of ${grouped(LIMITS.newMessages)} new messages in one session. The newest were read. With state, the next cycle reads on.`;

interface Read {
  standing: Standing;
  cursor?: Cursor;
  model?: string;
  newCalls?: ToolCall[];
  gaps?: Omit<SessionGap, "session">[];
  /** Why none of it was read. */
  error?: WatchdogError;
}

function unread({ updatedAt }: Listed, state: SessionState): Standing {
  return { ...new Conversation(freshDigest()).standing(state, updatedAt), toolCalls: undefined, errors: undefined };
}

/** Every session of one server, in any of its folders. It serves one cycle. */
export class OpenCodeReader implements SessionReader {
  readonly #api: () => Promise<Api>;
  readonly #remotesOf = memoise(remotesOf);

  constructor(client: OpenCodeClient) {
    this.#api = once(async () => ((await client.generation()) === 1 ? apiV1(client) : apiV2(client)));
  }

  async read(cursors: Cursors, since: number): Promise<SessionReading> {
    const api = await this.#api();
    const all = await api.sessions(since);
    const listed = all.slice(0, LIMITS.sessions);
    // Asking about a folder makes the server load it, so those that have long been quiet are left alone.
    const lively = new Set(listed.filter(({ updatedAt }) => updatedAt >= since).map(({ directory }) => directory));
    const readOne = async (session: Listed): Promise<Read & { listed: Listed }> => {
      const before = cursorSchema.safeParse(cursors[session.id]).data;
      const work = async (): Promise<Read> => {
        const activity = lively.has(session.directory) ? await api.activity(session.directory) : {};
        return this.#readSession(api, session, activity[session.id], before, since);
      };
      const read = await attempt(work());
      if (!failed(read)) return { ...read, listed: session };
      return {
        listed: session,
        standing: unread(session, "unknown"),
        cursor: before,
        gaps: [{ reason: read.message }],
        error: read,
      };
    };
    const reads = await Promise.all(listed.map(readOne));
    const errors = reads.flatMap(({ error }) => error ?? []);
    if (errors[0] && reads.every(({ error, cursor }) => error || !cursor)) throw errors[0];
    const limits = reads.some(({ standing }) => standing.context) ? await attempt(api.contextLimits()) : {};
    const gaps: SessionGap[] = reads.flatMap(({ listed, gaps = [] }) =>
      gaps.map((gap) => ({ ...gap, session: listed.id })),
    );
    if (failed(limits)) gaps.push({ session: "context limits", reason: limits.message, harmless: true });
    const beyond = all[LIMITS.sessions];
    if (beyond) {
      const { message: reason } = overLimit(LIMITS.sessions, "sessions");
      gaps.push(beyond.updatedAt < since ? { session: "older sessions", reason, harmless: true } : { reason });
    }
    const calls = new Map(reads.map(({ listed, newCalls }) => [listed.id, newCalls]));
    return {
      sessions: reads.map((read) =>
        this.#session(read.listed, read, failed(limits) ? undefined : limits[read.model ?? ""]),
      ),
      gaps,
      cursors: Object.fromEntries(reads.flatMap(({ listed, cursor }) => (cursor ? [[listed.id, cursor]] : []))),
      newCalls: (sessionId) => calls.get(sessionId) ?? [],
    };
  }

  async #readSession(
    api: Api,
    listed: Listed,
    running: Activity[string] | undefined,
    before: Cursor | undefined,
    since: number,
  ): Promise<Read> {
    const { id, updatedAt, forkedAt = since } = listed;
    if (!running && updatedAt < since) return { standing: unread(listed, "idle") };
    if (!running && before?.updatedAt === updatedAt && !unfinished(before.state) && !before.arrears) {
      const standing = new Conversation(before.digest).standing(before.state, before.digest.activeAt ?? updatedAt);
      return { standing, cursor: before, model: before.digest.about.model };
    }
    const from = Math.max(since, forkedAt);
    const { messages, whole, lateCalls, arrears } = await readHistory(api, id, before, from);
    const { conversation, newCalls, ...position } = fold(messages, before, from, before?.digest);
    const { digest } = conversation;
    for (const copy of [digest, position.digest]) addCalls(copy, lateCalls);
    const gaps: Read["gaps"] = arrears.length > 0 ? [{ reason: IN_ARREARS }] : [];
    const requests = running ? (await api.waiting(listed.directory)).filter(({ sessionId }) => sessionId === id) : [];
    const blocked = blockOf(requests, conversation);
    const busy = running?.retry || digest.state === "retrying" ? "retrying" : "working";
    const state = blocked ? "blocked" : running ? busy : restingState(digest.state, messages, listed);

    // Later changes to the list show as calls. With none among these messages, it is at least as old as they are.
    if (api.todos && !before && !digest.todos && unfinished(state) && !(listed.parentId && whole)) {
      const todos = await attempt(api.todos(id));
      const at = messages[0]?.at ?? updatedAt;
      if (failed(todos)) gaps.push({ reason: `Its todo list was not read. ${todos.message}`, harmless: true });
      else if (todos.length > 0) for (const copy of [digest, position.digest]) setTodos(copy, todos, at);
    }
    const standing = conversation.standing(state, digest.activeAt ?? updatedAt);
    return {
      standing: { ...standing, blocked, retry: standing.retry && (running?.retry ?? standing.retry) },
      cursor: { ...position, state, updatedAt, arrears: arrears.length > 0 ? arrears : undefined },
      model: digest.about.model,
      newCalls: [...lateCalls, ...newCalls],
      gaps,
    };
  }

  #session(listed: Listed, { standing }: Read, limit: number | undefined): Session {
    const { id, title, parentId, directory, atHome } = listed;
    const { agent, tokens, costUsd, context } = standing;
    return {
      ...standing,
      ...{ id, source: "opencode", title, parentId, directory, atHome, remotes: this.#remotesOf(directory) },
      agent: listed.agent ?? agent,
      tokens: listed.tokens ?? tokens,
      costUsd: listed.costUsd ?? costUsd,
      context: context && { used: context.used, limit },
    };
  }
}
