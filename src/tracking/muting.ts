// Makes one problem raise one alert, by muting its symptoms and by leaving out findings whose cause is already notified.
import { type Finding, isAtLeast } from "../model/finding.js";
import type { FindingStatus } from "../model/outcome.js";
import type { Silence } from "../model/silence.js";
import { findingId } from "./finding-ids.js";

type WithStatus = { finding: Finding; status: FindingStatus; silence?: Silence; issue?: unknown };

/** Such a commit is kept in state, or it would alert once the finding on its push has been acknowledged. */
export function isMutedByPush({ laterHeads, muted }: Finding): boolean {
  return laterHeads !== undefined && muted === true;
}

/** Whether a commit is one of those that an agent's push put on the branch. */
function isPartOfPush({ laterHeads }: Finding, { pushed }: Finding): boolean {
  return Boolean(pushed && laterHeads?.includes(pushed.to) && !laterHeads.includes(pushed.from));
}

/**
 * Mutes the findings whose audit asks for it, and the commits of a push that is already reported from the agent's
 * session. A finding that is on an issue stays there, since it has not cleared. Only those that `mayMute` mute others.
 */
export function mute<T extends WithStatus>(tracked: T[], mayMute: (entry: T) => boolean): T[] {
  // A snooze is for the whole problem, so a snoozed finding still mutes its symptoms.
  const unsilenced = tracked.filter((entry) => entry.silence?.source !== "config" && mayMute(entry));
  const presentIds = new Set(unsilenced.map(({ finding }) => findingId(finding.type, finding.subject.id)));
  const pushes = unsilenced.filter(
    ({ finding, status }) =>
      finding.pushed && isAtLeast(finding.severity, "high") && ["due", "silenced"].includes(status),
  );
  return tracked.map((entry) => {
    const { subject, muted, mutedBy = [] } = entry.finding;
    const hasMutingFinding = muted || mutedBy.some((type) => presentIds.has(findingId(type, subject.id)));
    const canMute = ["due", "waiting", "shown"].includes(entry.status) && !entry.issue;
    if (canMute && pushes.some(({ finding }) => isPartOfPush(entry.finding, finding)))
      return { ...entry, status: "muted", finding: { ...entry.finding, muted: true } };
    return hasMutingFinding && canMute ? { ...entry, status: "muted" } : entry;
  });
}

/** Leaves out each new finding that has the same type and cause as an unresolved one that was notified. */
export function dedupeByCause<T extends WithStatus>(tracked: T[], wasNotified: (finding: Finding) => boolean): T[] {
  const causeOf = ({ type, cause }: Finding): string | undefined => cause && `${type} ${cause}`;
  const notifiedCauses = new Set(
    tracked.flatMap(({ finding }) => (finding.cause && wasNotified(finding) ? causeOf(finding) : [])),
  );
  return tracked.filter(({ finding }) => !notifiedCauses.has(causeOf(finding)) || wasNotified(finding));
}
