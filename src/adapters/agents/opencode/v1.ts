// The client for OpenCode 1.x: its routes, and the translation of its messages into session events.

import * as z from "zod";
import { quotePermission } from "../../../analysis/calls/quote-call.js";
import { ignoreNotFound, WatchdogError } from "../../../model/errors.js";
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
import { asNumber, asObject, asObjects, asString, asTime, type JsonObject, textOfContent } from "../json-access.js";
import { todosIn } from "../session-totals.js";
import * as shared from "./api.js";
import { type OpenCodeClient, route } from "./client.js";
import { callEvents, callId, DENIAL, requestUsageOf, totalTokensOf, withTime } from "./events.js";

/** The project id of every folder that is not in a git repository. */
const NO_PROJECT = "global";

const sessionListSchema = z.array(shared.listedSessionSchema(z.object({ directory: z.string() })));

const activitySchema = z.record(z.string(), shared.objectSchema).transform((statuses) => {
  const running = Object.entries(statuses).filter(([, { type }]) => type !== "idle");
  return Object.fromEntries(
    running.map(([id, { type, next, message }]) => {
      const retry = { until: asTime(next), message: asString(message) ?? "" };
      return [id, type === "retry" ? { retry } : {}];
    }),
  );
});

function toWaitingRequest({
  sessionID,
  permission,
  patterns,
  questions,
  tool,
  metadata,
}: JsonObject): shared.WaitingRequest {
  const { messageID, callID } = asObject(tool);
  const call = callID === undefined ? { input: asObject(metadata).input } : { callId: callId(messageID, callID) };
  const request = { sessionId: asString(sessionID) ?? "", ...call };
  if (questions) return { ...request, on: "question", what: asString(asObjects(questions)[0]?.question) ?? "" };
  const targets = [patterns].flat().flatMap((target) => asString(target) ?? []);
  return { ...request, on: "permission", what: quotePermission(asString(permission) ?? "", targets) };
}

const requestsSchema = z.array(shared.objectSchema.transform(toWaitingRequest));

const modelsSchema = z.record(z.string(), z.object({ limit: shared.contextLimitSchema }));
const contextLimitsSchema = z
  .object({ providers: z.array(z.object({ id: z.string(), models: modelsSchema })) })
  .transform(({ providers }) =>
    providers.flatMap(({ id, models }) => Object.entries(models).map(([name, { limit }]) => [`${id}/${name}`, limit])),
  )
  .transform(Object.fromEntries);

/** OpenCode marks the parts that it wrote itself, such as its prompt to continue after a compaction, as `synthetic`. */
function userEvents(parts: JsonObject[]): SessionEventBody[] {
  const typedParts = parts.filter(({ type, synthetic }) => type !== "compaction" && !synthetic);
  if (typedParts.length > 0 || parts.length === 0) return [promptEvent("prompt", textOfContent(typedParts), "person")];
  const text = textOfContent(parts);
  return text ? [promptEvent("injected-prompt", text, "program")] : [];
}

function partEvents(part: JsonObject, replyId: string, createdAt: number): SessionEvent[] {
  const state = asObject(part.state);
  const time = asObject(part.time ?? state.time);
  const [startedAt, endedAt] = [asTime(time.start) ?? createdAt, asTime(time.end)];
  const at = endedAt ?? startedAt;
  if (part.type === "text") return part.synthetic ? [] : [{ type: "agent-text", text: asString(part.text) ?? "", at }];
  if (part.type !== "tool") return part.type === "reasoning" ? [{ type: "reply", id: replyId, at }] : [];
  const id = callId(replyId, part.callID ?? part.id);
  return callEvents({ id, tool: asString(part.tool) ?? "", state, startedAt, endedAt });
}

function replyEvents(info: JsonObject, parts: JsonObject[], id: string, at: number): SessionEvent[] {
  const request = requestUsageOf(id, info.modelID, info.tokens, info.cost);
  if (info.summary === true) return withTime(at, { type: "compaction" }, { type: "usage", usage: { request } });
  const sessionInfo = { agent: asString(info.agent), model: `${asString(info.providerID)}/${asString(info.modelID)}` };
  const tokens = totalTokensOf(info.tokens);
  const usage = { used: tokens, tokens, request };
  return [
    ...withTime(at, { type: "session-info", info: sessionInfo }, { type: "usage", usage }),
    ...parts.flatMap((part) => partEvents(part, id, at)),
  ];
}

function turnEndEvents({ error, finish }: JsonObject): SessionEventBody[] {
  const { name, data } = asObject(error);
  const message = asString(asObject(data).message) ?? asString(name) ?? "";
  if (name === "MessageAbortedError" || DENIAL.test(message)) return [ABORTED];
  if (name === "ContextOverflowError") return [{ type: "failure", error: { kind: "overflow", message } }];
  if (name === "MessageOutputLengthError" || finish === "length") return [OUTPUT_LIMIT];
  if (name !== undefined) return [providerFailure(message, asNumber(asObject(data).statusCode))];
  return finish === undefined || finish === "tool-calls" ? [] : [FINISHED];
}

