// Tests that each list is read in full at its limit, and that a longer list is reported as over the limit.
// Gitea's lists of issues are tested in test/adapters/gitea.test.ts.
import { describe, expect, it } from "vitest";
import { gitea } from "../../src/adapters/gitea/adapter.js";
import { attempt, isError } from "../../src/model/errors.js";
import { fakeGitHub } from "../support/github/fake.js";
import { connectAdapter } from "../support/test-repository.js";

const CREATED_AT = "2027-01-01T00:00:00Z";

/** Returns the error message if the read failed or was incomplete, and otherwise the number of items. */
async function countOrError(read) {
  const result = await attempt(read);
  return isError(result) ? result.message : (result.incomplete?.message ?? (result.items ?? result).length);
}

const overLimit = (limit: number, noun: string) =>
  expect.stringContaining(`Over the limit of ${limit.toLocaleString("en-US")} ${noun}`);

describe("on Gitea", () => {
  const pull = (number) => ({ number, title: "x", html_url: "u", head: { sha: "a" }, created_at: CREATED_AT });
  const review = (id) => ({ id, state: "APPROVED", official: true, dismissed: false, submitted_at: CREATED_AT });
  const status = (id) => ({ id, context: `shard ${id}`, status: "success", created_at: CREATED_AT });

  it.each([
    [2000, "open pull requests", "/pulls", pull, (access) => gitea.reader(access, {}).openPulls()],
    [1000, "reviews", "/reviews", review, (access) => gitea.reader(access, {}).reviews(1)],
    [1000, "checks", "/status", status, (access) => gitea.reader(access, {}).checks("a")],
    [5000, "labels", "/b/labels", (id) => ({ id, name: `l${id}` }), (access) => gitea.tracker(access).labels()],
  ])("reads %i %s, and reports the limit when there are a million", async (limit, noun, path, row, read) => {
    const readFromListOf = (total: number) => {
      const send = async ({ url }) => {
        const { pathname, searchParams } = new URL(url);
        const first = (Number(searchParams.get("page")) - 1) * 50;
        expect(first).toBeLessThan(limit + 500);
        const rows = Array.from({ length: first < total ? 50 : 0 }, (_, index) => row(first + index + 1));
        const settings = { max_response_items: 50, html_url: "u", default_branch: "main", empty: false };
        const other = pathname.includes("/orgs/") ? [] : { ...settings, has_pull_requests: true };
        const json = !pathname.endsWith(path) ? other : path === "/status" ? { statuses: rows } : rows;
        return { status: 200, headers: new Headers(), bytes: Buffer.from(JSON.stringify(json)) };
      };
      return countOrError(read({ kind: "gitea", apiUrl: "https://forge.example/api/v1", repository: "a/b", send }));
    };
    expect([await readFromListOf(limit), await readFromListOf(1e6)]).toEqual([limit, overLimit(limit, noun)]);
  });
});

describe("on GitHub", () => {
  const review = (id) => ({ id: String(id), author: "bob", state: "APPROVED", submittedAt: CREATED_AT });
  const comment = (id) => ({ id, number: 1, body: "", author: "bob", createdAt: "2027-01-01T00:00:00Z" });
  const firstPull = (repo) => repo.pulls[0] ?? repo.openPull("x");

  it.each([
    [2000, "open pull requests", (repo) => repo.openPull("x"), ({ reader }) => reader.openPulls()],
    [1000, "reviews", (repo, id) => firstPull(repo).reviews.push(review(id)), ({ reader }) => reader.reviews(1)],
    [
      1000,
      "checks",
      (repo, id) => repo.checkRun(repo.head, `${id}`, "SUCCESS"),
      ({ reader }, { head }) => reader.checks(head),
    ],
    [5000, "labels", (repo, id) => repo.labels.push({ name: `${id}` }), ({ tracker }) => tracker.labels()],
    [5000, "comments", (repo, id) => repo.comments.push(comment(id)), ({ tracker }) => tracker.comments(1)],
  ])("reads %i %s, and reports the limit when there are twice as many", async (limit, noun, add, read) => {
    const { repo, testRepo } = await fakeGitHub();
    const addAndRead = async () => {
      for (let count = 0; count < limit; count++) add(repo, repo.nextId());
      return countOrError(read(await connectAdapter(testRepo), repo));
    };
    expect([await addAndRead(), await addAndRead()]).toEqual([limit, overLimit(limit, noun)]);
  });
});
