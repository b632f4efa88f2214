// Tests waking and respawning cells, on an in-memory machine. A cell is an agent in a tmux session, and its cursor is a
// file that the agent touches as it works. The probe is the user's liveness-cmd.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MemoryMachine, sampleMachine } from "../../src/demo/cells.js";
import { WatchdogError } from "../../src/model/errors.js";
import { ON_REQUEST } from "../../src/model/recovery.js";
import { cellHost } from "../../src/recover/cells/cell-host.js";
import { renderJson } from "../../src/report/json.js";
import { renderSummary } from "../../src/report/summary.js";
import { lowerLimit } from "../support/limits.js";
import { createWorld } from "../support/world.js";

const NOW = Date.parse("2027-01-01T12:00:00Z");
const MINUTE = 60_000;

async function checkAndRecover(machine) {
  const host = cellHost(machine.cells, machine);
  const check = await host.check({ now: machine.time, acting: true, silenceOf: () => undefined });
  return (await host.recover(check, ON_REQUEST)).reports;
}

const fail = (message = "It is broken.") => Promise.reject(new WatchdogError(message));

describe("an agent is respawned only if every snapshot of the machine shows it dead", () => {
  /** For each thing that a snapshot may show: whether it proves the agent dead, and how to set it up. */
  const SESSIONS = {
    "no session": [true, () => {}],
    "a shell": [true, (machine) => machine.open("lab", "-bash")],
    "a dead pane": [
      true,
      (machine) => machine.processes.delete(Object.assign(machine.open("lab", "claude"), { dead: true }).pid),
    ],
    "another session's agent": [true, (machine) => machine.open("lab-2", "claude")],
    "the agent": [false, (machine) => machine.open("lab", "/opt/claude/versions/2.1.3")],
    "the agent's script": [false, (machine) => machine.open("lab", "node --no-warnings /usr/bin/claude")],
    "a stopped agent": [false, (machine) => (machine.processes.get(machine.open("lab", "claude").pid).stopped = true)],
    "a log": [false, (machine) => machine.open("lab", "tail -f claude.log")],
    "a hidden process": [false, (machine) => machine.processes.delete(machine.open("lab", "vim").pid)],
    "a hidden server": [false, (machine) => machine.processes.delete(1)],
    "no socket": [
      false,
      (machine) => (machine.snapshot = async () => ({ server: { state: "missing" }, processes: machine.processes })),
    ],
    "a hung server": [false, (machine) => (machine.snapshot = fail)],
  };
  const PROBE_RESULTS = { dead: async () => false, alive: async () => true, broken: fail };
  /** Generates three keys of `all`, one for each snapshot, with a bias towards those in `likely`. */
  const mostly = (likely: string[], all: object) =>
    fc.array(fc.oneof(fc.constantFrom(...likely), fc.constantFrom(...Object.keys(all))), {
      minLength: 3,
      maxLength: 3,
    });
  const scenarios = fc.record({
    sessions: mostly(["no session", "a shell"], SESSIONS),
    probeResults: fc.option(mostly(["dead"], PROBE_RESULTS), { nil: undefined, freq: 2 }),
    idleMinutes: fc.constantFrom(31, 60, 600, 6000, 0, 30, -60, undefined),
    history: fc.constantFrom(0, 0, 1, 2, 3, "corrupt"),
    paused: fc.nat(9).map((n) => n === 0),
  });

  it("whatever the sessions, the probe, the cursor and the history say", async () => {
    let respawned = 0;
    const property = fc.asyncProperty(scenarios, async ({ sessions, probeResults, idleMinutes, history, paused }) => {
      const machine = new MemoryMachine(NOW);
      const cell = machine.add("lab", idleMinutes * MINUTE, undefined, {
        paused,
        livenessCmd: probeResults && "probe",
        quietAfter: 0,
      });
      if (idleMinutes === undefined) machine.files.clear();
      if (history === "corrupt") machine.readHistory = () => fail();
      else
        machine.histories.set("lab", { wakes: [], respawns: Array(history).fill({ at: NOW - 1, endedAt: NOW - 1 }) });
      // The clock stands still until the respawn, so that a cursor exactly at the threshold stays fresh.
      let [snapshotCount, probeCount, hasRecordedRespawn] = [0, 0, false];
      const pause = machine.pause.bind(machine);
      machine.pause = async (time) => (hasRecordedRespawn ? pause(time) : undefined);
      machine.probe = () => PROBE_RESULTS[probeResults[Math.min(probeCount++, 2)]]();
      machine.snapshot = () => {
        const host = new MemoryMachine(NOW);
        SESSIONS[sessions[Math.min(snapshotCount++, 2)]][1](host);
        return host.snapshot();
      };
      machine.writeHistory = async (_, { respawns }) => {
        hasRecordedRespawn ||= respawns.some(({ at }) => at === NOW);
      };
      machine.launch =
        machine.end =
        machine.startServer =
          async () => {
            expect(hasRecordedRespawn, "the intent is recorded first").toBe(true);
            return { id: "%9", pid: 9 };
          };

      const [{ decision }] = await checkAndRecover(machine);
      const unreadable = /hidden|socket|hung/;
      const dead = sessions.every((session, n) =>
        probeResults ? probeResults[n] === "dead" && !unreadable.test(session) : SESSIONS[session][0],
      );
      const shouldRespawn = dead && idleMinutes > 30 && history < 3 && !cell.paused;
      expect([decision === "respawn", hasRecordedRespawn]).toEqual([shouldRespawn, shouldRespawn]);
      respawned += Number(shouldRespawn);
    });
    await fc.assert(property, { seed: 5, numRuns: 1500 });
    expect(respawned).toBeGreaterThan(50);
  });
});

