import type { Cell, Life } from "../../model/cell.js";
import { type Answer, type History, isSame, type Pane, type Process, type View } from "../../model/cell-machine.js";
import { type Attempt, failed } from "../../model/errors.js";
import { MINUTE } from "../../model/time.js";
import { isBareShell, isRetitled, mightMatch } from "../programs.js";
import { type Agent, namedAgent, probedAgent } from "./agent.js";
import { type Occupied, panesOf } from "./panes.js";

/** How long a respawn whose run died may take to show. */
const START_GRACE = 2 * MINUTE;

export interface Liveness {
  life: Life;
  /** Why it is not `alive`. */
  doubt?: string;
  /** Set for a dead agent too, if the probe condemns a process that still runs. */
  agent?: Agent;
}

export interface Evidence {
  cell: Cell;
  at: number;
  view: Attempt<View>;
  history: History;
  /** From `livenessCmd`. */
  answer?: Answer;
}

function serverDoubt(view: View, { cell, history }: Evidence): string | undefined {
  const { server, processes } = view;
  if (server.state === "up")
    return processes.has(server.pid)
      ? undefined
      : "The tmux server's processes cannot be seen from here. Run as its user, and outside any container.";
  const recorded = history.server?.socket === cell.socket ? history.server : undefined;
  if (recorded && isSame(processes.get(recorded.pid), recorded))
    return `The tmux server still runs, but not on ${cell.socket}. Make it recreate its socket: kill -USR1 ${recorded.pid}`;
  if (server.state === "refusing" || recorded) return undefined;
  return `There is no tmux socket at ${cell.socket}, and no server was ever seen there. Check tmux-socket and the user, or start the server.`;
}

function byName({ cell, history }: Evidence, panes: Occupied[]): Liveness {
  const { processName } = cell;
  const agent = namedAgent(cell, history, panes);
  if (agent) return { life: "alive", agent };
  const wasIt = (process: Process, { startCommand }: Pane): boolean =>
    startCommand.includes(processName) || (history.agent !== undefined && isSame(process, history.agent));
  const [maybe] = panes.flatMap(({ pane, processes }) =>
    processes.filter((process) => mightMatch(process, processName) || (isRetitled(process) && wasIt(process, pane))),
  );
  if (!maybe) return { life: "dead", doubt: `No ${processName} runs in the tmux session ${cell.session}.` };
  const doubt = `No program's path has the text "${processName}", but process ${maybe.pid} might be it. End that process, or set process-name or liveness-cmd to tell them apart.`;
  return { life: "uncertain", doubt };
}

function byProbe({ cell, history }: Evidence, answer: Answer, panes: Occupied[]): Liveness {
  const life = failed(answer) ? "uncertain" : answer ? "alive" : "dead";
  const agent = probedAgent(cell, history, panes, life);
  if (failed(answer)) return { life, agent, doubt: `liveness-cmd ${answer.message}` };
  return { life, agent, doubt: answer ? undefined : "liveness-cmd says that the agent is dead." };
}

/** What speaks against a verdict of dead. */
function signOfLife({ history, at }: Evidence, view: View, panes: Occupied[]): string | undefined {
  const inside = panes.flatMap(({ processes }) => processes);
  const hidden = panes.find(({ pane }) => !pane.dead && !view.processes.has(pane.pid));
  if (hidden) return `The process of pane ${hidden.pane.id} cannot be seen. It may be exiting, or be another user's.`;
  const known = history.agent && view.processes.get(history.agent.pid);
  if (history.agent && isSame(known, history.agent) && !inside.includes(known))
    return `The agent still runs as process ${known.pid}, but outside its tmux session. End it, or correct tmux-session.`;
  const last = history.respawns.at(-1);
  const unfinished = last !== undefined && last.endedAt === undefined && at - last.at < START_GRACE;
  return unfinished && inside.some((process) => !isBareShell(process))
    ? "A respawn began moments ago, and its agent may still be starting."
    : undefined;
}

/** Pure. Whatever is in doubt is `uncertain`. */
export function livenessOf(evidence: Evidence): Liveness {
  const { cell, view, answer } = evidence;
  if (failed(view)) return { life: "uncertain", doubt: view.message };
  const unreached = serverDoubt(view, evidence);
  if (unreached) return { life: "uncertain", doubt: unreached };
  const panes = panesOf(cell.session, view);
  const verdict = answer === undefined ? byName(evidence, panes) : byProbe(evidence, answer, panes);
  const doubt = verdict.life === "dead" ? signOfLife(evidence, view, panes) : undefined;
  return doubt ? { life: "uncertain", doubt } : verdict;
}
