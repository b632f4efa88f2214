// Tests fixes: the corrections that the watchdog makes to other people's issues when the config key `fix` allows it.

import { describe, expect, it } from "vitest";
import { labelsOn, ticketWorld } from "../support/tickets.js";
import { broken, MINUTES_PER_DAY } from "../support/world.js";

const BOTH_FIXES = "fix: [state-labels, dependency-links]\n";
const DONE = { open: false, closedAsCompleted: true };
const worldWithFixes = (config = BOTH_FIXES) => ticketWorld(["ticket-states", "labels-and-links"], config);
const fileClosedInReview = (tickets) => tickets.fileIssue(["State/In Review", "Type/Task"], DONE);

describe("state labels", () => {
  it("replaces the state of a closed issue, keeps its other labels, and says what it did", async () => {
    const tickets = worldWithFixes();
    const issue = fileClosedInReview(tickets);
    const { responses } = await tickets.audit();
    expect(labelsOn(issue)).toEqual(["Type/Task", "State/Completed"]);
    expect(responses).toContainEqual({
      kind: "fix-labels",
      target: "#1",
      findings: ["closed_wrong_state:1"],
      status: "done",
      reason: "Replace State/In Review with State/Completed.",
    });
  });

  it.each([
    ["the pull request said that it closes the issue", { closes: [1] }, () => {}, ["done #1"]],
    ["the pull request only mentioned the issue", { issues: [1] }, () => {}, []],
    [
      "the issue was reopened since",
      { closes: [1] },
      (issue, tickets) => Object.assign(issue, { reopenedAt: tickets.forge.now + 1 }),
      [],
    ],
    [
      "the issue has another state too",
      { closes: [1] },
      (issue, tickets) => issue.labels.push(...tickets.issues.define("State/Paused")),
      [],
    ],
  ])("completes an issue in review only if the merge certainly finished it: %s", async (_, pull, arrange, fixes) => {
    const tickets = worldWithFixes();
    const issue = tickets.fileIssue(["State/In Review"]);
    tickets.forge.merge(tickets.forge.openPull("Work", pull));
    arrange(issue, tickets);
    expect(await tickets.audit()).toMatchObject({ found: expect.arrayContaining(["in_review_but_merged 1"]), fixes });
  });

  it.each(["last-good", "none"])("corrects nothing until an invalid config is mended (%s)", async (configTrust) => {
    const tickets = worldWithFixes();
    const issue = fileClosedInReview(tickets);
    await tickets.audit({ configTrust });
    expect(labelsOn(issue)).toEqual(["State/In Review", "Type/Task"]);
    expect((await tickets.audit()).fixes).toEqual(["done #1"]);
  });

  it("leaves a closed issue's unfamiliar state label, and an open issue's two state labels", async () => {
    const { fileIssue, audit } = worldWithFixes();
    fileIssue(["State/Released"], DONE);
    fileIssue(["State/Verified", "State/In Progress"]);
    const { found, fixes } = await audit();
    expect(found).toEqual(expect.arrayContaining(["closed_wrong_state 1", "multiple_state_labels 2"]));
    expect(fixes).toEqual([]);
  });
});

describe("an issue that was closed with no reason", () => {
  const BY_COMMIT = { open: false, closedBy: { text: "commit 1a2b3c4" } };

  it("is completed only if a change closed it, and many others do not keep that one from being read", async () => {
    const { fileIssue, audit } = worldWithFixes();
    for (let count = 0; count < 60; count++) fileIssue(["State/In Progress"], { open: false });
    fileIssue(["State/In Progress"], BY_COMMIT);
    const asked = [];
    const reader = (real) => ({ wasClosedAsDone: (number) => asked.push(number) && real.wasClosedAsDone(number) });
    const first = await audit({ reader });
    expect([first.found.length, first.fixes, asked.length]).toEqual([61, [], 50]);
    expect((await audit({ reader })).fixes).toEqual(["done #61"]);
    await audit({ reader });
    expect(asked).toHaveLength(61);
  });

  it("is left alone while its timeline cannot be read", async () => {
    const { fileIssue, audit } = worldWithFixes();
    fileIssue(["State/In Progress"], BY_COMMIT);
    const outcome = await audit({ reader: () => ({ wasClosedAsDone: broken }) });
    expect(outcome).toMatchObject({ found: ["closed_wrong_state 1"], fixes: [] });
    expect((await audit()).fixes).toEqual(["done #1"]);
  });
});

