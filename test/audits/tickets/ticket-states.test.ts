// Tests the ticket-states audit, which compares an issue's State/* label with what has happened to the issue. `found`
// lists each finding as its type and its issue's number.
import { describe, expect, it } from "vitest";
import { WatchdogError } from "../../../src/model/errors.js";
import { OWN_LABEL_DESCRIPTION } from "../../../src/model/labels.js";
import { ticketWorld } from "../../support/tickets.js";
import { broken, MINUTES_PER_DAY } from "../../support/world.js";

const statesWorld = (config?, labels?) => ticketWorld("ticket-states", config, labels);

describe("closed issues", () => {
  it("are judged for seven days", async () => {
    const { world, fileIssue, audit } = statesWorld();
    fileIssue(["State/Unverified"], { open: false });
    fileIssue([], { open: false });
    world.waitMinutes(7 * MINUTES_PER_DAY);
    expect((await audit()).found).toEqual(["closed_wrong_state 1", "closed_wrong_state 2"]);
    world.waitMinutes(1);
    expect((await audit()).found).toEqual([]);
  });

  it("may end completed, not planned, as a duplicate or in a configured state", async () => {
    const { fileIssue, audit } = statesWorld("audits: {ticket-states: {end-states: state/shipped}}");
    for (const label of ["STATE / completed", "State/Won't Do", "Reviewed/Duplicate", "wontfix", "State/Shipped"])
      fileIssue([label], { open: false });
    fileIssue(["State/In Progress"], { open: false, notPlanned: true });
    expect(await audit()).toMatchObject({ status: "ok", unchecked: [] });
  });

  it.each([
    ["closed-for-staleness", []],
    ["Status/Abandoned", []],
    ["R-duplicate", []],
    ["⛔️ status: discarded", []],
    ["never-stale", ["closed_wrong_state 1"]],
    ["duplicate code", ["closed_wrong_state 1"]],
  ])("with the label %s give %j, and are not marked completed", async (label, found) => {
    const { fileIssue, audit } = statesWorld("fix: state-labels");
    fileIssue(["State/Unverified", label], { open: false });
    expect(await audit()).toMatchObject({ found, fixes: [] });
  });

  it("are not ok while an end state matches no label", async () => {
    const { audit } = statesWorld("audits: {ticket-states: {end-states: State/Shiped}}");
    expect(await audit()).toMatchObject({ status: "unknown", reason: expect.stringContaining('"State/Shiped"') });
  });

  it("are unchecked if their closing is dated in the future", async () => {
    const { world, fileIssue, audit } = statesWorld();
    fileIssue(["State/Unverified"], { open: false });
    world.waitMinutes(-MINUTES_PER_DAY);
    expect(await audit()).toMatchObject({ found: [], unchecked: [{ reason: expect.stringContaining("future") }] });
  });

  it("are unchecked when they cannot be read, and open issues are still judged", async () => {
    const { fileIssue, audit } = statesWorld();
    fileIssue(["State/In Review"]);
    const { found, unchecked } = await audit({ reader: () => ({ closedTickets: broken }) });
    expect(found).toEqual(["in_review_without_pr 1"]);
    expect(unchecked.map(({ type }) => type)).toEqual(["closed_wrong_state", "multiple_state_labels"]);
  });
});

describe("an issue in review", () => {
  it.each([
    [["open"], []],
    [["merged", "open"], []],
    [["merged"], ["in_review_but_merged 1"]],
    [["closed", "merged"], ["in_review_but_merged 1"]],
    [["closed"], ["in_review_without_pr 1"]],
    [[], ["in_review_without_pr 1"]],
  ])("with pull requests %j gives %j", async (pulls, expected) => {
    const { forge, fileIssue, audit } = statesWorld();
    fileIssue(["State/In Review"]);
    for (const state of pulls) {
      const pull = forge.openPull("Work", { issues: [1], open: state === "open" });
      if (state === "merged") forge.merge(pull);
    }
    expect((await audit()).found).toEqual(expected);
  });

  it("is recognised by the label name in the config", async () => {
    const { fileIssue, audit } = statesWorld('labels: {in-review: "status: review"}', []);
    fileIssue(["Status:Review"]);
    fileIssue(["Status:Review", "status: blocked"]);
    const { found, unchecked } = await audit();
    expect(found).toEqual(["in_review_without_pr 1", "in_review_without_pr 2", "multiple_state_labels 2"]);
    expect(unchecked).toEqual([
      {
        isUnchecked: true,
        type: "closed_wrong_state",
        reason: expect.stringContaining("does not use the label State/Completed."),
      },
    ]);
  });

  it.each(["openPulls", "ticketHistory"])("is unchecked when %s fails", async (read) => {
    const { fileIssue, audit } = statesWorld();
    fileIssue(["State/In Review"]);
    const { found, unchecked } = await audit({ reader: () => ({ [read]: broken }) });
    expect(found).toEqual([]);
    expect(unchecked).toMatchObject([{ subject: "1", failed: true }, { subject: "1" }]);
  });

  it("needs no timeline read if an open pull request names it, and at most 50 timelines are read in a cycle", async () => {
    const { forge, fileIssue, audit } = statesWorld();
    const numbers = Array.from({ length: 150 }, () => fileIssue(["State/In Review"]).number);
    forge.openPull("Much work", { issues: numbers.slice(120) });
    const timelinesRead = [];
    const reader = (real) => ({ ticketHistory: (number) => timelinesRead.push(number) && real.ticketHistory(number) });
    const first = await audit({ reader });
    expect(first.found).toHaveLength(50);
    expect(first.unchecked[0].reason).toContain("limit of 50");
    await audit({ reader });
    await audit({ reader });
    expect(timelinesRead).toHaveLength(150);
    expect(new Set(timelinesRead)).toEqual(new Set(numbers.slice(0, 120)));
  });
});

