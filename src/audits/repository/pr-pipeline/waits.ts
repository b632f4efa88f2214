// Judges how long a ready pull request has waited: for a review, for a merge, for its checks or for a push.
import { isError, type Result } from "../../../model/errors.js";
import { MUTED_BY_FAILING_CI } from "../../../model/finding.js";
import { HOUR } from "../../../model/time.js";
import { formatTime, shortSha } from "../../../text/format.js";
import { notChecked, notRead, type RuleResult } from "../../audit.js";
import { formatReviewers, latestDecisions } from "../reviews.js";
import { decidingReviews } from "./obstacles.js";
import { ifOverdue, mayBeReady, type PullFacts, pullFinding } from "./pull-facts.js";

const CHECKS_STALLED_AFTER = 6 * HOUR;
const ABANDONED_AFTER = 48 * HOUR;

const CONFLICT_UNKNOWN =
  "The forge has not worked out yet whether the pull request conflicts. Opening its page makes it do so.";

export interface WaitContext {
  settings: { "unreviewed-after": number; "approved-unmerged-after": number };
  approvalsNeeded: Result<number>;
  now: number;
}

/** A rule is given the times at which the pull request became ready, and was last pushed to. */
type WaitRule = (facts: PullFacts, times: { readyAt: number; pushedAt: number }, context: WaitContext) => RuleResult;

/** A push that is still being checked after a failed one counts too, or each attempt at a fix would end the muting. */
function isRed({ checks, streak }: PullFacts): boolean {
  if (isError(checks)) return false;
  const failedBefore = !isError(streak) && (streak?.pushes.length ?? 0) > 0;
  return checks.verdict.state === "failed" || (failedBefore && checks.awaited.length > 0);
}

const judgeUnreviewed: WaitRule = (facts, { readyAt }, { settings, now }) => {
  const { pull, reviews } = facts;
  const type = "pr_unreviewed";
  if (isError(reviews)) return notRead(reviews, type, String(pull.number));
  if (reviews.length > 0) return;
  const state = pull.draft ? "A bot's draft, with a review requested" : "Ready for review";
  const evidence = [{ text: `${state} since ${formatTime(readyAt)}`, url: pull.url }];
  const finding = pullFinding(facts, type, "No review yet", readyAt, evidence);
  // A red pull request waits for its author, so nobody is asked to review it.
  const muting = isRed(facts) && { muted: true, mutedBy: [MUTED_BY_FAILING_CI] };
  return ifOverdue({ ...finding, ...muting }, settings["unreviewed-after"], now);
};

const judgeApprovedUnmerged: WaitRule = (facts, _, { approvalsNeeded, settings, now }) => {
  const { pull, reviews } = facts;
  const [type, subject] = ["pr_approved_unmerged", String(pull.number)];
  if (isError(reviews)) return notRead(reviews, type, subject);
  if (pull.awaitsReview) return;
  const { approvals, changeRequests } = decidingReviews(reviews);
  if (approvals.length === 0 || changeRequests.length > 0) return;
  if (isError(approvalsNeeded)) return notRead(approvalsNeeded, type, subject);
  const approvedAt = approvals[approvalsNeeded - 1]?.at;
  if (approvedAt === undefined) return;
  const finding = pullFinding(facts, type, "Approved but not merged", approvedAt, [
    { text: `Approved by ${formatReviewers(approvals)}, as of ${formatTime(approvedAt)}`, url: pull.url },
    ...(pull.draft ? [{ text: "It is still a draft" }] : []),
  ]);
  return ifOverdue(finding, settings["approved-unmerged-after"], now);
};

const judgeChecksStalled: WaitRule = (facts, { readyAt, pushedAt }, { now }) => {
  const { pull, checks } = facts;
  const type = "pr_checks_stalled";
  if (isError(checks)) return notRead(checks, type, String(pull.number));
  // A head that has failed needs a fix, whatever its other checks do.
  if (checks.awaited.length === 0 || checks.verdict.state === "failed") return;
  // A missing check may be waiting for one that has started, so it is timed only if no other is awaited.
  const startTimes = checks.awaited.flatMap(({ at }) => at ?? []);
  const since = Math.max(readyAt, startTimes.length > 0 ? Math.min(...startTimes) : pushedAt);
  const finding = pullFinding(facts, type, `CI has given no verdict on ${shortSha(pull.head)}`, since, []);
  const mutedBy = ["pr_approved_unmerged", "pr_abandoned", "struggling_pr"];
  return ifOverdue({ ...finding, mutedBy }, CHECKS_STALLED_AFTER, now);
};