describe("a reopened issue", () => {
  async function reopenAfterFix() {
    const tickets = worldWithFixes();
    const issue = fileClosedInReview(tickets);
    await tickets.audit();
    tickets.world.waitMinutes(5);
    await tickets.forge.tracker().editIssue(1, { open: true });
    return { ...tickets, issue };
  }

  it.each([false, true])("loses the watchdog's completed label at once (state lost: %s)", async (lost) => {
    const { world, issue, audit } = await reopenAfterFix();
    if (lost) world.state = undefined;
    expect((await audit()).fixes).toEqual(["done #1"]);
    expect(labelsOn(issue)).toEqual(["Type/Task", "State/Unverified"]);
    expect((await audit()).found).not.toContain("closed_wrong_state 1");
  });

  it("keeps a state that someone has given it since", async () => {
    const { issues, issue, audit } = await reopenAfterFix();
    issue.labels.push(...issues.define("State/In Progress"));
    await audit();
    expect(labelsOn(issue)).toEqual(["Type/Task", "State/In Progress"]);
  });

  it.each([
    ["a person added", ({ at }) => ({ at, by: { login: "alice", kind: "user" } })],
    ["was added after the reopening", ({ at }) => ({ at: at + 600_000 })],
  ])("keeps a completed label that %s", async (_, change) => {
    const { issue, audit } = await reopenAfterFix();
    issue.additions.push({ ...issue.additions[0], ...change(issue.additions[0]) });
    expect((await audit()).fixes).toEqual([]);
  });
});

describe("dependency links", () => {
  it.each([
    ["Parent: #1", true],
    ["Parent: #2", false],
    ["Parent: #3", false],
    ["Parent: #99", false],
    ["Parent: #1\nEpic: #3", false],
    ["Parent: other/repo#1", false],
    ["Like #1", false],
  ])("links only to the one open Epic that the body names: %j", async (body, linked) => {
    const { issues, fileIssue, audit } = worldWithFixes();
    fileIssue(["Type/Epic"]);
    fileIssue(["Type/Task"]);
    fileIssue(["Type/Epic", "State/Completed"], { open: false });
    fileIssue([], { body });
    await audit();
    expect(issues.dependencies).toEqual(linked ? [[1, 4]] : []);
  });

  it.each([
    ["ticketLinks", () => async () => [{ relation: "dependency", number: 1, open: true }]],
    ["ticket", (real) => async (number) => ({ ...(await real.ticket(number)), open: number !== 1 })],
  ])("reads %s again before it links", async (read, fresh) => {
    const { issues, fileIssue, audit } = worldWithFixes();
    fileIssue(["Type/Epic"]);
    fileIssue([], { body: "Part of #1" });
    expect((await audit({ editor: (real) => ({ [read]: fresh(real) }) })).fixes).toEqual(["skipped #2"]);
    expect(issues.dependencies).toEqual([]);
  });
});

it.each([
  ["no fix is asked for", "", {}, []],
  ["only the other kind of fix is asked for", "fix: dependency-links", {}, []],
  ["the finding is off", `${BOTH_FIXES}findings: {closed_wrong_state: false}`, {}, []],
  ["the finding is silenced", `${BOTH_FIXES}silences: [{subject: 1}]`, {}, []],
  ["it is a dry run", BOTH_FIXES, { apply: false }, ["planned #1"]],
  ["the cap is 0", `${BOTH_FIXES}caps: {fixes: 0}`, {}, ["capped #1"]],
])("writes nothing if %s", async (_, config, options, fixes) => {
  const tickets = worldWithFixes(config);
  const issue = fileClosedInReview(tickets);
  expect((await tickets.audit(options)).fixes).toEqual(fixes);
  expect(labelsOn(issue)).toContain("State/In Review");
});

