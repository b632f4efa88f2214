import { expect, inject, it } from "vitest";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { registerRunner, workflowOn } from "../support/gitea/runner.js";
import { eventually, giteaStage } from "../support/gitea/stage.js";
import { pytestLog } from "../support/logs.js";
import { bundledAction, named } from "../support/run.js";
import { watcherOf } from "../support/stage.js";
import { ONLY_TESTS, testHealthContract } from "../support/test-health.js";

const WORKFLOWS = {
  ".gitea/workflows/ci.yml": workflowOn("push, workflow_dispatch", "CI", "test"),
  ".gitea/workflows/watchdog.yml": workflowOn("workflow_dispatch"),
};

async function pipeline() {
  const stage = await giteaStage();
  const runner = await registerRunner(stage);
  const finish = (job, run) => job.finish(run.log === undefined ? "RESULT_SUCCESS" : "RESULT_FAILURE", run);
  let pushes = 0;
  return {
    stage,
    runner,
    async push(run = {}) {
      const sha = await stage.push("Work", pushes++ === 0 ? WORKFLOWS : undefined);
      const job = await runner.takeJob();
      // Gitea posts the pending status after it has offered the job.
      await eventually(async () => (await stage.api("GET", `/commits/${sha}/status`)).statuses, "a status");
      await finish(job, run);
      return sha;
    },
    dispatch: async (run = {}) => finish(await runner.dispatch("ci.yml"), run),
  };
}

testHealthContract(pipeline);

it("finds a log with the job's own token, which may not list runs", async () => {
  const [{ push, runner }, neighbour] = [await pipeline(), await pipeline()];
  await push({ log: pytestLog("a") });
  await neighbour.push();
  const job = await runner.dispatch();
  const { report } = await bundledAction({ token: job.token, only: "test-health" }, job.env);
  await job.finish();
  expect(named(report.findings)).toEqual(["broken_test_on_master t.py::a"]);
});

it.each([
  [true, "not on this forge"],
  [false, "Actions is turned off"],
])("says why a status that links to no run has no log (Actions on: %s)", async (has_actions, reason) => {
  const stage = await giteaStage();
  await stage.api("PATCH", "", { has_actions });
  const status = { context: "CI / test (push)", state: "failure", target_url: `/${stage.repository}/actions/runs/1` };
  await stage.api("POST", `/statuses/${await stage.push("Work")}`, status);
  for (const token of [stage.token, inject("gitea").tokens.alice]) {
    const { audits } = await watcherOf({ ...stage, token }).check(ONLY_TESTS);
    expect(audits[0]).toMatchObject({ status: "skipped", reason: expect.stringContaining(reason) });
  }
});

it("reads the end of a log of over 8 MiB", async () => {
  const { stage, push } = await pipeline();
  await push({ log: `${pytestLog("first")}\n${`${"x".repeat(9999)}\n`.repeat(900)}${pytestLog("last")}` });
  const { findings, audits } = await watcherOf(stage).check(ONLY_TESTS);
  expect(named(findings)).toEqual(["broken_test_on_master t.py::last"]);
  expect(JSON.stringify(audits)).toContain("limit of 8 MiB");
});

it("says that Forgejo 15 has no logs and still reports the trend, and reads them on Forgejo 16", async () => {
  const { stage, push } = await pipeline();
  for (let failure = 0; failure < 4; failure++) await push({ log: pytestLog("a") });
  // Forgejo lists runs to any reader, as the Gitea behind the stand-in does to the owner.
  const check = async (version: number) =>
    watcherOf({ ...stage, token: inject("gitea").tokens.alice, apiUrl: await forgejoFacade(version) }).check([
      ...ONLY_TESTS,
      "--config",
      "audits: {test-health: {runs: 10}}",
    ]);
  const old = await check(15);
  expect(named(old.findings)).toEqual(["ci_failure_rate main"]);
  expect(JSON.stringify(old.audits)).toContain("has no job logs");
  expect(named((await check(16)).findings)).toEqual(["broken_test_on_master t.py::a", "ci_failure_rate main"]);
});
