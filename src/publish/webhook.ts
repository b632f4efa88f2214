// Decides what is new or resolved for the webhook, posts it in one message, and logs what was sent.
import { groupBy } from "../model/collections.js";
import {
  byUrgency,
  type Finding,
  findingTypeOf,
  idsOf,
  isAtLeast,
  type Rule,
  type Severity,
} from "../model/finding.js";
import { type CycleSummary, isMember, type ReportedFinding, type ResponseRecord } from "../model/outcome.js";
import type { Silence } from "../model/silence.js";
import { renderNotification } from "../report/webhook-message.js";
import type { WebhookLog } from "../state/schema.js";
import { isCommandId } from "../tracking/commands/log.js";
import { repositoryOf } from "../tracking/cycle-summary.js";
import { findingFromId } from "../tracking/finding-ids.js";
import { withoutEvidence } from "../tracking/history.js";
import { checkedBy, isTurnedOff, type TrackedFinding } from "../tracking/lifecycle.js";
import { memberSilence, mergeFindings } from "../tracking/merge-members.js";
import { dedupeByCause } from "../tracking/muting.js";
import type { NotificationLog } from "../tracking/notification-log.js";
import { issueKey, issueLink } from "../tracking/own-issues.js";
import type { WebhookChange } from "../tracking/webhook-log.js";
import { recordResponse } from "./apply.js";
import { auditsThatMayResolve } from "./config-trust.js";
import type { PublishInput, Tracking } from "./input.js";
import { isFlapping } from "./issues/step.js";

export interface WebhookRecord {
  webhookLog?: WebhookLog;
  /** The ids of new findings that the webhook has yet to get. */
  pendingIds: string[];
}

function isNotifiable({ finding, status }: TrackedFinding, minSeverity: Severity): boolean {
  return isAtLeast(finding.severity, minSeverity) && (status === "due" || status === "shown");
}

/** Returns the findings that the webhook has not heard of, and those whose snooze has ended since it heard of that. */
function findUnsent(log: NotificationLog, { tracked, summary }: Tracking, input: PublishInput): ReportedFinding[] {
  const { config, silences } = input;
  const ended = silences.endedSnoozes().only(({ id = "" }) => log.webhook.ids.includes(id));
  const wasSent = (finding: Finding): boolean =>
    log.has({ receiver: "webhook", id: finding.id }) && !ended.covering(finding);
  const due = dedupeByCause(tracked, wasSent).filter((entry) => isNotifiable(entry, config.notify["min-severity"]));
  const unsentIds = new Set(due.flatMap(({ finding }) => (wasSent(finding) ? [] : finding.id)));
  return summary.findings.filter(({ id }) => unsentIds.has(id));
}

/** Among the entries of the log, returns the conditions that resolved, and the ids to drop without a message. */
function findEnded(
  log: WebhookLog,
  { tracked, summary, ownIssues }: Tracking,
  input: PublishInput,
): { resolved: ReportedFinding[]; droppedIds: string[] } {
  const { config, silences } = input;
  const entries = new Map(tracked.map((entry) => [entry.finding.id, entry]));
  const details = new Map(log.details.map((finding) => [finding.id, finding]));
  const wasChecked = checkedBy(auditsThatMayResolve(input));
  const resolved: ReportedFinding[] = [];
  const droppedIds: string[] = [];
  for (const id of log.ids.filter((id) => !isCommandId(id))) {
    const [rule, entry] = [summary.catalogue.get(findingTypeOf(id)), entries.get(id)];
    const isSilenced = entry?.silence?.source === "config";
    if (!rule || isTurnedOff(rule, config) || isSilenced || (rule.kind === "incident" && !entry)) {
      droppedIds.push(id);
    } else if (!entry && wasChecked(id, rule)) {
      const finding = details.get(id) ?? findingFromId(id, rule, log.at);
      const issue = ownIssues?.issues.get(issueKey(finding));
      const isHeld = silences.covering(finding)?.source === "pause";
      if (isHeld || (issue && isFlapping(issue.issueState, config, summary.at))) continue;
      resolved.push({
        ...finding,
        rule,
        repository: repositoryOf(finding, summary),
        status: "due",
        issue: issueLink(issue),
      });
    }
  }
  return { resolved: resolved.sort(byUrgency), droppedIds };
}

