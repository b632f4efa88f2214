// Renders a cycle's report as text, for a terminal or a job's log, with the same content as the Markdown summary.
import picocolors from "picocolors";
import { groupBy } from "../model/collections.js";
import type { CycleOutcome, ReportedFinding } from "../model/outcome.js";
import { plainLine } from "../text/escape.js";
import { formatTime } from "../text/format.js";
import { agentsTable } from "./agents.js";
import { cellsTable } from "./cells.js";
import { layOutTable } from "./columns.js";
import { configLine, configPathOf } from "./config.js";
import { spendLine } from "./costs.js";
import { auditDetail, describeResponse, headlineOf, omissionsOf, skipsOf } from "./headline.js";
import { loopsTable } from "./loops.js";
import {
  type FleetTable,
  findingNote,
  isHistory,
  isMinor,
  issueName,
  lingeringNote,
  needsPerson,
  paragraphs,
  subjectName,
  trendLine,
  watchedName,
} from "./parts.js";
import { preventedSummary } from "./prevented.js";
import { auditsOverRepositories, repositoriesTable } from "./repositories.js";
import { sessionsTable } from "./sessions.js";
import { silenceLine } from "./silences.js";

const MAX_SUBJECTS = 20;

type Colors = ReturnType<typeof picocolors.createColors>;

export const SEVERITY_COLORS = { critical: "red", high: "magenta", medium: "yellow", low: "gray" } as const;
const STATUS_COLORS = { ok: "green", findings: "yellow", skipped: "gray", unknown: "magenta" } as const;

/** All text goes through here before it is coloured, so that none can carry an escape or a workflow command. */
function line(depth: number, ...words: (string | undefined)[]): string {
  return "  ".repeat(depth) + plainLine(words.filter(Boolean).join(" "));
}

function findingLines(finding: ReportedFinding, outcome: CycleOutcome, colors: Colors): string[] {
  const { subject, summary, evidence, issue } = finding;
  const note = findingNote(finding, outcome, issue && issueName(issue));
  const links = subject.url && !evidence.some(({ url }) => url) ? [line(3, subject.url)] : [];
  return [
    line(2, `${subjectName(finding)} (${note}):`, summary),
    ...[...evidence.map(({ text, url }) => line(3, "-", text, url && `<${url}>`)), ...links].map(colors.dim),
  ];
}

function findingBlocks(findings: ReportedFinding[], outcome: CycleOutcome, colors: Colors): string[] {
  return [...groupBy(findings, ({ type }) => type).values()].map((group) => {
    const [first] = group;
    const severity = colors[SEVERITY_COLORS[first.severity]](first.severity.toUpperCase());
    return [
      `  ${colors.bold(`${severity} ${first.rule.title}`)} ${colors.dim(`[${first.type}]`)}`,
      ...group.slice(0, MAX_SUBJECTS).flatMap((finding) => findingLines(finding, outcome, colors)),
      ...(group.length > MAX_SUBJECTS ? [line(2, `and ${group.length - MAX_SUBJECTS} more`)] : []),
      `    ${colors.cyan("Remedy:")} ${line(0, first.rule.remedy)}`,
      ...(first.silence ? [] : [colors.dim(line(2, "Silence:", silenceLine(first, outcome.at)))]),
    ].join("\n");
  });
}

function tableLines(table: FleetTable, colors: Colors): string[] {
  if (table.rows.length === 0) return [];
  const [head, ...body] = layOutTable(table);
  return [colors.dim(head), ...body, ...(table.overflow ? [line(1, table.overflow)] : [])];
}

function auditLines(outcome: CycleOutcome, colors: Colors): string[] {
  const ran = auditsOverRepositories(outcome).filter(({ status }) => status !== "skipped");
  const width = Math.max(...ran.map(({ id }) => id.length));
  return ran.map((audit) => {
    const status = colors[STATUS_COLORS[audit.status]](audit.status.padEnd(8));
    return `  ${audit.id.padEnd(width)}  ${status}  ${line(0, auditDetail(audit, outcome))}`;
  });
}

function heading(outcome: CycleOutcome, colors: Colors): string {
  const { scope, cycle, at, notes, findings } = outcome;
  const { icon, text } = headlineOf(outcome, outcome.responses);
  const inColor = findings.some(needsPerson) ? colors.red : icon === "✅" ? colors.green : colors.yellow;
  const [config, trend, spend] = [configLine(outcome), trendLine(outcome), spendLine(outcome.spend)];
  return [
    colors.bold(inColor(line(0, text))),
    colors.dim(line(0, `${watchedName(outcome) || "This host"}, scope ${scope}, cycle ${cycle}, ${formatTime(at)}`)),
    ...(config ? [colors.dim(line(0, config))] : []),
    ...(trend ? [trend] : []),
    ...[spend, preventedSummary(outcome)].flatMap((text) => (text ? line(0, text) : [])),
    ...notes.map((note) => line(0, "Note:", note)),
  ].join("\n");
}

export function renderText(outcome: CycleOutcome, useColor = false): string {
  const { findings, lingeringFindings, audits, responses } = outcome;
  const colors = picocolors.createColors(useColor);
  const section = (title: string, blocks: string[], separator = "\n"): string | undefined =>
    blocks.length > 0 ? `${colors.bold(colors.underline(title))}\n${blocks.join(separator)}` : undefined;
  const minorFindings = findings.filter(isMinor);
  const otherResponses = responses.filter(({ status }) => status !== "failed");
  const text = paragraphs(
    heading(outcome, colors),
    section("Repositories", tableLines(repositoriesTable(outcome), colors)),
    section("Needs a person", findingBlocks(findings.filter(needsPerson), outcome, colors), "\n\n"),
    ...[agentsTable(outcome), sessionsTable(outcome), loopsTable(outcome), cellsTable(outcome)].map((table) =>
      section(table.title, tableLines(table, colors)),
    ),
    section("Audits", auditLines(outcome, colors)),
    section(
      "Skipped",
      skipsOf(auditsOverRepositories(outcome)).map(
        ({ affected, reason }) => `${line(1, `${affected}:`)} ${colors.dim(line(0, reason))}`,
      ),
    ),
    section(
      "Not checked, or not done",
      omissionsOf(audits, responses).map(({ affected, reason }) => line(1, `${affected}:`, reason)),
    ),
    section("Worth knowing", findingBlocks(minorFindings, outcome, colors), "\n\n"),
    section("History", findingBlocks(findings.filter(isHistory), outcome, colors), "\n\n"),
    section(
      "Filed earlier",
      lingeringFindings.map((one) => line(1, one.type, `on ${subjectName(one)}:`, lingeringNote(one))),
    ),
    section(
      "Responses",
      otherResponses.map((one) => line(1, `${one.status}:`, describeResponse(one), one.reason && `(${one.reason})`)),
    ),
    findings.some(({ silence }) => !silence) &&
      colors.dim(line(0, `To silence a finding, add its line under "silences:" in ${configPathOf(outcome)}.`)),
  );
  return `${text}\n`;
}
