// Finds what is left of the dead agent of a cell (a configured agent in tmux), and whether it may be ended.
import { type AgentProcess, hasHandedOver } from "../../fleet/agent-process.js";
import { panesOf, withDescendants } from "../../fleet/panes.js";
import { isEditor, isInteractiveShell, isMentionedBy, NAME_MATCH, nameMatchScore } from "../../fleet/programs.js";
import { WatchdogError } from "../../model/errors.js";
import { type HostSnapshot, isRecordedProcess, type Pane, type Process } from "../../model/machine.js";
import { type CellObservation, historyOrEmpty, isSomeoneTyping } from "./observe.js";

/** The pane of a process that may be the agent after all, but is not known to be. */
function findPossibleAgent({ cell, history, agent }: CellObservation, snapshot: HostSnapshot): Pane | undefined {
  const { session, respawnCmd = "", livenessCmd, processName, likelyProgram } = cell;
  if (agent?.isIdentified) return agent.pane;
  const last = historyOrEmpty(history).respawns.at(-1);
  const looksLikeAgent = (one: Process): boolean =>
    livenessCmd === undefined
      ? !respawnCmd.includes(processName) && isMentionedBy(one, respawnCmd)
      : isMentionedBy(one, respawnCmd) || nameMatchScore(one, likelyProgram.processName) >= NAME_MATCH.inFileName;
  return panesOf(session, snapshot).find(({ pane, processes }) => {
    const isFromFailedRespawn = last?.cameUp === false && last.pane?.id === pane.id && last.pane.pid === pane.pid;
    return processes.some(
      (one) => !isEditor(one) && (isFromFailedRespawn ? !isInteractiveShell(one) : looksLikeAgent(one)),
    );
  })?.pane;
}

/**
 * Whether the watchdog started the process, or recorded it as the agent's while `liveness-cmd` passed. That command
 * names no process, and may pass for a while after the agent has gone, so a recorded one must also fit `respawn-cmd`.
 */
function mayBeEnded({ process, pane }: AgentProcess, { cell, history }: CellObservation): boolean {
  const { agent: recorded, respawns } = historyOrEmpty(history);
  const { respawnCmd, likelyProgram } = cell;
  if (isRecordedProcess(process, respawns.at(-1)?.pane)) return true;
  const fits =
    isMentionedBy(process, respawnCmd) ||
    nameMatchScore(process, likelyProgram.processName) === NAME_MATCH.exact ||
    (respawnCmd !== undefined && process.pid === pane.pid && pane.startCommand.includes(respawnCmd));
  return fits && isRecordedProcess(process, recorded);
}

/**
 * The old agent's process and all that it started. Fails if it may still run and cannot be ended safely. Only
 * `liveness-cmd` can call a running process dead, so without that setting there is never anything to end.
 */
export function processesToEnd(observation: CellObservation, snapshot: HostSnapshot): Process[] {
  const { cell, agent } = observation;
  if (!agent || !mayBeEnded(agent, observation)) {
    const id = findPossibleAgent(observation, snapshot)?.id;
    if (id === undefined) return [];
    const key = cell.livenessCmd === undefined ? "process-name" : "liveness-cmd";
    throw new WatchdogError(`A possible agent already runs in pane ${id}. Correct ${key}, or close that pane.`);
  }
  const processes = withDescendants([agent.process], snapshot);
  const isPersons = (one: Process): boolean =>
    one.terminal === agent.pane.terminal && (isEditor(one) || isInteractiveShell(one));
  if (isSomeoneTyping(observation) || hasHandedOver(agent) || processes.some(isPersons))
    throw new WatchdogError("The agent still runs, and someone is typing or has another program open in its pane.");
  return processes;
}