it("writes nothing to an issue that changed after the audit read it", async () => {
  const tickets = worldWithFixes();
  const issue = fileClosedInReview(tickets);
  const editor = (real) => ({ ticket: (number) => Object.assign(issue, { open: true }) && real.ticket(number) });
  expect((await tickets.audit({ editor })).fixes).toEqual(["skipped #1"]);
  expect(labelsOn(issue)).toContain("State/In Review");
});

it("makes 20 fixes a cycle, oldest first, and the rest in the next", async () => {
  const tickets = worldWithFixes();
  for (let count = 0; count < 23; count++) {
    fileClosedInReview(tickets);
    tickets.world.waitMinutes(1);
  }
  expect((await tickets.audit()).fixes.slice(19)).toEqual(["done #20", "capped #21", "capped #22", "capped #23"]);
  expect((await tickets.audit()).fixes).toEqual(["done #21", "done #22", "done #23"]);
});

it.each([false, true])("does not correct an issue twice in a day (state lost: %s)", async (lost) => {
  const tickets = worldWithFixes();
  const issue = fileClosedInReview(tickets);
  await tickets.audit();
  issue.labels = tickets.issues.define("State/In Review");
  tickets.world.waitMinutes(MINUTES_PER_DAY - 1);
  if (lost) tickets.world.state = undefined;
  expect((await tickets.audit()).fixes).toEqual(["skipped #1"]);
  tickets.world.waitMinutes(1);
  expect((await tickets.audit()).fixes).toEqual(["done #1"]);
});

it("makes only the first of two corrections that one issue needs", async () => {
  const { forge, fileIssue, audit } = worldWithFixes();
  fileIssue(["Type/Epic"]);
  fileIssue(["State/In Review"], { body: "Epic: #1" });
  forge.merge(forge.openPull("Work", { closes: [2] }));
  expect((await audit()).fixes).toEqual(["done #2", "skipped #2"]);
});

it("goes on after a write that fails, and tries that one again", async () => {
  const tickets = worldWithFixes();
  fileClosedInReview(tickets);
  fileClosedInReview(tickets);
  const editor = (real) => ({
    swapLabels: (number, ...rest) => (number === 1 ? broken() : real.swapLabels(number, ...rest)),
  });
  expect((await tickets.audit({ editor })).fixes).toEqual(["failed #1", "done #2"]);
  expect((await tickets.audit()).fixes).toEqual(["done #1"]);
});

it.each([
  ["`fixedAt`", (state) => state],
  ["`memory.fixes`", ({ fixedAt, ...state }) => ({ ...state, memory: { ...state.memory, fixes: fixedAt } })],
])("makes one correction a day, going by the times saved in %s", async (_, rewrite) => {
  const tickets = worldWithFixes();
  const issue = fileClosedInReview(tickets);
  const fixedAt = { 1: tickets.forge.now };
  await tickets.audit();
  tickets.world.state = JSON.stringify(rewrite(JSON.parse(tickets.world.state)));
  issue.labels = tickets.issues.define("State/In Review");
  tickets.world.waitMinutes(MINUTES_PER_DAY - 1);
  // With an empty timeline, only state can show the earlier correction.
  const editor = () => ({ additions: async () => [] });
  expect((await tickets.audit({ editor })).fixes).toEqual(["skipped #1"]);
  const saved = JSON.parse(tickets.world.state);
  expect(saved.fixedAt).toEqual(fixedAt);
  expect(saved.memory).not.toHaveProperty("fixes");
  tickets.world.waitMinutes(1);
  expect((await tickets.audit({ editor })).fixes).toEqual(["done #1"]);
});
