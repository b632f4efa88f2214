import { groupBy, unique } from "../model/collections.js";
import type { Picture, Reported, Watch } from "../model/outcome.js";
import { link, markdown } from "../text/escape.js";
import { listOf, timestamp } from "../text/words.js";
import { badge, handlingNote, lingeringNote, paragraphs, subjectName, table } from "./parts.js";
import { auditTable, problemList, section } from "./summary.js";
import { verdictOf } from "./verdict.js";

const SUBJECTS_SHOWN = 3;
const PROBLEMS_SHOWN = 5;
/** The rest of an issue's body is kept for the ledger and for state. */
const LONGEST_PICTURE = 9_000;

export interface Pulse {
  heartbeat: number;
  cycle: number;
  since: number;
  notes: { at: number; text: string }[];
}

export function statusTitle({ repository, scope }: Watch): string {
  return `[watchdog] Status of ${repository || "a host"}${scope === "default" ? "" : ` (scope ${scope})`}`;
}

/** A row for each type and each thing that can be said of its handling. */
function findingRows<T extends Reported>(
  findings: T[],
  noteOf: (finding: T) => string | undefined,
  linked: boolean,
): string[][] {
  return [...groupBy(findings, (finding) => `${finding.type} ${noteOf(finding)}`).values()].map((group) => {
    const [first] = group;
    const subjects = group.map(({ subject }, index) =>
      index < SUBJECTS_SHOWN ? link(subjectName(subject).slice(0, 60), linked ? subject.url : undefined) : "",
    );
    const issues = unique(group.flatMap(({ issue }) => (issue ? `#${issue.number}` : [])));
    const handling = [listOf(issues, SUBJECTS_SHOWN), noteOf(first)].filter(Boolean).join(", ");
    return [badge(first.severity), first.rule.title, listOf(subjects, SUBJECTS_SHOWN), handling || "none"];
  });
}

function render(picture: Picture, { heartbeat, cycle, since, notes }: Pulse, roomy: boolean): string {
  const { icon, text } = verdictOf(picture);
  const rows = [
    ...findingRows(picture.findings, handlingNote, roomy),
    ...findingRows(picture.lingering, lingeringNote, roomy),
  ];
  return paragraphs(
    `## ${icon} ${text}`,
    `**Heartbeat:** ${timestamp(heartbeat)}, cycle ${cycle}. If that is over 30 minutes ago, the watchdog has missed a run or runs less often than that.`,
    rows.length > 0 && table(["Severity", "Finding", "Subjects", "Issue"], rows.slice(0, roomy ? undefined : 15)),
    section("Audits", auditTable(picture)),
    section("Not checked", problemList(picture, roomy ? PROBLEMS_SHOWN : 1)),
    section(
      "Notes from the last day",
      notes
        .slice(roomy ? 0 : -1)
        .map((note) => `- ${timestamp(note.at)}: ${markdown(note.text)}`)
        .join("\n"),
    ),
    `<sub>agent-watchdog has watched ${markdown(picture.repository || "a host")}, scope ${markdown(picture.scope)}, since ${timestamp(since)}. It keeps this text current, and posts alerts and health reports below.</sub>`,
  );
}

export function statusBody(picture: Picture, pulse: Pulse): string {
  const full = render(picture, pulse, true);
  return full.length <= LONGEST_PICTURE ? full : render(picture, pulse, false);
}
