// Plans the one comment that each audit keeps current on a pull request, for its rules that set `commentsOnPull`.
import { groupBy, unique } from "../model/collections.js";
import { type Catalogue, idsOf, type Rule } from "../model/finding.js";
import { pullComment, resolvedPullComment, unreviewedPullComment } from "../report/comments.js";
import { composePost, pullCommentKey, type StatusState } from "../state/post-state.js";
import { shortHash } from "../text/hash.js";
import { checkedBy, type TrackedFinding } from "../tracking/lifecycle.js";
import type { Silences } from "../tracking/silences.js";
import type { PlanContext, Write } from "./writes.js";

/**
 * Makes an `onOpenPull` incident a condition while its subject is an open pull request. Its audit repeats it in each
 * cycle until a push clears it, so it needs no timer, and it is never due for an issue.
 */
export function withOpenPullRule(entry: TrackedFinding, silences: Silences): TrackedFinding {
  const { finding, rule, repository } = entry;
  if (!rule.onOpenPull || finding.subject.kind !== "pr") return entry;
  // Unlike an incident, it is not silenced for good by a pause that it began in.
  const silence = silences.covering(finding, repository);
  return {
    ...entry,
    rule: { ...rule, kind: "condition", subject: "pr", failsPullCheck: true },
    status: silence ? "silenced" : "shown",
    silence,
  };
}

/** The findings that the comment lists. One that is only LOW starts no comment. */
function findingsToList(entries: TrackedFinding[], isPosted: boolean): TrackedFinding[] {
  const listed = entries.filter(({ rule, status, isCurrent }) => {
    if (rule.onOpenPull) return status === "shown";
    return isCurrent && (status === "due" || (status === "acknowledged" && isPosted));
  });
  return isPosted || listed.some(({ finding }) => finding.severity !== "low") ? listed : [];
}

/** What a comment says once it has no findings, or `undefined` if it is not known that they have cleared. */
function closingText(rule: Rule, number: number, { audits, config }: PlanContext): string | undefined {
  if (!rule.onOpenPull) return resolvedPullComment(rule);
  if (config.audits[rule.audit] === false) return unreviewedPullComment();
  if (!checkedBy(audits)(`${rule.type}:${number}`, rule)) return undefined;
  const isReviewed = audits.some(({ id, reviewedPulls }) => id === rule.audit && reviewedPulls?.includes(number));
  return isReviewed ? resolvedPullComment(rule) : unreviewedPullComment();
}

export function planPullComments(
  tracked: TrackedFinding[],
  catalogue: Catalogue,
  { pullComments: digests }: StatusState,
  context: PlanContext,
): Write[] {
  const { watch, config } = context;
  const commenting = tracked.filter(({ rule, finding }) => rule.commentsOnPull && finding.subject.kind === "pr");
  const byKey = groupBy(commenting, ({ finding, rule }) => pullCommentKey(finding.subject.id, rule.audit));

  return unique([...byKey.keys(), ...Object.keys(digests)]).flatMap((key): Write | [] => {
    const [number, audit] = key.split(" ");
    // The marker's type is how the comment is found again, so it must not depend on which of the audit's rules apply.
    const firstRule = [...catalogue.values()].find((rule) => rule.audit === audit && rule.commentsOnPull);
    if (!firstRule) return [];
    const { type } = firstRule;
    const target = `#${number}`;
    const write = { kind: "pr-comment", verb: "upsert-comment", target, number: Number(number), key, type } as const;

    const entries = byKey.get(key);
    if (!entries) {
      const text = closingText(firstRule, Number(number), context);
      return text ? { ...write, findings: [], body: composePost(watch, { type, findings: [] }, text) } : [];
    }
    const isPosted = digests[key] !== undefined;
    const shown = findingsToList(entries, isPosted);
    const findings = shown.map(({ finding }) => finding);
    const body = composePost(watch, { type, findings: idsOf(findings) }, pullComment(shown, config.notify.mention));
    const digest = shortHash(body);
    if (shown.length === 0 || digest === digests[key]) return [];
    return { ...write, findings, cap: isPosted ? undefined : "comments", body, digest };
  });
}
