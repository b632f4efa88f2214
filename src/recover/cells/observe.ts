// Reads the files, processes, session and screen of one cell (a configured agent in tmux), without changing anything.
import type { AgentProcess } from "../../fleet/agent-process.js";
import { lastTypedAt, panesOf } from "../../fleet/panes.js";
import type { Cell, LivenessState } from "../../model/cell.js";
import type { CellFleet, LinkedAgent } from "../../model/cell-host.js";
import { maxOfKnown } from "../../model/collections.js";
import { attempt, isError, type Result } from "../../model/errors.js";
import { type CellHistory, type Machine, processIdOf, type Wake } from "../../model/machine.js";
import type { TerminalMode } from "../../model/screen.js";
import { inFuture, MINUTE } from "../../model/time.js";
import { IN_USE_FOR } from "../typing.js";
import { judgeLiveness, type Liveness, type LivenessInput } from "./liveness.js";
import { type FileProgress, isStale, progressOf, readProgressFiles } from "./progress.js";
import { type CellScreen, digestOf, summarize, typingTargetOf } from "./screen.js";

/** A person counts as typing for at least this long after a key press, however low `pane-activity-threshold` is. */
const MIN_TYPING_PAUSE = MINUTE;

/** Where a cell is observed. `fleet` is set if the cycle has looked for this machine's agents. */
export interface CellSources {
  machine: Machine;
  now(): number;
  fleet?: CellFleet;
}

export interface CellObservation extends Liveness, Omit<LivenessInput, "history"> {
  /** Unset for a dead agent whose record of progress is lost. */
  progressAt?: Result<number>;
  files: FileProgress;
  linked?: LinkedAgent;
  /** The `liveness` of each observation of this cell in this run, ending with this one's. */
  livenessSoFar: LivenessState[];
  history: Result<CellHistory>;
  historyPath: string;
  // The fields below are set only for a stale cell, which is one with no recent progress.
  screen?: Result<CellScreen>;
  digest?: string;
  /** When the agent's screen or session last showed something new. */
  outputAt?: number;
  typedAt?: number;
  /** Whether `pending-cmd` passed, or why it is broken. */
  hasWork?: Result<boolean>;
}

export function historyOrEmpty(history: Result<CellHistory>): CellHistory {
  return isError(history) ? { wakes: [], respawns: [] } : history;
}

export function typingPauseOf({ cell, linked }: CellObservation): number {
  return Math.max(cell.quietAfter, linked ? IN_USE_FOR : MIN_TYPING_PAUSE);
}

export function isSomeoneTyping(observation: CellObservation): boolean {
  const { at, typedAt } = observation;
  return typedAt !== undefined && at - typedAt < typingPauseOf(observation);
}

export function hasUnsentWake({ screen }: CellObservation): boolean {
  return !isError(screen) && screen?.hasUnsentWake === true;
}

export function hasRecentOutput({ cell, at, outputAt }: Pick<CellObservation, "cell" | "at" | "outputAt">): boolean {
  return outputAt !== undefined && Math.max(0, at - outputAt) < cell.quietAfter;
}

/** The fleet's agent that is the cell's: the one in its agent's pane or, if it has none, the one that died last. */
function findLinked(cell: Cell, found: AgentProcess | undefined, fleet?: CellFleet): LinkedAgent | undefined {
  const isCells = ({ agent: { pane, presence, headless, cell: link } }: LinkedAgent): boolean =>
    found
      ? pane?.socket === cell.socket && pane.id === found.pane.id && presence !== "killed" && !headless
      : link?.id === cell.name && presence === "killed";
  return fleet?.agents.filter(isCells).sort((a, b) => (b.activeAt ?? 0) - (a.activeAt ?? 0))[0];
}

