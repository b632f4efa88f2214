// The pr-pipeline audit: finds open pull requests that wait too long, or that keep failing CI.
import type * as z from "zod";
import { durationField, integerWithDefault, section } from "../../../config/fields.js";
import { isIgnored } from "../../../config/ignore.js";
import { attempt, isError, type Result, type WatchdogError } from "../../../model/errors.js";
import { conditionRule } from "../../../model/finding.js";
import type { Branch, ForgeReader } from "../../../model/forge.js";
import { formatList, formatTime, pluralize, shortSha } from "../../../text/format.js";
import {
  type Audit,
  type AuditContext,
  isAnnounced,
  notChecked,
  notRead,
  type RuleResult,
  toJudgement,
} from "../../audit.js";
import { withoutEvent } from "../shared-ci/check-names.js";
import { readRecentCommits } from "../shared-ci/commit-window.js";
import {
  firstFailedAt,
  formatCheckNames,
  newestVerdict,
  readRequiredChecks,
  withChecks,
} from "../shared-ci/verdict.js";
import {
  describeFailurePattern,
  type FailedPush,
  type FailureStreak,
  streaksByPullSchema,
  toFailedPush,
} from "./failed-pushes.js";
import { type FixSummary, readFixSummaries, type StrugglingPull } from "./fix-summary.js";
import { readApprovalsNeeded } from "./obstacles.js";
import { ifOverdue, type PullFacts, pullFinding, readPull } from "./pull-facts.js";
import { judgeWaits, needsTimeline } from "./waits.js";

/** How many commits of the default branch are searched for one with a CI verdict. */
const MAX_BRANCH_COMMITS = 10;
const MAX_PUSHES_SHOWN = 13;

const settings = section({
  "unreviewed-after": durationField("24h").describe("How long a ready pull request may go without a review"),
  "approved-unmerged-after": durationField("6h").describe("How long an approved pull request may wait"),
  "ci-failing-after": durationField("2h").describe("How long a pull request's CI may fail"),
  "failed-attempts": integerWithDefault(3, 1, 20).describe(
    "Failed pushes, after the first failure, that mean it is struggling",
  ),
});

type Context = AuditContext<z.output<typeof settings>, Record<string, FailureStreak>>;

interface Facts {
  branch: Branch;
  pulls: PullFacts[];
  /** Those of ignored pull requests too. */
  openNumbers: string[];
  /** Why some open pull requests are missing from `pulls`. */
  incomplete?: WatchdogError;
  approvalsNeeded: Result<number>;
  /** The names of the checks that fail on the default branch itself. */
  failingOnBranch: Result<string[]>;
  /** What agents tried on each struggling pull request (one whose pushes keep failing CI), by its number. */
  fixSummaries: Map<number, FixSummary | undefined>;
}

