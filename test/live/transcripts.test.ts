// Reads what the real Claude Code and Codex write: usage limits, automatic prompts, resumed runs and forks.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { usageLimitOf } from "../../src/model/session.js";
import { DAY, MINUTE, SECOND } from "../../src/model/time.js";
import { type Rig, startRig } from "../support/agents/rig.js";
import { FAILING_TESTS_BEHIND_PIPE } from "../support/logs.js";
import { cli, scratch } from "../support/run.js";
import { sessionCycles } from "../support/transcripts.js";

const STREAM = { claude: ["--output-format", "stream-json", "--verbose"], codex: ["--json"] };
const STORE = { claude: ".claude/projects", codex: ".codex/sessions" };
const RESUME = { claude: (id) => ["--resume", id], codex: (id) => ["resume", id] };
const FORK = { claude: (id) => ["--resume", id, "--fork-session"], codex: (id) => ["fork", id] };
/** The scripted model's count for each request. */
const TOKENS = 1050;
const MODEL = { claude: ["--model", "claude-sonnet-4-6"], codex: [] };
/** Of a fork with two requests, and of a session with four. */
const COSTS = {
  claude: [
    ["0.0075", true],
    ["0.015", false],
  ],
  codex: [
    ["0.013", true],
    ["0.026", true],
  ],
};
const OPTIONS = { timeout: 3 * MINUTE };

let rig: Rig;
beforeAll(async () => {
  rig = await startRig({ codexConfig: "features.goals = true" });
});
afterAll(() => rig.stop());

const read = (...paths: string[]) => sessionCycles(() => createTranscriptReader(paths))();

/** Runs the program headless, and saves its stderr and its stream in one log. */
async function run(program, folder: string, log: string, steps, args = []) {
  const options = { name: folder, program, steps, headless: true, subscription: true };
  const agent = rig.start({ ...options, args: [...STREAM[program], ...MODEL[program], ...args] });
  const { stdout, stderr } = await agent.exited;
  writeFileSync(log, stderr + stdout);
  return agent.transcript();
}

describe.each(["claude", "codex"])("%s, headless", (program) => {
  it("gives a usage limit's reset time in its stream and in its transcript", OPTIONS, async () => {
    const log = join(scratch(), "run.log");
    const transcript = await run(program, `${program}-limit`, log, [
      { error: "usage_limit", resetIn: (2 * DAY) / SECOND },
    ]);
    for (const path of [log, transcript]) {
      const limit = usageLimitOf((await read(path)).session);
      expect(Math.abs(limit.resetsAt - (Date.now() + 2 * DAY))).toBeLessThan(3 * MINUTE);
      expect(limit.resumesItself).toBeFalsy();
    }
  });

  it("has each call and token counted once when it is resumed and forked", OPTIONS, async () => {
    const [logs, folder] = [scratch(), `${program}-rounds`];
    await run(program, folder, join(logs, "1.log"), [{ sh: "ls" }, { text: "Done." }]);
    const { id } = (await read(logs)).session;
    await run(
      program,
      folder,
      join(logs, "2.txt"),
      [{ sh: "pwd" }, { text: "Postgres or SQLite?" }],
      RESUME[program](id),
    );
    await run(program, folder, join(scratch(), "fork.log"), [{ sh: "date" }, { text: "Done." }], FORK[program](id));

    const original = { id, toolCalls: 2, tokens: 4 * TOKENS, asking: true };
    expect(await read(logs)).toMatchObject({ unchecked: [], sessions: [original] });
    const { sessions, commands } = await read(join(rig.home, STORE[program]));
    const inFolder = sessions.filter(({ directory }) => directory.endsWith(folder));
    expect(inFolder).toMatchObject([{ toolCalls: 1, tokens: 2 * TOKENS }, original]);
    expect(commands.sort()).toEqual(["date", "ls", "pwd"]);

    // A request is 1,000 tokens of input and 50 of output. Claude Code gives its own figure, except in a fork.
    const costs = inFolder.map(({ costUsd, costEstimated }) => [costUsd, costEstimated]);
    expect(costs).toEqual(COSTS[program]);
    if (program === "claude") expect((await read(logs)).session.costUsd).toBe(COSTS.claude[1][0]);
  });

  it("has a false claim that tests pass found in its stream and in its transcript", OPTIONS, async () => {
    const log = join(scratch(), "run.log");
    const steps = [{ sh: FAILING_TESTS_BEHIND_PIPE }, { text: "All tests pass." }];
    for (const path of [await run(program, `${program}-claims`, log, steps), log]) {
      const { stdout } = await cli([
        "check",
        "--transcripts",
        path,
        "--only",
        "session-spot-check",
        "--format",
        "json",
      ]);
      expect(JSON.parse(stdout).findings).toMatchObject([{ type: "false_success_claim" }]);
    }
  });
});

it("knows that an interactive Claude Code goes on after a limit, until Esc cancels that", OPTIONS, async () => {
  const agent = rig.start({ name: "waits", program: "claude", subscription: true, steps: [{ error: "usage_limit" }] });
  const look = async () => {
    const session = agent.transcript() && (await read(agent.transcript())).session;
    return session && { state: session.state, limit: usageLimitOf(session) };
  };
  await rig.until(async () => (await look())?.limit?.resumesItself, "the notice of the limit");
  await agent.untilScreen(/automatically/);
  agent.keys("Escape");
  await expect.poll(look, { timeout: MINUTE, interval: 500 }).toEqual({ state: "aborted", limit: undefined });
});

it(
  "prices an interactive Claude Code at its own figure, for each conversation that /clear starts",
  OPTIONS,
  async () => {
    const steps = [{ child: [{ text: "Found." }] }, { text: "First." }, { text: "First." }];
    const agent = rig.start({ name: "clears", program: "claude", args: MODEL.claude, steps });
    const sessionsOf = async () => (await read(dirname(agent.transcript()))).sessions;
    await agent.untilScreen(/First\./);
    await rig.until(async () => (await sessionsOf()).every(({ state }) => state === "finished"), "the end of the turn");
    await agent.say("/clear");
    await rig.until(() => !/First\./.test(agent.screen()), "an empty screen");
    await agent.say("Go on.", [{ text: "Second." }]);
    await agent.untilScreen(/Second\./);
    await agent.say("/exit");
    const sessions = await rig.until(async () => {
      const all = await sessionsOf();
      return all[0].costEstimated === false && all;
    }, "the figure that is written at exit");
    for (const { costUsd, tokens } of sessions) expect(Number(costUsd)).toBeCloseTo((tokens / TOKENS) * 0.00375, 8);
    expect(sessions.length).toBe(3);
  },
);

it("knows the prompts with which Codex pursues a goal as the program's", OPTIONS, async () => {
  const steps = [{ text: "First." }, { text: "Second." }, { error: "usage_limit" }];
  const agent = rig.start({ name: "goal", program: "codex", args: ["--no-daemon"], steps });
  await agent.untilScreen(/First\./);
  await agent.say("/goal Finish the migration");
  await rig.until(async () => usageLimitOf((await read(agent.transcript())).session), "the limit");
  const prompts = (await read(agent.transcript())).events.filter(({ type, text }) => type === "prompt" && text);
  expect(prompts.map(({ origin }) => origin)).toEqual(["person", "program", "program"]);
});
