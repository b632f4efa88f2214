import * as z from "zod";
import { orAbsent } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { todosIn } from "../conversation/digest.js";
import { type Happening, OUTPUT_LIMIT, providerFailure, type SessionEvent } from "../conversation/events.js";
import { type Fields, fields, moment, number, records, text } from "../conversation/loose.js";
import {
  type Api,
  callId,
  contextLimit,
  epoch,
  listed,
  type Message,
  maybe,
  object,
  sessionFields,
  tokensIn,
  type Waiting,
} from "./api.js";
import { type OpenCodeClient, route } from "./client.js";
import { callEvents, DENIAL } from "./tools.js";

/** The project of every folder that is in no git repository. */
const NO_PROJECT = "global";

const sessionList = z.array(
  sessionFields.extend({ directory: z.string() }).transform((session) => listed(session, session.directory)),
);

const statuses = z.record(z.string(), object).transform((all) => {
  const running = Object.entries(all).filter(([, { type }]) => type !== "idle");
  return Object.fromEntries(
    running.map(([id, { type, next, message }]) => {
      const retry = { until: moment(next), message: text(message) ?? "" };
      return [id, type === "retry" ? { retry } : {}];
    }),
  );
});

function waitingOf({ sessionID, permission, patterns, questions, tool, metadata }: Fields): Waiting {
  const { messageID, callID } = fields(tool);
  const named = callID === undefined ? { input: fields(metadata).input } : { callId: callId(messageID, callID) };
  const request = { sessionId: text(sessionID) ?? "", ...named };
  if (questions) return { ...request, on: "question", what: text(records(questions)[0]?.question) ?? "" };
  return { ...request, on: "permission", what: [permission, patterns].flat().filter(text).join(" ") };
}

const requests = z.array(object.transform(waitingOf));

const providers = z
  .object({
    providers: z.array(z.object({ id: z.string(), models: z.record(z.string(), z.object({ limit: contextLimit })) })),
  })
  .transform(({ providers }) =>
    providers.flatMap(({ id, models }) =>
      Object.entries(models).map(([model, { limit }]) => [`${id}/${model}`, limit]),
    ),
  )
  .transform(Object.fromEntries);

function endingOf({ error, finish }: Fields): Happening[] {
  const { name, data } = fields(error);
  const message = text(fields(data).message) ?? text(name) ?? "";
  if (name === "MessageAbortedError" || DENIAL.test(message)) return [{ type: "end", state: "aborted" }];
  if (name === "ContextOverflowError") return [{ type: "failure", error: { kind: "overflow", message } }];
  if (name === "MessageOutputLengthError" || finish === "length") return [OUTPUT_LIMIT];
  if (name !== undefined) return [providerFailure(message, number(fields(data).statusCode))];
  return finish === undefined || finish === "tool-calls" ? [] : [{ type: "end", state: "finished" }];
}

function partEvents(part: Fields, reply: string, created: number): SessionEvent[] {
  const state = fields(part.state);
  const time = fields(part.time ?? state.time);
  const [startedAt, endedAt] = [moment(time.start) ?? created, moment(time.end)];
  const at = endedAt ?? startedAt;
  if (part.type === "text") return part.synthetic ? [] : [{ type: "say", text: text(part.text) ?? "", at }];
  if (part.type !== "tool") return part.type === "reasoning" ? [{ type: "reply", id: reply, at }] : [];
  return callEvents({
    id: callId(reply, part.callID ?? part.id),
    tool: text(part.tool) ?? "",
    state,
    startedAt,
    endedAt,
  });
}

const message = z
  .object({
    info: z.looseObject({
      id: z.string(),
      role: z.string(),
      time: z.object({ created: epoch, completed: maybe(epoch) }),
    }),
    parts: z.array(z.unknown()).transform(records),
  })
  .transform(({ info, parts }): Message => {
    const { id, time } = info;
    const at = time.created;
    if (info.role !== "assistant") {
      const own = parts.length > 0 && parts.every(({ type, synthetic }) => type === "compaction" || synthetic);
      return { id, at, events: info.role === "user" && !own ? [{ type: "prompt", at }] : [] };
    }
    const about = { agent: text(info.agent), model: `${text(info.providerID)}/${text(info.modelID)}` };
    const tokens = tokensIn(fields(info.tokens));
    const work: SessionEvent[] =
      info.summary === true
        ? [{ type: "compaction", at }]
        : [
            { type: "about", about, at },
            { type: "usage", usage: { used: tokens, tokens }, at },
            ...parts.flatMap((part) => partEvents(part, id, at)),
          ];
    const ending = endingOf(info).map((event) => ({ ...event, at: time.completed ?? at }));
    const reply = time.completed === undefined && ending.length === 0 ? "open" : "complete";
    return { id, at, reply, events: [{ type: "reply", id, at }, ...work, ...ending] };
  });

export function apiV1(client: OpenCodeClient): Api {
  const limit = LIMITS.sessions + 1;
  const of = (sessionId: string): string => `/session/${encodeURIComponent(sessionId)}`;
  return {
    async sessions(since) {
      // The first covers the server's own project, and the second hides archived sessions.
      const [own, all] = await Promise.all([
        client.get(route("/session", { limit }), sessionList),
        orAbsent(client.get(route("/experimental/session", { limit, start: since }), sessionList)),
      ]);
      const home = own.find(({ projectId }) => projectId !== NO_PROJECT)?.projectId;
      const ids = new Set(own.map(({ id }) => id));
      const others = (all ?? []).filter(({ id, updatedAt }) => !ids.has(id) && updatedAt >= since);
      return [
        ...own.map((session) => ({ ...session, atHome: true })),
        ...others.map((session) => ({
          ...session,
          atHome: home === undefined ? undefined : session.projectId === home,
        })),
      ].sort((a, b) => b.updatedAt - a.updatedAt);
    },
    activity: (directory) => client.get(route("/session/status", { directory }), statuses),
    async waiting(directory) {
      const ask = (path: string): Promise<Waiting[]> => client.get(route(path, { directory }), requests);
      // Early releases have no questions.
      const [permissions, questions = []] = await Promise.all([ask("/permission"), orAbsent(ask("/question"))]);
      return [...permissions, ...questions];
    },
    async messages(sessionId, size, before) {
      const { body, next } = await client.page(
        route(`${of(sessionId)}/message`, { limit: size, before }),
        z.array(message),
      );
      return { messages: body, older: next };
    },
    contextLimits: () => client.get("/config/providers", providers),
    todos: (sessionId) => client.get(`${of(sessionId)}/todo`, z.array(z.unknown()).transform(todosIn)),
  };
}
