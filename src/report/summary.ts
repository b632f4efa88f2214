import { groupBy } from "../model/collections.js";
import type { Outcome, Picture, Reported, Response } from "../model/outcome.js";
import { link, markdown } from "../text/escape.js";
import { count, timestamp } from "../text/words.js";
import { cellsMarkdown } from "./cells.js";
import { loopsMarkdown } from "./loops.js";
import {
  ageOf,
  badge,
  entry,
  handlingNote,
  limited,
  lingeringNote,
  needsPerson,
  paragraphs,
  silenceFor,
  statusBadge,
  table,
} from "./parts.js";
import { sessionsMarkdown } from "./sessions.js";
import { trendLine } from "./trend.js";
import { auditDetail, describeResponse, type Problem, problemsOf, skipsOf, verdictOf } from "./verdict.js";

const SUBJECTS_SHOWN = 20;
const LINES_SHOWN = 30;
/** A step's summary may be 1 MiB, and a character up to three bytes. */
const LONGEST_SUMMARY = 300_000;

/** `title` is HTML, and `content` Markdown. */
function folded(title: string, content: string, open = false): string {
  return `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${content}\n\n</details>`;
}

function aside(finding: Reported, now: number): string {
  const issue = finding.issue && link(`issue #${finding.issue.number}`, finding.issue.url);
  return [ageOf(finding, now), issue, handlingNote(finding)].filter(Boolean).join(", ");
}

function findingSections(findings: Reported[], now: number, most: number): string {
  const sections = [...groupBy(findings, ({ type }) => type).values()].map((group) => {
    const [first] = group;
    return paragraphs(
      `#### ${badge(first.severity)} · ${first.rule.title}`,
      limited(group, most, (finding) => entry(finding, aside(finding, now))),
      `**Remedy:** ${first.rule.remedy}`,
      `<sub>To silence: \`${silenceFor(first)}\`</sub>`,
    );
  });
  return paragraphs(...sections);
}

function problemLine({ affected, reason }: Problem): string {
  return `- **${markdown(affected)}**: ${markdown(reason)}`;
}

/** Those that do not apply are folded away under it. */
export function auditTable(picture: Picture): string {
  const ran = picture.audits.filter(({ status }) => status !== "skipped");
  const skipped = picture.audits.filter(({ status }) => status === "skipped");
  const rows = ran.map((audit) => [audit.id, statusBadge(audit), markdown(auditDetail(audit, picture))]);
  const reasons = skipsOf(skipped).map(problemLine);
  return paragraphs(
    ran.length > 0 && table(["Audit", "Result", "Detail"], rows),
    skipped.length > 0 && folded(`${count(skipped.length, "audit")} skipped`, reasons.join("\n"), ran.length === 0),
  );
}

export function problemList(picture: Picture, most: number, responses?: Response[]): string {
  return limited(problemsOf(picture.audits, responses), most, problemLine);
}

export function section(title: string, content: string): string | undefined {
  return content ? `### ${title}\n\n${content}` : undefined;
}

function requestsMade({ requests: { forge, opencode } }: Outcome): string {
  return count(forge, "forge request") + (opencode > 0 ? ` · ${count(opencode, "OpenCode request")}` : "");
}

function render(outcome: Outcome, most: number): string {
  const { findings, lingering, responses, notes, statusIssue, at } = outcome;
  const { icon, text } = verdictOf(outcome, responses);
  const facts = [
    markdown(outcome.repository),
    `scope ${markdown(outcome.scope)}`,
    `cycle ${outcome.cycle}`,
    timestamp(at),
  ];
  const responseLine = (response: Response): string =>
    `- ${response.status}: ${markdown(describeResponse(response))}${response.reason ? `. ${markdown(response.reason)}` : ""}`;
  return paragraphs(
    `## ${icon} ${text}`,
    [...facts, statusIssue && link("status issue", statusIssue.url)].filter(Boolean).join(" · "),
    trendLine(outcome),
    ...notes.map((note) => `> ${markdown(note)}`),
    section("Needs a person", findingSections(findings.filter(needsPerson), at, most)),
    section("Sessions", sessionsMarkdown(outcome)),
    section("Loops", loopsMarkdown(outcome)),
    section("Cells", cellsMarkdown(outcome)),
    section("Audits", auditTable(outcome)),
    section("Not checked, or not done", problemList(outcome, LINES_SHOWN, responses)),
    section(
      "Worth knowing",
      findingSections(
        findings.filter((finding) => !needsPerson(finding)),
        at,
        most,
      ),
    ),
    section(
      "Filed earlier",
      limited(lingering, most, (one) => entry({ ...one, evidence: [] }, lingeringNote(one))),
    ),
    section(
      "Responses",
      limited(
        responses.filter(({ status }) => status !== "failed"),
        LINES_SHOWN,
        responseLine,
      ),
    ),
    `<sub>agent-watchdog · ${requestsMade(outcome)} · silences go in \`watchdog.yml\`</sub>\n`,
  );
}

/** The job summary, which is also `--format markdown`. */
export function renderSummary(outcome: Outcome): string {
  const full = render(outcome, SUBJECTS_SHOWN);
  return full.length <= LONGEST_SUMMARY ? full : render(outcome, 1);
}

/** One audit's step: folded away, since `respond` tells it all again, and nothing if there is nothing to say. */
export function renderStep(outcome: Outcome): string {
  const [audit] = outcome.audits;
  const content = paragraphs(
    findingSections(outcome.findings, outcome.at, SUBJECTS_SHOWN),
    problemList(outcome, LINES_SHOWN, outcome.responses),
  );
  if (!audit || !content) return "";
  const title = `${statusBadge(audit)} · <b>${audit.id}</b> · ${auditDetail(audit, outcome)}`;
  return `${folded(title, content)}\n`;
}
