// Tests the pr-pipeline audit's rules on pull requests that wait for their checks or for their author.
import { expect, it } from "vitest";
import { whyHeadIsNotGreen } from "../../../src/audits/repository/pr-pipeline/head-checks.js";
import { statusNote } from "../../../src/report/parts.js";
import { memoryWebhook } from "../../support/notifiers.js";
import { broken, createWorld, MINUTES_PER_HOUR } from "../../support/world.js";

/** A pull request that someone has commented on, in a repository that requires the check `test`. */
function reviewedPull(details = {}, required = ["test"]) {
  const world = createWorld("timing: { medium-sightings: 1, medium-after: 0s, clear-after: 0s }");
  const { forge } = world;
  forge.protect(required);
  const pull = forge.openPull("Work", { author: "agent", ...details });
  forge.review(pull, "alice", "commented");
  const auditAfter = async (hours: number, options = {}) => {
    world.waitMinutes(hours * MINUTES_PER_HOUR);
    const outcome = await world.cycle({ only: ["pr-pipeline"], ...options });
    return { ...outcome, ...outcome.audits[0], types: outcome.findings.map(({ type }) => type) };
  };
  return { world, forge, pull, auditAfter };
}

it.each([
  ["test is pending", ["test", "pending"]],
  ["test was cancelled and has not run again", ["test", "cancelled"]],
  ["test is required and has not reported", ["lint", "passed"]],
  ["CI awaits approval to run", ["CI", "pending", { awaitsApproval: true }]],
])("reports after 6 hours that %s", async (text, check) => {
  const { forge, pull, auditAfter } = reviewedPull();
  forge.check(pull.head, ...check);
  expect((await auditAfter(5.9)).types).toEqual([]);
  const { findings } = await auditAfter(0.1);
  expect(findings).toMatchObject([{ type: "pr_checks_stalled", severity: "medium" }]);
  expect(findings[0].evidence[0].text).toBe(text);
});

it.each([
  ["is a draft", { draft: true }, ["test"], [["test", "pending"]]],
  ["is in the merge queue", { queued: true }, ["test"], [["test", "pending"]]],
  ["is stacked on another branch, where CI does not run", { base: "part-1" }, ["test"], []],
  ["has no CI, and needs none", {}, [], []],
  [
    "waits only for an optional check",
    {},
    ["test"],
    [
      ["test", "passed"],
      ["preview", "pending", { awaitsApproval: true }],
    ],
  ],
  ["had its required check skipped", {}, ["test"], [["test", "skipped"]]],
  ["waits only for the watchdog", {}, ["watchdog"], [["watchdog", "pending", { own: true }]]],
  [
    "passed, with an optional run cancelled",
    {},
    [],
    [
      ["test", "passed"],
      ["label", "cancelled"],
    ],
  ],
])("does not call the checks stalled if the pull request %s", async (_, details, required, checks) => {
  const { forge, pull, auditAfter } = reviewedPull(details, required);
  for (const check of checks) forge.check(pull.head, ...check);
  expect(await auditAfter(72)).toMatchObject({ types: [], unchecked: [] });
});

it("times a missing check from the last push, or from when the pull request became ready", async () => {
  const { world, forge, pull, auditAfter } = reviewedPull();
  world.waitMinutes(20 * MINUTES_PER_HOUR);
  forge.pushTo(pull);
  expect((await auditAfter(5)).types).toEqual([]);
  pull.readyAt = forge.now;
  expect((await auditAfter(5)).types).toEqual([]);
  expect((await auditAfter(1)).types).toEqual(["pr_checks_stalled"]);
});

it("opens one issue for an approved pull request whose checks have stalled, and names them there", async () => {
  const { world, forge, pull, auditAfter } = reviewedPull();
  forge.review(pull, "bob", "approved");
  await auditAfter(7);
  expect(world.issuesOf("pr_checks_stalled")).toEqual([]);
  expect(world.issuesOf("pr_approved_unmerged")[0].body).toContain("test is required and has not reported");
});

it("reports requested changes 48 hours after the request or the last push, and says whose turn it is", async () => {
  const { world, forge, pull, auditAfter } = reviewedPull({}, []);
  world.waitMinutes(100 * MINUTES_PER_HOUR);
  forge.review(pull, "bob", "changes");
  forge.review(pull, "bob", "commented");
  expect((await auditAfter(47)).types).toEqual([]);
  expect((await auditAfter(1)).findings).toMatchObject([
    { summary: "The requested changes were not made: Work (by agent)" },
  ]);
  forge.pushTo(pull);
  expect((await auditAfter(47)).types).toEqual([]);
  expect((await auditAfter(1)).findings).toMatchObject([{ summary: expect.stringContaining("not reviewed again") }]);
  forge.review(pull, "bob", "dismissed");
  expect((await auditAfter(1)).types).toEqual([]);
});

