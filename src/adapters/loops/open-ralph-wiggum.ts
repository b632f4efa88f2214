import { basename } from "node:path";
import type { Iteration, Run } from "../../model/loop.js";
import { isTaskList, readChecklist } from "./checklist.js";
import type { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { failure, lastLaunch, latest } from "./history.js";
import { isProjectFile } from "./project.js";

export const WIGGUM_STATE = ".ralph/ralph-loop.state.json";
export const WIGGUM_HISTORY = ".ralph/ralph-history.json";

function readIteration(row: Fields): Iteration & { number: number } {
  const modified = row.texts("filesModified");
  const exitCode = row.integer("exitCode");
  // Its `errors` are any output lines with an alarming word, so only the exit code says that it failed.
  const lines = row.texts("errors") ?? [];
  const { errors, waited } = exitCode
    ? failure(lines, [`Exit code ${exitCode}`, ...lines.slice(0, 1)].join(": "))
    : { errors: [] };
  return {
    errors: exitCode === undefined ? undefined : errors,
    waited,
    number: row.amount("iteration") ?? row.missing("iteration"),
    endedAt: row.time("endedAt"),
    duration: row.amount("durationMs"),
    changed: modified?.some(isProjectFile),
    editedTaskList: modified?.some((name) => isTaskList(basename(name))),
  };
}

export function readOpenRalphWiggum(files: LoopFiles): Run | undefined {
  const [state, log] = [files.json(WIGGUM_STATE), files.json(WIGGUM_HISTORY)];
  if (!state && !log) return undefined;
  const active = state !== undefined && (state.flag("active") ?? state.missing("active"));
  const startedAt = state?.time("startedAt");
  const rows = lastLaunch(log ? (log.each("iterations", readIteration) ?? log.missing("iterations")) : []);
  const last = rows.at(-1);
  const leftOver = last && (last.endedAt ?? 0) < (startedAt ?? 0) && (state?.amount("iteration") ?? 0) <= last.number;
  const history = leftOver ? [] : rows;
  return {
    run: state?.text("startedAt") ?? "",
    state: active ? "running" : "terminated",
    reason: active ? undefined : "It reached its cap or was interrupted; its runner does not say which",
    waiting: active && history.at(-1)?.waited,
    startedAt,
    activeAt: latest(startedAt, history.at(-1)?.endedAt),
    // The history can be lost while the loop goes on.
    iterations: Math.max(history.length, (state?.amount("iteration") ?? 0) - 1),
    history,
    items: readChecklist(files, [".ralph/ralph-tasks.md"]),
    caps: { iterations: state?.amount("maxIterations") || undefined },
  };
}
