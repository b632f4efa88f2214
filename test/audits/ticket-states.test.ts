import { describe, expect, it } from "vitest";
import { WatchdogError } from "../../src/model/errors.js";
import { OWN_LABEL } from "../../src/model/tracker.js";
import { ticketWorld } from "../support/tickets.js";
import { broken, DAY } from "../support/world.js";

const states = (config?, labels?) => ticketWorld("ticket-states", config, labels);

describe("closed issues", () => {
  it("are judged for seven days", async () => {
    const { w, file, audit } = states();
    file(["State/Unverified"], { open: false });
    file([], { open: false });
    w.wait(7 * DAY);
    expect((await audit()).found).toEqual(["closed_wrong_state 1", "closed_wrong_state 2"]);
    w.wait(1);
    expect((await audit()).found).toEqual([]);
  });

  it("may end completed, not planned, as a duplicate or in a configured state", async () => {
    const { file, audit } = states("audits: {ticket-states: {end-states: state/shipped}}");
    for (const label of ["STATE / completed", "State/Won't Do", "Reviewed/Duplicate", "wontfix", "State/Shipped"])
      file([label], { open: false });
    file(["State/In Progress"], { open: false, dropped: true });
    expect(await audit()).toMatchObject({ status: "ok", unchecked: [] });
  });

  it("are unchecked if their closing is dated in the future", async () => {
    const { w, file, audit } = states();
    file(["State/Unverified"], { open: false });
    w.wait(-DAY);
    expect(await audit()).toMatchObject({ found: [], unchecked: [{ reason: expect.stringContaining("future") }] });
  });

  it("leave the open ones judged when they cannot be read", async () => {
    const { file, audit } = states();
    file(["State/In Review"]);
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
    const { forge, file, audit } = states();
    file(["State/In Review"]);
    for (const state of pulls) {
      const pull = forge.openPull("Work", { issues: [1], open: state === "open" });
      if (state === "merged") forge.merge(pull);
    }
    expect((await audit()).found).toEqual(expected);
  });

  it("goes by the name in the config", async () => {
    const { file, audit } = states('labels: {in-review: "status: review"}', []);
    file(["Status:Review"]);
    file(["Status:Review", "status: blocked"]);
    const { found, unchecked } = await audit();
    expect(found).toEqual(["in_review_without_pr 1", "in_review_without_pr 2", "multiple_state_labels 2"]);
    expect(unchecked).toEqual([
      { type: "closed_wrong_state", reason: expect.stringContaining("does not use the label State/Completed.") },
    ]);
  });

  it.each(["openPulls", "ticketHistory"])("is not blamed when %s fails", async (read) => {
    const { file, audit } = states();
    file(["State/In Review"]);
    const { found, unchecked } = await audit({ reader: () => ({ [read]: broken }) });
    expect(found).toEqual([]);
    expect(unchecked).toMatchObject([{ subject: "1", failed: true }, { subject: "1" }]);
  });

  it("costs no timeline if an open pull request names it, and the others take turns, 50 a cycle", async () => {
    const { forge, file, audit } = states();
    const numbers = Array.from({ length: 150 }, () => file(["State/In Review"]).number);
    forge.openPull("Much work", { issues: numbers.slice(120) });
    const asked = [];
    const reader = (real) => ({ ticketHistory: (number) => asked.push(number) && real.ticketHistory(number) });
    const first = await audit({ reader });
    expect(first.found).toHaveLength(50);
    expect(first.unchecked[0].reason).toContain("limit of 50");
    await audit({ reader });
    await audit({ reader });
    expect(asked).toHaveLength(150);
    expect(new Set(asked)).toEqual(new Set(numbers.slice(0, 120)));
  });
});

it("counts two states, open or closed, but not two labels with one name", async () => {
  const { file, audit } = states();
  file(["State/Verified", "State/In Progress"]);
  file(["State/Verified", "state/verified"]);
  file(["State/Completed", "State/In Progress"], { open: false });
  expect((await audit()).found).toEqual(["multiple_state_labels 1", "multiple_state_labels 3"]);
});

it("counts two states that the config gives plain names", async () => {
  const { file, audit } = states("labels: {in-progress: doing, completed: done}", []);
  file(["doing", "done"]);
  expect((await audit()).found).toEqual(["multiple_state_labels 1"]);
});

it.each(["state / IN  review", "State/InReview", "state/in-review", "State/in_review"])("knows %j", async (label) => {
  const { file, audit } = states("", []);
  file([label]);
  expect((await audit()).found).toEqual(["in_review_without_pr 1"]);
});

it("takes a label that the watchdog made for no sign that states are used", async () => {
  const { issues, audit } = states("", ["State/Completed"]);
  issues.labels[0].description = OWN_LABEL;
  expect((await audit()).status).toBe("skipped");
});

it("resolves nothing on a partial read", async () => {
  const { w, file, audit } = states("timing: {medium-sightings: 1, medium-after: 0s}");
  const issue = file(["State/Verified", "State/In Progress"]);
  await audit();
  const reader = () => ({ openTickets: async () => ({ items: [], gap: new WatchdogError("Page 2 failed.") }) });
  const twice = async (options?) => {
    for (const _ of [1, 2]) {
      w.wait(20);
      await audit(options);
    }
    return w.issuesOf("multiple_state_labels")[0].open;
  };
  issue.labels.pop();
  expect(await twice({ reader })).toBe(true);
  expect(await twice()).toBe(false);
});
