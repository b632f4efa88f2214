// Works out from a pull request's reviews which approvals and requests for changes still apply.
import { uniqueBy } from "../../model/collections.js";
import type { Review } from "../../model/forge.js";
import { formatList } from "../../text/format.js";

/** Each reviewer's latest decision, oldest first. A comment does not replace the decision before it. */
export function latestDecisions(reviews: Review[]): { approvals: Review[]; changeRequests: Review[] } {
  const decisions = reviews.filter(({ verdict }) => verdict !== "commented");
  const latest = uniqueBy(decisions, ({ reviewer }) => reviewer).sort((a, b) => a.at - b.at);
  return {
    approvals: latest.filter(({ verdict }) => verdict === "approved"),
    changeRequests: latest.filter(({ verdict }) => verdict === "changes"),
  };
}

export function formatReviewers(reviews: Review[]): string {
  return formatList(reviews.map(({ reviewer }) => reviewer ?? "a deleted account"));
}
