// Tests reading agents' transcript files. Each call of `cycle` reads what is new since the last call.
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  linkSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emptyTotals, todosOf } from "../../src/adapters/agents/session-totals.js";
import { createTranscriptReader } from "../../src/adapters/agents/transcripts/reader.js";
import { cursorSchema } from "../../src/adapters/agents/transcripts/scan.js";
import { DAY } from "../../src/model/time.js";
import { lowerLimit } from "../support/limits.js";
import { cli, scratch } from "../support/run.js";
import { claudeLines, sessionCycles, writeLines } from "../support/transcripts.js";

const { prompt, bash, say, use, result } = claudeLines();
const shellCalls = (count: number, output = "") => Array.from({ length: count }, (_, n) => bash(`step ${n}`, output));

function setUp(...lines: unknown[]) {
  const folder = scratch();
  const path = writeLines(join(folder, "a.jsonl"), ...lines);
  return { folder, path, cycle: sessionCycles(() => createTranscriptReader([folder])) };
}

describe("from cycle to cycle", () => {
  it("gives each call once, wherever in a line the file ends when a cycle reads it", async () => {
    const lines = [
      prompt(),
      use("p", "Bash", { command: "slow" }),
      ...shellCalls(70, "é😀"),
      result("p", "Exit code 1", true),
      say("Done."),
    ];
    const bytes = readFileSync(setUp(...lines).path);
    const expected = [...shellCalls(70).map((_, n) => `step ${n}`), "slow (failed)"];
    const cuts = fc.array(fc.nat(bytes.length), { maxLength: 5 });
    const property = fc.asyncProperty(cuts, async (ends) => {
      const { path, cycle } = setUp(prompt());
      const seen = [];
      let [written, last] = [0, undefined];
      for (const end of [...ends.sort((a, b) => a - b), bytes.length]) {
        appendFileSync(path, bytes.subarray(written, end));
        written = end;
        last = await cycle();
        expect(last.unchecked).toEqual([]);
        seen.push(...last.commands.filter((command) => !command.endsWith("(running)")));
      }
      expect(seen).toEqual(expected);
      expect(last.session).toMatchObject({ state: "finished", toolCalls: 71, errors: 1 });
    });
    await fc.assert(property, { seed: 4, numRuns: 25 });
  });

  it("has the latest calls in every cycle, and reads nothing before them again", async () => {
    const { path, cycle } = setUp(...shellCalls(200, "private words"));
    const { session, stored } = await cycle();
    writeFileSync(path, readFileSync(path).fill("?", 2000, 40_000));
    const again = await cycle();
    expect(again).toMatchObject({ commands: [], unchecked: [], session: { toolCalls: 200 } });
    expect(again.session.recent.map(({ id }) => id)).toEqual(session.recent.map(({ id }) => id));
    expect(session.recent).toHaveLength(60);
    expect(stored).not.toMatch(/private|step/);
    expect(stored.length).toBeLessThan(500);
  });

  it("knows a session's latest title in every cycle, without storing it", async () => {
    const titled = (customTitle) => ({ type: "custom-title", sessionId: "s1", customTitle });
    const { cycle } = setUp(titled("draft"), titled("architect"), ...shellCalls(70), say("Done."));
    for (const { session, stored } of [await cycle(), await cycle()]) {
      expect(session.title).toBe("architect");
      expect(stored).not.toContain("architect");
    }
  });

  it("delivers every call of a large file, and then only the new ones", async () => {
    const { path, cycle } = setUp(...shellCalls(18, "x".repeat(2 ** 20)));
    expect((await cycle()).commands).toHaveLength(18);
    writeLines(path, bash("next"));
    expect((await cycle()).commands).toEqual(["next"]);
  });

  it.each([1, 5])("starts over on a file that was replaced by one of %i calls", async (count) => {
    const { path, cycle } = setUp(bash("old"), bash("older"));
    await cycle();
    truncateSync(path);
    writeLines(path, ...shellCalls(count));
    expect(await cycle()).toMatchObject({ commands: { length: count }, session: { toolCalls: count } });
  });

  it("starts over on a file that was rewritten behind the same first lines", async () => {
    const start = shellCalls(8);
    const { path, cycle } = setUp(...start, bash("old"));
    await cycle();
    truncateSync(path);
    writeLines(path, ...start, bash("rewritten"), bash("last"));
    expect((await cycle()).commands.slice(-2)).toEqual(["rewritten", "last"]);
  });

  it("keeps under 1,000 characters for a long session with a long list of tasks", async () => {
    const sessionId = "388ea030-8daa-4ba1-8421-f58959caeb2c";
    const { call, line } = claudeLines({ sessionId, cwd: `/srv/${"folder/".repeat(15)}`, gitBranch: "b".repeat(60) });
    const tasks = Array.from({ length: 300 }, (_, n) => [
      ...call("TaskCreate", {}, `Task #${n + 1} created`),
      ...(n % 50 ? call("TaskUpdate", { taskId: `${n + 1}`, status: "completed" }) : []),
      line("system", { subtype: "compact_boundary" }),
    ]);
    const { session, stored } = await setUp(...tasks).cycle();
    expect(session.todos).toMatchObject({ total: 300, completed: 294 });
    expect(stored.length).toBeLessThan(1000);
  });

  it("opens a todo list as earlier releases stored it", () => {
    const todos = { statuses: { 1: "done", 2: "begun", 3: "gone", 5: "due" }, changedAt: 7 };
    const { digest } = cursorSchema.parse({
      offset: 0,
      tail: 0,
      head: "",
      modifiedAt: 0,
      digest: { ...emptyTotals(), todos },
    });
    expect(todosOf(digest)).toEqual({ total: 3, completed: 1, inProgress: 1, changedAt: 7 });
  });

  it("looks back a day with no state, and back to the last cycle with state", async () => {
    const daysAgo = (days: number, command: string) =>
      claudeLines({ timestamp: new Date(Date.now() - days * DAY) }).bash(command);
    expect((await setUp(daysAgo(1.1, "old"), daysAgo(0.9, "new")).cycle()).commands).toEqual(["new"]);
    const { folder, cycle } = setUp();
    await cycle({ now: Date.now() - 3 * DAY });
    writeLines(join(folder, "b.jsonl"), daysAgo(4, "before"), daysAgo(2, "in the gap"));
    expect((await cycle()).commands).toEqual(["in the gap"]);
  });

  it("lists only the newest of the files that are too old to be read", async () => {
    const { folder, cycle } = setUp();
    for (let n = 0; n < 25; n++) {
      const timestamp = new Date(Date.now() - (2 + n) * DAY);
      utimesSync(
        writeLines(join(folder, `${n}.jsonl`), claudeLines({ sessionId: `s${n}`, timestamp }).bash("ls")),
        timestamp,
        timestamp,
      );
    }
    const { sessions, commands } = await cycle();
    expect(commands).toEqual([]);
    expect(sessions.map(({ id, state }) => `${id} ${state}`)).toEqual(
      Array.from({ length: 20 }, (_, n) => `s${n} idle`),
    );
  });
});

