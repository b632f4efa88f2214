import { describe, expect, it } from "vitest";
import { testHealth } from "../../src/audits/test-health.js";
import { pytestLog, sampleLog } from "../support/logs.js";
import { broken, world } from "../support/world.js";

const FLAKY = "flaky_test_on_master";
const BROKEN = "broken_test_on_master";
const BUILD_ERROR = "error TS2304: Cannot find name 'x'.";

function project(config = "") {
  const w = world(config, [testHealth]);
  /** An attempt is "pass", "build" for a broken build, or the failing tests' names. */
  const run = (sha: string, attempt: string, name = "test") => {
    w.wait(1);
    if (attempt === "pass") return w.forge.runs.finish(sha, name, "passed");
    w.forge.runs.finish(sha, name, "failed", {
      log: attempt === "build" ? BUILD_ERROR : pytestLog(...attempt.split(" ")),
    });
  };
  const commit = (...attempts: string[]) => {
    const sha = w.forge.push("Work");
    for (const attempt of attempts) run(sha, attempt);
    return sha;
  };
  const tests = async (setup?) =>
    (await w.cycle(setup)).found
      .filter((one) => one.includes("_test_"))
      .map((one) => one.replace("_test_on_master t.py::", " "));
  const openIssues = (type: string) => w.issuesOf(type).filter(({ open }) => open);
  return Object.assign(w, { run, commit, tests, openIssues });
}

const reasons = ({ audits }, type: string) =>
  audits[0].unchecked.filter((one) => one.type === type).map(({ reason }) => reason);

