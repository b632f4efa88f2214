// Tests what a digest says, and how it is cut to each receiver's limit.
import { describe, expect, it } from "vitest";
import { AUDITS, catalogueOf } from "../../src/audits/registry.js";
import { DAY, HOUR } from "../../src/model/time.js";
import { digestMarkdown } from "../../src/report/digest/markdown.js";
import { renderDigestMessage } from "../../src/report/digest/message.js";
import { digestText } from "../../src/report/digest/terminal.js";

const at = Date.parse("2027-01-05T06:00:00Z");
const catalogue = catalogueOf(AUDITS);

const QUIET = {
  ...{ repository: "acme/shop", scope: "default", cycle: 9, at, since: at - DAY, timeZone: "Europe/Berlin", catalogue },
  audits: [{ id: "quality-gates", status: "ok", unchecked: [] }],
  ...{ findings: [], lingeringFindings: [], responses: [], notes: [], agents: [], sessions: [], loops: [], cells: [] },
  ...{ merged: [], resolved: [], recovered: [], gaps: [] },
};
const textOf = (changes: object) => digestText({ ...QUIET, ...changes }, false, 200);

function finding(type: string, id: string, more = {}) {
  const rule = catalogue.get(type);
  const subject = { kind: rule.subject, id, url: `https://forge.example/acme/shop/${id}` };
  const fields = { severity: rule.severity, summary: "It is so.", evidence: [], since: at - HOUR, status: "due" };
  return { id: `${type}:${id}`, type, rule, subject, ...fields, ...more };
}

const agent = (state: string, more = {}) => ({
  id: "s1",
  name: "checkout",
  program: "codex",
  state,
  asking: false,
  ...more,
});
const share = (key: string, costUsd?: string) => ({ key, name: key, costUsd, tokens: 1 });
const SPEND = {
  ...{ since: at - DAY, timeZone: "Europe/Berlin", totalUsd: "7", isEstimated: true, unpriced: [] },
  ...{ byAgent: [share("checkout", "7")], byModel: [share("opus", "7")], byDay: [share("2027-01-05", "7")] },
  byHour: [
    { at: at - 3 * HOUR, costUsd: "6" },
    { at: at - HOUR, costUsd: "1" },
  ],
};

it("tells of a quiet night in three lines", () => {
  expect(textOf({})).toBe(
    "Nothing needs you\nNothing merged\nDigest of acme/shop · Mon 4 Jan 07:00 to Tue 5 Jan 07:00 (Europe/Berlin)\n",
  );
});

it("lists a finding on an open pull request once, although it gets no issue", () => {
  const text = textOf({ findings: [finding("test_weakened", "3", { status: "shown" })] });
  expect(text).toContain("Needs a person");
  expect(text).not.toContain("Worth knowing");
});

describe("the headline", () => {
  const died = finding("agent_died", "s1");
  const resumed = { at, kind: "resume-agent", target: "s1", findings: [died.id], verified: true };
  const unchecked = (failed: boolean) => [
    { id: "quality-gates", status: "ok", unchecked: [{ reason: "Why.", failed }] },
  ];

  it.each([
    ["a finding", { findings: [finding("pr_unreviewed", "3"), died] }, /^You are needed: An agent died.*, and 1 more$/],
    ["a question", { agents: [agent("idle", { asking: true })] }, /^You are needed: An agent is waiting$/],
    ["a dialog that is too new for a finding", { agents: [agent("blocked")] }, /^You are needed/],
    ["a death, counted once", { findings: [died], agents: [agent("dead")] }, /^You are needed: [^,]*$/],
    [
      "a death that recovery is answering",
      { findings: [{ ...died, status: "muted" }], agents: [agent("dead")] },
      /^Nothing/,
    ],
    ["a death that was recovered", { findings: [died], recovered: [resumed] }, /^Nothing needs you$/],
    [
      "a recovery that was not verified",
      { findings: [died], recovered: [{ ...resumed, verified: false }] },
      /^You are/,
    ],
    ["a failed read", { audits: unchecked(true) }, /^You may be needed/],
    ["too little to judge", { audits: unchecked(false) }, /^Nothing needs you$/],
    ["a failed write", { responses: [{ kind: "webhook", target: "it", status: "failed" }] }, /^You may be needed/],
    ["no audit that ran", { audits: [] }, /^You may be needed/],
  ])("after %s", (_, changes, headline) => expect(textOf(changes).split("\n")[0]).toMatch(headline));
});

