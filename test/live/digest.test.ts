// Tests the daily digest and the report command against real Gitea, through a night with a failure and a merge.
import { rmSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { createGiteaRepository } from "../support/gitea/test-repository.js";
import { cli } from "../support/run.js";
import { serve } from "../support/server.js";
import { createWatchdogCli } from "../support/test-repository.js";

const HOUR = 3_600_000;

it("tells of the night once, on the status issue, on the webhook and in a terminal", async () => {
  const testRepo = await createGiteaRepository();
  const watchdog = createWatchdogCli(testRepo);
  const messages = [];
  const server = await serve(({ body }) => messages.push(JSON.parse(body).text) && { status: 200 });
  onTestFinished(server.close);
  const env = { WATCHDOG_TOKEN: testRepo.token, WATCHDOG_WEBHOOK_URL: server.url };
  const common = ["--state-file", watchdog.stateFile, "--only", "quality-gates", "--config"];
  const config = "timing: { clear-after: 0s }\nnotify: { format: slack }";
  const cycle = (more = "") => watchdog.check(["--apply", ...common, `${config}\n${more}`], env);

  await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
  await cycle();
  const pull = await testRepo.openPull("Mend the cart for @bob");
  await testRepo.status(pull.head, "ci", "success");
  await testRepo.status(await testRepo.merge(pull, "squash"), "ci", "success");
  await testRepo.api("PATCH", `/pulls/${(await testRepo.openPull("Given up")).number}`, { state: "closed" });
  await cycle();

  const forge = ["--repository", testRepo.repository, "--api-url", testRepo.apiUrl];
  const report = await cli(["report", ...forge, ...common, config, "--format", "json"], { env });
  expect(JSON.parse(report.stdout)).toMatchObject({
    merged: [{ number: pull.number, title: pull.title, author: "alice", url: expect.stringMatching(/\/pulls\/\d+$/) }],
    resolved: [{ id: "failing_ci_on_master:main" }],
  });

  // In this zone it is now about noon, so the day cannot end during the test.
  const hoursAhead = 12 - Math.floor((Date.now() / HOUR) % 24);
  const digest = `digest: { at: 7:00, timezone: Etc/GMT${hoursAhead > 0 ? "-" : "+"}${Math.abs(hoursAhead)} }`;
  await cycle(digest);
  for (const file of [watchdog.stateFile, `${watchdog.stateFile}.digest`]) rmSync(file);
  await cycle(digest);

  const night = expect.stringMatching(
    /Nothing needs you.*1 finding resolved · 1 pull request merged.*Mend the cart for @\u200bbob/s,
  );
  const [status] = await watchdog.issuesOf("status");
  expect((await testRepo.comments(status.number)).filter((body) => /^## /m.test(body))).toEqual([night]);
  expect(messages.filter((text) => text.includes("daily digest"))).toEqual([night]);
});

it("says what each open pull request waits for", async () => {
  const testRepo = await createGiteaRepository();
  await testRepo.protect({ checks: ["ci"], approvals: 1 });
  const open = async (title: string, status: string, reviews: string[] = [], options = {}) => {
    const pull = await testRepo.openPull(title, options);
    await testRepo.status(pull.head, "ci", status);
    for (const verdict of reviews) await testRepo.review(pull, "bob", verdict);
  };
  await open("conflicting", "success", ["approve"], { files: { "cart.txt": "ours" } });
  await testRepo.push("Change the cart", { "cart.txt": "theirs" });
  await open("draft", "failure", [], { draft: true });
  await open("failing", "failure");
  await open("pending", "pending", ["approve"]);
  await open("needs-review", "success");
  await open("needs-review", "success", ["approve", "request"]);
  await open("ready", "success", ["changes", "approve"]);

  const flags = ["--repository", testRepo.repository, "--api-url", testRepo.apiUrl, "--only", "pr-pipeline"];
  const report = async (format: string) =>
    (await cli(["report", ...flags, "--format", format], { env: { WATCHDOG_TOKEN: testRepo.token } })).stdout;
  const states = ["conflicting", "draft", "failing", "pending", "needs-review", "needs-review", "ready"];
  // Gitea looks for conflicts in the background.
  await expect
    .poll(async () => JSON.parse(await report("json")).open, { timeout: 20_000, interval: 500 })
    .toMatchObject(states.map((state) => ({ repository: testRepo.repository, author: "alice", state })));
  expect(await report("text")).toMatch(/Ready to merge\n +PR #7 ready \(alice\)\n/);
});
