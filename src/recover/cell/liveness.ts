import type { Cell, Life } from "../../model/cell.js";
import { type Answer, type History, isSame, type Pane, type Process, type View } from "../../model/cell-machine.js";
import { type Attempt, failed } from "../../model/errors.js";
import { MINUTE } from "../../model/time.js";
import { foregroundOf, type Occupied, panesOf } from "./panes.js";
import { isBareShell, isOnlooker, isRetitled, likeness, mightMatch, runs } from "./programs.js";

/** How long a respawn whose run died may take to show. */
const START_GRACE = 2 * MINUTE;

export interface Agent extends Occupied {
  process: Process;
  /** Positively the cell's agent, and not just the likeliest place for a wake. Nothing else is ever ended. */
  identified: boolean;
}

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
  const matches = panes.flatMap((one) =>
    one.processes
      .filter((process) => likeness(process, processName) > 0)
      .map((process) => ({ ...one, process, identified: !isBareShell(process) })),
  );
  // Each sign outweighs all those after it.
  const weigh = (agent: Agent): number =>
    [
      agent.identified,
      likeness(agent.process, processName) > 1,
      runs(agent.process, cell.respawnCmd),
      likeness(agent.process, processName) > 2,
      foregroundOf(agent).includes(agent.process),
      agent.pane.id === history.agent?.pane,
      agent.pane.active,
    ].reduce((weight, sign) => weight * 2 + Number(sign), 0);
  const [agent] = matches.sort((a, b) => weigh(b) - weigh(a));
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

/** With a probe there is no name to go by, so the signs are tried from the surest down. */
function findAgent({ cell, history }: Evidence, panes: Occupied[], life: Life): Agent | undefined {
  const launched = history.respawns.at(-1)?.pane;
  const candidates = panes
    .toSorted((a, b) => Number(b.pane.active) - Number(a.pane.active))
    .flatMap((one) => one.processes.filter((process) => !isBareShell(process)).map((process) => ({ ...one, process })));
  type Sign = (candidate: Omit<Agent, "identified">) => boolean;
  const inFront: Sign = (one) => foregroundOf(one).includes(one.process);
  const busy = panes.filter(({ processes }) => !processes.every(isOnlooker));
  const proven = life === "alive";
  // Once the agent is known, a lookalike is someone else's unless the probe says that the agent lives.
  const unclaimed = proven || (!history.agent && panes.every(({ pane }) => !pane.dead));
  const signs: [Sign, sure: boolean][] = [
    [({ process }) => history.agent !== undefined && isSame(process, history.agent), true],
    [({ pane, process }) => pane.id === launched?.id && process.pid === launched.pid, true],
    [({ process }) => runs(process, cell.respawnCmd), unclaimed],
    [({ process }) => likeness(process, "claude") > 1, unclaimed && busy.length === 1],
    [(one) => inFront(one) && likeness(one.process, "node") > 1, proven && busy.length === 1],
    [(one) => inFront(one) && likeness(one.process, "claude") > 0, proven && busy.length === 1],
    [(one) => inFront(one) && one.pane.active && proven, busy.length === 1 && busy[0]?.pane.active === true],
  ];
  for (const [sign, sure] of signs) {
    const [first, ...others] = candidates.filter(sign);
    if (first) return { ...first, identified: sure && others.every(({ pane }) => pane === first.pane) };
  }
  return undefined;
}

function byProbe(evidence: Evidence, answer: Answer, panes: Occupied[]): Liveness {
  const life = failed(answer) ? "uncertain" : answer ? "alive" : "dead";
  const agent = findAgent(evidence, panes, life);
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

/** Why keys sent now would not reach the agent, if they would not. */
export function obstacleTo(agent: Agent | undefined): string | undefined {
  if (!agent) return "No pane is known to be the agent's, and a shell is never typed at.";
  const { pane, process } = agent;
  if (process.stopped)
    return `The agent is stopped. Resume it with fg in pane ${pane.id}, or kill -CONT ${process.pid}`;
  if (!foregroundOf(agent).includes(process))
    return `A shell or another program has the keyboard of pane ${pane.id}. Bring the agent to the foreground.`;
  return pane.inputOff ? `Input to pane ${pane.id} is off. Turn it on: tmux select-pane -e -t ${pane.id}` : undefined;
}
