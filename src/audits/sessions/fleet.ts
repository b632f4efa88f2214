import * as z from "zod";
import { groupBy } from "../../model/collections.js";
import { attempt, failed } from "../../model/errors.js";
import type { Evidence, Subject, Unchecked } from "../../model/finding.js";
import { LIMITS } from "../../model/limits.js";
import type { Session, SessionReader, SessionReading, SessionRow, ToolCall } from "../../model/session.js";
import { DAY } from "../../model/time.js";

/** How far back a run with no state reads, and the furthest that one with state does. */
const LOOK_BACK = DAY;
const LONGEST_LOOK_BACK = 30 * DAY;

const DISPATCH_TITLE = /(?:^|\s)one-off: \S+ — \w+$/;

/** How far one audit has read. It goes in that audit's memory. */
export interface Bookmark {
  /** The last cycle that read everything. */
  at: number;
  cursors: Record<string, unknown>;
}

export const bookmarkSchema: z.ZodType<Bookmark> = z.object({
  at: z.number(),
  cursors: z.record(z.string(), z.unknown()),
});

export interface WatchedSession extends Session {
  /** Safe to show wherever findings go. */
  name: string;
  /** Whether its title, commands, results and words may be shown there. */
  quotable: boolean;
  /** It is known to work in another project than the watched repository, whose branches and numbers are not its own. */
  foreign: boolean;
  /** We started it, or one of its ancestors. */
  dispatched: boolean;
  children: string[];
}

export interface SessionFleet<Sifted = never> {
  /** Those that could be read. */
  sessions: WatchedSession[];
  /** What `sift` made of the new calls, session by session and in order. */
  sifted: Sifted[];
  unchecked: Unchecked[];
  /** False if a session may exist that is not in `sessions`. */
  complete: boolean;
  rows: SessionRow[];
  bookmark: Bookmark;
}

/** Sees each call that ended since the bookmark, once, and in every cycle those that still run. */
export type Sift<Sifted> = (call: ToolCall, session: WatchedSession) => Sifted[];

/** What this needs of an audit's context. */
export interface Scene {
  now: number;
  publicIssues: boolean;
  watch: { repository: string };
}

type Project = "watched" | "other" | "unsure";

function projectOf({ remotes, atHome, directory = "" }: Session, repository: string): Project {
  const [, name] = repository.toLowerCase().split("/");
  if (!name) return "watched";
  const known = remotes.map((remote) => remote.toLowerCase());
  if (known.includes(repository.toLowerCase())) return "watched";
  // The same name under another owner may be a fork.
  if (known.length > 0) return known.some((remote) => remote.endsWith(`/${name}`)) ? "unsure" : "other";
  if (atHome || directory.toLowerCase().split(/[\\/]/).includes(name)) return "watched";
  return atHome === false ? "other" : "unsure";
}

function nameOf({ id, title, agent, directory }: Session, quotable: boolean, project: Project): string {
  if (project === "other") return `${id}, in another project`;
  const folder = directory?.split(/[\\/]/).findLast(Boolean);
  const known = quotable ? title || agent || (folder && `${folder} ${id.slice(0, 8)}`) : project === "watched" && agent;
  return known || id;
}

function dispatchedAmong(sessions: Session[], childrenOf: Map<string | undefined, Session[]>): Set<string> {
  const ids = new Set(sessions.filter(({ title = "" }) => DISPATCH_TITLE.test(title)).map(({ id }) => id));
  for (const id of ids) for (const child of childrenOf.get(id) ?? []) ids.add(child.id);
  return ids;
}

/** Those whose children lie past the limit of depth. */
function deepest(sessions: Session[], childrenOf: Map<string | undefined, Session[]>): Set<string> {
  const ids = new Set<string | undefined>(sessions.map(({ id }) => id));
  let level = sessions.filter(({ parentId }) => !ids.has(parentId));
  for (let depth = 0; depth < LIMITS.childDepth; depth++) level = level.flatMap(({ id }) => childrenOf.get(id) ?? []);
  return new Set(level.flatMap(({ id }) => (childrenOf.has(id) ? id : [])));
}

function rowOf(session: WatchedSession): SessionRow {
  const { id, name, source, state, lastActiveAt, toolCalls, errors, tokens, costUsd, context } = session;
  return { id, name, source, state, lastActiveAt, toolCalls, errors, tokens, costUsd, context };
}

async function siftAll<T>(reading: SessionReading, session: WatchedSession, sift: Sift<T>, into: T[]): Promise<void> {
  for await (const call of reading.newCalls(session.id)) into.push(...sift(call, session));
}

/** Reads every session from `bookmark` on. Keep the `bookmark` that comes back for the next cycle. */
export async function readFleet<Sifted = never>(
  reader: SessionReader,
  { now, publicIssues, watch }: Scene,
  bookmark?: Bookmark,
  sift?: Sift<Sifted>,
  worthSifting: (session: WatchedSession) => boolean = () => true,
): Promise<SessionFleet<Sifted>> {
  const since = Math.max(now - LONGEST_LOOK_BACK, Math.min(now - LOOK_BACK, bookmark?.at ?? now));
  const reading = await reader.read(bookmark?.cursors ?? {}, since);
  const childrenOf = groupBy(reading.sessions, ({ parentId }) => parentId);
  const dispatched = dispatchedAmong(reading.sessions, childrenOf);
  const tooDeep = deepest(reading.sessions, childrenOf);
  const all = reading.sessions.map((session) => {
    const project = projectOf(session, watch.repository);
    const quotable = !publicIssues && project === "watched";
    const children = tooDeep.has(session.id) ? [] : (childrenOf.get(session.id)?.map(({ id }) => id) ?? []);
    const name = nameOf(session, quotable, project);
    return {
      ...session,
      name,
      quotable,
      children,
      foreign: project === "other",
      dispatched: dispatched.has(session.id),
    };
  });
  const sessions = all.filter(({ state }) => state !== "unknown");
  const unchecked = reading.gaps.map(
    ({ session, reason, harmless }): Unchecked => ({ subject: session, reason, failed: !harmless }),
  );
  if (tooDeep.size > 0) {
    const reason = `Over the limit of ${LIMITS.childDepth} levels of child sessions. Deeper ones are judged apart from their ancestors.`;
    unchecked.push({ subject: "child sessions", reason });
  }

  const sifted: Sifted[] = [];
  let { cursors } = reading;
  for (const session of all) {
    const outcome = sift && worthSifting(session) && (await attempt(siftAll(reading, session, sift, sifted)));
    if (!failed(outcome)) continue;
    unchecked.push({ subject: session.id, reason: outcome.message, failed: true });
    cursors = bookmark?.cursors ?? {};
  }
  const complete = !unchecked.some((gap) => gap.failed);
  return {
    sessions,
    sifted,
    unchecked,
    complete,
    rows: all.map(rowOf),
    bookmark: { at: complete ? now : since, cursors },
  };
}

export function subjectOf({ id }: Session): Subject {
  return { kind: "session", id };
}

/** The only way that a session's own text may enter a finding. Where it may not, there is no such evidence. */
export function quoted({ quotable }: WatchedSession, ...texts: (string | undefined)[]): Evidence[] {
  return quotable ? texts.flatMap((text) => (text ? [{ text }] : [])) : [];
}
