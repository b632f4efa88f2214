// The change-review audit: reads the diff of each open pull request and each new commit of the default branch, once.
import type * as z from "zod";
import { section } from "../../../config/fields.js";
import { attempt, isError } from "../../../model/errors.js";
import type { RuleDefinition } from "../../../model/finding.js";
import { LIMITS } from "../../../model/limits.js";
import { pluralize } from "../../../text/format.js";
import { type Audit, notChecked, notRead, type RuleResult, toJudgement } from "../../audit.js";
import { type CommitReviews, judgeCommits, listNewCommits, reviewCommits } from "./commits.js";
import { type EarlierFailures, readEarlierFailures } from "./earlier-failures.js";
import { type Memory, memorySchema } from "./memory.js";
import { judgePulls, listPulls, type PullReviews, reviewPulls } from "./pulls.js";
import { changeRules } from "./rules.js";

const settings = section({});

interface Facts {
  pulls?: PullReviews;
  commits?: CommitReviews;
  failures: EarlierFailures;
  /** What could not be listed, and what the cap left for later cycles. */
  gaps: RuleResult[];
}

function onCommitsAndPulls(rule: RuleDefinition): RuleDefinition {
  const resolvedHeading = "This pull request no longer weakens a test or a gate";
  return { ...rule, kind: "incident", subject: "commit", onOpenPull: { resolvedHeading }, commentsOnPull: true };
}

/**
 * Pull requests get what the commits leave of the cap on diffs, and at least half of it. Commits may go beyond that cap,
 * because they pile up during an outage, and a problem in one is already on the branch.
 */
function shareCap(commits: number, pulls: number): { commits: number; pulls: number } {
  const forPulls = Math.max(LIMITS.diffs / 2, LIMITS.diffs - commits);
  return { commits: Math.min(commits, LIMITS.commitDiffs), pulls: Math.min(pulls, forPulls) };
}

function describeLeft(commits: number, pulls: number): RuleResult {
  const left = [commits > 0 && pluralize(commits, "commit"), pulls > 0 && pluralize(pulls, "pull request")];
  const names = left.filter(Boolean).join(" and ");
  const reason = `A cycle reads the diffs of at most ${LIMITS.commitDiffs} commits and ${LIMITS.diffs} pull requests, which left ${names}. Later cycles read them, if state is kept.`;
  return names ? notChecked(reason) : undefined;
}

export const changeReview: Audit<z.output<typeof settings>, Facts, Memory> = {
  id: "change-review",
  description: "No change disables or weakens a test, or loosens a gate",
  watches: ["sessions"],
  settings,
  memory: memorySchema,
  rules: Object.fromEntries(Object.entries(changeRules).map(([type, rule]) => [type, onCommitsAndPulls(rule)])),

  async gather(readers, context) {
    const { forge } = readers;
    const branch = await forge.branch();
    const [openPulls, newCommits] = await Promise.all([
      attempt(listPulls(forge, context)),
      // A run on a pull request reports only on that one.
      context.pull === undefined ? attempt(listNewCommits(forge, branch, context)) : undefined,
    ]);
    if (isError(openPulls) && (!newCommits || isError(newCommits))) throw openPulls;
    const pulls = isError(openPulls) ? undefined : openPulls;
    const commits = isError(newCommits) ? undefined : newCommits;
    const due = { commits: commits?.due.length ?? 0, pulls: pulls?.due.length ?? 0 };
    const cap = shareCap(due.commits, due.pulls);
    const reviewed = {
      commits: commits && (await reviewCommits(forge, commits, cap.commits, context)),
      pulls: pulls && (await reviewPulls(readers, pulls, cap.pulls, context)),
    };
    const reviews = [...(reviewed.commits?.reviews.values() ?? []), ...(reviewed.pulls?.reviews.values() ?? [])];
    const problems = reviews.flatMap((review) => (isError(review) ? [] : review.problems));
    const errors = [openPulls, newCommits, pulls?.incomplete, commits?.incomplete].filter(isError);
    return {
      ...reviewed,
      failures: await readEarlierFailures(readers, problems, context.memory),
      gaps: [...errors.map((error) => notRead(error)), describeLeft(due.commits - cap.commits, due.pulls - cap.pulls)],
    };
  },

  judge({ pulls, commits, failures, gaps }, context) {
    const onPulls = pulls && judgePulls(pulls, failures, context);
    const onCommits = commits && judgeCommits(commits, failures, context);
    const memory = {
      pulls: onPulls?.memory ?? context.memory?.pulls ?? {},
      commits: onCommits?.memory ?? context.memory?.commits,
    };
    const results = [...(onPulls?.results ?? []), ...(onCommits?.results ?? []), ...gaps];
    return { ...toJudgement(results, memory), reviewedPulls: pulls?.pulls.map(({ number }) => number) };
  },
};
