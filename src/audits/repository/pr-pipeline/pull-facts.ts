// Reads what the audit needs to know of one open pull request, and builds a finding about it.

import { isBot } from "../../../config/accounts.js";
import type { Config } from "../../../config/schema.js";
import { attempt, isError, type Result } from "../../../model/errors.js";
import type { Evidence, Observation } from "../../../model/finding.js";
import type { ForgeReader, Pull, PullTimeline, Review } from "../../../model/forge.js";
import { inFuture } from "../../../model/time.js";
import { notChecked, type RuleResult } from "../../audit.js";
import { readRequiredChecks } from "../shared-ci/verdict.js";
import { pullSubject } from "../subjects.js";
import { type FailureStreak, readFailureStreak } from "./failed-pushes.js";
import { readHeadChecks } from "./head-checks.js";
import { type Obstacle, obstaclesOf, type PullStatus } from "./obstacles.js";

export interface PullFacts extends PullStatus {
  /** The pushes that failed CI in a row before the head. They are read only if the head has not passed CI. */
  streak?: Result<FailureStreak>;
  /** Read only if the pull request may have waited too long, since it costs a request on Gitea and Forgejo. */
  timeline?: Result<PullTimeline>;
}

/** GitHub's coding agent never marks its work as ready. It leaves a draft, and requests a review. */
export function mayBeReady({ draft, author }: Pull): boolean {
  return !draft || isBot(author);
}

/** The author's own review is none, and neither is a bot's unless it approves or blocks the merge. */
function countsAsReview({ reviewer, verdict, countsTowardsMerge }: Review, { author }: Pull): boolean {
  if (reviewer !== undefined && reviewer === author) return false;
  return !isBot(reviewer) || verdict === "approved" || (verdict === "changes" && countsTowardsMerge);
}

export async function readPullStatus(forge: ForgeReader, config: Config, pull: Pull): Promise<PullStatus> {
  const [all, checks] = await Promise.all([
    mayBeReady(pull) ? attempt(forge.reviews(pull.number)) : [],
    attempt(readHeadChecks(forge, config, pull)),
  ]);
  const reviews = isError(all) ? all : all.filter((review) => countsAsReview(review, pull));
  return { pull, reviews, checks };
}

export async function readPull(
  forge: ForgeReader,
  config: Config,
  pull: Pull,
  knownStreak?: FailureStreak,
): Promise<PullFacts> {
  const { reviews, checks } = await readPullStatus(forge, config, pull);
  if (isError(checks) || checks.verdict.state === "passed") return { pull, reviews, checks };
  const streak = await attempt(readFailureStreak(forge, pull, await readRequiredChecks(forge, config), knownStreak));
  return { pull, reviews, checks, streak };
}

/** Names the author and what blocks the merge, except for the obstacle that the caller has `described` itself. */
export function pullFinding(
  status: PullStatus,
  type: string,
  problem: string,
  since: number,
  evidence: Evidence[],
  described?: Obstacle["cause"],
): Observation {
  const { title, author } = status.pull;
  const obstacles = obstaclesOf(status).filter(({ cause }) => cause !== described);
  // Checks that are still running come and go, so only the evidence has them.
  const lasting = obstacles.filter(({ cause }) => cause !== "pending").map(({ text }) => text);
  const remarks = [...(author ? [`by ${author}`] : []), ...lasting].join("; ");
  return {
    ...{ type, since, subject: pullSubject(status.pull) },
    summary: `${problem}: ${title}${remarks && ` (${remarks})`}`,
    evidence: [...evidence, ...obstacles.map(({ sentence, text, url }) => ({ text: sentence ?? text, url }))],
  };
}

/** Returns the finding only once it has lasted for `delay`. */
export function ifOverdue(finding: Observation, delay: number, now: number): RuleResult {
  const { type, subject, since = now } = finding;
  if (inFuture(since, now))
    return notChecked("The pull request has a date in the future, so its age is not known.", type, subject.id);
  return now - since >= delay ? finding : undefined;
}
