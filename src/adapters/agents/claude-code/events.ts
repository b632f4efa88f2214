// Translates the lines of Claude Code's transcripts, and of its `--output-format stream-json`, into session events.
import type { RunFailure, UsageLimit } from "../../../model/session.js";
import {
  ABORTED,
  type CallResult,
  FINISHED,
  OUTPUT_LIMIT,
  type PromptOrigin,
  promptEvent,
  providerFailure,
  type RequestUsage,
  type SessionEventBody,
  type SessionInfo,
  UNKNOWN_LINE,
} from "../../../model/session-events.js";
import { SECOND } from "../../../model/time.js";
import { isMapping } from "../../../text/json.js";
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
import { hashImages, startedCall } from "../tool-calls.js";
import {
  knownTokensIn,
  nestedRequestsOf,
  quotaOf,
  requestsOf,
  runUsageOf,
  sessionTotalOf,
  subagentRequestsOf,
} from "./usage.js";

/** How a call's result starts if a person, a permission rule or a hook refused the call. */
const DENIAL =
  /^(?:<tool_use_error>)?(?:Error: )?(?:The user doesn't want to (?:proceed|take this action)|Permission (?:to use [\s\S]* (?:has been|was) denied|for this [\w ]{1,30} (?:has been|was) denied)|Claude requested permissions? to|This (?:Bash )?command (?:requires approval|contains multiple operations)|PreToolUse:\S+ hook (?:blocking )?error|Hook PreToolUse:\S+ denied|.{0,40}denied by your permission settings)/;

/** The result of a call that was dropped, because another in the same reply failed. */
const CANCELLATION = /^<tool_use_error>(?:Sibling tool call errored|Cancelled: parallel tool call)/;

/** The record of a slash command or shell command that the person ran. The model does not answer these. */
const LOCAL_COMMAND = /^\s*<(?:command-(?:name|message)|local-command-|bash-(?:input|stdout|stderr))/;

/** The kinds of dated line that are known to hold nothing of the conversation. */
const BOOKKEEPING = /^(?:attachment|progress|queue-operation|api-request|file-history|pr-link|stream_event|tool_)/;

function isStreamLine({ sessionId, session_id }: JsonObject): boolean {
  return sessionId === undefined && session_id !== undefined;
}

function diffOf({ structuredPatch }: JsonObject): string | undefined {
  const lines = asObjects(structuredPatch).flatMap((hunk) => (Array.isArray(hunk.lines) ? hunk.lines : []));
  return lines.filter((line) => typeof line === "string").join("\n") || undefined;
}

/** Newer releases record a refusal in a field, whatever its words: on the line, or in stream-json for each call. */
function isMarkedAsRefused(line: JsonObject, { tool_use_id }: JsonObject): boolean {
  const meta = asObjects(line.tool_result_meta).find(({ id }) => id === tool_use_id);
  const { decision } = asObject(line.permissionDecision ?? meta?.permission_decision);
  return decision === "reject" || (decision === undefined && asString(line.toolDenialKind) !== undefined);
}

function callResultOf(block: JsonObject, details: JsonObject, line: JsonObject): CallResult {
  const result = textOfContent(block.content);
  if (block.is_error !== true)
    return { status: "ok", result, omittedHash: hashImages(block.content), diff: diffOf(details) };
  if (CANCELLATION.test(result)) return { status: "failed", result, isCancelled: true };
  const exit = /^(?:Error: )?Exit code (\d{1,9})/.exec(result)?.[1];
  const isDenied = isMarkedAsRefused(line, block) || DENIAL.test(result);
  return { status: isDenied ? "denied" : "failed", result, exit: exit ? Number(exit) : undefined };
}

/** Returns who sent an automatic prompt, or `undefined` for any other. Older releases mark one only in its text. */
function automaticOriginOf({ origin, promptSource, isSynthetic }: JsonObject, text: string): PromptOrigin | undefined {
  if (/^\s*\w+ hook feedback/.test(text)) return "hook";
  const { kind = "human" } = asObject(origin);
  const isAutomatic =
    kind !== "human" || promptSource === "system" || isSynthetic === true || /^\s*<task-notification>/.test(text);
  return isAutomatic ? "program" : undefined;
}

function userEvents(line: JsonObject, fromSubagent: boolean): SessionEventBody[] {
  const { content } = asObject(line.message);
  const details = asObject(line.toolUseResult ?? line.tool_use_result);
  const results = asObjects(content).flatMap((block): SessionEventBody[] => {
    if (block.type !== "tool_result") return [];
    return [{ type: "result", id: asString(block.tool_use_id) ?? "", result: callResultOf(block, details, line) }];
  });
  const text = textOfContent(content);
  // What a person chooses in the menu of a usage limit is recorded as a command's output.
  const notice = /^<local-command-stdout>(Automatic continue [^<]*)/.exec(text)?.[1];
  if (notice && !fromSubagent) return [...results, ...noticeEvents(notice)];
  if (fromSubagent || line.isCompactSummary || LOCAL_COMMAND.test(text)) return results;
  const origin = automaticOriginOf(line, text);
  // The other `isMeta` lines are context for the model, such as a skill's text, and are not prompts.
  if (line.isMeta && !origin) return results;
  // A message from a peer, or the prompt to go on after a usage limit, is `isMeta` too, but starts a turn of its own.
  if (origin && (line.isMeta || line.isSynthetic) && line.turnOrigin === undefined)
    return [...results, promptEvent("injected-prompt", text, origin)];
  if (text.startsWith("[Request interrupted by user")) return [...results, ABORTED];
  if (results.length > 0) return results;
  return [promptEvent("prompt", text, origin ?? (line.isSidechain === true ? "program" : "person"))];
}

function usageEvents(requests: RequestUsage[]): SessionEventBody[] {
  return requests.map((request) => ({ type: "usage", usage: { request } }));
}

function assistantEvents(line: JsonObject, fromSubagent: boolean, at: number): SessionEventBody[] {
  const message = asObject(line.message);
  const calls = asObjects(message.content)
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }): SessionEventBody => {
      const call = startedCall(asString(id) ?? "", asString(name) ?? "", asObject(input), at);
      return { type: "call", fromSubagent, call: { branch: asString(line.gitBranch), ...call } };
    });
  if (fromSubagent) return [...usageEvents(subagentRequestsOf(line)), ...calls];
  const text = textOfContent(message.content);
  if (line.isApiErrorMessage === true || asString(line.error)) {
    const status =
      asNumber(line.apiErrorStatus ?? line.api_error_status) ??
      (Number(/^API Error: (\d{3})\b/.exec(text)?.[1]) || undefined);
    const limit = rejectingLimitOf(line.quotaLimits);
    if (limit)
      return [
        { type: "usage-limit", limit },
        { type: "failure", error: { kind: "provider", message: text, status, limit } },
      ];
    return [/output token maximum/.test(text) ? OUTPUT_LIMIT : providerFailure(text, status)];
  }
  const replyId = asString(message.id) ?? asString(line.requestId);
  const [request, ...otherRequests] = requestsOf(line);
  const tokens = request && knownTokensIn(request);
  // Some releases give no stop reason. In those, text ends the turn unless a call follows it. In a stream, only the
  // `result` line ends the turn.
  const stopReason = asString(message.stop_reason) ?? (text && !isStreamLine(line) ? "end_turn" : "tool_use");
  const turnContinues = calls.length > 0 || stopReason === "tool_use" || stopReason === "pause_turn";
  return [
    { type: "reply", id: replyId },
    { type: "usage", usage: { used: tokens, tokens, reply: replyId, request } },
    ...usageEvents(otherRequests),
    { type: "agent-text", text },
    ...calls,
    ...(turnContinues ? [] : [stopReason === "max_tokens" ? OUTPUT_LIMIT : FINISHED]),
  ];
}

