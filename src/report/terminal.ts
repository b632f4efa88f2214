import { groupBy } from "../model/collections.js";
import type { Outcome, Reported } from "../model/outcome.js";
import { plain } from "../text/escape.js";
import { timestamp } from "../text/words.js";
import { cellsGrid } from "./cells.js";
import { loopsGrid } from "./loops.js";
import { ageOf, handlingNote, lingeringNote, needsPerson, paragraphs, silenceFor, subjectName } from "./parts.js";
import { sessionsGrid } from "./sessions.js";
import { auditDetail, describeResponse, problemsOf, verdictOf } from "./verdict.js";

const SUBJECTS_SHOWN = 20;

/** Every line goes through here, so that none can carry an escape or a workflow command. */
function line(depth: number, ...words: (string | undefined)[]): string {
  return "  ".repeat(depth) + plain(words.filter(Boolean).join(" "));
}

function findingLines(finding: Reported, now: number): string[] {
  const { subject, summary, evidence, issue } = finding;
  const aside = [ageOf(finding, now), issue && `issue #${issue.number}`, handlingNote(finding)]
    .filter(Boolean)
    .join(", ");
  const links = evidence.some(({ url }) => url) ? [] : [line(3, subject.url)];
  return [
    line(2, `${subjectName(subject)} (${aside}):`, summary),
    ...evidence.map(({ text, url }) => line(3, "-", text, url && `<${url}>`)),
    ...links,
  ];
}

function findingBlocks(findings: Reported[], now: number): string[] {
  return [...groupBy(findings, ({ type }) => type).values()].map((group) => {
    const [first] = group;
    return [
      line(1, first.severity.toUpperCase(), first.rule.title, `[${first.type}]`),
      ...group.slice(0, SUBJECTS_SHOWN).flatMap((finding) => findingLines(finding, now)),
      ...(group.length > SUBJECTS_SHOWN ? [line(2, `and ${group.length - SUBJECTS_SHOWN} more`)] : []),
      line(2, "Remedy:", first.rule.remedy),
      line(2, "Silence:", silenceFor(first)),
    ].join("\n");
  });
}

function section(title: string, blocks: string[], gap = "\n"): string | undefined {
  return blocks.length > 0 ? `${title}\n${blocks.join(gap)}` : undefined;
}

function columns(grid: string[][]): string[] {
  const rows = grid.map((row) => row.map(plain));
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}

/** For a terminal, and for the job's log. It says all that the summary does. */
export function renderText(outcome: Outcome): string {
  const { findings, lingering, audits, responses, notes, at } = outcome;
  const width = Math.max(...audits.map(({ id }) => id.length));
  const facts = `${outcome.repository || "This host"}, scope ${outcome.scope}, cycle ${outcome.cycle}, ${timestamp(at)}`;
  const taken = responses.filter(({ status }) => status !== "failed");
  const text = paragraphs(
    [line(0, verdictOf(outcome, responses).text), line(0, facts), ...notes.map((note) => line(0, "Note:", note))].join(
      "\n",
    ),
    section("Needs a person", findingBlocks(findings.filter(needsPerson), at), "\n\n"),
    section("Sessions", columns(sessionsGrid(outcome))),
    section("Loops", columns(loopsGrid(outcome))),
    section("Cells", columns(cellsGrid(outcome))),
    section(
      "Audits",
      audits.map(
        (audit) => `  ${audit.id.padEnd(width)}  ${audit.status.padEnd(8)}  ${line(0, auditDetail(audit, outcome))}`,
      ),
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
