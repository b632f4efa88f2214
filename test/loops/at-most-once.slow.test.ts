// Tests that a handoff or a stop of a Ralph loop reaches its runner at most once, whatever happens to the watchdog.
// The files and locks are real. The runner's process is a record that counts its signals, and never ends.
import { hostname } from "node:os";
import { describe, expect, test } from "vitest";
import { localLoopMachine } from "../../src/adapters/loop-runners/machine.js";
import { readLoops } from "../../src/adapters/loop-runners/reader.js";
import { openLoops } from "../../src/main/loop-source.js";
import { ON_REQUEST } from "../../src/model/recovery.js";
import { MINUTE } from "../../src/model/time.js";
import { loopControl } from "../../src/recover/loops/control.js";
import {
  minutesAgo,
  nativeLoop,
  orchestratorLoop,
  pluginLoop,
  projectWith,
  ralphStatus,
  readCheckpoints,
  TUI_LOCK,
  tuiLoop,
  wiggumLoop,
} from "./support.js";

const RUNNER = { pid: 77, parent: 1, birth: "1", executable: "", startedAt: Date.parse(minutesAgo(30.1)) };
const TUI_FILES = { ...tuiLoop([]), [TUI_LOCK]: { pid: 77, hostname: hostname(), acquiredAt: minutesAgo(30) } };
const CASES = [
  ["handoff", "native", nativeLoop([])],
  ["stop", "native", nativeLoop([])],
  ["handoff", "ralph-claude-code", { ...ralphStatus(2, "running"), ".ralph/PROMPT.md": "Build it." }],
  ["handoff", "ralph-orchestrator", orchestratorLoop([])],
  ["stop", "ralph-orchestrator", orchestratorLoop([])],
  ["handoff", "open-ralph-wiggum", wiggumLoop([{}])],
  ["stop", "open-ralph-wiggum", wiggumLoop([{}])],
  ["handoff", "claude-plugin", pluginLoop(5)],
  ["stop", "claude-plugin", pluginLoop(5)],
  ["stop", "ralph-tui", TUI_FILES],
];

async function setUp(action, files) {
  const folder = projectWith(files);
  const options = { loops: [folder], transcripts: [] };
  const [loop] = (await openLoops({ options, env: {}, cwd: folder, redact: String }).reader.search()).loops;
  const real = localLoopMachine(async (known) => (await readLoops([known], String))[0]);
  const acts: string[] = [];

  /** One run of the watchdog. After `maxWrites` writes or signals none of its code runs again, as after SIGKILL. */
  function run(asker: "a cycle" | "a person", { maxWrites = Infinity, minutesLater = 0 } = {}) {
    let kill: () => void;
    const killed = new Promise((resolve) => (kill = () => resolve({ outcome: "killed" })));
    let writes = 0;
    const counted =
      (write) =>
      async (...args) => {
        await write(...args);
        if (!String(args[0]).startsWith(".agent-watchdog/")) acts.push(String(args[0]));
        if (++writes >= maxWrites) await new Promise(kill);
      };
    const machine = {
      ...real,
      now: () => Date.now() + minutesLater * MINUTE,
      pause: async () => {},
      processes: async () =>
        new Map([[77, { ...RUNNER, argv: [loop.format === "ralph-tui" ? "ralph-tui" : "ralph"] }]]),
      worksIn: async () => true,
      signal: counted(() => {}),
      // A killed run's lock takes 10 s to expire, so such a run gives it up at once.
      withLock: (locked, work) => real.withLock(locked, () => Promise.race([work(), killed])),
      filesOf(known) {
        const files = real.filesOf(known);
        for (const method of ["write", "rewrite", "create", "append", "move"])
          files[method] = counted(files[method].bind(files));
        return files;
      },
    };
    const control = loopControl(machine, String);
    if (asker === "a person") return control.command(action, loop);
    const interventions = [{ action, causesIn: () => [{ type: "stuck_loop", summary: "Stuck" }] }];
    const limits = { iterationsBetweenHandoffs: 3, maxHandoffsPerDay: 3 };
    return control.recover({ loop, interventions, isStale: () => false, ...limits }, ON_REQUEST);
  }
  return { folder, acts, run };
}

describe.each(["a cycle", "a person"] as const)("asked for by %s", (asker) => {
  test.each(CASES)("a %s of %s acts once if three runs overlap", async (action, _, files) => {
    const { folder, acts, run } = await setUp(action, files);
    await Promise.all([run(asker), run(asker), run(asker)]);
    expect([acts.length, readCheckpoints(folder).length]).toEqual([1, 1]);
  });

  test.each(CASES)("a %s of %s is not repeated after a kill at any step", async (action, _, files) => {
    const actsAtKill = [];
    for (let maxWrites = 1; ; maxWrites++) {
      const { folder, acts, run } = await setUp(action, files);
      if ((await run(asker, { maxWrites })).outcome !== "killed") break;
      actsAtKill.push(acts.length);
      expect(readCheckpoints(folder)).toHaveLength(1);
      await run(asker);
      expect(acts.length, `after write ${maxWrites}`).toBeLessThanOrEqual(1);
    }
    expect([actsAtKill[0], ...actsAtKill.slice(-2)]).toEqual([0, 1, 1]);
  });
});

test("a runner that ignores signals gets three, with a growing wait, and then a person is asked for", async () => {
  const { acts, run } = await setUp("stop", TUI_FILES);
  const outcomes = [];
  for (const minutesLater of [0, 0.5, 1.1, 2.5, 3.5, 60])
    outcomes.push((await run("a cycle", { minutesLater })).outcome);
  expect([outcomes, acts.length]).toEqual([["requested", "waiting", "requested", "waiting", "requested", "failed"], 3]);
});

test("a stop that was killed before its signal is made after the wait", async () => {
  const { acts, run } = await setUp("stop", TUI_FILES);
  await run("a cycle", { maxWrites: 1 });
  expect([(await run("a cycle", { minutesLater: 2 })).outcome, acts.length]).toEqual(["requested", 1]);
});