export const prPipeline: Audit<z.output<typeof settings>, Facts, Record<string, FailureStreak>> = {
  id: "pr-pipeline",
  description: "Pull requests get reviewed, pass CI and get merged",
  watches: ["sessions"],
  settings,
  memory: streaksByPullSchema,
  rules: {
    pr_unreviewed: conditionRule("medium", "pr", {
      title: "A pull request is waiting for a review",
      when: "Ready for `unreviewed-after` with no review. A draft is exempt, unless a bot wrote it and has requested a review. A comment by the author or by a bot is no review. It is muted while CI fails",
      remedy: "Review it, or check that the agent that reviews is running. Mark it as a draft if it is not ready.",
    }),
    pr_approved_unmerged: conditionRule("high", "pr", {
      title: "An approved pull request is not being merged",
      when: "It has had the approvals it needs for `approved-unmerged-after`, and is neither a draft nor in a merge queue",
      remedy: "Merge it, or clear what blocks it: a conflict, a failing check, or a merging agent that has stopped.",
    }),
    pr_checks_stalled: conditionRule("medium", "pr", {
      title: "A pull request's checks have stalled",
      when: "It is ready, and a required check has been pending, missing, cancelled or awaiting approval for 6 hours",
      remedy:
        "Approve or re-run the run. If a check never starts, look for an offline runner, a path filter or a required check that was renamed.",
    }),
    pr_abandoned: conditionRule("medium", "pr", {
      title: "Work on a pull request has stopped",
      when: "It is ready, changes were requested or it conflicts, and nothing was pushed for 48 hours",
      remedy:
        "Have its author make the changes or resolve the conflict, review it again if that was done, or close it.",
    }),
    pr_ci_failing: conditionRule("high", "pr", {
      title: "CI keeps failing on a pull request",
      when: "A required check has failed on its head for `ci-failing-after`, and does not also fail on the default branch",
      remedy: "Read the failing run and push a fix, or close the pull request if it is abandoned.",
      failsPullCheck: true,
    }),
    struggling_pr: conditionRule("high", "pr", {
      title: "Repeated attempts to fix a pull request have failed",
      when: "After its first failure, `failed-attempts` more pushes failed, with no passing one between",
      remedy: "Have a person read the failures and tell the agent what it is missing, or take the pull request over.",
      tellsLiaison: true,
      commentsOnPull: true,
      pullCommentText: {
        heading: "🟠 This pull request is struggling",
        forAgents:
          "do not push another fix yet. Gather context first: read the whole log of each failing check, what every attempt above changed, and the linked issue. Reproduce the failure before you change anything.",
        forHumans:
          "look at the failures, and either say here what the attempts are missing or take the pull request over.",
        resolvedHeading: "This pull request is no longer reported as struggling",
      },
    }),
  },

  async gather(readers, context) {
    const { forge } = readers;
    const { config, settings, memory, now } = context;
    const branch = await forge.branch();
    const { items, incomplete } = await forge.openPulls();
    const watched = items.filter((pull) => !isIgnored(config.ignore, pull));
    const approvalsNeeded = watched.length > 0 ? await readApprovalsNeeded(forge) : 1;
    const read = await Promise.all(watched.map((pull) => readPull(forge, config, pull, memory?.[pull.number])));
    const withTimeline = async (facts: PullFacts): Promise<PullFacts> =>
      needsTimeline(facts, { settings, approvalsNeeded, now })
        ? { ...facts, timeline: await attempt(forge.pullTimeline(facts.pull.number)) }
        : facts;
    const pulls = await Promise.all(read.map(withTimeline));
    const anyFails = pulls.some(({ checks }) => !isError(checks) && checks.verdict.state === "failed");
    const struggling = pulls.flatMap((facts): StrugglingPull | [] => {
      const shas = failedPushesOf(facts).map(({ sha }) => sha);
      if (shas.length <= settings["failed-attempts"] || config.findings.struggling_pr === false) return [];
      return { pull: facts.pull, shas, known: memory?.[facts.pull.number]?.tried };
    });
    return {
      branch,
      pulls,
      openNumbers: items.map(({ number }) => String(number)),
      incomplete,
      approvalsNeeded,
      failingOnBranch: anyFails ? await attempt(readFailingOnBranch(forge, context)) : [],
      fixSummaries: await readFixSummaries(readers, context, struggling),
    };
  },

  judge(facts, context) {
    const { pulls, incomplete, approvalsNeeded, fixSummaries } = facts;
    const results = pulls.flatMap((pullFacts) => [
      ...judgeWaits(pullFacts, { ...context, approvalsNeeded }),
      judgeCiFailing(pullFacts, facts, context),
      judgeStruggling(pullFacts, facts, context),
    ]);
    const streaks = pulls.flatMap(({ pull, checks, streak }) => {
      const record =
        isError(checks) || isError(streak)
          ? context.memory?.[pull.number]
          : streak && { ...streak, tried: fixSummaries.get(pull.number) };
      return record ? [[pull.number, record] as const] : [];
    });
    const judgement = toJudgement([...results, incomplete && notRead(incomplete)], Object.fromEntries(streaks));
    const resolutions = context.announced
      .filter(({ type, subject }) => type in prPipeline.rules && !facts.openNumbers.includes(subject.id))
      .map(({ type, subject }) => ({
        type,
        subject: subject.id,
        by: { text: "merging or closing it", url: subject.url },
      }));
    return { ...judgement, resolutions };
  },
};

