import { stat } from "node:fs/promises";
import { homedir } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import DataLoader from "dataloader";
import pLimit from "p-limit";
import type { Machine, View } from "../../model/cell-machine.js";
import { memoise, unique } from "../../model/collections.js";
import { type Attempt, attempt, failed, messageOf, WatchdogError } from "../../model/errors.js";
import { historyPath, locked, readHistory, writeHistory } from "./cell-history.js";
import { appendToLog, logLine } from "./cell-log.js";
import { cleanEnvironment, probeEnvironment } from "./environment.js";
import { isMissing } from "./files.js";
import { Launcher } from "./launch.js";
import { ask } from "./probe.js";
import { listProcesses } from "./processes.js";
import type { Environment } from "./run.js";
import { SCREENS_AT_ONCE, Tmux } from "./tmux.js";

const PROBES_AT_ONCE = 32;
/** Questions asked within a moment of each other get one answer, and no answer is kept. */
const TOGETHER = { cache: false, batchScheduleFn: (send: () => void): unknown => setTimeout(send, 2) };

async function modifiedAt(path: string): Promise<number | undefined> {
  try {
    return Math.floor((await stat(path)).mtimeMs);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw new WatchdogError(`Could not read ${path} (${messageOf(error)}). Check its permissions.`);
  }
}

async function viewsOf(sockets: readonly string[], env: Environment): Promise<Attempt<View>[]> {
  const asked = unique(sockets);
  const servers = await Promise.all(asked.map((socket) => attempt(new Tmux(socket, env).server())));
  const processes = await listProcesses(env);
  // Our own command line names the agent.
  processes.delete(process.pid);
  const views = servers.map((server) => (failed(server) ? server : { server, processes }));
  return sockets.flatMap((socket) => views[asked.indexOf(socket)] ?? []);
}

/** One pane that has just closed fails the whole call, and must not fail the others. */
async function screensOf(tmux: Tmux, ids: readonly string[]): Promise<Attempt<string[]>[]> {
  const all = await attempt(tmux.screens(ids));
  if (!failed(all)) return all;
  return ids.length === 1 ? [all] : (await Promise.all(ids.map((id) => screensOf(tmux, [id])))).flat();
}

/** This machine. `inJob` if a runner will kill whatever we start. `echo` gets the log lines of verbose cells. */
export function localMachine(env: Environment, inJob: boolean, echo: (line: string) => void): Machine {
  const clean = cleanEnvironment(env);
  const views = new DataLoader((sockets: readonly string[]) => viewsOf(sockets, clean), TOGETHER);
  const screens = memoise((socket: string) => {
    const load = (ids: readonly string[]): Promise<Attempt<string[]>[]> => screensOf(new Tmux(socket, clean), ids);
    return new DataLoader(load, { ...TOGETHER, maxBatchSize: SCREENS_AT_ONCE });
  });
  const launcher = memoise((socket: string) => new Launcher(socket, clean, inJob));
  const inTurn = pLimit(PROBES_AT_ONCE);

  return {
    home: env.HOME || homedir(),
    now: Date.now,
    pause: (milliseconds) => pause(milliseconds),
    modifiedAt,
    view: (socket) => views.load(socket),
    screen: (socket, { id }) => screens(socket).load(id),
    ask: (command, folder, within) => inTurn(() => ask(command, folder, probeEnvironment(env), within)),
    historyPath,
    readHistory,
    writeHistory,
    locked,
    async log(cell, report) {
      const line = logLine(cell, report);
      if (cell.verbose) echo(line);
      appendToLog(cell, line);
    },
    paste: (socket, pane, text, bracketed) => new Tmux(socket, clean).paste(pane, text, bracketed),
    checkLaunch: (cell, command, folder, serverUp) => launcher(cell.socket).check(cell, command, folder, serverUp),
    startServer: (cell) => launcher(cell.socket).startServer(cell),
    end: (socket, pane, processes) => launcher(socket).end(pane, processes),
    launch: (cell, command, folder, place) => launcher(cell.socket).launch(cell, command, folder, place),
  };
}
