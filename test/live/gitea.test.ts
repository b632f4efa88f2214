// Tests the action and the CLI against real Gitea, and against a proxy in front of it that imitates Forgejo.
import { describe, expect, it } from "vitest";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { registerRunner, workflowYaml } from "../support/gitea/runner.js";
import { createGiteaRepository, createScopedToken, eventually } from "../support/gitea/test-repository.js";
import { bundledAction, named } from "../support/run.js";
import { connectAdapter, createWatchdogCli } from "../support/test-repository.js";

async function setUpWorkflow(files = {}) {
  const testRepo = await createGiteaRepository();
  const sha = await testRepo.push("Add the watchdog", {
    ".gitea/workflows/watchdog.yml": workflowYaml("workflow_dispatch"),
    ...files,
  });
  await testRepo.status(sha, "ci", "failure");
  const runner = await registerRunner(testRepo);
  const run = async ({ ref = "main", inputs = {}, env = {} } = {}) => {
    const job = await runner.dispatch("watchdog.yml", ref);
    const result = await bundledAction({ token: job.token, ...inputs }, { ...job.env, ...env });
    await job.finish();
    return result;
  };
  return { testRepo, runner, run };
}

describe("the bundled action, with a real job's tokens", () => {
  it.each([
    ["Gitea", undefined, "the artifact agent-watchdog-v1-default-"],
    ["Forgejo 16", 16, "the artifact agent-watchdog-v1-default-"],
    ["Forgejo 15", 15, "the status issue"],
  ])("on %s saves its state in one run and reads it in the next", async (_, forgejo, place) => {
    const { testRepo, run } = await setUpWorkflow();
    const env = forgejo ? { GITHUB_API_URL: await forgejoFacade(forgejo) } : {};
    for (const cycle of [1, 2, 3]) {
      const { code, report, summary } = await run({ env });
      expect([code, report.cycle]).toEqual([0, cycle]);
      expect(report.responses.at(-1)).toMatchObject({
        kind: "save-state",
        status: "done",
        target: expect.stringContaining(place),
      });
      expect(summary).not.toContain("No state");
    }
    expect((await testRepo.issues()).map(({ author }) => author)).toEqual(["gitea-actions", "gitea-actions"]);
  });

  it("ignores state from a run on another branch", async () => {
    const { testRepo, run } = await setUpWorkflow();
    await testRepo.commit("Aside", { new_branch: "feature" });
    await run({ ref: "feature" });
    expect((await testRepo.api("GET", "/actions/artifacts")).total_count).toBe(1);
    expect((await run()).summary).toContain("No state was found");
  });
});

