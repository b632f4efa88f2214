// Reads all agent sessions once in a cycle, and gives each audit what its `SessionConsumer` picked from the new events.
import type { Config } from "../config/schema.js";
import type { Agent } from "../model/agent.js";
import { memoize, once, unique } from "../model/collections.js";
import type { Unchecked } from "../model/finding.js";
import type { Session, SessionRow, ToolCall, WatchedSession } from "../model/session.js";
import type { SessionEvent } from "../model/session-events.js";
import {
  type AuditPosition,
  backlogOf,
  lookBackOf,
  mergeProgress,
  positionOf,
  type SessionProgress,
} from "../model/session-progress.js";
import type { SessionGap, SessionReader, Subscription } from "../model/session-reader.js";
import type { Pricing } from "../model/spend.js";
import { DAY } from "../model/time.js";
import { withCosts } from "./costs.js";
import type { Fleet } from "./link.js";
import { backlogAfter, findUnread, type UnreadSession } from "./unread-sessions.js";
import { rowOf, toWatchedSessions, type Visibility } from "./watched-sessions.js";

/**
 * Picks what an audit needs out of a session's new events, which are too many to hold. It is called for each session
 * that has any, and returns the function that takes them in order, as a `SessionListener` does.
 */
export type SessionConsumer<T> = (start: {
  config: Config;
  /** The latest calls that had ended before the first new event. */
  earlierCalls: ToolCall[];
}) => (event: SessionEvent) => T | undefined;

/** For an audit that needs only the sessions' present states and running totals. */
export const ignoreEvents: SessionConsumer<never> = () => () => undefined;

export interface SessionFleet<T = unknown> {
  /** The sessions that could be read. */
  sessions: WatchedSession[];
  /** The sessions that could be read only in part. They are not judged, but what they cost counts. */
  unknownSessions: WatchedSession[];
  /** The sessions that an earlier cycle read, and whose folder or server cannot be read now. */
  unread: UnreadSession[];
  /** What the consumer returned, session by session and in order. */
  results: (T & { session: WatchedSession })[];
  unchecked: Unchecked[];
  /** False if a session may exist that is not in `sessions`. */
  complete: boolean;
  /** True if a session that is known to exist was not read in full. */
  hidesSessions: boolean;
  rows: SessionRow[];
  agents: Agent[];
  /** What could not be read about the agents, other than their sessions. */
  agentGaps: Unchecked[];
  host?: Fleet["host"];
}

interface ReadOptions extends Visibility {
  config: Config;
  now: number;
  /** Without it, the sessions have no costs. */
  pricing?: Pricing;
  /** Links the sessions with the machine's processes and panes, and with loops and cells. */
  readFleet?(sessions: Session[]): Promise<Fleet>;
}

export interface SessionPass {
  /** The first call reads the sessions, for all of the consumers. `isWanted` leaves out the sessions of others. */
  read<T>(auditId: string, isWanted?: (session: WatchedSession) => boolean): Promise<SessionFleet<T>>;
  /** The agents and sessions alone, for an audit that has no consumer. */
  readFleet(): Promise<Pick<SessionFleet, "agents" | "sessions">>;
  /** The progress to store for an audit. With `staysBehind`, the audit is given the same events in its next run. */
  progressOf(auditId: string, staysBehind?: boolean): Promise<SessionProgress>;
}

interface Collector extends Subscription {
  resultsBySession: Map<string, unknown[]>;
}

function createCollector(
  consumer: SessionConsumer<unknown>,
  position: AuditPosition,
  { config, now }: ReadOptions,
): Collector {
  const resultsBySession = new Map<string, unknown[]>();
  return {
    resultsBySession,
    since: lookBackOf(position, now),
    backlog: backlogOf(position, now),
    offsets: new Map(Object.entries(position.offsets)),
    listen(earlierCalls) {
      const consume = consumer({ config, earlierCalls });
      const results: unknown[] = [];
      return {
        take(event) {
          const result = consume(event);
          if (result !== undefined) results.push(result);
        },
        // One session can span several files.
        end: (sessionId) => resultsBySession.set(sessionId, [...(resultsBySession.get(sessionId) ?? []), ...results]),
      };
    },
  };
}

