import type { Outcome, Reported } from "../model/outcome.js";
import { count, listOf } from "../text/words.js";
import { needsPerson } from "./parts.js";

export interface PullFocus {
  /** Nothing if the event's pull request is not one of the watched repository's. */
  number?: number;
  linked: number[];
  /** Why the linked issues are not known. */
  gap?: string;
}

const NONE_APPLIES = "No audit that ran here is about open pull requests or issues.";

function coverage({ number, linked, gap }: PullFocus): string {
  if (number === undefined) return "This pull request is not in the watched repository.";
  const about = `This report is about PR #${number}`;
  if (gap) return `${about}. Its linked issues could not be read: ${gap}`;
  if (linked.length === 0) return `${about}, which links no issue.`;
  return `${about} and its linked ${linked.length > 1 ? "issues" : "issue"} ${listOf(linked.map((issue) => `#${issue}`))}.`;
}

function scopeNote(focus: PullFocus, elsewhere: number): string {
  const about = coverage(focus);
  return elsewhere > 0
    ? `${about} The repository has ${count(elsewhere, "other finding")}, left to the scheduled cycle.`
    : about;
}

/** The part of a cycle that concerns one pull request, so that a red default branch is not laid at its door. */
export function focusOnPull(outcome: Outcome, focus: PullFocus): Outcome {
  const numbers = new Map([
    ["pr", [String(focus.number)]],
    ["issue", focus.linked.map(String)],
  ]);
  const concerns = ({ subject }: Reported): boolean => numbers.get(subject.kind)?.includes(subject.id) ?? false;
  const findings = outcome.findings.filter(concerns);
  const found = new Set(findings.map(({ rule }) => rule.audit));
  const rules = [...outcome.catalogue.values()].filter(
    ({ kind, subject }) => kind === "condition" && numbers.has(subject),
  );
  const mine = [...numbers.values()].flat();

  const audits = outcome.audits
    .filter(({ id }) => found.has(id) || rules.some(({ audit }) => audit === id))
    .map((audit) => ({
      ...audit,
      status: audit.status === "findings" && !found.has(audit.id) ? ("ok" as const) : audit.status,
      unchecked: audit.unchecked.filter(({ subject }) => subject === undefined || mine.includes(subject)),
    }));
  const elsewhere = outcome.findings.filter((finding) => needsPerson(finding) && !concerns(finding)).length;
  return {
    ...outcome,
    audits,
    findings,
    lingering: [],
    responses: [],
    trend: [],
    notes: [scopeNote(focus, elsewhere), ...(audits.length === 0 ? [NONE_APPLIES] : [])],
  };
}
