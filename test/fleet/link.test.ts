// Links made-up records, panes, sessions, loops and cells into agents. test/live/agents.test.ts runs the real programs.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pairClients } from "../../src/adapters/agents/codex/pairing.js";
import { MemoryMachine } from "../../src/demo/cells.js";
import { cellHost } from "../../src/recover/cells/cell-host.js";
import { fleetWorld, MINUTE, running } from "../audits/agents/support.js";
import { cli, folderWith, named } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";

const CLAUDE = { source: "claude-code", directory: "/srv/shop", title: "Secret plan" };
const DIALOG = ["Do you want to proceed?", "❯ 1. Yes", "  2. No"];

/** A world with one Claude Code agent, `a`, last active an hour ago in the pane of the cell `lab`. */
function worldWithAgent(record: object, session = {}) {
  const world = fleetWorld("", ["supervisor-health", "cells"]);
  const machine = new MemoryMachine(world.forge.now);
  const { socket } = machine.add("lab", 60 * MINUTE, "claude", { noRespawn: true });
  const [pane] = machine.panes;
  world.start("a", 60, { ...CLAUDE, ...session }).call(running("make"));
  const links = { process: { pid: pane.pid, certainty: "sure" }, session: { id: "a", certainty: "sure" } };
  const lastPane = { ...pane, socket, certainty: "sure" };
  const records = [{ program: "claude-code", presence: "running", ...links, lastPane, ...record }];
  const survey = async () => ({
    at: world.forge.now,
    records,
    processes: machine.processes,
    panes: [{ ...pane, socket }],
    gaps: [],
  });
  const look = (setup = {}) => world.cycle({ agents: { survey, hookStatus: () => undefined }, apply: false, ...setup });
  return { world, machine, pane, look, lookWithCell: () => look({ cells: cellHost(machine.cells, machine) }) };
}

const limited = (resetsAt?: number) => ({
  state: "failed",
  error: { kind: "provider", message: "", at: 0, limit: { resetsAt } },
});

describe("an agent's state", () => {
  it.each([
    ["busy", { status: { is: "busy" } }, {}, "working", ["session_stalled a"]],
    ["idle after an early Esc", { status: { is: "idle" } }, {}, "idle", []],
    ["at a permission dialog", { status: { is: "waiting", on: "permission" } }, {}, "blocked", ["session_blocked a"]],
    ["in its settings", { status: { is: "waiting", on: "dialog" } }, { state: "finished" }, "blocked", []],
    ["killed in mid-turn", { presence: "killed", status: { is: "busy" } }, {}, "dead", ["agent_died a"]],
    ["killed while idle", { presence: "killed", status: { is: "idle" } }, { state: "finished" }, "unknown", []],
    ["ended by a person", { presence: "exited" }, {}, undefined, []],
    ["ended by a person at a limit", { presence: "exited" }, limited(1), undefined, []],
    ["without its daemon", { presence: "disconnected" }, {}, "failed", ["session_stalled a"]],
    ["at a limit", { status: { is: "idle" } }, limited(), "limited", ["agent_limited a"]],
  ])("%s", async (_, record, session, state, found) => {
    const outcome = await worldWithAgent(record, session).look();
    expect([outcome.agents[0]?.state, outcome.found]).toEqual([state, found]);
  });

  it.each([
    [{ presence: "killed" }, ["agent_died a"]],
    [{ presence: "exited" }, []],
    [{ status: { is: "waiting", on: "permission" } }, ["session_blocked a"]],
  ])("explains a child that has gone silent: %j", async (record, found) => {
    const { world, look } = worldWithAgent(record, { state: "finished" });
    world.start("child", 50, { ...CLAUDE, parentId: "a" }).call(running("make"));
    expect((await look()).found).toEqual(found);
  });

  it("is known for each top-level session of an OpenCode server", async () => {
    const world = fleetWorld("", ["supervisor-health"]);
    world.start("parent", 2, { state: "finished" });
    world.start("child", 1, { parentId: "parent" });
    world.start("asks", 1, { state: "finished", asking: true });
    world.start("old", 5000, { state: "idle" });
    expect((await world.cycle()).agents).toMatchObject([
      { id: "parent", program: "opencode", state: "working", children: ["child"] },
      { id: "asks", state: "idle", asking: true },
    ]);
  });

  it("is shown in a public repository with no name, folder, pid or pane", async () => {
    const { look } = worldWithAgent({ presence: "killed" });
    expect((await look()).agents).toMatchObject([{ name: "Secret plan", directory: "/srv/shop", pane: "lab:0.0" }]);
    const { agents, findings } = await look({ public: true });
    expect(agents).toMatchObject([{ name: "a", state: "dead" }]);
    expect(JSON.stringify([agents, findings])).not.toMatch(/Secret|srv|lab:|make|"pid"/);
  });
});

