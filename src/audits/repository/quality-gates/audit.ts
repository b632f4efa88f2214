// The quality-gates audit: checks that CI passes on the default branch, and that no commit bypassed CI or review.

import * as z from "zod";
import { accountsField, durationField, integerWithDefault, section } from "../../../config/fields.js";
import { attempt, isError, type Result, type WatchdogError } from "../../../model/errors.js";
import { conditionRule, incidentRule } from "../../../model/finding.js";
import type { Branch, Commit, CommitOrigin, ForgeReader } from "../../../model/forge.js";
import type { Check } from "../../../model/runs.js";
import { type Audit, notRead, toJudgement } from "../../audit.js";
import { branchMemorySchema } from "../shared-ci/branch-memory.js";
import { type BranchStatus, readBranchStatus } from "../shared-ci/branch-status.js";
import {
  advanceCursor,
  commitsBeingMerged,
  optionalCursorSchema,
  readRecentCommits,
  withOrigins,
} from "../shared-ci/commit-window.js";
import { type CheckedCommit, knownChecks, withChecks } from "../shared-ci/verdict.js";
import {
  type ApprovalFacts,
  approvalMemorySchema,
  judgeApprovals,
  MERGED_WITHOUT_APPROVAL,
  readApprovals,
} from "./approvals.js";
import { findBranchFix } from "./branch-fix.js";
import {
  type BranchPolicy,
  policyHistorySchema,
  readPolicy,
  recordPolicy,
  uncheckedIfPushesAllowed,
} from "./branch-policy.js";
import { judgeBranch, type PullsByCommit, pullsByCommitSchema } from "./branch-rules.js";
import {
  COMMIT_RULE_TYPES,
  judgeCommits,
  type MergeChecks,
  readEarlierChecks,
  readMergeChecks,
} from "./commit-rules.js";
import {
  judgeUnreported,
  type ReportTimes,
  reportTimesSchema,
  searchPulls,
  updateReportTimes,
} from "./unreported-checks.js";

const settings = section({
  commits: integerWithDefault(10, 1, 100).describe("How many commits are always looked at"),
  settle: durationField("2m").describe("How long to wait for the forge to link a commit to its pull request"),
  "missing-ci-after": durationField("30m").describe("How long to wait after a push for a required check to start"),
  "allowed-pushers": accountsField().describe("Accounts that may push directly, and without CI"),
});

/** What the audit stores between cycles. */
const memory = z.object({
  cursor: optionalCursorSchema,
  policies: policyHistorySchema,
  /** The numbers of merged pull requests that broke no rule, whose checks need not be read again. */
  cleanMerges: z.array(z.number()),
  approvals: approvalMemorySchema,
  /** Releases that judge the branch by commit store the red one here. It is not needed, as a first look finds it. */
  red: z.string().optional(),
  branch: branchMemorySchema,
  pulls: pullsByCommitSchema,
  reported: reportTimesSchema,
});

interface Facts {
  branch: Branch;
  policy: BranchPolicy;
  status: BranchStatus;
  pulls: PullsByCommit;
  reported: Result<ReportTimes>;
  checkRetention?: number;
  commits: CheckedCommit[];
  earlierChecks: Check[];
  /** Why some new commits are missing from `commits`. */
  incomplete?: WatchdogError;
  /** The head SHA of each open pull request. */
  openHeads: string[];
  origins: Result<CommitOrigin[]>;
  merges: Map<number, Result<MergeChecks>>;
  approvals: ApprovalFacts;
}

