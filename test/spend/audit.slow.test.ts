// Tests the spend audit: budgets, quotas, periods, loops, and totals across lost or older state.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cli, folderWith, ROOT, scratch, spawnClean } from "../support/run.js";
import { claudeLines } from "../support/transcripts.js";
import { ago, childReply, codexLines, HAIKU, NOW, reply, transcripts, worth } from "./support.js";

const DAYS = 24 * 60;
const CHILD = "s1/subagents/agent-a1.jsonl";

describe("a session's budget", () => {
  it("is near at 80% and used up at 100%, with its children, and a cheaper neighbour is left alone", async () => {
    const folder = transcripts("budgets: { session: $5 }");
    folder.write("s2.jsonl", reply(worth(1), { sessionId: "s2" }));
    folder.write("s1.jsonl", reply(worth(3.99)));
    expect((await folder.check()).found).toEqual([]);
    folder.write(CHILD, childReply(worth(0.01)));
    expect((await folder.check()).found).toEqual(["budget_nearing s1"]);
    folder.write(CHILD, childReply(worth(1)));
    const { findings, code, spend } = await folder.check();
    const summary = "It has cost an estimated $5.00, which uses up the budget of $5.00 (budgets.session): shop s1";
    expect(findings).toMatchObject([{ type: "budget_exceeded", subject: { kind: "session", id: "s1" }, summary }]);
    expect([code, spend.byAgent]).toEqual([
      1,
      [
        { key: "s1", costUsd: 5, tokens: 5e6 },
        { key: "s2", costUsd: 1, tokens: 1e6 },
      ],
    ]);
  });

  it("is not called met by a report that was given the state but not the config", async () => {
    const folder = transcripts("budgets: { session: 5 }");
    folder.write("s1.jsonl", reply(worth(6)));
    await folder.check();
    const flags = ["--transcripts", folder.folder, "--state-file", folder.stateFile];
    const { stdout } = await cli(["report", ...flags], { now: () => NOW });
    expect(stdout).toMatch(/^You are needed: A budget is used up/);
    expect(stdout).not.toMatch(/Looks fixed/);
    expect((await folder.check({ config: "" })).reasons).toBe("");
  });

  it("counts days of work and sub-agents that ended days ago, after state is lost too", async () => {
    const folder = transcripts("budgets: { session: 5 }");
    folder.write(CHILD, childReply(worth(2), "a1", { minutesAgo: 3 * DAYS }));
    folder.age(CHILD, 3 * DAYS);
    // These take up the room that is given to older files.
    for (let n = 0; n < 20; n++) {
      folder.write(`old${n}.jsonl`, reply(worth(9), { sessionId: `old${n}`, minutesAgo: 2 * DAYS }));
      folder.age(`old${n}.jsonl`, 2 * DAYS);
    }
    folder.write("s1.jsonl", reply(worth(2), { minutesAgo: 4 * DAYS }), reply(worth(1)));
    const expected = { found: ["budget_exceeded s1"], total: 1 };
    expect([await folder.check(), await folder.check()]).toMatchObject([expected, expected]);
    folder.loseState();
    expect(await folder.check()).toMatchObject(expected);
  });

  it("says that it cannot see a model with no price, and counts all of its use once a price is given", async () => {
    const folder = transcripts("budgets: { session: 5 }");
    folder.write("s1.jsonl", reply(worth(1), { model: "claude-next" }), reply(worth(1)));
    const blind = await folder.check();
    expect(blind).toMatchObject({ found: [], total: 1, spend: { unpriced: ["claude-next"] } });
    expect(blind.reasons).toContain(
      "There is no price for claude-next, so no budget counts that use. Add it under prices",
    );
    const config = "budgets: { session: 5 }\nprices: { claude-next: { input: 4, output: 20 } }";
    expect(await folder.check({ config })).toMatchObject({ found: ["budget_exceeded s1"], total: 5, reasons: "" });
  });
});

