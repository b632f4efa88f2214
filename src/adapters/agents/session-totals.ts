// The running totals of a session, which are stored between cycles in its cursor (the record of where reading stopped).
import * as z from "zod";
import { RUN_FAILURES, SESSION_SOURCES, SESSION_STATES, type Todos, type ToolCall } from "../../model/session.js";
import type { RunUsage, Todo, Usage } from "../../model/session-events.js";
import { asNumber, asObjects, asString } from "./json-access.js";
import { ledgerSchema } from "./spend/ledger.js";
import { contentHash } from "./tool-calls.js";

const optionalText = z.string().optional();
const optionalNumber = z.number().optional();
const time = z.number().min(-9e15).max(9e15);

/** The letter that stands for each status of a todo item. An id with no item counts as `gone`. */
const MARKS = { done: "d", begun: "b", due: "o", gone: "x" } as const;
const MAX_TODO_ID = 9_999;

/** Writes a run of equal letters as the letter and its count, so that a long list takes little room in state. */
function packMarks(marks: string): string {
  return marks.replace(/(\D)\1{2,}/g, (run, mark) => `${mark}${run.length}`);
}

function unpackMarks(packed: string): string {
  return packed.replace(/(\D)(\d{1,4})/g, (_, mark, count) => mark.repeat(Number(count)));
}

function withMark(marks: string, id: number, mark: string): string {
  if (!Number.isInteger(id) || id < 0 || id >= MAX_TODO_ID) return marks;
  return marks.padEnd(id, MARKS.gone).slice(0, id) + mark + marks.slice(id + 1);
}

/** Earlier releases stored each status as a word, by item id. */
function marksOfWords(statuses: Record<string, string>): string {
  const add = (marks: string, [id, word]: [string, string]): string =>
    withMark(marks, Number(id), Object.entries(MARKS).find(([name]) => name === word)?.[1] ?? MARKS.due);
  return packMarks(Object.entries(statuses).reduce(add, ""));
}

/** `statuses` has a letter for each item id. `wording` is a hash of the items' text, which shows a rewritten list. */
const todoList = z.object({
  statuses: z.union([z.string(), z.record(z.string(), z.string()).transform(marksOfWords)]),
  wording: optionalText,
  changedAt: time,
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
  activeAt: time.optional(),
  calls: z.number(),
  errors: z.number(),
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
  compactions: z.array(time),
  todos: todoList.optional(),
  /** What the record has said about a usage limit since the latest prompt or reply. */
  usageLimit: z.object({ resetsAt: time.optional(), resumesItself: z.boolean().optional() }).optional(),
  /** Present if the agent's latest words ask a person something. */
  asking: z.literal(true).optional(),
  /** When a person last prompted the agent, and the reference in the latest prompt from recovery. */
  personAt: time.optional(),
  reference: optionalText,
});

export type SessionTotals = z.output<typeof totalsSchema>;

/** A cursor is a reader's own `fields`, and the session's totals under the key `digest`. */
export function cursorSchemaOf<T>(fields: z.ZodType<T>): z.ZodType<T & { digest: SessionTotals }> {
  return fields.and(z.object({ digest: totalsSchema }));
}

export function emptyTotals(): SessionTotals {
  return { about: {}, state: "idle", calls: 0, errors: 0, compactions: [] };
}

function addCounter(totals: SessionTotals, { tokens, inherited = 0 }: NonNullable<Usage["counter"]>): void {
  const before = totals.counter ?? totals.tokens ?? inherited;
  totals.tokens = (totals.tokens ?? 0) + (tokens >= before ? tokens - before : tokens);
  totals.counter = tokens;
}

function addRun(totals: SessionTotals, { tokens }: RunUsage): void {
  if (tokens > 0) totals.tokens = Math.max(totals.tokens ?? 0, (totals.tokensBeforeRun ?? 0) + tokens);
  totals.tokensBeforeRun = totals.tokens;
}

/** A later figure for the same reply replaces the earlier one. */
export function addReplyTokens(totals: Pick<SessionTotals, "tokens" | "lastReply">, { tokens, reply }: Usage): void {
  if (tokens === undefined) return;
  const alreadyCounted = reply !== undefined && totals.lastReply?.id === reply ? totals.lastReply.tokens : 0;
  totals.tokens = (totals.tokens ?? 0) + tokens - alreadyCounted;
  totals.lastReply = reply === undefined ? undefined : { id: reply, tokens };
}

export function addUsage(totals: SessionTotals, usage: Usage): void {
  const { used, limit, counter, startsRun, run } = usage;
  if (startsRun) totals.tokensBeforeRun = totals.tokens;
  addReplyTokens(totals, usage);
  if (counter) addCounter(totals, counter);
  if (run) addRun(totals, run);
  totals.used = used || totals.used;
  totals.limit = limit ?? totals.limit;
}

export function todosIn(list: unknown): Todo[] {
  return asObjects(list).map(({ content, step, status }) => ({
    content: asString(content) ?? asString(step) ?? "",
    status: asString(status) ?? "",
  }));
}

/** Agents may write anything as a status, so it is reduced to one of four. */
function markOf(status: string): string {
  if (/^(?:completed?|done)$/i.test(status)) return MARKS.done;
  if (/^(?:cancell?ed|deleted)$/i.test(status)) return MARKS.gone;
  return /^in[ _-]?progress$/i.test(status) ? MARKS.begun : MARKS.due;
}

function changeTodos(totals: SessionTotals, marks: string, wording: string | undefined, at: number): void {
  const { todos } = totals;
  const statuses = packMarks(marks);
  if (!todos || todos.wording !== wording || todos.statuses !== statuses)
    totals.todos = { statuses, wording, changedAt: at };
}

export function setTodos(totals: SessionTotals, todos: Todo[], at: number): void {
  const marks = todos.slice(0, MAX_TODO_ID).map(({ status }) => markOf(status));
  changeTodos(totals, marks.join(""), contentHash(todos.map(({ content }) => content).join("\n")), at);
}

/** Most tools write the whole list. Claude Code's task tools change one item at a time. */
export function applyTodoCall(totals: SessionTotals, { tool, input, result, startedAt }: ToolCall): void {
  const list = input.todos ?? input.plan;
  if (Array.isArray(list)) {
    setTodos(totals, todosIn(list), startedAt);
    return;
  }
  const before = unpackMarks(totals.todos?.statuses ?? "");
  const createdId = tool === "TaskCreate" && Number(/#(\d{1,9})/.exec(result)?.[1] ?? Math.max(before.length, 1));
  const id =
    createdId ||
    (tool === "TaskUpdate" && asString(input.status) && (asNumber(input.taskId) ?? Number(asString(input.taskId))));
  if (id) changeTodos(totals, withMark(before, id, markOf(asString(input.status) ?? "")), undefined, startedAt);
}

export function todosOf({ todos }: SessionTotals): Todos | undefined {
  const marks = [...unpackMarks(todos?.statuses ?? "")].filter((mark) => mark !== MARKS.gone);
  if (!todos || marks.length === 0) return undefined;
  const countOf = (wanted: string): number => marks.filter((mark) => mark === wanted).length;
  const { changedAt } = todos;
  return { total: marks.length, completed: countOf(MARKS.done), inProgress: countOf(MARKS.begun), changedAt };
}
