import { RefusedError } from "../../src/model/errors.js";

/** A JSON webhook in memory. Each post is kept as "+id" for what is new and "-id" for what resolved. */
export function memoryWebhook() {
  const hook = {
    format: "json",
    down: false,
    bodies: [],
    posts: [] as string[],
    async post({ body }) {
      if (hook.down) throw new RefusedError(503, "The webhook is down.");
      const message = JSON.parse(body);
      hook.bodies.push(message);
      hook.posts.push(
        [...message.new.map(({ id }) => `+${id}`), ...message.resolved.map(({ id }) => `-${id}`)].join(" "),
      );
    },
  };
  return hook;
}

/** An agent server in memory, on the clock of `forge`. `conduct` is how the next agent takes its prompt. */
export function memoryDispatcher(forge: { now: number }, agents = ["enforcer", "reconciler", "skipper"]) {
  let made = 0;
  const find = (id) => {
    const found = server.all.find((session) => session.id === id);
    if (found) return found;
    throw new RefusedError(404, "There is no such session.");
  };
  const server = {
    all: [],
    conduct: "answers" as "answers" | "works on" | "thinks" | "fails" | "ignores",
    /** The sessions that were given a prompt. */
    sent: () => server.all.filter(({ prompts }) => prompts.length > 0),
    agents: async () => agents,
    sessions: async (text) =>
      server.all.filter(({ title }) => title.includes(text)).map(({ prompts, progress, ...session }) => session),
    progress: async (id) => find(id).progress,
    async create(title, _agent, ticket) {
      const times = { createdAt: forge.now, updatedAt: forge.now };
      const id = `ses_${String(++made).padStart(4, "0")}`;
      server.all.push({ id, title, ticket, ...times, busy: false, prompts: [], progress: { stage: "created" } });
      return id;
    },
    async prompt(id, agent, text) {
      const stages = { answers: "answered", "works on": "answered", thinks: "prompted", ignores: "prompted" };
      const { conduct } = server;
      const progress = conduct === "fails" ? { stage: "failed", reason: "APIError" } : { stage: stages[conduct] };
      Object.assign(find(id), { progress, updatedAt: forge.now, busy: conduct === "works on" || conduct === "thinks" });
      find(id).prompts.push({ agent, text });
    },
    async discard(id) {
      server.all = server.all.filter((session) => session.id !== id || session.prompts.length > 0);
    },
    async *looks() {
      yield;
    },
  };
  return server;
}
