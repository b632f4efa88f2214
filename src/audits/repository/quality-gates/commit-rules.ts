// Judges how each commit reached the default branch: by a direct push, with no CI, or merged before CI had passed.

import { type Config, overridesFor } from "../../../config/schema.js";
import { uniqueBy } from "../../../model/collections.js";
import { attempt, isError, type Result } from "../../../model/errors.js";
import { isAtLeast, type Observation } from "../../../model/finding.js";
import type { ForgeReader, Merge } from "../../../model/forge.js";
import { type Check, latestChecks, MAX_JOB_DURATION } from "../../../model/runs.js";
import { DAY, inFuture } from "../../../model/time.js";
import { formatDuration, formatList, shortSha } from "../../../text/format.js";
import type { Silences } from "../../../tracking/silences.js";
import { notChecked, notRead, type RuleResult, toJudgement } from "../../audit.js";
import { isWholeWorkflow } from "../shared-ci/branch-checks.js";
import { checksNamed } from "../shared-ci/check-names.js";
import type { TimedOrigin } from "../shared-ci/commit-window.js";
import { type CheckedCommit, filterRequired, knownChecks } from "../shared-ci/verdict.js";
import { pullSubject } from "../subjects.js";
import { type BranchPolicy, type PolicyHistory, policyAt } from "./branch-policy.js";

export const COMMIT_RULE_TYPES: string[] = [
  "merged_without_ci",
  "merged_without_approval",
  "missing_ci",
  "direct_push_to_master",
];

const STATE_AT_MERGE = { failed: "had failed", pending: "was still running", cancelled: "had been cancelled" };
const FAILURE_AT_MERGE = {
  timeout: "had run out of time",
  "start-up": "had failed to start",
  needs: "had been skipped, because a job that it needs failed",
};

/** A pull request's checks may have run this long before its merge, and so expire that much sooner. */
const USUAL_WAIT_FOR_MERGE = 14 * DAY;
const MAX_EARLIER_COMMITS = 5;
/** The most commits that are recognised as one push of an agent's. */
const MAX_COMMITS_IN_PUSH = 20;
const EXPIRED =
  "There are no checks, and the forge may have deleted them: it keeps checks only as long as the Actions retention setting says.";

export interface MergeChecks {
  /** The checks on the pull request's head as they are now. */
  latest: Check[];
  /** The same checks as they were when it was merged. */
  atMerge: Check[];
}

type LandedCommit = CheckedCommit & TimedOrigin;

interface CommitRulesInput {
  commits: LandedCommit[];
  /** From `readEarlierChecks`. */
  earlierChecks: Check[];
  currentPolicy: BranchPolicy;
  policies: PolicyHistory;
  /** By pull request number. A pull request in which an earlier cycle found no fault is left out. */
  merges: Map<number, Result<MergeChecks>>;
  /** The SHAs of commits that are on the branch already, but whose pull request is not yet marked as merged. */
  beingMerged: Set<string>;
  /** How long the forge keeps checks, if not for good. */
  checkRetention?: number;
  config: Config;
  silences: Silences;
  settings: { "allowed-pushers": string[]; settle: number; "missing-ci-after": number };
  now: number;
}

/** `"wait"` means that it is too early to say whether the commit breaks the rule. */
type CommitResult = RuleResult | "wait";

/** Reads the checks of each merged pull request, and returns them by its number. */
export async function readMergeChecks(forge: ForgeReader, merges: Merge[]): Promise<Map<number, Result<MergeChecks>>> {
  const read = async ({ head, mergedAt }: Merge): Promise<MergeChecks> => {
    const latest = await forge.checks(head);
    if (latest.every((check) => check.at < mergedAt)) return { latest, atMerge: latest };
    // Times have one-second resolution. A run that starts in the second of the merge was started by the merge.
    const isBeforeMerge = ({ at, state }: Check): boolean => at < mergedAt || (at === mergedAt && state !== "pending");
    return { latest, atMerge: latestChecks((await forge.checkHistory(head)).filter(isBeforeMerge)) };
  };
  const distinct = uniqueBy(merges, (merge) => merge.number);
  return new Map(await Promise.all(distinct.map(async (merge) => [merge.number, await attempt(read(merge))] as const)));
}

/**
 * Returns the checks of the newest commit that has any, of the few before the last `count`. With no record of what was
 * required then, only those show that the oldest of the `count` should have got CI.
 */
export async function readEarlierChecks(forge: ForgeReader, count: number): Promise<Check[]> {
  let depth = 0;
  for await (const { sha } of forge.firstParentCommits()) {
    if (depth++ < count) continue;
    const checks = await forge.checks(sha);
    if (checks.some(({ own }) => !own) || depth >= count + MAX_EARLIER_COMMITS) return checks;
  }
  return [];
}

