// Reads and controls ralph-orchestrator, which runs an agent in a loop. A run's id is the name of its event log.
import { relative, resolve } from "node:path";
import { maxOfKnown, sum } from "../../model/collections.js";
import { ignoreErrors, Refusal, WatchdogError } from "../../model/errors.js";
import type { Iteration, LoopRun, LoopState, TaskList } from "../../model/loop.js";
import type { LoopFolder } from "../../model/loop-control.js";
import { parseJson } from "../../text/json.js";
import { isRunning } from "../host/processes.js";
import {
  type ControlMethod,
  type ControlTarget,
  fieldsOf,
  hasEndedOrIsGone,
  hasNote,
  isInState,
  markedNote,
  removeNoteFromPrompt,
  replaceNotes,
} from "./controls.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import type { LoopRunner } from "./runner.js";
import { readTaskList, toTaskList } from "./task-lists.js";

/** Part of every prompt. The runner adds each piece of guidance to it, and never takes one out. */
const SCRATCHPAD = ".ralph/agent/scratchpad.md";
/** This file holds the name of the current run's event log. */
const EVENTS_POINTER = ".ralph/current-events";
const TASKS_FILE = ".ralph/agent/tasks.jsonl";
/** From this file `ralph run --continue` restores the count and the cost. Older versions start both from zero. */
const SAVED_TOTALS = ".ralph/api/loop-state.json";
const SUCCESS_REASONS = ["completed", "completion_promise"];
const FAILURE_REASONS = [
  "consecutive_failures",
  "loop_thrashing",
  "loop_stale",
  "validation_failure",
  "workspace_gone",
];
const TOKEN_KINDS = ["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens"];

interface EventLog {
  history: Iteration[];
  iterations?: number;
  firstAt?: number;
  lastAt?: number;
  /** When `ralph run --continue` last took the run up again. */
  resumedAt?: number;
  reason?: string;
}

/** The agent can edit the pointer, so it is accepted only if it names an event log of this loop. */
function readEventLogName(files: LoopFiles): string | undefined {
  const pointer = files.text(EVENTS_POINTER)?.trim();
  if (pointer === undefined) return undefined;
  const name = relative(files.folder, resolve(files.folder, pointer));
  if (/^\.ralph\/[^\n\0]+\.jsonl$/.test(name)) return name;
  const problem = pointer === "" ? "is empty" : "names no event log inside the loop's .ralph folder";
  throw new WatchdogError(`${EVENTS_POINTER} ${problem}.`);
}

function readIteration(row: Fields, name: string): Iteration {
  const payload = row.raw("payload");
  const summary = new Fields(typeof payload === "string" ? parseJson(payload) : payload, name);
  const tokens = sum(TOKEN_KINDS.map((kind) => summary.amount(kind) ?? 0)) || undefined;
  const cost = summary.money("cost_usd");
  return {
    endedAt: row.time("ts"),
    duration: summary.amount("duration_ms"),
    // A backend that reports no price is logged with a cost of 0, so 0 is read as unknown.
    cost: cost === "0" ? undefined : cost,
    tokens,
    promptSize: summary.amount("context_tokens") || undefined,
  };
}

function readEvents(files: LoopFiles, name: string): EventLog {
  const events: EventLog = { history: [] };
  let hasUnnumberedRow = false;
  /** The count before a resumption, until a row shows whether the runner has gone on from it. */
  let countBefore: number | undefined;
  for (const row of files.rows(name)) {
    const [topic, number, at] =
      files.optional(() => [row.lowercase("topic"), row.amount("iteration"), row.time("ts")] as const) ?? [];
    events.firstAt ??= at;
    // Guidance is added from outside, so it does not show that the loop is active.
    if (topic !== "human.guidance") events.lastAt = maxOfKnown(events.lastAt, at);
    // Rows that the agent emits have no number, and may claim any topic, so they are not trusted.
    hasUnnumberedRow ||= number === undefined;
    if (number === undefined) continue;
    // A continued run appends to the same log, and begins with a row numbered 0 as any launch does.
    if (events.reason !== undefined || (number === 0 && events.iterations)) {
      countBefore = events.iterations;
      Object.assign(events, { reason: undefined, resumedAt: at });
      hasUnnumberedRow = false;
    }
    if (countBefore !== undefined && number > 0) {
      const hasGoneOn = number > countBefore || (number === countBefore && topic === "loop.terminate");
      if (!hasGoneOn) Object.assign(events, { history: [], iterations: 0 });
      countBefore = undefined;
    }
    if (topic === "iteration.summary") events.history.push(readIteration(row, name));
    if (topic === "loop.terminate")
      events.reason = /## reason\s+(\w+)/.exec(row.lowercase("payload") ?? "")?.[1] ?? "unknown";
    const finishedCount = topic === "iteration.summary" || topic === "loop.terminate" ? number : number - 1;
    events.iterations = Math.max(events.iterations ?? 0, finishedCount);
  }
  if (countBefore !== undefined && !files.locate(SAVED_TOTALS)) Object.assign(events, { history: [], iterations: 0 });
  // Versions before 2.10 number only the first row and the last, so their count of iterations is unknown until the end.
  return events.iterations === 0 && hasUnnumberedRow && !events.reason ? { ...events, iterations: undefined } : events;
}

