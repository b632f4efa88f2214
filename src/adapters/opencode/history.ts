import * as z from "zod";
import { LIMITS } from "../../model/limits.js";
import { SESSION_STATES, type ToolCall } from "../../model/session.js";
import { Conversation } from "../conversation/conversation.js";
import { digestSchema, freshDigest } from "../conversation/digest.js";
import type { Api, Message } from "./api.js";

/** Each model step is a message, so the smaller page still holds a session's latest calls. */
const PAGE = { first: 400, later: 100 };

const placeSchema = z.object({
  /** The last message that can no longer change. */
  settled: z.object({ id: z.string(), at: z.number() }).optional(),
  /** The calls in later messages that had ended. */
  ended: z.array(z.string()),
});

/** Messages that were over a cycle's limit: from the page `older` back to the place `after`, or else to `since`. */
const arrearsSchema = z.object({ older: z.string(), after: placeSchema.optional(), since: z.number() });

export const cursorSchema = placeSchema.extend({
  /** It covers the messages up to `settled`, but for those in `arrears`. */
  digest: digestSchema,
  /** Newest first. */
  arrears: z.array(arrearsSchema).optional(),
  /** How the session stood, and the time that the server listed for it then. */
  state: z.enum(SESSION_STATES),
  updatedAt: z.number(),
});

export type Cursor = z.output<typeof cursorSchema>;

type Place = z.output<typeof placeSchema>;
type Arrears = z.output<typeof arrearsSchema>;

interface Stretch {
  /** Oldest first. */
  messages: Message[];
  /** They go back to the session's start. */
  whole: boolean;
  /** What there was no room for. */
  left?: Arrears;
}

export interface History extends Omit<Stretch, "left"> {
  /** The calls that earlier cycles had no room for. */
  lateCalls: ToolCall[];
  arrears: Arrears[];
}

async function pageBack(
  api: Api,
  id: string,
  wanted: Partial<Arrears> & { since: number },
  room: number,
): Promise<Stretch> {
  const { after, since } = wanted;
  const reached = (message: Message): boolean =>
    message.id === after?.settled?.id || message.at < (after?.settled?.at ?? since);
  const followed = new Set<string | undefined>();
  let messages: Message[] = [];
  let { older } = wanted;
  do {
    if (older !== undefined && messages.length >= room)
      return { messages, whole: false, left: { older, after, since } };
    followed.add(older);
    const size = after && older === undefined ? PAGE.later : PAGE.first;
    const page = await api.messages(id, Math.min(size, room - messages.length), older);
    messages = [...page.messages, ...messages];
    older = page.messages.length > 0 ? page.older : undefined;
  } while (older !== undefined && !followed.has(older) && !messages.some(reached));
  return { messages, whole: older === undefined };
}

/** Pages back until it meets the cursor, or `since` if there is none. Any room that is left goes to the arrears. */
export async function readHistory(api: Api, id: string, before: Cursor | undefined, since: number): Promise<History> {
  const after = before && { settled: before.settled, ended: before.ended };
  // One more than the limit, since only a message that is not new shows that the new ones have ended.
  const limit = LIMITS.newMessages + 1;
  const { messages, whole, left } = await pageBack(api, id, { after, since }, limit);
  const history: History = { messages, whole, lateCalls: [], arrears: left ? [left] : [] };
  let room = limit - messages.length;
  for (const owed of before?.arrears ?? []) {
    const late = await pageBack(api, id, owed, room);
    room -= late.messages.length;
    history.lateCalls.unshift(...fold(late.messages, owed.after, owed.since).newCalls);
    if (late.left) history.arrears.push(late.left);
  }
  return history;
}

export interface Folded extends Pick<Cursor, "settled" | "digest" | "ended"> {
  conversation: Conversation;
  newCalls: ToolCall[];
}

function firstNew(messages: Message[], settled: Place["settled"]): number {
  if (!settled) return 0;
  const index = messages.findIndex(({ id }) => id === settled.id);
  // Reverting a session deletes messages.
  return (index >= 0 ? index : messages.findLastIndex(({ at }) => at <= settled.at)) + 1;
}

export function fold(messages: Message[], before: Place | undefined, since: number, known = freshDigest()): Folded {
  const conversation = new Conversation(known);
  const start = firstNew(messages, before?.settled);
  const lastReply = messages.findLastIndex(({ reply }) => reply !== undefined);
  const open = Math.max(start, messages[lastReply]?.reply === "open" ? lastReply : messages.length);
  const take = (from: number, to: number, fresh: boolean): ToolCall[] =>
    messages.slice(from, to).flatMap(({ events }) => events.flatMap((event) => conversation.take(event, fresh)));

  take(0, start, false);
  const settledCalls = take(start, open, true);
  const digest = structuredClone(conversation.digest);
  const openCalls = take(open, messages.length, true);
  const isNew = ({ id, startedAt, endedAt = startedAt }: ToolCall): boolean =>
    before ? !before.ended.includes(id) : endedAt >= since;
  const last = open > start ? messages[open - 1] : before?.settled;
  return {
    conversation,
    digest,
    settled: last && { id: last.id, at: last.at },
    ended: openCalls.map(({ id }) => id),
    newCalls: [...settledCalls, ...openCalls, ...conversation.running].filter(isNew),
  };
}