describe("bad input", () => {
  it("names lines that are not JSON, and reads the other lines", async () => {
    const { path, cycle } = setUp(bash("before"));
    appendFileSync(path, '{"type":"assis\n\n[]\n');
    writeLines(path, bash("after"));
    expect(await cycle()).toMatchObject({
      commands: ["before", "after"],
      unchecked: [{ subject: "s1", reason: expect.stringContaining("2 lines") }],
    });
    expect((await cycle()).unchecked).toEqual([]);
  });

  it("reads a file with a BOM, CRLF and no last line ending", async () => {
    const { path, cycle } = setUp(bash("a"), bash("b"));
    writeFileSync(path, `\uFEFF${readFileSync(path, "utf8").trim().replaceAll("\n", "\r\n")}`);
    expect(await cycle()).toMatchObject({ commands: ["a", "b"], unchecked: [] });
  });

  it.each([
    ["other JSON", '{"level":"info"}\n'],
    ["a web page", "<html></html>"],
    ["UTF-16", Buffer.from(`\uFEFF${JSON.stringify(prompt())}\n`, "utf16le")],
  ])("reports a file of %s as an error, not as having no sessions", async (_, content) => {
    const { folder, path, cycle } = setUp();
    writeFileSync(path, content);
    await expect(cycle()).rejects.toThrow(/no Claude Code or Codex session in a\.jsonl.*UTF-8/);
    writeLines(join(folder, "b.jsonl"), bash("ls"));
    expect(await cycle()).toMatchObject({ commands: ["ls"], reasons: expect.stringContaining("a.jsonl") });
  });

  it("reports a missing path, and an empty folder or file", async () => {
    const [folder, { path }] = [scratch(), setUp(bash("ls"))];
    const read = (...paths) => sessionCycles(() => createTranscriptReader(paths))();
    await expect(read(join(folder, "typo"))).rejects.toThrow(/typo \(ENOENT\)/);
    expect(await read(join(folder, "typo"), path)).toMatchObject({ complete: false, commands: ["ls"] });
    for (const empty of [folder, setUp().path]) expect((await read(empty)).reasons).toContain("no recent session");
  });

  const newKind = (more: object) => Array(10).fill({ type: "step", timestamp: new Date(), ...more });
  it.each([
    ["Claude Code", newKind({ sessionId: "new" })],
    [
      "Claude Code, in the middle of a session",
      [claudeLines({ sessionId: "new" }).prompt(), newKind({ sessionId: "new" })],
    ],
    ["Codex", [{ type: "session_meta", payload: { id: "new" } }, newKind({ payload: {} })]],
  ])("shows a newer format of %s as unknown, and still reads the other sessions", async (_, lines) => {
    const { folder, cycle } = setUp(bash("ls"));
    writeLines(join(folder, "new.jsonl"), lines);
    for (const { rows, sessions, unchecked } of [await cycle(), await cycle()]) {
      expect([rows.find(({ id }) => id === "new").state, sessions.map(({ id }) => id)]).toEqual(["unknown", ["s1"]]);
      expect(unchecked).toMatchObject([
        { subject: "new", failed: true, reason: expect.stringContaining("newer version") },
      ]);
    }
  });

  it("passes over new kinds of line among those that it knows", async () => {
    const { cycle } = setUp(newKind({ sessionId: "s1" }), bash("ls"), newKind({ sessionId: "s1" }).slice(1));
    expect(await cycle()).toMatchObject({ unchecked: [], session: { state: "working" } });
  });

  // macOS refuses to create such a name, so the case cannot arise there.
  it.runIf(process.platform === "linux")("names a folder whose name is not UTF-8", async () => {
    const { folder, cycle } = setUp(bash("ls"));
    mkdirSync(Buffer.from(`${folder}/caf\xe9`, "latin1"));
    expect(await cycle()).toMatchObject({
      commands: ["ls"],
      complete: false,
      reasons: expect.stringContaining("not UTF-8"),
    });
  });

  it("refuses a pipe as the state file, instead of waiting for a writer", async () => {
    const { folder } = setUp(bash("ls"));
    const pipe = join(folder, "state.json");
    execFileSync("mkfifo", [pipe]);
    const { code, stdout, stderr } = await cli(["check", "--transcripts", folder, "--state-file", pipe]);
    expect([code, stdout + stderr]).toEqual([3, expect.stringContaining("regular file")]);
  });

  it("follows no symbolic link, and reads a file named twice once", async () => {
    const { folder, path } = setUp(bash("ls"));
    symlinkSync(folder, join(folder, "circle"));
    symlinkSync(setUp(bash("outside")).path, join(folder, "link.jsonl"));
    expect((await sessionCycles(() => createTranscriptReader([folder, path]))()).commands).toEqual(["ls"]);
  });
});

