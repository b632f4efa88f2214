import { describe, expect, test } from "vitest";
import { memoryLoop, memoryLoopSource, memoryLoops } from "../../src/adapters/memory/loops.js";
import { loops } from "../../src/audits/loops.js";
import { renderSummary } from "../../src/report/summary.js";
import { world } from "../support/world.js";
import { ago, check, did, erred, native, plugin, project, wiggum } from "./support.js";

const judged = (iterations: object[], more = {}, config = "") => check(project(native(iterations, more)), config);
const series = (key: string, ...values: number[]) =>
  values.map((value, index) => ({ ...did(`item ${index}`), [key]: value }));
const failedBut = (item: string, ...errors: string[]) => ({ ...did(item), errors });
const found = ({ findings }) => findings.map(({ type, severity }) => `${type} ${severity}`).sort();

describe("the ladder", () => {
  test.each([
    ["steady work", [did("a"), did("b")], [], "none", "healthy"],
    ["cumulative lists", [did("a"), did("a", "b"), did("a", "b", "c")], [], "none", "healthy"],
    ["files changed but nothing ticked", [1, 2, 3].map(() => ({ ...did(), files_changed: 2 })), [], "none", "healthy"],
    ["one idle iteration", [did("a"), did()], ["loop_no_progress low"], "nudge", "healthy"],
    ["two", [did("a"), did("a"), did("a")], ["loop_no_progress high"], "escalate", "degraded"],
    [
      "A, B, A, B, A",
      [..."ababa"].map((item) => did(item)),
      ["loop_no_progress high", "stuck_loop high"],
      "escalate",
      "degraded",
    ],
    ["recovery", [did(), did(), did(), did("a")], [], "none", "healthy"],
    ["one failed iteration", [failedBut("a", "x", "y")], [], "none", "healthy"],
    ["two running", [failedBut("a", "x"), failedBut("b", "y")], ["error_spiral high"], "escalate", "degraded"],
    ["three errors at once", [failedBut("a", "x", "y", "z")], ["loop_failing critical"], "terminate", "failing"],
    ["errors that were resolved", [failedBut("a", "x", "y"), did("b"), failedBut("c", "z")], [], "none", "healthy"],
    [
      "usage limits",
      [did("a"), erred("Usage limit reached"), erred("Usage limit reached"), did("b")],
      [],
      "none",
      "healthy",
    ],
    [
      "progress just before a usage limit",
      [did(), did(), failedBut("a", "Usage limit reached"), did()],
      ["loop_no_progress low"],
      "nudge",
      "healthy",
    ],
    ["costs that rise by half", series("cost", 0.1, 0.12, 0.15), ["budget_drift low"], "nudge", "healthy"],
    ["costs that rise by less", series("cost", 0.1, 0.12, 0.149), [], "none", "healthy"],
    ["one dear iteration", series("cost", 1, 1, 9), [], "none", "healthy"],
    ["a growing prompt", series("prompt_size", 1000, 1200, 1500), ["context_bloat low"], "nudge", "healthy"],
    [
      "halved returns",
      ["ab", "cd", "ef", "g", "h", "i"].map((items) => did(...items)),
      ["diminishing_returns low"],
      "nudge",
      "healthy",
    ],
    [
      "returns that fell by less",
      ["ab", "cd", "ef", "gh", "i", "j"].map((items) => did(...items)),
      [],
      "none",
      "healthy",
    ],
    ["ticks with no change", [{ ...did("a"), files_changed: 0 }], ["trivial_progress low"], "nudge", "healthy"],
  ])("%s", async (_, iterations, findings, level, health) => {
    const report = await judged(iterations);
    expect([found(report), report.loop.level, report.loop.health]).toEqual([findings, level, health]);
  });

  test.each([
    ["DEGRADED", "loop_degraded high"],
    ["STUCK", "loop_degraded high"],
    ["FAILING", "loop_failing critical"],
  ])("reported health %s", async (health, finding) => {
    expect(found(await judged([did("a")], { health }))).toEqual([finding]);
  });

  test("literal rules take any rise for drift, and three equal lists for stuck", async () => {
    expect((await judged(series("cost", 1, 1.01, 1.02), {}, "rules: literal")).types).toEqual(["budget_drift"]);
    expect((await judged([did("a"), did("a"), did("a")], {}, "rules: literal")).types).toContain("stuck_loop");
    expect((await judged([{}, {}, {}], {}, "rules: literal")).types).toEqual([]);
  });

  test("silencing the highest finding leaves no symptom of it to fail the run", async () => {
    const idle = [did(), did(), did()];
    expect([(await judged(idle)).code, (await judged(idle, {}, "silences: [{ type: stuck_loop }]")).code]).toEqual([
      1, 0,
    ]);
  });

  test("a silence hides no finding of another cause, which then notifies", async () => {
    const w = world("silences: [{ type: stuck_loop }]", [loops]);
    const iterations = [{ items: [] }, ...Array(2).fill({ items: [], errors: ["boom"] })];
    const { found } = await w.cycle({ loops: { reader: memoryLoops([memoryLoop("a", w.forge.now, iterations)]) } });
    expect([found, w.issuesOf("error_spiral").length]).toEqual([["error_spiral a", "stuck_loop a"], 1]);
  });

  test("its thresholds are keys", async () => {
    const config = "loops: { nudge-after: 2, escalate-after: 4, stuck-after: 5 }";
    expect(found(await judged([did(), did(), did()], {}, config))).toEqual(["loop_no_progress low"]);
  });
});

