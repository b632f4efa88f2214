// Measures what checking 50 cells costs beside checking one, and how long a respawn takes. Run after `npm run bundle`. Needs tmux.
// A cell is an agent in a tmux session, and its cursor is a file that the agent touches as it works.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, printTable, record } from "./table.js";
import { recordTime } from "./time-unit.js";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const [CELLS, ROUNDS] = [50, 9];
const home = mkdtempSync("/tmp/cells-bench-");
const env = { HOME: home, TMPDIR: home, PATH: process.env.PATH, SHELL: "/bin/sh" };
const socket = join(home, "tmux.sock");
const names = Array.from({ length: CELLS }, (_, index) => `c${index}`);

const tmux = (...args) => execFileSync("tmux", ["-f", "/dev/null", "-S", socket, ...args], { env });

function timeCli(args) {
  const startedAt = performance.now();
  const result = spawnSync(process.execPath, [CLI, ...args], { env, cwd: home, encoding: "utf8" });
  return { ...result, milliseconds: performance.now() - startedAt };
}

function setCursorAge(name, minutes) {
  const [path, time] = [join(home, `${name}-cursor.json`), new Date(Date.now() - minutes * 60_000)];
  writeFileSync(path, "");
  utimesSync(path, time, time);
}

function timeCheck(count, decision) {
  const file = join(home, "cells.yml");
  const cells = names.slice(0, count).map((name) => ({ name }));
  writeFileSync(file, JSON.stringify({ defaults: { "tmux-socket": socket, "process-name": "cat" }, cells }));
  const { stdout, milliseconds } = timeCli([
    "check",
    "--cells",
    file,
    "--only",
    "cells",
    "--apply",
    "--format",
    "json",
  ]);
  const decided = JSON.parse(stdout).cells.filter((cell) => cell.decision === decision);
  if (decided.length !== count) throw new Error(`Not every cell was ${decision}: ${stdout}`);
  return milliseconds;
}

/** The two sizes take turns, so that a change in the machine's load falls on both. */
function compareOneWithAll(kind, minutes, decision) {
  for (const name of names) setCursorAge(name, minutes);
  const rounds = Array.from({ length: ROUNDS }, () => [timeCheck(1, decision), timeCheck(CELLS, decision)]);
  const [one, all] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  record(`1 ${kind} cell: ms`, one);
  record(`${CELLS} ${kind} cells: ms`, all);
  record(`${CELLS} ${kind} cells against 1: times`, all / one, 1.5);
}

/** The watchdog waits 2 s to see that a new agent stays up, and 7 s for one that never does. The rest is measured. */
function timeRespawn(kind, name, command, status) {
  setCursorAge(name, 60);
  const cell = ["cell", "--cell", name, "--tmux-socket", socket];
  const result = timeCli([...cell, "--process-name", "cat", "--respawn-cmd", command]);
  if (result.status !== status) throw new Error(`It exited with ${result.status}: ${result.stderr}`);
  recordTime(`a respawn that ${kind}, beyond its wait`, result.milliseconds - (status === 2 ? 2000 : 7000), 60);
}

try {
  for (const name of names) tmux("new-session", "-d", "-s", name, "exec cat");
  compareOneWithAll("fresh", 1, "healthy_cursor_fresh");
  compareOneWithAll("stale", 60, "noop_pane_activity_recent");
  timeRespawn("comes up", "good", "cat", 2);
  timeRespawn("never shows", "bad", "sleep 60", 4);
} finally {
  tmux("kill-server");
  rmSync(home, { recursive: true });
}
printTable();
