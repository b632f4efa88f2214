// Adds to the running totals of a session, which are stored between cycles.
import type { Todos, ToolCall } from "../../model/session.js";
import type { RunUsage, Todo, Usage } from "../../model/session-events.js";
import { asNumber, asObjects, asString } from "./json-access.js";
import type { SessionTotals } from "./session-cursor.js";
import { MARKS, MAX_TODO_ID, packMarks, unpackMarks, withMark } from "./todo-marks.js";
import { contentHash } from "./tool-calls.js";

export type { SessionTotals };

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
