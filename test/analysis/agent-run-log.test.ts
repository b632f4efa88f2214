// Tests the reading of claude-code-action's log, and the search for the workflows that run an agent.
import { describe, expect, it } from "vitest";
import { findAgentWorkflows } from "../../src/adapters/forge/agent-workflows.js";
import { parseAgentLog } from "../../src/analysis/agent-run-log.js";
import { REVIEW_WORKFLOW } from "../../src/demo/agent-runs.js";
import { ACTION_STEP, claudeStep, INIT, jobLog, printed, SAVED, START } from "../support/github/agent-runs.js";

const logOf = (lines: string[]) => jobLog(lines, 0, 60_000);
const resultsIn = (log: string) => parseAgentLog(log).invocations.map(({ result }) => result);
const DENIED = claudeStep({ permission_denials_count: 2 });
const RESULT = { subtype: "success", isError: false, turns: 9, costUsd: 0.25, denials: 2 };
const FIGURES = { subtype: "success", is_error: false, num_turns: 9, total_cost_usd: 0.25 };

describe("a job's log", () => {
  const calls = ["Bash", "Read"].map((tool_name) => ({ tool_name, tool_input: { tool_name: "x", type: "result" } }));
  const toolResult = { type: "user", message: { content: [{ content: printed({ type: "result", is_error: true }) }] } };
  it.each([
    ["as it is", logOf(DENIED)],
    ["with CRLF", logOf(DENIED).replaceAll("\n", "\r\n")],
    ["with no times", DENIED.join("\n")],
    ["with braces masked, as a secret that is JSON causes", logOf(DENIED).replace(/[{}]/g, "***")],
    ["with stderr inside the result", logOf(DENIED).replace(/^.*"num_turns"/m, "warning: slow\n$&")],
    ["without its start", logOf(DENIED.slice(-2))],
    [
      "from a release that lists the denials",
      logOf([START, INIT, printed({ type: "result", ...FIGURES, permission_denials: calls })]),
    ],
    [
      "with full output",
      logOf([START, INIT, printed(toolResult), printed({ ...FIGURES, permission_denials: calls, type: "result" })]),
    ],
    [
      "whose prompt quotes another run",
      logOf([...ACTION_STEP, ...claudeStep({ is_error: true }).slice(4), ...DENIED.slice(4)]),
    ],
    [
      "whose later step prints the result again",
      logOf([...DENIED, "##[group]Run jq .[] output.json", ...DENIED.slice(-3, -1)]),
    ],
  ])("gives one result %s", (_, log) => {
    expect(resultsIn(log)).toMatchObject([RESULT]);
  });

  it.each([-1, 1e30, "***", null])("takes %s for no cost", (total_cost_usd) => {
    expect(resultsIn(logOf(claudeStep({ total_cost_usd })))).toMatchObject([{ costUsd: undefined }]);
  });

  it("does not take a result that a prompt quotes for that of an agent that never started", () => {
    const log = logOf([
      ...ACTION_STEP,
      "Context prompt:",
      ...DENIED.slice(-3, -1),
      "No trigger found, skipping remaining steps",
    ]);
    expect(parseAgentLog(log)).toMatchObject({ skip: "no-trigger", invocations: [] });
  });

  it("does not cut a long error inside a word, which could leave part of a secret unredacted", () => {
    const { error } = parseAgentLog(`##[error]${"a ".repeat(490)}${"S".repeat(40)}`);
    expect(error).toMatch(/^(?:a ){489}a[^S]*$/);
  });

  it("has no result if it ends before one", () => {
    expect(resultsIn(logOf([START, INIT, SAVED]))).toEqual([undefined]);
  });
});

describe("the workflows that run an agent", () => {
  const find = (files: Record<string, string>) =>
    findAgentWorkflows(new Map(Object.entries(files).map(([name, text]) => [`.github/workflows/${name}`, text])));
  const using = (action: string) => REVIEW_WORKFLOW.replace("anthropics/claude-code-action@v1", action);

  it.each([
    ['"anthropics/claude-code-action@0123abc" # v1', { logsResult: true, account: "app", hasOnlyAgentJobs: true }],
    ["https://github.com/Anthropics/claude-code-action@beta", { logsResult: true, hasOnlyAgentJobs: true }],
    ["anthropics/claude-code-action/base-action@v1", { logsResult: true, account: "unknown" }],
    ["anthropics/claude-code-base-action@beta", { logsResult: true, account: "unknown" }],
    ["./.github/actions/claude-review", { logsResult: true, hasOnlyAgentJobs: false }],
    ["openai/codex-action@v1", { logsResult: false, hasOnlyAgentJobs: true }],
  ])("include one that uses %s", async (action, traits) => {
    expect(await find({ "a.yml": using(action) })).toMatchObject([{ name: "a.yml", ...traits }]);
  });

  it("include the caller of a reusable one, and not that one itself", async () => {
    const caller = "on: push\njobs:\n  ask:\n    uses: ./.github/workflows/shared.yml\n";
    const found = await find({
      "a.yml": caller,
      "shared.yml": REVIEW_WORKFLOW.replace("pull_request", "workflow_call"),
    });
    expect(found).toMatchObject([{ name: "a.yml", jobs: [{ name: "ask" }], account: "app" }]);
  });

  it("leave out a comment, a script and a file that is not YAML", async () => {
    const files = {
      "a.yml": using("actions/checkout@v6 # uses: anthropics/claude-code-action@v1"),
      "b.yml": "on: push\njobs:\n  a:\n    steps:\n      - run: |\n          echo uses: openai/codex-action@v1\n",
      "c.yml": "uses: [claude",
    };
    expect(await find(files)).toEqual([]);
  });
});
