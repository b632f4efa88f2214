import * as z from "zod";
import { groupBy, memoise, once } from "../../model/collections.js";
import type { Branch, Check } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { type Job, jobName, type RunReader } from "../../model/runs.js";
import { isOwnCheck, type OwnJob } from "../connection.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import { among, readLog, runNumber } from "../runs.js";
import { githubChecks } from "./checks.js";
import { type GitHubClient, PAGE, under } from "./client.js";

const NEEDS = "actions: read";
/** Of a workflow's runs on one commit, besides the push's. A schedule adds them without end. */
const OTHER_RUNS = 3;

/** Cancelled, skipped and approval-gated runs have no verdict. */
const PASSED = new Map([
  ["success", true],
  ["failure", false],
  ["timed_out", false],
  ["startup_failure", false],
]);

const run = z.object({
  id: z.number(),
  name: z.string().nullish(),
  display_title: z.string().optional(),
  path: z.string().optional(),
  head_sha: z.string(),
  conclusion: z.string().nullable(),
  run_attempt: z.number().default(1),
  created_at: time,
  run_started_at: time.nullish(),
  updated_at: time,
  html_url: z.string(),
});

const job = z.object({
  id: z.number(),
  name: z.string(),
  conclusion: z.string().nullable(),
  completed_at: time.nullable(),
  html_url: z.string().nullable(),
});

type Run = z.output<typeof run>;

/** A workflow that sets `run-name` has that for each run's name as well as its title, so only its file tells it. */
function workflowOf({ name, display_title, path }: Run, all: Run[]): string {
  const varies = name === display_title && all.some((other) => other.path === path && other.name !== name);
  return (varies && path) || (name ?? "");
}

export function githubRuns(client: GitHubClient, own: OwnJob, branch: () => Promise<Branch>): RunReader {
  const list = (filter: object): Promise<Run[]> =>
    client.rest("GET /actions/runs", under(["workflow_runs"], rows(run)), NEEDS, {
      ...filter,
      exclude_pull_requests: true,
      per_page: PAGE,
    });
  // By event, or the watchdog's scheduled runs would fill the page.
  const pushes = once(async () => list({ branch: (await branch()).name, event: "push" }));
  const onCommit = memoise((head_sha: string) => list({ head_sha }));

  const runsOf = async (sha: string, { workflow, url }: Check): Promise<Run[]> => {
    const [listed, all] = await Promise.all([pushes(), onCommit(sha)]);
    const retitled = [...listed, ...all].find(({ id, name }) => id === runNumber(url) && name !== workflow);
    const fits = ({ name, path, head_sha }: Run): boolean =>
      head_sha === sha && (retitled ? path === retitled.path : name === workflow);
    const pushed = listed.filter(fits);
    const others = all.filter((one) => fits(one) && !pushed.some(({ id }) => id === one.id));
    return [...pushed, ...others.slice(0, OTHER_RUNS)];
  };

  const jobsOf = async ({ id: run_id, updated_at }: Run, { workflow }: Check): Promise<Job[]> => {
    const bounds = { limit: LIMITS.checks, things: "jobs in a run", key: ({ id }: z.output<typeof job>) => id };
    const page = under(["jobs"], rows(job));
    const all = await complete(
      client.restList("GET /actions/runs/{run_id}/jobs", page, NEEDS, bounds, { run_id, filter: "all" }),
    );
    return all
      .toSorted((a, b) => a.id - b.id)
      .flatMap(({ id, name, conclusion, completed_at, html_url }) => {
        const passed = PASSED.get(conclusion ?? "");
        if (passed === undefined) return [];
        const named = jobName({ name, workflow });
        return { id: String(id), name: named, passed, at: completed_at ?? updated_at, url: html_url ?? undefined };
      });
  };

  return {
    async pushRuns() {
      return (await pushes()).flatMap((one, _, all) => {
        const passed = PASSED.get(one.conclusion ?? "");
        if (passed === undefined || isOwnCheck(one.name ?? "", "", own)) return [];
        // A rerun may be of the failed jobs alone.
        const took = one.run_attempt > 1 ? undefined : one.updated_at - (one.run_started_at ?? one.created_at);
        return { workflow: workflowOf(one, all), sha: one.head_sha, passed, took, url: one.html_url };
      });
    },

    timedChecks: githubChecks(client, own).checks,

    async jobs(sha, checks) {
      const inActions = checks.filter(({ workflow }) => workflow !== undefined);
      const byWorkflow = [...groupBy(inActions, ({ workflow }) => workflow).values()].map(async ([check]) =>
        Promise.all((await runsOf(sha, check)).map((one) => jobsOf(one, check))),
      );
      return among((await Promise.all(byWorkflow)).flat(2), checks);
    },

    log: (_, { id }) =>
      readLog((tail) => client.download("GET /actions/jobs/{job_id}/logs", NEEDS, { job_id: id }, tail)),
  };
}
