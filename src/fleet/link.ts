// Links what one cycle has read (programs' records, processes, panes, sessions, loops and cells) into agents.
import type { Agent } from "../model/agent.js";
import type { AgentLook } from "../model/agent-recovery.js";
import type { Cell } from "../model/cell.js";
import { groupBy, reachableFrom } from "../model/collections.js";
import { type AgentRecord, type Certainty, type FleetSurvey, type PaneLink, paneLink } from "../model/discovery.js";
import { isActive, type Loop } from "../model/loop.js";
import { familyFinder, isMidTurn, type Session } from "../model/session.js";
import type { SessionGap } from "../model/session-reader.js";
import { correctedSession, type Evidence, judgeState } from "./agent-state.js";

interface FleetInput {
  /** Absent if this machine's agents are not looked for. */
  survey?: FleetSurvey;
  sessions: Session[];
  loops: Loop[];
  cells: readonly Cell[];
  now: number;
}

export interface Fleet {
  agents: Agent[];
  /** The sessions, with their states corrected by what is known of their agents. */
  sessions: Session[];
  gaps: SessionGap[];
  /** Absent if this machine's agents are not looked for. */
  host?: Pick<FleetSurvey, "processes" | "suspendedFor">;
}

/** When one session has several records, as after a crash and a resumption, the earliest of these is the agent's. */
const PRESENCES: AgentRecord["presence"][] = ["running", "disconnected", "detached", "unknown", "exited", "killed"];

/** The pane whose terminal the process has, or else the pane that it was started from. */
function paneOf({ process, presence, lastPane }: AgentRecord, survey?: FleetSurvey): PaneLink | undefined {
  // A pid that was never matched with a process may be anyone's.
  if (presence === "killed" || !process || !survey || (presence === "unknown" && !process.birth)) return lastPane;
  const panes = survey.panes.filter(({ dead }) => !dead);
  const own = survey.processes?.get(process.pid);
  const exact = panes.find(({ terminal }) => terminal === own?.terminal);
  if (exact) return paneLink(exact, process.certainty);
  const ancestors = reachableFrom([own], (one) => one && [survey.processes?.get(one.parent)]);
  const origin = panes.find(({ pid }) => ancestors.has(survey.processes?.get(pid)) && survey.processes?.has(pid));
  return origin && paneLink(origin, "likely");
}

function loopOf({ session, directory, headless }: AgentRecord, loops: Loop[]): Agent["loop"] {
  const named = loops.find((loop) => loop.session !== undefined && loop.session === session?.id);
  if (named) return { id: named.id, certainty: "sure" };
  // A runner that starts a new headless run for each iteration seldom records which one is current.
  const [only, ...more] = loops.filter((loop) => headless && isActive(loop) && loop.path === directory);
  return only && more.length === 0 ? { id: only.id, certainty: "likely" } : undefined;
}

/** Cells may share a tmux session, and are then told apart by their process names. */
function cellOf({ program, pane }: Agent, agents: Agent[], cells: readonly Cell[]): Agent["cell"] {
  const isInCell = (link: PaneLink | undefined, cell: Cell): boolean =>
    link?.socket === cell.socket && link.session === cell.session;
  const candidates = cells.filter((cell) => isInCell(pane, cell));
  const cell =
    candidates.length === 1 ? candidates[0] : candidates.find(({ processName }) => program.includes(processName));
  if (!cell) return undefined;
  const isAlone = agents.filter((other) => isInCell(other.pane, cell)).length === 1;
  const certainty: Certainty = isAlone && pane?.certainty === "sure" ? "sure" : "likely";
  return { id: cell.name, certainty };
}

/** A server's session is an agent, and so is one that a loop names, even if no process is known for it. */
function recordsFromSessions({ sessions, loops }: FleetInput): AgentRecord[] {
  const isAgent = ({ id, parentId, source, state }: Session): boolean =>
    !parentId &&
    ((source === "opencode" && state !== "idle") || loops.some((loop) => isActive(loop) && loop.session === id));
  return sessions.filter(isAgent).map(({ id, source, isStateLive }) => ({
    program: source,
    presence: "running",
    session: { id, certainty: "sure" },
    server: isStateLive ? {} : undefined,
  }));
}

