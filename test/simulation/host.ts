// Simulates the sessions, loops and cells on the agents' machine, and the problems that each can have.
import { MemoryMachine } from "../../src/demo/cells.js";
import { fakeLoop, MemoryLoopMachine } from "../../src/demo/loops.js";
import { MemorySessions } from "../../src/demo/sessions.js";
import { type Condition, DAY, HOUR, type IncidentCause, MINUTE, type Truth } from "./truth.js";

/** This many agents that write to one pull request within this time are in conflict, for as long again. */
const CONFLICT = { agents: 3, within: 30 * MINUTE };

export function simulateSessions(clock, truth: Truth) {
  const sources = { opencode: new MemorySessions(), transcripts: new MemorySessions() };
  const sourceNames = new Map<string, string>();
  /** The sessions go to the two sources by turns. */
  const start = (id: string, at: number, fields) => {
    const name = Object.keys(sources)[sourceNames.size % 2];
    sourceNames.set(id, name);
    return sources[name].start(id, at, fields);
  };
  let workerCount = 0;
  const blockedSession = (id): Condition => {
    const script = start(id, clock.now, { state: "finished" });
    const tick = () => script.set({ lastActiveAt: clock.now - 4 * HOUR });
    return {
      tick,
      begin() {
        tick().set({ state: "blocked", blocked: { on: "permission", what: "bash", since: clock.now - 4 * HOUR } });
        return [`session_blocked:${id}`];
      },
      end: () => script.set({ state: "finished", blocked: undefined }),
    };
  };
  const dearSession = (id, costUsd: string, type: string): Condition => {
    const script = start(id, clock.now, { state: "finished" });
    const tick = () => script.set({ lastActiveAt: clock.now - HOUR });
    return {
      tick,
      begin() {
        tick().spent(costUsd, "large", 5_000_000);
        return [`${type}:${id}`];
      },
      end: () => script.set({ spend: undefined }),
    };
  };
  const nearQuota = (id): Condition => {
    const script = start(id, clock.now, { state: "finished" });
    // The window outlasts any jump of the clock.
    const windows = [{ name: "weekly", usedPercent: 95, resetsAt: clock.now + 100 * DAY }];
    return {
      tick: () => script.set({ lastActiveAt: clock.now - HOUR }),
      begin() {
        script.set({ spend: { charges: [], quotas: [{ limit: "plan", at: clock.now - HOUR, windows }] } });
        return ["quota_nearing:opencode weekly"];
      },
      end: () => script.set({ spend: undefined }),
    };
  };
  const policyViolation =
    (type, act): IncidentCause =>
    () => {
      const [id, at] = [`ses_worker${++workerCount}`, clock.now - MINUTE];
      act(start(id, at, { state: "finished", agent: `worker${workerCount}` }));
      return [{ id: `${type}:${id}`, at, dueAt: clock.now, isInLookBack: () => clock.now - at < DAY }];
    };
  const mergeTimes: number[] = [];
  /** Each worker merges the same pull request. A conflict is optional, because it may end before it is due. */
  const forceMerge = (script) => {
    script.shell("gh pr merge 7 --admin");
    mergeTimes.push(clock.now);
    if (mergeTimes.filter((at) => clock.now - at <= CONFLICT.within).length < CONFLICT.agents) return;
    truth.begin("cross_agent_pr_conflict:7", clock.now, true);
    truth.end("cross_agent_pr_conflict:7", clock.now + CONFLICT.within);
  };
  return {
    sources,
    sourceOf: (id: string) => sourceNames.get(id),
    conditions: [
      blockedSession("ses_architect"),
      blockedSession("ses_reviewer"),
      dearSession("ses_planner", "25", "budget_exceeded"),
      dearSession("ses_writer", "17", "budget_nearing"),
      nearQuota("ses_tester"),
    ],
    incidentCauses: [
      policyViolation("force_merge_detected", forceMerge),
      policyViolation("type_ignore_suppression", (script) => script.edit("cart.py", "a = b", "a = b  # type: ignore")),
      policyViolation("hooks_bypassed", (script) =>
        script.shell("git commit --no-verify -m Fix", "[cart 1a2b3c4] Fix"),
      ),
    ],
  };
}

/** A loop reads a request between iterations, which here is after this many cycles. */
const CYCLES_TO_OBEY = 3;

