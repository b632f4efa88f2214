// Tests when a cell (an agent in a tmux session) is woken, by its screen, its cursor file and its linked session.
import { describe, expect, it } from "vitest";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { cellSchema } from "../../src/config/cells.js";
import { MemoryMachine } from "../../src/demo/cells.js";
import { ON_REQUEST } from "../../src/model/recovery.js";
import { cellHost } from "../../src/recover/cells/cell-host.js";
import { scratch } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";
import { createWorld } from "../support/world.js";

const NOW = Date.parse("2027-01-01T23:00:00Z");
const MINUTE = 60_000;
const RULE = "─".repeat(40);

/** One cell that has made no progress for an hour. `show` puts rows above its input. */
function cellWith(settings = {}, command = "claude") {
  const machine = new MemoryMachine(NOW);
  const cell = machine.add("lab", 60 * MINUTE, command, settings);
  const [pane] = machine.panes;
  let fleet: object | undefined;
  return {
    machine,
    cell,
    pane,
    wakes: () => machine.typed.filter(([, text]) => text === "\r").length,
    show(...above: string[]) {
      pane.outputAt = machine.time;
      machine.screen = async () => {
        const rows = [...above, RULE, `❯ ${machine.inputs.get(pane.id) ?? ""}`, RULE];
        const cursor = { x: rows.at(-2).length, y: above.length + 1, isVisible: true };
        return { rows, rowsWithoutHints: rows, cursor, stamp: "" };
      };
    },
    /** Links the cell to a session, in place of its cursor file. Each wake gets a bare reply. */
    link(agent = {}) {
      machine.files.clear();
      const session = { id: "a", toolCalls: 5, lastActiveAt: NOW - 60 * MINUTE };
      const facts = { presence: "running", state: "idle", pane: { ...pane, socket: cell.socket }, ...agent };
      const read = () => ({ agent: { ...facts }, session: { ...session }, activeAt: session.lastActiveAt });
      const paste = machine.paste.bind(machine);
      machine.paste = (...args) => {
        if (args[2] === "\r") session.lastActiveAt = machine.time;
        return paste(...args);
      };
      fleet = { read, readAgain: async () => read() };
      return { session, facts };
    },
    async check(minutesLater = 0, leaveAlone?: Map<string, string>) {
      machine.time += minutesLater * MINUTE;
      const host = cellHost(machine.cells, machine);
      const agents = fleet && { ...fleet, agents: [fleet.read()] };
      const check = await host.check({ now: machine.time, ...ON_REQUEST, fleet: agents });
      return (await host.recover(check, ON_REQUEST, leaveAlone)).reports[0];
    },
  };
}

it("does not take later work for the reply to a wake that a wrong clock dated", async () => {
  const lab = cellWith();
  expect((await lab.check(120)).decision).toBe("wake");
  const wokenAt = lab.machine.time;
  const checkAfterWork = (time: number) => {
    lab.machine.time = time;
    lab.machine.files.set(lab.cell.cursorFile, time);
    return lab.check();
  };
  await checkAfterWork(NOW + MINUTE);
  expect((await checkAfterWork(wokenAt + 1000)).decision).toBe("healthy");
});

describe("a screen", () => {
  it("that only redraws a spinner is reported, and not typed at", async () => {
    const lab = cellWith();
    const decisions = [];
    for (const [index, spinner] of ["✻", "✽", "·"].entries()) {
      lab.show(`${spinner} Compacting conversation… (8h ${index * 6}m 3s)`);
      const { decision, action } = await lab.check();
      decisions.push([decision, action?.status]);
      lab.machine.time += 6 * MINUTE;
    }
    expect(decisions).toEqual([...Array(2).fill(["recent-activity", undefined]), ["wake", "withheld"]]);
    expect(lab.machine.typed).toEqual([]);
  });

  it.each([
    ["a clock", (step: number) => `Done. 23:${step}0`, 1],
    ["a count of tests", (step: number) => `${step}00 passed`, 0],
  ])("with %s that changes leads to %i wakes", async (_, rowAt, wakes) => {
    const lab = cellWith();
    for (const step of [1, 2, 3]) {
      lab.machine.time += 6 * MINUTE;
      lab.show(rowAt(step));
      await lab.check();
    }
    expect(lab.wakes()).toBe(wakes);
  });

  it.each([
    ["  ⎿  You've hit your session limit · resets 2am (UTC)"],
    ["■ You've hit your usage limit. Upgrade to Pro, or try", "again in 4 hours."],
  ])("that says %s gets no wake before the reset, after midnight, and one after it", async (...rows) => {
    const lab = cellWith();
    lab.show("● Running the tests.", ...rows);
    for (const _ of [1, 2, 3]) expect((await lab.check(59)).decision).toBe("waiting");
    await lab.check(10);
    expect(lab.wakes()).toBe(1);
  });

  it.each([
    [["● The answers to your two questions:", "  1. Yes, the cache is shared.", "  2. No, it is not cleared."]],
    [["● Is it shared?", "❯ 1. Yes", "  2. No", "● Done."]],
    [["  ⎿  You've hit your limit · resets 2am (UTC)", "❯ go on", "● Done."]],
    [["● I added a test for the usage limit, which resets 2am (UTC)."]],
  ])("with %j above an empty input is woken", async (rows) => {
    const lab = cellWith();
    lab.show(...rows);
    expect((await lab.check(11)).action).toEqual({ status: "done", verified: false });
  });
});

