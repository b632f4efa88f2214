import * as z from "zod";
import { isFailure, SESSION_SOURCES, SESSION_STATES, type Todos, type ToolCall } from "../../model/session.js";
import { digestOf } from "./calls.js";
import type { Todo, Usage } from "./events.js";
import { number, records, text } from "./loose.js";

const name = z.string().optional();
const figure = z.number().optional();
const time = z.number().min(-9e15).max(9e15);

const todoList = z.object({ statuses: z.record(z.string(), z.string()), wording: name, changedAt: time });

/** All that is carried from one cycle to the next about a session. It is stored, so it has none of what was said. */
export const digestSchema = z.object({
  about: z.object({
    id: name,
    source: z.enum(SESSION_SOURCES).optional(),
    agent: name,
    parentId: name,
    directory: name,
    branch: name,
    remote: name,
    model: name,
    turn: name,
  }),
  state: z.enum(SESSION_STATES),
  activeAt: time.optional(),
  calls: z.number(),
  errors: z.number(),
  tokens: figure,
  costUsd: figure,
  used: figure,
  limit: figure,
  lastReply: z.object({ id: z.string(), tokens: z.number() }).optional(),
  compactions: z.array(time),
  todos: todoList.optional(),
});

export type Digest = z.output<typeof digestSchema>;

export function freshDigest(): Digest {
  return { about: {}, state: "idle", calls: 0, errors: 0, compactions: [] };
}

export function addUsage(digest: Digest, { used, limit, tokens, reply, totalTokens, totalCostUsd }: Usage): void {
  if (tokens !== undefined) {
    const counted = reply !== undefined && digest.lastReply?.id === reply ? digest.lastReply.tokens : 0;
    digest.tokens = (digest.tokens ?? 0) + tokens - counted;
    digest.lastReply = reply === undefined ? undefined : { id: reply, tokens };
  }
  digest.tokens = totalTokens ?? digest.tokens;
  digest.costUsd = totalCostUsd ?? digest.costUsd;
  digest.used = used || digest.used;
  digest.limit = limit ?? digest.limit;
}

export function addCalls(digest: Digest, calls: ToolCall[]): void {
  digest.calls += calls.length;
  digest.errors += calls.filter(isFailure).length;
}

export function todosIn(list: unknown): Todo[] {
  return records(list).map(({ content, step, status }) => ({
    content: text(content) ?? text(step) ?? "",
    status: text(status) ?? "",
  }));
}

/** Agents may write anything as a status. */
function statusOf(status: string): string {
  if (/^(?:completed?|done)$/i.test(status)) return "done";
  if (/^(?:cancell?ed|deleted)$/i.test(status)) return "gone";
  return /^in[ _-]?progress$/i.test(status) ? "begun" : "due";
}

function changeTodos(digest: Digest, statuses: Record<string, string>, wording: string | undefined, at: number): void {
  const { todos } = digest;
  const same = todos && todos.wording === wording && JSON.stringify(todos.statuses) === JSON.stringify(statuses);
  if (!same) digest.todos = { statuses, wording, changedAt: at };
}

export function setTodos(digest: Digest, todos: Todo[], at: number): void {
  const statuses = Object.fromEntries(todos.map(({ status }, index) => [index, statusOf(status)]));
  changeTodos(digest, statuses, digestOf(todos.map(({ content }) => content).join("\n")), at);
}

/** Most tools write the whole list. Claude Code's task tools change one item at a time. */
export function followTodoCall(digest: Digest, { tool, input, result, startedAt }: ToolCall): void {
  const list = input.todos ?? input.plan;
  if (Array.isArray(list)) {
    setTodos(digest, todosIn(list), startedAt);
    return;
  }
  const before = digest.todos?.statuses ?? {};
  const created = tool === "TaskCreate" && (/#(\d{1,9})/.exec(result)?.[1] ?? Object.keys(before).length + 1);
  const id =
    created || (tool === "TaskUpdate" && text(input.status) && (number(input.taskId) ?? Number(text(input.taskId))));
  if (id) changeTodos(digest, { ...before, [id]: statusOf(text(input.status) ?? "") }, undefined, startedAt);
}

export function todosOf({ todos }: Digest): Todos | undefined {
  const statuses = Object.values(todos?.statuses ?? {}).filter((status) => status !== "gone");
  if (!todos || statuses.length === 0) return undefined;
  const countOf = (wanted: string): number => statuses.filter((status) => status === wanted).length;
  const { changedAt } = todos;
  return { total: statuses.length, completed: countOf("done"), inProgress: countOf("begun"), changedAt };
}
