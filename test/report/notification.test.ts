import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { WEBHOOK_FORMATS } from "../../src/model/notification.js";
import { renderNotification } from "../../src/report/notification.js";

const rule = { type: "fire", audit: "scripted", kind: "condition", title: "Trouble", remedy: "Mend it." };

const finding = (id, more = {}) => ({
  id: `fire:${id}`,
  type: "fire",
  severity: "critical",
  subject: { kind: "pr", id: String(id), url: `https://forge.example/pulls/${id}` },
  summary: "It burns.",
  evidence: [],
  since: 0,
  rule,
  ...more,
});

const render = (format, fresh, resolved = []) =>
  renderNotification({ repository: "acme/shop", scope: "default", at: 0, cycle: 7, fresh, resolved }, format);

/** What a reader is shown. */
const SHOWN = {
  json: (body) =>
    JSON.parse(body)
      .new.flatMap(({ summary, evidence }) => [summary, ...evidence.map(({ text }) => text)])
      .join(" "),
  slack: (body) => JSON.parse(body).text,
  discord: (body) => JSON.parse(body).content,
  ntfy: (body) => body,
};

describe("a message", () => {
  const news = [[finding(1, { issue: { number: 9, url: "https://forge.example/issues/9" } })], [finding(2)]];

  it("as JSON has findings in the report's form", () => {
    expect(JSON.parse(render("json", ...news).body)).toMatchObject({
      version: 1,
      at: "1970-01-01T00:00:00.000Z",
      repository: "acme/shop",
      cycle: 7,
      new: [{ id: "fire:1", audit: "scripted", remedy: "Mend it.", issue: { number: 9 } }],
      resolved: [{ id: "fire:2", issue: null }],
    });
  });

  it("for Slack uses its links and emphasis", () => {
    expect(SHOWN.slack(render("slack", ...news).body).split("\n")).toEqual([
      "agent-watchdog (acme/shop): 1 new, 1 resolved",
      "*🔴\u00a0CRITICAL · Trouble* (fire) <https://forge.example/issues/9|issue 9>",
      "• <https://forge.example/pulls/1|PR #1> – It burns.",
      "*✅ Resolved · Trouble* (fire)",
      "• <https://forge.example/pulls/2|PR #2>",
    ]);
  });

  it("for Discord allows no mention, and previews no link", () => {
    expect(JSON.parse(render("discord", ...news).body)).toEqual({
      content: expect.stringContaining("[issue 9](<https://forge.example/issues/9>)"),
      allowed_mentions: { parse: [] },
    });
  });

  it("for ntfy is as loud as its worst finding, and opens its issue", () => {
    expect(render("ntfy", ...news).headers).toMatchObject({
      title: "agent-watchdog (acme/shop): 1 new, 1 resolved",
      priority: "5",
      click: "https://forge.example/issues/9",
    });
    expect(render("ntfy", [], news[1]).headers.priority).toBe("2");
  });
});

it.each([
  ["slack", 4000],
  ["discord", 2000],
  ["ntfy", 4096],
])("fits %s's %d, and accounts for every finding", (format, longest) => {
  const crowd = Array.from({ length: 300 }, (_, n) =>
    finding(n, { type: `type${n % 30}`, summary: "火@".repeat(150) }),
  );
  const text = SHOWN[format](render(format, crowd).body);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(longest);
  const counted = [...text.matchAll(/and (\d+) more/g)].reduce((sum, [, n]) => sum + Number(n), 0);
  expect(counted + text.split("\n").filter((line) => line.includes("火")).length).toBe(300);
});

it.each(WEBHOOK_FORMATS)("hostile text mentions and links nobody as %s", (format) => {
  const pieces = [
    "@everyone",
    "@here",
    "<!channel>",
    "<@U123>",
    "<@&42>",
    "<#C1>",
    "<!subteam^S1>",
    "https://evil.example",
  ];
  const marks = [
    "<https://evil.example|x>",
    "[x](https://evil.example)",
    "www.evil.example",
    "\r\nTitle: x",
    "`",
    "\\",
    " ",
    "\u200b",
  ];
  const hostile = fc.array(fc.constantFrom(...pieces, ...marks), { maxLength: 8 }).map((all) => all.join(""));
  const property = fc.property(hostile, (text) => {
    const one = finding(1, { summary: text, evidence: [{ text }], subject: { kind: "test", id: text } });
    const { body, headers } = render(format, [one], [one]);
    const shown = SHOWN[format](body);
    expect(shown).not.toMatch(/@[\w&]|(?<!\\)<[!#]|:\/\/evil|www\.evil|[\r\n]Title/);
    expect(Object.values(headers).join()).toMatch(/^[ -~]+$/);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});
