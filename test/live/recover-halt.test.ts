// Tests that the real Claude Code and Codex are halted at a session's budget, once, and that a cheaper one goes on.
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { startRig } from "../support/agents/rig.js";
import { OUR_PROMPT, sessionIdOf, watchdogOn } from "../support/agents/watchdog.js";

const TIMEOUT = 150_000;
const COSTLY = { sh: "ls", usage: { output: 100_000 } };

it("halts each agent that passes its budget once, until a person prompts it", { timeout: TIMEOUT }, async () => {
  const rig = await startRig();
  onTestFinished(rig.stop);
  // The table of prices is older than Claude Code's default model.
  const prices = { "claude-opus-5-6": { input: 5, output: 25 } };
  const config = { agents: { recover: ["halt", "retry"] }, budgets: { session: "$1" }, prices };
  const watchdog = await watchdogOn(rig.home, ["--agents", "--tmux-socket", rig.socket], config);
  const hangs = [];
  const untilAllHang = () =>
    rig.until(() => hangs.every((one) => rig.model.requests.some(({ step }) => step === one)), "the model", TIMEOUT);
  const thenHang = (...steps) => [...steps, hangs[hangs.push({ hang: true }) - 1]];
  const start = (name, program, more = {}, step = COSTLY) =>
    rig.start({ name, program, steps: thenHang(step), ...more });
  const spenders = [start("claude", "claude"), start("codex", "codex")];
  const cheap = start("cheap", "claude", {}, { sh: "ls" });
  const headless = start("headless", "claude", { headless: true });
  const parent = rig.start({
    name: "parent",
    program: "codex",
    steps: [{ child: thenHang(COSTLY) }, { text: "My child works on." }],
  });
  await Promise.all([untilAllHang(), parent.untilScreen(/My child works on/, TIMEOUT)]);
  const halted = [...spenders, parent].map(sessionIdOf);

  // Claude Code writes its transcript a moment after it has sent the next request.
  await rig.until(async () => (await watchdog.check()).acts.length === 4, "four agents over budget", 30_000);
  const first = await watchdog.apply();
  expect(halted.map(first.actOn)).toMatchObject(
    halted.map(() => ({ kind: "halt-agent", status: "done", verified: true })),
  );
  expect(first.actOn(sessionIdOf(headless))).toMatchObject({
    status: "skipped",
    reason: expect.stringMatching(/headless run.*hook/),
  });
  const requests = rig.model.requests.length;
  const second = await watchdog.apply();
  const stateOf = ({ agents }, id) => agents.find((agent) => agent.id === id).state;
  expect([...halted, sessionIdOf(cheap)].map((id) => stateOf(second, id))).toEqual(["idle", "idle", "idle", "working"]);
  expect(second.acts.map(({ target }) => target)).toEqual([sessionIdOf(headless)]);
  expect(rig.model.requests.slice(requests).filter(({ aside }) => !aside)).toEqual([]);
  expect(watchdog.notified().sort()).toEqual(
    [...halted, sessionIdOf(headless)].map((id) => `budget_exceeded:${id}`).sort(),
  );

  for (const agent of spenders) await agent.say("I know what it costs. Go on.", thenHang({ sh: "pwd" }));
  await untilAllHang();
  const overruled = await watchdog.apply();
  for (const agent of spenders) {
    expect([stateOf(overruled, sessionIdOf(agent)), overruled.actOn(sessionIdOf(agent))]).toEqual([
      "working",
      undefined,
    ]);
    expect(readFileSync(agent.transcript(), "utf8")).not.toContain(OUR_PROMPT);
  }
});
