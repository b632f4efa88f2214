// Helpers that run the CLI, the bundled action and git in temporary folders.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { runCli } from "../../src/main/cli/program.js";

export const ROOT = resolve(import.meta.dirname, "../..");

/** Creates a temporary folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "watchdog-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function folderWith(files: Record<string, string>) {
  const folder = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Returns a function that runs git in `folder` as alice, with none of this machine's settings. */
export function gitIn(folder: string) {
  const identity = ["-c", "user.name=alice", "-c", "user.email=alice@example.invalid"];
  const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder }, encoding: "utf8", stdio: "pipe" };
  return (...args: string[]) => execFileSync("git", [...identity, ...args], options);
}

export function checkoutOf(remote: string, files: Record<string, string> = {}) {
  const folder = folderWith(files);
  const git = gitIn(folder);
  git("init", "-q", "-b", "main");
  git("remote", "add", "origin", remote);
  return folder;
}

/** Runs the CLI from source, in this process. */
export async function cli(args: string[], terminal = {}) {
  const [stdout, stderr] = [[], []];
  const streams = { out: (text) => stdout.push(text), err: (text) => stderr.push(text) };
  const code = await runCli(args, { env: {}, cwd: terminal.cwd ?? scratch(), ...streams, ...terminal });
  return { code, stdout: stdout.join(""), stderr: stderr.join("") };
}

/** Runs a program with a scratch home, and nothing from this process's environment but PATH. */
export function spawnClean(program: string, args: string[], env = {}, cwd = scratch()) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
    const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env }, maxBuffer: 2 ** 26 };
    execFile(program, args, options, (error, stdout, stderr) =>
      done({ code: error ? (error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

/** Runs the bundled action, or the one named by `step`, the way GitHub Actions does. */
export async function bundledAction(
  inputs: Record<string, string>,
  env: Record<string, string>,
  cwd = scratch(),
  step?: string,
) {
  const [summary, output] = [join(cwd, "summary.md"), join(cwd, "output.txt")];
  for (const file of [summary, output]) writeFileSync(file, "");
  const variables = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  const files = { GITHUB_STEP_SUMMARY: summary, GITHUB_OUTPUT: output, RUNNER_TEMP: cwd };
  const result = await spawnClean(
    process.execPath,
    [join(ROOT, step ? `dist/actions/${step}.js` : "dist/action.js")],
    { ...files, ...Object.fromEntries(variables), ...env },
    cwd,
  );
  const pairs = [...readFileSync(output, "utf8").matchAll(/^(\S+)<<(\S+)\n(.*)\n\2$/gm)];
  const outputs = Object.fromEntries(pairs.map(([, name, , value]) => [name, value]));
  const report = outputs["report-path"] && JSON.parse(readFileSync(outputs["report-path"], "utf8"));
  return { ...result, summary: readFileSync(summary, "utf8"), outputs, report };
}

/** Returns the results of the named audits, in that order. */
export const auditsOf = ({ audits }, ...ids: string[]) => ids.map((id) => audits.find((audit) => audit.id === id));

export const CI_AUDITS = ["quality-gates", "branch-protection", "pr-pipeline"];

/** Returns each finding as its type and its subject's id, such as "pr_unreviewed 7" for pull request 7, sorted. */
export function named(findings: { type: string; subject: { id: string } }[]) {
  return findings.map(({ type, subject }) => `${type} ${subject.id}`).sort();
}
