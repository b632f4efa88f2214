import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LoopFiles } from "../../src/adapters/loops/files.js";
import { readRalphClaudeCode } from "../../src/adapters/loops/ralph-claude-code.js";
import { once } from "../../src/model/collections.js";
import { cli, scratch } from "../support/run.js";
import {
  check,
  did,
  EVENTS,
  erred,
  metrics,
  native,
  orchestrator,
  outputs,
  PLUGIN,
  plugin,
  project,
  ralphStatus,
  summary,
  tui,
  wiggum,
  write,
} from "./support.js";

const SAMPLES = {
  native: native(
    [
      { ...did("a"), cost: 1.5 },
      { ...erred("x"), cost: 2 },
    ],
    { max_cost: 3.5, health: "DEGRADED" },
  ),
  "ralph-claude-code": {
    ...ralphStatus(3, "running"),
    ...metrics([1, false], [2, false]),
    ...outputs({ total_cost_usd: 1.5 }, { total_cost_usd: 2 }),
    ".ralph/fix_plan.md": "- [x] a\n- [ ] b\n",
  },
  "ralph-orchestrator": orchestrator([summary(1, { cost_usd: 2 })]),
  "open-ralph-wiggum": wiggum([{ exitCode: 1 }, { exitCode: 1 }], { maxIterations: 2 }),
  "claude-plugin": plugin(7, "max_iterations: 5"),
  "ralph-tui": tui([{ status: "failed" }, { status: "failed" }]),
};
const textOf = (content) => (typeof content === "string" ? content : JSON.stringify(content, null, 2));
const mapped = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [name, change(textOf(content), name)]));
const under = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
const reading = async (files) => {
  const { loop, types, unchecked } = await check(project(files));
  return { ...loop, path: "", types, unchecked };
};

