// Finds the Ralph loops (agents run again and again on one task) on this machine, and reads each one's state files.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { once } from "../../model/collections.js";
import { explainError, ignoreErrors } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import {
  hasEnded,
  type Loop,
  type LoopFormat,
  type LoopLocation,
  type LoopReader,
  type LoopRun,
  type LoopSearch,
  type ProjectSnapshot,
} from "../../model/loop.js";
import { SECOND } from "../../model/time.js";
import { excerpt } from "../../text/escape.js";
import { sha256 } from "../../text/hash.js";
import type { Redact } from "../../text/redact.js";
import { isMissing } from "../host/files.js";
import { LoopFiles } from "./files.js";
import { findLoops } from "./find.js";
import { withTotals } from "./iterations.js";
import { fingerprintCheckout } from "./project.js";
import { RUNNERS } from "./registry.js";
import { createSessionLinker, type SessionSource } from "./sessions.js";

/** Most loops write their files in place, so an unreadable file may be half-written. It is reread after this delay. */
const REREAD_DELAY = 150;
const MAX_ID_LENGTH = 100;
/** After this time the remaining loops' progress is left unknown, so that huge checkouts do not delay other audits. */
const MAX_FINGERPRINT_TIME = LIMITS.cycleTime / 4;
/** Over the limit of loops, this long is spent on telling those that run from those that have ended. */
const MAX_CHOOSING_TIME = LIMITS.cycleTime / 12;
/** A file that changed this soon after an iteration ended may have been changed by the runner's clean-up. */
const CLEAN_UP_TIME = 5 * SECOND;
/** Git writes the files of a new worktree within this time. */
const CHECKOUT_TIME = 10 * SECOND;

export interface LoopReaderOptions {
  /** The absolute paths to search. */
  paths: string[];
  /** False if the user named no path, and the working directory is searched in case it holds a loop. */
  pathsAreExplicit: boolean;
  sessions: SessionSource;
  redact: Redact;
  /** The watchdog's own state file, whose changes are not a loop's progress. */
  stateFile?: string;
}

/** Stored data is keyed by this hash, and some loops' ids end with it, so the way it is computed must not change. */
export function loopKey(format: LoopFormat, path: string): string {
  return sha256(`${format} ${path}`, 10);
}

function readRun(files: LoopFiles, format: LoopFormat): LoopRun | undefined {
  try {
    const run = RUNNERS[format].read(files);
    return run && withTotals(run);
  } catch (error) {
    return { runId: "", state: "unknown", reason: explainError(error), history: [], caps: {} };
  }
}

function readLoop({ format, path, file }: LoopLocation, redact: Redact): Loop | undefined {
  const files = new LoopFiles(path);
  const run = readRun(files, format);
  const key = loopKey(format, path);
  const id = excerpt(run?.name ?? basename(path), redact, MAX_ID_LENGTH) || key;
  const [task, reason] = [run?.task, run?.reason].map((text) => text && excerpt(text, redact, LIMITS.excerpt));
  const { traits, controls } = RUNNERS[format];
  const [actions, readErrors] = [Object.keys(controls), [...files.readErrors]];
  return run && { ...run, task, reason, format, path, file, id, key, traits, actions, readErrors };
}

/** A loop whose files are gone is left out, and a loop that cannot be read gets the state `unknown`. */
export async function readLoops(locations: LoopLocation[], redact: Redact): Promise<Loop[]> {
  const loops = locations.map(async (location) => {
    const loop = readLoop(location, redact);
    return loop?.state === "unknown" ? sleep(REREAD_DELAY).then(() => readLoop(location, redact)) : loop;
  });
  return (await Promise.all(loops)).filter((loop) => loop !== undefined);
}

/** Over the limit, leaves out the loops that have ended, and then those whose state files changed longest ago. */
function withinLimit(all: LoopLocation[]): { locations: LoopLocation[] } & Pick<LoopSearch, "leftOut"> {
  if (all.length <= LIMITS.loops) return { locations: all };
  const deadline = performance.now() + MAX_CHOOSING_TIME;
  const isOver = ({ path, format }: LoopLocation): boolean => {
    if (performance.now() > deadline) return false;
    const run = readRun(new LoopFiles(path), format);
    return !run || hasEnded(run);
  };
  const ranked = all
    .map((location) => ({ location, changedAt: ignoreErrors(() => statSync(location.file).mtimeMs) ?? 0 }))
    .sort((a, b) => b.changedAt - a.changedAt)
    .map(({ location }) => ({ ...location, hasEnded: isOver(location) }))
    .sort((a, b) => Number(a.hasEnded) - Number(b.hasEnded));
  const leftOut = ranked.slice(LIMITS.loops);
  const leftOutFiles = new Set(leftOut.map(({ file }) => file));
  return { locations: all.filter(({ file }) => !leftOutFiles.has(file)), leftOut };
}

