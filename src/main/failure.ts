import { atLeast, type Severity } from "../model/finding.js";
import type { Reported } from "../model/outcome.js";

export const EXIT = { fine: 0, findings: 1, usage: 2, incomplete: 3, cellUsage: 4 } as const;

export function unsilenced(findings: Reported[]): Reported[] {
  return findings.filter(({ handling }) => handling !== "silenced");
}

export function failing(findings: Reported[], failOn: Severity | "never"): Reported[] {
  return failOn === "never" ? [] : unsilenced(findings).filter(({ severity }) => atLeast(severity, failOn));
}
