// Reads the event that Claude Code or Codex gives a hook on standard input.
import { asObject, asObjects, asString, type JsonObject } from "../adapters/agents/json-access.js";
import { startedCall } from "../adapters/agents/tool-calls.js";
import { WatchdogError } from "../model/errors.js";
import type { ToolCall } from "../model/session.js";
import { isMapping, parseJson } from "../text/json.js";

export interface HookEvent {
  program: "claude-code" | "codex";
  /**
   * Claude Code reports a call that failed as `PostToolUseFailure`. Codex reports every call as `PostToolUse`.
   * `PostToolBatch` stands for a reply whose calls were all invalid, for which Claude Code has no other event.
   */
  name: "PreToolUse" | "PostToolUse" | "PostToolUseFailure" | "PostToolBatch";
  sessionId?: string;
  /** Set in a sub-agent, whose `sessionId` and `transcriptPath` are its parent's in Claude Code. */
  agentId?: string;
  /** Codex's id for the turn. */
  turnId?: string;
  transcriptPath?: string;
  /** The folder that the agent works in. */
  cwd?: string;
  /** The call as it starts, with no result even after it has run. */
  call: ToolCall;
  /** After a call: what the tool returned, in the program's own shape. */
  response?: unknown;
  /** After a call that failed in Claude Code: its error, and whether a person interrupted it. */
  error?: string;
  isInterrupt: boolean;
}

const EVENT_NAMES: HookEvent["name"][] = ["PreToolUse", "PostToolUse", "PostToolUseFailure", "PostToolBatch"];
const ADVICE = "The hook reads one event from Claude Code or Codex. Set it up with `agent-watchdog hook install`.";

/** The last of a batch's calls, if none of them got as far as running, as with an edit of text that is not there. */
function lastInvalidCall({ tool_calls }: JsonObject): JsonObject | undefined {
  const calls = asObjects(tool_calls);
  const areInvalid = calls.every(({ tool_response }) => asString(tool_response)?.startsWith("<tool_use_error>"));
  return areInvalid ? calls.at(-1) : undefined;
}

/** Returns `undefined` for an event that is not about a tool call. Throws if the text is no event at all. */
export function parseEvent(text: string, now: number): HookEvent | undefined {
  const json = parseJson(text);
  if (!isMapping(json) || typeof json.hook_event_name !== "string") {
    const problem = !text.trim() ? "is empty" : json === undefined ? "is not valid JSON" : "has no hook_event_name";
    throw new WatchdogError(`The input ${problem}. ${ADVICE}`);
  }
  const name = EVENT_NAMES.find((known) => known === json.hook_event_name);
  const call = name === "PostToolBatch" ? lastInvalidCall(json) : json;
  if (!name || !call) return undefined;
  const [tool, transcriptPath] = [asString(call.tool_name), asString(json.transcript_path)];
  if (!tool) throw new WatchdogError(`The ${name} event has no tool_name. ${ADVICE}`);
  const isCodex = "turn_id" in json || /(?:^|\/)rollout-[^/]*$/.test(transcriptPath ?? "");
  return {
    program: isCodex ? "codex" : "claude-code",
    name,
    sessionId: asString(json.session_id),
    agentId: asString(json.agent_id),
    turnId: asString(json.turn_id),
    transcriptPath,
    cwd: asString(json.cwd),
    call: startedCall(asString(call.tool_use_id) ?? "", tool, asObject(call.tool_input), now),
    response: call.tool_response,
    error: asString(json.error),
    isInterrupt: json.is_interrupt === true,
  };
}
