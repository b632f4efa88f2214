// Finds the lines of a comment that give a `/watchdog` command.
import { collapseSpaces } from "./format.js";

/** Inline code and hidden comments, which may run over several lines of a paragraph. */
const ENCLOSED = /(?<!`)(`+)[^`][\s\S]*?(?<!`)\1(?!`)|<!--[\s\S]*?-->/g;
const QUOTING_TAG = /<(\/?)(?:blockquote|code)\b/gi;

/** Returns the lines that are the writer's own words: those outside quotations, lists, code and hidden comments. */
async function proseLines(body: string): Promise<string[]> {
  // The Markdown library is large, so it is loaded only for a comment that may hold a command.
  const { default: MarkdownIt } = await import("markdown-it");
  let openTags = 0;
  return new MarkdownIt({ html: true }).parse(body, {}).flatMap(({ type, level, content }) => {
    if (type === "html_block") for (const [, slash] of content.matchAll(QUOTING_TAG)) openTags += slash ? -1 : 1;
    if (type !== "inline" || level > 1 || openTags > 0) return [];
    return content.replace(ENCLOSED, (span) => span.replaceAll("\n", " ")).split("\n");
  });
}

/** A command is a line of its own. Each is returned with single spaces, and without a closing full stop. */
export async function commandLines(body: string): Promise<string[]> {
  if (!/^\s*\/watchdog\b/im.test(body)) return [];
  const lines = (await proseLines(body)).map((line) => collapseSpaces(line).replace(/[.!]$/, ""));
  return lines.filter((line) => /^\/watchdog(?: |$)/i.test(line));
}
