// Finds which process of a cell (a configured agent in tmux) is the agent, and whether typed keys would reach it.
import type { Cell, LivenessState } from "../model/cell.js";
import { type CellHistory, isSameProcess, type Process } from "../model/machine.js";
import { foregroundOf, type PaneProcesses } from "./panes.js";
import {
  hasSidecar,
  isAnywhereIn,
  isEditor,
  isIdleProcess,
  isInteractiveShell,
  isMentionedBy,
  isSameProgram,
  isShellScript,
  isStartedBy,
  NAME_MATCH,
  nameMatchScore,
  takesCommands,
} from "./programs.js";

const TERMINAL = /^\/dev\/(?:pts\/|tty)/;

type Candidate = PaneProcesses & { process: Process };

export interface AgentProcess extends Candidate {
  /** Whether the process is surely the agent, and so is recorded as that. A merely likely one is not. */
  isIdentified: boolean;
}

function candidatesIn(panes: PaneProcesses[]): Candidate[] {
  return panes.flatMap((one) => one.processes.map((process) => ({ ...one, process })));
}

function isInForeground(candidate: Candidate): boolean {
  return foregroundOf(candidate).includes(candidate.process);
}

/** Whether the process is the script that started the recorded agent. What it runs after that may be anything. */
function isWrapper(process: Process, { agent }: CellHistory): boolean {
  return process.pid === agent?.parent && isShellScript(process);
}

/** Of the processes that have the cell's `processName` in their path, the likeliest to be the agent. */
export function findAgentByName(cell: Cell, history: CellHistory, panes: PaneProcesses[]): AgentProcess | undefined {
  const scoreOf = ({ process }: Candidate): number => nameMatchScore(process, cell.processName);
  // Each condition outweighs all those after it together.
  const weightOf = (agent: AgentProcess): number =>
    [
      agent.isIdentified,
      scoreOf(agent) >= NAME_MATCH.inFileName,
      isStartedBy(agent.process, cell.respawnCmd),
      scoreOf(agent) === NAME_MATCH.exact,
      !isShellScript(agent.process),
      isInForeground(agent),
      agent.pane.id === history.agent?.pane,
      agent.pane.active,
    ].reduce((weight, passes) => weight * 2 + Number(passes), 0);
  return candidatesIn(panes)
    .filter((one) => scoreOf(one) > NAME_MATCH.none)
    .map((one) => ({ ...one, isIdentified: !isInteractiveShell(one.process) && !isWrapper(one.process, history) }))
    .sort((a, b) => weightOf(b) - weightOf(a))[0];
}

