// Reads and controls open-ralph-wiggum, which runs an agent in a loop, writes two JSON files and stops only on SIGINT.

import { basename } from "node:path";
import { maxOfKnown, takeLastWhile } from "../../model/collections.js";
import { Refusal } from "../../model/errors.js";
import { type Iteration, isActive, type LoopRun } from "../../model/loop.js";
import { MINUTE, SECOND } from "../../model/time.js";
import { type ControlMethod, findRunnerProcesses, startedWithin, stopBySignal } from "./controls.js";
import type { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { classifyFailure, rowsOfLastLaunch } from "./iterations.js";
import { isProjectFile } from "./project.js";
import { readLockPid } from "./ralph-orchestrator.js";
import type { LoopRunner, SessionRules } from "./runner.js";
import { isTaskList, readTaskList } from "./task-lists.js";

const STATE_FILE = ".ralph/ralph-loop.state.json";
const HISTORY_FILE = ".ralph/ralph-history.json";
const CONTEXT_FILE = ".ralph/ralph-context.md";
const PROGRAM = /(?:^|\/)ralph(?:\.[cm]?[jt]s)?$/;
/** With one of these flags, the program does one small job and exits without running a loop. */
const ONE_OFF_FLAG = /^--(?:status|add-context|clear-context|list-tasks|add-task|remove-task)$/;
/** The runner puts this heading above the prompt of each iteration. */
const PROMPT_START = "# Ralph Wiggum Loop - Iteration";
/** At a usage limit an iteration fails within seconds, so a night of them leaves thousands of sessions. */
const MAX_SESSIONS_READ = 20;
/** The runner records the start of a run, or of its first iteration, at most this long after its process starts. */
const MAX_START_UP_TIME = MINUTE;
/** A running loop pauses for less than this between iterations. */
const MIN_RESUME_GAP = 5 * SECOND;

function readIteration(row: Fields): Iteration & { number: number; listsNoFile: boolean } {
  const modifiedFiles = row.texts("filesModified");
  const [startedAt, endedAt] = [row.time("startedAt"), row.time("endedAt")];
  const exitCode = row.integer("exitCode");
  // The runner lists any output line with a word such as "error" in `errors`, so only the exit code shows a failure.
  const lines = row.texts("errors") ?? [];
  const { errors, hitUsageLimit, mayBeUsageLimit } = exitCode
    ? classifyFailure(lines, [`Exit code ${exitCode}`, ...lines.slice(0, 1)].join(": "))
    : { errors: [] };
  return {
    errors: exitCode === undefined ? undefined : errors,
    hitUsageLimit,
    // Claude Code's message about a usage limit has none of those words.
    mayBeUsageLimit: mayBeUsageLimit || ((exitCode ?? 0) > 0 && row.lowercase("agent") === "claude-code" && !lines[0]),
    number: row.amount("iteration") ?? row.throwMissing("iteration"),
    endedAt,
    // `durationMs` leaves out the time that the runner takes to hash the files, which comes before `endedAt`.
    duration: startedAt && endedAt ? endedAt - startedAt : row.amount("durationMs"),
    // The list is also empty if the runner could not hash the files, as when one of the paths is a folder.
    changed: modifiedFiles?.length ? modifiedFiles.some(isProjectFile) : undefined,
    listsNoFile: modifiedFiles?.length === 0 && !exitCode,
    editedTaskList: modifiedFiles?.some((name) => isTaskList(basename(name))),
  };
}

function readRun(files: LoopFiles): LoopRun | undefined {
  const [state, log] = [files.json(STATE_FILE), files.json(HISTORY_FILE)];
  if (!state && !log) return undefined;
  const active = state !== undefined && (state.flag("active") ?? state.throwMissing("active"));
  const startedAt = state?.time("startedAt");
  const rows = rowsOfLastLaunch(log ? (log.each("iterations", readIteration) ?? log.throwMissing("iterations")) : []);
  const last = rows.at(-1);
  const isFromEarlierLaunch =
    last && (last.endedAt ?? 0) < (startedAt ?? 0) && (state?.amount("iteration") ?? 0) <= last.number;
  const history = isFromEarlierLaunch ? [] : rows;
  // Once the runner has listed a file in this run, its empty lists are believed unless the checkout says otherwise.
  const firstListed = history.findIndex(({ changed }) => changed !== undefined);
  for (const row of firstListed < 0 ? [] : history.slice(firstListed)) if (row.listsNoFile) row.changed = false;
  return {
    runId: state?.text("startedAt") ?? "",
    state: active ? "running" : "terminated",
    reason: active ? undefined : "It reached its cap or was interrupted; its runner does not say which",
    waiting: active && history.at(-1)?.hitUsageLimit,
    startedAt,
    activeAt: maxOfKnown(startedAt, history.at(-1)?.endedAt),
    // The history file can be lost while the loop goes on, so the state file's count is used too.
    iterations: Math.max(history.length, (state?.amount("iteration") ?? 0) - 1),
    history,
    items: readTaskList(files, [".ralph/ralph-tasks.md"]),
    caps: { iterations: state?.amount("maxIterations") || undefined },
  };
}

function failingStreakOf({ history }: LoopRun): Iteration[] {
  return takeLastWhile(history, ({ errors, hitUsageLimit }) => Boolean(errors?.length || hitUsageLimit));
}

/** Each iteration is a session of its own, which shows whether a failed one hit a usage limit. */
const sessions: SessionRules = {
  query(loop) {
    if (!isActive(loop) || loop.startedAt === undefined || failingStreakOf(loop).length === 0) return undefined;
    return { since: loop.startedAt, promptStart: PROMPT_START, maxSessions: MAX_SESSIONS_READ };
  },
  apply(loop, all) {
    const runs = all.filter(({ hasPrompt }) => hasPrompt);
    const streak = failingStreakOf(loop).reverse();
    const revised = new Map<Iteration, Iteration>();
    let wasLimit: boolean | undefined;
    for (const iteration of streak) {
      const { endedAt = 0, duration = 0 } = iteration;
      const session = runs.findLast(({ firstAt = 0 }) => endedAt - duration <= firstAt && firstAt <= endedAt);
      // A failure whose session was not read is taken to have had the same cause as the next one, if it looks alike.
      if (session) wasLimit = session.current?.hitUsageLimit === true;
      if (wasLimit === undefined || !(session || iteration.mayBeUsageLimit)) continue;
      const cause = wasLimit ? { errors: [], hitUsageLimit: true } : {};
      revised.set(iteration, { ...iteration, ...cause, mayBeUsageLimit: false });
    }
    const history = loop.history.map((iteration) => revised.get(iteration) ?? iteration);
    return { session: runs.at(-1)?.id, history, waiting: history.at(-1)?.hitUsageLimit };
  },
};

const writeContext: ControlMethod = ({ files }) => {
  if (files.exists(CONTEXT_FILE))
    throw new Refusal(
      `${CONTEXT_FILE} is in use, and a note added now would be deleted unread. Try again after this iteration.`,
    );
  return {
    intent: `write a handoff note to ${CONTEXT_FILE}`,
    async act({ note }) {
      await files.create(CONTEXT_FILE, `${note}\n`);
      return `Wrote a handoff note to ${CONTEXT_FILE}, for its next iteration.`;
    },
  };
};

/**
 * The runner records no pid, but its files show when its process started: just before the run did, or, if the run was
 * resumed after a crash, in a gap between iterations and just before the next.
 */
function launchPeriodsOf({ startedAt, history }: LoopRun): { from: number; to: number }[] {
  if (startedAt === undefined) return [];
  const resumptions = history.flatMap(({ endedAt, duration }, index) => {
    if (endedAt === undefined || duration === undefined) return [];
    const [gapStart, to] = [history[index - 1]?.endedAt ?? startedAt, endedAt - duration];
    return to - gapStart >= MIN_RESUME_GAP ? { from: Math.max(gapStart, to - MAX_START_UP_TIME), to } : [];
  });
  return [{ from: startedAt - MAX_START_UP_TIME, to: startedAt }, ...resumptions];
}

const interrupt: ControlMethod = async (target) => {
  const { loop, files, machine } = target;
  const processes = await machine.processes();
  const candidates = [...processes.values()].filter(({ argv }) => !argv.some((word) => ONE_OFF_FLAG.test(word)));
  const matches = await findRunnerProcesses(target, candidates, PROGRAM);
  // The program of ralph-orchestrator is also called `ralph`, and must not get this runner's signal.
  const orchestratorPid = readLockPid(files);
  if (matches.some(({ pid }) => pid === orchestratorPid))
    throw new Refusal(
      `The ralph process in the loop's folder is ralph-orchestrator, not open-ralph-wiggum. Remove ${STATE_FILE}, which an earlier run left behind.`,
    );
  // A launcher script has the real runner as its child, so a match that is the parent of another is left out.
  const [runner, ...others] = matches.filter(({ pid }) => !matches.some(({ parent }) => parent === pid));
  if (!runner || others.length > 0)
    throw new Refusal(
      `open-ralph-wiggum stops only on SIGINT, and ${runner ? "more than one" : "no"} ralph process of this user runs in the loop's folder. Press Ctrl+C in the loop's terminal.`,
    );
  if (!launchPeriodsOf(loop).some((period) => startedWithin(runner, period)))
    throw new Refusal(
      `Process ${runner.pid} did not start when the loop's files say that this run began or was resumed, so it may be another run. No signal was sent. Press Ctrl+C in the loop's terminal, or remove ${STATE_FILE} if its run is over.`,
    );
  return { ...stopBySignal(target, runner, "SIGINT", processes), backupFile: STATE_FILE };
};

export const openRalphWiggum: LoopRunner = {
  stateFiles: [STATE_FILE, HISTORY_FILE],
  read: readRun,
  sessions,
  traits: { missesChanges: true },
  controls: { handoff: writeContext, stop: interrupt },
};
