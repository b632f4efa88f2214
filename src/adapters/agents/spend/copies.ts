// Finds the requests that more than one transcript holds, so that each is counted in only one.
import { groupBy } from "../../../model/collections.js";
import type { SessionTotals } from "../session-totals.js";
import type { LoggedRequest } from "./usage-log.js";

export interface LoggedSession {
  id: string;
  totals: SessionTotals;
  /** The requests that this cycle has read, in order. */
  requests: LoggedRequest[];
}

/** A fork's lines keep the ids that they have in the original, whichever folder the fork is made in. */
function markForkedLines(sessions: LoggedSession[]): void {
  const owners = new Map<string, string>();
  for (const { id, requests } of sessions)
    for (const entry of requests) {
      const { lineId, id: requestId, child } = entry.request;
      if (lineId === undefined || child !== undefined) continue;
      const key = `${lineId} ${requestId}`;
      if (!owners.has(key)) owners.set(key, id);
      else if (owners.get(key) !== id) entry.isCopy = true;
    }
}

/**
 * A side question starts its file with the parent's conversation, up to the parent's latest reply. Only that reply
 * need be recognised, so the rest of the parent is not read again.
 */
function markReplayedParent(child: LoggedSession, parent: LoggedSession): void {
  const replies = parent.requests.flatMap(({ request }) => (request.isSubagent ? [] : request.id));
  const ids = new Set([...replies, parent.totals.lastReply?.id]);
  const last = child.requests.findLastIndex(({ request: { id } }) => id !== undefined && ids.has(id));
  for (const entry of child.requests.slice(0, last + 1)) entry.isCopy = true;
}

/** A sub-agent's replies may be nested in its parent's file as well as written to its own, which has the final counts. */
function markNestedReplies(parent: LoggedSession, children: LoggedSession[]): void {
  const childIds = new Set(children.map(({ id }) => id));
  const requestIds = new Set(children.flatMap(({ requests }) => requests.flatMap(({ request }) => request.id ?? [])));
  for (const entry of parent.requests) {
    const { isSubagent, child = "", id = "" } = entry.request;
    if (isSubagent && (childIds.has(child) || requestIds.has(id))) entry.isCopy = true;
  }
}

/** `sessions` are Claude Code's transcripts, oldest first, since the first to hold a line is taken to be its original. */
export function markCopies(sessions: LoggedSession[]): void {
  const children = groupBy(sessions, ({ totals }) => totals.about.parentId);
  markForkedLines(children.get(undefined) ?? []);
  for (const parent of sessions) {
    const own = children.get(parent.id) ?? [];
    for (const child of own) markReplayedParent(child, parent);
    markNestedReplies(parent, own);
  }
}
