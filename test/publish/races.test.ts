// Tests that nothing is lost or posted twice when runs overlap, die or lose their saved state. Each test scripts what
// an audit observes: "critical_condition 1" is a finding of that type about subject 1. What was posted is recorded
// twice: in saved state, and in data hidden in the watchdog's status issue (the status state).
import { describe, expect, it } from "vitest";
import { WatchdogError } from "../../src/model/errors.js";
import { DAY } from "../../src/model/time.js";
import { readPostState } from "../../src/state/post-state.js";
import { readMarker } from "../../src/text/marker.js";
import { memoryDispatcher, memoryWebhook } from "../support/notifiers.js";
import { broken, scriptedWorld } from "../support/world.js";

const FORGE_DOWN = { forge: new WatchdogError("The forge is down.") };

async function startWatching(config = "") {
  const world = scriptedWorld(config);
  const [webhook, server] = [memoryWebhook(), memoryDispatcher(world.forge)];
  world.notifiers = { webhook, dispatcher: server };
  await world.cycle();
  const step = (observations, options = {}) => {
    world.script.observations = observations;
    world.waitMinutes(5);
    return world.cycle(options);
  };
  const listedFindingIds = (type) =>
    world.issuesOf(type).flatMap(({ open, body }) => (open ? readMarker(body).findings : []));
  return Object.assign(world, { webhook, server, step, listedFindingIds });
}

/** Returns cycle options under which `meanwhile` runs just before the first call of the issue tracker's `method`. */
function interleaveBefore(method, meanwhile) {
  let isFirstCall = true;
  const tracker = (real) => ({
    async [method](...args) {
      if (isFirstCall) await meanwhile();
      isFirstCall = false;
      return real[method](...args);
    },
  });
  return { tracker };
}

describe("between a read and a write", () => {
  it("does not take a condition for fixed that an overlapping run has filed since the audits ran", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    let readCount = 0;
    const tracker = (real) => ({
      async labeledIssues(label) {
        if (++readCount === 2) await world.step(["critical_condition 1"]);
        return real.labeledIssues(label);
      },
    });
    await world.step(["high_condition 1"], { tracker });
    expect(world.listedFindingIds("critical_condition")).toEqual(["critical_condition:1"]);
  });

  it("files again an incident that an overlapping run wrote over", async () => {
    const world = await startWatching();
    await world.step(["alerting_incident 1"]);
    const withOverlap = interleaveBefore("editIssue", () => world.step(["alerting_incident 3"]));
    await world.step(["alerting_incident 2"], { ...withOverlap, save: false });
    await world.step([]);
    expect(world.listedFindingIds("alerting_incident").sort()).toEqual([
      "alerting_incident:1",
      "alerting_incident:2",
      "alerting_incident:3",
    ]);
  });

  it.each(["alerting_incident", "critical_condition"])("comments once on a written-over %s", async (type) => {
    const world = await startWatching();
    const observed = (...subjects) => subjects.map((subject) => `${type} ${subject}`);
    await world.step(observed(1));
    const withOverlap = interleaveBefore("editIssue", () => world.step(observed(1, 3)));
    await world.step(observed(1, 2), { ...withOverlap, save: false });
    await world.step(observed(1, 2, 3));
    expect(world.listedFindingIds(type)).toHaveLength(3);
    expect(world.commentsOn(type).map((body) => readMarker(body).findings)).toEqual([[`${type}:3`], [`${type}:2`]]);
  });

  it("retires a duplicate issue under an invalid config, and closes it once the config is mended", async () => {
    const world = await startWatching();
    const present = ["critical_condition 1"];
    const invalid = { configTrust: "last-good" };
    const withOverlap = interleaveBefore("createIssue", () => world.step(present, invalid));
    await world.step(present, { ...withOverlap, ...invalid });
    const [kept, duplicate] = world.forge.issues.all.slice(-2);
    expect(duplicate).toMatchObject({ open: true, body: expect.stringContaining(`continues in #${kept.number}`) });
    await world.step(present);
    expect([kept.open, duplicate.open]).toEqual([true, false]);
  });

  it("does not let an operator's closing acknowledge a finding that was not listed yet", async () => {
    const world = await startWatching();
    await world.step(["alerting_incident 1"]);
    const close = interleaveBefore("editIssue", () =>
      world.as("alice").editIssue(world.issuesOf("alerting_incident")[0].number, { open: false }),
    );
    await world.step(["alerting_incident 2"], close);
    await world.step([]);
    expect(world.listedFindingIds("alerting_incident")).toContain("alerting_incident:2");
  });
});

