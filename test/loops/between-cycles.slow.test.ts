// Tests what the watchdog learns about a loop beyond its state file, from earlier cycles and from its checkout.
// A loop is a Ralph loop: a runner that starts an agent on the same prompt again and again. The plugin is Claude Code's
// ralph-loop.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gitIn, scratch } from "../support/run.js";
import {
  checkLoops,
  completed,
  EVENT_LOG,
  minutesAgo,
  nativeLoop,
  orchestratorLoop,
  PLUGIN_STATE_FILE,
  pluginLoop,
  projectWith,
  ralphStatus,
  setAge,
  tuiLoop,
  wiggumLoop,
  writeFiles,
} from "./support.js";

/** Sets up a plugin loop and checks it once. The watchdog's state file is in the project, and must not count as work. */
async function watchLoop(files = {}, isCheckout = true) {
  const folder = projectWith({ ...pluginLoop(1), "src/a.ts": "1", ...files });
  const git = gitIn(folder);
  const commit = () => [git("add", "-A"), git("commit", "-m", "work")];
  if (isCheckout) [git("init"), commit()];
  const checkAfter = (changes = {}) =>
    checkLoops(writeFiles(folder, changes), "", ["--state-file", join(folder, "state.json")]);
  await checkAfter();
  return { folder, checkAfter, commit };
}

