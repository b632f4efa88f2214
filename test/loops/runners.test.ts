// Tests how each runner's state files are read. A runner is a program that runs an agent again and again on one prompt
// (a Ralph loop). The native format is the watchdog's own status.json.
import { hostname } from "node:os";
import { describe, expect, test } from "vitest";
import { gitIn } from "../support/run.js";
import {
  checkLoops,
  completed,
  EVENT_LOG,
  jsonl,
  minutesAgo,
  nativeLoop,
  orchestratorLoop,
  PLUGIN_STATE_FILE,
  pluginLoop,
  projectWith,
  ralphMetrics,
  ralphOutputs,
  ralphStatus,
  readText,
  snarktankLoop,
  startProcess,
  summaryEvent,
  TUI_LOCK,
  tuiLoop,
  wiggumLoop,
} from "./support.js";

const CAPPED = "loops: { max-iterations: 100 }";
const claudeResult = (total_cost_usd: number, overrides = {}) => ({
  type: "result",
  is_error: false,
  total_cost_usd,
  ...overrides,
});
const circuitBreakerFile = (state: object) => ({ ".ralph/.circuit_breaker_state": { state: "CLOSED", ...state } });

describe("native", () => {
  test("sums costs exactly and counts each item once", async () => {
    const folder = projectWith(
      nativeLoop(
        [
          { ...completed("a"), cost: 0.1 },
          { ...completed("a", "b"), cost: 0.2 },
        ],
        { loop_id: "L1" },
      ),
    );
    expect((await checkLoops(folder)).loop).toEqual({
      ...{ id: "L1", path: folder, format: "native", state: "running", health: "healthy", level: "none" },
      ...{ iterations: 2, costUsd: 0.3, itemsDone: 2, itemsTotal: null },
    });
  });

  test("treats a figure that is not recorded as unknown", async () => {
    const { loop, types, unchecked } = await checkLoops(projectWith(nativeLoop([{}, {}, {}])));
    expect([loop.costUsd, loop.itemsDone, types]).toEqual([null, null, []]);
    expect(unchecked).toMatchObject([{ type: "loop_no_progress", subject: "shop" }]);
  });
});

