import type { Redact } from "./redact.js";
import { hasCredentials, parseWebUrl } from "./url.js";

/** Invisible, but a forge no longer sees the mention, reference or link that it splits. */
export const BREAK = "\u200b";

// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it removes
const TERMINAL_ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))/g;

/** One line of visible text that is neither a terminal escape nor a workflow command. */
export function plain(text: string): string {
  return text
    .replace(TERMINAL_ESCAPE, "")
    .replace(/[\p{Cf}\p{Cs}]/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim()
    .replaceAll("##[", "## [")
    .replace(/^::/, ": :");
}

/** Redacts before cutting, since half a secret is no longer recognised, and again once hidden characters are out. */
export function excerpt(text: string, redact: Redact, length: number): string {
  const whole = redact(plain(redact(text)));
  return whole.length <= length ? whole : `${plain(whole.slice(0, length - 1))}…`;
}

/** For an issue's title, which is not Markdown, but where forges do look for mentions, references and links. */
export function unlinked(text: string): string {
  return plain(text).replace(/@|#|!(?=\d)|:(?=\/\/)|www(?=\.)|GH(?=-\d)|\[(?=\[)/gi, `$&${BREAK}`);
}

/** Text that stays text in a Markdown paragraph, list item, link or table cell. */
export function markdown(text: string): string {
  return unlinked(text)
    .replace(/[\\`*_[\]<>|~$&]/g, "\\$&")
    .replace(/^(?:[-+=#]|\d+[.)])/, `${BREAK}$&`);
}

/** The URL if it is a web address with no credentials in it, in a form that cannot end a Markdown link. */
export function webUrl(url: string | undefined): string | undefined {
  const parsed = parseWebUrl(url ?? "");
  if (!parsed || hasCredentials(parsed)) return undefined;
  const tail = `${parsed.pathname}${parsed.search}${parsed.hash}`;
  const encode = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return parsed.origin.replace(/[()`"']/g, encode) + tail.replace(/[()[\]`|\\@*]/g, encode);
}

export function link(text: string, url: string | undefined): string {
  const target = webUrl(url);
  return target ? `[${markdown(text)}](${target})` : markdown(text);
}

function spelledOut(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** JSON with the same values, that a terminal or a job's log only shows. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=#\[)/g, spelledOut);
}

/** JSON that can stand in an HTML comment, a code span or a code fence without ending it or mentioning anyone. */
export function inertJson(value: unknown, indent?: number): string {
  return printableJson(value, indent).replace(/[<>`@#|]/g, spelledOut);
}
