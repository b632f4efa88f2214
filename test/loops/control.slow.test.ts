// Tests pausing, resuming, handing off and stopping loops, and the checks that keep a loop from being touched.
// A loop is a Ralph loop: a runner that starts an agent on the same prompt again and again. A handoff gives a stuck
// loop a note of what is done and what is left. A checkpoint is the file in which the watchdog records an action.

import { existsSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openLoops } from "../../src/main/loop-source.js";
import { ON_REQUEST } from "../../src/model/recovery.js";
import { cli, scratch } from "../support/run.js";
import { useShortSleeps } from "../support/short-sleeps.js";
import {
  checkLoops,
  completed,
  EVENT_LOG,
  failedWith,
  folderContents,
  minutesAgo,
  nativeLoop,
  orchestratorLoop,
  PLUGIN_STATE_FILE,
  pluginLoop,
  projectWith,
  ralphMetrics,
  ralphStatus,
  readCheckpoints,
  readText,
  startProcess,
  summaryEvent,
  tuiLoop,
  wiggumLoop,
  writeFiles,
} from "./support.js";

// No real loop runs here to read a request, so the wait for it to take effect is shortened.
useShortSleeps();

const INTERVENE_CONFIG = "loops: { intervene: [handoff, terminate], max-iterations: 40 }";
const TOKEN = `ghp_${"a1".repeat(18)}`;
const stuckLoop = (idle = 3) =>
  nativeLoop([completed("cart"), ...Array(idle).fill(completed())], { remaining_items: ["tax"] });
const failingLoop = (overrides = {}, count = 3) =>
  nativeLoop([completed("cart"), ...Array(count).fill(failedWith(`no access with ${TOKEN}`))], overrides);
const intervene = async (folder, config = INTERVENE_CONFIG) =>
  (await checkLoops(folder, config, ["--apply"])).loopResponses;
const interventionStatuses = async (folder, config?) =>
  (await intervene(folder, config)).map(({ kind, status }) => `${status} ${kind}`);
const loopCommand = (action, folder) => cli(["loop", action, folder]);

