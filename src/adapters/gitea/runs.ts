// Reads CI jobs, their logs and their runs' artifacts from Gitea or Forgejo.
import * as z from "zod";
import { memoize } from "../../model/collections.js";
import { ignoreNotFound, WatchdogError } from "../../model/errors.js";
import { type Check, type CiJob, type JobLog, jobName, parseCheckName, type RunReader } from "../../model/runs.js";
import { listOf, nested, requireComplete } from "../forge/client.js";
import type { OwnJob } from "../forge/connection.js";
import { ARTIFACT_LIMIT, artifactListSchema, artifactReader, toRunArtifact } from "../forge/run-artifacts.js";
import { jobsFromStatuses, jobsOfChecks, latestChecksWithDurations, parseRunNumber, readLog } from "../forge/runs.js";
import type { GiteaClient } from "./client.js";
import type { Task } from "./tasks.js";

/** Runs of these events post no commit status, or one that is left out. */
const EVENTS_WITHOUT_STATUS = ["workflow_dispatch", "schedule"];

const MAX_RUN_LOOKUPS = 160;
/** Offsets from a task's id to try as job ids. Jobs get ids sooner, so theirs run ahead, or behind after reruns. */
const JOB_ID_OFFSETS = [...Array(80).keys(), -1, -2, -3, -4, -5];

const OUTSIDE_ACTIONS: JobLog = { missing: "the job did not run in Actions, so the forge has no log" };
const NO_LOG_API: JobLog = { missing: "this forge's API has no job logs, which came with Gitea 1.25 and Forgejo 16" };
const ACTIONS_OFF: JobLog = { missing: "Actions is turned off in this repository" };
const NO_SUCH_JOB: JobLog = { missing: "the run that its status links to has no such job, or is not on this forge" };
const REPLACED: JobLog = { missing: "a rerun has replaced it" };

const runSchema = z.object({ id: z.number(), html_url: z.string() });
const jobsSchema = listOf(z.object({ id: z.number(), name: z.string(), head_sha: z.string().optional() }));
/** Gitea wraps the list of jobs in an object, and Forgejo does not. */
const jobListSchema = z.union([nested(["jobs"], jobsSchema), jobsSchema]);

/** Reads the log of the latest attempt at a job. `url` is the web address of its run. */
export type JobLogReader = (sha: string, url: string | undefined, job: string) => Promise<JobLog>;

/** Finds the run that has this number in its web address, if it is a run of that commit. */
export type RunFinder = (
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

interface KnownRun {
  id: number;
  number: number;
}

/** The ways to find a first run to search from. */
interface SearchHints {
  /** The id of the run that the watchdog is in. */
  ownRunId?: number;
  /** Returns the id of one of the repository's latest tasks. */
  readTaskId(): Promise<number | undefined>;
}

/**
 * Finds a run's id from its number. A run's web address has its number within the repository, but the API takes its id,
 * which counts the runs of the whole server. Only the list of runs gives both, and Gitea shows that list only to the
 * repository's owner. Any reader may ask for a single run, though, and ids rise with numbers. So, starting from one
 * known run, a few requests find the id of another.
 */
export class RunSearch {
  readonly #knownRuns: KnownRun[] = [];
  readonly #triedIds = new Set<number>();
  #lookups = 0;
  #canListRuns = true;
  /** Searches run one at a time, so that each can start from the runs that the previous search found. */
  #previousSearch: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: GiteaClient,
    private readonly hints: SearchHints,
  ) {}

  /** Returns undefined if there is no such run. */
  findId(sha: string, number: number): Promise<number | undefined> {
    const search = this.#previousSearch.then(() => this.#search(sha, number));
    this.#previousSearch = search.catch(() => undefined);
    return search;
  }

  async #search(sha: string, number: number): Promise<number | undefined> {
    const knownId = (): number | undefined => this.#knownRuns.find((run) => run.number === number)?.id;
    if (knownId() === undefined && this.#canListRuns) this.#canListRuns = await this.#tryListing(sha);
    if (this.#knownRuns.length === 0 && !this.#canListRuns) await this.#findFirstRun(number);
    while (knownId() === undefined && this.#knownRuns.length > 0) {
      const id = this.#guessId(number);
      if (id === undefined) break;
      await this.#tryRunId(id);
    }
    return knownId();
  }

  /** Remembers the runs of a commit. Returns false if the token may not list runs. */
  readonly #tryListing: (sha: string) => Promise<boolean> = memoize(async (head_sha: string) => {
    const query = { head_sha, page: 1, limit: await this.client.pageSize() };
    const read = this.client.json("/actions/runs", nested(["workflow_runs"], listOf(runSchema)), { query });
    const runs = await ignoreNotFound(read, [403, 404]);
    for (const { id, html_url } of runs ?? []) this.#remember(id, html_url);
    return runs !== undefined;
  });

  async #findFirstRun(number: number): Promise<void> {
    const { ownRunId, readTaskId } = this.hints;
    // The number is tried as an id, because the two are equal on a server with one repository and on later versions.
    for (const id of ownRunId ? [ownRunId, number] : [number])
      if (this.#knownRuns.length === 0) await this.#tryRunId(id);
    const taskId = this.#knownRuns.length === 0 ? await readTaskId() : undefined;
    // Either a run is known by now, or the repository has no task and so has never had a run.
    if (taskId === undefined) return;
    for (const id of JOB_ID_OFFSETS.map((offset) => taskId + offset)) {
      if (this.#knownRuns.length > 0 || id < 1) break;
      const job = await this.#lookUp(`/actions/jobs/${id}`, z.object({ run_id: z.number(), html_url: z.string() }));
      if (job) this.#remember(job.run_id, job.html_url);
    }
    if (this.#knownRuns.length === 0) throw runNotFoundError();
  }

  /** Returns the next id to try, moving away from the nearest known run. Ids differ by at least as much as numbers. */
  #guessId(number: number): number | undefined {
    const bound = (run: KnownRun): number => run.id + number - run.number;
    const lowest = Math.max(1, ...this.#knownRuns.filter((run) => run.number < number).map(bound));
    const highest = Math.min(...this.#knownRuns.filter((run) => run.number > number).map(bound));
    const [nearest] = this.#knownRuns.toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number));
    const step = nearest && nearest.number > number ? -1 : 1;
    let id = step > 0 ? lowest : highest;
    while (this.#triedIds.has(id)) id += step;
    return id >= lowest && id <= highest ? id : undefined;
  }

  async #tryRunId(id: number): Promise<void> {
    const run = await this.#lookUp(`/actions/runs/${id}`, runSchema);
    this.#triedIds.add(id);
    if (run) this.#remember(run.id, run.html_url);
  }

  #lookUp<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
    if (++this.#lookups > MAX_RUN_LOOKUPS) throw runNotFoundError();
    return ignoreNotFound(this.client.json(path, schema));
  }

  #remember(id: number, url: string): void {
    const number = parseRunNumber(url);
    if (number !== undefined) this.#knownRuns.push({ id, number });
  }
}

function runNotFoundError(): WatchdogError {
  return new WatchdogError(
    "The run that holds a failing job's log was not found: Gitea lists runs only to the repository's owner. Use the owner's token, or run the watchdog as a job of this repository.",
  );
}
