// Translates the lines of Codex's transcripts (its "rollouts"), and of `codex exec --json`, into session events.

import type { ToolCall } from "../../../model/session.js";
import {
  ABORTED,
  type CallResult,
  FINISHED,
  promptEvent,
  providerFailure,
  type SessionEventBody,
  type SessionInfo,
  UNKNOWN_LINE,
} from "../../../model/session-events.js";
import { SECOND } from "../../../model/time.js";
import { isMapping } from "../../../text/json.js";
import { repositoryAt } from "../../host/git.js";
import {
  asNumber,
  asObject,
  asObjects,
  asString,
  asTime,
  type JsonObject,
  sumNumbers,
  textOfContent,
} from "../json-access.js";
import { startedCall } from "../tool-calls.js";
import { callOf, callResultOf } from "./calls.js";
import { copiedLineEvents, forkInfoOf } from "./forks.js";
import { threadUsage, tokenCountUsage } from "./usage.js";

const REPLY: SessionEventBody = { type: "reply" };
const SOURCE_IS_CODEX: SessionEventBody = { type: "session-info", info: { source: "codex" } };
const TURN_START = promptEvent("prompt", "", "program");

/** Codex gives the model context, such as the environment or AGENTS.md, in messages with the user's role. */
const INJECTED_CONTEXT = /^\s*(?:<[a-z_]+>|<codex_internal_context\b|# AGENTS\.md)/;
/** The prompts with which Codex starts a turn by itself, for a goal or an automation. */
const AUTOMATIC_PROMPT = /^\s*<(?:goal_context|heartbeat|codex_internal_context source="goal")>/;

/** The kinds of line that are known to hold nothing of the conversation. */
const BOOKKEEPING = ["token_usage_record", "world_state"];

function headerEvents(header: JsonObject, at: number, session: SessionInfo): SessionEventBody[] {
  // A fork repeats the header of the session that it came from.
  if (session.id !== undefined) return [SOURCE_IS_CODEX];
  const git = asObject(header.git);
  const spawn = asObject(asObject(asObject(header.source).subagent).thread_spawn);
  const info = {
    id: asString(header.id),
    parentId: asString(header.parent_thread_id ?? spawn.parent_thread_id),
    agent: asString(header.agent_role ?? header.agent_nickname),
    directory: asString(header.cwd),
    branch: asString(git.branch),
    remote: repositoryAt(asString(git.repository_url)),
    ...forkInfoOf(header, at),
  };
  return [SOURCE_IS_CODEX, { type: "session-info", info }];
}

function messageEvents({ role, content, phase }: JsonObject, session: SessionInfo): SessionEventBody[] {
  const text = textOfContent(content);
  if (role === "assistant") {
    // Older releases do not mark the end of a turn. In those, text ends the turn unless a call follows it.
    const endsTurn = phase === "final_answer" || (phase !== "commentary" && session.turn === undefined);
    return [REPLY, { type: "agent-text", text }, ...(endsTurn ? [FINISHED] : [])];
  }
  if (role !== "user") return [];
  if (text.startsWith("<subagent_notification>")) return [promptEvent("injected-prompt", text, "program")];
  if (text.startsWith('<codex_internal_context source="user_goal">'))
    return [promptEvent("injected-prompt", text, "person")];
  if (AUTOMATIC_PROMPT.test(text)) return [promptEvent("prompt", text, "program")];
  if (INJECTED_CONTEXT.test(text)) return [];
  if (text.startsWith("<hook_prompt ")) return [promptEvent("prompt", text, "hook")];
  return [promptEvent("prompt", text, session.parentId ? "program" : "person")];
}

function responseItemEvents(item: JsonObject, at: number, session: SessionInfo): SessionEventBody[] | undefined {
  switch (item.type) {
    case "message":
      return messageEvents(item, session);
    case "reasoning":
      return [REPLY];
    case "function_call":
    case "custom_tool_call":
    case "local_shell_call":
      return [SOURCE_IS_CODEX, REPLY, { type: "call", call: callOf(item, at) }];
    case "function_call_output":
    case "custom_tool_call_output":
      return [{ type: "result", id: asString(item.call_id) ?? "", result: callResultOf(item.output) }];
    default:
      return undefined;
  }
}

/** The HTTP status is under the kind of the error, as in `{ http_connection_failed: { http_status_code: 401 } }`. */
function failureEvent({ message, codex_error_info }: JsonObject): SessionEventBody {
  const [details] = asObjects(Object.values(asObject(codex_error_info)));
  return providerFailure(asString(message) ?? "", asNumber(details?.http_status_code));
}

/** If both the short and the weekly window are used up, work can go on only when the later one resets. */
function usageLimitEvents({ primary, secondary }: JsonObject): SessionEventBody[] {
  const usedUp = asObjects([primary, secondary]).filter(({ used_percent }) => sumNumbers(used_percent) >= 100);
  const resetsAt = asTime(Math.max(0, ...usedUp.map(({ resets_at }) => sumNumbers(resets_at))) * SECOND);
  return resetsAt ? [{ type: "usage-limit", limit: { resetsAt } }] : [];
}

/** Reads the payload of an `event_msg` line. */
function statusEvents(payload: JsonObject, at: number, session: SessionInfo): SessionEventBody[] {
  switch (payload.type) {
    case "token_count":
      return [
        { type: "usage", usage: tokenCountUsage(payload, at, session) },
        ...usageLimitEvents(asObject(payload.rate_limits)),
      ];
    case "thread_settings_applied": {
      const serviceTier =
        asString(asObject(payload.thread_settings).service_tier) ?? (session.serviceTier && "default");
      return [{ type: "session-info", info: { serviceTier } }];
    }
    case "task_started":
    case "turn_started":
      return [{ type: "session-info", info: { turn: asString(payload.turn_id) ?? "unnamed" } }, TURN_START];
    case "task_complete":
    case "turn_complete":
      return [isMapping(payload.error) ? failureEvent(payload.error) : FINISHED];
    case "turn_aborted":
      return [ABORTED];
    case "error":
      return [failureEvent(payload)];
    case "stream_error":
      return [{ type: "retry", retry: { message: asString(payload.message) ?? "" } }];
    default:
      return [];
  }
}

function execCallOf(item: JsonObject, at: number): ToolCall | undefined {
  const { type, command, changes, server, tool, query } = item;
  const id = asString(item.id) ?? "";
  if (type === "command_execution") return startedCall(id, "shell", { command }, at);
  if (type === "file_change") return startedCall(id, "apply_patch", { changes }, at);
  if (type === "web_search") return startedCall(id, "web_search", { query }, at);
  if (type === "collab_tool_call") return startedCall(id, asString(tool) ?? "spawn_agent", { prompt: item.prompt }, at);
  if (type !== "mcp_tool_call") return undefined;
  return startedCall(id, `mcp__${asString(server)}__${asString(tool)}`, asObject(item.arguments), at);
}

function execResultOf({ status, exit_code, aggregated_output, result: reply, error }: JsonObject): CallResult {
  const exit = asNumber(exit_code);
  const result =
    asString(aggregated_output) ?? asString(asObject(error).message) ?? textOfContent(asObject(reply).content);
  if (status === "declined") return { status: "denied", result, exit };
  return { status: status === "failed" || exit ? "failed" : "ok", result, exit };
}

function execItemEvents(item: JsonObject, isComplete: boolean, at: number): SessionEventBody[] {
  if (item.type === "agent_message")
    return isComplete ? [REPLY, { type: "agent-text", text: asString(item.text) ?? "" }] : [];
  if (item.type === "todo_list") {
    const todos = asObjects(item.items).map((todo) => ({
      content: asString(todo.text) ?? "",
      status: todo.completed ? "completed" : "pending",
    }));
    return [{ type: "todos", todos }];
  }
  const call = execCallOf(item, at);
  if (!call) return [];
  const results: SessionEventBody[] = isComplete ? [{ type: "result", id: call.id, result: execResultOf(item) }] : [];
  return [REPLY, { type: "call", call }, ...results];
}

/** Reads a line of `codex exec --json`, which names no model and gives usage only as its thread's total. */
function execEvents(line: JsonObject, at: number, session: SessionInfo): SessionEventBody[] | undefined {
  const { type } = line;
  if (type === "thread.started") {
    // `turn` holds the latest thread's id. A new thread counts its tokens from zero, and a resumed one counts on.
    const thread = asString(line.thread_id);
    const info: SessionInfo = { id: session.id ?? thread, turn: thread, source: "codex", format: "stream" };
    const isAnotherThread = session.turn !== undefined && session.turn !== thread;
    return [
      { type: "session-info", info },
      { type: "usage", usage: isAnotherThread ? { counter: { tokens: 0 } } : {} },
    ];
  }
  if (type === "turn.started") return [SOURCE_IS_CODEX, TURN_START];
  if (type === "turn.completed")
    return [{ type: "usage", usage: threadUsage(asObject(line.usage), session) }, FINISHED];
  if (type === "turn.failed") return [failureEvent(asObject(line.error))];
  if (type === "error" && session.source === "codex")
    return statusEvents({ ...line, type: "stream_error" }, at, session);
  if (!asString(type)?.startsWith("item.")) return undefined;
  return [SOURCE_IS_CODEX, ...execItemEvents(asObject(line.item), type === "item.completed", at)];
}

function ownLineEvents(line: JsonObject, at: number, session: SessionInfo): SessionEventBody[] | undefined {
  const { type, payload } = line;
  if (!isMapping(payload)) {
    // Early releases wrote the header and the items with no `payload` around them.
    if (type === undefined && "instructions" in line) return headerEvents(line, at, session);
    return responseItemEvents(line, at, session) ?? execEvents(line, at, session);
  }
  if (type === "session_meta") return headerEvents(payload, at, session);
  if (type === "turn_context") {
    const [directory, model, mode] = [payload.cwd, payload.model, asObject(payload.sandbox_policy).type].map(asString);
    return [{ type: "session-info", info: { directory, model, mode } }];
  }
  if (type === "response_item") return [SOURCE_IS_CODEX, ...(responseItemEvents(payload, at, session) ?? [])];
  if (type === "event_msg") return [SOURCE_IS_CODEX, ...statusEvents(payload, at, session)];
  if (type === "compacted") return [{ type: "compaction" }];
  return BOOKKEEPING.includes(asString(type) ?? "") ? [] : undefined;
}

/** Returns the events of one line, or `undefined` if the line is not Codex's. */
export function codexEvents(line: JsonObject, at: number, session: SessionInfo): SessionEventBody[] | undefined {
  const isCopying = session.history === "copied";
  const copied = isCopying ? copiedLineEvents(line, at, session) : undefined;
  if (copied) return copied;
  const isInRollout = session.source === "codex" && session.format !== "stream" && line.timestamp !== undefined;
  const events = ownLineEvents(line, at, session) ?? (isInRollout ? [UNKNOWN_LINE] : undefined);
  return isCopying ? [{ type: "session-info", info: { history: "own" } }, ...(events ?? [])] : events;
}
