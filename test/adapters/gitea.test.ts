import nock from "nock";
import { afterEach, expect, it } from "vitest";
import { gitea } from "../../src/adapters/gitea/adapter.js";
import { readsEarlierRuns } from "../../src/adapters/gitea/version.js";
import { Transport } from "../../src/adapters/http/transport.js";

// Faults that the real server of the live tests cannot be made to show.

const apiUrl = "http://127.0.0.1:1/api/v1";
const pull = (number: number) => ({
  number,
  title: "x",
  html_url: "u",
  head: { sha: "a" },
  created_at: "2027-01-01T00:00:00Z",
});

function forge(token = "t") {
  const server = nock(apiUrl).persist();
  server.get("/settings/api").reply(200, { max_response_items: 2 });
  server
    .get("/repos/a/b")
    .reply(200, { html_url: "http://x/a/b", default_branch: "main", empty: false, has_pull_requests: true });
  const transport = new Transport((...args) => fetch(...args), { now: () => 0, sleep: async () => {} });
  const access = { kind: "gitea", apiUrl, repository: "a/b", token, send: transport.forAudits };
  const paged = (path, answer) =>
    server
      .get(`/repos/a/b${path}`)
      .query(true)
      .reply((uri) => answer(Number(new URL(uri, apiUrl).searchParams.get("page"))));
  return { access, transport, paged, reader: gitea.reader(access, {}) };
}

afterEach(() => nock.cleanAll());

it.each([
  ["ignores paging", () => [200, [pull(1), pull(2)]], [1, 2]],
  ["counts hidden rows in its total", (page) => [200, page === 1 ? [pull(1)] : [], { "x-total-count": "500" }], [1]],
  [
    "hides a row in the middle",
    (page) => [200, [[pull(1)], [pull(3), pull(4)], []][page - 1], { "x-total-count": "4" }],
    [1, 3, 4],
  ],
  [
    "counts only the page",
    (page) => [200, page === 1 ? [pull(1), pull(2)] : [pull(3)], { "x-total-count": "2" }],
    [1, 2, 3],
  ],
  ["sends null for rows", (page) => [200, page === 1 ? [pull(1), null] : "null", { "x-total-count": "3" }], [1]],
])("ends, with every row, on a server that %s", async (_, answer, numbers) => {
  const { paged, reader } = forge();
  paged("/pulls", answer);
  const { items, gap } = await reader.openPulls();
  expect([items.map(({ number }) => number), gap]).toEqual([numbers, undefined]);
});

it("reports a page that fails halfway as a gap", async () => {
  const { paged, reader } = forge();
  paged("/pulls", (page) => (page === 1 ? [200, [pull(1), pull(2)]] : [500, ""]));
  expect(await reader.openPulls()).toMatchObject({
    items: { length: 2 },
    gap: { message: expect.stringContaining("500") },
  });
});

it("stops an endless list at the limit, and names it", async () => {
  const { paged, reader } = forge();
  paged("/pulls", (page) => [200, Array.from({ length: 500 }, (_, n) => pull(page * 500 + n))]);
  expect(await reader.openPulls()).toMatchObject({
    items: { length: 2000 },
    gap: { message: expect.stringContaining("2,000 open pull requests") },
  });
});

it.each([
  [[200, "<html>Sign in</html>", { "content-type": "text/html" }], /a web page, not the API.*API root/],
  [[404, "404 page not found"], /lacks a route/],
  [[200, "not json"], /not what its API describes/],
  [[200, [{ number: "one" }]], /not what its API describes \(at 0.number\)/],
  [[502, "<html>Bad gateway</html>", { "content-type": "text/html" }], /answered 502/],
])("takes %j for an error, never for an empty list", async (reply, message) => {
  const { paged, reader } = forge();
  paged("/pulls", () => reply);
  await expect(reader.openPulls()).rejects.toThrow(message);
});

it("does not send a GitHub token", async () => {
  const { reader, transport } = forge(`ghs_${"a".repeat(36)}`);
  await expect(reader.repository()).rejects.toThrow(/GitHub token/);
  expect(transport.requests).toBe(0);
});

