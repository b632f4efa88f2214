// Starts agents on an OpenCode server of version 1.x or 2.x, and follows whether they have answered.
import { setTimeout as pause } from "node:timers/promises";
import { unique } from "../../../model/collections.js";
import type { DispatchedSession, Dispatcher, DispatchProgress, ProjectSession } from "../../../model/dispatch.js";
import { SECOND } from "../../../model/time.js";
import type { OpenCodeApi } from "./api.js";
import type { OpenCodeClient } from "./client.js";
import { connectApi } from "./reader.js";

const MAX_ANSWER_WAIT = 15 * SECOND;
const POLL_INTERVAL = SECOND / 2;
const MAX_SEARCH_RESULTS = 200;
const MAX_PROGRESS_MESSAGES = 10;
const MESSAGES_PER_PAGE = 100;
const MAX_PAGES = 10;
/** The key under which the watchdog keeps its own data in the metadata of a session that it started. */
const METADATA_KEY = "agent-watchdog";

async function findSessions(api: OpenCodeApi, titleText: string): Promise<DispatchedSession[]> {
  const results = await api.searchSessions(titleText, MAX_SEARCH_RESULTS);
  // The server's own search ignores case, and includes child sessions.
  const sessions = results.filter(({ title, parentID }) => !parentID && title?.includes(titleText));
  const running = await api.runningIds(unique(sessions.map(({ directory }) => directory)));
  return sessions.map(({ id, title, metadata, time: { created: createdAt, updated: updatedAt } }) => {
    return {
      id,
      title: title ?? "",
      createdAt,
      updatedAt,
      busy: running.includes(id),
      metadata: metadata?.[METADATA_KEY],
    };
  });
}

async function readProgress(api: OpenCodeApi, sessionId: string): Promise<DispatchProgress> {
  const messages = await api.latestReplies(sessionId, MAX_PROGRESS_MESSAGES);
  const parts = messages.flatMap(({ output }) => output ?? []);
  if (parts.some(({ type }) => ["text", "reasoning", "tool"].includes(type))) return { stage: "answered" };
  const reason = messages.find(({ error }) => error)?.error;
  return reason ? { stage: "failed", reason } : { stage: messages.length > 0 ? "prompted" : "created" };
}

async function listProjectSessions(api: OpenCodeApi, since: number): Promise<ProjectSession[]> {
  return (await api.sessions(since))
    .filter(({ parentId, inServerProject, updatedAt }) => !parentId && inServerProject !== false && updatedAt >= since)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

async function isBlocked(api: OpenCodeApi, { id, directory }: ProjectSession): Promise<boolean> {
  // A request stays listed after its session has been aborted.
  if (!(await api.runningIds([directory])).includes(id)) return false;
  return (await api.pendingRequests(directory)).some(({ sessionId }) => sessionId === id);
}

async function readOwnPrompts(api: OpenCodeApi, sessionId: string, since: number): Promise<string[]> {
  const prompts: string[] = [];
  let cursor: string | undefined;
  for (let page = 0; page < MAX_PAGES; page++) {
    const { messages, older } = await api.messages(sessionId, MESSAGES_PER_PAGE, cursor);
    for (const event of messages.flatMap(({ events }) => events))
      if (event.type === "prompt" && event.origin === "watchdog" && event.at >= since) prompts.push(event.text);
    if (!older || messages.some(({ at }) => at < since)) break;
    cursor = older;
  }
  return prompts;
}

/** A client caches what it reads, so `openClient` must give a new one each time. */
export function openCodeDispatcher(openClient: () => OpenCodeClient): Dispatcher {
  const client = openClient();
  const connect = (): Promise<OpenCodeApi> => connectApi(client);
  return {
    agents: async () => (await connect()).agents(),
    sessions: async (text) => findSessions(await connect(), text),
    progress: async (id) => readProgress(await connect(), id),
    create: async (title, agent, metadata) =>
      (await connect()).createSession(title, agent, { [METADATA_KEY]: metadata }),
    async prompt(id, agent, text) {
      await (await connect()).prompt(id, agent, text);
    },
    async discard(id) {
      const api = await connect();
      if ((await readProgress(api, id)).stage === "created") await api.deleteSession(id);
    },
    projectSessions: async (since) => listProjectSessions(await connectApi(openClient()), since),
    isBlocked: async (session) => isBlocked(await connectApi(openClient()), session),
    ownPrompts: async (id, since) => readOwnPrompts(await connectApi(openClient()), id, since),
    async followUp(id, text) {
      await (await connect()).followUp(id, text);
    },
    async *poll() {
      for (const end = performance.now() + MAX_ANSWER_WAIT; performance.now() < end; await pause(POLL_INTERVAL)) yield;
    },
  };
}
