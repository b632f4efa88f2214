// Tests `watch` on transcript files, with a clock that the test moves. test/live/ has it on real agents.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkoutOf, cli, scratch } from "../support/run.js";
import { claudeLines, writeLines } from "../support/transcripts.js";

/** Runs one round, and then another after each of `steps`. A round comes a minute after the one before. */
async function watch(home: string, args: string[], steps: (() => unknown)[], terminal = {}) {
  const stop = new AbortController();
  const waits = [];
  const pause = async (wait: number) => {
    const step = steps[waits.push(wait) - 1];
    if (step) await step();
    else stop.abort();
  };
  const now = () => Date.now() + waits.length * 60_000;
  const hooks = { env: { HOME: home }, cwd: home, pause, now, stopSignal: () => stop.signal };
  const result = await cli(["watch", "--transcripts", join(home, "in"), ...args], { ...hooks, ...terminal });
  return {
    ...result,
    waits,
    lines: result.stdout
      .replace(/^\S+Z /gm, "")
      .trimEnd()
      .split("\n"),
  };
}

function homeWithAgent() {
  const home = scratch();
  const claude = claudeLines();
  const file = writeLines(join(home, "in/s1.jsonl"), claude.prompt(), claude.bash("ls", "cart.ts"));
  const forceMerge = () => writeLines(file, claude.bash("gh pr merge 3 --admin"));
  return { home, forceMerge };
}

const nothing = () => {};
const findingLines = (lines: string[]) => lines.filter((line) => line.includes("force_merge_detected"));

test("it logs a finding once, in the round that first sees it", async () => {
  const { home, forceMerge } = homeWithAgent();
  const quiet = await watch(home, [], [nothing, nothing]);
  expect(quiet.lines[0]).toBe("Watching every 1m, and only reporting without --apply.");
  expect(findingLines(quiet.lines)).toEqual([]);

  const { lines, code } = await watch(home, [], [forceMerge, nothing, nothing]);
  expect(findingLines(lines)).toEqual([expect.stringMatching(/^CRITICAL /)]);
  expect(code).toBe(0);
});

test("it keeps state in the user's state folder, with a file for each scope", async () => {
  const { home } = homeWithAgent();
  await watch(home, [], []);
  await watch(home, ["--scope", "night"], [], { env: { HOME: home, XDG_STATE_HOME: join(home, "state") } });
  expect(existsSync(join(home, ".local/state/agent-watchdog/watch+default.json"))).toBe(true);
  expect(existsSync(join(home, "state/agent-watchdog/watch+night.json"))).toBe(true);
  expect(JSON.parse((await watch(home, ["--format", "json"], [])).stdout).cycle).toBe(2);
});

test("in JSON it prints a report on one line, for each round with a change", async () => {
  const { home, forceMerge } = homeWithAgent();
  const { lines, code } = await watch(home, ["--format", "json", "--fail-on", "high"], [nothing, forceMerge, nothing]);
  expect(lines.map((line) => JSON.parse(line).cycle)).toEqual([1, 3]);
  expect(code).toBe(1);
});

test("it waits for what is left of --every", async () => {
  const { waits } = await watch(homeWithAgent().home, ["--every", "5 min"], []);
  expect(waits[0]).toBeLessThan(300_000);
  expect(waits[0]).toBeGreaterThan(200_000);
});

test.each(["5", "0s", "10ms", "2 days", "soon"])("--every %s is refused", async (every) => {
  const { code, stderr } = await watch(homeWithAgent().home, ["--every", every], []);
  expect([code, stderr]).toEqual([2, expect.stringContaining("from 1s to 24h with its unit")]);
});

test("a config that is wrong at the start ends it, and one that breaks later is said once and waited out", async () => {
  const { home, forceMerge } = homeWithAgent();
  const write = (text: string) => () => writeFileSync(join(home, "config.yml"), text);
  const args = ["--config-file", "config.yml"];
  write("no-such-key: 1")();
  expect(await watch(home, args, [nothing])).toMatchObject({ code: 2, waits: [] });

  write("")();
  const { code, stderr, lines } = await watch(home, args, [write("no-such-key: 1"), forceMerge, write("")]);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining("no-such-key")]);
  expect([code, findingLines(lines).length]).toEqual([0, 1]);
});

test("it goes on watching while the checkout's config is broken, and says so once", async () => {
  const { home, forceMerge } = homeWithAgent();
  const cwd = checkoutOf("/a/folder", {
    ".github/watchdog.yml": "findings: { force_merge_detected: { severity: high } }",
  });
  const breakConfig = () => writeFileSync(join(cwd, ".github/watchdog.yml"), "no-such-key: 1");
  const { code, lines } = await watch(home, [], [breakConfig, forceMerge], { cwd });
  expect(lines.filter((line) => line.startsWith("Config: "))).toEqual([
    expect.stringMatching(/does not track it$/),
    expect.stringMatching(/is invalid, so its last good version is used$/),
  ]);
  expect([code, findingLines(lines)]).toEqual([2, [expect.stringMatching(/^HIGH /)]]);
});

test("a state file that cannot be written ends it at once, with the cure", async () => {
  const { code, stderr } = await watch(homeWithAgent().home, ["--state-file", "in/s1.jsonl/state.json"], []);
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining("Pass --state-file FILE in a folder that you can write to"),
  ]);
});

test("on a terminal it redraws one screen that fits, and leaves the last report behind", async () => {
  const { home, forceMerge } = homeWithAgent();
  const terminal = { interactive: { out: true, err: false }, size: () => ({ columns: 60, rows: 8 }) };
  const { stdout } = await watch(home, [], [forceMerge], { ...terminal, env: { HOME: home, NO_COLOR: "1" } });
  const [screens, leftBehind] = stdout.split("\x1b[?1049l");
  const [start, first, second] = screens.split("\x1b[H\x1b[J");
  expect([start, first.includes("CRITICAL"), second.includes("CRITICAL")]).toEqual(["\x1b[?1049h", false, true]);
  expect(second.split("\n")).toHaveLength(8);
  expect(second).toMatch(/and \d+ more lines\nChecked at/);
  expect(leftBehind).toContain("force_merge_detected");
});