/** Returns the results, the SHAs to judge again in the next cycle, and the pull requests that broke no rule. */
export function judgeCommits(input: CommitRulesInput): {
  results: RuleResult[];
  undecided: Set<string>;
  cleanMerges: number[];
} {
  const results: RuleResult[] = [];
  const undecided = new Set<string>();
  const isCleanByPull = new Map<number, boolean>();
  for (const commit of input.commits) {
    const { merge } = commit;
    const ruleResults = [judgeDirectPush(commit, input), judgeMissingCi(commit, input)];
    if (merge && !isCleanByPull.has(merge.number)) {
      ruleResults.push(judgeMergedWithoutCi(commit, merge, input));
      isCleanByPull.set(merge.number, !ruleResults.some(Boolean));
    }
    const { findings, unchecked } = toJudgement(
      ruleResults.filter((result) => result !== "wait"),
      null,
    );
    if (ruleResults.includes("wait") || unchecked.some(({ reason }) => reason !== EXPIRED)) undecided.add(commit.sha);
    results.push(...asOneAlert(findings, input), ...unchecked);
  }
  return { results, undecided, cleanMerges: [...isCleanByPull.keys()].filter((number) => isCleanByPull.get(number)) };
}

/** A commit with no CI that was also pushed directly, or merged without CI, is one event. Only that other finding alerts. */
function asOneAlert(findings: Observation[], { config, silences }: CommitRulesInput): Observation[] {
  const missingCi = findings.find(({ type }) => type === "missing_ci");
  // The config decides this, not `mutedBy`, which would let the second alert through once the first is acknowledged.
  const alerts = (finding: Observation): boolean =>
    config.findings[finding.type] !== false &&
    isAtLeast(overridesFor(config, finding.type).severity ?? "critical", "high") &&
    !silences.ofConfig().covering(finding);
  const main = findings.find((one) => one !== missingCi && alerts(one));
  // No agent is dispatched for a direct push, so the literal rules keep the finding that one is dispatched for.
  if (!missingCi || !main || (config.rules === "literal" && main.type === "direct_push_to_master")) return findings;
  return findings.map((finding) => {
    if (finding === main) return { ...main, evidence: [...main.evidence, { text: missingCi.summary }] };
    return finding === missingCi ? { ...missingCi, muted: true } : finding;
  });
}

/** Whether a commit that reached the branch at `time` may have had checks, although the forge shows none. */
function mayHaveExpired(checks: Check[], time: number, { checkRetention, now }: CommitRulesInput): boolean {
  if (checkRetention === undefined || checks.some(({ own }) => !own)) return false;
  return now - time >= checkRetention - Math.min(USUAL_WAIT_FOR_MERGE, checkRetention / 2);
}

function judgeDirectPush(commit: LandedCommit, input: CommitRulesInput): CommitResult {
  const { currentPolicy, now } = input;
  const policyThen = policyAt(input.policies, commit.landedAt);
  const isForbidden = currentPolicy.pulls && policyThen.pulls && policyThen.branch === currentPolicy.branch;
  if (!isForbidden || commit.merge || (commit.push && commit.push.via !== "push") || isExempt(commit, input)) return;
  const type = "direct_push_to_master";
  if (input.beingMerged.has(commit.sha)) return "wait";
  if (now - (commit.push?.at ?? Math.min(commit.committedAt, commit.landedAt)) < input.settings.settle) {
    if (!inFuture(commit.committedAt, now)) return "wait";
    return notChecked("The commit is dated in the future, so its age is not known yet.", type, commit.sha);
  }
  const by = pusherOf(commit) ? `, ${commit.push ? "pushed" : "committed"} by ${pusherOf(commit)}` : "";
  const finding = commitFinding(commit, type, `Reached ${currentPolicy.branch} without a pull request${by}.`);
  const allowed = input.settings["allowed-pushers"];
  // A misspelt account, or one without its "[bot]", would otherwise be hard to tell from a push that is not allowed.
  if (allowed.length > 0) finding.evidence.push({ text: `allowed-pushers has only ${formatList(allowed)}` });
  const upToCommit = input.commits.slice(0, input.commits.indexOf(commit) + 1);
  return { ...finding, laterHeads: upToCommit.slice(-MAX_COMMITS_IN_PUSH).map(({ sha }) => shortSha(sha)) };
}

