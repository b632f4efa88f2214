// Tests what sessions cost: each way in which a transcript's usage can be counted twice, missed or priced wrongly.
import { appendFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { setUpOpenCode } from "../sessions/opencode-support.js";
import { cli, scratch } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";
import { ago, childReply, codexLines, costState, HAIKU, NOW, nested, reply, transcripts, worth } from "./support.js";

const DAYS = 24 * 60;
const CHILD = "s1/subagents/agent-a1.jsonl";
const moved = (line, minutes) =>
  line.timestamp ? { ...line, timestamp: new Date(Date.parse(line.timestamp) - minutes * 60_000) } : line;

/**
 * Returns the total of these files, having checked that it is the same in one cycle, in a cycle after each line, and
 * in a report a week later, which reads them for their cost alone.
 */
async function totalOf(files: Record<string, unknown[]>, config = "") {
  const [whole, growing, idle] = [transcripts(config), transcripts(config), transcripts(config)];
  let stepwise: { total: number };
  for (const [name, lines] of Object.entries(files)) {
    whole.write(name, lines);
    idle.write(
      name,
      lines.flat().map((line) => moved(line, 7 * DAYS)),
    );
    for (const line of lines.flat()) {
      growing.write(name, line);
      stepwise = await growing.check();
    }
  }
  const { total } = await whole.check();
  expect({ stepwise: stepwise.total, idle: (await idle.report()).total }).toEqual({ stepwise: total, idle: total });
  return total;
}

describe("Claude Code", () => {
  it("counts a reply once, by the line that has the most tokens", async () => {
    const lines = [1, 200_000, 200_000, 7].map((output_tokens) => reply({ ...worth(1), output_tokens }, { id: "m" }));
    expect(await totalOf({ "s1.jsonl": lines })).toBe(2);
  });

  it("prices each kind of token, and cache writes that last an hour at twice the input", async () => {
    const cache = { cache_read_input_tokens: 1e6, cache_creation_input_tokens: 3e6 };
    const usage = { ...worth(1), ...cache, cache_creation: { ephemeral_1h_input_tokens: 2e6 } };
    expect(await totalOf({ "s1.jsonl": [reply(usage)] })).toBe(6.35);
  });

  it("prices each request by its own size, and not the session's sum", async () => {
    const request = (input_tokens) => reply({ input_tokens, output_tokens: 0 }, { model: "claude-sonnet-4-5" });
    expect(await totalOf({ "s1.jsonl": [request(150_000), request(150_000), request(250_000)] })).toBe(0.9 + 1.5);
  });

  it("counts an advisor's request at the advisor's price, and fast mode at its own", async () => {
    const iterations = [
      { type: "message", ...worth(1) },
      { type: "advisor_message", model: "claude-opus-4-7", ...worth(0.1) },
    ];
    const advised = reply({ ...worth(1), iterations });
    const fast = reply({ ...worth(0.1), speed: "fast" }, { model: "claude-opus-4-6" });
    expect(await totalOf({ "s1.jsonl": [advised, advised, fast] })).toBe(1 + 0.5 + 3);
  });

  it("counts nested replies, also when those of two sub-agents alternate", async () => {
    const [first, second] = [nested(childReply(worth(1), "a1")), nested(childReply(worth(2), "a2"))];
    const task = claudeLines({ timestamp: ago(5) }).use("t1", "Task", {});
    expect(await totalOf({ "s1.jsonl": [reply(worth(4)), task, first, second, first, second] })).toBe(7);
  });

  it("counts a sub-agent once if its replies are both nested and in its own file", async () => {
    const [early, final] = [1, 200_000].map((output_tokens) =>
      childReply({ ...worth(1), output_tokens }, "a1", { id: "m" }),
    );
    expect(await totalOf({ [CHILD]: [final], "s1.jsonl": [reply(worth(4)), nested(early)] })).toBe(6);
  });

  it("keeps the parent's copy of replies that a side question repeats under new request ids", async () => {
    const parent = [reply(worth(1), { id: "m1", minutesAgo: 9 }), reply(worth(2), { id: "m2" })];
    const replayed = parent.map(({ message: { id }, timestamp }) =>
      childReply(worth(9), "a1", { id, timestamp, requestId: `again_${id}` }),
    );
    expect(await totalOf({ "s1.jsonl": [...parent, ...replayed] })).toBe(3);

    const folder = transcripts();
    folder.write("s1.jsonl", parent);
    await folder.check();
    folder.write(CHILD, replayed, childReply(worth(4)));
    for (const { costs } of [await folder.check(), await folder.report()])
      expect(costs).toEqual({ s1: 3, "agent-a1": 4 });
  });

  it("counts once the lines that a session writes again, however far back they were", async () => {
    const early = reply(worth(1), { minutesAgo: 50 });
    expect(await totalOf({ "s1.jsonl": [early, reply(worth(2), { minutesAgo: 9 }), reply(worth(4)), early] })).toBe(7);
  });

  it.each([
    ["in the same folder", "p/s2.jsonl", {}],
    ["in another folder", "q/s2.jsonl", {}],
    ["whose lines have new ids", "p/s2.jsonl", { uuid: "new" }],
    ["that marks its copies", "q/s2.jsonl", { requestId: undefined, uuid: "new", forkedFrom: { sessionId: "s1" } }],
  ])("leaves out a fork's copy and its inherited total, for a fork %s", async (_, name, change) => {
    const original = [reply(worth(1)), reply(worth(2))];
    const fork = [...original.map((line) => ({ ...line, ...change })), reply(worth(4)), costState(7, 7e6)];
    const folder = transcripts();
    folder.write("p/s1.jsonl", original);
    await folder.check();
    folder.write(
      name,
      fork.map((line) => ({ ...line, sessionId: "s2" })),
    );
    for (const { costs } of [await folder.check(), await folder.report()]) expect(costs).toEqual({ s1: 3, s2: 4 });
  });

  it("does not charge a fork for an original that is too old to be read", async () => {
    const [home, copied] = [scratch(), reply(worth(9), { minutesAgo: 3 * DAYS })];
    utimesSync(
      writeLines(join(home, ".claude/projects/p/s1.jsonl"), copied),
      new Date(ago(3 * DAYS)),
      new Date(ago(3 * DAYS)),
    );
    writeLines(
      join(home, ".claude/projects/p/s2.jsonl"),
      [copied, reply(worth(1))].map((line) => ({ ...line, sessionId: "s2" })),
    );
    const { stdout } = await cli(["check", "--agents", "--only", "spend", "--format", "json"], { env: { HOME: home } });
    expect(JSON.parse(stdout).sessions).toMatchObject([{ id: "s2", costUsd: 1 }]);
  });

  it("tells replies apart behind a gateway that gives them all one id and no request id", async () => {
    const gateway = { id: "same", requestId: undefined };
    const usage = (dollars) => ({ ...worth(dollars - 1), output_tokens: 200_000 });
    const files = {
      "s1.jsonl": [
        reply({ input_tokens: 0, output_tokens: 0 }, gateway),
        ...[2, 2, 3].map((n) => reply(usage(n), gateway)),
      ],
      "s2.jsonl": [reply(usage(2), { ...gateway, sessionId: "s2" })],
      [CHILD]: [childReply(usage(10), "a1", gateway), childReply(usage(20), "a1", gateway)],
    };
    expect(await totalOf(files)).toBe(2 + 3 + 2 + 30);
  });

  it("gives the same total wherever a cycle cuts the file", async () => {
    const lines = Array.from({ length: 12 }, (_, n) =>
      [1, 100].map((output_tokens) => reply({ ...worth(n), output_tokens }, { id: `m${n}` })),
    );
    const text = lines
      .flat()
      .map((line) => `${JSON.stringify(line)}\n`)
      .join("");
    const isSame = fc.asyncProperty(fc.array(fc.nat(text.length), { maxLength: 4 }), async (cuts) => {
      const folder = transcripts();
      let [written, total] = [0, 0];
      for (const cut of [...cuts.sort((a, b) => a - b), text.length]) {
        appendFileSync(join(folder.folder, "s1.jsonl"), text.slice(written, cut));
        [written, { total }] = [cut, await folder.check()];
      }
      expect(total).toBe(66.006);
    });
    await fc.assert(isSame, { seed: 1, numRuns: 15 });
  });
});

describe("Claude Code's own figure", () => {
  it("replaces the estimate for a session and its children, and later requests are estimated on top", async () => {
    const folder = transcripts();
    folder.write("s1.jsonl", reply(worth(3)), costState(5, 4.5e6), { type: "last-prompt", sessionId: "s1" });
    folder.write(CHILD, childReply(worth(1)));
    const exited = await folder.check();
    expect([exited.costs, exited.total]).toEqual([{ s1: 3.75, "agent-a1": 1.25 }, 5]);
    expect(exited.sessions.map(({ costEstimated }) => costEstimated)).toEqual([false, false]);

    folder.write("s1.jsonl", reply(worth(2)));
    const resumed = await folder.check();
    expect([resumed.total, resumed.sessions.find(({ id }) => id === "s1").costEstimated]).toEqual([7, true]);
    folder.write("s1.jsonl", costState(7.5, 6.5e6));
    expect((await folder.check()).total).toBe(7.5);
  });

  it("prices a model that the table lacks, at the times of its requests", async () => {
    const folder = transcripts("budgets: { hour: 5 }");
    const request = (minutesAgo) => reply(worth(1), { model: "claude-next", minutesAgo });
    folder.write("s1.jsonl", request(3 * DAYS), request(200), request(5), costState(9, 3e6));
    expect(await folder.check()).toMatchObject({ costs: { s1: 9 }, total: 6, found: [], spend: { unpriced: [] } });
  });

  it.each([
    ["misses a run that was killed", costState(1, 1e6)],
    ["is a guess", costState(9, 3e6, { hasUnknownModelCost: true })],
    ["is zero", costState(0, 3e6)],
  ])("is not used if it %s", async (_, figure) => {
    expect(await totalOf({ "s1.jsonl": [reply(worth(2)), reply(worth(1)), figure] })).toBe(3);
  });

  const run = (total_cost_usd, inputTokens, id) => [
    { type: "system", subtype: "init", session_id: "s1" },
    { type: "assistant", session_id: "s1", message: { id, model: HAIKU, content: [], usage: worth(1) } },
    { type: "result", session_id: "s1", total_cost_usd, usage: worth(1), modelUsage: { [HAIKU]: { inputTokens } } },
  ];

  it("counts once when each resumed run's stream has a file of its own and gives the running total", async () => {
    const folder = transcripts();
    folder.write("1.log", run(1.5, 1e6, "m1"));
    folder.age("1.log", 10);
    folder.write("2.log", run(3.5, 2e6, "m2"));
    expect((await folder.check()).sessions).toMatchObject([{ costUsd: 3.5, costEstimated: false }]);
  });

  it("is taken from a stream only if that has all of the transcript's work", async () => {
    const folder = transcripts();
    folder.write("s1.jsonl", reply(worth(1)));
    folder.write("1.log", run(1.5, 1e6, "m1"));
    expect((await folder.check()).sessions).toMatchObject([{ costUsd: 1.5, costEstimated: false }]);
    folder.write("s1.jsonl", reply(worth(1)));
    expect((await folder.check()).sessions).toMatchObject([{ costUsd: 2, costEstimated: true }]);
  });

  it("is spread over the time in which an undated stream grew", async () => {
    const folder = transcripts("budgets: { hour: 5 }");
    const runs = (from, to) => Array.from({ length: to - from }, (_, n) => run(1, 1e6, `m${from + n}`));
    folder.write("loop.log", runs(0, 1));
    folder.age("loop.log", 600);
    await folder.check();
    folder.write("loop.log", runs(1, 21));
    expect(await folder.check()).toMatchObject({ total: 21, found: [] });
  });
});

describe("Codex", () => {
  it("counts a repeated report once, cached tokens within the input, and reasoning within the output", async () => {
    const { start, request } = codexLines();
    const first = request(200_000, 100_000, 10_000, { reasoning_output_tokens: 9000 });
    expect(await totalOf({ "c1.jsonl": [start, first, first, request(200_000, 100_000, 10_000)] })).toBe(2 * 0.85);
  });

  it("follows a change of model and of service tier", async () => {
    const { start, request, line, status } = codexLines();
    const settings = (thread_settings) => status({ type: "thread_settings_applied", thread_settings });
    const priority = [settings({ service_tier: "priority" }), request(100_000), settings({ service_tier: null })];
    const lines = [start, ...priority, request(100_000), line("turn_context", { model: "gpt-5" }), request(100_000)];
    expect(await totalOf({ "c1.jsonl": lines })).toBe(1.25 + 0.5 + 0.125);
  });

  const withoutLast = (line) => ({
    ...line,
    payload: { ...line.payload, info: { ...line.payload.info, last_token_usage: undefined } },
  });

  it.each([
    ["each request", (line) => line],
    ["only totals", withoutLast],
  ])("leaves out a fork's copy that took seconds to write, in a rollout that gives %s", async (_, form) => {
    const { start, request, line, status } = codexLines("", { forked_from_id: "c0" });
    const [later, startedAt] = [ago(4.9), NOW / 1000];
    const copied = form(request(200_000, 0, 0, {}, later));
    const own = [
      status({ type: "task_started", turn_id: "own", started_at: startedAt }, ago(4)),
      line("turn_context", { model: "gpt-5.5" }, ago(4)),
    ];
    const folder = transcripts();
    folder.write(
      "c1.jsonl",
      start[0],
      status({ type: "task_started", turn_id: "old", started_at: startedAt - 3600 }, later),
      copied,
    );
    await folder.check();
    folder.write("c1.jsonl", own, { ...copied, timestamp: ago(4) }, form(request(100_000, 0, 0, {}, ago(3))));
    for (const { sessions } of [await folder.check(), await folder.report()])
      expect(sessions).toMatchObject([{ tokens: 100_000, costUsd: 0.5 }]);
  });

  it("lists a rollout that names no model as unpriced, and not as free or as a guessed model", async () => {
    const [{ start, request }, folder] = [codexLines(""), transcripts()];
    folder.write("c1.jsonl", start, request(1000));
    const { sessions, spend } = await folder.check();
    expect(sessions).toMatchObject([{ tokens: 1000, costUsd: null, costEstimated: null }]);
    expect(spend).toMatchObject({ totalUsd: 0, unpriced: ["unknown"], byModel: [{ costUsd: null, tokens: 1000 }] });
  });

  it("counts the running totals of exec --json once, within a file and across files", async () => {
    const run = (thread_id, dollars) => [
      { type: "thread.started", thread_id },
      { type: "turn.started" },
      { type: "turn.completed", usage: worth(dollars) },
    ];
    const config = "prices: { unknown: { input: 1, output: 1 } }";
    expect(await totalOf({ "a.jsonl": [run("a", 1), run("a", 3), run("b", 3)] }, config)).toBe(6);
    const folder = transcripts(config);
    folder.write("1.log", run("a", 1));
    folder.age("1.log", 10);
    folder.write("2.log", run("a", 4));
    expect((await folder.check()).total).toBe(4);
  });
});

describe.each([1, 2])("OpenCode %i.x", (generation) => {
  it("takes each reply's own cost once, and estimates one that it gives as 0", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    const session = server.start("a").add({ command: "ls", cost: 0.25 });
    expect((await cycle()).session).toMatchObject({ costUsd: "0.25", costEstimated: false });
    session.add({ command: "pwd", cost: 0.5 }).add({ command: "date", cost: 0 });
    expect((await cycle()).session).toMatchObject({ costUsd: "0.75", costEstimated: true });
    const prices = { m: { input: "1000", output: "0" } };
    expect((await cycle({ prices })).session).toMatchObject({ costUsd: "1.75", costEstimated: true });
  });

  it("reads a session that has been idle for days for a report, and adds the server's total for what is not fetched", async () => {
    const { server, cycle } = await setUpOpenCode(generation);
    const updated = NOW - 3 * DAYS * 60_000;
    server.start("a", { updated, cost: 2 }).add({ command: "ls", cost: 0.25 }).finish();
    const { session } = await cycle({ since: updated - 1 });
    expect(session).toMatchObject({ state: "idle", costUsd: "2" });
    expect(session.spend.charges.filter(({ at, costUsd }) => at > 0 && costUsd)).toMatchObject([
      { costUsd: "0.25", model: "m" },
    ]);
  });
});

