// Runs the action from source, in this process. action.slow.test.ts and steps.slow.test.ts test the bundle in depth.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { runAction } from "../../src/main/action/run.js";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { folderWith } from "../support/run.js";
import { serve } from "../support/server.js";

const ISSUE_TITLES = ["[watchdog] Status of acme/shop", "[watchdog] CI is failing on the default branch"];

/** Starts a job in a repository whose default branch fails CI. */
async function startJob() {
  const fake = await fakeGitHub();
  fake.repo.checkRun(fake.repo.push("Break it"), "test", "FAILURE");
  const temp = folderWith({ "summary.md": "", "output.txt": "" });
  const files = { GITHUB_STEP_SUMMARY: join(temp, "summary.md"), GITHUB_OUTPUT: join(temp, "output.txt") };
  const jobEnv = {
    ...fake.job(),
    ...files,
    HOME: temp,
    RUNNER_TEMP: temp,
    INPUT_TOKEN: JOB_TOKEN,
    INPUT_STATE: "issue",
  };

  async function runStep(step?: string, moreEnv = {}) {
    const { env, exitCode } = process;
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    process.env = { ...jobEnv, ...moreEnv };
    try {
      await runAction(step);
      const [summary, outputs] = Object.values(files).map((path) => readFileSync(path, "utf8"));
      return { code: process.exitCode ?? 0, stdout: write.mock.calls.map(([text]) => text).join(""), summary, outputs };
    } finally {
      Object.assign(process, { env, exitCode });
      write.mockRestore();
    }
  }
  return { runStep, repo: fake.repo, issueTitles: () => fake.repo.issues.map(({ title }) => title) };
}

it("runs a whole cycle: files the issue, and reports in the log, the summary and the outputs", async () => {
  const { runStep, issueTitles } = await startJob();
  const { code, stdout, summary, outputs } = await runStep();
  expect([code, issueTitles()]).toEqual([0, ISSUE_TITLES]);
  for (const text of [stdout, summary]) expect(text).toContain("1 finding needs a person (1 critical)");
  expect(outputs).toMatch(/^worst-severity<<\S+\ncritical$/m);
});

it("files what an audit's step found only when the respond step runs", async () => {
  const { runStep, issueTitles } = await startJob();
  expect([(await runStep("quality-gates")).code, issueTitles()]).toEqual([0, []]);
  expect([(await runStep("respond")).code, issueTitles()]).toEqual([0, ISSUE_TITLES]);
});

it.each([[[undefined]], [["quality-gates", "respond"]]])(
  "sends one digest from two jobs with the steps %j",
  async (steps) => {
    const { runStep, repo } = await startJob();
    repo.merge(repo.openPull("Add the cart"));
    const posts = [];
    const server = await serve(({ body }) => posts.push(String(body)) && { status: 200 });
    onTestFinished(server.close);
    const inputs = { INPUT_CONFIG: "digest: { at: 0:00, timezone: UTC }", "INPUT_WEBHOOK-URL": server.url };
    for (const GITHUB_RUN_ATTEMPT of ["1", "2"])
      for (const step of steps) await runStep(step, { ...inputs, GITHUB_RUN_ATTEMPT });
    const withMerge = (texts: string[]) =>
      texts.filter((text) => text.includes("Add the cart") && /needed|needs you/.test(text));
    expect([withMerge(posts).length, withMerge(repo.comments.map(({ body }) => body)).length]).toEqual([1, 1]);
  },
);

it("fails the step, and writes nothing, when an input is invalid", async () => {
  const { runStep, issueTitles } = await startJob();
  const { code, stdout } = await runStep(undefined, { INPUT_STATE: "file" });
  expect([code, issueTitles()]).toEqual([1, []]);
  expect(stdout).toMatch(/^::error::.*state-file/m);
});
