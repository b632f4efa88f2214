// Renders the daily digest for the webhook: as JSON, or as text that is cut to the limit of Slack, Discord or ntfy.
import type { Digest } from "../../model/digest.js";
import type { WebhookFormat, WebhookMessage } from "../../model/webhook.js";
import { webUrl } from "../../text/escape.js";
import { type ChatMarkup, DISCORD, escapeForChat, linked, NTFY, SLACK } from "../markup.js";
import { discordMessage, jsonMessage, ntfyMessage, slackMessage } from "../webhook-message.js";
import { digestJson } from "./json.js";
import { digestHeadline, periodLine, totalsLine } from "./overview.js";
import { digestSections, type Section, shownItems } from "./sections.js";
import { fitSections } from "./shorten.js";

/** A digest comes at a set time, and its findings have been sent already, so it never has an urgent priority. */
const NTFY_STYLES = {
  needed: { priority: "3", tags: "rotating_light" },
  unsure: { priority: "3", tags: "question" },
  fine: { priority: "2", tags: "white_check_mark" },
};
const MAX_WITH_EVIDENCE = 100;

function sectionLines(section: Section, markup: ChatMarkup): string[] {
  const items = shownItems(section).flatMap(({ text, details = [] }) => [
    `• ${text}`,
    ...details.map((line) => `   ◦ ${line}`),
  ]);
  return ["", markup.bold(section.title), ...items];
}

/** The first lines, which have the verdict and the totals, are never cut. */
function chatText(digest: Digest, markup: ChatMarkup, firstLines: string[]): string {
  const totals = totalsLine(digest);
  const statusLink = digest.statusIssue ? ` · ${linked(markup, "status issue", digest.statusIssue.url)}` : "";
  const head = [...firstLines, ...(totals ? [markup.text(totals)] : []), markup.text(periodLine(digest)) + statusLink];
  return fitSections(digestSections(digest, markup), markup.maxBytes, (sections, omitted) =>
    [...head, ...sections.flatMap((section) => sectionLines(section, markup)), ...(omitted ? ["", omitted] : [])].join(
      "\n",
    ),
  );
}

/** `new` and `resolved` are empty, so that a receiver which knows only those does not act on a finding twice. */
function asJson(digest: Digest, day: string): WebhookMessage {
  const shortened = digest.findings.map((one, index) => (index < MAX_WITH_EVIDENCE ? one : { ...one, evidence: [] }));
  const { since, audits, findings, merged, open, resolved, recovered, spend } = digestJson({
    ...digest,
    findings: shortened,
  });
  const headline = digestHeadline(digest).text;
  // A relay may paste any of its text into a chat as it is. An id must still equal the one in an earlier message.
  const recoveredIds = new Set(digest.recovered.flatMap((response) => response.findings));
  const isData = (key: string, text: string): boolean => key === "url" || key === "id" || recoveredIds.has(text);
  const inert = JSON.stringify(
    { day, headline, since, audits, findings, merged, open, resolved, recovered, spend },
    (key, value) => (typeof value === "string" && !isData(key, value) ? escapeForChat(value) : value),
  );
  return jsonMessage(digest, { new: [], resolved: [], digest: JSON.parse(inert) });
}

export function renderDigestMessage(digest: Digest, day: string, format: WebhookFormat): WebhookMessage {
  if (format === "json") return asJson(digest, day);
  const { verdict, icon, text } = digestHeadline(digest);
  const title = `${text} (daily digest)`;
  if (format === "ntfy") {
    const click = webUrl(digest.statusIssue?.url);
    return ntfyMessage(chatText(digest, NTFY, []), { title, ...NTFY_STYLES[verdict], ...(click && { click }) });
  }
  const markup = format === "slack" ? SLACK : DISCORD;
  const content = chatText(digest, markup, [`${icon} ${markup.bold(title)}`]);
  return format === "slack" ? slackMessage(content) : discordMessage(content);
}
