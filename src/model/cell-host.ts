// The interface through which cells (configured agents in tmux) are checked and recovered.
import type { Agent } from "./agent.js";
import type { Cell, CellCheck } from "./cell.js";
import type { RecoveryOptions } from "./recovery.js";
import type { Session } from "./session.js";

/** An agent that was found on this machine. It has a session only if it is sure which, and that one could be read. */
export interface LinkedAgent {
  agent: Agent;
  session?: Session;
  /** When its session, or a child of that, last did something or was prompted. */
  activeAt?: number;
}

/** This machine's agents, with which cells are linked. */
export interface CellFleet {
  agents: LinkedAgent[];
  /** Reads one agent anew. Returns `undefined` if its process has exited. */
  readAgain(linked: LinkedAgent): Promise<LinkedAgent | undefined>;
}

interface CellCheckOptions extends Pick<RecoveryOptions, "silenceOf"> {
  now: number;
  /** Whether recovery will act, in which case the host's own clock is used in place of `now`. */
  acting: boolean;
  /** Whether a silence covers the whole cell, which is then not even probed. */
  isPaused?(name: string): boolean;
  fleet?: CellFleet;
}

export interface CellHost {
  readonly cells: readonly Cell[];
  /** Observes every cell and decides what it needs, without changing anything. */
  check(options: CellCheckOptions): Promise<CellCheck>;
  /**
   * Carries out the planned wakes and respawns, after observing those cells again, and logs every cell. `leaveAlone`
   * gives a reason by cell name. Such a cell is not acted on, and is reported as paused, in a dry run too.
   */
  recover(check: CellCheck, options: RecoveryOptions, leaveAlone?: ReadonlyMap<string, string>): Promise<CellCheck>;
}
