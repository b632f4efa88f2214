// Implements `Machine`, the I/O for watching and recovering agents in tmux, with this host's tmux, processes and files.
import { stat } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import DataLoader from "dataloader";
import pLimit from "p-limit";
import { memoize, unique } from "../../model/collections.js";
import { attempt, isError, messageOf, type Result, WatchdogError } from "../../model/errors.js";
import type { HostSnapshot, Machine, Pane } from "../../model/machine.js";
import type { Screen, TerminalMode } from "../../model/screen.js";
import { historyPath, readHistory, withLock, writeHistory } from "./cell-history.js";
import { appendToLog } from "./cell-log.js";
import { cleanEnvironment, probeEnvironment } from "./environment.js";
import { homeFolder, isMissing, realPath } from "./files.js";
import { Launcher } from "./launch.js";
import { runProbe } from "./probe.js";
import { folderOf, listProcesses } from "./processes.js";
import { type Environment, rethrowWithContext, run } from "./run.js";
import { MAX_SCREENS_PER_CALL, Tmux } from "./tmux.js";

const MAX_CONCURRENT_PROBES = 32;
/** Calls made within 2 ms of each other share one run of tmux and `ps`. No result is cached. */
const BATCHING = { cache: false, batchScheduleFn: (send: () => void): unknown => setTimeout(send, 2) };

async function modifiedAt(path: string): Promise<number | undefined> {
  try {
    return Math.floor((await stat(path)).mtimeMs);
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw new WatchdogError(`Could not read ${path} (${messageOf(error)}). Check its permissions.`);
  }
}

async function takeSnapshots(sockets: readonly string[], env: Environment): Promise<Result<HostSnapshot>[]> {
  const distinct = unique(sockets);
  const servers = await Promise.all(distinct.map((socket) => attempt(new Tmux(socket, env).server())));
  const processes = await listProcesses(env);
  // Our own command line may hold the agent's name, and must not be taken for the agent.
  processes.delete(process.pid);
  const snapshots = servers.map((server) => (isError(server) ? server : { server, processes }));
  return sockets.flatMap((socket) => snapshots[distinct.indexOf(socket)] ?? []);
}

/** A pane that has just closed fails the whole call, so on failure each pane is captured by itself. */
async function captureScreens(tmux: Tmux, ids: readonly string[]): Promise<Result<Screen>[]> {
  const all = await attempt(tmux.screens(ids));
  if (!isError(all)) return all;
  return ids.length === 1 ? [all] : (await Promise.all(ids.map((id) => captureScreens(tmux, [id])))).flat();
}

async function terminalMode({ id, terminal }: Pane, { PATH }: Environment): Promise<TerminalMode> {
  const advice = "Check that it is on the PATH, and run the watchdog as the user who started tmux.";
  const args = [process.platform === "linux" ? "-F" : "-f", terminal, "-a"];
  const { code, stdout } = await run("stty", args, { env: { PATH } }).catch(rethrowWithContext("stty", advice));
  if (code !== 0) throw new WatchdogError(`stty could not read the terminal of pane ${id}. ${advice}`);
  const settings = stdout.split(/\s+/);
  return { echoes: settings.includes("echo"), isRaw: settings.includes("-icanon") };
}

/** `inJob` is true in a workflow job, whose processes are killed when it ends. `echo` gets verbose cells' log lines. */
export function localMachine(env: Environment, inJob: boolean, echo: (line: string) => void): Machine {
  const cleanEnv = cleanEnvironment(env);
  const snapshots = new DataLoader((sockets: readonly string[]) => takeSnapshots(sockets, cleanEnv), BATCHING);
  const screens = memoize((socket: string) => {
    const load = (ids: readonly string[]): Promise<Result<Screen>[]> => captureScreens(new Tmux(socket, cleanEnv), ids);
    return new DataLoader(load, { ...BATCHING, maxBatchSize: MAX_SCREENS_PER_CALL });
  });
  const launcher = memoize((socket: string) => new Launcher(socket, cleanEnv, inJob));
  const limit = pLimit(MAX_CONCURRENT_PROBES);

  return {
    get userHome() {
      return homeFolder(env.HOME);
    },
    now: Date.now,
    pause,
    modifiedAt,
    realPath,
    folderOf,
    snapshot: (socket) => snapshots.load(socket),
    screen: (socket, { id }) => screens(socket).load(id),
    terminalMode: (pane) => terminalMode(pane, cleanEnv),
    probe: (command, folder, timeout) => limit(() => runProbe(command, folder, probeEnvironment(env), timeout)),
    historyPath,
    readHistory,
    writeHistory,
    withLock,
    log: async (cell, report) => appendToLog(cell, report, echo),
    paste: (socket, ...rest) => new Tmux(socket, cleanEnv).paste(...rest),
    checkLaunch: (cell, launch, isServerUp) => launcher(cell.socket).check(cell, launch, isServerUp),
    startServer: (cell) => launcher(cell.socket).startServer(cell),
    end: (socket, pane, processes) => launcher(socket).end(pane, processes),
    launch: ({ socket, session }, launch, target) => launcher(socket).launch(session, launch, target),
  };
}
