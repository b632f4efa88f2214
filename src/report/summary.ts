// Renders a cycle's report as Markdown, for the job summary and for `--format markdown`.
import { groupBy } from "../model/collections.js";
import type { CycleOutcome, CycleSummary, ReportedFinding, ResponseRecord } from "../model/outcome.js";
import { escapeMarkdown, markdownLink } from "../text/escape.js";
import { formatTime, pluralize } from "../text/format.js";
import { agentsTable } from "./agents.js";
import { cellsTable } from "./cells.js";
import { configLine, configPathOf } from "./config.js";
import { spendLine } from "./costs.js";
import { auditDetail, describeResponse, headlineOf, omissionsOf, type ReasonGroup, skipsOf } from "./headline.js";
import { loopsTable } from "./loops.js";
import {
  type FleetTable,
  findingItem,
  findingNote,
  isHistory,
  isMinor,
  issueName,
  lingeringNote,
  needsPerson,
  paragraphs,
  severityBadge,
  statusBadge,
  type TableCell,
  table,
  trendLine,
  truncatedList,
  watchedName,
} from "./parts.js";
import { preventedSummary } from "./prevented.js";
import { auditsOverRepositories, repositoriesTable } from "./repositories.js";
import { sessionsTable } from "./sessions.js";
import { silenceLine } from "./silences.js";

const MAX_SUBJECTS = 20;
const MAX_LINES = 30;
/** GitHub allows 1 MiB for a step's summary, and a character takes up to three bytes. */
const MAX_SUMMARY_LENGTH = 300_000;

/** `title` is HTML, and `content` Markdown. */
export function collapsible(title: string, content: string, open = false): string {
  return `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${content}\n\n</details>`;
}

function findingSections(findings: ReportedFinding[], summary: CycleSummary, maxItems: number): string {
  const item = (finding: ReportedFinding): string => {
    const issueLink = finding.issue && markdownLink(issueName(finding.issue), finding.issue.url);
    return findingItem(finding, findingNote(finding, summary, issueLink));
  };
  const sections = [...groupBy(findings, ({ type }) => type).values()].map((group) => {
    const [first] = group;
    return paragraphs(
      `#### ${severityBadge(first.severity)} · ${first.rule.title}`,
      truncatedList(group, maxItems, item),
      `**Remedy:** ${first.rule.remedy}`,
      !first.silence && `<sub>Silence: \`${silenceLine(first, summary.at)}\`</sub>`,
    );
  });
  return paragraphs(...sections);
}

function problemLine({ affected, reason }: ReasonGroup): string {
  return `- **${escapeMarkdown(affected)}**: ${escapeMarkdown(reason)}`;
}

export function auditTable(summary: CycleSummary): string {
  const audits = auditsOverRepositories(summary);
  const ran = audits.filter(({ status }) => status !== "skipped");
  const skipped = audits.filter(({ status }) => status === "skipped");
  const rows = ran.map((audit) => [audit.id, statusBadge(audit), escapeMarkdown(auditDetail(audit, summary))]);
  const reasons = skipsOf(skipped).map(problemLine);
  return paragraphs(
    ran.length > 0 && table(["Audit", "Result", "Detail"], rows),
    skipped.length > 0 &&
      collapsible(`${pluralize(skipped.length, "audit")} skipped`, reasons.join("\n"), ran.length === 0),
  );
}

export function problemList(summary: CycleSummary, maxItems: number, responses?: ResponseRecord[]): string {
  return truncatedList(omissionsOf(summary.audits, responses), maxItems, problemLine);
}

export function markdownSection(title: string, content: string): string | undefined {
  return content ? `### ${title}\n\n${content}` : undefined;
}

function cellMarkdown(cell: TableCell): string {
  if (Array.isArray(cell)) return `${cell[0]}\u00a0${escapeMarkdown(cell[1])}`;
  return cell === "-" ? cell : escapeMarkdown(cell);
}

