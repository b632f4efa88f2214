// Reads CI jobs, their logs and their runs' artifacts from Gitea or Forgejo.

import * as z from "zod";
import { memoize } from "../../model/collections.js";
import { ignoreNotFound } from "../../model/errors.js";
import { type Check, type CiJob, type JobLog, jobName, parseCheckName, type RunReader } from "../../model/runs.js";
import { listOf, nested, requireComplete } from "../forge/client.js";
import type { OwnJob } from "../forge/connection.js";
import { ARTIFACT_LIMIT, artifactListSchema, artifactReader, toRunArtifact } from "../forge/run-artifacts.js";
import { jobsFromStatuses, jobsOfChecks, latestChecksWithDurations, parseRunNumber, readLog } from "../forge/runs.js";
import type { GiteaClient } from "./client.js";
import { RunSearch } from "./run-search.js";
import type { Task } from "./tasks.js";

/** Runs of these events post no commit status, or one that is left out. */
const EVENTS_WITHOUT_STATUS = ["workflow_dispatch", "schedule"];

const OUTSIDE_ACTIONS: JobLog = { missing: "the job did not run in Actions, so the forge has no log" };
const NO_LOG_API: JobLog = { missing: "this forge's API has no job logs, which came with Gitea 1.25 and Forgejo 16" };
const ACTIONS_OFF: JobLog = { missing: "Actions is turned off in this repository" };
const NO_SUCH_JOB: JobLog = { missing: "the run that its status links to has no such job, or is not on this forge" };
const REPLACED: JobLog = { missing: "a rerun has replaced it" };

const jobsSchema = listOf(z.object({ id: z.number(), name: z.string(), head_sha: z.string().optional() }));
/** Gitea wraps the list of jobs in an object, and Forgejo does not. */
const jobListSchema = z.union([nested(["jobs"], jobsSchema), jobsSchema]);

/** Reads the log of the latest attempt at a job. `url` is the web address of its run. */
export type JobLogReader = (sha: string, url: string | undefined, job: string) => Promise<JobLog>;

/** Finds the run that has this number in its web address, if it is a run of that commit. */
type RunFinder = (
  sha: string,
  number: number,
) => Promise<{ id: number; jobs: { id: number; name: string }[] } | undefined>;

export function giteaRunFinder(client: GiteaClient, ownJob: OwnJob, tasks: () => Promise<Task[]>): RunFinder {
  const readJobs = memoize((runId: number) => client.json(`/actions/runs/${runId}/jobs`, jobListSchema));
  const search = new RunSearch(client, { ownRunId: ownJob.runId, readTaskId: async () => (await tasks())[0]?.id });
  return async (sha, number) => {
    const id = await search.findId(sha, number);
    // The commit is checked because anyone with write access can post a status that links to any run.
    const jobs = id ? (await readJobs(id)).filter(({ head_sha }) => !head_sha || head_sha === sha) : [];
    return id && jobs.length > 0 ? { id, jobs } : undefined;
  };
}

export function giteaJobLogs(client: GiteaClient, findRun: RunFinder): JobLogReader {
  return async (sha, url, name) => {
    const runNumber = parseRunNumber(url);
    const run = runNumber ? await findRun(sha, runNumber) : undefined;
    const jobId = run?.jobs.find((job) => job.name === name)?.id;
    if (!jobId) return NO_SUCH_JOB;
    return readLog(async (tail) => (await client.send(`/actions/jobs/${jobId}/logs`, { tail })).bytes);
  };
}

/** Takes the jobs from commit statuses, because every token may read those, on every version and from any CI system. */
export function giteaRuns(
  client: GiteaClient,
  history: (sha: string) => Promise<Check[]>,
  tasks: () => Promise<Task[]>,
  findRun: RunFinder,
): RunReader {
  const readJobLog = giteaJobLogs(client, findRun);
  return {
    pushRuns: async () => [],
    timedChecks: async (sha) => latestChecksWithDurations(await history(sha)),

    async jobs(sha, checks) {
      const jobsWithStatus = jobsOfChecks(jobsFromStatuses(sha, await history(sha)), checks);
      const actionsChecks = checks.filter(ranInActions);
      const commitTasks = actionsChecks.length > 0 ? (await tasks()).filter(({ head_sha }) => head_sha === sha) : [];
      return [...jobsWithStatus, ...actionsChecks.flatMap((check) => jobsWithoutStatus(check, commitTasks))];
    },

    async log(sha, { name, url, at }) {
      const statuses = (await history(sha)).filter((check) => jobName(check) === name);
      const [check, runNumber] = [statuses.find(ranInActions), parseRunNumber(url)];
      if (!check || runNumber === undefined) return OUTSIDE_ACTIONS;
      if (!(await client.settings()).has_actions) return ACTIONS_OFF;
      if (!(await client.hasRunsApi())) return NO_LOG_API;
      // The server keeps only the log of a job's latest attempt.
      const failure = statuses.findIndex(
        (status) => status.url === url && status.at === at && status.state === "failed",
      );
      if (failure >= 0 && statuses.slice(failure + 1).some((status) => status.url === url)) return REPLACED;
      return readJobLog(sha, url, parseCheckName(check).job);
    },

    async artifacts(sha, runNumber) {
      const isInActions = (await history(sha)).some(ranInActions);
      const hasArtifacts = isInActions && (await client.settings()).has_actions && (await client.hasRunsApi());
      const run = hasArtifacts ? await findRun(sha, runNumber) : undefined;
      if (!run) return [];
      const listing = client.list(`/actions/runs/${run.id}/artifacts`, artifactListSchema, ARTIFACT_LIMIT);
      return ((await ignoreNotFound(requireComplete(listing))) ?? []).map(toRunArtifact);
    },

    artifactFiles: artifactReader(async (id) => (await client.send(`/actions/artifacts/${id}/zip`)).bytes),
  };
}

/** Finds the manual and scheduled attempts at a check's job. */
function jobsWithoutStatus(check: Check, tasks: Task[]): CiJob[] {
  // A task names its workflow by file and a check by title, so the file is taken from a task of the check's own run.
  const file = tasks.find(({ url }) => parseRunNumber(url) === parseRunNumber(check.url))?.workflow_id;
  const { job } = parseCheckName(check);
  return tasks.flatMap(({ id, name, workflow_id, event, status, updated_at: at, url }) => {
    if (workflow_id !== file || name !== job || !EVENTS_WITHOUT_STATUS.includes(event)) return [];
    if (status !== "success" && status !== "failure") return [];
    return {
      id: `task ${id}`,
      name: jobName(check),
      passed: status === "success",
      at,
      url,
      run: parseRunNumber(url),
      isExtra: true,
    };
  });
}

function ranInActions(check: Check): boolean {
  return parseCheckName(check).workflow !== undefined && parseRunNumber(check.url) !== undefined;
}
