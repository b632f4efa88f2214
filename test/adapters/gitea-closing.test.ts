// Tests whether the Gitea adapter takes an issue for done when a commit said "Fixes" well before it was closed.
import { expect, it } from "vitest";
import { GiteaClient } from "../../src/adapters/gitea/client.js";
import { wasClosedAsDone } from "../../src/adapters/gitea/closing.js";

const URL_OF_REPOSITORY = "http://forge.example/a/b";
const REPLIES = {
  "": { html_url: URL_OF_REPOSITORY, default_branch: "main", empty: false, has_pull_requests: true },
  "/issues/7/timeline": [
    { type: "commit_ref", ref_commit_sha: "abc", created_at: "2026-03-01T10:00:00Z" },
    { type: "close", created_at: "2026-03-01T12:00:00Z" },
  ],
  "/git/commits/abc": { html_url: `${URL_OF_REPOSITORY}/commit/abc`, commit: { message: "Fixes #7" } },
};

/** The arguments are the reply to a comparison of the default branch with the commit. */
function isDone(status: number, comparison: object) {
  const send = async ({ url }) => {
    const reply = REPLIES[new URL(url).pathname.replace("/api/v1/repos/a/b", "")];
    const bytes = Buffer.from(JSON.stringify(reply ?? comparison));
    return { status: reply ? 200 : status, headers: new Headers(), bytes };
  };
  const access = { kind: "gitea", apiUrl: "http://forge.example/api/v1", repository: "a/b", send } as const;
  return wasClosedAsDone(new GiteaClient(access), 7);
}

it("is done only if the commit has reached the default branch", async () => {
  expect(await isDone(200, { total_commits: 0 })).toBe(true);
  expect(await isDone(200, { total_commits: 1 })).toBe(false);
});

it("goes by the commit's keyword if the server refuses to compare", async () => {
  expect(await isDone(404, { message: "not found" })).toBe(true);
});

it("gives no answer while the server fails", async () => {
  await expect(isDone(500, {})).rejects.toThrow("a fault on its side");
});
