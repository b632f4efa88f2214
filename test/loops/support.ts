import { spawn } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { cli, scratch } from "../support/run.js";

export const PLUGIN = ".claude/ralph-loop.local.md";

const START = Date.now();
export const ago = (minutes: number) => new Date(START - minutes * 60_000).toISOString();
export const jsonl = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

/** Objects are written as JSON. */
export function write(folder: string, files: Record<string, unknown>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const raw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), raw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export const project = (files: Record<string, unknown>) => write(join(scratch(), "shop"), files);
export const read = (folder: string, name: string) => readFileSync(join(folder, name), "utf8");

export function contents(folder: string) {
  const names = readdirSync(folder, { recursive: true }).sort();
  return names.map((name) => [name, statSync(join(folder, name)).isFile() && read(folder, name)]);
}

export function checkpoints(folder: string) {
  const names = readdirSync(join(folder, ".agent-watchdog")).filter((name) => /-\d+\.json$/.test(name));
  return names.sort().map((name) => JSON.parse(read(folder, `.agent-watchdog/${name}`)));
}

export async function check(folder: string, config = "", flags: string[] = [], terminal = {}) {
  const args = ["check", "--loops", folder, "--only", "loops", "--format", "json", ...flags];
  const { code, stdout, stderr } = await cli(config ? [...args, "--config", config] : args, terminal);
  if (!stdout) throw new Error(stderr);
  const report = JSON.parse(stdout);
  return {
    ...report,
    code,
    loop: report.loops[0],
    types: report.findings.map(({ type }) => type).sort(),
    unchecked: report.audits[0].unchecked,
    acts: report.responses.filter(({ kind }) => kind.endsWith("-loop")),
  };
}

/** A process of the test's own, which ends with the test. */
export function start(program: string, args: string[], cwd: string, env = {}) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, ...env }, stdio: "ignore", detached: true });
  onTestFinished(() => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
  });
  return child;
}

export const did = (...completed_items: string[]) => ({ completed_items, errors: [] });
export const erred = (...errors: string[]) => ({ completed_items: [], errors });

export const native = (iterations: object[], more = {}) => ({
  "status.json": { state: "running", max_iterations: 100, started_at: ago(30), iterations, ...more },
});

export const plugin = (iteration: number, more = "max_iterations: 50", started = ago(30)) => ({
  [PLUGIN]: `---\nactive: true\niteration: ${iteration}\n${more}\ncompletion_promise: "say "DONE": now"\nstarted_at: "${started}"\n---\n\nBuild the shop.\n---\niteration: 99\n`,
});

export const ralphStatus = (loop_count: number, status: string, more = {}) => ({
  ".ralph/status.json": { timestamp: ago(1), loop_count, last_action: "executing", status, exit_reason: "", ...more },
});

/** A row for each `[loop, success]`, two minutes apart and ending two minutes ago. */
export const metrics = (...rows: [number, boolean][]) => ({
  ".ralph/logs/metrics.jsonl": jsonl(
    rows.map(([loop, success], index) => ({ timestamp: ago(2 * (rows.length - index)), loop, duration: 60, success })),
  ),
});

/** Named in a local time nine hours ahead. */
export const outputs = (...results: (object | string)[]) =>
  Object.fromEntries(
    results.map((result, index) => {
      const stamp = ago(2 * (results.length - index) - 540).slice(0, 19);
      return [`.ralph/logs/claude_output_${stamp.replace("T", "_").replaceAll(":", "-")}.log`, result];
    }),
  );

export const EVENTS = ".ralph/events-2.jsonl";
export const orchestrator = (rows: object[], files = {}) => ({
  ".ralph/current-events": EVENTS,
  ".ralph/current-loop-id": "primary-2",
  [EVENTS]: jsonl([{ ts: ago(20), iteration: 0, topic: "task.start", payload: "go" }, ...rows]),
  ...files,
});
export const summary = (iteration: number, figures: object) => ({
  ts: ago(10 - iteration),
  iteration,
  topic: "iteration.summary",
  payload: JSON.stringify(figures),
});

export const wiggum = (rows: object[], state = {}) => ({
  ".ralph/ralph-loop.state.json": {
    active: true,
    iteration: rows.length + 1,
    maxIterations: 50,
    startedAt: ago(30),
    ...state,
  },
  ".ralph/ralph-history.json": {
    iterations: rows.map((row, index) => ({
      ...{
        iteration: index + 1,
        endedAt: ago(rows.length - index),
        filesModified: ["src/a.ts"],
        exitCode: 0,
        errors: [],
      },
      ...row,
    })),
  },
});

export const tui = (iterations: object[], more = {}) => ({
  ".ralph-tui/session.json": {
    ...{ sessionId: "abcd1234-0", status: "running", startedAt: ago(30), updatedAt: ago(1), maxIterations: 10 },
    trackerState: {
      tasks: [
        { id: "A", status: "completed" },
        { id: "B", status: "open" },
      ],
    },
    iterations,
    ...more,
  },
});
