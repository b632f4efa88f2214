// Finds Codex's processes. Codex keeps no pid file, so they are known by their executable and their folder.
import { basename, join, resolve } from "node:path";
import { parseArgs, valuesOf } from "../../../analysis/shell/options.js";
import type { HostView } from "../../../model/discovery.js";
import { hasTerminal, type Process } from "../../../model/machine.js";
import { realPath } from "../../host/files.js";
import { folderOf, openFilesOf, variablesOf } from "../../host/processes.js";
import type { Client } from "./pairing.js";

/** Older releases put the platform in the executable's name. */
const EXECUTABLE = /^codex(?:-(?:x86_64|aarch64)-[\w-]+)?$/;
const SERVER_COMMAND = /^(?:app-server|mcp-server|exec-server|remote-control)$/;
const HEADLESS_COMMAND = /^(?:exec|e|review)$/;
const INTERACTIVE_COMMAND = /^(?:resume|fork|agents)$/;
const TOOL_COMMAND =
  /^(?:login|logout|mcp|plugin|completion|sandbox|debug|doctor|apply|cloud|features|queue|(?:un)?archive|delete|update|help)$/;
const COMMANDS = [SERVER_COMMAND, HEADLESS_COMMAND, INTERACTIVE_COMMAND, TOOL_COMMAND];
/** The options whose value is a name that the user chooses, and which may therefore look like a subcommand. */
const NAMING_OPTIONS = "-C --cd -p --profile -m --model -i --image --add-dir --enable --disable --env";

export interface CodexProcess extends Client {
  process: Process;
  role: "server" | "headless" | "interactive";
  /** The ids of the threads whose rollouts it holds open. */
  threadIds: string[];
}

/** Codex names a transcript `rollout-TIME-ID`. */
export function withoutRolloutPrefix(name: string): string {
  return name.replace(/^rollout-.{19}-/, "");
}

export function sessionIdOf(rollout: string): string {
  return withoutRolloutPrefix(basename(rollout, ".jsonl"));
}

/** Returns the subcommand, which is empty if there is none, and the folder to work in, relative to the process's own. */
export function parseCommandLine(argv: string[]): { command: string; cd: string } {
  const parsed = parseArgs(argv.slice(1), NAMING_OPTIONS);
  // The values of all other options are among the operands, so the subcommand need not be the first of them.
  const command = parsed.operands.find((word) => COMMANDS.some((pattern) => pattern.test(word))) ?? "";
  return { command, cd: valuesOf(parsed, "-C --cd").at(-1) || "." };
}

/** Returns `undefined` if the process has another folder than `home`, or is a helper that is no agent. */
async function describeProcess(process: Process, home: string, host: HostView): Promise<CodexProcess | undefined> {
  const { pid, argv, terminal } = process;
  const ownFiles = (await openFilesOf(pid))?.filter((path) => path.startsWith(`${home}/`)) ?? [];
  const env = variablesOf(pid);
  const itsHome = env && realPath(env.CODEX_HOME || join(env.HOME ?? "", ".codex"));
  if (ownFiles.length === 0 && itsHome !== home) return undefined;
  const threadIds = ownFiles.filter((path) => /\/rollout-[^/]+\.jsonl$/.test(path)).map(sessionIdOf);
  const { command, cd } = parseCommandLine(argv);
  const role = SERVER_COMMAND.test(command) ? "server" : HEADLESS_COMMAND.test(command) ? "headless" : "interactive";
  // Codex runs its own executable again, under other names, for its sandbox and its patch tool.
  const isClient = hasTerminal(process) && !TOOL_COMMAND.test(command) && EXECUTABLE.test(basename(argv[0] ?? ""));
  if (role === "interactive" && threadIds.length === 0 && !isClient) return undefined;
  const title = host.panes.find((pane) => !pane.dead && pane.terminal === terminal)?.title;
  const folder = await folderOf(pid);
  return { pid, process, role, threadIds, title, directory: folder && realPath(resolve(folder, cd)) };
}

export async function findProcesses(home: string, host: HostView): Promise<CodexProcess[]> {
  const candidates = [...(host.processes?.values() ?? [])].filter(({ executable }) =>
    EXECUTABLE.test(basename(executable)),
  );
  const described = await Promise.all(candidates.map((process) => describeProcess(process, home, host)));
  return described.filter((one) => one !== undefined);
}
