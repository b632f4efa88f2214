// Starts a new agent in place of the dead one of a cell (a configured agent in tmux), and checks that it comes up.
import { panesOf } from "../../fleet/panes.js";
import { isInteractiveShell, isShellScript, NAME_MATCH, nameMatchScore } from "../../fleet/programs.js";
import { attempt, isError, Refusal, WatchdogError } from "../../model/errors.js";
import {
  type CellHistory,
  type HostSnapshot,
  isSameProcess,
  type Launch,
  type Machine,
  type Process,
  processIdOf,
  type Respawn,
} from "../../model/machine.js";
import type { RecoveryResult } from "../../model/recovery.js";
import { isInLast, SECOND } from "../../model/time.js";
import { formatDuration, formatTime, pluralize } from "../../text/format.js";
import { judgeLiveness } from "../cells/liveness.js";
import { claim, newestConversationOf, requireNoNeighbour } from "../cells/newest-conversation.js";
import { type CellObservation, historyOrEmpty, updatedHistory } from "../cells/observe.js";
import { processesToEnd } from "../cells/old-agent.js";
import type { Plan } from "../runner.js";

/** A respawn must finish even in a cancelled workflow job, which is killed 10 s after its first signal. */
const TIME_LIMIT = 7 * SECOND;
/** An agent has come up once it has stayed alive this long. */
const MIN_UPTIME = 2 * SECOND;
const MAX_RESPAWNS_KEPT = 100;

/** Returns why the cell is never respawned, if that is so. */
export function whyTurnedOff({ cell }: CellObservation): string | undefined {
  if (cell.noRespawn) return "no-respawn is set.";
  return cell.respawnCmd ? undefined : "It has no respawn-cmd.";
}

function launchOf({ cell, history }: CellObservation, snapshot: HostSnapshot, machine: Machine): Launch<string> {
  const [first] = panesOf(cell.session, snapshot);
  // This process's own folder is never used, since in a job it is a workspace that is about to be deleted.
  const folder = cell.cwd || historyOrEmpty(history).agent?.folder || first?.pane.sessionFolder || machine.userHome;
  return { command: cell.respawnCmd ?? "", folder };
}

/** Clears the way for a new agent. Returns false if something else is about to start one. */
async function prepareSession(
  observation: CellObservation,
  snapshot: HostSnapshot,
  launch: Launch<string>,
  machine: Machine,
): Promise<boolean> {
  const { cell, agent } = observation;
  if (snapshot.server.state !== "up") {
    await machine.startServer(cell);
    const panes = panesOf(cell.session, await machine.snapshot(cell.socket));
    if (panes.some(({ processes }) => !processes.every(isInteractiveShell))) return false;
    await machine.checkLaunch(cell, launch, true);
    return true;
  }
  const processes = processesToEnd(observation, snapshot);
  if (!agent || processes.length === 0) return true;
  const parent = snapshot.processes.get(agent.process.parent);
  const wrapper = parent && isShellScript(parent) ? processIdOf(parent) : undefined;
  await machine.end(cell.socket, agent.pane, processes);
  if (!wrapper) return true;
  // A script that outlives the agent that it started may be a loop, which starts the next one itself.
  const survivor = (await machine.snapshot(cell.socket)).processes.get(wrapper.pid);
  return !(isSameProcess(survivor, wrapper) && isShellScript(survivor));
}

/** Returns the pane that it started, or `undefined` if an agent has appeared in another way. */
async function startAgent(observation: CellObservation, launch: Launch, machine: Machine): Promise<Respawn["pane"]> {
  const { cell, agent, history } = observation;
  const panes = panesOf(cell.session, await machine.snapshot(cell.socket));
  const hasAgentName = (process: Process): boolean => nameMatchScore(process, cell.processName) > NAME_MATCH.none;
  if (cell.livenessCmd === undefined && panes.some(({ processes }) => processes.some(hasAgentName))) return undefined;

  const deadPanes = panes.map(({ pane }) => pane).filter(({ dead }) => dead);
  const reusablePane =
    deadPanes.find(({ id }) => id === (agent?.pane.id ?? historyOrEmpty(history).agent?.pane)) ??
    deadPanes.find(({ startCommand }) => startCommand.includes(cell.processName)) ??
    deadPanes[0];
  const kind = panes.length > 0 ? "window" : "session";
  const pane = await machine.launch(cell, launch, reusablePane ? { kind: "pane", id: reusablePane.id } : { kind });
  const after = await attempt(machine.snapshot(cell.socket));
  return { ...pane, birth: isError(after) ? undefined : after.processes.get(pane.pid)?.birth };
}

