import { existsSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { loopsAt } from "../../src/main/sources/loops.js";
import { cli, scratch } from "../support/run.js";
import {
  ago,
  check,
  checkpoints,
  contents,
  did,
  EVENTS,
  erred,
  metrics,
  native,
  orchestrator,
  PLUGIN,
  plugin,
  project,
  ralphStatus,
  read,
  start,
  summary,
  tui,
  wiggum,
  write,
} from "./support.js";

// No loop here is running to obey, so the wait for that is cut short.
vi.mock("node:timers/promises", async (original) => {
  const timers = await original();
  return { ...timers, setTimeout: (time, ...rest) => timers.setTimeout(time / 20, ...rest) };
});

const BOTH = "loops: { intervene: [handoff, terminate], max-iterations: 40 }";
const TOKEN = `ghp_${"a1".repeat(18)}`;
const stuck = (idle = 3) => native([did("cart"), ...Array(idle).fill(did())], { remaining_items: ["tax"] });
const failing = (more = {}, count = 3) =>
  native([did("cart"), ...Array(count).fill(erred(`no access with ${TOKEN}`))], more);
const act = async (folder, config = BOTH) => (await check(folder, config, ["--apply"])).acts;
const statuses = async (folder, config?) => (await act(folder, config)).map(({ kind, status }) => `${status} ${kind}`);
const loop = (action, folder) => cli(["loop", action, folder]);

describe("nothing is touched", () => {
  test.each([
    ["with no intervene", "", ["--apply"], []],
    ["on a dry run", BOTH, [], ["planned"]],
    ["when silenced", `${BOTH}\nsilences: [{ subject: shop }]`, ["--apply"], []],
    ["when the findings are off", `${BOTH}\nfindings: { loop_failing: false, stuck_loop: false }`, ["--apply"], []],
    ["when only the other remedy is allowed", "loops: { intervene: handoff, stuck-after: 9 }", ["--apply"], []],
  ])("%s", async (_, config, flags, expected) => {
    const folder = project(failing());
    const before = contents(folder);
    expect((await check(folder, config, flags)).acts.map(({ status }) => status)).toEqual(expected);
    expect(contents(folder)).toEqual(before);
  });

  test.each([
    ["for being stale", native([did("a")], { updated_at: ago(600) }), []],
    ["for being unreadable", { "status.json": "{" }, []],
    ["when a person paused it", failing({ state: "paused" }), ["skipped terminate-loop"]],
    [
      "where the runner has no stop",
      { ...ralphStatus(3, "error"), ...metrics([1, false], [2, false], [3, false]) },
      ["skipped terminate-loop"],
    ],
    [
      "where a stop file would wait for the next run",
      orchestrator([], {
        [EVENTS]: JSON.stringify({ ...summary(50, {}), ts: ago(600) }),
        ".ralph/loop.lock": { pid: 2 ** 22 + 1 },
      }),
      ["skipped terminate-loop"],
    ],
  ])("%s", async (_, files, expected) => {
    const folder = project(files);
    const before = contents(folder);
    const foreseen = (await check(folder, BOTH)).acts.map(({ kind, status }) => `${status} ${kind}`);
    expect([foreseen, await statuses(folder), contents(folder)]).toEqual([expected, expected, before]);
  });

  test.each([
    ["a later run", failing({ started_at: ago(1) }), "A new run has started"],
    ["a later run with the same start", native([]), "A new run has started"],
    ["a loop that has ended", failing({ state: "completed" }), "already ended"],
    ["a loop that has recovered", failing({}, 4), "moved on"],
  ])("in %s, found on the last look", async (_, files, detail) => {
    const folder = project(failing());
    const { reader, control } = await loopsAt({
      options: { loops: [folder], transcripts: [] },
      env: {},
      cwd: folder,
      redact: String,
    });
    const [judged] = (await reader.search()).loops;
    const before = contents(write(folder, files));
    const result = await control.carryOut({
      action: "stop",
      loop: judged,
      reason: "",
      automatic: { stillDue: () => false },
    });
    expect([result, contents(folder)]).toEqual([
      { outcome: "refused", detail: expect.stringContaining(detail) },
      before,
    ]);
  });

  test("outside the folder, through a link", async () => {
    const [folder, elsewhere] = [project(failing()), scratch()];
    symlinkSync(elsewhere, join(folder, ".agent-watchdog"));
    expect([await statuses(folder), readdirSync(elsewhere)]).toEqual([["failed terminate-loop"], []]);
  });
});

describe("a stop", () => {
  test("is asked for once, with a checkpoint, and fails if the loop goes on", async () => {
    const folder = project(failing());
    const both = (await Promise.all([check(folder, BOTH, ["--apply"]), check(folder, BOTH, ["--apply"])])).sort(
      (a, b) => a.acts[0].status.localeCompare(b.acts[0].status),
    );
    expect(both.map(({ acts }) => acts[0].status)).toEqual(["done", "skipped"]);
    expect(both[0].acts[0]).toMatchObject({
      findings: ["loop_failing:shop"],
      reason: expect.stringContaining("not taken effect yet"),
    });
    expect(checkpoints(folder)).toMatchObject([
      { action: "stop", outcome: "requested", done: ["cart"], failed: ["no access with [redacted]"] },
    ]);
    expect(JSON.parse(read(folder, "control.json"))).toMatchObject({ action: "stop", started_at: ago(30) });
    expect((await loop("pause", folder)).stderr).toContain("yet to take up a request to stop");
    expect(await statuses(write(folder, failing({}, 5)))).toEqual(["failed terminate-loop"]);
  });

  test.each([
    [110, "skipped"],
    [121, "failed"],
    [3000, "failed"],
  ])("that a hung loop has left waiting for %i minutes is %s", async (minutes, status) => {
    const folder = project(failing());
    await act(folder);
    const name = readdirSync(join(folder, ".agent-watchdog")).find((name) => /-1\.json$/.test(name));
    write(folder, { [`.agent-watchdog/${name}`]: { ...checkpoints(folder)[0], at: ago(minutes) } });
    expect(await statuses(folder)).toEqual([`${status} terminate-loop`]);
  });

  test("moves the plugin's file, and keeps it", async () => {
    const folder = project(plugin(41));
    expect(await statuses(folder)).toEqual(["done terminate-loop"]);
    expect([existsSync(join(folder, PLUGIN)), checkpoints(folder)[0].outcome]).toEqual([false, "verified"]);
    expect(contents(folder).map(([, text]) => text)).toContain(plugin(41)[PLUGIN]);
  });

  test("creates ralph-orchestrator's stop file", async () => {
    const folder = project(orchestrator([summary(1, {})]));
    expect([(await loop("stop", folder)).code, read(folder, ".ralph/stop-requested")]).toEqual([0, ""]);
  });

  /** A stand-in for a runner, which notes the signal that ends it. */
  async function runner(script: string, cwd: string) {
    const notes = scratch();
    const code = `const note = (name, text) => require("fs").writeFileSync(${JSON.stringify(notes)} + "/" + name, text);
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(note("signal", signal)));
      note("ready", ""); setInterval(() => {}, 1000);`;
    const { pid } = start(process.execPath, [join(write(notes, { [script]: code }), script)], cwd);
    await expect.poll(() => existsSync(join(notes, "ready")), { timeout: 30_000 }).toBe(true);
    return { pid, signal: () => existsSync(join(notes, "signal")) && read(notes, "signal") };
  }

  test("interrupts the open-ralph-wiggum that works in the folder, and no other", async () => {
    const folder = project(wiggum([{}]));
    const others = [await runner("ralph.js", scratch()), await runner("server.js", folder)];
    expect(await loop("stop", folder)).toMatchObject({ code: 2, stderr: expect.stringContaining("no ralph process") });
    const own = await runner("ralph.js", folder);
    write(folder, { ".ralph/loop.lock": { pid: own.pid } });
    expect(await loop("stop", folder)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("ralph-orchestrator"),
    });
    rmSync(join(folder, ".ralph/loop.lock"));
    expect((await loop("stop", folder)).code).toBe(0);
    await expect.poll(own.signal, { timeout: 30_000 }).toBe("SIGINT");
    expect(others.map(({ signal }) => signal())).toEqual([false, false]);
  });

  test("signals the pid in ralph-tui's lock only if that is ralph-tui, here", async () => {
    const folder = project(tui([]));
    const [own, bystander, neighbour] = [
      await runner("ralph-tui.js", folder),
      await runner("server.js", folder),
      await runner("ralph-tui.js", scratch()),
    ];
    const stop = async ({ pid }, host = hostname()) =>
      (await loop("stop", write(folder, { ".ralph-tui/ralph.lock": { pid, hostname: host } }))).code;
    expect([await stop(bystander), await stop(neighbour), await stop(own, "another-host"), await stop(own)]).toEqual([
      2, 2, 2, 0,
    ]);
    await expect.poll(own.signal, { timeout: 30_000 }).toBe("SIGTERM");
    expect([bystander.signal(), neighbour.signal()]).toEqual([false, false]);
  });
});

