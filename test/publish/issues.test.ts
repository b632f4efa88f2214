// Tests how findings open, update and close the watchdog's issues. Each test scripts what an audit observes:
// "critical_condition 1" is a finding of that type about subject 1. A condition lasts until it clears. An incident
// happened once, and stays until a person closes its issue.
import { describe, expect, it } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { broken, MINUTES_PER_DAY, scriptedWorld } from "../support/world.js";

/** Runs a first cycle. `step` then scripts the findings, waits, and runs another, leaving out health reports. */
async function startWatching(config = "") {
  const world = scriptedWorld(config);
  await world.cycle();
  const step = async (observations, minutes = 5, options = {}) => {
    world.script.observations = observations;
    world.waitMinutes(minutes);
    const outcome = await world.cycle(options);
    return { ...outcome, writes: outcome.writes.filter((write) => !write.includes("health-report")) };
  };
  return Object.assign(world, { step, listedFindingIds: (type) => readMarker(world.issuesOf(type)[0].body).findings });
}

describe("filing by severity", () => {
  it("files CRITICAL and HIGH conditions and MEDIUM incidents at once, but not MEDIUM or LOW conditions", async () => {
    const world = await startWatching();
    await world.step([
      "critical_condition 1",
      "high_condition 1",
      "medium_incident 1",
      "medium_condition 1",
      "low_condition 1",
    ]);
    expect(
      ["critical_condition", "high_condition", "medium_incident", "medium_condition", "low_condition"].map(
        (type) => world.issuesOf(type).length,
      ),
    ).toEqual([1, 1, 1, 0, 0]);
  });

  it.each([
    [[5, 5, 5], true],
    [[1, 1, 1, 1], false],
    [[5, 60], false],
  ])("files a MEDIUM condition seen after waits of %j minutes: %s", async (waits, filed) => {
    const world = await startWatching();
    for (const minutes of waits) await world.step(["medium_condition 1"], minutes);
    expect(world.issuesOf("medium_condition")).toHaveLength(Number(filed));
  });

  it("starts counting a MEDIUM condition's cycles again after one in which it was absent", async () => {
    const world = await startWatching();
    for (const observations of [
      ["medium_condition 1"],
      ["medium_condition 1"],
      [],
      ["medium_condition 1"],
      ["medium_condition 1"],
    ])
      await world.step(observations);
    expect(world.issuesOf("medium_condition")).toEqual([]);
  });

  it("takes severities from the config", async () => {
    const world = await startWatching(
      "findings: {low_condition: {severity: high}, critical_condition: {severity: low}, high_condition: false}",
    );
    const { found } = await world.step(["low_condition 1", "critical_condition 1", "high_condition 1"]);
    expect(found).toEqual(["critical_condition 1", "low_condition 1"]);
    expect(
      ["low_condition", "critical_condition", "high_condition"].map((type) => world.issuesOf(type).length),
    ).toEqual([1, 0, 0]);
  });
});

