import * as z from "zod";
import type { Block, Retry } from "../../model/session.js";
import type { SessionEvent, Todo } from "../conversation/events.js";
import { type Fields, fields, sum } from "../conversation/loose.js";

/** A session as the server lists it. */
export interface Listed {
  id: string;
  title?: string;
  agent?: string;
  parentId?: string;
  directory: string;
  projectId?: string;
  atHome?: boolean;
  updatedAt: number;
  /** What it holds from before this time is a copy of another session. */
  forkedAt?: number;
  tokens?: number;
  costUsd?: number;
}

export interface Message {
  id: string;
  at: number;
  /** A model's reply is `open` until it is complete, and can change until then. */
  reply?: "open" | "complete";
  events: SessionEvent[];
}

export interface MessagePage {
  /** Oldest first. */
  messages: Message[];
  older?: string;
}

/** By session id, for those that the server is running. */
export type Activity = Record<string, { retry?: Retry }>;

/** A permission request or a question. It may have outlived the call that made it. */
export interface Waiting extends Omit<Block, "since"> {
  sessionId: string;
  callId?: string;
  /** The call's arguments, where the request names no call. */
  input?: unknown;
}

/** What the two generations both offer. */
export interface Api {
  /** Newest first, and one more than the limit if there are more. */
  sessions(since: number): Promise<Listed[]>;
  activity(directory: string): Promise<Activity>;
  waiting(directory: string): Promise<Waiting[]>;
  messages(sessionId: string, size: number, older?: string): Promise<MessagePage>;
  /** By `PROVIDER/MODEL`. */
  contextLimits(): Promise<Record<string, number | undefined>>;
  todos?(sessionId: string): Promise<Todo[]>;
}

export const epoch: z.ZodType<number> = z.number().min(0).max(8e15);

export const object: z.ZodType<Fields> = z.looseObject({});

export function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

export const contextLimit: z.ZodType<number | undefined> = maybe(
  z.object({ context: z.number().positive() }).transform(({ context }) => context),
);

/** `input` leaves out what was cached. */
export function tokensIn(tokens: Fields): number {
  const cache = fields(tokens.cache);
  return sum(tokens.total) || sum(tokens.input, tokens.output, tokens.reasoning, cache.read, cache.write);
}

export const sessionFields = z.object({
  id: z.string(),
  title: maybe(z.string()),
  agent: maybe(z.string()),
  parentID: maybe(z.string()),
  projectID: maybe(z.string()),
  cost: maybe(z.number()),
  tokens: maybe(object.transform(tokensIn)),
  time: z.object({ created: maybe(epoch), updated: epoch, idle: maybe(epoch) }),
});

export function listed(session: z.output<typeof sessionFields>, directory: string): Listed {
  const { id, title, agent, parentID, projectID, cost, tokens, time } = session;
  const updatedAt = Math.max(time.updated, time.idle ?? 0);
  const forkedAt = /\(fork #\d+\)$/.test(title ?? "") ? time.created : undefined;
  return {
    id,
    title,
    agent,
    parentId: parentID,
    projectId: projectID,
    directory,
    updatedAt,
    forkedAt,
    tokens,
    costUsd: cost,
  };
}

/** Some providers number their calls afresh in each reply. */
export function callId(messageId: unknown, id: unknown): string {
  return [messageId, id].map((part) => (typeof part === "string" ? part : "")).join(":");
}

/** 2.x sends most answers under `data`. */
export function wrapped<T>(data: z.ZodType<T>): z.ZodType<T> {
  return z.object({ data }).transform((reply) => reply.data as T);
}
