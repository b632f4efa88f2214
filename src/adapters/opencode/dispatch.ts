import { setTimeout as pause } from "node:timers/promises";
import * as z from "zod";
import { unique } from "../../model/collections.js";
import type { Dispatcher, OneOff, Progress } from "../../model/dispatch.js";
import { SECOND } from "../../model/time.js";
import { wrapped } from "./api.js";
import { type OpenCodeClient, route } from "./client.js";

const SESSIONS_LISTED = 200;
const MESSAGES_READ = 10;
const ANSWER_WAIT = 15 * SECOND;
const BETWEEN_LOOKS = SECOND / 2;
const TICKET_KEY = "agent-watchdog";
const OUTPUT_PARTS = ["text", "reasoning", "tool"];

type Generation = Pick<Dispatcher, "agents" | "sessions" | "progress" | "create" | "prompt"> & { root: string };

const anything = z.unknown();
const parts = z.array(z.object({ type: z.string() })).nullish();

const session = z.object({
  id: z.string(),
  title: z.string().nullish(),
  parentID: z.string().nullish(),
  directory: z.string().optional(),
  metadata: z.record(z.string(), z.unknown()).nullish(),
  time: z.object({ created: z.number(), updated: z.number() }),
});

type Session = z.output<typeof session>;

/** Only the kind of error is kept, since a provider's message can quote its key. */
const failure = z
  .object({ name: z.string().optional(), type: z.string().optional() })
  .transform(({ name, type }) => name ?? type ?? "an error")
  .nullish();

function titled(sessions: Session[], text: string): Session[] {
  return sessions.filter(({ title, parentID }) => !parentID && title?.includes(text));
}

function oneOff({ id, title, metadata, time }: Session, busy: boolean): OneOff {
  const ticket = metadata?.[TICKET_KEY];
  return { id, title: title ?? "", createdAt: time.created, updatedAt: time.updated, busy, ticket };
}

function progressOf(messages: { output?: { type: string }[] | null; error?: string | null }[]): Progress {
  if (messages.some(({ output }) => output?.some(({ type }) => OUTPUT_PARTS.includes(type))))
    return { stage: "answered" };
  const reason = messages.find(({ error }) => error)?.error;
  return reason ? { stage: "failed", reason } : { stage: messages.length > 0 ? "prompted" : "created" };
}

function first(client: OpenCodeClient): Generation {
  const root = "/session";
  const statuses = z.record(z.string(), z.object({ type: z.string() }));
  const message = z
    .object({ info: z.object({ role: z.string(), error: failure }), parts })
    .transform(({ info, parts }) => ({ output: info.role === "assistant" ? parts : [], error: info.error }));
  return {
    root,
    agents: () => client.call("GET", "/agent", z.array(z.object({ name: z.string() }).transform(({ name }) => name))),

    async sessions(search) {
      const all = await client.call("GET", route(root, { search, limit: SESSIONS_LISTED }), z.array(session));
      const found = titled(all, search);
      // A status map covers one directory.
      const maps = await Promise.all(
        unique(found.map(({ directory }) => directory)).map((directory) =>
          client.call("GET", route(`${root}/status`, { directory }), statuses),
        ),
      );
      return found.map((one) =>
        oneOff(
          one,
          maps.some((map) => (map[one.id]?.type ?? "idle") !== "idle"),
        ),
      );
    },

    progress: async (id) =>
      progressOf(await client.call("GET", route(`${root}/${id}/message`, { limit: MESSAGES_READ }), z.array(message))),

    create: async (title, _agent, ticket) =>
      (await client.call("POST", root, z.object({ id: z.string() }), { title, metadata: { [TICKET_KEY]: ticket } })).id,

    async prompt(id, agent, text) {
      await client.call("POST", `${root}/${id}/prompt_async`, anything, { agent, parts: [{ type: "text", text }] });
    },
  };
}

function second(client: OpenCodeClient): Generation {
  const root = "/api/session";
  const identified = z.object({ id: z.string() }).transform(({ id }) => id);
  const message = z
    .object({ type: z.string(), content: parts.catch([]), error: failure })
    .transform(({ type, content, error }) => ({
      output: type === "assistant" ? content : [],
      // An error on a step may yet be retried. One on the end of the turn is final.
      error: type === "idle" ? (error ?? "it was stopped") : undefined,
    }));
  return {
    root,
    agents: () => client.call("GET", "/api/agent", wrapped(z.array(identified))),

    async sessions(search) {
      const [all, active] = await Promise.all([
        client.call("GET", route(root, { search, limit: SESSIONS_LISTED }), wrapped(z.array(session))),
        client.call("GET", `${root}/active`, wrapped(z.record(z.string(), anything))),
      ]);
      return titled(all, search).map((one) => oneOff(one, one.id in active));
    },

    progress: async (id) =>
      progressOf(
        await client.call("GET", route(`${root}/${id}/message`, { limit: MESSAGES_READ }), wrapped(z.array(message))),
      ),

    create: (title, agent, ticket) =>
      client.call("POST", root, wrapped(identified), { title, agent, metadata: { [TICKET_KEY]: ticket } }),

    async prompt(id, _agent, text) {
      await client.call("POST", `${root}/${id}/prompt`, anything, { text });
    },
  };
}

export function openCodeDispatcher(client: OpenCodeClient): Dispatcher {
  const api = async (): Promise<Generation> => ((await client.generation()) === 1 ? first : second)(client);
  const progress = async (id: string): Promise<Progress> => (await api()).progress(encodeURIComponent(id));
  return {
    agents: async () => (await api()).agents(),
    sessions: async (text) => (await api()).sessions(text),
    progress,
    create: async (title, agent, ticket) => (await api()).create(title, agent, ticket),
    prompt: async (id, agent, text) => (await api()).prompt(encodeURIComponent(id), agent, text),
    async discard(id) {
      if ((await progress(id)).stage !== "created") return;
      await client.call("DELETE", `${(await api()).root}/${encodeURIComponent(id)}`, anything);
    },
    async *looks() {
      for (const end = performance.now() + ANSWER_WAIT; performance.now() < end; await pause(BETWEEN_LOOKS)) yield;
    },
  };
}