describe("a comment that two runs posted", () => {
  const TWO_FINDINGS = ["critical_condition 1", "critical_condition 2"];

  /** Posts a comment twice, as when the second run died before it could delete its copy. */
  async function withDuplicateComment(options) {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    await world.step(TWO_FINDINGS, options);
    await world.forge
      .tracker()
      .createComment(world.issuesOf("critical_condition")[0].number, world.commentsOn("critical_condition")[0]);
    return world;
  }

  it("is deleted though neither run recorded it", async () => {
    const failStatusEdits = (real) => (number, change) =>
      readMarker(change.body).type === "status" ? broken() : real.editIssue(number, change);
    const world = await withDuplicateComment({ tracker: (real) => ({ editIssue: failStatusEdits(real) }) });
    await world.step(TWO_FINDINGS);
    expect(world.commentsOn("critical_condition")).toHaveLength(1);
  });

  it.each([
    ["the forge", FORGE_DOWN],
    ["the comments", { tracker: () => ({ comments: broken }) }],
    ["deleting", { tracker: () => ({ deleteComment: broken }) }],
  ])("is deleted though %s failed in the cycles after it", async (_, fault) => {
    const world = await withDuplicateComment({});
    for (let cycle = 0; cycle < 4; cycle++) await world.step(TWO_FINDINGS, fault);
    await world.step(TWO_FINDINGS);
    expect(world.commentsOn("critical_condition")).toHaveLength(1);
  });
});

describe("dispatch", () => {
  const CONFIG = "dispatch: { quality-enforcer: enforcer, state-reconciler: reconciler, test-skipper: skipper }";

  it("keeps to the day's cap when overlapping runs send agents in different roles", async () => {
    const world = await startWatching(`${CONFIG}\ncaps: { dispatches-per-day: 1 }`);
    const create = async (...args) => {
      await world.step(["flaky 1"]);
      return world.server.create(...args);
    };
    await world.step(["enforcer_condition 1"], { notifiers: { dispatcher: { ...world.server, create } } });
    expect(world.server.sent()).toHaveLength(1);
  });

  it("asks once for a human, and sends one agent, when overlapping runs date a finding differently", async () => {
    const world = await startWatching(`${CONFIG}\ncaps: { dispatches-per-episode: 1 }`);
    await world.step(["enforcer_condition 1"]);
    for (let cycle = 0; cycle < 4; cycle++) await world.step([]);
    const withOverlap = interleaveBefore("editIssue", () => world.cycle({ now: world.forge.now + 60_000 }));
    await world.step(["enforcer_condition 1"], withOverlap);
    for (let cycle = 0; cycle < 15; cycle++) await world.step(["enforcer_condition 1"]);
    expect(world.server.sent()).toHaveLength(2);
    expect(
      world.commentsOn("enforcer_condition").filter((body) => readMarker(body).kind === "needs-human"),
    ).toHaveLength(1);
  });

  it("asks once for a human when overlapping runs both find the cap reached", async () => {
    const world = await startWatching(`${CONFIG}\ncaps: { dispatches-per-day: 0 }`);
    world.script.observations = ["enforcer_condition 1"];
    await Promise.all([world.cycle(), world.cycle({ now: world.forge.now + 60_000 })]);
    await world.step(["enforcer_condition 1"]);
    expect(world.commentsOn("enforcer_condition")).toHaveLength(1);
  });

  it("asks for a human only on the finding's issue, when that could not be opened at first", async () => {
    const world = await startWatching(`${CONFIG}\ncaps: { dispatches-per-day: 0 }`);
    const handoversOn = (type) => world.commentsOn(type).filter((body) => readMarker(body).kind === "needs-human");
    await world.step(["enforcer_condition 1"], { tracker: () => ({ createIssue: broken }) });
    await world.step(["enforcer_condition 1"]);
    expect([handoversOn("status").length, handoversOn("enforcer_condition").length]).toEqual([0, 1]);
  });

  it("sends one prompt when overlapping runs both find a session that was never prompted", async () => {
    const world = await startWatching(CONFIG);
    await world.step(["enforcer_condition 1"], { notifiers: { dispatcher: { ...world.server, prompt: broken } } });
    const agents = () => world.cycle().then(() => world.server.agents());
    await world.step(["enforcer_condition 1"], { notifiers: { dispatcher: { ...world.server, agents } } });
    expect(world.server.all.flatMap(({ prompts }) => prompts)).toHaveLength(1);
    expect(world.server.all).toHaveLength(1);
  });

  it("prompts a new session only after checking that no other run created one too", async () => {
    const world = await startWatching(CONFIG);
    const sessions = (text) => (world.server.all.length > 0 ? broken() : world.server.sessions(text));
    await world.step(["enforcer_condition 1"], { notifiers: { dispatcher: { ...world.server, sessions } } });
    expect(world.server.sent()).toEqual([]);
    await world.step(["enforcer_condition 1"]);
    expect(world.server.all).toMatchObject([{ prompts: [{ agent: "enforcer" }] }]);
  });
});

