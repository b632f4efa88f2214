// Runs git, and finds a folder's checkout, remotes and default branch.

import { type CommonOptions, execFile, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { promisify } from "node:util";
import { ignoreErrors, UsageError } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";
import { collapseSpaces } from "../../text/format.js";
import { gitEnvironment } from "./environment.js";
import { causeOf, readBoundedFile } from "./files.js";
import type { Environment } from "./run.js";

export interface Remote {
  /** The forge's front page, which may include a path. */
  webRoot: string;
  repository: string;
}

export interface Checkout {
  folder: string;
  remote?: Remote;
}

type GitInvocation = [program: string, args: string[], options: CommonOptions & { encoding: "utf8" }];

/** An agent can edit a checkout's config, so git may not run an fsmonitor program, and `env` must hold no secrets. */
function gitInvocation(cwd: string, args: string[], env: Environment): GitInvocation {
  const limits = { timeout: LIMITS.requestTime, maxBuffer: LIMITS.replyBytes };
  return ["git", ["-c", "core.fsmonitor=false", ...args], { cwd, env, encoding: "utf8", ...limits }];
}

/**
 * Returns git's output in an agent's checkout, or throws. File lists are compared between cycles, so git gets only PATH
 * and HOME: other variables differ between a shell, cron and a job, and can change which files git ignores.
 */
export async function runGit(cwd: string, ...args: string[]): Promise<string> {
  const { PATH, HOME } = process.env;
  return (await promisify(execFile)(...gitInvocation(cwd, args, { PATH, HOME }))).stdout;
}

/** Runs git in the user's own checkout, with their git variables. */
export function spawnGit(
  cwd: string,
  args: string[],
  encoding: BufferEncoding = "utf8",
  env: Environment = process.env,
): SpawnSyncReturns<string> {
  const [program, allArgs, options] = gitInvocation(cwd, args, gitEnvironment(env));
  return spawnSync(program, allArgs, { ...options, encoding });
}

/** Returns the trimmed output of `spawnGit`, or `undefined` on failure. */
export function tryGit(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnGit(cwd, args);
  return status === 0 ? stdout.trim() : undefined;
}

/** Drops any credentials in the address, and an SSH port, which says nothing about the web server's port. */
export function parseRemote(address: string): Remote | undefined {
  const asUrl = address.includes("://") ? address : address.replace(/^([^/:]+):\/?/, "ssh://$1/");
  if (!URL.canParse(asUrl)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(asUrl);
  const [, prefix, repository] = /^(.*)\/([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
  if (!repository || !URL.canParse(`https://${hostname}`)) return undefined;
  return { webRoot: protocol.startsWith("http") ? origin + prefix : `https://${hostname}`, repository };
}

export function repositoryAt(address: string | undefined): string | undefined {
  return address ? parseRemote(address)?.repository : undefined;
}

/** Throws with git's own words if `cwd` is in a checkout that git will not open, such as another user's. */
function topFolderOf(cwd: string): string | undefined {
  const { status, stdout, stderr, error } = spawnGit(cwd, ["rev-parse", "--show-toplevel"]);
  if (status === 0) return stdout.trim();
  if (!existsSync(cwd) || !checkoutOf(cwd) || /not a git repository|in a work tree/.test(stderr)) return undefined;
  throw new UsageError(
    error
      ? `git could not be run (${causeOf(error)}). Check that it is installed and on the PATH.`
      : `git refuses this checkout, saying: ${collapseSpaces(stderr)}`,
  );
}

/** Finds the checkout that `cwd` is in. Its remote is `origin`, or else the first one listed. */
export function findCheckout(cwd: string): Checkout | undefined {
  const folder = topFolderOf(cwd);
  if (!folder) return undefined;
  const address =
    tryGit(cwd, "remote", "get-url", "origin") ??
    tryGit(cwd, "ls-remote", "--get-url", tryGit(cwd, "remote")?.split("\n")[0] || "origin");
  return { folder, remote: address ? parseRemote(address) : undefined };
}

export function isTracked(folder: string, path: string): boolean {
  return tryGit(folder, "ls-files", "--error-unmatch", "--", path) !== undefined;
}

/** Guesses without the network: the remote's HEAD when it was cloned, else a usual name, else the current branch. */
export function remoteDefaultBranch(folder: string): string {
  return (
    tryGit(folder, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")?.replace(/^origin\//, "") ??
    ["main", "master"].find((name) => tryGit(folder, "rev-parse", "--verify", `refs/heads/${name}`)) ??
    tryGit(folder, "symbolic-ref", "--short", "HEAD") ??
    "main"
  );
}

/** The nearest folder, from this one up, that has a `.git`. */
export function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

function readGitFile(path: string): string | undefined {
  const content = ignoreErrors(() => readBoundedFile(path, MIB));
  return Buffer.isBuffer(content) ? content.toString() : undefined;
}

/** The folder that holds a checkout's HEAD. In a worktree or a submodule, `.git` is a file that points to it. */
function ownGitFolderOf(checkout: string): string {
  const dotGit = join(checkout, ".git");
  const link = readGitFile(dotGit)?.match(/^gitdir: (.+)/)?.[1];
  return link ? resolve(checkout, link.trim()) : dotGit;
}

/** The folder that holds a checkout's config and refs, which its worktrees share. */
function gitFolderOf(checkout: string): string {
  const own = ownGitFolderOf(checkout);
  return resolve(own, readGitFile(join(own, "commondir"))?.trim() ?? ".");
}

/** Whether the checkout keeps its refs in git's binary format, which only git can read. */
export function usesReftable(checkout: string): boolean {
  return existsSync(join(gitFolderOf(checkout), "reftable"));
}

/** What `git symbolic-ref` would print, without the time that it takes to run git. */
export function readSymbolicRef(checkout: string, name: string): string | undefined {
  const folder = name === "HEAD" ? ownGitFolderOf(checkout) : gitFolderOf(checkout);
  return readGitFile(join(folder, name))?.match(/^ref: (\S+)/)?.[1];
}

/**
 * The repositories that a folder's remotes name, if the folder is on this machine. The config is read directly, since
 * git would refuse another user's checkout.
 */
export function remotesOf(directory: string | undefined): string[] {
  const checkout = directory && isAbsolute(directory) && existsSync(directory) ? checkoutOf(directory) : undefined;
  const sections = (checkout && readGitFile(join(gitFolderOf(checkout), "config")))?.split(/^[ \t]*\[/m) ?? [];
  return sections
    .filter((section) => section.startsWith("remote "))
    .flatMap((section) => repositoryAt(/^[ \t]*url[ \t]*=[ \t]*"?([^\s"]+)/m.exec(section)?.[1]) ?? []);
}