function idOf({ session, program, process }: AgentRecord): string {
  return session?.id ?? (process ? `${program}-${process.pid}` : program);
}

/** One record for each agent. Two live processes that have one session open are two agents. */
function distinctRecords(input: FleetInput): { id: string; record: AgentRecord }[] {
  const found = input.survey?.records ?? [];
  const foundIds = new Set(found.map(idOf));
  const all = [...found, ...recordsFromSessions(input).filter((record) => !foundIds.has(idOf(record)))];
  const rank = ({ presence, status }: AgentRecord): number =>
    PRESENCES.indexOf(presence) * 2 + Number(status?.is === "idle");
  return [
    ...groupBy(
      all.sort((a, b) => rank(a) - rank(b)),
      idOf,
    ),
  ].flatMap(([id, [first, ...others]]) => [
    { id, record: first },
    ...others
      .filter(({ presence }) => presence === "running")
      .map((record) => ({ id: `${id}-${record.process?.pid}`, record })),
  ]);
}

/** An agent that a person has closed is no longer listed, and neither is a failed run that has exited. */
function isListed({ presence, state }: Agent): boolean {
  return presence !== "exited" && !(presence === "detached" && state === "idle");
}

export function linkFleet(input: FleetInput): Fleet {
  const { survey, loops, cells, now } = input;
  const sessions = new Map(input.sessions.map((session) => [session.id, session]));
  const familyOf = familyFinder(input.sessions);

  const agents = distinctRecords(input).map(({ id, record: found }): Agent => {
    const read = found.session && sessions.get(found.session.id);
    const record = { ...found, directory: found.directory ?? read?.directory };
    const evidence: Evidence = { record, session: read, descendants: familyOf(read?.id).slice(1), now };
    const session = read && id === read.id ? correctedSession(evidence, read, survey?.at ?? 0) : read;
    const isInteractive = record.presence === "running" && record.process !== undefined && !record.headless;
    if (session) sessions.set(session.id, isInteractive ? { ...session, isInteractive } : session);
    if (session !== read && !isMidTurn(session?.state ?? "idle"))
      for (const child of evidence.descendants.filter(({ state }) => isMidTurn(state)))
        sessions.set(child.id, { ...child, state: "aborted", blocked: undefined, retry: undefined });
    const isStopped = record.presence === "running" && survey?.processes?.get(record.process?.pid ?? 0)?.stopped;
    const verdict = isStopped
      ? ({ state: "unknown", detail: "Its process is stopped. Resume it with fg." } as const)
      : judgeState({ ...evidence, session });
    const { lastPane: _lastPane, cause: _cause, ...facts } = record;
    const asking = verdict.state === "idle" && session?.asking === true;
    return { ...facts, ...verdict, id, asking, pane: paneOf(record, survey), loop: loopOf(record, loops) };
  });
  const listed = agents.filter(isListed);
  return {
    agents: listed.map((agent) => ({ ...agent, cell: cellOf(agent, listed, cells) })),
    sessions: [...sessions.values()],
    gaps: survey?.gaps ?? [],
    host: survey && { processes: survey.processes, suspendedFor: survey.suspendedFor },
  };
}

/** Each agent whose session has been read, with that session and its descendants. */
export function looksOf({ agents, sessions }: Pick<Fleet, "agents" | "sessions">): AgentLook[] {
  const familyOf = familyFinder(sessions);
  return agents.flatMap((agent) => {
    const [session, ...descendants] = familyOf(agent.session?.id);
    return session ? { agent, session, descendants } : [];
  });
}

/** Links one agent anew from what has just been read of it. The links to its loop and cell are carried over. */
export function linkAgain(
  agent: Agent,
  read: Pick<FleetInput, "survey" | "sessions">,
  now: number,
): AgentLook | undefined {
  const look = looksOf(linkFleet({ ...read, loops: [], cells: [], now })).find((one) => one.agent.id === agent.id);
  return look && { ...look, agent: { ...look.agent, loop: agent.loop, cell: agent.cell } };
}
