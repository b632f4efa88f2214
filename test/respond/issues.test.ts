import { describe, expect, it } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { broken, DAY, scriptedWorld } from "../support/world.js";

/** A world in which watching has begun, with the health report out of the way. */
async function watched(config = "") {
  const w = scriptedWorld(config);
  await w.cycle();
  const step = async (truth, minutes = 5, options = {}) => {
    w.script.truth = truth;
    w.wait(minutes);
    const outcome = await w.cycle(options);
    return { ...outcome, writes: outcome.writes.filter((write) => !write.includes("health-report")) };
  };
  return Object.assign(w, { step, listed: (type) => readMarker(w.issuesOf(type)[0].body).findings });
}

describe("the severity ladder", () => {
  it("files CRITICAL, HIGH and MEDIUM incidents at once, and never LOW", async () => {
    const w = await watched();
    await w.step(["fire 1", "smoke 1", "bump 1", "dust 1", "speck 1"]);
    expect(["fire", "smoke", "bump", "dust", "speck"].map((type) => w.issuesOf(type).length)).toEqual([1, 1, 1, 0, 0]);
  });

  it.each([
    [[5, 5, 5], true],
    [[1, 1, 1, 1], false],
    [[5, 60], false],
  ])("files a MEDIUM condition seen after waits of %j minutes: %s", async (waits, filed) => {
    const w = await watched();
    for (const minutes of waits) await w.step(["dust 1"], minutes);
    expect(w.issuesOf("dust")).toHaveLength(Number(filed));
  });

  it("counts sightings afresh after a clear cycle", async () => {
    const w = await watched();
    for (const truth of [["dust 1"], ["dust 1"], [], ["dust 1"], ["dust 1"]]) await w.step(truth);
    expect(w.issuesOf("dust")).toEqual([]);
  });

  it("takes severities from the config", async () => {
    const w = await watched("findings: {speck: {severity: high}, fire: {severity: low}, smoke: false}");
    const { found } = await w.step(["speck 1", "fire 1", "smoke 1"]);
    expect(found).toEqual(["fire 1", "speck 1"]);
    expect(["speck", "fire", "smoke"].map((type) => w.issuesOf(type).length)).toEqual([1, 0, 0]);
  });
});

describe("one issue for each type", () => {
  it("comments on a new HIGH subject, and only edits for a MEDIUM one or one that leaves", async () => {
    const w = await watched("notify: {mention: [ops]}\ntiming: {clear-after: 0s}");
    await w.step(["smoke 1", "bump 1"]);
    expect((await w.step(["smoke 1", "smoke 2", "bump 2"])).writes).toEqual([
      "done update-issue",
      "done update-issue",
      "done comment",
    ]);
    expect(w.commentsOn("smoke")).toEqual([expect.stringMatching(/"findings":\["smoke:2"\].*cc @ops$/s)]);
    expect((await w.step(["smoke 2"])).writes).toEqual(["done update-issue"]);
    expect([w.listed("smoke"), w.listed("bump")]).toEqual([["smoke:2"], ["bump:1", "bump:2"]]);
  });

  it("lists 100 subjects and counts the rest, and remembers all of them without state", async () => {
    const w = await watched();
    const many = Array.from({ length: 2000 }, (_, n) => `smoke ${n}`);
    await w.step(many);
    const [issue] = w.issuesOf("smoke");
    expect(w.listed("smoke")).toHaveLength(100);
    expect(issue.body).toContain("and 1900 more");
    await w.as("alice").editIssue(issue.number, { open: false });
    w.state = undefined;
    await w.step(many);
    expect(issue.open).toBe(false);
  });

  it("stays under the body limit with the longest texts", async () => {
    const w = await watched();
    const text = (n) =>
      Array.from({ length: 150 }, (_, i) => `@${String.fromCodePoint(0x4e00 + ((n * 7919 + i * i) % 20000))}`).join("");
    const evidence = (n) => Array.from({ length: 20 }, (_, i) => ({ text: text(n + i * 100) }));
    await w.step(
      Array.from({ length: 100 }, (_, n) => ({ what: `smoke ${n}`, summary: text(n), evidence: evidence(n) })),
    );
    expect(w.issuesOf("smoke")[0].body.length).toBeLessThanOrEqual(60_000);
    expect(w.listed("smoke")).toHaveLength(100);
    expect((await w.step(w.script.truth)).writes).toEqual([]);
  });

  it("gives a group an issue of its own", async () => {
    const w = await watched();
    await w.step([
      { what: "fire a", group: "adds up" },
      { what: "fire b", group: "sorts" },
    ]);
    w.state = undefined;
    await w.step(w.script.truth);
    expect(w.issuesOf("fire").map(({ title }) => title)).toEqual([
      "[watchdog] Trouble: adds up",
      "[watchdog] Trouble: sorts",
    ]);
  });

  it("keeps scopes apart", async () => {
    const w = await watched("timing: {clear-after: 0s}");
    await w.step(["fire 1"]);
    await w.step([], 20, { scope: "host", store: undefined });
    expect(w.issuesOf("fire")).toMatchObject([{ open: true }]);
    expect(w.issuesOf("status")).toHaveLength(2);
  });

  it("repairs an issue that an agent rewrote", async () => {
    const w = await watched();
    await w.step(["crash 1"]);
    const [issue] = w.issuesOf("crash");
    const { body } = issue;
    await w.as("agent").editIssue(issue.number, { body: "Tidied up!", labels: [] });
    expect((await w.step([])).writes).toEqual(["done update-issue"]);
    expect(issue.body).toBe(body);
  });
});