async function observePane(
  observation: CellObservation,
  agent: AgentProcess,
  progressAt: number,
  machine: Machine,
): Promise<Pick<CellObservation, "screen" | "digest" | "outputAt">> {
  const { cell, linked } = observation;
  const { pane } = agent;
  const shown = await attempt(machine.screen(cell.socket, pane));
  if (isError(shown)) return { screen: shown, outputAt: pane.outputAt };
  // tmux's time of output moves with a spinner, and with any other pane of the window. Only a change of text counts.
  const { screen: recorded, wakes } = historyOrEmpty(observation.history);
  const digest = digestOf(shown);
  const changedAt = recorded?.digest === digest ? Math.min(recorded.since, pane.outputAt) : pane.outputAt;
  const outputAt = maxOfKnown(changedAt, linked?.activeAt);
  // Reading a terminal's mode takes a process for each cell, and matters only if a wake may follow.
  const terminalMode = async (): Promise<TerminalMode> =>
    hasRecentOutput({ ...observation, outputAt }) ? { echoes: false, isRaw: true } : machine.terminalMode(pane);
  const target = typingTargetOf(cell, agent, typingPauseOf(observation));
  const promptedAt = Math.max(progressAt, wakes.at(-1)?.at ?? progressAt);
  const screen = await attempt(summarize(shown, { cell, agent, target, promptedAt }, { terminalMode }));
  return { screen, digest, outputAt };
}

/** Observes a cell. `previous` is this run's last observation of the cell, whose command results are reused. */
export async function observe(cell: Cell, sources: CellSources, previous?: CellObservation): Promise<CellObservation> {
  const { machine, now, fleet } = sources;
  const runProbe = (command?: string): Promise<Result<boolean>> | undefined =>
    command ? attempt(machine.probe(command, cell.commandFolder)) : undefined;
  // `liveness-cmd` may be slow, so it is run again only to confirm that the agent is dead.
  const probing = (previous?.liveness === "dead" ? undefined : previous?.probeResult) ?? runProbe(cell.livenessCmd);
  // A first snapshot is taken at once, so that all cells share it. A later one must be newer than the probe.
  if (previous) await probing;
  const relinked = previous?.linked && previous.agent ? await fleet?.readAgain(previous.linked) : previous?.linked;
  const [probeResult, snapshot, history, files] = await Promise.all([
    probing,
    attempt(machine.snapshot(cell.socket)),
    attempt(machine.readHistory(cell)),
    readProgressFiles(cell, machine, now()),
  ]);
  const input = { cell, at: now(), snapshot, probeResult, history: historyOrEmpty(history) };
  const verdict = judgeLiveness(input);
  const { liveness, agent } = verdict;
  const linked = previous ? relinked : findLinked(cell, agent, fleet);
  const progressAt = progressOf({ ...input, ...verdict, files, linked });
  const livenessSoFar = [...(previous?.livenessSoFar ?? []), liveness];
  const historyPath = machine.historyPath(cell);
  const basics = { ...input, ...verdict, progressAt, files, linked, livenessSoFar, history, historyPath };
  if (isError(snapshot) || isError(progressAt) || !isStale(cell, progressAt ?? -Infinity, input.at)) return basics;
  if (liveness === "dead") return { ...basics, typedAt: lastTypedAt(panesOf(cell.session, snapshot), snapshot) };
  if (!agent || progressAt === undefined) return basics;
  const [pane, hasWork] = await Promise.all([
    observePane(basics, agent, progressAt, machine),
    previous?.hasWork ?? runProbe(cell.pendingCmd),
  ]);
  return { ...basics, ...pane, hasWork, typedAt: lastTypedAt([agent], snapshot) };
}

/** The cell's history, with the server, agent and screen that this observation found. */
export function updatedHistory(observation: CellObservation): CellHistory {
  const { cell, at, snapshot, liveness, agent, digest, hasWork, history, progressAt } = observation;
  const next: CellHistory = isError(history) ? { ...historyOrEmpty(history), lostAt: at } : { ...history };
  const server = !isError(snapshot) && snapshot.server.state === "up" && snapshot.processes.get(snapshot.server.pid);
  if (server) next.server = { socket: cell.socket, ...processIdOf(server) };
  if (liveness === "alive" && agent?.isIdentified)
    next.agent = {
      ...processIdOf(agent.process),
      parent: agent.process.parent,
      pane: agent.pane.id,
      folder: agent.pane.folder,
    };
  if (digest && digest !== next.screen?.digest) next.screen = { digest, since: at };
  const hasProgressedSince = (wake: Wake): boolean => typeof progressAt === "number" && progressAt > wake.progressAt;
  // Work that is done when the clock reaches a wake dated in the future would pass for a mere reply to it.
  next.wakes = next.wakes.filter((wake) => !inFuture(wake.at, at) || !hasProgressedSince(wake));
  // Once no work waits, the wakes so far have done their job, however brief the agent's answers were.
  if (hasWork === false) next.wakes = [];
  return next;
}
