// Tests the status issue: the one issue in which the watchdog shows its last run (the heartbeat), and posts alerts and
// health reports as comments. Each test scripts what an audit observes: "critical_condition 1" is a finding of that
// type about subject 1.
import { describe, expect, it } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { broken, MINUTES_PER_DAY, MINUTES_PER_HOUR, scriptedWorld } from "../support/world.js";

const commentsOfKind = (world, kind) => world.commentsOn("status").filter((body) => readMarker(body)?.kind === kind);

async function runCycles(world, count: number, minutes: number, options = {}) {
  for (let cycle = 0; cycle < count; cycle++) {
    world.waitMinutes(minutes);
    await world.cycle(options);
  }
}

describe("the status issue", () => {
  it("is left alone by a quiet cycle until its heartbeat is due", async () => {
    const world = scriptedWorld();
    world.script.observations = ["critical_condition 1", "low_condition 1"];
    await world.cycle();
    const kinds = [];
    for (let cycle = 0; cycle < 3; cycle++) {
      world.waitMinutes(5);
      kinds.push((await world.cycle()).responses.map(({ kind }) => kind).join());
    }
    expect(kinds).toEqual(["save-state", "save-state", "status-issue,save-state"]);
    expect(world.issuesOf("status")[0].body).toMatch(/Heartbeat:\*\* 2027-01-01 12:15 UTC.*CRITICAL.*\| #2 \|/s);
  });

  it("keeps its replacement when old state remembers the one that lost its marker", async () => {
    const world = scriptedWorld();
    await world.cycle();
    const [oldState, [first]] = [world.state, world.issuesOf("status")];
    await world.as("agent").editIssue(first.number, { body: "Rewritten" });
    world.state = undefined;
    world.script.observations = ["alert_only_condition 1"];
    await runCycles(world, 1, 5);
    world.state = oldState;
    expect((await world.cycle()).writes).not.toContain("done alert");
    expect(world.issuesOf("status").map(({ number }) => number > first.number)).toEqual([true]);
  });

  it("is replaced at 500 comments, and passes on its state and when watching began", async () => {
    const world = scriptedWorld();
    await world.cycle({ stateInIssue: true });
    const since = world.forge.now + 1000;
    for (let n = 0; n < 500; n++) await world.as("alice").createComment(1, "Noted.");
    await runCycles(world, 1, 5, { stateInIssue: true });
    expect(world.forge.issues.all.map(({ open }) => open)).toEqual([false, true]);
    world.script.observations = [{ finding: "medium_incident 1", since }];
    expect(await world.cycle({ stateInIssue: true })).toMatchObject({
      writes: ["done open-issue"],
      notes: [],
      cycle: 3,
    });
  });

  it("is closed after it was replaced, although its marker was deleted before that could be done", async () => {
    const world = scriptedWorld();
    await world.cycle();
    for (let n = 0; n < 500; n++) await world.as("alice").createComment(1, "Noted.");
    await runCycles(world, 1, 5, { tracker: () => ({ editIssue: broken }) });
    world.forge.issues.all[0].body = "I am on it.";
    await runCycles(world, 1, 5);
    expect(world.forge.issues.all.map(({ open }) => open)).toEqual([false, true]);
  });

  it("is reopened once if a bot closes it, and never opened twice", async () => {
    const world = scriptedWorld();
    await world.cycle();
    for (const open of [true, false]) {
      await world.as("stale[bot]", "bot").editIssue(1, { open: false });
      await runCycles(world, 2, 20);
      expect(world.forge.issues.all).toMatchObject([{ open }]);
    }
  });

  it("shows notes on lost state and on gaps in the schedule, for a day", async () => {
    const world = scriptedWorld();
    await runCycles(world, 3, 5);
    await runCycles(world, 1, 4 * MINUTES_PER_HOUR);
    world.state = undefined;
    await runCycles(world, 2, 5);
    expect(world.issuesOf("status")[0].body).toMatch(/No cycle ran for 4 h.*No state was found/s);
    await runCycles(world, 100, 15);
    expect(world.issuesOf("status")[0].body).not.toMatch(/No cycle ran|No state/);
  });

  it("does not report a slow schedule as a gap", async () => {
    const world = scriptedWorld();
    await runCycles(world, 3, 2 * MINUTES_PER_HOUR);
    world.waitMinutes(2 * MINUTES_PER_HOUR);
    expect((await world.cycle()).notes).toEqual([]);
  });

  it("never rewrites the issue that status-issue names, even one by our own account", async () => {
    const world = scriptedWorld();
    await world.cycle();
    await world.forge.tracker().createIssue({ title: "Session state", body: "Precious.", labels: [] });
    for (const config of ["status-issue: 2", ""]) {
      world.config = config;
      await runCycles(world, 2, 20);
    }
    expect(world.forge.issues.all[1]).toMatchObject({ body: "Precious.", open: true });
  });

  it("does not take the same number in another repository for its own", async () => {
    const world = scriptedWorld();
    await world.cycle();
    Object.assign(world.forge.issues.all[0], {
      url: "https://forge.example/acme/operations/issues/1",
      body: "Precious.",
    });
    await runCycles(world, 1, 20);
    expect(world.forge.issues.all).toMatchObject([{ body: "Precious." }, { title: "[watchdog] Status of acme/shop" }]);
  });

  it("fails, with the number, if the config's status-issue does not exist", async () => {
    const world = scriptedWorld("status-issue: 77");
    expect((await world.cycle()).responses[0]).toMatchObject({
      status: "failed",
      reason: expect.stringMatching(/77.*no such issue/),
    });
  });
});

describe("alerts", () => {
  it("are posted once, with JSON for programs, and alert-only findings get no issue", async () => {
    const world = scriptedWorld();
    world.script.observations = ["alert_only_condition 1", "alert_only_incident 1"];
    await runCycles(world, 3, 5);
    await runCycles(world, 3, 5, { store: undefined });
    expect(world.forge.issues.all).toHaveLength(1);
    const data = commentsOfKind(world, "alert").map((body) => JSON.parse(/```json\n(.*)\n```/s.exec(body)[1]));
    expect(data).toMatchObject([
      [{ id: "alert_only_condition:1", severity: "high", subject: { id: "1" } }],
      [{ id: "alert_only_incident:1" }],
    ]);
  });

  it("come again for a condition that resolved and came back, but not for one that was clear for only a cycle", async () => {
    const world = scriptedWorld();
    for (const [clear, alerts] of [
      [0, 1],
      [1, 1],
      [5, 2],
    ]) {
      world.script.observations = [];
      await runCycles(world, clear, 5);
      world.script.observations = ["alert_only_condition 1"];
      await runCycles(world, 1, 5);
      expect(commentsOfKind(world, "alert")).toHaveLength(alerts);
    }
  });

  it("are not repeated when a cycle without state records the finding, but not its comment", async () => {
    const world = scriptedWorld();
    await world.cycle();
    world.script.observations = ["alert_only_condition 1"];
    await runCycles(world, 1, 5, { store: undefined, tracker: () => ({ editIssue: broken }) });
    await runCycles(world, 3, 20, { tracker: () => ({ comments: broken }) });
    await runCycles(world, 2, 5);
    expect(commentsOfKind(world, "alert")).toHaveLength(1);
  });

  it("are not repeated when the record of them could not be written", async () => {
    const world = scriptedWorld();
    await world.cycle();
    world.script.observations = ["alert_only_condition 1", "alerting_incident 1"];
    await runCycles(world, 8, 5, { store: undefined, tracker: () => ({ editIssue: broken }) });
    expect([commentsOfKind(world, "alert").length, commentsOfKind(world, "health-report").length]).toEqual([2, 1]);
  });
});

describe("the health report", () => {
  it("comes on the 6th cycle after a serious change, and then only daily", async () => {
    const world = scriptedWorld("", "quality-gates");
    await world.cycle();
    world.script.observations = ["critical_condition 1", "low_condition 1"];
    await runCycles(world, 5, 1);
    expect(commentsOfKind(world, "health-report")).toEqual([]);
    await runCycles(world, 1, 1);
    expect(commentsOfKind(world, "health-report")[0].split("\n").slice(1)).toEqual([
      "[WATCHDOG] Health report — cycle 7:",
      " - Quality gate violations: 2",
      " - State label mismatches: not checked",
      " - Priority ordering issues: not checked",
      " - PR pipeline issues: not checked",
      " - Zombie/stuck/looping supervisors: not checked",
      " - Missing labels/links: not checked",
      " - Session introspection findings: not checked",
      "   - Misbehavior (force_merge, direct push): not checked",
      "   - Stuck/looping agents: not checked",
      "   - Context exhaustion signals: not checked",
      "   - Cross-agent conflicts: not checked",
      "   - Struggling PRs (3+ failed attempts): not checked",
      " - One-off agents dispatched this period: 0",
      " - Issues created this period: 1",
    ]);
    world.script.observations = ["critical_condition 1", "medium_condition 1"];
    await runCycles(world, 23, MINUTES_PER_HOUR);
    expect(commentsOfKind(world, "health-report")).toHaveLength(1);
    await runCycles(world, 1, MINUTES_PER_HOUR);
    expect(commentsOfKind(world, "health-report")).toHaveLength(2);
  });

  it("does not come early when old state brings back a higher cycle number", async () => {
    const world = scriptedWorld("", "quality-gates");
    await runCycles(world, 8, 1);
    const oldState = world.state;
    world.issuesOf("status")[0].body = "I am on it.";
    world.state = undefined;
    world.script.observations = ["critical_condition 1"];
    await runCycles(world, 1, 1);
    world.state = oldState;
    world.script.observations = ["critical_condition 1", "critical_condition 2"];
    await runCycles(world, 1, 1);
    const reports = world.forge.issues.comments.filter(({ body }) => readMarker(body)?.kind === "health-report");
    expect(reports).toHaveLength(1);
  });

  it("comes after 30 minutes on a slow schedule", async () => {
    const world = scriptedWorld("", "quality-gates");
    await world.cycle();
    world.script.observations = ["high_condition 1"];
    await runCycles(world, 1, 30);
    expect(commentsOfKind(world, "health-report")).toHaveLength(1);
  });

  it("does not count a failed audit as a change, and never reports it as 0", async () => {
    const world = scriptedWorld("", "quality-gates");
    world.script.observations = ["critical_condition 1"];
    await world.cycle();
    world.script.down = true;
    await runCycles(world, 2, MINUTES_PER_HOUR);
    expect(commentsOfKind(world, "health-report")).toHaveLength(1);
    await runCycles(world, 1, MINUTES_PER_DAY);
    expect(commentsOfKind(world, "health-report")[1]).toContain("Quality gate violations: unknown");
  });
});

describe("findings that belong together", () => {
  it("are one alert if they share a cause, until every alerted one has cleared", async () => {
    const world = scriptedWorld();
    const [a, b, c] = ["a", "b", "c"].map((id) => ({ finding: `alert_only_condition ${id}`, cause: "outage" }));
    for (const [observations, alerts] of [
      [[a, b], 1],
      [[a, b, c], 1],
      [[c], 2],
    ]) {
      world.script.observations = observations;
      await runCycles(world, 2, 20);
      expect(commentsOfKind(world, "alert")).toHaveLength(alerts);
    }
  });

  it("are reported, but not posted, while they are muted", async () => {
    const world = scriptedWorld();
    const symptom = (id) => ({ finding: `alert_only_condition ${id}`, mutedBy: ["critical_condition"] });
    world.script.observations = [
      "critical_condition 1",
      symptom(1),
      symptom(2),
      { finding: "high_condition 1", muted: true },
    ];
    const { found } = await world.cycle();
    expect([found.length, world.issuesOf("high_condition")]).toEqual([4, []]);
    expect(commentsOfKind(world, "alert").map((body) => readMarker(body).findings)).toEqual([
      ["alert_only_condition:2"],
    ]);
  });

  it("stay on their issue when they become muted", async () => {
    const world = scriptedWorld();
    for (const muted of [false, true]) {
      world.script.observations = [{ finding: "high_condition 1", muted }];
      await runCycles(world, 2, 20);
    }
    expect(world.issuesOf("high_condition")).toMatchObject([{ open: true }]);
  });
});

describe("an audit that is skipped in some cycles", () => {
  it.each([
    ["state", {}],
    ["no state", { store: undefined }],
  ])("causes no second alert or health report, with %s", async (_, options) => {
    const world = scriptedWorld();
    world.script.observations = ["alert_only_condition 1"];
    for (const skipped of [false, true, false, true]) {
      world.script.skipped = skipped;
      await runCycles(world, 2, 20, options);
    }
    expect([commentsOfKind(world, "alert").length, commentsOfKind(world, "health-report").length]).toEqual([1, 1]);
  });
});
