import type { Cell, Life } from "../../model/cell.js";
import { type History, isSame, type Process } from "../../model/cell-machine.js";
import { isBareShell, isEditor, isOnlooker, likeness, mightRun, runs } from "../programs.js";
import { foregroundOf, type Occupied } from "./panes.js";

export interface Agent extends Occupied {
  process: Process;
  /** Positively the cell's agent, and not just the likeliest place for a wake. Nothing else is ever ended. */
  identified: boolean;
}

/** Of the processes that have the cell's `processName` in their path, the likeliest. */
export function namedAgent({ processName, respawnCmd }: Cell, history: History, panes: Occupied[]): Agent | undefined {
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
      runs(agent.process, respawnCmd),
      likeness(agent.process, processName) > 2,
      foregroundOf(agent).includes(agent.process),
      agent.pane.id === history.agent?.pane,
      agent.pane.active,
    ].reduce((weight, sign) => weight * 2 + Number(sign), 0);
  return matches.sort((a, b) => weigh(b) - weigh(a))[0];
}

/** With a probe there is no name to go by, so the signs are tried from the surest down. */
export function probedAgent(cell: Cell, history: History, panes: Occupied[], life: Life): Agent | undefined {
  const launched = history.respawns.at(-1)?.pane;
  const candidates = panes
    .toSorted((a, b) => Number(b.pane.active) - Number(a.pane.active))
    .flatMap((one) => one.processes.map((process) => ({ ...one, process })))
    .filter(({ process }) => !isBareShell(process) && !isEditor(process));
  type Sign = (candidate: Omit<Agent, "identified">) => boolean;
  const inFront: Sign = (one) => foregroundOf(one).includes(one.process);
  const busy = panes.filter(({ processes }) => !processes.every(isOnlooker));
  // What `sleep` or `tail` leaves unread goes to the shell that started it.
  const overShell: Sign = ({ processes }) => processes.every(isOnlooker) && processes.some(isBareShell);
  const proven = life === "alive";
  // Once the agent is known, a lookalike is someone else's unless the probe says that the agent lives.
  const unclaimed = proven || (!history.agent && panes.every(({ pane }) => !pane.dead));
  const signs: [Sign, sure: boolean][] = [
    [({ process }) => history.agent !== undefined && isSame(process, history.agent), true],
    [({ pane, process }) => pane.id === launched?.id && process.pid === launched.pid, true],
    [({ process }) => runs(process, cell.respawnCmd), unclaimed],
    [({ process }) => likeness(process, "claude") > 1, unclaimed && busy.length === 1],
    [({ process }) => mightRun(process, cell.respawnCmd), proven && busy.length === 1],
    [(one) => inFront(one) && likeness(one.process, "node") > 1, proven && busy.length === 1],
    [(one) => inFront(one) && likeness(one.process, "claude") > 0, proven && busy.length === 1],
    [
      (one) => proven && one.pane.active && inFront(one) && !overShell(one),
      busy.length === 1 && busy[0]?.pane.active === true,
    ],
  ];
  for (const [sign, sure] of signs) {
    const [first, ...others] = candidates.filter(sign);
    if (first) return { ...first, identified: sure && others.every(({ pane }) => pane === first.pane) };
  }
  return undefined;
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
