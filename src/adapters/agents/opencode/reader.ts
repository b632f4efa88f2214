// Reads every session of one OpenCode server, in any of its folders.
import * as z from "zod";
import { memoize, once } from "../../../model/collections.js";
import { attempt, isError, overLimitError, type WatchdogError } from "../../../model/errors.js";
import { LIMITS } from "../../../model/limits.js";
import {
  familyFinder,
  isMidTurn,
  isUnfinished,
  type PendingRequest,
  SESSION_STATES,
  type Session,
  type SessionState,
} from "../../../model/session.js";
import type { SessionCursors } from "../../../model/session-progress.js";
import { requestAt, type SessionGap, type SessionReader, type Subscription } from "../../../model/session-reader.js";
import type { Pricing } from "../../../model/spend.js";
import { formatNumber } from "../../../text/format.js";
import { remotesOf } from "../../host/git.js";
import { SessionBuilder, type SessionSnapshot, withUsageLimit } from "../session-builder.js";
import { cursorSchemaOf } from "../session-cursor.js";
import { emptyTotals, setTodos } from "../session-totals.js";
import { isCurrent, type Ledger } from "../spend/ledger.js";
import type { Activity, ListedSession, Message, OpenCodeApi, WaitingRequest } from "./api.js";
import type { OpenCodeClient } from "./client.js";
import { type History, offsetSchema, readMessages } from "./history.js";
import { apiAsOf } from "./past.js";
import { addHistory, recount, spendOf } from "./spend.js";
import { apiV1 } from "./v1.js";
import { apiV2 } from "./v2.js";

/** A cycle reads at most one server. */
const PLACE = "opencode";
const placeOf = ({ id }: ListedSession): string => `${PLACE}/${id}`;

/** Where reading stopped in a session, with its `state` and `updatedAt` then. `arrears` are messages still unread. */
const cursorSchema = cursorSchemaOf(
  offsetSchema.and(z.object({ state: z.enum(SESSION_STATES), updatedAt: z.number() })),
);
type Cursor = z.output<typeof cursorSchema>;

interface SessionRequest {
  listed: ListedSession;
  /** Present if the server is running the session. */
  activity: Activity[string] | undefined;
  stored: Cursor | undefined;
  since: number;
  subscriptions: Subscription[];
  pricing: Pricing | undefined;
}

interface SessionResult {
  snapshot: SessionSnapshot;
  cursor?: Cursor;
  model?: string;
  /** What this cycle has read of the session's messages. */
  history?: History;
  ledger?: Ledger;
  gaps?: SessionGap[];
  /** Why none of the session was read. */
  error?: WatchdogError;
}

function unreadSnapshot({ updatedAt }: ListedSession, state: SessionState): SessionSnapshot {
  return { ...new SessionBuilder(emptyTotals()).snapshot(state, updatedAt), toolCalls: undefined, errors: undefined };
}

/** The oldest request that blocks the session. A request outlives an abort, so it counts only while its call runs. */
function findBlockingRequest(requests: WaitingRequest[], builder: SessionBuilder): PendingRequest | undefined {
  const blocking = requests.flatMap(({ on, what, callId, input }) => {
    const call = builder.runningCalls.find((running) =>
      callId === undefined
        ? input === undefined || JSON.stringify(input) === JSON.stringify(running.input)
        : running.id === callId,
    );
    const namesNoCall = callId === undefined && input === undefined;
    const since = call?.startedAt ?? (namesNoCall ? builder.totals.activeAt : undefined);
    return since === undefined ? [] : [{ on, what, since }];
  });
  return blocking.sort((a, b) => a.since - b.since)[0];
}

/** The server gives no state for a session that it is not running, so the state is worked out from its messages. */
function stateWhenNotRunning(
  state: SessionState,
  messages: Message[],
  { updatedAt, hasOpenTurn }: ListedSession,
): SessionState {
  if (state !== "working" && state !== "retrying") return state;
  const prompt = messages.findLastIndex(({ events }) => events[0]?.type === "prompt");
  const reply = messages.findLastIndex((message) => message.reply !== undefined);
  // The session was prompted after we asked the server what it is running.
  if ((messages[prompt]?.at ?? 0) > updatedAt) return "working";
  if (hasOpenTurn || messages[reply]?.reply === "open") return "crashed";
  const wasAborted = messages[reply]?.events.some((event) => event.type === "end" && event.state === "aborted");
  return prompt > reply && !wasAborted ? "idle" : "aborted";
}

/**
 * Gives each subscription its new events, and returns the history read for each. A subscription that is not at the
 * cursor reads from its own offset, through the client's cache. If any of these reads fails, no event is delivered.
 */