describe("ralph-claude-code", () => {
  test("counts only the current launch, and not the last pass, which only exits", async () => {
    const { loop, types } = await checkLoops(
      projectWith({
        ...ralphStatus(3, "completed", { exit_reason: "plan_complete" }),
        ...ralphMetrics([1, false], [2, false], [3, false], [1, true], [2, true]),
        ...ralphOutputs(
          claudeResult(9),
          claudeResult(9),
          claudeResult(9),
          claudeResult(0.7),
          claudeResult(0.1, { result: "TASKS_COMPLETED_THIS_LOOP: 5" }),
        ),
        ".ralph/logs/claude_output_2099-01-01_00-00-00_stream.log": claudeResult(50),
        ".ralph/fix_plan.md": "- [x] a\n  * [X] b\n- [ ] c\n- [a link](x)\n```\n- [ ] an example\n```\n",
      }),
    );
    expect(loop).toMatchObject({ state: "completed", iterations: 2, costUsd: 0.8, itemsDone: 2, itemsTotal: 3 });
    expect(types).toEqual([]);
  });

  test("does not count the previous launch's cost against a new launch", async () => {
    const files = { ...ralphStatus(1, "running"), ...ralphMetrics([1, false]), ...ralphOutputs(claudeResult(9), "") };
    const { loop, types } = await checkLoops(projectWith(files), "loops: { max-cost: 5 }");
    expect([loop.iterations, loop.costUsd, types]).toEqual([0, null, []]);
  });

  test("skips the log of the call in progress", async () => {
    const files = {
      ...ralphStatus(3, "running"),
      ...ralphMetrics([1, true], [2, true]),
      ...ralphOutputs(claudeResult(9), claudeResult(1), claudeResult(2), ""),
    };
    expect((await checkLoops(projectWith(files))).loop).toMatchObject({ iterations: 2, costUsd: 3 });
  });

  test("is still running when its status says success", async () => {
    const files = { ...ralphStatus(4, "success", { last_action: "completed" }), ...ralphOutputs("plain text") };
    expect((await checkLoops(projectWith(files))).loop).toMatchObject({
      state: "running",
      iterations: 4,
      costUsd: null,
    });
  });

  test("does not sum a resumed session's running totals", async () => {
    const total = (n: number) =>
      claudeResult(n, {
        session_id: "s",
        usage: { output_tokens: 100 },
        modelUsage: { opus: { outputTokens: n * 100 } },
      });
    const files = { ...ralphStatus(4, "running"), ...ralphOutputs(total(1), total(2), total(3)) };
    const { loop, types } = await checkLoops(projectWith(files), CAPPED);
    expect([loop.costUsd, types]).toEqual([3, []]);
  });

  test.each([
    ["completion_signals", "completed", []],
    ["permission_denied", "failed", ["loop_halted"]],
    ["safety_circuit_breaker", "failed", ["loop_halted"]],
  ])("reads the exit reason %s although coloured log lines come before it", async (reason, state, expectedTypes) => {
    const text = `{\n "timestamp": "${minutesAgo(1)}",\n "loop_count": 3,\n "last_action": "graceful_exit",\n "status": "completed",\n "exit_reason": "\x1b[1;33m[WARN] said "no"\x1b[0m\n${reason}",\n "next_reset": "18:01:25"\n}\n`;
    const { loop, types } = await checkLoops(projectWith({ ".ralph/status.json": text }));
    expect([loop.state, loop.iterations, types]).toEqual([state, 2, expectedTypes]);
  });

  test("gives the breaker's reason for a halt, not the status's", async () => {
    const { loop, findings } = await checkLoops(
      projectWith({
        ...ralphStatus(1, "halted", { exit_reason: "stagnation_detected" }),
        ...circuitBreakerFile({ state: "OPEN", reason: "Permission denied twice", current_loop: 1 }),
      }),
    );
    expect(loop).toMatchObject({ state: "failed", health: "failing", iterations: 1 });
    expect(findings[0].evidence[0].text).toBe("Permission denied twice");
  });

  test.each([
    ["its status says error", "error", "CLOSED"],
    ["its circuit breaker is half open", "running", "HALF_OPEN"],
  ])("is not healthy if %s", async (_, status, state) => {
    const files = {
      ...ralphStatus(12, status),
      ...circuitBreakerFile({ state, consecutive_no_progress: 0, last_progress_loop: 10 }),
    };
    expect(await checkLoops(projectWith(files), CAPPED)).toMatchObject({ types: [], loop: { health: "degraded" } });
  });

  test("sees the failed calls that never reach the breaker", async () => {
    const files = {
      ...ralphStatus(3, "error"),
      ...ralphMetrics([1, false], [2, false], [3, false]),
      ...circuitBreakerFile({}),
    };
    expect((await checkLoops(projectWith(files), CAPPED)).types).toEqual(["error_spiral", "loop_failing"]);
  });

  test("raises nothing while it waits out a usage limit, or afterwards", async () => {
    const failures = ralphMetrics([1, false], [2, false], [3, false]);
    const waiting = await checkLoops(
      projectWith({ ...ralphStatus(3, "paused", { timestamp: minutesAgo(59) }), ...failures }),
    );
    expect([waiting.loop.state, waiting.types]).toEqual(["paused", []]);

    const limit = claudeResult(0, { is_error: true, result: "You've hit your limit" });
    const limitInLogs = { ...ralphStatus(4, "running"), ...failures, ...ralphOutputs(limit, limit, limit) };
    expect((await checkLoops(projectWith(limitInLogs), CAPPED)).types).toEqual([]);

    const hourly = jsonl(
      [1, 2, 3].map((loop) => ({ timestamp: minutesAgo((4 - loop) * 62), loop, duration: 5, success: false })),
    );
    const pausedBetweenCalls = { ...ralphStatus(4, "running"), ".ralph/logs/metrics.jsonl": hourly };
    expect((await checkLoops(projectWith(pausedBetweenCalls), CAPPED)).types).toEqual([]);
  });

  test("trusts the circuit breaker's idle count only inside a git checkout", async () => {
    const folder = projectWith({
      ...ralphStatus(3, "running"),
      ...circuitBreakerFile({ consecutive_no_progress: 2, last_progress_loop: 0 }),
    });
    expect((await checkLoops(folder, CAPPED)).types).toEqual([]);
    gitIn(folder)("init");
    expect((await checkLoops(folder, CAPPED)).types).toEqual(["loop_no_progress"]);
  });

  test("is stale only after longer than its one-hour wait for the rate limit", async () => {
    const after = (minutes) =>
      checkLoops(projectWith(ralphStatus(3, "running", { timestamp: minutesAgo(minutes) })), CAPPED);
    expect([(await after(75)).types, (await after(95)).types]).toEqual([[], ["loop_stale"]]);
  });
});

