// Narrows a cycle's outcome to one pull request, so that it is not blamed for, say, a failing default branch.
import type { CycleOutcome, ReportedFinding } from "../model/outcome.js";
import { formatList, pluralize } from "../text/format.js";
import { needsPerson } from "./parts.js";

export interface PullFocus {
  /** `undefined` if the event's pull request is not in the watched repository. */
  number?: number;
  /** The numbers of the issues that the pull request links. */
  linked: number[];
  /** Why the linked issues could not be read. */
  linkedError?: string;
  /** Why its head's CI cannot be called green. */
  headNotGreen?: string;
}

const ONLY_SHOWN_NOTE =
  "Only what is wrong with this head can fail the check. Waits, past attempts and findings about issues are only shown.";
const NO_AUDIT_NOTE = "No audit that ran here is about open pull requests or issues.";

function describeFocus({ number, linked, linkedError }: PullFocus): string {
  if (number === undefined) return "This pull request is not in the watched repository.";
  const about = `This report is about PR #${number}`;
  if (linkedError) return `${about}. Its linked issues could not be read: ${linkedError}`;
  if (linked.length === 0) return `${about}, which links no issue.`;
  return `${about} and its linked ${linked.length > 1 ? "issues" : "issue"} ${formatList(linked.map((issue) => `#${issue}`))}.`;
}

/** Keeps only the findings about the pull request and its linked issues, and the audits that can have such findings. */
export function focusOnPull(outcome: CycleOutcome, focus: PullFocus): CycleOutcome {
  const idsByKind = new Map([
    ["pr", [String(focus.number)]],
    ["issue", focus.linked.map(String)],
  ]);
  const isInFocus = ({ subject }: ReportedFinding): boolean =>
    idsByKind.get(subject.kind)?.includes(subject.id) ?? false;
  const findings = outcome.findings.filter(isInFocus);
  const auditsWithFindings = new Set(findings.map(({ rule }) => rule.audit));
  const rules = [...outcome.catalogue.values()].filter(
    ({ kind, subject, onOpenPull }) => onOpenPull || (kind === "condition" && idsByKind.has(subject)),
  );
  const subjectIds = [...idsByKind.values()].flat();

  const audits = outcome.audits
    .filter(({ id }) => auditsWithFindings.has(id) || rules.some(({ audit }) => audit === id))
    .map((audit) => ({
      ...audit,
      status: audit.status === "findings" && !auditsWithFindings.has(audit.id) ? ("ok" as const) : audit.status,
      unchecked: audit.unchecked.filter(({ subject }) => subject === undefined || subjectIds.includes(subject)),
    }));
  const otherFindings = outcome.findings.filter((finding) => needsPerson(finding) && !isInFocus(finding)).length;
  const rest =
    otherFindings > 0
      ? ` The repository has ${pluralize(otherFindings, "other finding")}, left to the scheduled cycle.`
      : "";
  const notes = [
    describeFocus(focus) + rest,
    // The headline says this too, but only if it has no finding to count.
    ...(focus.headNotGreen && findings.some(needsPerson) ? [`${focus.headNotGreen}.`] : []),
    ...(findings.some(({ rule }) => !rule.failsPullCheck) ? [ONLY_SHOWN_NOTE] : []),
    ...(audits.length === 0 ? [NO_AUDIT_NOTE] : []),
  ];
  const { headNotGreen } = focus;
  return { ...outcome, audits, findings, lingeringFindings: [], responses: [], trend: [], notes, headNotGreen };
}