describe("resolving", () => {
  it("closes after 15 clear minutes, with no state at all", async () => {
    const w = await watched();
    for (const [truth, minutes, open] of [
      [["fire 1"], 5, true],
      [[], 5, true],
      [["fire 1"], 5, true],
      [[], 5, true],
      [[], 14, true],
      [[], 1, false],
    ]) {
      await w.step(truth, minutes, { store: undefined });
      expect(w.issuesOf("fire")).toMatchObject([{ open }]);
    }
    expect(w.commentsOn("fire")).toEqual([]);
  });

  it.each([
    ["the audit is unknown", { down: true }, {}, true],
    ["the audit is not run", {}, { only: [] }, true],
    ["everything is unchecked", { unchecked: [{ reason: "x" }] }, {}, true],
    ["its type is unchecked", { unchecked: [{ type: "fire", reason: "x" }] }, {}, true],
    ["its subject is unchecked", { unchecked: [{ subject: "1", reason: "x" }] }, {}, true],
    ["it is unchecked", { unchecked: [{ type: "fire", subject: "1", reason: "x" }] }, {}, true],
    [
      "something else is unchecked",
      {
        unchecked: [
          { type: "fire", subject: "2", reason: "x" },
          { type: "smoke", reason: "x" },
        ],
      },
      {},
      false,
    ],
  ])("closes only on what was really seen, when %s", async (_, script, options, open) => {
    const w = await watched();
    await w.step(["fire 1"]);
    Object.assign(w.script, script);
    for (let cycle = 0; cycle < 3; cycle++) await w.step([], 20, options);
    expect(w.issuesOf("fire")).toMatchObject([{ open }]);
  });

  it("holds an issue open, and quiet, after three flaps in a day", async () => {
    const w = await watched("timing: {clear-after: 0s}");
    const opens = [];
    for (let flap = 0; flap < 6; flap++) {
      await w.step(["fire 1"]);
      await w.step([]);
      opens.push(w.issuesOf("fire")[0].open);
    }
    expect(opens).toEqual([false, false, false, true, true, true]);
    expect(w.commentsOn("fire")).toHaveLength(3);
    await w.step([], DAY);
    expect(w.issuesOf("fire")).toMatchObject([{ open: false }]);
  });
});

