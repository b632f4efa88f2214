// Plans the comment that hands a finding over to a person once no more agents will be dispatched for it.
import { groupBy } from "../../model/collections.js";
import type { Finding } from "../../model/finding.js";
import type { ReportedFinding } from "../../model/outcome.js";
import { handoverComment } from "../../report/dispatch.js";
import type { Notification } from "../../tracking/notification-log.js";
import { issueKey, type OwnIssues } from "../../tracking/own-issues.js";
import { commentWrite, MAX_ITEMS_PER_COMMENT, type PlanContext, type Write } from "../writes.js";
import type { DispatchResult } from "./dispatch.js";

export function handoverOf({ id }: Finding): Notification {
  return { receiver: "handover", id };
}

/**
 * Plans one comment each time that a finding occurs, on its issue or, if its rule opens none, on the status issue. One
 * whose issue is still to be opened waits for it, since an overlapping run may be commenting there.
 */
export function planHandovers(needs: DispatchResult["needsHuman"], own: OwnIssues, context: PlanContext): Write[] {
  // Overlapping runs must choose the same issue, even if one of them has failed to list the finding there.
  const issueOf = (finding: ReportedFinding): number | undefined =>
    (finding.issue ?? own.issues.get(issueKey(finding)))?.number;
  const ready = needs.filter(({ finding }) => finding.rule.alert === "only" || issueOf(finding) !== undefined);
  const groups = groupBy(ready, ({ finding, reason }) => `${issueOf(finding)} ${finding.type} ${reason}`);
  return [...groups.values()].map((group) => {
    const [{ finding: first, reason }] = group;
    return commentWrite(context.watch, {
      kind: issueOf(first) ? "comment" : "alert",
      number: issueOf(first),
      marker: { type: first.type, kind: "needs-human" },
      items: group.slice(0, MAX_ITEMS_PER_COMMENT).map(({ finding }) => {
        const notification = handoverOf(finding);
        return { notification, token: context.notifications.episodeToken(notification, finding), finding };
      }),
      render: (findings) => handoverComment(findings, reason, context.config.notify.mention),
    });
  });
}
