import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GiteaClient } from "../../src/adapters/gitea/client.js";
import { giteaRuns } from "../../src/adapters/gitea/runs.js";
import { RunSearch } from "../../src/adapters/gitea/runs-search.js";

const WEB = "http://forge.example/a/b";

/** `answer` gives the JSON or text at a path below the repository, a status, or nothing for 404. */
function clientOf(answer: (path: string) => unknown) {
  const asked: string[] = [];
  const send = async ({ url }) => {
    const path = new URL(url).pathname.replace(/^\/api\/v1(?:\/repos\/a\/b)?/, "");
    asked.push(path);
    const body = answer(path) ?? 404;
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return { status: typeof body === "number" ? body : 200, headers: new Headers(), bytes: Buffer.from(text) };
  };
  return {
    asked,
    client: new GiteaClient({ kind: "gitea", apiUrl: "http://forge.example/api/v1", repository: "a/b", send }),
  };
}

describe("finding a run without the list of runs", () => {
  /** The repository's runs have these ids, in the order of their numbers. */
  function server(ids: number[], leads: object) {
    const { client, asked } = clientOf((path) => {
      if (path === "/actions/runs") return 403;
      const id = Number(/^\/actions\/runs\/(\d+)$/.exec(path)?.[1]);
      return ids.includes(id) ? { id, html_url: `${WEB}/actions/runs/${ids.indexOf(id) + 1}` } : undefined;
    });
    return { asked, search: new RunSearch(client, { task: async () => undefined, ...leads }) };
  }

  it("reaches any of 300 runs from its own, among other repositories' runs", async () => {
    const gaps = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 300, maxLength: 300 });
    const property = fc.asyncProperty(
      gaps,
      fc.integer({ min: 1, max: 300 }),
      fc.nat(299),
      async (steps, number, own) => {
        let id = 5000;
        const ids = steps.map((step) => {
          id += step;
          return id;
        });
        expect(await server(ids, { ownRun: ids[own] }).search.idOf("sha", number)).toBe(ids[number - 1]);
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 30 });
  });

  it("gives up after 160 requests, and says what would help", async () => {
    const { search, asked } = server([10, 90_000], { ownRun: 90_000 });
    await expect(search.idOf("sha", 1)).rejects.toThrow(/owner's token/);
    expect(asked.filter((path) => path.startsWith("/actions/runs/"))).toHaveLength(160);
  });
});

describe("on Forgejo", () => {
  async function logs(version: string, states: string[], head_sha?: string) {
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
      "/version": { version },
      "/commits/sha/statuses": statuses,
      "/actions/runs": { workflow_runs: [{ id: 912, index_in_repo: 7, html_url: `${WEB}/actions/runs/7` }] },
      "/actions/runs/912/jobs": [
        { id: 30, name: "lint", status: "success" },
        { id: 31, name: "test", status: "failure", head_sha },
      ],
      "/actions/jobs/31/logs": "the log",
    };
    const { client } = clientOf((path) => replies[path]);
    const reader = giteaRuns(
      async () => ({ client, own: {}, webUrl: WEB }),
      async () => true,
    );
    const jobs = await reader.jobs("sha", await reader.timedChecks("sha"));
    return Promise.all(jobs.map((job) => reader.log("sha", job)));
  }

  it("16 reads the log of a job's latest attempt, and never takes it for an earlier one's", async () => {
    expect(await logs("16.0.1+gitea-1.22.0", ["pending", "failure", "pending", "failure"])).toEqual([
      { missing: "a rerun has replaced it" },
      { text: "the log", cut: false },
    ]);
  });

  it("16 does not read the log of another commit's run that a status links to", async () => {
    expect(await logs("16.0.1", ["failure"], "other")).toEqual([{ missing: expect.stringContaining("no such job") }]);
  });

  it("15 says that there are no logs", async () => {
    expect(await logs("15.0.9+gitea-1.22.0", ["failure"])).toEqual([
      { missing: expect.stringContaining("no job logs") },
    ]);
  });
});
