// Tests the test-health audit, which reads CI logs to find flaky and broken tests, and reports slow or often failing
// CI.
import { describe, expect, it } from "vitest";
import { testHealth } from "../../../src/audits/repository/test-health/audit.js";
import { pytestLog, sampleLog } from "../../support/logs.js";
import { broken, createWorld } from "../../support/world.js";

const FLAKY = "flaky_test_on_master";
const BROKEN = "broken_test_on_master";
const BUILD_ERROR = "error TS2304: Cannot find name 'x'.";

function ciWorld(config = "") {
  const world = createWorld(config, [testHealth]);
  /** Finishes a CI job. `attempt` is "pass", "build" for a broken build, or the failing tests' names. */
  const run = (sha: string, attempt: string, name = "test") => {
    world.waitMinutes(1);
    if (attempt === "pass") return world.forge.finishJob(sha, name, "passed");
    world.forge.finishJob(sha, name, "failed", {
      log: attempt === "build" ? BUILD_ERROR : pytestLog(...attempt.split(" ")),
    });
  };
  const commit = (...attempts: string[]) => {
    const sha = world.forge.push("Work");
    for (const attempt of attempts) run(sha, attempt);
    return sha;
  };
  const testFindings = async (setup?) =>
    (await world.cycle(setup)).found
      .filter((entry) => entry.includes("_test_"))
      .map((entry) => entry.replace("_test_on_master t.py::", " "));
  const openIssues = (type: string) => world.issuesOf(type).filter(({ open }) => open);
  return Object.assign(world, { run, commit, testFindings, openIssues });
}

const uncheckedReasons = ({ audits }, type: string) =>
  audits[0].unchecked.filter((entry) => entry.type === type).map(({ reason }) => reason);

