// Tests the flags, exit codes and output of the `check` command, run in this process.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { parseRemote } from "../../src/adapters/host/git.js";
import { readMarker } from "../../src/text/marker.js";
import { fakeGitHub } from "../support/github/fake.js";
import { checkoutOf, cli, folderWith, scratch } from "../support/run.js";
import { createWatchdogCli } from "../support/test-repository.js";

/** A fake network on which `answer` replies to every request. `sent` lists each request's URL and token. */
function fakeNetwork(answer) {
  const sent = [];
  const fetch = async (url, { headers }) => {
    sent.push([url, headers?.authorization].filter(Boolean).join(" "));
    return answer(url) ?? Response.json({ message: "no" }, { status: 401 });
  };
  return { sent, fetch };
}

it.each([
  [[], /nothing to watch.*--repository/],
  [["--repository", "shop"], /OWNER\/NAME/],
  [["--repository", "a/.."], /OWNER\/NAME/],
  [["--repository", "a/b", "--only", "gates"], /one of .*quality-gates, branch-protection/],
  [["--repository", "a/b", "--fail-on", "severe"], /one of critical, high, medium, low, never/],
  [["--repository", "a/b", "--format", "xml"], /one of text, json, markdown/],
  [["--repository", "a/b", "--scope", "my scope"], /letters, digits/],
  [["--repository", "a/b", "--now", "2027-01-01T00:00:00Z", "--apply"], /--now cannot be used with --apply/],
  [["--repository", "a/b", "--now", "tomorrow"], /ISO time/],
  [["--repository", "a/b", "--api-url", "forge.example"], /not a web address/],
  [["--repository", "a/b", "--api-url", "https://bob:hunter2@forge.example"], /^(?!.*hunter2).*holds credentials/],
  [["--repository", "a/b", "--config", "presett: x"], /--config YAML, line 1: unknown key/],
  [["--repository", "a/b", "--config-file", "missing.yml"], /missing.yml \(ENOENT\)/],
  ...["loops", "opencode", "cells", "state-file"].map((name) => [[`--${name}`, ""], RegExp(`--${name} is empty`)]),
  [["--repository", "a/b", "--only", "gates", "--only", "cells"], /Invalid value "gates" for --only/],
  [["--aply"], /Did you mean --apply/],
])("check %j is bad usage, found before any request", async (args, message) => {
  const { sent, fetch } = fakeNetwork(() => undefined);
  const { code, stderr, stdout } = await cli(["check", ...args], { fetch });
  expect([code, stdout, sent]).toEqual([2, "", []]);
  expect(stderr).toMatch(message);
});

it("sets the exit code by --fail-on: a finding outranks an audit that could not check, and a silenced finding does not count", async () => {
  const fake = await fakeGitHub();
  const code = async (...flags) => (await createWatchdogCli(fake.testRepo).check(flags)).code;
  expect([await code(), await code("--fail-on", "low")]).toEqual([0, 1]);
  fake.repo.checkRun(fake.repo.head, "test", "FAILURE");
  expect([
    await code(),
    await code("--fail-on", "never"),
    await code("--config", "silences: [{subject: main}]"),
  ]).toEqual([1, 0, 0]);
  fake.denied.add("pull-requests");
  expect([await code(), await code("--fail-on", "never")]).toEqual([1, 3]);
  expect(fake.repo.issues).toEqual([]);
});

it("judges as of --now, and keeps state in a file without --apply", async () => {
  const { repo, testRepo } = await fakeGitHub();
  repo.openPull("Work");
  const watchdog = createWatchdogCli(testRepo);
  const planned = [];
  for (const minutes of [0, 5, 10]) {
    const now = new Date(testRepo.now() + (25 * 60 + minutes) * 60_000).toISOString();
    const { responses } = await watchdog.check(["--now", now, "--state-file", watchdog.stateFile]);
    planned.push(responses.some(({ kind, status }) => kind === "open-issue" && status === "planned"));
  }
  expect(planned).toEqual([false, false, true]);
});

