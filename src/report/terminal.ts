import picocolors from "picocolors";
import { groupBy } from "../model/collections.js";
import type { Severity } from "../model/finding.js";
import type { AuditResult, Outcome, Reported } from "../model/outcome.js";
import { plain } from "../text/escape.js";
import { timestamp } from "../text/words.js";
import { cellsGrid } from "./cells.js";
import { loopsGrid } from "./loops.js";
import { ageOf, handlingNote, lingeringNote, needsPerson, paragraphs, silenceFor, subjectName } from "./parts.js";
import { sessionsGrid } from "./sessions.js";
import { trendLine } from "./trend.js";
import { auditDetail, describeResponse, problemsOf, skipsOf, verdictOf } from "./verdict.js";

const SUBJECTS_SHOWN = 20;

type Paint = ReturnType<typeof picocolors.createColors>;

const SEVERITY_COLOURS = { critical: "red", high: "magenta", medium: "yellow", low: "gray" } as const satisfies Record<
  Severity,
  string
>;
const STATUS_COLOURS = {
  ok: "green",
  findings: "yellow",
  skipped: "gray",
  unknown: "magenta",
} as const satisfies Record<AuditResult["status"], string>;

/** Every word goes through here before it is painted, so that none can carry an escape or a workflow command. */
function line(depth: number, ...words: (string | undefined)[]): string {
  return "  ".repeat(depth) + plain(words.filter(Boolean).join(" "));
}

function findingLines(finding: Reported, now: number, paint: Paint): string[] {
  const { subject, summary, evidence, issue } = finding;
  const aside = [ageOf(finding, now), issue && `issue #${issue.number}`, handlingNote(finding)]
    .filter(Boolean)
    .join(", ");
  const links = subject.url && !evidence.some(({ url }) => url) ? [line(3, subject.url)] : [];
  return [
    line(2, `${subjectName(subject)} (${aside}):`, summary),
    ...[...evidence.map(({ text, url }) => line(3, "-", text, url && `<${url}>`)), ...links].map(paint.dim),
  ];
}

function findingBlocks(findings: Reported[], now: number, paint: Paint): string[] {
  return [...groupBy(findings, ({ type }) => type).values()].map((group) => {
    const [first] = group;
    const severity = paint[SEVERITY_COLOURS[first.severity]](first.severity.toUpperCase());
    return [
      `  ${paint.bold(`${severity} ${first.rule.title}`)} ${paint.dim(`[${first.type}]`)}`,
      ...group.slice(0, SUBJECTS_SHOWN).flatMap((finding) => findingLines(finding, now, paint)),
      ...(group.length > SUBJECTS_SHOWN ? [line(2, `and ${group.length - SUBJECTS_SHOWN} more`)] : []),
      `    ${paint.cyan("Remedy:")} ${line(0, first.rule.remedy)}`,
      paint.dim(line(2, "Silence:", silenceFor(first))),
    ].join("\n");
  });
}

function columns(grid: string[][]): string[] {
  const rows = grid.map((row) => row.map(plain));
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}

function auditLines(outcome: Outcome, paint: Paint): string[] {
  const ran = outcome.audits.filter(({ status }) => status !== "skipped");
  const width = Math.max(...ran.map(({ id }) => id.length));
  return ran.map((audit) => {
    const status = paint[STATUS_COLOURS[audit.status]](audit.status.padEnd(8));
    return `  ${audit.id.padEnd(width)}  ${status}  ${line(0, auditDetail(audit, outcome))}`;
  });
}

function heading(outcome: Outcome, paint: Paint): string {
  const { repository, scope, cycle, at, notes, findings } = outcome;
  const { icon, text } = verdictOf(outcome, outcome.responses);
  const colour = findings.some(needsPerson) ? paint.red : icon === "✅" ? paint.green : paint.yellow;
  const trend = trendLine(outcome);
  return [
    paint.bold(colour(line(0, text))),
    paint.dim(line(0, `${repository || "This host"}, scope ${scope}, cycle ${cycle}, ${timestamp(at)}`)),
    ...(trend ? [trend] : []),
    ...notes.map((note) => line(0, "Note:", note)),
  ].join("\n");
}

/** For a terminal, and for the job's log. It says all that the summary does. */
export function renderText(outcome: Outcome, colour = false): string {
  const { findings, lingering, audits, responses, at } = outcome;
  const paint = picocolors.createColors(colour);
  const section = (title: string, blocks: string[], gap = "\n"): string | undefined =>
    blocks.length > 0 ? `${paint.bold(paint.underline(title))}\n${blocks.join(gap)}` : undefined;
  const table = (title: string, grid: string[][]): string | undefined =>
    section(
      title,
      columns(grid).map((row, index) => (index === 0 ? paint.dim(row) : row)),
    );
  const taken = responses.filter(({ status }) => status !== "failed");
  const text = paragraphs(
    heading(outcome, paint),
    section("Needs a person", findingBlocks(findings.filter(needsPerson), at, paint), "\n\n"),
    table("Sessions", sessionsGrid(outcome)),
    table("Loops", loopsGrid(outcome)),
    table("Cells", cellsGrid(outcome)),
    section("Audits", auditLines(outcome, paint)),
    section(
      "Skipped",
      skipsOf(audits).map(({ affected, reason }) => `${line(1, `${affected}:`)} ${paint.dim(line(0, reason))}`),
    ),
    section(
      "Not checked, or not done",
      problemsOf(audits, responses).map(({ affected, reason }) => line(1, `${affected}:`, reason)),
    ),
    section(
      "Worth knowing",
      findingBlocks(
        findings.filter((finding) => !needsPerson(finding)),
        at,
        paint,
      ),
      "\n\n",
    ),
    section(
      "Filed earlier",
      lingering.map((one) => line(1, one.type, `on ${subjectName(one.subject)}:`, lingeringNote(one))),
    ),
    section(
      "Responses",
      taken.map((one) => line(1, `${one.status}:`, describeResponse(one), one.reason && `(${one.reason})`)),
    ),
  );
  return `${text}\n`;
}
