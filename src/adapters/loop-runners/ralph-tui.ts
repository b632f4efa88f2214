// Reads and controls ralph-tui, which runs an agent in a loop, writes `.ralph-tui/session.json` and stops on SIGTERM.

import { hostname } from "node:os";
import { resolve } from "node:path";
import { maxOfKnown, sum } from "../../model/collections.js";
import { Refusal } from "../../model/errors.js";
import { hasEnded, type Iteration, type LoopRun, type LoopState, type TaskList } from "../../model/loop.js";
import { isRunning } from "../host/processes.js";
import { type ControlMethod, fieldsOf, findRunnerProcesses, startedWithin, stopBySignal } from "./controls.js";
import type { Fields } from "./fields.js";
import { isWithin, type LoopFiles } from "./files.js";
import { classifyFailure, countNewItems, rowsOfLastLaunch } from "./iterations.js";
import type { LoopRunner } from "./runner.js";
import { readTaskList, toTaskList } from "./task-lists.js";

const SESSION_FILE = ".ralph-tui/session.json";
const LOCK_FILE = ".ralph-tui/ralph.lock";
const LOG_FOLDER = ".ralph-tui/iterations";
const PROGRAM = /(?:^|\/)ralph-tui(?:$|[./])/;
const STATES = {
  running: "running",
  paused: "paused",
  completed: "completed",
  failed: "failed",
  interrupted: "terminated",
} as const satisfies Record<string, LoopState>;
const STATUSES = Object.keys(STATES) as (keyof typeof STATES)[];

type Row = Iteration & { number: number; startedAt?: number };

interface Lock {
  takenAt?: number;
  /** Undefined if the lock was taken on another host. */
  processGone?: boolean;
}

function readIteration(row: Fields, index: number): Row {
  const error = row.text("error") ?? "The iteration failed";
  const task = row.text("taskId");
  const failure = row.lowercase("status") === "failed" ? classifyFailure([error], error) : { errors: [] };
  return {
    ...failure,
    number: row.amount("iteration") ?? index + 1,
    startedAt: row.time("startedAt"),
    endedAt: row.time("endedAt"),
    duration: row.amount("durationMs"),
    items: row.flag("taskCompleted") && task ? [task] : [],
  };
}

function readTasks(session: Fields): TaskList | undefined {
  const tracker = session.child("trackerState");
  const tasks = tracker?.each("tasks", (task) => ({
    title: [task.text("id"), task.text("title")].filter(Boolean).join(" "),
    done: task.lowercase("status") === "completed",
  }));
  return tasks && toTaskList(tasks);
}

/** Each iteration's log starts with a header, which has its tokens if the agent reported any. */
function readTokens(files: LoopFiles, sessionId: string, since = 0): number | undefined {
  const logs = files
    .names(LOG_FOLDER)
    .filter((name) => name.startsWith(`${sessionId.slice(0, 8)}_`))
    .filter((name) => (files.modifiedAt(`${LOG_FOLDER}/${name}`) ?? 0) >= since);
  const counts = logs.map((name) => {
    const [header = ""] = files.text(`${LOG_FOLDER}/${name}`)?.split("\n--- RAW OUTPUT ---", 1) ?? [];
    return Number(/^- \*\*Total Tokens\*\*: (\d{1,15})$/m.exec(header)?.[1] ?? 0);
  });
  return sum(counts) || undefined;
}

/** Two files hold the iteration cap, and can disagree after it is raised. The higher applies, and 0 means no cap. */
function readCap(files: LoopFiles, session: Fields): number | undefined {
  const cap = session.amount("maxIterations");
  const metaCap = files.optional(() => {
    const meta = files.json(".ralph-tui/session-meta.json");
    return meta?.text("id") === session.text("sessionId") ? meta?.amount("maxIterations") : undefined;
  });
  return cap && metaCap !== 0 ? Math.max(cap, metaCap ?? 0) : undefined;
}

/** A lock that cannot be read is still a lock. */
function readLock(files: LoopFiles): Lock | undefined {
  if (!files.locate(LOCK_FILE)) return undefined;
  const lock = files.optional(() => {
    const fields = files.json(LOCK_FILE);
    const pid = fields?.text("hostname") === hostname() ? fields.amount("pid") : undefined;
    return { takenAt: fields?.time("acquiredAt"), processGone: pid === undefined ? undefined : !isRunning(pid) };
  });
  return lock ?? {};
}

