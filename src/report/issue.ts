// Renders the title, body and comments of an issue that lists findings.
import type { Config } from "../config/schema.js";
import type { Ending, Evidence, Finding, Rule } from "../model/finding.js";
import type { WatchScope } from "../model/outcome.js";
import type { Silence } from "../model/silence.js";
import { escapeLinks, escapeMarkdown, markdownLink } from "../text/escape.js";
import { formatDuration, formatTime } from "../text/format.js";
import { findingItem, mentionLine, paragraphs, severityBadge, truncatedList } from "./parts.js";
import { silenceLine, silenceNote } from "./silences.js";

const MAX_GROUP_LENGTH = 100;
const MAX_FINDINGS_IN_COMMENT = 10;

const ENDING_HEADINGS: Record<Ending["reason"], string> = {
  fixed: "✅ Resolved",
  acknowledged: "☑️ Acknowledged",
  silenced: "🔕 Silenced, not fixed",
  "turned-off": "🔕 Turned off, and no longer checked",
  lowered: "🔕 Now LOW, not fixed",
  expired: "No longer tracked",
};

/** Why a comment announces findings, unless they are new. `claim` is the change whose claim to fix them failed. */
interface Announcement {
  cause?: "relapse" | "reminder" | "claim" | "closing";
  claim?: Evidence;
}

/** An issue's ledger, and what else its body shows. */
interface IssueView {
  details: Finding[];
  clearSince: Record<string, number>;
  cleared: Finding[];
  endings?: Record<string, Ending>;
  acknowledged?: Record<string, string>;
  acknowledgedBy?: string;
  rule: Rule;
  watch: WatchScope;
  config: Config;
  configPath: string;
  total: number;
  isOpen: boolean;
  flapping: boolean;
  /** What silences each listed finding, by its id. */
  silences: Map<string, Silence>;
  /** The commit or pull request that closed the issue. */
  closedBy?: Evidence;
  now: number;
}

export function issueTitle(rule: Rule, group: string | undefined, watch: WatchScope, filesElsewhere: boolean): string {
  const { repository, scope } = watch;
  const where = [(filesElsewhere || watch.repositories) && repository, scope !== "default" && `scope ${scope}`]
    .filter(Boolean)
    .join(", ");
  const groupName = group === undefined ? "" : `: ${escapeLinks(group.slice(0, MAX_GROUP_LENGTH))}`;
  return `[watchdog] ${rule.title}${groupName}${where && ` (${where})`}`;
}

function linkTo({ text, url }: Evidence): string {
  return markdownLink(text, url);
}

/** Gives times rather than ages, so that the text changes only when the facts do. */
function listedEntry(finding: Finding, { rule, clearSince, silences, acknowledged }: IssueView): string {
  const [looksFixed, silence, by] = [clearSince[finding.id], silences.get(finding.id), acknowledged?.[finding.id]];
  const notes = [
    `${rule.kind === "incident" ? "at" : "since"} ${formatTime(finding.since)}`,
    looksFixed !== undefined && `**looks fixed** since ${formatTime(looksFixed)}`,
    silence && `**${escapeMarkdown(silenceNote(silence))}**`,
    by && `**acknowledged** by ${escapeMarkdown(by)}`,
  ];
  return findingItem(finding, notes.filter(Boolean).join("; "));
}

function endingText({ since }: Finding, { reason, at, by }: Ending, { configPath }: IssueView): string {
  const cause = by ? ` by ${linkTo(by)}` : "";
  const inConfig = `in ${escapeMarkdown(configPath)}`;
  const texts: Record<Ending["reason"], string> = {
    fixed: `${by ? `Fixed${cause}` : "No longer seen"}, ${formatDuration(at - since)} after it began.`,
    acknowledged: `Acknowledged${cause}.`,
    silenced: `The config has it ${by ? linkTo(by) : "silenced"}.`,
    "turned-off": by ? `Turned off ${inConfig}${cause}.` : "Turned off in the config.",
    lowered: "Its severity is now LOW, so it is only shown in reports.",
    expired: "Its issue stayed closed, and no operator acknowledged it.",
  };
  return texts[reason];
}

/** Says why each of the last findings left the issue. An issue that an earlier release closed has no record of that. */
function emptyBody(view: IssueView, heldOpen: string | false): string {
  const { rule, cleared, endings = {} } = view;
  const [reason, ...others] = new Set(cleared.map(({ id }) => endings[id]?.reason));
  const entry = (finding: Finding): string => {
    const ending = endings[finding.id];
    const began = `${rule.kind === "incident" ? "at" : "since"} ${formatTime(finding.since)}`;
    const item = findingItem(finding, began).split("\n");
    return item.toSpliced(1, 0, ...(ending ? [`  - **${endingText(finding, ending, view)}**`] : [])).join("\n");
  };
  const heading = reason && others.length === 0 ? ENDING_HEADINGS[reason] : "Nothing is left on this issue";
  return paragraphs(`### ${heading}`, heldOpen, cleared.map(entry).join("\n"));
}

