// Tests the audits of tickets (people's and agents' issues, with their labels and links) against real Gitea.
import { describe, expect, it } from "vitest";
import { ticketContract } from "../contract/tickets.js";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { createGiteaRepository, createScopedToken } from "../support/gitea/test-repository.js";
import { named } from "../support/run.js";
import { createWatchdogCli } from "../support/test-repository.js";

describe("Gitea", () => ticketContract(createGiteaRepository));

describe("Gitea imitating Forgejo, with an organisation's labels", () =>
  ticketContract(async () => ({
    ...(await createGiteaRepository({ inOrganisation: true })),
    apiUrl: await forgejoFacade(15),
  })));

it("learns an organisation's labels from the issues, if the token may not ask for them", async () => {
  const testRepo = await createGiteaRepository({ inOrganisation: true });
  await testRepo.defineLabels("State/Unverified");
  await testRepo.fileTicket("Labelled", ["State/Unverified"]);
  const unlabelled = await testRepo.fileTicket("Bare", []);
  const env = { WATCHDOG_TOKEN: await createScopedToken("read:repository", "read:issue") };
  const { findings } = await createWatchdogCli(testRepo).check(["--only", "labels-and-links"], env);
  expect(named(findings)).toEqual([`missing_state_label ${unlabelled}`]);
});

it("handles two labels with one name, a dependency cycle, a deleted milestone and dependencies being turned off", async () => {
  const testRepo = await createGiteaRepository();
  await testRepo.defineLabels("Type/Epic", "State/Verified");
  const old = await testRepo.fileTicket("Has the first Epic label", ["Type/Epic"]);
  await testRepo.defineLabels("Type/Epic");
  const epic = await testRepo.fileTicket("Has the second Epic label", ["Type/Epic"]);
  const milestone = await testRepo.defineMilestone("Gone");
  const work = () => testRepo.fileTicket("Work", ["State/Verified"], { milestone });
  const [a, b, late] = [await work(), await work(), await work()];
  for (const [issue, blocker] of [
    [epic, a],
    [a, b],
    [b, epic],
    [late, old],
  ])
    await testRepo.dependOn(issue, blocker);
  await testRepo.editIssue(old, "alice", { open: false });
  await testRepo.api("DELETE", `/milestones/${milestone}`);
  const config = "findings: {missing_state_label: false, missing_type_label: false}";
  const check = () =>
    createWatchdogCli(testRepo).check(["--only", "labels-and-links,ticket-hierarchy", "--config", config]);
  const withoutMilestone = [a, b, late].map((number) => `missing_milestone ${number}`);
  expect(named((await check()).findings)).toEqual(withoutMilestone);

  await testRepo.api("PATCH", "", { has_issues: true, internal_tracker: { enable_issue_dependencies: false } });
  const { findings, audits } = await check();
  expect(named(findings)).toEqual(withoutMilestone);
  expect(audits[1]).toMatchObject({
    status: "skipped",
    reason: expect.stringContaining("dependencies are turned off"),
  });

  await testRepo.api("PATCH", "", { has_issues: false });
  expect((await check()).audits.map(({ reason }) => reason)).toEqual(
    Array(2).fill("The repository has issues turned off."),
  );
});

it("counts a mention in a comment as a reference, but not a mention that was edited out", async () => {
  const testRepo = await createGiteaRepository();
  await testRepo.defineLabels("State/In Review", "State/Completed");
  const inReview = () => testRepo.fileTicket("Work", ["State/In Review"]);
  const [commented, editedOut, reopened] = [await inReview(), await inReview(), await inReview()];
  const pull = await testRepo.openPull("Work", { body: `Closes #${editedOut}` });
  await testRepo.api("PATCH", `/pulls/${pull.number}`, { body: "On second thoughts, no." });
  await testRepo.api("POST", `/issues/${pull.number}/comments`, { body: `This is for #${commented}.` });
  await testRepo.merge(await testRepo.openPull("Not enough", { body: `Closes #${reopened}` }), "squash");
  await testRepo.editIssue(reopened, "alice", { open: true });

  const { findings, responses } = await createWatchdogCli(testRepo).check([
    "--only",
    "ticket-states",
    "--config",
    "fix: state-labels",
  ]);
  expect(named(findings)).toEqual([`in_review_but_merged ${reopened}`, `in_review_without_pr ${editedOut}`]);
  expect(responses.filter(({ kind }) => kind === "fix-labels")).toEqual([]);
});

it("marks completed neither an issue closed by hand, nor one closed by a merge that did not mean it or went to another branch", async () => {
  const testRepo = await createGiteaRepository();
  await testRepo.defineLabels("State/In Progress", "State/Completed");
  const work = () => testRepo.fileTicket("Work", ["State/In Progress"]);
  const issues = [await work(), await work(), await work(), await work(), await work()];
  const [byHand, denied, quoted, fixed, stacked] = issues;
  await testRepo.editIssue(byHand, "alice", { open: false });
  const notes = `<details>\n<summary>Release notes</summary>\n\nFix #${quoted}\n\n</details>`;
  const body = `Fixes #${fixed}, but won't fix #${denied}.\n\n${notes}`;
  await testRepo.merge(await testRepo.openPull("Bump pad", { body }), "squash");
  const [lower, upper] = [
    await testRepo.openPull("Lower"),
    await testRepo.openPull("Upper", { body: `Fixes #${stacked}` }),
  ];
  await testRepo.api("PATCH", `/pulls/${upper.number}`, { base: lower.branch });
  await testRepo.merge(upper, "squash");

  const args = ["--only", "ticket-states", "--config", "fix: state-labels"];
  const { findings, responses } = await createWatchdogCli(testRepo).check(args);
  expect(named(findings)).toEqual(issues.map((number) => `closed_wrong_state ${number}`));
  expect(responses.filter(({ kind }) => kind === "fix-labels")).toMatchObject([{ target: `#${fixed}` }]);
});