describe("one issue for each type", () => {
  it("comments on a new HIGH subject, and only edits for a MEDIUM one or one that leaves", async () => {
    const world = await startWatching("notify: {mention: [ops]}\ntiming: {clear-after: 0s}");
    await world.step(["high_condition 1", "medium_incident 1"]);
    expect((await world.step(["high_condition 1", "high_condition 2", "medium_incident 2"])).writes).toEqual([
      "done update-issue",
      "done update-issue",
      "done comment",
    ]);
    expect(world.commentsOn("high_condition")).toEqual([
      expect.stringMatching(/"findings":\["high_condition:2"\].*cc @ops$/s),
    ]);
    expect((await world.step(["high_condition 2"])).writes).toEqual(["done update-issue"]);
    expect([world.listedFindingIds("high_condition"), world.listedFindingIds("medium_incident")]).toEqual([
      ["high_condition:2"],
      ["medium_incident:1", "medium_incident:2"],
    ]);
  });

  it("lists 100 findings and counts the rest, and remembers all of them without state", async () => {
    const world = await startWatching();
    const many = Array.from({ length: 2000 }, (_, n) => `high_condition ${n}`);
    await world.step(many);
    const [issue] = world.issuesOf("high_condition");
    expect(world.listedFindingIds("high_condition")).toHaveLength(100);
    expect(issue.body).toContain("and 1900 more");
    await world.as("alice").editIssue(issue.number, { open: false });
    world.state = undefined;
    await world.step(many);
    expect(issue.open).toBe(false);
  });

  it("stays under the body limit with the longest texts", async () => {
    const world = await startWatching();
    const text = (n) =>
      Array.from({ length: 150 }, (_, i) => `@${String.fromCodePoint(0x4e00 + ((n * 7919 + i * i) % 20000))}`).join("");
    const evidence = (n) => Array.from({ length: 20 }, (_, i) => ({ text: text(n + i * 100) }));
    await world.step(
      Array.from({ length: 100 }, (_, n) => ({
        finding: `high_condition ${n}`,
        summary: text(n),
        evidence: evidence(n),
      })),
    );
    expect(world.issuesOf("high_condition")[0].body.length).toBeLessThanOrEqual(60_000);
    expect(world.listedFindingIds("high_condition")).toHaveLength(100);
    expect((await world.step(world.script.observations)).writes).toEqual([]);
  });

  it("gives a group an issue of its own", async () => {
    const world = await startWatching();
    await world.step([
      { finding: "critical_condition a", group: "adds up" },
      { finding: "critical_condition b", group: "sorts" },
    ]);
    world.state = undefined;
    await world.step(world.script.observations);
    expect(world.issuesOf("critical_condition").map(({ title }) => title)).toEqual([
      "[watchdog] Trouble: adds up",
      "[watchdog] Trouble: sorts",
    ]);
  });

  it("does not close an issue that a watchdog with another scope opened", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    await world.step(["critical_condition 1"]);
    await world.step([], 20, { scope: "host", store: undefined });
    expect(world.issuesOf("critical_condition")).toMatchObject([{ open: true }]);
    expect(world.issuesOf("status")).toHaveLength(2);
  });

  it("repairs an issue that an agent rewrote", async () => {
    const world = await startWatching();
    await world.step(["alerting_incident 1"]);
    const [issue] = world.issuesOf("alerting_incident");
    const { body } = issue;
    await world.as("agent").editIssue(issue.number, { body: "Tidied up!", labels: [] });
    expect((await world.step([])).writes).toEqual(["done update-issue"]);
    expect(issue.body).toBe(body);
  });
});

describe("resolving", () => {
  it("closes an issue once its finding has been absent for 15 minutes, even with no saved state", async () => {
    const world = await startWatching();
    for (const [observations, minutes, open] of [
      [["critical_condition 1"], 5, true],
      [[], 5, true],
      [["critical_condition 1"], 5, true],
      [[], 5, true],
      [[], 14, true],
      [[], 1, false],
    ]) {
      await world.step(observations, minutes, { store: undefined });
      expect(world.issuesOf("critical_condition")).toMatchObject([{ open }]);
    }
    expect(world.commentsOn("critical_condition")).toEqual([]);
  });

  it.each([
    ["the audit is unknown", { down: true }, {}, true],
    ["the audit is not run", {}, { only: [] }, true],
    ["everything is unchecked", { unchecked: [{ reason: "x" }] }, {}, true],
    ["its type is unchecked", { unchecked: [{ type: "critical_condition", reason: "x" }] }, {}, true],
    ["its subject is unchecked", { unchecked: [{ subject: "1", reason: "x" }] }, {}, true],
    [
      "its type is unchecked for its subject",
      { unchecked: [{ type: "critical_condition", subject: "1", reason: "x" }] },
      {},
      true,
    ],
    [
      "something else is unchecked",
      {
        unchecked: [
          { type: "critical_condition", subject: "2", reason: "x" },
          { type: "high_condition", reason: "x" },
        ],
      },
      {},
      false,
    ],
  ])("keeps the issue open unless its finding was checked (case: %s)", async (_, script, options, open) => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    Object.assign(world.script, script);
    for (let cycle = 0; cycle < 3; cycle++) await world.step([], 20, options);
    expect(world.issuesOf("critical_condition")).toMatchObject([{ open }]);
  });

  it("holds an issue open, without more comments, once its finding has cleared and returned three times in a day", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    const opens = [];
    for (let flap = 0; flap < 6; flap++) {
      await world.step(["critical_condition 1"]);
      await world.step([]);
      opens.push(world.issuesOf("critical_condition")[0].open);
    }
    expect(opens).toEqual([false, false, false, true, true, true]);
    expect(world.commentsOn("critical_condition")).toHaveLength(3);
    await world.step([], MINUTES_PER_DAY);
    expect(world.issuesOf("critical_condition")).toMatchObject([{ open: false }]);
  });
});