it("reads the statuses that Actions itself posts", async () => {
  const testRepo = await createGiteaRepository();
  const runner = await registerRunner(testRepo);
  const files = {
    ".gitea/workflows/ci.yml": workflowYaml("push", "CI", "status-check"),
    ".gitea/workflows/watchdog.yml": workflowYaml("push"),
  };
  const checksOn = async (sha) => (await (await connectAdapter(testRepo)).reader.checks(sha)).filter(({ own }) => !own);
  const finishBoth = async (result) => {
    for (let job = 0; job < 2; job++) await (await runner.takeJob()).finish(result);
  };
  const red = await testRepo.push("Add CI", files);
  await finishBoth("RESULT_FAILURE");
  const cancelled = await testRepo.push("More");
  await finishBoth("RESULT_CANCELLED");
  expect(await checksOn(red)).toMatchObject([
    { name: "CI / status-check (push)", state: "failed", url: expect.stringMatching(/^http:.*\/actions\/runs\//) },
  ]);
  expect(await checksOn(cancelled)).toMatchObject([{ state: "cancelled" }]);
  expect(named((await createWatchdogCli(testRepo).check(["--preset", "cleveragents"])).findings)).toContain(
    "failing_ci_on_master main",
  );
});

it("counts a job that was skipped because it needs a failed one, and no other skipped job", async () => {
  const testRepo = await createGiteaRepository();
  const runner = await registerRunner(testRepo);
  const job = (id: string, needs = "") => `  ${id}: { runs-on: test, needs: [${needs}], steps: [{ run: "true" }] }\n`;
  const workflow = `name: CI\non: push\njobs:\n${job("test")}${job("gate", "test")}`;
  const sha = await testRepo.push("Add CI", { ".gitea/workflows/ci.yml": `${workflow}${job("deploy")}` });
  const readChecks = async () => (await connectAdapter(testRepo)).reader.checks(sha);
  await (await runner.takeJob()).finish("RESULT_FAILURE");
  await (await runner.takeJob()).finish("RESULT_SKIPPED");
  const checks = await eventually(async () => {
    const latest = await readChecks();
    return latest.every(({ state }) => state !== "pending") && latest;
  }, "the jobs' results");
  expect(checks.map(({ name, state, failedBy = "" }) => `${name} ${state} ${failedBy}`.trim()).sort()).toEqual([
    "CI / deploy (push) skipped",
    "CI / gate (push) failed needs",
    "CI / test (push) failed",
  ]);
});

it("on Forgejo, leaves out the status that a scheduled workflow posts as a push", async () => {
  const testRepo = await createGiteaRepository();
  const nightly = workflowYaml("schedule", "Nightly", "soak");
  const sha = await testRepo.push("Add a nightly run", { ".gitea/workflows/nightly.yml": nightly });
  await testRepo.status(sha, "Nightly / soak (push)", "failure");
  await testRepo.status(sha, "ci", "success");
  const { reader } = await connectAdapter({ ...testRepo, apiUrl: await forgejoFacade(15) });
  expect(await reader.checks(sha)).toMatchObject([{ name: "ci" }]);
});

it("swaps two labels that are not exclusive with the job's token", async () => {
  const { testRepo, runner } = await setUpWorkflow();
  await testRepo.defineLabels("doing", "done", "other");
  const number = await testRepo.fileTicket("Work", ["doing", "other"]);
  const { tracker } = await connectAdapter({ ...testRepo, token: (await runner.dispatch()).token });
  const done = (await tracker.labels()).find(({ name }) => name === "done");
  await tracker.tickets.swapLabels(number, done, ["doing"]);
  expect((await tracker.tickets.ticket(number)).labels.sort()).toEqual(["done", "other"]);
});

it("judges a merge by the head that was merged, after its branch has moved on", async () => {
  const testRepo = await createGiteaRepository();
  await testRepo.protect({ checks: ["ci"], approvals: 1 });
  const pull = await testRepo.openPull("Work");
  await testRepo.status(pull.head, "ci", "success");
  await testRepo.merge(pull, "squash", { keepBranch: true });
  await testRepo.commit("The next piece of work", { branch: pull.branch });
  const watchdog = createWatchdogCli({ ...testRepo, apiUrl: await forgejoFacade(15) });
  watchdog.waitMinutes(60);
  expect(await watchdog.check()).toMatchObject({ code: 0, findings: [] });
});

it("counts a read-only user's approval as a review, but not as an approval", async () => {
  const testRepo = await createGiteaRepository();
  await testRepo.review(await testRepo.openPull("Work"), "reader", "approve");
  const watchdog = createWatchdogCli(testRepo);
  watchdog.waitMinutes(48 * 60);
  expect((await watchdog.check(["--only", "pr-pipeline"])).findings).toEqual([]);
});

describe("on a red branch", () => {
  const setUp = async (options?) => {
    const testRepo = await createGiteaRepository(options);
    await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
    return { testRepo, watchdog: createWatchdogCli(testRepo) };
  };

  it("uses the organisation's labels, except for the label that it lists its own issues by", async () => {
    const { testRepo, watchdog } = await setUp({ inOrganisation: true });
    await testRepo.defineLabels("watchdog", "Type/Bug", "Priority/CI-Blocker");
    await testRepo.createIssue("bob", "Unrelated", "");
    for (let cycle = 0; cycle < 2; cycle++) await watchdog.check(["--apply"]);
    expect((await watchdog.issuesOf("failing_ci_on_master")).map(({ labels }) => labels.sort())).toEqual([
      ["Priority/CI-Blocker", "Type/Bug", "watchdog"],
    ]);
    expect(await testRepo.api("GET", "/labels")).toMatchObject([{ name: "watchdog" }]);
  });

  it("names a missing scope", async () => {
    const { testRepo, watchdog } = await setUp();
    const WATCHDOG_TOKEN = await createScopedToken("read:repository", "read:issue", "read:user");
    const { code, responses } = await watchdog.check(["--apply", "--fail-on", "never"], { WATCHDOG_TOKEN });
    expect([code, responses[0].reason, await testRepo.issues()]).toEqual([
      3,
      expect.stringContaining("the write:issue scope"),
      [],
    ]);
  });

  it("files nothing twice with a token that may not read its own account", async () => {
    const { testRepo, watchdog } = await setUp();
    const env = { WATCHDOG_TOKEN: await createScopedToken("read:repository", "write:issue") };
    // The status issue says whether the config is overridden, so the first run overrides it as the last does.
    await watchdog.check(["--apply", "--config", "trusted-authors: []"], env);
    expect((await watchdog.check(["--apply"], env)).responses).toMatchObject([
      { status: "failed", reason: expect.stringContaining("read:user") },
    ]);
    expect((await watchdog.check(["--apply", "--config", "trusted-authors: [watcher]"], env)).responses).toEqual([]);
    expect(await testRepo.issues()).toHaveLength(2);
  });

  it("skips closing an issue that has an open dependency, and does not fail", async () => {
    const { testRepo, watchdog } = await setUp();
    await watchdog.apply();
    const [{ number }] = await watchdog.issuesOf("failing_ci_on_master");
    const [owner, repo] = testRepo.repository.split("/");
    await testRepo.api("POST", `/issues/${number}/dependencies`, {
      owner,
      repo,
      index: await testRepo.createIssue("bob", "First this", ""),
    });
    await testRepo.status(await testRepo.push("Fix it"), "ci", "success");
    const { code, responses } = await watchdog.apply("--config", "timing: {clear-after: 0s}");
    expect([code, responses[0]]).toMatchObject([0, { kind: "close-issue", status: "skipped" }]);
  });

  it("accepts the forge's front page as --api-url, but no other web page", async () => {
    const { testRepo, watchdog } = await setUp();
    const frontPage = testRepo.apiUrl.replace("/api/v1", "");
    expect(named((await watchdog.check(["--api-url", frontPage])).findings)).toContain("failing_ci_on_master main");
    const { code, audits } = await watchdog.check(["--api-url", `${frontPage}/explore`]);
    const { reason } = audits.find(({ id }) => id === "quality-gates");
    expect([code, reason]).toEqual([3, expect.stringContaining("API root")]);
  });
});
