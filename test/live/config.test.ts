// Tests a broken and a weakened config, and what `init` writes for a copy with no tags, against real Gitea.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { createGiteaRepository, eventually } from "../support/gitea/test-repository.js";
import { bundledAction, checkoutOf, cli, ROOT, scratch } from "../support/run.js";
import { createWatchdogCli } from "../support/test-repository.js";

const PATH = ".gitea/watchdog.yml";
const OPERATORS = "operators: [alice]\n";

/** Runs the action as the pull request's check, once Gitea knows of its new head. */
async function checkPull(testRepo, { number }, head: string) {
  const read = () => testRepo.api("GET", `/pulls/${number}`).then((pull) => pull.head.sha === head && pull);
  const GITHUB_EVENT_PATH = join(scratch(), "event.json");
  writeFileSync(GITHUB_EVENT_PATH, JSON.stringify({ pull_request: await eventually(read, "the push") }));
  const job = {
    GITHUB_REPOSITORY: testRepo.repository,
    GITHUB_API_URL: testRepo.apiUrl,
    GITHUB_EVENT_NAME: "pull_request",
  };
  return bundledAction({ token: testRepo.token, only: "pr-pipeline" }, { ...job, GITHUB_EVENT_PATH });
}

it("keeps watching through a typo, and tells who turned an audit off", async () => {
  const testRepo = await createGiteaRepository();
  const watchdog = createWatchdogCli(testRepo);
  const cycle = () => watchdog.apply("--only", "quality-gates");
  const edit = async (text: string, by: string, branch = "main") => {
    const { sha } = await testRepo.api("GET", `/contents/${PATH}?ref=${branch}`);
    return (await testRepo.api("PUT", `/contents/${PATH}`, { sha, branch, content: btoa(text) }, by)).commit.sha;
  };
  const severityOf = ({ findings }, type: string) => findings.find((one) => one.type === type)?.severity;
  await testRepo.status(await testRepo.push("Configure", { [PATH]: OPERATORS }), "ci", "success");
  await cycle();

  await testRepo.status(await edit(`${OPERATORS}require-pull-request: true\n`, "bob"), "ci", "failure");
  expect((await cycle()).code).toBe(2);
  expect(await watchdog.issuesOf("config_invalid")).toMatchObject([
    { open: true, body: expect.stringContaining("line 2") },
  ]);
  expect(await watchdog.issuesOf("failing_ci_on_master")).toMatchObject([{ open: true }]);

  const lowered = await edit(`${OPERATORS}findings: { failing_ci_on_master: { severity: high } }\n`, "bob");
  await testRepo.status(lowered, "ci", "failure");
  expect(severityOf(await cycle(), "config_changed")).toBe("high");

  const pull = await testRepo.openPull("Turn it off");
  const typo = await checkPull(testRepo, pull, await edit("audits: { quality-gate: false }\n", "bob", pull.branch));
  expect([typo.code, typo.stdout]).toEqual([1, expect.stringMatching(/::error::.*Did you mean "quality-gates"/)]);
  await edit(`${OPERATORS}audits: { quality-gates: false }\n`, "bob", pull.branch);
  const commit = await testRepo.merge(pull, "squash");
  const report = await cycle();
  expect(report.config).toMatchObject({ source: "default-branch", path: PATH, commit });
  expect(report.findings.find(({ subject }) => subject.id === commit)).toMatchObject({
    type: "config_changed",
    severity: "low",
    summary: expect.stringContaining("hides 1 open finding"),
  });
});

it("has init write only references that resolve, for a plain copy", async () => {
  const [watched, copy] = [await createGiteaRepository(), await createGiteaRepository()];
  const shipped = ["action.yml", "schemas/watchdog.schema.json"];
  await copy.push("Copy", Object.fromEntries(shipped.map((path) => [path, readFileSync(join(ROOT, path), "utf8")])));
  const site = watched.apiUrl.replace("/api/v1", "");
  const clone = () => checkoutOf(`${site}/${watched.repository}.git`);
  const init = (cwd: string, ...flags: string[]) =>
    cli(["init", ...flags], { cwd, env: { WATCHDOG_TOKEN: watched.token } });
  const cwd = clone();

  for (const [uses, cure] of [
    [`${copy.repository}@v1`, `has no branch, tag or commit v1. Use --uses ${copy.repository}@main`],
    [`${watched.repository}@main`, "is not a copy of agent-watchdog"],
    ["alice/nothing@main", "does not exist, or the token cannot read it"],
  ])
    expect(await init(cwd, "--uses", uses)).toMatchObject({ code: 2, stderr: expect.stringContaining(cure) });

  const privately = clone();
  expect((await init(privately, "--uses", `${copy.repository}@main`)).stdout).toContain(
    "is private, so make it public",
  );
  expect(readFileSync(join(privately, PATH), "utf8")).not.toContain("$schema");

  await copy.api("PATCH", "", { private: false });
  expect((await init(cwd)).stdout).toContain("which is a placeholder");
  expect((await init(cwd, "--uses", `${copy.repository}@main`)).stdout).toContain("Replaced");
  const [workflow, config] = [".gitea/workflows/watchdog.yml", PATH].map((path) =>
    readFileSync(join(cwd, path), "utf8"),
  );
  expect(parse(workflow).jobs.watch.steps).toEqual([{ uses: `${site}/${copy.repository}@main` }]);
  expect(parse(config).operators).toEqual(["watcher"]);
  expect(await (await fetch(/\$schema=(\S+)/.exec(config)[1])).json()).toHaveProperty("properties.operators");
});
