import { groupBy } from "../model/collections.js";
import type { Severity } from "../model/finding.js";
import type { Message, WebhookFormat } from "../model/notification.js";
import type { Picture, Reported } from "../model/outcome.js";
import { BREAK, inertJson, markdown, plain, webUrl } from "../text/escape.js";
import { findingJson } from "./json.js";
import { badge, subjectName } from "./parts.js";

const MESSAGE_VERSION = 1;
const SUBJECTS_SHOWN = 5;
const WITH_EVIDENCE = 100;
const LONGEST_NAME = 80;
const JSON_BODY = { "content-type": "application/json" };
const NTFY_PRIORITY: Record<Severity, string> = { critical: "5", high: "4", medium: "3", low: "2" };

export interface Notification extends Pick<Picture, "repository" | "scope" | "at" | "cycle"> {
  /** Most urgent first, here and in `resolved`. */
  fresh: Reported[];
  resolved: Reported[];
}

/** How one service writes a message. */
interface Dialect {
  /** In bytes, which are never fewer than the characters that Slack and Discord count. */
  longest: number;
  text(raw: string): string;
  bold(text: string): string;
  link(text: string, url: string): string;
}

/** Chat services find mentions and links in bare text. */
function defused(raw: string): string {
  return plain(raw).replace(/@|<(?=[!#])|:(?=\/\/)|www(?=\.)/gi, `$&${BREAK}`);
}

const SLACK: Dialect = {
  longest: 3_500,
  // Slack has no escape for its emphasis marks, but heeds them only at the edge of a word.
  text: (raw) =>
    defused(raw)
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;")
      .replace(/[*~`]|(?<!\w)_|_(?!\w)/g, `${BREAK}$&${BREAK}`),
  bold: (text) => `*${text}*`,
  link: (text, url) => `<${url.replaceAll("&", "&amp;")}|${text}>`,
};

const DISCORD: Dialect = {
  longest: 2_000,
  text: markdown,
  bold: (text) => `**${text}**`,
  link: (text, url) => `[${text}](<${url}>)`,
};

const NTFY: Dialect = { longest: 4_000, text: defused, bold: (text) => text, link: (text, url) => `${text} ${url}` };

function headline({ repository, scope, fresh, resolved }: Notification): string {
  const where = [repository, scope !== "default" && `scope ${scope}`].filter(Boolean).join(", ");
  const counts = [fresh.length > 0 && `${fresh.length} new`, resolved.length > 0 && `${resolved.length} resolved`];
  return `agent-watchdog${where && ` (${where})`}: ${counts.filter(Boolean).join(", ")}`;
}

/** A heading for each type, and under it a line for each subject. `findings` is how many a line accounts for. */
function linesOf(findings: Reported[], isNew: boolean, say: Dialect): { text: string; findings: number }[] {
  const linked = (text: string, url: string | undefined): string => {
    const target = webUrl(url);
    return target ? say.link(text, target) : text;
  };
  return [...groupBy(findings, ({ type }) => type).values()].flatMap((group) => {
    const [{ severity, rule, issue }] = group;
    const heading = [
      say.bold(`${isNew ? badge(severity) : "✅ Resolved"} · ${rule.title}`),
      `(${rule.type})`,
      issue && linked(`issue ${issue.number}`, issue.url),
    ];
    const subjects = group.slice(0, SUBJECTS_SHOWN).map(({ subject, summary }) => {
      const name = linked(say.text(subjectName(subject).slice(0, LONGEST_NAME)), subject.url);
      return { text: `• ${name}${isNew ? ` – ${say.text(summary)}` : ""}`, findings: 1 };
    });
    const rest = group.length - subjects.length;
    return [
      { text: heading.filter(Boolean).join(" "), findings: 0 },
      ...subjects,
      ...(rest > 0 ? [{ text: `• and ${rest} more`, findings: rest }] : []),
    ];
  });
}

/** As many whole lines as the service takes, then a count of the rest. */
function textOf({ fresh, resolved }: Notification, say: Dialect, lead: string[]): string {
  const lines = [...linesOf(fresh, true, say), ...linesOf(resolved, false, say)];
  const encoder = new TextEncoder();
  for (let left = 0; ; ) {
    const text = [...lead, ...lines.map((line) => line.text), ...(left > 0 ? [`… and ${left} more`] : [])].join("\n");
    const last = lines.pop();
    if (!last || encoder.encode(text).length <= say.longest) return text;
    left += last.findings;
  }
}

function asJson({ at, repository, scope, cycle, fresh, resolved }: Notification): Message {
  // A relay may paste these into a chat as they are.
  const entry = (finding: Reported, index: number): object => {
    const evidence = index < WITH_EVIDENCE ? finding.evidence.map((one) => ({ ...one, text: defused(one.text) })) : [];
    const fields = findingJson({ ...finding, summary: defused(finding.summary), evidence }, finding.rule, false);
    return { ...fields, issue: finding.issue ?? null };
  };
  const body = {
    version: MESSAGE_VERSION,
    at: new Date(at).toISOString(),
    repository: repository || null,
    scope,
    cycle,
    new: fresh.map(entry),
    resolved: resolved.map(entry),
  };
  return { headers: JSON_BODY, body: inertJson(body) };
}

function forSlack(news: Notification): Message {
  const text = textOf(news, SLACK, [SLACK.text(headline(news))]);
  return { headers: JSON_BODY, body: JSON.stringify({ text, unfurl_links: false, unfurl_media: false }) };
}

function forDiscord(news: Notification): Message {
  const content = textOf(news, DISCORD, [DISCORD.text(headline(news))]);
  return { headers: JSON_BODY, body: JSON.stringify({ content, allowed_mentions: { parse: [] } }) };
}

function forNtfy(news: Notification): Message {
  const [worst] = news.fresh;
  const first = worst ?? news.resolved[0];
  const click = webUrl(first?.issue?.url ?? first?.subject.url);
  const headers = {
    "content-type": "text/plain; charset=utf-8",
    title: headline(news),
    priority: NTFY_PRIORITY[worst?.severity ?? "low"],
    tags: worst ? "rotating_light" : "white_check_mark",
    ...(click && { click }),
  };
  return { headers, body: textOf(news, NTFY, []) };
}

const FORMATS = { json: asJson, slack: forSlack, discord: forDiscord, ntfy: forNtfy };

export function renderNotification(news: Notification, format: WebhookFormat): Message {
  return FORMATS[format](news);
}
