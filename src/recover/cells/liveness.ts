// Judges whether the agent of a cell (a configured agent in tmux) is alive, dead or uncertain.
import { type AgentProcess, findAgentByName, findAgentWithoutName } from "../../fleet/agent-process.js";
import { type PaneProcesses, panesOf } from "../../fleet/panes.js";
import {
  hasChangedTitle,
  isInteractiveShell,
  isStartedBy,
  mightMatchName,
  NAME_MATCH,
  nameMatchScore,
} from "../../fleet/programs.js";
import type { Cell, LivenessState } from "../../model/cell.js";
import { isError, type Result } from "../../model/errors.js";
import { type CellHistory, type HostSnapshot, isSameProcess, type Pane, type Process } from "../../model/machine.js";
import { isInLast, MINUTE } from "../../model/time.js";

/** How long an agent may take to appear if the watchdog was killed in the middle of respawning it. */
const START_GRACE = 2 * MINUTE;

export interface Liveness {
  liveness: LivenessState;
  /** Why `liveness` is not `alive`. */
  livenessReason?: string;
  /** Set for a dead agent too, if `liveness-cmd` fails while its process still runs. */
  agent?: AgentProcess;
}

export interface LivenessInput {
  cell: Cell;
  at: number;
  snapshot: Result<HostSnapshot>;
  history: CellHistory;
  /** Whether `liveness-cmd` passed, or why it is broken. Unset for a cell that has none. */
  probeResult?: Result<boolean>;
}

/** Returns why the tmux server's state is in doubt, or `undefined` if the server is visible or is surely gone. */
function whyServerUncertain({ cell, history }: LivenessInput, { server, processes }: HostSnapshot): string | undefined {
  if (server.state === "up")
    return processes.has(server.pid)
      ? undefined
      : "The tmux server's processes cannot be seen from here. Run the watchdog as the user who started tmux, and outside any container.";
  const recorded = history.server?.socket === cell.socket ? history.server : undefined;
  if (recorded && isSameProcess(processes.get(recorded.pid), recorded))
    return `The tmux server still runs, but not on ${cell.socket}. Make it recreate its socket: kill -USR1 ${recorded.pid}`;
  if (server.state === "refusing" || recorded) return undefined;
  return `There is no tmux socket at ${cell.socket}, and no server was ever seen there. Start the server, or check tmux-socket and that the watchdog runs as the user who started tmux.`;
}

/**
 * A cell with no `process-name` may run another known program. That program is the agent if it matches `respawn-cmd`, or,
 * without a `respawn-cmd`, unless the agent was last seen in another pane.
 */
function judgeByOtherName({ cell, history }: LivenessInput, panes: PaneProcesses[]): Liveness | undefined {
  for (const processName of cell.otherProcessNames) {
    const agent = findAgentByName({ ...cell, processName }, history, panes);
    if (!agent || nameMatchScore(agent.process, processName) < NAME_MATCH.exact) continue;
    const isInAgentsPane = (history.agent?.pane ?? agent.pane.id) === agent.pane.id;
    if (cell.respawnCmd ? isStartedBy(agent.process, cell.respawnCmd) : isInAgentsPane)
      return { liveness: "alive", agent };
    const livenessReason = `No ${cell.processName} runs in the tmux session ${cell.session}, but ${processName} does. Set process-name to whichever is the agent.`;
    return { liveness: "uncertain", livenessReason };
  }
  return undefined;
}

function judgeByName(input: LivenessInput, panes: PaneProcesses[]): Liveness {
  const { cell, history } = input;
  const { processName: name, session } = cell;
  const agent = findAgentByName(cell, history, panes);
  if (agent) return { liveness: "alive", agent };
  const byOtherName = judgeByOtherName(input, panes);
  if (byOtherName) return byOtherName;
  const wasAgent = (process: Process, { startCommand }: Pane): boolean =>
    startCommand.includes(name) || (history.agent !== undefined && isSameProcess(process, history.agent));
  const [possibleAgent] = panes.flatMap(({ pane, processes }) =>
    processes.filter((one) => mightMatchName(one, name) || (hasChangedTitle(one) && wasAgent(one, pane))),
  );
  if (!possibleAgent) return { liveness: "dead", livenessReason: `No ${name} runs in the tmux session ${session}.` };
  const livenessReason = `No program's path has the text "${name}", but process ${possibleAgent.pid} may be the agent. If it is, set process-name or liveness-cmd to match it. If not, end it.`;
  return { liveness: "uncertain", livenessReason };
}

