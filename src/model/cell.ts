// A cell, which is one configured agent in one tmux session, and the result of checking it.
import { LIMITS } from "./limits.js";

/** The names by which an agent program's process is known. */
export interface ProgramNames {
  /** The name of its executable. */
  processName: string;
  /** The interpreter that may run it, and whose name its process then has. */
  interpreter?: string;
}

/** A cell's settings with the defaults filled in, as docs/reference/cells.md describes them. Paths are absolute. */
export interface Cell {
  name: string;
  session: string;
  socket: string;
  /** The agent shows progress by touching this file or `activityMarker`. The cell is stale when both are old. */
  cursorFile: string;
  activityMarker: string;
  log: string;
  /** Where `livenessCmd`, `pendingCmd` and `tmuxStartCmd` run. */
  commandFolder: string;
  cwd?: string;
  processName: string;
  /** The names of the other known agent programs, if `process-name` is not set and so may be wrong. */
  otherProcessNames: string[];
  /** The program to look for if `livenessCmd` is set, since that command does not say which process is the agent. */
  likelyProgram: ProgramNames;
  livenessCmd?: string;
  pendingCmd?: string;
  respawnCmd?: string;
  tmuxStartCmd?: string;
  staleAfter: number;
  /** How long the pane must have had no output and no typing before a wake. */
  quietAfter: number;
  wakeText: string;
  maxWakes: number;
  maxRespawns: number;
  respawnWindow: number;
  noRespawn: boolean;
  dryRun: boolean;
  verbose: boolean;
  paused: boolean;
}

/** Each decision that a check can reach, with its code in logs and output. `a1` is a wake, and `a2` a respawn. */
export const DECISION_CODES = {
  paused: "noop_paused",
  "no-cursor": "error_no_cursor",
  healthy: "healthy_cursor_fresh",
  "respawn-limit": "a2_circuit_open",
  respawn: "a2_respawn_process_dead",
  uncertain: "noop_uncertain",
  blocked: "noop_blocked",
  waiting: "noop_blocked",
  "recent-activity": "noop_pane_activity_recent",
  "no-work": "noop_no_unread",
  "already-woken": "noop_a1_already_fired_this_window",
  wake: "a1_send_keys",
} as const;

export type CellDecision = keyof typeof DECISION_CODES;

export type LivenessState = "alive" | "uncertain" | "dead";

/** A wake's or respawn's result. It is `withheld` if it is turned off, or could not be done safely. */
export interface CellAction {
  status: "planned" | "done" | "failed" | "withheld";
  reason?: string;
  /** Whether it was seen to take effect. */
  verified?: boolean;
  isTurnedOff?: boolean;
}

/** The result of one cell's check. It never holds pane text or a command line. */
export interface CellReport {
  name: string;
  at: number;
  decision: CellDecision;
  /** Gives times rather than ages, so that the text stays the same from check to check. */
  reason: string;
  /** `dead` only if every probe said so. A paused cell is not probed. */
  liveness?: LivenessState;
  /** Why `liveness` is not `alive`. */
  livenessReason?: string;
  progressAt?: number;
  outputAt?: number;
  /** What the cell needs, if it is reported as paused only because that action is held back. */
  heldBack?: "wake" | "respawn";
  isOutOfWakes?: boolean;
  isLeftToAnotherRun?: boolean;
  action?: CellAction;
  /** The recent respawns, whichever watchdog run made them. */
  respawns: { at: number; cameUp?: boolean }[];
  /** Whether `respawns` is from a history that could be read. If not, it is empty. */
  isHistoryRead?: boolean;
  warnings: string[];
}

/** Over the limit, paused cells are left out first, and then those that come last in the file. */
export function cellsWithinLimit<T extends { paused?: boolean }>(cells: T[]): T[] {
  const ranked = cells.toSorted((a, b) => Number(a.paused ?? false) - Number(b.paused ?? false));
  const kept = new Set(ranked.slice(0, LIMITS.cells));
  return cells.filter((cell) => kept.has(cell));
}

export interface CellCheck {
  reports: CellReport[];
  /** The names of the cells that are over the limit. */
  leftOut?: string[];
}

/** A line of the report's cells table. */
export type CellRow = Pick<CellReport, "name" | "decision" | "liveness" | "progressAt" | "reason"> & {
  action?: CellAction["status"];
};
