// Records how far sessions have been read. Each session has one cursor (where reading stopped), which the audits share.
// An audit stores an offset of its own only for a session in which it is not at that cursor.
import { unique } from "./collections.js";
import type { Backlog } from "./session-places.js";
import { DAY } from "./time.js";

/** How far back an audit reads in its first run, and the furthest that it does after a pause. */
const LOOK_BACK = DAY;
const MAX_LOOK_BACK = 30 * DAY;

/**
 * Where reading stopped in one session or transcript file, as plain JSON that only its reader understands. `digest`
 * holds the session's running totals, `place` is the `Place` that holds the session, and the other fields are the offset.
 * It has no transcript text.
 */
type SessionCursor = Record<string, unknown>;
export type SessionCursors = Record<string, SessionCursor>;

/** A cursor without its totals. `null` means that none of the session has been seen. */
export type SessionOffset = Record<string, unknown> | null;

/** How far sessions have been read, as state stores it. Cursors and offsets share the reader's keys. */
export interface SessionProgress {
  cursors: SessionCursors;
  /** By audit id. */
  audits: Record<string, AuditPosition>;
}

export interface AuditPosition {
  /** The last cycle in which the audit saw every session, apart from those of `backlog`. */
  at: number;
  backlog?: Backlog;
  /** Only for the sessions in which the audit is not at the cursor, as after a cycle that it did not run in. */
  offsets: Record<string, SessionOffset>;
}

export function emptyProgress(): SessionProgress {
  return { cursors: {}, audits: {} };
}

function offsetOf(cursor: SessionCursor | undefined): SessionOffset {
  if (!cursor) return null;
  const { digest: _totals, place: _place, ...offset } = cursor;
  return offset;
}

/** An audit that has never run has seen nothing of any session. */
export function positionOf({ cursors, audits }: SessionProgress, auditId: string, now: number): AuditPosition {
  const unseen = (): AuditPosition["offsets"] => Object.fromEntries(Object.keys(cursors).map((key) => [key, null]));
  return audits[auditId] ?? { at: now - LOOK_BACK, offsets: unseen() };
}

/** The time from which an audit wants the events of a session that is new to it. */
export function lookBackOf({ at }: AuditPosition, now: number): number {
  return Math.max(now - MAX_LOOK_BACK, Math.min(now - LOOK_BACK, at));
}

/** An audit's backlog, as far back as it is still read. */
export function backlogOf({ backlog }: AuditPosition, now: number): Backlog | undefined {
  const entries = Object.entries(backlog ?? {}).map(([place, since]) => [place, Math.max(since, now - MAX_LOOK_BACK)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The same position, relative to other cursors. */
function rebase({ at, backlog, offsets }: AuditPosition, from: SessionCursors, to: SessionCursors): AuditPosition {
  const entries = unique([...Object.keys(offsets), ...Object.keys(to)]).flatMap((key) => {
    const offset = Object.hasOwn(offsets, key) ? (offsets[key] ?? null) : offsetOf(from[key]);
    return JSON.stringify(offset) === JSON.stringify(offsetOf(to[key])) ? [] : [[key, offset] as const];
  });
  return { at, backlog, offsets: Object.fromEntries(entries) };
}

/**
 * Combines records of progress, oldest first. Each audit stays where the last record that names it says it is, so an
 * audit that did not run loses no event.
 */
export function mergeProgress(records: SessionProgress[]): SessionProgress {
  const latest = new Map(records.flatMap((record) => Object.keys(record.audits).map((id) => [id, record] as const)));
  // The last record may lack a session that another audit has read, as when the two watch different sources or one
  // source failed. Without that session's cursor, the other audit would get its old calls again.
  const stillNeeded = records.flatMap((record) => {
    const positions = Object.entries(record.audits).filter(([id]) => latest.get(id) === record);
    return Object.entries(record.cursors).filter(([key]) => positions.some(([, { offsets }]) => offsets[key] !== null));
  });
  const cursors = { ...Object.fromEntries(stillNeeded), ...records.at(-1)?.cursors };
  const audits = [...latest].map(([id, record]) => [id, rebase(positionOf(record, id, 0), record.cursors, cursors)]);
  return { cursors, audits: Object.fromEntries(audits) };
}