function readLaunch(files: LoopFiles): { startedAt?: number; endedAt?: number; reason?: string } {
  let launch = {};
  for (const row of files.rows(".ralph/history.jsonl")) {
    const type = row.child("type");
    const kind = type?.lowercase("kind");
    if (kind === "loop_started") launch = { startedAt: row.time("ts") };
    if (kind === "loop_completed" || kind === "loop_terminated")
      launch = { ...launch, endedAt: row.time("ts"), reason: type?.lowercase("reason") ?? "interrupted" };
  }
  return launch;
}

function readTasks(files: LoopFiles, loopId: string | undefined): TaskList | undefined {
  if (!loopId || !files.locate(TASKS_FILE)) return undefined;
  const tasks = [...files.rows(TASKS_FILE)].filter((task) => task.text("loop_id") === loopId);
  return toTaskList(
    tasks.map((task) => ({
      title: task.text("title") ?? task.text("id") ?? "",
      done: task.lowercase("status") === "closed",
    })),
  );
}

function stateOf(reason: string | undefined, files: LoopFiles): LoopState {
  if (reason === undefined) return files.locate(".ralph/suspend-state.json") ? "paused" : "running";
  return SUCCESS_REASONS.includes(reason) ? "completed" : FAILURE_REASONS.includes(reason) ? "failed" : "terminated";
}

/** The lock file remains after the loop has ended, so this process may be gone. */
export function readLockPid(files: LoopFolder): number | undefined {
  return ignoreErrors(() => fieldsOf(files, ".ralph/loop.lock").amount("pid"));
}

function readRun(files: LoopFiles): LoopRun | undefined {
  const name = readEventLogName(files);
  if (name === undefined) return undefined;
  const events = readEvents(files, name);
  const lastLaunch = files.optional(() => readLaunch(files)) ?? {};
  // A launch that ended before this one began is an earlier one: the history file does not have the new one yet.
  const launchedAt = events.resumedAt ?? events.firstAt;
  const launch = (lastLaunch.endedAt ?? Number.POSITIVE_INFINITY) < (launchedAt ?? 0) ? {} : lastLaunch;
  const startedAt = maxOfKnown(launch.startedAt, events.resumedAt) ?? events.firstAt;
  if (startedAt === undefined && !files.locate(name))
    throw new WatchdogError(`${EVENTS_POINTER} names ${name}, which does not exist.`);
  const reason = events.reason ?? launch.reason;
  const loopId = files.text(".ralph/current-loop-id")?.trim();
  const pid = readLockPid(files);
  return {
    task: loopId,
    runId: name,
    state: stateOf(reason, files),
    reason,
    startedAt,
    activeAt: maxOfKnown(startedAt, events.lastAt, launch.endedAt),
    iterations: events.iterations,
    history: events.history,
    items: files.optional(() => readTasks(files, loopId)) ?? readTaskList(files),
    caps: {},
    processGone: pid === undefined ? undefined : !isRunning(pid),
  };
}

/** The runner takes the existence of certain files as a request. */
function createRequestFile(name: string, tookEffect: (target: ControlTarget) => Promise<boolean>): ControlMethod {
  return (target) => ({
    intent: `create ${name}`,
    isPending: target.files.exists(name),
    async act() {
      await target.files.write(name, "");
      return `Created ${name}.`;
    },
    tookEffect: () => tookEffect(target),
  });
}

const appendGuidance: ControlMethod = ({ files, loop: { runId: eventLog } }) => {
  if (!files.exists(eventLog)) throw new Refusal(`A handoff adds an event to ${eventLog}, which does not exist yet.`);
  const hasEarlierNote = hasNote(files, SCRATCHPAD);
  return {
    intent: `add guidance to ${eventLog}`,
    backupFile: hasEarlierNote ? SCRATCHPAD : undefined,
    async act({ note, now }) {
      if (hasEarlierNote) await replaceNotes(files, SCRATCHPAD, "");
      const row = JSON.stringify({
        ts: new Date(now).toISOString(),
        topic: "human.guidance",
        payload: markedNote(note),
      });
      const endsMidLine = /[^\n]$/.test(files.text(eventLog)?.slice(-1) ?? "");
      await files.append(eventLog, `${endsMidLine ? "\n" : ""}${row}\n`);
      return `Added guidance to ${eventLog}, which the agent must acknowledge before the loop can complete.`;
    },
  };
};

export const ralphOrchestrator: LoopRunner = {
  stateFiles: [EVENTS_POINTER],
  read: readRun,
  iterationEndFile: ({ runId }) => runId,
  traits: {
    recordsUsagePerIteration: true,
    hasHiddenCaps: true,
    whatToCut: "Between iterations, move finished work out of scratchpad.md and memories.md in .ralph/agent",
  },
  controls: {
    resume: createRequestFile(".ralph/resume-requested", (target) => isInState(target, "running")),
    handoff: appendGuidance,
    stop: createRequestFile(".ralph/stop-requested", hasEndedOrIsGone),
  },
  cutContext: removeNoteFromPrompt(SCRATCHPAD),
};
