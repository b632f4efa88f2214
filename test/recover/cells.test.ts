import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MemoryMachine, sampleMachine } from "../../src/adapters/memory/cells.js";
import { WatchdogError } from "../../src/model/errors.js";
import { cellHost } from "../../src/recover/cells.js";
import { renderSummary } from "../../src/report/summary.js";
import { world } from "../support/world.js";

const NOW = Date.parse("2027-01-01T12:00:00Z");
const MINUTE = 60_000;

async function tend(machine) {
  const host = cellHost(machine.cells, machine);
  const survey = await host.survey({ now: machine.time, acting: true, isSilenced: () => false });
  return (await host.recover(survey)).reports;
}

const fail = (message = "It is broken.") => Promise.reject(new WatchdogError(message));

describe("only what is dead twice is respawned", () => {
  /** What one look at the session finds, and whether that proves the agent dead. */
  const LOOKS = {
    "no session": [true, () => {}],
    "a shell": [true, (m) => m.open("lab", "-bash")],
    "a dead pane": [true, (m) => m.processes.delete(Object.assign(m.open("lab", "claude"), { dead: true }).pid)],
    "another session's agent": [true, (m) => m.open("lab-2", "claude")],
    "the agent": [false, (m) => m.open("lab", "/opt/claude/versions/2.1.3")],
    "the agent's script": [false, (m) => m.open("lab", "node --no-warnings /usr/bin/claude")],
    "a stopped agent": [false, (m) => (m.processes.get(m.open("lab", "claude").pid).stopped = true)],
    "a log": [false, (m) => m.open("lab", "tail -f claude.log")],
    "a hidden process": [false, (m) => m.processes.delete(m.open("lab", "vim").pid)],
    "a hidden server": [false, (m) => m.processes.delete(1)],
    "no socket": [false, (m) => (m.view = async () => ({ server: { state: "missing" }, processes: m.processes }))],
    "a hung server": [false, (m) => (m.view = fail)],
  };
  const ANSWERS = { dead: async () => false, alive: async () => true, broken: fail };
  const mostly = (likely: string[], all: object) =>
    fc.array(fc.oneof(fc.constantFrom(...likely), fc.constantFrom(...Object.keys(all))), {
      minLength: 3,
      maxLength: 3,
    });
  const circumstances = fc.record({
    looks: mostly(["no session", "a shell"], LOOKS),
    answers: fc.option(mostly(["dead"], ANSWERS), { nil: undefined, freq: 2 }),
    idle: fc.constantFrom(31, 60, 600, 6000, 0, 30, -60, undefined),
    history: fc.constantFrom(0, 0, 1, 2, 3, "corrupt"),
    paused: fc.nat(9).map((n) => n === 0),
  });

  it("whatever the looks, the probe, the cursor and the history say", async () => {
    let respawned = 0;
    const property = fc.asyncProperty(circumstances, async ({ looks, answers, idle, history, paused }) => {
      const machine = new MemoryMachine(NOW);
      const cell = machine.add("lab", idle * MINUTE, undefined, {
        paused,
        livenessCmd: answers && "probe",
        quietAfter: 0,
      });
      if (idle === undefined) machine.files.clear();
      if (history === "corrupt") machine.readHistory = () => fail();
      else
        machine.histories.set("lab", { wakes: [], respawns: Array(history).fill({ at: NOW - 1, endedAt: NOW - 1 }) });
      // A clock that stands still until the respawn keeps a cursor at the threshold fresh.
      let [looked, asked, acted] = [0, 0, false];
      const pause = machine.pause.bind(machine);
      machine.pause = async (time) => (acted ? pause(time) : undefined);
      machine.ask = () => ANSWERS[answers[Math.min(asked++, 2)]]();
      machine.view = () => {
        const scene = new MemoryMachine(NOW);
        LOOKS[looks[Math.min(looked++, 2)]][1](scene);
        return scene.view();
      };
      machine.writeHistory = async (_, { respawns }) => {
        acted ||= respawns.some(({ at }) => at === NOW);
      };
      machine.launch =
        machine.end =
        machine.startServer =
          async () => {
            expect(acted, "the intent is recorded first").toBe(true);
            return { id: "%9", pid: 9 };
          };

      const [{ decision }] = await tend(machine);
      const blind = /hidden|socket|hung/;
      const dead = looks.every((look, n) => (answers ? answers[n] === "dead" && !blind.test(look) : LOOKS[look][0]));
      const due = dead && idle > 30 && history < 3 && !cell.paused;
      expect([decision === "a2_respawn_process_dead", acted]).toEqual([due, due]);
      respawned += Number(due);
    });
    await fc.assert(property, { seed: 5, numRuns: 1500 });
    expect(respawned).toBeGreaterThan(50);
  });
});

