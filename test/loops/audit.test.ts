// Tests how the loops audit judges a loop's progress, errors, caps and silence.
// A loop is a Ralph loop: a runner that starts an agent on the same prompt again and again. Its level is how strongly
// the watchdog would respond: none, nudge, escalate or terminate.
import { describe, expect, test } from "vitest";
import { loops } from "../../src/audits/agents/loops/audit.js";
import { fakeLoop, fakeLoopReader, sampleLoopSource } from "../../src/demo/loops.js";
import { NotApplicable } from "../../src/model/errors.js";
import { renderSummary } from "../../src/report/summary.js";
import { memoryWebhook } from "../support/notifiers.js";
import { createWorld } from "../support/world.js";
import {
  checkLoops,
  completed,
  failedWith,
  minutesAgo,
  nativeLoop,
  pluginLoop,
  projectWith,
  wiggumLoop,
} from "./support.js";

const judge = (iterations: object[], overrides = {}, config = "") =>
  checkLoops(projectWith(nativeLoop(iterations, overrides)), config);
const iterationsWith = (key: string, ...values: number[]) =>
  values.map((value, index) => ({ ...completed(`item ${index}`), [key]: value }));
const completedWithErrors = (item: string, ...errors: string[]) => ({ ...completed(item), errors });
const findingsOf = ({ findings }) => findings.map(({ type, severity }) => `${type} ${severity}`).sort();

describe("a loop's findings, level and health", () => {
  test.each([
    ["steady work", [completed("a"), completed("b")], [], "none", "healthy"],
    ["cumulative lists", [completed("a"), completed("a", "b"), completed("a", "b", "c")], [], "none", "healthy"],
    [
      "files changed but no item completed",
      [1, 2, 3].map(() => ({ ...completed(), files_changed: 2 })),
      [],
      "none",
      "healthy",
    ],
    ["one idle iteration", [completed("a"), completed()], ["loop_no_progress low"], "nudge", "healthy"],
    [
      "two idle iterations",
      [completed("a"), completed("a"), completed("a")],
      ["loop_no_progress high"],
      "escalate",
      "degraded",
    ],
    [
      "two items completed in turn, again and again",
      [..."ababa"].map((item) => completed(item)),
      ["loop_no_progress high", "stuck_loop high"],
      "escalate",
      "degraded",
    ],
    [
      "progress after three idle iterations",
      [completed(), completed(), completed(), completed("a")],
      [],
      "none",
      "healthy",
    ],
    ["one failed iteration", [completedWithErrors("a", "x", "y")], [], "none", "healthy"],
    [
      "two failed iterations in a row",
      [completedWithErrors("a", "x"), completedWithErrors("b", "y")],
      ["error_spiral high"],
      "escalate",
      "degraded",
    ],
    [
      "three errors at once",
      [completedWithErrors("a", "x", "y", "z")],
      ["loop_failing critical"],
      "terminate",
      "failing",
    ],
    [
      "errors that were resolved",
      [completedWithErrors("a", "x", "y"), completed("b"), completedWithErrors("c", "z")],
      [],
      "none",
      "healthy",
    ],
    [
      "usage limits",
      [completed("a"), failedWith("Usage limit reached"), failedWith("Usage limit reached"), completed("b")],
      [],
      "none",
      "healthy",
    ],
    [
      "progress just before a usage limit",
      [completed(), completed(), completedWithErrors("a", "Usage limit reached"), completed()],
      ["loop_no_progress low"],
      "nudge",
      "healthy",
    ],
    ["costs that rise by half", iterationsWith("cost", 0.1, 0.12, 0.15), ["budget_drift low"], "nudge", "healthy"],
    ["costs that rise by less", iterationsWith("cost", 0.1, 0.12, 0.149), [], "none", "healthy"],
    ["one expensive iteration", iterationsWith("cost", 1, 1, 9), [], "none", "healthy"],
    ["a growing prompt", iterationsWith("prompt_size", 1000, 1200, 1500), ["context_bloat low"], "nudge", "healthy"],
    [
      "half as many items in each iteration",
      ["ab", "cd", "ef", "g", "h", "i"].map((items) => completed(...items)),
      ["diminishing_returns low"],
      "nudge",
      "healthy",
    ],
    [
      "items in each iteration that fell by less than half",
      ["ab", "cd", "ef", "gh", "i", "j"].map((items) => completed(...items)),
      [],
      "none",
      "healthy",
    ],
    [
      "items completed with no file changed",
      [{ ...completed("a"), files_changed: 0 }],
      ["trivial_progress low"],
      "nudge",
      "healthy",
    ],
  ])("%s", async (_, iterations, findings, level, health) => {
    const report = await judge(iterations);
    expect([findingsOf(report), report.loop.level, report.loop.health]).toEqual([findings, level, health]);
  });

  test.each([
    ["DEGRADED", "loop_degraded high"],
    ["STUCK", "loop_degraded high"],
    ["FAILING", "loop_failing critical"],
  ])("a loop that reports its health as %s raises %s", async (health, finding) => {
    expect(findingsOf(await judge([completed("a")], { health }))).toEqual([finding]);
  });

  test("with literal rules, any rise in cost is drift, and three equal item lists are a stuck loop", async () => {
    expect((await judge(iterationsWith("cost", 1, 1.01, 1.02), {}, "rules: literal")).types).toEqual(["budget_drift"]);
    expect((await judge([completed("a"), completed("a"), completed("a")], {}, "rules: literal")).types).toContain(
      "stuck_loop",
    );
    expect((await judge([{}, {}, {}], {}, "rules: literal")).types).toEqual([]);
  });

  test("errors on both sides of a clean iteration add up only under literal rules", async () => {
    const iterations = [
      { ...completed("a"), errors: ["x", "y"] },
      completed("b"),
      { ...completed("c"), errors: ["z"] },
    ];
    expect((await judge(iterations)).types).toEqual([]);
    expect(await judge(iterations, {}, "rules: literal")).toMatchObject({
      findings: [{ type: "loop_failing", summary: "Failing: 3 or more errors in this run" }],
      loop: { level: "terminate" },
    });
    expect((await judge(iterations.slice(0, 2), {}, "rules: literal")).types).toEqual([]);
  });

  test.each([
    [[5, 3, 2, 1], true, true],
    [[3, 2, 1], false, true],
    [[5, 3, 3, 1], false, false],
    [[5, 3], false, false],
  ])("%j new items are diminishing returns: %s, and under literal rules: %s", async (counts, ...expected) => {
    const iterations = counts.map((count, n) => completed(...Array.from({ length: count }, (_, i) => `${n}.${i}`)));
    const reports = [await judge(iterations), await judge(iterations, {}, "rules: literal")];
    expect(reports.map(({ types }) => types.includes("diminishing_returns"))).toEqual(expected);
  });

  test("says that completed items cannot be judged where nothing records changed files", async () => {
    expect((await judge([completed("a")])).unchecked).toMatchObject([
      { type: "trivial_progress", reason: expect.stringMatching(/does not apply.*git checkout/) },
    ]);
    expect((await judge([{ ...completed("a"), files_changed: 2 }])).unchecked).toEqual([]);
  });

  test("silencing stuck_loop also hides its milder form, so the check passes", async () => {
    const idle = [completed(), completed(), completed()];
    expect([(await judge(idle)).code, (await judge(idle, {}, "silences: [{ type: stuck_loop }]")).code]).toEqual([
      1, 0,
    ]);
  });

  test("silencing stuck_loop does not hide an error spiral, which then gets an issue", async () => {
    const world = createWorld("silences: [{ type: stuck_loop }]", [loops]);
    const iterations = [{ items: [] }, ...Array(2).fill({ items: [], errors: ["boom"] })];
    const { found } = await world.cycle({
      loops: { reader: fakeLoopReader([fakeLoop("a", world.forge.now, iterations)]) },
    });
    expect([found, world.issuesOf("error_spiral").length]).toEqual([["error_spiral a", "stuck_loop a"], 1]);
  });

  test("the thresholds can be set in the config", async () => {
    const config = "loops: { nudge-after: 2, escalate-after: 4, stuck-after: 5 }";
    expect(findingsOf(await judge([completed(), completed(), completed()], {}, config))).toEqual([
      "loop_no_progress low",
    ]);
  });
});

