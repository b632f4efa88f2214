import { readlink } from "node:fs/promises";
import { codeOf } from "../host/files.js";
import { run } from "../host/run.js";

export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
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
