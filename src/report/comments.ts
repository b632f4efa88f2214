// Renders the alert comment on the status issue, and the comment that is kept current on a pull request.
import type { Evidence, Finding, Rule } from "../model/finding.js";
import { escapeMarkdown, inertJson, markdownLink } from "../text/escape.js";
import { briefList } from "./issue.js";
import { findingJson } from "./json.js";
import { mentionLine, paragraphs, severityBadge } from "./parts.js";

const MAX_FINDINGS_AS_JSON = 10;

/** Gives the findings as text and then as JSON. Both are cut short, but the comment's marker has every id. */
export function alertComment(rule: Rule, findings: Finding[], mention: string[]): string {
  const data = findings
    .slice(0, MAX_FINDINGS_AS_JSON)
    .map((finding) => findingJson({ ...finding, evidence: finding.evidence.slice(0, 1) }, rule, false));
  return paragraphs(
    `### \\[WATCHDOG\\] Alert: ${severityBadge(findings[0]?.severity ?? rule.severity)} · ${rule.title}`,
    briefList(findings),
    `**Remedy:** ${rule.remedy}`,
    mentionLine(mention, findings),
    "<details><summary>As JSON</summary>",
    `\`\`\`json\n${inertJson(data, 2)}\n\`\`\``,
    "</details>",
  );
}

const FOOTER = "<sub>agent-watchdog keeps this comment current.</sub>";

function bullets(evidence: Evidence[]): string {
  return evidence.map(({ text, url }) => `- ${markdownLink(text, url)}`).join("\n");
}

function pullCommentSection({ finding, rule }: { finding: Finding; rule: Rule }, mention: string[]): string {
  const text = rule.pullCommentText;
  const attempts = finding.evidence.filter(({ kind }) => kind === "attempt");
  return paragraphs(
    `### ${text?.heading ?? `${severityBadge(finding.severity)} · ${rule.title}`}`,
    escapeMarkdown(finding.summary),
    bullets(finding.evidence.filter(({ kind }) => kind !== "attempt")),
    attempts.length > 0 && `**What the agents' sessions show**\n\n${bullets(attempts)}`,
    text ? `**Agents:** ${text.forAgents}` : `**Remedy:** ${rule.remedy}`,
    text
      ? `**A human is needed.** ${[...mention, "Please"].join(" ")} ${text.forHumans}`
      : mentionLine(mention, [finding]),
  );
}

export function pullComment(entries: { finding: Finding; rule: Rule }[], mention: string[]): string {
  return paragraphs(...entries.map((entry) => pullCommentSection(entry, mention)), FOOTER);
}

export function resolvedPullComment({ audit, pullCommentText, onOpenPull }: Rule): string {
  const heading =
    (pullCommentText ?? onOpenPull)?.resolvedHeading ?? `The \`${audit}\` audit no longer reports this pull request`;
  return paragraphs(`### ✅ ${heading}`, FOOTER);
}

/** For a pull request that was closed, merged or ignored while it still had findings. */
export function unreviewedPullComment(): string {
  return paragraphs(
    "### This pull request is no longer reviewed",
    "It had findings, which this comment's edit history shows. If it was merged with them, they are reported on its commit.",
    FOOTER,
  );
}
