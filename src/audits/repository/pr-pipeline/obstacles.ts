// Says what keeps an open pull request from being merged: its checks, a conflict or its reviews.
import { attempt, isError, type Result } from "../../../model/errors.js";
import type { Evidence } from "../../../model/finding.js";
import type { ForgeReader, Pull, Review } from "../../../model/forge.js";
import { formatReviewers, latestDecisions } from "../reviews.js";
import { formatCheckNames } from "../shared-ci/verdict.js";
import type { HeadChecks } from "./head-checks.js";

export interface PullStatus {
  pull: Pull;
  /** The reviews that count as such. A draft that cannot be ready has none. */
  reviews: Result<Review[]>;
  checks: Result<HeadChecks>;
}

/** Its text reads as a clause, such as "it conflicts with main". */
export interface Obstacle extends Evidence {
  cause: "failing" | "conflicting" | "pending" | "changes";
  /** The text as a sentence, if that differs. */
  sentence?: string;
}

/** One approval is expected even where protection requires none. */
export function readApprovalsNeeded(forge: ForgeReader): Promise<Result<number>> {
  return attempt(forge.protection().then(({ approvals }) => approvals || 1));
}

/** The latest decisions of the reviewers who may merge. */
export function decidingReviews(reviews: Review[]): ReturnType<typeof latestDecisions> {
  return latestDecisions(reviews.filter((review) => review.countsTowardsMerge));
}

/** The obstacles that are known, worst first. What could not be read adds none. */
export function obstaclesOf({ pull, checks, reviews }: PullStatus): Obstacle[] {
  const [failing, awaited] = isError(checks) ? [[], []] : [checks.verdict.failing, checks.awaited];
  const requests = isError(reviews) ? [] : decidingReviews(reviews).changeRequests;
  const obstacles: (Obstacle | false)[] = [
    failing.length > 0 && { cause: "failing", text: `CI fails in ${formatCheckNames(failing)}`, url: failing[0]?.url },
    pull.conflicts === true && {
      cause: "conflicting",
      text: `it conflicts with ${pull.base}`,
      sentence: `It conflicts with ${pull.base}`,
    },
    ...awaited.map(({ name, status, url }): Obstacle => ({ cause: "pending", text: `${name} ${status}`, url })),
    requests.length > 0 && { cause: "changes", text: `${formatReviewers(requests)} requested changes` },
  ];
  return obstacles.flatMap((one) => one || []);
}
