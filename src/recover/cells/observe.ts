// Reads the files, processes and screen of one cell (a configured agent in tmux), without changing anything.
import { allPanes, lastTypedAt, panesOf } from "../../fleet/panes.js";
import type { Cell, LivenessState } from "../../model/cell.js";
import { attempt, isError, type Result, WatchdogError } from "../../model/errors.js";
import { type CellHistory, type Machine, processIdOf } from "../../model/machine.js";
import { inFuture, SECOND } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import { judgeLiveness, type Liveness, type LivenessInput } from "./liveness.js";
import { type CellScreen, readCellScreen } from "./screen.js";

export interface CellObservation extends Liveness, Omit<LivenessInput, "history"> {
  progressAt: Result<number>;
  /** The `liveness` of each observation of this cell in this run, ending with this one's. */
  livenessSoFar: LivenessState[];
  history: Result<CellHistory>;
  historyPath: string;
  // The fields below are set only for a stale cell, which is one with no recent progress.
  screen?: Result<CellScreen>;
  sharesWindow?: boolean;
  outputAt?: number;
  typedAt?: number;
  /** Whether `pending-cmd` passed, or why it is broken. */
  hasWork?: Result<boolean>;
}

export function historyOrEmpty(history: Result<CellHistory>): CellHistory {
  return isError(history) ? { wakes: [], respawns: [] } : history;
}

/** Whether the last progress is older than the cell's `threshold`. Both are counted in whole seconds. */
export function isStale(cell: Cell, progressAt: number, now: number): boolean {
  return Math.floor((now - progressAt) / SECOND) * SECOND > cell.staleAfter;
}

/** Returns when the agent last touched either progress file. An unusable file throws, unless the other is fresh. */
async function readProgress(cell: Cell, machine: Machine, now: number): Promise<number> {
  const read = async (path: string): Promise<number | undefined> => {
    const at = await machine.modifiedAt(path);
    if (at === undefined || !inFuture(at, now)) return at;
    throw new WatchdogError(`${path} is dated in the future, ${formatTime(at)}. Check the clock, and touch the file.`);
  };
  const readings = await Promise.all([cell.cursorFile, cell.activityMarker].map((path) => attempt(read(path))));
  const newest = Math.max(...readings.filter((reading) => typeof reading === "number"));
  const problem = readings.find(isError);
  if (problem && isStale(cell, newest, now)) throw problem;
  if (Number.isFinite(newest)) return newest;
  throw new WatchdogError(
    `Neither ${cell.cursorFile} nor ${cell.activityMarker} exists. Set cursor to a file that the agent touches as it works.`,
  );
}

/** Observes a cell. `previous` is this run's last observation of the cell, whose command results are reused. */
export async function observe(
  cell: Cell,
  machine: Machine,
  now: () => number,
  previous?: CellObservation,
): Promise<CellObservation> {
  const runProbe = (command?: string): Promise<Result<boolean>> | undefined =>
    command ? attempt(machine.probe(command, cell.commandFolder)) : undefined;
  // `liveness-cmd` may be slow, so it is run again only to confirm that the agent is dead.
  const probing = (previous?.liveness === "dead" ? undefined : previous?.probeResult) ?? runProbe(cell.livenessCmd);
  // A first snapshot is taken at once, so that all cells share it. A later one must be newer than the probe.
  if (previous) await probing;
  const [probeResult, snapshot, history, progressAt] = await Promise.all([
    probing,
    attempt(machine.snapshot(cell.socket)),
    attempt(machine.readHistory(cell)),
    attempt(readProgress(cell, machine, now())),
  ]);
  const at = now();
  const input = { cell, at, snapshot, probeResult, history: historyOrEmpty(history) };
  const verdict = judgeLiveness(input);
  const { liveness, agent } = verdict;
  const livenessSoFar = [...(previous?.livenessSoFar ?? []), liveness];
  const basics = { ...input, ...verdict, progressAt, livenessSoFar, history, historyPath: machine.historyPath(cell) };
  if (isError(snapshot) || isError(progressAt) || !isStale(cell, progressAt, at)) return basics;
  if (liveness === "dead") return { ...basics, typedAt: lastTypedAt(panesOf(cell.session, snapshot), snapshot) };
  if (!agent) return basics;

  const { pane } = agent;
  const [screen, hasWork] = await Promise.all([
    attempt(readCellScreen(cell, agent, machine)),
    previous?.hasWork ?? runProbe(cell.pendingCmd),
  ]);
  // tmux keeps one output time for a whole window, so a busy pane beside the agent would make the agent look active.
  // In a shared window, output therefore counts only if the agent's own screen has changed.
  const sharesWindow = allPanes(snapshot).some(({ id, window }) => window === pane.window && id !== pane.id);
  const recorded = input.history.screen;
  const isUnchanged = sharesWindow && !isError(screen) && recorded?.digest === screen.digest;
  const outputAt = isUnchanged ? Math.min(recorded.since, pane.outputAt) : pane.outputAt;
  return { ...basics, screen, hasWork, sharesWindow, outputAt, typedAt: lastTypedAt([agent], snapshot) };
}

/** The cell's history, with the server, agent and screen that this observation found. */
export function updatedHistory(observation: CellObservation): CellHistory {
  const { cell, at, snapshot, liveness, agent, screen, sharesWindow, history } = observation;
  const next: CellHistory = isError(history) ? { ...historyOrEmpty(history), lostAt: at } : { ...history };
  const server = !isError(snapshot) && snapshot.server.state === "up" && snapshot.processes.get(snapshot.server.pid);
  if (server) next.server = { socket: cell.socket, ...processIdOf(server) };
  if (liveness === "alive" && agent?.isIdentified)
    next.agent = { ...processIdOf(agent.process), pane: agent.pane.id, folder: agent.pane.folder };
  if (sharesWindow && screen && !isError(screen) && screen.digest !== next.screen?.digest)
    next.screen = { digest: screen.digest, since: at };
  return next;
}
