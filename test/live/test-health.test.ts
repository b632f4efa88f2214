// Tests the test-health audit, which finds failing tests in CI logs and JUnit reports, against real Gitea Actions.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, inject, it, onTestFinished } from "vitest";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { registerRunner, workflowYaml } from "../support/gitea/runner.js";
import { createGiteaRepository, eventually } from "../support/gitea/test-repository.js";
import { archiveOf } from "../support/junit.js";
import { pytestLog } from "../support/logs.js";
import { bundledAction, named, ROOT } from "../support/run.js";
import { ONLY_TESTS, testHealthContract } from "../support/test-health.js";
import { createWatchdogCli } from "../support/test-repository.js";

const WORKFLOWS = {
  ".gitea/workflows/ci.yml": workflowYaml("push, workflow_dispatch", "CI", "test"),
  ".gitea/workflows/watchdog.yml": workflowYaml("workflow_dispatch"),
};

async function createPipeline() {
  const testRepo = await createGiteaRepository();
  const runner = await registerRunner(testRepo);
  const finish = async (job, run) => {
    if (run.report) await job.upload("junit", archiveOf({ "reports/junit.xml": run.report }));
    await job.finish(run.log === undefined ? "RESULT_SUCCESS" : "RESULT_FAILURE", run);
  };
  let pushes = 0;
  return {
    testRepo,
    runner,
    async push(run = {}) {
      const sha = await testRepo.push("Work", pushes++ === 0 ? WORKFLOWS : undefined);
      const job = await runner.takeJob();
      // Gitea posts the pending status after it has offered the job.
      await eventually(async () => (await testRepo.api("GET", `/commits/${sha}/status`)).statuses, "a status");
      await finish(job, run);
      return sha;
    },
    dispatch: async (run = {}) => finish(await runner.dispatch("ci.yml"), run),
  };
}

testHealthContract(createPipeline);

const SUITE = `describe("cart", () => {
  it("rounds <half> & up", () => expect(process.env.IS_BROKEN).toBe(""));
  it("opens", () => expect(process.env.IS_UNLUCKY).toBe(""));
  it("adds", () => {});
});`;

/** Runs the real Vitest with its JUnit reporter alone, so that the job's log names no test. */
async function runVitest(env: { IS_BROKEN: string; IS_UNLUCKY: string }) {
  const cwd = mkdtempSync(join(tmpdir(), "junit-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "cart.test.js"), SUITE);
  const args = ["run", "--globals", "--reporter=junit", "--outputFile=junit.xml"];
  const log = await new Promise((resolve) =>
    execFile(process.execPath, [join(ROOT, "node_modules/vitest/vitest.mjs"), ...args], { cwd, env }, (error, stdout) =>
      resolve(error ? stdout : undefined),
    ),
  );
  return { log, report: readFileSync(join(cwd, "junit.xml"), "utf8") };
}

it("names one broken and one flaky test from the JUnit reports that a job uploads", async () => {
  const { testRepo, push, runner } = await createPipeline();
  const [unlucky, lucky] = await Promise.all(
    ["yes", ""].map((IS_UNLUCKY) => runVitest({ IS_BROKEN: "yes", IS_UNLUCKY })),
  );
  expect(unlucky.log).not.toContain("cart");
  for (const run of [unlucky, lucky, unlucky, lucky]) await push(run);
  const expected = [
    "broken_test_on_master cart.test.js > cart > rounds <half> & up",
    "flaky_test cart.test.js > cart > opens",
  ];

  const job = await runner.dispatch();
  const { report } = await bundledAction({ token: job.token, only: "test-health" }, job.env);
  await job.finish();
  expect(named(report.findings)).toEqual(expected);
  expect(report.findings.find(({ type }) => type === "flaky_test").summary).toContain("2 of 4 runs (50%)");

  const forgejo = { ...testRepo, token: inject("gitea").tokens.alice, apiUrl: await forgejoFacade(16) };
  expect(named((await createWatchdogCli(forgejo).check(ONLY_TESTS)).findings)).toEqual(expected);
});

it("finds a log with the job's own token, which may not list runs", async () => {
  const [{ push, runner }, neighbour] = [await createPipeline(), await createPipeline()];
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
  const testRepo = await createGiteaRepository();
  await testRepo.api("PATCH", "", { has_actions });
  const status = {
    context: "CI / test (push)",
    state: "failure",
    target_url: `/${testRepo.repository}/actions/runs/1`,
  };
  await testRepo.api("POST", `/statuses/${await testRepo.push("Work")}`, status);
  for (const token of [testRepo.token, inject("gitea").tokens.alice]) {
    const { audits } = await createWatchdogCli({ ...testRepo, token }).check(ONLY_TESTS);
    expect(audits[0]).toMatchObject({ status: "skipped", reason: expect.stringContaining(reason) });
  }
});

it("reads the end of a log of over 8 MiB", async () => {
  const { testRepo, push } = await createPipeline();
  await push({ log: `${pytestLog("first")}\n${`${"x".repeat(9999)}\n`.repeat(900)}${pytestLog("last")}` });
  const { findings, audits } = await createWatchdogCli(testRepo).check(ONLY_TESTS);
  expect(named(findings)).toEqual(["broken_test_on_master t.py::last"]);
  expect(JSON.stringify(audits)).toContain("limit of 8 MiB");
});

it("says that Forgejo 15 has no logs and still reports the trend, and reads them on Forgejo 16", async () => {
  const { testRepo, push } = await createPipeline();
  for (let failure = 0; failure < 4; failure++) await push({ log: pytestLog("a") });
  // Forgejo lists runs to any reader, but the Gitea that imitates it does so only to the owner, alice.
  const check = async (version: number) =>
    createWatchdogCli({ ...testRepo, token: inject("gitea").tokens.alice, apiUrl: await forgejoFacade(version) }).check(
      [...ONLY_TESTS, "--config", "audits: {test-health: {runs: 10}}"],
    );
  const forgejo15 = await check(15);
  expect(named(forgejo15.findings)).toEqual(["ci_failure_rate main"]);
  expect(JSON.stringify(forgejo15.audits)).toContain("has no job logs");
  expect(named((await check(16)).findings)).toEqual(["broken_test_on_master t.py::a", "ci_failure_rate main"]);
});
