// Reviews each open pull request once for each head, and repeats its findings from memory until the next.

import type { ChangeReview } from "../../../analysis/changes/review.js";
import { isIgnored } from "../../../config/ignore.js";
import { attempt, isError, type Result, type WatchdogError } from "../../../model/errors.js";
import type { ForgeReader, Pull } from "../../../model/forge.js";
import { shortHash } from "../../../text/hash.js";
import { notChecked, notRead, type Readers, type RuleResult } from "../../audit.js";
import { pullSubject } from "../subjects.js";
import type { EarlierFailures } from "./earlier-failures.js";
import { type Context, findingsOf, observationOf, reviewDiff, unreadReasonsOf } from "./findings.js";
import type { Memory, PullRecord } from "./memory.js";
import { readConfigProblems } from "./own-config.js";

interface OpenPulls {
  /** Those that are not ignored. */
  pulls: Pull[];
  /** Those whose head has not been judged, in the order in which to read them. */
  due: Pull[];
  incomplete?: WatchdogError;
}

interface PullReview extends ChangeReview {
  diffHash?: string;
}

export interface PullReviews extends OpenPulls {
  reviews: Map<Pull, Result<PullReview>>;
}

/** The diff also changes if the pull request gets another base. */
function versionOf({ head, base, mergeBase }: Pull): string {
  return shortHash(head, base, mergeBase);
}

export async function listPulls(forge: ForgeReader, { config, memory, pull: only }: Context): Promise<OpenPulls> {
  const { items, incomplete } = await forge.openPulls();
  const pulls = items.filter((pull) => (only ?? pull.number) === pull.number && !isIgnored(config.ignore, pull));
  const recordOf = ({ number }: Pull): PullRecord => memory?.pulls[number] ?? {};
  // A diff that cannot be read goes last, so that it does not keep the others waiting.
  const due = pulls
    .filter((pull) => recordOf(pull).version !== versionOf(pull))
    .sort((a, b) => (recordOf(a).failedAt ?? 0) - (recordOf(b).failedAt ?? 0) || b.number - a.number);
  return { pulls, due, incomplete };
}

async function reviewPull(readers: Readers, pull: Pull, context: Context): Promise<PullReview> {
  const diff = await readers.forge.pullDiff(pull.number);
  const review = reviewDiff(diff);
  if (!("text" in diff)) return review;
  const problems = [...review.problems, ...(await readConfigProblems(readers, pull, diff.text, review.paths, context))];
  return { ...review, problems, diffHash: shortHash(diff.text) };
}

export async function reviewPulls(
  readers: Readers,
  open: OpenPulls,
  cap: number,
  context: Context,
): Promise<PullReviews> {
  const review = async (pull: Pull) => [pull, await attempt(reviewPull(readers, pull, context))] as const;
  return { ...open, reviews: new Map(await Promise.all(open.due.slice(0, cap).map(review))) };
}

function toRecord(
  pull: Pull,
  review: PullReview,
  before: PullRecord,
  failures: EarlierFailures,
  context: Context,
): PullRecord {
  const found = findingsOf(review, pullSubject(pull), context.now, failures, context).map((finding) => ({
    ...finding,
    since: before.found?.find(({ type }) => type === finding.type)?.since ?? finding.since,
  }));
  const unread = unreadReasonsOf(review, context);
  // Gitea lists a new head a moment before it serves that head's diff. So the old diff is believed only the second time.
  const mayBeStale = pull.mergeBase !== undefined && before.version !== undefined && before.diff === review.diffHash;
  return {
    version: mayBeStale && review.diffHash ? undefined : versionOf(pull),
    diff: review.diffHash,
    found: found.length > 0 ? found : undefined,
    unread: unread.length > 0 ? unread : undefined,
  };
}

/** A pull request whose new head was not read keeps the findings of the last that was. */
export function judgePulls(
  { pulls, reviews, incomplete }: PullReviews,
  failures: EarlierFailures,
  context: Context,
): { results: RuleResult[]; memory: Memory["pulls"] } {
  const memory = incomplete ? { ...context.memory?.pulls } : {};
  const results = pulls.flatMap((pull): RuleResult[] => {
    const [subject, review, before] = [pullSubject(pull), reviews.get(pull), context.memory?.pulls[pull.number]];
    const record = isError(review)
      ? { ...before, failedAt: context.now }
      : review
        ? toRecord(pull, review, before ?? {}, failures, context)
        : before;
    if (record) memory[pull.number] = record;
    return [
      ...(record?.found ?? []).map((finding) => observationOf(finding, subject)),
      ...(record?.unread ?? []).map((reason) => notChecked(`PR #${pull.number}: ${reason}`, undefined, subject.id)),
      isError(review) ? notRead(review, undefined, subject.id) : undefined,
    ];
  });
  return { results, memory };
}