describe("under a probe that says dead", () => {
  it.each([
    [
      "what respawn-cmd starts",
      "git pull && grok --resume | tee log; exec bash",
      ["grok"],
      ["git rebase", "tee x"],
      true,
    ],
    ["claude, beside a log", "./start", ["claude"], ["tail -f x", "bash"], true],
    ["nothing, beside a dev server", "./start", [], ["node server.js"], true],
    ["nothing, beside an editor", "./start", [], ["vim notes"], true],
    ["nothing, beside an editor that the command names", "aider --editor vim", [], ["vim notes"], true],
    ["no program that is only an argument", "aider --test-cmd pytest", [], ["pytest"], false],
    ["what a launcher starts", "A=1 timeout 8h uv run grok", ["grok"], [], true],
    ["nothing, of the same name elsewhere", "node /agent/index.js", [], ["node /shop/index.js"], true],
    ["neither of two candidates", "grok", [], ["grok", "grok"], false],
    ["no claude that may be a person's", "./start", [], ["claude", "grok"], false],
  ])("it ends %s", async (_, respawnCmd, ended, spared, starts) => {
    const machine = new MemoryMachine(NOW);
    machine.add("lab", 60 * MINUTE, undefined, { livenessCmd: "false", respawnCmd });
    for (const command of [...spared, ...ended]) machine.open("lab", command);
    await tend(machine);
    const running = [...machine.processes.values()].map(({ argv }) => argv.join(" "));
    expect(running).toEqual(["tmux", ...spared, ...(starts ? [respawnCmd] : [])]);
  });

  it("it spares a lookalike once the agent it knew is gone, and an agent that someone is typing at", async () => {
    for (const change of [(m) => m.histories.set("lab", known), (m) => (m.panes[0].typedAt = NOW)]) {
      const machine = new MemoryMachine(NOW);
      machine.add("lab", 60 * MINUTE, "claude", { livenessCmd: "false" });
      change(machine);
      expect((await tend(machine))[0].action.status).toBe("failed");
      expect(machine.processes.size).toBe(2);
    }
  });

  it("it spares an editor that was all it saw while the probe passed, and never types at it", async () => {
    const machine = new MemoryMachine(NOW);
    const cell = machine.add("lab", 60 * MINUTE, "vim notes", { livenessCmd: "true" });
    await tend(machine);
    cell.livenessCmd = "false";
    await tend(machine);
    expect([machine.processes.has(machine.panes[0].pid), machine.typed]).toEqual([true, []]);
  });
  const known = { wakes: [], respawns: [], agent: { pid: 77, pane: "%77", folder: "/" } };
});

it("types nothing that a command would leave for the shell behind it", async () => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "bash", { livenessCmd: "true" });
  const shell = machine.processes.get(machine.panes[0].pid);
  machine.processes.set(9, { ...shell, pid: 9, group: 9, parent: shell.pid, executable: "sleep", argv: ["sleep"] });
  shell.foreground = false;
  expect([(await tend(machine))[0].action.status, machine.typed]).toEqual(["withheld", []]);
});

