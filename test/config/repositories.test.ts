// Tests the config key `repositories`: which entries apply, what a mistake in one says, and what a change to one weakens.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { AUDITS, configSchema } from "../../src/audits/registry.js";
import { fleetWideKeysIn } from "../../src/config/fleet-wide-keys.js";
import { parseLayer } from "../../src/config/load.js";
import { versionOf } from "../../src/config/version.js";
import { weakenings } from "../../src/config/weakenings.js";
import { chooseConfig } from "../../src/main/choose-config.js";
import { configOf, judgeConfigFile, storedConfigOf } from "../../src/main/load-config.js";
import { cli, ROOT } from "../support/run.js";

const schema = configSchema(AUDITS);
const layerOf = (text: string) => parseLayer(schema, "watchdog.yml", text);
const load = (text: string, repository?: string) => configOf([layerOf(text)], repository);
const entries = (text: string) => `repositories: { ${text} }`;

const FLEET = `
required-checks: [lint]
caps: { issues: 1, comments: 1, fixes: 1 }
silences: { type: missing_ci }
repositories:
  Acme/Shop:
    caps: { issues: 4 }
    silences: [{ type: pr_unreviewed, reason: a private matter }]
  "*": { caps: { issues: 2, comments: 2 } }
  acme/s*: { caps: { issues: 3, comments: 3 }, required-checks: [test] }
`;

describe("the settings of a repository", () => {
  it.each([
    ["acme/SHOP", { issues: 4, comments: 3, fixes: 1 }, ["test"], ["missing_ci", "pr_unreviewed"]],
    ["acme/shop2", { issues: 3, comments: 3, fixes: 1 }, ["test"], ["missing_ci"]],
    ["other/shop", { issues: 2, comments: 2, fixes: 1 }, ["lint"], ["missing_ci"]],
    [undefined, { issues: 1, comments: 1, fixes: 1 }, ["lint"], ["missing_ci"]],
  ])("are, for %s, the general ones under its globs and then its name", (repository, caps, checks, silenced) => {
    const config = load(FLEET, repository);
    expect(config).toMatchObject({ caps, "required-checks": checks });
    expect(config.silences.map(({ type }) => type)).toEqual(silenced);
  });

  it("may name a preset, which the general settings still override", () => {
    const config = load(`required-checks: [lint]\n${entries("a/b: { preset: cleveragents }")}`, "a/b");
    expect(config).toMatchObject({ "require-pull-requests": true, "required-checks": ["lint"] });
  });

  it("come back from the stored version, which keeps no silence's reason", () => {
    const stored = JSON.stringify(versionOf(undefined, layerOf(FLEET)));
    expect(stored).not.toContain("private");
    expect(storedConfigOf(JSON.parse(stored), [], "acme/shop")?.caps.issues).toBe(4);
  });

  it.each([
    ["current", entries("a/b: { caps: { issues: 1 } }")],
    ["last-good", "oops: 1"],
  ])("are given by the %s config, which is itself where no entry matches", async (trust, text) => {
    const chosen = await chooseConfig({
      reading: await judgeConfigFile({ path: "watchdog.yml", content: Buffer.from(text) }),
      overrides: [{ caps: { issues: 9, fixes: 9 } }],
      overriddenBy: [],
      readFromState: async () => versionOf(undefined, layerOf(entries("a/b: { caps: { issues: 1 } }"))),
    });
    expect(chosen.configTrust).toBe(trust);
    expect(chosen.configFor("A/B").caps).toMatchObject({ issues: 1, fixes: 9 });
    expect(chosen.configFor("a/c")).toBe(chosen.config);
  });

  it("have keys that cannot differ within a cycle", () => {
    const config = load(
      entries(
        "a/*: { budgets: { day: 5, hour: 1 }, notify: { format: slack, mention: x } }, a/b: { audits: { spend: off, test-health: off } }",
      ),
    );
    expect(fleetWideKeysIn(config, "a/b")).toEqual(["budgets", "notify.format", "audits.spend"]);
    expect(fleetWideKeysIn(config, "c/d")).toEqual([]);
  });
});

it.each([
  ["a/b.js:\n    audit: {}", /line 3: unknown key "repositories.a\/b.js.audit". Did you mean "audits"\?/],
  ["a/b:\n    caps:\n      issues: many", /line 4: repositories.a\/b.caps.issues is "many": expected a whole number/],
  ["a/b:\n    silences: [{ type: mising_ci }]", /line 3: .* did you mean "missing_ci"\?/],
  ["a/b:\n    repositories: { c/d: {} }", /line 3: .* belongs at the top level/],
  ["a/b: false", /line 2: .*expected keys and values/],
  ["shop: { rules: literal }", /line 2: repositories.shop: expected a repository as OWNER\/NAME/],
  ["- a/b", /line 1: .*use --repository/],
  ["*/docs: { rules: literal }", /line 2: .*quotes/],
  ["*:\n    rules: literal", /line 2: .*quotes/],
])("says where the mistake is in %j, and its cure", (text, message) => {
  expect(() => load(`repositories:\n  ${text}\n`)).toThrow(message);
});

