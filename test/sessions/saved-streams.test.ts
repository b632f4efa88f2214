// Tests headless runs' output as people save it: under any name, with stderr, and with any number of runs in a file.
import { appendFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { MINUTE } from "../../src/model/time.js";
import { cli, folderWith, named } from "../support/run.js";
import { claudeLines, sessionCycles, writeLines } from "../support/transcripts.js";

const text = (...lines) =>
  lines
    .flat(2)
    .map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`)
    .join("");

/** One run of `claude -p --output-format stream-json`, whose replies come before their tokens are final. */
function claudeRun(session_id: string, command = "ls", result = {}) {
  const usage = { input_tokens: 100, output_tokens: 1 };
  const reply = (block) => ({
    type: "assistant",
    session_id,
    message: { id: command + block.type, content: [block], usage },
  });
  return [
    { type: "system", subtype: "init", cwd: "/srv/shop", session_id },
    reply({ type: "tool_use", id: command, name: "Bash", input: { command } }),
    { type: "user", session_id, message: { content: [{ type: "tool_result", tool_use_id: command, content: "" }] } },
    reply({ type: "text", text: "Done." }),
    { type: "result", session_id, total_cost_usd: 1, usage: { input_tokens: 200, output_tokens: 800 }, ...result },
  ];
}

/** One run of `codex exec --json`. `tokens` is its thread's total so far. */
const codexRun = (thread_id: string, tokens: number) => [
  { type: "thread.started", thread_id },
  { type: "turn.started" },
  { type: "item.completed", item: { id: "item_0", type: "command_execution", command: "ls", exit_code: 0 } },
  { type: "turn.completed", usage: { input_tokens: tokens, output_tokens: 0 } },
];

function setUp(files: Record<string, string>) {
  const folder = folderWith(files);
  const age = (name: string, minutes: number) => {
    const time = new Date(Date.now() - minutes * MINUTE);
    utimesSync(join(folder, name), time, time);
  };
  return { folder, age, cycle: sessionCycles(() => createTranscriptReader([folder])) };
}

it("finds streams under a log's name, and passes over other logs and tools' saved output", async () => {
  const names = ["a.txt", "b.log", "c.out", "d.log.1", "e.ndjson"];
  const { cycle } = setUp({
    ...Object.fromEntries(names.map((name) => [name, text("Starting", claudeRun(name))])),
    "build.log": 'npm warn deprecated\n{"level":"info"}\n',
    "tool-results/cat.txt": text(claudeRun("quoted")),
  });
  const { sessions, unchecked } = await cycle();
  expect([sessions.map(({ id }) => id).sort(), unchecked]).toEqual([names, []]);
});

it.each([
  ["stderr", (lines) => ["Reading additional input from stdin...", ...lines, 'ERROR: {"type":"error"}', "[1]"]],
  ["a progress bar that ends in no newline", (lines) => lines.map((line) => `\r 40%${JSON.stringify(line)}`)],
  ["a CI log's times", (lines) => lines.map((line) => `${new Date().toISOString()} ${JSON.stringify(line)}`)],
])("reads a stream with %s mixed in", async (_, mix) => {
  for (const run of [claudeRun("a"), codexRun("a", 1000)])
    expect(await setUp({ "run.log": text(mix(run)) }).cycle()).toMatchObject({
      unchecked: [],
      session: { id: "a", state: "finished", toolCalls: 1, tokens: 1000 },
    });
});

it("reports a record that stderr has cut in two", async () => {
  const { cycle } = setUp({ "run.log": text(claudeRun("a"), '{"type":"assistant","messWARN slow', 'age":{}}') });
  expect((await cycle()).reasons).toContain("Skipped 1 line of run.log");
});

it("takes a stream that stops after a text block for a stall, not for an end", async () => {
  const { folder, age } = setUp({ "run.jsonl": text(claudeRun("a").slice(0, -1)) });
  age("run.jsonl", 40);
  const { stdout } = await cli(["check", "--transcripts", folder, "--format", "json"]);
  expect(named(JSON.parse(stdout).findings)).toEqual(["session_stalled a"]);
});

describe("many runs in one file", () => {
  it("are one session that keeps its id as the file grows, with their costs and true tokens added up", async () => {
    const { folder, cycle } = setUp({ "loop.log": "" });
    for (let run = 1; run <= 8; run++) {
      appendFileSync(join(folder, "loop.log"), text(claudeRun(`round-${run}`)));
      expect((await cycle()).sessions).toMatchObject([{ id: "round-1", costUsd: String(run), tokens: 1000 * run }]);
    }
  });

  const paidFor = (tokens: number) => ({ modelUsage: { m: { inputTokens: tokens } } });
  it.each([
    ["its own cost", { total_cost_usd: 2, ...paidFor(1000) }],
    ["a running total", { total_cost_usd: 3, ...paidFor(2000) }],
    ["both", { total_cost_usd: 3, model_usage_since_last_result: { m: { costUSD: 2 } } }],
  ])("count each cost once when a session's second run gives %s", async (_, result) => {
    const { cycle } = setUp({ "a.log": text(claudeRun("a", "ls", paidFor(1000)), claudeRun("a", "pwd", result)) });
    expect((await cycle()).session.costUsd).toBe("3");
  });

  it("count Codex's tokens once, and give its calls distinct ids", async () => {
    const { cycle } = setUp({ "a.log": text(codexRun("a", 100), codexRun("a", 250), codexRun("b", 400)) });
    const { session, calls } = await cycle();
    expect([session.tokens, new Set(calls.map(({ id }) => id)).size]).toEqual([650, 3]);
  });
});

describe("one session in many files", () => {
  it.each([
    [claudeRun("a"), claudeRun("a", "pwd", { total_cost_usd: 2 }), { costUsd: "3", tokens: 2000 }],
    [codexRun("a", 100), codexRun("a", 250), { tokens: 250 }],
  ])("adds up its rounds", async (first, second, figures) => {
    const { age, cycle } = setUp({ "1.jsonl": text(first), "2.jsonl": text(second) });
    age("1.jsonl", 10);
    for (const { sessions } of [await cycle(), await cycle()])
      expect(sessions).toMatchObject([{ toolCalls: 2, state: "finished", ...figures }]);
  });

  it("counts a run once if both its stream and its transcript are there", async () => {
    const { folder, cycle } = setUp({});
    const { bash, say } = claudeLines({ sessionId: "a" });
    writeLines(join(folder, "a.jsonl"), bash("ls"), say("Done."));
    writeFileSync(join(folder, "a.log"), text(claudeRun("a")));
    expect((await cycle()).sessions).toMatchObject([{ toolCalls: 1, costUsd: "1" }]);
  });
});