/**
 * An interactive session says whether it will go on by itself after a usage limit, and when it no longer will. The wait is
 * "stopped" if the program gives up. It is "cancelled" by a person, or else because the program exited or relaunched.
 */
function noticeEvents(notice: string): SessionEventBody[] {
  const isOff = /^Automatic continue (?:cancelled|stopped|did not run)|will not resume/i.test(notice);
  if (!isOff && !/limit reached.{0,80}continu\w+ (?:automatically|shortly)/i.test(notice)) return [];
  const isCancelled = /^Automatic continue (?:cancelled(?!.{0,20}(?:exited|relaunched))|was turned off)/i.test(notice);
  return [{ type: "usage-limit", limit: { resumesItself: !isOff }, isCancelled }];
}

function systemEvents(line: JsonObject, at: number): SessionEventBody[] {
  if (line.subtype === "compact_boundary") return [{ type: "compaction" }];
  if (line.subtype === "init")
    return [{ type: "usage", usage: { startsRun: true } }, promptEvent("prompt", "", "program")];
  if (line.subtype === "turn_duration") return [FINISHED];
  if (line.subtype === "informational") return noticeEvents(asString(line.content) ?? "");
  if (line.subtype !== "api_error" && line.subtype !== "api_retry") return [];
  const status = asNumber(asObject(line.error).status ?? line.error_status);
  const until = at + Math.min(Math.abs(sumNumbers(line.retryInMs, line.retry_delay_ms)), 2 ** 32);
  const message = status ? `The provider answered ${status}.` : "The provider could not be reached.";
  return [{ type: "retry", retry: { until, message } }];
}

