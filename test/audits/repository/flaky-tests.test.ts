// Tests when the test-health audit counts a test as passed, and its list of flaky tests.
import { describe, expect, it } from "vitest";
import { testHealth } from "../../../src/audits/repository/test-health/audit.js";
import { fromStored, toStored } from "../../../src/audits/repository/test-health/stored-records.js";
import { pytestLog } from "../../support/logs.js";
import { memoryWebhook } from "../../support/notifiers.js";
import { broken, createWorld } from "../../support/world.js";

const DAY_IN_MINUTES = 24 * 60;
const LOGS = { build: "error TS2304", early: `${pytestLog("z")}\n!!!!! stopping after 1 failures !!!!!` };

function ciWorld() {
  const config = "timing: {medium-sightings: 1, medium-after: 0s, clear-after: 0s}\nfindings: {ci_failure_rate: false}";
  const world = createWorld(config, [testHealth]);
  /** A result is "pass", a state without a verdict, one of `LOGS`, or the failing tests' names. */
  const run = (sha: string, shard: number, result: string) => {
    const name = `CI / test (${shard + 1}) (push)`;
    world.waitMinutes(1);
    if (result === "cancelled" || result === "pending") world.forge.check(sha, name, result);
    else if (result === "pass") world.forge.finishJob(sha, name, "passed");
    else world.forge.finishJob(sha, name, "failed", { log: LOGS[result] ?? pytestLog(...result.split(" ")) });
  };
  /** A commit is written as its runs, with ";" between them and "|" between the shards of each. */
  const push = (...commits: string[]) => {
    for (const commit of commits) {
      const sha = world.forge.push("Work");
      for (const round of commit.split(";"))
        for (const [shard, result] of round.split("|").entries()) run(sha, shard, result);
    }
  };
  const found = async (setup?) => (await world.cycle(setup)).found.map((entry) => entry.replace("t.py::", "")).sort();
  const openIssues = (type: string) => world.issuesOf(type).filter(({ open }) => open);
  return Object.assign(world, { push, found, openIssues });
}

describe("a test has passed only where it is seen to have run", () => {
  it.each([
    ["it moves between shards", ["a|pass", "pass|a", "a|pass"], false],
    ["it moves between shards on a rerun", ["a|pass;pass|a"], false],
    ["the other shard is cancelled", ["a|pass", "pass|cancelled", "a|pass"], false],
    ["the other shard is still running", ["a|pass", "pass|pending", "a|pass"], false],
    ["the other shard stops early", ["a|pass", "pass|early", "a|pass"], false],
    ["the other shard does not build", ["a|pass", "pass|build", "a|pass"], false],
    ["one of the platforms on which it fails does not run", ["a|a", "pass", "a|a"], false],
    ["every shard passes in between", ["a|pass", "pass|pass", "pass|a"], true],
    ["every shard runs to the end in between", ["a|pass", "b|c", "a|pass"], true],
    ["both platforms pass a rerun", ["a|a;pass|pass", "a|pass"], true],
  ])("when %s", async (_, commits, isFlaky) => {
    const world = ciWorld();
    world.push(...commits);
    const about = async () => (await world.found()).filter((entry) => entry.endsWith(" a"));
    expect(await about()).toEqual([isFlaky ? "flaky_test_on_master a" : "broken_test_on_master a"]);
    world.push("pass|pass");
    expect(await about()).toEqual(isFlaky ? ["flaky_test a"] : []);
  });

  it.each([
    [["a|pass", "pass|a"], 2],
    [["a|pass", "pass|b"], 4],
  ])("reads a passing shard's log only if it may show how a suspect test did: %j", async (commits, count) => {
    const [world, read] = [ciWorld(), []];
    world.push(...commits);
    await world.cycle({ reader: (real) => ({ log: (sha, job) => read.push(job) && real.log(sha, job) }) });
    expect(read).toHaveLength(count);
  });

  it("does not call a broken test flaky because it was skipped for a while", async () => {
    const world = ciWorld();
    world.push("a");
    const log = "t.py::a SKIPPED (broken) [ 50%]\n=== 9 passed, 1 skipped in 0.04s ===";
    world.forge.finishJob(world.forge.push("Skip"), "CI / test (1) (push)", "passed", { log });
    world.push("a");
    expect(await world.found()).toEqual(["broken_test_on_master a"]);
  });

  it("takes nothing from a passing job whose log shows a failure, which may be allowed", async () => {
    const world = ciWorld();
    for (const state of ["failed", "passed", "failed", "passed"])
      world.forge.finishJob(world.forge.push("Work"), "test", state, { log: pytestLog("a") });
    expect(await world.found()).toEqual([]);
  });
});

