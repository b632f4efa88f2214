import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { bundledAction, named, scratch } from "../support/run.js";

const SECRET = "ghp_0123456789abcdefghijklmnopqrstuvwxyz";
const STEPS = ["quality-gates", "branch-protection", "pr-pipeline"];

async function troubledRepository() {
  const fake = await fakeGitHub();
  const { repo } = fake;
  repo.checkRun(repo.push(`Break it with ${SECRET}`), "test", "FAILURE");
  const pull = repo.openPull("Hard");
  for (let push = 0; push < 4; push++) repo.checkRun(repo.pushTo(pull), "lint", "FAILURE");
  const startJob = () => {
    const [env, temp] = [fake.job(), scratch()];
    const step = (name?: string, inputs = {}) => bundledAction({ token: JOB_TOKEN, ...inputs }, env, temp, name);
    const folder = () =>
      join(
        temp,
        readdirSync(temp).find((name) => name.includes("-steps-")),
      );
    return { step, folder };
  };
  return { fake, repo, startJob };
}

it("gives the single step's findings and writes, with no more requests", async () => {
  const [whole, stepwise] = [await troubledRepository(), await troubledRepository()];
  for (const cycle of [1, 2]) {
    const single = (await whole.startJob().step(undefined, { only: STEPS.join() })).report;
    const { step } = stepwise.startJob();
    for (const name of STEPS) await step(name);
    expect(stepwise.repo.artifacts).toHaveLength(cycle - 1);
    const { report } = await step("respond");

    expect([report.cycle, named(report.findings), report.responses]).toEqual([
      cycle,
      named(single.findings),
      single.responses,
    ]);
    expect(report.requests).toEqual(single.requests);
    expect(stepwise.fake.requests.length).toBe(whole.fake.requests.length);
  }
  expect(stepwise.repo.issues.map(({ title }) => title)).toEqual(whole.repo.issues.map(({ title }) => title));
  expect(stepwise.repo.issues).toHaveLength(3);
});

it("gives an audit step its own outputs and fail-on, writes nothing, and keeps no secret", async () => {
  const { repo, startJob } = await troubledRepository();
  const { step, folder } = startJob();
  const gates = await step("quality-gates", { "fail-on": "critical" });
  expect([gates.code, gates.outputs["finding-count"], gates.outputs["worst-severity"]]).toEqual([1, "1", "critical"]);
  expect(gates.summary).toMatch(/^<details><summary>.*quality-gates.*1 finding/);
  const cells = await step("cells");
  expect([cells.code, cells.outputs["worst-severity"], cells.summary]).toEqual([0, "none", ""]);
  expect([repo.issues, repo.labels]).toEqual([[], []]);

  expect(statSync(folder()).mode & 0o777).toBe(0o700);
  const kept = readdirSync(folder())
    .map((name) => readFileSync(join(folder(), name), "latin1"))
    .join();
  expect(kept).toContain("Break it with");
  for (const secret of [SECRET, JOB_TOKEN]) expect(kept).not.toContain(secret);
  await step("respond");
  expect(readdirSync(folder())).toEqual(["progress"]);
});

it("holds the first step's head, config and dry run for the rest of the job", async () => {
  const { repo, startJob } = await troubledRepository();
  const { step } = startJob();
  await step("pr-pipeline", { "dry-run": "true", config: "findings: { failing_ci_on_master: { severity: high } }" });
  repo.checkRun(repo.push("Mend it"), "test", "SUCCESS");
  repo.files[".github/watchdog.yml"] = "audits: { quality-gates: false }";
  expect((await step("quality-gates")).report.findings).toMatchObject([
    { type: "failing_ci_on_master", severity: "high" },
  ]);
  await step("respond");
  expect([repo.issues, repo.artifacts]).toEqual([[], []]);
});

it("files once when respond writes as another account than the audits read as", async () => {
  const { repo, startJob } = await troubledRepository();
  const summaries = [];
  for (const cycle of [1, 2]) {
    const { step } = startJob();
    await step("quality-gates", { state: "issue" });
    const { code, report, summary } = await step("respond", { token: "watcher-token-0123" });
    expect([code, report.cycle, repo.issues.length]).toEqual([0, cycle, 2]);
    summaries.push(summary.includes("Give each step the same token"));
  }
  expect(summaries).toEqual([false, true]);
});

it("takes a default that a later step spells out, and hides the secrets that only respond knows", async () => {
  const { fake, repo, startJob } = await troubledRepository();
  repo.checkRun(repo.push("Try plain-words-nobody-guesses"), "test", "FAILURE");
  const { step } = startJob();
  expect((await step("quality-gates")).stdout).toContain("unless a respond step ends this job");
  const { code, stdout } = await step("respond", {
    repository: repo.name.toUpperCase(),
    "issues-repository": repo.name,
    "api-url": `${fake.stage.apiUrl}/`,
    scope: "default",
    state: "Auto",
    "opencode-password": "plain-words-nobody-guesses",
  });
  expect([code, repo.issues[1].title]).toEqual([0, "[watchdog] CI is failing on the default branch"]);
  expect(stdout + repo.issues.map(({ body }) => body)).not.toContain("nobody-guesses");
});

it("says what to change when the steps cannot work, and never takes a failed step for a clean audit", async () => {
  const { step, folder } = (await troubledRepository()).startJob();
  const refusal = async (...args) => {
    const { code, stdout } = await step(...args);
    return `${code} ${stdout.trim()}`;
  };
  expect(await refusal("respond")).toMatch(
    /^1 ::error::No audit step finished before respond. Put at least one before it/,
  );
  await step("cells");
  expect(await refusal("cells")).toMatch(/^1 ::error::cells has run already/);
  expect(await refusal("quality-gates", { scope: "other" })).toMatch(
    /^1 ::error::scope holds for the whole job, and cells has begun it with none/,
  );
  const ended = await step("respond");
  expect([ended.code, ended.report.audits[1]]).toMatchObject([1, { id: "quality-gates", status: "unknown" }]);
  expect(await refusal("pr-pipeline")).toMatch(/^1 ::error::pr-pipeline comes after respond/);
  // Another scope is another cycle.
  expect((await step("pr-pipeline", { scope: "other" })).report).toMatchObject({ scope: "other", cycle: 1 });
  chmodSync(folder(), 0o755);
  expect(await refusal("respond")).toMatch(/^1 ::error::.* is open to another account/);
});
