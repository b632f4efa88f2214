// Searches folders for the state files of Ralph loops, and decides which runner (looping program) wrote each.
import { type Dirent, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { isError, messageOf, UsageError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { LoopFormat, LoopLocation, LoopSearch } from "../../model/loop.js";
import { isMissing } from "../host/files.js";
import { LoopFiles, OWN_FOLDER } from "./files.js";
import { RUNNERS } from "./registry.js";

const STATE_FILES = Object.entries(RUNNERS).flatMap(([format, { stateFiles, recognizes, whyNotRead }]) =>
  stateFiles.map((name) => ({ format: format as LoopFormat, name, suffix: join(sep, name), recognizes, whyNotRead })),
);
const RUNNER_FOLDERS = new Set(STATE_FILES.map(({ name }) => dirname(name)));
const SKIPPED_FOLDERS = new Set(["node_modules", ".git", OWN_FOLDER]);

/** How a file was reached: the user named it, the user named a folder above it, or the user named no path at all. */
type Origin = "named-file" | "named-folder" | "discovered";

function textOf(file: string): string {
  const files = new LoopFiles(dirname(file));
  return files.optional(() => files.text(basename(file))) ?? "";
}

/** Says why a file that has a state file's name, and that no runner recognises, is worth telling the user about. */
function whyNotRead(file: string): string | undefined {
  const explain = STATE_FILES.find(({ suffix, whyNotRead }) => whyNotRead && file.endsWith(suffix))?.whyNotRead;
  return explain?.(textOf(file));
}

function locationOf(file: string, origin: Origin): LoopLocation | undefined {
  const candidates = STATE_FILES.filter(({ suffix }) => file.endsWith(suffix));
  const match =
    candidates.find(({ recognizes, name }) => !recognizes || recognizes(textOf(file), origin !== "discovered", name)) ??
    // A file that the user named counts as a state file whatever it holds, so that a broken one is reported.
    (origin === "named-file" ? candidates[0] : undefined);
  return match && { format: match.format, file, path: resolve(file.slice(0, -match.name.length)) };
}

function kindOf(path: string): "folder" | "file" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw new UsageError(`The loop path ${path} cannot be read (${messageOf(error)}). Check its permissions.`);
  }
}

/** Throws unless `path` is a folder or a loop's state file. Returns undefined if its runner removed the file. */
export function requireLoopPath(path: string): "folder" | "file" | undefined {
  const hasUniqueName = STATE_FILES.some(({ suffix, recognizes }) => !recognizes && path.endsWith(suffix));
  const mayHaveBeenRemoved = hasUniqueName && kindOf(dirname(path));
  const kind = kindOf(path);
  if (kind === "file" && !locationOf(path, "named-file"))
    throw new UsageError(
      `${path} is not a loop's state file. Give its status.json, or the folder that the loop runs in.`,
    );
  if (!kind && !mayHaveBeenRemoved)
    throw new UsageError(`The loop path ${path} does not exist. Give a loop's state file, or a folder to search.`);
  return kind;
}

/** The state files of the loops that run in this very folder. No folder is searched. */
export function stateFilesIn(folder: string): string[] {
  return STATE_FILES.map(({ name }) => join(folder, name)).filter(
    (file) => existsSync(file) && locationOf(file, "discovered"),
  );
}

type SearchResult = { locations: LoopLocation[] } & Pick<LoopSearch, "gaps" | "emptyPaths">;

/** `paths` are absolute. A symbolic link is followed only if it is one of them. */
export function findLoops(paths: string[], pathsAreExplicit: boolean, knownFiles: Set<string>): SearchResult {
  const locations = new Map<string, LoopLocation>();
  const gaps: LoopSearch["gaps"] = [];
  const emptyPaths: string[] = [];
  let hitDepthLimit = false;

  function add(location: LoopLocation | undefined): void {
    if (!location) return;
    const key = `${location.format} ${realpathSync.native(location.path)}`;
    if (!locations.has(key)) locations.set(key, location);
  }

  function listEntries(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      const reason = `The folder could not be searched (${messageOf(error)}). Check its permissions.`;
      if (!isMissing(error)) gaps.push({ folder, reason, failed: pathsAreExplicit });
      return [];
    }
  }

  function visit(file: string): void {
    const origin = pathsAreExplicit ? "named-folder" : "discovered";
    const location = locationOf(file, knownFiles.has(file) ? "named-file" : origin);
    const reason = !location && pathsAreExplicit && whyNotRead(file);
    if (reason) gaps.push({ folder: file, reason });
    add(location);
  }

  function walk(folder: string, depth: number): void {
    for (const entry of listEntries(folder)) {
      const path = join(folder, entry.name);
      if (entry.isFile()) visit(path);
      if (!entry.isDirectory() || SKIPPED_FOLDERS.has(entry.name)) continue;
      // A runner's folder is part of the loop, so it is searched at the deepest level too.
      if (depth < LIMITS.searchDepth + (RUNNER_FOLDERS.has(entry.name) ? 1 : 0)) walk(path, depth + 1);
      else if (!hitDepthLimit) {
        hitDepthLimit = true;
        const reason = `Folders past the search depth limit of ${LIMITS.searchDepth}, such as this one, were not searched. If a loop is that deep, give its folder as a separate path.`;
        gaps.push({ folder: path, reason });
      }
    }
  }

  for (const path of paths) {
    try {
      const kind = requireLoopPath(path);
      if (kind === "folder") walk(path, 0);
      if (kind === "folder" && listEntries(path).length === 0) emptyPaths.push(path);
      if (kind === "file") add(locationOf(path, "named-file"));
    } catch (error) {
      if (!isError(error)) throw error;
      gaps.push({ folder: path, reason: error.message, failed: true });
    }
  }
  return { locations: [...locations.values()], gaps, emptyPaths };
}
