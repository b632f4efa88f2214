// Tests how the hook keeps a session within `budgets.session`.
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { hookRecords } from "../../src/adapters/host/hook-records.js";
import { cli } from "../support/run.js";
import { hookHome, INVALID_EDIT, scriptedAgent, sh, times } from "./agent.js";

/** Each request of 1,000 tokens costs ten cents. */
const prices = { m: { input: "100", output: "100" } };
const work = (count: number) => times(count, (n) => sh(`echo ${n}`, `${n}`));
const homeWith = (sessionBudget: string) => hookHome({ sessionBudget, prices, loops: "off" });

it("ends Claude Code's turn at exactly the budget, and again after a new prompt, until the budget is raised", async () => {
  const home = homeWith("0.8");
  const agent = scriptedAgent(home);
  expect(await agent.run(work(20))).toBe(".......e");
  expect(agent.texts).toEqual([expect.stringContaining("an estimated $0.80, which uses up its budget of $0.80")]);
  agent.prompt("Go on.");
  expect(await agent.run(work(20))).toBe("e");
  home.settings.sessionBudget = "1.2";
  expect(await agent.run(work(20))).toBe("..e");
});

it("refuses every further call in Codex, and counts a repeated report once", async () => {
  expect(await scriptedAgent(homeWith("0.3"), { program: "codex" }).run(work(6))).toBe("...rrr");
});

it("ends a turn whose calls are all invalid", async () => {
  expect(await scriptedAgent(homeWith("0.3")).run(times(9, () => INVALID_EDIT))).toBe("..e");
});

it("counts a reply with several calls once", async () => {
  const agent = scriptedAgent(homeWith("0.3"));
  expect([await agent.reply(...work(4)), await agent.reply(...work(4)), await agent.reply(...work(2))]).toEqual([
    "....",
    "....",
    "ee",
  ]);
});

it.each(["claude-code", "codex"])(
  "counts sub-agents with their session in %s, and no other session",
  async (program) => {
    const home = homeWith("0.5");
    const [parent, child] = [undefined, "a"].map((agentId) => scriptedAgent(home, { program, agentId }));
    expect((await parent.run(work(2))) + (await child.run(work(2)))).toBe("....");
    expect(await scriptedAgent(home, { program, sessionId: "s2" }).run(work(3))).toBe("...");
    expect(await child.run(work(2))).toMatch(/[re]$/);
    expect(await parent.run(work(1))).toMatch(/[re]/);
  },
);

it("counts a Codex sub-agent that makes no call", async () => {
  const home = homeWith("0.5");
  const parent = scriptedAgent(home, { program: "codex" });
  const info = {
    last_token_usage: { input_tokens: 5000, output_tokens: 0 },
    total_token_usage: { input_tokens: 5000 },
  };
  scriptedAgent(home, { program: "codex", agentId: "quiet" }).write({
    type: "event_msg",
    payload: { type: "token_count", info },
  });
  expect(await parent.run([{ tool: "spawn_agent", input: {}, output: '{"agent_id":"quiet"}' }, ...work(1)])).toBe(".r");
});

it("does not charge a fork for the lines that it copied", async () => {
  const home = homeWith("0.5");
  const original = scriptedAgent(home);
  await original.run(work(4));
  const fork = scriptedAgent(home, { sessionId: "s2" });
  writeFileSync(fork.path, readFileSync(original.path, "utf8").replaceAll('"sessionId":"s1"', '"sessionId":"s2"'));
  expect(await fork.run(work(9))).toBe("....e");
});

it("gives the cost that `check` gives, from the table of prices", async () => {
  const agent = scriptedAgent(hookHome({ sessionBudget: "1" }), { model: "claude-sonnet-4-5", tokens: 70_000 });
  expect(await agent.run(work(9))).toBe("....e");
  const { sessions } = JSON.parse((await cli(["check", "--transcripts", agent.path, "--format", "json"])).stdout);
  expect(sessions).toMatchObject([{ costUsd: 1.05 }]);
  expect(agent.texts[0]).toContain("$1.05");
});

it("lets a model with no price go on, records that as a failure, and counts it all once it has one", async () => {
  const home = hookHome({ sessionBudget: "0.2", loops: "off" });
  const agent = scriptedAgent(home);
  expect(await agent.run(work(3))).toBe("...");
  expect(hookRecords({ HOME: home.home }).health().failures.at(-1)?.message).toContain("no price for m. Add one");
  home.settings.prices = prices;
  expect(await agent.run(work(3))).toBe("e");
  expect(agent.texts[0]).toContain("$0.40");
});

it("counts again when its record is damaged, and passes over broken lines", async () => {
  const home = homeWith("0.4");
  const agent = scriptedAgent(home);
  await agent.run(work(2));
  const record = hookRecords({ HOME: home.home }).sessionFile("s1", "cost.json");
  writeFileSync(record.path, readFileSync(record.path, "utf8").replace(/"dollars":[\d.]+/, '"dollars":"9"'));
  appendFileSync(agent.path, '{"type":"assistant","mess\n');
  expect(await agent.run(work(9))).toBe(".e");
  expect(agent.errors).toEqual([]);
});

it("says that a session with no transcript cannot be kept to its budget", async () => {
  const home = homeWith("0.1");
  const agent = scriptedAgent(home);
  rmSync(join(home.home, "s1.jsonl"));
  for (const call of work(6)) expect((await agent.fire("PreToolUse", "id", call)).reason).toBeUndefined();
  expect(agent.errors).toEqual([expect.stringContaining("has no transcript")]);
});
