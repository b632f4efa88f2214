// Renders the webhook's message of new and resolved findings, as JSON or for Slack, Discord or ntfy.
import { groupBy, unique } from "../model/collections.js";
import type { Severity } from "../model/finding.js";
import type { ReportedFinding } from "../model/outcome.js";
import type { Silence } from "../model/silence.js";
import type { WebhookFormat, WebhookMessage } from "../model/webhook.js";
import { inertJson, webUrl } from "../text/escape.js";
import { formatList } from "../text/format.js";
import { type CycleHeader, cycleJson, findingJson } from "./json.js";
import { type ChatMarkup, DISCORD, escapeForChat, linked, type Markup, NTFY, SLACK } from "./markup.js";
import { issueName, severityBadge, subjectName } from "./parts.js";
import { coverageOf, SILENCE_VERBS, silenceNote } from "./silences.js";

const MESSAGE_VERSION = 1;
const MAX_SUBJECTS = 5;
const MAX_WITH_EVIDENCE = 100;
const MAX_NAME_LENGTH = 80;
const JSON_HEADERS = { "content-type": "application/json" };
const NTFY_PRIORITY: Record<Severity, string> = { critical: "5", high: "4", medium: "3", low: "2" };

interface Notification extends CycleHeader {
  /** The new findings. Both lists are most urgent first. */
  fresh: ReportedFinding[];
  resolved: ReportedFinding[];
  /** The snoozes and pauses that the webhook has not heard of. */
  newSilences?: Silence[];
  /** What is wrong with the watchdog itself, such as why this message may be a repeat. */
  notes?: string[];
}

export function jsonMessage(header: CycleHeader, fields: object): WebhookMessage {
  return { headers: JSON_HEADERS, body: inertJson({ version: MESSAGE_VERSION, ...cycleJson(header), ...fields }) };
}

export function slackMessage(text: string): WebhookMessage {
  // Without `parse`, Slack makes a link of a bare domain in an agent's words.
  const body = JSON.stringify({ text, parse: "none", unfurl_links: false, unfurl_media: false });
  return { headers: JSON_HEADERS, body };
}

export function discordMessage(content: string): WebhookMessage {
  return { headers: JSON_HEADERS, body: JSON.stringify({ content, allowed_mentions: { parse: [] } }) };
}

export function ntfyMessage(body: string, headers: Record<string, string>): WebhookMessage {
  return { headers: { "content-type": "text/plain; charset=utf-8", ...headers }, body };
}

/** With several repositories, it names those that the message is about. */
function headline({ repository, scope, fresh, resolved, newSilences = [] }: Notification): string {
  const named = unique([...fresh, ...resolved, ...newSilences].flatMap((one) => one.repository ?? []));
  const where = [repository || formatList(named), scope !== "default" && `scope ${scope}`].filter(Boolean).join(", ");
  const counts = [
    fresh.length > 0 && `${fresh.length} new`,
    resolved.length > 0 && `${resolved.length} resolved`,
    ...new Set(newSilences.map(({ source }) => SILENCE_VERBS[source])),
  ];
  return `agent-watchdog${where && ` (${where})`}: ${counts.filter(Boolean).join(", ")}`;
}

/** Returns a heading for each type and a line for each subject. `findings` is how many a line accounts for. */
function linesOf(findings: ReportedFinding[], isNew: boolean, markup: Markup): { text: string; findings: number }[] {
  return [...groupBy(findings, ({ type, subject }) => `${type} ${subject.repository}`).values()].flatMap((group) => {
    const [{ severity, rule, issue }] = group;
    const heading = [
      markup.bold(`${isNew ? severityBadge(severity) : "✅ Resolved"} · ${rule.title}`),
      `(${rule.type})`,
      issue && linked(markup, markup.text(issueName(issue)), issue.url),
    ];
    const subjects = group.slice(0, MAX_SUBJECTS).map((finding) => {
      const { subject, summary } = finding;
      const name = linked(markup, markup.text(subjectName(finding).slice(0, MAX_NAME_LENGTH)), subject.url);
      return { text: `• ${name}${isNew ? ` – ${markup.text(summary)}` : ""}`, findings: 1 };
    });
    const rest = group.length - subjects.length;
    return [
      { text: heading.filter(Boolean).join(" "), findings: 0 },
      ...subjects,
      ...(rest > 0 ? [{ text: `• and ${rest} more`, findings: rest }] : []),
    ];
  });
}

