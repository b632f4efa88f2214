// Takes one look at this machine's processes, and at the panes of each tmux server that agents may be in.
import { uptime } from "node:os";
import { basename } from "node:path";
import { unique } from "../../model/collections.js";
import type { HostPane, HostView } from "../../model/discovery.js";
import { attempt, isError, type Result } from "../../model/errors.js";
import type { Process, TmuxServer } from "../../model/machine.js";
import type { SessionGap } from "../../model/session-reader.js";
import { SECOND } from "../../model/time.js";
import { cleanEnvironment } from "./environment.js";
import { listProcesses } from "./processes.js";
import type { Environment } from "./run.js";
import { defaultSocket, Tmux } from "./tmux.js";

/** Returns why the server's panes cannot be used, or `undefined` if they can. */
function problemWith(socket: string, server: Result<TmuxServer>, processes: Map<number, Process>): string | undefined {
  if (isError(server)) return server.message;
  if (server.state !== "up") return `No tmux server listens on ${socket}. Start it, or correct the socket's path.`;
  return isTmux(processes.get(server.pid))
    ? undefined
    : `The processes of the tmux server on ${socket} cannot be seen. Run the watchdog as its user, outside any container.`;
}

function isTmux(process: Process | undefined): boolean {
  return basename(process?.executable ?? "").startsWith("tmux");
}

/** On Linux, the uptime goes on while the machine is suspended, and the monotonic clock does not. */
function timeSuspended(): number {
  return Math.round(uptime() - process.hrtime()[0]) * SECOND;
}

/**
 * `named` are the sockets that the user named, for which any problem is a gap. It is normal for there to be no server
 * on one of the `optional` sockets, or on the default one.
 */
export async function viewHost(
  env: Environment,
  named: string[],
  optional: string[],
): Promise<HostView & { gaps: SessionGap[] }> {
  const [at, suspendedFor, cleanEnv] = [Date.now(), timeSuspended(), cleanEnvironment(env)];
  const processes = await attempt(listProcesses(cleanEnv));
  if (isError(processes))
    return { at, suspendedFor, panes: [], gaps: [{ scope: "processes", reason: processes.message }] };
  const usual = [defaultSocket(env), defaultSocket({ ...env, TMUX: undefined }), ...optional];
  const sockets = unique([...named, ...([...processes.values()].some(isTmux) ? usual : [])]);
  const servers = await Promise.all(
    sockets.map(async (socket) => ({ socket, server: await attempt(new Tmux(socket, cleanEnv).server()) })),
  );
  const [panes, gaps, seenPids]: [HostPane[], SessionGap[], Set<number>] = [[], [], new Set()];
  for (const { socket, server } of servers) {
    const reason = problemWith(socket, server, processes);
    if (reason && (named.includes(socket) || isError(server)))
      gaps.push({ scope: "tmux", reason, harmless: !named.includes(socket) });
    // Two paths may lead to one server.
    if (reason || isError(server) || server.state !== "up" || seenPids.has(server.pid)) continue;
    seenPids.add(server.pid);
    panes.push(...server.panes.map((pane) => ({ ...pane, socket })));
  }
  return { at, suspendedFor, processes, panes, gaps };
}
