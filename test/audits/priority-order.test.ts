import { describe, expect, it } from "vitest";
import { ticketWorld } from "../support/tickets.js";
import { broken, DAY } from "../support/world.js";

const WORKING = ["State/In Progress", "Type/Task"];
const URGENT = ["State/Verified", "Type/Bug", "Priority/Critical"];
const on = (title, dueAt?) => ({ milestone: { title, dueAt } });

describe("an inversion", () => {
  it.each([
    ["by natural title order", on("v2"), on("v10"), true],
    ["not on an earlier milestone", on("v10"), on("v2"), false],
    ["not on the same one", on("v2"), on("v2"), false],
    ["by due date before title", on("v9", 1), on("v1", 2), true],
    ["on a milestone with no due date", on("v1", 1), on("Backlog"), true],
    ["not if the bug's milestone has none", on("Backlog"), on("v1", 1), false],
    ["not if the bug has no milestone", {}, on("v2"), false],
    ["not if the work has none", on("v1"), {}, false],
  ])("is found %s", async (_, bug, work, inverted) => {
    const { file, audit } = ticketWorld("priority-order");
    file(URGENT, bug);
    file(WORKING, work);
    expect((await audit()).found).toEqual(inverted ? ["priority_inversion 2"] : []);
  });

  it("goes by the lowest milestone with an open critical or must-have bug, and spares bugs and blockers", async () => {
    const { file, audit } = ticketWorld("priority-order");
    file(URGENT, { ...on("v0"), open: false });
    file(["Type/Task", "Priority/Critical"], on("v0"));
    file(["Type/Bug", "Priority/High"], on("v0"));
    file(["MoSCoW/Must Have"], { ...on("v1"), issueType: "Bug" });
    file(URGENT, on("v3"));
    file(WORKING, on("v1"));
    file(["State/In Progress", "Type/Bug"], on("v2"));
    file([...WORKING, "Priority/CI-Blocker"], on("v2"));
    file(["State/In Review", "Type/Task"], on("v2"));
    file(WORKING, on("v2"));
    const { found, findings } = await audit();
    expect(found).toEqual(["priority_inversion 10"]);
    expect(findings[0].evidence.map(({ text }) => text)).toEqual(["Bug 4 is open on v1: Some work"]);
  });
});

describe("a CI-Blocker", () => {
  const waiting = () => {
    const t = ticketWorld("priority-order");
    return { ...t, blocker: t.file(["State/Verified", "Priority/CI-Blocker"]), other: t.file(WORKING) };
  };

  it("may wait 30 minutes, and then gets an alert and no issue", async () => {
    const { w, audit } = waiting();
    w.wait(29);
    expect((await audit()).found).toEqual([]);
    w.wait(1);
    expect(await audit()).toMatchObject({
      found: ["ci_blocker_waiting 1"],
      writes: expect.arrayContaining(["done alert"]),
    });
    expect(w.issuesOf("ci_blocker_waiting")).toEqual([]);
  });

  it.each([
    ["it is in progress", ({ blocker, issues }) => blocker.labels.push(...issues.define("State/In Progress"))],
    ["it is in review", ({ blocker, issues }) => blocker.labels.push(...issues.define("State/In Review"))],
    ["a pull request names it", ({ forge }) => forge.openPull("Fix", { closes: [1] })],
    ["nothing else is in progress", ({ other }) => other.labels.shift()],
    [
      "the other work is a blocker too",
      ({ other, issues }) => other.labels.push(...issues.define("Priority/CI-Blocker")),
    ],
  ])("is not waiting if %s", async (_, arrange) => {
    const t = waiting();
    arrange(t);
    t.w.wait(DAY);
    expect(await t.audit()).toMatchObject({ status: "ok", unchecked: [] });
  });

  it("waits from when an old issue became one", async () => {
    const { w, blocker, audit } = waiting();
    blocker.open = false;
    w.wait(DAY);
    await audit();
    blocker.open = true;
    w.wait(29);
    expect((await audit()).found).toEqual([]);
    w.wait(1);
    expect((await audit()).found).toEqual(["ci_blocker_waiting 1"]);
  });

  it("is unchecked if it is dated in the future, or the pull requests cannot be read", async () => {
    const { w, audit } = waiting();
    w.wait(-DAY);
    expect(await audit()).toMatchObject({ found: [], unchecked: [{ reason: expect.stringContaining("future") }] });
    w.wait(2 * DAY);
    expect(await audit({ reader: () => ({ openPulls: broken }) })).toMatchObject({
      found: [],
      unchecked: [{ failed: true }],
    });
  });

  it("counts when it is the watchdog's own, under a label that the watchdog made", async () => {
    const { w, forge, file, audit } = ticketWorld(["priority-order", "quality-gates"], "", WORKING);
    file(WORKING);
    forge.check(forge.push("Break it"), "test", "failed");
    await audit();
    w.wait(30);
    const [own] = w.issuesOf("failing_ci_on_master");
    expect((await audit()).found).toContain(`ci_blocker_waiting ${own.number}`);
  });
});
