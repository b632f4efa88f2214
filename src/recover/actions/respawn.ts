// Starts a new agent in place of the dead one of a cell (a configured agent in tmux), and checks that it comes up.
import type { AgentProcess } from "../../fleet/agent-process.js";
import { panesOf, withDescendants } from "../../fleet/panes.js";
import { isEditor, isInteractiveShell, isMentionedBy, NAME_MATCH, nameMatchScore } from "../../fleet/programs.js";
import { attempt, isError, WatchdogError } from "../../model/errors.js";
import type { CellHistory, HostSnapshot, Launch, Machine, Pane, Process, Respawn } from "../../model/machine.js";
import { SECOND } from "../../model/time.js";
import { isSomeoneTyping } from "../cells/decide.js";
import { judgeLiveness } from "../cells/liveness.js";
import { type CellObservation, historyOrEmpty, updatedHistory } from "../cells/observe.js";

/** A respawn must finish even in a cancelled workflow job, which is killed 10 s after its first signal. */
const TIME_LIMIT = 7 * SECOND;
/** An agent has come up once it has stayed alive this long. */
const MIN_UPTIME = 2 * SECOND;
const POLL_INTERVAL = 400;
const MAX_RESPAWNS_KEPT = 100;

function snapshotOf({ snapshot }: CellObservation): HostSnapshot {
  if (isError(snapshot)) throw snapshot;
  return snapshot;
}

/** Chooses the command and folder, and fails before anything is touched if a respawn could not work. */
export async function prepareRespawn(observation: CellObservation, machine: Machine): Promise<Launch<string>> {
  const { cell, history } = observation;
  const snapshot = snapshotOf(observation);
  const [first] = panesOf(cell.session, snapshot);
  // This process's own folder is never used, since in a job it is a workspace that is about to be deleted.
  const folder = cell.cwd || historyOrEmpty(history).agent?.folder || first?.pane.sessionFolder || machine.userHome;
  const launch = { command: cell.respawnCmd ?? "", folder };
  await machine.checkLaunch(cell, launch, snapshot.server.state === "up");
  return launch;
}

/** The agent's process group and all that it started. A shell that started the agent is spared, with its other jobs. */
function processesToEnd({ process, processes }: AgentProcess, snapshot: HostSnapshot): Process[] {
  const group = processes.filter((one) => one.group === process.group && !isInteractiveShell(one));
  const leader = snapshot.processes.get(process.group);
  return withDescendants(leader && isInteractiveShell(leader) ? [process] : group, snapshot);
}

/** The pane of a process that may be the agent after all, but is not identified surely enough to be ended. */
function findPossibleAgent(observation: CellObservation): Pane | undefined {
  const { session, respawnCmd = "", livenessCmd, processName, likelyProgram } = observation.cell;
  const last = historyOrEmpty(observation.history).respawns.at(-1);
  const looksLikeAgent = (one: Process): boolean =>
    livenessCmd === undefined
      ? !respawnCmd.includes(processName) && isMentionedBy(one, respawnCmd)
      : isMentionedBy(one, respawnCmd) || nameMatchScore(one, likelyProgram.processName) >= NAME_MATCH.inFileName;
  return panesOf(session, snapshotOf(observation)).find(({ pane, processes }) => {
    const isFromFailedRespawn = last?.cameUp === false && last.pane?.id === pane.id && last.pane.pid === pane.pid;
    return processes.some(
      (one) => !isEditor(one) && (isFromFailedRespawn ? !isInteractiveShell(one) : looksLikeAgent(one)),
    );
  })?.pane;
}

/**
 * Ends the old agent, or fails if it may still run and cannot be ended safely. Only `liveness-cmd` can call a running
 * process dead, so without that setting no process is ever ended.
 */
async function endOldAgent(observation: CellObservation, machine: Machine): Promise<void> {
  const { cell, agent } = observation;
  if (!agent?.isIdentified) {
    const id = findPossibleAgent(observation)?.id;
    if (id === undefined) return;
    const key = cell.livenessCmd === undefined ? "process-name" : "liveness-cmd";
    throw new WatchdogError(`A possible agent already runs in pane ${id}. Correct ${key}, or close that pane.`);
  }
  if (isSomeoneTyping(observation))
    throw new WatchdogError("The agent still runs and someone is typing, so it was not ended.");
  await machine.end(cell.socket, agent.pane, processesToEnd(agent, snapshotOf(observation)));
}