it("has a JSON Schema that checks an entry as it does the top level", () => {
  const published = JSON.parse(readFileSync(join(ROOT, "schemas/watchdog.schema.json"), "utf8"));
  const accepts = addFormats(new Ajv({ strict: false })).compile(published);
  const texts = ["a/*: { rules: literal }", "a/b: { rule: literal }", "a/b: { repositories: {} }", "b: {}"];
  expect(texts.map((text) => accepts(parse(entries(text))))).toEqual([true, false, false, false]);
});

it("is shown by the config command, with what does nothing", async () => {
  const config = entries(
    "a/b: { budgets: { day: 5 }, timing: { clear-after: 120m }, silences: { type: missing_ci, until: 2020-01-01 } }",
  );
  const { stdout } = await cli(["config", "--config", config]);
  expect(stdout).toMatch(
    /3 settings for a\/b, from --config:\n {2}budgets.day: 5\n {2}silences: .*missing_ci.*\n {2}timing.clear-after: 2h\n\n/,
  );
  expect(stdout).toContain("Warning: The silence of missing_ci for a/b ended");
  expect(stdout).toContain("does not take budgets from the entry for a/b");
  expect(stdout).not.toMatch(/resolveFor|repositories\./);
});

describe("a change", () => {
  const [OFF, ON] = ["audits: { quality-gates: false }", "audits: { quality-gates: true }"];
  const FINDING = {
    type: "missing_ci",
    audit: "quality-gates",
    subject: { kind: "commit", id: "a" },
    severity: "high",
  };
  const TURNED_OFF = "quality-gates audit is turned off.";
  const change = (before: string, after: string, repository?: string) =>
    weakenings(load(before, repository), load(after), { now: 0, repository });

  it.each([
    ["", entries(`a/b: { ${OFF} }`), [`For a/b, the ${TURNED_OFF}`]],
    ["", entries(`a/b: { rules: literal }, a/*: { ${OFF} }`), [`For a/*, the ${TURNED_OFF}`]],
    ["", `${OFF}\n${entries("a/b: { rules: literal }")}`, [`The ${TURNED_OFF}`]],
    [`${OFF}\n${entries(`a/b: { ${ON} }`)}`, OFF, [`For a/b, the ${TURNED_OFF}`]],
    [entries(`a/b: { ${OFF} }`), entries(`a/*: { ${OFF} }`), [`For a/*, the ${TURNED_OFF}`]],
    [entries("a/b: { caps: { issues: 9 } }"), "", ["For a/b, caps.issues falls from 9 to 5."]],
    [entries(`a/*: { ${OFF} }`), entries(`a/b: { ${OFF} }`), []],
    [entries(`a/b: { ${OFF} }`), entries(`A/B: { ${OFF} }`), []],
    [OFF, entries(`a/b: { ${OFF} }`), []],
  ])("from %j to %j weakens %j", (before, after, sentences) => {
    for (const watched of [undefined, "a/b", "c/d"])
      expect(change(before, after, watched).map(({ text }) => text)).toEqual(sentences);
  });

  it.each([
    [entries(`a/b: { ${OFF} }`), [true, false, false]],
    [entries("a/b: { silences: [{ type: missing_ci }] }"), [true, false, false]],
    [entries(`a/*: { ${OFF} }, a/b: { ${ON} }`), [false, true, false]],
    [`${OFF}\n${entries(`a/b: { ${ON} }`)}`, [false, true, true]],
  ])("to %j hides a finding only where it applies", (after, hidden) => {
    const hides = (repository: string) => change("", after, repository).some((one) => one.hides(FINDING));
    expect(["A/b", "a/c", "d/e"].map(hides)).toEqual(hidden);
  });

  it("in the order of two globs is seen in a watched repository that both match", () => {
    const [off, on] = [`a/*: { ${OFF} }`, `"*/b": { ${ON} }`];
    const [weakening] = change(entries(`${off}, ${on}`), entries(`${on}, ${off}`), "a/b");
    expect([weakening.text, weakening.hides(FINDING)]).toEqual([`For a/b, the ${TURNED_OFF}`, true]);
  });
});