function toUnchecked({ session, scope, reason, harmless }: SessionGap): Unchecked {
  return { isUnchecked: true, subject: session ?? scope, reason, failed: !harmless };
}

function keptOpen({ id }: UnreadSession): Unchecked {
  const reason = "The session's folder or server could not be read, so its findings stay open.";
  return { isUnchecked: true, subject: id, reason, isOnlyForOpen: true };
}

/** `consumers` are by audit id. Each is given the events that its audit has not seen according to `stored`. */
export function createSessionPass(
  reader: SessionReader,
  consumers: Record<string, SessionConsumer<unknown>>,
  stored: SessionProgress,
  options: ReadOptions,
): SessionPass {
  const { now } = options;
  // Audits that have the same consumer and are equally far along share one collector, so that its work is done once.
  const sharedCollector = memoize((consumer: SessionConsumer<unknown>) =>
    memoize((position: string) => createCollector(consumer, JSON.parse(position), options)),
  );
  const collectors = new Map(
    Object.entries(consumers).map(([id, consumer]) => {
      const position = positionOf(stored, id, now);
      return [id, sharedCollector(consumer)(JSON.stringify({ ...position, at: lookBackOf(position, now) }))];
    }),
  );

  const readAll = once(async () => {
    const subscriptions = unique(collectors.values());
    const since = subscriptions.length > 0 ? Math.min(...subscriptions.map((one) => one.since)) : now - DAY;
    const reading = await reader.read(stored.cursors, since, subscriptions, undefined, options.pricing);
    const { gaps } = reading;
    const { cursors, unread } = findUnread(stored.cursors, reading, since);
    const sessions = withCosts(reading.sessions);
    const fleet: Fleet = (await options.readFleet?.(sessions)) ?? { sessions, agents: [], gaps: [] };
    const { watched, depthGaps } = toWatchedSessions(fleet.sessions, options);
    const unchecked = [...[...gaps, ...depthGaps].map(toUnchecked), ...unread.map(keptOpen)];
    const failures = gaps.filter(({ harmless }) => !harmless);
    const hidesSessions =
      unread.length > 0 || failures.some(({ session, places, isOverLimit }) => session || isOverLimit || !places);
    const shared = { unread, hidesSessions, complete: failures.length === 0, agents: fleet.agents, host: fleet.host };
    return { watched, cursors, failures, unchecked, shared: { ...shared, agentGaps: fleet.gaps.map(toUnchecked) } };
  });

  function collectorOf(auditId: string): Collector {
    const collector = collectors.get(auditId);
    if (!collector) throw new Error(`the ${auditId} audit has no session consumer`);
    return collector;
  }

  return {
    async read<T>(auditId: string, isWanted: (session: WatchedSession) => boolean = () => true) {
      const { resultsBySession } = collectorOf(auditId);
      const { watched: all, ...rest } = await readAll();
      const watched = all.filter(isWanted);
      const otherIds = new Set(all.flatMap((session) => (isWanted(session) ? [] : session.id)));
      const unchecked = rest.unchecked.filter(({ subject = "" }) => !otherIds.has(subject));
      const results = watched.flatMap((session) =>
        (resultsBySession.get(session.id) ?? []).map((result) => ({ ...(result as T), session })),
      );
      const sessions = watched.filter(({ state }) => state !== "unknown");
      const unknownSessions = watched.filter(({ state }) => state === "unknown");
      return { ...rest.shared, sessions, unknownSessions, results, unchecked, rows: watched.map(rowOf) };
    },

    async readFleet() {
      const { shared, watched } = await readAll();
      return { agents: shared.agents, sessions: watched };
    },

    async progressOf(auditId, staysBehind) {
      const { cursors, failures } = await readAll();
      if (staysBehind) {
        const unmoved = { ...stored, audits: { [auditId]: positionOf(stored, auditId, now) } };
        return mergeProgress([unmoved, { cursors, audits: {} }]);
      }
      const collector = collectorOf(auditId);
      // A session with no cursor is too old to be read, so its offset is dropped.
      const offsets = Object.fromEntries([...collector.offsets].filter(([key]) => Object.hasOwn(cursors, key)));
      const at = failures.every(({ places }) => places) ? now : collector.since;
      return { cursors, audits: { [auditId]: { at, backlog: backlogAfter(failures, collector), offsets } } };
    },
  };
}
