import { relative, resolve } from "node:path";
import { sum } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import type { Items, Iteration, LoopState, Run } from "../../model/loop.js";
import { isMapping, parseJson } from "../../text/json.js";
import { itemsOf, readChecklist } from "./checklist.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { latest } from "./history.js";
import { isRunning } from "./runner-process.js";

export const EVENTS_POINTER = ".ralph/current-events";

const TASKS = ".ralph/agent/tasks.jsonl";
const SUCCESS = ["completed", "completion_promise"];
const FAILURE = ["consecutive_failures", "loop_thrashing", "loop_stale", "validation_failure", "workspace_gone"];
const TOKEN_KINDS = ["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens"];

interface Events {
  history: Iteration[];
  iterations?: number;
  firstAt?: number;
  lastAt?: number;
  reason?: string;
}

/** The agent can edit the pointer, so it must name an event log of this loop. */
function eventsFile(files: LoopFiles): string | undefined {
  const pointer = files.text(EVENTS_POINTER)?.trim();
  if (pointer === undefined) return undefined;
  const name = relative(files.folder, resolve(files.folder, pointer));
  if (/^\.ralph\/[^\n\0]+\.jsonl$/.test(name)) return name;
  const problem = pointer === "" ? "is empty" : "names no event log inside the loop's .ralph folder";
  throw new WatchdogError(`${EVENTS_POINTER} ${problem}.`);
}

function summaryOf(row: Fields, name: string): Iteration {
  const raw = row.raw("payload");
  const payload = typeof raw === "string" ? parseJson(raw) : raw;
  const summary = new Fields(isMapping(payload) ? payload : {}, name);
  const tokens = sum(TOKEN_KINDS.map((kind) => summary.amount(kind) ?? 0)) || undefined;
  const cost = summary.money("cost_usd");
  return {
    endedAt: row.time("ts"),
    duration: summary.amount("duration_ms"),
    // A backend that reports no price is logged as costing nothing.
    cost: cost === "0" ? undefined : cost,
    tokens,
    promptSize: summary.amount("context_tokens") || undefined,
  };
}

function readEvents(files: LoopFiles, name: string): Events {
  const events: Events = { history: [] };
  let unnumbered = false;
  for (const row of files.rows(name)) {
    const [topic, number, at] =
      files.optional(() => [row.word("topic"), row.amount("iteration"), row.time("ts")] as const) ?? [];
    events.firstAt ??= at;
    // Guidance comes from outside, and is no sign of life.
    if (topic !== "human.guidance") events.lastAt = latest(events.lastAt, at);
    // Rows that the agent emits have no number, and may take any topic.
    unnumbered ||= number === undefined;
    if (number === undefined) continue;
    if (topic === "iteration.summary") events.history.push(summaryOf(row, name));
    if (topic === "loop.terminate")
      events.reason = /## reason\s+(\w+)/.exec(row.word("payload") ?? "")?.[1] ?? "unknown";
    const finished = topic === "iteration.summary" || topic === "loop.terminate" ? number : number - 1;
    events.iterations = Math.max(events.iterations ?? 0, finished);
  }
  // Versions before 2.10 number nothing between the start and the end.
  return events.iterations === 0 && unnumbered && !events.reason ? { ...events, iterations: undefined } : events;
}

function readLaunch(files: LoopFiles): { startedAt?: number; endedAt?: number; reason?: string } {
  let launch = {};
  for (const row of files.rows(".ralph/history.jsonl")) {
    const type = row.child("type");
    const kind = type?.word("kind");
    if (kind === "loop_started") launch = { startedAt: row.time("ts") };
    if (kind === "loop_completed" || kind === "loop_terminated")
      launch = { ...launch, endedAt: row.time("ts"), reason: type?.word("reason") ?? "interrupted" };
  }
  return launch;
}

function readTasks(files: LoopFiles, loopId: string | undefined): Items | undefined {
  if (!loopId || !files.locate(TASKS)) return undefined;
  const own = [...files.rows(TASKS)].filter((task) => task.text("loop_id") === loopId);
  return itemsOf(
    own.map((task) => ({ title: task.text("title") ?? task.text("id") ?? "", done: task.word("status") === "closed" })),
  );
}

function stateOf(reason: string | undefined, files: LoopFiles): LoopState {
  if (reason === undefined) return files.locate(".ralph/suspend-state.json") ? "paused" : "running";
  return SUCCESS.includes(reason) ? "completed" : FAILURE.includes(reason) ? "failed" : "terminated";
}

/** The pid in its lock file, which outlives the loop. */
export function lockHolder(files: LoopFiles): number | undefined {
  return files.optional(() => files.json(".ralph/loop.lock")?.amount("pid"));
}

export function readRalphOrchestrator(files: LoopFiles): Run | undefined {
  const name = eventsFile(files);
  if (name === undefined) return undefined;
  const events = readEvents(files, name);
  const recorded = files.optional(() => readLaunch(files)) ?? {};
  // The history may not have caught up with a new launch.
  const launch = (recorded.endedAt ?? Number.POSITIVE_INFINITY) < (events.firstAt ?? 0) ? {} : recorded;
  const startedAt = launch.startedAt ?? events.firstAt;
  if (startedAt === undefined && !files.locate(name))
    throw new WatchdogError(`${EVENTS_POINTER} names ${name}, which does not exist.`);
  const reason = events.reason ?? launch.reason;
  const loopId = files.text(".ralph/current-loop-id")?.trim();
  const pid = lockHolder(files);
  return {
    task: loopId,
    run: name,
    state: stateOf(reason, files),
    reason,
    startedAt,
    activeAt: latest(startedAt, events.lastAt, launch.endedAt),
    iterations: events.iterations,
    history: events.history,
    items: files.optional(() => readTasks(files, loopId)) ?? readChecklist(files),
    caps: {},
    processGone: pid === undefined ? undefined : !isRunning(pid),
  };
}