describe("telling a flaky test from a broken one", () => {
  it.each([
    ["it only fails", [["pass"], ["a"], ["a", "a"]], ["broken a"]],
    ["it passed and then failed on the red commit", [["pass", "a"]], ["flaky a"]],
    ["it passed a rerun on an earlier commit", [["a", "pass"], ["a"]], ["flaky a"]],
    ["it comes and goes", [["a"], ["pass"], ["a"]], ["flaky a"]],
    ["the test that failed earlier is another one", [["b"], ["pass"], ["a"]], ["broken a"]],
    ["one test passed in a run in which another failed", [["b", "a b"]], ["broken b", "flaky a"]],
    ["a broken build hid it for a commit", [["a"], ["build"], ["a"]], ["broken a"]],
    ["the build broke on one attempt", [["build", "a"]], ["broken a"]],
    ["the build passes and fails on one commit", [["pass", "build"]], []],
    ["the branch is green again", [["a", "pass"]], []],
    ["its last failure is over ten commits back", [["a"], ...Array(9).fill(["pass"]), ["a"]], ["broken a"]],
  ])("when %s", async (_, commits, expected) => {
    const world = ciWorld();
    for (const attempts of commits) world.commit(...attempts);
    expect(await world.testFindings()).toEqual(expected);
  });

  it("calls a test broken, not flaky, if it passes on another platform", async () => {
    const world = ciWorld();
    const sha = world.commit();
    world.run(sha, "pass", "test (linux)");
    world.run(sha, "a", "test (windows)");
    world.run(sha, "a", "test (macos)");
    expect((await world.cycle()).findings).toMatchObject([
      { type: BROKEN, summary: expect.stringContaining("test (windows) and test (macos)") },
    ]);
  });

  it.each([
    ["stopped at its first failure", `${pytestLog("b")}\n!!!!! stopping after 1 failures !!!!!`, pytestLog("a")],
    ["never reached the second suite", pytestLog("b"), `=== 3 passed in 0.10s ===\n${pytestLog("a")}`],
  ])("does not count a test as passed in a run that %s", async (_, earlier, later) => {
    const world = ciWorld();
    const sha = world.commit();
    for (const log of [earlier, later]) world.forge.finishJob(sha, "test", "failed", { log });
    expect(await world.testFindings()).toEqual(["broken a"]);
  });

  it("says that a red job's log names no test", async () => {
    const world = ciWorld();
    world.commit("build");
    expect((await world.cycle()).audits[0].unchecked).toContainEqual({
      isUnchecked: true,
      subject: "test",
      reason: expect.stringContaining("names no failing test"),
    });
  });

  it("names the failing tests of each package, on whichever commit its job last ran", async () => {
    const world = ciWorld();
    for (const attempt of ["a", "pass", "a"]) world.run(world.commit(), attempt, "api");
    world.run(world.commit(), "b", "web");
    for (let cycle = 0; cycle < 3; cycle++) {
      expect(await world.testFindings()).toEqual(["broken b", "flaky a"]);
      for (let n = 0; n < 8; n++) world.run(world.commit(), "pass", "docs");
    }
  });

  it("reads the log of the job that kept a required one from running", async () => {
    const world = ciWorld("required-checks: [gate]");
    const sha = world.commit();
    world.run(sha, "a", "CI / test (push)");
    world.forge.check(sha, "CI / gate (push)", "failed", { failedBy: "needs", onlyIfRequired: true });
    expect(await world.testFindings()).toEqual(["broken a"]);
  });

  it("ignores checks that are not required, and the watchdog's own", async () => {
    const world = ciWorld("required-checks: [test, watchdog]");
    const sha = world.commit("pass");
    world.run(sha, "a", "nightly");
    world.forge.check(sha, "watchdog", "failed", { own: true });
    expect(await world.testFindings()).toEqual([]);
  });

  it("recognises a test whose name was redacted in state", async () => {
    const world = ciWorld();
    const sha = world.commit("a[token=abcd1234]");
    await world.cycle();
    world.run(sha, "a[token=abcd1234]");
    expect(await world.testFindings()).toEqual([expect.stringMatching(/^broken a\[token=\[redacted/)]);
  });
});

it.each([
  ["no CI has run", (world) => world.commit(), "skipped", "No CI has run"],
  [
    "the first run is under way",
    (world) => world.forge.check(world.commit(), "test", "pending"),
    "skipped",
    "No CI verdict",
  ],
  [
    "the only run failed and has no log",
    (world) => world.forge.check(world.commit(), "test", "failed"),
    "skipped",
    "not read",
  ],
  ["its log cannot be fetched", (world) => world.commit("a"), "unknown", "is down", { log: broken }],
  ["the only run passed", (world) => world.commit("pass"), "ok"],
  ["its log names no test", (world) => world.commit("build"), "ok"],
])(
  "has the status ok only if it could check something: %s",
  async (_, arrange, status, reason = undefined, reader = {}) => {
    const world = ciWorld();
    arrange(world);
    const [audit] = (await world.cycle({ reader: () => reader })).audits;
    expect([audit.status, audit.reason]).toEqual([status, reason && expect.stringContaining(reason)]);
  },
);

describe("issues", () => {
  const testNames = (count: number) => Array.from({ length: count }, (_, n) => `t${n}`).join(" ");

  it("files an issue labelled CI-Blocker for each test, with its history, and then writes nothing more", async () => {
    const world = ciWorld();
    const sha = world.commit("pass");
    world.forge.finishJob(sha, "test", "failed", { log: sampleLog("cargo-quiet") });
    const { findings } = await world.cycle();
    expect(findings.find(({ subject }) => subject.id === "tests::refuses_debt")).toMatchObject({
      severity: "critical",
      subject: { kind: "test" },
      rule: { dispatch: "test-skipper" },
      evidence: ["Failed", "Passed"].map((word) => ({ text: `${word} on ${sha.slice(0, 7)} in test` })),
    });
    expect(
      world
        .issuesOf(FLAKY)
        .map(({ title, labels }) => [title.split(": ")[1], labels.map(({ name }) => name)])
        .sort(),
    ).toEqual(
      ["tests::refuses_debt", "tests::rounds"].map((test) => [test, expect.arrayContaining(["Priority/CI-Blocker"])]),
    );
    world.waitMinutes(5);
    expect((await world.cycle()).writes).toEqual([]);
    world.state = undefined;
    expect((await world.cycle()).writes).toEqual([]);
  });

  it.each([
    [5, 5],
    [6, 1],
  ])("files %i failing tests as %i issues", async (count, issues) => {
    const world = ciWorld();
    world.commit(testNames(count));
    expect(await world.testFindings()).toHaveLength(count);
    expect(world.issuesOf(BROKEN)).toHaveLength(issues);
  });

  it("moves no test to another issue when the count changes", async () => {
    const world = ciWorld("timing: {clear-after: 0s}");
    for (const [count, issues] of [
      [2, 2],
      [8, 3],
      [4, 3],
    ]) {
      world.commit(testNames(count));
      await world.cycle();
      expect([world.issuesOf(BROKEN).length, world.openIssues(BROKEN).length]).toEqual([issues, issues]);
    }
  });

  it.each([
    ["the branch is green", (world) => world.commit("pass"), 0],
    ["only another test fails", (world) => world.commit("b"), 0],
    ["its job passes and another fails", (world) => world.run(world.commit("pass"), "build", "lint"), 0],
    ["the build breaks before the tests", (world) => world.commit("build"), 1],
    ["its job is being run again", (world, sha) => world.forge.check(sha, "test", "pending"), 1],
    [
      "another job fails while its own still runs",
      (world) => {
        const sha = world.commit();
        world.forge.check(sha, "test", "pending");
        world.run(sha, "build", "lint");
      },
      1,
    ],
  ])("closes the issue only if the test was seen to pass: %s", async (_, change, open) => {
    const world = ciWorld();
    world.commit("pass");
    const sha = world.commit("a");
    await world.cycle();
    change(world, sha);
    for (const minutes of [1, 16]) {
      world.waitMinutes(minutes);
      await world.cycle();
    }
    expect(world.openIssues(BROKEN).filter(({ title }) => title.endsWith("t.py::a"))).toHaveLength(open);
  });
});

describe("logs", () => {
  const recordLogReads = (read: string[]) => ({
    reader: (real) => ({
      log(sha, job) {
        read.push(job.id);
        return real.log(sha, job);
      },
    }),
  });

  it("reads each log only once, and then no more while nothing changes", async () => {
    const [world, read] = [ciWorld(), []];
    world.commit("a");
    world.commit("pass");
    await world.cycle(recordLogReads(read));
    expect(read).toHaveLength(2);
    for (const attempt of ["a", "pass", "a"]) {
      world.commit(attempt);
      for (const _ of [1, 2]) await world.cycle(recordLogReads(read));
    }
    expect([read.length, new Set(read).size]).toEqual([5, 5]);
  });

  it("reads 20 logs in a cycle, and the rest in the next", async () => {
    const world = ciWorld();
    const sha = world.commit();
    for (let shard = 0; shard < 25; shard++) world.run(sha, `t${shard}`, `test (${shard})`);
    const first = await world.cycle();
    expect([first.findings.length, uncheckedReasons(first, BROKEN)]).toEqual([
      20,
      [expect.stringContaining("limit of 20 logs")],
    ]);
    expect(await world.testFindings()).toHaveLength(25);
  });

  it("asks again for a missing log only while it may still arrive", async () => {
    const [world, read] = [ciWorld(), []];
    world.forge.check(world.commit(), "test", "failed");
    for (const minutes of [0, 11, 5, 5]) {
      world.waitMinutes(minutes);
      expect(uncheckedReasons(await world.cycle(recordLogReads(read)), BROKEN)).toEqual([
        expect.stringMatching(/log of test on \w{7} was not read: it has expired/),
      ]);
    }
    expect(read).toHaveLength(2);
  });

  it.each(["log", "jobs", "checks"])(
    "resolves nothing, and calls no flaky test broken, while %s cannot be read",
    async (method) => {
      const world = ciWorld("timing: {clear-after: 0s}");
      for (const attempt of ["a", "pass"]) world.commit(attempt);
      const red = world.commit("a");
      await world.cycle();
      for (const isDown of [() => true, (sha) => sha !== red]) {
        world.state = undefined;
        await world.cycle({
          reader: (real) => ({ [method]: (sha, ...rest) => (isDown(sha) ? broken() : real[method](sha, ...rest)) }),
        });
        expect([world.openIssues(FLAKY).length, world.issuesOf(BROKEN).length]).toEqual([1, 0]);
      }
    },
  );

  it("keeps its stored state small when every commit fails a hundred different tests", async () => {
    const world = ciWorld();
    for (let n = 0; n < 12; n++)
      world.commit(Array.from({ length: 100 }, (_, test) => `t${n}_${test}_${"x".repeat(100)}`).join(" "));
    await world.cycle({ apply: false });
    expect(world.state.match(/t\d+_\d+_x{100}/g).length).toBeLessThan(600);
  });
});

describe("trends", () => {
  /** Audits these CI runs, oldest first. A number is a run that passed in that many seconds. A string is a state. */
  async function judgeRuns(runs: (number | string)[], config = "") {
    const world = ciWorld(config);
    for (const run of runs) {
      const passed = typeof run === "number";
      world.forge.finishJob(world.forge.push("Work"), "test", passed ? "passed" : run, {
        took: passed ? run * 1000 : 5000,
      });
    }
    const outcome = await world.cycle();
    return { ...outcome, world, summaries: outcome.findings.map(({ summary }) => summary) };
  }
  const times = (count: number, run: number | string) => Array(count).fill(run);

  it.each([
    ["6 of 20 failed", [...times(6, "failed"), ...times(14, 60)], []],
    ["7 of 20 failed", [...times(7, "failed"), ...times(13, 60)], ["test failed 7 of its last 20 runs (35%)."]],
    ["the failures are older than the last 20", [...times(15, "failed"), ...times(15, 60)], []],
    ["runs were cancelled", [...times(10, "cancelled"), ...times(10, 60)], []],
    ["2 of 3 failed", ["failed", "failed", 60], []],
    [
      "it is 1.5 times slower",
      [...times(20, 100), ...times(10, 150)],
      ["test takes 2 min 30 s, 1.5 times as long as before."],
    ],
    ["it is just under 1.5 times slower", [...times(20, 100), ...times(10, 149)], []],
    ["a few runs were very slow", [...times(20, 100), ...times(4, 3000), ...times(3, 100)], []],
    ["a short job is slower", [...times(10, 10), ...times(10, 15)], ["test takes 15 s, 1.5 times as long as before."]],
    ["the difference may be rounding", [...times(10, 1), ...times(10, 2)], []],
    ["earlier runs failed early", [...times(20, "failed"), ...times(20, 100)], []],
  ])("when %s", async (_, runs, summaries) => expect((await judgeRuns(runs)).summaries).toEqual(summaries));

  it("says that there are too few runs, and takes its thresholds from the config", async () => {
    expect(uncheckedReasons(await judgeRuns(times(9, 60)), "ci_failure_rate")).toEqual([
      "No workflow has 10 finished runs on main yet.",
    ]);
    const config =
      "audits: {test-health: {runs: 10, failure-percent: 5, slowdown-percent: 110, slowdown-at-least: 1s}}";
    const { found } = await judgeRuns([...times(10, 20), "failed", ...times(5, 23)], config);
    expect(found).toEqual(["ci_failure_rate main", "ci_slowdown main"]);
  });

  it("judges each workflow alone, and ignores one that is optional or has stopped running", async () => {
    const world = ciWorld("required-checks: [test, lint, old]");
    for (let n = 0; n < 24; n++) {
      const sha = world.forge.push("Work");
      world.forge.finishJob(sha, "Tests / test (push)", n % 2 ? "passed" : "failed");
      world.forge.finishJob(sha, "Lint / lint (push)", "passed");
      world.forge.finishJob(sha, "Nightly / fuzz (push)", "failed");
      if (n < 12) world.forge.finishJob(sha, "Old / old (push)", "failed");
    }
    expect((await world.cycle()).findings.map(({ summary }) => summary)).toEqual([
      "Tests failed 10 of its last 20 runs (50%).",
    ]);
  });

  it("reads a commit's runs again only when its checks change, and still reports tests if that read fails", async () => {
    const { world } = await judgeRuns(times(30, 60));
    const read = [];
    const sha = world.commit("a");
    const timedChecks = (sha) => read.push(sha) && broken();
    const outcome = await world.cycle({ reader: () => ({ timedChecks }) });
    expect([read, outcome.found]).toEqual([[sha], [`${BROKEN} t.py::a`]]);
    expect(uncheckedReasons(outcome, "ci_slowdown")).toEqual(["The forge is down."]);
  });
});
