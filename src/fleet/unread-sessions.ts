// Works out which known sessions a failed read has hidden. Only those keep their cursors, and their findings.
import * as z from "zod";
import { uniqueBy } from "../model/collections.js";
import { LIMITS } from "../model/limits.js";
import { SESSION_SOURCES, type SessionSource } from "../model/session.js";
import { type Backlog, placesAround, wantedSince } from "../model/session-places.js";
import type { SessionCursors } from "../model/session-progress.js";
import type { SessionGap, SessionReading, Subscription } from "../model/session-reader.js";

/** What the cursor of a session that could not be listed still says of it. */
export interface UnreadSession {
  id: string;
  source?: SessionSource;
  directory?: string;
  lastActiveAt: number;
  /** The windows of a usage limit that it last reported as nearly used. */
  quotaWindows: string[];
}

const quotaSchema = z.object({ windows: z.array(z.object({ name: z.string() })) });

const cursorSchema = z.object({
  /** A cursor from an earlier release has none, and may be from any source. */
  place: z.string().optional(),
  digest: z.object({
    about: z.object({
      id: z.string().optional(),
      source: z.enum(SESSION_SOURCES).optional(),
      directory: z.string().optional(),
    }),
    activeAt: z.number().optional(),
    ledger: z.object({ quotas: z.array(quotaSchema).optional() }).optional(),
  }),
});

const STAND_IN = "unplaced:";

/** After lost or stale state, these stand in for the cursors of the sessions that have findings, until those are seen again. */
export function standInCursors(sessionIds: string[]): SessionCursors {
  return Object.fromEntries(sessionIds.map((id) => [`${STAND_IN}${id}`, { digest: { about: { id } } }]));
}

/** Returns a test of whether one of `gaps` hides a session. */
function hiddenBy(gaps: SessionGap[]): (key: string, place: string | undefined) => boolean {
  const places = new Set(gaps.flatMap((gap) => gap.places ?? []));
  const hidesAll = gaps.some((gap) => !gap.places);
  return (key, place) =>
    place === undefined
      ? gaps.length > 0
      : hidesAll || placesAround(`${place}/${key}`).some((outer) => places.has(outer));
}

/** Returns the cursors to store, and the sessions of those that the reader did not get to. */
export function findUnread(
  stored: SessionCursors,
  reading: SessionReading,
  since: number,
): { cursors: SessionCursors; unread: UnreadSession[] } {
  const gaps = reading.gaps.filter(({ harmless, session }) => !harmless && session === undefined);
  if (gaps.length === 0) return { cursors: reading.cursors, unread: [] };
  const readIds = new Set(reading.sessions.map(({ id }) => id));
  const absent = Object.entries(stored).flatMap(([key, cursor]) => {
    const parsed = Object.hasOwn(reading.cursors, key) ? undefined : cursorSchema.safeParse(cursor).data;
    if (!parsed) return [];
    const { id = key } = parsed.digest.about;
    return key.startsWith(STAND_IN) && readIds.has(id)
      ? []
      : { ...parsed.digest, id, key, cursor, place: parsed.place };
  });

  const isUnlisted = hiddenBy(gaps.filter(({ isOverLimit }) => !isOverLimit));
  const isOverLimit = hiddenBy(gaps.filter((gap) => gap.isOverLimit));
  // A source that is over a limit keeps getting new sessions, so the cursors of those left out must not pile up.
  const leftOut = absent
    .filter(({ key, place, activeAt = since }) => activeAt >= since && isOverLimit(key, place))
    .sort((a, b) => (b.activeAt ?? since) - (a.activeAt ?? since))
    .slice(0, LIMITS.sessions);
  const hidden = [...absent.filter(({ key, place }) => isUnlisted(key, place)), ...leftOut];

  const unread = hidden
    .filter(({ id }) => !readIds.has(id))
    .map(({ id, about: { source, directory }, ledger, activeAt = 0 }) => {
      const quotaWindows = ledger?.quotas?.flatMap(({ windows }) => windows.map(({ name }) => name)) ?? [];
      return { id, source, directory, lastActiveAt: activeAt, quotaWindows };
    });
  return {
    cursors: { ...Object.fromEntries(hidden.map(({ key, cursor }) => [key, cursor])), ...reading.cursors },
    unread: uniqueBy(unread, ({ id }) => id),
  };
}

/** What a subscription has yet to see in the places that could not be read. What is over a limit is given up. */
export function backlogAfter(gaps: SessionGap[], { since, backlog }: Subscription): Backlog | undefined {
  const failed = new Set(
    gaps.flatMap(({ places = [], harmless, isOverLimit }) => (harmless || isOverLimit ? [] : places)),
  );
  const entries = [
    ...Object.entries(backlog ?? {}).filter(([place]) => placesAround(place).some((outer) => failed.has(outer))),
    ...[...failed].map((place) => [place, wantedSince(place, since, [backlog])]),
  ];
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
