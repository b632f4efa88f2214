// Reads and controls Ralph loops in the watchdog's own (native) format, which any program can adopt: the loop writes
// a `status.json`, and takes its requests from a `control.json`.

import { limitInOutput } from "../../analysis/usage-limit.js";
import { maxOfKnown } from "../../model/collections.js";
import { ignoreErrors, Refusal, WatchdogError } from "../../model/errors.js";
import { type Iteration, LIFECYCLE, type LoopRun, REPORTED_HEALTH } from "../../model/loop.js";
import { LOOP_ACTIONS, type LoopFolder } from "../../model/loop-control.js";
import { SECOND } from "../../model/time.js";
import { parseJson } from "../../text/json.js";
import { type ControlStep, type ControlTarget, fieldsOf, hasEndedOrIsGone, isInState } from "./controls.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { countNewItems } from "./iterations.js";
import type { LoopRunner } from "./runner.js";
import { readTaskList } from "./task-lists.js";

const STATUS_FILE = "status.json";
const CONTROL_FILE = "control.json";

/** Services write a `state`, a `health` and times too, so only these keys show that a status is a loop's. */
const LOOP_KEYS = ["loop_id", "max_iterations", "max_cost", "remaining_items"];
const ITERATION_KEYS = ["completed_items", "files_changed", "errors", "cost", "tokens", "prompt_size"];
/** A loop may empty `control.json` once it has read it. */
const EMPTY = /^\s*(?:\{\s*\}\s*)?$/;
const UNKNOWN_SHAPE = `${STATUS_FILE} is in no format that the watchdog knows, so it was not read. A loop of your own needs a "state" and a list of "iterations" there.`;

function hasLoopKeys(status: Fields): boolean {
  return Array.isArray(status.raw("iterations")) || LOOP_KEYS.some((key) => status.has(key));
}

/** Many programs write a `status.json`, so more evidence is needed in a folder that the user did not name. */
function recognizes(text: string, isLoopExpected: boolean): boolean {
  const value = parseJson(text);
  if (value === undefined) return isLoopExpected || /"(?:iterations|loop_id)"/i.test(text);
  const status = new Fields(value, STATUS_FILE);
  const hasLoopState = LIFECYCLE.some((state) => state === String(status.raw("state")).trim().toLowerCase());
  const evidence = [hasLoopState, Array.isArray(status.raw("iterations")), status.has("loop_id")];
  if (!isLoopExpected) return evidence.filter(Boolean).length >= 2;
  return evidence.some(Boolean) && (hasLoopKeys(status) || status.has("iterations"));
}

/** A status that speaks of iterations, or of running, may be that of a loop which the user expects to be watched. */
function whyNotRead(text: string): string | undefined {
  return /"[\w-]*(?:iteration|loop)[\w-]*"\s*:|:\s*"running"/i.test(text) ? UNKNOWN_SHAPE : undefined;
}

function readIteration(row: Fields): Iteration {
  const [startedAt, endedAt] = [row.time("started_at"), row.time("ended_at")];
  const allErrors = row.texts("errors");
  const errors = allErrors?.filter((error) => limitInOutput(error) !== "reported");
  const filesChanged = row.amount("files_changed");
  return {
    endedAt,
    duration: startedAt && endedAt && endedAt - startedAt,
    items: row.texts("completed_items"),
    changed: filesChanged === undefined ? undefined : filesChanged > 0,
    errors: errors ?? [],
    hitUsageLimit: errors?.length === 0 && allErrors?.length !== 0,
    mayBeUsageLimit: errors?.length ? errors.every(limitInOutput) : undefined,
    cost: row.money("cost"),
    tokens: row.amount("tokens"),
    promptSize: row.amount("prompt_size"),
  };
}