describe("caps", () => {
  test("cost is compared exactly, and a cost equal to the cap has reached it", async () => {
    // In floating point these come to 0.7999999999999999.
    const iterations = iterationsWith("cost", 0.7, 0.1);
    expect((await judge(iterations, { max_cost: 0.8 })).types).toEqual(["loop_limit_exceeded"]);
    expect((await judge(iterations, {}, "loops: { max-cost: '$0.80' }")).types).toEqual(["loop_limit_exceeded"]);
    expect((await judge(iterations, { max_cost: 0.81 })).types).toEqual([]);
  });

  test.each([
    ["max-iterations: 2", "max-iterations: 3"],
    ["max-tokens: 30", "max-tokens: 31"],
    ["max-duration: 29m", "max-duration: 2h"],
  ])("%s is reached and %s is not", async (reached, higher) => {
    const iterations = iterationsWith("tokens", 10, 20);
    expect((await judge(iterations, {}, `loops: { ${reached} }`)).types).toEqual(["loop_limit_exceeded"]);
    expect((await judge(iterations, {}, `loops: { ${higher} }`)).types).toEqual([]);
  });

  test.each(["completed", "completing", "terminated"])("a loop that is %s at its cap is fine", async (state) => {
    expect((await judge([completed("a")], { state, max_iterations: 1 })).types).toEqual([]);
  });

  test("a cap applies to open-ralph-wiggum even when its history file is lost", async () => {
    const { ".ralph/ralph-history.json": _, ...files } = wiggumLoop([], { iteration: 41 });
    expect((await checkLoops(projectWith(files), "loops: { max-iterations: 40 }")).types).toEqual([
      "loop_limit_exceeded",
    ]);
  });

  test("a loop with no cap, or with a cost cap but no known cost, is reported and not stopped", async () => {
    expect(findingsOf(await judge([completed("a")], { max_iterations: 0 }))).toEqual(["loop_unbounded low"]);
    const report = await checkLoops(projectWith(pluginLoop(9)), "loops: { max-cost: 5, intervene: [terminate] }", [
      "--apply",
    ]);
    expect([findingsOf(report), report.loopResponses]).toEqual([["loop_cap_unenforceable high"], []]);
  });

  test("a cost cap that is not a number is rejected", async () => {
    await expect(judge([], {}, "loops: { max-cost: lots }")).rejects.toThrow("expected US dollars above 0");
  });
});

