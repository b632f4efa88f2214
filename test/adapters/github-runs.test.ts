import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/model/limits.js";
import { fakeGitHub } from "../support/github/fake.js";
import { githubActions } from "../support/github/runs-logs.js";
import { pytestLog } from "../support/logs.js";
import { named } from "../support/run.js";
import { watcherOf } from "../support/stage.js";
import { ONLY_TESTS, testHealthContract } from "../support/test-health.js";

async function pipeline() {
  const fake = await fakeGitHub();
  const { repo, stage } = fake;
  const actions = await githubActions(fake);
  const watcher = watcherOf(stage);
  return {
    ...actions,
    fake,
    repo,
    stage,
    watcher,
    async push(run = {}) {
      actions.run(repo.push("Work"), "test", run.log === undefined, run);
      return repo.head;
    },
    dispatch: async (run = {}) =>
      actions.run(repo.head, "test", run.log === undefined, { ...run, event: "workflow_dispatch" }),
    async check() {
      const { findings, audits } = await watcher.check(ONLY_TESTS);
      const { status, unchecked } = audits.find(({ id }) => id === "test-health");
      const gaps = unchecked.filter(({ type }) => type === "broken_test_on_master").map(({ reason }) => reason);
      return { found: named(findings), status, gaps };
    },
  };
}

testHealthContract(pipeline);

it("reads every attempt of a run", async () => {
  const { push, run, repo, check } = await pipeline();
  run(await push({ log: pytestLog("a") }), "test", true);
  await push({ log: pytestLog("a") });
  expect((await check()).found).toEqual(["flaky_test_on_master t.py::a"]);
  run(repo.head, "test", true);
  expect((await check()).found).toEqual([]);
});

it("knows the runs of a workflow that gives each its own name", async () => {
  const { push, repo, check } = await pipeline();
  for (let n = 0; n < 10; n++) {
    const sha = await push(n < 6 ? {} : { log: pytestLog("a") });
    repo.commits.get(sha).suites[0].runName = `Push ${n}`;
  }
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a", "ci_failure_rate main"]);
});

it("names the tests of the run that made the branch red, not those of a nightly run", async () => {
  const { push, run, check } = await pipeline();
  const sha = await push({ log: pytestLog("a") });
  run(sha, "test", false, { log: pytestLog("a", "slow"), event: "schedule" });
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a"]);
});

it("takes none of the watchdog's own runs for evidence, however many pile up", async () => {
  const { push, run, repo, check } = await pipeline();
  const own = { log: pytestLog("ours") };
  for (let n = 0; n < 10; n++) {
    run(await push(), "watch", false, { ...own, workflow: "Watchdog" });
    run(repo.head, "watchdog", false, { ...own, workflow: "Fleet" });
  }
  await push({ log: pytestLog("a") });
  for (let n = 0; n < 150; n++)
    run(repo.head, "watch", false, { ...own, workflow: "Watchdog", event: "schedule", newSuite: true });
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a"]);
});

it("does not count a workflow as failed for the watchdog's job in it", async () => {
  const { push, run, check } = await pipeline();
  for (let n = 0; n < 12; n++) run(await push(), "watchdog", false);
  expect((await check()).found).toEqual([]);
});

it("has no logs of another CI, and still reports its failure rate", async () => {
  const { repo, check } = await pipeline();
  for (let n = 0; n < 12; n++) repo.status(repo.push("Work"), "jenkins", n % 2 ? "failure" : "success");
  expect(await check()).toMatchObject({
    found: ["ci_failure_rate main"],
    gaps: [expect.stringContaining("did not run in Actions")],
  });
});

it("costs one request more than quality-gates while the branch is green, and reads a log once", async () => {
  const { push, watcher, downloads } = await pipeline();
  for (let n = 0; n < 45; n++) await push();
  const cost = async (only: string) => (await watcher.check(["--only", only])).requests.forge;
  expect((await cost("quality-gates,test-health")) - (await cost("quality-gates"))).toBe(1);
  await push({ log: pytestLog("a") });
  for (const _ of [1, 2]) await watcher.apply(...ONLY_TESTS);
  expect(downloads.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

it("is unknown, and names the permission, when it may not read runs", async () => {
  const { push, fake, watcher } = await pipeline();
  await push({ log: pytestLog("a") });
  fake.denied.add("actions");
  const { audits, code } = await watcher.check(ONLY_TESTS);
  expect([code, audits.find(({ id }) => id === "test-health")]).toMatchObject([
    3,
    { status: "unknown", reason: expect.stringContaining("actions: read") },
  ]);
});

describe("a log that is", () => {
  const padded = (size: number, first: string, last: string) => {
    const [head, tail] = [`${pytestLog(first)}\n`, `\n${pytestLog(last)}`];
    return Buffer.concat([
      Buffer.from(head),
      Buffer.alloc(size - head.length - tail.length, `${"x".repeat(999)}\n`),
      Buffer.from(tail),
    ]);
  };

  it.each([
    ["8 MiB", () => padded(LIMITS.logTailBytes, "first", "last"), ["first", "last"], undefined],
    [
      "larger than any other reply may be",
      () => padded(LIMITS.replyBytes + 1000, "first", "last"),
      ["last"],
      "limit of 8 MiB",
    ],
    ["binary", () => Buffer.alloc(100_000, Buffer.from([0, 255, 27, 91, 200])), [], "is binary"],
    ["expired", () => undefined, [], "expired"],
    ["not in its store", () => ({ status: 404, bytes: "<Error><Code>BlobNotFound</Code></Error>" }), [], "expired"],
    ["refused by its store", () => ({ status: 403, bytes: "<Error/>" }), [], "which answered 403"],
  ])("%s leaves the other jobs' tests found", async (_, log, tests, gap) => {
    const { push, run, check } = await pipeline();
    run(await push({ log: pytestLog("a") }), "other", false, { log: log() });
    expect(await check()).toEqual({
      status: "findings",
      found: ["a", ...tests].map((test) => `broken_test_on_master t.py::${test}`),
      gaps: gap ? [expect.stringContaining(gap)] : [],
    });
  });
});