async function readFailingOnBranch(forge: ForgeReader, { config }: Context): Promise<string[]> {
  const { items } = await readRecentCommits(forge, MAX_BRANCH_COMMITS);
  const verdict = newestVerdict(await withChecks(forge, items), await readRequiredChecks(forge, config));
  if (isError(verdict)) throw verdict;
  return verdict?.failing.map((check) => withoutEvent(check.name)) ?? [];
}

function failedPushesOf({ pull, checks, streak }: PullFacts): FailedPush[] {
  if (isError(checks) || isError(streak)) return [];
  const { verdict } = checks;
  return [...(streak?.pushes ?? []), ...(verdict.state === "failed" ? [toFailedPush(pull.head, verdict)] : [])];
}

function judgeCiFailing(facts: PullFacts, { branch, failingOnBranch }: Facts, context: Context): RuleResult {
  const { pull, checks } = facts;
  const [type, subject] = ["pr_ci_failing", String(pull.number)];
  if (isError(checks)) return notRead(checks, type, subject);
  const { verdict } = checks;
  const wasAnnounced = isAnnounced(context.announced, type, subject);
  if (verdict.state === "none" && wasAnnounced)
    return notChecked("CI was failing, and has no new verdict yet.", type, subject);
  if (verdict.state !== "failed") return;

  const failingOnlyHere = verdict.failing.filter(
    (check) => isError(failingOnBranch) || !failingOnBranch.includes(withoutEvent(check.name)),
  );
  const failing = failingOnlyHere.length > 0 ? failingOnlyHere : verdict.failing;
  const evidence = failing.map(({ name, url = pull.url }) => ({
    text: `${name} failed on ${shortSha(pull.head)}`,
    url,
  }));
  const problem = `CI fails in ${formatCheckNames(failing)}`;
  const finding = pullFinding(facts, type, problem, firstFailedAt({ failing }), evidence, "failing");
  // Once the failure is announced, another failing push must not restart the wait, or it would count as resolved.
  const overdue = wasAnnounced ? finding : ifOverdue(finding, context.settings["ci-failing-after"], context.now);
  if (overdue && isError(failingOnBranch)) return notRead(failingOnBranch, type, subject);
  if (overdue && failingOnlyHere.length === 0)
    return notChecked(`Each failing check also fails on ${branch.name}. Fix that branch first.`, type, subject);
  return overdue;
}

function judgeStruggling(facts: PullFacts, { fixSummaries }: Facts, context: Context): RuleResult {
  const { pull, checks, streak } = facts;
  const [type, subject] = ["struggling_pr", String(pull.number)];
  if (isError(checks)) return notRead(checks, type, subject);
  if (isError(streak)) return notRead(streak, type, subject);
  const pushes = failedPushesOf(facts);
  const since = pushes[context.settings["failed-attempts"]]?.at;
  if (since === undefined) {
    if (!streak || streak.whole || !isAnnounced(context.announced, type, subject)) return;
    return notChecked("CI has not passed yet, but the forge no longer lists the earlier failed pushes.", type, subject);
  }
  const pushEvidence = pushes.map(({ sha, at, checks, url = pull.url }, index) => ({
    text: `${index === 0 ? "First failure" : `Attempt ${index}`}, ${shortSha(sha)} at ${formatTime(at)}: ${formatList(checks)}`,
    url,
  }));
  const evidence = [
    { text: describeFailurePattern(pushes) },
    ...pushEvidence.slice(-MAX_PUSHES_SHOWN),
    ...(fixSummaries.get(pull.number)?.lines ?? []).map((text) => ({ text, kind: "attempt" as const })),
  ];
  return pullFinding(
    facts,
    type,
    `${pluralize(pushes.length - 1, "attempt")} to fix CI failed`,
    since,
    evidence,
    "failing",
  );
}
