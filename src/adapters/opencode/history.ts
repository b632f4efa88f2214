import * as z from "zod";
import { LIMITS } from "../../model/limits.js";
import { SESSION_STATES, type ToolCall } from "../../model/session.js";
import { Conversation } from "../conversation/conversation.js";
import { digestSchema, freshDigest } from "../conversation/digest.js";
import type { Api, Message } from "./api.js";

/** Each model step is a message, so the smaller page still holds a session's latest calls. */
const PAGE = { first: 400, later: 100 };

export const cursorSchema = z.object({
  /** The last message that can no longer change. `digest` covers it and those before it. */
  settled: z.object({ id: z.string(), at: z.number() }).optional(),
  digest: digestSchema,
  /** The calls in later messages that had ended. */
  ended: z.array(z.string()),
  /** How the session stood, and the time that the server listed for it then. */
  state: z.enum(SESSION_STATES),
  updatedAt: z.number(),
});

export type Cursor = z.output<typeof cursorSchema>;

export interface History {
  /** Oldest first. */
  messages: Message[];
  /** They go back to the session's start. */
  whole: boolean;
  /** There are more new messages than a cycle reads. */
  overLimit: boolean;
}

/** Pages back until it meets the cursor, or `since` if there is none. */
export async function readHistory(api: Api, id: string, before: Cursor | undefined, since: number): Promise<History> {
  const reached = (message: Message): boolean =>
    message.id === before?.settled?.id || message.at < (before?.settled?.at ?? since);
  const followed = new Set<string | undefined>();
  let messages: Message[] = [];
  let older: string | undefined;
  do {
    followed.add(older);
    const page = await api.messages(id, before && older === undefined ? PAGE.later : PAGE.first, older);
    messages = [...page.messages, ...messages];
    older = page.messages.length > 0 ? page.older : undefined;
  } while (!followed.has(older) && !messages.some(reached) && messages.length <= LIMITS.newMessages);
  const overLimit = messages.length - 1 - messages.findLastIndex(reached) > LIMITS.newMessages;
  return {
    messages: overLimit ? messages.slice(-LIMITS.newMessages) : messages,
    whole: older === undefined,
    overLimit,
  };
}

export interface Folded extends Pick<Cursor, "settled" | "digest" | "ended"> {
  conversation: Conversation;
  newCalls: ToolCall[];
}

function firstNew(messages: Message[], settled: Cursor["settled"]): number {
  if (!settled) return 0;
  const index = messages.findIndex(({ id }) => id === settled.id);
  // Reverting a session deletes messages.
  return (index >= 0 ? index : messages.findLastIndex(({ at }) => at <= settled.at)) + 1;
}

export function fold(messages: Message[], before: Cursor | undefined, since: number): Folded {
  const conversation = new Conversation(before?.digest ?? freshDigest());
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
