// Finds where the watchdog's hook is installed, whether its command can still start, and what it has recorded.
import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { parseShell } from "../../analysis/shell/parse.js";
import type { AgentDiscovery } from "../../model/discovery.js";
import { isError } from "../../model/errors.js";
import type { HookStatus } from "../../model/hook.js";
import { hookRecords } from "../host/hook-records.js";
import type { Environment } from "../host/run.js";
import { installedCommands } from "./hook-settings.js";
import { AGENT_PROGRAMS } from "./registry.js";

/** The words before `hook` are Node and the script. A bare name depends on the agent's PATH, which is not known. */
function missingFilesOf(command: string): string[] {
  const words = parseShell(command).commands.flatMap(({ path, args }) => [path, ...args]);
  return words.slice(0, words.indexOf("hook")).filter((word) => isAbsolute(word) && !existsSync(word));
}

export function readHookStatus(homesOf: (discovery: AgentDiscovery) => string[], env: Environment): HookStatus {
  const status: HookStatus = { ...hookRecords(env).health(), installed: [], unread: [] };
  for (const { discovery, hooks } of AGENT_PROGRAMS) {
    if (!discovery || !hooks) continue;
    for (const home of homesOf(discovery)) {
      try {
        const commands = installedCommands(join(home, hooks.fileName));
        status.installed.push(...commands.map((one) => ({ program: hooks.programName, missing: missingFilesOf(one) })));
      } catch (error) {
        if (!isError(error)) throw error;
        // Someone who has never used the hook need not hear of it.
        if (status.lastSuccessAt !== undefined || status.failures.length > 0)
          status.unread.push(
            `${discovery.homeName}/${hooks.fileName} cannot be read, so the hook may be off. \`agent-watchdog hook install\` says why.`,
          );
      }
    }
  }
  return status;
}