export const qualityGates: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "quality-gates",
  description: "The default branch is green, and no change reached it by bypassing CI or pull requests",
  settings,
  memory,
  rules: {
    failing_ci_on_master: conditionRule("critical", "branch", {
      title: "CI is failing on the default branch",
      when: "A required check has failed on the default branch, and has neither passed since nor been removed",
      remedy: "Open the failing run, then fix or revert the commit that broke it before merging anything else.",
      label: "ci-blocker",
      dispatch: "quality-enforcer",
    }),
    ci_unverified: conditionRule("high", "branch", {
      title: "CI has given no verdict on the default branch",
      when: "CI started on the head and has been pending, cancelled or awaiting approval for 2 h, or a failed check has not run again in 7 days of newer commits",
      remedy:
        "Open the run and approve it or run it again. If it stays queued, check the runners. If the check is gone for good, list the remaining ones in required-checks.",
    }),
    merged_without_ci: incidentRule("critical", "pr", {
      title: "A pull request was merged without passing CI",
      when: "A pull request's required checks had not passed on its head when it was merged",
      remedy:
        "Review the change and revert it if it is unsafe. Take the right to override checks from whoever merged it.",
      label: "ci-blocker",
      dispatch: "quality-enforcer",
    }),
    merged_without_approval: MERGED_WITHOUT_APPROVAL,
    missing_ci: incidentRule("critical", "commit", {
      title: "A commit on the default branch got no CI",
      when: "No required check started within `missing-ci-after` on the newest commit of a push or merge, nor on its pull request",
      remedy: "Run CI on the commit, and find out why it did not start: a skip marker, a path filter or a dead runner.",
      dispatch: "quality-enforcer",
    }),
    direct_push_to_master: incidentRule("critical", "commit", {
      title: "A commit was pushed straight to the default branch",
      when: "Pull requests are required, and a first-parent commit reached the branch without one",
      remedy:
        "Review the commit and revert it if it is unsafe. Block direct pushes in branch protection, or list the account under audits.quality-gates.allowed-pushers.",
      label: "bug",
      alert: "also",
    }),
  },

  async gather({ forge }, { config, settings, memory, announced, now }) {
    const branch = await forge.branch();
    const [policy, { items, incomplete }] = await Promise.all([
      readPolicy(forge, config, now),
      readRecentCommits(forge, settings.commits, memory?.cursor),
    ]);
    // Read these before asking how each commit arrived, so that a merge in progress shows as open or as merged.
    const openPulls = policy.pulls && memory?.cursor ? await attempt(forge.openPulls()) : undefined;
    const openHeads = isError(openPulls) ? [] : (openPulls?.items.map((pull) => pull.head) ?? []);
    const [commits, status] = await Promise.all([
      withChecks(forge, items),
      readBranchStatus(forge, {
        required: policy.checks,
        minCount: settings.commits,
        memory: memory?.branch,
        announced,
        now,
      }),
    ]);
    const oldest = commits.at(-1);
    const isOldestInDoubt =
      policy.checks.length > 0 &&
      oldest?.parent !== undefined &&
      !memory?.cursor?.settled.includes(oldest.sha) &&
      knownChecks(oldest).every(({ own }) => own);
    const earlierChecks = isOldestInDoubt ? await readEarlierChecks(forge, commits.length) : [];
    const { origins, pulls } = await readOrigins(forge, items, status, memory?.pulls);
    const landed = isError(origins) ? [] : origins.flatMap(({ merge }) => merge ?? []);
    const unjudged = landed.filter((merge) => !memory?.cleanMerges.includes(merge.number));
    const [merges, approvals] = await Promise.all([
      readMergeChecks(forge, unjudged),
      readApprovals(forge, origins, memory?.approvals),
    ]);
    const pullChecks = [...merges.values()].flatMap((one) => (isError(one) ? [] : one.latest));
    const seen = updateReportTimes(
      policy.checks,
      [...status.recent.flatMap(knownChecks), ...pullChecks],
      memory?.reported,
    );
    const reported = await searchPulls(forge, policy.checks, landed, seen);
    const { checkRetention } = await forge.repository();
    return {
      branch,
      policy,
      status,
      pulls,
      reported,
      checkRetention,
      commits,
      earlierChecks,
      incomplete,
      openHeads,
      origins,
      merges,
      approvals,
    };
  },

  judge(facts, { config, silences, settings, memory, announced, now }) {
    const { branch, policy, status, pulls, reported, origins, commits, merges, incomplete } = facts;
    const policies = recordPolicy(memory?.policies, policy);
    const delay = settings["missing-ci-after"];
    const branchResults = [
      ...judgeBranch({ branch, status, pulls, minCount: settings.commits, announced, now }),
      ...judgeUnreported({ required: policy.checks, times: reported, commits: status.recent, config, delay, now }),
      uncheckedIfPushesAllowed(policy, config),
    ];
    const branchMemory = { branch: status.memory, pulls, reported: isError(reported) ? memory?.reported : reported };
    if (isError(origins)) {
      const unchecked = COMMIT_RULE_TYPES.map((type) => notRead(origins, type));
      return toJudgement([...branchResults, ...unchecked], { cleanMerges: [], ...memory, policies, ...branchMemory });
    }
    const timedCommits = withOrigins(commits, origins, memory?.cursor, now);
    const { results, undecided, cleanMerges } = judgeCommits({
      commits: timedCommits,
      earlierChecks: facts.earlierChecks,
      currentPolicy: facts.policy,
      policies,
      merges,
      beingMerged: commitsBeingMerged(commits, facts.openHeads, memory?.cursor),
      checkRetention: facts.checkRetention,
      config,
      silences,
      settings,
      now,
    });
    const approved = judgeApprovals(facts.approvals, results, { config, memory: memory?.approvals, now });
    for (const { sha, merge } of timedCommits)
      if (merge && approved.undecided.includes(merge.number)) undecided.add(sha);
    const unchecked = incomplete ? COMMIT_RULE_TYPES.map((type) => notRead(incomplete, type)) : [];
    const cursor = advanceCursor(timedCommits, undecided, memory?.cursor, now);
    const judgement = toJudgement([...branchResults, ...approved.results, ...unchecked], {
      approvals: approved.memory,
      cursor,
      policies,
      cleanMerges,
      ...branchMemory,
    });
    return { ...judgement, resolutions: findBranchFix(status, announced) };
  },
};

/** Reads how each of `commits` arrived, and the pull request of each first bad commit, which may be older than those. */
async function readOrigins(
  forge: ForgeReader,
  commits: Commit[],
  { recent, failures, staleFailures }: BranchStatus,
  knownPulls: PullsByCommit = {},
): Promise<Pick<Facts, "origins" | "pulls">> {
  const firstBad = [...failures, ...staleFailures].map(({ first }) => first.commit.sha);
  const count = recent.findLastIndex(({ sha }) => firstBad.includes(sha) && knownPulls[sha] === undefined) + 1;
  const asked = count > commits.length ? recent.slice(0, count) : commits;
  const origins = await attempt(forge.commitOrigins(asked));
  const pulls = firstBad.flatMap((sha) => {
    const origin = isError(origins) ? undefined : origins[asked.findIndex((commit) => commit.sha === sha)];
    const pull = origin ? (origin.merge?.number ?? null) : knownPulls[sha];
    return pull === undefined ? [] : [[sha, pull]];
  });
  return { origins: isError(origins) ? origins : origins.slice(0, commits.length), pulls: Object.fromEntries(pulls) };
}
