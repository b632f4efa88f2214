// Decides which findings are new or resolved for the webhook, posts them in one message, and logs what was sent.
import type { Config } from "../config/schema.js";
import { unique } from "../model/collections.js";
import {
  byUrgency,
  type Finding,
  findingTypeOf,
  idsOf,
  isAtLeast,
  type Rule,
  type Severity,
} from "../model/finding.js";
import type { CycleSummary, ReportedFinding, ResponseRecord } from "../model/outcome.js";
import { renderNotification } from "../report/webhook-message.js";
import type { WebhookLog } from "../state/schema.js";
import { shortHash } from "../text/hash.js";
import { findingFromId } from "../tracking/finding-ids.js";
import { withoutEvidence } from "../tracking/history.js";
import { checkedBy, isTurnedOff, type TrackedFinding } from "../tracking/lifecycle.js";
import { dedupeByCause } from "../tracking/muting.js";
import { issueFinder, issueKey, issueLink } from "../tracking/own-issues.js";
import { recordResponse } from "./apply.js";
import type { PublishInput, Tracking } from "./input.js";
import { isFlapping } from "./issues/plan-issue.js";

const MAX_DETAILS = 100;
const MAX_PAST_INCIDENTS = 200;
const MAX_ENDED_CONDITIONS = 40;
const EMPTY_LOG: WebhookLog = { at: 0, ids: [], details: [], past: [], crowded: [] };

export interface NotifyResult {
  responses: ResponseRecord[];
  webhookLog?: WebhookLog;
  /** The ids of new findings that the webhook has yet to get. */
  pendingIds: string[];
}

/** Returns the conditions that resolved most recently, each with only the last time that it did. */
function latestEnded(ended: [hash: string, at: number][]): WebhookLog["ended"] {
  const latestByHash = new Map(ended.toSorted(([, a], [, b]) => a - b));
  return [...latestByHash].sort(([, a], [, b]) => a - b).slice(-MAX_ENDED_CONDITIONS);
}

/**
 * Returns `log` without the conditions that `other` saw end after `time` and after they began. Keeping them would make
 * a relapse look as if it had been sent.
 */
function withoutEndedIn(other: WebhookLog, log: WebhookLog, time: number): WebhookLog {
  const endTimes = new Map(other.ended);
  const startTimes = new Map(log.details.map(({ id, since }) => [id, since]));
  const isKept = (id: string): boolean => (endTimes.get(shortHash(id)) ?? 0) <= Math.max(time, startTimes.get(id) ?? 0);
  return { ...log, ids: log.ids.filter(isKept), details: log.details.filter(({ id }) => isKept(id)) };
}

/** Returns the newer log of what was sent. If both changed while the status issue was unreadable, merges them. */
function newerLog(inState: WebhookLog | undefined, inStatus: WebhookLog | undefined): WebhookLog | undefined {
  if (inState?.basis !== undefined && inStatus && inStatus.at > inState.basis) {
    const state = withoutEndedIn(inStatus, inState, inState.basis);
    const status = withoutEndedIn(inState, inStatus, inStatus.at);
    return {
      at: Math.max(state.at, status.at) + 1,
      ids: unique([...state.ids, ...status.ids]),
      details: [...state.details, ...status.details.filter(({ id }) => !state.ids.includes(id))],
      past: unique([...state.past, ...status.past]),
      crowded: unique([...state.crowded, ...status.crowded]),
      ended: latestEnded([...(state.ended ?? []), ...(status.ended ?? [])]),
    };
  }
  // Of two copies of the same age, the one that dropped fewer types to save room wins.
  return [inState, inStatus]
    .flatMap((log) => (log?.at ? log : []))
    .sort((a, b) => b.at - a.at || a.crowded.length - b.crowded.length)[0];
}

function isNotifiable({ finding, status }: TrackedFinding, minSeverity: Severity): boolean {
  return isAtLeast(finding.severity, minSeverity) && (status === "due" || status === "shown");
}

/** Returns the log of what was sent. Where it has gaps, findings are taken as sent, so that none is sent twice. */
function loadLog(logInState: WebhookLog | undefined, { tracked, ownIssues }: Tracking): WebhookLog {
  const statusState = ownIssues?.status?.statusState;
  const log = newerLog(logInState, statusState?.told);
  const idsWhere = (predicate: (finding: Finding) => unknown): string[] =>
    tracked.flatMap((entry) => (isNotifiable(entry, "low") && predicate(entry.finding) ? entry.finding.id : []));
  if (log) {
    const overflowedTypes = log.crowded;
    return { ...log, ids: [...log.ids, ...idsWhere(({ type }) => overflowedTypes.includes(type))], crowded: [] };
  }
  // With no heartbeat, someone has wiped the status issue's hidden data, and only the other issues show what was sent.
  return statusState?.heartbeat === 0 ? { ...EMPTY_LOG, at: 1, ids: idsWhere(issueFinder(ownIssues)) } : EMPTY_LOG;
}

