// Collects all of a cycle's writes to the forge and puts them in order. Planning itself reads and writes nothing.
import { groupBy, maxOfKnown, unique } from "../model/collections.js";
import type { CommandLog } from "../model/command.js";
import type { Digest } from "../model/digest.js";
import { byUrgency, type Ending, type Finding, isAtLeast } from "../model/finding.js";
import type { CycleSummary } from "../model/outcome.js";
import { silenceNote } from "../report/silences.js";
import { commitChange } from "../text/format.js";
import { acknowledgementsIn } from "../tracking/commands/log.js";
import type { TrackedFinding } from "../tracking/lifecycle.js";
import type { Notification, NotificationLog } from "../tracking/notification-log.js";
import { issueKey, type OwnIssue, type OwnIssues } from "../tracking/own-issues.js";
import { acksCountFrom } from "../tracking/records.js";
import { type DigestPlan, isDateWrong, planOnStatusIssue } from "./digest/schedule.js";
import type { DispatchResult } from "./dispatch/dispatch.js";
import { handoverOf, planHandovers } from "./dispatch/handovers.js";
import type { Tracking } from "./input.js";
import { planIssue } from "./issues/plan-issue.js";
import { planPullComments } from "./pull-comments.js";
import { planReplies } from "./replies.js";
import { alertOf, planAlerts } from "./status-issue/alerts.js";
import { planDailyReport, planHealthReport } from "./status-issue/health-report.js";
import { planReopening } from "./status-issue/reopen.js";
import { statusStateOf } from "./status-issue/update.js";
import { findingsIn, MAX_ITEMS_PER_COMMENT, notificationsIn, type PlanContext, type Write } from "./writes.js";

/** What a health report says beyond this part of the cycle. */
interface ReportInput {
  /** Of the whole cycle. */
  summary: CycleSummary;
  digest?: Digest;
  /** The issues of the members. */
  otherIssues?: OwnIssue[];
}

export interface Plan {
  /** Most urgent first, which is the order in which caps are spent. */
  writes: Write[];
  /** Whether the daily digest is due on the status issue. If so, `afterDispatch` is given its content. */
  digestPlan: DigestPlan;
  /** Plans the comments that depend on the result of dispatching. A member plans no health report. */
  afterDispatch(dispatched: Pick<DispatchResult, "agentsStarted" | "needsHuman">, report?: ReportInput): Write[];
  /** The notifications by comment that still apply, posted or not, the least important first. */
  activeNotifications: Notification[];
}

function belongsOnIssue({ rule, status, issue, isPostponed }: TrackedFinding): boolean {
  if (rule.alert === "only") return false;
  return status === "due" || status === "acknowledged" || (issue !== undefined && isPostponed === true);
}

/** Returns why each finding that is on an issue no longer belongs there, by its id. */
function endingsOf({ tracked, ended, summary }: Tracking, { now }: PlanContext): Map<string, Ending> {
  const { commit } = summary.configOrigin ?? {};
  const withCause = (ending: Ending): Ending =>
    ending.reason === "turned-off" && commit ? { ...ending, by: commitChange(commit.sha, commit.url) } : ending;
  const takenOff = tracked.flatMap((entry): [string, Ending][] => {
    const { finding, issue, silence } = entry;
    if (!issue || belongsOnIssue(entry)) return [];
    const by = silence && { text: [silenceNote(silence), silence.reason].filter(Boolean).join(": ") };
    return [[finding.id, { reason: silence ? "silenced" : "lowered", at: now, by }]];
  });
  return new Map([
    ...ended.map(({ finding, ending }): [string, Ending] => [finding.id, withCause(ending)]),
    ...takenOff,
  ]);
}

