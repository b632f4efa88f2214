import { groupBy } from "../model/collections.js";
import type { Tally } from "../model/finding.js";
import type { AuditResult, Picture, Reported } from "../model/outcome.js";
import { HOUR } from "../model/time.js";

/** An audit that runs only in some cycles still answers for its lines this long after it ran. */
const STILL_GOOD = HOUR;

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

/** What happened since the last report. */
export interface Period {
  dispatched: number;
  issuesCreated: number;
}

function counted({ findings, lingering, audits }: Picture): Reported[] {
  const resting = new Set(audits.flatMap(({ id, status }) => (status === "skipped" ? id : [])));
  const lastSeen = lingering.filter(({ rule, clearSince }) => resting.has(rule.audit) && clearSince === undefined);
  return [...findings, ...lastSeen].filter(({ handling }) => handling !== "silenced");
}

/** A line that no audit looked at never says 0. */
function figure(tally: Tally, findings: Reported[], { catalogue, audits, at }: Picture): string {
  // Struggling PRs add to the sessions' line, but are found without reading a session.
  const adding: Tally[] = tally === "introspection" ? [tally, "struggling"] : [tally];
  const owners = [...catalogue.values()].filter(({ tallies }) => tallies.includes(tally)).map(({ audit }) => audit);
  const results = audits.filter(({ id }) => owners.includes(id));
  const looked = ({ status, ranAt }: AuditResult): boolean => status !== "skipped" || at - (ranAt ?? 0) < STILL_GOOD;
  const found = findings.filter(({ rule }) => adding.some((one) => rule.tallies.includes(one))).length;
  if (results.some(({ status }) => status === "unknown")) return found > 0 ? `at least ${found}` : "unknown";
  return found > 0 || results.some(looked) ? String(found) : "not checked";
}

export function healthReport(picture: Picture, { dispatched, issuesCreated }: Period): string {
  const findings = counted(picture);
  const untallied = findings.filter(({ rule }) => rule.tallies.length === 0);
  return [
    `[WATCHDOG] Health report — cycle ${picture.cycle}:`,
    ...LINES.map(([tally, label]) => `${label}: ${figure(tally, findings, picture)}`),
    ` - One-off agents dispatched this period: ${dispatched}`,
    ` - Issues created this period: ${issuesCreated}`,
    ...[...groupBy(untallied, ({ rule }) => rule.audit)].map(
      ([audit, group]) => ` - Other findings of ${audit}: ${group.length}`,
    ),
  ].join("\n");
}
