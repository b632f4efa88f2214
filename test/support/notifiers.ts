// In-memory stand-ins for the webhook and for the server on which the watchdog starts (dispatches) agents.
import { RefusedError } from "../../src/model/errors.js";

/** A JSON webhook in memory. Each post is kept as "+id" for what is new and "-id" for what resolved, or in `digests`. */
export function memoryWebhook() {
  const webhook = {
    format: "json",
    down: false,
    bodies: [],
    digests: [],
    posts: [] as string[],
    async post({ body }) {
      if (webhook.down) throw new RefusedError(503, "The webhook is down.");
      const message = JSON.parse(body);
      if (message.digest) return void webhook.digests.push({ ...message.digest, at: message.at });
      webhook.bodies.push(message);
      webhook.posts.push(
        [...message.new.map(({ id }) => `+${id}`), ...message.resolved.map(({ id }) => `-${id}`)].join(" "),
      );
    },
  };
  return webhook;
}

/** An agent server in memory, on the clock of `forge`. `reaction` sets how the next agent reacts to its prompt. */
export function memoryDispatcher(forge: { now: number }, agents = ["enforcer", "reconciler", "skipper"]) {
  let createdCount = 0;
  const find = (id) => {
    const found = server.all.find((session) => session.id === id);
    if (found) return found;
    throw new RefusedError(404, "There is no such session.");
  };
  const server = {
    all: [],
    /** The sessions that the watchdog did not start, newest first. */
    others: [],
    addSession(id, fields = {}) {
      server.others.unshift({ id, directory: "/srv/shop", updatedAt: forge.now, prompts: [], ...fields });
      return server.others[0];
    },
    projectSessions: async (since) => server.others.filter(({ updatedAt }) => updatedAt >= since),
    isBlocked: async ({ isBlocked = false }) => isBlocked,
    ownPrompts: async (id, since) =>
      server.others.find((one) => one.id === id).prompts.flatMap(({ text, at }) => (at >= since ? text : [])),
    async followUp(id, text) {
      server.others.find((one) => one.id === id).prompts.push({ text, at: forge.now });
    },
    reaction: "answers" as "answers" | "works on" | "thinks" | "fails" | "ignores",
    /** The sessions that were given a prompt. */
    sent: () => server.all.filter(({ prompts }) => prompts.length > 0),
    agents: async () => agents,
    sessions: async (text) =>
      server.all.filter(({ title }) => title.includes(text)).map(({ prompts, progress, ...session }) => session),
    progress: async (id) => find(id).progress,
    async create(title, _agent, metadata) {
      const times = { createdAt: forge.now, updatedAt: forge.now };
      const id = `ses_${String(++createdCount).padStart(4, "0")}`;
      server.all.push({
        id,
        title,
        metadata,
        ...times,
        busy: false,
        prompts: [],
        progress: { stage: "created" },
      });
      return id;
    },
    async prompt(id, agent, text) {
      const stages = { answers: "answered", "works on": "answered", thinks: "prompted", ignores: "prompted" };
      const { reaction } = server;
      const progress = reaction === "fails" ? { stage: "failed", reason: "APIError" } : { stage: stages[reaction] };
      Object.assign(find(id), {
        progress,
        updatedAt: forge.now,
        busy: reaction === "works on" || reaction === "thinks",
      });
      find(id).prompts.push({ agent, text });
    },
    async discard(id) {
      server.all = server.all.filter((session) => session.id !== id || session.prompts.length > 0);
    },
    async *poll() {
      yield;
    },
  };
  return server;
}
