// The interface for reading sessions: one pass that gives each session's state, and its new events to listeners.
import type { Session, ToolCall } from "./session.js";
import type { SessionEvent } from "./session-events.js";
import { type Backlog, type Place, wantedSince } from "./session-places.js";
import type { SessionCursors, SessionOffset } from "./session-progress.js";
import type { Pricing } from "./spend.js";

/**
 * Takes one session's new events, in order and each once. A call comes as one `call` event when it has ended, with its
 * result. Calls that are still running come last, and come again in every read.
 */
export interface SessionListener {
  take(event: SessionEvent): void;
  /** Says whose events they were. It is not called if reading failed, and they will then be delivered again. */
  end(sessionId: string): void;
}

/** A request, from one or more audits, for the events that it has not seen. */
export interface Subscription {
  /** In a session of which it has seen nothing, it wants the events from this time on. */
  since: number;
  /** The places in which it wants earlier events than that, because they could not be read at the time. */
  backlog?: Backlog;
  /** Its offset in each session where it is not at the shared cursor (the last place read). The reader updates it. */
  offsets: Map<string, SessionOffset>;
  /** Called before a session's first new event. `earlierCalls` are the latest calls that had ended by then. */
  listen(earlierCalls: ToolCall[]): SessionListener;
}

/** The `since` and the subscriptions of a read, as they apply to one session's place. */
export function requestAt(
  place: Place,
  since: number,
  subscriptions: Subscription[],
): { since: number; subscriptions: Subscription[] } {
  const backlogs = subscriptions.map(({ backlog }) => backlog);
  return {
    since: wantedSince(place, since, backlogs),
    subscriptions: subscriptions.map((one) =>
      one.backlog ? { ...one, since: wantedSince(place, one.since, [one.backlog]) } : one,
    ),
  };
}

/** Something that could not be read. With neither `session` nor `scope`, no session's finding can resolve. */
export interface SessionGap {
  session?: string;
  /** What it concerns, when that is not a session, such as "context limits". */
  scope?: string;
  /** Where the sessions are that were not read. If this is not known, they may be anywhere. */
  places?: Place[];
  /** True if they were left out for a limit, so that trying again would not help. */
  isOverLimit?: boolean;
  reason: string;
  /** True if it is worth mentioning, but no call was missed because of it. */
  harmless?: boolean;
}

export interface SessionReading {
  sessions: Session[];
  gaps: SessionGap[];
  /** Those of the sessions that were listed. */
  cursors: SessionCursors;
}

export interface SessionReader {
  /** What goes unread if `read` throws. */
  source?: Pick<SessionGap, "scope" | "places">;
  /**
   * Sessions that have been inactive from `since` on need not be read. With `until`, sessions are read as they were at
   * that time. With `pricing`, each has its `spend`. Throws only if nothing could be read.
   */
  read(
    cursors: SessionCursors,
    since: number,
    subscriptions: Subscription[],
    until?: number,
    pricing?: Pricing,
  ): Promise<SessionReading>;
}
