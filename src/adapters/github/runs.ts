// Reads workflow runs, their jobs, logs and artifacts from GitHub Actions.
import { groupBy, memoize, once } from "../../model/collections.js";
import { ignoreNotFound } from "../../model/errors.js";
import type { Branch } from "../../model/forge.js";
import { type Check, type CiJob, jobName, type RunReader, type WorkflowRun } from "../../model/runs.js";
import { requireComplete } from "../forge/client.js";
import type { OwnJob } from "../forge/connection.js";
import { ARTIFACT_LIMIT, artifactListSchema, artifactReader, toRunArtifact } from "../forge/run-artifacts.js";
import { isOwnCheck, jobsOfChecks, parseRunNumber, readLog } from "../forge/runs.js";
import { downloadArtifact, listJobs, listRuns, READ, type Run } from "./actions.js";
import type { GitHubClient } from "./client.js";

/** Besides the push's run, this many runs of a workflow are read for a commit, because a schedule keeps adding more. */
const MAX_OTHER_RUNS = 3;

/** A run or job that was cancelled, was skipped or waits for approval has neither passed nor failed. */
const PASSED_BY_CONCLUSION = new Map([
  ["success", true],
  ["failure", false],
  ["timed_out", false],
  ["startup_failure", false],
]);

export function githubRuns(
  client: GitHubClient,
  ownJob: OwnJob,
  readBranch: () => Promise<Branch>,
  readChecks: (sha: string) => Promise<Check[]>,
): RunReader {
  // Without the filter on the event, the watchdog's own scheduled runs would fill the page.
  const listPushRuns = once(async () => listRuns(client, { branch: (await readBranch()).name, event: "push" }));
  const listCommitRuns = memoize((head_sha: string) => listRuns(client, { head_sha }));

  const readRunsOfCheck = async (sha: string, { workflow, url }: Check): Promise<Run[]> => {
    const [pushRuns, commitRuns] = await Promise.all([listPushRuns(), listCommitRuns(sha)]);
    const linkedId = parseRunNumber(url);
    // A workflow that sets `run-name` lists its runs under that name, so they are matched by its file instead.
    const customNamedRun = [...pushRuns, ...commitRuns].find(({ id, name }) => id === linkedId && name !== workflow);
    const isOfWorkflow = ({ name, path, head_sha }: Run): boolean =>
      head_sha === sha && (customNamedRun ? path === customNamedRun.path : name === workflow);
    const runsOfPush = pushRuns.filter(isOfWorkflow);
    const others = commitRuns.filter((run) => isOfWorkflow(run) && !runsOfPush.some(({ id }) => id === run.id));
    return [...runsOfPush, ...others.slice(0, MAX_OTHER_RUNS)];
  };

  /** A run or job that ran out of time is listed as cancelled. Only the commit's checks show the difference. */
  const readTimeoutUrls = async (sha: string): Promise<(string | undefined)[]> =>
    (await readChecks(sha)).filter(({ failedBy }) => failedBy === "timeout").map(({ url }) => url);

  const hasRunPassed = async ({ id, head_sha, conclusion }: Run): Promise<boolean | undefined> =>
    conclusion === "cancelled" && (await readTimeoutUrls(head_sha)).some((url) => parseRunNumber(url) === id)
      ? false
      : PASSED_BY_CONCLUSION.get(conclusion ?? "");

  const readJobs = async ({ id, head_sha, updated_at, event }: Run, { workflow }: Check): Promise<CiJob[]> => {
    const jobs = await listJobs(client, id);
    const timeoutUrls = jobs.some((job) => job.conclusion === "cancelled") ? await readTimeoutUrls(head_sha) : [];
    // Rerunning the failed jobs lists the others again, with new ids and their old times. Two real attempts can have
    // the same times only if they took under a second.
    const keyOf = ({ id, name, conclusion, started_at, completed_at }: (typeof jobs)[number]): string =>
      started_at === completed_at ? String(id) : `${name} ${conclusion} ${started_at} ${completed_at}`;
    const oldestFirst = jobs.toSorted((a, b) => a.id - b.id);
    return [...groupBy(oldestFirst, keyOf).values()]
      .map(([first]) => first)
      .flatMap((job) => {
        const hasTimedOut = timeoutUrls.some((url) => url?.endsWith(`/job/${job.id}`));
        const passed = hasTimedOut ? false : PASSED_BY_CONCLUSION.get(job.conclusion ?? "");
        if (passed === undefined) return [];
        const name = jobName({ name: job.name, workflow });
        const times = { at: job.completed_at ?? updated_at, startedAt: job.started_at ?? undefined };
        const isExtra = event !== "push" || undefined;
        return { id: String(job.id), name, passed, ...times, url: job.html_url ?? undefined, run: id, isExtra };
      });
  };

  return {
    async pushRuns() {
      const runs = await listPushRuns();
      const results = await Promise.all(runs.map(hasRunPassed));
      return runs.flatMap((run, index): WorkflowRun | [] => {
        const passed = results[index];
        if (passed === undefined || isOwnCheck(run.name ?? "", "", ownJob)) return [];
        // A rerun may repeat only the failed jobs, so its duration is not comparable.
        const took = run.run_attempt > 1 ? undefined : run.updated_at - (run.run_started_at ?? run.created_at);
        return { workflow: workflowName(run, runs), sha: run.head_sha, passed, took, url: run.html_url };
      });
    },

    timedChecks: readChecks,

    async jobs(sha, checks) {
      const actionsChecks = checks.filter(({ workflow }) => workflow !== undefined);
      const jobsByWorkflow = [...groupBy(actionsChecks, ({ workflow }) => workflow).values()].map(async ([check]) =>
        Promise.all((await readRunsOfCheck(sha, check)).map((run) => readJobs(run, check))),
      );
      return jobsOfChecks((await Promise.all(jobsByWorkflow)).flat(2), checks);
    },

    log: (_, { id }) =>
      readLog((tail) => client.download("GET /actions/jobs/{job_id}/logs", READ, { job_id: id }, tail)),

    async artifacts(_, run_id) {
      const route = "GET /actions/runs/{run_id}/artifacts";
      const listing = requireComplete(client.restList(route, artifactListSchema, READ, ARTIFACT_LIMIT, { run_id }));
      return ((await ignoreNotFound(listing)) ?? []).map(toRunArtifact);
    },

    artifactFiles: artifactReader((id) => downloadArtifact(client, id)),
  };
}

/** If a workflow sets `run-name`, each run has a different name, so the workflow is identified by its file instead. */
function workflowName({ name, display_title, path }: Run, runs: Run[]): string {
  const hasRunName = name === display_title && runs.some((other) => other.path === path && other.name !== name);
  return (hasRunName && path) || (name ?? "");
}
