// A client of one tmux server: lists its panes, captures their screens and pastes into them.

import { randomUUID } from "node:crypto";
import { statSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { chunks } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import type { Pane, TmuxServer } from "../../model/machine.js";
import type { Screen } from "../../model/screen.js";
import { SECOND } from "../../model/time.js";
import { type Environment, type RunResult, rethrowWithContext, run } from "./run.js";
import { parseCapture } from "./screen.js";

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
  "window_index",
  "pane_index",
  "pane_title",
  "pane_dead_signal",
  "session_id",
] as const;

/** tmux takes one command line of at most 16 KiB. */
export const MAX_SCREENS_PER_CALL = 50;

/** A screen's `stamp`. It holds nothing that has a meaning in a tmux format, so that it can be compared in one. */
const STAMP = "#{cursor_x}/#{cursor_y}/#{cursor_flag}/#{alternate_on}/#{s/[^A-Za-z0-9]//:pane_current_command}";

const UNREADABLE = "tmux gave a listing that cannot be read. It must be tmux 3.2 or later.";

type Row = Record<(typeof FIELDS)[number], string>;

/** tmux gives a signal's number on Linux, and its name without `SIG` on BSD and macOS. */
function signalNumberOf(signal: string): number | undefined {
  return Number(signal) || constants.signals[`SIG${signal.toUpperCase()}` as NodeJS.Signals];
}

function toPane(row: Row): Pane {
  const essentials = `${row.pane_id} ${row.pane_pid} ${row.pane_dead} ${row.window_activity}`;
  if (!/^%\d+ \d+ [01] \d+$/.test(essentials)) throw new WatchdogError(UNREADABLE);
  return {
    id: row.pane_id,
    session: row.session_name,
    sessionNumber: Number(row.session_id.slice(1)),
    window: row.window_id,
    target: `${row.session_name}:${row.window_index}.${row.pane_index}`,
    title: row.pane_title,
    pid: Number(row.pane_pid),
    terminal: row.pane_tty,
    dead: row.pane_dead === "1",
    deadSignal: signalNumberOf(row.pane_dead_signal),
    active: row.window_active === "1" && row.pane_active === "1",
    inputOff: row.pane_input_off === "1",
    startCommand: row.pane_start_command,
    folder: row.pane_current_path,
    sessionFolder: row.session_path,
    outputAt: Number(row.window_activity) * SECOND,
    typedAt: Number(row.session_attached) > 0 ? Number(row.session_activity) * SECOND : undefined,
  };
}

/** Parses the server's pid, then each pane's fields. Each ends with `separator`, since a path can hold a newline. */
export function parseListing(listing: string, separator: string): TmuxServer {
  const [pid = "", ...values] = listing.split(separator).slice(0, -1);
  if (!/^\d+$/.test(pid) || values.length % FIELDS.length !== 0) throw new WatchdogError(UNREADABLE);
  const panes = chunks(values, FIELDS.length).map((fields) => {
    const row = Object.fromEntries(FIELDS.map((field, index) => [field, fields[index]])) as Row;
    return toPane({ ...row, pane_id: row.pane_id.trimStart() });
  });
  return { state: "up", pid: Number(pid), panes };
}

/** Comes first in a call, so that `readPrinted` can see how this server prints a dollar sign. */
const PRINT_SAMPLE = ["display-message", "-p", "$x"];

