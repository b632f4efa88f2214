// Pages back through an OpenCode session to its offset (where the last read stopped), and finds the new events.
import * as z from "zod";
import { LIMITS } from "../../../model/limits.js";
import { isFailure, type ToolCall } from "../../../model/session.js";
import type { SessionEvent } from "../../../model/session-events.js";
import { callEvent, SessionBuilder } from "../session-builder.js";
import { emptyTotals, type SessionTotals } from "../session-totals.js";
import type { Message, OpenCodeApi } from "./api.js";

/** Each model step is a message, so even the smaller page holds a session's latest calls. */
const PAGE_SIZE = { firstRead: 400, laterRead: 100 };

const positionSchema = z.object({
  /** The last message that was read and can no longer change. */
  settled: z.object({ id: z.string(), at: z.number() }).optional(),
  /** The ids of the calls in later messages that had already ended. */
  ended: z.array(z.string()),
});

/** Messages over one read's limit: from the page `older` back to the position `after`, or else to `since`. */
const backlogSchema = z.object({ older: z.string(), after: positionSchema.optional(), since: z.number() });

type Position = z.output<typeof positionSchema>;
type Backlog = z.output<typeof backlogSchema>;

/** Where reading stopped. The stored key `arrears` holds the ranges of messages still to be read, newest first. */
export type Offset = Position & { arrears?: Backlog[] };
export const offsetSchema: z.ZodType<Offset> = positionSchema.extend({ arrears: z.array(backlogSchema).optional() });

interface MessageRange {
  /** Oldest first. */
  messages: Message[];
  /** True if the messages go back to the session's start. */
  fromStart: boolean;
  backlog?: Backlog;
}

type UsageEvent = Extract<SessionEvent, { type: "usage" }>;

interface Replay {
  /** A builder that has been given every message, including a reply that is still being written. */
  builder: SessionBuilder;
  /** The totals to store, which leave out that reply. */
  settledTotals: SessionTotals;
  offset: Offset;
  newEvents: SessionEvent[];
  /** The usage of the messages that have settled since the offset. In a first read, that of all that were fetched. */
  usage: UsageEvent[];
  /** The latest calls that had ended before the new events. */
  earlierCalls: ToolCall[];
}

export type History = Replay & Omit<MessageRange, "backlog">;

async function pageBack(
  api: OpenCodeApi,
  sessionId: string,
  { after, since, older }: Partial<Backlog> & { since: number },
  room: number,
): Promise<MessageRange> {
  const wasRead = (message: Message): boolean =>
    message.id === after?.settled?.id || message.at < (after?.settled?.at ?? since);
  const pagesRead = new Set<string | undefined>();
  let messages: Message[] = [];
  do {
    if (older !== undefined && messages.length >= room)
      return { messages, fromStart: false, backlog: { older, after, since } };
    pagesRead.add(older);
    const size = after && older === undefined ? PAGE_SIZE.laterRead : PAGE_SIZE.firstRead;
    const page = await api.messages(sessionId, Math.min(size, room - messages.length), older);
    messages = [...page.messages, ...messages];
    older = page.messages.length > 0 ? page.older : undefined;
  } while (older !== undefined && !pagesRead.has(older) && !messages.some(wasRead));
  return { messages, fromStart: older === undefined };
}

function indexOfFirstNew(messages: Message[], settled: Position["settled"]): number {
  if (!settled) return 0;
  const index = messages.findIndex(({ id }) => id === settled.id);
  // Reverting a session deletes messages, so the settled one may be gone.
  return (index >= 0 ? index : messages.findLastIndex(({ at }) => at <= settled.at)) + 1;
}

function callsIn(events: SessionEvent[]): ToolCall[] {
  return events.flatMap((event) => (event.type === "call" ? event.call : []));
}

function replay(messages: Message[], after: Position | undefined, since: number, totals = emptyTotals()): Replay {
  const builder = new SessionBuilder(totals);
  const firstNew = indexOfFirstNew(messages, after?.settled);
  const lastReply = messages.findLastIndex(({ reply }) => reply !== undefined);
  const firstOpen = Math.max(firstNew, messages[lastReply]?.reply === "open" ? lastReply : messages.length);
  const take = (from: number, to: number, isNew: boolean): SessionEvent[] =>
    messages.slice(from, to).flatMap(({ events }) => events.flatMap((event) => builder.take(event, isNew)));

  take(0, firstNew, false);
  const earlierCalls = builder.endedCalls;
  const settledEvents = take(firstNew, firstOpen, true);
  const settledTotals = structuredClone(builder.totals);
  // An open reply's text and usage may still change, so only its calls are delivered before it has settled.
  const openCalls = callsIn(take(firstOpen, messages.length, true));
  const isNew = (event: SessionEvent): boolean =>
    after ? event.type !== "call" || !after.ended.includes(event.call.id) : event.at >= since;
  const settled = firstOpen > firstNew ? messages[firstOpen - 1] : after?.settled;
  return {
    builder,
    settledTotals,
    offset: { settled: settled && { id: settled.id, at: settled.at }, ended: openCalls.map(({ id }) => id) },
    newEvents: [...settledEvents, ...[...openCalls, ...builder.runningCalls].map(callEvent)].filter(isNew),
    usage: settledEvents.filter((event) => event.type === "usage"),
    earlierCalls,
  };
}

/** Reads back to `offset`, or to `since` if there is none. What is left of the message limit goes to the backlog. */
export async function readMessages(
  api: OpenCodeApi,
  sessionId: string,
  offset: Offset | undefined,
  since: number,
  totals?: SessionTotals,
): Promise<History> {
  const after = offset && { settled: offset.settled, ended: offset.ended };
  // One more than the limit, because only a message that is not new shows that the new ones have ended.
  let room = LIMITS.newMessages + 1;
  const { backlog, ...range } = await pageBack(api, sessionId, { after, since }, room);
  const history = { ...range, ...replay(range.messages, after, since, totals) };
  const backlogs = backlog ? [backlog] : [];
  room -= range.messages.length;
  for (const earlier of offset?.arrears ?? []) {
    const late = await pageBack(api, sessionId, earlier, room);
    room -= late.messages.length;
    const { newEvents, usage } = replay(late.messages, earlier.after, earlier.since);
    const calls = callsIn(newEvents);
    for (const copy of [history.builder.totals, history.settledTotals]) {
      copy.calls += calls.length;
      copy.errors += calls.filter(isFailure).length;
    }
    history.newEvents = [...newEvents, ...history.newEvents];
    history.usage = [...usage, ...history.usage];
    if (late.backlog) backlogs.push(late.backlog);
  }
  if (backlogs.length > 0) history.offset.arrears = backlogs;
  return history;
}