describe("with state saved between cycles", () => {
  test.each([
    ["missing", "", () => {}],
    ["empty", "", mkdirSync],
    ["missing, and was named by the loop's own folder", "lab", () => {}],
  ])("a loop has not ended if the disk that holds it is %s", async (_, below, leave) => {
    const root = projectWith({
      "disk/lab/status.json": nativeLoop(Array(5).fill({ errors: ["boom"] }))["status.json"],
    });
    const flags = ["--state-file", join(root, "state.json")];
    const check = () => checkLoops(join(root, "disk", below), "timing: { clear-after: 0s }", flags);
    expect((await check()).types).toContain("loop_failing");
    renameSync(join(root, "disk"), join(root, "elsewhere"));
    leave(join(root, "disk"));
    expect((await check()).loops).toEqual([]);
    expect(JSON.parse(readFileSync(flags[1], "utf8")).conditions).toHaveProperty(["loop_failing:lab"]);
  });

  test("a loop's level rises while it changes nothing, and clears when it makes progress", async () => {
    const { checkAfter } = await watchLoop();
    expect((await checkAfter(pluginLoop(2))).loop.level).toBe("nudge");
    expect((await checkAfter()).loop.level).toBe("nudge");
    expect((await checkAfter({ ...pluginLoop(3), "progress.txt": "tried", "ralph.log": "x" })).loop.level).toBe(
      "escalate",
    );
    expect((await checkAfter({ ...pluginLoop(4), "src/a.ts": "1" })).types).toContain("stuck_loop");
    const working = await checkAfter({ ...pluginLoop(5), "src/new.ts": "2" });
    expect([working.types, working.loop.health]).toEqual([[], "healthy"]);
  });

  test("committed work counts, and an old uncommitted change does not", async () => {
    const { folder, checkAfter, commit } = await watchLoop();
    writeFiles(folder, { "src/a.ts": "2" });
    commit();
    expect((await checkAfter(pluginLoop(2))).types).toEqual([]);
    expect((await checkAfter({ ...pluginLoop(3), "src/a.ts": "3" })).types).toEqual([]);
    expect((await checkAfter(pluginLoop(4))).types).toEqual(["loop_no_progress"]);
  });

  test("an iteration that did its work before a cycle is not counted as idle when it ends", async () => {
    const { folder, checkAfter } = await watchLoop();
    writeFiles(folder, { ...pluginLoop(2), "src/a.ts": "2" });
    utimesSync(join(folder, PLUGIN_STATE_FILE), new Date(minutesAgo(2)), new Date(minutesAgo(2)));
    await checkAfter();
    expect((await checkAfter(pluginLoop(3))).types).toEqual([]);
    expect((await checkAfter(pluginLoop(4))).loop.level).toBe("nudge");
  });

  test("the iterations between two cycles are all idle, or none is", async () => {
    const { checkAfter } = await watchLoop();
    expect((await checkAfter({ ...pluginLoop(20), "src/a.ts": "2" })).types).toEqual([]);
    expect((await checkAfter(pluginLoop(40))).types).toContain("stuck_loop");
  });

  test("a story that passes in prd.json is progress, and trivial if nothing else changed", async () => {
    const prd = (passes) => ({ "scripts/ralph/prd.json": { userStories: [{ id: "US-1", passes }, { id: "US-2" }] } });
    const { checkAfter } = await watchLoop(prd(false));
    const { loop, types } = await checkAfter({ ...pluginLoop(2), ...prd(true) });
    expect([loop.itemsDone, loop.itemsTotal, types]).toEqual([1, 2, ["trivial_progress"]]);
    await checkAfter({ ...pluginLoop(3), ...prd(false) });
    expect((await checkAfter({ ...pluginLoop(4), ...prd(true) })).loop.level).toBe("escalate");
  });

  test("a prd.json with no stories does not hide a checklist", async () => {
    const { checkAfter } = await watchLoop({ "prd.json": { userStories: [] }, "TODO.md": "- [x] a\n- [ ] b" });
    expect((await checkAfter(pluginLoop(2))).loop).toMatchObject({ itemsDone: 1, itemsTotal: 2 });
  });

  test("outside a checkout a checklist shows progress, and without one progress is unknown", async () => {
    const withChecklist = await watchLoop({ "TODO.md": "- [ ] a\n- [ ] b" }, false);
    expect((await withChecklist.checkAfter({ ...pluginLoop(2), "TODO.md": "- [x] a\n- [ ] b" })).types).toEqual([]);
    expect((await withChecklist.checkAfter(pluginLoop(3))).types).toEqual(["loop_no_progress"]);
    const unmeasured = await (await watchLoop({}, false)).checkAfter(pluginLoop(9));
    expect([unmeasured.types, unmeasured.loop.health, unmeasured.unchecked[0].type]).toEqual([
      [],
      "unknown",
      "loop_no_progress",
    ]);
  });

  test("a commit on another branch is progress, unless it holds only notes or was made before", async () => {
    const { folder, checkAfter } = await watchLoop();
    const git = gitIn(folder);
    const afterCommitOnBranch = async (iteration: number, name: string) => {
      git("checkout", "-b", "side");
      writeFiles(folder, { [name]: "1" });
      for (const args of [
        ["add", name],
        ["commit", "-m", `Fix ${iteration}`],
        ["checkout", "-"],
        ["branch", "-D", "side"],
      ])
        git(...args);
      return (await checkAfter(pluginLoop(iteration))).loop.level;
    };
    expect(await afterCommitOnBranch(2, "b.ts")).toBe("none");
    expect(await afterCommitOnBranch(3, "c.ts")).toBe("none");
    expect(await afterCommitOnBranch(4, "progress.txt")).toBe("nudge");
    expect(await afterCommitOnBranch(5, "c.ts")).toBe("escalate");
  });

  test("work in a nested checkout counts", async () => {
    const { folder, checkAfter } = await watchLoop();
    gitIn(join(writeFiles(folder, { "lib/b.ts": "1" }), "lib"))("init");
    await checkAfter(pluginLoop(2));
    expect((await checkAfter({ ...pluginLoop(3), "lib/b.ts": "2" })).types).toEqual([]);
  });

  test("in a folder that is no checkout, work in its clones is progress, and none there proves nothing", async () => {
    const { folder, checkAfter } = await watchLoop({ "api/b.ts": "1" }, false);
    gitIn(join(folder, "api"))("init");
    await checkAfter(pluginLoop(2));
    expect((await checkAfter({ ...pluginLoop(3), "api/b.ts": "2" })).loop.health).toBe("healthy");
    const { types, loop } = await checkAfter({ ...pluginLoop(9), "src/a.ts": "2" });
    expect([types, loop.health]).toEqual([[], "unknown"]);
  });

  test("work in a clone that the workspace ignores counts, on any branch", async () => {
    const { folder, checkAfter } = await watchLoop({ ".gitignore": "repos/\n" });
    const git = gitIn(join(writeFiles(folder, { "repos/api/b.ts": "1" }), "repos/api"));
    for (const command of ["init", "add .", "commit -m Start"]) git(...command.split(" "));
    await checkAfter(pluginLoop(2));
    expect((await checkAfter({ ...pluginLoop(3), "repos/api/b.ts": "2" })).types).toEqual([]);
    writeFiles(folder, { "repos/api/c.ts": "1" });
    for (const command of ["checkout -b side", "add c.ts", "commit -m Fix", "checkout -"]) git(...command.split(" "));
    expect((await checkAfter(pluginLoop(4))).types).toEqual([]);
    expect((await checkAfter(pluginLoop(5))).types).toEqual(["loop_no_progress"]);
  });

  test.each([
    ["that was added during the run", () => {}, "none"],
    ["that has since been removed", (worktree, git) => git("worktree", "remove", worktree), "none"],
    ["that is older than the run", (worktree) => setAge(worktree, ".git", 60), "nudge"],
    ["in which another loop runs", (worktree) => setAge(writeFiles(worktree, pluginLoop(2)), ".git", 5), "nudge"],
  ])("a commit in a worktree %s", async (_, afterwards, level) => {
    const { folder, checkAfter } = await watchLoop();
    const [git, worktree] = [gitIn(folder), join(scratch(), "fix")];
    git("worktree", "add", worktree);
    gitIn(writeFiles(worktree, { "b.ts": "1" }))("add", "b.ts");
    // Git orders the reflogs of different branches by whole seconds.
    const env = { PATH: process.env.PATH, GIT_COMMITTER_DATE: new Date(Date.now() + 2000).toISOString() };
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.invalid", "commit", "-m", "Fix"], {
      cwd: worktree,
      env,
    });
    afterwards(worktree, git);
    expect((await checkAfter(pluginLoop(2))).loop.level).toBe(level);
  });

  test("a new run starts with a clean record", async () => {
    const { checkAfter } = await watchLoop();
    await checkAfter(pluginLoop(9));
    expect((await checkAfter(pluginLoop(12, "max_iterations: 50", minutesAgo(5)))).types).toEqual([]);
  });

  test("measured progress overrules a circuit breaker that takes an old uncommitted change for progress", async () => {
    const { folder, checkAfter } = await watchLoop();
    rmSync(join(folder, PLUGIN_STATE_FILE));
    const filesAtIteration = (n) => ({
      ...ralphStatus(n, "running"),
      ".ralph/.circuit_breaker_state": { consecutive_no_progress: 0, last_progress_loop: n - 1 },
    });
    await checkAfter(filesAtIteration(2));
    expect((await checkAfter(filesAtIteration(5))).types).toContain("stuck_loop");
  });

  test("a loop whose file disappears is listed as ended, for a day", async () => {
    const { folder, checkAfter } = await watchLoop();
    await checkAfter(pluginLoop(9));
    rmSync(join(folder, PLUGIN_STATE_FILE));
    const flags = ["--state-file", join(folder, "state.json")];
    const { loop, types } = await checkLoops(join(folder, PLUGIN_STATE_FILE), "", flags);
    expect([loop.state, loop.health, loop.iterations, types]).toEqual(["terminated", "unknown", 8, []]);
    expect((await checkLoops(folder, "", [...flags, "--now", minutesAgo(-1500)])).loops).toEqual([]);
  });

  test("a ralph-tui loop whose file disappears is listed as completed", async () => {
    const [folder, flags] = [projectWith(tuiLoop([])), ["--state-file", join(scratch(), "state.json")]];
    await checkLoops(folder, "", flags);
    rmSync(join(folder, ".ralph-tui/session.json"));
    expect((await checkLoops(folder, "", flags)).loop).toMatchObject({ state: "completed", health: "healthy" });
  });

  test.each(["", "status.json"])("a loop has ended if the path given, %j in its folder, has gone", async (name) => {
    const [folder, flags] = [
      projectWith(nativeLoop([completed("a")])),
      ["--state-file", join(scratch(), "state.json")],
    ];
    await checkLoops(join(folder, name), "", flags);
    rmSync(folder, { recursive: true });
    const { code, loop, unchecked } = await checkLoops(join(folder, name), "", flags);
    expect([code, loop.state, unchecked]).toEqual([0, "terminated", []]);
  });

  test("a missing path that never held a loop is unchecked, and other loops are still read", async () => {
    const [nowhere, flags] = [join(scratch(), "nowhere"), ["--state-file", join(scratch(), "state.json")]];
    const alone = await checkLoops(nowhere, "", flags);
    expect([alone.code, alone.audits[0].reason]).toEqual([3, expect.stringContaining("does not exist")]);
    const { loops, unchecked } = await checkLoops(nowhere, "", [
      ...flags,
      "--loops",
      projectWith(nativeLoop([{ ...completed("a"), files_changed: 1 }])),
    ]);
    expect([loops.length, unchecked]).toMatchObject([1, [{ subject: nowhere }]]);
  });

  test("a loop whose file loses its keys is unreadable, not forgotten", async () => {
    const [folder, flags] = [
      projectWith(nativeLoop([completed("a")])),
      ["--state-file", join(scratch(), "state.json")],
    ];
    await checkLoops(folder, "", flags);
    expect((await checkLoops(writeFiles(folder, { "status.json": {} }), "", flags)).types).toEqual(["loop_unreadable"]);
  });

  test("a loop keeps its id when another of the same name appears, and while it cannot be read", async () => {
    const root = writeFiles(scratch(), {
      "b/status.json": nativeLoop([completed("a")], { loop_id: "x" })["status.json"],
    });
    const ids = async (changes) =>
      (await checkLoops(writeFiles(root, changes), "", ["--state-file", join(root, "state.json")])).loops.map(
        ({ id }) => id,
      );
    expect(await ids({})).toEqual(["x"]);
    const both = await ids({ "a/status.json": nativeLoop([], { loop_id: "x" })["status.json"] });
    expect(both).toEqual([expect.stringMatching(/^x-\w+$/), "x"]);
    expect(await ids({ "b/status.json": "{" })).toEqual(both);
  });
});