it("names a finding that recovery is answering, since nothing else does", () => {
  const stalled = finding("session_stalled", "s1", { status: "muted", mutedBy: ["recovery"] });
  const text = textOf({ findings: [stalled], agents: [agent("failed")] });
  expect(text).toContain("Still being recovered\n  An agent has stopped in the middle of its work: checkout");
});

it("lists a finding on an open pull request once, as needing a person", () => {
  const text = textOf({ findings: [finding("test_disabled", "7", { status: "shown" })] });
  expect(text).toContain("Needs a person");
  expect(text).not.toContain("Worth knowing");
});

it("sends ids to the webhook unchanged, and text that can mention nobody", () => {
  const one = finding("pr_ci_failing", "7", { id: "pr_ci_failing:7@acme/shop", summary: "Ask @everyone." });
  const recovered = [{ at, kind: "steer-agent", target: "s1", findings: [one.id], status: "done", verified: true }];
  const { body } = renderDigestMessage({ ...QUIET, findings: [one], resolved: [one], recovered }, "2027-01-05", "json");
  const sent = { id: one.id, summary: "Ask @\u200beveryone." };
  expect(JSON.parse(body).digest).toMatchObject({
    findings: [sent],
    resolved: [sent],
    recovered: [{ findings: [one.id] }],
  });
});

it("tells apart long names that begin alike", () => {
  const resolved = ["1", "2", "2"].map((end) => finding("loop_stale", "night-".repeat(20) + end));
  expect(textOf({ resolved })).toMatch(/night-1 and loop .*night-2 \(3 times\)\n$/);
});

it("does not say that nothing merged when the forge could not be read", () => {
  const text = textOf({ merged: null, gaps: [{ affected: "Merged pull requests", reason: "Down.", failed: true }] });
  expect(text).toMatch(/^You may be needed.*Merged pull requests: Down\./s);
  expect(text).not.toMatch(/nothing merged/i);
});

describe("cost", () => {
  it("has a bar for each hour, and local times", () => {
    expect(textOf({ spend: SPEND })).toContain(`${"▁".repeat(21)}█▁▃ peak $6.00 in the hour from Tue 5 Jan 04:00`);
  });

  it.each([7, 30, 3650])("has a short chart for %i days", (days) => {
    const since = at - days * DAY;
    expect(textOf({ since, spend: { ...SPEND, since } })).toMatch(/\n {2}[▁-█]{1,31} peak/);
  });

  it.each([
    [{}, "about $7.00 spent\n"],
    [{ isEstimated: false }, "· $7.00 spent\n"],
    [{ unpriced: ["local"] }, "at least $7.00 spent\n"],
    [{ unpriced: ["local"], totalUsd: "0" }, "cost not known\n"],
  ])("with %j is given as %j", (changes, total) =>
    expect(textOf({ spend: { ...SPEND, ...changes } })).toContain(total),
  );

  it("says so if it covers less than the digest does", () => {
    expect(textOf({ spend: SPEND, since: at - 3 * DAY })).toContain("spent in the last 24 h");
  });
});

describe("a very bad night", () => {
  const long = "😀*<&_".repeat(60);
  const conditions = [...catalogue.values()].filter(({ severity }) => severity !== "low");
  const findings = conditions.flatMap(({ type }) => [1, 2, 3, 4].map((n) => finding(type, `${n}`, { summary: long })));
  const merged = Array.from({ length: 500 }, (_, number) => ({ number, title: long, url: "https://forge.example/1" }));
  const digest = { ...QUIET, findings, merged, resolved: findings, spend: SPEND };

  it.each([
    ["slack", 3_500, ({ body }) => JSON.parse(body).text],
    ["discord", 2_000, ({ body }) => JSON.parse(body).content],
    ["ntfy", 4_000, ({ body }) => body],
  ])("fits %s, with the totals and ten kinds of finding", (format, limit, textIn) => {
    const text = textIn(renderDigestMessage(digest, "2027-01-05", format));
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    expect(text).toMatch(/500 pull requests merged · about \\?\$7\.00 spent/);
    expect([text.match(/CRITICAL|HIGH/g).length, text.isWellFormed()]).toEqual([10, true]);
  });

  it("fits a comment, and has a title that can be an HTTP header", () => {
    expect(digestMarkdown(digest).length).toBeLessThan(50_000);
    for (const one of findings)
      expect(renderDigestMessage({ ...QUIET, findings: [one] }, "", "ntfy").headers.title).toMatch(/^[ -~]+$/);
  });
});
