// Turns a diff from the forge into the audit's findings, in a form that can be stored.
import { type ChangeReview, reviewChange } from "../../../analysis/changes/review.js";
import { CONFIG_PATHS } from "../../../config/layers.js";
import type { Observation, Subject } from "../../../model/finding.js";
import type { ForgeDiff } from "../../../model/forge.js";
import { LIMITS } from "../../../model/limits.js";
import { excerpt } from "../../../text/escape.js";
import { formatTime, pluralize } from "../../../text/format.js";
import type { AuditContext } from "../../audit.js";
import type { EarlierFailures } from "./earlier-failures.js";
import type { Memory, StoredFinding } from "./memory.js";
import { describeUnread, toObservations } from "./rules.js";

export type Context = AuditContext<unknown, Memory>;

const MAX_EVIDENCE = 10;
const MAX_UNREAD_LISTED = 3;

/** The watchdog's own config is left out here, because it is compared as a whole and not line by line. */
export function reviewDiff(diff: ForgeDiff): ChangeReview {
  if ("isTooLarge" in diff) return { problems: [], unread: [{ path: null, reason: "too large" }], paths: [] };
  const review = reviewChange(diff.text);
  return { ...review, problems: review.problems.filter(({ path }) => !CONFIG_PATHS.includes(path)) };
}

/** `at` is when the change was made or first seen. */
export function findingsOf(
  { problems }: ChangeReview,
  subject: Subject,
  at: number,
  failures: EarlierFailures,
  { redact }: Context,
): StoredFinding[] {
  const cut = (text: string): string => excerpt(text, redact, LIMITS.excerpt);
  return toObservations(problems, subject).map(({ type, summary, evidence }) => ({
    type,
    summary: cut(summary),
    evidence: evidence
      .slice(0, MAX_EVIDENCE)
      .map(({ text, place }) => ({ text: cut(text), place: place && { ...place, path: cut(place.path) } })),
    since: at,
    failure: problems.flatMap((problem) => (problem.type === type ? (failures(problem, at) ?? []) : []))[0],
  }));
}

export function observationOf({ failure, ...finding }: StoredFinding, subject: Subject): Observation {
  if (!failure) return { ...finding, subject };
  const text = `It was failing at ${formatTime(failure.at)} in session ${failure.session}, which then made this change`;
  return { ...finding, subject, severity: "high", evidence: [...finding.evidence, { text }] };
}

/** Says what was not checked, a sentence for each part. */
export function unreadReasonsOf({ unread }: ChangeReview, { redact }: Context): string[] {
  const more = unread.length - MAX_UNREAD_LISTED;
  const advice = "To check it, run `agent-watchdog diff` in a checkout.";
  const reasons = unread.slice(0, MAX_UNREAD_LISTED).map((part) => {
    const cure = part.reason === "binary" ? "Look at the file yourself." : advice;
    return `${excerpt(describeUnread(part), redact, LIMITS.excerpt)}. ${cure}`;
  });
  return more > 0 ? [...reasons, `The diff was not read for ${pluralize(more, "more file")}.`] : reasons;
}