describe("the webhook, while the forge is down", () => {
  it("gets no repeat when the state is on that forge", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    const store = { location: "the forge", read: broken, write: broken };
    for (let cycle = 0; cycle < 3; cycle++)
      await world.step(["critical_condition 1", "critical_condition 2"], { ...FORGE_DOWN, store });
    await world.step(["critical_condition 1", "critical_condition 2"]);
    expect(world.webhook.posts).toEqual(["+critical_condition:1", "+critical_condition:2"]);
  });

  it("gets no repeat afterwards of what only the status issue had logged", async () => {
    const world = await startWatching();
    await world.step(["alerting_incident 1"]);
    world.state = undefined;
    await world.step(["critical_condition 1"], FORGE_DOWN);
    await world.step(["critical_condition 1"]);
    expect(world.webhook.posts).toEqual(["+alerting_incident:1", "+critical_condition:1"]);
  });

  it("gets no repeat when the state is unreadable and the status issue has lost its label", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"], { stateInIssue: true });
    world.issuesOf("status")[0].labels = [];
    await world.step(["critical_condition 1"], { stateInIssue: true, tracker: () => ({ openIssues: broken }) });
    await world.step(["critical_condition 1"], { stateInIssue: true });
    expect(world.webhook.posts).toEqual(["+critical_condition:1"]);
  });

  it("is notified that a condition is back, when only the status issue recorded that it last resolved", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    for (const observations of [["critical_condition 1"], [], ["critical_condition 1"]]) await world.step(observations);
    const stale = world.state;
    await world.step([]);
    world.state = stale;
    await world.step(["critical_condition 1", "critical_condition 2"], FORGE_DOWN);
    for (let cycle = 0; cycle < 2; cycle++) await world.step(["critical_condition 1", "critical_condition 2"]);
    expect(world.webhook.posts).toEqual([
      "+critical_condition:1",
      "-critical_condition:1",
      "+critical_condition:1",
      "-critical_condition:1",
      "+critical_condition:2",
      "+critical_condition:1",
    ]);
  });

  it("is notified that a condition is back, when only the saved state recorded that it resolved", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    await world.step(["critical_condition 1"]);
    const stale = world.state;
    await world.step(["critical_condition 1", "alerting_incident 1"]);
    world.state = stale;
    await world.step([], FORGE_DOWN);
    for (let cycle = 0; cycle < 2; cycle++) await world.step(["critical_condition 1"]);
    expect(world.webhook.posts).toEqual([
      "+critical_condition:1",
      "+alerting_incident:1",
      "-critical_condition:1",
      "+critical_condition:1",
    ]);
  });

  it("gets no repeat afterwards of a condition's return that only the saved state recorded", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    await world.step(["critical_condition 1"]);
    await world.step([]);
    world.state = undefined;
    await world.step(["critical_condition 1"], FORGE_DOWN);
    await world.step(["critical_condition 1"]);
    expect(world.webhook.posts).toEqual(["+critical_condition:1", "-critical_condition:1", "+critical_condition:1"]);
  });
});

describe("an alert on a condition", () => {
  const condition = [{ finding: "alert_only_condition 1", since: 1 }];
  const alerts = (world) => world.commentsOn("status").filter((body) => readMarker(body).kind === "alert");

  it("is not repeated when its run died, and the next could not see the condition", async () => {
    const world = await startWatching();
    await world.step(condition, { tracker: () => ({ editIssue: broken }), save: false });
    world.script.down = true;
    await world.step(condition);
    world.script.down = false;
    await world.step(condition);
    expect(alerts(world)).toHaveLength(1);
  });

  it("comes again after it resolved, though the evidence gives the same start", async () => {
    const world = await startWatching();
    for (const observations of [condition, [], [], [], [], condition]) await world.step(observations);
    expect(alerts(world)).toHaveLength(2);
  });
});

