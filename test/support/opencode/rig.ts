// Runs a real `opencode serve` on loopback with a scripted model. It is not a sandbox: scripted commands really run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../server.js";
import { type HomeOptions, makeHome } from "./home.js";
import { type Step, startModel } from "./model.js";

const PACKAGES = { 1: "opencode", 2: "@opencode/cli" };
export const PASSWORD = "rig-password-1234";

interface RunOptions {
  steps: Step[];
  /** The id of a session to continue, instead of starting a new one. */
  id?: string;
  title?: string;
  agent?: string;
  model?: string;
  directory?: string;
}

export function binaryOf(generation: 1 | 2) {
  const folder = `../../../.tools/opencode/node_modules/${PACKAGES[generation]}-linux-${process.arch}`;
  const binary = resolve(import.meta.dirname, folder, "bin/opencode");
  if (!existsSync(binary)) throw new Error(`${binary} is missing. npm run test:live installs it.`);
  return binary;
}

/** Returns the requests that drive a session, in the API of the given major version of OpenCode. */
function sessionDriver(generation: 1 | 2, get, post) {
  const directoryQuery = (directory) => (directory ? `?directory=${encodeURIComponent(directory)}` : "");
  if (generation === 1) {
    return {
      ready: () => get("/agent"),
      create: async ({ title, directory }) => (await post(`/session${directoryQuery(directory)}`, { title })).id,
      prompt: (id, { agent, model }, text) =>
        post(`/session/${id}/prompt_async`, {
          agent,
          model: model && { providerID: "fake", modelID: model },
          parts: [{ type: "text", text }],
        }),
      active: (directory?) => get(`/session/status${directoryQuery(directory)}`),
      hasAnswered: async (id) => (await get(`/session/${id}/message?limit=1`))[0]?.info.time.completed,
      messages: (id) => get(`/session/${id}/message`),
      abort: (id) => post(`/session/${id}/abort`),
      async reject(id) {
        const request = (await get("/permission")).find(({ sessionID }) => sessionID === id);
        await post(`/permission/${request.id}/reply`, { reply: "reject" });
      },
    };
  }
  return {
    ready: async () => (await get("/api/model")).data.length,
    create: async ({ title, agent, model, directory }) => {
      const choices = { model: model && { providerID: "fake", id: model }, location: directory && { directory } };
      return (await post("/api/session", { title, agent, ...choices })).data.id;
    },
    prompt: (id, _, text) => post(`/api/session/${id}/prompt`, { text }),
    active: async () => (await get("/api/session/active")).data,
    hasAnswered: async (id) => (await get(`/api/session/${id}/message?limit=1`)).data[0]?.type === "idle",
    messages: async (id) => (await get(`/api/session/${id}/message?order=asc&limit=200`)).data,
    abort: (id) => post(`/api/session/${id}/interrupt`),
    async reject(id) {
      const [request] = (await get(`/api/session/${id}/permission`)).data;
      await post(`/api/session/${id}/permission/${request.id}/reply`, { decision: "reject" });
    },
  };
}

export async function startOpenCode(options: HomeOptions) {
  const { generation } = options;
  const binary = binaryOf(generation);
  const model = await startModel();
  const home = makeHome(options, model.url);
  // A throwaway server finds a free port.
  const placeholder = await serve(() => ({ status: 404 }));
  await placeholder.close();
  const { url } = placeholder;
  const directories = new Map<string, string | undefined>();
  let server: ReturnType<typeof spawn>;
  let log = "";
  const isAlive = () => server.exitCode === null && server.signalCode === null;

  async function request(method: string, route: string, body?: object) {
    const headers = { "content-type": "application/json", authorization: `Basic ${btoa(`opencode:${PASSWORD}`)}` };
    const reply = await fetch(url + route, {
      method,
      headers,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(90_000),
    });
    const text = await reply.text();
    if (!reply.ok || text.startsWith("<")) throw new Error(`${method} ${route}: ${reply.status} ${text.slice(0, 300)}`);
    return text && JSON.parse(text);
  }
  const get = (route: string) => request("GET", route);
  const post = (route: string, body = {}) => request("POST", route, body);
  const api = sessionDriver(generation, get, post);

  async function until<T>(check: () => T | Promise<T>, what = "a condition") {
    for (const deadline = Date.now() + 180_000; isAlive() && Date.now() < deadline; await sleep(250)) {
      const value = await check();
      if (value) return value;
    }
    throw new Error(`OpenCode ${isAlive() ? "took too long" : "stopped"} while waiting for ${what}\n${log}`);
  }

  async function start() {
    log = "";
    const env = { ...home.env, OPENCODE_SERVER_PASSWORD: PASSWORD };
    const args = ["serve", "--hostname", "127.0.0.1", "--port", new URL(url).port];
    server = spawn(binary, args, { cwd: home.repo, env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (log += chunk));
    await until(() => log.includes(url), "the server to listen");
    // 2.x answers 503 while it loads.
    await until(() => api.ready().catch(() => false), "its API");
  }

  async function kill() {
    if (isAlive() && server.kill("SIGKILL")) await once(server, "exit");
  }

  async function stop() {
    // Shell commands that still run would outlive the server.
    if (isAlive()) await Promise.allSettled([...directories.keys()].map(api.abort));
    await kill();
    model.stop();
    rmSync(home.root, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Starts a session and returns its id, without waiting for it. */
  async function run({ id, steps, title = "scripted", ...rest }: RunOptions): Promise<string> {
    id ??= await api.create({ title, ...rest });
    if (!directories.has(id)) directories.set(id, rest.directory);
    await api.prompt(id, rest, `Do the work. ${model.script(steps)}`);
    return id;
  }

  // A session that has not started yet is also inactive, so this first waits for an answer.
  const untilIdle = (id: string) =>
    until(async () => (await api.hasAnswered(id)) && !(await api.active(directories.get(id)))[id], `${id} to go idle`);

  await start().catch(async (error) => {
    await stop();
    throw error;
  });
  const shell = (command: string, more = {}): Step => ({
    tool: generation === 1 ? "bash" : "shell",
    args: { command, ...more },
  });
  const { messages, active, abort, reject } = api;
  return {
    ...home,
    generation,
    url,
    model,
    get,
    post,
    shell,
    run,
    until,
    untilIdle,
    messages,
    active,
    abort,
    reject,
    kill,
    start,
    stop,
  };
}

export type OpenCodeRig = Awaited<ReturnType<typeof startOpenCode>>;
