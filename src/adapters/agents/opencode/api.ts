// The interface that the clients for OpenCode 1.x and 2.x both implement, and the schemas that they share.
import * as z from "zod";
import type { PendingRequest, Retry, Session } from "../../../model/session.js";
import type { SessionEvent, Todo } from "../../../model/session-events.js";
import type { JsonObject } from "../json-access.js";
import { totalTokensOf } from "./events.js";

export interface ListedSession
  extends Pick<Session, "id" | "title" | "agent" | "parentId" | "inServerProject" | "tokens"> {
  /** The server's own total, without children. */
  costUsd?: number;
  directory: string;
  projectId?: string;
  createdAt?: number;
  updatedAt: number;
  /** True if the session is read as of an earlier time, so that what the server runs now says nothing about it. */
  hasChangedSince?: boolean;
  /** True if a turn is recorded as begun and not as ended. Only 2.x records that. */
  hasOpenTurn?: boolean;
  /** Messages from before this time are copies from the session that this one was forked from. */
  forkedAt?: number;
}

export interface Message {
  id: string;
  at: number;
  /** Set on a model's reply, which can still change while it is `open`. */
  reply?: "open" | "complete";
  events: SessionEvent[];
}

interface MessagePage {
  /** Oldest first. */
  messages: Message[];
  /** The server's token for requesting the page of older messages. */
  older?: string;
}

/** The sessions that the server is running, by id. */
export type Activity = Record<string, { retry?: Retry }>;

/** A permission request or a question. The server may go on listing it after its call has ended. */
export interface WaitingRequest extends Omit<PendingRequest, "since"> {
  sessionId: string;
  callId?: string;
  /** The call's arguments, if the request does not give the call's id. */
  input?: unknown;
}

const searchResultSchema = z.object({
  id: z.string(),
  title: z.string().nullish(),
  parentID: z.string().nullish(),
  directory: z.string().optional(),
  metadata: z.record(z.string(), z.unknown()).nullish(),
  time: z.object({ created: z.number(), updated: z.number() }),
});

type SearchResult = z.output<typeof searchResultSchema>;
export const searchResultsSchema: z.ZodType<SearchResult[]> = z.array(searchResultSchema);

/** The types of the parts that a model wrote in a message, and the kind of error that the message ended on. */
interface ReplySummary {
  output?: { type: string }[] | null;
  error?: string | null;
}

export interface OpenCodeApi {
  /** Newest first. Returns one more than `LIMITS.sessions` if there are too many. */
  sessions(since: number): Promise<ListedSession[]>;
  activity(directory: string): Promise<Activity>;
  pendingRequests(directory: string): Promise<WaitingRequest[]>;
  messages(sessionId: string, size: number, older?: string): Promise<MessagePage>;
  /** The size of each model's context window, by `PROVIDER/MODEL`. */
  contextLimits(): Promise<Record<string, number | undefined>>;
  todos?(sessionId: string): Promise<Todo[]>;

  // The methods above cache their answers for one watchdog cycle. Those below start and stop agents, and are never cached.
  agents(): Promise<string[]>;
  searchSessions(titleText: string, limit: number): Promise<SearchResult[]>;
  /** The ids of the sessions that are running in any of these directories. */
  runningIds(directories: (string | undefined)[]): Promise<string[]>;
  latestReplies(sessionId: string, limit: number): Promise<ReplySummary[]>;
  createSession(title: string, agent: string, metadata: object): Promise<string>;
  prompt(sessionId: string, agent: string, text: string): Promise<unknown>;
  /** Prompts an existing session, which keeps its agent and its model. */
  followUp(sessionId: string, text: string): Promise<unknown>;
  interrupt(sessionId: string): Promise<unknown>;
  deleteSession(sessionId: string): Promise<unknown>;
}

const epochSchema = z.number().min(0).max(8e15);
export const objectSchema: z.ZodType<JsonObject> = z.looseObject({});

/** Makes a field optional, and treats a value of the wrong type as absent. */
export function lenient<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

export const contextLimitSchema: z.ZodType<number | undefined> = lenient(
  z.object({ context: z.number().positive() }).transform(({ context }) => context),
);

export const messageTimeSchema: z.ZodType<{ created: number; completed?: number }> = z.object({
  created: epochSchema,
  completed: lenient(epochSchema),
});

const sessionSchema = z.object({
  id: z.string(),
  title: lenient(z.string()),
  agent: lenient(z.string()),
  parentID: lenient(z.string()),
  projectID: lenient(z.string()),
  cost: lenient(z.number()),
  tokens: lenient(objectSchema.transform(totalTokensOf)),
  time: z.object({
    created: lenient(epochSchema),
    updated: epochSchema,
    busy: lenient(epochSchema),
    idle: lenient(epochSchema),
  }),
});

/** `directorySchema` reads the session's directory, which 1.x and 2.x keep in different fields. */
export function listedSessionSchema(directorySchema: z.ZodType<{ directory: string }>): z.ZodType<ListedSession> {
  return sessionSchema.and(directorySchema).transform(({ parentID, projectID, cost, time, ...session }) => ({
    ...session,
    parentId: parentID,
    projectId: projectID,
    costUsd: cost,
    createdAt: time.created,
    updatedAt: Math.max(time.updated, time.idle ?? 0),
    hasOpenTurn: (time.busy ?? 0) > (time.idle ?? 0),
    forkedAt: /\(fork #\d+\)$/.test(session.title ?? "") ? time.created : undefined,
  }));
}

export const partTypesSchema: z.ZodType<ReplySummary["output"]> = z.array(z.object({ type: z.string() })).nullish();

/** Keeps only the kind of an error, because a provider's message can quote its API key. */
export const errorKindSchema: z.ZodType<ReplySummary["error"]> = z
  .object({ name: z.string().optional(), type: z.string().optional() })
  .transform(({ name, type }) => name ?? type ?? "an error")
  .nullish();