/** The status stays `running` after a cap or an abort, and is not saved at once on a resume, so the lock outranks it. */
function stateOf(session: Fields, lock: Lock | undefined, last?: Iteration): Pick<LoopRun, "state" | "reason"> {
  const state = STATES[session.oneOf("status", STATUSES) ?? session.throwMissing("status")];
  const error = last?.errors?.[0];
  const wasLockedSince = !lock?.processGone && (lock?.takenAt ?? 0) > (session.time("updatedAt") ?? Infinity);
  if (wasLockedSince) return { state: "running" };
  if (hasEnded({ state })) return { state, reason: state === "failed" ? error : undefined };
  if (lock) return { state: session.flag("isPaused") ? "paused" : state };
  if (error) return { state: "failed", reason: error };
  return { state: "terminated", reason: "It stopped with tasks left, as it does at its cap" };
}

/** Parallel mode saves only which tasks are active. Returns the tasks as the tracker has them if the run is in it. */
function readParallelRun(files: LoopFiles, session: Fields): { items?: TaskList } | undefined {
  const path = session.child("trackerState")?.text("prdPath");
  const items = path && isWithin(files.folder, resolve(files.folder, path)) ? readTaskList(files, [path]) : undefined;
  const doneSinceStart = (items?.done.length ?? 0) - (readTasks(session)?.done.length ?? 0);
  // One task at a time, an iteration is saved before a second task can be active or done.
  return (session.texts("activeTaskIds")?.length ?? 0) > 1 || doneSinceStart > 1 ? { items } : undefined;
}

function readRun(files: LoopFiles): LoopRun | undefined {
  const session = files.json(SESSION_FILE);
  if (!session) return undefined;
  const [id = "", firstStartedAt, lock] = [session.text("sessionId"), session.time("startedAt"), readLock(files)];
  const rows = session.each("iterations", readIteration) ?? [];
  countNewItems(rows);
  // A resumed run keeps its earlier iterations in the file, takes a new lock and counts from 1 again.
  const resumedAt = (lock?.takenAt ?? 0) > (firstStartedAt ?? Infinity) ? lock?.takenAt : undefined;
  const history = resumedAt
    ? rows.filter(({ startedAt, endedAt }) => (startedAt ?? endedAt ?? 0) >= resumedAt)
    : lock
      ? rows
      : rowsOfLastLaunch(rows);
  const startedAt = resumedAt ?? firstStartedAt;
  const parallelRun = rows.length === 0 ? readParallelRun(files, session) : undefined;
  const cap = readCap(files, session);
  // At its cap the interactive runner stays open, with its lock, until a person quits it or adds iterations.
  const isIdleAtCap = lock && history.length === cap && session.texts("activeTaskIds")?.length === 0;
  const { state, reason } = stateOf(session, isIdleAtCap ? undefined : lock, history.at(-1));
  return {
    runId: `${id} ${startedAt}`,
    state,
    reason,
    waiting: !hasEnded({ state }) && history.at(-1)?.hitUsageLimit,
    startedAt,
    activeAt: maxOfKnown(startedAt, session.time("updatedAt"), history.at(-1)?.endedAt),
    iterations: parallelRun ? undefined : history.length,
    history,
    tokens: files.optional(() => readTokens(files, id, resumedAt)),
    items: parallelRun ? (parallelRun.items ?? readTaskList(files)) : readTasks(session),
    caps: { iterations: cap },
    processGone: lock?.processGone,
  };
}

const terminate: ControlMethod = async (target) => {
  const lock = fieldsOf(target.files, LOCK_FILE);
  if (lock.text("hostname") !== target.machine.hostname)
    throw new Refusal(
      "ralph-tui stops on SIGTERM, but no lock file says that it runs on this host. Stop it where it runs.",
    );
  const processes = await target.machine.processes();
  const lockHolders = [...processes.values()].filter(({ pid }) => pid === lock.amount("pid"));
  const [runner] = await findRunnerProcesses(target, lockHolders, PROGRAM);
  if (!runner)
    throw new Refusal("The pid in ralph.lock is not a ralph-tui in the loop's folder, so no signal was sent.");
  // A process that already had this pid when the lock was taken is the one that took it.
  if (!startedWithin(runner, { to: lock.time("acquiredAt") ?? 0 }))
    throw new Refusal(
      `Nothing shows that process ${runner.pid} ran when ralph.lock was taken, so its pid may have been reused. No signal was sent. Stop the loop in its own terminal.`,
    );
  return { ...stopBySignal(target, runner, "SIGTERM", processes), backupFile: SESSION_FILE };
};

export const ralphTui: LoopRunner = {
  stateFiles: [SESSION_FILE],
  read: readRun,
  traits: { removesStateOnlyOnSuccess: true, lockOutranksStatus: true },
  controls: { stop: terminate },
};
