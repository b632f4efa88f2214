import { MemoryMachine } from "../../src/adapters/memory/cells.js";
import { memoryLoop } from "../../src/adapters/memory/loops.js";
import { MemorySessions } from "../../src/adapters/memory/sessions.js";
import { DAY, HOUR, MINUTE } from "./truth.js";

// Troubles and accidents are as in repository.ts. A trouble's `go` is called in every cycle while it lasts.

export function sessions(clock) {
  const reader = new MemorySessions();
  let started = 0;
  const blocked = (id) => {
    const script = reader.start(id, clock.now, { state: "finished" });
    const go = () => script.set({ lastActiveAt: clock.now - 4 * HOUR });
    return {
      go,
      begin() {
        go().set({ state: "blocked", blocked: { on: "permission", what: "bash", since: clock.now - 4 * HOUR } });
        return [`session_blocked:${id}`];
      },
      end: () => script.set({ state: "finished", blocked: undefined }),
    };
  };
  const breach = (type, act) => () => {
    const [id, at] = [`ses_worker${++started}`, clock.now - MINUTE];
    act(reader.start(id, at, { state: "finished", agent: `worker${started}` }));
    return [{ id: `${type}:${id}`, dueAt: clock.now, inLookBack: () => clock.now - at < DAY }];
  };
  return {
    reader,
    troubles: [blocked("ses_architect"), blocked("ses_reviewer")],
    accidents: [
      breach("force_merge_detected", (script) => script.shell("gh pr merge 7 --admin")),
      breach("type_ignore_suppression", (script) => script.edit("cart.py", "a = b", "a = b  # type: ignore")),
    ],
  };
}

export function loops(clock) {
  const all = new Map();
  const start = (id, { errors = 0, cost = "1.00" } = {}) => {
    const iterations = [0, 1, 2, 3].map((n) => ({
      cost: cost || undefined,
      items: [`item ${n}`],
      errors: n >= 4 - errors ? ["It broke"] : [],
    }));
    all.set(id, memoryLoop(id, clock.now, iterations, { run: String(clock.now) }));
  };
  const trouble = (id, shape, ...types) => {
    start(id);
    return {
      begin() {
        start(id, shape);
        return types.map((type) => `${type}:${id}`);
      },
      end: () => start(id),
    };
  };
  return {
    all,
    troubles: [
      trouble("spiral", { errors: 2 }, "error_spiral"),
      trouble("meterless", { cost: "" }, "loop_cap_unenforceable"),
      trouble("runaway", { errors: 3 }, "?loop_failing", "?error_spiral"),
    ],
    go() {
      for (const [id, loop] of all) if (loop.state === "running") all.set(id, { ...loop, activeAt: clock.now });
    },
  };
}

export function cells(clock) {
  const machine = new MemoryMachine(clock.now);
  const stalled = new Set();
  const agentsOf = (name) => machine.panes.filter(({ session, pid }) => session === name && machine.processes.has(pid));
  const kill = (name) => {
    for (const { pid } of agentsOf(name)) machine.processes.delete(pid);
    machine.panes.splice(0, Infinity, ...machine.panes.filter(({ session }) => session !== name));
  };
  const trouble = (name, settings, dies, ...types) => {
    const { cursor } = machine.add(name, 0, "claude", settings);
    const go = () => dies && kill(name);
    return {
      go,
      begin() {
        go();
        stalled.add(name);
        machine.files.set(cursor, clock.now - HOUR);
        return types.map((type) => `${type}:${name}`);
      },
      end() {
        stalled.delete(name);
        if (agentsOf(name).length === 0) machine.open(name, "claude");
      },
    };
  };
  return {
    machine,
    agentsOf,
    troubles: [
      trouble("manual", { noRespawn: true }, true, "cell_down", "?cell_crash_loop"),
      trouble("mortal", {}, true, "?cell_crash_loop", "?cell_down"),
      trouble("dormant", { livenessCmd: "true" }, false, "?cell_unresponsive"),
    ],
    go() {
      machine.time = clock.now;
      for (const { name, cursor } of machine.cells) if (!stalled.has(name)) machine.files.set(cursor, clock.now);
    },
  };
}