describe("incidents", () => {
  it("stay, with their details, after the audit and the state have forgotten them", async () => {
    const world = await startWatching();
    await world.step([{ finding: "alerting_incident 1", summary: "It was loud." }]);
    world.state = undefined;
    const { findings, audits } = await world.step([], 40 * MINUTES_PER_DAY);
    expect(findings).toMatchObject([{ summary: "It was loud." }]);
    expect(audits[0].status).toBe("findings");
    expect(world.issuesOf("alerting_incident")).toMatchObject([{ open: true }]);
  });

  it("are not filed again once acknowledged, but a new occurrence is", async () => {
    const world = await startWatching();
    const [first, second] = ["a", "b"].map((occurrence) => ({ finding: "alerting_incident 1", occurrence }));
    await world.step([first]);
    await world.as("alice").editIssue(world.issuesOf("alerting_incident")[0].number, { open: false });
    expect((await world.step([first])).writes).toEqual(["done update-issue"]);
    expect(world.issuesOf("alerting_incident")[0].body).toContain("Acknowledged by alice.");
    expect(await world.step([first])).toMatchObject({ found: [], writes: [], audits: [{ status: "ok" }] });
    await world.step([first, second]);
    world.state = undefined;
    await world.step([first, second]);
    expect(world.issuesOf("alerting_incident")).toMatchObject([{ open: true }]);
    expect(world.listedFindingIds("alerting_incident")).toEqual(["alerting_incident:1:b"]);
  });

  it("are shown, not filed, if they are older than the first status issue", async () => {
    const world = await startWatching();
    expect(await world.step([{ finding: "alerting_incident 1", since: world.forge.now - 1000 }])).toMatchObject({
      found: ["alerting_incident 1"],
      writes: [],
    });
  });

  it.each([
    ["creating fails", { createIssue: broken, createComment: broken }],
    ["our issues cannot be read", { labeledIssues: broken }],
  ])("are saved and filed in the next cycle when %s", async (_, faults) => {
    const world = await startWatching();
    const { responses } = await world.step(["alerting_incident 1"], 5, { tracker: () => faults });
    expect(responses.map(({ status }) => status)).toContain("failed");
    expect((await world.step([])).writes).toEqual(["done open-issue", "done alert"]);
  });
});

describe("closing by hand", () => {
  it.each([
    ["", "alice", "user", false],
    ["", "agent[bot]", "bot", true],
    ["", "fix-bot", "user", true],
    ["", "forge-actions", "actions", true],
    ["operators: [Alice]", "alice", "user", false],
    ["operators: [alice]", "bob", "user", true],
  ])("with config %j, closed by %s (%s), it is reopened: %s", async (config, login, kind, open) => {
    const world = await startWatching(config);
    await world.step(["critical_condition 1"]);
    await world.as(login, kind).editIssue(world.issuesOf("critical_condition")[0].number, { open: false });
    await world.step(["critical_condition 1"]);
    expect(world.issuesOf("critical_condition")).toMatchObject([{ open }]);
    expect(world.commentsOn("critical_condition")).toHaveLength(Number(open));
  });

  it("lasts until a new subject appears, or the same one comes back after a real fix", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    const [issue] = world.issuesOf("critical_condition");
    for (const after of [[["critical_condition 1", "critical_condition 2"]], [[], [], ["critical_condition 1"]]]) {
      await world.as("alice").editIssue(issue.number, { open: false });
      await world.step(world.script.observations, MINUTES_PER_DAY);
      expect(issue.open).toBe(false);
      for (const observations of after) await world.step(observations, 20);
      expect(issue.open).toBe(true);
    }
  });

  it("is not undone when the condition has just cleared", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    await world.as("agent[bot]", "bot").editIssue(world.issuesOf("critical_condition")[0].number, { open: false });
    await world.step([]);
    expect(world.issuesOf("critical_condition")).toMatchObject([{ open: false }]);
  });
});

describe("silences", () => {
  it("keep a finding visible but unfiled, until the end of their last day", async () => {
    const world = await startWatching('silences: [{type: critical_condition, subject: "#1", until: 2027-01-02}]');
    expect(
      (await world.step(["critical_condition 1", "critical_condition 2"], MINUTES_PER_DAY)).findings.map(
        ({ status }) => status,
      ),
    ).toEqual(["silenced", "due"]);
    expect(world.listedFindingIds("critical_condition")).toEqual(["critical_condition:2"]);
    await world.step(["critical_condition 1", "critical_condition 2"], MINUTES_PER_DAY / 2);
    expect(world.listedFindingIds("critical_condition")).toEqual(["critical_condition:1", "critical_condition:2"]);
  });

  it.each([
    "silences: [{type: critical_condition}]",
    "findings: {critical_condition: false}",
    "audits: {scripted: false}",
  ])("%s closes its issue", async (config) => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    world.config = config;
    expect((await world.step(["critical_condition 1"])).writes).toEqual(["done close-issue"]);
  });
});