describe.each(Object.entries(SAMPLES))("%s", (format, files) => {
  const cleanReading = once(() => reading(files));

  test.each([
    ["a BOM", (text) => `\uFEFF${text}`],
    ["CRLF", (text) => `${text}\n`.replaceAll("\n", "\r\n")],
    ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["tabs", (text) => text.replaceAll(": ", ":\t")],
    [
      "capitals",
      (text, name) =>
        name.includes("current-")
          ? text
          : text.replace(/\\.|true|false|./g, (one) => (one.length > 1 ? one : one.toUpperCase())),
    ],
    ["quoted numbers", (text) => text.replace(/((?<!\\)": ?|^\w+: )([\d.]+)(?=[,}\n])/gm, '$1"$2"')],
  ])("reads the same with %s", async (_, change) => {
    const clean = await cleanReading();
    expect([clean.format, clean.state]).toEqual([format, "running"]);
    expect(await reading(mapped(files, change))).toEqual(clean);
  });

  test.each([
    ["empty", () => ""],
    ["half-written", (text) => text.slice(0, text.length / 2)],
  ])("is reported by name when %s, and hides no other", async (_, change) => {
    const [name] = Object.keys(files);
    const bad = { ...files, [name]: change(textOf(files[name])) };
    const { loops, findings } = await check(
      write(scratch(), { ...under("bad", bad), ...under("good", native([did("a")])) }),
    );
    expect(loops.map(({ id, state, format }) => [id, state, format])).toEqual([
      ["bad", "unknown", format],
      ["good", "running", "native"],
    ]);
    expect(findings).toMatchObject([
      { type: "loop_unreadable", severity: "medium", summary: expect.stringContaining(name) },
    ]);
  });

  test("no damage to its files is an internal error", async () => {
    const junk = fc.oneof(
      fc.string(),
      fc.json({ maxDepth: 2 }),
      fc.constantFrom("1e999", "-1", "null", "[]", "9".repeat(30), "\x1b[1m"),
    );
    const damage = fc.tuple(fc.constantFrom(...Object.keys(files)), fc.nat(), junk);
    const copies = fc.sample(damage, { seed: 6, numRuns: 120 }).map(([name, at, text], index) => {
      const parts = textOf(files[name]).split(/(?<=: ?)("[^"]*"|[\w.]+)/);
      return under(`loop-${index}`, { ...files, [name]: parts.with(at % parts.length, text).join("") });
    });
    const report = await check(write(scratch(), Object.assign({}, ...copies)));
    expect([report.audits[0].status, report.loops.length > 100]).toEqual(["findings", true]);
    expect(JSON.stringify(report)).not.toContain("Internal error");
  });
});

test.each([
  [
    { iterations: [{ cost: "1,50" }] },
    'entry 1 of "iterations": "cost" must be dollars such as 1.25, not below 0, but is "1,50"',
  ],
  [{ iterations: [{ cost: -3 }] }, "but is -3"],
  [{ iterations: "three" }, '"iterations" must be a list of objects'],
  [{ state: "sleepy" }, '"state" must be one of initializing, running'],
  [{ started_at: "01/02/2027" }, '"started_at" must be a time such as'],
])("a value that makes no sense is named: %j", async (more, message) => {
  expect((await check(project(native([], more)))).findings[0].summary).toContain(message);
});

test.each([
  "2020-01-31T18:00:00Z",
  "2020-01-31 19:00+01:00",
  "2020-01-31T13:00:00.000000000-0500",
  "2020-01-31 18:00:00 UTC",
  1580493600,
  "1580493600000",
])("the time %s is read", async (updated_at) => {
  expect((await check(project(native([], { updated_at })))).findings[0].summary).toContain("2020-01-31 18:00 UTC");
});

test("whatever leaks into ralph-claude-code's reason, the rest is salvaged", () => {
  const folder = scratch();
  const leak = fc.string({ unit: fc.constantFrom(..."\x1b[m\n\\'\"a :") });
  const salvaged = fc.property(leak, (text) => {
    write(folder, {
      ".ralph/status.json": `{"loop_count": 3, "status": "completed", "exit_reason": "${text}\npermission_denied"}`,
    });
    expect(readRalphClaudeCode(new LoopFiles(folder))).toMatchObject({ state: "failed", iterations: 2 });
  });
  fc.assert(salvaged, { seed: 6 });
});

describe("a loop's folder is never left", () => {
  const elsewhere = {
    "elsewhere/events.jsonl": orchestrator([summary(1, { cost_usd: 77 })])[EVENTS],
    "elsewhere/plan.md": "- [x] a",
  };

  test.each([
    "../elsewhere/events.jsonl",
    ".ralph/../../elsewhere/events.jsonl",
    "ROOT/elsewhere/events.jsonl",
    ".ralph/link.jsonl",
  ])("by the pointer %s", async (pointer) => {
    const root = write(scratch(), elsewhere);
    write(root, { "shop/.ralph/current-events": pointer.replace("ROOT", root) });
    symlinkSync(join(root, "elsewhere/events.jsonl"), join(root, "shop/.ralph/link.jsonl"));
    const { loop, types } = await check(join(root, "shop"));
    expect([loop.costUsd, types]).toEqual([null, ["loop_unreadable"]]);
  });

  test("by a linked plan, and a pipe in its place is not waited on", async () => {
    const root = write(scratch(), { ...elsewhere, ...under("a", plugin(1)), ...under("b", plugin(1)) });
    symlinkSync(join(root, "elsewhere/plan.md"), join(root, "a/TODO.md"));
    execFileSync("mkfifo", [join(root, "b/TODO.md")]);
    const { loops, unchecked } = await check(root);
    expect(loops.map(({ itemsDone }) => itemsDone)).toEqual([null, null]);
    expect(unchecked.map(({ reason }) => reason)).toEqual([
      expect.stringContaining("leads outside"),
      "TODO.md is not a regular file.",
    ]);
  });
});

describe("the search", () => {
  const loop = native([did("a")]);

  test("tells runners that share a folder apart, and skips what is no loop", async () => {
    const root = write(scratch(), {
      ...under("shop", {
        ...SAMPLES["ralph-claude-code"],
        ...SAMPLES["ralph-orchestrator"],
        ...SAMPLES["open-ralph-wiggum"],
      }),
      ...under("node_modules/x", loop),
      ...under(".git/x", loop),
      "site/status.json": { state: "green", uptime: 1 },
    });
    symlinkSync(project(loop), join(root, "link"));
    const { loops } = await check(root, "", ["--loops", join(root, "shop/.ralph/status.json")]);
    expect(loops.map(({ format }) => format).sort()).toEqual([
      "open-ralph-wiggum",
      "ralph-claude-code",
      "ralph-orchestrator",
    ]);
    expect([new Set(loops.map(({ id }) => id)).size, loops[0].path]).toEqual([3, join(root, "shop")]);
  });

  test("goes eight folders down, and says so at nine", async () => {
    const { loops, unchecked } = await check(
      write(scratch(), { ...under("1/2/3/4/5/6/7/8", plugin(1)), ...under("1/2/3/4/5/6/7/8/9", loop) }),
    );
    expect([loops.map(({ id }) => id), unchecked[0].reason]).toEqual([
      ["8"],
      expect.stringContaining("depth limit of 8"),
    ]);
  });

  test("takes 1,000 loops, and names the limit past that", async () => {
    const many = (from, to) =>
      Object.assign({}, ...Array.from({ length: to - from }, (_, n) => under(`${from + n}`, loop)));
    const root = write(scratch(), many(0, 1000));
    expect(await check(root).then(({ loops, unchecked }) => [loops.length, unchecked])).toEqual([1000, []]);
    const over = await check(write(root, many(1000, 1200)));
    expect([over.loops.length, over.unchecked[0].reason]).toEqual([
      1000,
      expect.stringContaining("limit of 1,000 loops"),
    ]);
  });

  test("reads a state file of 32 MiB, and names the limit past that", async () => {
    const folder = project({ "status.json": textOf(loop["status.json"]).padEnd(32 * 2 ** 20) });
    expect((await check(folder)).loop.state).toBe("running");
    truncateSync(join(folder, "status.json"), 2 ** 30);
    expect((await check(folder)).findings[0].summary).toContain("over the limit of 32 MiB");
  });

  test("with no source, it looks below the working directory, where a stranger's broken file is no loop", async () => {
    const cwd = write(scratch(), { ...under("a", loop), "b/status.json": "{", "c/status.json": { state: "failed" } });
    const { code, stdout } = await cli(["check", "--format", "json"], { cwd });
    expect([code, JSON.parse(stdout).loops.map(({ id }) => id)]).toEqual([0, ["a"]]);
  });

  test("a folder with no loop is skipped, and a path that is not there is an error", async () => {
    const empty = await check(scratch());
    expect([empty.code, empty.audits[0].status]).toEqual([0, "skipped"]);
    for (const path of ["nowhere", `nowhere/${PLUGIN}`])
      expect(await cli(["check", "--loops", path])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(`${path} does not exist`),
      });
  });
});
