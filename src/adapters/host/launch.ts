import { accessSync, constants, statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Cell } from "../../model/cell.js";
import type { Pane, Place, Process } from "../../model/cell-machine.js";
import { unique } from "../../model/collections.js";
import { attempt, failed, messageOf, WatchdogError } from "../../model/errors.js";
import { jobLeftovers } from "./environment.js";
import { hasSyntaxError } from "./probe.js";
import { endProcesses } from "./processes.js";
import { blaming, type Environment, run } from "./run.js";
import { Tmux } from "./tmux.js";

const POLL = 100;
const POLLS = 30;

/** A command's first program, after any `cd DIR &&`, `exec` and variables. One that sets PATH is not followed. */
const FIRST_PROGRAM =
  /^\s*(cd +[\w~./-]+ *&& *)?(?:(?:exec|env|(?!PATH=)\w+=[\w~./:,-]*) +)*([\w~./][\w~./+@-]*|'[^']+'|"[^"$`\\]+")(?=[\s;&|]|$)/;

export function findProgram(name: string, { PATH = "" }: Environment): string | undefined {
  const candidates = name.includes("/") ? [name] : PATH.split(delimiter).map((folder) => join(folder, name));
  return candidates.find((path) => canEnter(path) && statSync(path).isFile());
}

function canEnter(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Starts and ends things on one server. `env` is clean already. */
export class Launcher {
  readonly #tmux: Tmux;
  readonly #env: Environment;
  readonly #inJob: boolean;
  /** Panes that we made outlive their process, until they are used again. */
  readonly #held = new Set<string>();
  #starting?: Promise<void>;

  constructor(socket: string, env: Environment, inJob: boolean) {
    this.#tmux = new Tmux(socket, env);
    this.#env = env;
    this.#inJob = inJob;
  }

  /** A new pane gets its client's PATH. A job's own holds its workspace and tool cache, so it is left out. */
  #pathFor(server: Environment): string {
    const own = this.#inJob && server.PATH ? [] : [this.#env.PATH];
    return unique([server.PATH, ...own].flatMap((path) => path?.split(delimiter) ?? [])).join(delimiter);
  }

  async check(cell: Cell, command: string, folder: string, serverUp: boolean): Promise<void> {
    if (!canEnter(folder) || !statSync(folder).isDirectory())
      throw new WatchdogError(`The agent's folder ${folder} is missing or cannot be entered. Create it, or set cwd.`);
    if (!serverUp && this.#inJob && !cell.tmuxStartCmd)
      throw new WatchdogError(
        "The tmux server is gone, and the runner would kill one that this job started. Set tmux-start-cmd to start its service.",
      );
    if (await hasSyntaxError(command, this.#env))
      throw new WatchdogError("respawn-cmd has a syntax error. Correct it.");
    const [, move = "", program] = FIRST_PROGRAM.exec(command) ?? [];
    // The PATH of a service that has yet to start is not known.
    if (!program || (!serverUp && cell.tmuxStartCmd)) return;
    const PATH = this.#pathFor(serverUp ? await this.#tmux.environment() : {});
    const lookUp = `${move} found=$(command -v ${program}) && case $found in */*) test -f "$found" -a -x "$found";; esac`;
    const { code } = await run("/bin/sh", ["-c", lookUp], { env: { ...this.#env, PATH }, cwd: folder, foreign: true });
    if (code !== 0)
      throw new WatchdogError(
        `respawn-cmd runs ${program}, which was not found or cannot be run. Give its full path, or put it on the tmux server's PATH.`,
      );
  }

  async #start({ socket, tmuxStartCmd, base }: Cell): Promise<void> {
    const options = { env: this.#env, foreign: true };
    const subject = tmuxStartCmd ? "tmux-start-cmd" : "tmux";
    const cure = "Run it by hand to see why.";
    // /tmp is often emptied by the boot that ended the server.
    await mkdir(dirname(socket), { recursive: true, mode: 0o700 }).catch((error) => {
      if (!tmuxStartCmd) throw new WatchdogError(`Could not make the socket's folder (${messageOf(error)}).`);
    });
    const { code } = await (tmuxStartCmd
      ? run("/bin/sh", ["-c", tmuxStartCmd], { ...options, cwd: base })
      : run("tmux", ["-u", "-S", socket, "start-server", ";", "set-option", "-g", "exit-empty", "off"], options)
    ).catch(blaming(subject, cure));
    if (code !== 0) throw new WatchdogError(`${subject} failed to start the server, with status ${code}. ${cure}`);
    for (let poll = 0; poll < POLLS; poll++) {
      const server = await attempt(this.#tmux.server());
      if (!failed(server) && server.state === "up") return;
      await pause(POLL);
    }
    throw new WatchdogError(`${subject} ran, but no server listens on ${socket}. Check that it uses that socket.`);
  }

  /** Once, however many cells lost it. */
  startServer(cell: Cell): Promise<void> {
    this.#starting ??= this.#start(cell);
    return this.#starting;
  }

  async end(pane: Pane, processes: Process[]): Promise<void> {
    const { id, pid } = pane;
    const closes = processes.some((process) => process.pid === pid);
    if (closes) {
      await this.#tmux.command([["set-option", "-p", "-t", id, "remain-on-exit", "on"]]);
      this.#held.add(id);
    }
    await endProcesses(processes, this.#env);
    for (let poll = 0; closes && poll < POLLS; poll++) {
      if ((await this.#tmux.command([["display-message", "-p", "-t", id, "#{pane_dead}"]])).trim() !== "0") return;
      await pause(POLL);
    }
  }

  /** Commands that run `rest` at the place, and print the pane's id and pid. */
  #opening(session: string, place: Place, rest: string[]): string[][] {
    const format = "#{pane_id} #{pane_pid}";
    if (place.kind === "session") return [["new-session", "-d", "-E", "-s", session, "-P", "-F", format, ...rest]];
    if (place.kind === "window") return [["new-window", "-d", "-t", `=${session}:`, "-P", "-F", format, ...rest]];
    return [
      // Without -k, tmux refuses a pane in which anything runs.
      ["respawn-pane", "-t", place.id, ...rest],
      ...(this.#held.delete(place.id) ? [["set-option", "-p", "-u", "-t", place.id, "remain-on-exit"]] : []),
      ["display-message", "-p", "-t", place.id, format],
    ];
  }

  async launch({ session }: Cell, command: string, folder: string, place: Place): Promise<Pick<Pane, "id" | "pid">> {
    const server = await this.#tmux.environment();
    const unset = jobLeftovers(server).flatMap((name) => ["-u", name]);
    // A PATH set here rather than on the client cannot change which tmux is run.
    const program = ["/usr/bin/env", ...unset, `PATH=${this.#pathFor(server)}`, "/bin/sh", "-c", command];
    const rest = ["-c", folder.replaceAll("#", "##"), "--", ...program];
    const [id = "", pid] = (await this.#tmux.command(this.#opening(session, place, rest))).trim().split(" ");
    return { id, pid: Number(pid) };
  }
}
