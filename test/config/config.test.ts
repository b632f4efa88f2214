import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { AUDITS, configSchema } from "../../src/audits/registry.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";
import { yamlInManual } from "../support/manual.js";
import { ROOT } from "../support/run.js";

const schema = configSchema(AUDITS);
const load = (...texts) =>
  resolveConfig(
    schema,
    texts.map((text) => parseLayer(schema, "watchdog.yml", text)),
  );

const PLAIN_CONFIG =
  "require-pull-requests: true\noperators:\n  - alice\ncaps:\n  issues: 3\ntiming:\n  clear-after: 90m\nfindings:\n  missing_ci:\n    severity: high\n";

it.each([
  ["a BOM", Buffer.from(`\uFEFF${PLAIN_CONFIG}`)],
  ["UTF-16", Buffer.from(`\uFEFF${PLAIN_CONFIG}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${PLAIN_CONFIG}`, "utf16le").swap16()],
  ["CRLF", PLAIN_CONFIG.replaceAll("\n", "\r\n")],
  ["CR alone", PLAIN_CONFIG.replaceAll("\n", "\r")],
  ["no-break spaces", PLAIN_CONFIG.replaceAll(": ", ":\u00a0")],
  ["quoted values", PLAIN_CONFIG.replace("3", '"3"').replace("true", "'true'")],
  [
    "other letter case in values",
    PLAIN_CONFIG.replace("high", "HIGH").replace("true", "Yes").replace("alice", "Alice"),
  ],
  ["a duration spelt out", PLAIN_CONFIG.replace("90m", "1 hour 30 Minutes")],
  ["a single value where a list is expected", PLAIN_CONFIG.replace("\n  - alice", ' "@alice"')],
  ["keys left blank", `${PLAIN_CONFIG}silences:\naudits:\n  # pr-pipeline: false\nnotify: ~\n`],
])("reads a file with %s the same as a plain one", (_, text) => {
  expect(load(text)).toEqual(load(PLAIN_CONFIG));
  expect(load(text).timing["clear-after"]).toBe(90 * 60_000);
});

it.each(["", "# nothing yet\n", "---\n"])("uses the defaults when the file is %j", (text) => {
  expect(load(text)).toMatchObject({
    preset: "default",
    caps: { issues: 5, comments: 10 },
    audits: { "pr-pipeline": { "failed-attempts": 3 } },
  });
});

it.each(
  [
    [
      "audits:\n  pr-pipeline:\n    unreviewed_after: 2h",
      'line 3: unknown key "audits.pr-pipeline.unreviewed_after". Did you mean "unreviewed-after"?',
    ],
    ["\naudits: {pr-pipline: false}", 'line 2: unknown key "audits.pr-pipline". Did you mean "pr-pipeline"?'],
    ["Preset: default", 'line 1: unknown key "Preset". Did you mean "preset"?'],
    [
      "silences:\n  - type: missing_ci\n  - typ: missing_ci",
      'line 3: unknown key "silences.typ". Did you mean "type"?',
    ],
    ["silences:\n  - type: pr_unreviewd", 'line 2: silences.type is "pr_unreviewd": did you mean "pr_unreviewed"?'],
    ["silences: [{reason: why not}]", "line 1: silences: expected a type, a subject or a repository."],
    ["silences: [{type: missing_ci, subject: }]", "silences.subject"],
    [
      "silences: [{subject: 1, until: 01/02/2027}]",
      'silences.until is "01/02/2027": expected a date such as 2027-01-31',
    ],
    ["silences: [{subject: 1, until: 2027-02-30}]", "expected a date"],
    ["audits: {pr-pipeline: {ci-failing-after: 120}}", 'ci-failing-after is "120": expected a duration with its unit'],
    ["findings: {missing_ci: low}", 'findings.missing_ci is "low": expected true, false, or keys and values.'],
    ["findings: {missing_ci: {severity: urgent}}", "expected one of critical, high, medium, low"],
    ["caps: {issues: -1}", "expected a whole number from 0 to 100"],
    ["caps:\n\tissues: 1", "line 2: not valid YAML: Tabs"],
    ["notify:\n  mention: @ops", "put it in quotes"],
    ["preset: default\npreset: default", "line 2: not valid YAML: this key is already set above"],
    ["```yaml\npreset: default\n```", "line 1: this is a Markdown code fence"],
    ["- a list", "line 1: the config: expected keys and values."],
    ["operators: *nobody", "aliases"],
    [`operators: [&a x, ${"*a, ".repeat(200)}]`, "at most 100 aliases"],
    [`#${"x".repeat(256 * 1024)}`, "limit of 256 KiB"],
  ].map(([text, message]) => [message, text]),
)("rejects a wrong config with: %s", (message, text) => {
  expect(() => load(text)).toThrow(message);
});

it("keeps a SHA that looks like a number", () => {
  expect(load("silences: [{subject: 0123e45}]").silences[0].subject).toBe("0123e45");
});

it("merges layers in order on top of the preset, and replaces lists instead of merging them", () => {
  const config = load(
    "preset: cleveragents\nrequired-checks: [a]\ncaps: {issues: 1}",
    "caps: {comments: 2}\nfindings: {no_branch_protection: {severity: high}}",
  );
  expect(config).toMatchObject({
    "require-pull-requests": true,
    "required-checks": ["a"],
    caps: { issues: 1, comments: 2 },
  });
  expect(config.findings.no_branch_protection).toEqual({ severity: "high", "ci-blocker": true });
  expect(load("preset: cleveragents\nfindings: {no_branch_protection: yes}").findings.no_branch_protection).toEqual({
    "ci-blocker": true,
  });
});

it("accepts every config in the docs, and so does the published JSON Schema", () => {
  const published = addFormats(new Ajv({ strict: false })).compile(
    JSON.parse(readFileSync(join(ROOT, "schemas/watchdog.schema.json"), "utf8")),
  );
  const examples = yamlInManual().filter((text) => !text.includes("uses:") && !/^cells:/m.test(text));
  expect(examples.length).toBeGreaterThan(1);
  for (const example of examples) {
    expect(load(example)).not.toEqual(load(""));
    expect(published(parse(example))).toBe(true);
  }
  expect(published({ silence: [] })).toBe(false);
});
