// Provides made-up cells (configured agents in tmux) on a machine that exists only in memory, for the demo and tests.
import { createCellResolver } from "../adapters/host/cell-settings.js";
import type { Cell } from "../model/cell.js";
import type {
  CellHistory,
  HostSnapshot,
  Launch,
  LaunchTarget,
  Machine,
  Pane,
  PaneId,
  Process,
} from "../model/machine.js";
import type { Screen, TerminalMode } from "../model/screen.js";
import { MINUTE } from "../model/time.js";

const SERVER_PID = 1;
const RULE = "─".repeat(80);
const HOME = "/home/agents";

/** A fake `Machine`, whose clock advances only when `pause` is called. */
export class MemoryMachine implements Machine {
  readonly userHome = HOME;
  readonly cells: Cell[] = [];
  readonly files = new Map<string, number>();
  readonly histories = new Map<string, CellHistory>();
  readonly panes: Pane[] = [];
  readonly processes = new Map<number, Process>();
  /** What a pane shows in place of its input, by pane id. The cursor is at the end. */
  readonly screens = new Map<string, string[]>();
  /** The unsent text in each pane's input, by pane id. */
  readonly inputs = new Map<string, string>();
  /** The session and the text of each paste. */
  readonly typed: [string, string][] = [];
  #lastPid = SERVER_PID;

  constructor(public time: number) {
    this.#addProcess(SERVER_PID, ["tmux"]);
  }

  #addProcess(pid: number, argv: string[]): void {
    const ids = { parent: pid === SERVER_PID ? 0 : SERVER_PID, group: pid, terminal: `/dev/pts/${pid}` };
    this.processes.set(pid, {
      pid,
      birth: String(this.time),
      ...ids,
      foreground: true,
      stopped: false,
      executable: argv[0] ?? "",
      argv,
    });
  }

  /** Opens a window that runs `command`. */
  open(session: string, command: string, outputAt: number = this.time): Pane {
    const pid = ++this.#lastPid;
    this.#addProcess(pid, command.split(" "));
    const pane: Pane = {
      ...{ id: `%${pid}`, window: `@${pid}`, session, pid, terminal: `/dev/pts/${pid}`, outputAt },
      ...{ dead: false, active: true, inputOff: false },
      ...{ startCommand: command, folder: HOME, target: `${session}:0.0`, title: "", sessionFolder: HOME },
    };
    this.panes.push(pane);
    return pane;
  }

  /** Adds a cell that last made progress `idleTime` ago, with a window that runs `command` if one is given. */
  add(name: string, idleTime: number, command?: string, settings: Partial<Cell> = {}): Cell {
    const files = { cursor: `${name}/cursor.json`, "activity-marker": `${name}/active`, log: "watchdog.log" };
    const flags = { name, ...files, "tmux-socket": "tmux.sock", "respawn-cmd": "claude" };
    const cell = { ...createCellResolver(HOME, { HOME })(flags), ...settings };
    this.cells.push(cell);
    this.files.set(cell.cursorFile, this.time - idleTime);
    if (command) this.open(name, command, this.time - idleTime);
    return cell;
  }

  now = (): number => this.time;

  pause = async (milliseconds: number): Promise<void> => {
    this.time += milliseconds;
  };

  async modifiedAt(path: string): Promise<number | undefined> {
    return this.files.get(path);
  }

  realPath = (path: string): string => path;

  async folderOf(pid: number): Promise<string | undefined> {
    return this.panes.find((pane) => pane.pid === pid)?.folder;
  }

  async snapshot(): Promise<HostSnapshot> {
    return structuredClone({ server: { state: "up", pid: SERVER_PID, panes: this.panes }, processes: this.processes });
  }

  async screen(_: string, { id }: Pane): Promise<Screen> {
    const rows = this.screens.get(id) ?? [RULE, `❯ ${this.inputs.get(id) ?? ""}`, RULE];
    const y = this.screens.has(id) ? rows.length - 1 : 1;
    return { rows, rowsWithoutHints: rows, cursor: { x: rows[y]?.length ?? 0, y, isVisible: true }, stamp: "" };
  }

  async terminalMode(): Promise<TerminalMode> {
    return { echoes: false, isRaw: true };
  }

  async probe(command: string): Promise<boolean> {
    return command === "true";
  }

  historyPath({ name, session }: Cell): string {
    return `${HOME}/cell.${name}.${session}.json`;
  }

  async readHistory({ name }: Cell): Promise<CellHistory> {
    return structuredClone(this.histories.get(name) ?? { wakes: [], respawns: [] });
  }

  async writeHistory({ name }: Cell, history: CellHistory): Promise<void> {
    this.histories.set(name, structuredClone(history));
  }

  withLock<T>(_cell: Cell, _shouldWait: boolean, work: () => Promise<T>): Promise<T> {
    return work();
  }

  async paste(_: string, { id, session }: Pane, text: string): Promise<boolean> {
    this.typed.push([session, text]);
    if (text === "\r") this.inputs.delete(id);
    else if (text !== "\x1b") this.inputs.set(id, (this.inputs.get(id) ?? "") + text);
    return true;
  }

  async end(_: string, { id }: Pane, processes: Process[]): Promise<void> {
    for (const { pid } of processes) this.processes.delete(pid);
    for (const pane of this.panes) if (pane.id === id) pane.dead = !this.processes.has(pane.pid);
  }

  async launch({ session }: Pick<Cell, "session">, { command }: Launch, target: LaunchTarget): Promise<PaneId> {
    const replaced = this.panes.findIndex(({ id }) => target.kind === "pane" && id === target.id);
    if (replaced >= 0) this.panes.splice(replaced, 1);
    const { id, pid } = this.open(session, [command].flat().join(" "));
    return { id, pid };
  }

  // In memory there is no log, every command exists, and the server never stops.
  async log(): Promise<void> {}
  async checkLaunch(): Promise<void> {}
  async startServer(): Promise<void> {}
}

/** One cell at work, one dormant and one dead. */
export function sampleMachine(now: number): MemoryMachine {
  const machine = new MemoryMachine(now);
  machine.add("lab", 2 * MINUTE, "claude");
  machine.add("research", 50 * MINUTE, "grok", { processName: "grok", respawnCmd: "grok" });
  machine.add("release", 95 * MINUTE);
  return machine;
}
