// Tests the pull request rules against the fake GitHub, in the ways that GitHub's own bots and agents behave.
import { expect, it } from "vitest";
import { fakeGitHub } from "../support/github/fake.js";
import { cli, named } from "../support/run.js";
import { createWatchdogCli } from "../support/test-repository.js";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const COPILOT = "copilot-swe-agent[bot]";

async function github() {
  const fake = await fakeGitHub();
  const watchdog = createWatchdogCli(fake.testRepo);
  const check = (...flags: string[]) => watchdog.check(["--only", "pr-pipeline", ...flags]);
  return { fake, repo: fake.repo, testRepo: fake.testRepo, watchdog, check };
}

it("counts a bot's draft as ready from its request for a review, and a bot's comment as no review", async () => {
  const { fake, repo, testRepo, check } = await github();
  const draftBy = (author: string) => Object.assign(repo.openPull("Work", { draft: true }), { author });
  const [finished, takenBack, personal] = [draftBy(COPILOT), draftBy(COPILOT), draftBy("alice")];
  draftBy(COPILOT);
  const commented = Object.assign(repo.openPull("Work"), { reviewDecision: "REVIEW_REQUIRED" });
  await testRepo.review(commented, "copilot-pull-request-reviewer[bot]", "comment");
  fake.offset += 3 * DAY;
  for (const pull of [finished, takenBack, personal]) await testRepo.review(pull, "bob", "request");
  takenBack.timeline.push({ type: "CONVERT_TO_DRAFT_EVENT", createdAt: repo.stamp() });

  fake.offset += 23 * HOUR;
  expect(named((await check()).findings)).toEqual([`pr_unreviewed ${commented.number}`]);
  fake.offset += 2 * HOUR;
  expect(named((await check()).findings)).toEqual([finished, commented].map(({ number }) => `pr_unreviewed ${number}`));
});

it("reports a run that has awaited approval for days since a bot's push", async () => {
  const { fake, repo, testRepo, check } = await github();
  await testRepo.protect({ checks: ["test"] });
  const pull = repo.openPull("Work");
  repo.checkRun(pull.head, "test", "SUCCESS", { event: "pull_request" });
  await testRepo.review(pull, "bob", "comment");
  repo.suite(repo.pushTo(pull), "ACTION_REQUIRED", { event: "pull_request" });
  fake.offset += 5 * DAY;
  for (const checks of [["test"], []]) {
    await testRepo.protect({ checks });
    const { findings } = await check();
    expect(named(findings)).toEqual([`pr_checks_stalled ${pull.number}`]);
    expect(findings[0].evidence[0].text).toBe("CI awaits approval to run");
  }
});

it("counts an app's approval of a merged pull request if GitHub did", async () => {
  const { fake, repo, testRepo, watchdog } = await github();
  await testRepo.protect({ approvals: 1 });
  const cycle = () => watchdog.apply("--only", "quality-gates");
  await cycle();
  fake.offset += HOUR;
  const [, bypassed] = ["APPROVED", "REVIEW_REQUIRED"].map((reviewDecision) => {
    const pull = Object.assign(repo.openPull("Work"), { reviewDecision });
    testRepo.review(pull, "reviewer[bot]", "approve");
    repo.checkRun(repo.merge(pull), "test", "SUCCESS");
    return pull;
  });
  expect(named((await cycle()).findings)).toEqual([`merged_without_approval ${bypassed.number}`]);
});

it("leaves a conflict that GitHub has not worked out yet unchecked, and keeps its issue open", async () => {
  const { fake, repo, testRepo, watchdog } = await github();
  const pull = Object.assign(repo.openPull("Work"), { mergeable: "CONFLICTING" });
  await testRepo.review(pull, "bob", "comment");
  fake.offset += 3 * DAY;
  const config = "timing: { medium-sightings: 1, medium-after: 0s, clear-after: 0s }";
  for (const [mergeable, unchecked, open] of [
    ["CONFLICTING", [], true],
    ["UNKNOWN", [{ type: "pr_abandoned" }], true],
    ["MERGEABLE", [], false],
  ]) {
    pull.mergeable = mergeable;
    expect((await watchdog.apply("--only", "pr-pipeline", "--config", config)).audits).toMatchObject([{ unchecked }]);
    expect(await watchdog.issuesOf("pr_abandoned")).toMatchObject([{ open }]);
  }
});