const judgeAbandoned: WaitRule = (facts, { readyAt, pushedAt }, { now }) => {
  const { pull, reviews, timeline } = facts;
  const [type, subject] = ["pr_abandoned", String(pull.number)];
  const idleSince = Math.max(readyAt, pushedAt);
  if (isError(reviews)) return notRead(reviews, type, subject);
  const { changeRequests } = latestDecisions(reviews);
  const overdue = (problem: string, since: number, text: string): RuleResult => {
    const evidence = [{ text, url: pull.url }, { text: `Nothing was pushed after ${formatTime(pushedAt)}` }];
    const mutedBy = ["pr_approved_unmerged", "pr_ci_failing", "struggling_pr"];
    const finding = pullFinding(facts, type, problem, since, evidence, pull.conflicts ? "conflicting" : "changes");
    return ifOverdue({ ...finding, mutedBy }, ABANDONED_AFTER, now);
  };

  if (pull.conflicts) return overdue("It conflicts", idleSince, `It conflicts with ${pull.base}`);
  const [request] = changeRequests;
  if (request) {
    const changedAt = (isError(timeline) ? undefined : timeline?.changedAt) ?? pushedAt;
    const wasAnswered = changeRequests.every(({ at }) => at < changedAt);
    const problem = wasAnswered ? "Changes were pushed, but not reviewed again" : "The requested changes were not made";
    const text = `${formatReviewers(changeRequests)} requested changes, as of ${formatTime(request.at)}`;
    const result = overdue(problem, Math.max(idleSince, request.at), text);
    if (result) return result;
  }
  const mayConflict = pull.conflicts === undefined && now - idleSince >= ABANDONED_AFTER;
  return mayConflict ? notChecked(CONFLICT_UNKNOWN, type, subject) : undefined;
};

const WAIT_RULES = [judgeUnreviewed, judgeApprovedUnmerged, judgeChecksStalled, judgeAbandoned];

/** Judges with the earliest times that are possible without the timeline, which can only make a wait shorter. */
function judgeWithoutTimeline(facts: PullFacts, context: WaitContext): RuleResult[] {
  const { createdAt } = facts.pull;
  return WAIT_RULES.map((rule) => rule(facts, { readyAt: createdAt, pushedAt: createdAt }, context));
}

/** Whether the pull request may have waited too long, so that its timeline must be read to decide. */
export function needsTimeline(facts: PullFacts, context: WaitContext): boolean {
  const { pull } = facts;
  if (!mayBeReady(pull) || pull.queued) return false;
  // The wait for a merge starts at a review, so it needs the timeline only to show that a draft is ready.
  const isUndecided = (result: RuleResult): boolean =>
    result !== undefined && (pull.draft || result.type !== "pr_approved_unmerged");
  return judgeWithoutTimeline(facts, context).some(isUndecided);
}

export function judgeWaits(facts: PullFacts, context: WaitContext): RuleResult[] {
  const { pull, timeline, checks } = facts;
  if (!mayBeReady(pull) || pull.queued) return [];
  if (timeline === undefined) return judgeWithoutTimeline(facts, context);
  if (isError(timeline))
    return judgeWithoutTimeline(facts, context).map((one) => one && notRead(timeline, one.type, String(pull.number)));

  const readyAt = pull.draft ? timeline.reviewRequestedAt : (timeline.readyAt ?? pull.createdAt);
  if (readyAt === undefined) return [];
  const firstReportAt = isError(checks) ? undefined : checks.firstReportAt;
  const pushedAt = timeline.pushedAt ?? Math.max(pull.createdAt, timeline.committedAt ?? 0, firstReportAt ?? 0);
  return WAIT_RULES.map((rule) => rule(facts, { readyAt, pushedAt }, context));
}