it("does not repeat an alert when a full status issue is replaced by a new one", async () => {
  const world = await startWatching();
  const { state } = world;
  await world.step(["alert_only_incident 1"]);
  for (let count = 0; count < 500; count++)
    await world.as("agent").createComment(world.issuesOf("status")[0].number, "Noted.");
  await world.step([]);
  world.state = state;
  await world.step(["alert_only_incident 1"]);
  expect(world.forge.issues.comments.filter(({ body }) => readMarker(body)?.kind === "alert")).toHaveLength(1);
});

it("posts one health report when a run overlaps with the one that replaces the status issue", async () => {
  const world = await startWatching();
  await world.step(["critical_condition 1"]);
  for (let count = 0; count < 500; count++)
    await world.as("agent").createComment(world.issuesOf("status")[0].number, "Noted.");
  world.waitMinutes(30);
  await world.step(
    ["critical_condition 1"],
    interleaveBefore("createComment", () => world.cycle()),
  );
  expect(world.forge.issues.comments.filter(({ body }) => readMarker(body)?.kind === "health-report")).toHaveLength(1);
});

it("files an incident even if the clock was put back to before watching began", async () => {
  const world = await startWatching();
  await world.step([{ finding: "alerting_incident 1", since: world.forge.now + 60_000 }], {
    now: world.forge.now - 3_600_000,
  });
  expect(world.listedFindingIds("alerting_incident")).toEqual(["alerting_incident:1"]);
});

