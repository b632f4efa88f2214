import type { ToolCall } from "../../model/session.js";
import { isMapping } from "../../text/json.js";
import { startedCall } from "../conversation/calls.js";
import { type About, type Ending, FINISHED, type Happening, providerFailure } from "../conversation/events.js";
import { type Fields, fields, number, prose, records, sum, text } from "../conversation/loose.js";
import { repositoryAt } from "../host/git-files.js";
import { codexCall, codexEnding } from "./codex-calls.js";

const REPLY: Happening = { type: "reply" };
const CODEX: Happening = { type: "about", about: { source: "codex" } };

/** Codex gives the model its own notes as if from the user. */
const INJECTED = /^\s*(?:<[a-z_]+>|# AGENTS\.md)/;

function fromMeta(meta: Fields, known: About): Happening[] {
  // A fork repeats the header of the session that it came from.
  if (known.id !== undefined) return [];
  const git = fields(meta.git);
  const spawn = fields(fields(fields(meta.source).subagent).thread_spawn);
  const about = {
    id: text(meta.id),
    parentId: text(meta.parent_thread_id ?? spawn.parent_thread_id),
    agent: text(meta.agent_role ?? meta.agent_nickname),
    directory: text(meta.cwd),
    branch: text(git.branch),
    remote: repositoryAt(text(git.repository_url)),
  };
  return [{ type: "about", about }];
}

function fromItem(item: Fields, at: number, known: About): Happening[] | undefined {
  switch (item.type) {
    case "message": {
      const said = prose(item.content);
      if (item.role === "user") return INJECTED.test(said) ? [] : [{ type: "prompt" }];
      if (item.role !== "assistant") return [];
      // Older releases mark no end of a turn. There, words end it unless a call follows them.
      const last = item.phase === "final_answer" || (item.phase !== "commentary" && known.turn === undefined);
      return [REPLY, { type: "say", text: said }, ...(last ? [FINISHED] : [])];
    }
    case "reasoning":
      return [REPLY];
    case "function_call":
    case "custom_tool_call":
    case "local_shell_call":
      return [CODEX, REPLY, { type: "call", call: codexCall(item, at) }];
    case "function_call_output":
    case "custom_tool_call_output":
      return [{ type: "result", id: text(item.call_id) ?? "", ending: codexEnding(item.output) }];
    default:
      return undefined;
  }
}

function failure({ message }: Fields): Happening {
  return providerFailure(text(message) ?? "");
}

function fromEvent(event: Fields): Happening[] {
  switch (event.type) {
    case "token_count": {
      const info = fields(event.info);
      const usage = {
        used: number(fields(info.last_token_usage).total_tokens),
        limit: number(info.model_context_window),
        totalTokens: number(fields(info.total_token_usage).total_tokens),
      };
      return [{ type: "usage", usage }];
    }
    case "task_started":
    case "turn_started":
      return [{ type: "about", about: { turn: text(event.turn_id) ?? "unnamed" } }, { type: "prompt" }];
    case "task_complete":
    case "turn_complete":
      return [isMapping(event.error) ? failure(event.error) : FINISHED];
    case "turn_aborted":
      return [{ type: "end", state: "aborted" }];
    case "error":
      return [failure(event)];
    case "stream_error":
      return [{ type: "retry", retry: { message: text(event.message) ?? "" } }];
    default:
      return [];
  }
}

function execCall(item: Fields, at: number): ToolCall | undefined {
  const { type, command, changes, server, tool, query } = item;
  const id = text(item.id) ?? "";
  if (type === "command_execution") return startedCall(id, "shell", { command }, at);
  if (type === "file_change") return startedCall(id, "apply_patch", { changes }, at);
  if (type === "web_search") return startedCall(id, "web_search", { query }, at);
  if (type === "collab_tool_call") return startedCall(id, text(tool) ?? "spawn_agent", { prompt: item.prompt }, at);
  if (type !== "mcp_tool_call") return undefined;
  return startedCall(id, `mcp__${text(server)}__${text(tool)}`, fields(item.arguments), at);
}

function execEnding({ status, exit_code, aggregated_output, result, error }: Fields): Ending {
  const exit = number(exit_code);
  const said = text(aggregated_output) ?? text(fields(error).message) ?? prose(fields(result).content);
  return {
    status: status === "declined" ? "denied" : status === "failed" || exit ? "failed" : "ok",
    result: said,
    exit,
  };
}

function fromExecItem(item: Fields, done: boolean, at: number): Happening[] {
  if (item.type === "agent_message") return done ? [REPLY, { type: "say", text: text(item.text) ?? "" }] : [];
  if (item.type === "todo_list") {
    const todos = records(item.items).map((todo) => ({
      content: text(todo.text) ?? "",
      status: todo.completed ? "completed" : "pending",
    }));
    return [{ type: "todos", todos }];
  }
  const call = execCall(item, at);
  if (!call) return [];
  const ended: Happening[] = done ? [{ type: "result", id: call.id, ending: execEnding(item) }] : [];
  return [REPLY, { type: "call", call }, ...ended];
}

/** A line of `codex exec --json`. */
function fromExec(line: Fields, at: number, known: About): Happening[] | undefined {
  const { input_tokens, output_tokens } = fields(line.usage);
  if (line.type === "thread.started") return [CODEX, { type: "about", about: { id: text(line.thread_id) } }];
  if (line.type === "turn.started") return [CODEX, { type: "prompt" }];
  if (line.type === "turn.completed") {
    return [{ type: "usage", usage: { tokens: sum(input_tokens, output_tokens) } }, FINISHED];
  }
  if (line.type === "turn.failed") return [failure(fields(line.error))];
  if (line.type === "error" && known.source === "codex") return fromEvent({ ...line, type: "stream_error" });
  if (!text(line.type)?.startsWith("item.")) return undefined;
  return [CODEX, ...fromExecItem(fields(line.item), line.type === "item.completed", at)];
}

/** Nothing if the line is not Codex's. */
export function codexEvents(line: Fields, at: number, known: About): Happening[] | undefined {
  const { type, payload } = line;
  if (!isMapping(payload)) {
    // Early releases wrote the header and the items bare.
    if (type === undefined && "instructions" in line) return [CODEX, ...fromMeta(line, known)];
    return fromItem(line, at, known) ?? fromExec(line, at, known);
  }
  if (type === "session_meta") return [CODEX, ...fromMeta(payload, known)];
  if (type === "turn_context") return [{ type: "about", about: { directory: text(payload.cwd) } }];
  if (type === "response_item") return [CODEX, ...(fromItem(payload, at, known) ?? [])];
  if (type === "event_msg") return [CODEX, ...fromEvent(payload)];
  return type === "compacted" ? [{ type: "compaction" }] : undefined;
}