describe("a loop is not touched", () => {
  test.each([
    ["if loops.intervene is not set", "", ["--apply"], []],
    ["on a dry run", INTERVENE_CONFIG, [], ["planned"]],
    ["when silenced", `${INTERVENE_CONFIG}\nsilences: [{ subject: shop }]`, ["--apply"], ["skipped"]],
    [
      "when the findings are off",
      `${INTERVENE_CONFIG}\nfindings: { loop_failing: false, stuck_loop: false }`,
      ["--apply"],
      [],
    ],
    [
      "when only a handoff is allowed and a stop is needed",
      "loops: { intervene: handoff, stuck-after: 9 }",
      ["--apply"],
      [],
    ],
  ])("%s", async (_, config, flags, expected) => {
    const folder = projectWith(failingLoop());
    const before = folderContents(folder);
    expect((await checkLoops(folder, config, flags)).loopResponses.map(({ status }) => status)).toEqual(expected);
    expect(folderContents(folder)).toEqual(before);
  });

  test.each([
    ["for being stale", nativeLoop([completed("a")], { updated_at: minutesAgo(600) }), []],
    ["for being unreadable", { "status.json": "{" }, []],
    ["when a person paused it", failingLoop({ state: "paused" }), ["skipped terminate-loop"]],
    [
      "if its runner has no way to be stopped",
      { ...ralphStatus(3, "error"), ...ralphMetrics([1, false], [2, false], [3, false]) },
      ["skipped terminate-loop"],
    ],
    [
      "where a stop file would wait for the next run",
      orchestratorLoop([], {
        [EVENT_LOG]: JSON.stringify({ ...summaryEvent(50, {}), ts: minutesAgo(600) }),
        ".ralph/loop.lock": { pid: 2 ** 22 + 1 },
      }),
      ["skipped terminate-loop"],
    ],
  ])("%s", async (_, files, expected) => {
    const folder = projectWith(files);
    const before = folderContents(folder);
    const dryRunStatuses = (await checkLoops(folder, INTERVENE_CONFIG)).loopResponses.map(
      ({ kind, status }) => `${status} ${kind}`,
    );
    expect([dryRunStatuses, await interventionStatuses(folder), folderContents(folder)]).toEqual([
      expected,
      expected,
      before,
    ]);
  });

  test.each([
    ["a later run", failingLoop({ started_at: minutesAgo(1) }), "A new run has started"],
    ["a later run with the same start", nativeLoop([]), "A new run has started"],
    ["a loop that has ended", failingLoop({ state: "completed" }), "already ended"],
    ["a loop that has recovered", failingLoop({}, 4), "no longer needs this"],
  ])("if the read just before acting finds %s", async (_, files, detail) => {
    const folder = projectWith(failingLoop());
    const { reader, control } = openLoops({
      options: { loops: [folder], transcripts: [] },
      env: {},
      cwd: folder,
      redact: String,
    });
    const [judgedLoop] = (await reader.search()).loops;
    const before = folderContents(writeFiles(folder, files));
    const causesIn = (loop) => (loop === judgedLoop ? [{ type: "loop_failing", summary: "Failing" }] : []);
    const request = { loop: judgedLoop, interventions: [{ action: "stop", causesIn }] };
    const result = await control.recover(request, ON_REQUEST);
    expect([result, folderContents(folder)]).toMatchObject([
      { outcome: "refused", detail: expect.stringContaining(detail) },
      before,
    ]);
  });

  test.each([
    [
      "a service's control.json",
      { ...failingLoop(), "control.json": { replicas: 3 } },
      "something other than a request",
    ],
    [
      "a control.json with another program's action",
      { ...failingLoop(), "control.json": { action: "stop" } },
      "something other than a request",
    ],
    [
      "a solver's status.json",
      { "status.json": { state: "running", health: "failing", max_iterations: 9 } },
      "loop_id",
    ],
    ["a training job's status.json", nativeLoop([{ loss: 0.3 }], { health: "failing" }), "loop_id"],
  ])("beside %s, and the refusal says what is lacking", async (_, files, reason) => {
    const folder = projectWith(files);
    const before = folderContents(folder);
    const refusal = [{ status: "skipped", verified: false, reason: expect.stringContaining(reason) }];
    expect((await checkLoops(folder, INTERVENE_CONFIG)).loopResponses).toMatchObject(refusal);
    expect(await intervene(folder)).toMatchObject(refusal);
    expect([(await loopCommand("stop", folder)).code, folderContents(folder)]).toEqual([2, before]);
  });

  test("if its checkpoint folder is a link that leads outside the loop's folder", async () => {
    const [folder, elsewhere] = [projectWith(failingLoop()), scratch()];
    symlinkSync(elsewhere, join(folder, ".agent-watchdog"));
    expect([await interventionStatuses(folder), readdirSync(elsewhere)]).toEqual([["failed terminate-loop"], []]);
  });
});

