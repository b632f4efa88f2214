// The machine that cells (configured agents in tmux) run on: its processes, its tmux panes and each cell's history.
import type { Cell, CellReport } from "./cell.js";
import type { Screen, TerminalMode } from "./screen.js";

/** Pids are reused, so it takes a pid and a start time to name one process. */
export interface ProcessId {
  pid: number;
  /** When the process started, as text that is compared and never read as a time. Cell histories store it under this key. */
  birth?: string;
}

/** A running or stopped process. Zombies are not listed. */
export interface Process extends ProcessId {
  parent: number;
  group: number;
  terminal: string;
  /** Whether its group is the terminal's foreground group, which gets what is typed. */
  foreground: boolean;
  stopped: boolean;
  /** When it started, rounded down to a second. On Linux this moves if the clock is set. */
  startedAt?: number;
  executable: string;
  argv: string[];
  /** The tmux session that it was started in, as `SERVER_PID,SESSION_NUMBER`. Only Linux shows this. */
  tmuxOrigin?: string;
  /** The path of its standard input. Only Linux shows this. */
  input?: string;
}

/** `ps` shows question marks in place of the terminal of a process that has none. */
export function hasTerminal({ terminal }: Process): boolean {
  return !terminal.includes("?");
}

export interface Pane {
  id: string;
  session: string;
  /** The number in its session's id, which stays when the session is renamed. */
  sessionNumber?: number;
  window: string;
  /** `SESSION:WINDOW.PANE`, as a person would type it. The numbers change when panes move, so act only on `id`. */
  target: string;
  /** The title that the pane's program has set. It may hold an agent's text. */
  title: string;
  pid: number;
  terminal: string;
  dead: boolean;
  /** The number of the signal that ended a dead pane's process, if one did. */
  deadSignal?: number;
  /** Whether it is the current pane of its session's current window. */
  active: boolean;
  inputOff: boolean;
  startCommand: string;
  folder: string;
  sessionFolder: string;
  /** When any pane in its window last had output. */
  outputAt: number;
  /** When a key was last pressed, if someone is attached to its session. */
  typedAt?: number;
}

/** A pane is used again by a respawn, so it takes its id and its process's pid to name one launch. */
export type PaneId = Pick<Pane, "id" | "pid">;

export type TmuxServer =
  | { state: "up"; pid: number; panes: Pane[] }
  /** The socket is there, and nobody listens on it. */
  | { state: "refusing" }
  /** There is no socket. The server may still be running, if its socket was deleted. */
  | { state: "missing" };

/** A tmux server's panes, and the machine's processes as listed just afterwards. */
export interface HostSnapshot {
  server: TmuxServer;
  processes: Map<number, Process>;
}

export interface Respawn {
  at: number;
  /** `endedAt` and `cameUp` are unset while the respawn is under way, and if the watchdog died during it. */
  endedAt?: number;
  cameUp?: boolean;
  /** The pane that was started, with the start time of its process. */
  pane?: PaneId & ProcessId;
}

export interface Wake {
  at: number;
  /** When the agent had last made progress. Wakes with equal values share `max-wakes`. */
  progressAt: number;
  /** The time of the wake by the clock that dates files, for comparing with the progress files. */
  fileTime?: number;
  /** How many tool calls the agent's session had by then, if the cell was linked to one. */
  calls?: { session: string; count: number };
}

/** What is stored on the host about a cell from one check to the next. */
export interface CellHistory {
  wakes: Wake[];
  respawns: Respawn[];
  server?: ProcessId & { socket: string };
  /** The agent's process, its parent's pid, its pane and its folder when it was last seen alive. */
  agent?: ProcessId & { parent?: number; pane: string; folder: string };
  /** A digest of the agent's screen, and since when it has been unchanged. */
  screen?: { digest: string; since: number };
  /** When an unreadable history was replaced. The respawns before that are not known. */
  lostAt?: number;
}

/** What starts a new agent, as a shell command or as a program and its arguments, and the folder to run it in. */
export type Launch<Command = string | string[]> = { command: Command; folder: string };

/** Where a new agent goes: a new session, a new window or a dead pane. None of these replaces anything that runs. */
export type LaunchTarget = { kind: "session" } | { kind: "window" } | { kind: "pane"; id: string };

/** All the I/O that checking and recovering cells needs. A method that fails throws a `WatchdogError`. */
export interface Machine {
  readonly userHome: string;
  now(): number;
  pause(milliseconds: number): Promise<void>;

  /** Returns `undefined` if there is no such file. */
  modifiedAt(path: string): Promise<number | undefined>;
  /** The path with its symbolic links resolved. */
  realPath(path: string): string;
  /** A process's working directory, or `undefined` if it cannot be read. */
  folderOf(pid: number): Promise<string | undefined>;
  /** Never cached, though calls made at the same moment share one snapshot. */
  snapshot(socket: string): Promise<HostSnapshot>;
  screen(socket: string, pane: Pane): Promise<Screen>;
  terminalMode(pane: Pane): Promise<TerminalMode>;
  /** Whether a user's shell command exits with 0. Fails if the command is broken, or slower than 5 s or `timeout`. */
  probe(command: string, folder: string, timeout?: number): Promise<boolean>;

  historyPath(cell: Cell): string;
  readHistory(cell: Cell): Promise<CellHistory>;
  /** An unreadable history is kept beside the new one. A history from a newer version is never replaced. */
  writeHistory(cell: Cell, history: CellHistory): Promise<void>;
  /** Returns `undefined`, without calling `work`, if another run holds the cell's lock after any wait. */
  withLock<T>(cell: Cell, shouldWait: boolean, work: () => Promise<T>): Promise<T | undefined>;
  log(cell: Cell, report: CellReport): Promise<void>;

  /** Returns false, having sent nothing, if the pane takes no input or has changed since it showed `seen`. */
  paste(socket: string, pane: Pane, text: string, isBracketed: boolean, seen: Screen): Promise<boolean>;
  /** Fails if `launch` could not work. Checks that need the tmux server are skipped if it is down. */
  checkLaunch(cell: Cell, launch: Launch<string>, isServerUp: boolean): Promise<void>;
  startServer(cell: Cell): Promise<void>;
  /** Ends the processes but keeps their pane, so that its session and server do not close. */
  end(socket: string, pane: Pane, processes: Process[]): Promise<void>;
  launch(place: Pick<Cell, "socket" | "session">, launch: Launch, target: LaunchTarget): Promise<PaneId>;
}

/** A listed process's `birth` is read lazily. This reads it at once, before the pid can be reused. */
export function processIdOf({ pid, birth }: Process): ProcessId {
  return { pid, birth };
}

/** If either start time is unknown, the pids alone decide. */
export function isSameProcess(process: Process | undefined, id: ProcessId): process is Process {
  if (process?.pid !== id.pid) return false;
  return process.birth === undefined || id.birth === undefined || process.birth === id.birth;
}

/** Whether this is surely the process that was recorded, which takes both start times. Only then may it be signalled. */
export function isRecordedProcess(process: Process, id: ProcessId | undefined): boolean {
  return process.pid === id?.pid && id.birth !== undefined && process.birth === id.birth;
}