function cutOffAt(limit: RunFailure): SessionEventBody {
  return { type: "end", state: "aborted", runFailure: limit };
}

/** A run reports success even if it never asked the model, or ended its turn to wait for sub-agents in the background. */
function successfulEnding({ num_turns, total_cost_usd, subagent_stats }: JsonObject): SessionEventBody {
  if (num_turns === 0 && total_cost_usd === 0) return { type: "end", state: "finished", runFailure: "not-started" };
  const { spawned, started_in_background, completed, failed, killed } = asObject(subagent_stats);
  const running = sumNumbers(spawned) - sumNumbers(completed, failed, ...Object.values(asObject(killed)));
  return started_in_background && running > 0
    ? { type: "end", state: "finished", runFailure: "subagents-running" }
    : FINISHED;
}

/** A provider's error has the subtype `success`. An interrupt has `error_during_execution`, as a crash does. */
function runEnding(line: JsonObject): SessionEventBody {
  const { is_error, subtype, result, errors, terminal_reason, api_error_status } = line;
  if (subtype === "error_max_turns") return cutOffAt("turn-limit");
  if (subtype === "error_max_budget_usd") return cutOffAt("budget-limit");
  if (asString(terminal_reason)?.startsWith("aborted")) return ABORTED;
  const isOwnError = asString(subtype)?.startsWith("error");
  if (is_error !== true && !isOwnError) return successfulEnding(line);
  const message = asString(result) ?? asString([errors].flat()[0]) ?? asString(subtype) ?? "";
  const status = asNumber(api_error_status);
  if (!isOwnError || status || /^API Error/.test(message)) return providerFailure(message, status);
  return { type: "failure", error: { kind: "other", message }, runFailure: "errored" };
}

/** Reads the last line of stream-json. */
function runResultEvents(line: JsonObject, session: SessionInfo): SessionEventBody[] {
  const run = runUsageOf(line);
  // A file may hold several sessions. A later one's cost does not include the first's, and without `paidTokens` it
  // cannot be taken for a running total.
  if (session.id !== undefined && session.id !== (line.session_id ?? session.id)) run.paidTokens = undefined;
  return [{ type: "usage", usage: { run } }, runEnding(line)];
}

/** Claude Code also records a limit that is only near, or that paid extra usage covers. Neither stops the work. */
function rejectingLimitOf(quota: unknown): UsageLimit | undefined {
  const { status, resetsAt, isUsingOverage } = asObject(quota);
  const time = asTime(sumNumbers(resetsAt) * SECOND);
  return status === "rejected" && isUsingOverage !== true && time ? { resetsAt: time } : undefined;
}

function rateLimitEvents(quota: JsonObject): SessionEventBody[] {
  const limit = rejectingLimitOf(quota);
  const usage: SessionEventBody = { type: "usage", usage: { quota: quotaOf(quota) } };
  if (!limit) return [usage];
  return [
    usage,
    { type: "usage-limit", limit },
    { type: "retry", retry: { until: limit.resetsAt, message: "A usage limit was reached." } },
  ];
}

