// Works out the state of each open pull request for a digest, from the reads and rules of this audit.
import { isIgnored } from "../../../config/ignore.js";
import type { Config } from "../../../config/schema.js";
import type { OpenPull } from "../../../model/digest.js";
import { attempt, isError, type Result, type WatchdogError } from "../../../model/errors.js";
import type { ForgeReader, Pull } from "../../../model/forge.js";
import { type Listing, listingOrIncomplete } from "../../../model/listing.js";
import { formatList } from "../../../text/format.js";
import { formatReviewers } from "../reviews.js";
import { decidingReviews, obstaclesOf, type PullStatus, readApprovalsNeeded } from "./obstacles.js";
import { mayBeReady, readPullStatus } from "./pull-facts.js";

interface Judged extends Pick<OpenPull, "state" | "note"> {
  /** The failed read that leaves the state in doubt. */
  unread?: WatchdogError;
}

export type JudgedPull = Judged & { pull: Pull };

function judgeReviews({ pull, reviews }: PullStatus, approvalsNeeded: Result<number>): Judged | undefined {
  const state = "needs-review";
  if (isError(reviews)) return { state, note: "its reviews could not be read", unread: reviews };
  const { approvals } = decidingReviews(reviews);
  if (approvals.length === 0) return { state };
  if (isError(approvalsNeeded))
    return { state, note: "the approvals that it needs could not be read", unread: approvalsNeeded };
  if (approvals.length < approvalsNeeded) return { state, note: `${approvals.length} of ${approvalsNeeded} approvals` };
  const note = `approved by ${formatReviewers(approvals)}, but a review rule is not met`;
  return pull.awaitsReview ? { state, note } : undefined;
}

/** A pull request is ready only if its checks, its reviews and its lack of conflicts are all known. */
function judgeState(status: PullStatus, approvalsNeeded: Result<number>): Judged {
  const { pull, checks } = status;
  const obstacles = obstaclesOf(status);
  const cause = obstacles[0]?.cause;
  const note = formatList(obstacles.map(({ text }) => text));
  if (cause === "failing" || cause === "conflicting") return { state: cause, note };
  if (isError(checks)) return { state: "pending", note: "its checks could not be read", unread: checks };
  if (cause) return { state: cause === "pending" ? cause : "needs-review", note };
  // The merge queue takes a pull request only once it has met the rules.
  if (pull.queued) return { state: "pending", note: "it is in the merge queue" };
  const awaitingReview = judgeReviews(status, approvalsNeeded);
  if (awaitingReview) return awaitingReview;
  if (pull.conflicts === undefined)
    return { state: "pending", note: "approved, but the forge has not worked out whether it conflicts" };
  return { state: "ready", note: checks.verdict.state === "passed" ? undefined : "no check has run on it" };
}

/** GitHub keeps an approval when a review is requested again. Gitea and Forgejo stop counting it. */
async function readNewRequest(forge: ForgeReader, { pull, reviews }: PullStatus): Promise<Judged | undefined> {
  const state = "needs-review";
  const timeline = await attempt(forge.pullTimeline(pull.number));
  if (isError(timeline)) return { state, note: "its requests for a review could not be read", unread: timeline };
  const { reviewRequestedAt = 0 } = timeline;
  const isAnswered = isError(reviews) || reviews.some(({ at }) => at >= reviewRequestedAt);
  return isAnswered ? undefined : { state, note: "approved, but a review was requested after that" };
}

async function readDraft(forge: ForgeReader, pull: Pull): Promise<Judged> {
  const timeline = mayBeReady(pull) ? await attempt(forge.pullTimeline(pull.number)) : undefined;
  const isFinished = !isError(timeline) && timeline?.reviewRequestedAt !== undefined;
  return { state: "draft", note: isFinished ? "it has requested a review" : undefined };
}

async function readState(forge: ForgeReader, config: Config, pull: Pull): Promise<Judged> {
  if (pull.draft) return readDraft(forge, pull);
  const [status, approvalsNeeded] = await Promise.all([
    readPullStatus(forge, config, pull),
    readApprovalsNeeded(forge),
  ]);
  const judged = judgeState(status, approvalsNeeded);
  return (judged.state === "ready" && (await readNewRequest(forge, status))) || judged;
}

/** Leaves out what `ignore` names. The forge's reader is memoised, so this repeats none of the audit's requests. */
export async function readOpenStates(forge: ForgeReader, config: Config): Promise<Listing<JudgedPull>> {
  const { items, incomplete } = await listingOrIncomplete(forge.openPulls());
  const watched = items.filter((pull) => !isIgnored(config.ignore, pull));
  const judged = watched.map(async (pull) => ({ pull, ...(await readState(forge, config, pull)) }));
  return { items: await Promise.all(judged), incomplete };
}
