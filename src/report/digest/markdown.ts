// Renders a digest as Markdown, for `report --format markdown` and for the head of the daily health report.
import type { Digest } from "../../model/digest.js";
import { escapeMarkdown } from "../../text/escape.js";
import { configLine } from "../config.js";
import { MARKDOWN } from "../markup.js";
import { paragraphs } from "../parts.js";
import { collapsible, markdownSection } from "../summary.js";
import { digestHeadline, periodLine, totalsLine } from "./overview.js";
import { digestSections, type Section, shownItems } from "./sections.js";
import { fitSections } from "./shorten.js";

/** A comment may have 65,536 characters on GitHub, and the health report's counts follow the digest. */
const MAX_BYTES = 50_000;

function sectionMarkdown(section: Section): string | undefined {
  const lines = shownItems(section).flatMap(({ text, details = [] }) => [
    `- ${text}`,
    ...details.map((detail) => `  - ${detail}`),
  ]);
  return markdownSection(section.title, lines.join("\n"));
}

export function digestMarkdown(digest: Digest): string {
  const { icon, text } = digestHeadline(digest);
  const totals = totalsLine(digest);
  const head = paragraphs(
    `## ${icon} ${text}`,
    totals && `**${escapeMarkdown(totals)}**`,
    `<sub>${escapeMarkdown([periodLine(digest), configLine(digest) ?? []].flat().join(" · "))}</sub>`,
  );
  const render = (sections: Section[], omitted?: string): string =>
    `${paragraphs(head, ...sections.map(sectionMarkdown), omitted)}\n`;
  return fitSections(digestSections(digest, MARKDOWN), MAX_BYTES, render);
}

/** `counts` is the text of the health report. */
export function digestComment(digest: Digest, counts: string): string {
  return `${digestMarkdown(digest)}\n${collapsible("Counts of findings", counts)}`;
}