async function deliverEvents(api: OpenCodeApi, request: SessionRequest, history: History): Promise<History[]> {
  const { listed, stored, since, subscriptions } = request;
  const histories = new Map<Subscription, History>();
  for (const subscription of subscriptions) {
    const own = subscription.offsets.get(listed.id);
    const isAtCursor = own === undefined && (stored !== undefined || subscription.since === since);
    const from = Math.max(subscription.since, listed.forkedAt ?? since);
    const ownHistory = isAtCursor
      ? history
      : await readMessages(api, listed.id, offsetSchema.safeParse(own).data, from);
    histories.set(subscription, ownHistory);
  }
  for (const [subscription, { offset, newEvents, earlierCalls }] of histories) {
    if (JSON.stringify(offset) === JSON.stringify(history.offset)) subscription.offsets.delete(listed.id);
    else subscription.offsets.set(listed.id, offset);
    if (newEvents.length === 0) continue;
    const listener = subscription.listen(earlierCalls);
    for (const event of newEvents) {
      // OpenCode records the prompt that a parent gives its child session as a person's.
      const isFromParent = listed.parentId && event.type === "prompt" && event.origin === "person";
      listener.take(isFromParent ? { ...event, origin: "program" } : event);
    }
    listener.end(listed.id);
  }
  return [...histories.values()];
}

async function readSession(api: OpenCodeApi, request: SessionRequest): Promise<SessionResult> {
  const { listed, activity, stored, since, subscriptions } = request;
  const { id, updatedAt, forkedAt = since } = listed;
  if (!activity && updatedAt < since) return { snapshot: unreadSnapshot(listed, "idle") };
  const areAllAtCursor = !stored?.arrears && subscriptions.every(({ offsets }) => !offsets.has(id));
  if (!activity && stored?.updatedAt === updatedAt && !isUnfinished(stored.state) && areAllAtCursor) {
    const snapshot = new SessionBuilder(stored.digest).snapshot(stored.state, stored.digest.activeAt ?? updatedAt);
    return { snapshot, cursor: stored, model: stored.digest.about.model };
  }

  const history = await readMessages(api, id, stored, Math.max(since, forkedAt), stored?.digest);
  const { builder, settledTotals, messages } = history;
  const { totals } = builder;
  const requests = activity
    ? (await api.pendingRequests(listed.directory)).filter(({ sessionId }) => sessionId === id)
    : [];
  const blocked = findBlockingRequest(requests, builder);
  const busyState = activity?.retry || totals.state === "retrying" ? "retrying" : "working";
  const isRunning = activity || (listed.hasChangedSince && (totals.state === "working" || totals.state === "retrying"));
  const state = blocked ? "blocked" : isRunning ? busyState : stateWhenNotRunning(totals.state, messages, listed);

  const gaps: SessionGap[] = [];
  if ([history, ...(await deliverEvents(api, request, history))].some(({ offset }) => offset.arrears)) {
    const reason = `Over the limit of ${formatNumber(LIMITS.newMessages)} new messages in one session. The newest were read. If state is kept, the next cycle reads the rest.`;
    gaps.push({ session: id, reason });
  }
  // The todo list is fetched only at the first read, since later changes show as calls. If these messages have no such
  // call, the list is at least as old as they are.
  if (api.todos && !stored && !totals.todos && isUnfinished(state) && !(listed.parentId && history.fromStart)) {
    const todos = await attempt(api.todos(id));
    const at = messages[0]?.at ?? updatedAt;
    if (isError(todos))
      gaps.push({ session: id, reason: `The session's todo list was not read. ${todos.message}`, harmless: true });
    else if (todos.length > 0) for (const copy of [totals, settledTotals]) setTodos(copy, todos, at);
  }
  const snapshot = builder.snapshot(state, totals.activeAt ?? updatedAt);
  const retry = snapshot.retry && withUsageLimit(activity?.retry ?? snapshot.retry, snapshot.lastActiveAt);
  return {
    snapshot: { ...snapshot, blocked, retry, isOpen: activity && true },
    cursor: { ...history.offset, digest: settledTotals, state, updatedAt },
    model: totals.about.model,
    history,
    gaps,
  };
}

/** Brings the session's ledger up to date. A read without `pricing` drops it, since it would miss the new messages. */
async function addLedger(api: OpenCodeApi, request: SessionRequest, result: SessionResult): Promise<SessionResult> {
  const { listed, stored, since, pricing } = request;
  const { history = { usage: [] }, cursor, gaps = [] } = result;
  const withLedger = (ledger?: Ledger): SessionResult => ({
    ...result,
    ledger,
    cursor: cursor && { ...cursor, digest: { ...cursor.digest, ledger } },
  });
  const from = Math.min(since, pricing?.since ?? since);
  if (!pricing || (!cursor && listed.updatedAt < from)) return withLedger();
  const earlier = stored?.digest.ledger;
  if (stored ? isCurrent(earlier, pricing) : from === since)
    return withLedger(await addHistory(earlier, history, listed, pricing));
  const { ledger, cutShort } = await recount(api, listed, from, pricing);
  const reason = `Over the limit of ${formatNumber(LIMITS.newMessages)} messages in one session. Only the newest were priced.`;
  return { ...withLedger(ledger), gaps: cutShort ? [...gaps, { session: listed.id, reason, harmless: true }] : gaps };
}

