import type { WatchdogError } from "./errors.js";

/** One agent in one tmux session, and how to look after it. Paths are absolute. */
export interface Cell {
  name: string;
  session: string;
  socket: string;
  cursor: string;
  activityMarker: string;
  log: string;
  /** Where its probes and `tmuxStartCmd` run. */
  base: string;
  cwd?: string;
  processName: string;
  livenessCmd?: string;
  pendingCmd?: string;
  respawnCmd?: string;
  tmuxStartCmd?: string;
  staleAfter: number;
  quietAfter: number;
  maxWakes: number;
  maxRespawns: number;
  respawnWindow: number;
  noRespawn: boolean;
  dryRun: boolean;
  verbose: boolean;
  paused: boolean;
}

export type Decision =
  | "noop_paused"
  | "error_no_cursor"
  | "healthy_cursor_fresh"
  | "a2_circuit_open"
  | "a2_respawn_process_dead"
  | "noop_uncertain"
  | "noop_blocked"
  | "noop_pane_activity_recent"
  | "noop_no_unread"
  | "noop_a1_already_fired_this_window"
  | "a1_send_keys";

export type Life = "alive" | "uncertain" | "dead";

/** What came of a wake or a respawn. One that is `withheld` was turned off, or could not be made safely. */
export interface Action {
  status: "planned" | "done" | "failed" | "withheld";
  reason?: string;
}

/** The end of one cell's check. It holds no pane text and no command line. */
export interface CellReport {
  name: string;
  at: number;
  decision: Decision;
  /** Gives times rather than ages, so that it stays the same from check to check. */
  reason: string;
  /** `dead` only if every probe said so. A paused cell is not probed. */
  life?: Life;
  /** Why `life` is not `alive`. */
  doubt?: string;
  progressAt?: number;
  outputAt?: number;
  outOfWakes: boolean;
  /** Left alone because another run was acting on it. */
  overlapped?: boolean;
  action?: Action;
  /** The recent ones, whichever run made them. */
  respawns: { at: number; cameUp?: boolean }[];
  warnings: string[];
}

export interface Terms {
  now: number;
  /** Whether `recover` will follow, in which case the host's own clock is used. */
  acting: boolean;
  /** Whether a silence covers the cell, or the wake or respawn that was decided on. */
  isSilenced(name: string, decided?: Decision): boolean;
}

export interface Survey {
  reports: CellReport[];
  /** Set if some cells were left out. */
  gap?: WatchdogError;
}

export interface CellHost {
  /** Looks and decides. It changes nothing. */
  survey(terms: Terms): Promise<Survey>;
  /** Wakes and respawns what the survey found in need of it, after looking again, and logs every cell. */
  recover(survey: Survey): Promise<Survey>;
}

/** A line of the report's cells table. */
export interface CellRow {
  name: string;
  decision: Decision;
  life?: Life;
  progressAt?: number;
  action?: Action["status"];
  reason: string;
}