/** Returns as many whole lines as the service takes, then a count of the rest. */
function textOf(
  { fresh, resolved, newSilences = [], notes = [] }: Notification,
  markup: ChatMarkup,
  firstLines: string[],
): string {
  const silenceLines = newSilences.map((silence) => {
    const issue = issueName({ number: silence.issue ?? 0, repository: silence.filedIn });
    const text = `On ${issue}, ${silenceNote(silence)}: ${coverageOf(silence)}`;
    return { text: `🔕 ${markup.text(text)}`, findings: 1 };
  });
  const lines = [...silenceLines, ...linesOf(fresh, true, markup), ...linesOf(resolved, false, markup)];
  for (let omitted = 0; ; ) {
    const count = omitted > 0 ? [`… and ${omitted} more`] : [];
    const text = [
      ...firstLines,
      ...notes.map((note) => `⚠️ ${markup.text(note)}`),
      ...lines.map((line) => line.text),
      ...count,
    ].join("\n");
    const last = lines.pop();
    if (!last || Buffer.byteLength(text) <= markup.maxBytes) return text;
    omitted += last.findings;
  }
}

function silenceJson({ source: command, by, issue, repository, type, ids, until = 0 }: Silence): object {
  return {
    command,
    by,
    issue,
    repository,
    type: type ?? null,
    findings: ids ?? null,
    until: new Date(until).toISOString(),
  };
}

function asJson({ fresh, resolved, newSilences = [], notes, ...header }: Notification): WebhookMessage {
  // A relay may paste these into a chat as they are.
  const entry = (finding: ReportedFinding, index: number): object => {
    const evidence =
      index < MAX_WITH_EVIDENCE ? finding.evidence.map((item) => ({ ...item, text: escapeForChat(item.text) })) : [];
    const fields = findingJson({ ...finding, summary: escapeForChat(finding.summary), evidence }, finding.rule, false);
    return { ...fields, issue: finding.issue ? { number: finding.issue.number, url: finding.issue.url } : null };
  };
  const silences = newSilences.length > 0 ? newSilences.map(silenceJson) : undefined;
  return jsonMessage(header, {
    new: fresh.map(entry),
    resolved: resolved.map(entry),
    silences,
    notes: notes?.map(escapeForChat),
  });
}

function forSlack(notification: Notification): WebhookMessage {
  return slackMessage(textOf(notification, SLACK, [SLACK.text(headline(notification))]));
}

function forDiscord(notification: Notification): WebhookMessage {
  return discordMessage(textOf(notification, DISCORD, [DISCORD.text(headline(notification))]));
}

function forNtfy(notification: Notification): WebhookMessage {
  const [worst] = notification.fresh;
  const first = worst ?? notification.resolved[0];
  const click = webUrl(first?.issue?.url ?? first?.subject.url);
  const headers = {
    title: headline(notification),
    priority: NTFY_PRIORITY[worst?.severity ?? "low"],
    tags: worst ? "rotating_light" : first ? "white_check_mark" : "no_bell",
    ...(click && { click }),
  };
  return ntfyMessage(textOf(notification, NTFY, []), headers);
}

export function renderNotification(notification: Notification, format: WebhookFormat): WebhookMessage {
  return { json: asJson, slack: forSlack, discord: forDiscord, ntfy: forNtfy }[format](notification);
}
