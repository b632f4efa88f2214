import { expect, it } from "vitest";
import { WatchdogError } from "../../src/model/errors.js";
import { broken, DAY, HOUR, world } from "../support/world.js";

function pipeline(config = "") {
  const w = world(config);
  const pull = w.forge.openPull("Work", { author: "agent" });
  const audit = async (options = {}) => {
    const outcome = await w.cycle({ only: ["pr-pipeline"], ...options });
    return { ...outcome, ...outcome.audits[0], types: outcome.findings.map(({ type }) => type) };
  };
  /** Nothing a minute before `minutes` are up, and then `type`. */
  const expectAfter = async (minutes: number, type: string) => {
    w.wait(minutes - 1);
    expect((await audit()).types).toEqual([]);
    w.wait(1);
    expect((await audit()).types).toEqual([type]);
  };
  const pushes = (...states) => {
    for (const state of states) w.forge.check(w.forge.pushTo(pull), "test", state);
  };
  return { w, forge: w.forge, pull, audit, expectAfter, pushes };
}

it("counts 24 hours from when a draft became ready", async () => {
  const { w, forge, pull, expectAfter } = pipeline();
  w.wait(3 * DAY);
  pull.readyAt = forge.now;
  await expectAfter(DAY, "pr_unreviewed");
});

it("counts 6 hours from the approval that completes the number needed", async () => {
  const { w, forge, pull, audit, expectAfter } = pipeline();
  forge.protect([], 2);
  forge.review(pull, "alice", "approved");
  w.wait(10 * HOUR);
  expect((await audit()).types).toEqual([]);
  forge.review(pull, "bob", "approved");
  forge.review(pull, "bob", "commented");
  await expectAfter(6 * HOUR, "pr_approved_unmerged");
});

it.each([
  ["queued", { queued: true }, {}],
  ["a draft", { draft: true }, {}],
  ["waiting for a code owner", { awaitsReview: true }, {}],
  ["approved by someone who may not merge", {}, { binding: false }],
  ["dismissed", {}, { verdict: "dismissed" }],
])("does not take it for stuck when it is %s", async (_, pullChange, reviewChange) => {
  const { w, forge, pull, audit } = pipeline();
  forge.review(Object.assign(pull, pullChange), "alice", "approved");
  Object.assign(pull.reviews[0], reviewChange);
  w.wait(2 * DAY);
  expect((await audit()).types).toEqual([]);
});

it("reports CI that has failed for 2 hours, and holds the issue through further tries", async () => {
  const { w, audit, expectAfter, pushes } = pipeline("timing: {clear-after: 0s}");
  pushes("failed");
  await expectAfter(2 * HOUR, "pr_ci_failing");
  for (const [state, open] of [
    ["pending", true],
    ["failed", true],
    ["passed", false],
  ]) {
    pushes(state);
    await audit();
    expect(w.issuesOf("pr_ci_failing")).toMatchObject([{ open }]);
  }
});

it("lets a red default branch mute the same check, and no other", async () => {
  const { w, forge, pull, audit } = pipeline();
  forge.check(forge.push("Break it"), "CI / test (push)", "failed");
  forge.check(pull.head, "CI / test (pull_request)", "failed");
  w.wait(3 * HOUR);
  expect(await audit()).toMatchObject({
    types: [],
    unchecked: [{ type: "pr_ci_failing", reason: expect.stringContaining("also fails on main") }],
  });
  forge.check(pull.head, "CI / lint (pull_request)", "failed");
  w.wait(2 * HOUR);
  expect((await audit()).findings.map(({ summary }) => summary)).toEqual([
    "CI fails in CI / lint (pull_request): Work",
  ]);
});

it.each([
  [["failed", "failed", "failed"], false],
  [["failed", "failed", "failed", "failed"], true],
  [["failed", "failed", "failed", "failed", "pending"], true],
  [["failed", "cancelled", "failed", "cancelled", "failed"], false],
  [["failed", "failed", "passed", "failed", "failed"], false],
  [["failed", "failed", "failed", "failed", "passed"], false],
])("after pushes %j it is struggling: %s", async (states, struggling) => {
  const { audit, pushes } = pipeline();
  pushes(...states);
  expect((await audit()).types).toEqual(struggling ? ["struggling_pr"] : []);
});

it("says when the failure moves between checks", async () => {
  const { forge, pull, audit } = pipeline();
  for (const name of ["lint", "test", "lint", "test"]) forge.check(forge.pushTo(pull), name, "failed");
  await audit();
  expect(forge.issues.commentsOn(pull.number)[0].body).toContain("moves between lint and test");
});

it("needs neither the earlier pushes nor the comments of a pull request a second time", async () => {
  const { audit, pushes } = pipeline();
  pushes("failed", "failed", "failed", "failed");
  await audit();
  const again = await audit({ reader: () => ({ pullTimeline: broken }), tracker: () => ({ comments: broken }) });
  expect(again).toMatchObject({ types: ["struggling_pr"], unchecked: [], writes: [] });
});

it("goes on with the others when one pull request cannot be read", async () => {
  const { w, forge, pull, audit } = pipeline();
  const other = forge.openPull("Other");
  w.wait(DAY);
  const result = await audit({
    reader: (real) => ({ reviews: (number) => (number === pull.number ? broken() : real.reviews(number)) }),
  });
  expect(result.found).toEqual([`pr_unreviewed ${other.number}`]);
  expect(result.unchecked[0]).toMatchObject({ type: "pr_unreviewed", subject: String(pull.number) });
});

it("resolves nothing from a list that stops short", async () => {
  const { w, audit, pushes } = pipeline("timing: {clear-after: 0s}");
  pushes("failed", "failed", "failed", "failed");
  await audit();
  const result = await audit({
    reader: () => ({ openPulls: async () => ({ items: [], gap: new WatchdogError("Page 2 failed.") }) }),
  });
  expect(result).toMatchObject({ status: "unknown", writes: [] });
  expect(w.issuesOf("struggling_pr")).toMatchObject([{ open: true }]);
});