describe("ralph-orchestrator", () => {
  const terminateEvent = (reason: string) => ({
    ts: minutesAgo(1),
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
    const files = orchestratorLoop([terminateEvent(reason)], { ".ralph/loop.lock": { pid: process.pid } });
    expect((await checkLoops(projectWith(files))).loop).toMatchObject({ state, iterations: 5 });
  });

  test("reads this run's log and this run's tasks only", async () => {
    const task = (loop_id: string, status: string) => ({ id: "t", loop_id, status });
    const { loop, types } = await checkLoops(
      projectWith(
        orchestratorLoop(
          [
            summaryEvent(1, { cost_usd: 0.25, input_tokens: 9 }),
            { ts: minutesAgo(1), topic: "loop.terminate", payload: "an agent's" },
          ],
          {
            ".ralph/events-1.jsonl": jsonl([terminateEvent("consecutive_failures")]),
            ".ralph/history.jsonl": jsonl([
              { ts: minutesAgo(90), type: { kind: "loop_completed", reason: "consecutive_failures" } },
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

  test("treats a cost of zero as unknown, and the iteration count too if events have no number", async () => {
    expect(
      (await checkLoops(projectWith(orchestratorLoop([summaryEvent(1, { cost_usd: 0, input_tokens: 0 })])))).loop
        .costUsd,
    ).toBeNull();
    expect(
      (await checkLoops(projectWith(orchestratorLoop([{ ts: minutesAgo(1), topic: "build.done" }])))).loop.iterations,
    ).toBeNull();
    expect((await checkLoops(projectWith(orchestratorLoop([])))).loop.iterations).toBe(0);
  });

  describe("after --continue", () => {
    const resume = { ts: minutesAgo(0.5), iteration: 0, topic: "task.resume" };
    const before = [summaryEvent(5, { cost_usd: 45 }), terminateEvent("interrupted"), resume];
    const history = jsonl([{ ts: minutesAgo(1), type: { kind: "loop_terminated" } }]);
    const checkAfter = (rows: object[], files = {}) =>
      checkLoops(
        projectWith(orchestratorLoop([...before, ...rows], { ".ralph/history.jsonl": history, ...files })),
        "loops: { max-cost: 50, max-duration: 10m }",
      );

    test("runs again, and keeps its totals where the runner does", async () => {
      const { loop, types } = await checkAfter([summaryEvent(6, { cost_usd: 45 })]);
      expect([loop.state, loop.iterations, loop.costUsd, types]).toEqual(["running", 6, 90, ["loop_limit_exceeded"]]);
      expect((await checkAfter([], { ".ralph/api/loop-state.json": {} })).loop.iterations).toBe(5);
    });

    test("counts from its resumption where the runner does", async () => {
      const { loop, types } = await checkAfter([summaryEvent(1, { cost_usd: 45 })]);
      expect([loop.state, loop.iterations, loop.costUsd, types]).toEqual(["running", 1, 45, []]);
      expect((await checkAfter([])).loop).toMatchObject({ state: "running", iterations: 0 });
    });
  });

  test("learns of an interruption from the history", async () => {
    const history = jsonl([
      { ts: minutesAgo(20), type: { kind: "loop_started" } },
      { ts: minutesAgo(1), type: { kind: "loop_terminated" } },
    ]);
    expect((await checkLoops(projectWith(orchestratorLoop([], { ".ralph/history.jsonl": history })))).loop.state).toBe(
      "terminated",
    );
  });

  test("reads past a half-written row, and names it", async () => {
    const files = orchestratorLoop([summaryEvent(1, { cost_usd: 1 })]);
    const { loop, unchecked } = await checkLoops(
      projectWith({ ...files, [EVENT_LOG]: `${files[EVENT_LOG]}{"ts":"20` }),
    );
    expect(loop.costUsd).toBe(1);
    expect(unchecked[0].reason).toBe(`${EVENT_LOG} has lines that are not JSON, the first being line 3.`);
  });
});

describe("open-ralph-wiggum", () => {
  test("raises nothing for output that merely says error", async () => {
    const row = { errors: ["test result: ok. 0 failed", "+ console.error(x)", "Error: retrying"] };
    const files = { ...wiggumLoop([row, row, row]), ".ralph/ralph-tasks.md": "- [x] a\n- [/] b\n- [ ] c\n" };
    const { loop, types } = await checkLoops(projectWith(files));
    expect(loop).toMatchObject({ health: "healthy", iterations: 3, costUsd: null, itemsDone: 1, itemsTotal: 3 });
    expect(types).toEqual([]);
  });

  test("goes by the exit code, unless a usage limit caused it", async () => {
    const checkThreeTimes = (row) => checkLoops(projectWith(wiggumLoop([row, row, row])));
    expect((await checkThreeTimes({ exitCode: -1 })).types).toContain("loop_failing");
    expect(
      (await checkThreeTimes({ exitCode: 1, filesModified: [], errors: ["Error: usage limit reached"] })).types,
    ).toEqual([]);
  });

  test("does not count changes to its own files as progress", async () => {
    const row = { filesModified: [".ralph/ralph-tasks.md", ".ralph/"] };
    expect((await checkLoops(projectWith(wiggumLoop([{}, row, row, row])))).types).toEqual([
      "loop_no_progress",
      "stuck_loop",
      "trivial_progress",
    ]);
  });

  test("ignores a history that an earlier launch left", async () => {
    const failure = { exitCode: 1, endedAt: minutesAgo(60) };
    const { loop, types } = await checkLoops(projectWith(wiggumLoop([failure, failure, failure], { iteration: 1 })));
    expect([loop.iterations, types]).toEqual([0, []]);
  });

  test("has ended once only its history is left", async () => {
    const files = { ".ralph/ralph-history.json": wiggumLoop([{ exitCode: 1 }])[".ralph/ralph-history.json"] };
    expect((await checkLoops(projectWith(files))).loop).toMatchObject({
      state: "terminated",
      health: "unknown",
      iterations: 1,
    });
  });
});

describe("the Claude Code plugin", () => {
  test("reads the front matter line by line, and ignores active: false", async () => {
    const text = pluginLoop(7, "max_iterations: 0\nsession_id:")[PLUGIN_STATE_FILE].replace(
      "active: true",
      "active: false",
    );
    const { loop, types } = await checkLoops(
      projectWith({ [PLUGIN_STATE_FILE]: text.replace(/started_at: "(.*)"/, "started_at: '$1'") }),
    );
    expect(loop).toMatchObject({ state: "running", health: "unknown", iterations: 6, costUsd: null, itemsDone: null });
    expect(types).toEqual(["loop_unbounded"]);
  });

  test("is within its cap during its last iteration", async () => {
    expect((await checkLoops(projectWith(pluginLoop(50)))).types).toEqual([]);
  });

  test("is unreadable if its file has no front matter", async () => {
    const { loop, types } = await checkLoops(projectWith({ [PLUGIN_STATE_FILE]: "# Notes\niteration: 3\n" }));
    expect([loop.state, loop.iterations, types]).toEqual(["unknown", null, ["loop_unreadable"]]);
  });
});

describe("ralph-tui", () => {
  const finished = (taskId: string) => ({ status: "completed", taskId, taskCompleted: true });

  test("is stuck when one task succeeds again and again", async () => {
    const { loop, types } = await checkLoops(projectWith(tuiLoop(["A", "A", "A", "A"].map(finished))));
    expect(loop).toMatchObject({ format: "ralph-tui", iterations: 4, itemsDone: 1, itemsTotal: 2, costUsd: null });
    expect(types).toContain("stuck_loop");
  });

  test.each([
    ["at its cap", finished("B"), "terminated", []],
    ["on a failure", { status: "failed", error: "Invalid API key" }, "failed", ["loop_halted"]],
    ["on a usage limit", { status: "failed", error: "Usage limit reached" }, "terminated", []],
  ])("has ended %s if its lock is gone, whatever its status says", async (_, last, state, types) => {
    const { [TUI_LOCK]: _lock, ...files } = tuiLoop([finished("A"), last], { maxIterations: 2 });
    expect(await checkLoops(projectWith(files))).toMatchObject({ types, loop: { state } });
  });

  test("has ended if it stays open at its cap with no active task", async () => {
    const files = tuiLoop(["A", "B"].map(finished), { maxIterations: 2, activeTaskIds: [] });
    expect(await checkLoops(projectWith(files))).toMatchObject({ types: [], loop: { state: "terminated" } });
  });

  test("is neither ended nor healthy if the process in its lock is gone", async () => {
    const files = { ...tuiLoop([finished("A")]), [TUI_LOCK]: { pid: 2 ** 30, hostname: hostname() } };
    expect((await checkLoops(projectWith(files))).loop).toMatchObject({ state: "running", health: "unknown" });
  });

  test.each(["running", "interrupted"])("counts from its resumption, with the saved status %s", async (status) => {
    const earlier = ["A", "B"].map((task) => ({ ...finished(task), startedAt: minutesAgo(20) }));
    const files = { ...tuiLoop(earlier, { maxIterations: 2, status }), [TUI_LOCK]: { acquiredAt: minutesAgo(0) } };
    const report = await checkLoops(projectWith(files), "loops: { max-duration: 10m }");
    expect(report).toMatchObject({ types: [], loop: { state: "running", iterations: 0 } });
  });

  test.each([
    [["C", "D"], [true, false, false, false], 1],
    [["D"], [true, true, true, false], 3],
  ])(
    "in parallel mode, with the active tasks %j, has no count and takes its items from prd.json",
    async (activeTaskIds, passes, done) => {
      const files = {
        ...tuiLoop([], { activeTaskIds, trackerState: { prdPath: "tasks/p.json", tasks: [] } }),
        "tasks/p.json": { userStories: passes.map((passes) => ({ passes })) },
      };
      const { loop, types } = await checkLoops(projectWith(files), "loops: { max-iterations: 2 }");
      expect([loop.iterations, loop.itemsDone, loop.itemsTotal, types]).toEqual([
        null,
        done,
        4,
        ["loop_cap_unenforceable"],
      ]);
    },
  );

  test("goes by the higher cap when its two files differ", async () => {
    const files = tuiLoop(["A", "B"].map(finished), { maxIterations: 2 });
    expect((await checkLoops(projectWith(files))).types).toEqual(["loop_limit_exceeded"]);
    const raised = { ...files, ".ralph-tui/session-meta.json": { id: "abcd1234-0", maxIterations: 30 } };
    expect((await checkLoops(projectWith(raised))).types).toEqual([]);
  });

  test("counts the tokens in this session's log headers", async () => {
    const log = "# Iteration 1 Log\n- **Total Tokens**: 600\n--- RAW OUTPUT ---\n- **Total Tokens**: 9000\n";
    const logs = ["abcd1234_1_A", "abcd1234_2_B", "00000000_1_A"].map((name) => [
      `.ralph-tui/iterations/${name}.log`,
      log,
    ]);
    const folder = projectWith({ ...tuiLoop(["A", "B"].map(finished)), ...Object.fromEntries(logs) });
    expect((await checkLoops(folder, "loops: { max-tokens: 1201 }")).types).toEqual([]);
    expect((await checkLoops(folder, "loops: { max-tokens: 1200 }")).types).toEqual(["loop_limit_exceeded"]);
  });
});

describe("snarktank's ralph", () => {
  test("is read from its plan, with no count, and has completed once every story passes", async () => {
    const { loops, types } = await checkLoops(projectWith(snarktankLoop(true, false, false)));
    expect(types).toEqual([]);
    expect(loops).toMatchObject([
      {
        id: "shop",
        format: "snarktank-ralph",
        state: "running",
        health: "unknown",
        iterations: null,
        itemsDone: 1,
        itemsTotal: 3,
      },
    ]);
    expect((await checkLoops(projectWith(snarktankLoop(true)))).loop.state).toBe("completed");
  });

  test("is not found in its archive, or in a plan alone", async () => {
    const { "scripts/ralph/prd.json": plan, "scripts/ralph/progress.txt": log } = snarktankLoop(false);
    const files = { "scripts/ralph/prd.json": plan, "archive/1/prd.json": plan, "archive/1/progress.txt": log };
    expect((await checkLoops(projectWith(files))).loops).toEqual([]);
  });

  test("goes stale, and has ended after a day only if no process runs its script", async () => {
    const folder = projectWith({ ...snarktankLoop(false), "scripts/ralph/ralph.sh": "sleep 60; exit" });
    const after = (minutes: number) => checkLoops(folder, "", ["--now", minutesAgo(-minutes)]);
    expect(await after(120)).toMatchObject({ types: ["loop_stale"], loop: { state: "running" } });
    expect(await after(1500)).toMatchObject({ types: [], loop: { state: "terminated" } });
    startProcess("sh", ["ralph.sh"], `${folder}/scripts/ralph`);
    expect((await after(1500)).types).toEqual(["loop_stale"]);
  });
});

describe("a status.json of unknown shape", () => {
  test.each([
    { state: "running", health: "failing", service: "db" },
    { status: "active", current_iteration: 12 },
  ])("%j is not read, and nothing is written beside it", async (status) => {
    const folder = projectWith({ "status.json": status, "control.json": "{}" });
    const act = (path: string) => checkLoops(path, "loops: { intervene: [terminate] }", ["--apply"]);
    const { loops, audits } = await act(folder);
    expect([loops, audits[0].reason]).toEqual([[], expect.stringContaining("was not read")]);
    expect(await act(`${folder}/status.json`)).toMatchObject({
      types: ["loop_unreadable"],
      loop: { iterations: null },
    });
    expect(readText(folder, "control.json")).toBe("{}");
  });

  test("has an unknown count if it is a loop's, but lists no iterations", async () => {
    const { loop } = await checkLoops(projectWith({ "status.json": { state: "running", loop_id: "a", round: 12 } }));
    expect([loop.iterations, loop.health]).toEqual([null, "unknown"]);
  });
});

test.each([
  "FAILED tests/test_api.py::test_rate_limit_exceeded - AssertionError",
  "FAIL src/quota.test.ts > warns when the usage limit is reached",
  "--- FAIL: TestUsageLimit (0.01s)",
])("the failing test %s is no usage limit", async (error) => {
  const files = nativeLoop([1, 2, 3].map(() => ({ errors: [error] })));
  expect((await checkLoops(projectWith(files))).types).toContain("loop_failing");
});

test("an error that may be a usage limit is reported, and is no reason to stop the loop", async () => {
  const files = nativeLoop([1, 2, 3].map(() => ({ errors: ["The agent gave up, as it was rate limited"] })));
  expect((await checkLoops(projectWith(files))).types).toEqual(["error_spiral"]);
});