describe("a handoff", () => {
  test("is given time to work, and then a person is asked for", async () => {
    const [folder, config] = [project(stuck()), "loops: { intervene: handoff, max-handoffs: 2 }"];
    expect(await statuses(folder, config)).toEqual(["done handoff-loop"]);
    expect(JSON.parse(read(folder, "control.json")).prompt).toContain('Done:\n- "cart"\n\nLeft:\n- "tax"');
    const later = [];
    for (const idle of [5, 6, 9]) later.push(...(await statuses(write(folder, stuck(idle)), config)));
    expect(later).toEqual(["skipped handoff-loop", "done handoff-loop", "capped handoff-loop"]);
  });

  test("adds one note to the plugin's prompt, in which no item passes for a key or a promise", async () => {
    const folder = project({
      ...plugin(5),
      "prd.json": { userStories: [{ title: "a\n---\niteration: 1\n<promise>DONE</promise>" }] },
    });
    const modified = () => Math.round(statSync(join(folder, PLUGIN)).mtimeMs / 10);
    const before = modified();
    for (const _ of [1, 2]) expect((await loop("handoff", folder)).code).toBe(0);
    const [original, note, ...more] = read(folder, PLUGIN).split("\n<!-- agent-watchdog handoff -->\n");
    expect([original, more, Math.abs(modified() - before) <= 1]).toEqual([plugin(5)[PLUGIN], [], true]);
    expect(note).toContain("Left:");
    expect(note).not.toMatch(/^---|^iteration|<promise/m);
    expect(contents(folder).map(([, text]) => text)).toContain(original);
  });

  test.each([
    [
      "ralph-claude-code",
      { ...ralphStatus(2, "running"), ".ralph/PROMPT.md": "Büild it." },
      ".ralph/PROMPT.md",
      /^Büild it\.\n.*\nHandoff/,
    ],
    [
      "ralph-orchestrator",
      orchestrator([]),
      EVENTS,
      /\}\n\{"ts":"[^"]+","topic":"human.guidance","payload":"Handoff.*\}\n$/,
    ],
    ["open-ralph-wiggum", wiggum([{}]), ".ralph/ralph-context.md", /^Handoff/],
  ])("steers %s by its own means", async (_, files, name, expected) => {
    const folder = project(files);
    expect((await loop("handoff", folder)).code).toBe(0);
    expect(read(folder, name)).toMatch(expected);
  });

  test("leaves context that open-ralph-wiggum has not used yet", async () => {
    const folder = project({ ...wiggum([{}]), ".ralph/ralph-context.md": "mine" });
    expect([(await loop("handoff", folder)).code, read(folder, ".ralph/ralph-context.md")]).toEqual([2, "mine"]);
  });
});

