// Reads a change from a checkout as a unified diff. Git runs no program that the checkout's settings or files name.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { unique } from "../../model/collections.js";
import { ignoreErrors, UsageError, WatchdogError } from "../../model/errors.js";
import type { RepositoryFile } from "../../model/forge.js";
import { LIMITS, MIB } from "../../model/limits.js";
import { readBoundedFile } from "./files.js";
import { remoteDefaultBranch, spawnGit, tryGit } from "./git.js";

/** Two commits. Without a head, the change ends in the working tree. */
export interface GitRange {
  folder: string;
  base: string;
  head?: string;
}

/** These give the diff that a forge would, whatever the user's settings for `git diff` are. */
const DIFF_FLAGS =
  "--no-ext-diff --no-textconv --no-color --no-relative --ignore-submodules --find-renames --unified=3 --src-prefix=a/ --dst-prefix=b/";

function emptyTree(folder: string): string {
  return tryGit(folder, "hash-object", "-t", "tree", "--stdin") ?? "";
}

/** The working tree, against the commit at which it left the default branch. */
export function defaultRange(folder: string): GitRange {
  if (!tryGit(folder, "rev-parse", "--verify", "HEAD")) return { folder, base: emptyTree(folder) };
  const branch = remoteDefaultBranch(folder);
  const refs = [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`, "refs/remotes/origin/master"];
  const ref = refs.find((one) => tryGit(folder, "rev-parse", "--verify", one));
  const base = ref && tryGit(folder, "merge-base", ref, "HEAD");
  if (base) return { folder, base };
  throw new UsageError(
    `This checkout has no commit in common with ${branch}. Fetch that branch with its history, or give a range.`,
  );
}

/** A range begins where its two ends parted, so that what its first end has gained since is not taken for a loss. */
export function parseRange(folder: string, text: string): GitRange | undefined {
  const revisions = text.startsWith("-") ? undefined : tryGit(folder, "rev-parse", text, "--")?.split("\n");
  const [first] = revisions ?? [];
  if (!first || !/^[\da-f]+$/.test(first)) return undefined;
  const excluded = revisions?.find((one) => one.startsWith("^"))?.slice(1);
  const forkOf = (start: string, end: string): string => tryGit(folder, "merge-base", start, end) ?? start;
  if (excluded) return { folder, base: forkOf(excluded, first), head: first };
  if (text.endsWith("^!")) return { folder, base: emptyTree(folder), head: first };
  if (!text.includes("...")) return { folder, base: forkOf(first, "HEAD") };
  throw new UsageError(`The two ends of ${text} have no commit in common. Fetch their history, or use two dots.`);
}

/** Git passes the working tree's files through the filters that `.gitattributes` names, unless each is emptied. */
function withoutFilters(folder: string): string[] {
  const keys = tryGit(folder, "config", "--name-only", "--get-regexp", "^filter\\.")?.split("\n") ?? [];
  const filters = unique(keys.map((key) => key.slice(0, key.lastIndexOf("."))));
  return filters.flatMap((name) => ["clean=", "process=", "required=false"].flatMap((end) => ["-c", `${name}.${end}`]));
}

function gitOutput(folder: string, args: string[]): string {
  const { status, stdout, stderr, error } = spawnGit(folder, ["-c", "core.hooksPath=/dev/null", ...args]);
  if (status === 0) return stdout;
  if (stdout?.length >= LIMITS.replyBytes / 2)
    throw new WatchdogError(`The diff is over ${LIMITS.replyBytes / MIB} MiB. Give a smaller range.`);
  throw new WatchdogError(`git could not show the change: ${error?.message ?? stderr.trim()}`);
}

/** The files in `asText` are shown even if `.gitattributes` calls them binary. */
export function diffOf({ folder, base, head }: GitRange, asText: string[] = []): string {
  const command = [...withoutFilters(folder), "diff", ...DIFF_FLAGS.split(" ")];
  const show = (flags: string[], paths: string[]): string =>
    gitOutput(folder, [...command, ...flags, base, ...(head ? [head] : []), "--", ...paths]);
  if (asText.length === 0) return show([], []);
  const pathsWith = (magic: string): string[] => asText.map((path) => `:(${magic})${path}`);
  return show([], pathsWith("exclude,literal")) + show(["--text"], pathsWith("literal"));
}

/** A link is not followed, since it may lead out of the checkout. */
function readInTree(folder: string, path: string, maxBytes: number): Buffer | undefined {
  const file = join(folder, path);
  const content = ignoreErrors(() => (lstatSync(file).isFile() ? readBoundedFile(file, maxBytes) : undefined));
  return Buffer.isBuffer(content) ? content : undefined;
}

/** A diff that adds the wanted files which git neither tracks nor ignores. */
export function untrackedDiffOf({ folder }: GitRange, isWanted: (path: string) => boolean): string {
  const paths = gitOutput(folder, ["ls-files", "--others", "--exclude-standard", "-z"]).split("\0").filter(isWanted);
  const sections = paths.map((path) => {
    const content = readInTree(folder, path, LIMITS.replyBytes);
    if (!content?.length) return "";
    const lines = content.toString().replace(/\n$/, "").split("\n");
    const [before, after] = [JSON.stringify(`a/${path}`), JSON.stringify(`b/${path}`)];
    const header = `diff --git ${before} ${after}\n--- /dev/null\n+++ ${after}\n@@ -0,0 +1,${lines.length} @@\n`;
    return header + lines.map((line) => `+${line}\n`).join("");
  });
  return sections.join("");
}

/** The first of `paths` that a commit has or, without a commit, that the working tree has. */
export function fileAt(folder: string, commit: string | undefined, paths: string[]): RepositoryFile | undefined {
  for (const path of paths) {
    const blob = commit && spawnGit(folder, ["cat-file", "blob", `${commit}:${path}`], "latin1");
    const content = blob
      ? blob.status === 0 && Buffer.from(blob.stdout, "latin1")
      : readInTree(folder, path, LIMITS.replyBytes);
    if (content) return { path, content };
  }
  return undefined;
}
