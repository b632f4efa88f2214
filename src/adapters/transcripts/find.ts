import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { overLimit, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { causeOf } from "../host/files.js";

export interface TranscriptFile {
  path: string;
  size: number;
  modifiedAt: number;
  /** It was given by name, not found in a folder. */
  named: boolean;
}

export interface Found {
  /** Newest first. */
  files: TranscriptFile[];
  problems: WatchdogError[];
}

export function unreadable(path: string, error: unknown): WatchdogError {
  const why = causeOf(error);
  return new WatchdogError(
    `Could not read ${path} (${why}). Check the transcripts path, and that this user may read it.`,
  );
}

/** Links inside a folder are not followed: they can lead in circles, or out of what was asked for. */
export async function findTranscripts(paths: string[]): Promise<Found> {
  const files = new Map<string, TranscriptFile>();
  const problems: WatchdogError[] = [];
  const candidates: string[] = [];
  const note = (path: string) => (error: NodeJS.ErrnoException) => {
    // Agents clear away old files while we look.
    if (error.code !== "ENOENT" || paths.includes(path)) problems.push(unreadable(path, error));
  };

  async function add(path: string, named: boolean): Promise<void> {
    const stats = await stat(path);
    if (stats.isDirectory()) return walk(path);
    if (!stats.isFile()) throw new Error("not a file or a folder");
    if (!files.has(path)) files.set(path, { path, size: stats.size, modifiedAt: Math.floor(stats.mtimeMs), named });
  }

  async function walk(folder: string): Promise<void> {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      if (candidates.length > LIMITS.transcriptFiles) return;
      const path = join(folder, entry.name);
      if (entry.isFile() && /\.jsonl$/i.test(entry.name)) candidates.push(path);
      else if (entry.isDirectory() && entry.name !== "node_modules") await walk(path).catch(note(path));
    }
  }

  for (const path of paths)
    await realpath(path)
      .then((real) => add(real, true))
      .catch(note(path));
  if (candidates.length > LIMITS.transcriptFiles) problems.push(overLimit(LIMITS.transcriptFiles, "transcript files"));
  await Promise.all(candidates.slice(0, LIMITS.transcriptFiles).map((path) => add(path, false).catch(note(path))));
  return {
    files: [...files.values()].sort((a, b) => b.modifiedAt - a.modifiedAt || (a.path < b.path ? -1 : 1)),
    problems,
  };
}
