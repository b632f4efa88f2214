import * as z from "zod";
import { memoise, once } from "../../model/collections.js";
import { orAbsent } from "../../model/errors.js";
import type { Check } from "../../model/forge.js";
import { type Job, jobName, type Log, partsOf, type RunReader } from "../../model/runs.js";
import { rows, time } from "../http/replies.js";
import { among, jobsFrom, OUTSIDE_ACTIONS, readLog, runNumber, timedFrom } from "../runs.js";
import { type CheckSource, readCheckHistory } from "./checks.js";
import type { GiteaClient } from "./client.js";
import { RunSearch } from "./runs-search.js";
import { readsEarlierRuns } from "./version.js";

/** The list of tasks has no filter, and the watchdog's own fill it, so only its start is read. */
const TASK_PAGES = 4;
/** Runs of these events post no status. */
const UNPOSTED = ["workflow_dispatch", "schedule"];

const NOT_OFFERED: Log = { missing: "this forge's API has no job logs, which came with Gitea 1.25 and Forgejo 16" };
const TURNED_OFF: Log = { missing: "Actions is turned off in this repository" };
const NO_RUN: Log = { missing: "the run that its status links to has no such job, or is not on this forge" };
const REPLACED: Log = { missing: "a rerun has replaced it" };

const task = z.object({
  id: z.number(),
  name: z.string(),
  head_sha: z.string(),
  workflow_id: z.string(),
  event: z.string(),
  status: z.string(),
  url: z.string(),
  updated_at: time,
});

type Task = z.output<typeof task>;

const job = z.object({ id: z.number(), name: z.string(), head_sha: z.string().optional() });
/** Gitea sends an envelope, and Forgejo a bare list. */
const jobList = z.union([z.object({ jobs: rows(job) }).transform(({ jobs }) => jobs), rows(job)]);

/** Newest first. None where Actions is turned off. */
async function readTasks(client: GiteaClient): Promise<Task[]> {
  const limit = await client.pageSize();
  const tasks: Task[] = [];
  for (let page = 1; page <= TASK_PAGES && tasks.length === (page - 1) * limit; page++) {
    const listed = client.json("/actions/tasks", z.object({ workflow_runs: rows(task) }), { query: { page, limit } });
    tasks.push(...((await orAbsent(listed, [403, 404]))?.workflow_runs ?? []));
  }
  return tasks;
}

/** A task names its workflow's file and a check the workflow's title. The run that they share ties the two. */
function unpostedJobs(check: Check, tasks: Task[]): Job[] {
  const file = tasks.find(({ url }) => runNumber(url) === runNumber(check.url))?.workflow_id;
  return tasks
    .filter(
      ({ workflow_id, name, event }) => workflow_id === file && name === partsOf(check).job && UNPOSTED.includes(event),
    )
    .filter(({ status }) => status === "success" || status === "failure")
    .map(({ id, status, updated_at, url }) => {
      return { id: `task ${id}`, name: jobName(check), passed: status === "success", at: updated_at, url };
    });
}

function inActions(check: Check): boolean {
  return partsOf(check).workflow !== undefined && runNumber(check.url) !== undefined;
}

/** Statuses are the record of runs here, since every token may read them, on every version and from any CI. */
export function giteaRuns(source: () => Promise<CheckSource>, hasActions: () => Promise<boolean>): RunReader {
  const client = async (): Promise<GiteaClient> => (await source()).client;
  const history = memoise(async (sha: string) => readCheckHistory(await source(), sha));
  const tasks = once(async () => readTasks(await client()));
  const offersLogs = once(async () =>
    readsEarlierRuns((await (await client()).json("//version", z.object({ version: z.string() }))).version),
  );
  const search = once(async () => {
    const { client, own } = await source();
    return new RunSearch(client, { ownRun: own.runId, task: async () => (await tasks())[0]?.id });
  });
  const jobsOf = memoise(async (run: number) => (await client()).json(`/actions/runs/${run}/jobs`, jobList));

  return {
    pushRuns: async () => [],
    timedChecks: async (sha) => timedFrom(await history(sha)),

    async jobs(sha, checks) {
      const posted = among(jobsFrom(sha, await history(sha)), checks);
      const own = checks.filter(inActions);
      const onCommit = own.length > 0 ? (await tasks()).filter(({ head_sha }) => head_sha === sha) : [];
      return [...posted, ...own.flatMap((check) => unpostedJobs(check, onCommit))];
    },

    async log(sha, { name, url, at }) {
      const rows = (await history(sha)).filter((check) => jobName(check) === name);
      const [check, number] = [rows.find(inActions), runNumber(url)];
      if (!check || number === undefined) return OUTSIDE_ACTIONS;
      if (!(await hasActions())) return TURNED_OFF;
      if (!(await offersLogs())) return NOT_OFFERED;
      // A job has one log, that of its latest attempt.
      const ended = rows.findIndex((row) => row.url === url && row.at === at && row.state === "failed");
      if (ended >= 0 && rows.slice(ended + 1).some((row) => row.url === url)) return REPLACED;

      const run = await (await search()).idOf(sha, number);
      // Any writer can post a status, with a link to any run.
      const jobs = run ? (await jobsOf(run)).filter(({ head_sha }) => !head_sha || head_sha === sha) : [];
      const id = jobs.find((one) => one.name === partsOf(check).job)?.id;
      if (!id) return NO_RUN;
      return readLog(async (tail) => (await (await client()).send(`/actions/jobs/${id}/logs`, { tail })).bytes);
    },
  };
}