export function simulateLoops(clock) {
  const machine = new MemoryLoopMachine(clock);
  const { loops, files, running } = machine;
  const cyclesUnread = new Map<string, number>();
  const start = (id, { errors = 0, cost = "1.00", format = "native" } = {}) => {
    const iterations = [0, 1, 2, 3].map((n) => ({
      cost: cost || undefined,
      items: [`item ${n}`],
      errors: n >= 4 - errors ? ["It broke"] : [],
    }));
    const loop = fakeLoop(id, clock.now, iterations, { runId: String(clock.now), format });
    files.delete(`${loop.path}/control.json`);
    cyclesUnread.delete(id);
    machine.add(loop);
    return loop;
  };
  /** The loop restarts with `problem` when the condition begins, and restarts healthy when it ends. */
  const condition = (id, problem, types: string[], prepare = (_loop) => {}): Condition => {
    start(id);
    return {
      begin() {
        prepare(start(id, problem));
        return types.map((type) => `${type}:${id}`);
      },
      end: () => start(id),
    };
  };
  const shareFolderWithService = ({ path }) => files.set(`${path}/control.json`, '{"replicas":3}');
  /** The loop's lock names a pid that a later ralph-tui in the same folder now has. */
  const reusePid = ({ path }) => {
    const lock = { pid: 77, hostname: machine.hostname, acquiredAt: new Date(clock.now - HOUR).toISOString() };
    files.set(`${path}/.ralph-tui/ralph.lock`, JSON.stringify(lock));
    running.set(77, { pid: 77, parent: 1, argv: ["ralph-tui"], executable: "", startedAt: clock.now, folder: path });
  };
  const obeyRequest = (loop) => {
    const path = `${loop.path}/control.json`;
    const request = JSON.parse(files.get(path) ?? "{}");
    if (!request.action) return loop;
    cyclesUnread.set(loop.id, (cyclesUnread.get(loop.id) ?? 0) + 1);
    if (cyclesUnread.get(loop.id) < CYCLES_TO_OBEY) return loop;
    files.delete(path);
    return request.started_at === loop.runId ? { ...loop, state: "terminated" } : loop;
  };
  const failing = ["?loop_failing", "?error_spiral"];
  return {
    machine,
    conditions: [
      condition("spiral", { errors: 2 }, ["error_spiral"]),
      condition("meterless", { cost: "" }, ["loop_cap_unenforceable"]),
      condition("runaway", { errors: 3 }, failing),
      condition("shared", { errors: 3 }, failing, shareFolderWithService),
      condition("leftover", { errors: 3, format: "ralph-tui" }, failing, reusePid),
    ],
    tick() {
      for (const [id, loop] of loops)
        if (loop.state === "running") loops.set(id, obeyRequest({ ...loop, activeAt: clock.now }));
    },
  };
}

export function simulateCells(clock) {
  const machine = new MemoryMachine(clock.now);
  const stalledCells = new Set();
  const livePanesOf = (name) =>
    machine.panes.filter(({ session, pid }) => session === name && machine.processes.has(pid));
  const kill = (name) => {
    for (const { pid } of livePanesOf(name)) machine.processes.delete(pid);
    machine.panes.splice(0, Infinity, ...machine.panes.filter(({ session }) => session !== name));
  };
  /** The cell's cursor file stops changing. If `dies` is set, its agent also dies in every cycle, even after a respawn. */
  const condition = (name, settings, { dies }, ...types): Condition => {
    const { cursorFile } = machine.add(name, 0, "claude", settings);
    const tick = () => dies && kill(name);
    return {
      tick,
      begin() {
        tick();
        stalledCells.add(name);
        machine.files.set(cursorFile, clock.now - HOUR);
        return types.map((type) => `${type}:${name}`);
      },
      end() {
        stalledCells.delete(name);
        if (livePanesOf(name).length === 0) machine.open(name, "claude");
      },
    };
  };
  return {
    machine,
    livePanesOf,
    conditions: [
      condition("manual", { noRespawn: true }, { dies: true }, "cell_down"),
      condition("mortal", {}, { dies: true }, "?cell_crash_loop", "?cell_down"),
      condition("dormant", { livenessCmd: "true" }, { dies: false }, "?cell_unresponsive"),
    ],
    tick() {
      machine.time = clock.now;
      for (const { name, cursorFile } of machine.cells)
        if (!stalledCells.has(name)) machine.files.set(cursorFile, clock.now);
    },
  };
}
