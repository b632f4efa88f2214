// The stored form of a session's running totals, which its cursor (the record of where reading stopped) holds.
import * as z from "zod";
import { RUN_FAILURES, SESSION_SOURCES, SESSION_STATES } from "../../model/session.js";
import { timeSchema } from "../time-schema.js";
import { ledgerSchema } from "./spend/ledger.js";
import { marksOfWords } from "./todo-marks.js";

const optionalText = z.string().optional();
const optionalNumber = z.number().optional();

/** `statuses` has a letter for each item id. `wording` is a hash of the items' text, which shows a rewritten list. */
const todoList = z.object({
  statuses: z.union([z.string(), z.record(z.string(), z.string()).transform(marksOfWords)]),
  wording: optionalText,
  changedAt: timeSchema,
});

/** The watchdog's stored state may be public, so the totals hold nothing that was said in the session. */
const totalsSchema = z.object({
  /** The session's `SessionInfo`. */
  about: z.object({
    id: optionalText,
    source: z.enum(SESSION_SOURCES).optional(),
    agent: optionalText,
    parentId: optionalText,
    directory: optionalText,
    branch: optionalText,
    remote: optionalText,
    model: optionalText,
    mode: optionalText,
    turn: optionalText,
    format: z.literal("stream").optional(),
    forkedAt: optionalText,
    history: z.enum(["copied", "own"]).optional(),
    copiedTokens: optionalText,
    serviceTier: optionalText,
  }),
  state: z.enum(SESSION_STATES),
  runFailure: z.enum(RUN_FAILURES).optional(),
  /** Present if the record is one JSON array. */
  isArray: z.literal(true).optional(),
  activeAt: timeSchema.optional(),
  calls: z.number(),
  errors: z.number(),
  prevented: optionalNumber,
  tokens: optionalNumber,
  /** A ledger that is damaged is made again from the session's record. */
  ledger: ledgerSchema.optional().catch(undefined),
  /** The size of the latest prompt, and the model's limit, in tokens. */
  used: optionalNumber,
  limit: optionalNumber,
  /** The tokens counted for the latest reply, which a later figure for the same reply replaces. */
  lastReply: z.object({ id: z.string(), tokens: z.number() }).optional(),
  /** The program's own running count of tokens, when it was last given. */
  counter: optionalNumber,
  /** In a stream: the session's tokens when the latest run began. */
  tokensBeforeRun: optionalNumber,
  /** How many lines in an unknown form have come since the last one that showed activity. */
  unknownLines: optionalNumber,
  compactions: z.array(timeSchema),
  todos: todoList.optional(),
  /** What the record has said about a usage limit since the latest prompt or reply. */
  usageLimit: z.object({ resetsAt: timeSchema.optional(), resumesItself: z.boolean().optional() }).optional(),
  /** Present if the agent's latest words ask a person something. */
  asking: z.literal(true).optional(),
  /** Present if a hook ended the latest turn before the agent had finished it. */
  isStoppedByHook: z.literal(true).optional(),
  /** When a person last prompted the agent, and the reference in the latest prompt from recovery. */
  personAt: timeSchema.optional(),
  reference: optionalText,
});

export type SessionTotals = z.output<typeof totalsSchema>;

/** A cursor is a reader's own `fields`, and the session's totals under the key `digest`. */
export function cursorSchemaOf<T>(fields: z.ZodType<T>): z.ZodType<T & { digest: SessionTotals }> {
  return fields.and(z.object({ digest: totalsSchema }));
}
