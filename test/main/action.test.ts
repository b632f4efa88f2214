import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it, onTestFinished } from "vitest";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { bundledAction, folderWith, named, scratch } from "../support/run.js";
import { serve } from "../support/server.js";

const failingLoop = () =>
  folderWith({ "status.json": JSON.stringify({ state: "RUNNING", health: "FAILING", iterations: [] }) });

async function redRepository() {
  const fake = await fakeGitHub();
  fake.repo.checkRun(fake.repo.push("Break it"), "test", "FAILURE");
  const run = (inputs = {}, job = {}, env = {}, cwd?) =>
    bundledAction({ token: JOB_TOKEN, ...inputs }, { ...fake.job(job), ...env }, cwd);
  return { fake, repo: fake.repo, run };
}

it("reports in the summary, the log and its outputs, files the issue, and does not fail on a finding", async () => {
  const { repo, run } = await redRepository();
  const { code, stdout, stderr, summary, outputs } = await run();
  expect([code, stderr]).toEqual([0, ""]);
  for (const text of [summary, stdout]) expect(text).toContain("1 finding needs a person (1 critical)");
  expect(outputs).toMatchObject({
    "finding-count": "2",
    "critical-count": "1",
    "high-count": "0",
    "worst-severity": "critical",
  });
  expect(repo.issues.map(({ title, author }) => [title, author])).toEqual([
    ["[watchdog] Status of acme/shop", "github-actions[bot]"],
    ["[watchdog] CI is failing on the default branch", "github-actions[bot]"],
  ]);
  expect((await run({ "fail-on": "high", only: "quality-gates\npr-pipeline" })).code).toBe(1);
  expect((await run({ "fail-on": "low", only: "pr-pipeline" })).outputs["worst-severity"]).toBe("none");
});

describe("state", () => {
  it("goes from one run to the next in an artifact, and a fork's of the same name is ignored", async () => {
    const { fake, repo, run } = await redRepository();
    await run();
    const [{ name, expiresAt }] = repo.artifacts;
    expect(name).toMatch(/^agent-watchdog-v1-default-[0-9a-f]{12}$/);
    expect(Math.round((Date.parse(expiresAt) - Date.now()) / 86_400_000)).toBe(7);

    const poison = zipSync({ "state.json": Buffer.from('{"version":99}') });
    for (const odd of [
      { from: 666, event: "pull_request" },
      { branch: "feature" },
      { path: ".github/workflows/ci.yml" },
    ]) {
      fake.job(odd);
      repo.artifacts.push({ id: repo.nextId(), name, run: repo.runs.at(-1), zip: poison });
    }
    for (const cycle of [2, 3]) {
      const { report, summary } = await run();
      // The status issue, not rewritten since cycle 1, could not have given 3.
      expect(report).toMatchObject({ cycle, responses: [{ kind: "save-state", status: "done" }] });
      expect(summary).not.toMatch(/No state|newer/);
    }

    for (const artifact of repo.artifacts) artifact.expired = true;
    expect((await run()).summary).toContain("No state was found in the artifact");
    expect(repo.issues).toHaveLength(2);
  });

  it("goes into the status issue on Enterprise Server", async () => {
    const { repo, run } = await redRepository();
    const enterprise = { GITHUB_SERVER_URL: "https://corp.example" };
    for (const cycle of [1, 2]) expect((await run({}, {}, enterprise)).report.cycle).toBe(cycle);
    expect(repo.artifacts).toEqual([]);
    expect(repo.issues[0].body).toContain("<!-- agent-watchdog:state ");
    expect((await run({ state: "artifact" }, {}, enterprise)).stdout).toMatch(
      /::error::state is artifact.*Use state: auto/,
    );
  });

  it("fails the step, and saves nothing, when artifacts cannot be read", async () => {
    const { fake, repo, run } = await redRepository();
    fake.intercept = async ({ url }, answer) =>
      url.pathname.includes("/artifacts") ? { status: 403, json: { message: "no" } } : answer();
    const { code, stdout } = await run();
    expect([code, repo.artifacts]).toEqual([1, []]);
    expect(stdout).toMatch(/::error::.*Give it "actions: read"/);
  });
});

it.each([
  ["a dry run", { "dry-run": "true" }, {}],
  ["a push to another branch", {}, { event: "push", branch: "feature" }],
  ["a pull request", { "fail-on": "high" }, { event: "pull_request" }],
])("%s reports, passes, and writes nothing", async (_, inputs, job) => {
  const { repo, run } = await redRepository();
  const { code, outputs } = await run(inputs, job);
  expect([code, outputs["critical-count"], repo.issues, repo.artifacts, repo.labels]).toEqual([0, "1", [], [], []]);
});

it("fails a pull request on a finding about it", async () => {
  const { repo, run } = await redRepository();
  const pull = repo.openPull("Hard");
  for (let push = 0; push < 4; push++) repo.checkRun(repo.pushTo(pull), "lint", "FAILURE");
  const GITHUB_EVENT_PATH = join(scratch(), "event.json");
  writeFileSync(GITHUB_EVENT_PATH, JSON.stringify({ pull_request: { number: pull.number } }));
  expect((await run({ "fail-on": "high" }, { event: "pull_request" }, { GITHUB_EVENT_PATH })).stdout).toContain(
    "::error::1 finding is at or above",
  );
});

it.each([
  ["pull_request", (number) => `refs/pull/${number}/merge`],
  ["merge_group", (number) => `refs/heads/gh-readonly-queue/main/pr-${number}-0123abc`],
])("knows the pull request of a %s by its ref, and does not blame it for the branch", async (event, refOf) => {
  const { repo, run } = await redRepository();
  const { number } = repo.openPull("Mend it");
  const { code, stdout } = await run({ "fail-on": "high" }, { event }, { GITHUB_REF: refOf(number) });
  expect([code, stdout]).toEqual([0, expect.stringContaining(`about PR #${number}`)]);
});

