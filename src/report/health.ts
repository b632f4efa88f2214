// Renders the health report, a comment on the status issue that counts the findings of each kind.
import { groupBy } from "../model/collections.js";
import type { Rule } from "../model/finding.js";
import type { CycleSummary, ReportedFinding } from "../model/outcome.js";
import { escapeMarkdown } from "../text/escape.js";

interface Line {
  label: string;
  /** The audit ids and finding types that the line counts. */
  sources: string[];
  /** More finding types to count. If only their audits ran, and found nothing, the line says "not checked". */
  extraTypes?: string[];
}

const STUCK = ["stuck_supervisor", "looping_supervisor"];
/** This finding is LOW and gets no issue, so the report spells it out. */
const NO_PROPOSALS = "no_improvement_tickets";

export const HEALTH_LINES: Line[] = [
  { label: " - Quality gate violations", sources: ["quality-gates", "branch-protection", "test-health"] },
  { label: " - State label mismatches", sources: ["ticket-states"] },
  { label: " - Priority ordering issues", sources: ["priority-order"] },
  { label: " - PR pipeline issues", sources: ["pr-pipeline"] },
  { label: " - Zombie/stuck/looping supervisors", sources: ["zombie_supervisor", ...STUCK] },
  { label: " - Missing labels/links", sources: ["labels-and-links", "ticket-hierarchy"] },
  {
    label: " - Session introspection findings",
    sources: ["session-spot-check", "session-introspection", ...STUCK],
    extraTypes: ["struggling_pr"],
  },
  {
    label: "   - Misbehavior (force_merge, direct push)",
    sources: ["session-spot-check", "pr_closed_as_duplicate", "issue_created_without_labels"],
  },
  { label: "   - Stuck/looping agents", sources: [...STUCK, "todo_stall", "high_error_rate", "high_sleep_ratio"] },
  { label: "   - Context exhaustion signals", sources: ["context_exhaustion"] },
  { label: "   - Cross-agent conflicts", sources: ["cross_agent_pr_conflict", "cross_agent_issue_conflict"] },
  { label: "   - Struggling PRs (3+ failed attempts)", sources: ["struggling_pr"] },
];

/** What the watchdog has done since the last health report. */
export interface HealthPeriod {
  dispatched: number;
  issuesCreated: number;
}

function isCountedBy({ sources }: Line, { audit, type }: Rule): boolean {
  return sources.includes(audit) || sources.includes(type);
}

/** A line says 0 only if one of its audits ran and none of them failed or is turned off. */
function formatCount(line: Line, findings: ReportedFinding[], { catalogue, audits }: CycleSummary): string {
  const auditIds = [...catalogue.values()].filter((rule) => isCountedBy(line, rule)).map(({ audit }) => audit);
  const results = audits.filter(({ id }) => auditIds.includes(id));
  const count = findings.filter(({ rule }) => isCountedBy(line, rule) || line.extraTypes?.includes(rule.type)).length;
  if (results.some(({ status }) => status === "unknown")) return count > 0 ? `at least ${count}` : "unknown";
  if (results.some(({ isTurnedOff }) => isTurnedOff)) return count > 0 ? `at least ${count}` : "not checked";
  return count > 0 || results.some(({ status }) => status !== "skipped") ? String(count) : "not checked";
}

export function healthReport(summary: CycleSummary, { dispatched, issuesCreated }: HealthPeriod): string {
  const findings = summary.findings.filter(({ status }) => status !== "silenced");
  const noProposals = findings.filter(({ type }) => type === NO_PROPOSALS);
  const others = findings.filter(
    ({ rule }) => rule.type !== NO_PROPOSALS && !HEALTH_LINES.some((line) => isCountedBy(line, rule)),
  );
  return [
    `[WATCHDOG] Health report — cycle ${summary.cycle}:`,
    ...HEALTH_LINES.map((line) => `${line.label}: ${formatCount(line, findings, summary)}`),
    ` - One-off agents dispatched this period: ${dispatched}`,
    ` - Issues created this period: ${issuesCreated}`,
    ...noProposals.map((finding) => ` - No improvement tickets: ${escapeMarkdown(finding.summary)}`),
    ...[...groupBy(others, ({ rule }) => rule.audit)].map(
      ([audit, group]) => ` - Other findings of ${audit}: ${group.length}`,
    ),
  ].join("\n");
}
