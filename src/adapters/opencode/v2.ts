import * as z from "zod";
import { orAbsent } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { isMapping } from "../../text/json.js";
import { type Happening, OUTPUT_LIMIT, providerFailure, type SessionEvent } from "../conversation/events.js";
import { type Fields, fields, moment, number, records, text } from "../conversation/loose.js";
import {
  type Api,
  callId,
  contextLimit,
  epoch,
  type Listed,
  listed,
  type Message,
  maybe,
  object,
  sessionFields,
  tokensIn,
  type Waiting,
  wrapped,
} from "./api.js";
import { type OpenCodeClient, route } from "./client.js";
import { callEvents } from "./tools.js";

const LARGEST_MESSAGE_PAGE = 200;
const DEFAULT_SESSION_PAGE = 50;

/** There is a `next` even on the last page. */
function paged<T>(item: z.ZodType<T>): z.ZodType<{ items: T[]; next?: string }> {
  return z
    .object({ data: z.array(item), cursor: maybe(object) })
    .transform(({ data, cursor }) => ({ items: data, next: text(cursor?.next) }));
}

const sessionPage = paged(
  sessionFields
    .extend({ location: z.object({ directory: z.string() }) })
    .transform((session) => listed(session, session.location.directory)),
);

const homeProject = object.transform(({ project }) => text(fields(project).id));

const active = wrapped(z.record(z.string(), z.object({})));

function waitingOf({ sessionID, action, resources, source, metadata, fields: questions, title }: Fields): Waiting {
  const { messageID, id } = fields(source ?? fields(metadata).tool);
  const request = { sessionId: text(sessionID) ?? "", callId: id === undefined ? undefined : callId(messageID, id) };
  if (action === undefined)
    return { ...request, on: "question", what: text(records(questions)[0]?.description ?? title) ?? "" };
  return { ...request, on: "permission", what: [action, resources].flat().filter(text).join(" ") };
}

const requests = wrapped(z.array(object.transform(waitingOf)));

const models = wrapped(z.array(z.object({ id: z.string(), providerID: z.string(), limit: contextLimit }))).transform(
  (all) => Object.fromEntries(all.map(({ id, providerID, limit }) => [`${providerID}/${id}`, limit])),
);

function failureOf(error: Fields): Happening {
  const [type, message] = [text(error.type) ?? "", text(error.message) ?? ""];
  if (type === "aborted" || type.startsWith("permission")) return { type: "end", state: "aborted" };
  if (type.includes("overflow")) return { type: "failure", error: { kind: "overflow", message } };
  if (type.startsWith("provider")) return providerFailure(message, number(error.status));
  return { type: "failure", error: { kind: "other", message } };
}

function partEvents(part: Fields, reply: string, created: number): SessionEvent[] {
  const time = fields(part.time);
  const [startedAt, endedAt] = [moment(time.created) ?? created, moment(time.completed)];
  const at = endedAt ?? startedAt;
  if (part.type === "text") return [{ type: "say", text: text(part.text) ?? "", at }];
  if (part.type !== "tool") return part.type === "reasoning" ? [{ type: "reply", id: reply, at }] : [];
  return callEvents({
    id: callId(reply, part.id),
    tool: text(part.name) ?? "",
    state: fields(part.state),
    startedAt,
    endedAt,
  });
}

function replyEvents(reply: Fields, id: string, at: number, completed?: number): SessionEvent[] {
  const [model, retry, tokens] = [fields(reply.model), fields(reply.retry), tokensIn(fields(reply.tokens))];
  const content = records(reply.content);
  const ending = (): Happening[] => {
    if (isMapping(reply.error)) return [failureOf(reply.error)];
    if (reply.finish === "length") return [OUTPUT_LIMIT];
    if (!reply.retry || completed !== undefined || content.length > 0) return [];
    const message = text(fields(retry.error).message) ?? "";
    return [{ type: "retry", retry: { until: moment(retry.at), message } }];
  };
  return [
    { type: "reply", id, at },
    { type: "about", about: { agent: text(reply.agent), model: `${text(model.providerID)}/${text(model.id)}` }, at },
    { type: "usage", usage: { used: tokens, tokens }, at },
    ...content.flatMap((part) => partEvents(part, id, at)),
    ...ending().map((event) => ({ ...event, at: completed ?? at })),
  ];
}

function otherEvents({ type, outcome, error }: Fields): Happening[] {
  if (type === "user") return [{ type: "prompt" }];
  if (type === "compaction") return [{ type: "compaction" }];
  if (type !== "idle") return [];
  if (outcome === "failed") return [failureOf(fields(error))];
  return [{ type: "end", state: outcome === "interrupted" ? "aborted" : "finished" }];
}

const messagePage = paged(
  z
    .looseObject({ id: z.string(), type: z.string(), time: z.object({ created: epoch, completed: maybe(epoch) }) })
    .transform((message): Message => {
      const { id, time } = message;
      const at = time.created;
      if (message.type !== "assistant")
        return { id, at, events: otherEvents(message).map((event) => ({ ...event, at })) };
      const reply = time.completed === undefined ? "open" : "complete";
      return { id, at, reply, events: replyEvents(message, id, at, time.completed) };
    }),
);

export function apiV2(client: OpenCodeClient): Api {
  return {
    async sessions() {
      const home = await orAbsent(client.get("/api/location", homeProject));
      const limit = LIMITS.sessions + 1;
      const found = new Map<string, Listed>();
      for (let cursor: string | undefined, more = true; more; ) {
        const { items, next } = await client.get(route("/api/session", { limit, cursor }), sessionPage);
        const before = found.size;
        for (const item of items) found.set(item.id, item);
        cursor = next;
        more = next !== undefined && items.length >= DEFAULT_SESSION_PAGE && found.size > before && found.size < limit;
      }
      const all = [...found.values()];
      const known = all.some(({ projectId }) => projectId === home);
      return all.map((session) => ({ ...session, atHome: known ? session.projectId === home : undefined }));
    },
    activity: () => client.get("/api/session/active", active),
    async waiting(directory) {
      const query = { "location[directory]": directory };
      const asked = ["/api/permission/request", "/api/form"].map((path) => client.get(route(path, query), requests));
      return (await Promise.all(asked)).flat();
    },
    async messages(sessionId, size, cursor) {
      const limit = Math.min(size, LARGEST_MESSAGE_PAGE);
      const path = route(`/api/session/${encodeURIComponent(sessionId)}/message`, { limit, cursor });
      const { items, next } = await client.get(path, messagePage);
      return { messages: items.toReversed(), older: items.length < limit ? undefined : next };
    },
    contextLimits: () => client.get("/api/model", models),
  };
}
