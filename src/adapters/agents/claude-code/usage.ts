// Reads what Claude Code's lines say about tokens, cost and a subscription's quota.
import { sum } from "../../../model/collections.js";
import { LIMITS } from "../../../model/limits.js";
import type { RequestUsage, RunUsage, SessionInfo, Usage } from "../../../model/session-events.js";
import { QUOTA_NEARING_PERCENT } from "../../../model/spend.js";
import { SECOND } from "../../../model/time.js";
import { isMapping } from "../../../text/json.js";
import {
  asCount,
  asNumber,
  asObject,
  asObjects,
  asString,
  asTime,
  type JsonObject,
  sumNumbers,
} from "../json-access.js";

/** The model of a reply that Claude Code wrote by itself. */
const NO_MODEL = "<synthetic>";
const MODEL_TOKENS = ["inputTokens", "outputTokens", "cacheReadInputTokens", "cacheCreationInputTokens"];
const WINDOW_NAMES: Record<string, string> = { five_hour: "5-hour", seven_day: "7-day" };

/** Claude Code writes a line's kind before its content, within this many bytes of its start. */
const HEAD_BYTES = 512;
/** A prompt or a tool's result, whether the session's or a sub-agent's, and a tool's report of its progress. */
const WITHOUT_USAGE =
  /"type":"(?:user","message":\{"role":"user"|(?:bash|hook|mcp)_progress")|"data":\{"message":\{"type":"user"/;
const WITH_USAGE = /"(?:assistant|total_cost_usd|cost-state|rate_limit_event|customTitle)"/;

export function mayHoldUsage(line: Buffer): boolean {
  const head = line.toString("latin1", 0, HEAD_BYTES);
  if (head.includes('"assistant"')) return true;
  return !WITHOUT_USAGE.test(head) && WITH_USAGE.test(line.toString("latin1"));
}

function countsOf(
  usage: JsonObject,
  id: string | undefined,
  model: string | undefined,
  line: JsonObject,
): RequestUsage {
  return {
    id,
    requestId: asString(line.requestId) || undefined,
    // Fast mode has prices of its own, so it counts as another model.
    model: model && usage.speed === "fast" ? `${model}-fast` : model,
    input: asCount(usage.input_tokens),
    output: asCount(usage.output_tokens),
    cacheRead: asCount(usage.cache_read_input_tokens ?? 0),
    cacheWrite: asCount(usage.cache_creation_input_tokens ?? 0),
    cacheWriteOneHour: asNumber(asObject(usage.cache_creation).ephemeral_1h_input_tokens),
    webSearches: asNumber(asObject(usage.server_tool_use).web_search_requests),
    lineId: asString(line.uuid),
  };
}

/** A reply's own request, and then those to the advisor models that it consulted, which its counts leave out. */
export function requestsOf(line: JsonObject): RequestUsage[] {
  const { id: messageId, model, usage } = asObject(line.message);
  if (model === NO_MODEL || (usage === undefined && model === undefined)) return [];
  const id = asString(messageId) || asString(line.requestId);
  const requests = [countsOf(asObject(usage), id, asString(model), line)];
  for (const step of asObjects(asObject(usage).iterations))
    if (step.type === "advisor_message")
      requests.push(countsOf(step, id && `${id} advisor ${requests.length}`, asString(step.model), line));
  return requests;
}

/** A reply whose counts are incomplete cannot be priced, but those that it has still show the size of its context. */
export function knownTokensIn({ input, output, cacheRead, cacheWrite }: RequestUsage): number | undefined {
  const counts = [input, output, cacheRead, cacheWrite].filter((count) => !Number.isNaN(count));
  const isPlausible = counts.every((count) => count >= 0) && sum(counts) <= LIMITS.requestTokens;
  return counts.length > 0 && isPlausible ? sum(counts) : undefined;
}

/** Some releases nest a sub-agent's replies in their parent's progress reports. */
export function nestedRequestsOf({ data }: JsonObject): RequestUsage[] {
  const { message, agentId } = asObject(data);
  return subagentRequestsOf(asObject(message), asString(agentId));
}

export function subagentRequestsOf(line: JsonObject, agentId = asString(line.agentId)): RequestUsage[] {
  return requestsOf(line).map((request) => ({ ...request, isSubagent: true, child: agentId && `agent-${agentId}` }));
}

/** The requests in a transcript's ordinary reply or progress report, which are most of the lines that have any. */
export function plainRequestsOf(line: JsonObject, { parentId, format }: SessionInfo): RequestUsage[] | undefined {
  if (format || line.forkedFrom || line.isApiErrorMessage || line.error) return undefined;
  if (line.type === "progress") return nestedRequestsOf(line);
  if (line.type !== "assistant" || line.parent_tool_use_id) return undefined;
  return line.isSidechain === true && !parentId ? subagentRequestsOf(line) : requestsOf(line);
}

function sumOverModels(models: unknown, fields: string[]): number {
  return sumNumbers(...asObjects(Object.values(asObject(models))).flatMap((one) => fields.map((field) => one[field])));
}

/** Newer releases give each run's own cost. Their `total_cost_usd` also has that of the runs that it resumed. */
export function runUsageOf({ usage, modelUsage, model_usage_since_last_result, total_cost_usd }: JsonObject): RunUsage {
  const { input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens } = asObject(usage);
  const tokens = sumNumbers(input_tokens, output_tokens, cache_read_input_tokens, cache_creation_input_tokens);
  const [model] = Object.keys(asObject(modelUsage));
  const own = model_usage_since_last_result;
  if (isMapping(own))
    return { tokens, model, costUsd: sumOverModels(own, ["costUSD"]), familyTokens: sumOverModels(own, MODEL_TOKENS) };
  const costUsd = total_cost_usd === undefined ? undefined : asCount(total_cost_usd);
  return { tokens, model, costUsd, paidTokens: sumOverModels(modelUsage, MODEL_TOKENS) };
}

/** Reads a `cost-state` line. Claude Code guesses the price of a model that it does not know, and says so. */
export function sessionTotalOf({ totalCostUSD, modelUsage, hasUnknownModelCost }: JsonObject): Usage["total"] {
  if (hasUnknownModelCost === true || totalCostUSD === undefined) return undefined;
  return { costUsd: asCount(totalCostUSD), tokens: sumOverModels(modelUsage, MODEL_TOKENS) || undefined };
}

/** Only a stream says how much of a window is used, as a fraction, and only once that is near its limit. */
export function quotaOf({ rateLimitType, utilization, resetsAt: seconds }: JsonObject): Usage["quota"] {
  const limit = /^\w{1,40}$/.exec(asString(rateLimitType) ?? "")?.[0];
  const [usedPercent, resetsAt] = [100 * sumNumbers(utilization), asTime(sumNumbers(seconds) * SECOND)];
  if (!limit || !resetsAt) return undefined;
  const name = Object.hasOwn(WINDOW_NAMES, limit) ? (WINDOW_NAMES[limit] ?? limit) : limit;
  return { limit, windows: usedPercent >= QUOTA_NEARING_PERCENT ? [{ name, usedPercent, resetsAt }] : [] };
}
