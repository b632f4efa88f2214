// Reads what Codex's lines say about tokens and a subscription's quota.
import { type RequestUsage, type SessionInfo, tokensIn, type Usage } from "../../../model/session-events.js";
import { QUOTA_NEARING_PERCENT, type QuotaWindow } from "../../../model/spend.js";
import { SECOND } from "../../../model/time.js";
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
import { isUsable } from "../spend/usage-log.js";

const COPIED_COUNTS = ["input_tokens", "cached_input_tokens", "output_tokens"];
const USUAL_LIMIT = "codex";
const MINUTES_IN = { hour: 60, day: 24 * 60 };

/** A line's kind comes within this many bytes of its start. */
const HEAD_BYTES = 200;
const WITHOUT_USAGE = /"type":"(?:response_item|compacted|item[._]\w+|\w+_(?:end|message|reasoning))"/;

export function mayHoldUsage(line: Buffer): boolean {
  return !WITHOUT_USAGE.test(line.toString("latin1", 0, HEAD_BYTES));
}

/** Codex counts cached tokens within its input. A report with no input and no output is an estimate, not a request. */
function requestOf(
  usage: JsonObject,
  id: string | undefined,
  { model, serviceTier }: SessionInfo,
): RequestUsage | undefined {
  const { input_tokens, output_tokens, cached_input_tokens, cache_write_input_tokens } = usage;
  if (!input_tokens && !output_tokens) return undefined;
  const [cacheRead, cacheWrite] = [asCount(cached_input_tokens ?? 0), asCount(cache_write_input_tokens ?? 0)];
  const input = asCount(input_tokens) - cacheRead - cacheWrite;
  return { id, model, serviceTier, input, output: asCount(output_tokens), cacheRead, cacheWrite };
}

/** After an overflow, Codex sets `total_tokens` to the size of the model's window, and the other counts to zero. */
function tokensOf({ input_tokens, output_tokens, total_tokens }: JsonObject): number | undefined {
  return input_tokens === undefined ? asNumber(total_tokens) : sumNumbers(input_tokens, output_tokens);
}

/** The session's total in a `token_count` payload, in the form of `SessionInfo.copiedTokens`. */
export function copiedTokensIn({ info }: JsonObject): string | undefined {
  const total = asObject(asObject(info).total_token_usage);
  return total.input_tokens === undefined ? undefined : COPIED_COUNTS.map((key) => sumNumbers(total[key])).join(" ");
}

/** Some rollouts give only the session's total, which in a fork starts at its parent's. */
function runningTotalOf(total: JsonObject, session: SessionInfo): RequestUsage | undefined {
  const copied = session.copiedTokens?.split(" ").map(Number) ?? [];
  const own = COPIED_COUNTS.map((key, index) => [key, sumNumbers(total[key]) - (copied[index] ?? 0)] as const);
  const request = requestOf(own.every(([, count]) => count >= 0) ? Object.fromEntries(own) : total, undefined, session);
  return request && { ...request, isRunningTotal: true };
}

/** Some releases give a window as a minute shorter than it is. */
function windowName(minutes: number): string {
  const unit = minutes > MINUTES_IN.day ? "day" : "hour";
  return `${Math.max(1, Math.round(minutes / MINUTES_IN[unit]))}-${unit}`;
}

function quotaOf({ limit_id, primary, secondary }: JsonObject, at: number): Usage["quota"] {
  const limit = /^[\w.-]{1,40}$/.exec(asString(limit_id) ?? "")?.[0] ?? USUAL_LIMIT;
  const recorded = asObjects([primary, secondary]);
  const windows = recorded.flatMap(({ used_percent, window_minutes, resets_at, resets_in_seconds }): QuotaWindow[] => {
    const resetsAt = asTime(sumNumbers(resets_at) * SECOND || at + sumNumbers(resets_in_seconds) * SECOND);
    const name = windowName(sumNumbers(window_minutes)) + (limit === USUAL_LIMIT ? "" : ` ${limit}`);
    const usedPercent = sumNumbers(used_percent);
    return resetsAt && usedPercent >= QUOTA_NEARING_PERCENT ? [{ name, usedPercent, resetsAt }] : [];
  });
  return recorded.length > 0 ? { limit, windows } : undefined;
}

/** Reads the payload of a rollout's `token_count` line. */
export function tokenCountUsage(payload: JsonObject, at: number, session: SessionInfo): Usage {
  const info = asObject(payload.info);
  const last = asObject(info.last_token_usage);
  const total = asObject(info.total_token_usage);
  const totalTokens = tokensOf(total);
  const quota = quotaOf(asObject(payload.rate_limits), at);
  // Codex repeats these lines. Only a new request changes the session's total, so the total serves as its id.
  const request = info.last_token_usage
    ? requestOf(last, totalTokens?.toString(), session)
    : runningTotalOf(total, session);
  if (request && !isUsable(request)) return { request, quota };
  const [used, limit] = [asNumber(last.total_tokens), asNumber(info.model_context_window)];
  // A fork may begin by repeating its parent's last report.
  if (session.copiedTokens && session.copiedTokens === copiedTokensIn(payload)) return { used, limit, quota };
  const inherited = session.forkedAt ? (totalTokens ?? 0) - (request ? tokensIn(request) : 0) : undefined;
  const counter = totalTokens === undefined ? undefined : { tokens: totalTokens, inherited };
  return { used, limit, counter, request, quota };
}

/** Reads the usage at the end of a turn in `codex exec --json`, which is its thread's total so far. */
export function threadUsage(usage: JsonObject, session: SessionInfo): Usage {
  const counts = requestOf(usage, session.turn, session);
  const request = counts && { ...counts, isRunningTotal: true };
  if (request && !isUsable(request)) return { request: { ...request, id: undefined } };
  return { counter: { tokens: sumNumbers(usage.input_tokens, usage.output_tokens) }, request };
}
