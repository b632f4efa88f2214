// Small pieces of text and Markdown that several reports and posts share.
import {
  type Finding,
  isAtLeast,
  MUTED_BY_FAILING_CI,
  MUTED_BY_RECOVERY,
  REPOSITORY_UNWATCHED,
  type Severity,
  type Subject,
} from "../model/finding.js";
import type {
  AuditResult,
  CycleOutcome,
  CycleSummary,
  IssueLink,
  ReportedFinding,
  WatchScope,
} from "../model/outcome.js";

import { escapeMarkdown, markdownLink } from "../text/escape.js";
import { formatDuration, formatTime, pluralize, shortSha, sparkline } from "../text/format.js";
import { silenceNote } from "./silences.js";

export const SEVERITY_ICONS: Record<Severity, string> = { critical: "🔴", high: "🟠", medium: "🟡", low: "⚪" };
const STATUS_ICONS: Record<AuditResult["status"], string> = { ok: "✅", findings: "⚠️", skipped: "➖", unknown: "❓" };

/** Text, or text with an icon that only Markdown shows. */
export type TableCell = string | [icon: string, text: string];

/** The table of agents, sessions, Ralph loops or cells, as plain text that each renderer escapes and lays out. */
export interface FleetTable {
  title: string;
  headings: string[];
  rows: TableCell[][];
  /** The terminal shows only this many columns, if the rest would make its lines too long. */
  terminalColumns?: number;
  /** The headings of the columns that the terminal may cut, so that the table fits its width. */
  cutToFit?: string[];
  /** A count of the rows that were left out. */
  overflow?: string;
  /** A footnote, which only Markdown shows. */
  legend?: string;
}

export function severityBadge(severity: Severity): string {
  return `${SEVERITY_ICONS[severity]}\u00a0${severity.toUpperCase()}`;
}

/** Only an audit that checked everything gets the green tick. */
export function statusBadge({ status, unchecked }: AuditResult): string {
  return status === "ok" && unchecked.length > 0 ? "☑️ ok in part" : `${STATUS_ICONS[status]} ${status}`;
}

/** Puts a repository's name, if there is one to show, in front of the name of something in it. */
export function inRepository(repository: string | undefined, name: string): string {
  return repository ? `${repository} ${name}` : name;
}

/** The kind `watchdog` covers several things, so the finding's type says which this is. With no noun, the id says it. */
const WATCHDOG_NOUNS: Record<string, string> = {
  [REPOSITORY_UNWATCHED]: "repository",
  audit_blind: "audit",
  scope_silent: "scope",
  config_invalid: "config",
  config_changed: "config",
  budget_nearing: "budget",
  budget_exceeded: "budget",
  quota_nearing: "quota",
};

/** Names a finding's subject, as in `PR #7`, `branch main` or `repository acme/shop`. */
export function subjectName({ type, subject: { kind, id, repository } }: Pick<Finding, "type" | "subject">): string {
  const names: Partial<Record<Subject["kind"], string>> = {
    pr: `PR #${id}`,
    issue: `issue #${id}`,
    commit: `commit ${shortSha(id)}`,
    watchdog: [WATCHDOG_NOUNS[type], id].filter(Boolean).join(" "),
  };
  return inRepository(repository, names[kind] ?? `${kind} ${id}`);
}

/** As in `#7` or, if several repositories are watched, `acme/shop#7`. */
export function issueReference({ number, repository = "" }: Omit<IssueLink, "url">): string {
  return `${repository}#${number}`;
}

/** As in `issue #7`. */
export function issueName(issue: Omit<IssueLink, "url">): string {
  return `issue ${issueReference(issue)}`;
}

/** Names what a watchdog watches. It is empty if that is only a host. */
export function watchedName({ repository, repositories }: WatchScope): string {
  return repository || (repositories ? pluralize(repositories.length, "repository", "repositories") : "");
}

