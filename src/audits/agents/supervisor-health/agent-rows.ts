// Lists all agents as rows for the report.
import { basename } from "node:path";
import type { SessionFleet } from "../../../fleet/read-sessions.js";
import type { AgentRow } from "../../../model/agent.js";
import { maxOfKnown, sumOfKnown } from "../../../model/collections.js";
import { costOf } from "../../../model/spend.js";
import { SessionTree } from "../shared/session-tree.js";

/** Where strangers can read the report, an agent is named only by its program and its session's id. */
export function agentRows(fleet: Pick<SessionFleet, "agents" | "sessions">, isPublic: boolean): AgentRow[] {
  const tree = new SessionTree(fleet);
  return fleet.agents.map((agent) => {
    const { id, program, state, asking, detail } = agent;
    const session = fleet.sessions.find((one) => one.id === agent.session?.id);
    const family = session ? [session, ...tree.descendantsOf(session)] : [];
    const directory = isPublic || session?.foreign ? undefined : agent.directory;
    const title = session?.quotable ? session.title || session.agent : undefined;
    // If it is a guess which client shows a session, a person must not be sent to that client's pane.
    const showsPlace = !isPublic && agent.session?.certainty !== "likely";
    return {
      ...{ id, program, state, asking, detail, directory },
      ...(state === "idle" && session?.isStoppedByHook && { isHalted: true, detail: "Stopped by a hook" }),
      name: title || basename(directory ?? "") || id,
      lastActiveAt: maxOfKnown(...family.map(({ lastActiveAt }) => lastActiveAt)),
      pid: showsPlace ? agent.process?.pid : undefined,
      pane: showsPlace ? agent.pane?.target : undefined,
      session: agent.session?.id,
      loop: agent.loop?.id,
      cell: agent.cell?.id,
      children: family.slice(1).map((child) => child.id),
      prevented: sumOfKnown(family.map(({ prevented }) => prevented)),
      costUsd: costOf(family),
      costEstimated: family.some(({ costEstimated }) => costEstimated),
      resumesAt: agent.limit?.resetsAt,
    };
  });
}
