// Starts a tmux server, starts an agent in it, or ends an old one, to respawn a cell or to resume a dead agent.

import { mkdir } from "node:fs/promises";
import { delimiter, dirname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { Cell } from "../../model/cell.js";
import { unique } from "../../model/collections.js";
import { attempt, isError, messageOf, WatchdogError } from "../../model/errors.js";
import type { Launch, LaunchTarget, Pane, PaneId, Process } from "../../model/machine.js";
import { jobLeftovers } from "./environment.js";
import { statIfExecutable } from "./executables.js";
import { endProcesses } from "./processes.js";
import { type Environment, hasSyntaxError, rethrowWithContext, run } from "./run.js";
import { Tmux } from "./tmux.js";

const POLL_INTERVAL = 100;
const MAX_POLLS = 30;
const POLLS_FOR_WRAPPER = 5;

/**
 * A command's first program, after any `cd DIR &&`, `exec` and variables other than PATH. The match is handed back to a
 * shell, so it needs the quotes, operators and variables that `parseShell` drops. Any other command is not looked up.
 */
const FIRST_PROGRAM =
  /^\s*(cd +[\w~./-]+ *&& *)?(?:(?:exec|env|(?!PATH=)\w+=[\w~./:,-]*) +)*([\w~./][\w~./+@-]*|'[^']+'|"[^"$`\\]+")(?=[\s;&|]|$)/;

/** Works on one tmux server. `env` must be a `cleanEnvironment`. */
export class Launcher {
  readonly #tmux: Tmux;
  /** The panes on which we set `remain-on-exit`, which is unset when they are used again. */
  readonly #keptPanes = new Set<string>();
  #serverStart?: Promise<void>;

  constructor(
    socket: string,
    private readonly env: Environment,
    private readonly inJob: boolean,
  ) {
    this.#tmux = new Tmux(socket, env);
  }

  /** A new agent's PATH: the server's, then ours. A workflow job's has temporary folders, so it is a last resort. */
  #pathFor(server: Environment): string {
    const own = this.inJob && server.PATH ? [] : [this.env.PATH];
    return unique([server.PATH, ...own].flatMap((path) => path?.split(delimiter) ?? [])).join(delimiter);
  }

  async check(cell: Cell, { command, folder }: Launch<string>, isServerUp: boolean): Promise<void> {
    if (!statIfExecutable(folder)?.isDirectory())
      throw new WatchdogError(`The agent's folder ${folder} is missing or cannot be entered. Create it, or set cwd.`);
    if (!isServerUp && this.inJob && !cell.tmuxStartCmd)
      throw new WatchdogError(
        "The tmux server is gone, and the Actions runner would kill one that this job started. Set tmux-start-cmd to start its service.",
      );
    if (await hasSyntaxError(command, this.env)) throw new WatchdogError("respawn-cmd has a syntax error. Correct it.");
    const [, changeFolder = "", program] = FIRST_PROGRAM.exec(command) ?? [];
    // The PATH of a service that has yet to start is not known.
    if (!program || (!isServerUp && cell.tmuxStartCmd)) return;
    const PATH = this.#pathFor(isServerUp ? await this.#tmux.environment() : {});
    const lookUp = `${changeFolder} found=$(command -v ${program}) && case $found in */*) test -f "$found" -a -x "$found";; esac`;
    const options = { env: { ...this.env, PATH }, cwd: folder, isUserCommand: true };
    if ((await run("/bin/sh", ["-c", lookUp], options)).code !== 0)
      throw new WatchdogError(
        `respawn-cmd runs ${program}, which was not found or cannot be run. Give its full path, or put it on the tmux server's PATH.`,
      );
  }

  async #start({ socket, tmuxStartCmd, commandFolder }: Cell): Promise<void> {
    const options = { env: this.env, isUserCommand: true };
    const subject = tmuxStartCmd ? "tmux-start-cmd" : "tmux";
    const advice = "Run it by hand to see why.";
    // /tmp is often emptied by the boot that ended the server.
    await mkdir(dirname(socket), { recursive: true, mode: 0o700 }).catch((error) => {
      if (!tmuxStartCmd) throw new WatchdogError(`Could not create ${dirname(socket)} (${messageOf(error)}).`);
    });
    const { code } = await (tmuxStartCmd
      ? run("/bin/sh", ["-c", tmuxStartCmd], { ...options, cwd: commandFolder })
      : run("tmux", ["-u", "-S", socket, "start-server", ";", "set-option", "-g", "exit-empty", "off"], options)
    ).catch(rethrowWithContext(subject, advice));
    if (code !== 0) throw new WatchdogError(`${subject} failed to start the server, with status ${code}. ${advice}`);
    for (let poll = 0; poll < MAX_POLLS; poll++) {
      const server = await attempt(this.#tmux.server());
      if (!isError(server) && server.state === "up") return;
      await pause(POLL_INTERVAL);
    }
    throw new WatchdogError(`${subject} ran, but no server listens on ${socket}. Check that it uses that socket.`);
  }

  /** Starts the server only once, however many cells need it. */
  startServer(cell: Cell): Promise<void> {
    this.#serverStart ??= this.#start(cell);
    return this.#serverStart;
  }

  async end({ id, pid }: Pane, processes: Process[]): Promise<void> {
    const read = async (format: string): Promise<string> =>
      (await this.#tmux.command([["display-message", "-p", "-t", id, format]])).trim();
    // A script that started the agent may end with it, so the pane is kept even if its own process is spared.
    if ((await read("#{remain-on-exit}")) !== "on") {
      await this.#tmux.command([["set-option", "-p", "-t", id, "remain-on-exit", "on"]]);
      this.#keptPanes.add(id);
    }
    await endProcesses(processes, this.env);
    const polls = processes.some((process) => process.pid === pid) ? MAX_POLLS : POLLS_FOR_WRAPPER;
    for (let poll = 0; poll < polls; poll++) {
      if ((await read("#{pane_dead}")) !== "0") return;
      await pause(POLL_INTERVAL);
    }
    if (this.#keptPanes.delete(id)) await this.#tmux.command([["set-option", "-p", "-u", "-t", id, "remain-on-exit"]]);
  }

  /** The tmux commands that open a pane with `args`, and print its id and pid. */
  #launchCommands(session: string, target: LaunchTarget, args: string[]): string[][] {
    const format = "#{pane_id} #{pane_pid}";
    if (target.kind === "session") return [["new-session", "-d", "-E", "-s", session, "-P", "-F", format, ...args]];
    if (target.kind === "window") return [["new-window", "-d", "-t", `=${session}:`, "-P", "-F", format, ...args]];
    return [
      // Without -k, tmux refuses a pane in which anything runs.
      ["respawn-pane", "-t", target.id, ...args],
      ...(this.#keptPanes.delete(target.id) ? [["set-option", "-p", "-u", "-t", target.id, "remain-on-exit"]] : []),
      ["display-message", "-p", "-t", target.id, format],
    ];
  }

  async launch(session: string, { command, folder }: Launch, target: LaunchTarget): Promise<PaneId> {
    const server = await this.#tmux.environment();
    const unset = jobLeftovers(server).flatMap((name) => ["-u", name]);
    // A PATH set here rather than on the client cannot change which tmux is run.
    const script = typeof command === "string" ? [command] : ['exec "$@"', "sh", ...command];
    const program = ["/usr/bin/env", ...unset, `PATH=${this.#pathFor(server)}`, "/bin/sh", "-c", ...script];
    const args = ["-c", folder.replaceAll("#", "##"), "--", ...program];
    const [id = "", pid] = (await this.#tmux.command(this.#launchCommands(session, target, args))).trim().split(" ");
    return { id, pid: Number(pid) };
  }
}
