// Tests typing at the real Claude Code, Codex and OpenCode in tmux, against a scripted model.
import { rmSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { localMachine } from "../../src/adapters/host/machine.js";
import { attempt, Refusal } from "../../src/model/errors.js";
import { processIdOf } from "../../src/model/machine.js";
import { inputHolds, pressEscape, requireEmptyInput, typeLine } from "../../src/recover/typing.js";
import { type Rig, startRig } from "../support/agents/rig.js";
import { makeHome } from "../support/opencode/home.js";
import { startModel } from "../support/opencode/model.js";
import { binaryOf } from "../support/opencode/rig.js";

const LONG = "You have made the same call 12 times, with the same result. Try another approach. ".repeat(4).trim();

let rig: Rig;
let openCodeModel: Awaited<ReturnType<typeof startModel>>;
const homes: string[] = [];

beforeAll(async () => {
  [rig, openCodeModel] = [await startRig(), await startModel()];
});
afterAll(async () => {
  rig.tmux("kill-server");
  await rig.stop();
  openCodeModel.stop();
  for (const home of homes) rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

/** Returns the ways to act on the agent in a tmux session, once its input is there. */
async function attach(name: string, program) {
  const machine = localMachine(rig.env, false, () => {});
  const [pane, pid] = rig.tmux("display", "-p", "-t", `=${name}:`, "#{pane_id} #{pane_pid}").trim().split(" ");
  const process = processIdOf((await machine.snapshot(rig.socket)).processes.get(Number(pid)));
  const target = { socket: rig.socket, pane, process, program };
  const screen = () => rig.tmux("capture-pane", "-p", "-t", pane);
  const until = (check, what: string) =>
    rig.until(check, what).catch((error) => Promise.reject(new Error(`${error.message}\n${screen()}`)));
  const refusal = () => attempt(requireEmptyInput(target, machine));
  const keys = (...names: string[]) => rig.tmux("send-keys", "-t", pane, ...names);
  const untilEmpty = () => until(async () => (await refusal()) === undefined, "an empty input");
  return {
    keys,
    until,
    untilEmpty,
    shows: (pattern: RegExp) => until(() => pattern.test(screen()), String(pattern)),
    stopsShowing: (pattern: RegExp) => until(() => !pattern.test(screen()), `the end of ${pattern}`),
    type: (text: string) => typeLine(target, text, machine),
    escape: () => pressEscape(target, machine),
    holds: (text: string) => inputHolds(target, text, machine),
    /** Waits until the keys have taken effect, and expects that neither a line nor an Esc is then sent. */
    async expectRefusal(reason: RegExp) {
      await until(async () => reason.test((await refusal())?.message ?? ""), String(reason));
      await expect(typeLine(target, "Wrongly typed", machine)).rejects.toBeInstanceOf(Refusal);
      await expect(pressEscape(target, machine)).rejects.toBeInstanceOf(Refusal);
      expect(screen()).not.toContain("Wrongly");
    },
  };
}

type Agent = Awaited<ReturnType<typeof attach>>;

async function expectDraftsAndShellModeRefused(agent: Agent) {
  await agent.untilEmpty();
  agent.keys("-l", "mine");
  await agent.until(() => agent.holds("mine"), "the draft");
  expect(await agent.holds("mine too")).toBe(false);
  agent.keys("Home");
  await agent.expectRefusal(/Unsent text/);
  agent.keys("End", "C-u");
  await agent.untilEmpty();
  for (const [key, reason] of [
    ["C-j", /Unsent text/],
    ["!", /No empty input/],
  ] as const) {
    agent.keys(key);
    await agent.expectRefusal(reason);
    agent.keys("BSpace");
    await agent.untilEmpty();
  }
}

describe.concurrent("typing", () => {
  it.for([
    ["claude", "claude-code", [], "/config", /Search settings/],
    ["daemon", "codex", [], "/status", /esc close/],
    ["alone", "codex", ["--no-daemon"], "/status", /esc close/],
  ] as const)("at %s", async ([name, program, args, command, view]) => {
    const steps = [{ text: "Is it shared?\n1. Yes\n2. No" }];
    const started = rig.start({ name, program: program === "codex" ? program : "claude", args: [...args], steps });
    const agent = await attach(name, program);
    await agent.shows(/Is it shared/);
    await expectDraftsAndShellModeRefused(agent);

    // In so small a pane, the start of the prompt scrolls out of the input.
    const resize = (width: string, height: string) =>
      rig.tmux("resize-window", "-t", `=${name}:`, "-x", width, "-y", height);
    resize("40", "12");
    await agent.shows(/^─{40}\n[❯›].*\n─{40}$/m);
    await agent.untilEmpty();
    const prompt = `${LONG} ${rig.model.script([{ sh: "echo begun" }, { hang: true }])}`;
    await agent.type(prompt);
    resize("120", "40");
    await agent.shows(/─{120}/);
    const recorded = () => JSON.stringify(started.lines());
    await agent.until(() => recorded().includes(`"${prompt}"`), "the prompt in the transcript");
    await agent.until(() => /tool_result|function_call_output/.test(recorded()), "the call's result");
    await agent.escape();
    await agent.until(() => /Request interrupted by user|turn_aborted/.test(recorded()), "the interrupt");

    await agent.untilEmpty();
    await started.say(command);
    await agent.shows(view);
    await agent.expectRefusal(/No empty input|dialog/);
  });

  it.for(["claude", "codex"] as const)("is refused at the permission dialog of %s", async (program) => {
    const args = program === "codex" ? { sandbox_permissions: "require_escalated", justification: "Needed" } : {};
    rig.start({ name: `${program}-asks`, program, ask: true, steps: [{ sh: "touch made", args }] });
    const agent = await attach(`${program}-asks`, program === "codex" ? program : "claude-code");
    await agent.expectRefusal(/waits at a dialog/);
    await agent.shows(/Do you want to proceed|Would you like to run/);
  });

  it("takes Claude Code's suggested prompt for a hint", async () => {
    const env = { CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: "true" };
    const started = rig.start({ name: "hint", program: "claude", env, steps: [{ sh: "true" }, { text: "Ready." }] });
    const agent = await attach("hint", "claude-code");
    await agent.shows(/Ready\./);
    await agent.type("And then?");
    await agent.shows(/❯\sScripted summary/);
    await agent.type("Go on.");
    await agent.until(() => JSON.stringify(started.lines()).includes('"Go on."'), "the prompt in the transcript");
  });

  it("interrupts Codex from Vim's insert mode, with no rules around its input", async () => {
    const options = { args: ["--no-daemon", "--no-alt-screen"], env: { NO_COLOR: "1" }, steps: [{ text: "Ready." }] };
    const started = rig.start({ name: "vim", program: "codex", ...options });
    const agent = await attach("vim", "codex");
    await agent.shows(/Ready\./);
    await started.say("/vim");
    await agent.shows(/NORMAL/);
    await agent.type(`${LONG} ${rig.model.script([{ hang: true }])}`);
    await agent.shows(/esc to interrupt[\s\S]*INSERT/);
    await agent.escape();
    await agent.until(() => JSON.stringify(started.lines()).includes("turn_aborted"), "the interrupt");
  });

  it.for([1, 2] as const)("at OpenCode %i", async (generation) => {
    const [name, home] = [`opencode${generation}`, makeHome({ generation }, openCodeModel.url)];
    homes.push(home.root);
    // The rig ends the processes that have its home folder.
    const variables = Object.entries({ ...home.env, HOME: rig.home }).map((pair) => pair.join("="));
    const size = ["-x", "160", "-y", "40"];
    rig.tmux("new-session", "-d", "-s", name, ...size, "-c", home.repo, "env", ...variables, binaryOf(generation));
    const agent = await attach(name, "opencode");
    await agent.shows(/scripted/);
    await expectDraftsAndShellModeRefused(agent);

    const call = { tool: generation === 1 ? "bash" : "shell", args: { command: "sleep 200" } };
    const prompt = `${LONG} ${openCodeModel.script([call])}`;
    await agent.type(prompt);
    await agent.until(() => JSON.stringify(openCodeModel.requests).includes(prompt), "the prompt at the model");
    await agent.shows(/sleep 200[\s\S]*esc interrupt/);
    await agent.escape();
    await agent.stopsShowing(/esc (again to )?interrupt/);
    await agent.untilEmpty();
    agent.keys("C-p");
    await agent.expectRefusal(/No empty input/);
  });
});