describe("caps and faults", () => {
  it("opens the most severe and then the oldest issues up to the cap, and the rest in the next cycle", async () => {
    const world = await startWatching("caps: {issues: 2}");
    const observations = [
      { finding: "high_condition a", group: "young" },
      { finding: "high_condition b", group: "old", since: world.forge.now },
      "medium_incident 1",
      "critical_condition 1",
    ];
    const { responses } = await world.step(observations);
    const opening = responses
      .filter(({ kind }) => kind === "open-issue")
      .map(({ status, findings }) => `${status} ${findings}`);
    expect(opening).toEqual([
      "done critical_condition:1",
      "done high_condition:b",
      "capped high_condition:a",
      "capped medium_incident:1",
    ]);
    expect((await world.step(observations)).writes).toEqual(["done open-issue", "done open-issue"]);
  });

  it("posts a capped or failed comment later, once", async () => {
    const world = await startWatching("caps: {comments: 0}");
    await world.step(["high_condition 1"]);
    expect((await world.step(["high_condition 1", "high_condition 2"])).writes).toEqual([
      "done update-issue",
      "capped comment",
    ]);
    world.config = "";
    expect(
      (await world.step(world.script.observations, 5, { tracker: () => ({ createComment: broken }) })).writes,
    ).toEqual(["failed comment"]);
    for (let cycle = 0; cycle < 2; cycle++) await world.step(world.script.observations);
    expect(world.commentsOn("high_condition")).toHaveLength(1);
  });

  it("does not create an issue again if the forge saved it but the request failed", async () => {
    const world = await startWatching();
    const tracker = (real) => ({
      createIssue: (issue) => real.createIssue(issue).then(broken),
      createComment: (...args) => real.createComment(...args).then(broken),
    });
    expect((await world.step(["alerting_incident 1"], 5, { tracker })).writes).toEqual([
      "done open-issue",
      "done alert",
    ]);
    expect(world.issuesOf("alerting_incident")).toHaveLength(1);
  });

  it("closes its own issue when another run's has the lower number", async () => {
    const world = await startWatching();
    const tracker = (real) => ({ createIssue: (issue) => real.createIssue(issue).then(() => real.createIssue(issue)) });
    await world.step(["critical_condition 1"], 5, { tracker });
    expect(world.forge.issues.all.map(({ open }) => open)).toEqual([true, true, false]);
    expect(world.forge.issues.all[2].body).toContain("continues in #2");
  });

  it("deletes, a cycle later, the same comment from a run that overlapped and died", async () => {
    const world = await startWatching();
    await world.step(["high_condition 1"]);
    await world.step(["high_condition 1", "high_condition 2"]);
    await world.forge
      .tracker()
      .createComment(world.issuesOf("high_condition")[0].number, world.commentsOn("high_condition")[0]);
    await world.step(world.script.observations);
    expect(world.commentsOn("high_condition")).toHaveLength(1);
  });

  it("files nothing twice where labels are silently dropped", async () => {
    const world = scriptedWorld();
    const tracker = (real) => ({
      createLabel: broken,
      createIssue: (issue) => real.createIssue({ ...issue, labels: [] }),
    });
    world.script.observations = ["critical_condition 1"];
    for (let cycle = 0; cycle < 3; cycle++) await world.cycle({ tracker, store: undefined });
    expect(world.forge.issues.all).toHaveLength(2);
  });

  it("trusts another account's issues only if it is listed", async () => {
    for (const [config, issues] of [
      ["", 2],
      ["trusted-authors: [old-account]", 1],
    ]) {
      const world = scriptedWorld(config);
      world.script.observations = ["critical_condition 1"];
      await world.cycle({ tracker: () => world.as("old-account") });
      await world.cycle();
      expect(world.issuesOf("critical_condition")).toHaveLength(issues);
    }
  });

  it("writes nothing without apply, and reports the planned writes", async () => {
    const world = scriptedWorld();
    world.script.observations = ["critical_condition 1"];
    expect((await world.cycle({ apply: false })).writes).toEqual(["planned open-issue", "planned health-report"]);
    expect([world.forge.issues.all, world.forge.issues.labels]).toEqual([[], []]);
  });
});

it.each([
  ["bug_incident", ["Priority/High", "Type/Bug", "watchdog"]],
  ["feedback_condition", ["needs feedback", "watchdog"]],
])("creates the labels that the rule for %s names", async (type, names) => {
  const world = await startWatching();
  await world.step([`${type} 1`]);
  expect(
    world
      .issuesOf(type)[0]
      .labels.map(({ name }) => name)
      .sort(),
  ).toEqual(names);
});
