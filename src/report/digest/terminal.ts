// Renders a digest as text for a terminal.
import picocolors from "picocolors";
import type { Digest } from "../../model/digest.js";
import { DEFAULT_WIDTH, wrap } from "../columns.js";
import { configLine } from "../config.js";
import { PLAIN_TEXT } from "../markup.js";
import { paragraphs } from "../parts.js";
import { digestHeadline, periodLine, totalsLine } from "./overview.js";
import { digestSections, type Item, shownItems } from "./sections.js";

const VERDICT_COLORS = { needed: "red", unsure: "yellow", fine: "green" } as const;

export function digestText(digest: Digest, useColor = false, width: number = DEFAULT_WIDTH): string {
  const colors = picocolors.createColors(useColor);
  const { verdict, text } = digestHeadline(digest);
  const [totals, config] = [totalsLine(digest), configLine(digest)];
  const heading = [
    ...wrap(text, "", width).map((line) => colors.bold(colors[VERDICT_COLORS[verdict]](line))),
    ...(totals ? wrap(totals, "", width) : []),
    ...wrap(periodLine(digest), "", width).map(colors.dim),
    ...(config ? wrap(config, "", width).map(colors.dim) : []),
  ];
  const itemLines = ({ text, details }: Item): string[] => [
    ...wrap(text, "  ", width).map((line) => (details ? colors.bold(line) : line)),
    ...(details ?? []).flatMap((detail) => wrap(detail, "     ", width)),
  ];
  const sections = digestSections(digest, PLAIN_TEXT).map((section) =>
    [colors.bold(colors.underline(section.title)), ...shownItems(section).flatMap(itemLines)].join("\n"),
  );
  return `${paragraphs(heading.join("\n"), ...sections)}\n`;
}
