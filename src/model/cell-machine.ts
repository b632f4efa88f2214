import type { Cell, CellReport } from "./cell.js";
import type { Attempt } from "./errors.js";

/** A pid is reused, and starts again after a boot. With its `birth` it names one process for ever. */
export interface ProcessId {
  pid: number;
  birth?: string;
}

/** Zombies are not listed. */
export interface Process extends ProcessId {
  parent: number;
  group: number;
  terminal: string;
  /** Its group has the terminal's keyboard. */
  foreground: boolean;
  stopped: boolean;
  executable: string;
  argv: string[];
}

export interface Pane {
  id: string;
  session: string;
  window: string;
  pid: number;
  terminal: string;
  dead: boolean;
  /** The session's current window's current pane. */
  active: boolean;
  inputOff: boolean;
  startCommand: string;
  folder: string;
  sessionFolder: string;
  /** The last output of any pane in its window. */
  outputAt: number;
  /** The last key press, if someone is attached to its session. */
  typedAt?: number;
  cursor: { x: number; y: number };
}

export type Server =
  | { state: "up"; pid: number; panes: Pane[] }
  /** The socket is there, and nobody listens on it. */
  | { state: "refusing" }
  /** There is no socket, which a running server can also lose. */
  | { state: "missing" };

/** A tmux server and the machine's processes, listed in that order. */
export interface View {
  server: Server;
  processes: Map<number, Process>;
}

export interface Respawn {
  at: number;
  /** Both are missing if the run that made it died. */
  endedAt?: number;
  cameUp?: boolean;
  pane?: Pick<Pane, "id" | "pid">;
}

/** What a cell's checks remember, on the host. */
export interface History {
  /** `progressAt` tells which stale period each belongs to. */
  wakes: { at: number; progressAt: number }[];
  respawns: Respawn[];
  server?: ProcessId & { socket: string };
  /** Where it was last seen alive. */
  agent?: ProcessId & { pane: string; folder: string };
  /** A digest of the agent's screen, and since when it has been that. */
  screen?: { digest: string; since: number };
  /** When an unreadable history was replaced. The respawns before that are not known. */
  lostAt?: number;
}

/** Where a new agent goes. None of these replaces anything that runs. */
export type Place = { kind: "session" } | { kind: "window" } | { kind: "pane"; id: string };

/** A probe's yes or no, or why it is broken. */
export type Answer = Attempt<boolean>;

/** The machine that cells live on. Every method fails with a `WatchdogError`. */
export interface Machine {
  readonly home: string;
  now(): number;
  pause(milliseconds: number): Promise<void>;

  /** Nothing if there is no such file. */
  modifiedAt(path: string): Promise<number | undefined>;
  /** Always a new look. Calls made together share one. */
  view(socket: string): Promise<View>;
  /** The visible lines. They must reach no output. */
  screen(socket: string, pane: Pane): Promise<string[]>;
  /** Whether a probe says yes. It fails if the probe is broken, or slower than 5 s or `within`. */
  ask(command: string, folder: string, within?: number): Promise<boolean>;

  historyPath(cell: Cell): string;
  readHistory(cell: Cell): Promise<History>;
  /** An unreadable history is kept beside the new one. One from a newer version is never replaced. */
  writeHistory(cell: Cell, history: History): Promise<void>;
  /** Gives `undefined` if another run has the lock: at once, or if `patient`, after a wait. */
  locked<T>(cell: Cell, patient: boolean, work: () => Promise<T>): Promise<T | undefined>;
  log(cell: Cell, report: CellReport): Promise<void>;

  paste(socket: string, pane: Pane, text: string, bracketed: boolean): Promise<void>;
  /** Fails if `launch` could not work. With no server, it checks what it can. */
  checkLaunch(cell: Cell, command: string, folder: string, serverUp: boolean): Promise<void>;
  startServer(cell: Cell): Promise<void>;
  /** Ends the processes, and keeps their pane, and so its session and server. */
  end(socket: string, pane: Pane, processes: Process[]): Promise<void>;
  launch(cell: Cell, command: string, folder: string, place: Place): Promise<Pick<Pane, "id" | "pid">>;
}

export function isSame(process: Process | undefined, known: ProcessId): process is Process {
  if (process?.pid !== known.pid) return false;
  return process.birth === undefined || known.birth === undefined || process.birth === known.birth;
}
