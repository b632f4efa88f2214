// Plans the alert comments on the status issue, for the rules that set `alert`.
import { groupBy } from "../../model/collections.js";
import type { Finding, Rule } from "../../model/finding.js";
import { alertComment } from "../../report/comments.js";
import { shortHash } from "../../text/hash.js";
import type { TrackedFinding } from "../../tracking/lifecycle.js";
import { dedupeByCause } from "../../tracking/muting.js";
import type { Notification } from "../../tracking/notification-log.js";
import { commentWrite, type PlanContext, type Write } from "../writes.js";

/** Past this many unresolved alerts of one type, another helps nobody, and the status issue could not hold them all. */
const MAX_ALERTS_PER_TYPE = 100;

export function alertOf({ id }: Finding): Notification {
  return { receiver: "alert", id };
}

/** Plans one comment for each finding type. */
export function planAlerts(tracked: TrackedFinding[], { watch, config, notifications }: PlanContext): Write[] {
  const wasAlerted = (finding: Finding): boolean => notifications.has(alertOf(finding));
  const alerting = tracked.filter(({ rule }) => rule.alert);
  const alerted = alerting.filter(({ finding }) => wasAlerted(finding));
  const alertedByRule = groupBy(alerted, ({ rule }) => rule);
  const isFlooded = (rule: Rule): boolean =>
    rule.kind === "condition" && (alertedByRule.get(rule)?.length ?? 0) >= MAX_ALERTS_PER_TYPE;
  const due = dedupeByCause(alerting, wasAlerted).filter(
    (entry) => entry.status === "due" && entry.isCurrent && !isFlooded(entry.rule),
  );
  return [...groupBy(due, ({ rule }) => rule)].map(([rule, entries]) => {
    const items = entries.map(({ finding }) => {
      const notification = alertOf(finding);
      const token =
        rule.kind === "condition"
          ? notifications.episodeToken(notification, finding)
          : shortHash("alert", finding.id, 0);
      return { notification, token, finding };
    });
    const render = (findings: Finding[]): string => alertComment(rule, findings, config.notify.mention);
    return commentWrite(watch, { kind: "alert", marker: { type: rule.type, kind: "alert" }, items, render });
  });
}
