// A fake OpenCode 1.x or 2.x server, for testing faults, limits and request counts. Live tests use the real servers.
import { createServer } from "node:http";

const TOKENS = { input: 1000, output: 50, reasoning: 0, cache: { read: 0, write: 0 } };
const LIMIT = { context: 100_000 };

const v1 = {
  session: ({ id, title, parentID, directory, projectID, updated, cost }) => ({
    id,
    cost,
    title,
    parentID,
    directory,
    projectID,
    time: { updated },
  }),
  message: ({ id, at, prompt, command, output, running, cost, parts = [] }) => {
    const state = {
      status: running ? "running" : "completed",
      input: { command },
      output,
      metadata: { exit: 0 },
      time: { start: at },
    };
    const time = { created: at, completed: running ? undefined : at };
    const finish = running ? undefined : command ? "tool-calls" : "stop";
    return {
      info: {
        id,
        role: prompt ? "user" : "assistant",
        providerID: "p",
        modelID: "m",
        tokens: TOKENS,
        cost,
        time,
        finish,
      },
      parts: [...parts, ...(command ? [{ type: "tool", tool: "bash", callID: "call_0", state }] : [])],
    };
  },
};

const v2 = {
  session: (session) => ({
    ...v1.session(session),
    directory: undefined,
    location: { directory: session.directory },
  }),
  message: (message) => {
    const { id, at, prompt, command, output, running, cost, parts = [] } = message;
    if (!command && parts.length === 0)
      return { id, time: { created: at }, ...(prompt ? { type: "user" } : { type: "idle", outcome: "succeeded" }) };
    const { time } = v1.message(message).info;
    const state = {
      status: running ? "running" : "completed",
      input: { command },
      content: [{ type: "text", text: output }],
    };
    const content = [...parts, ...(command ? [{ type: "tool", name: "shell", id: "call_0", state, time }] : [])];
    return { id, type: "assistant", model: { providerID: "p", id: "m" }, tokens: TOKENS, cost, time, content };
  },
};

function answer(generation, sessions, { pathname, searchParams: query }) {
  const limit = Number(query.get("limit") ?? 50);
  const newestFirst = sessions.toSorted((a, b) => b.updated - a.updated);
  const busy = sessions.filter(
    ({ busy, directory }) => busy && (generation === 2 || directory === query.get("directory")),
  );
  const messages = sessions.find(({ id }) => pathname.endsWith(`/session/${id}/message`))?.messages;
  const end = Number(query.get("before") ?? query.get("cursor") ?? messages?.length);
  const start = Math.max(0, end - limit);
  if (generation === 1) {
    if (messages) return [messages.slice(start, end).map(v1.message), start > 0 && { "x-next-cursor": start }];
    const routes = {
      "/global/health": () => ({ healthy: true, version: "1.19.5" }),
      "/session": () =>
        newestFirst
          .filter(({ projectID }) => projectID === "home")
          .slice(0, limit)
          .map(v1.session),
      "/experimental/session": () => newestFirst.slice(0, limit).map(v1.session),
      "/session/status": () => Object.fromEntries(busy.map(({ id }) => [id, { type: "busy" }])),
      "/config/providers": () => ({
        providers: [{ id: "p", options: { apiKey: "providerkey1234" }, models: { m: { limit: LIMIT } } }],
      }),
    };
    return [/\/(?:permission|question|todo)$/.test(pathname) ? [] : routes[pathname]?.()];
  }
  if (messages) return [{ data: messages.slice(start, end).map(v2.message).reverse(), cursor: { next: `${start}` } }];
  const from = Number(query.get("cursor"));
  const routes = {
    "/api/info": () => ({ version: "2.2.5" }),
    "/api/location": () => ({ project: { id: "home" } }),
    "/api/session": () => ({
      data: newestFirst.slice(from, from + limit).map(v2.session),
      cursor: { next: `${from + limit}` },
    }),
    "/api/session/active": () => ({ data: Object.fromEntries(busy.map(({ id }) => [id, { type: "running" }])) }),
    "/api/model": () => ({
      data: [{ id: "m", providerID: "p", settings: { apiKey: "providerkey1234" }, limit: LIMIT }],
    }),
  };
  return [/\/(?:request|form)$/.test(pathname) ? { data: [] } : routes[pathname]?.()];
}

class FakeSession {
  directory = "/srv/repo";
  projectID = "home";
  busy = true;
  messages = [];

  constructor(id, fields) {
    Object.assign(this, { id, title: id, updated: Date.now() - 60_000 }, fields);
    this.add({ prompt: true });
  }

  add(message) {
    this.messages.push({ id: `msg_${this.messages.length}`, at: ++this.updated, ...message });
    return this;
  }

  ran(command, output = "") {
    return this.add({ command, output });
  }

  finish() {
    this.busy = false;
    return this.add({});
  }
}

/** Set `fault` to a function that returns a status, a content type and a body to replace the normal reply. */
export async function fakeOpenCode(generation) {
  const server = createServer((request, response) => {
    const url = new URL(request.url, "http://opencode");
    fake.requests.push(request.url);
    const [json, headers] = answer(generation, fake.sessions, url);
    const normalReply = json ? [200, "application/json", JSON.stringify(json)] : [200, "text/html", "<!doctype html>"];
    const [status, type, body] = fake.fault?.(url) || normalReply;
    response.writeHead(status, { "content-type": type, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const fake = {
    url: `http://127.0.0.1:${server.address().port}`,
    sessions: [],
    requests: [],
    fault: undefined,
    start: (id, fields) => fake.sessions[fake.sessions.push(new FakeSession(id, fields)) - 1],
    close: () => server.close().closeAllConnections(),
  };
  return fake;
}
