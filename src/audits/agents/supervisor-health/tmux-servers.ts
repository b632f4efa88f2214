// Finds the agents whose turns were cut off when their tmux server went. Each of them exits in good order, just as it
// does when a person closes its pane, so only an earlier cycle's note of its server shows what happened.
import type { SessionFleet } from "../../../fleet/read-sessions.js";
import type { Agent } from "../../../model/agent.js";
import { groupBy } from "../../../model/collections.js";
import type { Observation } from "../../../model/finding.js";
import { isMidTurn } from "../../../model/session.js";
import { sessionObservation } from "../shared/evidence.js";

/** A person who closes the last pane ends its server too, so one turn that was cut off shows no crash. */
const MIN_TURNS_CUT_OFF = 2;

/** The pid of the tmux server of each agent that is in mid-turn, by the agent's id. */
export type TmuxServers = Record<string, number>;

type Fleet = Pick<SessionFleet, "agents" | "sessions" | "host">;

/** An agent takes a moment to exit after its pane has gone, and keeps its earlier server until then. */
export function nextTmuxServers({ agents, host }: Fleet, earlier: TmuxServers = {}): TmuxServers | undefined {
  const serverOf = ({ id, pane }: Agent): number | undefined => {
    if (!pane) return earlier[id];
    const parent = host?.processes?.get(pane.pid)?.parent;
    return parent !== undefined && host?.processes?.has(parent) ? parent : undefined;
  };
  const entries = agents
    .filter(({ presence, state }) => presence === "running" && (state === "working" || state === "blocked"))
    .map((agent) => [agent.id, serverOf(agent)])
    .filter(([, server]) => server !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** An agent that left no record of its exit, or whose turn goes on in Codex's daemon, is judged by the other rules. */
export function findDeathsWithServer({ sessions, host }: Fleet, now: number, earlier: TmuxServers = {}): Observation[] {
  const lost = sessions.filter(
    ({ id, isCutOff, state }) =>
      Object.hasOwn(earlier, id) &&
      host?.processes?.has(earlier[id] ?? 0) === false &&
      (isCutOff || isMidTurn(state) || state === "crashed"),
  );
  const description = "Its tmux server crashed or was closed, which ended it in the middle of a turn";
  return [...groupBy(lost, ({ id }) => earlier[id])]
    .filter(([, ofServer]) => ofServer.length >= MIN_TURNS_CUT_OFF)
    .flatMap(([server, ofServer]) =>
      ofServer
        .filter(({ isCutOff }) => isCutOff)
        .map((session) => ({
          ...sessionObservation(session, "agent_died", description, now),
          occurrence: String(session.lastActiveAt),
          cause: `tmux server ${server}`,
        })),
    );
}
