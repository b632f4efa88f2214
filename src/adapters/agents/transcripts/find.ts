// Finds the transcript files under the paths that the user named.
import { type Stats, statSync } from "node:fs";
import { type FileHandle, open, readdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { maxOfKnown, memoize, unique } from "../../../model/collections.js";
import { WatchdogError } from "../../../model/errors.js";
import { LIMITS } from "../../../model/limits.js";
import { type Place, placesAround, wantedSince } from "../../../model/session-places.js";
import type { SessionGap, Subscription } from "../../../model/session-reader.js";
import { SECOND } from "../../../model/time.js";
import { formatNumber } from "../../../text/format.js";
import { sha256 } from "../../../text/hash.js";
import { causeOf } from "../../host/files.js";

/** The second form is the execution file of claude-code-action. */
const TRANSCRIPT_NAME = /\.jsonl$|claude-execution-output[^\\/]*\.json$/i;
const LOG_NAME = /\.(?:ndjson|log|txt|out)(?:\.\d+)?$/i;
/** Claude Code keeps long tool outputs in `tool-results`, and those may quote a stream. */
const SKIPPED_FOLDERS = ["node_modules", "tool-results"];
const MAX_LISTING_TIME = LIMITS.cycleTime / 8;

export interface TranscriptFile {
  path: string;
  size: number;
  modifiedAt: number;
  /** Not every file system records it. */
  createdAt?: number;
  /** True if the user named the file itself, rather than a folder that holds it. */
  isNamed: boolean;
  /** The place of its folder, or of the file itself if the user named that. */
  place: Place;
}

/** The key of a file's cursor. State holds these, so the way it is computed must not change. */
export function keyOfFile(path: string): string {
  return sha256(path, 12);
}

export function fileOf(path: string, stats: Stats, isNamed: boolean, place: Place): TranscriptFile {
  const times = { modifiedAt: Math.floor(stats.mtimeMs), createdAt: stats.birthtimeMs || undefined };
  return { path, size: stats.size, ...times, isNamed, place };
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
  gaps: SessionGap[];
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

/** A path that the user named keeps its place even while it leads nowhere, as when its disk is not mounted. */
export function placeOfPath(path: string): Place {
  return sha256(path, 6);
}

export function placeOfFolder(parent: Place, name: string): Place {
  return `${parent}/${sha256(name, 4)}`;
}

/** Returns a test of whether a file has changed from `since` on, or while its place could not be read. */
export function recentFileTest(since: number, subscriptions: Subscription[]): (file: TranscriptFile) => boolean {
  const backlogs = subscriptions.map(({ backlog }) => backlog);
  // Most files are in no backlog, and hashing each one's path to find that out would be slow.
  const folders = new Set(backlogs.flatMap((backlog) => Object.keys(backlog ?? {}).flatMap(placesAround)));
  const mayBeWanted = memoize((place: Place) => placesAround(place).some((outer) => folders.has(outer)));
  return ({ path, place, modifiedAt }) =>
    modifiedAt >= since ||
    (mayBeWanted(place) && modifiedAt >= wantedSince(`${place}/${keyOfFile(path)}`, since, backlogs));
}

/** Collects any number of files, and holds on to only the newest, up to the limit. */
export class NewestFiles<T extends TranscriptFile> {
  #files: T[] = [];
  #newestDropped: number | undefined;

  add(file: T): void {
    if (this.#files.push(file) >= 2 * LIMITS.transcriptFiles) this.sorted();
  }

  /** Newest first. */
  sorted(): T[] {
    this.#files.sort((a, b) => b.modifiedAt - a.modifiedAt || (a.path < b.path ? -1 : 1));
    this.#newestDropped = maxOfKnown(this.#newestDropped, this.#files.splice(LIMITS.transcriptFiles)[0]?.modifiedAt);
    return this.#files;
  }

  /** Names the limit if it was passed. That hides nothing if no file that was dropped has changed from `since` on. */
  gaps(places: Place[], since: number): SessionGap[] {
    this.sorted();
    if (this.#newestDropped === undefined) return [];
    const reason = `Over the limit of ${formatNumber(LIMITS.transcriptFiles)} transcript files; the oldest were not read.`;
    return [{ scope: "older transcripts", places, isOverLimit: true, reason, harmless: this.#newestDropped < since }];
  }
}

interface SearchOptions {
  /** Files that have not changed from this time on are not needed. */
  since?: number;
  placeOf?(path: string): Place;
}

/** Symbolic links inside a folder are not followed: they can lead in circles, or out of what was asked for. */
export async function findTranscripts(paths: string[], options: SearchOptions = {}): Promise<FoundFiles> {
  const deadline = performance.now() + MAX_LISTING_TIME;
  const { since = 0, placeOf = placeOfPath } = options;
  const newest = new NewestFiles<TranscriptFile>();
  /** Paths may overlap. */
  const seen = new Set<string>();
  const named = new Set<string>();
  const gaps: SessionGap[] = [];
  const recordError = (path: string, place: Place) => (error: NodeJS.ErrnoException) => {
    const add = (reason: string): unknown => gaps.push({ scope: "transcripts", places: [place], reason });
    // Node turns the bytes of a name that is not UTF-8 into this character, and then cannot find the file.
    if (error.code === "ENOENT" && path.includes("\uFFFD"))
      add(`Could not read ${path}, because its name is not UTF-8. Rename it.`);
    // Agents delete old files at any time, so only a missing path that the user named is an error.
    else if (error.code !== "ENOENT" || paths.includes(path)) add(unreadableError(path, error).message);
  };

  function addFile(path: string, place: Place): void {
    try {
      // Thousands of these calls take a fraction of the time that the asynchronous ones do.
      if (!named.has(path)) newest.add(fileOf(path, statSync(path), false, place));
    } catch (error) {
      recordError(path, `${place}/${keyOfFile(path)}`)(error as Error);
    }
  }

  async function walk(folder: string, place: Place): Promise<void> {
    if (seen.has(folder)) return;
    seen.add(folder);
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (performance.now() > deadline) return;
      if (entry.isFile() && (TRANSCRIPT_NAME.test(entry.name) || LOG_NAME.test(entry.name))) addFile(path, place);
      if (!entry.isDirectory() || SKIPPED_FOLDERS.includes(entry.name)) continue;
      const inner = placeOfFolder(place, entry.name);
      await walk(path, inner).catch(recordError(path, inner));
    }
  }

  const folders: { path: string; real: string }[] = [];
  async function addNamed(path: string): Promise<void> {
    const real = await realpath(path);
    const stats = statSync(real);
    if (stats.isDirectory()) return void folders.push({ path, real });
    if (!stats.isFile()) throw new Error("not a file or a folder");
    if (!named.has(real)) newest.add(fileOf(real, stats, true, placeOf(path)));
    named.add(real);
  }

  for (const path of paths) await addNamed(path).catch(recordError(path, placeOf(path)));
  for (const { path, real } of folders) {
    await walk(real, placeOf(path)).catch(recordError(path, placeOf(path)));
    const reason = `Over the limit of ${MAX_LISTING_TIME / SECOND} s for listing files, so some of ${path} was not read. Name only the folders that hold transcripts.`;
    if (performance.now() > deadline)
      gaps.push({ scope: "transcripts", places: [placeOf(path)], isOverLimit: true, reason });
  }
  gaps.push(...newest.gaps(unique(paths.map(placeOf)), since));
  const all = newest.sorted();
  const isLog = ({ path, isNamed }: TranscriptFile): boolean => !isNamed && !TRANSCRIPT_NAME.test(path);
  return { files: all.filter((file) => !isLog(file)), logs: all.filter(isLog), gaps };
}
