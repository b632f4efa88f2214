// Translates the tool calls and token counts of OpenCode's messages, which 1.x and 2.x record in much the same way.
import type { CallStatus, ToolCall } from "../../../model/session.js";
import type { RequestUsage, SessionEvent, SessionEventBody } from "../../../model/session-events.js";
import {
  asCount,
  asNumber,
  asObject,
  asObjects,
  asString,
  type JsonObject,
  sumNumbers,
  textOfContent,
} from "../json-access.js";
import { callEvent } from "../session-builder.js";
import { endedCall, hashImages, startedCall, toolKindOf } from "../tool-calls.js";

/** How an error's message starts if a person or a permission rule refused the call. */
export const DENIAL: RegExp =
  /^(?:The user (?:has specified a rule|rejected permission|declined|dismissed)|Permission denied: \w+$)/;

interface ToolPart {
  id: string;
  tool: string;
  state: JsonObject;
  startedAt: number;
  endedAt?: number;
}

export function withTime(at: number, ...events: SessionEventBody[]): SessionEvent[] {
  return events.map((event) => ({ ...event, at }));
}

/** OpenCode's `input` leaves out cached tokens, and its `output` leaves out reasoning. A failed reply has no tokens. */
export function requestUsageOf(id: string, model: unknown, tokens: unknown, cost: unknown): RequestUsage | undefined {
  const { input, output, reasoning, cache } = asObject(tokens);
  const { read, write } = asObject(cache);
  if (![input, output, reasoning, read, write].some(Boolean)) return undefined;
  const counts = { input: asCount(input), output: asCount(output) + asCount(reasoning ?? 0) };
  const cached = { cacheRead: asCount(read ?? 0), cacheWrite: asCount(write ?? 0) };
  return { id, model: asString(model), ...counts, ...cached, costUsd: asNumber(cost) };
}

export function totalTokensOf(tokens: unknown): number {
  const { total, input, output, reasoning, cache } = asObject(tokens);
  return sumNumbers(total) || sumNumbers(input, output, reasoning, asObject(cache).read, asObject(cache).write);
}

/** Includes the message's id, because some providers restart the numbering of calls in each reply. */
export function callId(messageId: unknown, id: unknown): string {
  return `${asString(messageId) ?? ""}:${asString(id) ?? ""}`;
}

function diffOf({ diff, files }: JsonObject): string | undefined {
  const patches = asObjects(files).flatMap(({ patch }) => asString(patch) ?? []);
  return asString(diff) ?? (patches.join("\n") || undefined);
}

/** OpenCode says "completed" even if a shell command failed or timed out, and in 1.x if the tool is unknown. */
function statusOf({ tool, kind }: ToolCall, { status, error, metadata }: JsonObject): CallStatus {
  if (status === "error") {
    const { type, message = error } = asObject(error);
    return asString(type)?.startsWith("permission") || DENIAL.test(asString(message) ?? "") ? "denied" : "failed";
  }
  if (status !== "completed") return "running";
  const { exit, timeout } = asObject(metadata);
  const commandFailed = kind === "shell" && (timeout === true || (exit !== undefined && exit !== 0));
  return commandFailed || tool === "invalid" ? "failed" : "ok";
}

function callOf({ id, tool, state, startedAt, endedAt = startedAt }: ToolPart): ToolCall {
  const metadata = asObject(state.metadata);
  // An MCP tool is named SERVER_TOOL in 1.x, and SERVER.TOOL in 2.x.
  const kind = toolKindOf(tool) === "other" && /[_.]/.test(tool) ? "mcp" : toolKindOf(tool);
  const call = startedCall(id, tool, asObject(state.input), startedAt, kind);
  const status = statusOf(call, state);
  if (status === "running") return call;
  const result =
    asString(state.error) ?? asString(asObject(state.error).message) ?? textOfContent(state.output ?? state.content);
  const omittedHash = hashImages(state.attachments ?? state.content);
  const outcome = { status, result, omittedHash, exit: asNumber(metadata.exit), diff: diffOf(metadata) };
  return endedCall(call, outcome, endedAt);
}

/** 2.x runs MCP tools from a script. Once the script has ended, the calls that it made take the script's place. */
export function callEvents(part: ToolPart): SessionEvent[] {
  const outer = callOf(part);
  const inner = outer.status === "running" ? [] : asObjects(asObject(part.state.metadata).toolCalls);
  const calls = inner.map(({ tool, status, input, error }, index) => {
    const outcome = status === "completed" ? { status } : { status: "error", error };
    const state = { input, output: outer.result, content: part.state.content, ...outcome };
    return callOf({ ...part, id: `${part.id}:${index}`, tool: asString(tool) ?? part.tool, state });
  });
  if (calls.length === 0) calls.push(outer);
  return calls.map(callEvent);
}
