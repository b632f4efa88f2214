// Tests what is reported when something befalls the whole machine: it is suspended, a tmux server goes, or watching begins.
import { describe, expect, it } from "vitest";
import { MemoryMachine } from "../../src/demo/cells.js";
import { fleetWorld, MINUTE, running } from "../audits/agents/support.js";
import { memoryWebhook } from "../support/notifiers.js";

/** Each agent is a Claude Code that has just been prompted, in a pane of one tmux server. */
function worldWithAgents(...ids: string[]) {
  const world = fleetWorld("", ["supervisor-health"]);
  const [machine, webhook] = [new MemoryMachine(0), memoryWebhook()];
  world.notifiers = { webhook };
  const scripts = ids.map((id) => world.start(id, 0, { source: "claude-code" }));
  const records = ids.map((id) => ({
    ...{ program: "claude-code", presence: "running", session: { id, certainty: "sure" } },
    process: { pid: machine.open(id, "claude").pid, certainty: "sure" },
  }));
  const host = { processes: machine.processes, panes: machine.panes, suspendedFor: 500 * MINUTE };
  const survey = async () => ({ ...host, at: world.forge.now, records, gaps: [] });
  const after = async (minutes: number, { suspended = 0 } = {}) => {
    world.waitMinutes(minutes);
    host.suspendedFor += suspended * MINUTE;
    return (await world.cycle({ agents: { survey, hookStatus: () => undefined } })).findings;
  };
  const exitAll = () => {
    for (const record of records) record.presence = "exited";
    host.panes = [];
  };
  return { world, machine, host, scripts, records, webhook, after, exitAll };
}

const ids = (findings) => findings.map(({ type, subject }) => `${type} ${subject.id}`).sort();

describe("time in which the machine was suspended", () => {
  it.each([
    ["the model's silence", 15, (script) => script],
    ["a call with no result", 30, (script) => script.call(running("make"))],
    ["a wait to retry", 10, (script) => script.set({ state: "retrying", retry: { message: "" } })],
    ["an agent's sleeps", 30, (script) => script.times(3, (one) => one.shell("sleep 600")).call(running("sleep 600"))],
  ])("does not count towards %s", async (_, minutes, begin) => {
    const { scripts, after } = worldWithAgents("a");
    begin(scripts[0]);
    await after(2);
    expect(await after(121, { suspended: 120 })).toEqual([]);
    expect(await after(minutes - 5)).toEqual([]);
    expect(await after(3)).toHaveLength(1);
  });

  it("leaves an agent its time to go on after a limit that reset meanwhile", async () => {
    const { world, scripts, after } = worldWithAgents("a");
    const limit = { resetsAt: world.forge.now + 60 * MINUTE, resumesItself: true };
    scripts[0].set({ state: "failed", error: { kind: "provider", message: "", at: 0, limit } });
    await after(1);
    expect(await after(300, { suspended: 299 })).toMatchObject([{ type: "agent_limited", severity: "low" }]);
    expect(await after(15)).toMatchObject([{ type: "agent_limited", severity: "high" }]);
  });

  it("resolves no stall that came before it, and delays none that comes after it", async () => {
    const { world, scripts, after } = worldWithAgents("before", "after");
    scripts[1].set({ state: "finished" });
    await after(20);
    scripts[1]
      .at(world.forge.now + 481 * MINUTE)
      .prompt()
      .set({ state: "working" });
    expect(ids(await after(482, { suspended: 480 }))).toEqual(["session_stalled before"]);
    expect(ids(await after(15))).toEqual(["session_stalled after", "session_stalled before"]);
  });

  it("is still left out after a second suspension that lasts for days", async () => {
    const { scripts, after } = worldWithAgents("a");
    scripts[0].set({ isOpen: true });
    await after(1);
    await after(481, { suspended: 480 });
    expect(await after(3001, { suspended: 3000 })).toEqual([]);
    expect(ids(await after(13))).toEqual(["session_stalled a"]);
  });

  it("hides no stall for long when machines with different totals take turns with one state", async () => {
    const { after } = worldWithAgents("a");
    const counts = [];
    for (let cycle = 0; cycle < 8; cycle++) counts.push((await after(5, { suspended: cycle % 2 ? 400 : -400 })).length);
    expect(counts).toEqual([0, 0, 0, 0, 1, 1, 1, 1]);
  });

  it("is not inferred from a watchdog that did not run, or from a restart", async () => {
    const { after } = worldWithAgents("a");
    await after(1);
    expect(ids(await after(120, { suspended: -500 }))).toEqual(["session_stalled a"]);
  });
});

describe("agents that exit in mid-turn", () => {
  it("have died if their tmux server is gone, which one message says", async () => {
    const { machine, scripts, webhook, after, exitAll } = worldWithAgents("a", "b", "finished");
    scripts[2].set({ state: "finished" });
    await after(1);
    exitAll();
    machine.processes.clear();
    expect(ids(await after(1))).toEqual(["agent_died a", "agent_died b"]);
    await after(1);
    expect(webhook.bodies.map((body) => ids(body.new))).toEqual([["agent_died a", "agent_died b"]]);
  });

  it("have died if they took until the next cycle to exit", async () => {
    const { machine, host, after, exitAll } = worldWithAgents("a", "b");
    await after(1);
    machine.processes.delete(machine.processes.get(machine.panes[0].pid).parent);
    host.panes = [];
    expect(await after(1)).toEqual([]);
    exitAll();
    expect(ids(await after(1))).toEqual(["agent_died a", "agent_died b"]);
  });

  it.each([
    ["the server still runs", ["a", "b"], () => {}],
    ["the only pane was closed", ["a"], ({ machine }) => machine.processes.clear()],
    ["the processes cannot be listed", ["a", "b"], ({ host }) => Object.assign(host, { processes: undefined })],
    [
      "a person interrupted one of the two first",
      ["a", "b"],
      ({ machine, scripts }) => scripts[0].set({ state: "aborted" }) && machine.processes.clear(),
    ],
  ])("have not died if %s", async (_, names, happen) => {
    const world = worldWithAgents(...names);
    await world.after(1);
    world.exitAll();
    happen(world);
    expect(await world.after(1)).toEqual([]);
  });
});

describe("an agent that was last active before watching began", () => {
  it("is reported once if it dies after a cycle saw it alive", async () => {
    const { world, scripts, records, webhook, after } = worldWithAgents("a");
    scripts[0].call(running("make"));
    await after(5);
    const since = world.forge.now;
    records[0].presence = "killed";
    const death = { id: `agent_died:a:${scripts[0].session.lastActiveAt}`, status: "due", since };
    expect([await after(1), await after(1)]).toMatchObject([[death], [death]]);
    expect(webhook.bodies.map((body) => ids(body.new))).toEqual([["agent_died a"]]);
  });

  it("is only shown if it was dead by then", async () => {
    const { scripts, records, webhook, after } = worldWithAgents("a");
    records[0].presence = "killed";
    const death = { type: "agent_died", status: "predates", since: scripts[0].session.lastActiveAt };
    expect([await after(5), await after(1), webhook.bodies]).toMatchObject([[death], [death], []]);
  });
});