describe("limits", () => {
  it("judges no file that it has not read to the end, and reads on in the next cycle", async () => {
    lowerLimit("transcriptBytes", 2 ** 20);
    const { cycle } = setUp(...shellCalls(15, "x".repeat(100_000)));
    const [first, second] = [await cycle(), await cycle()];
    expect(first).toMatchObject({
      sessions: [],
      rows: [{ state: "unknown" }],
      reasons: expect.stringContaining("limit of 1 MiB"),
    });
    expect(second).toMatchObject({ unchecked: [], session: { toolCalls: 15 } });
    expect([...first.calls, ...second.calls].filter(({ status }) => status === "ok")).toHaveLength(15);
  });

  it("stops when its time is up", async () => {
    const { folder } = setUp(...shellCalls(30, "x".repeat(100_000)));
    let time = Date.now();
    const fleet = await sessionCycles(() => createTranscriptReader([folder], () => (time += 50_000)))();
    expect(fleet).toMatchObject({ sessions: [], reasons: expect.stringContaining("80 s") });
  });

  it.each([
    ["transcriptFiles", "5 transcript files"],
    ["sessions", "5 sessions"],
  ])("names the limit on %s", async (name, words) => {
    lowerLimit(name, 5);
    const { folder, path, cycle } = setUp(bash("ls"));
    mkdirSync(join(folder, "more"));
    const add = (from, to) =>
      shellCalls(to - from).map((_, n) => linkSync(path, join(folder, "more", `${from + n}.jsonl`)));
    add(1, 5);
    expect((await cycle()).complete).toBe(true);
    add(5, 20);
    expect(await cycle()).toMatchObject({ complete: false, reasons: expect.stringContaining(words) });
  });
});
