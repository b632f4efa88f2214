import type { Cell, Life } from "../../model/cell.js";
import type { Answer, History, Machine, View } from "../../model/cell-machine.js";
import { type Attempt, attempt, failed, WatchdogError } from "../../model/errors.js";
import { inFuture, SECOND } from "../../model/time.js";
import { timestamp } from "../../text/words.js";
import type { Agent } from "./agent.js";
import { type Liveness, livenessOf } from "./liveness.js";
import { allPanes, lastTyping, panesOf } from "./panes.js";
import { readScreen, type Screen } from "./screen.js";

/** All that a decision rests on. */
export interface Sight extends Liveness {
  cell: Cell;
  at: number;
  progressAt: Attempt<number>;
  /** What each probe of this run said, ending with `life`. */
  probes: Life[];
  view: Attempt<View>;
  history: Attempt<History>;
  historyPath: string;
  answer?: Answer;
  /** These are read only for a stale cell that may be woken. */
  screen?: Attempt<Screen>;
  sharesWindow?: boolean;
  outputAt?: number;
  typedAt?: number;
  pending?: Answer;
}

export function known(history: Attempt<History>): History {
  return failed(history) ? { wakes: [], respawns: [] } : history;
}

export function isStale(cell: Cell, progressAt: number, now: number): boolean {
  return Math.floor((now - progressAt) / SECOND) * SECOND > cell.staleAfter;
}

/** The newer of the two files. One that cannot be trusted matters unless the other is fresh. */
async function readProgress(cell: Cell, machine: Machine, now: number): Promise<number> {
  const read = async (path: string): Promise<number | undefined> => {
    const time = await machine.modifiedAt(path);
    if (time === undefined || !inFuture(time, now)) return time;
    throw new WatchdogError(`${path} is dated in the future, ${timestamp(time)}. Check the clock, and touch the file.`);
  };
  const readings = await Promise.all([cell.cursor, cell.activityMarker].map((path) => attempt(read(path))));
  const newest = Math.max(...readings.filter((reading) => typeof reading === "number"));
  const problem = readings.find(failed);
  if (problem && isStale(cell, newest, now)) throw problem;
  if (Number.isFinite(newest)) return newest;
  throw new WatchdogError(
    `Neither ${cell.cursor} nor ${cell.activityMarker} exists. Set cursor to a file that the agent touches as it works.`,
  );
}

export async function screenOf({ pane }: Agent, cell: Cell, machine: Machine): Promise<Screen> {
  return readScreen(await machine.screen(cell.socket, pane), pane.cursor);
}

async function lookCloser(sight: Sight, agent: Agent, view: View, machine: Machine, earlier?: Sight): Promise<Sight> {
  const { cell } = sight;
  const { pane } = agent;
  const [screen, pending] = await Promise.all([
    attempt(screenOf(agent, cell, machine)),
    earlier?.pending ?? (cell.pendingCmd ? attempt(machine.ask(cell.pendingCmd, cell.base)) : undefined),
  ]);
  // tmux dates output by window. A busy log beside the agent does not count while the agent's own screen stays the same.
  const sharesWindow = allPanes(view).some(({ id, window }) => window === pane.window && id !== pane.id);
  const before = known(sight.history).screen;
  const still = sharesWindow && !failed(screen) && before?.digest === screen.digest;
  const outputAt = still ? Math.min(before.since, pane.outputAt) : pane.outputAt;
  return { ...sight, screen, pending, sharesWindow, outputAt, typedAt: lastTyping([agent], view) };
}

/** One look at a cell. It changes nothing. */
export async function observe(cell: Cell, machine: Machine, now: () => number, earlier?: Sight): Promise<Sight> {
  // Only a verdict of dead is worth a slow probe's time again.
  const settled = earlier?.life === "dead" ? undefined : earlier?.answer;
  const asking = settled ?? (cell.livenessCmd ? attempt(machine.ask(cell.livenessCmd, cell.base)) : undefined);
  // A first look shares its listing with every other cell's. A later one needs the newest.
  if (earlier) await asking;
  const [answer, view, history, progressAt] = await Promise.all([
    asking,
    attempt(machine.view(cell.socket)),
    attempt(machine.readHistory(cell)),
    attempt(readProgress(cell, machine, now())),
  ]);
  const at = now();
  const liveness = livenessOf({ cell, at, view, history: known(history), answer });
  const { life, agent } = liveness;
  const probes = [...(earlier?.probes ?? []), life];
  const historyPath = machine.historyPath(cell);
  const sight = { ...liveness, cell, at, progressAt, probes, view, history, historyPath, answer };
  if (failed(view) || failed(progressAt) || !isStale(cell, progressAt, at)) return sight;
  if (life === "dead") return { ...sight, typedAt: lastTyping(panesOf(cell.session, view), view) };
  return agent ? lookCloser(sight, agent, view, machine, earlier) : sight;
}

/** The history, with what this look adds to it. */
export function remembering({ cell, at, view, life, agent, screen, sharesWindow, history }: Sight): History {
  const next: History = failed(history) ? { ...known(history), lostAt: at } : { ...history };
  const server = !failed(view) && view.server.state === "up" ? view.processes.get(view.server.pid) : undefined;
  if (server) next.server = { socket: cell.socket, pid: server.pid, birth: server.birth };
  if (life === "alive" && agent?.identified) {
    const { process, pane } = agent;
    next.agent = { pid: process.pid, birth: process.birth, pane: pane.id, folder: pane.folder };
  }
  if (sharesWindow && screen && !failed(screen) && screen.digest !== next.screen?.digest)
    next.screen = { digest: screen.digest, since: at };
  return next;
}
