// Writes the sections of a digest as lines of marked-up text, which each format then lays out.
import { isAboutAgent } from "../../model/agent.js";
import { groupBy, sum, uniqueBy } from "../../model/collections.js";
import type { Digest, RecoveryRecord } from "../../model/digest.js";
import { byUrgency, type Finding, findingTypeOf, MUTED_BY_RECOVERY } from "../../model/finding.js";
import type { ReportedFinding, ResponseKind } from "../../model/outcome.js";
import { formatList, pluralize } from "../../text/format.js";
import { type JudgedAgent, noteOn } from "../agents.js";
import { cutToWidth } from "../columns.js";
import type { ReasonGroup } from "../headline.js";
import { linked, type Markup } from "../markup.js";
import {
  findingNote,
  inRepository,
  issueName,
  isWorthListing,
  needsPerson,
  severityBadge,
  subjectName,
} from "../parts.js";
import { preventedByName } from "../prevented.js";
import { repositoryRows, rowName } from "../repositories.js";
import { costLines } from "./cost.js";
import { isMended, localTime, needsOf, unknownsOf } from "./overview.js";
import { mergedLines, openGroups } from "./pulls.js";

const MAX_SUBJECTS = 3;
const MAX_NAME_LENGTH = 60;
const MAX_PULLS_PER_GROUP = 10;

export interface Item {
  text: string;
  /** A line for each of the first findings or pull requests that it stands for. */
  details?: string[];
  /** How many findings, recoveries or pull requests it stands for. The default is 1. */
  count?: number;
}

export interface Section {
  title: string;
  items: Item[];
  /** How many of the items are shown. The rest are counted. */
  maxItems: number;
}

/** What every line is written from. */
interface Writer {
  digest: Digest;
  markup: Markup;
}

const RECOVERY_VERBS: Partial<Record<ResponseKind, string>> = {
  "wake-cell": "Woke",
  "respawn-cell": "Respawned",
  "handoff-loop": "Handed off",
  "terminate-loop": "Stopped",
  "steer-agent": "Steered",
  "retry-agent": "Retried",
  "resume-agent": "Resumed",
  "halt-agent": "Halted",
};

/** An agent is named as it is in the table of agents or of sessions. */
function nameOf(finding: Finding, { agents, sessions }: Digest): string {
  const { subject } = finding;
  if (subject.kind !== "session") return subjectName(finding);
  const row = agents.find((agent) => isAboutAgent(agent, finding)) ?? sessions.find(({ id }) => id === subject.id);
  return row ? inRepository(subject.repository, row.name) : subjectName(finding);
}

function subjectLink(finding: Finding, { digest, markup }: Writer): string {
  return linked(markup, markup.text(cutToWidth(nameOf(finding, digest), MAX_NAME_LENGTH)), finding.subject.url);
}

function groupByType<T extends Finding>(findings: T[]): [T, ...T[]][] {
  return [...groupBy(findings, ({ type }) => type).values()];
}

function findingLine(finding: ReportedFinding, writer: Writer): string {
  const { digest, markup } = writer;
  const issue = finding.issue && linked(markup, markup.text(issueName(finding.issue)), finding.issue.url);
  const note =
    findingNote(finding, digest, issue) + (digest.findings.includes(finding) ? "" : ", not checked this cycle");
  const prefix = `${nameOf(finding, digest)}: `;
  const summary = finding.summary.startsWith(prefix) ? finding.summary.slice(prefix.length) : finding.summary;
  return `${subjectLink(finding, writer)} (${note}): ${markup.text(summary)}`;
}

function waitingAgentItem(agent: JudgedAgent, { markup }: Writer): Item {
  const state = agent.asking ? "has asked you a question" : `is ${agent.state}`;
  const notes = [!agent.asking && noteOn(agent), agent.pane && `pane ${agent.pane}`].filter(Boolean).join(", ");
  const name = markup.bold(markup.text(cutToWidth(agent.name, MAX_NAME_LENGTH)));
  return { text: `💬 ${name} ${markup.text(notes ? `${state} (${notes})` : state)}`, details: [] };
}

/** A waiting agent does no work, so it comes before the MEDIUM findings. */
function neededItems(writer: Writer): Item[] {
  const { digest, markup } = writer;
  const { findings, agents } = needsOf(digest);
  const groups = groupByType(findings);
  const findingItems = groups.map((group): Item => {
    const [{ severity, rule }] = group;
    const details = group.slice(0, MAX_SUBJECTS).map((finding) => findingLine(finding, writer));
    return {
      text: markup.bold(`${severityBadge(severity)} · ${markup.text(rule.title)}`),
      details,
      count: group.length,
    };
  });
  const serious = groups.filter(([{ severity }]) => severity !== "medium").length;
  return findingItems.toSpliced(serious, 0, ...agents.map((agent) => waitingAgentItem(agent, writer)));
}

function reasonItems(groups: ReasonGroup[], { markup }: Writer): Item[] {
  return groups.map(({ affected, reason }) => ({
    text: `${markup.bold(markup.text(affected))}: ${markup.text(reason)}`,
  }));
}

