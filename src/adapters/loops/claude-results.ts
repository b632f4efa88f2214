import Big from "big.js";
import { sum } from "../../model/collections.js";
import type { Money } from "../../model/loop.js";
import { isMapping, parseJson } from "../../text/json.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { isUsageLimit } from "./history.js";

const LOGS = ".ralph/logs";
const OUTPUT = /^claude_output_(\d{4}-\d\d-\d\d)_(\d\d)-(\d\d)-(\d\d)\.log$/;
const TOKEN_KINDS = ["input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
/** Longer output is the agent's work, which may speak of limits, and not a refusal. */
const LONGEST_REFUSAL = 500;

/** What one call of Claude Code printed at its end. */
export interface CallResult {
  succeeded: boolean;
  limited: boolean;
  cost?: Money;
  tokens?: number;
  session?: string;
  output?: number;
  /** The output tokens that `cost` is the price of. */
  pricedOutput?: number;
}

/** Oldest first. `localTime` reads the name's time as if it were UTC. */
export function outputLogs(files: LoopFiles): { name: string; localTime: number }[] {
  return files.names(LOGS).flatMap((name) => {
    const [, date, ...time] = OUTPUT.exec(name) ?? [];
    return date ? [{ name: `${LOGS}/${name}`, localTime: Date.parse(`${date}T${time.join(":")}Z`) }] : [];
  });
}

/** The output is one object, a list of events, a stream of them, or plain text. */
function resultIn(text: string, name: string): Fields | undefined {
  const events = [parseJson(text) ?? text.trimEnd().split("\n").slice(-5).map(parseJson)].flat();
  return events
    .filter(isMapping)
    .map((event) => new Fields(event, name))
    .findLast((event) => event.has("total_cost_usd") || event.has("is_error"));
}

export function readResult(files: LoopFiles, name: string): CallResult | undefined {
  const text = files.text(name) ?? "";
  const result = resultIn(text, name);
  if (!result)
    return text.length < LONGEST_REFUSAL && isUsageLimit(text) ? { succeeded: false, limited: true } : undefined;
  const succeeded = !result.flag("is_error");
  const usage = result.child("usage");
  const models = Object.values(result.raw("modelUsage") ?? {}).filter(isMapping);
  return {
    succeeded,
    limited: !succeeded && (result.text("api_error_status") === "429" || isUsageLimit(result.text("result") ?? "")),
    cost: result.money("total_cost_usd"),
    tokens: usage && sum(TOKEN_KINDS.map((kind) => usage.amount(kind) ?? 0)),
    session: result.text("session_id"),
    output: usage?.amount("output_tokens"),
    pricedOutput: sum(models.map((model) => new Fields(model, name).amount("outputTokens") ?? 0)),
  };
}

/** A resumed session may report its running total, which shows in the tokens it prices. Summing those would overcount. */
export function costOfCall(call: CallResult | undefined, before: CallResult | undefined): Money | undefined {
  if (!call?.cost || !before?.cost || call.session !== before.session) return call?.cost;
  const { pricedOutput = 0, output = 0 } = call;
  const cumulative = before.pricedOutput && pricedOutput >= before.pricedOutput + output;
  return cumulative && new Big(call.cost).gte(before.cost)
    ? new Big(call.cost).minus(before.cost).toFixed()
    : call.cost;
}