/** Says how an open issue will end, or why a closed one that still lists findings is closed. */
function issueStateText({ rule, config, isOpen, acknowledgedBy, closedBy }: IssueView): string {
  if (acknowledgedBy)
    return `Acknowledged by ${escapeMarkdown(acknowledgedBy)}. It stays closed until there is something new. Reopen it to take that back.`;
  if (!isOpen && closedBy)
    return `Closed by ${linkTo(closedBy)}, which claims a fix. It is reopened if the problem stays.`;
  if (!isOpen) return "Closed by someone who is not an operator, which acknowledges nothing.";
  if (rule.kind === "incident") return "It stays open until an operator closes it, which acknowledges what is listed.";
  return `It closes by itself after ${formatDuration(config.timing["clear-after"])} without the problem. An operator who closes it sooner acknowledges what is listed.`;
}

function commandsText({ config, configPath, silences, total }: IssueView): string {
  if (config.operators.length === 0)
    return `To snooze or acknowledge it by a comment, name the \`operators\` in ${escapeMarkdown(configPath)}.`;
  const isSnoozed = [...silences.values()].some(({ source }) => source === "snooze");
  return [
    "An operator can comment `/watchdog snooze 1d` to silence it for a time, or `/watchdog ack` to acknowledge it.",
    total > 1 && "To cover only one subject, add it as it is named above.",
    isSnoozed && "`/watchdog resume` ends the snooze.",
  ]
    .filter(Boolean)
    .join(" ");
}

function listingBody(view: IssueView, heldOpen: string | false): string {
  const { rule, details, total, isOpen, acknowledgedBy, config, configPath, now } = view;
  const [first] = details;
  const badge = acknowledgedBy ? ENDING_HEADINGS.acknowledged : severityBadge(first?.severity ?? rule.severity);
  return paragraphs(
    `### ${badge} · ${rule.title}`,
    truncatedList(details, details.length, (finding) => listedEntry(finding, view), total),
    `**Remedy:** ${rule.remedy}`,
    (isOpen && heldOpen) || `**This issue:** ${issueStateText(view)}`,
    isOpen && `**Commands:** ${commandsText(view)}`,
    isOpen &&
      first &&
      `**Silence:** add \`${silenceLine(first, now)}\` under \`silences:\` in ${escapeMarkdown(configPath)}.`,
    mentionLine(config.notify.mention, details),
  );
}

export function issueBody(view: IssueView): string {
  const { rule, watch, total, flapping } = view;
  const heldOpen =
    flapping &&
    "This keeps coming back, so the issue is held open, without further comments, until it has been calm for a day.";
  return paragraphs(
    total === 0 ? emptyBody(view, view.isOpen && heldOpen) : listingBody(view, heldOpen),
    `<sub>agent-watchdog keeps this issue current, and overwrites edits to it. \`${rule.type}\` · ${escapeMarkdown(watch.repository || (watch.repositories ? "the fleet" : "a host"))} · scope ${escapeMarkdown(watch.scope)}</sub>`,
  );
}

/** Lists findings for a comment, which is read in a notification and must stay short. */
export function briefList(findings: Finding[]): string {
  return truncatedList(findings, MAX_FINDINGS_IN_COMMENT, (finding) =>
    findingItem({ ...finding, evidence: finding.evidence.slice(0, 3) }),
  );
}

function commentLead({ cause, claim }: Announcement, { operators }: Config): string {
  const whoCounts =
    operators.length > 0
      ? "Only those under `operators` in the config can acknowledge it by closing it."
      : "If that was you, with the watchdog's own account or a bot's, add it to `operators` in the config.";
  const leads = {
    new: "New on this issue:",
    relapse: "This is back:",
    reminder: "This is no longer silenced, and is still unresolved:",
    claim: `Reopened, because ${claim ? linkTo(claim) : "a change"} closed the issue, but this is still unresolved:`,
    closing: `Reopened, because the issue was not closed by an operator. ${whoCounts} This is still unresolved:`,
  };
  return leads[cause ?? "new"];
}

export function issueComment(findings: Finding[], announcement: Announcement, config: Config): string {
  return paragraphs(
    commentLead(announcement, config),
    briefList(findings),
    mentionLine(config.notify.mention, findings),
  );
}
