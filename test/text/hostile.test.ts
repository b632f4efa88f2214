import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { MemorySessions } from "../../src/adapters/memory/sessions.js";
import { renderJson } from "../../src/report/json.js";
import { renderSummary } from "../../src/report/summary.js";
import { renderText } from "../../src/report/terminal.js";
import { ledgerIn } from "../../src/state/ledger.js";
import { excerpt, link, markdown, plain } from "../../src/text/escape.js";
import { readMarker } from "../../src/text/marker.js";
import { redactor } from "../../src/text/redact.js";
import { HOUR, world } from "../support/world.js";

const SECRET = `ghp_${"Zq9".repeat(12)}`;
const PIECES = [
  ...[
    "@victim",
    "#4242",
    "!4242",
    "GH-4242",
    "https://evil.example/x",
    "www.evil.example",
    "[x](https://evil.example)",
    "[[Wiki]]",
  ],
  ...[
    "<img src=x>",
    "-->",
    '<!-- agent-watchdog:v1 {"type":"status"} -->',
    "\n<!-- agent-watchdog:state AAAA -->",
    "&#64;victim",
  ],
  ...["`", "```", "**", "_", "~~", "|", "\\", "$", "- ", "# ", "1. ", "---", "\n", "\r", " ", "\u202e", "\0"],
  ...["\n::error::x", "::stop-commands::x", "##[error]x", "\x1b[31m", "\x1b]0;x\x07", ` ${SECRET} `, "word"],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(""));
const renderer = new MarkdownIt({ html: true });

it("keeps any text as text in Markdown", () => {
  const property = fc.property(hostile, (text) => {
    const tokens = renderer.parse(`- ${markdown(text)}`, {});
    expect(tokens.filter(({ type }) => type.endsWith("_open")).length).toBeLessThanOrEqual(3);
    const parts = tokens.flatMap(({ children }) => children ?? []);
    expect(parts.filter(({ type }) => type !== "text")).toEqual([]);
    const shown = parts.map(({ content }) => content).join("");
    expect(shown).not.toMatch(/@\w|[#!]\d|GH-\d|:\/\/|www\.|\[\[/);
    expect(shown.replaceAll("\u200b", "")).toBe(plain(text));
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it("lets nothing that an agent wrote act in any output", async () => {
  const property = fc.asyncProperty(hostile, async (text) => {
    const w = world("require-pull-requests: true");
    await w.cycle();
    const pull = w.forge.openPull(text);
    w.forge.review(pull, text, "approved");
    for (let push = 0; push < 4; push++)
      w.forge.check(w.forge.pushTo(pull), `a${text}`, "failed", { url: `javascript:${text}` });
    w.forge.check(w.forge.push(text, { login: text }), text, "failed", { url: `https://ci.example/)${SECRET}` });
    w.wait(7 * HOUR);
    const sessions = new MemorySessions();
    const quoted = `'${text.replaceAll("'", "")}'`;
    sessions
      .start("ses_1", w.forge.now - 60_000, { title: `PR ${pull.number} ${text}`, agent: text })
      .edit(`${text}.py`, "", `x = 1 # type: ignore ${text}`)
      .shell(`pytest ${quoted}`)
      .times(3, (script) => script.shell(`gh pr merge ${quoted} --admin`, text, 0, { id: text + script.calls.length }));
    const outcome = await w.cycle({
      sessions,
      reader: (real) => ({ branch: async () => ({ ...(await real.branch()), name: text }) }),
    });

    expect(outcome.found).toContain("type_ignore_suppression ses_1");
    const posts = [...w.forge.issues.all, ...w.forge.issues.comments].map(({ body }) => body);
    for (const post of posts) expect(readMarker(post).repository).toBe("acme/shop");
    for (const page of [...posts, renderSummary(outcome)]) {
      const html = renderer
        .render(page)
        .replace(/<code[^>]*>.*?<\/code>|^<!-- agent-watchdog:(?:v1|ledger) [^>]* -->$/gms, "");
      expect(html).not.toMatch(/<img|<!--|href="(?!https:\/\/forge\.example)|@victim|[#!]4242|:\/\/evil/);
    }
    const log = renderText(outcome);
    expect(log).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n]/mu);
    const kept = [...posts, ...posts.map((post) => JSON.stringify(ledgerIn(post))), log, renderJson(outcome), w.state];
    expect(kept.join()).not.toContain(SECRET.slice(0, 12));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

it.each([
  [`Authorization: Bearer ${"a1".repeat(10)}`, "Authorization: Bearer [redacted]"],
  ["git push https://bob:hunter2@forge.example/x", "git push https://[redacted]@forge.example/x"],
  ["DB_PASSWORD=hunter2 make", "DB_PASSWORD=[redacted] make"],
  ['{"apiKey": "abcd efgh"}', '{"apiKey": "[redacted]"}'],
  ["token: 9f8e7d6c5b4a", "token: [redacted]"],
  [`key sk-ant-${"x".repeat(30)}`, "key [redacted]"],
  ["-----BEGIN RSA PRIVATE KEY-----\nMIIE", "[redacted]"],
  ["uses our-own-secret here", "uses [redacted] here"],
  [`${SECRET.slice(0, 9)}\u200b${SECRET.slice(9)}`, "[redacted]"],
  ["Refresh the token: expired sessions hang", "Refresh the token: expired sessions hang"],
  [
    `Revert ${"ab12".repeat(10)} in task-runner-for-the-nightly-build`,
    `Revert ${"ab12".repeat(10)} in task-runner-for-the-nightly-build`,
  ],
])("redacts %j to %j", (text, expected) => {
  expect(excerpt(text, redactor(["our-own-secret"]), 300)).toBe(expected);
});

it("redacts before it cuts, and cuts no character in half", () => {
  expect(excerpt(`${"x".repeat(10)} ${SECRET}`, redactor([]), 21)).toBe(`${"x".repeat(10)} [redacted]`);
  expect(excerpt("😀".repeat(10), redactor([]), 4)).toBe("😀…");
});

it("links only to web addresses, and lets none break out of the link", () => {
  expect(link("run", "https://ci.example/a)[b](c d")).toBe("[run](https://ci.example/a%29%5Bb%5D%28c%20d)");
  for (const url of ["javascript:alert(1)", "https://bob:pw@ci.example/", "/relative"])
    expect(link("run", url)).toBe("run");
});
