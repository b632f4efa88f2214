import { readlink } from "node:fs/promises";
import { basename } from "node:path";
import type { Process } from "../../model/cell-machine.js";
import { run } from "../host/run.js";

const INTERPRETER = /^(?:node(?:js)?|bun|deno|bash|sh)$/;

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** What it runs: the script if the program is an interpreter. `tail -f ralph` is not `ralph`. */
export function scriptOf({ argv: [program = "", ...rest] }: Process): string {
  const script = rest.find((word) => !word.startsWith("-") && word !== "run");
  return INTERPRETER.test(basename(program)) ? (script ?? program) : program;
}

export async function folderOf(pid: number): Promise<string | undefined> {
  try {
    if (process.platform === "linux") return await readlink(`/proc/${pid}/cwd`);
    const { stdout } = await run("lsof", ["-a", "-d", "cwd", "-p", String(pid), "-Fn"], {
      env: { PATH: process.env.PATH },
    });
    return /^n(.+)$/m.exec(stdout)?.[1];
  } catch {
    return undefined;
  }
}

export function descendantsOf(pid: number, all: Process[]): number[] {
  const found = new Set([pid]);
  for (const ancestor of found) for (const one of all) if (one.parent === ancestor) found.add(one.pid);
  return [...found].slice(1);
}
