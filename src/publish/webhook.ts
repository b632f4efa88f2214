// Decides what is new or resolved for the webhook, posts it in one message, and logs what was sent.
import type { Config } from "../config/schema.js";
import { byUrgency, type Finding, findingTypeOf, idsOf, isAtLeast, type Severity } from "../model/finding.js";
import type { CycleSummary, ReportedFinding, ResponseRecord } from "../model/outcome.js";
import { renderNotification } from "../report/webhook-message.js";
import type { WebhookLog } from "../state/schema.js";
import { findingFromId } from "../tracking/finding-ids.js";
import { withoutEvidence } from "../tracking/history.js";
import { checkedBy, isTurnedOff, type TrackedFinding } from "../tracking/lifecycle.js";
import { dedupeByCause } from "../tracking/muting.js";
import type { NotificationLog } from "../tracking/notification-log.js";
import { issueKey, issueLink } from "../tracking/own-issues.js";
import type { WebhookChange } from "../tracking/webhook-log.js";
import { recordResponse } from "./apply.js";
import type { PublishInput, Tracking } from "./input.js";
import { isFlapping } from "./issues/step.js";

export interface NotifyResult {
  responses: ResponseRecord[];
  webhookLog?: WebhookLog;
  /** The ids of new findings that the webhook has yet to get. */
  pendingIds: string[];
}

function isNotifiable({ finding, status }: TrackedFinding, minSeverity: Severity): boolean {
  return isAtLeast(finding.severity, minSeverity) && (status === "due" || status === "shown");
}

function findUnsent(log: NotificationLog, { tracked, summary }: Tracking, config: Config): ReportedFinding[] {
  const wasSent = ({ id }: Finding): boolean => log.has({ receiver: "webhook", id });
  const due = dedupeByCause(tracked, wasSent).filter((entry) => isNotifiable(entry, config.notify["min-severity"]));
  const unsentIds = new Set(due.flatMap(({ finding }) => (wasSent(finding) ? [] : finding.id)));
  return summary.findings.filter(({ id }) => unsentIds.has(id));
}

/** Among the entries of the log, returns the conditions that resolved, and the ids to drop without a message. */
function findEnded(
  log: WebhookLog,
  { tracked, summary, ownIssues }: Tracking,
  { info, config, silences }: PublishInput,
): { resolved: ReportedFinding[]; droppedIds: string[] } {
  const entries = new Map(tracked.map((entry) => [entry.finding.id, entry]));
  const details = new Map(log.details.map((finding) => [finding.id, finding]));
  const wasChecked = checkedBy(info.audits);
  const resolved: ReportedFinding[] = [];
  const droppedIds: string[] = [];
  for (const id of log.ids.filter((id) => !silences.inForce.some((silence) => silence.id === id))) {
    const [rule, entry] = [summary.catalogue.get(findingTypeOf(id)), entries.get(id)];
    // A finding is sent again after a snooze or a silence from the config. A pause only holds messages back.
    const isSilenced = entry?.silence !== undefined && entry.silence.source !== "pause";
    if (!rule || isTurnedOff(rule, config) || isSilenced || (rule.kind === "incident" && !entry)) {
      droppedIds.push(id);
    } else if (!entry && wasChecked(id, rule)) {
      const finding = details.get(id) ?? findingFromId(id, rule, log.at);
      const issue = ownIssues?.issues.get(issueKey(finding));
      const isHeld = silences.covering(finding)?.source === "pause";
      if (isHeld || (issue && isFlapping(issue.issueState, config, summary.at))) continue;
      resolved.push({ ...finding, rule, status: "due", issue: issueLink(issue) });
    }
  }
  return { resolved: resolved.sort(byUrgency), droppedIds };
}

function changeOf(
  added: ReportedFinding[],
  silenceIds: string[],
  removedIds: string[],
  summary: CycleSummary,
): WebhookChange {
  const removedOf = (kind?: string): string[] =>
    removedIds.filter((id) => summary.catalogue.get(findingTypeOf(id))?.kind === kind);
  return {
    addedIds: [...idsOf(added), ...silenceIds],
    details: added.filter(({ rule }) => rule.kind === "condition").map(withoutEvidence),
    endedConditions: removedOf("condition"),
    endedIncidents: removedOf("incident"),
    forgottenIds: removedOf(undefined),
  };
}

/**
 * A message that fails is not logged, so the next cycle sends its findings again. In `tracking`, the issues are from
 * before this cycle's writes, and the summary from after them, so that a message can link to a new issue.
 */
export async function notifyWebhook(input: PublishInput, tracking: Tracking): Promise<NotifyResult> {
  const { state, config, mayWrite } = input;
  const { webhook } = input.notifiers;
  if (!webhook) return { responses: [], webhookLog: state.told, pendingIds: [] };
  const { summary, tracked, notifications } = tracking;
  const log = notifications.uncrowded(tracked.flatMap((entry) => (isNotifiable(entry, "low") ? entry.finding.id : [])));
  const fresh = findUnsent(log, tracking, config);
  const { resolved, droppedIds } = findEnded(log.webhook, tracking, input);
  const newSilences = input.silences.inForce.filter(({ id }) => id && !log.has({ receiver: "webhook", id }));
  const base = { kind: "webhook", target: "the webhook", findings: idsOf([...fresh, ...resolved]) } as const;
  const post = async (): Promise<undefined> => {
    const notification = { ...summary, fresh, resolved, newSilences };
    await webhook.post(renderNotification(notification, config.notify.format ?? webhook.format));
  };

  const responses: ResponseRecord[] = [];
  if (base.findings.length + newSilences.length > 0)
    responses.push(mayWrite ? await recordResponse(base, post) : { ...base, status: "planned" });
  const isSent = responses[0]?.status === "done";
  const silenceIds = newSilences.flatMap(({ id }) => id ?? []);
  const change = isSent
    ? changeOf(fresh, silenceIds, [...droppedIds, ...idsOf(resolved)], summary)
    : changeOf([], [], droppedIds, summary);
  return { responses, webhookLog: log.webhookAfter(change, summary.at), pendingIds: isSent ? [] : idsOf(fresh) };
}
