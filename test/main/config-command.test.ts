// Tests the `config` command, and with it what each mistake in a config is told.
import { expect, it } from "vitest";
import { checkoutOf, cli, folderWith, gitIn } from "../support/run.js";

const fetch = () => expect.unreachable("config made a request");
const check = (text: string, ...flags: string[]) =>
  cli(["config", "watchdog.yml", ...flags], { cwd: folderWith({ "watchdog.yml": text }), fetch });

it("prints each setting in force under the layer that it came from", async () => {
  const file = "preset: cleveragents\ncaps: { issues: 1, comments: 2 }\naudits: { cells: off }\ndigest: { at: 7am }";
  const { code, stdout } = await check(file, "--config", "caps: { issues: 3 }\ntiming: { clear-after: 1h30m }");
  const [head, inline, own, preset, defaults] = stdout.split("\n\n").map((block) => block.split(/\n */));
  expect([code, head]).toEqual([0, ["The config is valid.", "Config: watchdog.yml; overridden by --config YAML"]]);
  expect(inline).toEqual(["2 settings from --config:", "caps.issues: 3", "timing.clear-after: 90m"]);
  expect(own.slice(1)).toEqual(["audits.cells: false", "caps.comments: 2", "digest.at: 07:00", "preset: cleveragents"]);
  expect(preset).toContain("required-checks: [status-check]");
  expect(preset).toContain('dispatch.title-prefix: "[CA-AUTO]"');
  expect(defaults).toEqual(expect.arrayContaining(["audits.loops: true", "audits.pr-pipeline.unreviewed-after: 1d"]));
});

it("finds the checkout's config, and warns of a file that is not read and a silence that has ended", async () => {
  const cwd = checkoutOf("git@github.com:acme/shop.git", {
    ".gitea/watchdog.yml": "silences: [{ type: missing_ci, until: 2020-01-01 }]",
    ".github/watchdog.yml": "rules: literal",
  });
  const { stdout } = await cli(["config"], { cwd, fetch });
  expect(stdout).toContain("Config: .gitea/watchdog.yml in the local checkout, where git does not track it");
  expect(stdout).toContain(".github/watchdog.yml is not read, because .gitea/watchdog.yml comes first");
  expect(stdout).toContain("The silence of missing_ci ended at 2020-01-02 00:00 UTC");
  gitIn(cwd)("add", ".");
  expect((await cli(["config"], { cwd, fetch })).stdout).toContain(".gitea/watchdog.yml in the local checkout\n");
});

it("says when there is no file, and fails when a named one is missing", async () => {
  expect(await cli(["config"], { fetch })).toMatchObject({ code: 0, stdout: expect.stringMatching(/^No config file/) });
  expect(await cli(["config", "no.yml"], { fetch })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/ENOENT/),
  });
});

it.each([
  ["webhook-url: https://hooks.example/x", "Use the variable WATCHDOG_WEBHOOK_URL or the action's input webhook-url."],
  ["notify: { webhook: https://hooks.example/x }", "since it is a secret. Use the variable WATCHDOG_WEBHOOK_URL"],
  ["fail-on: high", "Use --fail-on or the action's input fail-on."],
  [
    "audits:\n  pr-pipeline:\n    enabled: false",
    'line 3: unknown key "audits.pr-pipeline.enabled". To turn it off, write "pr-pipeline: false".',
  ],
  ["silences: [{ type: missing_ci, expires: 2027-01-01 }]", "The keys allowed here are type, subject,"],
  ["audits:\npr-pipeline: false", 'line 2: unknown key "pr-pipeline". That key belongs under audits. Check its'],
  ["audits:\n  pr-pipeline:\n  failed-attempts: 5", "That key belongs under audits.pr-pipeline."],
  ["notify:\n  operators: [alice]", "That key belongs at the top level."],
  ["caps.issues: 3", "or as caps: { issues: … }."],
  ["operators:\n  - alice:\n  - bob", "line 2: operators: expected text."],
  ["findings: { red: false }", "The reference lists the keys, such as"],
  ["silences: [{ type: everything }]", 'silences.type is "everything": no such value.'],
])("makes no wild guess at %j", async (text, advice) => {
  const { code, stderr } = await check(text);
  expect([code, stderr]).toEqual([2, expect.stringContaining(advice)]);
  expect(stderr).not.toMatch(/did you mean|hooks\.example/i);
});

it.each([
  ["require-pull-request: true", "require-pull-requests"],
  ["requirePullRequests: true", "require-pull-requests"],
  ["ntoify: {}", "notify"],
])("guesses what %j means", async (text, key) => {
  expect((await check(text)).stderr).toContain(`Did you mean "${key}"?`);
});
