// Tests the test of the webhook, and what the watchdog does when a webhook asks it to wait.
import { expect, it, onTestFinished } from "vitest";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { bundledAction, cli, folderWith } from "../support/run.js";
import { serve } from "../support/server.js";

const PATH = "/hooks/T0123/s3cretvalue";

/** Gives each of `replies` in turn, and the last one from then on. */
async function webhook(...replies: object[]) {
  const bodies = [];
  const server = await serve(({ body }) => replies[Math.min(bodies.push(String(body)), replies.length) - 1]);
  onTestFinished(server.close);
  return { bodies, env: { WATCHDOG_WEBHOOK_URL: server.url + PATH } };
}

const failingLoop = () =>
  folderWith({ "status.json": '{ "state": "RUNNING", "health": "FAILING", "iterations": [] }' });

it("sends one message in the format of the repository's config, prints the reply, and writes nothing", async () => {
  const [{ repo, testRepo }, { bodies, env }] = [
    await fakeGitHub(),
    await webhook({ status: 200, json: { ok: true } }),
  ];
  repo.checkRun(
    await testRepo.push("Configure", { ".github/watchdog.yml": "notify: { format: slack }" }),
    "ci",
    "FAILURE",
  );
  const forge = ["--repository", repo.name, "--api-url", testRepo.apiUrl];
  const { code, stdout } = await cli(["check", "--test-notification", "--apply", ...forge], {
    env: { ...env, WATCHDOG_TOKEN: testRepo.token },
  });
  expect([code, stdout]).toEqual([0, expect.stringContaining('slack format.\nIt answered 200: {"ok":true}')]);
  expect(bodies.map((body) => JSON.parse(body).text)).toEqual([expect.stringContaining("This is a test.")]);
  expect(repo.issues).toEqual([]);
});

it("shows a refusal without the address that it quotes", async () => {
  const { env } = await webhook({ status: 404, json: { message: `Cannot POST ${PATH}` } });
  const { code, stdout, stderr } = await cli(["check", "--test-notification"], { env });
  expect([code, stderr]).toEqual([3, expect.stringMatching(/got 404.*has not been revoked/)]);
  expect(stdout).toContain("It answered 404: ");
  expect(stdout).toContain("Cannot POST");
  expect(stdout + stderr).not.toMatch(/s3cretvalue|T0123/);
});

it("says which variable is missing", async () => {
  const { code, stderr } = await cli(["check", "--test-notification"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("WATCHDOG_WEBHOOK_URL")]);
});

it("is an input of the action, which sends nothing from a pull request", async () => {
  const [fake, { bodies, env }] = [await fakeGitHub(), await webhook({ status: 204 })];
  const inputs = { token: JOB_TOKEN, "webhook-url": env.WATCHDOG_WEBHOOK_URL, "test-notification": "true" };
  expect((await bundledAction(inputs, fake.job({ event: "pull_request" }))).code).toBe(1);
  const { code, summary } = await bundledAction(inputs, fake.job());
  expect([code, summary, bodies.length, fake.repo.issues]).toEqual([0, expect.stringContaining("204"), 1, []]);
});

const wait = (seconds: string, status = 429) => ({ status, headers: { "retry-after": seconds } });

it.each([
  ["a short wait", [wait("0.376"), { status: 204 }], 2, "done"],
  ["a short wait, with 503", [wait("0", 503), { status: 204 }], 2, "done"],
  ["a wait in its body alone", [{ status: 429, json: { retry_after: 0.376 } }, { status: 204 }], 2, "done"],
  ["a short wait for ever", [wait("0")], 3, "failed"],
  ["a long wait", [wait("2285"), { status: 204 }], 1, "failed"],
  ["no wait, with an error that may have followed the delivery", [{ status: 500 }, { status: 204 }], 1, "failed"],
])("after a webhook asks for %s, has posted as often as is safe", async (_, replies, posts, status) => {
  const { bodies, env } = await webhook(...replies);
  const { stdout } = await cli(["check", "--loops", failingLoop(), "--apply", "--format", "json"], { env });
  expect([bodies.length, JSON.parse(stdout).responses]).toMatchObject([posts, [{ kind: "webhook", status }]]);
});

it.each([
  ["Watcher", true],
  ["alice", false],
])("with a mention of %s, warns that it is the token's own account: %s", async (name, warns) => {
  const { repo, testRepo } = await fakeGitHub();
  const args = ["--repository", repo.name, "--api-url", testRepo.apiUrl, "--config", `notify: { mention: ${name} }`];
  const { stdout } = await cli(["check", ...args, "--only", "cells"], { env: { WATCHDOG_TOKEN: testRepo.token } });
  expect(stdout.includes("nobody is notified of their own mention")).toBe(warns);
});
