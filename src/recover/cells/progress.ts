// Works out when the agent of a cell (a configured agent in tmux) last made progress, from its files and its session.
import type { Cell } from "../../model/cell.js";
import type { LinkedAgent } from "../../model/cell-host.js";
import { maxOfKnown } from "../../model/collections.js";
import { attempt, isError, type Result, WatchdogError } from "../../model/errors.js";
import type { CellHistory, Machine, Wake } from "../../model/machine.js";
import { inFuture, SECOND } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import type { Liveness } from "./liveness.js";

/** A file that was last touched this soon after a wake shows only that the agent has answered it. */
const REPLY_WINDOW = 30 * SECOND;

/** The progress files' newest time, and what is wrong with either file. */
export interface FileProgress {
  touchedAt?: number;
  problem?: WatchdogError;
}

interface ProgressInput extends Liveness {
  cell: Cell;
  at: number;
  history: CellHistory;
  files: FileProgress;
  linked?: LinkedAgent;
}

/** Whether the last progress is older than the cell's `threshold`. Both are counted in whole seconds. */
export function isStale(cell: Cell, progressAt: number, now: number): boolean {
  return Math.floor((now - progressAt) / SECOND) * SECOND > cell.staleAfter;
}

export async function readProgressFiles(cell: Cell, machine: Machine, now: number): Promise<FileProgress> {
  const read = async (path: string): Promise<number | undefined> => {
    const at = await machine.modifiedAt(path);
    if (at === undefined || !inFuture(at, now)) return at;
    throw new WatchdogError(`${path} is dated in the future, ${formatTime(at)}. Check the clock, and touch the file.`);
  };
  const readings = await Promise.all([cell.cursorFile, cell.activityMarker].map((path) => attempt(read(path))));
  const touchedAt = maxOfKnown(...readings.map((reading) => (isError(reading) ? undefined : reading)));
  return { touchedAt, problem: readings.find(isError) };
}

/** Whether all that the agent has done since the wake is to answer it. With a session, that means no tool call. */
function hasOnlyReplied({ calls, fileTime, at }: Wake, { files, linked }: ProgressInput): boolean {
  const session = linked?.session;
  if (session && calls?.session === session.id) return calls.count === (session.toolCalls ?? 0);
  const delay = (files.touchedAt ?? Infinity) - (fileTime ?? at);
  return !session && delay >= 0 && delay <= REPLY_WINDOW;
}

/**
 * What stands in for progress where nothing records any. An agent that was seen before and is dead has lost its files,
 * as in a reboot. One that was respawned, or has had no prompt yet, has made none since it started.
 */
function withoutRecord({ liveness, agent, history, linked }: ProgressInput): number | "never" | undefined {
  if (liveness === "dead") return history.agent && "never";
  const respawnedAt = history.respawns.findLast(({ cameUp }) => cameUp)?.at;
  return respawnedAt ?? (linked && (history.wakes.at(-1)?.progressAt ?? agent?.pane.outputAt));
}

/** Returns `undefined` for a dead agent whose record of progress is lost. An unusable file fails a stale cell. */
export function progressOf(input: ProgressInput): Result<number> | undefined {
  const { cell, at, history, files, linked } = input;
  const activeAt = maxOfKnown(files.touchedAt, linked?.activeAt);
  if (files.problem && isStale(cell, activeAt ?? -Infinity, at)) return files.problem;
  const lastWake = history.wakes.at(-1);
  if (activeAt !== undefined) return lastWake && hasOnlyReplied(lastWake, input) ? lastWake.progressAt : activeAt;
  const standIn = withoutRecord(input);
  if (standIn !== undefined) return standIn === "never" ? undefined : standIn;
  return new WatchdogError(
    `Neither ${cell.cursorFile} nor ${cell.activityMarker} exists. Set cursor to a file that the agent touches as it works, or use check --agents for Claude Code or Codex.`,
  );
}
