// Tests how the test-health audit reads the JUnit reports that runs upload, against the fake GitHub.
import { expect, it } from "vitest";
import { fakeGitHub } from "../support/github/fake.js";
import { githubActions } from "../support/github/runs-logs.js";
import { archiveOf, pytestReport, sampleReport } from "../support/junit.js";
import { pytestLog } from "../support/logs.js";
import { named } from "../support/run.js";
import { ONLY_TESTS } from "../support/test-health.js";
import { createWatchdogCli } from "../support/test-repository.js";

const UNKNOWN_LOG = "Something went wrong.";
const junit = (xml: string, name = "junit") => ({ [name]: archiveOf({ "junit.xml": xml }) });
const reportOf = (outcomes, name?: string) => junit(pytestReport(outcomes), name);

async function setUpPipeline() {
  const fake = await fakeGitHub();
  const { repo, testRepo } = fake;
  const actions = await githubActions(fake);
  const watchdog = createWatchdogCli(testRepo);
  const run = (name: string, passed: boolean, artifacts = {}, log = UNKNOWN_LOG) =>
    actions.run(repo.head, name, passed, { artifacts, log, seconds: 30 });
  return {
    ...{ fake, repo, watchdog, run },
    push(passed: boolean, artifacts = {}, log = UNKNOWN_LOG) {
      repo.push("Work");
      run("test", passed, artifacts, log);
    },
    async check() {
      const { findings, audits } = await watchdog.apply(...ONLY_TESTS);
      const { unchecked } = audits.find(({ id }) => id === "test-health");
      return {
        found: named(findings),
        unchecked: unchecked.map(({ subject, reason }) => `${subject}: ${reason}`).join("\n"),
      };
    },
  };
}

it("finds a retry in a green run, and downloads its report and log once", async () => {
  const { fake, push, check } = await setUpPipeline();
  push(true, { ...reportOf({ a: "retried", b: "passed" }), coverage: archiveOf({ "c.xml": "" }) });
  const downloads = () => fake.requests.filter(({ url }) => /\/(?:zip|logs|artifacts|jobs)$/.test(url.pathname)).length;
  for (const _ of [1, 2]) expect([(await check()).found, downloads()]).toEqual([["flaky_test t.py::a"], 4]);
});

it.each([
  ["passed", { a: "passed" }, "flaky_test_on_master"],
  ["skipped", { a: "skipped" }, "broken_test_on_master"],
  ["deleted", { b: "passed" }, "broken_test_on_master"],
])("knows from a green run's report that the test was %s", async (_, between, type) => {
  const { push, check } = await setUpPipeline();
  push(false, reportOf({ a: "failed" }));
  push(true, reportOf(between));
  push(false, reportOf({ a: "failed" }));
  expect((await check()).found).toEqual([`${type} t.py::a`]);
});

it("prefers the report to the log, and adds the log's failures from another runner", async () => {
  const { push, check } = await setUpPipeline();
  push(false, reportOf({ a: "failed", b: "retried", c: "passed" }), pytestLog("a", "b", "c", "d"));
  expect((await check()).found).toEqual([
    ...["broken_test_on_master t.py::a", "broken_test_on_master t.py::d"],
    "flaky_test t.py::b",
  ]);
});

it("gives a test one name, whether a log, a report or both name it", async () => {
  const { push, check } = await setUpPipeline();
  const titles = ['cart › discounts › rounds <half> & "up"', "cart › twin", "top"];
  const log = [
    "FAIL test/cart.test.js",
    ...titles.map((title) => `  ● ${title}`),
    "Tests:       3 failed, 6 total",
  ].join("\n");
  const report = junit(sampleReport("jest"));
  for (const sources of [
    [report, log],
    [report, UNKNOWN_LOG],
    [{}, log],
  ]) {
    push(false, ...sources);
    expect((await check()).found).toEqual(titles.map((title) => `broken_test_on_master test/cart.test.js › ${title}`));
  }
});

it("does not take a log with other names for a pass of the test that a report named", async () => {
  const { push, check } = await setUpPipeline();
  for (const artifacts of [reportOf({ a: "failed" }), {}, reportOf({ a: "failed" })])
    push(false, artifacts, pytestLog("alias"));
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a"]);
});

it("does not call a test flaky that always fails on one platform and passes on another", async () => {
  const { repo, run, check } = await setUpPipeline();
  for (const windows of [{ a: "failed" }, undefined, { a: "failed" }]) {
    repo.push("Work");
    run("test (linux)", true, reportOf({ a: "passed" }, "junit-linux"));
    run("test (windows)", false, windows && reportOf(windows, "junit-windows"));
  }
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a"]);
});

it("gives each of two reports of one name to its own attempt, whatever their ids", async () => {
  const { repo, push, run, check } = await setUpPipeline();
  push(false, reportOf({ a: "failed", b: "passed" }));
  run("test", false, reportOf({ a: "passed", b: "failed" }));
  repo.artifacts.find(({ name }) => name === "junit").id += 1000;
  expect((await check()).found).toEqual(["flaky_test t.py::a", "flaky_test_on_master t.py::b"]);
});

it.each([
  [
    "declares entities",
    junit(`<!DOCTYPE t [<!ENTITY a "b">]>${pytestReport({ b: "failed" })}`),
    "declares XML entities",
  ],
  ["is cut", junit(pytestReport({ b: "failed", c: "passed" }).slice(0, -30)), "is cut short"],
  ["is no archive", { junit: Buffer.from("nothing") }, "cut or damaged"],
  ["has expired", reportOf({ b: "failed" }), "has expired"],
])("lists a report that %s as not checked, and uses the log", async (problem, artifacts, reason) => {
  const { repo, push, check } = await setUpPipeline();
  push(false, artifacts, pytestLog("a"));
  repo.artifacts[0].expired = problem === "has expired";
  const expected = { found: ["broken_test_on_master t.py::a"], unchecked: expect.stringMatching(`junit: .*${reason}`) };
  for (const _ of [1, 2]) expect(await check()).toEqual(expected);
});

it("asks again for a report that the forge failed to send, if the log names no test", async () => {
  const { fake, push, check } = await setUpPipeline();
  push(false, reportOf({ a: "failed" }));
  fake.intercept = ({ url }, answer) => (url.pathname.endsWith("/zip") ? { status: 400, json: {} } : answer());
  expect(await check()).toEqual({ found: [], unchecked: expect.stringContaining("junit: The report") });
  fake.intercept = (_, answer) => answer();
  expect((await check()).found).toEqual(["broken_test_on_master t.py::a"]);
});

it("says to upload a report where the log names no test", async () => {
  const { push, check } = await setUpPipeline();
  push(false);
  expect((await check()).unchecked).toContain("upload a JUnit XML report");
});

it("keeps a test's name as text", async () => {
  const { watchdog, push, check } = await setUpPipeline();
  push(false, reportOf({ "&lt;img src=x&gt; @alice [x](http://e.example)&#10;::error::&#27;[2J": "failed" }));
  expect((await check()).found).toEqual([expect.stringMatching(/^broken_test_on_master t.py::<img src=x> [ -~]+$/)]);
  const [{ body }] = await watchdog.issuesOf("broken_test_on_master");
  expect(body.replace(/<!--.*?-->|`[^`\n]*`/g, "")).not.toMatch(/(?<!\\)<img|@alice|(?<!\\)\]\(http:\/\/e\./);
});
