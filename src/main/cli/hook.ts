// The `hook install` and `hook uninstall` commands, which edit the settings of each agent program that this user has.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { homesOf } from "../../adapters/agents/finder.js";
import { hookCommand, setHook } from "../../adapters/agents/hook-settings.js";
import { AGENT_PROGRAMS } from "../../adapters/agents/registry.js";
import { absolutePath, realPath } from "../../adapters/host/files.js";
import { checkoutOf } from "../../adapters/host/git.js";
import type { HookSupport } from "../../model/agent.js";
import { attempt, isError, UsageError } from "../../model/errors.js";
import type { HookSettings } from "../../model/hook.js";
import { formatList } from "../../text/format.js";
import { EXIT_CODE } from "../exit-codes.js";
import { parseSettings } from "../hook/parse-settings.js";
import { readHookConfig } from "../hook/settings.js";
import { shippedPath } from "../shipped.js";
import type { Flags, Terminal } from "./terminal.js";

interface SettingsFile extends HookSupport {
  path: string;
}

function settingsFiles({ env, cwd }: Terminal): SettingsFile[] {
  return AGENT_PROGRAMS.flatMap(({ discovery, hooks }) =>
    discovery && hooks
      ? homesOf(discovery, env, cwd).map((home) => ({ ...hooks, path: join(home, hooks.fileName) }))
      : [],
  );
}

const hasFolder = ({ path }: SettingsFile): boolean => existsSync(dirname(path));

/** An upgrade removes the folder of a Homebrew or Snap version, but keeps a link that leads to the new one. */
export function lastingPath(path: string): string {
  const link = path.replace(/\/Cellar\/([^/]+)\/[^/]+/, "/opt/$1").replace(/(\/snap\/[^/]+)\/\d+/, "$1/current");
  return realPath(link) === path ? link : path;
}

/** Edits each file, whatever becomes of the others, and says what changed. Returns the exit code. */
async function editAll(files: SettingsFile[], { out, err }: Terminal, command?: string): Promise<number> {
  let exitCode: number = EXIT_CODE.fine;
  for (const { programName, path, events, afterInstall, afterUninstall } of files) {
    const result = await attempt(setHook(path, events, command));
    if (isError(result)) {
      err(`agent-watchdog: ${result.message}\n`);
      exitCode = Math.max(exitCode, result instanceof UsageError ? EXIT_CODE.usage : EXIT_CODE.incomplete);
      continue;
    }
    const said = {
      added: `added the hook to ${path}, for ${formatList(events)}`,
      updated: `updated the hook in ${path}`,
      removed: `removed the hook from ${path}`,
      none: `${path} ${command ? "already has the hook" : "has no hook to remove"}`,
    };
    out(`${programName}: ${said[result.change]}.\n`);
    if (result.change === "removed" && afterUninstall) out(`  ${afterUninstall}\n`);
    if (command)
      out(
        `  ${result.disablesHooks ? 'No hook runs until you remove "disableAllHooks" from that file.' : afterInstall}\n`,
      );
  }
  return exitCode;
}

function describeSettings({ deny, loops, sessionBudget }: HookSettings): string {
  const budget = sessionBudget ? `$${sessionBudget}` : "none";
  return `It refuses ${formatList([...deny, "/watchdog comments"])}. Loops: ${loops}. Session budget: ${budget}.`;
}

export async function installHook(flags: Flags, terminal: Terminal): Promise<number> {
  const [given, inline] = [flags["config-file"], flags.config] as (string | undefined)[];
  const path = given === undefined ? undefined : absolutePath(given, terminal.cwd, terminal.env.HOME);
  const parsed = await parseSettings(path === undefined ? undefined : readHookConfig(path), inline);
  if ("problem" in parsed) throw new UsageError(parsed.problem);
  const files = settingsFiles(terminal);
  if (!files.some(hasFolder))
    throw new UsageError(
      `There is no folder ${files.map((file) => dirname(file.path)).join(" or ")}. Run Claude Code or Codex once, or set CLAUDE_CONFIG_DIR or CODEX_HOME.`,
    );

  const script = shippedPath("dist/cli.js");
  const configFlags = [path ? ["--config-file", path] : [], inline ? ["--config", inline] : []].flat();
  const command = hookCommand([lastingPath(process.execPath), script, "hook", ...configFlags]);
  const exitCode = await editAll(files.filter(hasFolder), terminal, command);
  if (exitCode !== EXIT_CODE.fine) return exitCode;
  const notes = [
    `The command is: ${command}`,
    describeSettings(parsed.settings),
    "Run this again if you move agent-watchdog or Node. The hook is a guard rail, so keep branch protection on.",
    script.includes("/_npx/") &&
      "Warning: this copy is in npx's cache, which npm may clear. Install agent-watchdog, and run this again.",
    path && checkoutOf(dirname(path)) && `Warning: ${path} is in a git checkout, where an agent may change it.`,
  ];
  terminal.out(`\n${notes.filter(Boolean).join("\n")}\n`);
  return exitCode;
}

export async function uninstallHook(terminal: Terminal): Promise<number> {
  const files = settingsFiles(terminal).filter(hasFolder);
  if (files.length === 0)
    terminal.out("Neither Claude Code nor Codex has a folder here, so there is no hook to remove.\n");
  return editAll(files, terminal);
}
