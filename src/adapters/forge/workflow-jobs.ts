// Reads the jobs of a workflow file, to tell a job that its own condition skipped from one that a failure kept from running.
import * as z from "zod";
import { groupBy, reachableFrom } from "../../model/collections.js";
import { ignoreErrors } from "../../model/errors.js";
import { type Check, latestChecks, parseCheckName } from "../../model/runs.js";
import { MINUTE } from "../../model/time.js";
import { escapeRegExp } from "../../text/escape.js";

const EXPRESSION = /\$\{\{.*?\}\}/s;

const workflowSchema = z.object({
  name: z.coerce.string().optional(),
  /** The events that start the workflow. */
  on: z
    .union([z.string().transform((event) => [event]), z.array(z.string()), z.looseObject({}).transform(Object.keys)])
    .optional()
    .catch(undefined),
  jobs: z.record(
    z.string(),
    z.object({
      name: z.coerce.string().optional(),
      needs: z.union([z.string().transform((id) => [id]), z.array(z.string())]).default([]),
      strategy: z.unknown().optional(),
      uses: z.string().optional().catch(undefined),
      steps: z
        .array(z.object({ uses: z.string().optional(), with: z.record(z.string(), z.unknown()).nullish() }).catch({}))
        .catch([]),
      "timeout-minutes": z.number().optional().catch(undefined),
    }),
  ),
});

export type WorkflowFile = z.output<typeof workflowSchema>;

/** Returns undefined if the text is not a valid workflow. */
export async function parseWorkflow(text: string): Promise<WorkflowFile | undefined> {
  const { parse } = await import("yaml");
  return workflowSchema.safeParse(ignoreErrors(() => parse(text, { logLevel: "error" }))).data;
}

/** Whether a check's name can come from a job's `name`, to which a matrix or a called workflow adds. */
export function fitsJobName(name: string, checkName: string): boolean {
  const [start = "", ...rest] = name.split(EXPRESSION);
  if (rest.length === 0) return new RegExp(`^${escapeRegExp(start)} [(/]`).test(checkName);
  return checkName.startsWith(start) && rest.every((part) => checkName.includes(part));
}

/** Returns the ids of the jobs that a check's name can come from. */
export function jobIdsOf({ jobs }: WorkflowFile, checkName: string): string[] {
  const names = Object.entries(jobs).map(([id, { name = id }]) => ({ id, name }));
  const exact = names.filter(({ name }) => name === checkName);
  return (exact.length > 0 ? exact : names.filter(({ name }) => fitsJobName(name, checkName))).map(({ id }) => id);
}

/** Whether one job needs another, directly or through others. Undefined if the file does not show both jobs. */
export function needsJob(workflow: WorkflowFile, checkName: string, otherName: string): boolean | undefined {
  const [ids, otherIds] = [jobIdsOf(workflow, checkName), jobIdsOf(workflow, otherName)];
  if (ids.length === 0 || otherIds.length === 0) return undefined;
  // The set starts with the job itself, because two jobs of a called workflow both come from the job that calls it.
  const needed = reachableFrom(ids, (id) => workflow.jobs[id]?.needs);
  return otherIds.some((id) => needed.has(id));
}

/** Returns a job's `timeout-minutes` in milliseconds, if the file gives it as a number. */
export function timeLimitOf(workflow: WorkflowFile, checkName: string): number | undefined {
  const [id = "", ...others] = jobIdsOf(workflow, checkName);
  const minutes = others.length === 0 ? workflow.jobs[id]?.["timeout-minutes"] : undefined;
  return minutes === undefined ? undefined : minutes * MINUTE;
}

/**
 * Gives a skipped job the result of a job that it needs and that failed or was cancelled, since forges count every
 * skipped job as a pass. If the workflow's file does not settle it, a job needs those of its run that ended before it.
 */
export function explainSkippedJobs(
  history: Check[],
  runOf: (check: Check) => unknown,
  readWorkflow: (check: Check) => Promise<WorkflowFile | undefined>,
): Promise<Check[]> {
  const runs = groupBy(history, runOf);
  const explain = async (check: Check): Promise<Check> => {
    const { workflow: workflowName, job } = parseCheckName(check);
    if (check.state !== "skipped" || workflowName === undefined) return check;
    const earlier = latestChecks((runs.get(runOf(check)) ?? []).filter(({ at }) => at <= check.at));
    const stopped = earlier.filter(({ state, own }) => !own && (state === "failed" || state === "cancelled"));
    const workflow = stopped.length > 0 ? await readWorkflow(check) : undefined;
    const causes = stopped.filter((other) => (workflow && needsJob(workflow, job, parseCheckName(other).job)) ?? true);
    if (causes.length === 0) return check;
    // Where every check counts, the job that it needs already stands for the result.
    return causes.some(({ state }) => state === "failed")
      ? { ...check, state: "failed", failedBy: "needs", onlyIfRequired: true }
      : { ...check, state: "cancelled", onlyIfRequired: true };
  };
  return Promise.all(history.map(explain));
}
