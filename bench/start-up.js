// How long each way in takes to do next to nothing, beside an empty Node script.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, printTable, record } from "./table.js";

const ROUNDS = 21;
const DIST = join(import.meta.dirname, "../dist");
const home = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
mkdirSync(join(home, "loop"));
writeFileSync(join(home, "loop/status.json"), '{ "state": "completed", "iterations": [] }');
writeFileSync(join(home, "empty.mjs"), "");

const cli = (...args) => [join(DIST, "cli.js"), ...args];
const cell = ["--cell", "lab", "--cursor", "empty.mjs", "--tmux-socket", "none.sock", "--log", "cells.log"];
/** Each with what it prints once it has really started. */
const RUNS = {
  "an empty script": [["empty.mjs"], /^$/],
  "--version": [cli("--version"), /^\d/],
  "check, of one loop": [cli("check", "--loops", "loop"), /completed/],
  "loop report": [cli("loop", "report", "loop"), /MONITOR REPORT/],
  "cell, with a fresh cursor": [cli("cell", ...cell, "--verbose"), /healthy_cursor_fresh/],
  "the action, up to its first request": [[join(DIST, "action.js")], /::error::state is "none of them"/],
};
const env = { HOME: home, PATH: process.env.PATH, GITHUB_REPOSITORY: "acme/shop", INPUT_STATE: "none of them" };

function timed([args, expected]) {
  const began = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: home, env, encoding: "utf8" });
  if (!expected.test(stdout + stderr)) throw new Error(`${args.join(" ")} printed: ${stdout}${stderr}`);
  return performance.now() - began;
}

try {
  // In turns, so that a busy moment slows them all alike.
  const rounds = Array.from({ length: ROUNDS }, () => Object.values(RUNS).map(timed));
  const [empty, ...others] = Object.keys(RUNS).map((name, index) => [
    name,
    median(rounds.map((round) => round[index])),
  ]);
  record(`${empty[0]}, ms`, empty[1]);
  for (const [name, time] of others) record(`${name}, times that`, time / empty[1], 4);
} finally {
  rmSync(home, { recursive: true });
}
printTable();
