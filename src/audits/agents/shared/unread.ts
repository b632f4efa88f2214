// Picks out of an audit's memory what is about sessions that could not be read. That is kept as it is.
import type { SessionFleet } from "../../../fleet/read-sessions.js";
import { folderHashOf } from "./evidence.js";

type Fleet = Pick<SessionFleet, "unread" | "unknownSessions">;

export function unreadIds({ unread, unknownSessions }: Fleet): Set<string> {
  return new Set([...unread, ...unknownSessions].map(({ id }) => id));
}

function entriesOf<T>(memory: Record<string, T> | undefined, keys: Set<string>): Record<string, T> {
  return Object.fromEntries(Object.entries(memory ?? {}).filter(([key]) => keys.has(key)));
}

/** `memory` is by session id. */
export function ofUnreadSessions<T>(memory: Record<string, T> | undefined, fleet: Fleet): Record<string, T> {
  return entriesOf(memory, unreadIds(fleet));
}

/** `memory` is by `folderHashOf`. A folder of which a later session was read is judged by that one. */
export function ofUnreadFolders<T>(
  memory: Record<string, T> | undefined,
  { unread, sessions }: Pick<SessionFleet, "unread" | "sessions">,
): Record<string, T> {
  const folders = new Set(unread.map(folderHashOf));
  const lastUnreadAt = (folder: string): number =>
    Math.max(...unread.flatMap((one) => (folderHashOf(one) === folder ? one.lastActiveAt : [])));
  const isSuperseded = (folder: string): boolean => {
    const time = lastUnreadAt(folder);
    return sessions.some((one) => one.lastActiveAt > time && folderHashOf(one) === folder);
  };
  return Object.fromEntries(Object.entries(entriesOf(memory, folders)).filter(([folder]) => !isSuperseded(folder)));
}
