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
import { describe, expect, it, onTestFinished } from "vitest";
import { TranscriptReader } from "../../src/adapters/transcripts/reader.js";
import { LIMITS } from "../../src/model/limits.js";
import { DAY } from "../../src/model/time.js";
import { scratch } from "../support/run.js";
import { claudeLines, follower, writeLines } from "../support/transcripts.js";

const { prompt, bash, say, use, result } = claudeLines();
const many = (count: number, output = "") => Array.from({ length: count }, (_, n) => bash(`step ${n}`, output));

function setUp(...lines: unknown[]) {
  const folder = scratch();
  const path = writeLines(join(folder, "a.jsonl"), ...lines);
  return { folder, path, cycle: follower(() => new TranscriptReader([folder])) };
}

function lowerLimit(name: keyof typeof LIMITS, value: number) {
  const usual = LIMITS[name];
  Object.assign(LIMITS, { [name]: value });
  onTestFinished(() => void Object.assign(LIMITS, { [name]: usual }));
}

describe("from cycle to cycle", () => {
  it("gives each call once, at whatever bytes the cycles fall", async () => {
    const lines = [
      prompt(),
      use("p", "Bash", { command: "slow" }),
      ...many(70, "é😀"),
      result("p", "Exit code 1", true),
      say("Done."),
    ];
    const bytes = readFileSync(setUp(...lines).path);
    const expected = [...many(70).map((_, n) => `step ${n}`), "slow (failed)"];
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
    const { path, cycle } = setUp(...many(200, "private words"));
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
    const { cycle } = setUp(titled("draft"), titled("architect"), ...many(70), say("Done."));
    for (const { session, stored } of [await cycle(), await cycle()]) {
      expect(session.title).toBe("architect");
      expect(stored).not.toContain("architect");
    }
  });

  it("streams again what is too large to hold", async () => {
    const { path, cycle } = setUp(...many(18, "x".repeat(2 ** 20)));
    expect((await cycle()).commands).toHaveLength(18);
    writeLines(path, bash("next"));
    expect((await cycle()).commands).toEqual(["next"]);
  });

  it.each([1, 5])("starts over on a file that was replaced by one of %i calls", async (count) => {
    const { path, cycle } = setUp(bash("old"), bash("older"));
    await cycle();
    truncateSync(path);
    writeLines(path, ...many(count));
    expect(await cycle()).toMatchObject({ commands: { length: count }, session: { toolCalls: count } });
  });

  it("looks back a day with no state, and as far as the last cycle with it", async () => {
    const daysAgo = (days: number, command: string) =>
      claudeLines({ timestamp: new Date(Date.now() - days * DAY) }).bash(command);
    expect((await setUp(daysAgo(1.1, "old"), daysAgo(0.9, "new")).cycle()).commands).toEqual(["new"]);
    const { folder, cycle } = setUp();
    await cycle({ now: Date.now() - 3 * DAY });
    writeLines(join(folder, "b.jsonl"), daysAgo(4, "before"), daysAgo(2, "in the gap"));
    expect((await cycle()).commands).toEqual(["in the gap"]);
  });

  it("lists only the newest of the files from before the look-back", async () => {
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
  it("names lines that are not JSON, and reads around them", async () => {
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
  ])("takes a file of %s for no empty fleet", async (_, content) => {
    const { folder, path, cycle } = setUp();
    writeFileSync(path, content);
    await expect(cycle()).rejects.toThrow(/no Claude Code or Codex session in a\.jsonl.*UTF-8/);
    writeLines(join(folder, "b.jsonl"), bash("ls"));
    expect(await cycle()).toMatchObject({ commands: ["ls"], reasons: expect.stringContaining("a.jsonl") });
  });

  it("says so of a missing path and of an empty folder or file", async () => {
    const [folder, { path }] = [scratch(), setUp(bash("ls"))];
    const read = (...paths) => follower(() => new TranscriptReader(paths))();
    await expect(read(join(folder, "typo"))).rejects.toThrow(/typo \(ENOENT\)/);
    expect(await read(join(folder, "typo"), path)).toMatchObject({ complete: false, commands: ["ls"] });
    for (const empty of [folder, setUp().path]) expect((await read(empty)).reasons).toContain("no recent session");
  });

  it("follows no link, and reads a file named twice once", async () => {
    const { folder, path } = setUp(bash("ls"));
    symlinkSync(folder, join(folder, "circle"));
    symlinkSync(setUp(bash("outside")).path, join(folder, "link.jsonl"));
    expect((await follower(() => new TranscriptReader([folder, path]))()).commands).toEqual(["ls"]);
  });
});

describe("limits", () => {
  it("reads a line of just under 32 MiB, and names a longer one", async () => {
    const { cycle } = setUp(
      bash("under", "x".repeat(LIMITS.lineBytes - 1000)),
      prompt("x".repeat(LIMITS.lineBytes * 1.2)),
      bash("after"),
    );
    expect(await cycle()).toMatchObject({
      commands: ["under", "after"],
      reasons: expect.stringMatching(/1 line .* 32 MiB/),
    });
  });

  it("judges no file that it has not read to the end, and reads on in the next cycle", async () => {
    lowerLimit("transcriptBytes", 2 ** 20);
    const { cycle } = setUp(...many(15, "x".repeat(100_000)));
    const [first, second] = [await cycle(), await cycle()];
    expect(first).toMatchObject({
      sessions: [],
      rows: [{ state: "unknown" }],
      reasons: expect.stringContaining("limit of 1 MiB"),
    });
    expect(second).toMatchObject({ unchecked: [], session: { toolCalls: 15 } });
    expect([...first.sifted, ...second.sifted].filter(({ status }) => status === "ok")).toHaveLength(15);
  });

  it("stops when its time is up", async () => {
    const { folder } = setUp(...many(30, "x".repeat(100_000)));
    let time = Date.now();
    const fleet = await follower(() => new TranscriptReader([folder], () => (time += 50_000)))();
    expect(fleet).toMatchObject({ sessions: [], reasons: expect.stringContaining("80 s") });
  });

  it.each([
    ["transcriptFiles", "5 transcript files"],
    ["sessions", "5 sessions"],
  ])("names the limit on %s", async (name, words) => {
    lowerLimit(name, 5);
    const { folder, path, cycle } = setUp(bash("ls"));
    mkdirSync(join(folder, "more"));
    const add = (from, to) => many(to - from).map((_, n) => linkSync(path, join(folder, "more", `${from + n}.jsonl`)));
    add(1, 5);
    expect((await cycle()).complete).toBe(true);
    add(5, 20);
    expect(await cycle()).toMatchObject({ complete: false, reasons: expect.stringContaining(words) });
  });
});
