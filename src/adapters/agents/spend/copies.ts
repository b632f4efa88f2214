// Finds the requests that more than one transcript holds, so that each is counted in only one.
import { groupBy } from "../../../model/collections.js";
import { type RequestUsage, tokensIn } from "../../../model/session-events.js";
import type { SessionTotals } from "../session-totals.js";
import { type LoggedRequest, promptSizeOf } from "./usage-log.js";

export interface LoggedSession {
  id: string;
  totals: SessionTotals;
  /** The requests that this cycle has read, in order. */
  requests: LoggedRequest[];
  /** False if an earlier cycle has counted the rest. */
  isFromStart?: boolean;
}

/** A copy of another conversation is always the start of a file. So only its last request need be recognised. */
function markCopiedStart({ requests }: LoggedSession, isCopy: (request: RequestUsage) => boolean): void {
  const last = requests.findLastIndex(({ request }) => isCopy(request));
  for (const entry of requests.slice(0, last + 1)) entry.isCopy = true;
}

/** The reply that an earlier cycle saw last in a session, which is where a copy of an unchanged session ends. */
function isLastReply(request: RequestUsage, { totals: { lastReply } }: LoggedSession): boolean {
  if (!lastReply || request.id !== lastReply.id) return false;
  return request.requestId !== undefined || tokensIn(request) === lastReply.tokens;
}

/** A fork's lines keep the ids that they have in the original, whichever folder the fork is made in. */
function markForks(sessions: LoggedSession[]): void {
  const keyOf = ({ id, requestId, lineId }: RequestUsage) => (requestId ?? lineId) && `${id} ${requestId ?? lineId}`;
  const owners = new Map<string | undefined, string>();
  const readEarlier = groupBy(
    sessions.filter(({ isFromStart }) => !isFromStart),
    ({ totals }) => totals.lastReply?.id,
  );
  for (const session of sessions) {
    const isOthers = (request: RequestUsage): boolean => {
      const earlier = request.requestId && readEarlier.get(request.id)?.find((one) => isLastReply(request, one));
      return (owners.get(keyOf(request)) ?? (earlier || session).id) !== session.id;
    };
    markCopiedStart(session, isOthers);
    for (const { request, isCopy } of session.requests) if (!isCopy) owners.set(keyOf(request), session.id);
    owners.delete(undefined);
  }
}

/** Within a family a copy may have another `requestId`. A reply that has none may share its `id` with any other. */
function familyKeyOf(request: RequestUsage): string | undefined {
  return request.id && (request.requestId ? request.id : `${request.id} ${promptSizeOf(request)}`);
}

function familyKeysOf(requests: LoggedRequest[]): Set<string | undefined> {
  return new Set(requests.flatMap(({ request }) => familyKeyOf(request) ?? []));
}

function markFamily(parent: LoggedSession, children: LoggedSession[]): void {
  // A side question starts its file with the parent's conversation.
  const parentKeys = familyKeysOf(parent.requests.filter(({ request }) => !request.isSubagent));
  const isParents = (request: RequestUsage): boolean =>
    parentKeys.has(familyKeyOf(request)) || isLastReply(request, parent);
  for (const child of children) markCopiedStart(child, isParents);

  // A sub-agent's replies may be nested in its parent's file as well as written to its own, which has the final counts.
  const childIds = new Set<string | undefined>(children.map(({ id }) => id));
  const childKeys = familyKeysOf(children.flatMap(({ requests }) => requests));
  for (const entry of parent.requests) {
    const { request } = entry;
    if (request.isSubagent && (childIds.has(request.child) || childKeys.has(familyKeyOf(request)))) entry.isCopy = true;
  }
}

/** `sessions` are Claude Code's transcripts, oldest first, since the first to hold a line is taken to be its original. */
export function markCopies(sessions: LoggedSession[]): void {
  const children = groupBy(sessions, ({ totals }) => totals.about.parentId);
  markForks(children.get(undefined) ?? []);
  for (const parent of sessions) {
    const own = children.get(parent.id);
    if (own) markFamily(parent, own);
  }
}
