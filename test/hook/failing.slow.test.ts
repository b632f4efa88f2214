// Tests that the watchdog says when its hook has stopped working, and stops saying so once it works again.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openLocalAgents } from "../../src/adapters/agents/finder.js";
import { hookCommand, setHook } from "../../src/adapters/agents/hook-settings.js";
import { judgeHook } from "../../src/audits/agents/supervisor-health/hook.js";
import { hookHome, scriptedAgent, sh } from "./agent.js";

/** A home with the hook in Claude Code's settings, and a budget that fails before each call for want of a price. */
async function installedHook(node = process.execPath) {
  const home = hookHome({ sessionBudget: "5" });
  const [settingsFile, script] = [join(home.home, ".claude/settings.json"), join(home.home, "it's here.js")];
  mkdirSync(join(home.home, ".claude"));
  writeFileSync(script, "");
  await setHook(settingsFile, ["PreToolUse"], hookCommand([node, script, "hook", "--config-file", "/no/such.yml"]));
  const options = { env: { HOME: home.home }, cwd: home.home, transcripts: [], sockets: [], cellSockets: [] };
  const judge = (isPublic = false) => judgeHook(openLocalAgents(options).finder.hookStatus(), isPublic, Date.now());
  const agent = scriptedAgent(home);
  let count = 0;
  return { ...home, settingsFile, judge, call: () => agent.reply(sh(`echo ${++count}`, `${count}`)) };
}

it("is raised by the second failure, though the hook works after each call, and ends with the next success", async () => {
  const { judge, call, settings } = await installedHook();
  expect(judge()).toEqual([]);
  await call();
  expect(judge()).toEqual([]);
  await call();
  const summary = expect.stringContaining("no price for m");
  expect(judge()).toMatchObject([{ type: "hook_failing", subject: { id: "hook" }, summary }]);
  settings.prices = { m: { input: "1", output: "1" } };
  await call();
  expect(judge()).toEqual([]);
});

it("is neither hidden nor kept up by a record from a clock that was ahead", () => {
  const [now, installed] = [Date.now(), [{ program: "Codex", missing: [] }]];
  const ahead = now + 86_400_000;
  const judge = (at: number, lastSuccessAt: number) =>
    judgeHook(
      { installed, unread: [], lastSuccessAt, failures: [at, at + 1].map((at) => ({ at, message: "" })) },
      false,
      now,
    );
  expect([judge(now - 1000, ahead).length, judge(ahead, now - 1000).length]).toEqual([1, 0]);
});

it("ends when the hook is uninstalled, and is unchecked while the settings cannot be read", async () => {
  const { judge, call, settingsFile } = await installedHook();
  await call();
  await call();
  await setHook(settingsFile, []);
  expect(judge()).toEqual([]);
  writeFileSync(settingsFile, '{"hooks": ');
  expect(judge()).toMatchObject([{ isUnchecked: true, type: "hook_failing" }]);
});

it("is raised for a command whose Node is gone, and names no path in public", async () => {
  const { judge } = await installedHook("/opt/node 18/bin/node");
  const summary = expect.stringMatching(/cannot start in Claude Code.*\. \/opt\/node 18\/bin\/node is gone/);
  expect(judge()).toMatchObject([{ summary, evidence: [] }]);
  expect(JSON.stringify(judge(true))).not.toContain("/opt");
});
