// Tests cells (configured agents in tmux) that run the real Claude Code and Codex, against a scripted model.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { runCli } from "../../src/main/cli/program.js";
import { WAKE_TEXT } from "../../src/model/prompts.js";
import { type Rig, startRig } from "../support/agents/rig.js";

const MINUTE = 60_000;
let rig: Rig;

beforeAll(async () => {
  rig = await startRig();
});
afterAll(() => rig.stop());

/** Checks one cell, which is stale a second after its last progress. */
async function check(name: string, settings = {}, sources = ["--agents"]) {
  const path = `${rig.root}/${name}.yml`;
  const own = { name, "tmux-socket": rig.socket, log: `${rig.root}/cells.log` };
  writeFileSync(path, JSON.stringify({ cells: [{ ...own, threshold: 0, "pane-activity-threshold": 0, ...settings }] }));
  const output = [];
  const args = ["check", "--cells", path, ...sources, "--only", "cells", "--apply", "--format", "json"];
  await runCli(args, { env: rig.env, cwd: rig.root, out: (text) => output.push(text), err: () => {} });
  const { cells, findings, responses } = JSON.parse(output.join(""));
  const response = responses.find(({ kind }) => kind.endsWith("-cell"));
  return { decision: cells[0].decision, found: findings.map(({ type }) => type), response };
}

/** Checks until the cell is stale, and returns that check. */
const checkStale = (...args: Parameters<typeof check>) =>
  rig.until(async () => {
    const result = await check(...args);
    return result.decision !== "healthy_cursor_fresh" && result;
  }, "a stale cell");

/** Makes the next wake due. */
function ageWakes(name: string) {
  const path = `${rig.root}/cell.${name}.${name}.json`;
  const history = JSON.parse(readFileSync(path, "utf8"));
  for (const wake of history.wakes) wake.at -= 60 * MINUTE;
  writeFileSync(path, JSON.stringify(history));
}

const promptsTo = (agent, text: string) => JSON.stringify(agent.lines()).includes(text);
const untilAnswered = (agent, count: number) =>
  rig.until(
    () =>
      agent.lines().filter((line) => line.subtype === "turn_duration" || line.payload?.type === "task_complete")
        .length >= count,
    `turn ${count} of ${agent.name}`,
  );

describe.concurrent("a cell of a real agent", () => {
  it.for(["claude", "codex"] as const)(
    "%s needs no cursor, and its bare replies earn no more wakes",
    async (program) => {
      const agent = rig.start({ name: program, program, steps: [{ sh: "true" }, { text: "All done." }] });
      await agent.untilScreen(/All done/);
      await untilAnswered(agent, 1);
      const settings = { "wake-text": "Read the inbox, and go on.", "max-wakes": 2 };
      for (const turn of [2, 3]) {
        expect((await checkStale(program, settings)).response).toMatchObject({ status: "done", verified: true });
        await untilAnswered(agent, turn);
        ageWakes(program);
      }
      expect(promptsTo(agent, '"Read the inbox, and go on."')).toBe(true);
      expect(await check(program, settings)).toMatchObject({ found: ["cell_unresponsive"], response: undefined });
    },
  );

  it("with a Stop hook that touches its cursor gets no more than max-wakes, without --agents", async () => {
    const cursor = `${rig.root}/stop-cursor`;
    const hooks = { Stop: [{ hooks: [{ type: "command", command: `touch ${cursor}` }] }] };
    const args = ["--settings", JSON.stringify({ hooks })];
    const agent = rig.start({ name: "stop", program: "claude", args, steps: [{ text: "Nothing left to do." }] });
    await rig.until(() => existsSync(cursor), "the hook");
    await untilAnswered(agent, 1);
    const settings = { cursor, "max-wakes": 1 };
    expect((await checkStale("stop", settings, [])).response).toMatchObject({ status: "done" });
    await untilAnswered(agent, 2);
    ageWakes("stop");
    expect((await checkStale("stop", settings, [])).found).toEqual(["cell_unresponsive"]);
  });

  it.for([
    ["asks", "claude", [{ text: "Postgres or SQLite?" }], /SQLite/, "noop_blocked"],
    ["limited", "codex", [{ error: "usage_limit" }], /usage limit/, "noop_blocked"],
    [
      "parent",
      "codex",
      [{ child: [{ hang: true }] }, { text: "Delegated." }],
      /Delegated/,
      "noop_pane_activity_recent",
    ],
  ] as const)("%s gets no wake, and raises nothing", async ([name, program, steps, shown, decision]) => {
    const agent = rig.start({ name, program, steps: [...steps] });
    await agent.untilScreen(shown);
    await untilAnswered(agent, 1);
    expect(await checkStale(name)).toEqual({ decision, found: [], response: undefined });
    expect(promptsTo(agent, WAKE_TEXT)).toBe(false);
    if (name !== "limited") return;
    // Without its session, the screen still shows the limit.
    const cursor = `${rig.root}/limited-cursor`;
    writeFileSync(cursor, "");
    utimesSync(cursor, new Date(Date.now() - MINUTE), new Date(Date.now() - MINUTE));
    expect(await check(name, { cursor }, [])).toEqual({ decision, found: [], response: undefined });
  });

  it("that was killed does not open its neighbour's conversation, and gets its own by id", async () => {
    const id = randomUUID();
    const start = (name: string, args: string[]) =>
      rig.start({ name, program: "claude", folder: "shared", args, steps: [{ text: `I am ${name}.` }] });
    const killed = start("killed", ["--session-id", id]);
    await killed.untilScreen(/I am killed/);
    await start("neighbour", []).untilScreen(/I am neighbour/);
    await check("killed", { threshold: "1h" });
    process.kill(killed.pid(), "SIGKILL");
    await rig.until(async () => (await check("killed", { threshold: "1h" })).found.includes("cell_down"), "its death");

    const refused = await checkStale("killed", { "respawn-cmd": "claude --continue" });
    expect(refused).toMatchObject({ found: ["cell_down"], response: { status: "skipped", verified: false } });
    expect(refused.response.reason).toContain("recover: [resume]");
    const respawned = await check("killed", {
      "respawn-cmd": `claude "Go on with your work." --resume ${id} --allowedTools Bash`,
    });
    expect(respawned.response).toMatchObject({ kind: "respawn-cell", status: "done", verified: true });
    await rig.until(() => promptsTo(killed, "Go on with your work."), "the prompt in its own transcript");
  });
});