function judgeMissingCi(commit: LandedCommit, input: CommitRulesInput): CommitResult {
  const { merge, landedAt, checks } = commit;
  const type = "missing_ci";
  if (!commit.tip || isExempt(commit, input) || input.currentPolicy.checks.length === 0) return;
  const pullChecks = merge && input.merges.get(merge.number);
  if (merge && !pullChecks) return;
  if (isError(checks)) return notRead(checks, type, commit.sha);
  if (isError(pullChecks)) return notRead(pullChecks, type, commit.sha);

  const runs = [...checks, ...(pullChecks?.latest ?? [])];
  const required = policyAt(input.policies, landedAt).checks;
  if (required.some((pattern) => checksNamed(pattern, runs).length > 0)) return;
  // This machine's clock is behind the forge's, so `landedAt` is too early to tell which checks existed by then.
  if (inFuture(commit.push?.at ?? merge?.mergedAt ?? 0, input.now)) return "wait";
  const expected = expectedChecksAt(landedAt, runs, input);
  if (expected.length === 0) return;
  if (mayHaveExpired(runs, landedAt, input)) return notChecked(EXPIRED, type, commit.sha);
  // A run that was superseded, is not yet approved or could not start has no jobs. The rules about the branch cover those.
  if (
    checks.some((check) => isWholeWorkflow(check) && !check.own && (check.state !== "pending" || check.awaitsApproval))
  )
    return;
  const delay = input.settings["missing-ci-after"];
  // A required job appears only once the jobs that it needs have ended.
  const isCiRunning = runs.some((check) => check.state === "pending" && !check.own);
  if (input.now - landedAt < Math.max(delay, isCiRunning ? MAX_JOB_DURATION : 0)) return "wait";
  const summary = `No required check (${formatList(expected)}) started within ${formatDuration(delay)} of it reaching ${input.currentPolicy.branch}.`;
  return commitFinding(commit, type, summary);
}

/** `commit` is the newest commit that `merge` put on the branch. */
function judgeMergedWithoutCi(commit: LandedCommit, merge: Merge, input: CommitRulesInput): CommitResult {
  const checks = input.merges.get(merge.number);
  // A merge queue runs the checks on a commit of its own, and merges only once they pass.
  if (!checks || wentThroughQueue(commit)) return;
  const type = "merged_without_ci";
  const subject = pullSubject(merge);
  if (isError(checks)) return notRead(checks, type, subject.id);

  const required = policyAt(input.policies, merge.mergedAt).checks;
  const notPassed = filterRequired(checks.atMerge, required).flatMap(({ name, state, failedBy, url }) => {
    if (state === "passed" || state === "skipped" || (state === "cancelled" && required.length === 0)) return [];
    // A workflow that could not start holds up a merge only through the required checks that it left out.
    if (failedBy === "start-up" && required.length > 0) return [];
    return { text: `${name} ${failedBy ? FAILURE_AT_MERGE[failedBy] : STATE_AT_MERGE[state]}`, url };
  });
  const notRun = expectedChecksAt(merge.mergedAt, checks.atMerge, input)
    .filter((pattern) => checksNamed(pattern, checks.atMerge).length === 0)
    .map((pattern) => ({ text: `${pattern} had not run` }));
  if (notPassed.length + notRun.length === 0) return;
  if (mayHaveExpired(checks.latest, merge.mergedAt, input)) return notChecked(EXPIRED, type, subject.id);
  const summary = `Merged before its checks had passed: ${merge.title}`;
  return { type, subject, since: merge.mergedAt, summary, evidence: [...notPassed, ...notRun] };
}

/**
 * The required checks that should have run on a commit at `time`. Before the watchdog first ran, a check may not have
 * existed yet. For such a time, it counts only if it had run on some commit by then, or if it never ran anywhere and
 * the commit got no other check either.
 */
function expectedChecksAt(time: number, commitChecks: Check[], input: CommitRulesInput): string[] {
  const policyThen = policyAt(input.policies, time);
  const stillRequired = policyThen.checks.filter((pattern) => input.currentPolicy.checks.includes(pattern));
  if (!policyThen.isAssumed) return stillRequired;
  const pullChecks = [...input.merges.values()].flatMap((one) => (isError(one) ? [] : [...one.latest, ...one.atMerge]));
  const allChecks = [...input.commits.flatMap(knownChecks), ...input.earlierChecks, ...pullChecks];
  return stillRequired.filter((pattern) => {
    const runs = checksNamed(pattern, allChecks);
    return runs.length > 0 ? runs.some((run) => run.at <= time) : commitChecks.every((check) => check.own);
  });
}

function pusherOf(commit: LandedCommit): string | undefined {
  return commit.push?.login ?? commit.login;
}

/** The root commit and the direct pushes of allowed accounts need neither a pull request nor CI. */
function isExempt(commit: LandedCommit, { settings }: CommitRulesInput): boolean {
  const isAllowed = !commit.merge && settings["allowed-pushers"].includes(pusherOf(commit)?.toLowerCase() ?? "");
  return isAllowed || commit.parent === undefined;
}

function wentThroughQueue(commit: LandedCommit): boolean {
  if (commit.push) return commit.push.via === "queue";
  return knownChecks(commit).some((check) => check.event === "merge_group" && check.state === "passed");
}

function commitFinding({ sha, url, title, landedAt }: LandedCommit, type: string, summary: string): Observation {
  const evidence = [{ text: `${shortSha(sha)}: ${title}`, url }];
  return { type, subject: { kind: "commit", id: sha, url }, since: landedAt, summary, evidence };
}
