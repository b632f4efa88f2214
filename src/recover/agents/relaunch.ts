// Notes how a running agent was started, and later starts a dead one in just that way. If in doubt, it refuses.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { programNamed } from "../../adapters/agents/registry.js";
import { findProgram } from "../../adapters/host/executables.js";
import { CONFINEMENT, hashSettings } from "../../adapters/host/process-settings.js";
import { hasExited, variablesOf } from "../../adapters/host/processes.js";
import type { Environment } from "../../adapters/host/run.js";
import { allPanes } from "../../fleet/panes.js";
import { hasChangedTitle, isInteractiveShell, isShellWithoutScript, programOf } from "../../fleet/programs.js";
import type { Agent, Resumption } from "../../model/agent.js";
import type { AgentHost, AgentLaunch } from "../../model/agent-recovery.js";
import { unique } from "../../model/collections.js";
import { Refusal } from "../../model/errors.js";
import {
  type HostSnapshot,
  isSameProcess,
  type LaunchTarget,
  type Machine,
  type Process,
} from "../../model/machine.js";
import { formatList } from "../../text/format.js";

/** The variables that a tmux server gives to every new pane, or those that one of its sessions sets or unsets. */
type ReadTmuxEnvironment = (socket: string, session?: string) => Promise<Environment>;

function resumptionOf({ program }: Agent): Resumption {
  const resumption = programNamed(program)?.resumption;
  if (!resumption) throw new Refusal("Its program cannot be started again on a session.");
  return resumption;
}

/** A script that only passes its arguments on, as the one that npm installs for Codex does, is part of the program. */
function withLauncher(process: Process, { processes }: HostSnapshot): Process {
  const parent = processes.get(process.parent);
  const passesArgsOn =
    parent && /(?:^|\/)node$/.test(parent.executable) && isDeepStrictEqual(parent.argv.slice(2), process.argv.slice(1));
  return passesArgsOn ? parent : process;
}

/** The words that start the program, with absolute paths, and its arguments. */
function commandLineOf(process: Process, env: Environment): { command: string[]; args: string[] } {
  const { argv, executable } = process;
  const [calledAs = "", script = ""] = argv;
  const absolute = (path: string): string => resolve(env.PWD ?? "/", path);
  if (hasChangedTitle(process))
    throw new Refusal("Its process has overwritten its command line, so its flags are not known.");
  if (programOf(process) === calledAs) {
    // The name that it was called by leads to the current version, even after an update has deleted this one.
    const program = findProgram(calledAs.includes("/") ? absolute(calledAs) : calledAs, env) ?? executable;
    return { command: [program], args: argv.slice(1) };
  }
  if (programOf(process) !== script) throw new Refusal("Its interpreter was given options, which may confine it.");
  return { command: [executable, absolute(script)], args: argv.slice(2) };
}

function readSettings(pid: number, env: Environment | undefined, { id }: Agent): Record<string, string> {
  const settings = env && hashSettings(pid, env, id);
  if (!settings)
    throw new Refusal("Its variables and confinement cannot be read. That needs Linux, and the same user.");
  return settings;
}

function differencesOf(one: Record<string, string>, other: Record<string, string>): string[] {
  return unique([...Object.keys(one), ...Object.keys(other)]).filter((name) => one[name] !== other[name]);
}

/** A daemon runs the turns with its own variables, which are those of the first client that started it. */
function requireSameAsServer(client: Record<string, string>, agent: Agent): void {
  const pid = agent.server?.pid;
  if (pid === undefined) return;
  const server = readSettings(pid, variablesOf(pid), agent);
  // The program adds variables of its own for its daemon.
  const isAdded = (name: string): boolean => !(name in client) && name.startsWith(`${agent.program.toUpperCase()}_`);
  const names = differencesOf(client, server).filter((name) => !isAdded(name));
  if (names.length > 0) throw new Refusal(`Its daemon differed from its client in ${formatList(names)}.`);
}

