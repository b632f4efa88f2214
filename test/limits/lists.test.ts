// Each list is read whole at its limit, and named past it. Gitea's lists of issues are in adapters/gitea.test.ts.
import { describe, expect, it } from "vitest";
import { gitea } from "../../src/adapters/gitea/adapter.js";
import { attempt, failed } from "../../src/model/errors.js";
import { fakeGitHub } from "../support/github/fake.js";
import { adapterOn } from "../support/stage.js";

const AT = "2027-01-01T00:00:00Z";

async function outcomeOf(read) {
  const result = await attempt(read);
  return failed(result) ? result.message : (result.gap?.message ?? (result.items ?? result).length);
}

const over = (limit: number, things: string) =>
  expect.stringContaining(`Over the limit of ${limit.toLocaleString("en-US")} ${things}`);

describe("on Gitea", () => {
  const pull = (number) => ({ number, title: "x", html_url: "u", head: { sha: "a" }, created_at: AT });
  const review = (id) => ({ id, state: "APPROVED", official: true, dismissed: false, submitted_at: AT });
  const status = (id) => ({ id, context: `shard ${id}`, status: "success", created_at: AT });

  it.each([
    [2000, "open pull requests", "/pulls", pull, (access) => gitea.reader(access, {}).openPulls()],
    [1000, "reviews", "/reviews", review, (access) => gitea.reader(access, {}).reviews(1)],
    [1000, "checks", "/status", status, (access) => gitea.reader(access, {}).checks("a")],
    [5000, "labels", "/b/labels", (id) => ({ id, name: `l${id}` }), (access) => gitea.tracker(access).labels()],
  ])("reads %i %s, and stops at that of a million", async (limit, things, path, row, read) => {
    const among = (total: number) => {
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
      return outcomeOf(read({ kind: "gitea", apiUrl: "https://forge.example/api/v1", repository: "a/b", send }));
    };
    expect([await among(limit), await among(1e6)]).toEqual([limit, over(limit, things)]);
  });
});

describe("on GitHub", () => {
  const review = (id) => ({ id: String(id), author: "bob", state: "APPROVED", submittedAt: AT });
  const comment = (id) => ({ id, number: 1, body: "", author: "bob" });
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
  ])("reads %i %s, and stops at that of twice as many", async (limit, things, add, read) => {
    const { repo, stage } = await fakeGitHub();
    const more = async () => {
      for (let made = 0; made < limit; made++) add(repo, repo.nextId());
      return outcomeOf(read(await adapterOn(stage), repo));
    };
    expect([await more(), await more()]).toEqual([limit, over(limit, things)]);
  });
});