/** Returns the pane that it started, or `undefined` if an agent has appeared in another way. */
async function startAgent(
  observation: CellObservation,
  launch: Launch<string>,
  machine: Machine,
): Promise<Respawn["pane"]> {
  const { cell, agent, history } = observation;
  if (snapshotOf(observation).server.state === "up") await endOldAgent(observation, machine);
  else {
    await machine.startServer(cell);
    const panes = panesOf(cell.session, await machine.snapshot(cell.socket));
    if (panes.some(({ processes }) => !processes.every(isInteractiveShell))) return undefined;
    await machine.checkLaunch(cell, launch, true);
  }
  const panes = panesOf(cell.session, await machine.snapshot(cell.socket));
  const hasAgentName = (process: Process): boolean => nameMatchScore(process, cell.processName) > NAME_MATCH.none;
  if (cell.livenessCmd === undefined && panes.some(({ processes }) => processes.some(hasAgentName))) return undefined;

  const deadPanes = panes.map(({ pane }) => pane).filter(({ dead }) => dead);
  const reusablePane =
    deadPanes.find(({ id }) => id === (agent?.pane.id ?? historyOrEmpty(history).agent?.pane)) ??
    deadPanes.find(({ startCommand }) => startCommand.includes(cell.processName)) ??
    deadPanes[0];
  const kind = panes.length > 0 ? "window" : "session";
  return machine.launch(cell, launch, reusablePane ? { kind: "pane", id: reusablePane.id } : { kind });
}

/** Probes until the new agent has stayed alive for a while, and returns the observation that showed it. */
async function waitUntilUp(
  before: CellObservation & { history: CellHistory },
  { at: startedAt, pane }: Respawn,
  machine: Machine,
): Promise<CellObservation> {
  const { cell, history } = before;
  const { livenessCmd, commandFolder } = cell;
  const [launchedAt, deadline] = [machine.now(), startedAt + TIME_LIMIT];
  let firstAlive: CellObservation | undefined;
  for (;;) {
    await machine.pause(POLL_INTERVAL);
    const timeout = Math.max(SECOND, deadline - machine.now());
    const probeResult = livenessCmd ? await attempt(machine.probe(livenessCmd, commandFolder, timeout)) : undefined;
    const snapshot = await attempt(machine.snapshot(cell.socket));
    const input = { cell, history, probeResult, snapshot, at: machine.now() };
    const latest = { ...before, agent: undefined, ...input, ...judgeLiveness(input) };
    const isLate = latest.at >= deadline;
    // A slow probe that the deadline cut short does not cancel an earlier pass.
    if (isLate && firstAlive && isError(probeResult)) return firstAlive;
    firstAlive = latest.liveness === "alive" ? (firstAlive ?? latest) : undefined;
    if (firstAlive && (isLate || latest.at - firstAlive.at >= MIN_UPTIME)) return latest;
    if (firstAlive) continue;
    const hasExited = pane && !isError(snapshot) && !snapshot.processes.has(pane.pid);
    // Under `liveness-cmd`, the command may only have asked a service to start the agent, so it gets a little longer.
    if (hasExited && (before.probeResult === undefined || latest.at - launchedAt >= MIN_UPTIME))
      throw new WatchdogError("respawn-cmd exited at once. Run it by hand to see why.");
    if (isLate) throw new WatchdogError(`The agent did not come up within ${TIME_LIMIT / SECOND} s. Look at its pane.`);
  }
}

/** Returns the respawn's time. The attempt is recorded first, so that it counts towards the limit even if it fails. */
export async function respawn(observation: CellObservation, launch: Launch<string>, machine: Machine): Promise<number> {
  const before = updatedHistory(observation);
  const last = before.respawns.at(-1);
  // Until a new pane is started, remember the pane of a respawn that never came up, since an agent may run there.
  const record: Respawn = { at: machine.now(), pane: last?.cameUp === false ? last.pane : undefined };
  const history = { ...before, wakes: [], respawns: [...before.respawns, record].slice(-MAX_RESPAWNS_KEPT) };
  await machine.writeHistory(observation.cell, history);
  const startAndWait = async (): Promise<CellObservation> => {
    record.pane = await startAgent(observation, launch, machine);
    return waitUntilUp({ ...observation, history }, record, machine);
  };
  const result = await attempt(startAndWait());
  Object.assign(record, { endedAt: machine.now(), cameUp: !isError(result) });
  await machine.writeHistory(observation.cell, isError(result) ? history : updatedHistory(result));
  if (isError(result)) throw result;
  return record.at;
}
