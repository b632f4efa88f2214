// Tests the output of `loop report`, which summarises each Ralph loop (an agent run again and again on one prompt).
import { expect, test } from "vitest";
import { cli, scratch } from "../support/run.js";
import { completed, failedWith, minutesAgo, nativeLoop, pluginLoop, projectWith, writeFiles } from "./support.js";

const report = async (...args: string[]) => (await cli(["loop", "report", ...args])).stdout;

test("gives each loop's state, figures, issues and a recommendation", async () => {
  const good = projectWith(
    nativeLoop([{ ...completed("a", "b"), cost: 4.5, files_changed: 1 }], {
      loop_id: "good",
      task_id: "T1",
      max_cost: 50,
    }),
  );
  const costs = [
    { ...completed("a"), cost: 1 },
    { ...completed("b"), errors: ["x"], cost: 2 },
    { ...completed("c"), errors: ["y"], cost: 3, files_changed: 1 },
  ];
  const bad = projectWith(nativeLoop(costs, { loop_id: "bad", task_id: "T2", max_iterations: 10 }));
  expect(await report(good, bad)).toBe(`RALPH LOOP MONITOR REPORT
═══════════════════════════

Active Loops: 2
Total Cost: $10.50

Loop: good (T1)
  State: RUNNING | Iteration: 1/100 | Cost: $4.50/$50.00
  Health: HEALTHY | Errors: 0 | Items: 2
  Issues: None detected
  Path: ${good}

Loop: bad (T2)
  State: RUNNING | Iteration: 3/10 | Cost: $6.00
  Health: DEGRADED | Errors: 2 | Items: 3
  Issues:
    ⚠ Error spiral: 2 consecutive error iterations
        x
        y
    ⚠ Budget drift: cost per iteration increasing
        $1.00, then $2.00, then $3.00
  Recommendation: Read the errors and remove their cause. Consider stopping it until then.
  Path: ${bad}
`);
});

test("prints an unknown cost as unknown, and takes the config's caps", async () => {
  const text = await report(projectWith(pluginLoop(3)), "--config", "loops: { max-iterations: 2 }");
  expect(text).toContain("Total Cost: unknown");
  expect(text).toContain("Iteration: 2/2 | Cost: unknown");
  expect(text).toContain("⚠ Limit exceeded");
});

test("--since counts only the iterations, items and cost within that period", async () => {
  const iterations = [
    { ...completed("a"), cost: 50, ended_at: minutesAgo(2000) },
    { ...completed("a", "b", "c"), cost: 2, ended_at: minutesAgo(20) },
    { ...completed("d"), cost: 1.75, ended_at: minutesAgo(10) },
  ];
  const old = projectWith(
    nativeLoop([completed("a")], { loop_id: "old", state: "completed", updated_at: minutesAgo(3000) }),
  );
  const text = await report(
    projectWith(nativeLoop(iterations, { started_at: minutesAgo(2100) })),
    old,
    "--since",
    "24h",
  );
  expect(text).toContain(
    "Iterations: 2 | Items: 3 | Cost: $3.75\n    Items per iteration: 1.50 | Cost per item: $1.25",
  );
  expect(text).not.toContain("Loop: old");
  expect(await cli(["loop", "report", "--since", "24"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("with its unit"),
  });
});

test("--since does not take a loop that records no time for one that did nothing", async () => {
  const project = writeFiles(scratch(), { ".ralph/ralph-loop.state.json": '{ "active": true, "iteration": 5 }' });
  expect(await report(project, "--since", "24h")).toContain("Iterations: unknown | Items: unknown");
});

test("escapes the text that the agent wrote, and redacts its secrets", async () => {
  const hostile = `\x1b[2J\n::error::x ghp_${"a1".repeat(18)}`;
  const text = await report(
    projectWith(nativeLoop([failedWith(hostile, "y", "z")], { loop_id: hostile, task_id: hostile })),
  );
  expect(text).toContain("[redacted]");
  expect([text.includes("\x1b"), /^\s*::|ghp_/m.test(text)]).toEqual([false, false]);
});

test("searches the working directory by default, and finding no loop is not an error", async () => {
  expect(await cli(["loop", "report"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("No loop was found."),
  });
  expect((await cli(["loop", "report"], { cwd: writeFiles(scratch(), pluginLoop(1)) })).stdout).toContain(
    "Active Loops: 1",
  );
});
