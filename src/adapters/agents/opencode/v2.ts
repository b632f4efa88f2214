// The client for OpenCode 2.x: its routes, and the translation of its messages into session events.

import * as z from "zod";
import { quotePermission } from "../../../analysis/calls/quote-call.js";
import { ignoreNotFound } from "../../../model/errors.js";
import { LIMITS } from "../../../model/limits.js";
import {
  ABORTED,
  FINISHED,
  OUTPUT_LIMIT,
  promptEvent,
  providerFailure,
  type SessionEvent,
  type SessionEventBody,
} from "../../../model/session-events.js";
import { isMapping } from "../../../text/json.js";
import { asNumber, asObject, asObjects, asString, asTime, type JsonObject } from "../json-access.js";
import * as shared from "./api.js";
import { type OpenCodeClient, route } from "./client.js";
import { callEvents, callId, requestUsageOf, totalTokensOf, withTime } from "./events.js";

const MAX_MESSAGE_PAGE_SIZE = 200;
const DEFAULT_SESSION_PAGE_SIZE = 50;

/** 2.x wraps most replies in `{ data }`. */
function wrapped<T>(data: z.ZodType<T>): z.ZodType<T> {
  return z.object({ data }).transform((reply) => reply.data as T);
}

/** The server sends a `next` cursor even on the last page. */
function paged<T>(item: z.ZodType<T>): z.ZodType<{ items: T[]; next?: string }> {
  return z
    .object({ data: z.array(item), cursor: shared.lenient(shared.objectSchema) })
    .transform(({ data, cursor }) => ({ items: data, next: asString(cursor?.next) }));
}

const locationSchema = z
  .object({ location: z.object({ directory: z.string() }) })
  .transform(({ location }) => location);
const sessionPageSchema = paged(shared.listedSessionSchema(locationSchema));

const projectIdSchema = shared.objectSchema.transform(({ project }) => asString(asObject(project).id));
const activitySchema = wrapped(z.record(z.string(), z.object({})));

function toWaitingRequest(listed: JsonObject): shared.WaitingRequest {
  const { sessionID, action, resources, source, metadata, fields, title } = listed;
  const { messageID, id } = asObject(source ?? asObject(metadata).tool);
  const request = { sessionId: asString(sessionID) ?? "", callId: id === undefined ? id : callId(messageID, id) };
  if (action === undefined)
    return { ...request, on: "question", what: asString(asObjects(fields)[0]?.description ?? title) ?? "" };
  const targets = [resources].flat().flatMap((target) => asString(target) ?? []);
  return { ...request, on: "permission", what: quotePermission(asString(action) ?? "", targets) };
}

const requestsSchema = wrapped(z.array(shared.objectSchema.transform(toWaitingRequest)));

const modelSchema = z.object({ id: z.string(), providerID: z.string(), limit: shared.contextLimitSchema });
const contextLimitsSchema = wrapped(z.array(modelSchema)).transform((models) =>
  Object.fromEntries(models.map(({ id, providerID, limit }) => [`${providerID}/${id}`, limit])),
);

function errorEvent(error: JsonObject): SessionEventBody {
  const [type, message] = [asString(error.type) ?? "", asString(error.message) ?? ""];
  if (type === "aborted" || type.startsWith("permission")) return ABORTED;
  if (type.includes("overflow")) return { type: "failure", error: { kind: "overflow", message } };
  if (type.startsWith("provider")) return providerFailure(message, asNumber(error.status));
  return { type: "failure", error: { kind: "other", message } };
}

function partEvents(part: JsonObject, replyId: string, createdAt: number): SessionEvent[] {
  const time = asObject(part.time);
  const [startedAt, endedAt] = [asTime(time.created) ?? createdAt, asTime(time.completed)];
  const at = endedAt ?? startedAt;
  if (part.type === "text") return [{ type: "agent-text", text: asString(part.text) ?? "", at }];
  if (part.type !== "tool") return part.type === "reasoning" ? [{ type: "reply", id: replyId, at }] : [];
  const id = callId(replyId, part.id);
  return callEvents({ id, tool: asString(part.name) ?? "", state: asObject(part.state), startedAt, endedAt });
}

function problemEvents({ error, finish, retry, content }: JsonObject, isComplete: boolean): SessionEventBody[] {
  if (isMapping(error)) return [errorEvent(error)];
  if (finish === "length") return [OUTPUT_LIMIT];
  if (!retry || isComplete || asObjects(content).length > 0) return [];
  const message = asString(asObject(asObject(retry).error).message) ?? "";
  return [{ type: "retry", retry: { until: asTime(asObject(retry).at), message } }];
}

