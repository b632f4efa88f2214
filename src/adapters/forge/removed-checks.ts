// Compares the workflow files of two commits, to tell a check that was removed from one that only has not run again.
import { posix } from "node:path";
import { memoize } from "../../model/collections.js";
import type { ForgeReader } from "../../model/forge.js";
import { type Check, type FailedCheck, parseCheckName } from "../../model/runs.js";
import { jobIdsOf, parseWorkflow, type WorkflowFile } from "./workflow-jobs.js";

/** Runs of these events test the commits of the default branch. */
const BRANCH_EVENTS = ["push", "merge_group"];
const EXPRESSION_NOT_FROM_MATRIX = /\$\{\{(?!\s*matrix\.[\w.-]+\s*\}\})/;
/** GitHub lets workflows call each other to this depth. */
const MAX_CALL_DEPTH = 10;

/** The text of each workflow file of a commit, by its path. */
export type WorkflowTexts = Map<string, string>;

interface Workflow {
  path: string;
  text: string;
  /** Undefined if the file is invalid. */
  file?: WorkflowFile;
}

export function isWorkflowFileName(name: string): boolean {
  return /\.ya?ml$/.test(name);
}

export function removedCheckReader(
  readBranch: () => Promise<{ head: string }>,
  readTexts: (sha: string) => Promise<WorkflowTexts>,
): ForgeReader["isCheckRemoved"] {
  const readWorkflows = memoize(async (sha: string): Promise<Workflow[]> => {
    const texts = [...(await readTexts(sha))];
    return Promise.all(texts.map(async ([path, text]) => ({ path, text, file: await parseWorkflow(text) })));
  });
  return async (failed) => {
    if (parseCheckName(failed.check).workflow === undefined) return false;
    const { head } = await readBranch();
    const [before, now] = await Promise.all([readWorkflows(failed.sha), readWorkflows(head)]);
    return isRemoved(failed, before, now);
  };
}

/** A workflow with no name, or one that cannot be parsed, is shown under its path on GitHub and its file name on Gitea. */
function hasName({ path, file }: Workflow, name: string | undefined): boolean {
  return [file?.name, path, posix.basename(path)].includes(name);
}

function runsOnBranch({ file }: Workflow): boolean {
  return !file?.on || file.on.some((event) => BRANCH_EVENTS.includes(event));
}

/** A check counts as removed only if the files defined it when it failed, since anyone can post a status of any name. */
function isRemoved({ check, later }: FailedCheck, before: Workflow[], now: Workflow[]): boolean {
  const { workflow: name, job } = parseCheckName(check);
  const sources = before.filter((workflow) => workflow.path === check.workflowFile || hasName(workflow, name));
  if (check.failedBy === "start-up")
    return sources.length > 0 && sources.every((one) => wasRemovedOrRenamed(one, name, now));

  const definesJob = ({ file }: Workflow): boolean => file !== undefined && jobIdsOf(file, job).length > 0;
  if (!sources.some(definesJob)) return false;
  // A file that can no longer be parsed may still hold the job.
  if (now.some(({ path, file }) => !file && sources.some((source) => source.path === path))) return false;
  const definitions = now.filter(
    (workflow) => hasName(workflow, name) && definesJob(workflow) && runsOnBranch(workflow),
  );
  const runsSince = later.map((checks) => checks.filter((other) => parseCheckName(other).workflow === name));
  const hasChanged = now.some(({ path, text }) => !before.some((old) => old.path === path && old.text === text));
  return definitions.every(
    ({ file }) => hasChanged && file && runsSince.some((run) => ranWithout(job, run, file, now)),
  );
}

/** Whether a workflow that could not start is gone, or was edited so that no later run would have its old name. */
function wasRemovedOrRenamed(source: Workflow, name: string | undefined, now: Workflow[]): boolean {
  const current = now.find(({ path }) => path === source.path);
  if (!current) return true;
  return current.text !== source.text && !!current.file && (current.file.name !== name || !runsOnBranch(current));
}

/** Whether a run finished every check that the job always has, such as each part of its matrix, without this one. */
function ranWithout(checkName: string, run: Check[], file: WorkflowFile, workflows: Workflow[]): boolean {
  const ids = jobIdsOf(file, checkName);
  const siblings = run.filter((other) => jobIdsOf(file, parseCheckName(other).job).some((id) => ids.includes(id)));
  const hasRun = ({ state, failedBy }: Check): boolean =>
    state === "passed" || (state === "failed" && failedBy !== "needs");
  return (
    siblings.length > 0 &&
    siblings.every((other) => hasRun(other) && parseCheckName(other).job !== checkName) &&
    run.every(({ state }) => state !== "pending") &&
    ids.every((id) => hasFixedChecks(file.jobs[id], workflows))
  );
}

/** Whether every run of a job has the same checks. A monorepo often computes a matrix from the packages that changed. */
function hasFixedChecks(job: WorkflowFile["jobs"][string] | undefined, workflows: Workflow[], depth = 0): boolean {
  if (!job || depth > MAX_CALL_DEPTH || EXPRESSION_NOT_FROM_MATRIX.test(job.name ?? "")) return false;
  if (JSON.stringify(job.strategy ?? {}).includes("${{")) return false;
  if (job.uses === undefined) return true;
  const called = workflows.find(({ path }) => `./${path}` === job.uses)?.file;
  return !!called && Object.values(called.jobs).every((inner) => hasFixedChecks(inner, workflows, depth + 1));
}
