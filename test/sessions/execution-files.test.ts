// Tests the reading of claude-code-action's execution file, and `agent_run_failed` for headless runs.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { MIB } from "../../src/model/limits.js";
import { CUT_OFF, headlessRun } from "../support/headless-runs.js";
import { cli, folderWith, scratch } from "../support/run.js";
import { claudeLines, sessionCycles, writeLines } from "../support/transcripts.js";

const FILE = "claude-execution-output.json";
const indented = (messages) => JSON.stringify(messages, null, 2);
const asLines = (messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join("");

async function check(path: string, ...flags: string[]) {
  const { stdout, code } = await cli(["check", "--transcripts", path, "--format", "json", ...flags]);
  const report = JSON.parse(stdout);
  return { ...report, code, found: report.findings.map(({ type, severity }) => `${type} ${severity}`) };
}

describe("an execution file", () => {
  const messages = headlessRun({}, { output: `é "}] \\" {[ ${"\\".repeat(MIB)}` });
  const read = async (text: string) => {
    const cycle = sessionCycles(() => createTranscriptReader([folder]));
    const folder = folderWith({ [FILE]: text });
    const [{ session, commands, reasons }, again] = [await cycle(), await cycle()];
    return [session.id, session.state, session.costUsd, session.tokens, commands, reasons, again.commands];
  };

  it.each([
    ["indented", indented(messages)],
    ["on one line", JSON.stringify(messages)],
    ["with a BOM and CRLF", `\uFEFF${indented(messages).replaceAll("\n", "\r\n")}\r\n`],
  ])("gives the same session as its lines do, once: %s", async (_, text) => {
    expect(await read(text)).toEqual(["run-1", "finished", "0.4", 1100, ["ls"], "", []]);
  });

  it("may end in a result with no subtype or session id", async () => {
    const text = indented([...headlessRun(null), { type: "result", total_cost_usd: 0.0347, result: "Done." }]);
    expect(await check(folderWith({ [FILE]: text }))).toMatchObject({
      found: [],
      sessions: [{ state: "finished", costUsd: 0.0347 }],
    });
  });

  it("is priced in a report, however old it is", async () => {
    const folder = folderWith({ [FILE]: indented(headlessRun({}, { minutesAgo: 3 * 24 * 60 })) });
    const { stdout } = await cli(["report", "--transcripts", folder, "--since", "7d", "--format", "json"]);
    expect(JSON.parse(stdout).spend.totalUsd).toBe(0.4);
  });

  it.each([
    ["has no result", indented(headlessRun(null))],
    ["is truncated", indented(headlessRun()).slice(0, -40)],
  ])("was cut off if it %s", async (_, text) => {
    const { found, findings } = await check(
      folderWith({ [FILE]: text }),
      "--now",
      new Date(Date.now() + 3_600_000).toISOString(),
    );
    expect([found, findings[0].summary]).toEqual([
      ["agent_run_failed high"],
      expect.stringContaining("before it gave a result"),
    ]);
  });

  it.each(["[]", '[{"name": "other"}]'])("is no healthy session if it is %s", async (text) => {
    expect((await check(join(folderWith({ [FILE]: text }), FILE))).code).toBe(3);
  });
});

describe("a headless run", () => {
  it.each([
    ["turn limit", CUT_OFF],
    ["budget", { subtype: "error_max_budget_usd", is_error: true }],
    ["ended on an error", { subtype: "error_during_execution", is_error: true, errors: ["A hook crashed"] }],
  ])("is HIGH in an execution file and LOW in a stream: %s", async (words, result) => {
    const [array, stream] = [{ [FILE]: indented(headlessRun(result)) }, { "run.log": asLines(headlessRun(result)) }];
    const [high, low] = [await check(folderWith(array)), await check(folderWith(stream))];
    expect([high.found, high.code, low.found, low.code]).toEqual([
      ["agent_run_failed high"],
      1,
      ["agent_run_failed low"],
      0,
    ]);
    expect(high.findings[0].summary).toContain(words);
  });

  const stats = { spawned: 3, started_in_background: 2, completed: 1, failed: 0, killed: { parent: 1, user: 0 } };
  it.each([
    ["never started", { num_turns: 0, total_cost_usd: 0 }],
    ["sub-agents still ran", { subagent_stats: stats }],
  ])("that reports success has failed only if nothing can follow: %s", async (words, result) => {
    const { findings } = await check(folderWith({ [FILE]: indented(headlessRun(result)) }));
    expect(findings).toMatchObject([{ severity: "high", summary: expect.stringContaining(words) }]);
    expect((await check(folderWith({ "run.log": asLines(headlessRun(result)) }))).found).toEqual([]);
  });

  it("has not failed if its sub-agents have all ended", async () => {
    const run = headlessRun({ subagent_stats: { ...stats, completed: 2 } });
    expect((await check(folderWith({ [FILE]: indented(run) }))).found).toEqual([]);
  });

  it("stays session_stalled after a provider's error", async () => {
    const run = headlessRun({ is_error: true, api_error_status: 401, result: "Invalid API key" });
    expect((await check(folderWith({ [FILE]: indented(run) }))).found).toEqual(["session_stalled high"]);
  });

  it("raises nothing if a person interrupted it", async () => {
    const run = headlessRun({ subtype: "error_during_execution", is_error: true, terminal_reason: "aborted_tools" });
    expect((await check(folderWith({ "run.log": asLines(run) }))).found).toEqual([]);
  });

  it("shows its turn limit in the program's own transcript too", async () => {
    const { prompt, bash, line } = claudeLines();
    const limit = line("attachment", { attachment: { type: "max_turns_reached", maxTurns: 1 } });
    const path = writeLines(join(scratch(), "s1.jsonl"), prompt(), bash("ls"), limit);
    expect(await check(path)).toMatchObject({ found: ["agent_run_failed low"], sessions: [{ state: "aborted" }] });
  });

  it("is one finding with the folder's other failed runs, until a later run there succeeds", async () => {
    const folder = scratch();
    const add = async (id: string, minutesAgo: number, result: object, cwd = "/srv/shop") => {
      writeFileSync(join(folder, `${id}.log`), asLines(headlessRun(result, { id, minutesAgo, cwd })));
      return (await check(folder, "--only", "agent-runs")).findings.map(({ id }) => id);
    };
    expect(await add("a", 50, {})).toEqual([]);
    expect(await add("b", 40, CUT_OFF)).toEqual(["agent_run_failed:b"]);
    expect(await add("c", 30, CUT_OFF)).toEqual(["agent_run_failed:b"]);
    expect(await add("d", 20, {}, "/srv/blog")).toEqual(["agent_run_failed:b"]);
    expect(await add("e", 10, {})).toEqual([]);
  });
});