it.each([
  [29, "noop_pane_activity_recent", undefined],
  [30, "a1_send_keys", "withheld"],
])("adds nothing to text left unsent for %i minutes", async (minutes, decision, status) => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "claude");
  const pane = Object.assign(machine.panes[0], { outputAt: NOW - minutes * MINUTE, cursor: { x: 6, y: 0 } });
  machine.screens.set(pane.id, ["> half"]);
  const [report] = await tend(machine);
  expect([report.decision, report.action?.status, machine.typed]).toEqual([decision, status, []]);
});

it("takes an agent that has changed its title for uncertain, not dead", async () => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "node /usr/bin/claude");
  machine.processes.get(machine.panes[0].pid).argv = ["2.1.3"];
  expect((await tend(machine))[0].decision).toBe("noop_uncertain");
});

it.each([
  ["dies after a second", (since: number) => since < 1000, 0, "failed"],
  ["takes five seconds to show", (since: number) => since > 5000, 0, "done"],
  ["has a slow probe", () => true, 4500, "done"],
  ["has a probe that hangs", () => true, 60_000, "failed"],
])("settles within 10 s on a new agent that %s", async (_, isUp, slowness, status) => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, undefined, { livenessCmd: "probe" });
  machine.ask = async (_command, _folder, within = 5000) => {
    const [pane] = machine.panes;
    if (!pane) return false;
    machine.time += Math.min(slowness, within, 5000);
    return slowness > within || slowness > 5000 ? fail() : isUp(machine.time - pane.outputAt);
  };
  expect([(await tend(machine))[0].action.status, machine.time - NOW < 10_000]).toEqual([status, true]);
});

it("spends no more wakes on a cursor that flaps between two old times", async () => {
  const machine = new MemoryMachine(NOW);
  const { cursor } = machine.add("lab", 60 * MINUTE, "claude");
  for (let check = 0; check < 100; check++) {
    machine.files.set(cursor, NOW - (60 + (check % 2)) * MINUTE);
    machine.time += 5 * MINUTE;
    await tend(machine);
  }
  expect(machine.typed.filter(([, text]) => text === "\r")).toHaveLength(6);
});

it("wakes a cell whose history is corrupt, and then holds respawns back for one window", async () => {
  const machine = new MemoryMachine(NOW);
  machine.add("lab", 60 * MINUTE, "claude");
  machine.readHistory = () => fail();
  expect((await tend(machine))[0]).toMatchObject({ action: { status: "done" }, warnings: ["It is broken."] });
  delete machine.readHistory;
  machine.processes.delete(machine.panes.pop().pid);
  expect((await tend(machine))[0].decision).toBe("a2_circuit_open");
  machine.time += 60 * MINUTE;
  expect((await tend(machine))[0].action.status).toBe("done");
});