describe("an issue with a pull request that closes it", () => {
  const BEHIND = ["state_behind_pr 1"];
  it.each([
    ["State/Verified", {}, BEHIND],
    ["State/In Progress", {}, []],
    ["State/In Review", {}, []],
    ["State/Verified", { draft: true }, []],
    ["State/Verified", { closes: [], issues: [1] }, []],
    ["State/Verified", { author: "renovate-bot" }, []],
  ])("in %s, with the pull request %j, gives %j after six hours", async (state, pull, found) => {
    const { world, forge, fileIssue, audit } = statesWorld("ignore: {authors: renovate-bot}");
    fileIssue([state]);
    forge.openPull("Work", { closes: [1], ...pull });
    world.waitMinutes(6 * 60 - 1);
    expect((await audit()).found).toEqual([]);
    world.waitMinutes(1);
    expect((await audit()).found).toEqual(found);
  });

  it("is timed from when the pull request became ready, and is unchecked if that cannot be read", async () => {
    const { world, forge, fileIssue, audit } = statesWorld();
    fileIssue(["State/Verified"]);
    const pull = forge.openPull("Work", { closes: [1] });
    world.waitMinutes(MINUTES_PER_DAY);
    pull.readyAt = forge.now;
    expect((await audit()).found).toEqual([]);
    world.waitMinutes(6 * 60);
    for (const read of ["openPulls", "ticketHistory", "pullTimeline"]) {
      const outcome = await audit({ reader: () => ({ [read]: broken }) });
      expect(outcome).toMatchObject({ found: [], unchecked: [{ type: "state_behind_pr", failed: true }] });
      expect((await audit()).found).toEqual(BEHIND);
    }
  });

  it("is not judged where the repository has no state for work that has started", async () => {
    const { world, forge, fileIssue, audit } = statesWorld("", ["State/Completed"]);
    fileIssue([]);
    forge.openPull("Work", { closes: [1] });
    world.waitMinutes(MINUTES_PER_DAY);
    expect((await audit()).found).toEqual([]);
  });
});

it("reports two states on an open or closed issue, but not two spellings of one label", async () => {
  const { fileIssue, audit } = statesWorld();
  fileIssue(["State/Verified", "State/In Progress"]);
  fileIssue(["State/Verified", "state/verified"]);
  fileIssue(["State/Completed", "State/In Progress"], { open: false });
  expect((await audit()).found).toEqual(["multiple_state_labels 1", "multiple_state_labels 3"]);
});

it("reports two states whose configured names have no prefix", async () => {
  const { fileIssue, audit } = statesWorld("labels: {in-progress: doing, completed: done}", []);
  fileIssue(["doing", "done"]);
  expect((await audit()).found).toEqual(["multiple_state_labels 1"]);
});

it.each(["state / IN  review", "State/InReview", "state/in-review", "State/in_review"])(
  "recognises %j as in review",
  async (label) => {
    const { fileIssue, audit } = statesWorld("", []);
    fileIssue([label]);
    expect((await audit()).found).toEqual(["in_review_without_pr 1"]);
  },
);

it("does not take a label that the watchdog created as a sign that states are used", async () => {
  const { issues, audit } = statesWorld("", ["State/Completed"]);
  issues.labels[0].description = OWN_LABEL_DESCRIPTION;
  expect((await audit()).status).toBe("skipped");
});

it("resolves no finding when only some of the open issues could be read", async () => {
  const { world, fileIssue, audit } = statesWorld("timing: {medium-sightings: 1, medium-after: 0s}");
  const issue = fileIssue(["State/Verified", "State/In Progress"]);
  await audit();
  const reader = () => ({ openTickets: async () => ({ items: [], incomplete: new WatchdogError("Page 2 failed.") }) });
  const isOpenAfterTwoCycles = async (options?) => {
    for (const _ of [1, 2]) {
      world.waitMinutes(20);
      await audit(options);
    }
    return world.issuesOf("multiple_state_labels")[0].open;
  };
  issue.labels.pop();
  expect(await isOpenAfterTwoCycles({ reader })).toBe(true);
  expect(await isOpenAfterTwoCycles()).toBe(false);
});
