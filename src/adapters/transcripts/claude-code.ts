import { SECOND } from "../../model/time.js";
import { isMapping } from "../../text/json.js";
import { digestOfImages, startedCall } from "../conversation/calls.js";
import {
  type About,
  type Ending,
  FINISHED,
  type Happening,
  OUTPUT_LIMIT,
  providerFailure,
} from "../conversation/events.js";
import { type Fields, fields, moment, number, prose, records, sum, text } from "../conversation/loose.js";

const DENIAL =
  /^(?:<tool_use_error>)?(?:Error: )?(?:The user doesn't want to (?:proceed|take this action)|Permission (?:to use [\s\S]* (?:has been|was) denied|for this [\w ]{1,30} (?:has been|was) denied)|Claude requested permissions? to|This (?:Bash )?command (?:requires approval|contains multiple operations)|PreToolUse:\S+ hook (?:blocking )?error|Hook PreToolUse:\S+ denied|.{0,40}denied by your permission settings)/;

/** What the person's own slash and shell commands leave behind. The model does not answer these. */
const LOCAL = /^\s*<(?:command-(?:name|message)|local-command-|bash-(?:input|stdout|stderr))/;

function diffOf({ structuredPatch }: Fields): string | undefined {
  const lines = records(structuredPatch).flatMap((hunk) => (Array.isArray(hunk.lines) ? hunk.lines : []));
  return lines.filter((line) => typeof line === "string").join("\n") || undefined;
}

function endingOf(block: Fields, details: Fields): Ending {
  const result = prose(block.content);
  if (block.is_error !== true)
    return { status: "ok", result, omitted: digestOfImages(block.content), diff: diffOf(details) };
  const exit = /^(?:Error: )?Exit code (\d{1,9})/.exec(result)?.[1];
  return { status: DENIAL.test(result) ? "denied" : "failed", result, exit: exit ? Number(exit) : undefined };
}

function fromUser(line: Fields, { content }: Fields, aside: boolean): Happening[] {
  const details = fields(line.toolUseResult ?? line.tool_use_result);
  const results = records(content)
    .filter(({ type }) => type === "tool_result")
    .map(
      (block): Happening => ({ type: "result", id: text(block.tool_use_id) ?? "", ending: endingOf(block, details) }),
    );
  const said = prose(content);
  if (aside || line.isMeta || line.isCompactSummary || LOCAL.test(said)) return results;
  if (said.startsWith("[Request interrupted by user")) return [...results, { type: "end", state: "aborted" }];
  return results.length > 0 ? results : [{ type: "prompt" }];
}

function fromAssistant(line: Fields, message: Fields, aside: boolean, at: number): Happening[] {
  const calls = records(message.content)
    .filter(({ type }) => type === "tool_use")
    .map(({ id, name, input }): Happening => {
      const call = startedCall(text(id) ?? "", text(name) ?? "", fields(input), at);
      return { type: "call", aside, call: { branch: text(line.gitBranch), ...call } };
    });
  if (aside) return calls;
  const said = prose(message.content);
  if (line.isApiErrorMessage === true || text(line.error)) {
    const status = number(line.apiErrorStatus) ?? (Number(/^API Error: (\d{3})\b/.exec(said)?.[1]) || undefined);
    return [/output token maximum/.test(said) ? OUTPUT_LIMIT : providerFailure(said, status)];
  }
  const reply = text(message.id) ?? text(line.requestId);
  const usage = fields(message.usage);
  const { input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens } = usage;
  const tokens = sum(input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens);
  // Some releases give no stop reason. There, words end the turn unless a call follows them.
  const stop = text(message.stop_reason) ?? (said ? "end_turn" : "tool_use");
  const goesOn = calls.length > 0 || stop === "tool_use" || stop === "pause_turn";
  return [
    { type: "reply", id: reply },
    { type: "usage", usage: isMapping(message.usage) ? { used: tokens, tokens, reply } : {} },
    { type: "say", text: said },
    ...calls,
    ...(goesOn ? [] : [stop === "max_tokens" ? OUTPUT_LIMIT : FINISHED]),
  ];
}

function fromSystem(line: Fields, at: number): Happening[] {
  if (line.subtype === "compact_boundary") return [{ type: "compaction" }];
  if (line.subtype === "turn_duration") return [FINISHED];
  if (line.subtype !== "api_error" && line.subtype !== "api_retry") return [];
  const status = number(fields(line.error).status ?? line.error_status);
  const retry = {
    until: at + Math.min(Math.abs(sum(line.retryInMs, line.retry_delay_ms)), 2 ** 32),
    message: status ? `The provider answered ${status}.` : "The provider could not be reached.",
  };
  return [{ type: "retry", retry }];
}

/** The line that closes `--output-format stream-json`. Running out of turns or budget is a stop that was asked for. */
function fromResult({ is_error, subtype, result, total_cost_usd }: Fields): Happening[] {
  const cost: Happening = { type: "usage", usage: { totalCostUsd: number(total_cost_usd) } };
  if (text(subtype)?.startsWith("error_max")) return [cost, { type: "end", state: "aborted" }];
  return [cost, is_error === true ? providerFailure(text(result) ?? text(subtype) ?? "") : FINISHED];
}

/** stream-json tells of a usage limit each time it comes nearer. Only `rejected` stops the work. */
function fromRateLimit({ status, resetsAt }: Fields): Happening[] {
  const until = moment(sum(resetsAt) * SECOND) || undefined;
  return status === "rejected" ? [{ type: "retry", retry: { until, message: "A usage limit was reached." } }] : [];
}

function aboutOf(line: Fields, known: About): About {
  const id = text(line.sessionId ?? line.session_id);
  // A sub-agent's own file carries its parent's session id, and starts on a sidechain.
  const child = line.isSidechain === true && (known.parentId !== undefined || known.source === undefined);
  return {
    id: child ? text(line.agentId) && `agent-${line.agentId}` : id,
    parentId: child ? id : undefined,
    source: "claude-code",
    agent: text(line.agentName),
    directory: text(line.cwd),
  };
}

/** The name that a person gave the session, if this line holds it. */
export function titleIn(line: Fields): string | undefined {
  return text(line.customTitle);
}

/** Nothing if the line is not Claude Code's. */
export function claudeCodeEvents(line: Fields, at: number, known: About): Happening[] | undefined {
  const { type, message } = line;
  const spoken = (type === "user" || type === "assistant") && isMapping(message);
  // A fork opens with a copy of another session, whose calls were that one's.
  if (isMapping(line.forkedFrom)) return [];
  if (type === "rate_limit_event") return fromRateLimit(fields(line.rate_limit_info));
  if (!spoken && (line.sessionId ?? line.session_id) === undefined) return undefined;
  if (!spoken && type !== "system" && type !== "result") {
    return [{ type: "about", about: { agent: text(line.agentName ?? line.agentSetting) } }];
  }

  const about = aboutOf(line, known);
  const aside = (line.isSidechain === true && !about.parentId) || text(line.parent_tool_use_id) !== undefined;
  const rest = (): Happening[] => {
    if (type === "user") return fromUser(line, fields(message), aside);
    if (type === "assistant") return fromAssistant(line, fields(message), aside, at);
    if (aside) return [];
    return type === "system" ? fromSystem(line, at) : fromResult(line);
  };
  return [{ type: "about", about }, ...rest()];
}