describe("incidents", () => {
  it("stay, with their details, after the audit and the state have forgotten them", async () => {
    const w = await watched();
    await w.step([{ what: "crash 1", summary: "It was loud." }]);
    w.state = undefined;
    const { findings, audits } = await w.step([], 40 * DAY);
    expect(findings).toMatchObject([{ summary: "It was loud." }]);
    expect(audits[0].status).toBe("findings");
    expect(w.issuesOf("crash")).toMatchObject([{ open: true }]);
  });

  it("are not filed again once acknowledged, but a new occurrence is", async () => {
    const w = await watched();
    const [first, second] = ["a", "b"].map((occurrence) => ({ what: "crash 1", occurrence }));
    await w.step([first]);
    await w.as("alice").editIssue(w.issuesOf("crash")[0].number, { open: false });
    expect(await w.step([first])).toMatchObject({ found: [], writes: [], audits: [{ status: "ok" }] });
    await w.step([first, second]);
    w.state = undefined;
    await w.step([first, second]);
    expect(w.issuesOf("crash")).toMatchObject([{ open: true }]);
    expect(w.listed("crash")).toEqual(["crash:1:b"]);
  });

  it("are shown, not filed, if they are older than the first status issue", async () => {
    const w = await watched();
    expect(await w.step([{ what: "crash 1", since: w.forge.now - 1000 }])).toMatchObject({
      found: ["crash 1"],
      writes: [],
    });
  });

  it.each([
    ["creating fails", { createIssue: broken, createComment: broken }],
    ["our issues cannot be read", { labelledIssues: broken }],
  ])("wait in state when %s", async (_, faults) => {
    const w = await watched();
    const { responses } = await w.step(["crash 1"], 5, { tracker: () => faults });
    expect(responses.map(({ status }) => status)).toContain("failed");
    expect((await w.step([])).writes).toEqual(["done open-issue", "done alert"]);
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
    const w = await watched(config);
    await w.step(["fire 1"]);
    await w.as(login, kind).editIssue(w.issuesOf("fire")[0].number, { open: false });
    await w.step(["fire 1"]);
    expect(w.issuesOf("fire")).toMatchObject([{ open }]);
    expect(w.commentsOn("fire")).toHaveLength(Number(open));
  });

  it("holds until a new subject appears, or the same one comes back after a real fix", async () => {
    const w = await watched();
    await w.step(["fire 1"]);
    const [issue] = w.issuesOf("fire");
    for (const after of [[["fire 1", "fire 2"]], [[], [], ["fire 1"]]]) {
      await w.as("alice").editIssue(issue.number, { open: false });
      await w.step(w.script.truth, DAY);
      expect(issue.open).toBe(false);
      for (const truth of after) await w.step(truth, 20);
      expect(issue.open).toBe(true);
    }
  });

  it("is not undone when the trouble has just ended", async () => {
    const w = await watched();
    await w.step(["fire 1"]);
    await w.as("agent[bot]", "bot").editIssue(w.issuesOf("fire")[0].number, { open: false });
    await w.step([]);
    expect(w.issuesOf("fire")).toMatchObject([{ open: false }]);
  });
});

describe("silences", () => {
  it("keep a finding visible but unfiled, through the last day", async () => {
    const w = await watched('silences: [{type: fire, subject: "#1", until: 2027-01-02}]');
    expect((await w.step(["fire 1", "fire 2"], DAY)).findings.map(({ handling }) => handling)).toEqual([
      "silenced",
      "due",
    ]);
    expect(w.listed("fire")).toEqual(["fire:2"]);
    await w.step(["fire 1", "fire 2"], DAY / 2);
    expect(w.listed("fire")).toEqual(["fire:1", "fire:2"]);
  });

  it.each(["silences: [{type: fire}]", "findings: {fire: false}", "audits: {scripted: false}"])(
    "%s closes its issue",
    async (config) => {
      const w = await watched();
      await w.step(["fire 1"]);
      w.config = config;
      expect((await w.step(["fire 1"])).writes).toEqual(["done close-issue"]);
    },
  );
});

