// Renders the title and the visible body of the status issue.
import type { Config } from "../config/schema.js";
import { groupBy, unique } from "../model/collections.js";
import type { CycleSummary, ReportedFinding, WatchScope } from "../model/outcome.js";
import { escapeMarkdown, markdownLink } from "../text/escape.js";
import { cutText, formatList, formatTime } from "../text/format.js";
import { configLine, configPathOf } from "./config.js";
import { headlineOf } from "./headline.js";
import {
  issueReference,
  isWorthListing,
  lingeringNote,
  paragraphs,
  severityBadge,
  statusNote,
  subjectName,
  table,
  watchedName,
} from "./parts.js";
import { coverageOf } from "./silences.js";
import { auditTable, markdownSection, problemList, repositoriesMarkdown } from "./summary.js";

const MAX_SUBJECTS = 3;
const MAX_PROBLEMS = 5;
const MAX_REPOSITORIES = 50;
const MAX_SILENCES = 20;
const MAX_CELL_LENGTH = 100;
/** The rest of an issue's body is kept for hidden data: the issue's own, and the state that a cycle stores. */
const MAX_TEXT_LENGTH = 9_000;

export const STATUS_REOPENED =
  "Reopened, because closing this issue does not stop the watchdog, and its alerts and reports still come here. To stop it, disable its workflow or end `watch`. To quiet it for a time, an operator can comment `/watchdog pause 2h`. If you close this issue again, it stays closed.";

interface StatusDetails {
  heartbeat: number;
  cycle: number;
  since: number;
  notes: { at: number; text: string }[];
}

export function statusTitle({ repository, repositories, scope }: WatchScope): string {
  return `[watchdog] Status of ${repositories ? "the fleet" : repository || "a host"}${scope === "default" ? "" : ` (scope ${scope})`}`;
}

/** Returns one row for each pair of a finding type and a note. */
function findingRows<T extends ReportedFinding>(
  findings: T[],
  noteOf: (finding: T) => string | undefined,
  withLinks: boolean,
): string[][] {
  return [...groupBy(findings, (finding) => `${finding.type} ${noteOf(finding)}`).values()].map((group) => {
    const [first] = group;
    const subjects = group.map((finding, index) =>
      index < MAX_SUBJECTS
        ? markdownLink(subjectName(finding).slice(0, 60), withLinks ? finding.subject.url : undefined)
        : "",
    );
    const issues = unique(group.flatMap(({ issue }) => (issue ? issueReference(issue) : [])));
    const issueCell = [formatList(issues, MAX_SUBJECTS), escapeMarkdown(noteOf(first) ?? "")]
      .filter(Boolean)
      .join(", ");
    return [severityBadge(first.severity), first.rule.title, formatList(subjects, MAX_SUBJECTS), issueCell || "none"];
  });
}

/** Commands come first, since they are the silences that no file shows. */
function silenceTable(summary: CycleSummary, maxRows: number): string {
  const silences = (summary.silences ?? []).toSorted((a, b) => Number(!a.by) - Number(!b.by));
  const rows = silences.slice(0, maxRows).map((silence) => {
    const { source, by, issue = 0, filedIn, until, reason = "" } = silence;
    return [
      escapeMarkdown(cutText(coverageOf(silence), MAX_CELL_LENGTH)),
      by
        ? `${escapeMarkdown(by)}, with \`${source}\` on ${issueReference({ number: issue, repository: filedIn })}`
        : escapeMarkdown(configPathOf(summary)),
      until === undefined ? "no end" : formatTime(until),
      escapeMarkdown(cutText(reason, MAX_CELL_LENGTH)),
    ];
  });
  const rest = silences.length - rows.length;
  return paragraphs(rows.length > 0 && table(["What", "By", "Until", "Reason"], rows), rest > 0 && `And ${rest} more.`);
}

function commandsLine(summary: CycleSummary, { operators }: Config): string {
  if (operators.length === 0)
    return `To pause the watchdog by a comment, name the \`operators\` in ${escapeMarkdown(configPathOf(summary))}.`;
  return "An operator can comment `/watchdog pause 2h` here to silence everything and stop recovery, and `/watchdog resume` to end that.";
}

function render(summary: CycleSummary, details: StatusDetails, config: Config, inFull: boolean): string {
  const { heartbeat, cycle, since, notes } = details;
  const { icon, text } = headlineOf(summary);
  const rows = [
    ...findingRows(summary.findings.filter(isWorthListing), (finding) => statusNote(finding, summary), inFull),
    ...findingRows(summary.lingeringFindings, lingeringNote, inFull),
  ];
  return paragraphs(
    `## ${icon} ${text}`,
    repositoriesMarkdown(summary, inFull ? MAX_REPOSITORIES : 10),
    `**Heartbeat:** ${formatTime(heartbeat)}, cycle ${cycle}. If that is over 30 minutes ago, the watchdog has missed a run or runs less often than that.`,
    escapeMarkdown(configLine(summary) ?? ""),
    rows.length > 0 && table(["Severity", "Finding", "Subjects", "Issue"], rows.slice(0, inFull ? undefined : 15)),
    markdownSection("Silenced", silenceTable(summary, inFull ? MAX_SILENCES : 3)),
    markdownSection("Audits", auditTable(summary)),
    markdownSection("Not checked", problemList(summary, inFull ? MAX_PROBLEMS : 1)),
    markdownSection(
      "Notes from the last day",
      notes
        .slice(inFull ? 0 : -1)
        .map((note) => `- ${formatTime(note.at)}: ${escapeMarkdown(note.text)}`)
        .join("\n"),
    ),
    `**Commands:** ${commandsLine(summary, config)}`,
    `<sub>agent-watchdog has watched ${escapeMarkdown(watchedName(summary) || "a host")}, scope ${escapeMarkdown(summary.scope)}, since ${formatTime(since)}. It keeps this text current, and posts alerts and health reports below.</sub>`,
  );
}

export function statusBody(summary: CycleSummary, details: StatusDetails, config: Config): string {
  const full = render(summary, details, config, true);
  return full.length <= MAX_TEXT_LENGTH ? full : render(summary, details, config, false);
}