describe("a stop", () => {
  test("is described in a dry run, with its cause", async () => {
    expect((await checkLoops(projectWith(failingLoop()), INTERVENE_CONFIG)).loopResponses).toMatchObject([
      {
        verified: false,
        reason: expect.stringMatching(/^Would ask it to stop through control.json. Failing: 3 or more/),
      },
    ]);
  });

  test("gives way to a handoff if its own cause is silenced", async () => {
    const config = `${INTERVENE_CONFIG}\nsilences: [{ type: loop_failing, subject: shop }]`;
    expect(await interventionStatuses(projectWith(failingLoop()), config)).toEqual(["done handoff-loop"]);
  });

  test("is asked for once, with a checkpoint, and fails if the loop goes on", async () => {
    const folder = projectWith(failingLoop());
    const reports = (
      await Promise.all([
        checkLoops(folder, INTERVENE_CONFIG, ["--apply"]),
        checkLoops(folder, INTERVENE_CONFIG, ["--apply"]),
      ])
    ).sort((a, b) => a.loopResponses[0].status.localeCompare(b.loopResponses[0].status));
    expect(reports.map(({ loopResponses }) => loopResponses[0].status)).toEqual(["done", "skipped"]);
    expect(reports[0].loopResponses[0]).toMatchObject({
      findings: ["loop_failing:shop"],
      verified: false,
      reason: expect.stringContaining("not taken effect yet"),
    });
    expect(readCheckpoints(folder)).toMatchObject([
      { action: "stop", outcome: "requested", done: ["cart"], failed: ["no access with [redacted]"] },
    ]);
    expect(JSON.parse(readText(folder, "control.json"))).toMatchObject({ action: "stop", started_at: minutesAgo(30) });
    expect((await loopCommand("pause", folder)).stderr).toContain("yet to take up a request to stop");
    expect(await interventionStatuses(writeFiles(folder, failingLoop({}, 5)))).toEqual(["failed terminate-loop"]);
  });

  test.each([
    [110, "skipped"],
    [121, "failed"],
    [3000, "failed"],
  ])("that a hung loop has ignored for %i minutes is reported as %s", async (minutes, status) => {
    const folder = projectWith(failingLoop());
    await intervene(folder);
    const name = readdirSync(join(folder, ".agent-watchdog")).find((name) => /-1\.json$/.test(name));
    writeFiles(folder, { [`.agent-watchdog/${name}`]: { ...readCheckpoints(folder)[0], at: minutesAgo(minutes) } });
    expect(await interventionStatuses(folder)).toEqual([`${status} terminate-loop`]);
  });

  test("moves the Claude Code plugin's state file aside, and does not delete it", async () => {
    const folder = projectWith(pluginLoop(41));
    expect(await intervene(folder)).toMatchObject([{ kind: "terminate-loop", status: "done", verified: true }]);
    expect([existsSync(join(folder, PLUGIN_STATE_FILE)), readCheckpoints(folder)[0].outcome]).toEqual([
      false,
      "verified",
    ]);
    expect(folderContents(folder).map(([, text]) => text)).toContain(pluginLoop(41)[PLUGIN_STATE_FILE]);
  });

  test("creates ralph-orchestrator's stop file", async () => {
    const folder = projectWith(orchestratorLoop([summaryEvent(1, {})]));
    expect([(await loopCommand("stop", folder)).code, readText(folder, ".ralph/stop-requested")]).toEqual([0, ""]);
  });

  /** Starts a process that looks like a runner, and records the signal that ends it. */
  async function startFakeRunner(script: string, cwd: string) {
    const notes = scratch();
    const code = `const note = (name, text) => require("fs").writeFileSync(${JSON.stringify(notes)} + "/" + name, text);
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(note("signal", signal)));
      note("ready", ""); setInterval(() => {}, 1000);`;
    const { pid } = startProcess(process.execPath, [join(writeFiles(notes, { [script]: code }), script)], cwd);
    await expect.poll(() => existsSync(join(notes, "ready")), { timeout: 30_000 }).toBe(true);
    return { pid, signal: () => existsSync(join(notes, "signal")) && readText(notes, "signal") };
  }

  test("interrupts the open-ralph-wiggum that works in the folder, and no other", async () => {
    const folder = projectWith(wiggumLoop([{}]));
    const others = [await startFakeRunner("ralph.js", scratch()), await startFakeRunner("server.js", folder)];
    expect(await loopCommand("stop", folder)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no ralph process"),
    });
    const runner = await startFakeRunner("ralph.js", folder);
    writeFiles(folder, { ".ralph/loop.lock": { pid: runner.pid } });
    expect(await loopCommand("stop", folder)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("ralph-orchestrator"),
    });
    rmSync(join(folder, ".ralph/loop.lock"));
    writeFiles(folder, wiggumLoop([], { startedAt: new Date().toISOString() }));
    expect((await loopCommand("stop", folder)).code).toBe(0);
    await expect.poll(runner.signal, { timeout: 30_000 }).toBe("SIGINT");
    expect(others.map(({ signal }) => signal())).toEqual([false, false]);
  });

  test.each([
    ["long ago", 9000],
    ["a moment ago, so that they are not stale", 3],
  ])("signals no ralph process that is newer than files from %s", async (_, minutes) => {
    const failure = { exitCode: 1, errors: ["boom"], durationMs: 1000, endedAt: minutesAgo(minutes) };
    const folder = projectWith(wiggumLoop([failure, failure, failure], { startedAt: minutesAgo(minutes + 1) }));
    const newer = await startFakeRunner("ralph.js", folder);
    expect(await intervene(folder)).toMatchObject([
      { status: "skipped", reason: expect.stringContaining(`Process ${newer.pid} did not start when`) },
    ]);
    expect([(await loopCommand("stop", folder)).code, newer.signal()]).toEqual([2, false]);
  });

  test("interrupts an open-ralph-wiggum that resumed an old run, once an iteration shows that", async () => {
    const folder = projectWith(wiggumLoop([{}]));
    const runner = await startFakeRunner("ralph.js", folder);
    const now = new Date().toISOString();
    writeFiles(folder, wiggumLoop([{}, { startedAt: now, endedAt: now }]));
    expect((await loopCommand("stop", folder)).code).toBe(0);
    await expect.poll(runner.signal, { timeout: 30_000 }).toBe("SIGINT");
  });

  test("signals the pid in ralph-tui's lock only if it is a ralph-tui in this folder, on this host, and older than the lock", async () => {
    const folder = projectWith(tuiLoop([]));
    const [runner, bystander, neighbour] = [
      await startFakeRunner("ralph-tui.js", folder),
      await startFakeRunner("server.js", folder),
      await startFakeRunner("ralph-tui.js", scratch()),
    ];
    const stop = async ({ pid }, host = hostname(), acquiredAt = new Date().toISOString()) =>
      (await loopCommand("stop", writeFiles(folder, { ".ralph-tui/ralph.lock": { pid, hostname: host, acquiredAt } })))
        .code;
    expect([
      await stop(bystander),
      await stop(neighbour),
      await stop(runner, "another-host"),
      await stop(runner, hostname(), minutesAgo(1)),
      await stop(runner, hostname(), ""),
      await stop(runner),
    ]).toEqual([2, 2, 2, 2, 2, 0]);
    await expect.poll(runner.signal, { timeout: 30_000 }).toBe("SIGTERM");
    expect([bystander.signal(), neighbour.signal()]).toEqual([false, false]);
  });
});