/** Finds the agent of a cell with `liveness-cmd`, which has no process name. The surest heuristic is tried first. */
export function findAgentWithoutName(
  { respawnCmd, likelyProgram: { processName, interpreter = processName } }: Cell,
  history: CellHistory,
  panes: PaneProcesses[],
  liveness: LivenessState,
): AgentProcess | undefined {
  const lastRespawnPane = history.respawns.at(-1)?.pane;
  // An editor may hold a person's unsaved work, so it is never taken for the agent.
  const candidates = candidatesIn(panes)
    .sort((a, b) => Number(b.pane.active) - Number(a.pane.active))
    .filter(({ process }) => !isInteractiveShell(process) && !isEditor(process));
  const busyPanes = panes.filter(({ processes }) => !processes.every(isIdleProcess));
  const hasOneBusyPane = busyPanes.length === 1;
  // In `grok; git status` the agent is not the last command, so a person's git must not be taken for it.
  const hasOneNamedPane =
    panes.filter(({ processes }) => processes.some((one) => isAnywhereIn(one, respawnCmd))).length === 1;
  const isAlive = liveness === "alive";
  // Once the agent's pid is recorded, or a pane has died, trust another matching process only if `liveness-cmd` passes.
  const trustsMatch = isAlive || (!history.agent && panes.every(({ pane }) => !pane.dead));
  const isAliveAndAlone = isAlive && hasOneBusyPane;
  // Text that `sleep` or `tail` leaves unread would go to the shell that started it.
  const wouldReachShell = ({ processes }: Candidate): boolean =>
    processes.every(isIdleProcess) && processes.some(isInteractiveShell);
  const heuristics: [matches: (candidate: Candidate) => boolean, isSure: boolean][] = [
    [({ process }) => history.agent !== undefined && isSameProcess(process, history.agent), true],
    [({ pane, process }) => pane.id === lastRespawnPane?.id && isSameProcess(process, lastRespawnPane), true],
    [({ process }) => isStartedBy(process, respawnCmd), trustsMatch && !hasSidecar(respawnCmd) && hasOneNamedPane],
    [({ process }) => nameMatchScore(process, processName) >= NAME_MATCH.inFileName, trustsMatch && hasOneBusyPane],
    [({ process }) => isMentionedBy(process, respawnCmd), isAliveAndAlone && !hasSidecar(respawnCmd)],
    [
      (one) => isInForeground(one) && nameMatchScore(one.process, interpreter) >= NAME_MATCH.inFileName,
      isAliveAndAlone,
    ],
    [(one) => isInForeground(one) && nameMatchScore(one.process, processName) > NAME_MATCH.none, isAliveAndAlone],
    [
      (one) => isAlive && one.pane.active && isInForeground(one) && !wouldReachShell(one),
      hasOneBusyPane && busyPanes[0]?.pane.active === true,
    ],
  ];
  for (const [matches, isSure] of heuristics) {
    const [first, ...others] = candidates.filter(matches);
    if (first)
      return {
        ...first,
        isIdentified: isSure && !isWrapper(first.process, history) && others.every(({ pane }) => pane === first.pane),
      };
  }
  return undefined;
}

/** The process's children that may read what is typed in the pane. */
function readersUnder({ process, pane, processes }: Candidate): Process[] {
  return processes.filter(
    ({ parent, foreground, terminal, input }) =>
      parent === process.pid && foreground && terminal === pane.terminal && TERMINAL.test(input ?? terminal),
  );
}

/**
 * Whether the agent has passed its terminal to another program, as to an editor. A shell script may pass it to the
 * program that it launches, and a program to more processes of its own.
 */
export function hasHandedOver(agent: Candidate): boolean {
  const { process } = agent;
  const isAgentsOwn = (child: Process): boolean =>
    isShellScript(process) || isSameProgram(process, child) || (child.input === undefined && !takesCommands(child));
  return readersUnder(agent).some((child) => !isAgentsOwn(child) || hasHandedOver({ ...agent, process: child }));
}

/** A shell script that the agent runs, and that runs nothing itself, is waiting for an answer. */
function wouldTakeCommands(agent: Candidate, isChild = false): boolean {
  const readers = readersUnder(agent);
  if (takesCommands(agent.process) || (isChild && readers.length === 0 && isShellScript(agent.process))) return true;
  return readers.some((process) => wouldTakeCommands({ ...agent, process }, true));
}

/** Why keys sent now would not reach the agent, or `undefined` if they would. */
export function whyCannotType(agent: Candidate | undefined): string | undefined {
  if (!agent) return "No pane is known to be the agent's, and the watchdog never types into a shell.";
  const { pane, process } = agent;
  if (process.stopped)
    return `The agent is stopped. Resume it with fg in pane ${pane.id}, or kill -CONT ${process.pid}`;
  if (!isInForeground(agent))
    return `A shell or another program has the keyboard of pane ${pane.id}. Bring the agent to the foreground.`;
  if (hasHandedOver(agent) || wouldTakeCommands(agent))
    return `Another program, such as an editor, a shell or a remote terminal, reads the keys in pane ${pane.id}. End it, or run the agent directly in the pane.`;
  return pane.inputOff ? `Input to pane ${pane.id} is off. Turn it on: tmux select-pane -e -t ${pane.id}` : undefined;
}