it("judges the last 60 minutes and 24 hours of all sessions, as those move on", async () => {
  const folder = transcripts("budgets: { hour: 5 USD, day: 10 }");
  folder.write(
    "s1.jsonl",
    reply(worth(50), { minutesAgo: DAYS + 1 }),
    reply(worth(3), { minutesAgo: 61 }),
    reply(worth(3), { minutesAgo: 59 }),
  );
  folder.write("s2.jsonl", reply(worth(2), { sessionId: "s2" }));
  const first = await folder.check();
  expect([first.found, first.total]).toEqual([["budget_exceeded hour", "budget_nearing day"], 8]);
  expect(first.findings[0]).toMatchObject({
    subject: { kind: "watchdog" },
    evidence: [{ text: "shop s1: $3.00" }, { text: "shop s2: $2.00" }],
  });
  expect((await folder.check({ minutesLater: 2 })).found).toEqual(["budget_nearing day"]);
  expect(await folder.check({ minutesLater: DAYS })).toMatchObject({ found: [], total: 0, costs: { s1: 56 } });
});

it("prices the sessions that earlier releases have read without judging their calls again, and mends a damaged ledger", async () => {
  const folder = transcripts("", []);
  folder.write("s1.jsonl", reply(worth(1)), claudeLines({ timestamp: ago(5) }).bash("gh pr merge 7 --admin", "Merged"));
  await folder.check();
  for (const ledger of [undefined, { prices: 7 }]) {
    const state = folder.state();
    for (const { digest } of Object.values(state.sessions.cursors)) digest.ledger = ledger;
    writeFileSync(folder.stateFile, JSON.stringify({ ...state, incidents: [] }));
    expect(await folder.check()).toMatchObject({ total: 1, found: [], sessions: [{ toolCalls: 1 }] });
  }
});

it("keeps the ledger of a session that has worked every minute for three days small", async () => {
  const folder = transcripts();
  folder.write(
    "s1.jsonl",
    Array.from({ length: 3 * DAYS }, (_, n) => reply(worth(0.012345), { minutesAgo: 3 * DAYS - n })),
  );
  expect(await folder.check()).toMatchObject({ total: 17.7768, costs: { s1: 53.3304 } });
  const [{ digest }] = Object.values(folder.state().sessions.cursors);
  expect(JSON.stringify(digest.ledger).length).toBeLessThan(2400);
});

describe("a report", () => {
  it("prices a session that has been idle for over a day without judging it, whatever its file's time", async () => {
    const folder = transcripts("budgets: { session: 1 }", []);
    const merge = claudeLines({ timestamp: ago(3 * DAYS) }).bash("gh pr merge 7 --admin", "Merged");
    folder.write(
      "s1.jsonl",
      reply(worth(2), { minutesAgo: 9 * DAYS }),
      reply(worth(3), { minutesAgo: 3 * DAYS }),
      merge,
    );
    const expected = { total: 3, found: [], sessions: [{ state: "idle", costUsd: 5, tokens: 5e6, toolCalls: null }] };
    expect(await folder.report("7d")).toMatchObject(expected);
    folder.age("s1.jsonl", 3 * DAYS);
    expect(await folder.report("7d")).toMatchObject(expected);
  });

  it("starts its days at midnight in the digest's time zone", async () => {
    const folder = transcripts("digest: { timezone: Asia/Kathmandu }");
    const times = ["2026-03-01T18:14:00Z", "2026-03-01T18:15:00Z"];
    folder.write(
      "s1.jsonl",
      times.map((timestamp, n) => reply(worth(n + 1), { timestamp })),
    );
    const days = [
      { key: "2026-03-01", costUsd: 1 },
      { key: "2026-03-02", costUsd: 2 },
    ];
    expect((await folder.report("36500d")).spend.byDay).toMatchObject(days);
  });
});

