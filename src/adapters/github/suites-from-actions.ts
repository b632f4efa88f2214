// Rebuilds a commit's check suites from its workflow runs, jobs and statuses, for a token that may not read checks.
import * as z from "zod";
import { memoize, once, sum, unique } from "../../model/collections.js";
import { ignoreNotFound, RefusedError } from "../../model/errors.js";
import { type Check, latestChecks, MAX_JOB_DURATION } from "../../model/runs.js";
import { LIST_LIMITS, listOf, nested, requireComplete } from "../forge/client.js";
import { timeLimitOf, type WorkflowFile } from "../forge/workflow-jobs.js";
import { listJobs, listRuns, READ, type Run } from "./actions.js";
import { commitField, type GitHubClient, PAGE_SIZE } from "./client.js";
import { COUNTED_EVENTS, type CommitSuites, type Suite, type SuiteSource } from "./suites.js";

/** What the rest of the adapter knows about the repository. */
export interface ActionsContext {
  /** Returns the names of the checks that branch protection requires. */
  requiredChecks(): Promise<string[]>;
  readWorkflow(sha: string, file: string | undefined): Promise<WorkflowFile | undefined>;
}

export function actionsSuites(
  client: GitHubClient,
  context: ActionsContext,
  readStatusHistory: (sha: string) => Promise<Check[]>,
): SuiteSource {
  // A run's own name can come from `run-name`, so the workflow's name is looked up by its file.
  const workflowNames = once(async () => {
    const schema = nested(["workflows"], listOf(z.object({ id: z.number(), name: z.string(), path: z.string() })));
    const workflows = await requireComplete(
      client.restList("GET /actions/workflows", schema, READ, LIST_LIMITS.workflows, {}),
    );
    return new Map(workflows.map(({ path, name }) => [path, name]));
  });
  const countCheckRuns = client.batched({
    field: (sha: string) => commitField(sha, "statusCheckRollup { contexts(first: 1) { checkRunCount } }"),
    schema: nested(["statusCheckRollup"], nested(["contexts", "checkRunCount"], z.number()).nullable()).nullable(),
    permission: "statuses: read",
  });

  const readSuite = async (run: Run): Promise<Suite> => {
    const jobs = await listJobs(client, run.id);
    const name = (await workflowNames()).get(run.path ?? "") ?? run.name ?? "";
    return {
      id: String(run.id),
      conclusion: run.conclusion?.toUpperCase() ?? null,
      createdAt: run.created_at,
      branch: run.head_branch ?? undefined,
      workflow: { name, file: run.path, event: run.event, url: run.html_url },
      isEmpty: jobs.length === 0,
      runs: jobs.map((job) => ({
        id: String(job.id),
        databaseId: job.id,
        name: job.name,
        conclusion: job.conclusion?.toUpperCase() ?? null,
        startedAt: job.started_at,
        completedAt: job.completed_at,
        detailsUrl: job.html_url,
      })),
    };
  };

  /** The check runs of other apps stay hidden, though GitHub may count them. They matter unless protection names others. */
  const hidesChecks = async (sha: string, { suites, statuses }: CommitSuites): Promise<boolean> => {
    const jobNames = suites.map(({ runs }) => unique(runs.map(({ name }) => name)));
    const count = (await ignoreNotFound(countCheckRuns(sha), [403])) ?? 0;
    if (count <= sum(jobNames.map((names) => names.length))) return false;
    const visible = [...jobNames.flat(), ...statuses.map(({ name }) => name)];
    const required = await context.requiredChecks();
    return required.length === 0 || required.some((name) => !visible.includes(name));
  };

  const all = memoize(async (sha: string): Promise<CommitSuites> => {
    const [runs, statusHistory] = await Promise.all([readCommitRuns(client, sha), readStatusHistory(sha)]);
    const commit = { suites: await Promise.all(runs.map(readSuite)), statuses: latestChecks(statusHistory) };
    if (!(await hidesChecks(sha, commit))) return commit;
    throw new RefusedError(
      403,
      `A commit has checks from an app other than Actions, which a fine-grained personal token cannot read. Use a classic token with the repo scope, the output of "gh auth token", or an app's token.`,
    );
  });

  return {
    all,
    latest: all,
    // The annotation that names a timeout is hidden too, so the job's duration is compared with its limit.
    async hasTimedOut({ name, startedAt, completedAt }, { workflow }, sha) {
      const file = await context.readWorkflow(sha, workflow?.file);
      const limit = (file && timeLimitOf(file, name)) ?? MAX_JOB_DURATION;
      return startedAt !== null && completedAt !== null && completedAt - startedAt >= limit;
    },
  };
}

/** Scheduled runs can fill the page, and the runs that count are then asked for by their events. */
async function readCommitRuns(client: GitHubClient, head_sha: string): Promise<Run[]> {
  const runs = await listRuns(client, { head_sha });
  if (runs.length < PAGE_SIZE) return runs.filter(({ event }) => COUNTED_EVENTS.includes(event));
  return (await Promise.all(COUNTED_EVENTS.map((event) => listRuns(client, { head_sha, event })))).flat();
}