describe("one trouble is one finding", () => {
  it.each([
    ["a dialog", { status: { is: "waiting", on: "permission" } }, {}, "session_blocked a"],
    ["a limit's dialog", { status: { is: "waiting", on: "dialog" } }, limited(), "agent_limited a"],
  ])("for %s that a cell shows too", async (_, record, session, found) => {
    const { world, machine, pane, lookWithCell } = worldWithAgent(record, session);
    machine.screens.set(pane.id, DIALOG);
    expect((await world.cycle({ only: ["cells"], cells: cellHost(machine.cells, machine) })).found).toEqual([
      "cell_blocked lab",
    ]);
    world.forge.issues.all.length = 0;
    world.state = undefined;
    expect(await lookWithCell()).toMatchObject({ found: [found], agents: [{ cell: "lab" }] });
  });

  it("for a death that a cell shows too", async () => {
    const { machine, pane, lookWithCell } = worldWithAgent({ presence: "killed" });
    await machine.end("", pane, [machine.processes.get(pane.pid)]);
    expect((await lookWithCell()).found).toEqual(["cell_down lab"]);
  });

  it("for all agents on one limit, which is HIGH only 15 minutes after the reset", async () => {
    const world = fleetWorld("", ["supervisor-health"]);
    for (const id of ["a", "b"]) world.start(id, 5, { ...CLAUDE, ...limited(world.ago(-60)) });
    const severities = async () =>
      (await world.cycle()).findings.map(({ type, severity, evidence }) => [type, severity, evidence.length]);
    world.waitMinutes(74);
    expect(await severities()).toEqual([["agent_limited", "low", 2]]);
    world.waitMinutes(1);
    expect(await severities()).toEqual([["agent_limited", "high", 2]]);
  });

  it("for a limit that a loop and its session both show", async () => {
    const header = `active: true\niteration: 2\nsession_id: s1\nmax_iterations: 20\nstarted_at: "${new Date().toISOString()}"`;
    const folder = folderWith({ ".claude/ralph-loop.local.md": `---\n${header}\n---\nFix the tests.\n` });
    const lines = claudeLines({ cwd: folder });
    const error = lines.say("You've hit your limit · resets 3pm", "stop_sequence", {
      isApiErrorMessage: true,
      error: "rate_limit",
    });
    const transcript = writeLines(`${folder}/logs/s1.jsonl`, lines.prompt(), error);
    const { code, stdout } = await cli(["check", "--loops", folder, "--transcripts", transcript, "--format", "json"]);
    const { findings, agents, loops } = JSON.parse(stdout);
    expect([code, named(findings)]).toEqual([0, ["agent_limited s1"]]);
    expect(agents).toMatchObject([{ state: "limited", loop: loops[0].id }]);
  });
});

describe("a cell with no process-name, in whose session Codex runs", () => {
  it.each([
    ["codex resume --last", "alive"],
    [undefined, "alive"],
    ["claude --continue", "uncertain"],
    ["./start.sh", "uncertain"],
  ])("with the respawn-cmd %s is %s", async (respawnCmd, liveness) => {
    const machine = new MemoryMachine(10 ** 12);
    machine.add("lab", 60 * MINUTE, "codex", { respawnCmd });
    const { reports } = await cellHost(machine.cells, machine).check({
      now: machine.time,
      acting: false,
      silenceOf: () => undefined,
    });
    expect(reports).toMatchObject([{ liveness }]);
  });
});

describe("Codex's clients and threads", () => {
  const pairsOf = (clients, threads) =>
    pairClients(clients, threads)
      .map(({ client, thread, certainty }) => `${client?.pid} ${thread?.id} ${certainty}`)
      .sort();

  it("are paired surely only if they are alone in their folder, or a title singles them out", () => {
    const threads = [
      { id: "1", name: "Write the parser" },
      { id: "2", name: "Fix the docs" },
    ];
    expect(pairsOf([{ pid: 7 }], [{ id: "1" }])).toEqual(["7 1 sure"]);
    expect(pairsOf([{ pid: 7 }, { pid: 8 }], threads)).toEqual(["7 1 likely", "8 2 likely"]);
    expect(pairsOf([{ pid: 7 }], threads)).toEqual(["7 2 likely", "undefined 1 sure"]);
    expect(pairsOf([{ pid: 7, title: "⠧ Fix the d… | shop" }, { pid: 8 }], threads)).toEqual(["7 2 sure", "8 1 sure"]);
  });

  it("are each in exactly one pair, and never paired across folders", () => {
    const item = fc.record({ directory: fc.constantFrom("/a", "/b"), name: fc.constantFrom("x", "y", undefined) });
    const property = fc.property(fc.array(item, { maxLength: 5 }), fc.array(item, { maxLength: 5 }), (a, b) => {
      const clients = a.map(({ directory, name }, pid) => ({ pid, directory, title: `${name} | shop` }));
      const threads = b.map((one, id) => ({ ...one, id: String(id) }));
      const pairs = pairClients(clients, threads);
      expect(pairs.flatMap(({ client }) => client?.pid ?? []).sort()).toEqual(clients.map(({ pid }) => pid));
      expect(pairs.flatMap(({ thread }) => thread?.id ?? []).sort()).toEqual(threads.map(({ id }) => id));
      expect(pairs.filter(({ client, thread }) => client && thread && client.directory !== thread.directory)).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 14 });
  });
});
