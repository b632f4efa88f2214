// Asks Codex's daemon, which runs the turns of all interactive clients, what each of its threads is doing, and
// interrupts or prompts one.
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { AgentChannel } from "../../../model/agent.js";
import type { OwnStatus } from "../../../model/discovery.js";
import { WatchdogError } from "../../../model/errors.js";
import { SECOND } from "../../../model/time.js";
import { parseJson } from "../../../text/json.js";
import { asObject, asObjects, asString, type JsonObject } from "../json-access.js";

const SOCKET = "app-server-control/app-server-control.sock";
const TIMEOUT = { read: 2 * SECOND, act: 10 * SECOND };

/** A thread is Codex's word for a session. */
export interface Thread {
  id: string;
  parentId?: string;
  directory?: string;
  name?: string;
  status?: OwnStatus;
}

type Request = (method: string, params: object) => Promise<JsonObject>;

function statusOf({ type, activeFlags }: JsonObject): OwnStatus | undefined {
  if (type === "idle") return { is: "idle" };
  if (type !== "active") return undefined;
  const flags = Array.isArray(activeFlags) ? activeFlags : [];
  if (flags.includes("waitingOnApproval")) return { is: "waiting", on: "permission" };
  return flags.includes("waitingOnUserInput") ? { is: "waiting", on: "question" } : { is: "busy" };
}

/** The daemon speaks JSON-RPC over a WebSocket on a Unix socket. */
async function withDaemon<T>(home: string, timeout: number, work: (request: Request) => Promise<T>): Promise<T> {
  const { Agent, WebSocket } = await import("undici");
  // The link is resolved because its own path may be too long for a socket's address.
  const dispatcher = new Agent({ connect: { socketPath: realpathSync(join(home, SOCKET)) } });
  const socket = new WebSocket("ws://localhost/", { dispatcher });
  const signal = AbortSignal.timeout(timeout);
  const replies = new EventTarget();
  socket.addEventListener("message", ({ data }) => {
    const { id, method, result } = asObject(parseJson(String(data)));
    if (method === undefined) replies.dispatchEvent(new CustomEvent(String(id), { detail: result }));
  });
  let lastId = 0;
  const request: Request = async (method, params) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [reply] = await once(replies, String(lastId), { signal });
    return asObject(reply.detail);
  };
  try {
    await new Promise((resolve, reject) => {
      socket.onopen = resolve;
      socket.onerror = reject;
      signal.addEventListener("abort", reject);
    });
    await request("initialize", { clientInfo: { name: "agent-watchdog", version: "1" } });
    socket.send(JSON.stringify({ method: "initialized" }));
    return await work(request);
  } finally {
    socket.close();
    await dispatcher.destroy();
  }
}

/** The threads that the daemon has loaded. It is `undefined` if there is no daemon, or it gives no usable answer. */
export async function readDaemonThreads(home: string): Promise<Thread[] | undefined> {
  if (!existsSync(join(home, SOCKET))) return undefined;
  const list = async (request: Request): Promise<Thread[] | undefined> => {
    const { data: ids } = await request("thread/loaded/list", {});
    if (!Array.isArray(ids)) return undefined;
    const threads: Thread[] = [];
    for (const id of ids) {
      const thread = asObject((await request("thread/read", { threadId: id })).thread);
      // An ephemeral thread only writes another thread's title.
      if (thread.ephemeral === true || typeof id !== "string" || thread.id !== id) continue;
      const [parentId, directory, name] = [thread.parentThreadId, thread.cwd, thread.name].map(asString);
      threads.push({ id, parentId, directory, name, status: statusOf(asObject(thread.status)) });
    }
    return threads;
  };
  return withDaemon(home, TIMEOUT.read, list).catch(() => undefined);
}

/** The client's pane follows what is done here, and its input is left as it is. */
export function daemonChannel(home: string): AgentChannel {
  const send = (work: (request: Request) => Promise<unknown>): Promise<unknown> =>
    withDaemon(home, TIMEOUT.act, work).catch(() => {
      throw new WatchdogError("Codex's daemon did not answer. Look at the agent's pane.");
    });
  return {
    async interrupt(sessions) {
      await send(async (request) => {
        for (const { id: threadId } of sessions) {
          const { data } = await request("thread/turns/list", { threadId, limit: 1 });
          const turn = asObjects(data).find(({ status }) => status === "inProgress");
          if (turn) await request("turn/interrupt", { threadId, turnId: turn.id });
        }
      });
    },
    async prompt({ id: threadId }, text) {
      const reply = await send((request) => request("turn/start", { threadId, input: [{ type: "text", text }] }));
      if (!asObject(reply).turn)
        throw new WatchdogError("Codex's daemon refused the prompt. Look at the agent's pane.");
    },
  };
}