it("says so when no audit is about the pull request", async () => {
  const { run } = await redRepository();
  const { stdout } = await run({ only: "quality-gates" }, { event: "pull_request" });
  expect(stdout).toContain("No audit that ran here is about open pull requests");
});

it("says why another event writes nothing and leaves the host alone", async () => {
  const { run } = await redRepository();
  const { report, summary } = await run({ loops: failingLoop(), only: "loops" }, { event: "repository_dispatch" });
  expect(summary).toContain("This run only reports");
  expect(report.audits).toMatchObject([{ status: "skipped", reason: expect.stringContaining("nothing on the host") }]);
});

it("warns when every audit was skipped", async () => {
  const { run } = await redRepository();
  const { code, stdout } = await run({ only: "cells" });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/::warning::Every audit was skipped.*with cells/)]);
});

it("does not tell the webhook again while the forge, which holds its state, is down", async () => {
  const { fake, run } = await redRepository();
  let posts = 0;
  const hook = await serve(() => {
    posts++;
    return { status: 200 };
  });
  onTestFinished(hook.close);
  const inputs = { loops: failingLoop(), only: "loops", "webhook-url": `${hook.url}/hook` };
  await run(inputs);
  fake.intercept = async () => ({ status: 401, json: { message: "no" } });
  expect([(await run(inputs)).code, posts]).toEqual([1, 1]);
});

it("reads its repository's config at another address, and says so when it can read none", async () => {
  const { fake, repo, run } = await redRepository();
  repo.files[".github/watchdog.yml"] = "require-pull-requests: true";
  const inputs = { "api-url": fake.stage.apiUrl, only: "branch-protection", "dry-run": "true" };
  const elsewhere = { GITHUB_API_URL: "http://127.0.0.1:1" };
  expect((await run(inputs, {}, elsewhere)).report.findings).toMatchObject([{ severity: "critical" }]);
  const operations = { ...elsewhere, GITHUB_REPOSITORY: "acme/operations" };
  expect((await run({ ...inputs, repository: repo.name }, {}, operations)).summary).toContain(
    "No config file was read",
  );
});

it("speaks of a pull request and its linked issues alone, in the summary and annotations, with a fork's token", async () => {
  const { fake, repo, run } = await redRepository();
  await fake.stage.defineLabels("State/In Review", "State/Completed");
  const [linked, other] = [
    await fake.stage.createIssue("bob", "Linked", ""),
    await fake.stage.createIssue("bob", "Other", ""),
  ];
  const pull = repo.openPull("Mend it", { body: `Closes #${linked}` });
  for (const permission of ["issues:write", "pull-requests:write"]) fake.denied.add(permission);
  const GITHUB_EVENT_PATH = join(scratch(), "event.json");
  writeFileSync(GITHUB_EVENT_PATH, JSON.stringify({ pull_request: { number: pull.number } }));

  const { code, stdout, summary, report } = await run(
    { "fail-on": "high" },
    { event: "pull_request" },
    { GITHUB_EVENT_PATH },
  );
  expect(named(report.findings)).toEqual(
    expect.arrayContaining(["failing_ci_on_master main", `missing_state_label ${other}`]),
  );
  expect([code, ...stdout.match(/^::.*/gm)]).toEqual([
    0,
    expect.stringMatching(`^::warning title=MEDIUM.*::issue #${linked}: `),
  ]);
  const text = summary.replaceAll("\u200b", "");
  expect(text).toContain(
    `about PR #${pull.number} and its linked issue #${linked}. The repository has 2 other findings`,
  );
  expect(text).not.toMatch(new RegExp(`CI is failing|#${other}\\b`));
});

it("takes the config from its own repository's default branch, not from the workspace or the watched one", async () => {
  const { fake, repo, run } = await redRepository();
  const workspace = scratch();
  mkdirSync(join(workspace, ".github"));
  writeFileSync(join(workspace, ".github/watchdog.yml"), "audits: {branch-protection: false}");
  repo.files[".github/watchdog.yml"] = "require-pull-requests: true";
  const other = fake.addRepository("acme/other");
  other.push("Initial commit");
  other.files[".github/watchdog.yml"] = "audits: {branch-protection: false}";

  const paths = [".github/watchdog.yml", join(workspace, ".github/watchdog.yml")];
  for (const inputs of [{}, ...paths.map((path) => ({ "config-file": path })), { repository: "acme/other" }]) {
    const { report } = await run({ ...inputs, only: "branch-protection" }, { event: "pull_request" }, {}, workspace);
    expect(report.findings).toMatchObject([{ severity: "critical" }]);
  }
});

it.each([
  [{ token: "wrong-token-value" }, "rejected the token"],
  [{ state: "cache" }, "must be one of auto, artifact, issue, file, none"],
  [{ state: "file" }, "state-file must name a file"],
  [{ "dry-run": "perhaps" }, "must be one of true, false"],
  [{ config: "cap: {}" }, 'Did you mean "caps"'],
  [{ "config-file": "nope.yml" }, "the default branch has no such file"],
])("with %j it fails with one error that says what to change", async (inputs, message) => {
  const { repo, run } = await redRepository();
  const { code, stdout, stderr, summary } = await run(inputs);
  expect([code, stderr, repo.issues]).toEqual([1, "", []]);
  expect(stdout.match(/^::error::.*/gm)).toEqual([expect.stringContaining(message)]);
  expect(summary).toMatch(/^## ❓ Nothing (was|could be) checked/);
});