/** Reads a line that is not part of the conversation, such as an attachment or a progress report. */
function bookkeepingEvents(line: JsonObject): SessionEventBody[] {
  // This line is written when the process ends, so nothing is left to go on after a usage limit.
  if (line.type === "cost-state")
    return [
      { type: "usage", usage: { total: sessionTotalOf(line) } },
      { type: "usage-limit", limit: { resumesItself: false } },
    ];
  if (line.type === "progress") return usageEvents(nestedRequestsOf(line));
  const attachment = asObject(line.attachment);
  if (attachment.type === "max_turns_reached") return [cutOffAt("turn-limit")];
  // A headless run writes nothing after this, and would seem to have stalled. A Stop hook comes when the turn is over.
  if (attachment.type === "hook_stopped_continuation" && !asString(attachment.hookEvent)?.endsWith("Stop"))
    return [{ type: "end", state: "aborted", isByHook: true }];
  // A prompt that arrives while the agent is busy is attached to the running turn.
  if (attachment.type !== "queued_command" || attachment.commandMode === "bash") return [];
  const text = textOfContent(attachment.prompt);
  const origin = automaticOriginOf(attachment, text) ?? (attachment.commandMode === "prompt" ? "person" : "program");
  return [promptEvent("injected-prompt", text, origin)];
}

function sessionInfoOf(line: JsonObject, session: SessionInfo): SessionInfo {
  if (isStreamLine(line))
    return {
      id: session.id ?? asString(line.session_id),
      source: "claude-code",
      directory: asString(line.cwd),
      format: "stream",
    };
  const id = asString(line.sessionId);
  // A sub-agent's own file carries its parent's session id, and its very first line is marked `isSidechain`.
  const isChild = line.isSidechain === true && (session.parentId !== undefined || session.source === undefined);
  return {
    id: isChild ? asString(line.agentId) && `agent-${line.agentId}` : id,
    parentId: isChild ? id : undefined,
    source: "claude-code",
    agent: asString(line.agentName),
    mode: asString(line.permissionMode),
    directory: asString(line.cwd),
  };
}

/** Returns the events of one line, or `undefined` if the line is not Claude Code's. */
export function claudeCodeEvents(line: JsonObject, at: number, session: SessionInfo): SessionEventBody[] | undefined {
  const { type } = line;
  const isMessage =
    (type === "user" || type === "assistant") &&
    isMapping(line.message) &&
    !isMapping(line.message.content) &&
    (type === "assistant" || "content" in line.message);
  // A fork starts with a copy of another session's lines. The calls in them belong to that session.
  if (isMapping(line.forkedFrom)) return [{ type: "usage", usage: { isCopied: true } }];
  if (type === "rate_limit_event") return rateLimitEvents(asObject(line.rate_limit_info));
  // Early releases gave a result no session id.
  const endsRun = type === "result" && session.format === "stream" && session.source === "claude-code";
  if (!isMessage && !endsRun && (line.sessionId ?? line.session_id) === undefined) return undefined;
  if (!isMessage && type !== "system" && type !== "result") {
    const agent = asString(line.agentName ?? line.agentSetting);
    if (line.timestamp !== undefined && !BOOKKEEPING.test(asString(type) ?? "")) {
      const id = session.id ?? asString(line.sessionId ?? line.session_id);
      return [
        { type: "session-info", info: { id, agent, directory: session.directory ?? asString(line.cwd) } },
        UNKNOWN_LINE,
      ];
    }
    return [{ type: "session-info", info: { agent, mode: asString(line.permissionMode) } }, ...bookkeepingEvents(line)];
  }
  const info = sessionInfoOf(line, session);
  const infoEvent: SessionEventBody = { type: "session-info", info };
  const fromSubagent = (line.isSidechain === true && !info.parentId) || asString(line.parent_tool_use_id) !== undefined;
  if (type === "user") return [infoEvent, ...userEvents(line, fromSubagent)];
  if (type === "assistant") return [infoEvent, ...assistantEvents(line, fromSubagent, at)];
  if (fromSubagent) return [infoEvent];
  return [infoEvent, ...(type === "system" ? systemEvents(line, at) : runResultEvents(line, session))];
}
