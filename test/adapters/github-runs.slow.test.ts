// Tests how the test-health audit reads workflow runs and job logs, against the fake GitHub.
import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/model/limits.js";
import { fakeGitHub } from "../support/github/fake.js";
import { githubActions } from "../support/github/runs-logs.js";
import { pytestLog } from "../support/logs.js";
import { named } from "../support/run.js";
import { ONLY_TESTS, testHealthContract } from "../support/test-health.js";
import { createWatchdogCli } from "../support/test-repository.js";

async function setUpPipeline() {
  const fake = await fakeGitHub();
  const { repo, testRepo } = fake;
  const actions = await githubActions(fake);
  const watchdog = createWatchdogCli(testRepo);
  return {
    ...actions,
    fake,
    repo,
    testRepo,
    watchdog,
    async push(run = {}) {
      actions.run(repo.push("Work"), "test", run.log === undefined, run);
      return repo.head;
    },
    dispatch: async (run = {}) =>
      actions.run(repo.head, "test", run.log === undefined, { ...run, event: "workflow_dispatch" }),
    async check() {
      const { findings, audits } = await watchdog.check(ONLY_TESTS);
      const { status, unchecked } = audits.find(({ id }) => id === "test-health");
      const gaps = unchecked.filter(({ type }) => type === "broken_test_on_master").map(({ reason }) => reason);
      return { found: named(findings), status, gaps };
    },
  };
}

testHealthContract(setUpPipeline);

it("reads every attempt of a run", async () => {
  const { push, run, repo, check } = await setUpPipeline();
  run(await push({ log: pytestLog("a") }), "test", true);
  await push({ log: pytestLog("a") });
  expect((await check()).found).toEqual(["flaky_test_on_master t.py::a"]);
  run(repo.head, "test", true);
  expect((await check()).found).toEqual(["flaky_test t.py::a"]);
});

it("groups the runs of a workflow that gives each run its own name", async () => {
  const { push, repo, check } = await setUpPipeline();
  for (let n = 0; n < 10; n++) {
    const sha = await push(n < 6 ? {} : { log: pytestLog("a") });
    repo.commits.get(sha).suites[0].runName = `Push ${n}`;
  }
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a", "ci_failure_rate main"]);
});

it("reports the tests of the push that broke the branch, not those of a nightly run", async () => {
  const { push, run, check } = await setUpPipeline();
  const sha = await push({ log: pytestLog("a") });
  run(sha, "test", false, { log: pytestLog("a", "slow"), event: "schedule" });
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a"]);
});

it("ignores the watchdog's own runs, however many there are", async () => {
  const { push, run, repo, check } = await setUpPipeline();
  const ownRun = { log: pytestLog("ours") };
  for (let n = 0; n < 10; n++) {
    run(await push(), "watch", false, { ...ownRun, workflow: "Watchdog" });
    run(repo.head, "watchdog", false, { ...ownRun, workflow: "Fleet" });
  }
  await push({ log: pytestLog("a") });
  for (let n = 0; n < 150; n++)
    run(repo.head, "watch", false, { ...ownRun, workflow: "Watchdog", event: "schedule", newSuite: true });
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a"]);
});

it("does not count a workflow as failed when only the watchdog's job in it failed", async () => {
  const { push, run, check } = await setUpPipeline();
  for (let n = 0; n < 12; n++) run(await push(), "watchdog", false);
  expect((await check()).found).toEqual([]);
});

it("reports the failure rate of an external CI system, and that its logs cannot be read", async () => {
  const { repo, check } = await setUpPipeline();
  for (let n = 0; n < 12; n++) repo.status(repo.push("Work"), "jenkins", n % 2 ? "failure" : "success");
  expect(await check()).toMatchObject({
    found: ["ci_failure_rate main"],
    gaps: [expect.stringContaining("did not run in Actions")],
  });
});

it("costs one request more than quality-gates in a warm cycle on a green branch, and reads a log once", async () => {
  const { push, watchdog, downloads } = await setUpPipeline();
  for (let n = 0; n < 45; n++) await push();
  const extraRequests = async (run) =>
    (await run(["--only", "quality-gates,test-health"])).requests.forge -
    (await run(["--only", "quality-gates"])).requests.forge;
  // With no state, the runs, jobs, log and artifacts of 10 commits are read, to find retries and reruns.
  expect(await extraRequests(watchdog.check)).toBe(1 + 4 * 10);
  await watchdog.apply("--only", "quality-gates,test-health");
  expect(await extraRequests((flags) => watchdog.check([...flags, "--state-file", watchdog.stateFile]))).toBe(1);
  await push({ log: pytestLog("a") });
  for (const _ of [1, 2]) await watchdog.apply(...ONLY_TESTS);
  expect(downloads.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

it("reports unknown, and names the permission, when the token may not read runs", async () => {
  const { push, fake, watchdog } = await setUpPipeline();
  await push({ log: pytestLog("a") });
  fake.denied.add("actions");
  const { audits, code } = await watchdog.check(ONLY_TESTS);
  expect([code, audits.find(({ id }) => id === "test-health")]).toMatchObject([
    3,
    { status: "unknown", reason: expect.stringContaining("actions: read") },
  ]);
});

describe("a job's log", () => {
  const logOfSize = (size: number, first: string, last: string) => {
    const [head, tail] = [`${pytestLog(first)}\n`, `\n${pytestLog(last)}`];
    return Buffer.concat([
      Buffer.from(head),
      Buffer.alloc(size - head.length - tail.length, `${"x".repeat(999)}\n`),
      Buffer.from(tail),
    ]);
  };

  it.each([
    ["8 MiB", () => logOfSize(LIMITS.logTailBytes, "first", "last"), ["first", "last"], undefined],
    [
      "larger than any other reply may be",
      () => logOfSize(LIMITS.replyBytes + 1000, "first", "last"),
      ["last"],
      "limit of 8 MiB",
    ],
    ["binary", () => Buffer.alloc(100_000, Buffer.from([0, 255, 27, 91, 200])), [], "is binary"],
    ["expired", () => undefined, [], "expired"],
    [
      "missing from GitHub's log storage",
      () => ({ status: 404, bytes: "<Error><Code>BlobNotFound</Code></Error>" }),
      [],
      "expired",
    ],
    ["refused by GitHub's log storage", () => ({ status: 403, bytes: "<Error/>" }), [], "which answered 403"],
  ])("that is %s does not stop the other jobs' tests from being reported", async (_, log, tests, reason) => {
    const { push, run, check } = await setUpPipeline();
    run(await push({ log: pytestLog("a") }), "other", false, { log: log() });
    expect(await check()).toEqual({
      status: "findings",
      found: ["a", ...tests].map((test) => `broken_test_on_master t.py::${test}`),
      gaps: reason ? [expect.stringContaining(reason)] : [],
    });
  });
});
