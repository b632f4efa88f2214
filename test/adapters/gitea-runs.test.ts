// Tests how the Gitea adapter finds workflow runs and reads job logs, on Gitea and on Forgejo.

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { giteaChecks } from "../../src/adapters/gitea/checks.js";
import { GiteaClient } from "../../src/adapters/gitea/client.js";
import { RunSearch } from "../../src/adapters/gitea/run-search.js";
import { giteaRunFinder, giteaRuns } from "../../src/adapters/gitea/runs.js";
import { readTasks } from "../../src/adapters/gitea/tasks.js";
import { giteaWorkflowTexts } from "../../src/adapters/gitea/workflows.js";

const REPOSITORY_URL = "http://forge.example/a/b";

/** For a path below the repository, `answer` returns JSON, text, an HTTP status, or undefined for 404. */
function fakeClient(answer: (path: string) => unknown) {
  const requestedPaths: string[] = [];
  const send = async ({ url }) => {
    const path = new URL(url).pathname.replace(/^\/api\/v1(?:\/repos\/a\/b)?/, "");
    requestedPaths.push(path);
    const body = answer(path) ?? 404;
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return { status: typeof body === "number" ? body : 200, headers: new Headers(), bytes: Buffer.from(text) };
  };
  return {
    requestedPaths,
    client: new GiteaClient({ kind: "gitea", apiUrl: "http://forge.example/api/v1", repository: "a/b", send }),
  };
}

describe("finding a run's id when the token may not list runs", () => {
  /** Returns a search in a repository whose runs have these ids. Run number 1 has the first id, and so on. */
  function searchAmong(ids: number[], hints: object) {
    const { client, requestedPaths } = fakeClient((path) => {
      if (path === "/actions/runs") return 403;
      const id = Number(/^\/actions\/runs\/(\d+)$/.exec(path)?.[1]);
      return ids.includes(id) ? { id, html_url: `${REPOSITORY_URL}/actions/runs/${ids.indexOf(id) + 1}` } : undefined;
    });
    return { requestedPaths, search: new RunSearch(client, { readTaskId: async () => undefined, ...hints }) };
  }

  it("finds any of 300 runs, starting from the watchdog's own, when other repositories use the ids in between", async () => {
    const idSteps = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 300, maxLength: 300 });
    const property = fc.asyncProperty(
      idSteps,
      fc.integer({ min: 1, max: 300 }),
      fc.nat(299),
      async (steps, number, ownIndex) => {
        let id = 5000;
        const ids = steps.map((step) => {
          id += step;
          return id;
        });
        expect(await searchAmong(ids, { ownRunId: ids[ownIndex] }).search.findId("sha", number)).toBe(ids[number - 1]);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 30 });
  });

  it("gives up after 160 requests, and advises using the owner's token", async () => {
    const { search, requestedPaths } = searchAmong([10, 90_000], { ownRunId: 90_000 });
    await expect(search.findId("sha", 1)).rejects.toThrow(/owner's token/);
    expect(requestedPaths.filter((path) => path.startsWith("/actions/runs/"))).toHaveLength(160);
  });
});

describe("on Forgejo", () => {
  async function readLogs(version: string, states: string[], head_sha?: string) {
    const statuses = states.map((status, id) => {
      return {
        id,
        status,
        context: "CI / test (push)",
        target_url: "/a/b/actions/runs/7/jobs/1",
        created_at: new Date(id * 1000).toISOString(),
      };
    });
    const replies = {
      "": { html_url: REPOSITORY_URL, default_branch: "main", empty: false, has_pull_requests: true },
      "/version": { version },
      "/commits/sha/statuses": statuses,
      "/actions/runs": { workflow_runs: [{ id: 912, index_in_repo: 7, html_url: `${REPOSITORY_URL}/actions/runs/7` }] },
      "/actions/runs/912/jobs": [
        { id: 30, name: "lint", status: "success" },
        { id: 31, name: "test", status: "failure", head_sha },
      ],
      "/actions/jobs/31/logs": "the log",
    };
    const { client } = fakeClient((path) => replies[path]);
    const tasks = () => readTasks(client);
    const reader = giteaRuns(
      client,
      giteaChecks(client, {}, tasks, giteaWorkflowTexts(client)).checkHistory,
      tasks,
      giteaRunFinder(client, {}, tasks),
    );
    const jobs = await reader.jobs("sha", await reader.timedChecks("sha"));
    return Promise.all(jobs.map((job) => reader.log("sha", job)));
  }

  it("version 16 returns the log of a job's latest attempt, and reports an earlier attempt's log as replaced", async () => {
    expect(await readLogs("16.0.1+gitea-1.22.0", ["pending", "failure", "pending", "failure"])).toEqual([
      { missing: "a rerun has replaced it" },
      { text: "the log", cut: false },
    ]);
  });

  it("version 16 does not read the log of another commit's run that a status links to", async () => {
    expect(await readLogs("16.0.1", ["failure"], "other")).toEqual([
      { missing: expect.stringContaining("no such job") },
    ]);
  });

  it("version 15 reports that its API has no job logs", async () => {
    expect(await readLogs("15.0.9+gitea-1.22.0", ["failure"])).toEqual([
      { missing: expect.stringContaining("no job logs") },
    ]);
  });
});
