import { describe, expect, it } from "vitest";
import { isOwnCheck } from "../../src/adapters/connection.js";
import { fakeGitHub } from "../support/github/fake.js";
import { auditsOf, CI_AUDITS, named } from "../support/run.js";
import { adapterOn, watcherOf } from "../support/stage.js";

async function github() {
  const fake = await fakeGitHub();
  const reader = async () => (await adapterOn(fake.stage)).reader;
  const states = async (sha) =>
    (await (await reader()).checks(sha)).map(({ name, state }) => `${name} ${state}`).sort();
  return { fake, repo: fake.repo, stage: fake.stage, reader, states, watcher: watcherOf(fake.stage) };
}

describe("checks", () => {
  it("reads check runs and statuses together, and only the latest run of each", async () => {
    const { repo, states } = await github();
    repo.status(repo.head, "jenkins", "error");
    repo.checkRun(repo.head, "docs", "NEUTRAL");
    repo.checkRun(repo.head, "deploy", "ACTION_REQUIRED");
    repo.checkRun(repo.head, "test", "FAILURE");
    repo.checkRun(repo.head, "test", "SUCCESS", { newSuite: true });
    repo.checkRun(repo.head, "test", "TIMED_OUT", { workflow: "Windows" });
    expect(await states(repo.head)).toEqual([
      "deploy pending",
      "docs passed",
      "jenkins failed",
      "test failed",
      "test passed",
    ]);
  });

  it("takes a failure in a cancelled run for no verdict", async () => {
    const { repo, states } = await github();
    repo.checkRun(repo.head, "all-green", "FAILURE").conclusion = "CANCELLED";
    expect(await states(repo.head)).toEqual(["all-green cancelled"]);
  });

  it("fetches around thousands of scheduled runs on the head", async () => {
    const { fake, repo, states } = await github();
    repo.checkRun(repo.head, "test", "FAILURE");
    for (let run = 0; run < 3000; run++)
      repo.checkRun(repo.head, "watch", "SUCCESS", { workflow: "Ops", event: "schedule", newSuite: true });
    expect(await states(repo.head)).toEqual(["test failed"]);
    expect(fake.requests).toHaveLength(2);
  });

  it("names the limit on checks", async () => {
    const { repo, states } = await github();
    for (let run = 0; run < 1001; run++) repo.checkRun(repo.head, `shard ${run}`, "SUCCESS");
    await expect(states(repo.head)).rejects.toThrow(/limit of 1,000 checks/);
  });

  it("sees a status that turned green only after the merge", async () => {
    const { repo, stage, watcher } = await github();
    const pull = repo.openPull("Work");
    repo.status(pull.head, "jenkins", "failure");
    repo.merge(pull);
    await stage.tick();
    repo.status(pull.head, "jenkins", "success");
    expect(named((await watcher.check(["--only", "quality-gates"])).findings)).toEqual(["merged_without_ci 1"]);
  });

  it.each([
    ["Watchdog", "anything", true],
    ["CI", "agent-watchdog", true],
    ["Ops", "audit (shop)", true],
    ["Ops", "test", false],
    ["CI", "watchdog-tests", false],
    [undefined, "watchdog", false],
  ])("in workflow %s, the job %j is our own: %s", (workflow, job, own) => {
    expect(isOwnCheck(workflow, job, { workflow: "Ops", job: "audit" })).toBe(own);
  });
});

describe("protection", () => {
  it.each([
    [
      "classic",
      { checks: ["a"], approvals: 2 },
      undefined,
      { exists: true, requiresPulls: true, checks: ["a"], approvals: 2 },
    ],
    [
      "classic checks alone",
      { checks: ["a"], approvals: 0 },
      undefined,
      { requiresPulls: false, requiresChecks: true, approvals: 0 },
    ],
    [
      "classic, hidden from the token",
      { checks: [], approvals: 1, hidden: true },
      undefined,
      { requiresChecks: false, approvals: null },
    ],
    [
      "both systems",
      { checks: ["a"], approvals: 0, hidden: true },
      { checks: ["b"], approvals: 1 },
      { checks: ["b", "a"], approvals: 1 },
    ],
    [
      "a ruleset against force pushes",
      undefined,
      {},
      { exists: true, requiresPulls: false, requiresChecks: false, approvals: 0 },
    ],
  ])("reads %s", async (_, classic, ruleset, expected) => {
    const { repo, stage, reader } = await github();
    repo.classic = classic;
    if (ruleset) await stage.protect(ruleset);
    expect(await (await reader()).protection()).toMatchObject(expected);
  });

  it("skips the audit on a plan that has none, and runs the others", async () => {
    const { repo, watcher } = await github();
    repo.rules = null;
    expect(auditsOf(await watcher.check(), ...CI_AUDITS).map(({ status }) => status)).toEqual(["ok", "skipped", "ok"]);
  });
});

