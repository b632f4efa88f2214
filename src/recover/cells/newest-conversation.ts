// Keeps a `respawn-cmd` that takes a folder's newest conversation from opening one that another agent is in.

import { AGENT_PROGRAMS } from "../../adapters/agents/registry.js";
import { absolutePath, withTildeForHome } from "../../adapters/host/files.js";
import { parseShell } from "../../analysis/shell/parse.js";
import { NAME_MATCH, nameMatchScore } from "../../fleet/programs.js";
import { Refusal } from "../../model/errors.js";
import { hasTerminal, type Launch, type Machine, type Process } from "../../model/machine.js";

const ADVICE = "Give respawn-cmd a fixed session id, or set agents: { recover: [resume] } in the config.";

/** The program whose newest conversation in a folder is taken. */
interface NewestConversation {
  processName: string;
  folder: string;
}

export function newestConversationOf(launch: Launch<string>, machine: Machine): NewestConversation | undefined {
  let { folder } = launch;
  for (const { program, args } of parseShell(launch.command).commands) {
    if (program === "cd") folder = absolutePath(withTildeForHome(args[0] ?? "~"), folder, machine.userHome);
    const isTaken = AGENT_PROGRAMS.some((one) => one.processName === program && one.takesNewestConversation(args));
    if (isTaken) return { processName: program, folder: machine.realPath(folder) };
  }
  return undefined;
}

/** `others` are the processes that will still run. A daemon, which has no terminal, is in no conversation itself. */
export async function requireNoNeighbour(
  { processName, folder }: NewestConversation,
  others: Process[],
  machine: Machine,
): Promise<void> {
  const agents = others.filter((one) => hasTerminal(one) && nameMatchScore(one, processName) === NAME_MATCH.exact);
  for (const { pid } of agents)
    if ((await machine.folderOf(pid)) === folder)
      throw new Refusal(
        `respawn-cmd takes the folder's newest conversation, which may be that of the ${processName} that runs there as process ${pid}. ${ADVICE}`,
      );
}

/** Two cells that are respawned at once would not see each other's agent. `claims` is shared by one run's cells. */
export function claim({ processName, folder }: NewestConversation, name: string, claims: Map<string, string>): void {
  const key = `${processName} ${folder}`;
  const owner = claims.get(key) ?? name;
  if (owner !== name)
    throw new Refusal(
      `respawn-cmd takes the folder's newest conversation, and so does that of cell ${owner}. ${ADVICE}`,
    );
  claims.set(key, name);
}