describe("bad usage", () => {
  it.each([
    ["negative", { input_tokens: -5e6, output_tokens: 1 }],
    ["missing", undefined],
    ["empty", {}],
    ["all zero", { input_tokens: 0, output_tokens: 0 }],
    ["text", { input_tokens: "many", output_tokens: 1 }],
    ["absurd", { input_tokens: 1e15, output_tokens: 1 }],
    ["at odds with itself", { ...worth(9), cache_creation: { ephemeral_1h_input_tokens: 9e6 } }],
  ])("that is %s is named, left out, and passes no budget", async (_, usage) => {
    const folder = transcripts("budgets: { session: 2, hour: 2, day: 2 }");
    folder.write("s1.jsonl", reply(worth(1)), reply(usage, { id: "bad" }), reply(usage, { id: "bad" }));
    for (const result of [await folder.check(), await folder.check(), await folder.report()]) {
      expect(result).toMatchObject({ total: 1, found: [], sessions: [{ tokens: 1e6, costEstimated: true }] });
      expect(result.reasons).toContain("shop s1 leaves out 1 record whose usage is missing, negative or absurd");
    }
  });

  it.each([-3, 1e9, "3"])("is a figure of %j dollars, and the estimate stays", async (dollars) => {
    const folder = transcripts("budgets: { session: 2 }");
    folder.write("s1.jsonl", reply(worth(1)), costState(dollars, 1e6));
    expect(await folder.check()).toMatchObject({ total: 1, found: [], reasons: expect.stringContaining("1 record") });
  });

  it("in a Codex rollout is left out too", async () => {
    const [{ start, request }, folder] = [codexLines(), transcripts("budgets: { session: 2 }")];
    folder.write("c1.jsonl", start, request(100_000), request(1e14), request(100, 500));
    expect(await folder.check()).toMatchObject({
      total: 0.5,
      found: [],
      reasons: expect.stringContaining("2 records"),
    });
  });

  it("is not a reply that Claude Code wrote by itself", async () => {
    const folder = transcripts();
    folder.write("s1.jsonl", reply(worth(1)), reply(worth(0), { model: "<synthetic>" }));
    expect(await folder.check()).toMatchObject({ reasons: "", spend: { unpriced: [] } });
  });

  it("includes a line that was cut off, in an idle session too", async () => {
    const folder = transcripts();
    const [whole, cut] = [1, 2].map((dollars) => JSON.stringify(reply(worth(dollars), { minutesAgo: 3 * DAYS })));
    writeFileSync(join(folder.folder, "s1.jsonl"), `${whole}\n${cut.slice(0, -9)}\n`);
    expect(await folder.report()).toMatchObject({
      total: 1,
      reasons: expect.stringContaining("Skipped 1 line of s1.jsonl"),
    });
  });

  it("that is dated in the future is in no period, and is named", async () => {
    const folder = transcripts("budgets: { hour: 2 }");
    folder.write("s1.jsonl", reply(worth(9), { minutesAgo: -600 }));
    expect(await folder.check()).toMatchObject({
      total: 0,
      found: [],
      reasons: expect.stringContaining("dated in the future"),
    });
  });
});

describe("where transcripts are found", () => {
  it.each([
    ["Claude Code's former folder", ".config/claude/projects/p/s1.jsonl", {}],
    ["the second of two folders in CLAUDE_CONFIG_DIR", "b/projects/p/s1.jsonl", { CLAUDE_CONFIG_DIR: "~/a, ~/b" }],
    ["Codex's archive", ".codex/archived_sessions/rollout-c1.jsonl", {}],
  ])("includes %s", async (_, path, env) => {
    const [home, { start, request }] = [scratch(), codexLines()];
    writeLines(join(home, path), path.includes("codex") ? [start, request(200_000)] : reply(worth(1)));
    const { stdout } = await cli(["report", "--format", "json"], { env: { HOME: home, ...env } });
    expect(JSON.parse(stdout).spend.totalUsd).toBe(1);
  });
});