/** Returns the output after the sample. tmux 3.4 puts a backslash before each `$` that could start a variable. */
export function readPrinted(output: string): string {
  const rest = output.replace(/^\\?\$x\n/, "");
  return output.startsWith("\\$x") ? rest.replace(/\\(?=\$[A-Za-z_{])/g, "") : rest;
}

/** The socket that tmux itself would use. */
export function defaultSocket({ TMUX, TMUX_TMPDIR }: Environment): string {
  return TMUX?.split(",")[0] || join(TMUX_TMPDIR || "/tmp", `tmux-${process.getuid?.()}`, "default");
}

/** Panes are named by id and sessions as `=name:`, the only forms that tmux does not match loosely. */
export class Tmux {
  constructor(
    private readonly socket: string,
    private readonly env: Environment,
  ) {}

  /** `-N` never starts a server, and `-u` keeps UTF-8 text intact even if no locale is set. */
  #call(commands: string[][], input?: string): Promise<RunResult> {
    const words = commands.flatMap((command) => [";", ...command.map((word) => word.replace(/;$/, "\\;"))]).slice(1);
    return run("tmux", ["-u", "-N", "-S", this.socket, ...words], { env: this.env, input }).catch(
      rethrowWithContext("tmux", `Check that it is on the PATH, and that the server at ${this.socket} is not hung.`),
    );
  }

  #errorOf({ stderr }: RunResult): WatchdogError {
    const message = stderr.trim().split("\n")[0] || "nothing";
    // A client says this of a live server that is newer than itself.
    const advice = /server exited unexpectedly|protocol version mismatch/.test(message)
      ? "If the server still runs, it is of another version. Put the tmux that started it first on the PATH."
      : "Check that it is tmux 3.2 or later, run by the user who started the server.";
    return new WatchdogError(`tmux failed on ${this.socket}, saying: ${message}. ${advice}`);
  }

  async command(commands: string[][], input?: string): Promise<string> {
    const result = await this.#call(commands, input);
    if (result.code !== 0) throw this.#errorOf(result);
    return result.stdout;
  }

  async server(): Promise<TmuxServer> {
    const separator = `<${randomUUID().slice(0, 13)}>`;
    const result = await this.#call([
      PRINT_SAMPLE,
      ["display-message", "-p", `#{pid}${separator}`],
      ["list-panes", "-a", "-F", FIELDS.map((field) => `#{${field}}${separator}`).join("")],
    ]);
    // A server with no sessions fails with "no current target".
    if (result.code === 0 || result.stderr.startsWith("no current target"))
      return parseListing(readPrinted(result.stdout), separator);
    if (/^error connecting .*\(No such file or directory\)$/m.test(result.stderr)) return { state: "missing" };
    if (!result.stderr.startsWith("no server running")) throw this.#errorOf(result);
    // tmux says "no server running" of a file that is no socket too, and a new server would delete that file.
    if (statSync(this.socket, { throwIfNoEntry: false })?.isSocket()) return { state: "refusing" };
    throw new WatchdogError(`${this.socket} is not a socket. Correct tmux-socket.`);
  }

  async screens(ids: readonly string[]): Promise<Screen[]> {
    const separator = randomUUID();
    const text = await this.command(
      ids.flatMap((id) => [
        ["capture-pane", "-p", "-e", "-t", id],
        ["display-message", "-p", "-t", id, `${separator}${STAMP}${separator}`],
      ]),
    );
    const parts = text.split(new RegExp(`${separator}\\n?`));
    if (parts.length !== ids.length * 2 + 1) throw new WatchdogError("tmux did not show the agent's screen.");
    return ids.map((_, index) => {
      const [capture = "", stamp = ""] = parts.slice(index * 2);
      const [x = 0, y = 0, flag] = stamp.split("/").map(Number);
      return { ...parseCapture(capture), cursor: { x, y, isVisible: flag === 1 }, stamp };
    });
  }

  /**
   * A paste, unlike keys, is not copied to synchronised panes. The server itself first checks the pane, which leaves no
   * time for it to change. A paste into a dead pane would also crash tmux 3.3 with every session on it.
   */
  async paste({ id, pid }: Pane, text: string, isBracketed: boolean, { stamp }: Screen): Promise<boolean> {
    const buffer = `agent-watchdog-${randomUUID()}`;
    const isReady = `#{==:#{pane_dead}#{pane_input_off}#{pane_pid}/${STAMP},00${pid}/${stamp}}`;
    const paste = `paste-buffer ${isBracketed ? "-p " : ""}-d -b ${buffer} -t ${id}`;
    const refusalOutput = await this.command(
      [
        ["load-buffer", "-b", buffer, "-"],
        ["copy-mode", "-q", "-t", id],
        ["if-shell", "-F", "-t", id, isReady, paste, `delete-buffer -b ${buffer} ; display-message -p refused`],
      ],
      text,
    );
    return refusalOutput === "";
  }

  /** The variables that the server gives to every new pane, or those that one session sets or unsets for its own. */
  async environment(session?: string): Promise<Environment> {
    const scope = session === undefined ? ["-g"] : ["-t", `=${session}:`];
    const printed = readPrinted(await this.command([PRINT_SAMPLE, ["show-environment", ...scope]]));
    const lines = printed.matchAll(/^(?:(\w[\w-]*)=(.*)|-(\w+))$/gm);
    return Object.fromEntries([...lines].map(([, name, value, unset]) => [name ?? unset, value]));
  }
}