describe("a handoff", () => {
  test("is repeated only after enough iterations, and only up to max-handoffs", async () => {
    const [folder, config] = [projectWith(stuckLoop()), "loops: { intervene: handoff, max-handoffs: 2 }"];
    expect(await interventionStatuses(folder, config)).toEqual(["done handoff-loop"]);
    expect(JSON.parse(readText(folder, "control.json")).prompt).toContain('Done:\n- "cart"\n\nLeft:\n- "tax"');
    const later = [];
    for (const idle of [5, 6, 9])
      later.push(...(await interventionStatuses(writeFiles(folder, stuckLoop(idle)), config)));
    expect(later).toEqual(["skipped handoff-loop", "done handoff-loop", "capped handoff-loop"]);
  });

  test("whose checkpoint is corrupt still counts towards max-handoffs, and the file is kept", async () => {
    const [folder, config] = [projectWith(stuckLoop()), "loops: { intervene: handoff, max-handoffs: 1 }"];
    await intervene(folder, config);
    const name = `.agent-watchdog/${readdirSync(join(folder, ".agent-watchdog")).find((name) => /-1\.json$/.test(name))}`;
    writeFiles(folder, { ...stuckLoop(9), [name]: "{" });
    expect([await interventionStatuses(folder, config), readText(folder, name)]).toEqual([
      ["capped handoff-loop"],
      "{",
    ]);
  });

  test("adds one note to the plugin's prompt, in which no item can pass for front matter or a completion promise", async () => {
    const folder = projectWith({
      ...pluginLoop(5),
      "prd.json": { userStories: [{ title: "a\n---\niteration: 1\n<promise>DONE</promise>" }] },
    });
    const modified = () => Math.round(statSync(join(folder, PLUGIN_STATE_FILE)).mtimeMs / 10);
    const before = modified();
    expect((await loopCommand("handoff", folder)).code).toBe(0);
    const name = readdirSync(join(folder, ".agent-watchdog")).find((name) => /-1\.json$/.test(name));
    writeFiles(folder, { [`.agent-watchdog/${name}`]: { ...readCheckpoints(folder)[0], at: minutesAgo(5) } });
    expect((await loopCommand("handoff", folder)).stdout).toContain("Added a handoff note");
    const [original, note, ...more] = readText(folder, PLUGIN_STATE_FILE).split("\n<!-- agent-watchdog handoff -->\n");
    expect([original, more, Math.abs(modified() - before) <= 1]).toEqual([pluginLoop(5)[PLUGIN_STATE_FILE], [], true]);
    expect(note).toContain("Left:");
    expect(note).not.toMatch(/^---|^iteration|<promise/m);
    expect(folderContents(folder).map(([, text]) => text)).toContain(original);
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
      orchestratorLoop([]),
      EVENT_LOG,
      /\}\n\{"ts":"[^"]+","topic":"human.guidance","payload":"<!--.*Handoff.*\}\n$/,
    ],
    ["open-ralph-wiggum", wiggumLoop([{}]), ".ralph/ralph-context.md", /^Handoff/],
  ])("reaches %s through the file that it reads", async (_, files, name, expected) => {
    const folder = projectWith(files);
    expect((await loopCommand("handoff", folder)).code).toBe(0);
    expect(readText(folder, name)).toMatch(expected);
  });

  test("does not overwrite context that open-ralph-wiggum has not used yet", async () => {
    const folder = projectWith({ ...wiggumLoop([{}]), ".ralph/ralph-context.md": "mine" });
    expect([(await loopCommand("handoff", folder)).code, readText(folder, ".ralph/ralph-context.md")]).toEqual([
      2,
      "mine",
    ]);
  });
});

