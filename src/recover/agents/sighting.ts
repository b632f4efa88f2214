// Makes an agent's sighting: the record of when it was last seen alive and how it was started, which a resume needs.
import type { Sighting } from "../../model/agent-recovery.js";
import { attempt, isError } from "../../model/errors.js";
import { MINUTE } from "../../model/time.js";
import type { AgentContext } from "./context.js";

/** A sighting of an unchanged agent is renewed this often, so that most cycles write nothing. */
const SIGHTING_RENEWED_AFTER = 5 * MINUTE;

/** Returns the sighting to keep: a new one of a running agent, or else the one that the log has. */
export async function sightingOf({
  look: { agent },
  log: { sighting },
  host,
  now,
}: AgentContext): Promise<Sighting | undefined> {
  const hasOwnProcess = agent.process !== undefined && agent.presence === "running" && !agent.headless;
  const isOnlyOnServer = agent.server !== undefined && agent.presence === "running" && !hasOwnProcess;
  // A session that has ended its turn on a server may later be taken up by another process.
  if (isOnlyOnServer && agent.state === "idle") return undefined;
  if (!hasOwnProcess && !(isOnlyOnServer && agent.state === "working")) return sighting;
  const isSameProcess = sighting?.pid === agent.process?.pid;
  if (sighting && isSameProcess && Math.abs(now() - sighting.at) < SIGHTING_RENEWED_AFTER) return sighting;
  const seen = { at: now(), pid: agent.process?.pid };
  if (!hasOwnProcess) return seen;
  const launch = await attempt(host.launchOf(agent));
  // An agent that dies while it is looked at must not cost its last good sighting.
  if (isError(launch)) return isSameProcess && sighting?.launch ? sighting : { ...seen, obstacle: launch.message };
  return { ...seen, launch };
}
