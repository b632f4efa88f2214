// Tests that an issue says why it closed, and that none is lost or doubled when the forge changes under it.
import { describe, expect, it } from "vitest";
import { healthReport } from "../../src/report/health.js";
import { readMarker } from "../../src/text/marker.js";
import { createWorld, MINUTES_PER_DAY } from "../support/world.js";
import { startWatching } from "./webhook-world.js";

const RED = "critical_condition";
const ONE = [`${RED} 1`];

async function withIssue(observations = ONE, type = RED) {
  const world = await startWatching();
  await world.step(observations);
  const [issue] = world.issuesOf(type);
  const closeByMerge = async () => {
    await world.as("alice").editIssue(issue.number, { open: false });
    issue.closedBy = { text: "pull request #9", url: "https://forge.example/acme/shop/pulls/9" };
  };
  return Object.assign(world, { issue, closeByMerge });
}

describe("a closed issue", () => {
  it.each([
    ["", [], /### ✅ Resolved.*No longer seen, 5 min after it began/s],
    [
      `silences: [{ type: ${RED}, until: 2027-01-02, reason: legal }]`,
      ONE,
      /Silenced, not fixed.*until 2027-01-03 00:00 UTC: legal/s,
    ],
    [`findings: { ${RED}: false }`, ONE, /### 🔕 Turned off, and no longer checked/],
    [`findings: { ${RED}: { severity: low } }`, ONE, /Now LOW, not fixed/],
  ])("says why, with the config %j", async (config, observations, why) => {
    const world = await withIssue();
    world.config = config;
    for (const minutes of [5, 15]) await world.step(observations, minutes);
    expect(world.issue).toMatchObject({ open: false, body: expect.stringMatching(why) });
  });

  it("names the commit that turned it off", async () => {
    const world = await withIssue();
    world.config = "audits: { scripted: false }";
    const commit = { sha: "abcdef0123", url: "https://forge.example/c" };
    await world.step([], 5, {
      configOrigin: { source: "default-branch", path: ".gitea/watchdog.yml", commit, overrides: [] },
    });
    expect(world.issue.body).toContain(
      "Turned off in .gitea/watchdog.yml by [commit abcdef0](https://forge.example/c)",
    );
  });

  it("names the commit that fixed the branch and how long that took, and later that it is back", async () => {
    const world = createWorld();
    const { forge } = world;
    const land = async (title, state, minutes) => {
      world.waitMinutes(minutes);
      const sha = forge.push(title);
      forge.check(sha, "test", state);
      await world.cycle();
      return sha.slice(0, 7);
    };
    const broken = await land("Break it", "failed", 0);
    const fix = await land("Mend it", "passed", 40);
    for (let n = 0; n < 12; n++) await land("More", "passed", 1);
    await land("More", "passed", 5);
    const [issue] = world.issuesOf("failing_ci_on_master");
    expect(issue.open).toBe(false);
    expect(issue.body).toMatch(new RegExp(`Fixed by \\[commit ${fix} \\(Mend it\\)\\].*, 40 min after it began`));

    await land("Break it again", "failed", 5);
    expect(world.commentsOn("failing_ci_on_master")).toEqual([expect.stringContaining("This is back:")]);
    expect(issue.body.replace(/<!--.*-->/g, "")).not.toContain(broken);
  });

  it("counts nothing as zero in the health report for an audit that is turned off", async () => {
    const outcome = await createWorld("audits: { quality-gates: false }").cycle();
    expect(healthReport(outcome, { dispatched: 0, issuesCreated: 0 })).toMatch(
      /gate violations: (not checked|at least)/,
    );
  });

  it("is reopened with the name of the operators key, if someone else closed it", async () => {
    const world = await withIssue();
    await world.as("coder-bot").editIssue(world.issue.number, { open: false });
    await world.step(ONE);
    expect(world.commentsOn(RED)).toEqual([expect.stringContaining("`operators`")]);
  });
});

describe("a merge that closes an issue", () => {
  it("acknowledges nothing, gets time to work, and is undone each time that it does not", async () => {
    const world = await withIssue();
    for (const _ of [1, 2]) {
      await world.closeByMerge();
      expect([(await world.step(ONE)).findings[0].status, world.issue.open]).toEqual(["due", false]);
      await world.step(ONE, 10);
      expect(world.issue.open).toBe(true);
    }
    expect(world.commentsOn(RED)).toEqual(
      Array(2).fill(expect.stringMatching(/because \[pull request #\u200b9\].* closed/)),
    );
  });

  it("is undone at once on new evidence, or for an incident", async () => {
    const condition = await withIssue();
    await condition.closeByMerge();
    await condition.step([{ finding: ONE[0], evidence: [{ text: "It failed on the merge too" }] }], 1);
    const incident = await withIssue(["medium_incident 1"], "medium_incident");
    await incident.closeByMerge();
    await incident.step([], 1);
    expect([condition.issue.open, incident.issue.open]).toEqual([true, true]);
  });

  it("gets the credit if the problem ends", async () => {
    const world = await withIssue();
    await world.closeByMerge();
    for (const minutes of [5, 15]) await world.step([], minutes);
    expect(world.issue).toMatchObject({
      open: false,
      body: expect.stringContaining("Fixed by [pull request #\u200b9]"),
    });
    expect(world.commentsOn(RED)).toEqual([]);
  });
});

describe("a timed silence", () => {
  it("keeps the incident that was filed before it, and never files one from its window", async () => {
    const world = await withIssue(["medium_incident before"], "medium_incident");
    world.config = 'silences: [{ type: medium_incident, until: "2027-01-01T13:00:00Z" }]';
    const during = { finding: "medium_incident during", since: world.forge.now + 1 };
    await world.step([during]);
    await world.step([during, "medium_incident after"], MINUTES_PER_DAY);
    expect([world.issue.open, readMarker(world.issue.body).findings]).toEqual([
      true,
      ["medium_incident:before", "medium_incident:after"],
    ]);
  });

  it.each([
    ["{ repository: ACME/shop }", "silenced"],
    [`{ type: ${RED}, repository: acme/other }`, "due"],
  ])("may name a repository: %s", async (silence, status) => {
    const world = await startWatching(`silences: [${silence}]`);
    expect((await world.step(ONE)).findings).toMatchObject([{ status }]);
  });
});

describe("the status issue", () => {
  it.each([true, false])("loses no incident when it is deleted (state is kept: %s)", async (keepsState) => {
    const world = await withIssue();
    const since = world.forge.now + 60_000;
    world.forge.issues.all.shift();
    if (!keepsState) world.state = undefined;
    await world.step(ONE, 5, { apply: false });
    await world.step([...ONE, { finding: "medium_incident 1", since }]);
    expect(["status", RED, "medium_incident"].map((type) => world.issuesOf(type).length)).toEqual([1, 1, 1]);
  });

  it("is reopened once, whoever closes it, with how to stop the watchdog", async () => {
    const world = await startWatching();
    const [status] = world.issuesOf("status");
    for (const open of [true, false]) {
      await world.as("alice").editIssue(status.number, { open: false });
      await world.step([]);
      expect(status.open).toBe(open);
    }
    expect(world.commentsOn("status")).toEqual([expect.stringContaining("disable its workflow")]);
  });

  it("says that the webhook fails", async () => {
    const world = await startWatching();
    world.webhook.down = true;
    await world.step(ONE);
    expect(world.issuesOf("status")[0].body).toContain("The webhook was not notified. The webhook is down.");
  });
});

describe("a renamed repository", () => {
  it.each([false, true])("keeps its issues, comments and state (state in the issue: %s)", async (stateInIssue) => {
    const world = await startWatching("", { stateInIssue });
    const all = [...ONE, "alert_only_condition 1"];
    await world.step([...all, "high_condition 1"]);
    for (const minutes of [5, 15]) await world.step(all, minutes);
    const posts = () => [
      world.forge.issues.all.length,
      world.commentsOn("status").filter((body) => /Alert/.test(body)),
    ];
    const before = posts();
    for (const name of ["acme/store", "other/store"]) {
      world.forge.issues.formerNames.push(world.forge.name);
      world.forge.name = name;
      expect(await world.step(all)).toMatchObject({ notes: [], posted: "" });
    }
    await world.step([...all, "high_condition 1"]);
    expect([posts(), world.issuesOf("high_condition")[0].open]).toEqual([before, true]);
  });

  it("is not another repository that files in the same place", async () => {
    const world = await withIssue();
    Object.assign(world, { state: undefined }).forge.name = "acme/other";
    await world.step(ONE);
    expect(world.issuesOf(RED).map(({ body }) => readMarker(body).repository)).toEqual(["acme/shop", "acme/other"]);
  });
});

it("opens nothing while the forge lists no issues but counts some, and says so", async () => {
  const world = await withIssue();
  world.state = undefined;
  const none = async () => [];
  const tracker = () => ({ labeledIssues: none, openIssues: none, newestIssues: none });
  const { responses } = await world.step(ONE, 5, { tracker });
  expect(responses[0]).toMatchObject({ status: "failed", reason: expect.stringContaining("lists no issues") });
  expect(world.forge.issues.all).toHaveLength(2);
});