describe("time", () => {
  test("a silent loop is stale, unless it is paused or its iterations are that slow", async () => {
    const silent = { started_at: minutesAgo(500), updated_at: minutesAgo(70) };
    const stale = await judge([completed("a")], silent, "loops: { max-duration: 8h }");
    expect([stale.types, stale.loop.health]).toEqual([["loop_stale"], "unknown"]);
    expect((await judge([completed("a")], { ...silent, state: "paused" })).types).toEqual([]);
    expect(
      (await judge([{ ...completed("a"), started_at: minutesAgo(120), ended_at: minutesAgo(70) }], silent)).types,
    ).toEqual([]);
  });

  test("staleness is unchecked if the last activity is in the future", async () => {
    expect((await judge([completed()], { updated_at: minutesAgo(-600) })).unchecked).toMatchObject([
      { type: "loop_stale" },
    ]);
  });

  test("a loop that failed is reported for a day", async () => {
    const endedAgo = (minutes) =>
      judge([failedWith("x", "y", "z")], { state: "failed", updated_at: minutesAgo(minutes) });
    expect([(await endedAgo(1400)).types, (await endedAgo(1500)).types]).toEqual([["loop_halted"], []]);
  });
});

describe("in a cycle", () => {
  const failing = { items: [], errors: ["boom"] };
  const cycle = (world, ...all) => world.cycle({ loops: { reader: fakeLoopReader(all) } });

  test("only the highest finding opens an issue, which closes when the loop is gone", async () => {
    const world = createWorld("", [loops]);
    const first = await cycle(world, fakeLoop("a", world.forge.now, [failing, failing, failing]));
    expect(first.found).toEqual(["error_spiral a", "loop_failing a", "loop_no_progress a", "stuck_loop a"]);
    expect([
      first.writes.filter((write) => write === "done open-issue").length,
      world.issuesOf("loop_failing").length,
    ]).toEqual([1, 1]);
    world.state = undefined;
    await cycle(world);
    world.waitMinutes(20);
    expect((await cycle(world)).writes).toContain("done close-issue");
  });

  test("with no forge, the webhook hears that a finding is over when its loop is gone, and not while it waits", async () => {
    const [world, webhook] = [createWorld("", [loops]), memoryWebhook()];
    world.notifiers = { webhook };
    const postsAfter = async (...found) => {
      for (const _ of [1, 2]) {
        world.waitMinutes(20);
        await world.cycle({ forge: new NotApplicable("No repository."), loops: { reader: fakeLoopReader(found) } });
      }
      return webhook.posts.flatMap((post) => post.match(/.loop_failing:a/) ?? []);
    };
    const loop = (overrides = {}) => fakeLoop("a", world.forge.now, [failing, failing, failing], overrides);
    expect(await postsAfter(loop())).toEqual(["+loop_failing:a"]);
    expect(await postsAfter(loop({ waiting: true }))).toEqual(["+loop_failing:a"]);
    expect(await postsAfter()).toEqual(["+loop_failing:a", "-loop_failing:a"]);
  });

  test("a finding does not resolve while its loop cannot be read", async () => {
    const world = createWorld("", [loops]);
    await cycle(world, fakeLoop("a", world.forge.now, [failing, failing, failing]));
    for (const _ of [1, 2]) {
      world.waitMinutes(20);
      const { writes } = await cycle(
        world,
        fakeLoop("a", world.forge.now, [], { state: "unknown", reason: "It is empty." }),
      );
      expect(writes).not.toContain("done close-issue");
    }
  });

  test("the summary charts each loop's cost and progress, worst first", async () => {
    const world = createWorld("", [loops]);
    const rows = renderSummary(await world.cycle({ loops: sampleLoopSource(world.forge.now) }))
      .split("\n")
      .filter((line) => line.includes("| native |"));
    expect(rows).toEqual([
      "| schema-migration | native | running | 🟠\u00a0degraded (escalate) | 6/10 | \\$18.20/\\$25.00 | ▃▃▄▅▇█ | 5 | █▅▅▅▁▁ |",
      "| checkout-flow | native | running | ✅\u00a0healthy | 5/20 | \\$5.65/\\$50.00 | ▇█▆█▇ | 8 | █▅█▅█ |",
    ]);
  });
});
