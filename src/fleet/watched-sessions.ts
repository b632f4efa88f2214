// Relates sessions to the watched repositories and to each other, and decides how much of each a report may show.
import { groupBy, reachableFrom } from "../model/collections.js";
import { parseDispatchTitle } from "../model/dispatch.js";
import { LIMITS } from "../model/limits.js";
import { isSameRepository } from "../model/repository-name.js";
import type { Session, SessionRow, WatchedSession } from "../model/session.js";
import type { SessionGap } from "../model/session-reader.js";

export interface Visibility {
  /** The watched repositories. */
  repositories: string[];
  /** Whether strangers can read all of the findings, or those of some repositories. */
  publicIssues: boolean;
  publicIn?: string[];
}

type Project = "watched" | "other" | "unsure";
type ChildrenByParent = Map<string | undefined, Session[]>;

/** The first remote that names a watched repository decides. */
function placeOf(session: Session, watched: string[]): { project: Project; repository?: string } {
  const { remotes, inServerProject, directory = "" } = session;
  if (watched.length === 0) return { project: "watched" };
  const [named] = remotes.flatMap((remote) => watched.filter((one) => isSameRepository(one, remote)));
  if (named) return { project: "watched", repository: named };
  const nameOf = (repository: string): string => repository.toLowerCase().split("/").at(-1) ?? "";
  if (remotes.length > 0) {
    // A remote with the same name under another owner may be a fork of a watched repository.
    const forked = watched.find((one) => remotes.some((remote) => nameOf(remote) === nameOf(one)));
    return { project: forked ? "unsure" : "other", repository: forked };
  }
  const folders = directory.toLowerCase().split(/[\\/]/);
  const inFolder = watched.filter((one) => folders.includes(nameOf(one)));
  const candidates = inFolder.length === 0 && inServerProject ? watched : inFolder;
  if (candidates.length > 0) return { project: "watched", repository: candidates[1] ? undefined : candidates[0] };
  return { project: inServerProject === false ? "other" : "unsure" };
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
  { repositories, publicIssues, publicIn = [] }: Visibility,
): { watched: WatchedSession[]; depthGaps: SessionGap[] } {
  const children = groupBy(sessions, ({ parentId }) => parentId);
  const dispatched = findDispatched(sessions, children);
  const atDepthLimit = findAtDepthLimit(sessions, children);
  const watched = sessions.map((session) => {
    const { project, repository } = placeOf(session, repositories);
    const quotable = !publicIssues && project === "watched" && !publicIn.includes(repository ?? "");
    return {
      ...session,
      repository,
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