describe("after agents have edited the issues and state is lost", () => {
  it.each([false, true])("still closes an open issue that lost its label (status issue wiped: %s)", async (isWiped) => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    const [status] = world.issuesOf("status");
    if (isWiped) status.body = status.body.split("\n")[0];
    world.issuesOf("critical_condition")[0].labels = [];
    world.state = undefined;
    for (let cycle = 0; cycle < 4; cycle++) await world.step([]);
    expect(world.listedFindingIds("critical_condition")).toEqual([]);
  });

  it("still closes it when the run that opened a new status issue could not update that", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    world.issuesOf("status")[0].body = "I am on it.";
    world.issuesOf("critical_condition")[0].labels = [];
    world.state = undefined;
    await world.step(["critical_condition 1"], {
      tracker: ({ tickets }) => ({ editIssue: broken, tickets: { ...tickets, swapLabels: broken } }),
    });
    world.state = undefined;
    for (let cycle = 0; cycle < 4; cycle++) await world.step([]);
    expect(world.listedFindingIds("critical_condition")).toEqual([]);
  });

  it("reopens an issue for an agent's first closing since a finding joined, which old state does not know", async () => {
    const world = await startWatching("{operators: [alice], timing: {clear-after: 0s}}");
    await world.step(["critical_condition 1"]);
    const [issue] = world.issuesOf("critical_condition");
    const closeAndStep = async () => {
      await world.as("agent").editIssue(issue.number, { open: false });
      await world.step(["critical_condition 1"]);
      return issue.open;
    };
    expect(await closeAndStep()).toBe(true);
    const oldState = world.state;
    await world.step(["critical_condition 1", "critical_condition 2"]);
    issue.body = "I am on it.";
    world.state = oldState;
    await world.step(["critical_condition 1"]);
    expect([await closeAndStep(), await closeAndStep()]).toEqual([true, false]);
  });

  it("alerts when a resolved condition returns, though the status state was wiped", async () => {
    const world = await startWatching();
    const [status] = world.issuesOf("status");
    for (let episode = 0; episode < 2; episode++) {
      status.body = status.body.split("\n")[0];
      world.state = undefined;
      await world.step(["alert_only_condition 1"]);
      for (let cycle = 0; cycle < 4; cycle++) await world.step([]);
    }
    expect(world.commentsOn("status").filter((body) => readMarker(body).kind === "alert")).toHaveLength(2);
  });

  it.each(["status", "critical_condition"])(
    "finds a closed %s issue whose label was taken off earlier",
    async (type) => {
      const world = await startWatching("operators: [alice]");
      await world.step(["critical_condition 1"]);
      const [issue] = world.issuesOf(type);
      issue.labels = [];
      await world.step(["critical_condition 1"]);
      await world.as("agent").editIssue(issue.number, { open: false });
      world.state = undefined;
      await world.step(["critical_condition 1"], { tracker: () => ({ newestIssues: async () => [] }) });
      expect(world.issuesOf(type)).toMatchObject([{ open: true, labels: [{ name: "watchdog" }] }]);
    },
  );

  it("keeps to the new issue when old state remembers the one without a marker that it replaced", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    const [[first], stale] = [world.issuesOf("critical_condition"), world.state];
    first.body = "I am on it.";
    for (const state of [undefined, stale]) {
      world.state = state;
      await world.step(["critical_condition 1"]);
    }
    expect(first.open).toBe(false);
    expect(world.listedFindingIds("critical_condition")).toEqual(["critical_condition:1"]);
  });

  it("moves every incident to the new issue, even if its text is lost and it predates the new status issue", async () => {
    const world = await startWatching();
    await world.step(Array.from({ length: 12 }, (_, index) => `medium_incident ${index}`));
    await world.step([]);
    const stale = world.state;
    for (const issue of world.forge.issues.all) issue.body = "I am on it.";
    for (const state of [undefined, stale]) {
      world.state = state;
      await world.step(["medium_incident new"]);
    }
    expect(world.listedFindingIds("medium_incident")).toHaveLength(13);
  });

  it.each([[[]], [[3]], [[3, 4]]])(
    "lists an incident again that was lost when its issue was restored from an older copy, and joined by %j",
    async (later) => {
      const world = await startWatching();
      const saved = [];
      for (const observations of [["medium_incident 1"], [], ["medium_incident 2"], []]) {
        await world.step(observations);
        saved.push(world.state);
      }
      world.issuesOf("medium_incident")[0].body = "I am on it.";
      world.state = saved[1];
      await world.step([]);
      for (const subject of later) await world.step([`medium_incident ${subject}`]);
      world.state = saved[3];
      await world.step([]);
      const expected = [1, 2, ...later].map((subject) => `medium_incident:${subject}`);
      expect(world.listedFindingIds("medium_incident").sort()).toEqual(expected);
    },
  );

  it("keeps an incident that only its issue's marker lists, until the ledger is written again", async () => {
    const world = await startWatching();
    await world.step(["medium_incident 1"]);
    const [issue] = world.issuesOf("medium_incident");
    issue.body = issue.body.split("\n")[0];
    world.state = undefined;
    await world.step(["medium_incident 1"], { tracker: () => ({ editIssue: broken }) });
    issue.body = "I am on it.";
    await world.step([]);
    expect(world.listedFindingIds("medium_incident")).toEqual(["medium_incident:1"]);
  });

  it.each([
    ["old", true],
    ["the latest", false],
  ])("reopens a wiped issue that an operator closed, if its list is from %s state: %s", async (age, isReopened) => {
    const world = await startWatching("{operators: [alice], timing: {clear-after: 0s}}");
    const both = ["critical_condition 1", "critical_condition 2"];
    await world.step(both);
    const stale = world.state;
    world.waitMinutes(15);
    await world.step(age === "old" ? ["critical_condition 2"] : both);
    const [issue] = world.issuesOf("critical_condition");
    await world.as("alice").editIssue(issue.number, { body: "I am on it.", open: false });
    if (age === "old") world.state = stale;
    await world.step(both);
    expect(issue.open).toBe(isReopened);
  });

  it("closes an issue with no label that old state does not know, when the status issue is wiped too", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    const stale = world.state;
    await world.step(["critical_condition 1"]);
    const [issue] = world.issuesOf("critical_condition");
    issue.labels = [];
    world.issuesOf("status")[0].body = "I am on it.";
    world.state = stale;
    await world.step([]);
    expect(issue.open).toBe(false);
  });

  it("keeps to the new status issue when the one that it replaced is found again", async () => {
    const world = await startWatching();
    const [lost] = world.forge.issues.all.splice(0);
    world.state = undefined;
    world.waitMinutes(60);
    await world.step(["alert_only_condition 1"]);
    world.forge.issues.all.unshift(lost);
    await world.step(["alert_only_condition 1"]);
    expect(world.webhook.posts).toEqual(["+alert_only_condition:1"]);
    expect(world.forge.issues.all.map(({ open }) => open)).toEqual([false, true]);
  });

  it("dates the watch from the first status issue, when the one that replaced it is wiped", async () => {
    const world = await startWatching();
    const [first] = world.issuesOf("status");
    for (let count = 0; count < 500; count++) await world.as("agent").createComment(first.number, "Noted.");
    await world.step([]);
    const [second] = world.issuesOf("status");
    second.body = second.body.split("\n")[0];
    world.state = undefined;
    await world.step([{ finding: "medium_incident 1", since: first.createdAt + 60_000 }]);
    expect(world.listedFindingIds("medium_incident")).toEqual(["medium_incident:1"]);
  });

  it("still finds the alerts on a full status issue after a clock that was days ahead", async () => {
    const world = await startWatching();
    const [first] = world.issuesOf("status");
    const incident = { finding: "alert_only_incident 1", since: world.forge.now + 1000 };
    await world.step([incident]);
    for (let count = 0; count < 500; count++) await world.as("agent").createComment(first.number, "Noted.");
    await world.step([]);
    const lead = 9 * 24 * 3_600_000;
    await world.step([], { now: world.forge.now + lead, clockLead: () => lead });
    expect((await world.step([incident])).writes).not.toContain("done alert");
  });

  it("does not go back to a full status issue that was closed before it was replaced", async () => {
    const world = await startWatching();
    const [first] = world.issuesOf("status");
    for (let count = 0; count < 500; count++) await world.as("agent").createComment(first.number, "Noted.");
    await world.as("alice").editIssue(first.number, { open: false });
    await world.step([]);
    const second = world.forge.issues.all.at(-1);
    second.body = second.body.split("\n")[0];
    world.state = undefined;
    await world.step([]);
    expect(world.forge.issues.all).toEqual([first, second]);
  });
});

