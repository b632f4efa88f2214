// Runs the bundled `actions/agent-run` as a runner does, with no token and no forge.
import { join } from "node:path";
import { expect, it } from "vitest";
import { CUT_OFF, headlessRun } from "../support/headless-runs.js";
import { bundledAction, folderWith } from "../support/run.js";

const FILE = "claude-execution-output.json";
const fileOf = (...run) => ({ [FILE]: JSON.stringify(headlessRun(...run), null, 2) });

/** `files` are in RUNNER_TEMP, which is also the working directory. */
async function step(files: Record<string, string>, inputs = {}, event = "pull_request") {
  const folder = folderWith({ ...files, "event.json": '{ "repository": { "default_branch": "main" } }' });
  const env = {
    GITHUB_REPOSITORY: "acme/shop",
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(folder, "event.json"),
  };
  const result = await bundledAction(inputs, env, folder, "agent-run");
  return { ...result, found: result.report?.findings.map(({ type, severity }) => `${type} ${severity}`) };
}

it("passes after a run that finished despite denials, and gives its cost", async () => {
  const { code, found, report, outputs } = await step(fileOf({ permission_denials: [{ tool_name: "Bash" }] }));
  expect([code, found, outputs["worst-severity"]]).toEqual([0, [], "none"]);
  expect(report).toMatchObject({ spend: { totalUsd: 0.4 }, requests: { forge: 0 }, responses: [] });
});

it.each(["pull_request", "issue_comment", "schedule"])(
  "fails on %s after a run that was cut off, and says why",
  async (event) => {
    const { code, stdout, summary } = await step(fileOf(CUT_OFF), {}, event);
    expect(code).toBe(1);
    expect(stdout).toMatch(/^::error.*turn limit/m);
    expect(summary).toContain("turn limit");
    // The repository is public, so the run's folder is not named.
    expect(stdout + summary).not.toContain("shop run-1");
  },
);

it.each([
  ["is missing", {}],
  ["is empty", { [FILE]: "" }],
  ["holds no message", { [FILE]: "[]" }],
])("fails if the execution file %s", async (_, files) => {
  const { code, found, stdout } = await step(files);
  expect([code, found]).toEqual([1, ["agent_run_failed high"]]);
  expect(stdout).toContain("never started");
});

it("fails if one of the transcripts that it is given is missing", async () => {
  expect((await step(fileOf(), { transcripts: `${FILE}\nsecond.json` })).found).toEqual(["agent_run_failed high"]);
});

it.each([
  ["a provider's error", { is_error: true, api_error_status: 401, result: "Invalid API key" }, "session_stalled high"],
  ["a usage limit", { is_error: true, result: "You've hit your limit · resets 3pm (UTC)" }, "agent_run_failed high"],
  ["a full context", { is_error: true, result: "Prompt is too long" }, "agent_run_failed high"],
  ["no result", null, "agent_run_failed high"],
])("fails after a stream that ends on %s", async (_, result, finding) => {
  const text = headlessRun(result).map((message) => `${JSON.stringify(message)}\n`);
  const { code, found } = await step({ "run.jsonl": text.join("") }, { transcripts: "run.jsonl" });
  expect([code, found]).toEqual([1, expect.arrayContaining([finding])]);
});

it("applies the other rules on sessions, its config and fail-on", async () => {
  const merged = fileOf({}, { command: "gh pr merge 7 --admin", output: "✓ Merged pull request #7" });
  expect((await step(merged)).code).toBe(1);
  expect((await step(fileOf(), { config: "budgets: { session: 0.25 }" })).found).toEqual(["budget_exceeded high"]);
  for (const files of [fileOf(CUT_OFF), {}])
    expect(await step(files, { "fail-on": "never" })).toMatchObject({ code: 0, found: ["agent_run_failed high"] });
});
