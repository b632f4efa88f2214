import { expect, it } from "vitest";
import { AUDITS, catalogueOf, configSchema } from "../../src/audits/registry.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";
import { weakenings } from "../../src/config/weakenings.js";

const schema = configSchema(AUDITS);
const catalogue = catalogueOf(AUDITS);
const load = (text) => resolveConfig(schema, [parseLayer(schema, "watchdog.yml", text)]);
const context = {
  repository: "acme/shop",
  now: Date.parse("2027-01-10"),
  severityOf: (type) => catalogue.get(type)?.severity,
};
const change = (before, after) => weakenings(load(before), load(after), context);
const sentences = (before, after) => change(before, after).map(({ text }) => text);

it.each([
  ["", "audits: { quality-gates: false }", "The quality-gates audit is turned off."],
  ["", "findings: { missing_ci: off }", "Findings of type missing_ci are turned off."],
  ["", "findings: { missing_ci: { severity: low } }", "Findings of type missing_ci are lowered to LOW."],
  ["findings: { ci_slowdown: { severity: high } }", "", "Findings of type ci_slowdown are lowered to MEDIUM."],
  ["", "silences: [{ type: missing_ci }]", "Findings of type missing_ci are silenced with no end."],
  [
    "silences: [{ subject: main, until: 2027-01-11 }]",
    "silences: [{ subject: main, until: 2027-01-31 }]",
    "All findings on main are silenced until 2027-02-01 00:00 UTC.",
  ],
  ["", "silences: [{ repository: acme/shop }]", "All findings in acme/shop are silenced with no end."],
  ["", "ignore: { authors: [coder] }", "ignore.authors gains coder."],
  ["budgets: { day: 9 }", "budgets: { day: 100 }", "budgets.day rises from 9 to 100."],
  ["budgets: { day: 50 }", "", "budgets.day is removed; it was 50."],
  ["loops: { max-duration: 2h }", "", "loops.max-duration is removed; it was 2h."],
  ["", "loops: { stuck-after: 50 }", "loops.stuck-after rises from 3 to 50."],
  ["operators: [ops]", "operators: [ops, coder]", "operators gains coder."],
  ["operators: [ops]", "", "operators is removed, so any person may acknowledge a finding."],
  ["notify: { mention: [ops] }", "", "notify.mention loses @ops."],
  ["", "notify: { min-severity: critical }", "notify.min-severity changes from high to critical."],
  ["required-checks: [lint, test]", "required-checks: [lint]", "required-checks loses test."],
  ["", "required-checks: [lint]", "required-checks is set, so only lint must pass."],
  ["require-pull-requests: true", "", "require-pull-requests is removed; it was true."],
  ["agents: { recover: [steer, halt] }", "agents: { recover: [steer] }", "agents.recover loses halt."],
  ["expect-scopes: { host: 90m }", "expect-scopes: { host: 7d }", "expect-scopes.host rises from 90m to 7d."],
  ["digest: { at: 07:00 }", "", "digest.at is removed; it was 07:00."],
  ["", "caps: { issues: 0 }", "caps.issues falls from 5 to 0."],
  ["", "labels: { bug: none }", "labels.bug changes from Type/Bug to none."],
  [
    "",
    "audits: { pr-pipeline: { ci-failing-after: 30d } }",
    "audits.pr-pipeline.ci-failing-after rises from 2h to 30d.",
  ],
  [
    "",
    "audits: { branch-protection: { min-approvals: 0 } }",
    "audits.branch-protection.min-approvals falls from 1 to 0.",
  ],
  ["", "audits: { quality-gates: { allowed-pushers: coder } }", "audits.quality-gates.allowed-pushers gains coder."],
])("from %j to %j says: %s", (before, after, sentence) => {
  expect(sentences(before, after)).toEqual([sentence]);
  if (!after.includes("labels") && !sentence.includes("is set")) expect(sentences(after, before)).toEqual([]);
});

it.each([
  ["caps: { issues: 5 }", "# the default\n"],
  ["timing: { clear-after: 1h }", "timing: { clear-after: 60m }"],
  ["budgets: { day: 50 }", "budgets: { day: $50.00 }"],
  ["", "operators: [ops]"],
  ["", "silences: [{ type: missing_ci, until: 2027-01-01 }]"],
  ["silences: [{ type: missing_ci }]", "silences: [{ type: missing_ci, subject: abcdef1, reason: known }]"],
  ["digest: { at: 07:00 }", "digest: { at: 09:00, timezone: UTC }"],
])("finds nothing weaker from %j to %j", (before, after) => {
  expect(sentences(before, after)).toEqual([]);
});

it("lists what leaving a preset takes away", () => {
  expect(change("preset: cleveragents", "").map(({ key }) => key)).toEqual(
    expect.arrayContaining(["require-pull-requests", "required-checks", "supervisors", "dispatch.quality-enforcer"]),
  );
});

const RED = {
  type: "failing_ci_on_master",
  audit: "quality-gates",
  subject: { kind: "branch", id: "main" },
  severity: "critical",
} as const;

it.each([
  ["audits: { quality-gates: false }", true, true],
  ["audits: { pr-pipeline: false }", false, false],
  ["findings: { failing_ci_on_master: { severity: medium } }", true, true],
  ["silences: [{ subject: main }]", true, true],
  ["silences: [{ subject: other }]", false, false],
  ["silences: [{ repository: Acme/Shop }]", true, true],
  ["silences: [{ repository: acme/other }]", false, false],
  ["caps: { issues: 0 }", true, true],
  ["notify: { min-severity: critical }", false, false],
  ["required-checks: [lint]", false, true],
  ["ignore: { authors: ['*'] }", false, false],
])("%j hides a red branch: %s, and may hide it: %s", (after, hides, mayHide) => {
  const [weakening] = change("", after);
  expect([weakening?.hides(RED), weakening?.mayHide(RED)]).toEqual([hides, mayHide]);
});