function planIssues(tracking: Tracking, own: OwnIssues, commands: CommandLog, context: PlanContext): Write[] {
  const byKey = groupBy(tracking.tracked.filter(belongsOnIssue), ({ finding }) => issueKey(finding));
  const endings = endingsOf(tracking, context);
  const acks = acknowledgementsIn(commands, context.config);
  const isUnsent = ({ id, severity }: Finding): boolean =>
    context.hasWebhook &&
    isAtLeast(severity, context.config.notify["min-severity"]) &&
    !context.notifications.has({ receiver: "webhook", id });
  const endingOf = (id: string): Ending | undefined => endings.get(id);
  return unique([...byKey.keys(), ...own.issues.keys()]).flatMap((key) => {
    const listed = byKey.get(key) ?? [];
    const issue = own.issues.get(key);
    const { type = "", group } = issue ?? listed[0]?.finding ?? {};
    const rule = tracking.summary.catalogue.get(type);
    const lastAck = maxOfKnown(...acks.flatMap((ack) => (ack.issue === issue?.number ? ack.commentId : [])));
    const acksFrom = (issue && Math.min(acksCountFrom(issue, own), context.forgeTime)) || undefined;
    return rule ? planIssue({ rule, group, listed, issue, lastAck, acksFrom, endingOf, isUnsent }, context) : [];
  });
}

/** Drops a comment's items that are already posted or held back, and the comment itself if none is left. */
function withoutPosted(write: Write, log: NotificationLog): Write[] {
  if (write.verb !== "comment") return [write];
  const items = write.items
    .filter(({ notification, isHeld }) => !isHeld && !(notification && log.has(notification)))
    .slice(0, MAX_ITEMS_PER_COMMENT);
  return items.length > 0 ? [{ ...write, items, findings: findingsIn(items) }] : [];
}

/**
 * Issues come before comments, so that a comment is posted on an issue that is open and up to date. An operator's reply
 * waits only for the comments on HIGH and CRITICAL findings.
 */
function rankOf({ verb, findings: [first], isAwaited }: Write): number {
  if (verb !== "comment" && verb !== "upsert-comment") return 0;
  if (first && isAtLeast(first.severity, "high")) return 1;
  return isAwaited ? 2 : 3;
}

function compareWrites(a: Write, b: Write): number {
  const [first, second] = [a.findings[0], b.findings[0]];
  return rankOf(a) - rankOf(b) || (first && second ? byUrgency(first, second) : Number(!first) - Number(!second));
}

export function plan(tracking: Tracking, own: OwnIssues, commands: CommandLog, context: PlanContext): Plan {
  const { tracked, summary } = tracking;
  const status = statusStateOf(own, context.now);
  const finalize = (writes: Write[]): Write[] =>
    writes.flatMap((write) => withoutPosted(write, context.notifications)).sort(compareWrites);

  const issueWrites = planIssues(tracking, own, commands, context);
  const replies = planReplies(commands, own, summary.catalogue, context);
  const createdNow = Math.min(issueWrites.filter(({ verb }) => verb === "create").length, context.config.caps.issues);
  const createdEarlier = [...own.issues.values()].filter(({ number }) => number > (status.health?.lastIssue ?? 0));
  const digestPlan = isDateWrong(context.clockJump)
    ? {}
    : planOnStatusIssue(context.config.digest, status, context.now);
  return {
    digestPlan,
    writes: finalize([
      ...issueWrites,
      ...planAlerts(tracked, context),
      ...planPullComments(tracked, summary.catalogue, status, context),
      ...planReopening(own, context),
      ...replies,
    ]),
    afterDispatch({ agentsStarted, needsHuman }, report) {
      const handovers = planHandovers(needsHuman, own, context);
      if (!report) return finalize(handovers);
      const { summary, digest, otherIssues = [] } = report;
      const createdElsewhere = otherIssues.filter(({ createdAt }) => createdAt > (status.health?.at ?? 0));
      const issuesCreated = createdEarlier.length + createdNow + createdElsewhere.length;
      const period = { issuesCreated, dispatched: status.dispatched + agentsStarted };
      const { due } = digestPlan;
      const reports = due
        ? [planDailyReport(summary, due.day, period, digest)]
        : planHealthReport(summary, status, period, context);
      return finalize([...handovers, ...reports]);
    },
    activeNotifications: [
      ...[...replies, ...issueWrites].flatMap(notificationsIn),
      ...tracked.flatMap(({ finding, rule }) => (rule.dispatch ? handoverOf(finding) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.alert && rule.kind === "incident" ? alertOf(finding) : [])),
      ...tracked.flatMap(({ finding, rule }) => (rule.alert && rule.kind === "condition" ? alertOf(finding) : [])),
    ],
  };
}
