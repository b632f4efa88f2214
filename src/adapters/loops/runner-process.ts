import { execFile } from "node:child_process";
import { readlink } from "node:fs/promises";
import { basename } from "node:path";
import { promisify } from "node:util";
import { messageOf, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";

const INTERPRETER = /^(?:node(?:js)?|bun|deno|bash|sh)$/;

export interface HostProcess {
  pid: number;
  parent: number;
  words: string[];
}

async function run(program: string, ...args: string[]): Promise<string> {
  const options = { timeout: LIMITS.requestTime, maxBuffer: LIMITS.replyBytes };
  return (await promisify(execFile)(program, args, options)).stdout;
}

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Those that have exited and wait to be reaped are left out. */
export async function liveProcesses(): Promise<HostProcess[]> {
  const listing = await run("ps", "-Aww", "-o", "pid=", "-o", "ppid=", "-o", "stat=", "-o", "args=").catch((error) => {
    throw new WatchdogError(`Could not list processes (${messageOf(error)}). Install ps.`);
  });
  return listing.split("\n").flatMap((line) => {
    const [pid, parent, state, ...words] = line.trim().split(/\s+/);
    return state && !state.startsWith("Z") ? [{ pid: Number(pid), parent: Number(parent), words }] : [];
  });
}

/** What it runs: the script if the program is an interpreter. `tail -f ralph` is not `ralph`. */
export function scriptOf({ words: [program = "", ...rest] }: HostProcess): string {
  const script = rest.find((word) => !word.startsWith("-") && word !== "run");
  return INTERPRETER.test(basename(program)) ? (script ?? program) : program;
}

export async function folderOf(pid: number): Promise<string | undefined> {
  try {
    if (process.platform === "linux") return await readlink(`/proc/${pid}/cwd`);
    return /^n(.+)$/m.exec(await run("lsof", "-a", "-d", "cwd", "-p", String(pid), "-Fn"))?.[1];
  } catch {
    return undefined;
  }
}

export function descendantsOf(pid: number, all: HostProcess[]): number[] {
  const found = new Set([pid]);
  for (const ancestor of found) for (const one of all) if (one.parent === ancestor) found.add(one.pid);
  return [...found].slice(1);
}