describe("an agent that draws no input box", () => {
  it.each([
    ["grok", [""], { echoes: true, isRaw: false }, true],
    ["claude", [""], { echoes: true, isRaw: false }, true],
    ["grok", [""], { echoes: false, isRaw: false }, false],
    ["grok", [""], { echoes: false, isRaw: true }, false],
    ["grok", ["Done.", "> "], { echoes: false, isRaw: true }, true],
    ["grok", ["grok> "], { echoes: true, isRaw: false }, true],
    ["grok", ["Is it shared?", "1. Yes, it is.", "2. No, never.", "> "], { echoes: true, isRaw: false }, true],
    ["grok", ["> "], { echoes: false, isRaw: false }, false],
    ["grok", ["Delete 40 files? [Y/n]", "> "], { echoes: true, isRaw: false }, false],
    ["grok", ["sqlite> "], { echoes: true, isRaw: false }, false],
    ["grok", [">>> "], { echoes: true, isRaw: false }, false],
    ["grok", ["$ "], { echoes: true, isRaw: false }, false],
    ["grok", ["> earlier", ""], { echoes: true, isRaw: false }, false],
    ["claude", ["> "], { echoes: false, isRaw: true }, false],
  ])("%s, showing %j with %j, is typed at: %s", async (processName, rows, mode, isTypedAt) => {
    const { machine, pane, check } = cellWith({ processName }, processName);
    machine.screens.set(pane.id, rows);
    machine.terminalMode = async () => mode;
    await check();
    expect(machine.typed.length > 0).toBe(isTypedAt);
  });
});

describe("a cursor file that is touched after each wake", () => {
  it.each([
    ["at once", 5_000, 3],
    ["after some work", 4 * MINUTE, 10],
  ])("%s, %i ms later, leads to %i wakes", async (_, delay, wakes) => {
    const lab = cellWith({ wakeText: "Check your inbox." });
    for (let round = 0; round < 10; round++)
      if ((await lab.check(45)).action) lab.machine.files.set(lab.cell.cursorFile, lab.machine.time + delay);
    expect([lab.wakes(), lab.machine.typed[0][1]]).toEqual([wakes, "Check your inbox."]);
  });

  it("at once allows more wakes, if pending-cmd shows that each was dealt with", async () => {
    const lab = cellWith();
    for (let round = 0; round < 10; round++) {
      lab.cell.pendingCmd = String(round % 2 === 0);
      if ((await lab.check(45)).action) lab.machine.files.set(lab.cell.cursorFile, lab.machine.time);
    }
    expect(lab.wakes()).toBe(5);
  });
});

describe("a cell that is linked to a session", () => {
  it("needs no cursor, and takes a tool call for progress but not a bare reply", async () => {
    const lab = cellWith({ wakeText: "Check your inbox." });
    const { session } = lab.link();
    expect((await lab.check()).action).toEqual({ status: "done", verified: true });
    for (const _ of [1, 2, 3]) await lab.check(45);
    expect([lab.wakes(), (await lab.check(45)).isOutOfWakes]).toEqual([3, true]);
    Object.assign(session, { toolCalls: 6, lastActiveAt: lab.machine.time });
    expect([(await lab.check()).decision, (await lab.check(45)).decision]).toEqual(["healthy", "wake"]);
  });

  it.each([
    [{ asking: true }, "waiting"],
    [{ state: "blocked" }, "blocked"],
    [{ state: "working" }, "recent-activity"],
    [{ state: "limited", limit: { resetsAt: NOW + MINUTE } }, "waiting"],
    [{ state: "limited", limit: {} }, "waiting"],
    [{ state: "limited", limit: { resetsAt: NOW - 2 * MINUTE } }, "wake"],
    [{ state: "limited", limit: { resetsAt: NOW - 2 * MINUTE, resumesItself: true } }, "waiting"],
    [{ state: "limited", limit: { resetsAt: NOW - 16 * MINUTE, resumesItself: true } }, "wake"],
  ])("whose agent is %j gets the decision %s", async (agent, decision) => {
    const lab = cellWith();
    lab.link(agent);
    expect([(await lab.check()).decision, lab.wakes()]).toEqual([decision, Number(decision === "wake")]);
  });

  it("is in use for five minutes after a key press", async () => {
    const lab = cellWith({ quietAfter: 0 });
    lab.link();
    lab.pane.typedAt = NOW;
    expect([(await lab.check(4)).decision, (await lab.check(1)).decision]).toEqual(["recent-activity", "wake"]);
  });

  it("is not woken if its agent has begun to work by the second look", async () => {
    const lab = cellWith();
    const { facts } = lab.link();
    lab.machine.withLock = (_cell, _shouldWait, work) => {
      facts.state = "working";
      return work();
    };
    expect([(await lab.check()).decision, lab.machine.typed]).toEqual(["recent-activity", []]);
  });
});