/** Makes a checkout whose one project file was last written `minutes` ago. */
function checkoutChanged(minutes: number, files: Record<string, unknown>) {
  const folder = projectWith({ ...files, "src/a.ts": "1" });
  gitIn(folder)("init");
  setAge(folder, "src/a.ts", minutes);
  return folder;
}

describe("open-ralph-wiggum's empty list of files", () => {
  const empty = { filesModified: [], durationMs: 1000 };
  const files = wiggumLoop([{ filesModified: ["a.ts"] }, empty, empty, empty, empty]);

  test.each([
    ["in its last iteration", 1.5, [], "healthy"],
    ["in the iteration in progress", 0, [], "unknown"],
    ["before those iterations", 20, ["loop_no_progress", "stuck_loop"], "degraded"],
  ])("is checked against a checkout that last changed %s", async (_, minutes, types, health) => {
    expect(await checkLoops(checkoutChanged(minutes, files))).toMatchObject({ types, loop: { health } });
  });

  test("is unknown outside a checkout, until the runner has listed a file", async () => {
    const { types, loop } = await checkLoops(projectWith(wiggumLoop([empty, empty, empty])));
    expect([types, loop.health]).toEqual([[], "unknown"]);
    expect((await checkLoops(projectWith(files))).types).toContain("stuck_loop");
  });
});

