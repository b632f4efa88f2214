// Tests the bundled actions with a list of repositories, and with a revoked token, on the fake GitHub.
import { join } from "node:path";
import { expect, it } from "vitest";
import { expectOneAlertForRevokedToken, issueTypes, REVOKED_TOKEN } from "../contract/revoked-token.js";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { startReceiver } from "../support/receiver.js";
import { bundledAction, folderWith, scratch } from "../support/run.js";

const RED = "failing_ci_on_master";

/** The workflow is in acme/shop. The default branch of each other repository is red. */
async function fleetOf(...names: string[]) {
  const fake = await fakeGitHub();
  const others = names.map((name) => fake.addRepository(name));
  for (const repo of others) repo.checkRun(repo.push("Break it"), "test", "FAILURE");
  const receiver = await startReceiver();
  const inputs = { repository: names.join("\n"), token: fake.testRepo.token, "job-token": JOB_TOKEN };
  const run = (more = {}, env = fake.job()) =>
    bundledAction({ ...inputs, ...receiver.inputs, only: "quality-gates", ...more }, env);
  return { fake, others, receiver, inputs, run };
}

const typesIn = (repo) => issueTypes({ issues: async () => repo.issues });
const redIn = ({ findings }) => findings.filter(({ type }) => type === RED).map(({ repository }) => repository);

it.each([
  ["artifact", []],
  ["artifact", ["acme/billing"]],
  ["issue", []],
  ["issue", ["acme/billing"]],
])("reports a revoked token once, with state: %s and the other repositories %j", async (state, others) => {
  const fake = await fakeGitHub();
  for (const name of others) fake.addRepository(name).push("Initial commit");
  fake.intercept = async (_, answer) => {
    const reply = await answer();
    return reply.status === 401 ? { ...reply, headers: { "x-ratelimit-remaining": "0" } } : reply;
  };
  await expectOneAlertForRevokedToken(fake.testRepo, others, state, () => ({ token: JOB_TOKEN, env: fake.job() }));
});

it("takes no state from the status issue of an account without write access while the token is revoked", async () => {
  const { fake, run } = await fleetOf("acme/billing", "acme/search");
  await run({ state: "issue" });
  fake.repo.issues[0].author = "stranger";
  fake.repo.readers.push("stranger");
  const { body } = fake.repo.issues[0];
  const { report } = await run({ state: "issue", token: REVOKED_TOKEN });
  expect([report.cycle, fake.repo.issues[0].body]).toEqual([1, body]);
});

it("runs audit steps and respond over a list, also with a revoked token", async () => {
  const { fake, others, receiver, inputs } = await fleetOf("acme/billing", "acme/search");
  const runJob = async (token: string) => {
    const [env, temp] = [fake.job(), scratch()];
    const tokens = { token, "job-token": JOB_TOKEN };
    const gates = await bundledAction({ ...inputs, ...tokens }, env, temp, "quality-gates");
    const { report } = await bundledAction({ ...tokens, ...receiver.inputs }, env, temp, "respond");
    return [report.cycle, gates.outputs["critical-count"], receiver.take()];
  };
  expect(await runJob(inputs.token)).toEqual([1, "2", [`+${RED} +${RED}`, "ping"]]);
  expect(await runJob(inputs.token)).toEqual([2, "2", ["ping"]]);
  for (const _ of [3, 4]) await runJob(REVOKED_TOKEN);
  expect(await runJob(REVOKED_TOKEN)).toEqual([5, "0", ["+repository_unwatched +repository_unwatched"]]);
  expect(await Promise.all([fake.repo, ...others].map(typesIn))).toEqual([
    ["status", "repository_unwatched"],
    [RED],
    [RED],
  ]);
});

it("writes nothing on a pull request, and reads only the pull request's repository if that is listed", async () => {
  const { fake, others, receiver, run } = await fleetOf("acme/billing", "acme/search");
  const event = JSON.stringify({ pull_request: { number: fake.repo.openPull("Work").number } });
  const env = {
    ...fake.job({ event: "pull_request" }),
    GITHUB_EVENT_PATH: join(folderWith({ "event.json": event }), "event.json"),
  };
  const listed = await run({ repository: "acme/billing, acme/shop", "fail-on": "high" }, env);
  expect([listed.code, listed.report.repositories]).toEqual([0, ["acme/shop"]]);
  expect(redIn((await run({}, env)).report)).toEqual(["acme/billing", "acme/search"]);
  expect([[fake.repo, ...others].flatMap(({ issues }) => issues), receiver.take()]).toEqual([[], []]);
});