describe("flaky and broken", () => {
  it.each([
    ["it only fails", [["pass"], ["a"], ["a", "a"]], ["broken a"]],
    ["it passed and then failed on the red commit", [["pass", "a"]], ["flaky a"]],
    ["a rerun cleared it on an earlier commit", [["a", "pass"], ["a"]], ["flaky a"]],
    ["it comes and goes", [["a"], ["pass"], ["a"]], ["flaky a"]],
    ["it is another test that went", [["b"], ["pass"], ["a"]], ["broken a"]],
    ["one passed beside the other's failure", [["b", "a b"]], ["broken b", "flaky a"]],
    ["a broken build hid it for a commit", [["a"], ["build"], ["a"]], ["broken a"]],
    ["the build broke on one attempt", [["build", "a"]], ["broken a"]],
    ["the build passes and fails on one commit", [["pass", "build"]], []],
    ["the branch is green again", [["a", "pass"]], []],
    ["its last failure is over ten commits back", [["a"], ...Array(9).fill(["pass"]), ["a"]], ["broken a"]],
  ])("when %s", async (_, commits, expected) => {
    const w = project();
    for (const attempts of commits) w.commit(...attempts);
    expect(await w.tests()).toEqual(expected);
  });

  it("calls a test that fails on one platform only broken", async () => {
    const w = project();
    const sha = w.commit();
    w.run(sha, "pass", "test (linux)");
    w.run(sha, "a", "test (windows)");
    w.run(sha, "a", "test (macos)");
    expect((await w.cycle()).findings).toMatchObject([
      { type: BROKEN, summary: expect.stringContaining("test (windows) and test (macos)") },
    ]);
  });

  it.each([
    ["stopped at its first failure", `${pytestLog("b")}\n!!!!! stopping after 1 failures !!!!!`, pytestLog("a")],
    ["never reached the second suite", pytestLog("b"), `=== 3 passed in 0.10s ===\n${pytestLog("a")}`],
  ])("takes no pass from a run that %s", async (_, earlier, later) => {
    const w = project();
    const sha = w.commit();
    for (const log of [earlier, later]) w.forge.runs.finish(sha, "test", "failed", { log });
    expect(await w.tests()).toEqual(["broken a"]);
  });

  it("says that a red job's log names no test", async () => {
    const w = project();
    w.commit("build");
    expect((await w.cycle()).audits[0].unchecked).toContainEqual({
      subject: "test",
      reason: expect.stringContaining("names no failing test"),
    });
  });

  it("leaves out checks that are not required, and its own", async () => {
    const w = project("required-checks: [test, watchdog]");
    const sha = w.commit("pass");
    w.run(sha, "a", "nightly");
    w.forge.check(sha, "watchdog", "failed", { own: true });
    expect(await w.tests()).toEqual([]);
  });

  it("does not take a name that was redacted in state for another test", async () => {
    const w = project();
    const sha = w.commit("a[token=abcd1234]");
    await w.cycle();
    w.run(sha, "a[token=abcd1234]");
    expect(await w.tests()).toEqual([expect.stringMatching(/^broken a\[token=\[redacted/)]);
  });
});

it.each([
  ["no CI has run", (w) => w.commit(), "skipped", "No CI has run"],
  ["the first run is under way", (w) => w.forge.check(w.commit(), "test", "pending"), "skipped", "No CI verdict"],
  ["the only run failed and has no log", (w) => w.forge.check(w.commit(), "test", "failed"), "skipped", "not read"],
  ["its log cannot be fetched", (w) => w.commit("a"), "unknown", "is down", { log: broken }],
  ["the only run passed", (w) => w.commit("pass"), "ok"],
  ["its log names no test", (w) => w.commit("build"), "ok"],
])("is ok only if it checked something: %s", async (_, arrange, status, reason = undefined, reader = {}) => {
  const w = project();
  arrange(w);
  const [audit] = (await w.cycle({ reader: () => reader })).audits;
  expect([audit.status, audit.reason]).toEqual([status, reason && expect.stringContaining(reason)]);
});

describe("issues", () => {
  const named = (count: number) => Array.from({ length: count }, (_, n) => `t${n}`).join(" ");

  it("files a CI-Blocker for each test, with its history, and then keeps quiet", async () => {
    const w = project();
    const sha = w.commit("pass");
    w.forge.runs.finish(sha, "test", "failed", { log: sampleLog("cargo-quiet") });
    const { findings } = await w.cycle();
    expect(findings.find(({ subject }) => subject.id === "tests::refuses_debt")).toMatchObject({
      severity: "critical",
      subject: { kind: "test" },
      rule: { dispatch: "test-skipper" },
      evidence: ["Failed", "Passed"].map((word) => ({ text: `${word} on ${sha.slice(0, 7)} in test` })),
    });
    expect(
      w
        .issuesOf(FLAKY)
        .map(({ title, labels }) => [title.split(": ")[1], labels.map(({ name }) => name)])
        .sort(),
    ).toEqual(
      ["tests::refuses_debt", "tests::rounds"].map((test) => [test, expect.arrayContaining(["Priority/CI-Blocker"])]),
    );
    w.wait(5);
    expect((await w.cycle()).writes).toEqual([]);
    w.state = undefined;
    expect((await w.cycle()).writes).toEqual([]);
  });

  it.each([
    [5, 5],
    [6, 1],
  ])("files %i failing tests as %i", async (count, issues) => {
    const w = project();
    w.commit(named(count));
    expect(await w.tests()).toHaveLength(count);
    expect(w.issuesOf(BROKEN)).toHaveLength(issues);
  });

  it("moves no test to another issue when the count changes", async () => {
    const w = project("timing: {clear-after: 0s}");
    for (const [count, issues] of [
      [2, 2],
      [8, 3],
      [4, 3],
    ]) {
      w.commit(named(count));
      await w.cycle();
      expect([w.issuesOf(BROKEN).length, w.openIssues(BROKEN).length]).toEqual([issues, issues]);
    }
  });

  it.each([
    ["the branch is green", (w) => w.commit("pass"), 0],
    ["only another test fails", (w) => w.commit("b"), 0],
    ["its job passes and another fails", (w) => w.run(w.commit("pass"), "build", "lint"), 0],
    ["the build breaks before the tests", (w) => w.commit("build"), 1],
    ["its job is being run again", (w, sha) => w.forge.check(sha, "test", "pending"), 1],
    [
      "another job fails while its own still runs",
      (w) => {
        const sha = w.commit();
        w.forge.check(sha, "test", "pending");
        w.run(sha, "build", "lint");
      },
      1,
    ],
  ])("closes the issue only if the test was seen to pass: %s", async (_, change, open) => {
    const w = project();
    w.commit("pass");
    const sha = w.commit("a");
    await w.cycle();
    change(w, sha);
    for (const minutes of [1, 16]) {
      w.wait(minutes);
      await w.cycle();
    }
    expect(w.openIssues(BROKEN).filter(({ title }) => title.endsWith("t.py::a"))).toHaveLength(open);
  });
});

describe("logs", () => {
  const counting = (read: string[]) => ({
    reader: (real) => ({
      log(sha, job) {
        read.push(job.id);
        return real.log(sha, job);
      },
    }),
  });

  it("reads none while the branch is green, and each only once", async () => {
    const [w, read] = [project(), []];
    w.commit("a");
    w.commit("pass");
    await w.cycle(counting(read));
    expect(read).toEqual([]);
    for (const attempt of ["a", "pass", "a"]) {
      w.commit(attempt);
      for (const _ of [1, 2]) await w.cycle(counting(read));
    }
    expect([read.length, new Set(read).size]).toEqual([3, 3]);
  });

  it("reads 20 in a cycle, and the rest in the next", async () => {
    const w = project();
    const sha = w.commit();
    for (let shard = 0; shard < 25; shard++) w.run(sha, `t${shard}`, `test (${shard})`);
    const first = await w.cycle();
    expect([first.findings.length, reasons(first, BROKEN)]).toEqual([
      20,
      [expect.stringContaining("limit of 20 logs")],
    ]);
    expect(await w.tests()).toHaveLength(25);
  });

  it("asks again for a missing log only while it may still arrive", async () => {
    const [w, read] = [project(), []];
    w.forge.check(w.commit(), "test", "failed");
    for (const minutes of [0, 11, 5, 5]) {
      w.wait(minutes);
      expect(reasons(await w.cycle(counting(read)), BROKEN)).toEqual([
        expect.stringMatching(/log of test on \w{7} was not read: it has expired/),
      ]);
    }
    expect(read).toHaveLength(2);
  });

  it.each(["log", "jobs", "checks"])(
    "resolves nothing, and calls no flaky test broken, while %s cannot be read",
    async (method) => {
      const w = project("timing: {clear-after: 0s}");
      for (const attempt of ["a", "pass"]) w.commit(attempt);
      const red = w.commit("a");
      await w.cycle();
      for (const isDown of [() => true, (sha) => sha !== red]) {
        w.state = undefined;
        await w.cycle({
          reader: (real) => ({ [method]: (sha, ...rest) => (isDown(sha) ? broken() : real[method](sha, ...rest)) }),
        });
        expect([w.openIssues(FLAKY).length, w.issuesOf(BROKEN).length]).toEqual([1, 0]);
      }
    },
  );

  it("keeps its memory small when every commit fails a hundred other tests", async () => {
    const w = project();
    for (let n = 0; n < 12; n++)
      w.commit(Array.from({ length: 100 }, (_, test) => `t${n}_${test}_${"x".repeat(100)}`).join(" "));
    await w.cycle({ apply: false });
    expect(w.state.match(/t\d+_\d+_x{100}/g).length).toBeLessThan(600);
  });
});

describe("trends", () => {
  /** Oldest first. A number is a pass that took so many seconds. */
  async function trends(runs: (number | string)[], config = "") {
    const w = project(config);
    for (const run of runs) {
      const passed = typeof run === "number";
      w.forge.runs.finish(w.forge.push("Work"), "test", passed ? "passed" : run, { took: passed ? run * 1000 : 5000 });
    }
    const outcome = await w.cycle();
    return { ...outcome, w, said: outcome.findings.map(({ summary }) => summary) };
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
    ["it is a little under that", [...times(20, 100), ...times(10, 149)], []],
    ["a few runs were very slow", [...times(20, 100), ...times(4, 3000), ...times(3, 100)], []],
    ["a short job is slower", [...times(10, 10), ...times(10, 15)], ["test takes 15 s, 1.5 times as long as before."]],
    ["the difference may be rounding", [...times(10, 1), ...times(10, 2)], []],
    ["earlier runs failed early", [...times(20, "failed"), ...times(20, 100)], []],
  ])("when %s", async (_, runs, said) => expect((await trends(runs)).said).toEqual(said));

  it("says that there are too few runs, and takes its thresholds from the config", async () => {
    expect(reasons(await trends(times(9, 60)), "ci_failure_rate")).toEqual([
      "No workflow has 10 finished runs on main yet.",
    ]);
    const config =
      "audits: {test-health: {runs: 10, failure-percent: 5, slowdown-percent: 110, slowdown-at-least: 1s}}";
    const { found } = await trends([...times(10, 20), "failed", ...times(5, 23)], config);
    expect(found).toEqual(["ci_failure_rate main", "ci_slowdown main"]);
  });

  it("judges each workflow alone, and none that is optional or has stopped running", async () => {
    const w = project("required-checks: [test, lint, old]");
    for (let n = 0; n < 24; n++) {
      const sha = w.forge.push("Work");
      w.forge.runs.finish(sha, "Tests / test (push)", n % 2 ? "passed" : "failed");
      w.forge.runs.finish(sha, "Lint / lint (push)", "passed");
      w.forge.runs.finish(sha, "Nightly / fuzz (push)", "failed");
      if (n < 12) w.forge.runs.finish(sha, "Old / old (push)", "failed");
    }
    expect((await w.cycle()).findings.map(({ summary }) => summary)).toEqual([
      "Tests failed 10 of its last 20 runs (50%).",
    ]);
  });

  it("reads a commit's runs again only when its checks change, and reports tests when it cannot", async () => {
    const { w } = await trends(times(30, 60));
    const read = [];
    const sha = w.commit("a");
    const timedChecks = (sha) => read.push(sha) && broken();
    const outcome = await w.cycle({ reader: () => ({ timedChecks }) });
    expect([read, outcome.found]).toEqual([[sha], [`${BROKEN} t.py::a`]]);
    expect(reasons(outcome, "ci_slowdown")).toEqual(["The forge is down."]);
  });
});
