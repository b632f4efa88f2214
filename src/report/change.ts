// Renders the review of one change as text, with each problem on a line that starts with its file and line number.
import picocolors from "picocolors";
import { LIMITS } from "../model/limits.js";
import type { CycleOutcome, ReportedFinding } from "../model/outcome.js";
import { plainLine } from "../text/escape.js";
import { headlineOf, omissionsOf, skipsOf } from "./headline.js";
import { needsPerson, paragraphs } from "./parts.js";
import { SEVERITY_COLORS } from "./terminal.js";

export function renderChange(outcome: CycleOutcome, useColor: boolean): string {
  const { findings, audits, notes } = outcome;
  const colors = picocolors.createColors(useColor);
  const { icon, text } = headlineOf(outcome);
  const inColor = findings.some(needsPerson) ? colors.red : icon === "✅" ? colors.green : colors.yellow;
  const block = ({ severity, rule, type, status, evidence }: ReportedFinding): string => {
    const title = `${colors[SEVERITY_COLORS[severity]](severity.toUpperCase())} ${rule.title}`;
    return [
      `${colors.bold(title)} ${colors.dim(`[${type}]${status === "silenced" ? " (silenced)" : ""}`)}`,
      ...evidence.map((one) => `  - ${plainLine(one.text)}`),
      ...(evidence.length < LIMITS.evidence ? [] : [`  At most ${LIMITS.evidence} of one kind are listed.`]),
      `  ${colors.cyan("Remedy:")} ${rule.remedy}`,
    ].join("\n");
  };
  const gaps = [...omissionsOf(audits), ...skipsOf(audits)].map(({ reason }) => `Not checked: ${reason}`);
  const remarks = [...gaps, ...notes.map((note) => `Note: ${note}`)].map(plainLine);
  return `${paragraphs(colors.bold(inColor(text)), ...findings.map(block), remarks.join("\n"))}\n`;
}
