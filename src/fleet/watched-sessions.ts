// Relates sessions to the watched repository and to each other, and decides how much of each a report may show.
import { groupBy, reachableFrom } from "../model/collections.js";
import { parseDispatchTitle } from "../model/dispatch.js";
import { LIMITS } from "../model/limits.js";
import type { Session, SessionRow, WatchedSession } from "../model/session.js";
import type { SessionGap } from "../model/session-reader.js";

export interface Visibility {
  /** The watched repository, or the empty string if there is none. */
  repository: string;
  /** Whether strangers can read the findings. */
  publicIssues: boolean;
}

type Project = "watched" | "other" | "unsure";
type ChildrenByParent = Map<string | undefined, Session[]>;

function projectOf({ remotes, inServerProject, directory = "" }: Session, repository: string): Project {
  const [, name] = repository.toLowerCase().split("/");
  if (!name) return "watched";
  const repositories = remotes.map((remote) => remote.toLowerCase());
  if (repositories.includes(repository.toLowerCase())) return "watched";
  // A remote with the same name under another owner may be a fork of the watched repository.
  if (repositories.length > 0) return repositories.some((remote) => remote.endsWith(`/${name}`)) ? "unsure" : "other";
  if (inServerProject || directory.toLowerCase().split(/[\\/]/).includes(name)) return "watched";
  return inServerProject === false ? "other" : "unsure";
}

/** A version 7 UUID, which Codex uses, starts with the time, so only its end tells the sessions of one minute apart. */
function shortId(id: string): string {
  return /^[\da-f]{8}-[\da-f]{4}-7/.test(id) ? id.slice(-8) : id.slice(0, 8);
}

function displayName({ id, title, agent, directory }: Session, quotable: boolean, project: Project): string {
  if (project === "other") return `${id}, in another project`;
  const folder = directory?.split(/[\\/]/).findLast(Boolean);
  const name = quotable ? title || agent || (folder && `${folder} ${shortId(id)}`) : project === "watched" && agent;
  return name || id;
}

/** The sessions that the watchdog started, and all of their descendants. */
function findDispatched(sessions: Session[], children: ChildrenByParent): Set<string> {
  const ids = sessions.filter(({ title = "" }) => parseDispatchTitle(title)).map(({ id }) => id);
  return reachableFrom(ids, (id) => children.get(id)?.map((child) => child.id));
}

function findAtDepthLimit(sessions: Session[], children: ChildrenByParent): Set<string> {
  const ids = new Set<string | undefined>(sessions.map(({ id }) => id));
  let level = sessions.filter(({ parentId }) => !ids.has(parentId));
  for (let depth = 0; depth < LIMITS.childDepth; depth++) level = level.flatMap(({ id }) => children.get(id) ?? []);
  return new Set(level.flatMap(({ id }) => (children.has(id) ? id : [])));
}

export function toWatchedSessions(
  sessions: Session[],
  { repository, publicIssues }: Visibility,
): { watched: WatchedSession[]; depthGaps: SessionGap[] } {
  const children = groupBy(sessions, ({ parentId }) => parentId);
  const dispatched = findDispatched(sessions, children);
  const atDepthLimit = findAtDepthLimit(sessions, children);
  const watched = sessions.map((session) => {
    const project = projectOf(session, repository);
    const quotable = !publicIssues && project === "watched";
    return {
      ...session,
      name: displayName(session, quotable, project),
      quotable,
      children: atDepthLimit.has(session.id) ? [] : (children.get(session.id)?.map(({ id }) => id) ?? []),
      foreign: project === "other",
      dispatched: dispatched.has(session.id),
    };
  });
  const reason = `Over the limit of ${LIMITS.childDepth} levels of child sessions. Deeper ones are judged apart from their ancestors.`;
  return { watched, depthGaps: atDepthLimit.size > 0 ? [{ scope: "child sessions", reason, harmless: true }] : [] };
}

export function rowOf(session: WatchedSession): SessionRow {
  const { id, name, source, state, lastActiveAt, toolCalls, errors, prevented } = session;
  const { tokens, costUsd, costEstimated, context } = session;
  return {
    id,
    name,
    source,
    state,
    lastActiveAt,
    toolCalls,
    errors,
    prevented,
    tokens,
    costUsd,
    costEstimated,
    context,
  };
}
