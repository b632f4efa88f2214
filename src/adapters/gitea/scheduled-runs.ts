// Finds the statuses that come from scheduled runs. Forgejo posts those on the latest commit as if a push had started them.
import { type Check, parseCheckName } from "../../model/runs.js";
import { parseRunNumber } from "../forge/runs.js";
import type { WorkflowFile } from "../forge/workflow-jobs.js";
import type { Task } from "./tasks.js";

/** What started a status's run. It is `unknown` if both a push and a schedule start its workflow, and its task is too old. */
type Trigger = "schedule" | "other" | "unknown";

interface TriggerSources {
  isForgejo(): Promise<boolean>;
  workflows(): Promise<Map<string, WorkflowFile | undefined>>;
  tasks(): Promise<Task[]>;
}

export async function triggerOf(check: Check, sources: TriggerSources): Promise<Trigger> {
  const { workflow, event } = parseCheckName(check);
  if (check.own || workflow === undefined || event !== "push" || !(await sources.isForgejo())) return "other";
  const events = (await sources.workflows()).get(workflow)?.on ?? [];
  if (!events.includes("schedule")) return "other";
  if (!events.includes("push")) return "schedule";
  const task = (await sources.tasks()).find(({ url }) => parseRunNumber(url) === parseRunNumber(check.url));
  if (!task) return "unknown";
  return task.event === "schedule" ? "schedule" : "other";
}

/** Where nothing else shows it, a workflow's first run on a commit is taken to be the push's, and later ones scheduled. */
export async function withoutScheduledRuns(history: Check[], sources: TriggerSources): Promise<Check[]> {
  const triggers = await Promise.all(history.map((check) => triggerOf(check, sources)));
  const isOfFirstRun = (check: Check): boolean =>
    parseRunNumber(history.find(({ name }) => name === check.name)?.url) === parseRunNumber(check.url);
  return history.filter(
    (check, index) => triggers[index] === "other" || (triggers[index] === "unknown" && isOfFirstRun(check)),
  );
}
