// Finds Codex's agents. A process that runs a thread (a session) holds its rollout (its transcript) open. Most
// interactive processes hold none: they are clients of one shared daemon.
import { reachableFrom, unique } from "../../../model/collections.js";
import type { AgentDiscovery, AgentRecord, HostView, OwnSession, OwnStatus } from "../../../model/discovery.js";
import { processIdOf } from "../../../model/machine.js";
import { isMidTurn, isUnfinished } from "../../../model/session.js";
import { realPath } from "../../host/files.js";
import { readDaemonThreads, type Thread } from "./daemon.js";
import { recordWithoutProcess, runnerOf } from "./endings.js";
import { type Pair, pairClients, titleAsksForAction } from "./pairing.js";
import { type CodexProcess, findProcesses, sessionIdOf } from "./processes.js";

const program = "codex";

/** A parent's turn ends while its child runs, so a thread's status covers those of its descendants. */
function statusOfFamily(thread: Thread, all: Thread[]): OwnStatus | undefined {
  const family = reachableFrom([thread], ({ id }) => all.filter(({ parentId }) => parentId === id));
  const statuses = [...family].map(({ status }) => status);
  return statuses.find((one) => one?.is === "waiting") ?? statuses.find((one) => one?.is === "busy") ?? thread.status;
}

function toRecord({ client, thread, certainty }: Pair<CodexProcess>, presence: AgentRecord["presence"]): AgentRecord {
  const asksForAction = certainty === "sure" && presence === "running" && titleAsksForAction(client?.title);
  return {
    program,
    presence,
    process: client && { ...processIdOf(client.process), certainty: "sure" },
    session: thread && { id: thread.id, certainty },
    directory: thread?.directory ?? client?.directory,
    headless: client && client.role === "headless",
    status: thread?.status ?? (asksForAction ? { is: "waiting", on: "permission" } : undefined),
  };
}

function recordsOf(
  processes: CodexProcess[],
  loaded: Thread[],
  sessions: OwnSession[],
  home: string,
  host: HostView,
): AgentRecord[] {
  const sessionById = new Map(sessions.map((session) => [session.id, session]));
  const threadOf = (id: string): Thread => {
    const { parentId, directory } = sessionById.get(id) ?? {};
    const known = loaded.find((thread) => thread.id === id);
    const folder = known?.directory ?? directory;
    const status = known && statusOfFamily(known, loaded);
    return {
      id,
      name: known?.name,
      parentId: known?.parentId ?? parentId,
      directory: folder && realPath(folder),
      status,
    };
  };
  const rootsOf = (ids: string[]): Thread[] =>
    unique(ids)
      .map(threadOf)
      .filter(({ parentId }) => !parentId);
  const activeAt = ({ id }: Thread): number => sessionById.get(id)?.lastActiveAt ?? 0;

  const servers = processes.filter(({ role }) => role === "server");
  const clients = processes.filter(({ role, threadIds }) => role === "interactive" && threadIds.length === 0);
  const standalone = processes.filter(({ role, threadIds }) => role !== "server" && threadIds.length > 0);
  const standaloneRecords = standalone.map((client) => {
    const [thread, ...earlier] = rootsOf(client.threadIds).sort((a, b) => activeAt(b) - activeAt(a));
    const record = toRecord({ client, thread, certainty: "sure" }, "running");
    return earlier.length > 0 && record.session
      ? { ...record, session: { ...record.session, certainty: "likely" as const } }
      : record;
  });
  const served = rootsOf([...loaded.map(({ id }) => id), ...servers.flatMap(({ threadIds }) => threadIds)]);
  const pairs = pairClients(clients, served);

  const heldIds = new Set([...loaded.map(({ id }) => id), ...processes.flatMap(({ threadIds }) => threadIds)]);
  const busyParents = new Set(sessions.flatMap(({ parentId, state }) => (isMidTurn(state) ? parentId : [])));
  // A parent's own turn ends while its child works on.
  const withChildren = (one: OwnSession): OwnSession =>
    one.state === "finished" && busyParents.has(one.id) ? { ...one, state: "working" } : one;
  const unheld = sessions
    .map(withChildren)
    .filter(({ id, parentId, state }) => !parentId && !heldIds.has(id) && isUnfinished(state));
  // A client outlives its daemon, and goes on showing the thread that was cut off. Codex's updater is a server
  // too, but runs no threads. Its command is `app-server daemon`, and the daemon's own is plain `app-server`.
  const daemons = servers.filter(({ process }) => !process.argv.includes("daemon"));
  const serverOf = ({ id }: Thread): AgentRecord["server"] =>
    loaded.some((thread) => thread.id === id)
      ? { home, pid: daemons.find(({ threadIds }) => threadIds.includes(id))?.pid }
      : undefined;
  const cutOff =
    daemons.length > 0 ? [] : unheld.filter((session) => isMidTurn(session.state) && runnerOf(session) === "daemon");
  const idleClients = pairs.flatMap(({ client, thread }) => (client && !thread ? client : []));
  const disconnected = pairClients(
    idleClients,
    cutOff.map(({ id }) => threadOf(id)),
  ).filter(({ client }) => client);
  const unaccounted = unheld.filter(({ id }) => !disconnected.some(({ thread }) => thread?.id === id));
  return [
    ...standaloneRecords,
    ...pairs.flatMap((pair) =>
      pair.thread ? { ...toRecord(pair, pair.client ? "running" : "detached"), server: serverOf(pair.thread) } : [],
    ),
    ...disconnected.map((pair) => toRecord(pair, pair.thread ? "disconnected" : "running")),
    ...unaccounted.map((session) => recordWithoutProcess(session, unaccounted, home, host)),
  ];
}

export const codexDiscovery: AgentDiscovery = {
  homeVariable: "CODEX_HOME",
  homeName: ".codex",
  transcriptFolder: "sessions",
  archiveFolder: "archived_sessions",
  sessionIdOf,

  async survey(home, host) {
    const processes = await findProcesses(home, host);
    const loaded = (processes.some(({ role }) => role === "server") && (await readDaemonThreads(home))) || [];
    const openIds = [...loaded.map(({ id }) => id), ...processes.flatMap(({ threadIds }) => threadIds)];
    return {
      sessionIds: openIds,
      openIds,
      recordsFor: (sessions) => recordsOf(processes, loaded, sessions, home, host),
    };
  },
};