describe("the audit", () => {
  const cycleOn = (w, machine, more = {}) => {
    machine.time = w.forge.now;
    return w.cycle({ only: ["cells"], cells: cellHost(machine.cells, machine), ...more });
  };

  it("wakes one, respawns one and finds one healthy, and alerts once", async () => {
    const [w, machine] = [world(), sampleMachine(NOW)];
    const first = await cycleOn(w, machine);
    expect(first.found).toEqual(["cell_respawned release"]);
    expect(first.writes).toEqual(expect.arrayContaining(["done wake-cell", "done respawn-cell", "done alert"]));
    expect(renderSummary(first)).toMatch(/lab \| ✅\sworking.*\n.*research \| ⏰\swoken.*\n.*release \| 🔁\srespawned/);
    w.wait(5);
    expect((await cycleOn(w, machine)).writes).toEqual([]);
  });

  it.each([
    ["{ subject: research }", ["research"]],
    ["{ type: cell_unknown, subject: release }", ["release"]],
    ["{ type: cell_unknown }", []],
    ["{ type: cell_down }", ["release"]],
    ["{ type: cell_unresponsive }", ["research"]],
  ])("under the silence %s holds back only %j", async (silence, held) => {
    const { cells } = await cycleOn(world(`silences: [${silence}]`), sampleMachine(NOW));
    expect(cells.filter(({ decision }) => decision === "noop_paused").map(({ name }) => name)).toEqual(held);
    const tended = cells.filter(({ action }) => action === "done").map(({ name }) => name);
    expect(tended).toEqual(["research", "release"].filter((name) => !held.includes(name)));
  });

  it("tells of a respawn that another run made", async () => {
    const [w, machine] = [world(), new MemoryMachine(NOW)];
    machine.add("lab", 0, "claude");
    await cycleOn(w, machine);
    machine.processes.delete(machine.panes.pop().pid);
    machine.time += 40 * MINUTE;
    await tend(machine);
    w.wait(45);
    expect((await cycleOn(w, machine)).found).toEqual(["cell_respawned lab"]);
  });

  it.each([
    ["a cycle could not read the history", (machine) => Object.assign(machine, { readHistory: () => fail() })],
    ["the clock was ahead", (machine) => Object.assign(machine, { now: () => machine.time + 180 * MINUTE })],
  ])("tells of another run's respawn though %s", async (name, trouble) => {
    const [w, machine] = [world(), new MemoryMachine(NOW)];
    machine.add("lab", 0, "claude");
    await cycleOn(w, machine);
    const troubledCycle = () =>
      w.cycle({ only: ["cells"], cells: cellHost(machine.cells, trouble(Object.create(machine))) });
    if (name.includes("clock")) await troubledCycle();
    machine.histories.set("lab", { wakes: [], respawns: [{ at: NOW + MINUTE, cameUp: true }] });
    w.wait(5);
    machine.time = w.forge.now;
    if (name.includes("history")) await troubledCycle();
    expect((await cycleOn(w, machine)).found).toEqual(["cell_respawned lab"]);
  });

  it("does not call a dead agent's finding resolved while its history cannot be read", async () => {
    const [w, machine] = [world(), new MemoryMachine(NOW)];
    machine.add("lab", 60 * MINUTE, undefined, { noRespawn: true });
    for (let cycle = 0; cycle < 3; cycle++) {
      await cycleOn(w, machine);
      machine.readHistory = () => fail();
      w.wait(20);
    }
    expect(w.issuesOf("cell_down")).toMatchObject([{ open: true }]);
  });

  it("keeps an unresponsive cell's issue open through output and doubt, until the cursor moves", async () => {
    const [w, machine] = [world(), new MemoryMachine(NOW)];
    const { cursor } = machine.add("lab", 60 * MINUTE, "claude", { maxWakes: 1 });
    const openAfter = async (cycles: number, change = () => {}) => {
      for (let cycle = 0; cycle < cycles; cycle++) {
        w.wait(20);
        change();
        await cycleOn(w, machine);
      }
      return w.issuesOf("cell_unresponsive").map(({ open }) => open);
    };
    expect(await openAfter(2)).toEqual([true]);
    expect(await openAfter(3, () => (machine.panes[0].outputAt = w.forge.now))).toEqual([true]);
    expect(await openAfter(3, () => (machine.view = fail))).toEqual([true]);
    delete machine.view;
    expect(await openAfter(2, () => machine.files.set(cursor, w.forge.now))).toEqual([false]);
  });

  it.each([200, 900])("checks 200 of %i cells, and names the limit if there are more", async (count) => {
    const machine = new MemoryMachine(NOW);
    for (let n = 0; n < count; n++) machine.add(`c${n}`, 0, n < 200 ? "claude" : undefined);
    const { cells, audits } = await cycleOn(world(), machine);
    const gaps = audits.find(({ id }) => id === "cells").unchecked.map(({ reason }) => reason);
    expect([cells.length, gaps]).toEqual([200, count > 200 ? [expect.stringContaining("limit of 200 cells")] : []]);
  });
});