it.each([
  [{}, ["pr_abandoned"]],
  [{ draft: true }, []],
])("after 48 hours, a conflicting pull request with %j has %j", async (details, types) => {
  const { auditAfter } = reviewedPull({ conflicts: true, ...details }, []);
  expect((await auditAfter(47)).types).toEqual([]);
  expect((await auditAfter(1)).types).toEqual(types);
});

it.each([
  ["pr_checks_stalled", "checks", {}, ["test"]],
  ["pr_checks_stalled", "pullTimeline", {}, ["test"]],
  ["pr_abandoned", "reviews", { conflicts: true }, []],
  ["pr_abandoned", "pullTimeline", { conflicts: true }, []],
])("keeps the issue for %s open while %s cannot be read", async (type, method, details, required) => {
  const { world, auditAfter } = reviewedPull(details, required);
  await auditAfter(50);
  const { unchecked } = await auditAfter(1, { reader: () => ({ [method]: broken }) });
  expect(unchecked).toContainEqual(expect.objectContaining({ type, reason: "The forge is down." }));
  expect(world.issuesOf(type)).toMatchObject([{ open: true }]);
});

it("reads no timeline for a pull request that is not waiting", async () => {
  const { forge, pull, auditAfter } = reviewedPull();
  forge.check(pull.head, "test", "passed");
  const read = [];
  await auditAfter(100, { reader: () => ({ pullTimeline: (number) => read.push(number) }) });
  expect(read).toEqual([]);
});

it.each([
  [["test"], "failed", /^CI fails on \w{7}, in test$/],
  [["test"], "pending", /^CI has not passed on \w{7} yet: test is pending$/],
  [["test", "lint"], "passed", /lint is required and has not reported$/],
  [[], "skipped", /^CI has given no verdict/],
  [["test"], "passed", /^green$/],
])("with %j required and test %s, says of the head %s", async (required, state, text) => {
  const { forge, pull } = reviewedPull({}, required);
  forge.check(pull.head, "test", state);
  expect((await whyHeadIsNotGreen(forge.reader(), { "required-checks": [] }, pull.number)) ?? "green").toMatch(text);
});

/** A pull request that nobody has reviewed, with a webhook that takes every severity. */
function unreviewedPull() {
  const { world, forge, pull, auditAfter } = reviewedPull();
  pull.reviews.length = 0;
  world.config += "\nnotify: { min-severity: low }\nfindings: { pr_ci_failing: false }";
  const webhook = memoryWebhook();
  world.notifiers.webhook = webhook;
  return { world, forge, pull, auditAfter, messages: webhook.posts };
}

it("tells nobody that a red pull request has no review, until a push passes", async () => {
  const { world, forge, pull, auditAfter, messages } = unreviewedPull();
  world.waitMinutes(25 * MINUTES_PER_HOUR);
  forge.check(pull.head, "test", "failed");
  const red = await auditAfter(0);
  const summary = "No review yet: Work (by agent; CI fails in test)";
  expect(red.findings).toMatchObject([{ type: "pr_unreviewed", status: "muted", summary }]);
  expect(statusNote(red.findings[0], red)).toBe("muted until CI passes");
  forge.check(forge.pushTo(pull), "test", "pending");
  expect((await auditAfter(1)).findings).toMatchObject([{ status: "muted" }]);
  expect([world.issuesOf("pr_unreviewed"), messages]).toEqual([[], []]);

  forge.check(pull.head, "test", "passed");
  await auditAfter(1);
  expect([world.issuesOf("pr_unreviewed").length, messages.length]).toEqual([1, 1]);
});

it("keeps an unreviewed pull request on its issue when it turns red, and says nothing more", async () => {
  const { world, forge, pull, auditAfter, messages } = unreviewedPull();
  forge.check(pull.head, "test", "passed");
  await auditAfter(25);
  for (const state of ["failed", "passed", "failed"]) {
    forge.check(forge.pushTo(pull), "test", state);
    await auditAfter(1);
  }
  expect(world.issuesOf("pr_unreviewed")).toMatchObject([
    { open: true, body: expect.stringContaining("CI fails in test") },
  ]);
  expect([world.commentsOn("pr_unreviewed"), messages.length]).toEqual([[], 1]);
});

it("names the author of an approved pull request, and all that blocks it", async () => {
  const { forge, pull, auditAfter } = reviewedPull({ conflicts: true });
  forge.review(pull, "bob", "approved");
  forge.check(pull.head, "test", "failed");
  expect((await auditAfter(6)).findings.map(({ summary }) => summary).sort()).toEqual([
    "Approved but not merged: Work (by agent; CI fails in test; it conflicts with main)",
    "CI fails in test: Work (by agent; it conflicts with main)",
  ]);
});

it("does not send an unreviewed pull request again after it was red, where no issue can be filed", async () => {
  const { forge, pull, auditAfter, messages } = unreviewedPull();
  const tracker = () => ({ createIssue: broken });
  for (const state of ["passed", "failed", "passed"]) {
    forge.check(forge.pushTo(pull), "test", state);
    await auditAfter(25, { tracker });
  }
  expect([forge.issues.all, messages]).toEqual([[], ["+pr_unreviewed:1"]]);
});