it("takes an app's request for changes as a review only if it blocks the merge", async () => {
  const { fake, repo, testRepo, check } = await github();
  const [advised, blocked] = [repo.openPull("Advised"), repo.openPull("Blocked")];
  blocked.reviewDecision = "CHANGES_REQUESTED";
  for (const pull of [advised, blocked]) await testRepo.review(pull, "coderabbitai[bot]", "changes");
  fake.offset += 3 * DAY;
  expect(named((await check()).findings)).toEqual([
    `pr_abandoned ${blocked.number}`,
    `pr_unreviewed ${advised.number}`,
  ]);
});

it('does not take "Update branch", or an older request for a review, as an answer to requested changes', async () => {
  const { fake, repo, testRepo, check } = await github();
  const pull = repo.openPull("Work");
  await testRepo.review(pull, "carol", "request");
  await testRepo.review(pull, "bob", "changes");
  fake.offset += HOUR;
  repo.pushTo(pull);
  pull.timeline.at(-1).commit.parents.totalCount = 2;
  fake.offset += 3 * DAY;
  expect((await check()).findings).toMatchObject([{ summary: "The requested changes were not made: Work (by alice)" }]);
});

it("times a push by its first check, since a commit's date can be days older", async () => {
  const { fake, repo, testRepo, check } = await github();
  const pull = repo.openPull("Work");
  await testRepo.review(pull, "bob", "changes");
  const head = repo.pushTo(pull);
  fake.offset += 3 * DAY;
  repo.checkRun(head, "test", "SUCCESS");
  expect((await check()).findings).toEqual([]);
});

it("leaves out pull requests by their app, label and branch", async () => {
  const { fake, repo, check } = await github();
  for (const details of [{ author: "dependabot[bot]" }, { labels: ["On Hold"] }, { branch: "release/v2/rc" }])
    Object.assign(repo.openPull("Left out"), details);
  const { number } = repo.openPull("Work");
  fake.offset += 2 * DAY;
  const { findings } = await check("--config", "ignore: { authors: dependabot, labels: on hold, branches: release/* }");
  expect(named(findings)).toEqual([`pr_unreviewed ${number}`]);
});

it("gives each open pull request its state in the report, for two more requests than check", async () => {
  const { fake, repo, testRepo } = await github();
  await testRepo.protect({ checks: ["test"], approvals: 2 });
  const open = async (title: string, conclusion: string | null, ...approvers: string[]) => {
    const pull = repo.openPull(title);
    repo.checkRun(pull.head, "test", conclusion, { event: "pull_request" });
    for (const by of approvers) await testRepo.review(pull, by, "approve");
    return pull;
  };
  Object.assign(await open("draft", "FAILURE"), { draft: true });
  await open("failing", "FAILURE");
  Object.assign(await open("conflicting", "SUCCESS"), { mergeable: "CONFLICTING" });
  await open("pending", null);
  await open("needs-review", "SUCCESS", "bob");
  const askedAgain = await open("needs-review", "SUCCESS", "bob", "carol");
  const withSkippedJob = await open("ready", "SUCCESS", "bob", "carol");
  repo.checkRun(withSkippedJob.head, "deploy", "SKIPPED", { event: "pull_request" });
  const changedMind = await open("ready", "SUCCESS", "carol");
  await testRepo.review(changedMind, "bob", "changes");
  fake.offset += HOUR;
  await testRepo.review(changedMind, "bob", "approve");
  await testRepo.review(askedAgain, "bob", "request");

  const flags = ["--repository", testRepo.repository, "--api-url", testRepo.apiUrl, "--only", "pr-pipeline"];
  const run = async (command: string) => {
    const terminal = { env: { WATCHDOG_TOKEN: testRepo.token }, now: testRepo.now };
    const result = await cli([command, ...flags, "--format", "json"], terminal);
    return { ...result, ...JSON.parse(result.stdout) };
  };
  const report = await run("report");
  expect(report.open.map(({ state }) => state)).toEqual(repo.pulls.map(({ title }) => title));
  expect([report.code, report.requests.forge]).toEqual([0, (await run("check")).requests.forge + 2]);

  fake.denied.add("checks");
  const blind = await run("report");
  expect(new Set(blind.open.map(({ state }) => state))).toEqual(new Set(["draft", "conflicting", "pending"]));
  expect(blind).toMatchObject({ code: 3, stderr: expect.stringContaining("The state of PR #2") });
});
