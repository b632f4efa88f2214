import { describe, expect, test } from "vitest";
import { gitIn } from "../support/run.js";
import {
  ago,
  check,
  did,
  EVENTS,
  jsonl,
  metrics,
  native,
  orchestrator,
  outputs,
  PLUGIN,
  plugin,
  project,
  ralphStatus,
  summary,
  tui,
  wiggum,
} from "./support.js";

const CAPPED = "loops: { max-iterations: 100 }";
const result = (total_cost_usd: number, more = {}) => ({ type: "result", is_error: false, total_cost_usd, ...more });
const breaker = (state: object) => ({ ".ralph/.circuit_breaker_state": { state: "CLOSED", ...state } });

describe("native", () => {
  test("sums costs exactly and counts each item once", async () => {
    const folder = project(
      native(
        [
          { ...did("a"), cost: 0.1 },
          { ...did("a", "b"), cost: 0.2 },
        ],
        { loop_id: "L1" },
      ),
    );
    expect((await check(folder)).loop).toEqual({
      ...{ id: "L1", path: folder, format: "native", state: "running", health: "healthy", level: "none" },
      ...{ iterations: 2, costUsd: 0.3, itemsDone: 2, itemsTotal: null },
    });
  });

  test("takes a figure that is not recorded for unknown", async () => {
    const { loop, types, unchecked } = await check(project(native([{}, {}, {}])));
    expect([loop.costUsd, loop.itemsDone, types]).toEqual([null, null, []]);
    expect(unchecked).toMatchObject([{ type: "loop_no_progress", subject: "shop" }]);
  });
});

describe("ralph-claude-code", () => {
  test("counts only the current launch, and not the exit pass", async () => {
    const { loop, types } = await check(
      project({
        ...ralphStatus(3, "completed", { exit_reason: "plan_complete" }),
        ...metrics([1, false], [2, false], [3, false], [1, true], [2, true]),
        ...outputs(
          result(9),
          result(9),
          result(9),
          result(0.7),
          result(0.1, { result: "TASKS_COMPLETED_THIS_LOOP: 5" }),
        ),
        ".ralph/logs/claude_output_2099-01-01_00-00-00_stream.log": result(50),
        ".ralph/fix_plan.md": "- [x] a\n  * [X] b\n- [ ] c\n- [a link](x)\n```\n- [ ] an example\n```\n",
      }),
    );
    expect(loop).toMatchObject({ state: "completed", iterations: 2, costUsd: 0.8, itemsDone: 2, itemsTotal: 3 });
    expect(types).toEqual([]);
  });

  test("charges a new launch with nothing of the last", async () => {
    const files = { ...ralphStatus(1, "running"), ...metrics([1, false]), ...outputs(result(9), "") };
    const { loop, types } = await check(project(files), "loops: { max-cost: 5 }");
    expect([loop.iterations, loop.costUsd, types]).toEqual([0, null, []]);
  });

  test("passes over the log of the call under way", async () => {
    const files = {
      ...ralphStatus(3, "running"),
      ...metrics([1, true], [2, true]),
      ...outputs(result(9), result(1), result(2), ""),
    };
    expect((await check(project(files))).loop).toMatchObject({ iterations: 2, costUsd: 3 });
  });

  test("is still running when its status says success", async () => {
    const files = { ...ralphStatus(4, "success", { last_action: "completed" }), ...outputs("plain text") };
    expect((await check(project(files))).loop).toMatchObject({ state: "running", iterations: 4, costUsd: null });
  });

  test("does not sum a resumed session's running totals", async () => {
    const total = (n: number) =>
      result(n, { session_id: "s", usage: { output_tokens: 100 }, modelUsage: { opus: { outputTokens: n * 100 } } });
    const files = { ...ralphStatus(4, "running"), ...outputs(total(1), total(2), total(3)) };
    const { loop, types } = await check(project(files), CAPPED);
    expect([loop.costUsd, types]).toEqual([3, []]);
  });

  test.each([
    ["completion_signals", "completed", []],
    ["permission_denied", "failed", ["loop_halted"]],
    ["safety_circuit_breaker", "failed", ["loop_halted"]],
  ])("salvages %s from below coloured log lines", async (reason, state, found) => {
    const text = `{\n "timestamp": "${ago(1)}",\n "loop_count": 3,\n "last_action": "graceful_exit",\n "status": "completed",\n "exit_reason": "\x1b[1;33m[WARN] said "no"\x1b[0m\n${reason}",\n "next_reset": "18:01:25"\n}\n`;
    const { loop, types } = await check(project({ ".ralph/status.json": text }));
    expect([loop.state, loop.iterations, types]).toEqual([state, 2, found]);
  });

  test("gives the breaker's reason for a halt, not the status's", async () => {
    const { loop, findings } = await check(
      project({
        ...ralphStatus(1, "halted", { exit_reason: "stagnation_detected" }),
        ...breaker({ state: "OPEN", reason: "Permission denied twice", current_loop: 1 }),
      }),
    );
    expect(loop).toMatchObject({ state: "failed", health: "failing", iterations: 1 });
    expect(findings[0].evidence[0].text).toBe("Permission denied twice");
  });

  test("sees the failed calls that never reach the breaker", async () => {
    const files = { ...ralphStatus(3, "error"), ...metrics([1, false], [2, false], [3, false]), ...breaker({}) };
    expect((await check(project(files), CAPPED)).types).toEqual(["error_spiral", "loop_failing"]);
  });

  test("raises nothing while it waits out a usage limit, or afterwards", async () => {
    const failures = metrics([1, false], [2, false], [3, false]);
    const waiting = await check(project({ ...ralphStatus(3, "paused", { timestamp: ago(59) }), ...failures }));
    expect([waiting.loop.state, waiting.types]).toEqual(["paused", []]);

    const limit = result(0, { is_error: true, result: "You've hit your limit" });
    const told = { ...ralphStatus(4, "running"), ...failures, ...outputs(limit, limit, limit) };
    expect((await check(project(told), CAPPED)).types).toEqual([]);

    const hourly = jsonl(
      [1, 2, 3].map((loop) => ({ timestamp: ago((4 - loop) * 62), loop, duration: 5, success: false })),
    );
    const slept = { ...ralphStatus(4, "running"), ".ralph/logs/metrics.jsonl": hourly };
    expect((await check(project(slept), CAPPED)).types).toEqual([]);
  });

  test("believes the breaker's idle count only where its probe can see", async () => {
    const folder = project({
      ...ralphStatus(3, "running"),
      ...breaker({ consecutive_no_progress: 2, last_progress_loop: 0 }),
    });
    expect((await check(folder, CAPPED)).types).toEqual([]);
    gitIn(folder)("init");
    expect((await check(folder, CAPPED)).types).toEqual(["loop_no_progress"]);
  });

  test("is stale only past its hour's wait", async () => {
    const after = (minutes) => check(project(ralphStatus(3, "running", { timestamp: ago(minutes) })), CAPPED);
    expect([(await after(75)).types, (await after(95)).types]).toEqual([[], ["loop_stale"]]);
  });
});

