import { describe, expect, it } from "vitest";
import { ticketContract } from "../contract/tickets.js";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { giteaStage, scopedToken } from "../support/gitea/stage.js";
import { named } from "../support/run.js";
import { watcherOf } from "../support/stage.js";

describe("Gitea", () => ticketContract(giteaStage));

describe("the Forgejo stand-in, with an organisation's labels", () =>
  ticketContract(async () => ({ ...(await giteaStage({ inOrganisation: true })), apiUrl: await forgejoFacade(15) })));

it("learns an organisation's labels from the issues, if the token may not ask for them", async () => {
  const stage = await giteaStage({ inOrganisation: true });
  await stage.defineLabels("State/Unverified");
  await stage.fileTicket("Labelled", ["State/Unverified"]);
  const bare = await stage.fileTicket("Bare", []);
  const env = { WATCHDOG_TOKEN: await scopedToken("read:repository", "read:issue") };
  const { findings } = await watcherOf(stage).check(["--only", "labels-and-links"], env);
  expect(named(findings)).toEqual([`missing_state_label ${bare}`]);
});

it("copes with twin labels, a dependency cycle, a deleted milestone and dependencies being turned off", async () => {
  const stage = await giteaStage();
  await stage.defineLabels("Type/Epic", "State/Verified");
  const old = await stage.fileTicket("Under the first twin", ["Type/Epic"]);
  await stage.defineLabels("Type/Epic");
  const epic = await stage.fileTicket("Under the second", ["Type/Epic"]);
  const milestone = await stage.defineMilestone("Gone");
  const work = () => stage.fileTicket("Work", ["State/Verified"], { milestone });
  const [a, b, late] = [await work(), await work(), await work()];
  for (const [issue, blocker] of [
    [epic, a],
    [a, b],
    [b, epic],
    [late, old],
  ])
    await stage.dependOn(issue, blocker);
  await stage.editIssue(old, "alice", { open: false });
  await stage.api("DELETE", `/milestones/${milestone}`);
  const config = "findings: {missing_state_label: false, missing_type_label: false}";
  const check = () => watcherOf(stage).check(["--only", "labels-and-links,ticket-hierarchy", "--config", config]);
  const unplanned = [a, b, late].map((number) => `missing_milestone ${number}`);
  expect(named((await check()).findings)).toEqual(unplanned);

  await stage.api("PATCH", "", { has_issues: true, internal_tracker: { enable_issue_dependencies: false } });
  const { findings, audits } = await check();
  expect(named(findings)).toEqual(unplanned);
  expect(audits[1]).toMatchObject({
    status: "skipped",
    reason: expect.stringContaining("dependencies are turned off"),
  });

  await stage.api("PATCH", "", { has_issues: false });
  expect((await check()).audits.map(({ reason }) => reason)).toEqual(
    Array(2).fill("The repository has issues turned off."),
  );
});

it("takes a mention in a comment for a reference, and not one that was edited out", async () => {
  const stage = await giteaStage();
  await stage.defineLabels("State/In Review", "State/Completed");
  const inReview = () => stage.fileTicket("Work", ["State/In Review"]);
  const [commented, dropped, reopened] = [await inReview(), await inReview(), await inReview()];
  const pull = await stage.openPull("Work", { body: `Closes #${dropped}` });
  await stage.api("PATCH", `/pulls/${pull.number}`, { body: "On second thoughts, no." });
  await stage.api("POST", `/issues/${pull.number}/comments`, { body: `This is for #${commented}.` });
  await stage.merge(await stage.openPull("Not enough", { body: `Closes #${reopened}` }), "squash");
  await stage.editIssue(reopened, "alice", { open: true });

  const { findings, responses } = await watcherOf(stage).check([
    "--only",
    "ticket-states",
    "--config",
    "fix: state-labels",
  ]);
  expect(named(findings)).toEqual([`in_review_but_merged ${reopened}`, `in_review_without_pr ${dropped}`]);
  expect(responses.filter(({ kind }) => kind === "fix-labels")).toEqual([]);
});