/** Returns a function to poll. That gives the observation that shows the new agent up, and throws once it cannot be. */
function watchStart(
  before: CellObservation & { history: CellHistory },
  { at: startedAt, pane }: Respawn,
  machine: Machine,
): () => Promise<CellObservation | undefined> {
  const { cell, history } = before;
  const { livenessCmd, commandFolder } = cell;
  const [launchedAt, deadline] = [machine.now(), startedAt + TIME_LIMIT];
  let firstAlive: CellObservation | undefined;
  return async () => {
    const timeout = Math.max(SECOND, deadline - machine.now());
    const probeResult = livenessCmd ? await attempt(machine.probe(livenessCmd, commandFolder, timeout)) : undefined;
    const snapshot = await attempt(machine.snapshot(cell.socket));
    const input = { cell, history, probeResult, snapshot, at: machine.now() };
    const latest = { ...before, agent: undefined, ...input, ...judgeLiveness(input) };
    const isLate = latest.at >= deadline;
    // A slow probe that the deadline cut short does not cancel an earlier pass.
    if (isLate && firstAlive && isError(probeResult)) return firstAlive;
    firstAlive = latest.liveness === "alive" ? (firstAlive ?? latest) : undefined;
    if (firstAlive) return isLate || latest.at - firstAlive.at >= MIN_UPTIME ? latest : undefined;
    const hasExited = pane && !isError(snapshot) && !snapshot.processes.has(pane.pid);
    // Under `liveness-cmd`, the command may only have asked a service to start the agent, so it gets a little longer.
    if (hasExited && (before.probeResult === undefined || latest.at - launchedAt >= MIN_UPTIME))
      throw new WatchdogError("respawn-cmd exited at once. Run it by hand to see why.");
    if (isLate) throw new WatchdogError(`The agent did not come up within ${TIME_LIMIT / SECOND} s. Look at its pane.`);
    return undefined;
  };
}

/** Returns a result in place of the limit if the recent respawns cannot be counted. */
function limitOf({ cell, at, history, historyPath }: CellObservation): NonNullable<Plan["limit"]> | RecoveryResult {
  if (isError(history)) return { outcome: "capped", detail: history.message };
  const advice = `To try again now, delete ${historyPath}.`;
  if (history.lostAt !== undefined && isInLast(cell.respawnWindow, history.lostAt, at)) {
    const detail = `Its history was lost at ${formatTime(history.lostAt)}, so its recent respawns are not known. ${advice}`;
    return { outcome: "capped", detail };
  }
  const attempts = history.respawns.map((one) => one.at).filter((time) => isInLast(cell.respawnWindow, time, at));
  const whenCapped = `It is dead after ${pluralize(attempts.length, "respawn")} within ${formatDuration(cell.respawnWindow)}. ${advice}`;
  return { attempts, max: cell.maxRespawns, whenCapped };
}

/** `claims` is shared by the cells of one run. The launch is tried out only at the second look, as that runs commands. */
export function planRespawn(
  observation: CellObservation,
  machine: Machine,
  { look, claims }: { look: "first" | "second"; claims: Map<string, string> },
): Plan | RecoveryResult {
  const { cell, snapshot, agent } = observation;
  if (isError(snapshot)) throw snapshot;
  const limit = limitOf(observation);
  const turnedOff = whyTurnedOff(observation);
  // A lost history is no sign of a crash loop in a cell that is never respawned.
  if ("outcome" in limit) return turnedOff ? { outcome: "refused", detail: turnedOff } : limit;
  const launch = launchOf(observation, snapshot, machine);
  const before = updatedHistory(observation);
  const last = before.respawns.at(-1);
  // Until a new pane is started, remember the pane of a respawn that never came up, since an agent may run there.
  const respawn: Respawn = { at: observation.at, pane: last?.cameUp === false ? last.pane : undefined };
  const history = { ...before, wakes: [], respawns: [...before.respawns, respawn].slice(-MAX_RESPAWNS_KEPT) };
  let poll: ReturnType<typeof watchStart> | undefined;
  let up: CellObservation | undefined;
  return {
    intent: "It would be respawned.",
    limit,
    async check() {
      if (turnedOff) throw new Refusal(turnedOff);
      const newest = newestConversationOf(launch, machine);
      if (newest) {
        const others = [...snapshot.processes.values()].filter((one) => !agent?.processes.includes(one));
        await requireNoNeighbour(newest, others, machine);
        claim(newest, cell.name, claims);
      }
      if (look === "second") await machine.checkLaunch(cell, launch, snapshot.server.state === "up");
    },
    async record(outcome) {
      if (outcome !== "intended") Object.assign(respawn, { endedAt: machine.now(), cameUp: outcome === "verified" });
      await machine.writeHistory(cell, up ? updatedHistory(up) : history);
    },
    async act() {
      const isOurs = await prepareSession(observation, snapshot, launch, machine);
      respawn.pane = isOurs ? await startAgent(observation, launch, machine) : undefined;
      poll = watchStart({ ...observation, history }, respawn, machine);
      return "It was respawned.";
    },
    verify: {
      // The poll keeps to the time limit itself, and fails the respawn when that has passed.
      within: 2 * TIME_LIMIT,
      async tookEffect() {
        up = await poll?.();
        return up !== undefined;
      },
    },
  };
}
