// Finds the transcript files under the paths that the user named.
import { type Stats, statSync } from "node:fs";
import { type FileHandle, open, readdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { overLimitError, WatchdogError } from "../../../model/errors.js";
import { LIMITS } from "../../../model/limits.js";
import { causeOf } from "../../host/files.js";

/** The second form is the execution file of claude-code-action. */
const TRANSCRIPT_NAME = /\.jsonl$|claude-execution-output[^\\/]*\.json$/i;
const LOG_NAME = /\.(?:ndjson|log|txt|out)(?:\.\d+)?$/i;
/** Claude Code keeps long tool outputs in `tool-results`, and those may quote a stream. */
const SKIPPED_FOLDERS = ["node_modules", "tool-results"];

export interface TranscriptFile {
  path: string;
  size: number;
  modifiedAt: number;
  /** Not every file system records it. */
  createdAt?: number;
  /** True if the user named the file itself, rather than a folder that holds it. */
  isNamed: boolean;
}

export function fileOf(path: string, stats: Stats, isNamed: boolean): TranscriptFile {
  const times = { modifiedAt: Math.floor(stats.mtimeMs), createdAt: stats.birthtimeMs || undefined };
  return { path, size: stats.size, ...times, isNamed };
}

/** Claude Code keeps a session's sub-agents in a folder of the session's name. */
export function parentPathOf(path: string): string | undefined {
  const folder = /^(.+?)[\\/]subagents[\\/]/.exec(path)?.[1];
  return folder && `${folder}.jsonl`;
}

interface FoundFiles {
  /** Newest first. */
  files: TranscriptFile[];
  /** Files such as `run.log`, which may be saved streams or anything else. Newest first. */
  logs: TranscriptFile[];
  errors: WatchdogError[];
}

function unreadableError(path: string, error: unknown): WatchdogError {
  return new WatchdogError(
    `Could not read ${path} (${causeOf(error)}). Check --transcripts (in an action, the input transcripts), and that the user who runs the watchdog may read the path.`,
  );
}

export async function withFile<T>(path: string, work: (handle: FileHandle) => Promise<T>): Promise<T> {
  try {
    const handle = await open(path);
    return await work(handle).finally(() => handle.close());
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? unreadableError(path, error) : error;
  }
}

/** Symbolic links inside a folder are not followed: they can lead in circles, or out of what was asked for. */
export async function findTranscripts(paths: string[]): Promise<FoundFiles> {
  const files = new Map<string, TranscriptFile>();
  const errors: WatchdogError[] = [];
  const candidates: string[] = [];
  const recordError = (path: string) => (error: NodeJS.ErrnoException) => {
    // Node turns the bytes of a name that is not UTF-8 into this character, and then cannot find the file.
    if (error.code === "ENOENT" && path.includes("\uFFFD"))
      errors.push(new WatchdogError(`Could not read ${path}, because its name is not UTF-8. Rename it.`));
    // Agents delete old files at any time, so only a missing path that the user named is an error.
    else if (error.code !== "ENOENT" || paths.includes(path)) errors.push(unreadableError(path, error));
  };

  async function add(path: string, isNamed: boolean): Promise<void> {
    // Thousands of these calls take a fraction of the time that the asynchronous ones do.
    const stats = statSync(path);
    if (stats.isDirectory()) return walk(path);
    if (!stats.isFile()) throw new Error("not a file or a folder");
    if (!files.has(path)) files.set(path, fileOf(path, stats, isNamed));
  }

  async function walk(folder: string): Promise<void> {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (candidates.length > LIMITS.transcriptFiles) return;
      const path = join(folder, entry.name);
      if (entry.isFile() && (TRANSCRIPT_NAME.test(entry.name) || LOG_NAME.test(entry.name))) candidates.push(path);
      else if (entry.isDirectory() && !SKIPPED_FOLDERS.includes(entry.name)) await walk(path).catch(recordError(path));
    }
  }

  for (const path of paths)
    await realpath(path)
      .then((real) => add(real, true))
      .catch(recordError(path));
  if (candidates.length > LIMITS.transcriptFiles)
    errors.push(overLimitError(LIMITS.transcriptFiles, "transcript files"));
  await Promise.all(
    candidates.slice(0, LIMITS.transcriptFiles).map((path) => add(path, false).catch(recordError(path))),
  );
  const all = [...files.values()].sort((a, b) => b.modifiedAt - a.modifiedAt || (a.path < b.path ? -1 : 1));
  const isLog = ({ path, isNamed }: TranscriptFile): boolean => !isNamed && !TRANSCRIPT_NAME.test(path);
  return { files: all.filter((file) => !isLog(file)), logs: all.filter(isLog), errors };
}