function launchOf(agent: Agent, snapshot: HostSnapshot, socket: string): AgentLaunch {
  const own = agent.process && snapshot.processes.get(agent.process.pid);
  const pane = allPanes(snapshot).find(({ id }) => id === agent.pane?.id);
  const isSure = [agent.process, agent.pane, agent.session].every((link) => link?.certainty === "sure");
  if (!isSure || !agent.process || !isSameProcess(own, agent.process) || !pane || !agent.directory)
    throw new Refusal("It was not known for sure which process and pane it had.");
  const process = withLauncher(own, snapshot);
  const root = snapshot.processes.get(pane.pid);
  if (process !== root && !(root && process.parent === root.pid && isShellWithoutScript(root)))
    throw new Refusal("It was started through another program, which may be a sandbox. Resume it in the same way.");
  const env = variablesOf(process.pid);
  const surroundings = readSettings(process.pid, env, agent);
  requireSameAsServer(surroundings, agent);
  const { command, args } = commandLineOf(process, env ?? {});
  return {
    ...{ socket, tmuxSession: pane.session, pane: { id: pane.id, pid: pane.pid }, folder: agent.directory },
    ...{ command, flags: resumptionOf(agent).flagsOf(args), path: env?.PATH ?? "", surroundings },
  };
}

/** Its own pane if that is dead, and otherwise a new window. Nothing that runs is ever replaced. */
function placeFor(
  { socket, pane, tmuxSession }: AgentLaunch,
  snapshot: HostSnapshot,
  fleet: Agent[],
): { session: string; target: LaunchTarget } {
  const own = allPanes(snapshot).find(({ id, pid }) => id === pane.id && pid === pane.pid);
  if (own?.dead) return { session: own.session, target: { kind: "pane", id: own.id } };
  if (fleet.some((other) => other.presence === "running" && other.pane?.socket === socket && other.pane.id === pane.id))
    throw new Refusal("Another agent has been started in its pane, and may be doing its work.");
  const root = own && snapshot.processes.get(own.pid);
  if (root && !isInteractiveShell(root))
    throw new Refusal("The command of its pane still runs, and may start it again.");
  const session = own?.session ?? tmuxSession;
  return {
    session,
    target: { kind: allPanes(snapshot).some((one) => one.session === session) ? "window" : "session" },
  };
}

function requireSameSettings({ surroundings }: AgentLaunch, found: Record<string, string>): void {
  const names = differencesOf(surroundings, found);
  if (names.includes(CONFINEMENT))
    throw new Refusal(
      "It ran as another user or in a sandbox that the tmux server is not in. Resume it in the same way.",
    );
  if (names.length > 0)
    throw new Refusal(
      `Its ${formatList(names)} differed from the tmux server's, so its account or config might change. Resume it by hand.`,
    );
}

export function relaunchAgents(
  machine: Pick<Machine, "snapshot" | "launch">,
  tmuxEnvironment: ReadTmuxEnvironment,
): Pick<AgentHost, "launchOf" | "prepareResume"> {
  return {
    async launchOf(agent) {
      if (!agent.pane) throw new Refusal("It was in no tmux pane that the watchdog could see.");
      return launchOf(agent, await machine.snapshot(agent.pane.socket), agent.pane.socket);
    },

    async prepareResume({ agent, session: { id, mode } }, fleet, launch) {
      const { socket, folder, command, flags, path } = launch;
      const snapshot = await machine.snapshot(socket);
      if (snapshot.server.state !== "up") throw new Refusal("Its tmux server is gone.");
      if (!existsSync(folder)) throw new Refusal("Its folder is gone.");
      if (!/^\w[\w-]*$/.test(id)) throw new Refusal("Its session's id could be taken for a flag.");
      const { session, target } = placeFor(launch, snapshot, fleet);
      const global = await tmuxEnvironment(socket);
      const inSession = target.kind === "session" ? global : { ...global, ...(await tmuxEnvironment(socket, session)) };
      for (const env of [global, inSession]) requireSameSettings(launch, readSettings(snapshot.server.pid, env, agent));

      return async (prompt) => {
        const words = [
          "/usr/bin/env",
          `PATH=${path}`,
          ...command,
          ...resumptionOf(agent).argsFor({ id, mode }, flags, prompt),
        ];
        const { pid } = await machine.launch({ socket, session }, { command: words, folder }, target);
        return {
          place: target.kind === "pane" ? "in its pane" : "in a new window",
          hasExited: async () => hasExited(pid),
        };
      };
    },
  };
}
