import { rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gitIn, scratch } from "../support/run.js";
import { ago, check, did, jsonl, native, PLUGIN, plugin, project, ralphStatus, write } from "./support.js";

/** A plugin loop in a checkout. The state file is in it too, and must not pass for work. */
async function watched(files = {}, git = true) {
  const folder = project({ ...plugin(1), "src/a.ts": "1", ...files });
  const run = gitIn(folder);
  const commit = () => [run("add", "-A"), run("commit", "-m", "work")];
  if (git) [run("init"), commit()];
  const look = (changes = {}) => check(write(folder, changes), "", ["--state-file", join(folder, "state.json")]);
  await look();
  return { folder, look, commit };
}

describe("history of our own", () => {
  test("a loop that changes nothing climbs the ladder, and one that works comes down", async () => {
    const { look } = await watched();
    expect((await look(plugin(2))).loop.level).toBe("nudge");
    expect((await look()).loop.level).toBe("nudge");
    expect((await look({ ...plugin(3), "progress.txt": "tried", "ralph.log": "x" })).loop.level).toBe("escalate");
    expect((await look({ ...plugin(4), "src/a.ts": "1" })).types).toContain("stuck_loop");
    const working = await look({ ...plugin(5), "src/new.ts": "2" });
    expect([working.types, working.loop.health]).toEqual([[], "healthy"]);
  });

  test("committed work counts, and an old uncommitted change does not", async () => {
    const { folder, look, commit } = await watched();
    write(folder, { "src/a.ts": "2" });
    commit();
    expect((await look(plugin(2))).types).toEqual([]);
    expect((await look({ ...plugin(3), "src/a.ts": "3" })).types).toEqual([]);
    expect((await look(plugin(4))).types).toEqual(["loop_no_progress"]);
  });

  test("an iteration that did its work before a look is not idle after it", async () => {
    const { folder, look } = await watched();
    write(folder, { ...plugin(2), "src/a.ts": "2" });
    utimesSync(join(folder, PLUGIN), new Date(ago(2)), new Date(ago(2)));
    await look();
    expect((await look(plugin(3))).types).toEqual([]);
    expect((await look(plugin(4))).loop.level).toBe("nudge");
  });

  test("many iterations between two looks are all idle, or none is", async () => {
    const { look } = await watched();
    expect((await look({ ...plugin(20), "src/a.ts": "2" })).types).toEqual([]);
    expect((await look(plugin(40))).types).toContain("stuck_loop");
  });

  test("a story that passes is progress, and trivial if nothing else changed", async () => {
    const prd = (passes) => ({ "scripts/ralph/prd.json": { userStories: [{ id: "US-1", passes }, { id: "US-2" }] } });
    const { look } = await watched(prd(false));
    const { loop, types } = await look({ ...plugin(2), ...prd(true) });
    expect([loop.itemsDone, loop.itemsTotal, types]).toEqual([1, 2, ["trivial_progress"]]);
    await look({ ...plugin(3), ...prd(false) });
    expect((await look({ ...plugin(4), ...prd(true) })).loop.level).toBe("escalate");
  });

  test("outside a checkout a checklist serves, and with neither progress is unknown", async () => {
    const listed = await watched({ "TODO.md": "- [ ] a\n- [ ] b" }, false);
    expect((await listed.look({ ...plugin(2), "TODO.md": "- [x] a\n- [ ] b" })).types).toEqual([]);
    expect((await listed.look(plugin(3))).types).toEqual(["loop_no_progress"]);
    const blind = await (await watched({}, false)).look(plugin(9));
    expect([blind.types, blind.loop.health, blind.unchecked[0].type]).toEqual([[], "unknown", "loop_no_progress"]);
  });

  test("work in a nested checkout counts", async () => {
    const { folder, look } = await watched();
    gitIn(join(write(folder, { "lib/b.ts": "1" }), "lib"))("init");
    await look(plugin(2));
    expect((await look({ ...plugin(3), "lib/b.ts": "2" })).types).toEqual([]);
  });

  test("a new run starts with a clean record", async () => {
    const { look } = await watched();
    await look(plugin(9));
    expect((await look(plugin(12, "max_iterations: 50", ago(5)))).types).toEqual([]);
  });

  test("it overrules a breaker that takes a dirty tree for progress", async () => {
    const { folder, look } = await watched();
    rmSync(join(folder, PLUGIN));
    const pass = (n) => ({
      ...ralphStatus(n, "running"),
      ".ralph/.circuit_breaker_state": { consecutive_no_progress: 0, last_progress_loop: n - 1 },
    });
    await look(pass(2));
    expect((await look(pass(5))).types).toContain("stuck_loop");
  });

  test("a loop whose file disappears is listed as ended, for a day", async () => {
    const { folder, look } = await watched();
    await look(plugin(9));
    rmSync(join(folder, PLUGIN));
    const flags = ["--state-file", join(folder, "state.json")];
    const { loop, types } = await check(join(folder, PLUGIN), "", flags);
    expect([loop.state, loop.health, loop.iterations, types]).toEqual(["terminated", "unknown", 8, []]);
    expect((await check(folder, "", [...flags, "--now", ago(-1500)])).loops).toEqual([]);
  });

  test.each(["", "status.json"])("a loop has ended if the path given, %j in its folder, has gone", async (name) => {
    const [folder, flags] = [project(native([did("a")])), ["--state-file", join(scratch(), "state.json")]];
    await check(join(folder, name), "", flags);
    rmSync(folder, { recursive: true });
    const { code, loop, unchecked } = await check(join(folder, name), "", flags);
    expect([code, loop.state, unchecked]).toEqual([0, "terminated", []]);
  });

  test("a path that never held a loop is unknown, and hides no other", async () => {
    const [nowhere, flags] = [join(scratch(), "nowhere"), ["--state-file", join(scratch(), "state.json")]];
    const alone = await check(nowhere, "", flags);
    expect([alone.code, alone.audits[0].reason]).toEqual([3, expect.stringContaining("does not exist")]);
    const { loops, unchecked } = await check(nowhere, "", [...flags, "--loops", project(native([did("a")]))]);
    expect([loops.length, unchecked]).toMatchObject([1, [{ subject: nowhere }]]);
  });

  test("a loop whose file loses its keys is unreadable, not forgotten", async () => {
    const [folder, flags] = [project(native([did("a")])), ["--state-file", join(scratch(), "state.json")]];
    await check(folder, "", flags);
    expect((await check(write(folder, { "status.json": {} }), "", flags)).types).toEqual(["loop_unreadable"]);
  });

  test("a loop keeps its id when a namesake appears, and while it cannot be read", async () => {
    const root = write(scratch(), { "b/status.json": native([did("a")], { loop_id: "x" })["status.json"] });
    const ids = async (changes) =>
      (await check(write(root, changes), "", ["--state-file", join(root, "state.json")])).loops.map(({ id }) => id);
    expect(await ids({})).toEqual(["x"]);
    const both = await ids({ "a/status.json": native([], { loop_id: "x" })["status.json"] });
    expect(both).toEqual([expect.stringMatching(/^x-\w+$/), "x"]);
    expect(await ids({ "b/status.json": "{" })).toEqual(both);
  });
});