function findUnsent(log: WebhookLog, { tracked, summary }: Tracking, config: Config): ReportedFinding[] {
  const [sentIds, pastHashes] = [new Set(log.ids), new Set(log.past)];
  const wasSent = ({ id }: Finding): boolean => sentIds.has(id) || pastHashes.has(shortHash(id));
  const due = dedupeByCause(tracked, wasSent).filter((entry) => isNotifiable(entry, config.notify["min-severity"]));
  const unsentIds = new Set(due.flatMap(({ finding }) => (wasSent(finding) ? [] : finding.id)));
  return summary.findings.filter(({ id }) => unsentIds.has(id));
}

/** Among the findings that were sent, returns the conditions that resolved, and the ids to drop without a message. */
function findEnded(
  log: WebhookLog,
  { tracked, summary, ownIssues }: Tracking,
  { info, config }: PublishInput,
): { resolved: ReportedFinding[]; droppedIds: string[] } {
  const statuses = new Map(tracked.map(({ finding, status }) => [finding.id, status]));
  const details = new Map(log.details.map((finding) => [finding.id, finding]));
  const wasChecked = checkedBy(info.audits);
  const resolved: ReportedFinding[] = [];
  const droppedIds: string[] = [];
  for (const id of log.ids) {
    const [rule, status] = [summary.catalogue.get(findingTypeOf(id)), statuses.get(id)];
    if (!rule || isTurnedOff(rule, config) || status === "silenced" || (rule.kind === "incident" && !status)) {
      droppedIds.push(id);
    } else if (!status && wasChecked(id, rule)) {
      const finding = details.get(id) ?? findingFromId(id, rule, log.at);
      const issue = ownIssues?.issues.get(issueKey(finding));
      if (issue && isFlapping(issue.issueState, config, summary.at)) continue;
      resolved.push({ ...finding, rule, status: "due", issue: issueLink(issue) });
    }
  }
  return { resolved: resolved.sort(byUrgency), droppedIds };
}

function updateLog(log: WebhookLog, added: ReportedFinding[], removedIds: string[], summary: CycleSummary): WebhookLog {
  if (added.length + removedIds.length === 0) return log;
  const removed = new Set(removedIds);
  const removedHashes = (kind: Rule["kind"]): string[] =>
    removedIds.flatMap((id) => (summary.catalogue.get(findingTypeOf(id))?.kind === kind ? shortHash(id) : []));
  const newConditions = added.filter(({ rule }) => rule.kind === "condition");
  // The time decides which copy is newer, so it must rise even if the clock is put back.
  const at = Math.max(summary.at, log.at + 1);
  return {
    ...log,
    at,
    ids: [...log.ids.filter((id) => !removed.has(id)), ...idsOf(added)],
    details: [...log.details.filter(({ id }) => !removed.has(id)), ...newConditions.map(withoutEvidence)]
      .sort(byUrgency)
      .slice(0, MAX_DETAILS),
    past: [...log.past, ...removedHashes("incident")].slice(-MAX_PAST_INCIDENTS),
    ended: latestEnded([
      ...(log.ended ?? []),
      ...removedHashes("condition").map((hash): [string, number] => [hash, at]),
    ]),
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
  const { summary, ownIssues } = tracking;
  const loaded = loadLog(state.told, tracking);
  const log = { ...loaded, basis: ownIssues ? undefined : (loaded.basis ?? loaded.at) };
  const fresh = findUnsent(log, tracking, config);
  const { resolved, droppedIds } = findEnded(log, tracking, input);
  const base = { kind: "webhook", target: "the webhook", findings: idsOf([...fresh, ...resolved]) } as const;
  const post = async (): Promise<undefined> => {
    await webhook.post(renderNotification({ ...summary, fresh, resolved }, config.notify.format ?? webhook.format));
  };

  const responses: ResponseRecord[] = [];
  if (base.findings.length > 0)
    responses.push(mayWrite ? await recordResponse(base, post) : { ...base, status: "planned" });
  return responses[0]?.status === "done"
    ? { responses, webhookLog: updateLog(log, fresh, [...droppedIds, ...idsOf(resolved)], summary), pendingIds: [] }
    : { responses, webhookLog: updateLog(log, [], droppedIds, summary), pendingIds: idsOf(fresh) };
}