describe("a loop with no usable counter", () => {
  const eventsUntil = (minutes: number) => ({
    ...orchestratorLoop([], { [EVENT_LOG]: JSON.stringify({ ts: minutesAgo(minutes), topic: "build.done" }) }),
    ".ralph/history.jsonl": JSON.stringify({ ts: minutesAgo(300), type: { kind: "loop_started" } }),
  });

  test.each([
    ["is healthy while its checkout changes", 5, 5, [], "healthy"],
    ["is not stale while its checkout changes", 200, 5, [], "healthy"],
    ["is stuck if it is active and its checkout does not change", 5, 90, ["stuck_loop"], "degraded"],
    ["is not stuck if it fell silent soon after its last change", 55, 65, [], "unknown"],
    ["is only stale if neither shows life", 90, 90, ["loop_stale"], "unknown"],
  ])("%s", async (_, lastEvent, lastChange, types, health) => {
    const report = await checkLoops(checkoutChanged(lastChange, eventsUntil(lastEvent)));
    expect(report).toMatchObject({ types, loop: { health, iterations: null } });
  });

  test("makes no progress by writing the same content again", async () => {
    const [folder, flags] = [checkoutChanged(90, eventsUntil(5)), ["--state-file", join(scratch(), "state.json")]];
    await checkLoops(folder, "", flags);
    expect((await checkLoops(writeFiles(folder, { "src/a.ts": "1" }), "", flags)).types).toEqual(["stuck_loop"]);
    expect((await checkLoops(writeFiles(folder, { "src/a.ts": "2" }), "", flags)).types).toEqual([]);
  });

  test.each([
    [false, ["stuck_loop"]],
    [true, []],
  ])("includes one whose count stands still for hours; waiting: %s", async (wasWaiting, types) => {
    const [folder, flags] = [checkoutChanged(90, {}), ["--state-file", join(scratch(), "state.json")]];
    const typesAfter = async (minutes: number, waiting = false) => {
      writeFiles(folder, nativeLoop([completed("a")], { updated_at: minutesAgo(-minutes), waiting }));
      return (await checkLoops(folder, "", [...flags, "--now", minutesAgo(-minutes)])).types;
    };
    expect([await typesAfter(0), await typesAfter(100, wasWaiting), await typesAfter(130)]).toEqual([[], [], types]);
  });
});
