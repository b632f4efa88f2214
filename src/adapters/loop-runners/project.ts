// Fingerprints the files of the git checkout that a Ralph loop works in, to show whether its agent changes anything.
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { unique } from "../../model/collections.js";
import { ignoreErrors } from "../../model/errors.js";
import { MIB } from "../../model/limits.js";
import type { ProjectSnapshot } from "../../model/loop.js";
import { sha256 } from "../../text/hash.js";
import { checkoutOf, runGit } from "../host/git.js";
import { findLastCommit, type WorktreeRule } from "./commits.js";
import { isTaskList } from "./task-lists.js";

const RUNNER_FOLDER = /(?:^|\/)\.(?:ralph|ralph-tui|ralphy|agent-watchdog)(?:\/|$)/;
const BOOKKEEPING_FILE = /^(?:ralph-loop\.local\.md.*|progress\.txt|nohup\.out|.*\.log)$/;
/** Once this much content has been hashed, further files are represented by their size and modification time. */
const MAX_BYTES_HASHED = 32 * MIB;
const MAX_SUBMODULE_DEPTH = 4;

/** Whether changing this file counts as progress. The loop's own state files, logs and task lists do not count. */
export function isProjectFile(path: string): boolean {
  const name = basename(path);
  return !RUNNER_FOLDER.test(path) && !BOOKKEEPING_FILE.test(name) && !isTaskList(name);
}

async function listNames(checkout: string, ...selection: string[]): Promise<string[]> {
  // Unlike `git status`, `git ls-files` writes nothing and runs no program that the checkout configures.
  const listing = await runGit(checkout, "ls-files", "-z", ...selection, "--others", "--exclude-standard");
  return unique(listing.split("\0"))
    .filter((name) => name && isProjectFile(name))
    .sort();
}

/** The repositories that are cloned into `folder`, or the folder itself if it is one. */
function clonesAt(folder: string): string[] {
  // A worktree's `.git` is a file, and it may be another agent's.
  const isClone = (path: string): boolean => existsSync(join(path, ".git", "HEAD"));
  if (isClone(folder)) return [folder];
  const names = (ignoreErrors(() => readdirSync(folder)) ?? []).filter(isProjectFile).sort();
  return names.map((name) => join(folder, name)).filter(isClone);
}

/** A workspace usually ignores the repositories that are cloned into it, or the one folder that holds them. */
async function listIgnoredClones(checkout: string): Promise<string[]> {
  const folders = (await listNames(checkout, "--ignored", "--directory")).filter((name) => name.endsWith("/"));
  return unique(folders.flatMap((folder) => clonesAt(join(checkout, folder.slice(0, -1)))));
}

/** A project's files, and the checkouts that they are in. */
type Project = { paths: string[]; checkouts: string[] };

function joinProjects(parts: Project[]): Project {
  return { paths: parts.flatMap(({ paths }) => paths), checkouts: parts.flatMap(({ checkouts }) => checkouts) };
}

/** Covers the checkouts that are nested in this one too. */
async function listProject(checkout: string, depth = 0): Promise<Project> {
  const [names, clones] = await Promise.all([
    listNames(checkout, "--cached"),
    depth === 0 ? listIgnoredClones(checkout) : [],
  ]);
  const parts: Project[] = [{ paths: [], checkouts: [checkout] }];
  for (const path of [...names.map((name) => join(checkout, name)), ...clones]) {
    const isNested = depth < MAX_SUBMODULE_DEPTH && existsSync(join(path, ".git")) && lstatSync(path).isDirectory();
    parts.push(isNested ? await listProject(path, depth + 1) : { paths: [path], checkouts: [] });
  }
  return joinProjects(parts);
}

/** `fingerprint` is stored in state and compared in a later cycle, so the way it is computed must not change. */
type CheckoutState = Pick<ProjectSnapshot, "fingerprint" | "changedAt" | "lastCommit" | "isPartial">;

function fingerprintFiles(paths: string[]): CheckoutState {
  const hash = createHash("sha256");
  let [bytesLeft, changedAt] = [MAX_BYTES_HASHED, 0];
  for (const path of paths) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) continue;
    const hashesContent = stats.isFile() && stats.size <= bytesLeft;
    if (hashesContent) bytesLeft -= stats.size;
    changedAt = Math.max(changedAt, stats.mtimeMs);
    hash.update(`${path}\0${stats.size}\0`).update(hashesContent ? readFileSync(path) : String(stats.mtimeMs));
  }
  return { fingerprint: hash.digest("hex").slice(0, 16), changedAt };
}

/**
 * Covers the files of the checkout that `folder` is part of, or else of the clones in it, except paths that start with
 * one of `excluded`. Returns undefined if git cannot see the loop's work, so that the loop is not taken for idle.
 */
export async function fingerprintCheckout(
  folder: string,
  excluded: string[],
  isOwnWorktree: WorktreeRule = () => false,
): Promise<CheckoutState | undefined> {
  const checkout = checkoutOf(folder);
  try {
    const isSeen = checkout === folder || (checkout && !(await runGit(folder, "check-ignore", ".").catch(() => "")));
    const roots = checkout && isSeen ? [checkout] : clonesAt(folder);
    if (roots.length === 0) return undefined;
    const isIncluded = (path: string): boolean => !excluded.some((prefix) => path.startsWith(prefix));
    const parts: Project[] = [];
    for (const root of roots) parts.push(await listProject(root));
    const { paths, checkouts } = joinProjects(parts);
    const { fingerprint, changedAt } = fingerprintFiles(paths.filter(isIncluded));
    const commits: { hash: string; at: number }[] = [];
    for (const root of checkouts) {
      const commit = await findLastCommit(
        root,
        (name) => isProjectFile(name) && isIncluded(join(root, name)),
        isOwnWorktree,
      );
      if (commit) commits.push(commit);
    }
    const hashes = commits.map(({ hash }) => hash);
    const lastCommit = hashes.length > 1 ? sha256(hashes.join(" "), 16) : hashes[0];
    return {
      fingerprint,
      lastCommit,
      isPartial: isSeen ? undefined : true,
      changedAt: Math.max(Math.floor(changedAt), ...commits.map(({ at }) => at)),
    };
  } catch {
    return undefined;
  }
}
