// A real tmux server with stand-in agents, for the live tests of cells (configured agents in tmux sessions).
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, vi } from "vitest";
import { runCli } from "../../../src/main/cli/program.js";
import { WAKE_TEXT } from "../../../src/model/prompts.js";

/** The bytes that an agent receives when it is woken: the wake text as a bracketed paste, and then Enter. */
export const WAKE = `\x1b[200~${WAKE_TEXT}\x1b[201~\r`;
const AGENT = join(import.meta.dirname, "agent.cjs");

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 40 });
const read = (path: string) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "");
const processStateOf = (pid: number) =>
  spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
export const isRunning = (pid: number) => /^[^Z]/.test(processStateOf(pid));
export const isStopped = (pid: number) => processStateOf(pid).startsWith("T");

/** Returns helpers for a tmux server with a private socket and home folder, which is ended when the test finishes. */
export function tmuxHost({ onTestFinished }, { start = true, serverEnv = {} } = {}) {
  expect(spawnSync("tmux", ["-V"]).status, "these tests need tmux 3.2 or later: apt-get install tmux").toBe(0);
  // A socket's path must be short.
  const home = fs.realpathSync(fs.mkdtempSync("/tmp/cells-"));
  const [socket, bin, state] = [join(home, "tmux.sock"), join(home, "bin"), join(home, "state")];
  const PATH = [...new Set([bin, dirname(process.execPath), "/usr/bin", "/bin"])].join(":");
  const env = { HOME: home, TMPDIR: home, SHELL: "/bin/sh", PATH };
  const log = join(state, "watchdog.log");
  const agents = [];
  const serverPids = [];
  fs.mkdirSync(bin);
  for (const name of ["claude", "grok"]) fs.copyFileSync(AGENT, join(bin, `${name}.cjs`));

  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], {
      env: { ...env, ...serverEnv },
      cwd: home,
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const run = async (args: string[], more = {}) => {
    const [out, err] = [[], []];
    const streams = { out: (text) => out.push(text), err: (text) => err.push(text) };
    const code = await runCli(args, { env: { ...env, ...more }, cwd: home, ...streams });
    const [stdout, stderr] = [out.join(""), err.join("")];
    expect(stdout + stderr + read(log)).not.toMatch(/PANE-TEXT|Do you want to proceed/);
    return { code, stdout, stderr };
  };

  const host = {
    home,
    socket,
    state,
    log,
    env,
    tmux,
    run,
    start() {
      serverPids.push(
        Number(tmux("start-server", ";", "set", "-g", "exit-empty", "off", ";", "display", "-p", "#{pid}")),
      );
      return serverPids.at(-1);
    },
    serverPid: () => serverPids.at(-1),
    writeScript(name: string, text: string) {
      fs.writeFileSync(join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
      return join(bin, name);
    },
    /** Prepares a stand-in agent whose script is named `program`. With `node`, only the interpreter identifies it. */
    agent(program = "claude", mode = "") {
      const record = join(home, `record${agents.length}`);
      const pids = () => read(`${record}.pids`).split("\n").filter(Boolean).map(Number);
      const agent = {
        command: `node ${program === "node" ? AGENT : join(bin, `${program}.cjs`)} ${record} ${mode}`.trim(),
        record,
        pids,
        running: () => pids().filter(isRunning),
        typed: () => read(`${record}.typed`),
        started: () => JSON.parse(read(`${record}.json`)),
        ready: () => until(() => pids().length > 0),
      };
      agents.push(agent);
      return agent;
    },
    /** Opens a pane that runs `command`, and returns its id. */
    open(session: string, command: string, how = "new-session") {
      const where = how === "new-session" ? ["-s", session, "-x", "160", "-y", "60"] : ["-t", `=${session}:`];
      return tmux(how, "-d", ...where, "-P", "-F", "#{pane_id}", command);
    },
    /** Starts a stand-in agent in a new pane, and waits until it has drawn its screen. */
    async startAgent(session = "lab", program = "claude", mode = "", how = "new-session") {
      const agent = host.agent(program, mode);
      const pane = host.open(session, `exec ${agent.command}`, how);
      await agent.ready();
      await until(() => host.screen(pane).includes("PANE-TEXT"));
      return { ...agent, pane };
    },
    /** Opens a pane, and waits until `command` runs in it. */
    async startProgram(session: string, command: string, how = "split-window") {
      const pane = host.open(session, `exec ${command}`, how);
      const pid = Number(tmux("display", "-p", "-t", pane, "#{pane_pid}"));
      await until(
        () =>
          spawnSync("ps", ["-o", "args=", "-p", String(pid)])
            .stdout.toString()
            .trim() === command,
      );
      return { pane, pid };
    },
    screen: (pane: string) => tmux("capture-pane", "-p", "-t", pane),
    panes: (session = "lab") => tmux("list-panes", "-s", "-t", `=${session}:`, "-F", "#{pane_id}").split("\n"),
    /** Writes a cell's cursor file, whose age shows when the agent last made progress, and dates it `minutes` ago. */
    setCursorAge(minutes: number, name = "lab", file = "cursor.json") {
      const [path, time] = [join(home, `${name}-${file}`), new Date(Date.now() - minutes * 60_000)];
      fs.writeFileSync(path, "{}");
      fs.utimesSync(path, time, time);
    },
    historyPath: (name = "lab") => join(state, `cell.${name}.${name}.json`),
    history: (name = "lab") => JSON.parse(read(host.historyPath(name))),
    setHistory(content, name = "lab") {
      fs.mkdirSync(state, { recursive: true });
      const text =
        typeof content === "string" ? content : JSON.stringify({ version: 1, wakes: [], respawns: [], ...content });
      fs.writeFileSync(host.historyPath(name), text);
    },
    logLines: () =>
      read(log)
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    flags: (flags = {}) =>
      Object.entries({ cell: "lab", "tmux-socket": socket, log, "pane-activity-threshold": 0, ...flags }).flatMap(
        ([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, String(value)]),
      ),
    /** Runs the `cell` command. In the result, `outcome` is the exit code and the logged decision. */
    async cell(flags = {}, more = {}) {
      const result = await run(["cell", ...host.flags(flags)], more);
      const { details, event } = host.logLines().at(-1) ?? {};
      return { ...result, details, event, outcome: `${result.code} ${details?.decision}` };
    },
    writeCellsFile(cells: object[], path = join(home, "cells.yml")) {
      const defaults = { "tmux-socket": socket, log, "pane-activity-threshold": 0 };
      const listed = cells.map((cell) => ({ cursor: join(home, `${cell.name}-cursor.json`), ...cell }));
      fs.mkdirSync(dirname(path), { recursive: true });
      fs.writeFileSync(path, JSON.stringify({ defaults, cells: listed }));
      return path;
    },
    async check(cells: object[], ...more: string[]) {
      const result = await run([
        "check",
        "--cells",
        host.writeCellsFile(cells),
        "--only",
        "cells",
        "--format",
        "json",
        ...more,
      ]);
      const report = JSON.parse(result.stdout);
      return { ...result, report, found: report.findings.map(({ type, subject }) => `${type} ${subject.id}`).sort() };
    },
  };

  onTestFinished(() => {
    for (const pid of serverPids.filter(isRunning)) process.kill(pid, "SIGCONT");
    spawnSync("tmux", ["-N", "-S", socket, "kill-server"], { timeout: 5000 });
    for (const pid of [...agents.flatMap((agent) => agent.running()), ...serverPids.filter(isRunning)])
      spawnSync("kill", ["-KILL", String(pid)]);
    fs.rmSync(home, { recursive: true, force: true });
  });
  if (start) host.start();
  host.setCursorAge(60);
  return host;
}