it("says in its help that --state-file is written even without --apply", async () => {
  const help = (await cli(["check", "--help"])).stdout.replace(/\s+/g, " ");
  expect(help).toContain("Without --apply it lists what it would do, and writes nothing but the --state-file.");

  const cwd = folderWith({ "loop/status.json": '{ "state": "completed", "iterations": [] }' });
  await cli(["check", "--loops", "loop", "--state-file", "state.json"], { cwd });
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(["loop", "loop/status.json", "state.json"]);
});

it("names the flag that turns on each source that is not watched", async () => {
  const loops = folderWith({ "status.json": '{ "state": "completed", "iterations": [] }' });
  const { stdout } = await cli(["check", "--loops", loops]);
  for (const flags of ["--cells FILE", "--repository OWNER/NAME", "--agents, --transcripts PATH or --opencode URL"])
    expect(stdout).toContain(`use ${flags}.`);
  expect((await cli(["check", "--transcripts", scratch()])).stdout).toContain("use --loops PATH.");
});

it("files issues in --issues-repository, but comments on a pull request in the watched repository", async () => {
  const fake = await fakeGitHub();
  const operations = fake.addRepository("acme/operations");
  const pull = fake.repo.openPull("Hard");
  for (let push = 0; push < 4; push++) fake.repo.checkRun(fake.repo.pushTo(pull), "test", "FAILURE");
  await createWatchdogCli(fake.testRepo).apply("--issues-repository", "acme/operations");
  expect(operations.issues.map(({ title }) => title)).toEqual([
    "[watchdog] Status of acme/shop",
    expect.stringMatching(/have failed \(acme\/shop\)$/),
  ]);
  expect([fake.repo.issues.length, fake.repo.comments.length]).toEqual([0, 1]);
});

describe("finding the forge", () => {
  const env = { GITHUB_TOKEN: "for-github", FORGEJO_TOKEN: "for-forgejo" };
  const forgejo = (url) => (url.endsWith("/api/v1/version") ? Response.json({ version: "15.0.0" }) : undefined);
  const enterprise = (url) =>
    url.endsWith("/api/v3/meta") ? new Response("", { headers: { "x-github-enterprise-version": "3.19" } }) : undefined;

  it.each([
    ["git@github.com:a/b.git", () => undefined, "https://api.github.com/graphql token for-github"],
    ["ssh://git@forge.example:2222/a/b.git", forgejo, "https://forge.example/api/v1/repos/a/b token for-forgejo"],
    ["https://bob:pw@forge.example/git/a/b", forgejo, "https://forge.example/git/api/v1/repos/a/b token for-forgejo"],
    ["https://corp.example/a/b", enterprise, "https://corp.example/api/graphql token for-github"],
  ])("for the remote %s sends the right token to the right place only", async (remote, answer, expected) => {
    const { sent, fetch } = fakeNetwork(answer);
    await cli(["check"], { env, fetch, cwd: checkoutOf(remote) });
    expect(sent.filter((line) => line.includes("token"))).toEqual([expected]);
  });

  it.each([
    [() => Promise.reject(Object.assign(new Error(), { code: "ECONNREFUSED" })), /ECONNREFUSED.*give --api-url/],
    [async () => new Response("<html>", { status: 502 }), /answered 502.*give --api-url/],
  ])("still checks the loops while the remote's host is down (%#)", async (answer, reason) => {
    const requests = [];
    const fetch = (_, { headers }) => requests.push(headers) && answer();
    const status = JSON.stringify({ state: "running", iterations: Array(5).fill({ errors: ["boom"] }) });
    const cwd = checkoutOf("https://forge.invalid/acme/shop", { "ralph-loops/night/status.json": status });
    const { code, stdout } = await cli(["check", "--format", "json"], {
      env: { WATCHDOG_TOKEN: "secret" },
      fetch,
      cwd,
    });
    const { findings, audits } = JSON.parse(stdout);
    expect([code, findings.map(({ type }) => type)]).toEqual([1, expect.arrayContaining(["loop_failing"])]);
    expect(audits.find(({ id }) => id === "quality-gates").reason).toMatch(reason);
    expect(requests).toEqual([undefined, undefined]);
  });

  it("sends no token to a remote that is not a known forge", async () => {
    const { sent, fetch } = fakeNetwork(() => undefined);
    const { code, stderr } = await cli(["check"], { env, fetch, cwd: checkoutOf("git@elsewhere.example:a/b.git") });
    expect([code, sent.join().includes("token")]).toEqual([2, false]);
    expect(stderr).toContain("Give --api-url");
  });

  it("asks for a token on GitHub", async () => {
    const { code, stdout } = await cli(["check", "--repository", "a/b"], { fetch: fakeNetwork(() => undefined).fetch });
    expect([code, stdout.match(/needs a token. Set WATCHDOG_TOKEN/g).length]).toEqual([3, 1]);
  });

  it("checks a config that --config-file names first", async () => {
    const cwd = checkoutOf("git@forge.example:a/b.git");
    mkdirSync(join(cwd, ".github"));
    writeFileSync(join(cwd, ".github/watchdog.yml"), "operator: [a]");
    const { sent, fetch } = fakeNetwork(forgejo);
    const { code } = await cli(["check", "--config-file", ".github/watchdog.yml"], { fetch, cwd });
    expect([code, sent]).toEqual([2, []]);
  });

  it.each(["/srv/git/a/b.git", "../b", "file:///srv/a/b"])("does not treat the remote %s as a forge", (remote) => {
    expect(parseRemote(remote)).toBeUndefined();
  });
});

