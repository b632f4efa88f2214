// The CLI's exit codes, and which findings count against `fail-on`.
import { isAtLeast, REPOSITORY_UNWATCHED, type Severity } from "../model/finding.js";
import type { ReportedFinding } from "../model/outcome.js";

export const EXIT_CODE = { fine: 0, findings: 1, usage: 2, incomplete: 3, cellUsage: 4 } as const;

/** The code for a command that could not finish. From `cell`, 3 means that there is no usable cursor. */
export function failureCodeOf([command]: string[]): number {
  return command === "cell" ? EXIT_CODE.cellUsage : EXIT_CODE.incomplete;
}

export function unsilencedFindings(findings: ReportedFinding[]): ReportedFinding[] {
  return findings.filter(({ status }) => status !== "silenced");
}

/** The findings that make the command or the step fail. */
export function failingFindings(findings: ReportedFinding[], failOn: Severity | "never"): ReportedFinding[] {
  if (failOn === "never") return [];
  // A repository that cannot be read is a check that could not be made, which has an exit code of its own.
  return unsilencedFindings(findings).filter(
    ({ type, severity }) => type !== REPOSITORY_UNWATCHED && isAtLeast(severity, failOn),
  );
}