it("finds the newest artifact on the last page", async () => {
  const { access, paged } = forge();
  nock(apiUrl).get("/version").reply(200, { version: "1.25.5" });
  const artifact = (id) => ({ id, name: "state", workflow_run: { id } });
  paged("/actions/artifacts", (page) => [
    200,
    { total_count: 2016, artifacts: [artifact(page * 2 - 1), artifact(page * 2)] },
  ]);
  expect((await (await gitea.shelf(access, {})).list("state"))[0].id).toBe(2016);
});

it.each([
  ["1.25.5", true],
  ["1.26.0+dev-12-gabc", true],
  ["1.24.7", false],
  ["1.21.11-1", false],
  ["15.0.9+gitea-1.22.0", false],
  ["16.0.0+gitea-1.22.0", true],
  ["development", false],
])("version %s can read an earlier run's artifact: %s", (version, expected) => {
  expect(readsEarlierRuns(version)).toBe(expected);
});

const ticket = (number: number, more = {}) => {
  const [created_at, updated_at] = Array(2).fill("2027-01-01T00:00:00Z");
  return {
    number,
    title: "x",
    html_url: `http://x/a/b/issues/${number}`,
    state: "open",
    labels: null,
    created_at,
    updated_at,
    ...more,
  };
};

it("reads a ghost's issue, and times that stand for none", async () => {
  const { paged, reader } = forge();
  const unset = { closed_at: "0001-01-01T00:00:00Z", milestone: { title: "v1", due_on: "9999-12-31T23:59:59Z" } };
  paged("/issues", () => [200, [ticket(1, { user: { id: -1, login: "Ghost" }, ...unset })]]);
  const [{ author, closedAt, milestone }] = (await reader.openTickets()).items;
  expect([author, closedAt, milestone.dueAt]).toEqual([undefined, undefined, undefined]);
});

it("keeps the issues before a page that fails, though the later ones were fetched beside it", async () => {
  const { paged, reader } = forge();
  paged("/issues", (page) =>
    page === 3 ? [500, ""] : [200, [ticket(2 * page - 1), ticket(2 * page)], { "x-total-count": "10" }],
  );
  const { items, gap } = await reader.openTickets();
  expect([items.map(({ number }) => number), gap.message]).toEqual([[1, 2, 3, 4], expect.stringContaining("500")]);
});

it.each([
  ["openTickets", 20_000, undefined],
  ["openTickets", 10 ** 6, "20,000 open issues"],
  ["closedTickets", 2000, undefined],
  ["closedTickets", 10 ** 6, "2,000 closed issues"],
])("names the limit of %s when there are %i", async (read, total, limit) => {
  const { access } = forge();
  const send = async ({ url }) => {
    const page = Number(new URL(url).searchParams.get("page"));
    const rows = Array.from({ length: page * 50 > total ? 0 : 50 }, (_, index) => ticket(page * 50 + index));
    const json = url.includes("/settings/") ? { max_response_items: 50 } : rows;
    return {
      status: 200,
      headers: new Headers({ "x-total-count": String(total) }),
      bytes: Buffer.from(JSON.stringify(json)),
    };
  };
  const { items, gap } = await gitea.reader({ ...access, send }, {})[read](0);
  expect(items).toHaveLength(read === "openTickets" ? 20_000 : 2000);
  expect(gap?.message).toEqual(limit && expect.stringContaining(limit));
});

it("takes neither a pull request nor a hidden issue for an issue of this repository", async () => {
  const { paged, reader } = forge();
  paged("/issues/1/dependencies", (page) => [
    200,
    page === 1 ? [ticket(2, { pull_request: {} }), { number: 0, title: "HIDDEN" }] : [],
  ]);
  paged("/issues/1/blocks", () => [200, [ticket(3)]]);
  expect(await reader.ticketLinks(1)).toEqual([
    { relation: "dependency", open: true },
    { relation: "dependency", open: true, number: 3, labels: [] },
  ]);
});
