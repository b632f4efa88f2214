// The fake GitHub's REST routes for Actions. They show each check suite as a workflow run, and its check runs as jobs.
import { strToU8, zipSync } from "fflate";
import type { Outgoing } from "../server.js";
import { workflowFileOf } from "./repository.js";

/** The reply to a request for each job's log. */
export const logReplies = new WeakMap<object, Outgoing>();

function allRuns(repo) {
  return [...repo.commits.values()]
    .flatMap(({ oid, suites }) => suites.filter(({ workflow }) => workflow).map((suite) => ({ ...suite, oid })))
    .map((run) => ({ ...run, id: run.runId }))
    .sort((a, b) => b.id - a.id);
}

const pathOf = (run) => run.path ?? `.github/workflows/${workflowFileOf(run)}`;

function attemptOf(run, job) {
  return run.runs.filter(({ name, databaseId }) => name === job.name && databaseId <= job.databaseId).length;
}

function runView(repo, run) {
  const latest = [...new Map(run.runs.map((job) => [job.name, job.conclusion])).values()];
  const worst = ["FAILURE", "TIMED_OUT", "CANCELLED", "ACTION_REQUIRED", "SUCCESS"].find((value) =>
    latest.includes(value),
  );
  const conclusion =
    latest.includes(null) || (latest.length === 0 && !run.conclusion)
      ? null
      : (run.conclusion ?? worst ?? "SKIPPED").toLowerCase();
  return {
    id: run.id,
    name: run.runName ?? run.workflow,
    display_title: run.runName ?? "Work",
    path: pathOf(run),
    repository: { id: repo.id },
    head_repository: { id: run.isFromFork ? repo.id + 1 : repo.id },
    event: run.event,
    head_sha: run.oid,
    head_branch: repo.branchOf(run.oid, run) ?? "v1",
    status: conclusion ? "completed" : "in_progress",
    conclusion,
    run_attempt: Math.max(1, ...run.runs.map((job) => attemptOf(run, job))),
    created_at: run.createdAt,
    run_started_at: run.createdAt,
    updated_at: run.runs.at(-1)?.completedAt ?? run.createdAt,
    html_url: `${repo.url}/actions/runs/${run.id}`,
  };
}

/** Returns the page of a REST list that the query asks for. */
export function page(items, query: URLSearchParams) {
  const size = Math.min(100, Number(query.get("per_page") ?? 30));
  return items.slice((Number(query.get("page") ?? 1) - 1) * size).slice(0, size);
}

function allWorkflows(repo) {
  const names = new Map(
    allRuns(repo)
      .toReversed()
      .map((run) => [pathOf(run), run.workflow]),
  );
  return [...names].map(([path, name], index) => {
    return { id: index + 1, name, path, state: repo.disabledWorkflows.has(path) ? "disabled_manually" : "active" };
  });
}

/** GitHub's archive of a run has each job's log at its top level, and again in a folder of the job's steps. */
export function logArchive(repo, runId: number) {
  const { logs, archive } = allRuns(repo).find(({ id }) => id === runId);
  const files = (logs ?? []).flatMap(([job, text], index) => [
    [`${index}_${job}.txt`, strToU8(text)],
    [`${job}/1_Run.txt`, strToU8(text)],
  ]);
  return archive ?? (logs && zipSync(Object.fromEntries(files)));
}

export const RUN_ROUTES = {
  "GET /actions/workflows": [
    "actions",
    ({ repo, query }) => [200, { total_count: allWorkflows(repo).length, workflows: page(allWorkflows(repo), query) }],
  ],
  "GET /actions/workflows/{workflow_id}/runs": [
    "actions",
    ({ repo, id, query }) => {
      const workflow = allWorkflows(repo).find((one) => String(one.id) === id || one.path.endsWith(`/${id}`));
      if (!workflow) return { status: 404, json: { message: "Not Found" } };
      const runs = allRuns(repo).filter((run) => pathOf(run) === workflow.path);
      return [200, { total_count: runs.length, workflow_runs: page(runs, query).map((run) => runView(repo, run)) }];
    },
  ],
  "GET /actions/runs/{run_id}/attempts/{attempt_number}/logs": [
    "actions",
    ({ repo, id, blobUrl }) =>
      logArchive(repo, Number(id))
        ? { status: 302, headers: { location: `${blobUrl}/logs/${repo.name}/${id}?sig=signature` } }
        : { status: 410, json: { message: "Server Error" } },
  ],
  "GET /actions/runs": [
    "actions",
    ({ repo, query }) => {
      const matches = (name: string, value: string) => [null, value].includes(query.get(name));
      const runs = allRuns(repo).filter(
        (run) =>
          matches("head_sha", run.oid) &&
          matches("event", run.event) &&
          matches("branch", repo.branchOf(run.oid, run) ?? "v1"),
      );
      return [200, { total_count: runs.length, workflow_runs: page(runs, query).map((run) => runView(repo, run)) }];
    },
  ],
  "GET /actions/runs/{run_id}/jobs": [
    "actions",
    ({ repo, id, query }) => {
      const run = allRuns(repo).find((candidate) => candidate.id === Number(id));
      const listed =
        query.get("filter") === "all" ? run.runs : [...new Map(run.runs.map((job) => [job.name, job])).values()];
      const jobs = page(listed, query).map((job) => ({
        id: job.databaseId,
        name: job.name,
        run_attempt: attemptOf(run, job),
        status: job.conclusion ? "completed" : "in_progress",
        conclusion: job.conclusion?.toLowerCase() ?? null,
        started_at: job.startedAt,
        completed_at: job.completedAt,
        html_url: `${repo.url}/actions/runs/${run.id}/job/${job.databaseId}`,
      }));
      return [200, { total_count: listed.length, jobs }];
    },
  ],
  "GET /actions/runs/{run_id}/artifacts": [
    "actions",
    ({ repo, id, query }) => {
      const all = repo.artifacts.filter(({ run }) => run.id === Number(id)).reverse();
      const artifacts = page(all, query).map(({ id, name, zip, expired = false, createdAt }) => {
        return { id, name, expired, size_in_bytes: zip.length, created_at: createdAt, updated_at: createdAt };
      });
      return [200, { total_count: all.length, artifacts }];
    },
  ],
  "GET /actions/jobs/{job_id}/logs": [
    "actions",
    ({ repo, id }) => {
      const job = allRuns(repo)
        .flatMap(({ runs }) => runs)
        .find(({ databaseId }) => databaseId === Number(id));
      return logReplies.get(job) ?? { status: 410, json: { message: "Server Error" } };
    },
  ],
};