describe("the flaky list", () => {
  it("has the tests that flaked between two cycles on one issue, with their rates, while the head is green", async () => {
    const world = ciWorld();
    await world.cycle();
    world.push("a b", "pass", "a", "pass", "a b", "pass");
    const { findings } = await world.cycle();
    const rows = findings.map(({ type, severity, subject, summary }) => [type, severity, subject.id, summary]);
    expect(rows.sort()).toEqual([
      ["flaky_test", "medium", "t.py::a", expect.stringContaining("3 of 6 runs (50%)")],
      ["flaky_test", "medium", "t.py::b", expect.stringContaining("2 of 6 runs (33%)")],
    ]);
    expect(findings[0].rule.dispatch).toBeUndefined();
    expect(world.issuesOf("flaky_test").map(({ body }) => body.match(/\d+%/g).sort())).toEqual([["33%", "50%"]]);
  });

  it("does not have a test that was broken and then fixed", async () => {
    const world = ciWorld();
    world.push("pass", "a", "a;a", "pass");
    expect(await world.found()).toEqual([]);
  });

  it("gives a test one finding at a time, and keeps it listed through a pass and another failure", async () => {
    const world = ciWorld();
    world.push("pass", "a", "pass", "a", "pass", "a", "pass", "a");
    expect(await world.found()).toEqual(["flaky_test_on_master a"]);
    world.push("pass");
    expect(await world.found()).toEqual(["flaky_test a"]);
    world.push(...Array(12).fill("pass"), "a");
    expect(await world.found()).toEqual(["flaky_test_on_master a"]);
    expect([world.issuesOf("flaky_test").length, world.openIssues("flaky_test").length]).toEqual([1, 1]);
    world.push("a", "a");
    expect(await world.found()).toEqual(["broken_test_on_master a"]);
  });

  it.each([["kept"], ["lost"]])("drops a test after 7 days without a flake, if state is %s", async (state) => {
    const world = ciWorld();
    world.push("a;pass");
    await world.cycle();
    world.push(...Array(12).fill("pass"));
    await world.cycle();
    world.waitMinutes(7 * DAY_IN_MINUTES - 20);
    if (state === "lost") world.state = undefined;
    expect(await world.found()).toEqual(["flaky_test a"]);
    world.waitMinutes(20);
    expect([await world.found(), world.openIssues("flaky_test")]).toEqual([[], []]);
  });

  it("does not tell the webhook that a test has stopped flaking because state and its issue were lost", async () => {
    const world = ciWorld();
    const webhook = memoryWebhook();
    world.notifiers = { webhook };
    world.config += "\nnotify: {min-severity: medium}";
    world.push("a;pass");
    await world.cycle();
    world.push(...Array(12).fill("pass"));
    await world.cycle();
    Object.assign(world.openIssues("flaky_test")[0], { body: "I am on it.", labels: [] });
    world.state = undefined;
    const [id] = webhook.posts[0].match(/flaky_test:.*/);
    expect([await world.found(), webhook.posts]).toEqual([["flaky_test a"], [`+${id}`]]);
    world.waitMinutes(7 * DAY_IN_MINUTES);
    await world.cycle();
    expect(webhook.posts).toEqual([`+${id}`, `-${id}`]);
  });

  it("counts the 7 days from a later failure, though the first is out of sight", async () => {
    const world = ciWorld();
    world.push("a;pass");
    await world.cycle();
    world.waitMinutes(5 * DAY_IN_MINUTES);
    world.push(...Array(12).fill("pass"), "a", "pass");
    await world.cycle();
    world.waitMinutes(5 * DAY_IN_MINUTES);
    expect(await world.found()).toEqual(["flaky_test a"]);
  });

  it("says so if a failed job's log cannot be read while the branch is green", async () => {
    const world = ciWorld();
    world.push("a;pass");
    const { audits } = await world.cycle({ reader: () => ({ log: broken }) });
    expect(audits[0].unchecked).toContainEqual(expect.objectContaining({ type: "flaky_test", failed: true }));
    expect(await world.found()).toEqual(["flaky_test a"]);
  });

  it("holds 100 tests, and a bounded number of attempts", async () => {
    const world = ciWorld();
    const names = (prefix: string) => Array.from({ length: 80 }, (_, n) => prefix + n).join(" ");
    world.push(...Array(8).fill(Array(60).fill("pass").join("|")), `${names("a")};pass`, `${names("b")};pass`);
    const { findings, audits } = await world.cycle({ apply: false });
    expect([findings.length, JSON.stringify(audits)]).toEqual([100, expect.stringContaining("160 tests are flaky")]);
    expect(world.state.match(/"passed":true,"at"/g).length).toBeLessThan(40);
  });
});

it("opens the results that earlier releases stored, and stores them again as they were", () => {
  const failures = { tests: ["a"], finished: 1, partial: false };
  const stored = { sha: "abc", stamp: "fa 1", attempts: [{ id: "1", name: "test", passed: false, at: 1, failures }] };
  const record = fromStored(testHealth.memory.parse({ records: [stored], commits: [] }).records[0]);
  expect(record.attempts[0].results).toMatchObject({ failed: ["a"], passed: [], ranToEnd: true });
  expect(toStored(record)).toEqual(stored);
});

it("keeps a flaky test on its list after one cycle whose clock was weeks ahead", async () => {
  const world = ciWorld();
  world.config = world.config.replace("clear-after: 0s", "clear-after: 15m");
  world.push("a;pass");
  expect(await world.found()).toEqual(["flaky_test a"]);
  // The commit that showed the flake must be too far back to be read again.
  world.push(...Array(40).fill("pass"));
  await world.cycle({ now: world.forge.now + 20 * DAY_IN_MINUTES * 60_000 });
  expect(await world.found()).toEqual(["flaky_test a"]);
});

it("keeps a flaky test's issue open for as long as the forge shows that the clock is weeks ahead", async () => {
  const world = ciWorld();
  world.push("a;pass");
  for (let cycle = 0; cycle < 4; cycle++) {
    await world.cycle();
    world.waitMinutes(10);
  }
  world.push(...Array(40).fill("pass"));
  const lead = 20 * DAY_IN_MINUTES * 60_000;
  await world.cycle({ now: world.forge.now + lead, clockLead: () => lead });
  expect(world.issuesOf("flaky_test")).toMatchObject([{ open: true }]);
  expect(await world.found()).toEqual(["flaky_test a"]);
});
