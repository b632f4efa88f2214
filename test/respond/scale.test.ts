import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { memoryDispatcher, memoryWebhook } from "../support/outlets.js";
import { DAY, scriptedWorld } from "../support/world.js";

const hash = (n) => createHash("sha1").update(String(n)).digest("hex");
/** Ids that do not compress. */
const many = (type, count, more = {}) =>
  Array.from({ length: count }, (_, n) => ({ what: `${type} ${hash(n)}`, ...more }));

async function watched(config = "", always = {}) {
  const w = scriptedWorld(config);
  const hook = memoryWebhook();
  w.outlets = { webhook: hook };
  await w.cycle(always);
  const step = async (truth, minutes = 5, options = {}) => {
    w.script.truth = truth;
    w.wait(minutes);
    const outcome = await w.cycle({ ...always, ...options });
    for (const { body } of w.forge.issues.all) expect(body.length).toBeLessThanOrEqual(60_000);
    return { ...outcome, writes: outcome.writes.filter((write) => !write.includes("health-report")) };
  };
  return Object.assign(w, { hook, step });
}

describe("an issue with more subjects than its ledger can name", () => {
  const crowd = many("smoke", 900);

  it.each([
    ["state", {}],
    ["no state", { store: undefined }],
    ["state in an issue", { stateInIssue: true }],
  ])("shows 100, and tells nothing twice, with %s", async (_, always) => {
    const w = await watched("", always);
    await w.step(crowd);
    const [issue] = w.issuesOf("smoke");
    expect(issue.body).toContain("and 800 more");
    for (let cycle = 0; cycle < 2; cycle++) await w.step(crowd);
    await w.as("alice").editIssue(issue.number, { open: false });
    for (let cycle = 0; cycle < 2; cycle++) await w.step(crowd);
    expect([issue.open, w.commentsOn("smoke"), w.hook.posts.length]).toEqual([false, [], 1]);
  });

  it("still tells of a new subject, and closes when all have cleared", async () => {
    const w = await watched();
    await w.step(crowd);
    expect((await w.step(crowd)).writes).toEqual([]);
    await w.step([...crowd, "smoke new"]);
    expect(w.commentsOn("smoke").map((body) => readMarker(body).findings)).toEqual([["smoke:new"]]);
    for (const truth of [crowd.slice(-50), crowd.slice(-50), [], []]) await w.step(truth, 20);
    expect([w.issuesOf("smoke")[0].open, w.commentsOn("smoke").length]).toEqual([false, 1]);
  });

  it("files no acknowledged incident again", async () => {
    const w = await watched();
    const old = many("hush", 900, { since: w.forge.now });
    await w.step(old);
    await w.as("alice").editIssue(w.issuesOf("hush")[0].number, { open: false });
    await w.step([...old, "hush new"]);
    w.state = undefined;
    expect((await w.step([...old, "hush new"])).found).toEqual(["hush new"]);
  });
});

it("alerts on a flood of one type once, and not in every cycle", async () => {
  const w = await watched();
  for (let cycle = 0; cycle < 4; cycle++) await w.step(many("siren", 1100));
  expect(w.commentsOn("status").filter((body) => readMarker(body).kind === "alert")).toHaveLength(1);
  await w.step([...w.script.truth, "fire 1"], 5, { store: undefined });
  expect(w.hook.posts.slice(1)).toEqual(["+fire:1"]);
});

it("says what state had no room for, and repeats nothing for want of it", async () => {
  const w = await watched("", { stateInIssue: true });
  w.script.memory = many("cursor", 3000);
  const truth = ["fire 1", "crash 1", "siren 1"];
  const { responses } = await w.step(truth);
  expect(responses.at(-1)).toMatchObject({
    status: "done",
    reason: expect.stringContaining("what scripted remembers"),
  });
  expect((await w.step(truth)).writes).toEqual([]);
  expect(w.issuesOf("status")[0].body).toMatch(/over the limit of 40,000 characters/);
  w.script.memory = null;
  await w.step(truth);
  expect((await w.step(truth)).notes).toEqual([]);
});

it("writes only state and heartbeats in a quiet cycle, whatever stands", async () => {
  const w = await watched(
    "dispatch: {quality-enforcer: enforcer, retry-after: 7d}\nnotify: {min-severity: low, mention: ops}",
  );
  w.outlets = { ...w.outlets, dispatcher: memoryDispatcher(w.forge), heartbeat: async () => {} };
  const truth = ["fire", "smoke", "dust", "speck", "crash", "bump", "siren", "bang", "red"].map((type) => `${type} 1`);
  for (let cycle = 0; cycle < 7; cycle++) await w.step(truth);
  const done = [];
  for (const minutes of [5, 5, 5, 5, 5, 5, DAY]) {
    const { responses } = await w.step(truth, minutes);
    done.push(...responses.flatMap(({ kind, status }) => (status === "skipped" ? [] : kind)));
  }
  const others = done.filter((kind) => kind !== "save-state" && kind !== "heartbeat");
  expect(others).toEqual(["status-issue", "status-issue", "health-report", "status-issue"]);
});