export function fleetSection({ title, headings, rows, overflow, legend }: FleetTable): string | undefined {
  if (rows.length === 0) return undefined;
  const markdownRows = rows.map((row) => row.map(cellMarkdown));
  return markdownSection(title, paragraphs(table(headings, markdownRows), overflow, legend && `<sub>${legend}</sub>`));
}

export function repositoriesMarkdown(summary: CycleSummary, maxRows = Infinity): string {
  const { headings, rows } = repositoriesTable(summary);
  const shown = rows.slice(0, maxRows).map((row) => row.map(cellMarkdown));
  return paragraphs(
    shown.length > 0 && table(headings, shown),
    rows.length > maxRows && `And ${rows.length - maxRows} more.`,
  );
}

function requestsMade({ requests: { forge, opencode } }: CycleOutcome): string {
  return pluralize(forge, "forge request") + (opencode > 0 ? ` · ${pluralize(opencode, "OpenCode request")}` : "");
}

function render(outcome: CycleOutcome, maxItems: number): string {
  const { findings, lingeringFindings, responses, notes, statusIssue, at } = outcome;
  const { icon, text } = headlineOf(outcome, responses);
  const facts = [
    escapeMarkdown(watchedName(outcome)),
    `scope ${escapeMarkdown(outcome.scope)}`,
    `cycle ${outcome.cycle}`,
    formatTime(at),
  ];
  const responseLine = (response: ResponseRecord): string =>
    `- ${response.status}: ${escapeMarkdown(describeResponse(response))}${response.reason ? `. ${escapeMarkdown(response.reason)}` : ""}`;
  const minorFindings = findings.filter(isMinor);
  const otherResponses = responses.filter(({ status }) => status !== "failed");
  return paragraphs(
    `## ${icon} ${text === outcome.headNotGreen ? escapeMarkdown(text) : text}`,
    repositoriesMarkdown(outcome),
    [...facts, statusIssue && markdownLink("status issue", statusIssue.url)].filter(Boolean).join(" · "),
    escapeMarkdown(configLine(outcome) ?? ""),
    trendLine(outcome),
    escapeMarkdown(spendLine(outcome.spend) ?? ""),
    escapeMarkdown(preventedSummary(outcome) ?? ""),
    ...notes.map((note) => `> ${escapeMarkdown(note)}`),
    markdownSection("Needs a person", findingSections(findings.filter(needsPerson), outcome, maxItems)),
    ...[agentsTable(outcome), sessionsTable(outcome), loopsTable(outcome), cellsTable(outcome)].map(fleetSection),
    markdownSection("Audits", auditTable(outcome)),
    markdownSection("Not checked, or not done", problemList(outcome, MAX_LINES, responses)),
    markdownSection("Worth knowing", findingSections(minorFindings, outcome, maxItems)),
    markdownSection("History", findingSections(findings.filter(isHistory), outcome, maxItems)),
    markdownSection(
      "Filed earlier",
      truncatedList(lingeringFindings, maxItems, (one) => findingItem({ ...one, evidence: [] }, lingeringNote(one))),
    ),
    markdownSection("Responses", truncatedList(otherResponses, MAX_LINES, responseLine)),
    `<sub>agent-watchdog · ${requestsMade(outcome)} · silences go under \`silences:\` in ${escapeMarkdown(configPathOf(outcome))}</sub>\n`,
  );
}

/** If the summary would be too long, it shows only one subject for each type of finding. */
export function renderSummary(outcome: CycleOutcome): string {
  const full = render(outcome, MAX_SUBJECTS);
  return full.length <= MAX_SUMMARY_LENGTH ? full : render(outcome, 1);
}

/** The summary of one audit's step. It is collapsed, since `respond` repeats it, and empty if there is nothing to report. */
export function renderStep(outcome: CycleOutcome): string {
  const [audit] = auditsOverRepositories(outcome);
  const content = paragraphs(
    findingSections(outcome.findings, outcome, MAX_SUBJECTS),
    problemList(outcome, MAX_LINES, outcome.responses),
  );
  if (!audit || !content) return "";
  const title = `${statusBadge(audit)} · <b>${audit.id}</b> · ${auditDetail(audit, outcome)}`;
  return `${collapsible(title, content)}\n`;
}