describe("an alert", () => {
  const alertCount = (world) => world.commentsOn("status").filter((body) => readMarker(body)?.kind === "alert").length;
  const steps = async (world, count, observations, options = {}) => {
    for (let cycle = 0; cycle < count; cycle++) await world.step(observations, options);
  };

  it("stays logged if the edit that logged it seemed to fail, and state is then saved in the same issue", async () => {
    const world = await startWatching();
    let editCount = 0;
    const tracker = (real) => ({
      editIssue: (...args) => real.editIssue(...args).then(() => (editCount++ === 0 ? broken() : undefined)),
    });
    await world.step(["alert_only_condition 1"], { stateInIssue: true, tracker });
    expect(readPostState(world.issuesOf("status")[0].body).sent).toHaveLength(1);
  });

  it("is not repeated if it went unlogged, and its finding has to wait again after lost state", async () => {
    const world = await startWatching();
    const tracker = (real) => ({
      editIssue: (...args) => (alertCount(world) > 0 ? broken() : real.editIssue(...args)),
    });
    while (alertCount(world) === 0) await world.step(["alert_only_medium 1"], { tracker });
    world.state = undefined;
    world.waitMinutes(15);
    await steps(world, 8, ["alert_only_medium 1"]);
    expect(alertCount(world)).toBe(1);
  });

  it("is posted for a relapse, after a clock that was ahead has filled the list of ended alerts", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    const many = Array.from({ length: 40 }, (_, index) => `alert_only_condition other${index}`);
    await steps(world, 3, many);
    await world.step([], { now: world.forge.now + 30 * DAY });
    const before = alertCount(world);
    const sameStart = [{ finding: "alert_only_condition 1", since: world.forge.now }];
    for (const observations of [sameStart, [], sameStart]) await world.step(observations);
    expect(alertCount(world) - before).toBe(2);
  });

  it("is posted for a relapse, after the status issue was restored from a copy that predates the first", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    world.script.unchecked = [{ isUnchecked: true, subject: "2", reason: "It is broken.", failed: true }];
    await steps(world, 3, []);
    const stale = world.state;
    await steps(world, 3, []);
    for (const observations of [["alert_only_condition 1"], []]) await world.step(observations);
    const [status] = world.issuesOf("status");
    status.body = status.body.split("\n")[0];
    world.state = stale;
    for (const observations of [[], ["alert_only_condition 1"]]) await world.step(observations);
    expect(alertCount(world)).toBe(2);
  });

  it.each([
    ["is posted for a relapse", [[], []], 2],
    ["is not repeated", [["alert_only_condition 1"]], 1],
  ])(
    "%s, after the status issue was restored from a copy that another issue shows to be old",
    async (_, between, count) => {
      const world = await startWatching("timing: {clear-after: 0s}");
      const episode = () => [{ finding: "alert_only_condition 1", since: world.forge.now }];
      const first = episode();
      await world.step(first);
      const stale = world.state;
      world.waitMinutes(30);
      for (const observations of between) await world.step(["medium_incident 1", ...observations]);
      world.issuesOf("status")[0].body = "I am on it.";
      world.state = stale;
      await steps(world, 2, count === 2 ? episode() : first);
      expect(alertCount(world)).toBe(count);
    },
  );

  it("for a relapse is not repeated if it went unlogged while many other alerts ended", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    const many = Array.from({ length: 40 }, (_, index) => `alert_only_condition other${index}`);
    await steps(world, 3, [...many, "alert_only_condition 1"]);
    await world.step(many);
    const before = alertCount(world);
    const tracker = (real) => ({
      createComment: (...args) => real.createComment(...args).then(broken),
      comments: (number) => (alertCount(world) > before ? broken() : real.comments(number)),
    });
    await world.step(["alert_only_condition 1"], { tracker });
    await world.step(["alert_only_condition 1"]);
    expect(alertCount(world) - before).toBe(1);
  });

  it("for a relapse is not repeated if it went unlogged, and was out of sight while many other alerts ended", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    const many = Array.from({ length: 40 }, (_, index) => `alert_only_condition other${index}`);
    await steps(world, 3, [...many, "alert_only_condition 1"]);
    await world.step(many);
    const before = alertCount(world);
    await world.step([...many, "alert_only_condition 1"], { tracker: () => ({ editIssue: broken }) });
    world.state = undefined;
    world.script.unchecked = [{ isUnchecked: true, subject: "1", reason: "It is broken.", failed: true }];
    await world.step([]);
    world.script.unchecked = [];
    await world.step(["alert_only_condition 1"]);
    expect(alertCount(world) - before).toBe(1);
  });

  it("is not repeated if it went unlogged, and a clock that had jumped then hid its finding", async () => {
    const world = await startWatching();
    await world.step(["alert_only_condition 1"], { tracker: () => ({ editIssue: broken }) });
    world.state = undefined;
    await world.step([], { now: world.forge.now + 20 * DAY, clockLead: () => 20 * DAY });
    await world.step(["alert_only_condition 1"]);
    expect(alertCount(world)).toBe(1);
  });

  it("is not repeated if it went unlogged, and state was lost during a pause that followed", async () => {
    const world = await startWatching("operators: [alice]");
    await world.step(["alert_only_condition 1"], { tracker: () => ({ editIssue: broken }) });
    await world.as("alice").createComment(world.issuesOf("status")[0].number, "/watchdog pause 30m");
    world.state = undefined;
    await steps(world, 8, ["alert_only_condition 1"]);
    expect(alertCount(world)).toBe(1);
  });

  it("dates a relapse anew, although old state still has the episode before it", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    await world.step(["alert_only_condition 1"]);
    const stale = world.state;
    await world.step([]);
    world.state = stale;
    expect((await world.step(["alert_only_condition 1"])).findings).toMatchObject([{ since: world.forge.now }]);
  });
});

it.each([
  ["ahead", 30 * DAY, undefined],
  ["behind the forge's", -DAY / 8, -DAY / 8],
])("waits its usual six cycles for a health report, after one from a clock that was %s", async (_, skew, lead) => {
  const world = await startWatching();
  world.waitMinutes(30);
  await world.step(["critical_condition 1"], { now: world.forge.now + 5 * 60_000 + skew, clockLead: () => lead });
  const reported = [];
  for (let cycle = 0; cycle < 6; cycle++)
    reported.push((await world.step(["critical_condition 2"])).writes.includes("done health-report"));
  expect(reported).toEqual([false, false, false, false, false, true]);
});

it.each([
  ["current", "muted"],
  ["last-good", "due"],
])("under a %s config, a finding whose cause was not seen in this cycle is %s", async (configTrust, status) => {
  const world = await startWatching();
  await world.step(["critical_condition 1"]);
  const symptom = { finding: "high_condition 1", mutedBy: ["critical_condition"] };
  expect((await world.step([symptom], { configTrust })).findings).toMatchObject([{ status }]);
});
