// Tests how the `loop` commands find Ralph loops, the advice that they print, and the handoff of a growing prompt.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, gitIn, scratch, spawnClean } from "../support/run.js";
import { useShortSleeps } from "../support/short-sleeps.js";
import { claudeLines, writeLines } from "../support/transcripts.js";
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
  summaryEvent,
  writeFiles,
} from "./support.js";

useShortSleeps();

const CODITECT = "PROJECTS/.coditect-data/ralph-loops";
const failing = (fields = {}) => nativeLoop([failedWith("a", "b", "c")], fields);
const idsIn = ({ stdout }) => stdout.match(/(?<=^Loop: )\S+/gm);
const requestIn = (folder) => JSON.parse(readText(folder, "control.json"));

function userWith(loops: Record<string, object>) {
  const [home, cwd] = [scratch(), scratch()];
  for (const [folder, files] of Object.entries(loops)) writeFiles(join(home, folder), files);
  const run = (...args: string[]) => cli(["loop", ...args], { cwd, env: { HOME: home, PATH: process.env.PATH } });
  return { home, cwd, run };
}

describe("finding a loop", () => {
  test("a bare report covers the working directory, CODITECT's folder and the checkouts that agents work in", async () => {
    const { home, cwd, run } = userWith({
      [`${CODITECT}/kept`]: failing(),
      [`${CODITECT}/cut`]: { "status.json": "" },
      "code/worked": { ...pluginLoop(2), "src/a.ts": "" },
      "code/unrelated": pluginLoop(2),
    });
    writeFiles(join(cwd, "here"), failing());
    gitIn(join(home, "code/worked"))("init");
    const { prompt, say } = claudeLines({ cwd: join(home, "code/worked/src") });
    writeLines(join(home, ".claude/projects/worked/s1.jsonl"), prompt(), say("Done."));
    expect(idsIn(await run("report"))).toEqual(["here", "cut", "kept", "worked"]);
    expect(idsIn(await run("report", "worked", "kept"))).toEqual(["worked", "kept"]);
  });

  test("an id stops that loop alone, even if a folder without a loop has that name", async () => {
    const { home, cwd, run } = userWith({
      [`${CODITECT}/a`]: failing({ loop_id: "docs" }),
      [`${CODITECT}/b`]: failing({ loop_id: "docs", state: "completed" }),
      [`${CODITECT}/c`]: failing({ loop_id: "docs-2" }),
    });
    writeFiles(cwd, { "docs/index.md": "" });
    expect((await run("stop", "docs")).code).toBe(0);
    const asked = ["a", "b", "c"].filter((name) => existsSync(join(home, CODITECT, name, "control.json")));
    expect(asked).toEqual(["a"]);
  });

  test("an id that two running loops share is refused, and the ids in the report tell them apart", async () => {
    const twin = failing({ loop_id: "twin" });
    const { home, run } = userWith({ [`${CODITECT}/a`]: twin, [`${CODITECT}/b`]: twin });
    expect(await run("stop", "twin")).toMatchObject({ code: 2, stderr: expect.stringContaining("More than one") });
    const [, second] = idsIn(await run("report"));
    expect((await run("stop", second)).code).toBe(0);
    expect(["a", "b"].map((name) => existsSync(join(home, CODITECT, name, "control.json")))).toEqual([false, true]);
  });

  test.each(["report", "stop"])("%s with an unknown id lists the known ones", async (command) => {
    expect(await userWith({ [`${CODITECT}/kept`]: failing() }).run(command, "kpet")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/No loop with the id kpet.*are kept/),
    });
  });
});

describe("advice", () => {
  test("can be pasted into a shell, whatever the folder is called", async () => {
    const folder = writeFiles(join(scratch(), "it's $(my) loop"), failing());
    const { stdout } = await cli(["loop", "report", folder]);
    const [advice, command] = /To stop it: agent-watchdog (.*)/.exec(stdout);
    const { findings } = await checkLoops(folder);
    expect(findings[0].evidence).toContainEqual({ text: advice });
    expect(stdout + findings[0].remedy).not.toContain("PATH");
    const words = (await spawnClean("sh", ["-c", `printf '%s\\n' ${command}`])).stdout.trim().split("\n");
    expect([(await cli(words)).code, requestIn(folder).action]).toEqual([0, "stop"]);
  });

  test("offers no command that the runner would refuse", async () => {
    const folder = projectWith({ ...ralphStatus(3, "error"), ...ralphMetrics([1, false], [2, false], [3, false]) });
    const { stdout } = await cli(["loop", "report", folder]);
    expect([stdout.includes("offers no way to stop it"), stdout.includes("To stop it")]).toEqual([true, false]);
  });
});