describe("ralph-orchestrator", () => {
  const ending = (reason: string) => ({
    ts: ago(1),
    iteration: 5,
    topic: "loop.terminate",
    payload: `## Reason\n${reason}\n\n## Status`,
  });

  test.each([
    ["completed", "completed"],
    ["consecutive_failures", "failed"],
    ["max_iterations", "terminated"],
    ["stopped", "terminated"],
  ])("ends on %s as %s, whatever its lock file says", async (reason, state) => {
    const files = orchestrator([ending(reason)], { ".ralph/loop.lock": { pid: process.pid } });
    expect((await check(project(files))).loop).toMatchObject({ state, iterations: 5 });
  });

  test("reads this run's log and this run's tasks only", async () => {
    const task = (loop_id: string, status: string) => ({ id: "t", loop_id, status });
    const { loop, types } = await check(
      project(
        orchestrator(
          [
            summary(1, { cost_usd: 0.25, input_tokens: 9 }),
            { ts: ago(1), topic: "loop.terminate", payload: "an agent's" },
          ],
          {
            ".ralph/events-1.jsonl": jsonl([ending("consecutive_failures")]),
            ".ralph/history.jsonl": jsonl([
              { ts: ago(90), type: { kind: "loop_completed", reason: "consecutive_failures" } },
            ]),
            ".ralph/agent/tasks.jsonl": jsonl([
              task("primary-1", "closed"),
              task("primary-2", "closed"),
              task("primary-2", "open"),
            ]),
          },
        ),
      ),
    );
    expect(loop).toMatchObject({ state: "running", iterations: 1, costUsd: 0.25, itemsDone: 1, itemsTotal: 2 });
    expect(types).toEqual([]);
  });

  test("takes a cost of zero, and unnumbered events, for unknown", async () => {
    expect(
      (await check(project(orchestrator([summary(1, { cost_usd: 0, input_tokens: 0 })])))).loop.costUsd,
    ).toBeNull();
    expect((await check(project(orchestrator([{ ts: ago(1), topic: "build.done" }])))).loop.iterations).toBeNull();
    expect((await check(project(orchestrator([])))).loop.iterations).toBe(0);
  });

  test("learns of an interruption from the history", async () => {
    const history = jsonl([
      { ts: ago(20), type: { kind: "loop_started" } },
      { ts: ago(1), type: { kind: "loop_terminated" } },
    ]);
    expect((await check(project(orchestrator([], { ".ralph/history.jsonl": history })))).loop.state).toBe("terminated");
  });

  test("reads past a half-written row, and names it", async () => {
    const files = orchestrator([summary(1, { cost_usd: 1 })]);
    const { loop, unchecked } = await check(project({ ...files, [EVENTS]: `${files[EVENTS]}{"ts":"20` }));
    expect(loop.costUsd).toBe(1);
    expect(unchecked[0].reason).toBe(`${EVENTS} has lines that are not JSON, the first being line 3.`);
  });
});