describe("caps and faults", () => {
  it("spends caps by severity and then age, and catches up later", async () => {
    const w = await watched("caps: {issues: 2}");
    const truth = [
      { what: "smoke a", group: "young" },
      { what: "smoke b", group: "old", since: w.forge.now },
      "bump 1",
      "fire 1",
    ];
    const { responses } = await w.step(truth);
    const opening = responses
      .filter(({ kind }) => kind === "open-issue")
      .map(({ status, findings }) => `${status} ${findings}`);
    expect(opening).toEqual(["done fire:1", "done smoke:b", "capped smoke:a", "capped bump:1"]);
    expect((await w.step(truth)).writes).toEqual(["done open-issue", "done open-issue"]);
  });

  it("posts a capped or failed comment later, once", async () => {
    const w = await watched("caps: {comments: 0}");
    await w.step(["smoke 1"]);
    expect((await w.step(["smoke 1", "smoke 2"])).writes).toEqual(["done update-issue", "capped comment"]);
    w.config = "";
    expect((await w.step(w.script.truth, 5, { tracker: () => ({ createComment: broken }) })).writes).toEqual([
      "failed comment",
    ]);
    for (let cycle = 0; cycle < 2; cycle++) await w.step(w.script.truth);
    expect(w.commentsOn("smoke")).toHaveLength(1);
  });

  it("takes a create that failed after it was committed for done, and does not send it again", async () => {
    const w = await watched();
    const tracker = (real) => ({
      createIssue: (issue) => real.createIssue(issue).then(broken),
      createComment: (...args) => real.createComment(...args).then(broken),
    });
    expect((await w.step(["crash 1"], 5, { tracker })).writes).toEqual(["done open-issue", "done alert"]);
    expect(w.issuesOf("crash")).toHaveLength(1);
  });

  it("closes its own issue when another run's has the lower number", async () => {
    const w = await watched();
    const tracker = (real) => ({ createIssue: (issue) => real.createIssue(issue).then(() => real.createIssue(issue)) });
    await w.step(["fire 1"], 5, { tracker });
    expect(w.forge.issues.all.map(({ open }) => open)).toEqual([true, true, false]);
    expect(w.forge.issues.all[2].body).toContain("continues in #2");
  });

  it("deletes, a cycle later, the same comment from a run that overlapped and died", async () => {
    const w = await watched();
    await w.step(["smoke 1"]);
    await w.step(["smoke 1", "smoke 2"]);
    await w.forge.tracker().createComment(w.issuesOf("smoke")[0].number, w.commentsOn("smoke")[0]);
    await w.step(w.script.truth);
    expect(w.commentsOn("smoke")).toHaveLength(1);
  });

  it("files nothing twice where labels are silently dropped", async () => {
    const w = scriptedWorld();
    const tracker = (real) => ({
      createLabel: broken,
      createIssue: (issue) => real.createIssue({ ...issue, labels: [] }),
    });
    w.script.truth = ["fire 1"];
    for (let cycle = 0; cycle < 3; cycle++) await w.cycle({ tracker, store: undefined });
    expect(w.forge.issues.all).toHaveLength(2);
  });

  it("trusts another account's issues only if it is listed", async () => {
    for (const [config, issues] of [
      ["", 2],
      ["trusted-authors: [old-account]", 1],
    ]) {
      const w = scriptedWorld(config);
      w.script.truth = ["fire 1"];
      await w.cycle({ tracker: () => w.as("old-account") });
      await w.cycle();
      expect(w.issuesOf("fire")).toHaveLength(issues);
    }
  });

  it("writes nothing without apply, and says what it would", async () => {
    const w = scriptedWorld();
    w.script.truth = ["fire 1"];
    expect((await w.cycle({ apply: false })).writes).toEqual(["planned open-issue", "planned health-report"]);
    expect([w.forge.issues.all, w.forge.issues.labels]).toEqual([[], []]);
  });
});

it.each([
  ["hush", ["Priority/High", "Type/Bug", "watchdog"]],
  ["habit", ["needs feedback", "watchdog"]],
])("creates the labels that the rule for %s names", async (type, names) => {
  const w = await watched();
  await w.step([`${type} 1`]);
  expect(
    w
      .issuesOf(type)[0]
      .labels.map(({ name }) => name)
      .sort(),
  ).toEqual(names);
});
