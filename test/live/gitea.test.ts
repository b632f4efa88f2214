import { describe, expect, it } from "vitest";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { registerRunner, workflowOn } from "../support/gitea/runner.js";
import { giteaStage, scopedToken } from "../support/gitea/stage.js";
import { bundledAction, named } from "../support/run.js";
import { adapterOn, watcherOf } from "../support/stage.js";

async function withWorkflow(files = {}) {
  const stage = await giteaStage();
  const sha = await stage.push("Add the watchdog", {
    ".gitea/workflows/watchdog.yml": workflowOn("workflow_dispatch"),
    ...files,
  });
  await stage.status(sha, "ci", "failure");
  const runner = await registerRunner(stage);
  const run = async ({ ref = "main", inputs = {}, env = {} } = {}) => {
    const job = await runner.dispatch("watchdog.yml", ref);
    const result = await bundledAction({ token: job.token, ...inputs }, { ...job.env, ...env });
    await job.finish();
    return result;
  };
  return { stage, runner, run };
}

describe("the bundled action, with a real job's tokens", () => {
  it.each([
    ["Gitea", undefined, "the artifact agent-watchdog-v1-default-"],
    ["Forgejo 16", 16, "the artifact agent-watchdog-v1-default-"],
    ["Forgejo 15", 15, "the status issue"],
  ])("on %s saves its state in one run and reads it in the next", async (_, forgejo, place) => {
    const { stage, run } = await withWorkflow();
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
    expect((await stage.issues()).map(({ author }) => author)).toEqual(["gitea-actions", "gitea-actions"]);
  });

  it("ignores state from a run on another branch", async () => {
    const { stage, run } = await withWorkflow();
    await stage.commit("Aside", { new_branch: "feature" });
    await run({ ref: "feature" });
    expect((await stage.api("GET", "/actions/artifacts")).total_count).toBe(1);
    expect((await run()).summary).toContain("No state was found");
  });
});

it("reads the statuses that Actions itself posts", async () => {
  const stage = await giteaStage();
  const runner = await registerRunner(stage);
  const files = {
    ".gitea/workflows/ci.yml": workflowOn("push", "CI", "status-check"),
    ".gitea/workflows/watchdog.yml": workflowOn("push"),
  };
  const states = async (sha) => (await (await adapterOn(stage)).reader.checks(sha)).filter(({ own }) => !own);
  const finishBoth = async (result) => {
    for (let job = 0; job < 2; job++) await (await runner.takeJob()).finish(result);
  };
  const red = await stage.push("Add CI", files);
  await finishBoth("RESULT_FAILURE");
  const cancelled = await stage.push("More");
  await finishBoth("RESULT_CANCELLED");
  expect(await states(red)).toMatchObject([
    { name: "CI / status-check (push)", state: "failed", url: expect.stringMatching(/^http:.*\/actions\/runs\//) },
  ]);
  expect(await states(cancelled)).toMatchObject([{ state: "cancelled" }]);
  expect(named((await watcherOf(stage).check(["--preset", "cleveragents"])).findings)).toContain(
    "failing_ci_on_master main",
  );
});

it("judges a merge by the head that was merged, after its branch has moved on", async () => {
  const stage = await giteaStage();
  await stage.protect({ checks: ["ci"], approvals: 1 });
  const pull = await stage.openPull("Work");
  await stage.status(pull.head, "ci", "success");
  await stage.merge(pull, "squash", { keepBranch: true });
  await stage.commit("The next piece of work", { branch: pull.branch });
  const watcher = watcherOf({ ...stage, apiUrl: await forgejoFacade(15) });
  watcher.wait(60);
  expect(await watcher.check()).toMatchObject({ code: 0, findings: [] });
});

it("counts a read-only user's approval as a review, but not as an approval", async () => {
  const stage = await giteaStage();
  await stage.review(await stage.openPull("Work"), "reader", "approve");
  const watcher = watcherOf(stage);
  watcher.wait(48 * 60);
  expect((await watcher.check(["--only", "pr-pipeline"])).findings).toEqual([]);
});

describe("on a red branch", () => {
  const start = async (options?) => {
    const stage = await giteaStage(options);
    await stage.status(await stage.push("Break it"), "ci", "failure");
    return { stage, watcher: watcherOf(stage) };
  };

  it("uses the organisation's labels, but for the one that it lists its issues by", async () => {
    const { stage, watcher } = await start({ inOrganisation: true });
    await stage.defineLabels("watchdog", "Type/Bug", "Priority/CI-Blocker");
    await stage.createIssue("bob", "Unrelated", "");
    for (let cycle = 0; cycle < 2; cycle++) await watcher.check(["--apply"]);
    expect((await watcher.issuesOf("failing_ci_on_master")).map(({ labels }) => labels.sort())).toEqual([
      ["Priority/CI-Blocker", "Type/Bug", "watchdog"],
    ]);
    expect(await stage.api("GET", "/labels")).toMatchObject([{ name: "watchdog" }]);
  });

  it("names a missing scope", async () => {
    const { stage, watcher } = await start();
    const WATCHDOG_TOKEN = await scopedToken("read:repository", "read:issue", "read:user");
    const { code, responses } = await watcher.check(["--apply", "--fail-on", "never"], { WATCHDOG_TOKEN });
    expect([code, responses[0].reason, await stage.issues()]).toEqual([
      3,
      expect.stringContaining("the write:issue scope"),
      [],
    ]);
  });

  it("files nothing twice with a token that cannot ask whose it is", async () => {
    const { stage, watcher } = await start();
    const env = { WATCHDOG_TOKEN: await scopedToken("read:repository", "write:issue") };
    await watcher.check(["--apply"], env);
    expect((await watcher.check(["--apply"], env)).responses).toMatchObject([
      { status: "failed", reason: expect.stringContaining("read:user") },
    ]);
    expect((await watcher.check(["--apply", "--config", "trusted-authors: [watcher]"], env)).responses).toEqual([]);
    expect(await stage.issues()).toHaveLength(2);
  });

  it("does not fail over an issue that a dependency keeps open", async () => {
    const { stage, watcher } = await start();
    await watcher.apply();
    const [{ number }] = await watcher.issuesOf("failing_ci_on_master");
    const [owner, repo] = stage.repository.split("/");
    await stage.api("POST", `/issues/${number}/dependencies`, {
      owner,
      repo,
      index: await stage.createIssue("bob", "First this", ""),
    });
    await stage.status(await stage.push("Fix it"), "ci", "success");
    const { code, responses } = await watcher.apply("--config", "timing: {clear-after: 0s}");
    expect([code, responses[0]]).toMatchObject([0, { kind: "close-issue", status: "skipped" }]);
  });

  it("takes the forge's front page for its API root, and tells any other page from it", async () => {
    const { stage, watcher } = await start();
    const front = stage.apiUrl.replace("/api/v1", "");
    expect(named((await watcher.check(["--api-url", front])).findings)).toContain("failing_ci_on_master main");
    const { code, audits } = await watcher.check(["--api-url", `${front}/explore`]);
    const { reason } = audits.find(({ id }) => id === "quality-gates");
    expect([code, reason]).toEqual([3, expect.stringContaining("API root")]);
  });
});