function readRun(files: LoopFiles): LoopRun | undefined {
  const status = files.json(STATUS_FILE);
  if (!status) return undefined;
  const state = status.oneOf("state", LIFECYCLE) ?? status.throwMissing("state");
  const listedIterations = status.each("iterations", readIteration);
  if (!hasLoopKeys(status)) throw new WatchdogError(UNKNOWN_SHAPE);
  const history = listedIterations ?? [];
  const done = countNewItems(history);
  const left = status.texts("remaining_items");
  const listsItems = left !== undefined || history.some(({ items }) => items);
  const maxCost = status.money("max_cost");
  const updatedAt = status.time("updated_at");
  return {
    name: status.text("loop_id"),
    task: status.text("task_id"),
    runId: status.text("started_at") ?? "",
    state,
    reason: status.text("reason"),
    reportedHealth: status.oneOf("health", REPORTED_HEALTH),
    waiting: status.flag("waiting") ?? history.at(-1)?.hitUsageLimit,
    startedAt: status.time("started_at"),
    activeAt: updatedAt ? maxOfKnown(updatedAt, history.at(-1)?.endedAt) : files.modifiedAt(STATUS_FILE),
    iterations: listedIterations?.length ?? (state === "initializing" ? 0 : undefined),
    history,
    items: listsItems ? { done, left } : readTaskList(files),
    caps: {
      cost: maxCost === "0" ? undefined : maxCost,
      iterations: status.amount("max_iterations") || undefined,
      tokens: status.amount("max_tokens") || undefined,
      duration: (status.amount("max_seconds") ?? 0) * SECOND || undefined,
    },
  };
}

/** The action that `control.json` asks of this run. A file that is broken or meant for another run is ignored. */
function readPendingAction({ files, loop }: ControlTarget): string | undefined {
  return ignoreErrors(() => {
    const request = fieldsOf(files, CONTROL_FILE);
    return (request.text("started_at") ?? "") === loop.runId ? request.lowercase("action") : undefined;
  });
}

/** Solvers and training jobs also write a `state` and count iterations, so watching one is no reason to write there. */
function requireOwnFiles(files: LoopFolder): void {
  const status = fieldsOf(files, STATUS_FILE);
  const areOwnIterations = status.each("iterations", (row) => ITERATION_KEYS.some((key) => row.has(key)));
  const listsOwnIterations = areOwnIterations?.length === 0 || areOwnIterations?.includes(true);
  if (!listsOwnIterations && !status.has("loop_id") && !status.has("remaining_items"))
    throw new Refusal(
      `Nothing shows that ${STATUS_FILE} is from a loop that reads ${CONTROL_FILE}. If it is, add a "loop_id" to it.`,
    );
  const request = fieldsOf(files, CONTROL_FILE);
  const isRequest =
    LOOP_ACTIONS.some((action) => action === request.raw("action")) &&
    (request.has("requested_at") || request.has("started_at"));
  if (!isRequest && !EMPTY.test(files.text(CONTROL_FILE) ?? ""))
    throw new Refusal(
      `${CONTROL_FILE} holds something other than a request to a loop, so it was not replaced. Remove it if no other program uses it.`,
    );
}

function writeRequest(target: ControlTarget): ControlStep {
  const { loop, files, action, isAutomatic } = target;
  requireOwnFiles(files);
  const pendingAction = readPendingAction(target);
  if (action !== "stop" && (pendingAction === "stop" || (pendingAction === "pause" && isAutomatic)))
    throw new Refusal(`It has yet to take up a request to ${pendingAction}. Remove ${CONTROL_FILE} to withdraw that.`);
  const asking = `it to ${action === "handoff" ? "hand off" : action} through ${CONTROL_FILE}`;
  return {
    intent: `ask ${asking}`,
    // A later handoff has a newer note, so it replaces one that is still unread.
    isPending: action === "handoff" ? undefined : pendingAction === action,
    backupFile: STATUS_FILE,
    async act({ reason, now, checkpoint, note }) {
      const request = {
        version: 1,
        action,
        started_at: loop.runId || null,
        requested_at: new Date(now).toISOString(),
        reason,
        checkpoint,
        prompt: action === "handoff" ? note : undefined,
      };
      await files.write(CONTROL_FILE, `${JSON.stringify(request, null, 2)}\n`);
      return `Asked ${asking}.`;
    },
    async tookEffect() {
      if (action === "handoff") return !readPendingAction(target) || isInState(target, "handoff");
      if (action === "stop") return hasEndedOrIsGone(target);
      return isInState(target, action === "pause" ? "paused" : "running");
    },
  };
}

export const native: LoopRunner = {
  stateFiles: [STATUS_FILE],
  recognizes,
  whyNotRead,
  read: readRun,
  bookkeepingFiles: [CONTROL_FILE],
  mayLieOutsideProject: true,
  traits: { recordsUsagePerIteration: true, dropsContextOnHandoff: true },
  controls: { pause: writeRequest, resume: writeRequest, handoff: writeRequest, stop: writeRequest },
  cutContext: writeRequest,
};
