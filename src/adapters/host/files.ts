// Reads, replaces and locks files on this machine.
import { randomUUID } from "node:crypto";
import {
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
} from "node:fs";
import { copyFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { ignoreErrors, messageOf, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { inFuture } from "../../model/time.js";
import type { Environment } from "./run.js";

/** The retries take about 20 s. That outlasts an agent's respawn, and the 10 s until a dead process's lock expires. */
const LOCK_RETRIES = { retries: 85, minTimeout: 50, maxTimeout: 250 };
/** Linux gives up on a chain of symbolic links at this length too. */
const MAX_LINKS = 40;

const WRITE_FAILURES: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space.",
  EDQUOT: "This user's disk quota is used up. Free some space.",
  EROFS: "The file system is read-only. Mount it for writing, or use another.",
  EBUSY: "The file is a mount point, and so cannot be replaced. Mount its folder instead.",
};

export function errorCodeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

export function isMissing(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR"].includes(errorCodeOf(error) ?? "");
}

/** The system's error code if there is one, since the system's message would repeat the path. */
export function causeOf(error: unknown): string {
  return errorCodeOf(error) ?? messageOf(error);
}

/** What to do about a failed write. `otherwise` is for the errors that are not the disk's. */
export function writeAdviceFor(error: unknown, otherwise: string): string {
  return WRITE_FAILURES[errorCodeOf(error) ?? ""] ?? otherwise;
}

/** A user who has no entry in the system's list, as under `docker run --user`, has no home unless HOME is set. */
export function homeFolder(home: string | undefined): string {
  const folder = home || ignoreErrors(homedir);
  if (folder) return folder;
  throw new WatchdogError("This user has no home folder. Set HOME to a folder that it can write to.");
}

/** Also expands a leading `~`, since no shell does that for an action's input or for a path written in a file. */
export function absolutePath(path: string, from: string, home?: string): string {
  return resolve(
    from,
    path.replace(/^~(?=$|\/)/, () => homeFolder(home)),
  );
}

/** Writes a shell word's leading `$HOME` as the `~` that `absolutePath` expands. `$HOMEBREW_PREFIX` stays as it is. */
export function withTildeForHome(word: string): string {
  return word.replace(/^\$(?:HOME|\{HOME\})(?=$|\/)/, "~");
}

/** The folder in which the watchdog keeps this user's private files. */
export function stateFolder({ XDG_STATE_HOME, HOME }: Environment): string {
  return join(absolutePath(XDG_STATE_HOME || "~/.local/state", ".", HOME), "agent-watchdog");
}

/** The path with its symbolic links resolved, or as it is if it does not exist. */
export function realPath(path: string): string {
  return ignoreErrors(() => realpathSync(path)) ?? path;
}

/** Where a write to `path` lands. Unlike `realPath`, it follows a link to a file that does not exist yet. */
export function followLinks(path: string): string {
  let target = path;
  for (let links = 0; links < MAX_LINKS; links++) {
    const next = ignoreErrors(() => readlinkSync(target));
    if (next === undefined) return target;
    target = resolve(realPath(dirname(target)), next);
  }
  return path;
}

/** Throws if renaming a file onto `path` would destroy a device, a pipe or a socket. */
export function requireReplaceable(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isFile() && !stats.isSymbolicLink()) throw new Error("it is not a regular file");
}

/** Returns a regular file's content, or why it was not read. Throws the system's error if it cannot be opened. */
export function readBoundedFile(path: string, maxBytes: number): Buffer | "not-a-file" | "too-large" {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return "not-a-file";
    return stats.size > maxBytes ? "too-large" : readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Up to `length` bytes from the start or the end of a file, as text. Throws the system's error. */
export function readEdge(path: string, edge: "start" | "end", length: number): string {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.alloc(length);
    const position = edge === "start" ? 0 : Math.max(0, fstatSync(descriptor).size - length);
    return bytes.toString("utf8", 0, readSync(descriptor, bytes, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Reads a config or cells file, up to one byte over the limit so that the parser can report it. The user may pass a
 * pipe, such as `<(...)`, which has no size and must be awaited, so `readBoundedFile` cannot be used.
 */
export function readSettingsFile(path: string): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: LIMITS.configBytes }));
}

interface ReplaceOptions {
  /** The new file gets `mode`, or the mode and times of the file at `attributesFrom`. */
  mode?: number;
  attributesFrom?: string;
  /** True to overwrite a file that is mounted by itself, as into a container. Nothing can be renamed onto that. */
  overwritesMount?: boolean;
}

/**
 * Writes a file atomically, so that a crash leaves either the old content or the new. A symbolic link at `path` is
 * replaced, so call `followLinks` first unless an agent may have made the link.
 */
export async function replaceFile(
  path: string,
  content: string | Buffer,
  { mode, attributesFrom, overwritesMount }: ReplaceOptions = {},
): Promise<void> {
  requireReplaceable(path);
  const temporary = `${path}.${randomUUID()}.tmp`;
  const original = attributesFrom === undefined ? undefined : await stat(attributesFrom);
  try {
    await writeFile(temporary, content, { flag: "wx", mode: original?.mode ?? mode, flush: true });
    if (original) await utimes(temporary, original.atime, original.mtime);
    await rename(temporary, path).catch((error) =>
      overwritesMount && errorCodeOf(error) === "EBUSY" ? copyFile(temporary, path) : Promise.reject(error),
    );
  } finally {
    await rm(temporary, { force: true }).catch(() => {});
  }
}

/** Returns a function that releases the lock, or `undefined` if another run holds it after any wait. */
export async function lockFile(path: string, shouldWait = true): Promise<(() => Promise<void>) | undefined> {
  const { default: lockfile } = await import("proper-lockfile");
  // A lock expires once it is old, which one from before the clock was put back would not be for a long time.
  const [lock, now] = [`${path}.lock`, new Date()];
  if (inFuture((await stat(lock).catch(() => undefined))?.mtimeMs ?? 0, now.getTime()))
    await utimes(lock, now, now).catch(() => {});
  const options = {
    realpath: false,
    // The default handler throws from a timer, which would end the run halfway. A lock can be lost harmlessly, as when
    // the machine sleeps or the folder is deleted.
    onCompromised: () => {},
  };
  try {
    // The library retries after any error, but a folder that cannot be written is not worth waiting for.
    const release = await lockfile
      .lock(path, options)
      .catch((error) =>
        shouldWait && errorCodeOf(error) === "ELOCKED"
          ? lockfile.lock(path, { ...options, retries: LOCK_RETRIES })
          : Promise.reject(error),
      );
    return () => release().catch(() => {});
  } catch (error) {
    if (errorCodeOf(error) === "ELOCKED") return undefined;
    throw error;
  }
}