describe("merges", () => {
  it("leaves the merge queue alone, before the merge and after", async () => {
    const { repo, stage, watcher } = await github();
    await stage.protect({ checks: ["test"], approvals: 1 });
    const [queued, merged] = [repo.openPull("Queued"), repo.openPull("Merged")];
    await stage.review(Object.assign(queued, { queued: true }), "bob", "approve");
    repo.checkRun(repo.merge(merged, "squash", "merge_queue_merge"), "test", "SUCCESS", { event: "merge_group" });
    watcher.wait(48 * 60);
    expect((await watcher.check()).findings).toEqual([]);
  });

  it.each([true, false])(
    "takes a pull request to another branch for no excuse (activity log readable: %s)",
    async (readable) => {
      const { fake, repo, watcher } = await github();
      if (!readable) fake.denied.add("activity");
      repo.merge(repo.openPull("Fine"));
      const sha = repo.merge(Object.assign(repo.openPull("Side door"), { base: "develop" }), "squash", "push");
      watcher.wait(5);
      const report = await watcher.check(["--only", "quality-gates", "--config", "require-pull-requests: true"]);
      expect(named(report.findings)).toEqual([`direct_push_to_master ${sha}`]);
    },
  );

  it("follows first parents past a merged branch that fills a page", async () => {
    const { repo, reader } = await github();
    const root = repo.head;
    const tip = repo.merge(repo.openPull("Long", { commits: 80 }), "merge");
    const line = [];
    for await (const { sha } of (await reader()).line()) line.push(sha);
    expect(line).toEqual([tip, root]);
  });
});

it("reads 250 pull requests in bulk, and pages a long list of reviews", async () => {
  const { fake, repo, stage, watcher } = await github();
  for (let n = 0; n < 250; n++) repo.checkRun(repo.openPull("Work").head, "test", "SUCCESS");
  for (let n = 0; n < 120; n++) await stage.review(repo.pulls[249], "bob", n < 119 ? "comment" : "approve");
  watcher.wait(7 * 60);
  const report = await watcher.check(["--only", "pr-pipeline"]);
  expect(named(report.findings)).toEqual(["pr_approved_unmerged 250"]);
  expect(report.requests.forge).toBe(fake.requests.length);
  expect(fake.requests.length).toBeLessThanOrEqual(18);
});

it.each([
  ["contents", "contents: read"],
  ["checks", "checks: read"],
  ["actions", "actions: read"],
  ["pull-requests", "pull-requests: read"],
  ["issues", "issues: read"],
  ["issues:write", "issues: write"],
])("names the missing permission %s, and closes nothing", async (denied, permission) => {
  const { fake, repo, watcher } = await github();
  repo.checkRun(repo.head, "test", "FAILURE");
  await watcher.apply();
  fake.denied.add(denied);
  watcher.wait(20);
  const report = await watcher.apply("--fail-on", "never", "--config", "timing: {clear-after: 0s}");
  const reasons = [...report.audits, ...report.responses].flatMap(({ reason }) => reason ?? []);
  expect(reasons.join()).toMatch(new RegExp(`lacks a permission on acme/shop. Give it "[^"]*${permission}`));
  expect(report.code).toBe(3);
  expect(await watcher.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);
});

it.each([
  [{ status: 200, headers: { "content-type": "text/html" }, bytes: "<html>Sign in</html>" }, /a web page, not the API/],
  [
    { status: 200, json: { errors: [{ type: "RATE_LIMITED", message: "API rate limit exceeded" }] } },
    /rate limit exceeded.*Run less often/,
  ],
  [{ status: 200, json: { data: { repository: {} } } }, /not what its API describes/],
])("takes the reply %j for unknown", async (reply, message) => {
  const { fake, watcher } = await github();
  fake.intercept = async () => reply;
  const { audits, code } = await watcher.check(["--only", "quality-gates"]);
  expect([code, audits[0].status]).toEqual([3, "unknown"]);
  expect(audits[0].reason).toMatch(message);
});
