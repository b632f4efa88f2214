import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import type { Pane, Server } from "../../model/cell-machine.js";
import { WatchdogError } from "../../model/errors.js";
import { SECOND } from "../../model/time.js";
import { blaming, type Environment, type Ran, run } from "./run.js";

const FIELDS = [
  "pane_id",
  "session_name",
  "window_id",
  "pane_pid",
  "pane_tty",
  "pane_dead",
  "window_active",
  "pane_active",
  "pane_input_off",
  "pane_start_command",
  "pane_current_path",
  "session_path",
  "window_activity",
  "session_attached",
  "session_activity",
  "cursor_x",
  "cursor_y",
] as const;

/** tmux takes one command line of at most 16 KiB. */
export const SCREENS_AT_ONCE = 100;

const UNREADABLE = "tmux gave a listing that cannot be read. It must be tmux 3.2 or later.";

type Row = Record<(typeof FIELDS)[number], string>;

function toPane(row: Row): Pane {
  const essentials = `${row.pane_id} ${row.pane_pid} ${row.pane_dead} ${row.window_activity}`;
  if (!/^%\d+ \d+ [01] \d+$/.test(essentials)) throw new WatchdogError(UNREADABLE);
  return {
    id: row.pane_id,
    session: row.session_name,
    window: row.window_id,
    pid: Number(row.pane_pid),
    terminal: row.pane_tty,
    dead: row.pane_dead === "1",
    active: row.window_active === "1" && row.pane_active === "1",
    inputOff: row.pane_input_off === "1",
    startCommand: row.pane_start_command,
    folder: row.pane_current_path,
    sessionFolder: row.session_path,
    outputAt: Number(row.window_activity) * SECOND,
    typedAt: Number(row.session_attached) > 0 ? Number(row.session_activity) * SECOND : undefined,
    cursor: { x: Number(row.cursor_x), y: Number(row.cursor_y) },
  };
}

/** The server's pid, then each pane's fields. Every one ends with `mark`, since a folder's name can hold a newline. */
export function parseListing(listing: string, mark: string): Server {
  const [pid = "", ...values] = listing.split(mark).slice(0, -1);
  if (!/^\d+$/.test(pid) || values.length % FIELDS.length !== 0) throw new WatchdogError(UNREADABLE);
  const panes: Pane[] = [];
  for (let start = 0; start < values.length; start += FIELDS.length) {
    const row = Object.fromEntries(FIELDS.map((field, index) => [field, values[start + index]])) as Row;
    panes.push(toPane({ ...row, pane_id: row.pane_id.trimStart() }));
  }
  return { state: "up", pid: Number(pid), panes };
}

/** One server. Panes are named by id and sessions as `=name:`, the only forms that tmux does not match loosely. */
export class Tmux {
  readonly socket: string;
  readonly #env: Environment;

  constructor(socket: string, env: Environment) {
    this.socket = socket;
    this.#env = env;
  }

  /** `-N` never starts a server, and `-u` keeps text whole with no locale. */
  #call(commands: string[][], input?: string): Promise<Ran> {
    const words = commands.flatMap((command) => [";", ...command.map((word) => word.replace(/;$/, "\\;"))]).slice(1);
    return run("tmux", ["-u", "-N", "-S", this.socket, ...words], { env: this.#env, input }).catch(
      blaming("tmux", `Check that it is on the PATH, and that the server at ${this.socket} is not hung.`),
    );
  }

  #refusal({ stderr }: Ran): WatchdogError {
    const said = stderr.trim().split("\n")[0] || "nothing";
    return new WatchdogError(
      `tmux failed on ${this.socket}, saying: ${said}. Check that it is tmux 3.2 or later, run by the server's user.`,
    );
  }

  async command(commands: string[][], input?: string): Promise<string> {
    const ran = await this.#call(commands, input);
    if (ran.code !== 0) throw this.#refusal(ran);
    return ran.stdout;
  }

  async server(): Promise<Server> {
    const mark = `<${randomUUID().slice(0, 13)}>`;
    const ran = await this.#call([
      ["display-message", "-p", `#{pid}${mark}`],
      ["list-panes", "-a", "-F", FIELDS.map((field) => `#{${field}}${mark}`).join("")],
    ]);
    // The second is what a server with no sessions says.
    if (ran.code === 0 || ran.stderr.startsWith("no current target")) return parseListing(ran.stdout, mark);
    if (/^error connecting .*\(No such file or directory\)$/m.test(ran.stderr)) return { state: "missing" };
    if (!ran.stderr.startsWith("no server running")) throw this.#refusal(ran);
    // It says the same of any other file, which a new server would delete.
    if (statSync(this.socket, { throwIfNoEntry: false })?.isSocket()) return { state: "refusing" };
    throw new WatchdogError(`${this.socket} is not a socket. Correct tmux-socket.`);
  }

  async screens(ids: readonly string[]): Promise<string[][]> {
    const mark = randomUUID();
    const text = await this.command(
      ids.flatMap((id) => [
        ["capture-pane", "-p", "-t", id],
        ["display-message", "-p", mark],
      ]),
    );
    const screens = text.split(`${mark}\n`).slice(0, -1);
    if (screens.length !== ids.length) throw new WatchdogError("tmux did not show the agent's screen.");
    return screens.map((screen) => screen.split("\n"));
  }

  /**
   * A paste, unlike keys, is not copied to synchronised panes. The guard runs inside the server, since a paste into a
   * dead pane crashes tmux 3.3 with every session on it.
   */
  async paste({ id, pid }: Pane, text: string, bracketed: boolean): Promise<void> {
    const buffer = `agent-watchdog-${randomUUID()}`;
    const ready = `#{==:#{pane_dead}#{pane_input_off}#{pane_pid},00${pid}}`;
    const paste = `paste-buffer ${bracketed ? "-p " : ""}-d -b ${buffer} -t ${id}`;
    const refused = await this.command(
      [
        ["load-buffer", "-b", buffer, "-"],
        ["copy-mode", "-q", "-t", id],
        ["if-shell", "-F", "-t", id, ready, paste, `delete-buffer -b ${buffer} ; display-message -p refused`],
      ],
      text,
    );
    if (refused) throw new WatchdogError(`Pane ${id} stopped taking input before the wake was through.`);
  }

  /** What the server gives to every new pane. */
  async environment(): Promise<Environment> {
    const lines = (await this.command([["show-environment", "-g"]])).matchAll(/^([\w-]+)=(.*)$/gm);
    return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
  }
}
