import type { Cell } from "../../model/cell.js";
import type { History, Machine, Pane, Place, Process, View } from "../../model/cell-machine.js";
import { HOUR, MINUTE } from "../../model/time.js";

const SERVER = 1;
const HOME = "/home/agents";

/** A tmux host in memory, whose clock moves only when something waits. */
export class MemoryMachine implements Machine {
  readonly home = HOME;
  readonly cells: Cell[] = [];
  readonly files = new Map<string, number>();
  readonly histories = new Map<string, History>();
  readonly panes: Pane[] = [];
  readonly processes = new Map<number, Process>();
  /** By pane. */
  readonly screens = new Map<string, string[]>();
  /** The session and the text of each paste. */
  readonly typed: [string, string][] = [];
  time: number;
  #lastPid = SERVER;

  constructor(time: number) {
    this.time = time;
    this.#run(SERVER, ["tmux"]);
  }

  #run(pid: number, argv: string[]): void {
    const place = { parent: pid === SERVER ? 0 : SERVER, group: pid, terminal: `/dev/pts/${pid}` };
    this.processes.set(pid, { pid, ...place, foreground: true, stopped: false, executable: argv[0] ?? "", argv });
  }

  /** Opens a window that runs `command`. */
  open(session: string, command: string, outputAt: number = this.time): Pane {
    const pid = ++this.#lastPid;
    this.#run(pid, command.split(" "));
    const pane: Pane = {
      ...{ id: `%${pid}`, window: `@${pid}`, session, pid, terminal: `/dev/pts/${pid}`, outputAt },
      ...{ dead: false, active: true, inputOff: false, cursor: { x: 0, y: 0 } },
      ...{ startCommand: command, folder: HOME, sessionFolder: HOME },
    };
    this.panes.push(pane);
    return pane;
  }

  /** Lists a cell that has been silent for `idle`, with `command` running in it unless there is none. */
  add(name: string, idle: number, command?: string, settings: Partial<Cell> = {}): Cell {
    const folder = `${HOME}/${name}`;
    const cell: Cell = {
      ...{ name, session: name, socket: `${HOME}/tmux.sock`, log: `${HOME}/watchdog.log`, base: HOME },
      ...{ cursor: `${folder}/cursor.json`, activityMarker: `${folder}/active` },
      ...{ processName: "claude", respawnCmd: "claude --continue" },
      ...{ staleAfter: 30 * MINUTE, quietAfter: 10 * MINUTE, maxWakes: 3, maxRespawns: 3, respawnWindow: HOUR },
      ...{ noRespawn: false, dryRun: false, verbose: false, paused: false },
      ...settings,
    };
    this.cells.push(cell);
    this.files.set(cell.cursor, this.time - idle);
    if (command) this.open(name, command, this.time - idle);
    return cell;
  }

  now = (): number => this.time;

  async pause(milliseconds: number): Promise<void> {
    this.time += milliseconds;
  }

  async modifiedAt(path: string): Promise<number | undefined> {
    return this.files.get(path);
  }

  async view(): Promise<View> {
    return structuredClone({ server: { state: "up", pid: SERVER, panes: this.panes }, processes: this.processes });
  }

  async screen(_: string, { id }: Pane): Promise<string[]> {
    return this.screens.get(id) ?? [];
  }

  async ask(command: string): Promise<boolean> {
    return command === "true";
  }

  historyPath({ name, session }: Cell): string {
    return `${HOME}/cell.${name}.${session}.json`;
  }

  async readHistory({ name }: Cell): Promise<History> {
    return structuredClone(this.histories.get(name) ?? { wakes: [], respawns: [] });
  }

  async writeHistory({ name }: Cell, history: History): Promise<void> {
    this.histories.set(name, structuredClone(history));
  }

  locked<T>(_cell: Cell, _patient: boolean, work: () => Promise<T>): Promise<T> {
    return work();
  }

  async paste(_: string, { session }: Pane, text: string): Promise<void> {
    this.typed.push([session, text]);
  }

  async end(_: string, { id }: Pane, processes: Process[]): Promise<void> {
    for (const { pid } of processes) this.processes.delete(pid);
    for (const pane of this.panes) if (pane.id === id) pane.dead = !this.processes.has(pane.pid);
  }

  async launch({ session }: Cell, command: string, _: string, place: Place): Promise<Pick<Pane, "id" | "pid">> {
    const replaced = this.panes.findIndex(({ id }) => place.kind === "pane" && id === place.id);
    if (replaced >= 0) this.panes.splice(replaced, 1);
    const { id, pid } = this.open(session, command);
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