it("reports a wake whose Enter was dropped, and sends no second one", async () => {
  const lab = cellWith();
  const paste = lab.machine.paste.bind(lab.machine);
  lab.machine.paste = async (...args) =>
    args[2] === "\r" ? lab.machine.typed.push(["lab", "\r"]) > 0 : paste(...args);
  expect((await lab.check()).action).toEqual({ status: "failed", reason: expect.stringContaining("did not send it") });
  expect((await lab.check(1)).action).toEqual({ status: "withheld", reason: expect.stringContaining("left unsent") });
  expect(lab.machine.typed).toHaveLength(2);
});

it("neither recovers nor reports a cell that is to be left alone", async () => {
  const [world, machine] = [createWorld(), new MemoryMachine(NOW)];
  machine.time = world.forge.now;
  machine.add("dormant", 60 * MINUTE, "claude", { maxWakes: 0 });
  machine.add("dead", 60 * MINUTE);
  const host = cellHost(machine.cells, machine);
  const reasons = new Map(machine.cells.map(({ name }) => [name, "It is halted."]));
  const cells = { ...host, recover: (check, options) => host.recover(check, options, reasons) };
  for (const apply of [false, true]) {
    const outcome = await world.cycle({ only: ["cells"], cells, apply });
    expect(outcome.cells).toMatchObject(Array(2).fill({ decision: "paused", reason: "It is halted." }));
    expect([outcome.found, machine.typed, machine.panes.length]).toEqual([[], [], 1]);
  }
});

describe("a respawn-cmd that takes the folder's newest conversation", () => {
  it.each([
    ["claude --continue", "claude", "/home/agents", "withheld"],
    ["cd ~/shop && exec claude -c 'Go on'", "claude", "/home/agents/shop", "withheld"],
    ["codex resume --last", "node /usr/bin/codex", "/home/agents", "withheld"],
    ["claude --continue", "claude", "/home/agents/shop", "done"],
    ["claude --continue", "codex", "/home/agents", "done"],
    ["codex -c model=small", "codex", "/home/agents", "done"],
    ["claude --resume 0a1b", "claude", "/home/agents", "done"],
  ])("%s, beside %s in %s, is %s", async (respawnCmd, neighbour, folder, status) => {
    const { machine, check } = cellWith({ respawnCmd }, "bash");
    machine.open("other", neighbour).folder = folder;
    const { action } = await check();
    expect(action.status).toBe(status);
    if (status === "withheld") expect(action.reason).toContain("agents: { recover: [resume] }");
  });

  it("is run for only one of two cells that died together", async () => {
    const { machine, check } = cellWith({ respawnCmd: "claude --continue" }, "bash");
    machine.add("other", 60 * MINUTE, undefined, { respawnCmd: "claude --continue" });
    await check();
    expect(machine.panes.filter(({ startCommand }) => startCommand.includes("claude"))).toHaveLength(1);
  });
});

it("takes wake-text as one plain line", () => {
  const parse = (text: unknown) => cellSchema.safeParse({ name: "lab", "wake-text": text }).data?.["wake-text"];
  expect(parse("Read TASKS.md,\r\n  and go on.\n")).toBe("Read TASKS.md, and go on.");
  const refused = ["", " ", "!rm -rf x", "/clear", "Read @TASKS.md", "Go on\\", "a\x1b[A", "x".repeat(401), ["a"]];
  expect(refused.map(parse)).toEqual(refused.map(() => undefined));
});

it("does not take a cell's wake-text in a transcript for a person's prompt", async () => {
  const path = writeLines(`${scratch()}/s1.jsonl`, claudeLines().prompt("Check your inbox."));
  const isPersons = async (wakeTexts: string[]) => {
    const { sessions } = await createTranscriptReader([path], Date.now, { wakeTexts }).read({}, 0, []);
    return sessions[0].personPromptedAt !== undefined;
  };
  expect([await isPersons(["Check your inbox."]), await isPersons(["Check"])]).toEqual([false, true]);
});
