// Reads the event that Claude Code or Codex gives a hook on standard input.
import { asObject, asString } from "../adapters/agents/json-access.js";
import { startedCall } from "../adapters/agents/tool-calls.js";
import { WatchdogError } from "../model/errors.js";
import type { ToolCall } from "../model/session.js";
import { isMapping, parseJson } from "../text/json.js";

export interface HookEvent {
  program: "claude-code" | "codex";
  /** Claude Code reports a call that failed as `PostToolUseFailure`. Codex reports every call as `PostToolUse`. */
  name: "PreToolUse" | "PostToolUse" | "PostToolUseFailure";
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

const EVENT_NAMES: HookEvent["name"][] = ["PreToolUse", "PostToolUse", "PostToolUseFailure"];
const ADVICE = "The hook reads one event from Claude Code or Codex. Set it up with `agent-watchdog hook install`.";

/** Returns `undefined` for an event that is not about a tool call. Throws if the text is no event at all. */
export function parseEvent(text: string, now: number): HookEvent | undefined {
  const json = parseJson(text);
  if (!isMapping(json) || typeof json.hook_event_name !== "string") {
    const problem = !text.trim() ? "is empty" : json === undefined ? "is not valid JSON" : "has no hook_event_name";
    throw new WatchdogError(`The input ${problem}. ${ADVICE}`);
  }
  const name = EVENT_NAMES.find((known) => known === json.hook_event_name);
  if (!name) return undefined;
  const [tool, transcriptPath] = [asString(json.tool_name), asString(json.transcript_path)];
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
    call: startedCall(asString(json.tool_use_id) ?? "", tool, asObject(json.tool_input), now),
    response: json.tool_response,
    error: asString(json.error),
    isInterrupt: json.is_interrupt === true,
  };
}