it.each(["artifact", "issue"])("keeps the issues of a matrix that becomes one job, with state: %s", async (state) => {
  const { fake, others, receiver, run } = await fleetOf("acme/billing", "acme/search");
  const same = { state, scope: "repo", "issues-repository": "acme/shop" };
  for (const { name } of others) await run({ ...same, repository: name });
  expect(receiver.take()).toEqual([`+${RED}`, "ping", `+${RED}`, "ping"]);
  const alerts = () => fake.repo.comments.filter(({ body }) => body.includes("CI is failing")).length;
  const alertsBefore = alerts();

  for (const _ of [1, 2]) await run(same);
  expect([receiver.take(), alerts()]).toEqual([["ping", "ping"], alertsBefore]);
  expect((await typesIn(fake.repo)).filter((type) => !type.endsWith("(closed)"))).toEqual([RED, RED, "status"]);
});

it("reads first, in the next cycle, the repositories that the quota left out", async () => {
  const names = Array.from({ length: 20 }, (_, index) => `acme/service-${index}`);
  const { fake, run } = await fleetOf(...names);
  let remaining = 0;
  fake.intercept = async ({ url }, answer) => ({
    ...(await answer()),
    ...(url.pathname === "/graphql" && { headers: { "x-ratelimit-remaining": String(Math.max(1, --remaining)) } }),
  });
  const readWithin = async (quota: number) => {
    remaining = quota;
    const { audits } = (await run()).report;
    const read = audits.filter(({ id, status }) => id === "quality-gates" && status === "findings");
    return read.map(({ repository }) => repository);
  };
  expect(await readWithin(5000)).toEqual(names);
  expect(await readWithin(5000)).toEqual(names);
  const quota = 5000 - remaining + 35;
  const first = await readWithin(quota);
  const leftOut = names.filter((name) => !first.includes(name));
  expect(leftOut.length).toBeGreaterThan(0);
  expect(await readWithin(quota)).toEqual(expect.arrayContaining(leftOut));
});

it.each([
  ["is archived", { archived: true }, 403, "Repository was archived so is read-only.", "Unarchive it"],
  ["has its issues turned off", { hasIssues: false }, 410, "Issues are disabled for this repo", "Turn them on"],
])(
  "files and sends the others' findings once when the first repository %s",
  async (_, change, status, message, cure) => {
    const { fake, others, receiver, run } = await fleetOf("acme/old", "acme/billing");
    Object.assign(others[0], change);
    fake.intercept = async ({ method, url }, answer) =>
      method !== "GET" && url.pathname.includes("/acme/old/") ? { status, json: { message } } : answer();
    for (const _ of [1, 2]) expect((await run()).summary).toContain(cure);
    expect(await Promise.all(others.map(typesIn))).toEqual([[], [RED]]);
    fake.intercept = (_, answer) => answer();
    Object.assign(others[0], { archived: false, hasIssues: true });
    await run();
    expect(await Promise.all(others.map(typesIn))).toEqual([[RED], [RED]]);
    expect(receiver.take().filter((heard) => heard.includes(RED))).toHaveLength(1);
  },
);

it("files the rest, and nothing twice, after a secondary rate limit has stopped the writes", async () => {
  const { fake, others, receiver, run } = await fleetOf("acme/a", "acme/b", "acme/c", "acme/d");
  let issuesLeft = 3;
  const json = { message: "You have exceeded a secondary rate limit." };
  fake.intercept = async ({ method, url }, answer) =>
    method === "POST" && url.pathname.endsWith("/issues") && issuesLeft-- <= 0
      ? { status: 403, headers: { "retry-after": "300" }, json }
      : answer();
  await run();
  expect(others.flatMap(({ issues }) => issues)).toHaveLength(2);
  issuesLeft = Infinity;
  await run();
  expect(await Promise.all(others.map(typesIn))).toEqual(others.map(() => [RED]));
  expect(receiver.take().filter((heard) => heard.includes(RED))).toEqual([others.map(() => `+${RED}`).join(" ")]);
});

it("files and sends the others' findings when the first repository has no commit", async () => {
  const { others, receiver, run } = await fleetOf("acme/empty", "acme/billing");
  Object.assign(others[0], { head: undefined, activity: [] });
  const { code } = await run({ only: "" });
  expect([code, await typesIn(others[1]), receiver.take()]).toEqual([
    0,
    expect.arrayContaining([RED]),
    [expect.stringContaining(RED), "ping"],
  ]);
});