function recoveryItem(attempts: [RecoveryRecord, ...RecoveryRecord[]], { digest, markup }: Writer): Item {
  const { kind, target, name, at, verified } = attempts.at(-1) ?? attempts[0];
  const shownName = cutToWidth(name ?? digest.agents.find(({ id }) => id === target)?.name ?? target, MAX_NAME_LENGTH);
  const [type = ""] = attempts.flatMap(({ findings }) => findings.map(findingTypeOf));
  // The finding of a respawn is that there was a respawn, which names no cause.
  const cause = kind === "respawn-cell" ? undefined : digest.catalogue.get(type)?.title;
  const when = attempts.length > 1 ? `${attempts.length} times, last ${localTime(at, digest)}` : localTime(at, digest);
  const note = `(${when}${verified ? "" : ", not seen to take effect"})${cause ? `, after "${cause}"` : ""}`;
  return {
    text: `${RECOVERY_VERBS[kind]} ${markup.bold(markup.text(shownName))} ${markup.text(note)}`,
    count: attempts.length,
  };
}

/** One line for each type of finding, with its first subjects. */
function briefItems(findings: Omit<ReportedFinding, "status">[], writer: Writer): Item[] {
  return groupByType(findings.toSorted(byUrgency)).map((group) => {
    const subjects = uniqueBy(group, subjectName).map((finding) => subjectLink(finding, writer));
    const times = group.length > subjects.length ? ` (${group.length} times)` : "";
    const text = `${writer.markup.text(group[0].rule.title)}: ${formatList(subjects, MAX_SUBJECTS)}${times}`;
    return { text, count: group.length };
  });
}

/** A session that was active in the period is given with all of its refused calls, since their times are not stored. */
function preventedItems({ digest, markup }: Writer): Item[] {
  return preventedByName(digest, digest.since).map(({ name, count }) => ({
    text: `${markup.bold(markup.text(name))}: ${pluralize(count, "call")}`,
    count,
  }));
}

function openItems({ digest, markup }: Writer): Item[] {
  return openGroups(digest, markup).map(({ title, lines }) => ({
    text: markup.bold(title),
    details: lines.slice(0, MAX_PULLS_PER_GROUP),
    count: lines.length,
  }));
}

/** Each repository in trouble has a line, and the rest share one. */
function repositoryItems({ digest, markup }: Writer): Item[] {
  const rows = repositoryRows({ ...digest, findings: digest.findings.filter((finding) => !isMended(finding, digest)) });
  const fine = rows.filter(({ isFine }) => isFine).map(rowName);
  const troubled = rows
    .filter(({ isFine }) => !isFine)
    .map((row) => ({ text: `${row.icon} ${markup.bold(markup.text(rowName(row)))}: ${markup.text(row.detail)}` }));
  return fine.length > 0
    ? [...troubled, { text: `Nothing needs a person in ${markup.text(formatList(fine, 10))}`, count: fine.length }]
    : troubled;
}

/** The sections that have anything to say, most important first. */
export function digestSections(digest: Digest, markup: Markup): Section[] {
  const writer = { digest, markup };
  const { findings, lingeringFindings, recovered, resolved } = digest;
  const recoveries = [...groupBy(recovered, ({ kind, target }) => `${kind} ${target}`).values()];
  // A finding that recovery is answering is muted, so this is the only place where a person hears of it.
  const muted = findings.filter((finding) => finding.status === "muted" && !isMended(finding, digest));
  const recovering = muted.filter(({ mutedBy }) => mutedBy?.includes(MUTED_BY_RECOVERY));
  const quiet = [
    ...muted.filter((one) => !recovering.includes(one) && isWorthListing(one)),
    ...findings.filter((one) => one.status === "shown" && !needsPerson(one)),
  ];
  const clearing = lingeringFindings.filter(({ clearSince }) => clearSince !== undefined);
  const { failures, others } = unknownsOf(digest);
  const sections: Section[] = [
    { title: "Repositories", items: repositoryItems(writer), maxItems: 10 },
    { title: "Needs a person", items: neededItems(writer), maxItems: 10 },
    { title: "Not checked, or not done", items: reasonItems(failures, writer), maxItems: 5 },
    { title: "Open pull requests", items: openItems(writer), maxItems: 10 },
    { title: "Recovered", items: recoveries.map((attempts) => recoveryItem(attempts, writer)), maxItems: 10 },
    { title: "Still being recovered", items: briefItems(recovering, writer), maxItems: 5 },
    { title: "Prevented by the hook", items: preventedItems(writer), maxItems: 5 },
    { title: "Resolved", items: briefItems(resolved, writer), maxItems: 5 },
    { title: "Looks fixed", items: briefItems(clearing, writer), maxItems: 5 },
    { title: "Merged", items: mergedLines(digest, markup).map((text) => ({ text })), maxItems: 10 },
    { title: "Cost", items: costLines(digest, markup).map((text) => ({ text, count: 0 })), maxItems: 5 },
    { title: "Worth knowing", items: briefItems(quiet, writer), maxItems: 5 },
    { title: "Not known", items: reasonItems(others, writer), maxItems: 3 },
  ];
  return sections.filter(({ items }) => items.length > 0);
}

/** The items that are shown. Each list that is cut ends in a count of the rest. */
export function shownItems({ items, maxItems }: Section): Item[] {
  const more = (count: number): string[] => (count > 0 ? [`and ${count} more`] : []);
  const shown = items.slice(0, maxItems).map((item) => {
    const { details, count = 1 } = item;
    return details?.length ? { ...item, details: [...details, ...more(count - details.length)] } : item;
  });
  const hidden = sum(items.slice(maxItems).map(({ count = 1 }) => count));
  return [...shown, ...more(hidden).map((text) => ({ text }))];
}