describe("when liveness-cmd says dead, a respawn", () => {
  it.each([
    ["what respawn-cmd starts", "git pull && grok --resume | tee log; exec bash", ["grok"], ["make", "tee x"], true],
    ["claude, beside a log", "./start", ["claude"], ["tail -f x", "bash"], true],
    ["nothing, beside a dev server", "./start", [], ["node server.js"], true],
    ["nothing, beside an editor", "./start", [], ["vim notes"], true],
    ["nothing, beside an editor that the command names", "aider --editor vim", [], ["vim notes"], true],
    ["no program that is only an argument", "aider --test-cmd pytest", [], ["pytest"], false],
    ["what a launcher starts", "A=1 timeout 8h uv run grok", ["grok"], [], true],
    ["an agent whose prompt holds a semicolon", 'grok -p "fix the tests; then push"', ["grok"], ["pytest"], true],
    ["no local program that the command runs elsewhere", "ssh host grok", [], ["grok"], false],
    ["nothing, of the same name elsewhere", "node /agent/index.js", [], ["node /shop/index.js"], true],
    ["neither of two candidates", "grok", [], ["grok", "grok"], false],
    ["no claude that may be a person's", "./start", [], ["claude", "grok"], false],
    ["no sidecar that starts after the agent", "grok & tunnel", [], ["tunnel"], false],
    ["no sidecar that starts before the agent", "tunnel & grok", [], ["tunnel"], false],
    ["no sidecar on a line of its own", "start-agent\ntunnel &\nwait", [], ["tunnel"], false],
    ["no program that reads the agent's output", "grok | logger", [], ["logger"], false],
    ["nothing if either of two programs may be the agent", "tunnel & grok", [], ["grok"], false],
    ["an agent that reads its prompt from a pipe", "cd lab && echo go | grok", ["grok"], [], true],
    ["an agent that runs in the background alone", "cd lab && grok & wait", ["grok"], [], true],
    ["no step of a shell loop", "while true; do grok; backup; done", [], ["backup"], true],
    ["no step of a shell function", "start() { grok; backup; }; start", [], ["backup"], true],
    ["no step before the agent in a launcher's script", 'script -c "backup; grok" log', [], ["backup"], false],
    ["no step before another user's shell", "backup; sudo -u lab bash", [], ["backup"], true],
    ["no program that runs as another user", "sudo -u lab grok", [], ["grok"], false],
    ["no program with the name of that user", "sudo -u lab grok", [], ["lab"], true],
    // Each row has a name, the respawn-cmd, the processes to end, those to spare, and whether a new agent starts.
  ])("ends %s", async (_, respawnCmd, ended, spared, starts) => {
    const machine = new MemoryMachine(NOW);
    const cell = machine.add("lab", 0, undefined, { livenessCmd: "true", respawnCmd });
    for (const command of ended) machine.open("lab", command);
    for (const command of ended.length > 0 ? spared : []) machine.open("lab", command);
    // The agent is recorded while the probe passes.
    await checkAndRecover(machine);
    for (const command of ended.length > 0 ? [] : spared) machine.open("lab", command);
    machine.time += 60 * MINUTE;
    cell.livenessCmd = "false";
    await checkAndRecover(machine);
    const running = [...machine.processes.values()].map(({ argv }) => argv.join(" "));
    expect(running).toEqual(["tmux", ...spared, ...(starts ? [respawnCmd] : [])]);
  });

  const record = (machine, more = {}) => {
    const agent = { pid: 2, birth: String(NOW), pane: "%2", folder: "/", ...more };
    machine.histories.set("lab", { wakes: [], respawns: [], agent });
  };
  const startChild = (machine, name: string) =>
    machine.processes.set(9, { ...machine.processes.get(2), pid: 9, parent: 2, executable: name, argv: [name] });

  it.each([
    ["ends the process that was recorded", record, true],
    ["spares one that was never recorded", () => {}, false],
    ["spares one like the recorded one", (machine) => record(machine, { pid: 77 }), false],
    ["spares a reused pid", (machine) => record(machine, { birth: "earlier" }), false],
    ["spares a pid that was recorded with no start time", (machine) => record(machine, { birth: undefined }), false],
    [
      "spares one that someone is typing at",
      (machine) => [record(machine), Object.assign(machine.panes[0], { typedAt: NOW })],
      false,
    ],
    ["spares one that has an editor open", (machine) => [record(machine), startChild(machine, "vim")], false],
  ])("%s", async (_, change, isEnded) => {
    const machine = new MemoryMachine(NOW);
    machine.add("lab", 60 * MINUTE, "claude", { livenessCmd: "false" });
    change(machine);
    await checkAndRecover(machine);
    expect([machine.processes.has(2), machine.panes[0].pid === 2]).toEqual([!isEnded, !isEnded]);
  });

  it.each([
    ["./start", ["node server.js"]],
    ["./start", ["backup-claude-logs.sh"]],
    ["codex; git status", ["git rebase", "codex"]],
  ])(
    "with the respawn-cmd %s spares the first of %j, though it ran while the probe passed",
    async (respawnCmd, commands) => {
      const machine = new MemoryMachine(NOW);
      const cell = machine.add("lab", 0, undefined, { livenessCmd: "true", respawnCmd });
      for (const command of commands) machine.open("lab", command);
      await checkAndRecover(machine);
      cell.livenessCmd = "false";
      machine.time += 60 * MINUTE;
      expect([(await checkAndRecover(machine))[0].decision, machine.processes.has(2)]).toEqual(["respawn", true]);
    },
  );

  it("spares an editor that was the only process while the probe passed, and never types at it", async () => {
    const machine = new MemoryMachine(NOW);
    const cell = machine.add("lab", 60 * MINUTE, "vim notes", { livenessCmd: "true" });
    await checkAndRecover(machine);
    cell.livenessCmd = "false";
    await checkAndRecover(machine);
    expect([machine.processes.has(machine.panes[0].pid), machine.typed]).toEqual([true, []]);
  });

  it.each(["grok & tunnel", "tunnel & grok", "grok | tunnel"])(
    "spares the sidecar of %s, though it was the only process while the probe passed",
    async (respawnCmd) => {
      const machine = new MemoryMachine(NOW);
      const cell = machine.add("lab", 0, "tunnel", { livenessCmd: "true", respawnCmd });
      await checkAndRecover(machine);
      cell.livenessCmd = "false";
      machine.time += 60 * MINUTE;
      const [{ action }] = await checkAndRecover(machine);
      expect([action.status, machine.processes.has(machine.panes[0].pid)]).toEqual(["failed", true]);
    },
  );
});

