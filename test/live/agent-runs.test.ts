// Tests `actions/agent-run` under act after the real Claude Code, and the agent-runs audit against real Gitea Actions.
import { expect, inject, it, onTestFinished } from "vitest";
import { REVIEW_WORKFLOW } from "../../src/demo/agent-runs.js";
import { PROJECT_REPOSITORY } from "../../src/model/project.js";
import { actOn, userProject } from "../support/act.js";
import { startRig } from "../support/agents/rig.js";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { registerRunner, workflowYaml } from "../support/gitea/runner.js";
import { createGiteaRepository } from "../support/gitea/test-repository.js";
import { claudeStep } from "../support/github/agent-runs.js";
import { bundledAction, named } from "../support/run.js";
import { createWatchdogCli } from "../support/test-repository.js";

/** The agent's step writes its messages as claude-code-action does, and stays green, as pinned releases of that do. */
const agentWorkflow = (env: object) => `on: issue_comment
jobs:
  agent:
    runs-on: ubuntu-latest
    steps:
      - env: ${JSON.stringify(env)}
        run: |
          claude -p "$PROMPT" --max-turns 2 --allowedTools Bash --output-format stream-json --verbose >stream </dev/null || true
          node -p 'JSON.stringify(fs.readFileSync("stream", "utf8").trim().split("\\n").map((line) => JSON.parse(line)), null, 2)' \\
            >"$RUNNER_TEMP/claude-execution-output.json"
      - uses: ${PROJECT_REPOSITORY}/actions/agent-run@main
        if: \${{ !cancelled() }}
`;

it("fails the step, and says why, when the real Claude Code is cut off at its turn limit", async () => {
  const rig = await startRig();
  onTestFinished(rig.stop);
  const runAgent = (steps) => {
    const workflow = agentWorkflow({ ...rig.env, PROMPT: `Do the work. ${rig.model.script(steps)}` });
    const project = userProject({ ".github/workflows/agent.yml": workflow });
    // Nothing listens at this address, so the step passes only if it needs no forge.
    const forge = { repository: "acme/shop", apiUrl: "http://127.0.0.1:9/api/v1" };
    return actOn(project, forge, "no-token")("issue_comment", "--env", `PATH=${rig.env.PATH}`);
  };

  const finished = await runAgent([{ sh: "ls" }, { text: "Done." }]);
  expect(finished.code, finished.stdout + finished.stderr).toBe(0);
  const { code, stdout } = await runAgent([{ sh: "ls", times: 5 }]);
  expect(code, stdout).toBe(1);
  expect(stdout).toMatch(/::error.*The agent was cut off at its turn limit \(--max-turns\)/);
  expect(stdout).toMatch(/Failure - Main .*actions\/agent-run/);
});

it("reads an agent's runs on Gitea with the job's own token, and on Forgejo as far as it has logs", async () => {
  const testRepo = await createGiteaRepository();
  const runner = await registerRunner(testRepo);
  await testRepo.push("Add the workflows", {
    ".gitea/workflows/claude.yml": REVIEW_WORKFLOW.replace("pull_request", "workflow_dispatch").replace(
      "ubuntu-latest",
      "test",
    ),
    ".gitea/workflows/watchdog.yml": workflowYaml("workflow_dispatch"),
  });
  const issue = await testRepo.createIssue("bob", "Review this", "");
  await testRepo.tick();
  const run = async (fields: object, result = "RESULT_SUCCESS", meanwhile = async () => {}) => {
    const job = await runner.dispatch("claude.yml");
    await meanwhile();
    await job.finish(result, { log: claudeStep(fields).join("\n") });
  };
  const watchdog = await runner.dispatch();
  const audit = async () =>
    (await bundledAction({ token: watchdog.token, only: "agent-runs", "dry-run": "true" }, watchdog.env)).report;
  const onForgejo = async (version: number) => {
    const access = { token: inject("gitea").tokens.alice, apiUrl: await forgejoFacade(version) };
    return createWatchdogCli({ ...testRepo, ...access }).check(["--only", "agent-runs"]);
  };

  const denied = { permission_denials_count: 4 };
  for (const _ of [1, 2, 3]) await run(denied);
  for (const { findings, spend } of [await audit(), await onForgejo(16)])
    expect([named(findings), spend.totalUsd]).toEqual([["agent_run_fruitless claude.yml"], 0.75]);

  await run(denied, "RESULT_SUCCESS", () => testRepo.api("POST", `/issues/${issue}/comments`, { body: "Reviewed." }));
  expect(await audit()).toMatchObject({ findings: [], audits: [{ status: "ok", unchecked: [] }] });

  for (const _ of [1, 2]) await run({ subtype: "error_max_turns" }, "RESULT_FAILURE");
  expect((await audit()).findings).toMatchObject([{ summary: expect.stringContaining("turn limit") }]);
  const forgejo15 = await onForgejo(15);
  expect(named(forgejo15.findings)).toEqual(["agent_run_failed claude.yml"]);
  expect(forgejo15.audits[0].unchecked[0].reason).toContain("has no job logs");
});
