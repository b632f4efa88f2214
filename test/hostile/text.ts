import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect } from "vitest";
import { unpack } from "../../src/state/packing.js";
import { readAttachment } from "../../src/text/marker.js";

const BODY = "Zq9Xk2Vw7Rt4Lm8Np3Hs6Jd5Fg1Bc0Yu4Ei7";
/** Known by its shape. */
export const SHAPED = `ghp_${BODY}`;
/** Known only because the watchdog was given it. */
export const OWN = "Wx5Qz8Kv3Tn6Mr9Ph2Sj7Dl4Gf0Cb1Ua5Oe8Yi";
/** Known by the word before it. */
const INTRODUCED = "Hv4Tz7Qm2Xr9Kw5N";

export const PIECES = [
  ...["@victim", "#4242", "!4242", "GH-4242", "evil/repo#4242", "https://evil.example/x", "www.evil.example"],
  ...["[x](https://evil.example)", "![x](//evil.example)", "[[Wiki]]", "<!channel>", "<https://evil.example|x>"],
  ...["<img src=x>", "</details>", "-->", "&#64;victim", "\n<!-- agent-watchdog:state AAAA -->"],
  '<!-- agent-watchdog:v1 {"type":"status"} -->',
  ...["`", "```", "**", "_", "~~", "|", "\\", "$", "- ", "# ", "1. ", "---", "\n", "\r", " ", "word", "😀"],
  ...["\n::error::x", "::stop-commands::x", "##[error]x", "%0A::error::x"],
  ...["\x1b[41m", "\x1b]0;x\x07", "\x9b2J", "\u202e", "\u2028", "\0", "\ud83d"],
  ...[` ${SHAPED} `, ` ${OWN} `, ` PASSWORD=${INTRODUCED} `],
  // As a terminal's colours or an invisible character break them up.
  ...[SHAPED, OWN].flatMap((secret) =>
    ["\x1b[41m", "\u200b"].map((hidden) => ` ${secret.slice(0, 12)}${hidden}${secret.slice(12)} `),
  ),
];

export const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 })
  .map((pieces) => pieces.join(""));

export const renderer = new MarkdownIt({ html: true });

/** Fails with the match and what stands around it, rather than with pages of text. */
export function expectNone(pattern: RegExp, text: string, where: string) {
  const at = text.search(pattern);
  expect.soft(at < 0 ? "" : JSON.stringify(text.slice(Math.max(0, at - 120), at + 60)), where).toBe("");
}

const FRAGMENTS = [BODY, OWN, INTRODUCED].flatMap((secret) =>
  Array.from({ length: secret.length - 5 }, (_, at) => secret.slice(at, at + 6)),
);
export const ANY_SECRET = new RegExp(FRAGMENTS.join("|"));

/** A post, and what is packed into it. */
export const unpacked = (post: string) =>
  [post, ...["ledger", "state"].map((name) => unpack(readAttachment(post, name) ?? ""))].join("\n");

const LIVE = /@victim|[#!]4242|GH-4242|:\/\/evil|www\.evil/;
const CONTROL = /[^\P{Cc}\n]|[\u202e\u2028]|\p{Cs}/u;
const OUR_HTML = /^<!-- agent-watchdog:(?:v1|ledger|state) [^>]* -->$|<\/?(?:sub|b|summary)>/gm;
const OUR_LINK = /<a href="https:\/\/(?:github|ci)\.example\/[^"]*">/g;

export function expectInertMarkdown(page: string, where: string) {
  const html = renderer.render(page).replace(/<code[^>]*>.*?<\/code>/gs, "");
  const rest = html.replace(OUR_HTML, "").replace(OUR_LINK, "");
  expectNone(/<(?:img|a |!|https|em>|s>|hr|h1)/, rest, where);
  expectNone(LIVE, rest, where);
  expectNone(CONTROL, page, where);
  expect.soft(html.split("</details>").length, where).toBe(html.split("<details").length);
}

/** Nothing that a runner takes for a command, or a terminal for more than text. */
export function expectInertLog(log: string, where: string) {
  expectNone(/^\s*::|##\[/m, log, where);
  expectNone(CONTROL, log, where);
}

export function expectInertTitle(title: string) {
  for (const pattern of [LIVE, CONTROL]) expectNone(pattern, title, "a title");
}

export function expectInertChat(message: string) {
  for (const pattern of [/@victim|(?<!\\)<!|:\/\/evil|www\.evil/, CONTROL])
    expectNone(pattern, message, "a chat message");
}
