import { sum } from "../../model/collections.js";
import type { Items, Iteration, LoopState, Run } from "../../model/loop.js";
import { itemsOf } from "./checklist.js";
import type { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { countNewItems, failure, latest } from "./history.js";

export const TUI_SESSION = ".ralph-tui/session.json";

const LOGS = ".ralph-tui/iterations";
const STATES = {
  running: "running",
  paused: "paused",
  completed: "completed",
  failed: "failed",
  interrupted: "terminated",
} as const satisfies Record<string, LoopState>;
const STATUSES = Object.keys(STATES) as (keyof typeof STATES)[];

function readIteration(row: Fields): Iteration {
  const error = row.text("error") ?? "The iteration failed";
  const task = row.text("taskId");
  const { errors, waited } = row.word("status") === "failed" ? failure([error], error) : { errors: [] };
  return {
    errors,
    waited,
    endedAt: row.time("endedAt"),
    duration: row.amount("durationMs"),
    items: row.flag("taskCompleted") && task ? [task] : [],
  };
}

function readTasks(session: Fields): Items | undefined {
  const tracker = session.child("trackerState");
  const tasks = tracker?.each("tasks", (task) => ({
    title: [task.text("id"), task.text("title")].filter(Boolean).join(" "),
    done: task.word("status") === "completed",
  }));
  return tasks && itemsOf(tasks);
}

/** Each iteration's log starts with a header, which has its tokens if the agent reported any. */
function readTokens(files: LoopFiles, sessionId: string): number | undefined {
  const logs = files.names(LOGS).filter((name) => name.startsWith(`${sessionId.slice(0, 8)}_`));
  const counts = logs.map((name) => {
    const [header = ""] = files.text(`${LOGS}/${name}`)?.split("\n--- RAW OUTPUT ---", 1) ?? [];
    return Number(/^- \*\*Total Tokens\*\*: (\d{1,15})$/m.exec(header)?.[1] ?? 0);
  });
  return sum(counts) || undefined;
}

/** The two files can disagree after the cap is raised, and the runner goes on to the higher. 0 is no cap. */
function readCap(files: LoopFiles, session: Fields): number | undefined {
  const cap = session.amount("maxIterations");
  const other = files.optional(() => {
    const meta = files.json(".ralph-tui/session-meta.json");
    return meta?.text("id") === session.text("sessionId") ? meta?.amount("maxIterations") : undefined;
  });
  return cap && other !== 0 ? Math.max(cap, other ?? 0) : undefined;
}

export function readRalphTui(files: LoopFiles): Run | undefined {
  const session = files.json(TUI_SESSION);
  if (!session) return undefined;
  const state = STATES[session.oneOf("status", STATUSES) ?? session.missing("status")];
  const history = session.each("iterations", readIteration) ?? [];
  countNewItems(history);
  const [id = "", startedAt] = [session.text("sessionId"), session.time("startedAt")];
  return {
    run: `${id} ${startedAt}`,
    state: state === "running" && session.flag("isPaused") ? "paused" : state,
    reason: state === "failed" ? history.at(-1)?.errors?.[0] : undefined,
    waiting: history.at(-1)?.waited,
    startedAt,
    activeAt: latest(startedAt, session.time("updatedAt"), history.at(-1)?.endedAt),
    iterations: history.length,
    history,
    tokens: files.optional(() => readTokens(files, id)),
    items: readTasks(session),
    caps: { iterations: readCap(files, session) },
  };
}