function judgeByProbe({ cell, history }: LivenessInput, result: Result<boolean>, panes: PaneProcesses[]): Liveness {
  const liveness = isError(result) ? "uncertain" : result ? "alive" : "dead";
  const agent = findAgentWithoutName(cell, history, panes, liveness);
  if (isError(result)) return { liveness, agent, livenessReason: `liveness-cmd ${result.message}` };
  return { liveness, agent, livenessReason: result ? undefined : "liveness-cmd says that the agent is dead." };
}

/** The pane elsewhere that has an agent which was started in the cell's session, as after `join-pane`. */
function findMovedPane(
  { processName, otherProcessNames }: Cell,
  host: HostSnapshot,
  panes: PaneProcesses[],
): Pane | undefined {
  if (host.server.state !== "up" || !panes[0]) return undefined;
  const origin = `${host.server.pid},${panes[0].pane.sessionNumber}`;
  const elsewhere = host.server.panes.filter(({ id, dead }) => !dead && !panes.some(({ pane }) => pane.id === id));
  const isAgent = (process: Process): boolean =>
    [processName, ...otherProcessNames].some((name) => nameMatchScore(process, name) >= NAME_MATCH.inFileName);
  const processes = [...host.processes.values()];
  return elsewhere.find(({ terminal }) =>
    processes.some((one) => one.terminal === terminal && isAgent(one) && one.tmuxOrigin === origin),
  );
}

/** Returns why an agent that was judged dead might be alive after all, or `undefined` if it is surely dead. */
function whyMaybeAlive(
  { cell, history, at }: LivenessInput,
  host: HostSnapshot,
  panes: PaneProcesses[],
): string | undefined {
  const inSession = panes.flatMap(({ processes }) => processes);
  const hiddenPane = panes.find(({ pane }) => !pane.dead && !host.processes.has(pane.pid));
  if (hiddenPane)
    return `The process of pane ${hiddenPane.pane.id} cannot be seen. It may be exiting, or be another user's.`;
  const recorded = history.agent && host.processes.get(history.agent.pid);
  if (history.agent && isSameProcess(recorded, history.agent) && !inSession.includes(recorded))
    return `The agent still runs as process ${recorded.pid}, but outside its tmux session. End that process, or correct tmux-session.`;
  const moved = findMovedPane(cell, host, panes);
  if (moved)
    return `An agent that was started in the tmux session ${cell.session} now runs in pane ${moved.target}. Move it back, or correct tmux-session.`;
  const last = history.respawns.at(-1);
  const isStarting = last !== undefined && last.endedAt === undefined && isInLast(START_GRACE, last.at, at);
  return isStarting && !inSession.every(isInteractiveShell)
    ? "A respawn began moments ago, and its agent may still be starting."
    : undefined;
}

/** Any doubt gives `uncertain`, since only `dead` can lead to a respawn. */
export function judgeLiveness(input: LivenessInput): Liveness {
  const { cell, snapshot, probeResult } = input;
  if (isError(snapshot)) return { liveness: "uncertain", livenessReason: snapshot.message };
  const serverReason = whyServerUncertain(input, snapshot);
  if (serverReason) return { liveness: "uncertain", livenessReason: serverReason };
  const panes = panesOf(cell.session, snapshot);
  const verdict = probeResult === undefined ? judgeByName(input, panes) : judgeByProbe(input, probeResult, panes);
  const livenessReason = verdict.liveness === "dead" ? whyMaybeAlive(input, snapshot, panes) : undefined;
  return livenessReason ? { liveness: "uncertain", livenessReason } : verdict;
}
