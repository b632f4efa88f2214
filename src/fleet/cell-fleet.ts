// Presents this machine's agents to the cells (configured agents in tmux) that they may be linked with.
import type { Agent, AgentFinder } from "../model/agent.js";
import type { CellFleet, LinkedAgent } from "../model/cell-host.js";
import { maxOfKnown } from "../model/collections.js";
import { familyFinder, type Session } from "../model/session.js";
import { type Fleet, linkFleet } from "./link.js";

/** An agent whose session is in doubt or unreadable is left out, since the state may be another agent's. */
function linkedOf(agent: Agent, family: Session[]): LinkedAgent[] {
  const [session] = family;
  if (!session) return agent.presence === "running" ? [{ agent }] : [];
  if (agent.session?.certainty !== "sure" || session.state === "unknown") return [];
  const activeAt = maxOfKnown(...family.map(({ lastActiveAt }) => lastActiveAt));
  return [{ agent, session, activeAt }];
}

export function cellFleetOf({ agents, sessions }: Pick<Fleet, "agents" | "sessions">, finder: AgentFinder): CellFleet {
  const familyOf = familyFinder(sessions);
  return {
    agents: agents.filter(({ pane }) => pane).flatMap((agent) => linkedOf(agent, familyOf(agent.session?.id))),
    async readAgain({ agent, activeAt }) {
      const read = await finder.surveyAgain(agent);
      const fleet = linkFleet({ ...read, loops: [], cells: [], now: read.survey.at });
      const same = fleet.agents.find(
        ({ process, presence }) => process?.pid === agent.process?.pid && presence !== "killed",
      );
      const [linked] = same ? linkedOf(same, familyFinder(fleet.sessions)(same.session?.id)) : [];
      // Not every child's transcript is read again.
      return linked && { ...linked, activeAt: maxOfKnown(linked.activeAt, activeAt) };
    },
  };
}