describe("a subscription's quota", () => {
  function writeQuota(folder, id, minutesAgo, primary, secondary = 10) {
    const { start, status } = codexLines("gpt-5.5", { id }, minutesAgo);
    const window = (used_percent, window_minutes) => ({ used_percent, window_minutes, resets_at: NOW / 1000 + 600 });
    const rate_limits = { primary: window(primary, 299), secondary: window(secondary, 10_080) };
    folder.write(`${id}.jsonl`, start, status({ type: "token_count", info: null, rate_limits }));
  }

  it("is near at 90%, once for all sessions, by the latest word on it, and until it resets", async () => {
    const folder = transcripts();
    writeQuota(folder, "a", 9, 89.9);
    expect((await folder.check()).found).toEqual([]);
    writeQuota(folder, "b", 8, 90, 97);
    writeQuota(folder, "c", 7, 91, 97);
    expect((await folder.check()).found).toEqual(["quota_nearing codex 5-hour", "quota_nearing codex 7-day"]);
    writeQuota(folder, "d", 6, 2, 97);
    expect((await folder.check()).findings).toMatchObject([
      { severity: "low", summary: expect.stringContaining("7-day limit of codex is 97% used") },
    ]);
    expect((await folder.check({ minutesLater: 11 })).found).toEqual([]);
  });

  it("is read from Claude Code's stream", async () => {
    const folder = transcripts();
    const rate_limit_info = {
      status: "allowed_warning",
      rateLimitType: "five_hour",
      utilization: 0.93,
      resetsAt: NOW / 1000 + 600,
    };
    folder.write(
      "run.jsonl",
      { type: "system", subtype: "init", session_id: "s1" },
      { type: "rate_limit_event", rate_limit_info },
    );
    expect((await folder.check()).found).toEqual(["quota_nearing claude-code 5-hour"]);
  });
});

describe("a loop whose runner logs its costs", () => {
  const iteration = (cost, minutesAgo) => ({
    cost,
    ended_at: ago(minutesAgo),
    completed_items: [`item ${minutesAgo}`],
  });
  function setUp(iterations, config = "") {
    const loop = folderWith({
      "status.json": JSON.stringify({ loop_id: "nightly", state: "running", started_at: ago(200), iterations }),
    });
    return { loop, folder: transcripts(config, ["--only", "spend", "--loops", loop]) };
  }

  it("counts once with its sessions, at its own figure, and the iteration in progress is estimated", async () => {
    const { loop, folder } = setUp([iteration(1.1, 150), iteration(2.2, 20)]);
    for (const [sessionId, dollars, minutesAgo] of [
      ["i1", 1, 160],
      ["i2", 2, 25],
      ["i3", 4, 5],
    ])
      folder.write(`${sessionId}.jsonl`, reply(worth(dollars), { sessionId, minutesAgo, cwd: loop }));
    folder.write("other.jsonl", reply(worth(8), { sessionId: "other", minutesAgo: 25 }));
    const { spend } = await folder.check();
    expect(spend).toMatchObject({ totalUsd: 15.3, byModel: [{ key: HAIKU }] });
    expect(spend.byAgent.map(({ key, costUsd }) => `${key} ${costUsd}`)).toEqual(["other 8", "i3 4", "nightly 3.3"]);
  });

  it("does not hide dearer work in its folder", async () => {
    const { loop, folder } = setUp([iteration(1, 20)]);
    folder.write("s1.jsonl", reply(worth(9), { minutesAgo: 25, cwd: loop }));
    expect((await folder.check()).total).toBe(9);
  });

  it("counts with no transcripts, each iteration at its time", async () => {
    const { loop } = setUp([iteration(9, 150), iteration(4, 20)]);
    const { stdout } = await cli([
      "check",
      "--loops",
      loop,
      "--only",
      "spend",
      "--config",
      "budgets: { hour: 5 }",
      "--format",
      "json",
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ spend: { totalUsd: 13 }, findings: [{ type: "budget_nearing" }] });
  });
});

it("loads the bundle's table of prices only when there is a new request to price", async () => {
  const lib = join(ROOT, "dist/lib");
  const tables = readdirSync(lib).filter((name) => readFileSync(join(lib, name), "utf8").includes("api_pattern:"));
  const spy = join(scratch(), "spy.cjs");
  const logReads =
    "const fs = require('fs').promises, { readFile } = fs; fs.readFile = (path, ...rest) => (console.error(String(path)), readFile(path, ...rest));";
  writeFileSync(spy, logReads);
  const loadsTable = async (...args) => {
    const { stderr } = await spawnClean(process.execPath, ["--require", spy, join(ROOT, "dist/cli.js"), ...args]);
    return tables.some((name) => stderr.includes(`/${name}\n`));
  };
  const folder = transcripts();
  folder.write("s1.jsonl", reply(worth(1)));
  const check = ["check", "--transcripts", folder.folder, "--state-file", folder.stateFile];
  expect([await loadsTable(...check), await loadsTable(...check), await loadsTable("--version")]).toEqual([
    true,
    false,
    false,
  ]);
});
