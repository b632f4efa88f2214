// Sums up each of several repositories in one row, worst first, so that a reader sees at once which needs a person.
import { groupBy, unique } from "../model/collections.js";
import { SEVERITIES } from "../model/finding.js";
import type { AuditResult, CycleSummary, ReportedFinding } from "../model/outcome.js";
import { cutText, formatList, pluralize } from "../text/format.js";
import { type FleetTable, needsPerson, SEVERITY_ICONS } from "./parts.js";

const MAX_TITLES = 2;
const MAX_REASON_LENGTH = 120;

export interface RepositoryRow {
  /** It is `undefined` for the row of the findings that are in no repository. */
  repository?: string;
  /** The lower, the worse. */
  rank: number;
  isFine: boolean;
  icon: string;
  state: string;
  detail: string;
}

const RANKS = { critical: 0, unread: 1, high: 2, medium: 3, incomplete: 4, fine: 5 };

function describeUrgent(findings: ReportedFinding[]): string {
  const titles = [...groupBy(findings, ({ rule }) => rule.title)].map(([title, { length }]) =>
    length > 1 ? `${title} (${length})` : title,
  );
  return [
    ...titles.slice(0, MAX_TITLES),
    ...(titles.length > MAX_TITLES ? [`and ${titles.length - MAX_TITLES} more`] : []),
  ].join("; ");
}

function rowOf(repository: string | undefined, summary: CycleSummary): RepositoryRow {
  const row = (level: keyof typeof RANKS, icon: string, state: string, detail: string): RepositoryRow => ({
    ...{ repository, icon, state, detail },
    ...{ rank: RANKS[level], isFine: level === "fine" },
  });
  const cause = repository && summary.unread?.[repository];
  if (cause) return row("unread", "❓", "not readable", cutText(cause, MAX_REASON_LENGTH));
  // A finding that this cycle could not check may well be there still.
  const unchecked = summary.lingeringFindings.filter(({ clearSince }) => clearSince === undefined);
  const own = [...summary.findings, ...unchecked].filter((finding) => finding.repository === repository);
  const urgent = own.filter(needsPerson);
  const worst = SEVERITIES.find((severity) => urgent.some((finding) => finding.severity === severity));
  if (worst && worst !== "low") return row(worst, SEVERITY_ICONS[worst], worst.toUpperCase(), describeUrgent(urgent));
  const audits = summary.audits.filter((audit) => audit.repository === repository && !audit.selfCheck);
  const unknown = audits.flatMap(({ id, status }) => (status === "unknown" ? id : []));
  if (unknown.length > 0) return row("incomplete", "❓", "incomplete", `${formatList(unknown)} could not check`);
  if (audits.every(({ status }) => status === "skipped"))
    return row("fine", "➖", "not checked", "Every audit was skipped");
  const quiet = own.length > 0 ? pluralize(own.length, "minor finding") : "";
  const isPartial = audits.some(({ unchecked }) => unchecked.length > 0);
  return row("fine", isPartial ? "☑️" : "✅", isPartial ? "ok in part" : "ok", quiet);
}

/** There are no rows with one repository. The host has one if it is watched, or has a finding. */
export function repositoryRows(summary: CycleSummary): RepositoryRow[] {
  if (!summary.repositories) return [];
  const host = rowOf(undefined, summary);
  const rows = [...summary.repositories.map((name) => rowOf(name, summary)), ...(host.icon === "➖" ? [] : [host])];
  return rows.sort((a, b) => a.rank - b.rank);
}

export function rowName({ repository }: RepositoryRow): string {
  return repository ?? "the host";
}

export function repositoriesTable(summary: CycleSummary): FleetTable {
  return {
    title: "Repositories",
    headings: ["Repository", "State", "Why"],
    rows: repositoryRows(summary).map((row) => [rowName(row), [row.icon, row.state], row.detail || "-"]),
    cutToFit: ["Why"],
  };
}

const WORST_STATUS_FIRST: AuditResult["status"][] = ["unknown", "findings", "ok", "skipped"];

/** One result for each audit, over the repositories that could be read. One that could not has its own row. */
export function auditsOverRepositories({ audits, unread = {} }: CycleSummary): AuditResult[] {
  const read = audits.filter(({ repository = "" }) => !(repository in unread));
  return [...groupBy(read, ({ id }) => id).values()].map((results) => {
    const rank = ({ status }: AuditResult): number => WORST_STATUS_FIRST.indexOf(status);
    const [worst = results[0]] = results.toSorted((a, b) => rank(a) - rank(b));
    // A member's reason for a skip says more than the host's, which is only that it has no repository.
    const { reason } = worst.status === "skipped" ? (results.at(-1) ?? worst) : worst;
    const ran = results.filter(({ status }) => status !== "skipped");
    return {
      ...worst,
      reason,
      unchecked: unique((ran.length > 0 ? ran : results).flatMap(({ unchecked }) => unchecked)),
    };
  });
}