describe("open-ralph-wiggum", () => {
  test("raises nothing for output that merely says error", async () => {
    const row = { errors: ["test result: ok. 0 failed", "+ console.error(x)", "Error: retrying"] };
    const files = { ...wiggum([row, row, row]), ".ralph/ralph-tasks.md": "- [x] a\n- [/] b\n- [ ] c\n" };
    const { loop, types } = await check(project(files));
    expect(loop).toMatchObject({ health: "healthy", iterations: 3, costUsd: null, itemsDone: 1, itemsTotal: 3 });
    expect(types).toEqual([]);
  });

  test("goes by the exit code, unless a usage limit caused it", async () => {
    const thrice = (row) => check(project(wiggum([row, row, row])));
    expect((await thrice({ exitCode: -1 })).types).toContain("loop_failing");
    expect((await thrice({ exitCode: 1, filesModified: [], errors: ["Error: usage limit reached"] })).types).toEqual(
      [],
    );
  });

  test("takes its own files for no progress", async () => {
    const row = { filesModified: [".ralph/ralph-tasks.md", ".ralph/"] };
    expect((await check(project(wiggum([{}, row, row, row])))).types).toEqual([
      "loop_no_progress",
      "stuck_loop",
      "trivial_progress",
    ]);
  });

  test("ignores a history that an earlier launch left", async () => {
    const failure = { exitCode: 1, endedAt: ago(60) };
    const { loop, types } = await check(project(wiggum([failure, failure, failure], { iteration: 1 })));
    expect([loop.iterations, types]).toEqual([0, []]);
  });

  test("has ended once only its history is left", async () => {
    const files = { ".ralph/ralph-history.json": wiggum([{ exitCode: 1 }])[".ralph/ralph-history.json"] };
    expect((await check(project(files))).loop).toMatchObject({ state: "terminated", health: "unknown", iterations: 1 });
  });
});

describe("the Claude Code plugin", () => {
  test("reads the first block line by line, and ignores active: false", async () => {
    const text = plugin(7, "max_iterations: 0\nsession_id:")[PLUGIN].replace("active: true", "active: false");
    const { loop, types } = await check(project({ [PLUGIN]: text.replace(/started_at: "(.*)"/, "started_at: '$1'") }));
    expect(loop).toMatchObject({ state: "running", health: "unknown", iterations: 6, costUsd: null, itemsDone: null });
    expect(types).toEqual(["loop_unbounded"]);
  });

  test("is within its cap during its last iteration", async () => {
    expect((await check(project(plugin(50)))).types).toEqual([]);
  });

  test("takes no figure from free-form notes", async () => {
    const { loop, types } = await check(project({ [PLUGIN]: "# Notes\niteration: 3\n" }));
    expect([loop.state, loop.iterations, types]).toEqual(["unknown", null, ["loop_unreadable"]]);
  });
});

describe("ralph-tui", () => {
  const finished = (taskId: string) => ({ status: "completed", taskId, taskCompleted: true });

  test("is stuck when one task succeeds again and again", async () => {
    const { loop, types } = await check(project(tui(["A", "A", "A", "A"].map(finished))));
    expect(loop).toMatchObject({ format: "ralph-tui", iterations: 4, itemsDone: 1, itemsTotal: 2, costUsd: null });
    expect(types).toContain("stuck_loop");
  });

  test("goes by the higher cap when its two files differ", async () => {
    const files = tui(["A", "B"].map(finished), { maxIterations: 2 });
    expect((await check(project(files))).types).toEqual(["loop_limit_exceeded"]);
    const raised = { ...files, ".ralph-tui/session-meta.json": { id: "abcd1234-0", maxIterations: 30 } };
    expect((await check(project(raised))).types).toEqual([]);
  });

  test("counts the tokens in this session's log headers", async () => {
    const log = "# Iteration 1 Log\n- **Total Tokens**: 600\n--- RAW OUTPUT ---\n- **Total Tokens**: 9000\n";
    const logs = ["abcd1234_1_A", "abcd1234_2_B", "00000000_1_A"].map((name) => [
      `.ralph-tui/iterations/${name}.log`,
      log,
    ]);
    const folder = project({ ...tui(["A", "B"].map(finished)), ...Object.fromEntries(logs) });
    expect((await check(folder, "loops: { max-tokens: 1201 }")).types).toEqual([]);
    expect((await check(folder, "loops: { max-tokens: 1200 }")).types).toEqual(["loop_limit_exceeded"]);
  });
});
