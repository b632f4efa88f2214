import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { failed, messageOf, overLimit, UsageError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { LIFECYCLE, type LoopFormat, type LoopPlace, type LoopSearch } from "../../model/loop.js";
import { isMapping, parseJson } from "../../text/json.js";
import { isMissing } from "../host/files.js";
import { PLUGIN_STATE } from "./claude-plugin.js";
import { Fields } from "./fields.js";
import { LoopFiles } from "./files.js";
import { NATIVE_STATUS } from "./native.js";
import { WIGGUM_HISTORY, WIGGUM_STATE } from "./open-ralph-wiggum.js";
import { OWN_FOLDER } from "./project.js";
import { EVENTS_POINTER } from "./ralph-orchestrator.js";
import { TUI_SESSION } from "./ralph-tui.js";

const SKIPPED = new Set(["node_modules", ".git", OWN_FOLDER]);
const RUNNER_FOLDERS = new Set([".ralph", ".ralph-tui", ".claude"]);
const MARKS = new Map<string, LoopFormat>([
  [EVENTS_POINTER, "ralph-orchestrator"],
  [WIGGUM_HISTORY, "open-ralph-wiggum"],
  [WIGGUM_STATE, "open-ralph-wiggum"],
  [PLUGIN_STATE, "claude-plugin"],
  [TUI_SESSION, "ralph-tui"],
]);

/** How sure the user is that there is a loop: they named its file, they named a folder above it, or neither. */
type Expectation = "named" | "searched" | "none";

/** `status.json` is a common name, so it is told by its keys. A broken one has none, and is judged by where it is. */
function formatOfStatus(file: string, expectation: Expectation): LoopFormat | undefined {
  const files = new LoopFiles(dirname(file));
  const text = files.optional(() => files.text(NATIVE_STATUS)) ?? "";
  const likely = basename(dirname(file)) === ".ralph" ? "ralph-claude-code" : "native";
  const value = parseJson(text);
  if (value === undefined)
    return expectation !== "none" || likely !== "native" || /"(?:iterations|loop_id)"/i.test(text) ? likely : undefined;
  const status = new Fields(isMapping(value) ? value : {}, file);
  if (likely !== "native" && status.has("loop_count") && status.has("last_action")) return likely;
  const inLifecycle = LIFECYCLE.some((state) => state === String(status.raw("state")).trim().toLowerCase());
  const signs = [inLifecycle, Array.isArray(status.raw("iterations")), status.has("loop_id")].filter(Boolean).length;
  if (signs >= (expectation === "none" ? 2 : 1)) return "native";
  return expectation === "named" ? likely : undefined;
}

function placeOf(file: string, expectation: Expectation): LoopPlace | undefined {
  const [name, folder] = [basename(file), dirname(file)];
  const format = name === NATIVE_STATUS ? formatOfStatus(file, expectation) : MARKS.get(`${basename(folder)}/${name}`);
  return format && { format, file, path: format === "native" ? folder : dirname(folder) };
}

class Search {
  readonly places: Map<string, LoopPlace> = new Map();
  readonly gaps: LoopSearch["gaps"] = [];
  #tooDeep = false;
  #full = false;
  readonly #known: Set<string>;

  constructor(known: Set<string>) {
    this.#known = known;
  }

  add(place: LoopPlace | undefined): void {
    if (!place || this.#full) return;
    const key = `${place.format} ${realpathSync.native(place.path)}`;
    if (this.places.has(key)) return;
    this.#full = this.places.size >= LIMITS.loops;
    if (this.#full) this.gaps.push({ reason: overLimit(LIMITS.loops, "loops").message });
    else this.places.set(key, place);
  }

  walk(folder: string, expectation: Expectation, depth = 0): void {
    for (const entry of this.#entries(folder, expectation)) {
      const path = join(folder, entry.name);
      if (entry.isFile()) this.add(placeOf(path, this.#known.has(path) ? "named" : expectation));
      if (!entry.isDirectory() || SKIPPED.has(entry.name) || this.#full) continue;
      // A runner's folder is part of the loop, so it is looked into at the last level too.
      if (depth < LIMITS.searchDepth + (RUNNER_FOLDERS.has(entry.name) ? 1 : 0))
        this.walk(path, expectation, depth + 1);
      else if (!this.#tooDeep) {
        this.#tooDeep = true;
        const reason = `Folders past the search depth limit of ${LIMITS.searchDepth}, such as this one, were not searched. Give one that holds a loop as a path of its own.`;
        this.gaps.push({ folder: path, reason });
      }
    }
  }

  #entries(folder: string, expectation: Expectation): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      const reason = `It could not be searched (${messageOf(error)}). Check its permissions.`;
      if (!isMissing(error)) this.gaps.push({ folder, reason, failed: expectation === "none" ? undefined : true });
      return [];
    }
  }
}

type Kind = "folder" | "file" | undefined;

function kindOf(path: string): Kind {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw new UsageError(`The loop path ${path} cannot be read (${messageOf(error)}). Check its permissions.`);
  }
}

/** Throws unless `path` is a folder or a loop's state file, which its runner may have removed by now. */
export function requireLoopPath(path: string): Kind {
  const removedByRunner = MARKS.has(`${basename(dirname(path))}/${basename(path)}`) && kindOf(dirname(path));
  const kind = kindOf(path);
  if (kind === "file" && !placeOf(path, "named"))
    throw new UsageError(`${path} is no loop's state file. Give its status.json, or the folder that the loop runs in.`);
  if (!kind && !removedByRunner)
    throw new UsageError(`The loop path ${path} does not exist. Give a loop's state file, or a folder to search.`);
  return kind;
}

/** `paths` are absolute. Links are followed only where they were given. */
export function findLoops(
  paths: string[],
  given: boolean,
  known: Set<string>,
): { places: LoopPlace[]; gaps: LoopSearch["gaps"] } {
  const search = new Search(known);
  for (const path of paths) {
    try {
      const kind = requireLoopPath(path);
      if (kind === "folder") search.walk(path, given ? "searched" : "none");
      if (kind === "file") search.add(placeOf(path, "named"));
    } catch (error) {
      if (!failed(error)) throw error;
      search.gaps.push({ folder: path, reason: error.message, failed: true });
    }
  }
  return { places: [...search.places.values()], gaps: search.gaps };
}
