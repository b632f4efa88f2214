// Reviews each new first-parent commit of the default branch once, oldest first.
import type { ChangeReview } from "../../../analysis/changes/review.js";
import { isIgnored } from "../../../config/ignore.js";
import { groupBy } from "../../../model/collections.js";
import { attempt, isError, RefusedError, type Result, type WatchdogError } from "../../../model/errors.js";
import type { Subject } from "../../../model/finding.js";
import type { Branch, Commit, CommitOrigin, ForgeReader, Merge } from "../../../model/forge.js";
import { DAY } from "../../../model/time.js";
import { notChecked, notRead, type RuleResult } from "../../audit.js";
import { advanceCursor, readRecentCommits, withOrigins } from "../shared-ci/commit-window.js";
import type { EarlierFailures } from "./earlier-failures.js";
import { type Context, findingsOf, observationOf, reviewDiff, unreadReasonsOf } from "./findings.js";
import type { Memory } from "./memory.js";

/** With nothing remembered, at most this many commits are read, and none that is older than this. */
const FIRST_LOOK = { commits: 10, period: DAY };
/** A diff on which the forge itself keeps failing is given up after this long. */
const RETRY_FOR = DAY;

const NOTHING_FOUND: ChangeReview = { problems: [], unread: [], paths: [] };

interface NewCommits {
  /** The newest commits, newest first. There are none if the head has not moved. */
  commits: Commit[];
  /** Those that have not been judged, oldest first. */
  due: Commit[];
  incomplete?: WatchdogError;
}

export interface CommitReviews extends NewCommits {
  /** By SHA. */
  reviews: Map<string, Result<ChangeReview>>;
  /** In the order of `commits`. They are read only as far back as a problem was found. */
  origins: CommitOrigin[];
}

export async function listNewCommits(forge: ForgeReader, { head }: Branch, context: Context): Promise<NewCommits> {
  const { cursor, judged = [] } = context.memory?.commits ?? {};
  if (cursor?.settled[0] === head) return { commits: [], due: [] };
  const { items, incomplete } = await readRecentCommits(forge, cursor ? 1 : FIRST_LOOK.commits, cursor);
  const done = new Set([...(cursor?.settled ?? []), ...judged]);
  // The root commit takes nothing away.
  const isDue = ({ sha, parent, committedAt }: Commit): boolean =>
    parent !== undefined && !done.has(sha) && (cursor !== undefined || context.now - committedAt < FIRST_LOOK.period);
  return { commits: items, due: items.filter(isDue).reverse(), incomplete };
}

function hasProblems(review: Result<ChangeReview> | undefined): boolean {
  return review !== undefined && !isError(review) && review.problems.length > 0;
}

/**
 * Returns the review that stands for all of a merge's commits, or `undefined` if its one commit's own does. A rebase
 * merge brings each commit of the pull request, and a later one may have undone what an earlier one did.
 */
async function reviewMerge(
  forge: ForgeReader,
  { number }: Merge,
  commitCount: number,
  { config: { ignore } }: Context,
): Promise<ChangeReview | undefined> {
  const ignoresAny = Object.values(ignore).some(({ length }) => length > 0);
  if (ignoresAny && isIgnored(ignore, await forge.pullDetails(number))) return NOTHING_FOUND;
  const diff = commitCount > 1 ? await forge.pullDiff(number) : undefined;
  return diff && "text" in diff ? reviewDiff(diff) : undefined;
}

export async function reviewCommits(
  forge: ForgeReader,
  listed: NewCommits,
  cap: number,
  context: Context,
): Promise<CommitReviews> {
  const { commits, due } = listed;
  const review = async ({ sha }: Commit) => [sha, await attempt(forge.commitDiff(sha).then(reviewDiff))] as const;
  const reviews = new Map(await Promise.all(due.slice(0, cap).map(review)));
  const flagged = commits.filter(({ sha }) => hasProblems(reviews.get(sha)));
  if (flagged.length === 0) return { ...listed, reviews, origins: [] };

  // The commit before the oldest flagged one shows whether that was the first of its merge.
  const window = commits.slice(0, commits.findLastIndex((commit) => flagged.includes(commit)) + 2);
  const origins = await attempt(forge.commitOrigins(window));
  if (isError(origins)) {
    for (const { sha } of flagged) reviews.set(sha, origins);
    return { ...listed, reviews, origins: [] };
  }
  const merged = window.flatMap((commit, depth) => (origins[depth]?.merge ? { commit, ...origins[depth] } : []));
  for (const group of groupBy(merged, ({ merge }) => merge?.number).values()) {
    const [{ commit: tip, merge }] = group;
    const own = group.filter(({ commit }) => flagged.includes(commit));
    const whole = merge && own.length > 0 && (await attempt(reviewMerge(forge, merge, group.length, context)));
    if (!whole) continue;
    for (const { commit } of own) reviews.set(commit.sha, isError(whole) ? whole : NOTHING_FOUND);
    if (!isError(whole)) reviews.set(tip.sha, whole);
  }
  return { ...listed, reviews, origins };
}

export function judgeCommits(
  { commits, due, reviews, origins }: CommitReviews,
  failures: EarlierFailures,
  context: Context,
): { results: RuleResult[]; memory: Memory["commits"] } {
  const { now } = context;
  const { cursor, judged = [] } = context.memory?.commits ?? {};
  if (commits.length === 0) return { results: [], memory: { cursor: cursor && { ...cursor, at: now }, judged } };
  const timed = withOrigins(commits, origins, cursor, now);
  const undecided = new Set(due.map(({ sha }) => sha));

  const results = timed.flatMap(({ sha, url, title, merge, landedAt }): RuleResult[] => {
    const review = reviews.get(sha);
    if (!review) return [];
    const isPastRetrying = review instanceof RefusedError && review.status >= 500 && now - landedAt > RETRY_FOR;
    if (!isError(review) || (isPastRetrying && cursor?.seen[sha])) undecided.delete(sha);
    if (isError(review)) return [notRead(review, undefined, sha)];
    const subject: Subject = { kind: "commit", id: sha, url };
    const source = merge
      ? { text: `Merged from PR #${merge.number}: ${merge.title}`, url: merge.url }
      : { text: title, url };
    return [
      ...findingsOf(review, subject, landedAt, failures, context)
        .map((finding) => observationOf(finding, subject))
        .map((finding) => ({ ...finding, evidence: [...finding.evidence.map(({ text }) => ({ text })), source] })),
      ...unreadReasonsOf(review, context).map((reason) => notChecked(reason, undefined, sha)),
    ];
  });
  const aboveCursor = timed.slice(0, timed.findLastIndex(({ sha }) => undecided.has(sha)) + 1);
  const done = aboveCursor.flatMap(({ sha }) => (undecided.has(sha) ? [] : sha));
  return { results, memory: { cursor: advanceCursor(timed, undecided, cursor, now), judged: done } };
}
