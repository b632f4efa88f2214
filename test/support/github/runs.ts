import type { Outgoing } from "../server.js";

// Workflow runs are the repository's check suites seen through another API, and their jobs are its check runs.

/** What a job's log route answers, by job. */
export const logReplies = new WeakMap<object, Outgoing>();

function allRuns(repo) {
  return [...repo.commits.values()]
    .flatMap(({ oid, suites }) => suites.filter(({ workflow }) => workflow).map((suite) => ({ ...suite, oid })))
    .map((run) => ({ ...run, id: run.runs[0].databaseId }))
    .sort((a, b) => b.id - a.id);
}

function attemptOf(run, job) {
  return run.runs.filter(({ name, databaseId }) => name === job.name && databaseId <= job.databaseId).length;
}

function runView(repo, run) {
  const latest = [...new Map(run.runs.map((job) => [job.name, job.conclusion])).values()];
  const worst = ["FAILURE", "TIMED_OUT", "CANCELLED", "ACTION_REQUIRED", "SUCCESS"].find((one) => latest.includes(one));
  const conclusion = latest.includes(null) ? null : (run.conclusion ?? worst ?? "SKIPPED").toLowerCase();
  return {
    id: run.id,
    name: run.runName ?? run.workflow,
    display_title: run.runName ?? "Work",
    path: `.github/workflows/${run.workflow.toLowerCase()}.yml`,
    event: run.event,
    head_sha: run.oid,
    head_branch: "main",
    status: conclusion ? "completed" : "in_progress",
    conclusion,
    run_attempt: Math.max(...run.runs.map((job) => attemptOf(run, job))),
    created_at: run.createdAt,
    run_started_at: run.createdAt,
    updated_at: run.runs.at(-1).completedAt ?? run.createdAt,
    html_url: `${repo.url}/actions/runs/${run.id}`,
  };
}

function page(items, query: URLSearchParams) {
  const size = Math.min(100, Number(query.get("per_page") ?? 30));
  return items.slice((Number(query.get("page") ?? 1) - 1) * size).slice(0, size);
}

export const RUN_ROUTES = {
  "GET /actions/runs": [
    "actions",
    ({ repo, query }) => {
      const fits = (name: string, value: string) => [null, value].includes(query.get(name));
      const branchOf = (oid: string) => (repo.activity.some(({ after }) => after === oid) ? "main" : "feature");
      const runs = allRuns(repo).filter(
        ({ oid, event }) => fits("head_sha", oid) && fits("event", event) && fits("branch", branchOf(oid)),
      );
      return [200, { total_count: runs.length, workflow_runs: page(runs, query).map((run) => runView(repo, run)) }];
    },
  ],
  "GET /actions/runs/{run_id}/jobs": [
    "actions",
    ({ repo, id, query }) => {
      const run = allRuns(repo).find((one) => one.id === Number(id));
      const shown =
        query.get("filter") === "all" ? run.runs : [...new Map(run.runs.map((job) => [job.name, job])).values()];
      const jobs = page(shown, query).map((job) => ({
        id: job.databaseId,
        name: job.name,
        run_attempt: attemptOf(run, job),
        status: job.conclusion ? "completed" : "in_progress",
        conclusion: job.conclusion?.toLowerCase() ?? null,
        completed_at: job.completedAt,
        html_url: `${repo.url}/actions/runs/${run.id}/job/${job.databaseId}`,
      }));
      return [200, { total_count: shown.length, jobs }];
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