/** When each session that was in mid-turn at the last cycle had last changed, by its id. */
function midTurnSessions(cursors: SessionCursors): Map<string, number> {
  const entries = Object.entries(cursors).flatMap(([id, cursor]): [string, number][] => {
    const stored = "updatedAt" in cursor ? cursorSchema.safeParse(cursor).data : undefined;
    return stored && isMidTurn(stored.state) ? [[id, stored.updatedAt]] : [];
  });
  return new Map(entries);
}

function toSession(listed: ListedSession, snapshot: SessionSnapshot, remotes: string[], limit?: number): Session {
  const { id, title, parentId, directory, inServerProject } = listed;
  return {
    ...snapshot,
    ...{ id, source: "opencode", isStateLive: true, title, parentId, directory, inServerProject, remotes },
    agent: listed.agent ?? snapshot.agent,
    tokens: listed.tokens ?? snapshot.tokens,
    context: snapshot.context && { used: snapshot.context.used, limit },
  };
}

export async function connectApi(client: OpenCodeClient): Promise<OpenCodeApi> {
  return (await client.generation()) === 1 ? apiV1(client) : apiV2(client);
}

/**
 * Create a new reader for each watchdog cycle, since it caches what the server answers. With `rootId`, it reads only that
 * session and its descendants.
 */
export function createOpenCodeReader(client: OpenCodeClient, rootId?: string): SessionReader {
  const connect = once(() => connectApi(client));
  const remotesOfFolder = memoize(remotesOf);

  return {
    source: { scope: "OpenCode", places: [PLACE] },

    async read(cursors, since, subscriptions, until, pricing) {
      const api = until === undefined ? await connect() : apiAsOf(await connect(), until);
      const backlog = subscriptions.flatMap((one) => Object.entries(one.backlog ?? {}));
      const unreadSince = backlog.flatMap(([place, time]) => (place.startsWith(PLACE) ? time : []));
      // A turn that waits for a permission or a usage limit may not change for days.
      const midTurn = midTurnSessions(cursors);
      const listed = await api.sessions(Math.min(since, pricing?.since ?? since, ...unreadSince, ...midTurn.values()));
      const all = rootId === undefined ? listed : familyFinder(listed)(rootId);
      const listing = all.slice(0, LIMITS.sessions);
      // Asking about a folder makes the server load it, so folders that have long been quiet are left alone.
      const activeFolders = new Set(
        listing.flatMap(({ id, updatedAt, directory }) => (updatedAt >= since || midTurn.has(id) ? directory : [])),
      );
      const readOne = async (listed: ListedSession, stored: Cursor | undefined): Promise<SessionResult> => {
        const activity =
          activeFolders.has(listed.directory) && !listed.hasChangedSince ? await api.activity(listed.directory) : {};
        const request = {
          listed,
          activity: activity[listed.id],
          stored,
          pricing,
          ...requestAt(placeOf(listed), since, subscriptions),
        };
        return addLedger(api, request, await readSession(api, request));
      };
      const results = await Promise.all(
        listing.map(async (listed): Promise<SessionResult & { listed: ListedSession }> => {
          const stored = cursorSchema.safeParse(cursors[listed.id]).data;
          const result = await attempt(readOne(listed, stored));
          if (!isError(result)) return { ...result, listed };
          const gaps = [{ session: listed.id, reason: result.message }];
          return {
            listed,
            snapshot: unreadSnapshot(listed, "unknown"),
            cursor: stored,
            ledger: stored?.digest.ledger,
            gaps,
            error: result,
          };
        }),
      );
      const firstError = results.find(({ error }) => error)?.error;
      if (firstError && results.every(({ error, cursor }) => error || !cursor)) throw firstError;

      const gaps = results.flatMap(({ listed, gaps = [] }) =>
        gaps.map((gap): SessionGap => ({ ...gap, places: [placeOf(listed)] })),
      );
      const limits = results.some(({ snapshot }) => snapshot.context) ? await attempt(api.contextLimits()) : {};
      if (isError(limits)) gaps.push({ scope: "context limits", reason: limits.message, harmless: true });
      const firstOverLimit = all[LIMITS.sessions];
      if (firstOverLimit) {
        const { message: reason } = overLimitError(LIMITS.sessions, "sessions");
        const harmless = firstOverLimit.updatedAt < since;
        gaps.push({ scope: "older sessions", places: [PLACE], isOverLimit: true, reason, harmless });
      }
      return {
        sessions: results.map(({ listed, snapshot, ledger, model = "" }) => ({
          ...toSession(
            listed,
            snapshot,
            remotesOfFolder(listed.directory),
            isError(limits) ? undefined : limits[model],
          ),
          spend: pricing && spendOf(listed, ledger),
        })),
        gaps,
        cursors: Object.fromEntries(
          results.flatMap(({ listed, cursor }) => (cursor ? [[listed.id, { ...cursor, place: PLACE }]] : [])),
        ),
      };
    },
  };
}
