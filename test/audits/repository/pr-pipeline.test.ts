// Tests the pr-pipeline audit, which finds pull requests that wait too long or that fail CI push after push
// ("struggling").
import { expect, it } from "vitest";
import { WatchdogError } from "../../../src/model/errors.js";
import { broken, createWorld, MINUTES_PER_DAY, MINUTES_PER_HOUR } from "../../support/world.js";

function openPullWorld(config = "") {
  const world = createWorld(config);
  const pull = world.forge.openPull("Work", { author: "agent" });
  const audit = async (options = {}) => {
    const outcome = await world.cycle({ only: ["pr-pipeline"], ...options });
    return { ...outcome, ...outcome.audits[0], types: outcome.findings.map(({ type }) => type) };
  };
  /** Expects no finding a minute before `minutes` are up, and then one of `type`. */
  const expectAfter = async (minutes: number, type: string) => {
    world.waitMinutes(minutes - 1);
    expect((await audit()).types).toEqual([]);
    world.waitMinutes(1);
    expect((await audit()).types).toEqual([type]);
  };
  const pushWithCi = (...states) => {
    for (const state of states) world.forge.check(world.forge.pushTo(pull), "test", state);
  };
  return { world, forge: world.forge, pull, audit, expectAfter, pushWithCi };
}

it("reports a pull request as unreviewed 24 hours after it stopped being a draft", async () => {
  const { world, forge, pull, expectAfter } = openPullWorld();
  world.waitMinutes(3 * MINUTES_PER_DAY);
  pull.readyAt = forge.now;
  await expectAfter(MINUTES_PER_DAY, "pr_unreviewed");
});

it("reports a pull request as unmerged 6 hours after its last required approval", async () => {
  const { world, forge, pull, audit, expectAfter } = openPullWorld();
  forge.protect([], 2);
  forge.review(pull, "alice", "approved");
  world.waitMinutes(10 * MINUTES_PER_HOUR);
  expect((await audit()).types).toEqual([]);
  forge.review(pull, "bob", "approved");
  forge.review(pull, "bob", "commented");
  await expectAfter(6 * MINUTES_PER_HOUR, "pr_approved_unmerged");
});

it.each([
  ["queued", { queued: true }, {}],
  ["a draft", { draft: true }, {}],
  ["waiting for a code owner", { awaitsReview: true }, {}],
  ["approved by someone who may not merge", {}, { countsTowardsMerge: false }],
  ["dismissed", {}, { verdict: "dismissed" }],
])("does not report an approved pull request as unmerged when it is %s", async (_, pullChange, reviewChange) => {
  const { world, forge, pull, audit } = openPullWorld();
  forge.review(Object.assign(pull, pullChange), "alice", "approved");
  Object.assign(pull.reviews[0], reviewChange);
  world.waitMinutes(2 * MINUTES_PER_DAY);
  expect((await audit()).types).toEqual([]);
});

it("reports CI that has failed for 2 hours, and keeps the issue open until a push passes", async () => {
  const { world, audit, expectAfter, pushWithCi } = openPullWorld("timing: {clear-after: 0s}");
  pushWithCi("failed");
  await expectAfter(2 * MINUTES_PER_HOUR, "pr_ci_failing");
  for (const [state, open] of [
    ["pending", true],
    ["failed", true],
    ["passed", false],
  ]) {
    pushWithCi(state);
    await audit();
    expect(world.issuesOf("pr_ci_failing")).toMatchObject([{ open }]);
  }
});

it("does not report a check that also fails on the default branch, but reports any other", async () => {
  const { world, forge, pull, audit } = openPullWorld();
  forge.check(forge.push("Break it"), "CI / test (push)", "failed");
  forge.check(pull.head, "CI / test (pull_request)", "failed");
  world.waitMinutes(3 * MINUTES_PER_HOUR);
  expect(await audit()).toMatchObject({
    types: [],
    unchecked: [{ type: "pr_ci_failing", reason: expect.stringContaining("also fails on main") }],
  });
  forge.check(pull.head, "CI / lint (pull_request)", "failed");
  world.waitMinutes(2 * MINUTES_PER_HOUR);
  expect((await audit()).findings.map(({ summary }) => summary)).toEqual([
    "CI fails in CI / lint (pull_request): Work (by agent)",
  ]);
});

it.each([
  [["failed", "failed", "failed"], false],
  [["failed", "failed", "failed", "failed"], true],
  [["failed", "failed", "failed", "failed", "pending"], true],
  [["failed", "cancelled", "failed", "cancelled", "failed"], false],
  [["failed", "failed", "passed", "failed", "failed"], false],
  [["failed", "failed", "failed", "failed", "passed"], false],
])("after pushes %j the pull request is struggling: %s", async (states, struggling) => {
  const { audit, pushWithCi } = openPullWorld();
  pushWithCi(...states);
  expect((await audit()).types).toEqual(struggling ? ["struggling_pr"] : []);
});

it("says in its comment that different checks fail on different pushes", async () => {
  const { forge, pull, audit } = openPullWorld();
  for (const name of ["lint", "test", "lint", "test"]) forge.check(forge.pushTo(pull), name, "failed");
  await audit();
  expect(forge.issues.commentsOn(pull.number)[0].body).toContain("moves between lint and test");
});

it("does not read a pull request's earlier pushes or its comments a second time", async () => {
  const { audit, pushWithCi } = openPullWorld();
  pushWithCi("failed", "failed", "failed", "failed");
  await audit();
  const again = await audit({ reader: () => ({ pullTimeline: broken }), tracker: () => ({ comments: broken }) });
  expect(again).toMatchObject({ types: ["struggling_pr"], unchecked: [], writes: [] });
});

it("judges the other pull requests when one cannot be read", async () => {
  const { world, forge, pull, audit } = openPullWorld();
  const other = forge.openPull("Other");
  world.waitMinutes(MINUTES_PER_DAY);
  const result = await audit({
    reader: (real) => ({ reviews: (number) => (number === pull.number ? broken() : real.reviews(number)) }),
  });
  expect(result.found).toEqual([`pr_unreviewed ${other.number}`]);
  expect(result.unchecked[0]).toMatchObject({ type: "pr_unreviewed", subject: String(pull.number) });
});

it("resolves nothing when the list of pull requests is incomplete", async () => {
  const { world, audit, pushWithCi } = openPullWorld("timing: {clear-after: 0s}");
  pushWithCi("failed", "failed", "failed", "failed");
  await audit();
  const result = await audit({
    reader: () => ({ openPulls: async () => ({ items: [], incomplete: new WatchdogError("Page 2 failed.") }) }),
  });
  expect(result).toMatchObject({ status: "unknown", writes: [] });
  expect(world.issuesOf("struggling_pr")).toMatchObject([{ open: true }]);
});
