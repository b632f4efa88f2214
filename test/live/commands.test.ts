// Tests commands in comments, claimed fixes and a renamed repository against real Gitea, and a pause against real tmux.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tmuxHost } from "../support/cells/tmux.js";
import { registerRunner, workflowYaml } from "../support/gitea/runner.js";
import { createGiteaRepository, eventually } from "../support/gitea/test-repository.js";
import { connectAdapter, createWatchdogCli } from "../support/test-repository.js";

const RED = "failing_ci_on_master";
const PAUSED = {
  findings: [{ type: "cell_down", silenced: true }],
  responses: expect.arrayContaining([
    expect.objectContaining({ status: "skipped", reason: "The watchdog is paused." }),
  ]),
};
const FLAGS = ["--only", "quality-gates", "--config", "operators: [alice, reader]"];

async function redBranch() {
  const testRepo = await createGiteaRepository();
  const watchdog = createWatchdogCli(testRepo);
  await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
  await watchdog.apply(...FLAGS);
  const [{ number }] = await watchdog.issuesOf(RED);
  const isOpen = async () => (await watchdog.issuesOf(RED)).map(({ open }) => open);
  return { testRepo, watchdog, number, isOpen };
}

it("lets an operator snooze a red branch, but not an agent or a reader, through lost state and to its end", async () => {
  const { testRepo, watchdog, number, isOpen } = await redBranch();
  const snoozeAs = (by) =>
    testRepo.api("POST", `/issues/${number}/comments`, { body: "/Watchdog snooze 2 hours\r\n" }, by);
  const cycle = async (minutes) => {
    watchdog.waitMinutes(minutes);
    const { code, findings } = await watchdog.apply(...FLAGS);
    return [code, findings.find(({ type }) => type === RED).silenced];
  };
  for (const by of ["bob", "reader"]) await snoozeAs(by);
  expect(await cycle(0)).toEqual([1, false]);
  await snoozeAs("alice");
  expect(await cycle(1)).toEqual([0, true]);
  rmSync(watchdog.stateFile);
  expect([await cycle(115), await cycle(5), await cycle(5)]).toEqual([
    [0, true],
    [1, false],
    [1, false],
  ]);

  const own = (await testRepo.comments(number)).filter((body) => body.startsWith("<!--"));
  const expected = [
    "reader is an operator, but has no write",
    "bob is not named",
    "Snoozed by alice",
    "no longer silenced",
  ];
  expect([own, await isOpen()]).toEqual([expected.map((text) => expect.stringContaining(text)), [true]]);
});

it("tells who has write access with a job's own token", async () => {
  const testRepo = await createGiteaRepository();
  await testRepo.push("Add a workflow", { ".gitea/workflows/watchdog.yml": workflowYaml("workflow_dispatch") });
  const job = await (await registerRunner(testRepo)).dispatch();
  const { tracker } = await connectAdapter(testRepo, job.token);
  const number = await testRepo.createIssue("alice", "An issue", "");
  await testRepo.api("POST", `/issues/${number}/comments`, { body: "Hello" }, "bob");
  expect(await Promise.all(["alice", "bob", "reader"].map(tracker.hasWriteAccess))).toEqual([true, true, false]);
  expect((await tracker.commentsSince(0)).items).toMatchObject([{ number, author: { login: "bob" } }]);
  await job.finish();
});

it("respawns no cell during a pause, even with the forge down, and does after resume", async (context) => {
  const [testRepo, host] = [await createGiteaRepository(), tmuxHost(context)];
  const agent = host.agent();
  const cycle = async (cells) => {
    const forge = [
      "--issues-repository",
      testRepo.repository,
      "--api-url",
      testRepo.apiUrl,
      "--config",
      "operators: alice",
    ];
    const args = ["check", "--cells", host.writeCellsFile(cells), "--apply", "--state-file", join(host.home, "s.json")];
    const { stdout } = await host.run([...args, ...forge, "--format", "json"], { WATCHDOG_TOKEN: testRepo.token });
    return JSON.parse(stdout);
  };
  await host.startAgent("alive");
  host.setCursorAge(0, "alive");
  await cycle([{ name: "alive" }]);
  const say = (body) => testRepo.api("POST", "/issues/1/comments", { body });
  await say("/watchdog pause 2h");
  host.setCursorAge(60, "dead");
  const dead = [{ name: "dead", "respawn-cmd": agent.command }];
  expect(await cycle(dead)).toMatchObject(PAUSED);
  await testRepo.api("DELETE", "/collaborators/watcher");
  expect([await cycle(dead), agent.pids()]).toMatchObject([PAUSED, []]);
  await testRepo.api("PUT", "/collaborators/watcher", { permission: "write" });
  await say("/watchdog resume");
  await cycle(dead);
  await agent.ready();
});

it("tells a merge or a commit that closes an issue from an operator who does", async () => {
  const { testRepo, watchdog, number, isOpen } = await redBranch();
  const { tracker } = await connectAdapter(testRepo);
  const closedBy = async () => {
    await eventually(async () => !(await isOpen())[0], "the issue's closing");
    const { change } = await tracker.closing(number);
    watchdog.waitMinutes(20);
    await watchdog.apply(...FLAGS);
    return [change?.text, ...(await isOpen())];
  };
  const byPull = await testRepo.openPull("Try", { body: `Fixes #${number}` });
  await testRepo.merge(byPull, "squash");
  expect(await closedBy()).toEqual([`pull request #${byPull.number}`, true]);

  const pullWithKeyword = async (branch) => {
    await testRepo.tick();
    const head = await testRepo.commit(`Try again\n\nThis closes #${number}.`, { new_branch: branch });
    const timeline = () => testRepo.api("GET", `/issues/${number}/timeline`);
    await eventually(async () => (await timeline()).some((one) => one.ref_commit_sha === head), "the reference");
    for (const _ of [1, 2]) await testRepo.tick();
    return {
      head,
      number: (await testRepo.api("POST", "/pulls", { head: branch, base: "main", title: "Try" })).number,
    };
  };
  const byCommit = await pullWithKeyword("merged");
  await testRepo.merge(byCommit, "merge");
  expect(await closedBy()).toEqual([`commit ${byCommit.head.slice(0, 7)}`, true]);

  await pullWithKeyword("never-merged");
  await testRepo.editIssue(number, "alice", { open: false });
  expect(await closedBy()).toEqual([undefined, false]);
  expect((await watchdog.issuesOf(RED))[0].body).toContain("Acknowledged by alice.");
});

it("keeps its issues and its state when the repository is renamed", async () => {
  const { testRepo, watchdog } = await redBranch();
  const before = await watchdog.countPosts();
  const { full_name } = await testRepo.api("PATCH", "", { name: `${testRepo.repository.split("/")[1]}-renamed` });
  testRepo.repository = full_name;
  const { responses, cycle } = await watchdog.apply(...FLAGS);
  expect([responses.filter(({ status }) => status !== "done"), cycle]).toEqual([[], 2]);
  expect(await watchdog.countPosts()).toEqual(before);
});