/** A state file also vanishes with the disk that holds it, and then a searched folder is missing or empty. */
function isGone({ path, file }: LoopLocation, searchedPaths: string[]): boolean {
  const above = searchedPaths.filter((searched) => path.startsWith(searched + sep));
  const isDiskPresent = above.length > 0 ? above.some((folder) => hasEntries(folder)) : existsSync(dirname(path));
  try {
    statSync(file);
    return false;
  } catch (error) {
    return isMissing(error) && isDiskPresent;
  }
}

function hasEntries(folder: string): boolean {
  return Boolean(ignoreErrors(() => readdirSync(folder).length));
}

/** A worktree that was added during the loop's run is taken for its agent's, unless another loop runs there. */
function isOwnWorktree({ startedAt = Number.POSITIVE_INFINITY }: Loop, worktree: string): boolean {
  const link = statSync(join(worktree, ".git"), { throwIfNoEntry: false });
  if (!link?.isFile() || link.mtimeMs < startedAt) return false;
  // Some runners commit their state files. Those are copied into a new worktree, and are never written again.
  const isWrittenThere = (name: string): boolean =>
    (statSync(join(worktree, name), { throwIfNoEntry: false })?.mtimeMs ?? 0) > link.mtimeMs + CHECKOUT_TIME;
  return !Object.values(RUNNERS).some(({ stateFiles }) => stateFiles.some(isWrittenThere));
}

async function takeSnapshot(loop: Loop, stateFile?: string): Promise<ProjectSnapshot | undefined> {
  const { mayLieOutsideProject, stateFiles, bookkeepingFiles = [], iterationEndFile } = RUNNERS[loop.format];
  if (mayLieOutsideProject && !existsSync(join(loop.path, ".git"))) return undefined;
  const runnerFiles = [...stateFiles, ...bookkeepingFiles].map((name) => join(loop.path, name));
  const checkout = await fingerprintCheckout(
    loop.path,
    stateFile ? [...runnerFiles, stateFile] : runnerFiles,
    (worktree) => isOwnWorktree(loop, worktree),
  );
  if (!checkout) return undefined;
  const files = new LoopFiles(loop.path);
  const iterationEndedAt = files.optional(() => files.modifiedAt(iterationEndFile?.(loop) ?? loop.file));
  return {
    ...checkout,
    changedInCurrentIteration: iterationEndedAt !== undefined && checkout.changedAt > iterationEndedAt + CLEAN_UP_TIME,
  };
}

export function loopReader(options: LoopReaderOptions): LoopReader {
  const { paths, pathsAreExplicit, redact, stateFile } = options;
  const linkSessions = createSessionLinker(options.sessions);
  /** By loop key. A loop is read again before it is acted on, and that goes on from where this cycle's reading stopped. */
  const latestStored = new Map<string, unknown>();
  const firstSnapshotAt = once(() => performance.now());
  return {
    async search(knownFiles = []) {
      const { locations: found, ...search } = findLoops(paths, pathsAreExplicit, new Set(knownFiles));
      const { locations, leftOut } = withinLimit(found);
      return { loops: await readLoops(locations, redact), leftOut, ...search, searchedPaths: paths };
    },
    async addSessions(loop, stored = latestStored.get(loop.key)) {
      const result = await linkSessions(loop, stored);
      latestStored.set(loop.key, result.stored);
      return result;
    },
    isProcessGone: async (loop) => RUNNERS[loop.format].isProcessGone?.(loop).catch(() => undefined),
    isGone: (location) => isGone(location, paths),
    traitsOf: (format) => RUNNERS[format].traits,
    async snapshotProject(loop) {
      return performance.now() - firstSnapshotAt() > MAX_FINGERPRINT_TIME ? undefined : takeSnapshot(loop, stateFile);
    },
  };
}