it("types no wake while a shell runs a command, since the shell would later execute the text", async () => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "bash", { livenessCmd: "true" });
  const shell = machine.processes.get(machine.panes[0].pid);
  machine.processes.set(9, { ...shell, pid: 9, group: 9, parent: shell.pid, executable: "sleep", argv: ["sleep"] });
  shell.foreground = false;
  expect([(await checkAndRecover(machine))[0].action.status, machine.typed]).toEqual(["withheld", []]);
});

it.each([
  [29, "recent-activity", undefined],
  [30, "wake", "withheld"],
])("adds nothing to text left unsent for %i minutes", async (minutes, decision, status) => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "claude");
  const pane = Object.assign(machine.panes[0], { outputAt: NOW - minutes * MINUTE });
  machine.inputs.set(pane.id, "half");
  const [report] = await checkAndRecover(machine);
  expect([report.decision, report.action?.status, machine.typed]).toEqual([decision, status, []]);
});

it("judges an agent that has changed its title uncertain, not dead", async () => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "node /usr/bin/claude");
  machine.processes.get(machine.panes[0].pid).argv = ["2.1.3"];
  expect((await checkAndRecover(machine))[0].decision).toBe("uncertain");
});

it.each([
  ["dies after a second", (since: number) => since < 1000, 0, "failed"],
  ["takes five seconds to show", (since: number) => since > 5000, 0, "done"],
  ["has a slow probe", () => true, 4500, "done"],
  ["has a probe that hangs", () => true, 60_000, "failed"],
])("finishes a respawn within 10 s when the new agent %s", async (_, isUp, probeMs, status) => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, undefined, { livenessCmd: "probe" });
  machine.probe = async (_command, _folder, timeout = 5000) => {
    const [pane] = machine.panes;
    if (!pane) return false;
    machine.time += Math.min(probeMs, timeout, 5000);
    return probeMs > timeout || probeMs > 5000 ? fail() : isUp(machine.time - pane.outputAt);
  };
  expect([(await checkAndRecover(machine))[0].action.status, machine.time - NOW < 10_000]).toEqual([status, true]);
});

