// Reads and controls ralph-claude-code: a shell script that calls Claude Code in a loop, and logs each call.
import Big from "big.js";
import { limitInOutput } from "../../analysis/usage-limit.js";
import { maxOfKnown, sum } from "../../model/collections.js";
import type { Iteration, LoopRun, LoopState } from "../../model/loop.js";
import type { Money } from "../../model/spend.js";
import { HOUR, MINUTE, SECOND } from "../../model/time.js";
import { plainLine } from "../../text/escape.js";
import { isMapping, parseJson } from "../../text/json.js";
import { checkoutOf } from "../host/git.js";
import { addNoteToPrompt } from "./controls.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { rowsOfLastLaunch } from "./iterations.js";
import type { LoopRunner } from "./runner.js";
import { readTaskList } from "./task-lists.js";

const STATUS_FILE = ".ralph/status.json";
const STATES = {
  running: "running",
  success: "running",
  error: "running",
  paused: "paused",
  completed: "completed",
  halted: "failed",
  stopped: "terminated",
} as const satisfies Record<string, LoopState>;
const STATUSES = Object.keys(STATES) as (keyof typeof STATES)[];
const FAILURE_REASONS = ["safety_circuit_breaker", "permission_denied", "stagnation_detected", "files_deleted"];

/** The script can be silent for its one-hour rate-limit wait, plus twice the timeout of a call. */
const MAX_SILENCE = 90 * MINUTE;
/** The script retries a failed call after 30 s, so a pause this long after one was a wait for a usage limit. */
const MIN_USAGE_LIMIT_PAUSE = 50 * MINUTE;
const MAX_TIME_ZONE_LAG = 12 * HOUR;
/** A version that writes no metrics gets an empty history entry for each iteration, up to this many. */
const MAX_BLANK_ITERATIONS = 10_000;
const LOG_FOLDER = ".ralph/logs";
const OUTPUT_LOG_NAME = /^claude_output_(\d{4}-\d\d-\d\d)_(\d\d)-(\d\d)-(\d\d)\.log$/;
const TOKEN_KINDS = ["input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
/** Longer output is the agent's own text, which may mention limits without having hit one. */
const MAX_LIMIT_MESSAGE_LENGTH = 500;

/** A row of `metrics.jsonl`, which is written when an iteration ends. */
interface Metric {
  number: number;
  endedAt: number;
  duration: number;
  success?: boolean;
}

/** The result that a call of Claude Code printed when it ended. */
interface CallOutput {
  succeeded: boolean;
  hitUsageLimit: boolean;
  mayBeUsageLimit?: boolean;
  cost?: Money;
  tokens?: number;
  session?: string;
  outputTokens?: number;
  /** The output tokens that `cost` covers, which in a resumed session may include those of earlier calls. */
  pricedTokens?: number;
}

/** A shell template writes the status and escapes nothing, so a value may hold colour codes, quotes and newlines. */
function salvageFields(text: string): Record<string, unknown> {
  const values = [...text.matchAll(/"(\w{1,40})":[ \t]*(?:(\d+)|"([\s\S]{0,4000}?)"(?=\s{0,40}(?:,\s{0,40}"\w|\})))/g)];
  return Object.fromEntries(values.map(([, key, number, words]) => [key, number ?? words]));
}

function parseStatus(text: string): Fields {
  const salvaged = parseJson(text) === undefined && /\}\s*$/.test(text.slice(-100)) ? salvageFields(text) : {};
  const status = new Fields(salvaged, STATUS_FILE);
  return status.has("status") ? status : Fields.parse(text, STATUS_FILE);
}

function readMetrics(files: LoopFiles, status: Fields, loopCount: number): Metric[] {
  const rows = rowsOfLastLaunch(
    Array.from(files.rows(".ralph/logs/metrics.jsonl"), (row) => ({
      number: row.amount("loop") ?? row.throwMissing("loop"),
      endedAt: row.time("timestamp") ?? row.throwMissing("timestamp"),
      duration: (row.amount("duration") ?? 0) * SECOND,
      success: row.flag("success"),
    })),
  );
  const last = rows.at(-1);
  const justLaunched = loopCount <= 1 && ["running", "completed"].includes(status.lowercase("status") ?? "");
  // Rows that are ahead of the status, or older than the status of a new launch, are an earlier launch's.
  if (!last || last.number > loopCount) return [];
  return justLaunched && last.endedAt < (status.time("timestamp") ?? 0) ? [] : rows;
}

/** Returns the oldest first. `localTime` is the local time in the log's name, parsed as if it were UTC. */
function listOutputLogs(files: LoopFiles): { name: string; localTime: number }[] {
  return files.names(LOG_FOLDER).flatMap((name) => {
    const [, date, ...time] = OUTPUT_LOG_NAME.exec(name) ?? [];
    return date ? [{ name: `${LOG_FOLDER}/${name}`, localTime: Date.parse(`${date}T${time.join(":")}Z`) }] : [];
  });
}

/** The output is one object, a list of events, a stream of them, or plain text. */
function findResultEvent(text: string, name: string): Fields | undefined {
  const events = [parseJson(text) ?? text.trimEnd().split("\n").slice(-5).map(parseJson)].flat();
  return events
    .filter(isMapping)
    .map((event) => new Fields(event, name))
    .findLast((event) => event.has("total_cost_usd") || event.has("is_error"));
}

function readCallResult(files: LoopFiles, name: string): CallOutput | undefined {
  const text = files.text(name) ?? "";
  const result = findResultEvent(text, name);
  const isLimitMessage = text.length < MAX_LIMIT_MESSAGE_LENGTH && limitInOutput(text) === "reported";
  if (!result) return isLimitMessage ? { succeeded: false, hitUsageLimit: true } : undefined;
  const succeeded = !result.flag("is_error");
  const usage = result.child("usage");
  const models = Object.values(result.raw("modelUsage") ?? {}).filter(isMapping);
  const limit = succeeded ? undefined : limitInOutput(result.text("result") ?? "");
  return {
    succeeded,
    hitUsageLimit: limit === "reported" || (!succeeded && result.text("api_error_status") === "429"),
    mayBeUsageLimit: limit === "possible",
    cost: result.money("total_cost_usd"),
    tokens: usage && sum(TOKEN_KINDS.map((kind) => usage.amount(kind) ?? 0)),
    session: result.text("session_id"),
    outputTokens: usage?.amount("output_tokens"),
    pricedTokens: sum(models.map((model) => new Fields(model, name).amount("outputTokens") ?? 0)),
  };
}

/** A resumed session may report a running total, as its priced tokens show. The call then cost only the increase. */
function costOfCall(call: CallOutput | undefined, previous: CallOutput | undefined): Money | undefined {
  if (!call?.cost || !previous?.cost || call.session !== previous.session) return call?.cost;
  const { pricedTokens = 0, outputTokens = 0 } = call;
  const isRunningTotal = previous.pricedTokens && pricedTokens >= previous.pricedTokens + outputTokens;
  const increase = new Big(call.cost).minus(previous.cost);
  return isRunningTotal && increase.gte(0) ? increase.toFixed() : call.cost;
}

/** Adds each call's cost, tokens and errors to `history`. Logs are matched to iterations from the newest backwards. */
function addCallResults(files: LoopFiles, history: Iteration[], mayBeInCall: boolean, startedAt = 0): void {
  const logs = listOutputLogs(files).slice(-history.length - 2);
  const calls = logs.map(({ name }) => files.optional(() => readCallResult(files, name)));
  const lastFailed = Boolean(history.at(-1)?.errors?.length);
  // The newest log may belong to a call that has not ended, and so to no finished iteration.
  const isLastUnfinished =
    mayBeInCall && calls.length > 0 && !calls.at(-1) && (!lastFailed || !calls.at(-2)?.succeeded);
  const offset = calls.length - (isLastUnfinished ? 1 : 0) - history.length;
  let previous: CallOutput | undefined = calls[offset - 1];
  for (const [index, iteration] of history.entries()) {
    const call = calls[offset + index];
    if (!call || (logs[offset + index]?.localTime ?? 0) < startedAt - MAX_TIME_ZONE_LAG) continue;
    Object.assign(iteration, { cost: costOfCall(call, previous), tokens: call.tokens });
    if (call.hitUsageLimit) Object.assign(iteration, { errors: [], hitUsageLimit: true });
    else iteration.errors ??= call.succeeded ? [] : ["The call failed"];
    iteration.mayBeUsageLimit = call.mayBeUsageLimit;
    previous = call;
  }
}

function iterationOf({ endedAt, duration, success }: Metric, nextStart: number, isPaused: boolean): Iteration {
  const hitUsageLimit = success === false && (isPaused || nextStart - endedAt >= MIN_USAGE_LIMIT_PAUSE);
  return { endedAt, duration, hitUsageLimit, errors: success === false && !hitUsageLimit ? ["The call failed"] : [] };
}

/** Sets `changed` from the script's circuit breaker, which counts idle calls but sees no changes outside a checkout. */
function addProgress(files: LoopFiles, history: Iteration[], breaker: Fields): void {
  const idleCount = breaker.amount("consecutive_no_progress");
  if (idleCount === undefined || (!breaker.amount("last_progress_loop") && !checkoutOf(files.folder))) return;
  const cleanIterations = history.filter(({ errors, hitUsageLimit }) => !errors?.length && !hitUsageLimit).reverse();
  for (const [age, iteration] of cleanIterations.slice(0, idleCount + 1).entries())
    iteration.changed = age === idleCount;
}

function stateAndReasonOf(status: Fields, breaker: Fields | undefined): Pick<LoopRun, "state" | "reason"> {
  const state = STATES[status.oneOf("status", STATUSES) ?? status.throwMissing("status")];
  // Log lines may have leaked into the value, so only its last line is the reason.
  const reason = plainLine(status.lowercase("exit_reason")?.split("\n").at(-1) ?? "") || undefined;
  if (status.lowercase("last_action") === "crashed") return { state: "failed", reason: reason ?? "crashed" };
  if (state === "running" || state === "paused") return { state };
  if (state !== "failed" && !FAILURE_REASONS.includes(reason ?? "")) return { state, reason };
  // The status says `stagnation_detected` whatever tripped the circuit breaker, so the breaker's own reason is used.
  return { state: "failed", reason: (breaker?.lowercase("state") === "open" && breaker.text("reason")) || reason };
}

function warningOf(statusWord: string | undefined, breaker: Fields | undefined): string | undefined {
  if (statusWord === "error") return "Its runner says that the latest call failed";
  return /open$/.test(breaker?.lowercase("state") ?? "") ? "Its runner's circuit breaker is not closed" : undefined;
}

function readRun(files: LoopFiles): LoopRun | undefined {
  const text = files.text(STATUS_FILE);
  if (text === undefined) return undefined;
  const status = parseStatus(text);
  const breaker = files.optional(() => files.json(".ralph/.circuit_breaker_state"));
  const statusWord = status.lowercase("status");
  const loopCount = status.amount("loop_count") ?? status.throwMissing("loop_count");
  const updatedAt = status.time("timestamp") ?? files.modifiedAt(STATUS_FILE);
  const metrics = readMetrics(files, status, loopCount);

  // `loop_count` is the number of the iteration in progress, and a clean exit adds one that makes no call.
  const haltedAfterCall = statusWord === "halted" && breaker?.amount("current_loop") === loopCount;
  const isIterationDone = statusWord === "success" || statusWord === "error" || haltedAfterCall;
  const iterations = Math.max(metrics.at(-1)?.number ?? 0, isIterationDone ? loopCount : loopCount - 1);
  const recordedHistory = metrics.map((metric, index) => {
    const next = metrics[index + 1];
    const nextStart = next ? next.endedAt - next.duration : (updatedAt ?? 0);
    return iterationOf(metric, nextStart, !next && statusWord === "paused");
  });
  const blankCount = Math.min(iterations, MAX_BLANK_ITERATIONS);
  const history: Iteration[] = metrics.length > 0 ? recordedHistory : Array.from({ length: blankCount }, () => ({}));
  const lastIteration = history.at(-1);
  if (statusWord === "error" && lastIteration) lastIteration.errors ??= ["The call failed"];
  const startedAt = metrics[0] ? metrics[0].endedAt - metrics[0].duration : undefined;
  files.optional(() => addCallResults(files, history, statusWord === "running" || statusWord === "stopped", startedAt));
  if (breaker) files.optional(() => addProgress(files, history, breaker));

  return {
    ...stateAndReasonOf(status, breaker),
    runId: String(startedAt ?? ""),
    warning: warningOf(statusWord, breaker),
    waiting: statusWord === "paused",
    startedAt,
    activeAt: maxOfKnown(updatedAt, metrics.at(-1)?.endedAt),
    maxSilence: MAX_SILENCE,
    iterations,
    history,
    items: readTaskList(files, [".ralph/fix_plan.md", ".ralph/@fix_plan.md"]),
    caps: {},
  };
}

/** Other loops have a `status.json` too. Invalid JSON counts as this script's, because it is known to write some. */
function recognizes(text: string): boolean {
  const value = parseJson(text);
  const status = new Fields(value, STATUS_FILE);
  return value === undefined || (status.has("loop_count") && status.has("last_action"));
}

export const ralphClaudeCode: LoopRunner = {
  stateFiles: [STATUS_FILE],
  recognizes,
  read: readRun,
  // The circuit breaker takes any uncommitted change for progress, and has been seen to miss work that was committed.
  traits: { recordsUsagePerIteration: true, misjudgesProgress: true },
  controls: { handoff: addNoteToPrompt(".ralph/PROMPT.md", "PROMPT.md") },
};
