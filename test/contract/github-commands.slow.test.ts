// Tests commands in comments, claimed fixes and locked issues against the fake GitHub.
import { expect, it } from "vitest";
import { fakeGitHub } from "../support/github/fake.js";
import { createWatchdogCli } from "../support/test-repository.js";

const FLAGS = ["--only", "quality-gates", "--config", "operators: [alice, rita]"];

async function redBranch() {
  const fake = await fakeGitHub();
  const { repo, testRepo } = fake;
  const watchdog = createWatchdogCli(testRepo);
  await testRepo.status(await testRepo.push("Break it"), "ci", "failure");
  const cycle = (minutes = 5) => {
    fake.offset += minutes * 60_000;
    return watchdog.apply(...FLAGS);
  };
  await cycle();
  return { fake, repo, testRepo, cycle, issue: repo.issues.at(-1) };
}

it("obeys an operator who may write, with one request for comments in a later cycle", async () => {
  const { fake, repo, cycle, issue } = await redBranch();
  repo.readers.push("rita");
  repo.comment(issue.number, "rita", "/watchdog snooze 1d");
  expect((await cycle()).code).toBe(1);
  repo.comment(issue.number, "alice", "/watchdog snooze 1d");
  for (const _ of [1, 2, 3]) expect((await cycle()).code).toBe(0);
  fake.requests.length = 0;
  await cycle();
  expect(fake.requests.filter(({ url }) => /comments|collaborators/.test(url.pathname))).toHaveLength(1);
});

it.each([
  [{ __typename: "PullRequest", number: 9, url: "https://github.example/pull/9" }, "pull request #\u200b9"],
  [{ __typename: "Commit", oid: "abcdef0123", url: "https://github.example/commit/abc" }, "commit abcdef0"],
])("reopens an issue that an operator's %o closed in vain", async (closer, name) => {
  const { repo, testRepo, cycle, issue } = await redBranch();
  repo.editIssue(issue.number, "alice", { open: false, closer });
  await cycle(20);
  expect([issue.open, await testRepo.comments(issue.number)]).toEqual([true, [expect.stringContaining(name)]]);
});

it("reopens a locked issue, and skips its comment without failing", async () => {
  const { repo, cycle, issue } = await redBranch();
  Object.assign(repo.editIssue(issue.number, "bob", { open: false }), { locked: true });
  const { responses } = await cycle();
  expect([issue.open, responses.filter(({ status }) => status !== "done")]).toMatchObject([
    true,
    [{ kind: "comment", status: "skipped", reason: expect.stringContaining("Unlock it") }],
  ]);
});
