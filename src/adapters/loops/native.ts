import { type Iteration, LIFECYCLE, REPORTED_HEALTH, type Run } from "../../model/loop.js";
import { SECOND } from "../../model/time.js";
import { readChecklist } from "./checklist.js";
import type { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { countNewItems, isUsageLimit, latest } from "./history.js";

export const NATIVE_STATUS = "status.json";
export const NATIVE_CONTROL = "control.json";

function readIteration(row: Fields): Iteration {
  const [startedAt, endedAt] = [row.time("started_at"), row.time("ended_at")];
  const listed = row.texts("errors");
  const errors = listed?.filter((error) => !isUsageLimit(error));
  const filesChanged = row.amount("files_changed");
  return {
    endedAt,
    duration: startedAt && endedAt && endedAt - startedAt,
    items: row.texts("completed_items"),
    changed: filesChanged === undefined ? undefined : filesChanged > 0,
    errors: errors ?? [],
    waited: errors?.length === 0 && listed?.length !== 0,
    cost: row.money("cost"),
    tokens: row.amount("tokens"),
    promptSize: row.amount("prompt_size"),
  };
}

export function readNative(files: LoopFiles): Run | undefined {
  const status = files.json(NATIVE_STATUS);
  if (!status) return undefined;
  const state = status.oneOf("state", LIFECYCLE) ?? status.missing("state");
  const history = status.each("iterations", readIteration) ?? [];
  const done = countNewItems(history);
  const left = status.texts("remaining_items");
  const listsItems = left !== undefined || history.some(({ items }) => items);
  const maxCost = status.money("max_cost");
  const updatedAt = status.time("updated_at");
  return {
    name: status.text("loop_id"),
    task: status.text("task_id"),
    run: status.text("started_at") ?? "",
    state,
    reason: status.text("reason"),
    reportedHealth: status.oneOf("health", REPORTED_HEALTH),
    waiting: status.flag("waiting") ?? history.at(-1)?.waited,
    startedAt: status.time("started_at"),
    activeAt: updatedAt ? latest(updatedAt, history.at(-1)?.endedAt) : files.modifiedAt(NATIVE_STATUS),
    iterations: history.length,
    history,
    items: listsItems ? { done, left } : readChecklist(files),
    caps: {
      cost: maxCost === "0" ? undefined : maxCost,
      iterations: status.amount("max_iterations") || undefined,
      tokens: status.amount("max_tokens") || undefined,
      duration: (status.amount("max_seconds") ?? 0) * SECOND || undefined,
    },
  };
}