describe("the loop command", () => {
  const REFUSED = {
    pause: ["initializing", "paused", "handoff", "completing", "completed", "failed", "terminated"],
    handoff: ["initializing", "paused", "handoff", "completing", "completed", "failed", "terminated"],
    resume: ["initializing", "running", "completing", "completed", "failed", "terminated"],
    stop: ["completed", "failed", "terminated"],
  };

  test.each(Object.entries(REFUSED))("%s is refused in the states that do not allow it", async (action, refused) => {
    const attempts = ["running", ...REFUSED.pause].map(async (state) => {
      const folder = projectWith(nativeLoop([], { state }));
      const { code, stderr } = await loopCommand(action, folder);
      const expected = refused.includes(state) ? [2, true, false] : [0, false, true];
      expect([code, stderr.includes(`state is ${state}`), readdirSync(folder).length > 1], state).toEqual(expected);
    });
    await Promise.all(attempts);
  });

  test("says when a runner does not support the action, and when the path does not hold exactly one loop", async () => {
    expect((await loopCommand("pause", projectWith(pluginLoop(2)))).stderr).toContain(
      "claude-plugin has no supported means to pause",
    );
    const two = writeFiles(scratch(), {
      "a/status.json": stuckLoop()["status.json"],
      "b/status.json": stuckLoop()["status.json"],
    });
    expect(await loopCommand("stop", two)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("more than one loop"),
    });
    expect(await loopCommand("stop", scratch())).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("There is no loop"),
    });
  });

  test("resumes a ralph-orchestrator that a hook suspended", async () => {
    const folder = projectWith(orchestratorLoop([], { ".ralph/suspend-state.json": { state: "suspended" } }));
    expect([(await loopCommand("resume", folder)).code, readText(folder, ".ralph/resume-requested")]).toEqual([0, ""]);
  });
});