function replyEvents(reply: JsonObject, id: string, at: number, completedAt?: number): SessionEvent[] {
  const model = asObject(reply.model);
  const info = { agent: asString(reply.agent), model: `${asString(model.providerID)}/${asString(model.id)}` };
  const tokens = totalTokensOf(reply.tokens);
  const usage = { used: tokens, tokens, request: requestUsageOf(id, model.id, reply.tokens, reply.cost) };
  return [
    ...withTime(at, { type: "reply", id }, { type: "session-info", info }, { type: "usage", usage }),
    ...asObjects(reply.content).flatMap((part) => partEvents(part, id, at)),
    ...withTime(completedAt ?? at, ...problemEvents(reply, completedAt !== undefined)),
  ];
}

/** Reads a message that is not the model's reply. A message of type `idle` marks the end of a turn. */
function otherEvents({ type, text, model, tokens, cost, outcome, error }: JsonObject, id: string): SessionEventBody[] {
  if (type === "user") return [promptEvent("prompt", asString(text) ?? "", "person")];
  if (type === "compaction")
    return [{ type }, { type: "usage", usage: { request: requestUsageOf(id, asObject(model).id, tokens, cost) } }];
  if (type !== "idle") return [];
  if (outcome === "failed") return [errorEvent(asObject(error))];
  return [outcome === "interrupted" ? ABORTED : FINISHED];
}

const messagePageSchema = paged(
  z
    .looseObject({ id: z.string(), type: z.string(), time: shared.messageTimeSchema })
    .transform((message): shared.Message => {
      const { id, time } = message;
      const at = time.created;
      if (message.type !== "assistant") return { id, at, events: withTime(at, ...otherEvents(message, id)) };
      const reply = time.completed === undefined ? "open" : "complete";
      return { id, at, reply, events: replyEvents(message, id, at, time.completed) };
    }),
);

const idSchema = z.object({ id: z.string() }).transform(({ id }) => id);

const replySummarySchema = z
  .object({ type: z.string(), content: shared.partTypesSchema.catch([]), error: shared.errorKindSchema })
  .transform(({ type, content, error }) => ({
    output: type === "assistant" ? content : [],
    // A reply that failed may still be retried. Only an error at the end of the turn is final.
    error: type === "idle" ? (error ?? "the session was stopped") : undefined,
  }));

export function apiV2(client: OpenCodeClient): shared.OpenCodeApi {
  const pathOf = (sessionId: string): string => `/api/session/${encodeURIComponent(sessionId)}`;
  const followUp = (id: string, text: string) => client.call("POST", `${pathOf(id)}/prompt`, z.unknown(), { text });
  return {
    async sessions() {
      const serverProjectId = await ignoreNotFound(client.getCached("/api/location", projectIdSchema));
      const limit = LIMITS.sessions + 1;
      const byId = new Map<string, shared.ListedSession>();
      for (let cursor: string | undefined, hasMore = true; hasMore; ) {
        const { items, next } = await client.getCached(route("/api/session", { limit, cursor }), sessionPageSchema);
        const sizeBefore = byId.size;
        for (const item of items) byId.set(item.id, item);
        cursor = next;
        const isFullPage = next !== undefined && items.length >= DEFAULT_SESSION_PAGE_SIZE;
        hasMore = isFullPage && byId.size > sizeBefore && byId.size < limit;
      }
      const sessions = [...byId.values()];
      const isServerProjectKnown = sessions.some(({ projectId }) => projectId === serverProjectId);
      return sessions.map((session) => ({
        ...session,
        inServerProject: isServerProjectKnown ? session.projectId === serverProjectId : undefined,
      }));
    },
    activity: () => client.getCached("/api/session/active", activitySchema),
    async pendingRequests(directory) {
      const list = (path: string) =>
        client.getCached(route(path, { "location[directory]": directory }), requestsSchema);
      return (await Promise.all([list("/api/permission/request"), list("/api/form")])).flat();
    },
    async messages(id, size, cursor) {
      const limit = Math.min(size, MAX_MESSAGE_PAGE_SIZE);
      const path = route(`${pathOf(id)}/message`, { limit, cursor });
      const { items, next } = await client.getCached(path, messagePageSchema);
      return { messages: items.toReversed(), older: items.length < limit ? undefined : next };
    },
    contextLimits: () => client.getCached("/api/model", contextLimitsSchema),

    agents: () => client.call("GET", "/api/agent", wrapped(z.array(idSchema))),
    searchSessions: (search, limit) =>
      client.call("GET", route("/api/session", { search, limit }), wrapped(shared.searchResultsSchema)),
    runningIds: async () => Object.keys(await client.call("GET", "/api/session/active", activitySchema)),
    latestReplies: (id, limit) =>
      client.call("GET", route(`${pathOf(id)}/message`, { limit }), wrapped(z.array(replySummarySchema))),
    createSession: (title, agent, metadata) =>
      client.call("POST", "/api/session", wrapped(idSchema), { title, agent, metadata }),
    prompt: (id, _agent, text) => followUp(id, text),
    followUp,
    interrupt: (id) => client.call("POST", `${pathOf(id)}/interrupt`, z.unknown(), {}),
    deleteSession: (id) => client.call("DELETE", pathOf(id), z.unknown()),
  };
}
