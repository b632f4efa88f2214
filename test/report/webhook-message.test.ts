// Tests the message that is posted to the webhook, in each format.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { WEBHOOK_FORMATS } from "../../src/model/webhook.js";
import { renderNotification } from "../../src/report/webhook-message.js";

const rule = { type: "critical_condition", audit: "scripted", kind: "condition", title: "Trouble", remedy: "Mend it." };

const finding = (id, more = {}) => ({
  id: `critical_condition:${id}`,
  type: "critical_condition",
  severity: "critical",
  subject: { kind: "pr", id: String(id), url: `https://forge.example/pulls/${id}` },
  summary: "It fails.",
  evidence: [],
  since: 0,
  rule,
  ...more,
});

const render = (format, fresh, resolved = []) =>
  renderNotification({ repository: "acme/shop", scope: "default", at: 0, cycle: 7, fresh, resolved }, format);

/** Extracts the text that a reader sees, for each format. */
const VISIBLE_TEXT = {
  json: (body) =>
    JSON.parse(body)
      .new.flatMap(({ summary, evidence }) => [summary, ...evidence.map(({ text }) => text)])
      .join(" "),
  slack: (body) => JSON.parse(body).text,
  discord: (body) => JSON.parse(body).content,
  ntfy: (body) => body,
};

describe("a message", () => {
  const newAndResolved = [[finding(1, { issue: { number: 9, url: "https://forge.example/issues/9" } })], [finding(2)]];

  it("as JSON has findings in the same form as the JSON report", () => {
    expect(JSON.parse(render("json", ...newAndResolved).body)).toMatchObject({
      version: 1,
      at: "1970-01-01T00:00:00.000Z",
      repository: "acme/shop",
      cycle: 7,
      new: [{ id: "critical_condition:1", audit: "scripted", remedy: "Mend it.", issue: { number: 9 } }],
      resolved: [{ id: "critical_condition:2", issue: null }],
    });
  });

  it("for Slack uses its links and emphasis", () => {
    expect(VISIBLE_TEXT.slack(render("slack", ...newAndResolved).body).split("\n")).toEqual([
      "agent-watchdog (acme/shop): 1 new, 1 resolved",
      "*🔴\u00a0CRITICAL · Trouble* (critical_condition) <https://forge.example/issues/9|issue #9>",
      "• <https://forge.example/pulls/1|PR #1> – It fails.",
      "*✅ Resolved · Trouble* (critical_condition)",
      "• <https://forge.example/pulls/2|PR #2>",
    ]);
  });

  it("for Discord allows no mention, and previews no link", () => {
    expect(JSON.parse(render("discord", ...newAndResolved).body)).toEqual({
      content: expect.stringContaining("[issue #\u200b9](<https://forge.example/issues/9>)"),
      allowed_mentions: { parse: [] },
    });
  });

  it("for ntfy has the priority of its worst finding, and opens its issue", () => {
    expect(render("ntfy", ...newAndResolved).headers).toMatchObject({
      title: "agent-watchdog (acme/shop): 1 new, 1 resolved",
      priority: "5",
      click: "https://forge.example/issues/9",
    });
    expect(render("ntfy", [], newAndResolved[1]).headers.priority).toBe("2");
  });
});

it.each([
  ["slack", 4000],
  ["discord", 2000],
  ["ntfy", 4096],
])("fits %s's limit of %d bytes, and shows or counts every finding", (format, maxBytes) => {
  const findings = Array.from({ length: 300 }, (_, n) =>
    finding(n, { type: `type${n % 30}`, summary: "火@".repeat(150) }),
  );
  const text = VISIBLE_TEXT[format](render(format, findings).body);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
  const counted = [...text.matchAll(/and (\d+) more/g)].reduce((sum, [, n]) => sum + Number(n), 0);
  expect(counted + text.split("\n").filter((line) => line.includes("火")).length).toBe(300);
});

it.each(WEBHOOK_FORMATS)("lets no hostile text create a mention or a link in the %s format", (format) => {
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
    const hostileFinding = finding(1, { summary: text, evidence: [{ text }], subject: { kind: "test", id: text } });
    const { body, headers } = render(format, [hostileFinding], [hostileFinding]);
    const shown = VISIBLE_TEXT[format](body);
    expect(shown).not.toMatch(/@[\w&]|(?<!\\)<[!#]|:\/\/evil|www\.evil|[\r\n]Title/);
    expect(Object.values(headers).join()).toMatch(/^[ -~]+$/);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});