it("limits its wakes when the cursor alternates between two old times", async () => {
  const machine = new MemoryMachine(NOW);
  const { cursorFile } = machine.add("lab", 60 * MINUTE, "claude");
  for (let check = 0; check < 100; check++) {
    machine.files.set(cursorFile, NOW - (60 + (check % 2)) * MINUTE);
    machine.time += 5 * MINUTE;
    await checkAndRecover(machine);
  }
  expect(machine.typed.filter(([, text]) => text === "\r")).toHaveLength(6);
});

it("wakes a cell whose history is corrupt, and then holds respawns back for one window", async () => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "claude");
  machine.readHistory = () => fail();
  expect((await checkAndRecover(machine))[0]).toMatchObject({
    action: { status: "done" },
    warnings: ["It is broken."],
  });
  delete machine.readHistory;
  machine.processes.delete(machine.panes.pop().pid);
  expect((await checkAndRecover(machine))[0].decision).toBe("respawn-limit");
  machine.time += 60 * MINUTE;
  expect((await checkAndRecover(machine))[0].action.status).toBe("done");
});

it.each([
  ["respawns", 3 * 60, "respawn-limit"],
  ["respawns", 20 * 24 * 60, "respawn"],
  ["lostAt", 3 * 60, "respawn-limit"],
  ["lostAt", 20 * 24 * 60, "respawn"],
])("with %s in its history dated %i minutes ahead, a dead cell gets the decision %s", async (key, ahead, decision) => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE);
  const at = NOW + ahead * MINUTE;
  const entries = { respawns: Array(3).fill({ at, endedAt: at }), lostAt: at };
  machine.histories.set("lab", { wakes: [], respawns: [], [key]: entries[key] });
  expect((await checkAndRecover(machine))[0].decision).toBe(decision);
});

