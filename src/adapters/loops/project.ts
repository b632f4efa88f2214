import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { LIMITS, MIB } from "../../model/limits.js";
import { checkoutOf } from "../host/git-files.js";
import { isTaskList } from "./checklist.js";

/** Where checkpoints and copies are kept, in a loop's folder. */
export const OWN_FOLDER = ".agent-watchdog";

const RUNNERS_FOLDER = /(?:^|\/)\.(?:ralph|ralph-tui|ralphy|agent-watchdog)(?:\/|$)/;
const BOOKKEEPING = /^(?:ralph-loop\.local\.md.*|progress\.txt|nohup\.out|.*\.log)$/;
/** Past this, a file is known by its size and time and not by its content. */
const BYTES_HASHED = 32 * MIB;
const DEEPEST_SUBMODULE = 4;

/** Whether changing it is work, as opposed to a loop's notes about itself. */
export function isProjectFile(path: string): boolean {
  const name = basename(path);
  return !RUNNERS_FOLDER.test(path) && !BOOKKEEPING.test(name) && !isTaskList(name);
}

/** Only listings are asked of git. Unlike `git status`, they write nothing and run no program that the checkout configures. */
async function git(folder: string, ...args: string[]): Promise<string> {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const options = { cwd: folder, env, timeout: LIMITS.requestTime, maxBuffer: LIMITS.replyBytes };
  return (await promisify(execFile)("git", ["-c", "core.fsmonitor=false", ...args], options)).stdout;
}

async function filesOf(checkout: string, depth = 0): Promise<string[]> {
  const listed = await git(checkout, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  const names = [...new Set(listed.split("\0"))].filter((name) => name && isProjectFile(name)).sort();
  const paths: string[][] = [];
  for (const path of names.map((name) => join(checkout, name))) {
    const nested = depth < DEEPEST_SUBMODULE && existsSync(join(path, ".git")) && lstatSync(path).isDirectory();
    paths.push(nested ? await filesOf(path, depth + 1) : [path]);
  }
  return paths.flat();
}

interface Snapshot {
  fingerprint: string;
  changedAt: number;
}

function snapshotOf(paths: string[]): Snapshot {
  const hash = createHash("sha256");
  let [budget, changedAt] = [BYTES_HASHED, 0];
  for (const path of paths) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) continue;
    const read = stats.isFile() && stats.size <= budget;
    if (read) budget -= stats.size;
    changedAt = Math.max(changedAt, stats.mtimeMs);
    hash.update(`${path}\0${stats.size}\0`).update(read ? readFileSync(path) : String(stats.mtimeMs));
  }
  return { fingerprint: hash.digest("hex").slice(0, 16), changedAt };
}

/**
 * The files in the checkout that `folder` is part of, committed or not.
 * Nothing where git cannot see the loop's work, since unmeasurable is not unchanged.
 */
export async function snapshot(folder: string, isOurs: (path: string) => boolean): Promise<Snapshot | undefined> {
  const checkout = checkoutOf(folder);
  if (!checkout) return undefined;
  try {
    if (checkout !== folder && (await git(folder, "check-ignore", ".").catch(() => ""))) return undefined;
    return snapshotOf((await filesOf(checkout)).filter((path) => !isOurs(path)));
  } catch {
    return undefined;
  }
}