/** A Markdown list item: the subject, what is wrong, and the evidence below. `note` must already be Markdown. */
export function findingItem(finding: Finding, note?: string): string {
  const { subject, summary, evidence } = finding;
  const head = `- **${markdownLink(subjectName(finding), subject.url)}**${note ? ` (${note})` : ""}: ${escapeMarkdown(summary)}`;
  return [head, ...evidence.map(({ text, url }) => `  - ${markdownLink(text, url)}`)].join("\n");
}

/** A line for each of the first `maxItems` items, then a count of the rest. */
export function truncatedList<T>(
  items: T[],
  maxItems: number,
  line: (item: T) => string,
  total = items.length,
): string {
  const shown = items.slice(0, maxItems).map(line);
  return [...shown, ...(total > shown.length ? [`- and ${total - shown.length} more`] : [])].join("\n");
}

export function mentionLine(names: string[], findings: Finding[]): string | undefined {
  return names.length > 0 && findings.some(({ severity }) => isAtLeast(severity, "high"))
    ? `cc ${names.join(" ")}`
    : undefined;
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function needsPerson({ status, severity }: ReportedFinding): boolean {
  return severity !== "low" && !["silenced", "acknowledged", "history", "muted"].includes(status);
}

/** A report that says that a repository cannot be read need not also say so for each of its audits. */
export function isWorthListing({ status, mutedBy }: ReportedFinding): boolean {
  return status !== "muted" || !mutedBy?.includes(REPOSITORY_UNWATCHED);
}

/** Whether a report lists it among the findings that need nobody. */
export function isMinor(finding: ReportedFinding): boolean {
  return !needsPerson(finding) && !isHistory(finding) && isWorthListing(finding);
}

export function isHistory({ status }: ReportedFinding): boolean {
  return status === "history";
}

/** The note in brackets after a finding's subject: its age, its issue, and why it has none. */
export function findingNote(finding: ReportedFinding, summary: CycleSummary, issueText: string | undefined): string {
  const duration = formatDuration(summary.at - finding.since);
  const age = finding.rule.kind === "incident" ? `${duration} ago` : `for ${duration}`;
  return [age, issueText, statusNote(finding, summary)].filter(Boolean).join(", ");
}

/** Says why an earlier, unresolved finding was not seen in this cycle. */
export function lingeringNote({ clearSince }: CycleSummary["lingeringFindings"][number]): string {
  return clearSince === undefined ? "not checked this cycle" : `looks fixed since ${formatTime(clearSince)}`;
}

/** Says why a finding has no open issue, unless its severity alone explains that. */
export function statusNote(finding: ReportedFinding, summary: CycleSummary): string | undefined {
  if (finding.status === "muted" && finding.mutedBy?.includes(MUTED_BY_RECOVERY)) return "being recovered";
  if (finding.status === "muted" && finding.mutedBy?.includes(MUTED_BY_FAILING_CI)) return "muted until CI passes";
  if (finding.status === "muted") return `muted by ${mutingType(finding, summary) ?? "another finding"}`;
  if (finding.status === "shown" && finding.rule.onOpenPull && finding.severity !== "low") return "filed if merged";
  const notes: Partial<Record<ReportedFinding["status"], string>> = {
    waiting: "filed if it persists",
    predates: "from before watching began, so not filed",
    history: "from before watching began",
    acknowledged: "acknowledged",
    silenced: finding.silence ? silenceNote(finding.silence) : "silenced",
  };
  return notes[finding.status];
}

function mutingType({ subject, mutedBy = [] }: Finding, { findings }: CycleSummary): string | undefined {
  const candidates = findings.filter((other) => other.subject.id === subject.id && other.status !== "silenced");
  return candidates.find(({ type }) => mutedBy.includes(type))?.type;
}

/** Returns `undefined` in the first cycle, or if no recent cycle had a finding that needed a person. */
export function trendLine({ trend }: CycleOutcome): string | undefined {
  const peak = Math.max(...trend);
  if (trend.length < 2 || peak === 0) return undefined;
  return `Findings that needed a person, last ${trend.length} cycles: ${sparkline(trend)} (now ${trend.at(-1)}, at most ${peak})`;
}
