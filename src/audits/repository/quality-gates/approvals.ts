// Judges whether each merged pull request had the approvals that protection required, and no request for changes.

import * as z from "zod";
import type { Config } from "../../../config/schema.js";
import { uniqueBy } from "../../../model/collections.js";
import { attempt, isError, type Result } from "../../../model/errors.js";
import { incidentRule, type Observation, type RuleDefinition } from "../../../model/finding.js";
import type { CommitOrigin, ForgeReader, Merge, Review } from "../../../model/forge.js";
import { formatTime, pluralize } from "../../../text/format.js";
import { notRead, type RuleResult } from "../../audit.js";
import { formatReviewers, latestDecisions } from "../reviews.js";
import { pullSubject } from "../subjects.js";

const TYPE = "merged_without_approval";
const MAX_REQUIREMENTS = 10;

export const MERGED_WITHOUT_APPROVAL: RuleDefinition = incidentRule("high", "pr", {
  title: "A pull request was merged without approval",
  when: "It was merged with fewer approvals than protection required, or over a standing request for changes. If it also skipped CI, `merged_without_ci` reports both",
  remedy:
    "Review the change and revert it if it is unsafe. Take the right to bypass branch protection from whoever merged it.",
});

const memorySchema = z.object({
  /** How many approvals protection required, each from the cycle that first saw that number. Oldest first. */
  required: z.array(z.object({ since: z.number(), count: z.number() })),
  /** The time of the earliest merge that was seen to have as many approvals as the first cycle found required. */
  firstMetAt: z.number().optional(),
  /** The numbers of merged pull requests that broke no rule, whose reviews need not be read again. */
  clean: z.array(z.number()),
});

type ApprovalMemory = z.output<typeof memorySchema>;

export const approvalMemorySchema: z.ZodOptional<z.ZodType<ApprovalMemory>> = memorySchema.optional();

export interface ApprovalFacts {
  /** The approvals that protection requires now. Null if the token may not see that. */
  required: Result<number | null>;
  /** `reviews` are those from before the merge. They are not read for a merge that is known to be clean. */
  merges: { merge: Merge; reviews?: Result<Review[]> }[];
}

export async function readApprovals(
  forge: ForgeReader,
  origins: Result<CommitOrigin[]>,
  memory: ApprovalMemory | undefined,
): Promise<ApprovalFacts> {
  // A merge queue takes a pull request only once it meets the review rules.
  const merges = isError(origins)
    ? []
    : origins.flatMap(({ merge, push }) => (merge && push?.via !== "queue" ? merge : []));
  const read = async (merge: Merge): Promise<ApprovalFacts["merges"][number]> => {
    if (memory?.clean.includes(merge.number)) return { merge };
    const counts = ({ at, countsTowardsMerge }: Review): boolean => countsTowardsMerge && at <= merge.mergedAt;
    return { merge, reviews: await attempt(forge.reviews(merge.number).then((all) => all.filter(counts))) };
  };
  return {
    required: await attempt(forge.protection().then(({ approvals }) => approvals)),
    merges: await Promise.all(uniqueBy(merges, ({ number }) => number).map(read)),
  };
}

/**
 * Returns `ciResults` with this rule's results added. One merge is one alert, so a merge that also skipped CI only gets
 * more evidence. `undecided` holds the numbers of the pull requests to judge again in the next cycle.
 */
export function judgeApprovals(
  facts: ApprovalFacts,
  ciResults: RuleResult[],
  context: { config: Config; memory?: ApprovalMemory; now: number },
): { results: RuleResult[]; undecided: number[]; memory: ApprovalMemory } {
  const required = recordRequirement(context.memory?.required ?? [], facts.required, context.now);
  const firstMetAt = context.memory?.firstMetAt ?? earliestMergeWith(required[0]?.count ?? 0, facts);
  const results = [...ciResults];
  const [undecided, clean]: [number[], number[]] = [[], []];
  for (const { merge, reviews } of facts.merges) {
    const subject = String(merge.number);
    const result = reviews && judgeMerge(merge, reviews, requiredAt(merge, facts.required, { required, firstMetAt }));
    const ciIndex = results.findIndex(
      (one) => one?.type === "merged_without_ci" && (one.isUnchecked ? one.subject : one.subject.id) === subject,
    );
    const ciResult = context.config.findings.merged_without_ci === false ? undefined : results[ciIndex];
    if (!result) clean.push(merge.number);
    else if (result.isUnchecked) {
      undecided.push(merge.number);
      results.push(result);
    } else if (!ciResult) results.push(result);
    else if (ciResult.isUnchecked) results.push({ ...ciResult, type: TYPE });
    else results[ciIndex] = { ...ciResult, evidence: [...ciResult.evidence, ...result.evidence] };
  }
  return { results, undecided, memory: { required, firstMetAt, clean } };
}

function recordRequirement(
  history: ApprovalMemory["required"],
  count: ApprovalFacts["required"],
  now: number,
): ApprovalMemory["required"] {
  if (typeof count !== "number" || history.at(-1)?.count === count) return history;
  return [...history, { since: now, count }].slice(-MAX_REQUIREMENTS);
}

function earliestMergeWith(approvals: number, { merges }: ApprovalFacts): number | undefined {
  const met = merges.filter(
    ({ reviews }) => Array.isArray(reviews) && latestDecisions(reviews).approvals.length >= approvals,
  );
  return met.length > 0 ? Math.min(...met.map(({ merge }) => merge.mergedAt)) : undefined;
}

/**
 * A requirement that has been lowered since may have been lowered before the merge, so the lower number applies. What
 * was required before the first cycle is not known, so it applies only if an earlier merge is seen to have met it.
 */
function requiredAt(
  { mergedAt }: Merge,
  required: ApprovalFacts["required"],
  { required: history, firstMetAt }: Omit<ApprovalMemory, "clean">,
): Result<number> {
  if (typeof required !== "number") return required ?? 0;
  const then = history.findLast(({ since }) => since <= mergedAt);
  if (then) return Math.min(then.count, required);
  const assumed = Math.min(history[0]?.count ?? 0, required);
  return firstMetAt !== undefined && firstMetAt <= mergedAt ? assumed : 0;
}

function judgeMerge(merge: Merge, reviews: Result<Review[]>, required: Result<number>): RuleResult {
  const subject = pullSubject(merge);
  if (isError(reviews)) return notRead(reviews, TYPE, subject.id);
  if (isError(required)) return notRead(required, TYPE, subject.id);
  const { approvals, changeRequests } = latestDecisions(reviews);
  const evidence: Observation["evidence"] = changeRequests.map((request) => ({
    text: `${formatReviewers([request])} had requested changes at ${formatTime(request.at)}`,
    url: merge.url,
  }));
  const hadTooFew = approvals.length < required;
  if (hadTooFew) {
    const text = `It had ${pluralize(approvals.length, "approval")}, and protection required ${required}`;
    evidence.unshift({ text, url: merge.url });
  }
  if (evidence.length === 0) return undefined;
  const problem = hadTooFew ? "Merged without the required approvals" : "Merged over a request for changes";
  return { type: TYPE, subject, since: merge.mergedAt, summary: `${problem}: ${merge.title}`, evidence };
}