/** An ended command is logged as an ended incident is, so that a clock which is put back does not announce it again. */
function removalOf(ids: string[], { catalogue }: CycleSummary): Omit<WebhookChange, "addedIds" | "details"> {
  const byKind = groupBy(ids, (id) => (isCommandId(id) ? "incident" : catalogue.get(findingTypeOf(id))?.kind));
  const idsOfKind = (kind?: Rule["kind"]): string[] => byKind.get(kind) ?? [];
  return { endedConditions: idsOfKind("condition"), endedIncidents: idsOfKind("incident"), forgottenIds: idsOfKind() };
}

/** What one part of the cycle has for the webhook. */
export interface WebhookUpdate {
  summary: CycleSummary;
  fresh: ReportedFinding[];
  resolved: ReportedFinding[];
  newSilences: Silence[];
  /** A message that fails is not logged, so the next cycle sends its findings again. */
  recordAfter(wasSent: boolean): WebhookRecord;
}

/**
 * In `tracking`, the issues are from before this cycle's writes, and the summary from after them, so that a message can
 * link to a new issue.
 */
export function webhookUpdateFor(input: PublishInput, tracking: Tracking): WebhookUpdate {
  const { summary, tracked, notifications } = tracking;
  if (!input.notifiers.webhook) return noWebhookUpdate(summary, input.state.told);
  const log = notifications.withOverflowListed(
    tracked.flatMap((entry) => (isNotifiable(entry, "low") ? entry.finding.id : [])),
  );
  const fresh = findUnsent(log, tracking, input);
  const { resolved, droppedIds } = findEnded(log.webhook, tracking, input);
  // The members share one pause, which is announced for all of them.
  const inForce = input.silences.inForce.filter(({ source }) => source !== "pause" || !isMember(summary));
  const newSilences = inForce.filter(({ id }) => id && !log.has({ receiver: "webhook", id }));

  function recordAfter(wasSent: boolean): WebhookRecord {
    if (!wasSent) {
      const change = { ...removalOf(droppedIds, summary), addedIds: [], details: [] };
      return { webhookLog: log.webhookAfter(change, input.forgeTime), pendingIds: idsOf(fresh) };
    }
    const added = fresh.filter(({ id }) => !log.has({ receiver: "webhook", id }));
    const endedCommands = log.webhook.ids.filter((id) => isCommandId(id) && !inForce.some((one) => one.id === id));
    const change = {
      ...removalOf([...droppedIds, ...idsOf(resolved), ...endedCommands], summary),
      addedIds: [...idsOf(added), ...newSilences.flatMap(({ id }) => id ?? [])],
      details: added.filter(({ rule }) => rule.kind === "condition").map(withoutEvidence),
    };
    return { webhookLog: log.webhookAfter(change, input.forgeTime), pendingIds: [] };
  }
  return { summary, fresh, resolved, newSilences, recordAfter };
}

export function noWebhookUpdate(summary: CycleSummary, webhookLog?: WebhookLog): WebhookUpdate {
  return { summary, fresh: [], resolved: [], newSilences: [], recordAfter: () => ({ webhookLog, pendingIds: [] }) };
}

/** Posts one message for the whole cycle and its members. There is no response if there is nothing to send. */
export async function notifyWebhook(
  { config, mayWrite, repeatNote, notifiers: { webhook } }: PublishInput,
  webhookUpdate: WebhookUpdate,
  members: WebhookUpdate[],
): Promise<ResponseRecord[]> {
  const findings = (list: "fresh" | "resolved"): ReportedFinding[] =>
    mergeFindings(
      webhookUpdate[list],
      members.map((member) => [member.summary, member[list]]),
    );
  const [fresh, resolved] = [findings("fresh"), findings("resolved")];
  const newSilences = [
    ...webhookUpdate.newSilences,
    ...members.flatMap(({ newSilences, summary }) => newSilences.map((silence) => memberSilence(silence, summary))),
  ];
  const base = { kind: "webhook", target: "the webhook", findings: idsOf([...fresh, ...resolved]) } as const;
  if (!webhook || base.findings.length + newSilences.length === 0) return [];
  const post = async (): Promise<undefined> => {
    const note = await repeatNote?.();
    const notification = { ...webhookUpdate.summary, fresh, resolved, newSilences, notes: note ? [note] : undefined };
    await webhook.post(renderNotification(notification, config.notify.format ?? webhook.format));
  };
  return [mayWrite ? await recordResponse(base, post) : { ...base, status: "planned" }];
}
