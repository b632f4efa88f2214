// Finds agents that have died, lost their daemon or met a usage limit.
import type { SessionFleet } from "../../../fleet/read-sessions.js";
import type { Agent } from "../../../model/agent.js";
import { groupBy } from "../../../model/collections.js";
import type { Observation, Unchecked } from "../../../model/finding.js";
import { isCurrent, usageLimitOf, type WatchedSession } from "../../../model/session.js";
import { MINUTE } from "../../../model/time.js";
import { formatTime, pluralize } from "../../../text/format.js";
import { notRead } from "../../audit.js";
import { describeCall, sessionObservation } from "../shared/evidence.js";
import type { AwakeClock } from "./suspensions.js";

/** Claude Code goes on by itself about 90 s after a reset, and a loop's next run starts within minutes. */
const TIME_TO_RESUME = 15 * MINUTE;

type Fleet = Pick<SessionFleet, "agents" | "sessions">;

function agentOf({ id }: WatchedSession, { agents }: Fleet): Agent | undefined {
  return agents.find((agent) => agent.id === id);
}

function hasDied(session: WatchedSession, fleet: Fleet): boolean {
  return session.state === "crashed" && agentOf(session, fleet)?.presence === "killed";
}

/** Such a session is not judged further, since its death or its limit explains whatever else it shows. */
export function isDeadOrLimited(session: WatchedSession, fleet: Fleet): boolean {
  return usageLimitOf(session) !== undefined || hasDied(session, fleet);
}

/** The time of the last cycle that saw each agent's process alive and not idle, by the agent's id. */
type SeenAlive = Record<string, number>;

/** A dead agent keeps its time for as long as it is listed, so that each cycle gives its death the same date. */
export function nextSeenAlive({ agents }: Fleet, now: number, earlier: SeenAlive = {}): SeenAlive | undefined {
  const entries = agents.flatMap(({ id, presence, process, state }) => {
    if (presence === "running") return process && state !== "idle" ? [[id, now]] : [];
    return Object.hasOwn(earlier, id) ? [[id, Math.min(earlier[id] ?? now, now)]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** An agent may be silent for long before it dies, and a death that is dated before watching began is not filed. */
export function findDeaths(fleet: Fleet, seenAlive: SeenAlive = {}): Observation[] {
  const aliveAt = new Map(Object.entries(seenAlive));
  return fleet.sessions
    .filter((session) => hasDied(session, fleet))
    .map((session) => {
      const call = session.recent.findLast(({ status }) => status === "running");
      const description = `Its process is gone in the middle of a ${call ? "call" : "turn"}`;
      const observation = sessionObservation(
        session,
        "agent_died",
        description,
        Math.max(session.lastActiveAt, aliveAt.get(session.id) ?? 0),
        call && describeCall(call),
      );
      return { ...observation, occurrence: String(session.lastActiveAt) };
    });
}

export function findLostServer(session: WatchedSession, fleet: Fleet): Observation | undefined {
  if (agentOf(session, fleet)?.presence !== "disconnected") return undefined;
  const description = "Codex's daemon is gone in the middle of its turn. Start any codex, then prompt it";
  return {
    ...sessionObservation(session, "session_stalled", description, session.lastActiveAt),
    cause: "codex daemon",
  };
}

/** Whether a session still waits for its limit. A run that has exited is over once a later one in its folder got through. */
function isWaiting(session: WatchedSession, fleet: Fleet, now: number): boolean {
  const { source, directory, lastActiveAt, parentId } = session;
  // A child's error goes to its parent, which meets the same limit if it still holds.
  if (!usageLimitOf(session) || parentId !== undefined || !isCurrent(session, now)) return false;
  const agent = agentOf(session, fleet);
  if (agent && agent.presence !== "unknown") return agent.state === "limited";
  const gotThrough = ({ state, toolCalls = 0 }: WatchedSession): boolean =>
    state === "finished" || (state !== "failed" && toolCalls > 0);
  return !fleet.sessions.some(
    (later) =>
      later.source === source &&
      later.directory === directory &&
      later.lastActiveAt > lastActiveAt &&
      gotThrough(later),
  );
}

/** One finding for each program, since its agents share one account's limit. It names the one that has waited longest. */
export function findLimits(fleet: Fleet, { now, awakeSince }: AwakeClock): Observation[] {
  const waiting = fleet.sessions
    .filter((session) => isWaiting(session, fleet, now))
    .sort((a, b) => a.lastActiveAt - b.lastActiveAt);
  const resetOf = (session: WatchedSession): number | undefined => usageLimitOf(session)?.resetsAt;
  const isOverdue = (session: WatchedSession): boolean =>
    awakeSince(Math.max(resetOf(session) ?? now, session.lastActiveAt)) >= TIME_TO_RESUME;
  return [...groupBy(waiting, ({ source }) => source)].map(([program, sessions]) => {
    const overdue = sessions.filter(isOverdue);
    const [first = sessions[0]] = overdue;
    const resetsAt = resetOf(first);
    const count = pluralize(overdue.length || sessions.length, `${program} agent`);
    const summary =
      overdue.length > 0 && resetsAt
        ? `${count} did not go on after the usage limit reset at ${formatTime(resetsAt)}`
        : `${count} stopped on a usage limit${resetsAt ? ` that resets at ${formatTime(resetsAt)}` : ""}`;
    const evidence = sessions.map((session) => ({
      text: `${session.name}: ${usageLimitOf(session)?.resumesItself && !isOverdue(session) ? "goes on by itself" : "needs a prompt"} after the reset`,
    }));
    const subject = { kind: "session", id: first.id } as const;
    const severity = overdue.length > 0 ? "high" : undefined;
    return {
      type: "agent_limited",
      subject,
      summary,
      evidence,
      severity,
      since: first.lastActiveAt,
      cause: `${program} ${severity}`,
    };
  });
}

/** An agent whose state is not known may have died, which must not read as health. */
export function uncheckedAgents({ agents }: Fleet): Unchecked[] {
  const unknown = agents.filter(({ state }) => state === "unknown");
  return unknown.map(({ id, detail = "", session, process }) => ({
    ...notRead({ message: detail }, "agent_died", id),
    // Only an unreadable folder can hide agents. A stale file or a new process is worth no more than a mention.
    failed: !session && !process,
  }));
}