describe("caps", () => {
  test("cost is compared exactly, and equal is over", async () => {
    // In floating point these come to 0.7999999999999999.
    const iterations = series("cost", 0.7, 0.1);
    expect((await judged(iterations, { max_cost: 0.8 })).types).toEqual(["loop_limit_exceeded"]);
    expect((await judged(iterations, {}, "loops: { max-cost: '$0.80' }")).types).toEqual(["loop_limit_exceeded"]);
    expect((await judged(iterations, { max_cost: 0.81 })).types).toEqual([]);
  });

  test.each([
    ["max-iterations: 2", "max-iterations: 3"],
    ["max-tokens: 30", "max-tokens: 31"],
    ["max-duration: 29m", "max-duration: 2h"],
  ])("%s is reached and %s is not", async (reached, spare) => {
    const iterations = series("tokens", 10, 20);
    expect((await judged(iterations, {}, `loops: { ${reached} }`)).types).toEqual(["loop_limit_exceeded"]);
    expect((await judged(iterations, {}, `loops: { ${spare} }`)).types).toEqual([]);
  });

  test.each(["completed", "completing", "terminated"])("a loop that is %s at its cap is fine", async (state) => {
    expect((await judged([did("a")], { state, max_iterations: 1 })).types).toEqual([]);
  });

  test("open-ralph-wiggum is held to a cap though its history is lost", async () => {
    const { ".ralph/ralph-history.json": _, ...files } = wiggum([], { iteration: 41 });
    expect((await check(project(files), "loops: { max-iterations: 40 }")).types).toEqual(["loop_limit_exceeded"]);
  });

  test("no cap, and a cap with no figure, are said and never acted on", async () => {
    expect(found(await judged([did("a")], { max_iterations: 0 }))).toEqual(["loop_unbounded low"]);
    const report = await check(project(plugin(9)), "loops: { max-cost: 5, intervene: [terminate] }", ["--apply"]);
    expect([found(report), report.acts]).toEqual([["loop_cap_unenforceable high"], []]);
  });

  test("a cap that is no amount is refused", async () => {
    await expect(judged([], {}, "loops: { max-cost: lots }")).rejects.toThrow("expected dollars above 0");
  });
});

describe("time", () => {
  test("silence is stale, unless it is paused or its iterations are that slow", async () => {
    const silent = { started_at: ago(500), updated_at: ago(70) };
    const stale = await judged([did("a")], silent, "loops: { max-duration: 8h }");
    expect([stale.types, stale.loop.health]).toEqual([["loop_stale"], "unknown"]);
    expect((await judged([did("a")], { ...silent, state: "paused" })).types).toEqual([]);
    expect((await judged([{ ...did("a"), started_at: ago(120), ended_at: ago(70) }], silent)).types).toEqual([]);
  });

  test("a time in the future is unchecked", async () => {
    expect((await judged([did("a")], { updated_at: ago(-600) })).unchecked).toMatchObject([{ type: "loop_stale" }]);
  });

  test("a bad ending is reported for a day", async () => {
    const endedAgo = (minutes) => judged([erred("x", "y", "z")], { state: "failed", updated_at: ago(minutes) });
    expect([(await endedAgo(1400)).types, (await endedAgo(1500)).types]).toEqual([["loop_halted"], []]);
  });
});

describe("in a cycle", () => {
  const failing = { items: [], errors: ["boom"] };
  const cycle = (w, ...all) => w.cycle({ loops: { reader: memoryLoops(all) } });

  test("only the highest finding opens an issue, which closes when the loop is gone", async () => {
    const w = world("", [loops]);
    const first = await cycle(w, memoryLoop("a", w.forge.now, [failing, failing, failing]));
    expect(first.found).toEqual(["error_spiral a", "loop_failing a", "loop_no_progress a", "stuck_loop a"]);
    expect([
      first.writes.filter((write) => write === "done open-issue").length,
      w.issuesOf("loop_failing").length,
    ]).toEqual([1, 1]);
    w.state = undefined;
    await cycle(w);
    w.wait(20);
    expect((await cycle(w)).writes).toContain("done close-issue");
  });

  test("a finding does not resolve while its loop cannot be read", async () => {
    const w = world("", [loops]);
    await cycle(w, memoryLoop("a", w.forge.now, [failing, failing, failing]));
    for (const _ of [1, 2]) {
      w.wait(20);
      const { writes } = await cycle(w, memoryLoop("a", w.forge.now, [], { state: "unknown", reason: "It is empty." }));
      expect(writes).not.toContain("done close-issue");
    }
  });

  test("the summary pictures each loop's cost and progress, the worst first", async () => {
    const w = world("", [loops]);
    const rows = renderSummary(await w.cycle({ loops: memoryLoopSource(w.forge.now) }))
      .split("\n")
      .filter((line) => line.includes("| native |"));
    expect(rows).toEqual([
      "| schema-migration | native | running | 🟠 degraded (escalate) | 6/10 | \\$18.20/\\$25.00 | ▃▃▄▅▇█ | 5 | █▅▅▅▁▁ |",
      "| checkout-flow | native | running | ✅ healthy | 5/20 | \\$5.65/\\$50.00 | ▇█▆█▇ | 8 | █▅█▅█ |",
    ]);
  });
});
