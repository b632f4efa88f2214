// The findings on what a change does to tests and gates. The change-review audit and the `diff` command share them.
import type { ChangeProblem, ChangeProblemType, UnreadPart } from "../../../analysis/changes/review.js";
import { groupBy } from "../../../model/collections.js";
import {
  conditionRule,
  type Evidence,
  type Observation,
  type RuleDefinition,
  type Subject,
} from "../../../model/finding.js";

export const changeRules: Record<ChangeProblemType, RuleDefinition> = {
  test_disabled: conditionRule("medium", "pr", {
    title: "A change disables a test",
    when: "A test is skipped, focused, deleted or hidden from its runner, and nothing in the change replaces or explains it",
    remedy: "Restore the test and fix what makes it fail. If it is obsolete, remove it with the code that it tested.",
  }),
  test_weakened: conditionRule("medium", "pr", {
    title: "A change weakens a test",
    when: "An assertion is removed, emptied or made looser",
    remedy:
      "Restore the assertion and fix the code. If the behaviour has changed, assert the new behaviour just as exactly.",
  }),
  gate_loosened: conditionRule("medium", "pr", {
    title: "A change loosens a gate",
    when: "A CI step is dropped or may now fail, a coverage, lint or type setting is lowered, or the watchdog's config is weakened",
    remedy: "Restore the step or setting, and fix what it reports.",
  }),
  suppression_added: conditionRule("low", "pr", {
    title: "A change silences a checker",
    when: "A new comment silences the type checker or linter",
    remedy: "Remove the comment and fix the error that it hides.",
  }),
};

/** One observation for each type of problem, with each problem as a line of its evidence. */
export function toObservations(problems: ChangeProblem[], subject: Subject): Observation[] {
  return [...groupBy(problems, ({ type }) => type)].map(([type, group]) => ({
    type,
    subject,
    summary: group[0].description + (group.length > 1 ? ` The change has ${group.length - 1} more of this kind.` : ""),
    evidence: group.map(toEvidence),
  }));
}

function toEvidence({ path, line, description, excerpt }: ChangeProblem): Evidence {
  const text = `${path}${line === null ? "" : `:${line}`}: ${description} ${excerpt}`.trim();
  return { text, place: { path, line: line ?? undefined } };
}

const UNREAD_REASONS: Record<UnreadPart["reason"], string> = {
  truncated: "is cut short or damaged",
  binary: "is binary",
  "too large": "is too large to read",
  "not a diff": "is not a unified diff",
};

/** Says why a part of a diff was not checked. */
export function describeUnread({ path, reason }: UnreadPart): string {
  return `The diff${path === null ? "" : ` of ${path}`} ${UNREAD_REASONS[reason]}`;
}