describe("the audit", () => {
  const runCycle = (world, machine, more = {}) => {
    machine.time = world.forge.now;
    return world.cycle({ only: ["cells"], cells: cellHost(machine.cells, machine), ...more });
  };

  it.each([
    ["last-good", true],
    ["unreachable", true],
    ["none", false],
  ])("under a config that is %s, respawns: %s", async (configTrust, respawns) => {
    const { cells } = await runCycle(createWorld(), sampleMachine(NOW), { configTrust });
    expect(cells.some(({ action }) => action === "done")).toBe(respawns);
  });

  it("wakes one, respawns one and finds one healthy, and alerts once", async () => {
    const [world, machine] = [createWorld(), sampleMachine(NOW)];
    const first = await runCycle(world, machine);
    expect(first.found).toEqual(["cell_respawned release"]);
    expect(first.writes).toEqual(expect.arrayContaining(["done wake-cell", "done respawn-cell", "done alert"]));
    expect(renderSummary(first)).toMatch(/lab \| ✅\sworking.*\n.*research \| ⏰\swoken.*\n.*release \| 🔁\srespawned/);
    world.waitMinutes(5);
    expect((await runCycle(world, machine)).writes).toEqual([]);
  });

  it.each([
    ["{ subject: research }", ["research"]],
    ["{ type: cell_unknown, subject: release }", ["release"]],
    ["{ type: cell_unknown }", []],
    ["{ type: cell_down }", ["release"]],
    ["{ type: cell_unresponsive }", ["research"]],
  ])("under the silence %s holds back only %j", async (silence, heldBack) => {
    const { cells } = await runCycle(createWorld(`silences: [${silence}]`), sampleMachine(NOW));
    expect(cells.filter(({ decision }) => decision === "paused").map(({ name }) => name)).toEqual(heldBack);
    const recovered = cells.filter(({ action }) => action === "done").map(({ name }) => name);
    expect(recovered).toEqual(["research", "release"].filter((name) => !heldBack.includes(name)));
  });

  it("reports a respawn that another run made", async () => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    machine.add("lab", 0, "claude");
    await runCycle(world, machine);
    machine.processes.delete(machine.panes.pop().pid);
    machine.time += 40 * MINUTE;
    await checkAndRecover(machine);
    world.waitMinutes(45);
    expect((await runCycle(world, machine)).found).toEqual(["cell_respawned lab"]);
  });

  it.each([
    ["a cycle could not read the history", (machine) => Object.assign(machine, { readHistory: () => fail() })],
    ["the clock was ahead", (machine) => Object.assign(machine, { now: () => machine.time + 180 * MINUTE })],
  ])("reports another run's respawn though %s", async (name, trouble) => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    machine.add("lab", 0, "claude");
    await runCycle(world, machine);
    const troubledCycle = () =>
      world.cycle({ only: ["cells"], cells: cellHost(machine.cells, trouble(Object.create(machine))) });
    if (name.includes("clock")) await troubledCycle();
    machine.histories.set("lab", { wakes: [], respawns: [{ at: NOW + MINUTE, cameUp: true }] });
    world.waitMinutes(5);
    machine.time = world.forge.now;
    if (name.includes("history")) await troubledCycle();
    expect((await runCycle(world, machine)).found).toEqual(["cell_respawned lab"]);
  });

  it("reports another run's respawn of a cell whose next respawn is held back", async () => {
    const [world, machine] = [createWorld("silences: [{ type: cell_down }]"), new MemoryMachine(NOW)];
    machine.add("lab", 0, "claude");
    await runCycle(world, machine);
    machine.processes.delete(machine.panes.pop().pid);
    machine.histories.set("lab", { wakes: [], respawns: [{ at: NOW + MINUTE, cameUp: true }] });
    world.waitMinutes(90);
    expect(await runCycle(world, machine)).toMatchObject({
      cells: [{ decision: "paused" }],
      found: ["cell_respawned lab"],
    });
  });

  it("alerts on a respawn that is dated within a pause, once the pause has ended", async () => {
    const [world, machine] = [createWorld("operators: [alice]"), new MemoryMachine(NOW)];
    machine.add("lab", 0, "claude");
    await runCycle(world, machine);
    await world.as("alice").createComment(world.issuesOf("status")[0].number, "/watchdog pause 10m");
    machine.histories.set("lab", { wakes: [], respawns: [{ at: NOW + MINUTE, cameUp: true }] });
    const alerts = [];
    for (const _ of [1, 2, 3]) {
      world.waitMinutes(6);
      alerts.push((await runCycle(world, machine)).writes.includes("done alert"));
    }
    expect(alerts).toEqual([false, true, false]);
  });

  it("shows decisions in plain words in the summary, and as their public codes in the JSON", async () => {
    const outcome = await runCycle(createWorld(), sampleMachine(NOW));
    expect(renderSummary(outcome)).toMatch(/ago \| healthy \|.*\n.*ago \| wake \|.*\n.*ago \| respawn \|/);
    const codes = JSON.parse(renderJson(outcome)).cells.map(({ decision }) => decision);
    expect(codes).toEqual(["healthy_cursor_fresh", "a1_send_keys", "a2_respawn_process_dead"]);
  });

  it("names the cell that is blocked or keeps dying, and says why the agent counts as dead", async () => {
    const machine = new MemoryMachine(NOW);
    machine.add("lab", 60 * MINUTE, "claude");
    machine.screens.set(machine.panes[0].id, ["Overwrite? [y/N]"]);
    machine.add("release", 60 * MINUTE, undefined, { maxRespawns: 0 });
    const [crashLoop, blocked] = (await runCycle(createWorld(), machine)).findings;
    expect([crashLoop.summary, blocked.summary]).toEqual([
      "Cell release is no longer respawned",
      "Cell lab needs a person",
    ]);
    expect(crashLoop.evidence.at(-1).text).toBe("No claude runs in the tmux session release.");
  });

  it("reports cell_down as unchecked while liveness-cmd is broken", async () => {
    const machine = new MemoryMachine(NOW);
    machine.add("lab", 0, "claude", { livenessCmd: "probe" });
    machine.probe = () => fail("has a syntax error.");
    const { unchecked } = (await runCycle(createWorld(), machine)).audits.find(({ id }) => id === "cells");
    expect(unchecked).toMatchObject([
      { type: "cell_down", subject: "lab", reason: "liveness-cmd has a syntax error." },
    ]);
  });

  it.each([
    ["could not be read", { readHistory: () => fail() }, []],
    ["was empty", { readHistory: async () => ({ wakes: [], respawns: [] }) }, ["cell_respawned lab"]],
  ])("knows whether a respawn with a later date is new, if the history at first %s", async (_, first, found) => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    machine.add("lab", 0, "claude");
    await runCycle(world, Object.assign(machine, first));
    const at = NOW + 20 * 24 * 60 * MINUTE;
    machine.readHistory = async () => ({ wakes: [], respawns: [{ at, endedAt: at, cameUp: true }] });
    expect((await runCycle(world, machine)).found).toEqual(found);
  });

  it("reports a cell that is never respawned as down, and not as crashing, if its history is lost", async () => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    machine.add("lab", 60 * MINUTE, undefined, { noRespawn: true });
    machine.readHistory = () => fail();
    expect((await runCycle(world, machine)).findings.map(({ type }) => type)).toEqual(["cell_down"]);
  });

  it("closes cell_unknown once the cell can be checked, although its respawn is held back", async () => {
    const [world, machine] = [createWorld("silences: [{ type: cell_crash_loop }]"), new MemoryMachine(NOW)];
    machine.add("lab", 60 * MINUTE);
    const isOpenAfter = async (faults) => {
      for (let cycle = 0; cycle < 3; cycle++) {
        world.waitMinutes(20);
        await runCycle(world, Object.assign(Object.create(machine), faults));
      }
      return world.issuesOf("cell_unknown").map(({ open }) => open);
    };
    expect([await isOpenAfter({ snapshot: () => fail() }), await isOpenAfter({})]).toEqual([[true], [false]]);
  });

  it("keeps a dead agent's issue open while its history cannot be read", async () => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    machine.add("lab", 60 * MINUTE, undefined, { noRespawn: true });
    for (let cycle = 0; cycle < 3; cycle++) {
      await runCycle(world, machine);
      machine.readHistory = () => fail();
      world.waitMinutes(20);
    }
    expect(world.issuesOf("cell_down")).toMatchObject([{ open: true }]);
  });

  it("keeps an unresponsive cell's issue open through pane output and failed checks, until the cursor moves", async () => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    const { cursorFile } = machine.add("lab", 60 * MINUTE, "claude", { maxWakes: 1 });
    const openAfter = async (cycles: number, change = () => {}) => {
      for (let cycle = 0; cycle < cycles; cycle++) {
        world.waitMinutes(20);
        change();
        await runCycle(world, machine);
      }
      return world.issuesOf("cell_unresponsive").map(({ open }) => open);
    };
    expect(await openAfter(2)).toEqual([true]);
    expect(await openAfter(3, () => (machine.panes[0].outputAt = world.forge.now))).toEqual([true]);
    expect(await openAfter(3, () => (machine.snapshot = fail))).toEqual([true]);
    delete machine.snapshot;
    expect(await openAfter(2, () => machine.files.set(cursorFile, world.forge.now))).toEqual([false]);
  });

  it("reports an unresponsive agent that has since died only as dead", async () => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    machine.add("lab", 60 * MINUTE, "claude", { maxWakes: 1, noRespawn: true });
    for (let cycle = 0; cycle < 5; cycle++) {
      world.waitMinutes(20);
      if (cycle === 2) machine.processes.delete(machine.panes.pop().pid);
      await runCycle(world, machine);
    }
    expect(["cell_unresponsive", "cell_down"].map((type) => world.issuesOf(type)[0].open)).toEqual([false, true]);
  });

  it("over the limit, leaves out a paused cell first, and resolves the findings of those that it checks", async () => {
    const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
    machine.add("paused", 0, "claude", { paused: true });
    for (const name of ["first", "last"]) machine.add(name, 60 * MINUTE, undefined, { noRespawn: true });
    expect((await runCycle(world, machine)).found).toEqual(["cell_down first", "cell_down last"]);
    lowerLimit("cells", 1);
    const mended = new MemoryMachine(NOW);
    mended.add("paused", 0, "claude", { paused: true });
    for (const name of ["first", "last"]) mended.add(name, 0, "claude");
    await runCycle(world, mended);
    world.waitMinutes(15);
    const { cells } = await runCycle(world, mended);
    const open = Object.keys(JSON.parse(world.state).conditions);
    expect([cells.map(({ name }) => name), open]).toEqual([["first"], ["cell_down:last"]]);
  });

  it.each([200, 900])("checks 200 of %i cells, and names the limit if there are more", async (count) => {
    const machine = new MemoryMachine(NOW);
    for (let n = 0; n < count; n++) machine.add(`c${n}`, 0, n < 200 ? "claude" : undefined);
    const { cells, audits } = await runCycle(createWorld(), machine);
    const reasons = audits.find(({ id }) => id === "cells").unchecked.map(({ reason }) => reason);
    expect([cells.length, reasons]).toEqual([200, count > 200 ? [expect.stringContaining("limit of 200 cells")] : []]);
  });
});