const messageSchema = z
  .object({
    info: z.looseObject({ id: z.string(), role: z.string(), time: shared.messageTimeSchema }),
    parts: z.array(z.unknown()).transform(asObjects),
  })
  .transform(({ info, parts }): shared.Message => {
    const { id, role, time } = info;
    const at = time.created;
    if (role !== "assistant") return { id, at, events: role === "user" ? withTime(at, ...userEvents(parts)) : [] };
    const turnEnd = withTime(time.completed ?? at, ...turnEndEvents(info));
    const reply = time.completed === undefined && turnEnd.length === 0 ? "open" : "complete";
    return { id, at, reply, events: [{ type: "reply", id, at }, ...replyEvents(info, parts, id, at), ...turnEnd] };
  });

const replySummarySchema = z
  .object({ info: z.object({ role: z.string(), error: shared.errorKindSchema }), parts: shared.partTypesSchema })
  .transform(({ info, parts }) => ({ output: info.role === "assistant" ? parts : [], error: info.error }));

const modelSchema = z.object({ providerID: z.string(), modelID: z.string() });

/** The agent and model of a message. A prompt has them under `model`, and a reply beside its other fields. */
const choicesSchema = z
  .object({ info: z.looseObject({ agent: z.string(), variant: shared.lenient(z.string()) }) })
  .transform(({ info }) => ({
    agent: info.agent,
    variant: info.variant,
    model: modelSchema.safeParse(info.model ?? info).data,
  }));

export function apiV1(client: OpenCodeClient): shared.OpenCodeApi {
  const pathOf = (sessionId: string): string => `/session/${encodeURIComponent(sessionId)}`;
  return {
    async sessions(since) {
      const limit = LIMITS.sessions + 1;
      // Both routes are needed. The first covers only the server's own project, and the second hides archived sessions.
      const [own, all = []] = await Promise.all([
        client.getCached(route("/session", { limit }), sessionListSchema),
        ignoreNotFound(client.getCached(route("/experimental/session", { limit, start: since }), sessionListSchema)),
      ]);
      const serverProjectId = own.find(({ projectId }) => projectId !== NO_PROJECT)?.projectId;
      const ownIds = new Set(own.map(({ id }) => id));
      const isInProject = (id?: string) => (serverProjectId === undefined ? undefined : id === serverProjectId);
      const others = all
        .filter(({ id, updatedAt }) => !ownIds.has(id) && updatedAt >= since)
        .map((session) => ({ ...session, inServerProject: isInProject(session.projectId) }));
      const sessions = [...own.map((session) => ({ ...session, inServerProject: true })), ...others];
      return sessions.sort((a, b) => b.updatedAt - a.updatedAt);
    },
    activity: (directory) => client.getCached(route("/session/status", { directory }), activitySchema),
    async pendingRequests(directory) {
      const list = (path: string) => client.getCached(route(path, { directory }), requestsSchema);
      // Early releases have no route for questions.
      const [permissions, questions = []] = await Promise.all([list("/permission"), ignoreNotFound(list("/question"))]);
      return [...permissions, ...questions];
    },
    async messages(id, limit, before) {
      const path = route(`${pathOf(id)}/message`, { limit, before });
      const { body, next } = await client.getCachedPage(path, z.array(messageSchema));
      return { messages: body, older: next };
    },
    contextLimits: () => client.getCached("/config/providers", contextLimitsSchema),
    todos: (id) => client.getCached(`${pathOf(id)}/todo`, z.array(z.unknown()).transform(todosIn)),

    agents: () => client.call("GET", "/agent", z.array(z.object({ name: z.string() }).transform(({ name }) => name))),
    searchSessions: (search, limit) =>
      client.call("GET", route("/session", { search, limit }), shared.searchResultsSchema),
    async runningIds(directories) {
      const paths = directories.map((directory) => route("/session/status", { directory }));
      return (await Promise.all(paths.map((path) => client.call("GET", path, activitySchema)))).flatMap(Object.keys);
    },
    latestReplies: (id, limit) =>
      client.call("GET", route(`${pathOf(id)}/message`, { limit }), z.array(replySummarySchema)),
    createSession: async (title, _agent, metadata) =>
      (await client.call("POST", "/session", z.object({ id: z.string() }), { title, metadata })).id,
    prompt: (id, agent, text) =>
      client.call("POST", `${pathOf(id)}/prompt_async`, z.unknown(), { agent, parts: [{ type: "text", text }] }),
    async followUp(id, text) {
      // Without these, the server takes its default agent, which may have wider permissions.
      const messages = await client.call("GET", route(`${pathOf(id)}/message`, { limit: 1 }), z.array(choicesSchema));
      if (!messages[0]) throw new WatchdogError("The session has no message that says which agent it uses.");
      const body = { ...messages[0], parts: [{ type: "text", text }] };
      return client.call("POST", `${pathOf(id)}/prompt_async`, z.unknown(), body);
    },
    interrupt: (id) => client.call("POST", `${pathOf(id)}/abort`, z.unknown()),
    deleteSession: (id) => client.call("DELETE", pathOf(id), z.unknown()),
  };
}
