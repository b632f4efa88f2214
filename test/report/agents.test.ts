// Tests the agents table, the short report of `agents` and `watch`, and the JSON rows.
import fc from "fast-check";
import stringWidth from "fast-string-width";
import { expect, test } from "vitest";
import { AUDITS, catalogueOf } from "../../src/audits/registry.js";
import { renderJson } from "../../src/report/json.js";
import { renderOverview } from "../../src/report/overview.js";
import { renderSummary } from "../../src/report/summary.js";

const NOW = Date.parse("2027-01-05T07:00:00Z");
const catalogue = catalogueOf(AUDITS);

const agent = (name: string, state: string, more = {}) => ({
  ...{ id: name, session: name, name, program: "claude-code", state, asking: false, lastActiveAt: NOW - 300_000 },
  ...more,
});

const finding = (type: string, id: string, more = {}) => {
  const rule = catalogue.get(type);
  const subject = { kind: rule.subject, id };
  const fields = { summary: "It went wrong", evidence: [], since: NOW, status: "due" };
  return { id: `${type}:${id}`, type, rule, severity: rule.severity, subject, ...fields, ...more };
};

const outcomeOf = (agents, findings = [], more = {}) => ({
  ...{ repository: "", scope: "default", at: NOW, cycle: 1, catalogue, agents, findings, requests: {} },
  ...{ audits: [], lingeringFindings: [], sessions: [], loops: [], cells: [], trend: [], responses: [], notes: [] },
  ...more,
});

test("the overview says who needs a person, who is stuck and who is fine", () => {
  const agents = [
    agent("docs", "working", { lastActiveAt: NOW - 2000, pane: "lab:0.0", costUsd: "0.84" }),
    agent("tax", "working", { program: "codex", pane: "lab:1.0", costUsd: "19.2", costEstimated: true }),
    agent("schema", "idle", { asking: true }),
    agent("cart", "blocked", { detail: "permission prompt", pane: "lab:2.0" }),
    agent("search", "limited", { resumesAt: NOW + 3_600_000 }),
    agent("old", "unknown", { detail: "a newer format", lastActiveAt: undefined }),
  ];
  expect(renderOverview(outcomeOf(agents, [finding("looping_supervisor", "tax")]))).toBe(
    `6 agents: 2 need a person, 1 is stuck, 1 could not be judged, 1 is at a usage
  limit and 1 is fine

  Agent   Program  State    Active  Cost     Pane     Note
Needs a person
  cart    claude   blocked  5 min   -        lab:2.0  permission prompt
  schema  claude   idle     5 min   -        -        Asked a question
Stuck
  tax     codex    working  5 min   ~$19.20  lab:1.0  looping_supervisor
Could not be judged
  old     claude   unknown  -       -        -        a newer format
Waiting for a usage limit
  search  claude   limited  5 min   -        -        Until 01-05 08:00 UTC
Fine
  docs    claude   working  now     $0.84    lab:0.0
  ~ marks an estimate at list prices, which is not a subscription's bill.

Findings
  HIGH tax: It went wrong [looping_supervisor]
`,
  );
});

test.each([
  ["a finding about its loop", { loop: "l1" }, finding("stuck_loop", "l1"), "1 is stuck"],
  ["a forced merge", {}, finding("force_merge_detected", "a"), "1 needs a person"],
  ["a silenced finding", {}, finding("looping_supervisor", "a", { status: "silenced" }), "1 is fine"],
  ["a finding about a loop that has its session's id", {}, finding("stuck_loop", "a"), "1 is fine"],
])("a working agent with %s", (_, links, found, verdict) => {
  expect(renderOverview(outcomeOf([agent("a", "working", links)], [found]))).toContain(`1 agent: ${verdict}`);
});

test("the overview does not say that no agent runs when they could not be read", () => {
  expect(renderOverview(outcomeOf([]))).toBe("No agent is running\n");
  const audits = [{ id: "supervisor-health", status: "unknown", reason: "Could not read the folder.", unchecked: [] }];
  expect(renderOverview(outcomeOf([], [], { audits }))).toMatch(/^No agent was found, but.*Could not read the folder/s);
});

test("the table fits 80 columns and holds no escape, whatever the agents are called", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", " ", "-", "界", "🙂", "\n", "\x1b[31m"),
    maxLength: 90,
    size: "max",
  });
  const row = fc.record({ name: text, detail: text, pane: text, program: fc.constantFrom("opencode", "codex") });
  const check = (rows) => {
    const lines = renderOverview(outcomeOf(rows.map((one) => agent(one.name, "blocked", one)))).split("\n");
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(80);
    expect(lines.join("")).not.toContain("\x1b");
    expect(lines).toHaveLength(rows.length + 5);
  };
  fc.assert(fc.property(fc.array(row, { minLength: 1, maxLength: 4 }), check), { seed: 1, numRuns: 40 });
});

test("long names that differ only at their ends can still be told apart", () => {
  const names = ["1111", "2222"].map((end) => `${"checkout-service-".repeat(5)} ${end}`);
  expect(renderOverview(outcomeOf(names.map((name) => agent(name, "idle"))))).toMatch(/….*1111.*\n.*….*2222/);
});

test("the job summary has the table, with names escaped", () => {
  const summary = renderSummary(outcomeOf([agent("a|b", "dead", { pane: "lab:0.0" })]));
  expect(summary).toContain("### Agents\n\n| Agent | Program | State | Active | Cost | Pane | Note |");
  expect(summary).toMatch(/\| a\\\|b \| claude \| 🔴\u00a0dead \| 5 min \|/);
});

test("JSON lists trouble first, with null for what is not known", () => {
  const { agents } = JSON.parse(
    renderJson(outcomeOf([agent("a", "working"), agent("b", "limited", { resumesAt: NOW })])),
  );
  expect(agents[0]).toStrictEqual({
    ...{ id: "b", program: "claude-code", name: "b", state: "limited", asking: false, directory: null, pid: null },
    ...{ pane: null, session: "b", loop: null, cell: null, costUsd: null, resumesAt: "2027-01-05T07:00:00.000Z" },
  });
});