describe("a handoff for a growing prompt", () => {
  const growing = (...sizes: number[]) => sizes.map((prompt_size, n) => ({ ...completed(`item ${n}`), prompt_size }));
  const handOff = async (folder, ...flags) =>
    (await checkLoops(folder, "loops: { intervene: handoff }", ["--apply", ...flags])).loopResponses;

  function ageCheckpoints(folder: string) {
    const name = readdirSync(join(folder, ".agent-watchdog")).find((name) => /-1\.json$/.test(name));
    writeFiles(folder, { [`.agent-watchdog/${name}`]: { ...readCheckpoints(folder)[0], at: minutesAgo(5) } });
  }

  test.each([
    ["a cycle", handOff],
    ["the command", (folder) => cli(["loop", "handoff", folder])],
  ])("from %s archives what a native loop carries, and leaves less in its place", async (_, act) => {
    const [large, small] = [growing(1000, 4000, 9000), growing(60, 80, 105)].map((one) => projectWith(nativeLoop(one)));
    for (const folder of [large, small]) await act(folder);
    const { prompt, checkpoint } = requestIn(large);
    expect(prompt).toBe(
      `agent-watchdog has cut this prompt. So far: 3 items done. They are listed in ${checkpoint}, with what failed.`,
    );
    expect(JSON.parse(readText(large, checkpoint)).done).toEqual(["item 0", "item 1", "item 2"]);
    expect(requestIn(small)).toMatchObject({ action: "handoff", prompt: "" });
  });

  test("gives the full note to a loop that is stuck as well", async () => {
    const folder = projectWith(nativeLoop(growing(100, 400, 900).map((one) => ({ ...one, ...completed() }))));
    await handOff(folder);
    expect(requestIn(folder).prompt).toContain("try it a different way");
  });

  test("adds nothing where it cannot cut, and says what to cut", async () => {
    const rows = [1000, 4000, 9000].map((context_tokens, n) => summaryEvent(n + 1, { context_tokens }));
    const folder = projectWith(orchestratorLoop(rows));
    const before = folderContents(folder);
    const advice = expect.stringContaining("scratchpad.md");
    expect(await handOff(folder)).toMatchObject([{ status: "skipped", reason: advice }]);
    expect(await cli(["loop", "handoff", folder])).toMatchObject({ code: 2, stderr: advice });
    expect([(await cli(["loop", "report", folder])).stdout, folderContents(folder)]).toEqual([advice, before]);
  });

  test("takes our note out of the plugin's prompt and nothing else, and the note itself is not growth", async () => {
    const folder = projectWith(pluginLoop(1));
    const flags = ["--state-file", join(scratch(), "state.json")];
    await handOff(folder, ...flags);
    await cli(["loop", "handoff", folder]);
    const note = readText(folder, PLUGIN_STATE_FILE).slice(pluginLoop(1)[PLUGIN_STATE_FILE].length);
    const advance = (iteration: number, added: string) =>
      handOff(writeFiles(folder, { [PLUGIN_STATE_FILE]: pluginLoop(iteration)[PLUGIN_STATE_FILE] + added }), ...flags);
    for (const n of [2, 3, 4]) expect(await advance(n, note.repeat(n))).toEqual([]);
    await advance(5, "more ".repeat(20) + note);
    expect(await advance(6, "more ".repeat(90) + note.replaceAll("\n", "\r\n"))).toMatchObject([{ status: "done" }]);
    expect(readText(folder, PLUGIN_STATE_FILE)).toBe(pluginLoop(6)[PLUGIN_STATE_FILE] + "more ".repeat(90));
  });

  test("a new note takes the last one out of ralph-orchestrator's scratchpad", async () => {
    const [folder, name] = [projectWith(orchestratorLoop([])), ".ralph/agent/scratchpad.md"];
    await cli(["loop", "handoff", folder]);
    const { payload } = JSON.parse(readText(folder, EVENT_LOG).trim().split("\n").at(-1));
    const guidance = (text: string) => `\n### HUMAN GUIDANCE (2027-01-01 12:00:00 UTC)\n\n${text}\n`;
    writeFiles(folder, { [name]: `Plan\n${guidance("Use Postgres")}${guidance(payload)}Next\n` });
    ageCheckpoints(folder);
    await cli(["loop", "handoff", folder]);
    expect(readText(folder, name)).toBe(`Plan\n${guidance("Use Postgres")}Next\n`);
  });
});
