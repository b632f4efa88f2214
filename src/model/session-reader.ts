// The interface for reading sessions: one pass that gives each session's state, and its new events to listeners.
import type { Session, ToolCall } from "./session.js";
import type { SessionEvent } from "./session-events.js";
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
  /** Its offset in each session where it is not at the shared cursor (the last place read). The reader updates it. */
  offsets: Map<string, SessionOffset>;
  /** Called before a session's first new event. `earlierCalls` are the latest calls that had ended by then. */
  listen(earlierCalls: ToolCall[]): SessionListener;
}

/** Something that could not be read. With neither `session` nor `scope`, any session may be missing. */
export interface SessionGap {
  session?: string;
  /** What it concerns, when that is not a session, such as "context limits". */
  scope?: string;
  reason: string;
  /** True if it is worth mentioning, but no call was missed because of it. */
  harmless?: boolean;
}

export interface SessionReading {
  sessions: Session[];
  gaps: SessionGap[];
  cursors: SessionCursors;
}

export interface SessionReader {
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
