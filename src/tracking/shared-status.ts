// Gives each of several repositories its part of the status issue that they share, in place of one of its own.
import type { WatchScope } from "../model/outcome.js";
import { type MemberStatus, memberStatusSchema, type StatusState, statusStateSchema } from "../state/post-state.js";
import type { OwnIssues, StatusPost } from "./own-issues.js";

/** The part of a member's status that the shared issue stores. */
export function memberStatusOf(statusState: StatusState, { status }: OwnIssues): MemberStatus {
  return memberStatusSchema.parse({ ...statusState, ...status?.shared });
}

function storedPart(
  { statusState }: StatusPost,
  { repository, formerNames = [] }: WatchScope,
): MemberStatus | undefined {
  return [repository, ...formerNames].map((name) => statusState.members?.[name.toLowerCase()]).find(Boolean);
}

/**
 * `parent` holds the status issue, and is `undefined` if it could not be read. A repository that was watched alone has a
 * status issue of its own. Its part starts from that one's record, so that nothing is said again, and that issue is closed.
 */
export function withSharedStatus(
  own: OwnIssues,
  parent: OwnIssues | undefined,
  watch: WatchScope,
  now: number,
): OwnIssues {
  const [earlier, shared] = [own.status, parent?.status];
  const part = shared && storedPart(shared, watch);
  const replaces = part ? part.replaces : earlier?.issue.number;
  if (!shared) return { ...own, status: earlier && { ...earlier, shared: { replaces } }, isStatusUnread: !parent };

  const { heartbeat, unsureSince, cycle, revision, predecessor } = shared.statusState;
  // A part with no heartbeat has recorded nothing yet. If the shared issue has none either, someone has wiped it.
  const since = own.watchStart ?? (heartbeat === 0 ? shared.statusState.since : now);
  const statusState = part
    ? statusStateSchema.parse({ ...part, heartbeat, unsureSince, cycle, revision, predecessor })
    : (earlier?.statusState ?? statusStateSchema.parse({ since }));
  // Any later status issue is that of a watchdog which still watches the repository alone.
  const replaced = part && earlier && earlier.issue.number === replaces ? [earlier.issue] : [];
  return {
    ...own,
    status: { ...shared, statusState, shared: { replaces } },
    watchStart: statusState.since,
    duplicates: [...own.duplicates, ...replaced.map((issue) => ({ issue, successor: shared.issue.url }))],
  };
}
