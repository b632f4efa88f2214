// Judges the default branch by the verdict of each check: whether CI is failing, and whether it has given no verdict.

import * as z from "zod";
import { groupBy, takeWhile, unique } from "../../../model/collections.js";
import type { Evidence, Finding, Observation } from "../../../model/finding.js";
import type { Branch } from "../../../model/forge.js";
import type { Check } from "../../../model/runs.js";
import { HOUR } from "../../../model/time.js";
import { formatDuration, formatList, formatTime, shortSha } from "../../../text/format.js";
import { notChecked, notRead, type RuleResult } from "../../audit.js";
import { type CheckRun, type Failure, type Streak, workflowOf } from "../shared-ci/branch-checks.js";
import { displayName, firstBadCommitEvidence, hasEvidenceOn } from "../shared-ci/branch-memory.js";
import {
  type BranchStatus,
  FAILING,
  isOnNewestRun,
  STALE_AFTER,
  UNVERIFIED,
  uncheckedWithoutVerdict,
} from "../shared-ci/branch-status.js";
import { branchSubject } from "../subjects.js";

const NO_VERDICT_AFTER = 2 * HOUR;
/** A finding keeps 20 lines of evidence, which the latest failures and the first bad commits share. */
const MAX_LINES_OF_A_KIND = 9;

const FAILED_BY = {
  timeout: "ran out of time",
  "start-up": "could not start",
  needs: "was skipped because a job that it needs failed,",
};

/** The number of the pull request that merged each first bad commit, by SHA. It is null for a direct push. */
export type PullsByCommit = Record<string, number | null>;

export const pullsByCommitSchema: z.ZodOptional<z.ZodType<PullsByCommit>> = z
  .record(z.string(), z.number().nullable())
  .optional();

interface BranchRulesInput {
  branch: Branch;
  status: BranchStatus;
  pulls: PullsByCommit;
  /** How many commits are always read. */
  minCount: number;
  announced: Finding[];
  now: number;
}

export function judgeBranch(input: BranchRulesInput): RuleResult[] {
  const { error, mayLackAnnouncedFailure } = input.status;
  const unread = error ? [notRead(error, FAILING), notRead(error, UNVERIFIED)] : [];
  if (mayLackAnnouncedFailure) return unread;
  const noVerdict = error ? undefined : uncheckedWithoutVerdict(FAILING, input.branch, input.status, input.minCount);
  return [judgeFailing(input), noVerdict, ...judgeUnverified(input), ...unread];
}

function namesOf(runs: CheckRun[]): string {
  return formatList(unique(runs.map(({ check }) => displayName(check))).sort(), 3);
}

function judgeFailing({ branch, status: { failures }, pulls }: BranchRulesInput): Observation | undefined {
  const [oldest] = failures;
  if (!oldest) return undefined;
  const firstRuns = failures.map(({ first }) => first);
  return {
    type: FAILING,
    subject: branchSubject(branch),
    since: Math.min(...firstRuns.map(({ check }) => check.at)),
    summary: `CI has failed since ${shortSha(oldest.first.commit.sha)}${originOf(oldest, pulls)}, in ${namesOf(firstRuns)}.`,
    evidence: failureEvidence(failures, pulls),
  };
}

/** Names the first bad commit's pull request, and says so if the cause may be an earlier commit. */
function originOf({ first: { commit }, untested }: Failure, pulls: PullsByCommit): string {
  const pull = pulls[commit.sha] ? ` (pull request #${pulls[commit.sha]})` : "";
  if (commit.isOldestRead) return `${pull} or earlier`;
  return untested ? `${pull} or an untested commit back to ${shortSha(untested.commit.sha)}` : pull;
}

function failureEvidence(failures: Failure[], pulls: PullsByCommit): Evidence[] {
  const latest = failures.map(({ last }) => last).toReversed();
  const lines = [...groupBy(latest, ({ commit, check }) => `${commit.sha} ${check.failedBy}`).values()].map((runs) => {
    const { commit, check } = runs[0];
    const outcome = check.failedBy ? FAILED_BY[check.failedBy] : "failed";
    return {
      text: `${namesOf(runs)} ${outcome} on ${shortSha(commit.sha)}: ${commit.title}`,
      url: check.url ?? commit.url,
    };
  });
  const firstBad = failures.map((one) =>
    firstBadCommitEvidence(one.first.check, one.first.commit, originOf(one, pulls)),
  );
  return [...lines.slice(0, MAX_LINES_OF_A_KIND), ...firstBad.slice(0, MAX_LINES_OF_A_KIND)];
}

function describeWait({ state, awaitsApproval }: Check): string {
  return awaitsApproval ? "is waiting for approval" : state === "cancelled" ? "was cancelled" : "is pending";
}

/** When CI began to give no verdict. Pushes that keep cancelling or queueing behind each other do not restart the wait. */
function waitingSince(onHead: Streak[], { commits, unfinished }: BranchStatus): number {
  const workflows = new Set(onHead.map(([{ check }]) => workflowOf(check)));
  const runs = unfinished.flat().filter(({ check }) => workflows.has(workflowOf(check)));
  const started = commits.filter(({ checks }) => checks.length > 0);
  const waiting = new Set(runs.map(({ commit }) => commit));
  const unbroken = takeWhile(started, (commit) => waiting.has(commit));
  return Math.min(...runs.filter(({ commit }) => unbroken.includes(commit)).map(({ check }) => check.at));
}

function judgeUnverified({ branch, status, pulls, announced, now }: BranchRulesInput): RuleResult[] {
  const { commits, unfinished, staleFailures } = status;
  const onHead = status.error ? [] : unfinished.filter((streak) => isOnNewestRun(streak, commits));
  const since = waitingSince(onHead, status);
  const overdue = now - since >= NO_VERDICT_AFTER ? onHead.map(([run]) => run) : [];
  const waits = overdue.map(({ commit, check }) => ({
    text: `${displayName(check)} ${describeWait(check)} on ${shortSha(commit.sha)}: ${commit.title}`,
    url: check.url ?? commit.url,
  }));
  const finding = { type: UNVERIFIED, subject: branchSubject(branch) };

  const [stale] = staleFailures;
  if (stale) {
    const lastRuns = staleFailures.map(({ last }) => last);
    const summary = `CI failed at ${shortSha(stale.last.commit.sha)}, in ${namesOf(lastRuns)}, and ${formatDuration(STALE_AFTER)} of newer commits have given no new verdict.`;
    const evidence = [...failureEvidence(staleFailures, pulls), ...waits];
    return [{ ...finding, since: stale.first.check.at, summary, evidence }];
  }
  if (overdue[0]) {
    const summary = `CI has given no verdict since ${formatTime(since)}: ${shortSha(overdue[0].commit.sha)} has none for ${namesOf(overdue)}.`;
    return [{ ...finding, since, summary, evidence: waits, mutedBy: [FAILING] }];
  }

  // A check that an issue names keeps it open until it gives a verdict. Any other must not, or a busy branch never would.
  const earlier = announced.find(({ type }) => type === UNVERIFIED);
  const isOnIssue = (streak: Streak): boolean =>
    streak.some(({ commit }) => earlier && hasEvidenceOn(earlier, commit.sha));
  return [...groupBy(unfinished, ([{ commit }]) => shortSha(commit.sha))].map(([sha, streaks]) => {
    const names = namesOf(streaks.map(([run]) => run));
    const reason = `${sha} has no verdict for ${names}, which ${describeWait(streaks[0][0].check)}.`;
    return notChecked(reason, UNVERIFIED, streaks.some(isOnIssue) ? undefined : sha);
  });
}