describe("the plugin's transcript", () => {
  const line = (type, message, minutes = 5, more = {}) => ({
    type,
    sessionId: "s1",
    timestamp: ago(minutes),
    message,
    ...more,
  });
  const reply = (id, tokens, minutes = 5) =>
    line(
      "assistant",
      { id, content: [{ type: "text", text: "An error, fixed." }], usage: { input_tokens: tokens } },
      minutes,
    );
  const apiError = (text) => line("assistant", { content: [{ type: "text", text }] }, 5, { isApiErrorMessage: true });
  const next = line("user", { content: "Stop hook feedback:\nBuild the shop." }, 5, { isMeta: true });
  const bound = plugin(4, "max_iterations: 50\nsession_id: s1");
  const withTranscripts = (files, transcripts, config = "") =>
    check(project(files), config, ["--transcripts", write(scratch(), transcripts)]);

  test("a token cap holds, over each reply once, sub-agents included, since the loop began", async () => {
    const transcripts = {
      "s1.jsonl": jsonl([reply("before", 9000, 60), reply("a", 100), reply("a", 100), next, reply("b", 200)]),
      "s1/subagents/agent-1.jsonl": jsonl([{ ...reply("c", 50), isSidechain: true, agentId: "1" }]),
      "s2.jsonl": jsonl([{ ...reply("d", 9000), sessionId: "s2" }]),
    };
    expect((await withTranscripts(bound, transcripts, "loops: { max-tokens: 351 }")).types).toEqual([]);
    expect((await withTranscripts(bound, transcripts, "loops: { max-tokens: 350 }")).types).toEqual([
      "loop_limit_exceeded",
    ]);
  });

  test("turns that end on an API error are errors, and are not quoted", async () => {
    const turn = [apiError("API Error: 500 private words"), next];
    const { types, findings } = await withTranscripts(bound, { "s1.jsonl": jsonl([...turn, ...turn, ...turn]) });
    expect(types).toEqual(["error_spiral", "loop_failing"]);
    expect(JSON.stringify(findings)).not.toContain("private words");
  });

  test("a usage limit, a retry that worked and a failed command are none", async () => {
    const failedCall = line("user", {
      content: [{ type: "tool_result", tool_use_id: "t", is_error: true, content: "Exit code 1" }],
    });
    for (const turn of [
      [apiError("Claude AI usage limit reached"), next],
      [apiError("API Error: 500"), reply("a", 1), failedCall, next],
    ])
      expect((await withTranscripts(bound, { "s1.jsonl": jsonl([...turn, ...turn, ...turn]) })).types).toEqual([]);
  });

  test("it is found in Claude Code's own folder, and by its folder if the loop names no session", async () => {
    const folder = project(plugin(4));
    const usual = `.claude/projects/${folder.replace(/[^a-z\d]/gi, "-")}`;
    const session = (sessionId) => ({
      [`${usual}/${sessionId}.jsonl`]: jsonl([{ ...reply("a", 100), sessionId, cwd: folder }]),
    });
    const types = async (HOME) => (await check(folder, "loops: { max-tokens: 50 }", [], { env: { HOME } })).types;
    const home = write(scratch(), session("s1"));
    expect(await types(home)).toEqual(["loop_limit_exceeded"]);
    expect(await types(write(home, session("s2")))).toEqual(["loop_cap_unenforceable"]);
  });
});