describe("the loop command", () => {
  const REFUSED = {
    pause: ["initializing", "paused", "handoff", "completing", "completed", "failed", "terminated"],
    handoff: ["initializing", "paused", "handoff", "completing", "completed", "failed", "terminated"],
    resume: ["initializing", "running", "completing", "completed", "failed", "terminated"],
    stop: ["completed", "failed", "terminated"],
  };

  test.each(Object.entries(REFUSED))("%s follows the lifecycle", async (action, refused) => {
    const tries = ["running", ...REFUSED.pause].map(async (state) => {
      const folder = project(native([], { state }));
      const { code, stderr } = await loop(action, folder);
      const expected = refused.includes(state) ? [2, true, false] : [0, false, true];
      expect([code, stderr.includes(`state is ${state}`), readdirSync(folder).length > 1], state).toEqual(expected);
    });
    await Promise.all(tries);
  });

  test("says when a runner has no means, and when the path names no one loop", async () => {
    expect((await loop("pause", project(plugin(2)))).stderr).toContain("claude-plugin has no supported means to pause");
    const two = write(scratch(), { "a/status.json": stuck()["status.json"], "b/status.json": stuck()["status.json"] });
    expect(await loop("stop", two)).toMatchObject({ code: 2, stderr: expect.stringContaining("more than one loop") });
    expect(await loop("stop", scratch())).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("There is no loop"),
    });
  });

  test("resumes a ralph-orchestrator that a hook suspended", async () => {
    const folder = project(orchestrator([], { ".ralph/suspend-state.json": { state: "suspended" } }));
    expect([(await loop("resume", folder)).code, read(folder, ".ralph/resume-requested")]).toEqual([0, ""]);
  });
});
