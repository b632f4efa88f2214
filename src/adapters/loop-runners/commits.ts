// Finds the latest commit that a Ralph loop's agent made, on whichever branch and in whichever worktree of its own.
import { unique } from "../../model/collections.js";
import { SECOND } from "../../model/time.js";
import { sha256 } from "../../text/hash.js";
import { realPath } from "../host/files.js";
import { runGit } from "../host/git.js";

const MAX_REFLOG_ENTRIES = 200;
const MAX_COMMITS_READ = 30;
/** The reflog's words for a commit that was made here. One that was fetched, or only checked out, is not work. */
const MADE_HERE = ["commit", "cherry-pick", "revert", "am:"].map((word) => `--grep-reflog=^${word}`);

/** Whether the loop's agent is the one that works in another worktree of its repository. */
export type WorktreeRule = (worktree: string) => boolean;

/** The commits in the reflogs of `refs`, newest first. A branch that has been deleted leaves its own in `HEAD`'s. */
async function listCommitsMade(checkout: string, ...refs: string[]): Promise<string[]> {
  const selection = ["--walk-reflogs", ...MADE_HERE, `--max-count=${MAX_REFLOG_ENTRIES}`, ...refs, "--"];
  const log = await runGit(checkout, "log", "--format=%H", "--no-show-signature", ...selection).catch(() => "");
  return log.split("\n").filter(Boolean);
}

/** Worktrees share their branches, so what other people and agents commit in theirs has to be left out. */
async function listOthersCommits(checkout: string, isOwnWorktree: WorktreeRule): Promise<Set<string>> {
  const listing = await runGit(checkout, "worktree", "list", "--porcelain").catch(() => "");
  const worktrees = listing.match(/(?<=^worktree ).+/gm) ?? [];
  // A submodule's only worktree is listed under the path of its git folder.
  const others =
    worktrees.length > 1 ? worktrees.filter((path) => path !== realPath(checkout) && !isOwnWorktree(path)) : [];
  const commits: string[] = [];
  for (const worktree of others) commits.push(...(await listCommitsMade(worktree, "HEAD")));
  return new Set(commits);
}

/** Returns the latest of the agent's commits that changed a file which `counts`. */
export async function findLastCommit(
  checkout: string,
  counts: (name: string) => boolean,
  isOwnWorktree: WorktreeRule,
): Promise<{ hash: string; at: number } | undefined> {
  const [made, ofOthers] = await Promise.all([
    listCommitsMade(checkout, "HEAD", "--branches"),
    listOthersCommits(checkout, isOwnWorktree),
  ]);
  const own = unique(made)
    .filter((id) => !ofOthers.has(id))
    .slice(0, MAX_COMMITS_READ);
  if (own.length === 0) return undefined;
  const format = ["--format=%x00%ct", "--raw", "--no-abbrev", "--no-renames", "--no-show-signature", "--no-color"];
  const selection = ["--no-walk=unsorted", ...own, "--"];
  const log = await runGit(checkout, "-c", "core.quotePath=false", "log", ...format, ...selection).catch(() => "");
  for (const commit of log.split("\0")) {
    const [seconds, ...lines] = commit.split("\n");
    const changes = lines.filter((line) => line.startsWith(":") && counts(line.slice(line.indexOf("\t") + 1)));
    // The hash covers the files' contents and not the commit's id, so the same change made again is not progress.
    if (changes.length > 0) return { hash: sha256(changes.join("\n"), 16), at: Number(seconds) * SECOND };
  }
  return undefined;
}