it.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: "1" }, false],
  [true, { TERM: "dumb" }, false],
  [false, { FORCE_COLOR: "1" }, true],
])("on a terminal (%s) with %j, colours the report: %s", async (out, env, coloured) => {
  const now = () => Date.parse("2027-01-01T08:00:00Z");
  const { stdout } = await cli(["demo"], { interactive: { out, err: out }, env, now });
  expect(stdout !== stripVTControlCharacters(stdout)).toBe(coloured);
  expect(stripVTControlCharacters(stdout)).toBe((await cli(["demo"], { now })).stdout);
});

it("shows progress to a person during a long read, and erases it before the report", async () => {
  const fake = await fakeGitHub();
  const written = [];
  fake.intercept = async (_, answer) => {
    await vi.waitUntil(() => written.length > 0, { timeout: 30_000 });
    return answer();
  };
  const { repository, apiUrl, token } = fake.testRepo;
  const args = ["check", "--repository", repository, "--api-url", apiUrl, "--only", "quality-gates"];
  await cli(args, {
    interactive: { out: false, err: true },
    env: { WATCHDOG_TOKEN: token },
    err: (text) => written.push(text),
  });
  expect(written[0]).toMatch(/Connecting… \d+ s, \d+ requests?$/);
  expect(written.at(-1)).toBe("\r\x1b[K");
});

it("files a host's findings in --issues-repository, which it does not audit", async () => {
  const { repo, testRepo } = await fakeGitHub();
  repo.checkRun(repo.push("Break it"), "test", "FAILURE");
  const iterations = [1, 2, 3].map(() => ({ completed_items: [], errors: [], cost: 1 }));
  const loops = folderWith({ "night/status.json": JSON.stringify({ state: "running", iterations }) });
  const args = ["--loops", loops, "--issues-repository", testRepo.repository, "--api-url", testRepo.apiUrl, "--apply"];
  const { stdout } = await cli(["check", ...args, "--format", "json"], { env: { WATCHDOG_TOKEN: testRepo.token } });
  expect(JSON.parse(stdout).repository).toBeNull();
  expect(repo.issues.map(({ body }) => readMarker(body).type)).toEqual(["status", "stuck_loop"]);
});
