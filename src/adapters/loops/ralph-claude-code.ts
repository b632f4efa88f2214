import type { Iteration, LoopState, Run } from "../../model/loop.js";
import { HOUR, MINUTE, SECOND } from "../../model/time.js";
import { plain } from "../../text/escape.js";
import { parseJson } from "../../text/json.js";
import { checkoutOf } from "../host/git-files.js";
import { readChecklist } from "./checklist.js";
import { type CallResult, costOfCall, outputLogs, readResult } from "./claude-results.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { lastLaunch, latest } from "./history.js";

const RALPH_STATUS = ".ralph/status.json";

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
const BAD_ENDINGS = ["safety_circuit_breaker", "permission_denied", "stagnation_detected", "files_deleted"];

/** Its hour's wait for the rate limit, and a call's timeout twice over. */
const LONGEST_WAIT = 90 * MINUTE;
/** It retries a failed call in 30 s, so a longer pause after one was the wait for a usage limit. */
const LIMIT_PAUSE = 50 * MINUTE;
const FURTHEST_ZONE_BEHIND = 12 * HOUR;
/** Iterations that a version with no metrics is given blank rows for. */
const MOST_BLANKS = 10_000;

interface Metric {
  number: number;
  endedAt: number;
  duration: number;
  success?: boolean;
}

/** The file comes from a shell template that escapes nothing, so a value may hold colour codes, quotes and lines. */
function salvage(text: string): Record<string, unknown> {
  const values = [...text.matchAll(/"(\w{1,40})":[ \t]*(?:(\d+)|"([\s\S]{0,4000}?)"(?=\s{0,40}(?:,\s{0,40}"\w|\})))/g)];
  return Object.fromEntries(values.map(([, key, number, words]) => [key, number ?? words]));
}

function readStatus(text: string): Fields {
  const salvaged = parseJson(text) === undefined && /\}\s*$/.test(text.slice(-100)) ? salvage(text) : {};
  const status = new Fields(salvaged, RALPH_STATUS);
  return status.has("status") ? status : Fields.parse(text, RALPH_STATUS);
}

function readMetrics(files: LoopFiles, status: Fields, count: number): Metric[] {
  const rows = lastLaunch(
    Array.from(files.rows(".ralph/logs/metrics.jsonl"), (row) => ({
      number: row.amount("loop") ?? row.missing("loop"),
      endedAt: row.time("timestamp") ?? row.missing("timestamp"),
      duration: (row.amount("duration") ?? 0) * SECOND,
      success: row.flag("success"),
    })),
  );
  const last = rows.at(-1);
  const justLaunched = count <= 1 && ["running", "completed"].includes(status.word("status") ?? "");
  return !last || last.number > count || (justLaunched && last.endedAt < (status.time("timestamp") ?? 0)) ? [] : rows;
}

/** Each call leaves one log, named in local time. They are matched to iterations from the newest back. */
function addCalls(files: LoopFiles, history: Iteration[], inCall: boolean, startedAt = 0): void {
  const logs = outputLogs(files).slice(-history.length - 2);
  const calls = logs.map(({ name }) => files.optional(() => readResult(files, name)));
  const lastFailed = Boolean(history.at(-1)?.errors?.length);
  const unfinished = inCall && calls.length > 0 && !calls.at(-1) && (!lastFailed || !calls.at(-2)?.succeeded);
  const offset = calls.length - (unfinished ? 1 : 0) - history.length;
  let before: CallResult | undefined = calls[offset - 1];
  for (const [index, iteration] of history.entries()) {
    const call = calls[offset + index];
    if (!call || (logs[offset + index]?.localTime ?? 0) < startedAt - FURTHEST_ZONE_BEHIND) continue;
    Object.assign(iteration, { cost: costOfCall(call, before), tokens: call.tokens });
    if (call.limited) Object.assign(iteration, { errors: [], waited: true });
    else iteration.errors ??= call.succeeded ? [] : ["The call failed"];
    before = call;
  }
}

function iterationOf({ endedAt, duration, success }: Metric, nextStart: number, limited: boolean): Iteration {
  const waited = success === false && (limited || nextStart - endedAt >= LIMIT_PAUSE);
  return { endedAt, duration, waited, errors: success === false && !waited ? ["The call failed"] : [] };
}

/** The breaker counts idle calls. Outside a checkout its probe sees nothing, which is not the same as no progress. */
function addProgress(files: LoopFiles, history: Iteration[], breaker: Fields): void {
  const idle = breaker.amount("consecutive_no_progress");
  if (idle === undefined || (!breaker.amount("last_progress_loop") && !checkoutOf(files.folder))) return;
  const counted = history.filter(({ errors, waited }) => !errors?.length && !waited).reverse();
  for (const [age, iteration] of counted.slice(0, idle + 1).entries()) iteration.changed = age === idle;
}

function endingOf(status: Fields, breaker: Fields | undefined): Pick<Run, "state" | "reason"> {
  const state = STATES[status.oneOf("status", STATUSES) ?? status.missing("status")];
  // Log lines may have leaked into it, above the reason itself.
  const reason = plain(status.word("exit_reason")?.split("\n").at(-1) ?? "") || undefined;
  if (status.word("last_action") === "crashed") return { state: "failed", reason: reason ?? "crashed" };
  if (state === "running" || state === "paused") return { state };
  if (state !== "failed" && !BAD_ENDINGS.includes(reason ?? "")) return { state, reason };
  // It says stagnation whatever tripped the breaker.
  return { state: "failed", reason: (breaker?.word("state") === "open" && breaker.text("reason")) || reason };
}

export function readRalphClaudeCode(files: LoopFiles): Run | undefined {
  const text = files.text(RALPH_STATUS);
  if (text === undefined) return undefined;
  const status = readStatus(text);
  const breaker = files.optional(() => files.json(".ralph/.circuit_breaker_state"));
  const [word, count] = [status.word("status"), status.amount("loop_count") ?? status.missing("loop_count")];
  const updatedAt = status.time("timestamp") ?? files.modifiedAt(RALPH_STATUS);
  const metrics = readMetrics(files, status, count);

  // `loop_count` is the pass it is in, and a clean exit takes a pass of its own.
  const passDone =
    word === "success" || word === "error" || (word === "halted" && breaker?.amount("current_loop") === count);
  const iterations = Math.max(metrics.at(-1)?.number ?? 0, passDone ? count : count - 1);
  const recorded = metrics.map((metric, index) => {
    const next = metrics[index + 1];
    const nextStart = next ? next.endedAt - next.duration : (updatedAt ?? 0);
    return iterationOf(metric, nextStart, !next && word === "paused");
  });
  const history = metrics.length > 0 ? recorded : Array.from({ length: Math.min(iterations, MOST_BLANKS) }, () => ({}));
  const startedAt = metrics[0] ? metrics[0].endedAt - metrics[0].duration : undefined;
  files.optional(() => addCalls(files, history, word === "running" || word === "stopped", startedAt));
  if (breaker) files.optional(() => addProgress(files, history, breaker));

  return {
    ...endingOf(status, breaker),
    run: String(startedAt ?? ""),
    waiting: word === "paused",
    startedAt,
    activeAt: latest(updatedAt, metrics.at(-1)?.endedAt),
    longestWait: LONGEST_WAIT,
    iterations,
    history,
    items: readChecklist(files, [".ralph/fix_plan.md", ".ralph/@fix_plan.md"]),
    caps: {},
  };
}
