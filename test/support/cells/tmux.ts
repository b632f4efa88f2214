import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, vi } from "vitest";
import { runCli } from "../../../src/main/cli.js";
import { WAKE_TEXT } from "../../../src/recover/cell/wake.js";

export const WAKE = `\x1b[200~${WAKE_TEXT}\x1b[201~\r`;
const AGENT = join(import.meta.dirname, "agent.cjs");

export const until = (check) => vi.waitUntil(check, { timeout: 30_000, interval: 40 });
const read = (path: string) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : "");
const stateOf = (pid: number) =>
  spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
export const isRunning = (pid: number) => /^[^Z]/.test(stateOf(pid));
export const isStopped = (pid: number) => stateOf(pid).startsWith("T");

/** A real tmux server on a private socket, in a home of its own. */
export function tmuxHost({ onTestFinished }, { start = true, serverEnv = {} } = {}) {
  expect(spawnSync("tmux", ["-V"]).status, "these tests need tmux 3.2 or later: apt-get install tmux").toBe(0);
  // A socket's path must be short.
  const home = fs.realpathSync(fs.mkdtempSync("/tmp/cells-"));
  const [socket, bin, state] = [join(home, "tmux.sock"), join(home, "bin"), join(home, "state")];
  const PATH = [...new Set([bin, dirname(process.execPath), "/usr/bin", "/bin"])].join(":");
  const env = { HOME: home, TMPDIR: home, SHELL: "/bin/sh", PATH };
  const log = join(state, "watchdog.log");
  const records = [];
  const servers = [];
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
      servers.push(Number(tmux("start-server", ";", "set", "-g", "exit-empty", "off", ";", "display", "-p", "#{pid}")));
      return servers.at(-1);
    },
    serverPid: () => servers.at(-1),
    script(name: string, text: string) {
      fs.writeFileSync(join(bin, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
      return join(bin, name);
    },
    /** A stand-in whose script is named `program`. One named `node` has only its interpreter to go by. */
    agent(program = "claude", mode = "") {
      const record = join(home, `record${records.length}`);
      const pids = () => read(`${record}.pids`).split("\n").filter(Boolean).map(Number);
      const agent = {
        command: `node ${program === "node" ? AGENT : join(bin, `${program}.cjs`)} ${record} ${mode}`.trim(),
        pids,
        running: () => pids().filter(isRunning),
        typed: () => read(`${record}.typed`),
        started: () => JSON.parse(read(`${record}.json`)),
        ready: () => until(() => pids().length > 0),
      };
      records.push(agent);
      return agent;
    },
    /** Gives the new pane's id. */
    open(session: string, command: string, how = "new-session") {
      const where = how === "new-session" ? ["-s", session, "-x", "160", "-y", "60"] : ["-t", `=${session}:`];
      return tmux(how, "-d", ...where, "-P", "-F", "#{pane_id}", command);
    },
    async live(session = "lab", program = "claude", mode = "", how = "new-session") {
      const agent = host.agent(program, mode);
      const pane = host.open(session, `exec ${agent.command}`, how);
      await agent.ready();
      await until(() => host.screen(pane).includes("PANE-TEXT"));
      return { ...agent, pane };
    },
    /** A pane that runs `command`, once it does. */
    async beside(session: string, command: string, how = "split-window") {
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
    /** Dates a cell's cursor `minutes` ago. */
    age(minutes: number, name = "lab", file = "cursor.json") {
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
    lines: () =>
      read(log)
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    flags: (flags = {}) =>
      Object.entries({ cell: "lab", "tmux-socket": socket, log, "pane-activity-threshold": 0, ...flags }).flatMap(
        ([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, String(value)]),
      ),
    /** `outcome` is the exit code and the logged decision. */
    async cell(flags = {}, more = {}) {
      const result = await run(["cell", ...host.flags(flags)], more);
      const { details, event } = host.lines().at(-1) ?? {};
      return { ...result, details, event, outcome: `${result.code} ${details?.decision}` };
    },
    cellsFile(cells: object[], path = join(home, "cells.yml")) {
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
        host.cellsFile(cells),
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
    for (const pid of servers.filter(isRunning)) process.kill(pid, "SIGCONT");
    spawnSync("tmux", ["-N", "-S", socket, "kill-server"], { timeout: 5000 });
    for (const pid of [...records.flatMap((agent) => agent.running()), ...servers.filter(isRunning)])
      spawnSync("kill", ["-KILL", String(pid)]);
    fs.rmSync(home, { recursive: true, force: true });
  });
  if (start) host.start();
  host.age(60);
  return host;
}
