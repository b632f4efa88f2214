import type { Tally } from "../model/finding.js";
import type { Picture } from "../model/outcome.js";

const LINES: [Tally, string][] = [
  ["quality", " - Quality gate violations"],
  ["states", " - State label mismatches"],
  ["priority", " - Priority ordering issues"],
  ["pipeline", " - PR pipeline issues"],
  ["supervisors", " - Zombie/stuck/looping supervisors"],
  ["links", " - Missing labels/links"],
  ["introspection", " - Session introspection findings"],
  ["misbehavior", "   - Misbehavior (force_merge, direct push)"],
  ["stuck", "   - Stuck/looping agents"],
  ["context", "   - Context exhaustion signals"],
  ["conflicts", "   - Cross-agent conflicts"],
  ["struggling", "   - Struggling PRs (3+ failed attempts)"],
];

/** A line that no audit looked at never says 0. */
function figure(tally: Tally, { catalogue, audits, findings }: Picture): string {
  const owners = [...catalogue.values()].filter(({ tallies }) => tallies.includes(tally)).map(({ audit }) => audit);
  const statuses = audits.filter(({ id }) => owners.includes(id)).map(({ status }) => status);
  const found = findings.filter(({ rule, handling }) => rule.tallies.includes(tally) && handling !== "silenced").length;
  if (statuses.includes("unknown")) return found > 0 ? `at least ${found}` : "unknown";
  return found > 0 || statuses.some((status) => status !== "skipped") ? String(found) : "not checked";
}

export function healthReport(picture: Picture, issuesCreated: number): string {
  return [
    `[WATCHDOG] Health report — cycle ${picture.cycle}:`,
    ...LINES.map(([tally, label]) => `${label}: ${figure(tally, picture)}`),
    " - One-off agents dispatched this period: 0",
    ` - Issues created this period: ${issuesCreated}`,
  ].join("\n");
}
