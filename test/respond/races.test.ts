import { describe, expect, it } from "vitest";
import { WatchdogError } from "../../src/model/errors.js";
import { readMarker } from "../../src/text/marker.js";
import { memoryDispatcher, memoryWebhook } from "../support/outlets.js";
import { broken, scriptedWorld } from "../support/world.js";

const FORGE_DOWN = { forge: new WatchdogError("The forge is down.") };

async function watched(config = "") {
  const w = scriptedWorld(config);
  const [hook, server] = [memoryWebhook(), memoryDispatcher(w.forge)];
  w.outlets = { webhook: hook, dispatcher: server };
  await w.cycle();
  const step = (truth, options = {}) => {
    w.script.truth = truth;
    w.wait(5);
    return w.cycle(options);
  };
  const listed = (type) => w.issuesOf(type).flatMap(({ open, body }) => (open ? readMarker(body).findings : []));
  return Object.assign(w, { hook, server, step, listed });
}

/** A cycle's options, so that `meanwhile` happens between its last look at the forge and its first such write. */
function before(verb, meanwhile) {
  let waiting = true;
  const tracker = (real) => ({
    async [verb](...args) {
      if (waiting) await meanwhile();
      waiting = false;
      return real[verb](...args);
    },
  });
  return { tracker };
}

describe("between a look and a write", () => {
  it("files again an incident that an overlapping run wrote over", async () => {
    const w = await watched();
    await w.step(["crash 1"]);
    const overtake = before("editIssue", () => w.step(["crash 3"]));
    await w.step(["crash 2"], { ...overtake, save: false });
    await w.step([]);
    expect(w.listed("crash").sort()).toEqual(["crash:1", "crash:2", "crash:3"]);
  });

  it("takes an operator's closing for no acknowledgement of what was not listed yet", async () => {
    const w = await watched();
    await w.step(["crash 1"]);
    const close = before("editIssue", () => w.as("alice").editIssue(w.issuesOf("crash")[0].number, { open: false }));
    await w.step(["crash 2"], close);
    await w.step([]);
    expect(w.listed("crash")).toContain("crash:2");
  });
});

describe("a comment that two runs posted", () => {
  const BOTH = ["fire 1", "fire 2"];

  /** Leaves it there twice, as when the second run did not live to look again. */
  async function doubled(options) {
    const w = await watched();
    await w.step(["fire 1"]);
    await w.step(BOTH, options);
    await w.forge.tracker().createComment(w.issuesOf("fire")[0].number, w.commentsOn("fire")[0]);
    return w;
  }

  it("is deleted though neither run recorded it", async () => {
    const sparingStatus = (real) => (number, change) =>
      readMarker(change.body).type === "status" ? broken() : real.editIssue(number, change);
    const w = await doubled({ tracker: (real) => ({ editIssue: sparingStatus(real) }) });
    await w.step(BOTH);
    expect(w.commentsOn("fire")).toHaveLength(1);
  });

  it.each([
    ["the forge", FORGE_DOWN],
    ["the comments", { tracker: () => ({ comments: broken }) }],
    ["deleting", { tracker: () => ({ deleteComment: broken }) }],
  ])("is deleted though %s failed in the cycles after it", async (_, fault) => {
    const w = await doubled({});
    for (let cycle = 0; cycle < 4; cycle++) await w.step(BOTH, fault);
    await w.step(BOTH);
    expect(w.commentsOn("fire")).toHaveLength(1);
  });
});

describe("dispatch", () => {
  const CONFIG = "dispatch: { quality-enforcer: enforcer, state-reconciler: reconciler, test-skipper: skipper }";

  it("keeps to the day's cap when overlapping runs send agents in different roles", async () => {
    const w = await watched(`${CONFIG}\ncaps: { dispatches-per-day: 1 }`);
    const create = async (...args) => {
      await w.step(["flaky 1"]);
      return w.server.create(...args);
    };
    await w.step(["red 1"], { outlets: { dispatcher: { ...w.server, create } } });
    expect(w.server.sent()).toHaveLength(1);
  });

  it("asks once for a human, and sends one agent, when overlapping runs date a finding differently", async () => {
    const w = await watched(`${CONFIG}\ncaps: { dispatches-per-episode: 1 }`);
    await w.step(["red 1"]);
    for (let cycle = 0; cycle < 4; cycle++) await w.step([]);
    const overtake = before("editIssue", () => w.cycle({ now: w.forge.now + 60_000 }));
    await w.step(["red 1"], overtake);
    for (let cycle = 0; cycle < 15; cycle++) await w.step(["red 1"]);
    expect(w.server.sent()).toHaveLength(2);
    expect(w.commentsOn("red").filter((body) => readMarker(body).kind === "needs-human")).toHaveLength(1);
  });

  it("asks once for a human when overlapping runs both find the cap reached", async () => {
    const w = await watched(`${CONFIG}\ncaps: { dispatches-per-day: 0 }`);
    w.script.truth = ["red 1"];
    await Promise.all([w.cycle(), w.cycle({ now: w.forge.now + 60_000 })]);
    await w.step(["red 1"]);
    expect(w.commentsOn("red")).toHaveLength(1);
  });

  it("prompts no session until it has seen that no other run made one", async () => {
    const w = await watched(CONFIG);
    const sessions = (text) => (w.server.all.length > 0 ? broken() : w.server.sessions(text));
    await w.step(["red 1"], { outlets: { dispatcher: { ...w.server, sessions } } });
    expect(w.server.sent()).toEqual([]);
    await w.step(["red 1"]);
    expect(w.server.all).toMatchObject([{ prompts: [{ agent: "enforcer" }] }]);
  });
});

describe("the webhook, while the forge is down", () => {
  it("is told nothing again when the state is on that forge", async () => {
    const w = await watched();
    await w.step(["fire 1"]);
    const store = { place: "the forge", read: broken, write: broken };
    for (let cycle = 0; cycle < 3; cycle++) await w.step(["fire 1", "fire 2"], { ...FORGE_DOWN, store });
    await w.step(["fire 1", "fire 2"]);
    expect(w.hook.posts).toEqual(["+fire:1", "+fire:2"]);
  });

  it("is not told again afterwards what only the status issue remembered", async () => {
    const w = await watched();
    await w.step(["crash 1"]);
    w.state = undefined;
    await w.step(["fire 1"], FORGE_DOWN);
    await w.step(["fire 1"]);
    expect(w.hook.posts).toEqual(["+crash:1", "+fire:1"]);
  });
});

describe("an alert on a condition", () => {
  const siren = [{ what: "siren 1", since: 1 }];
  const alerts = (w) => w.commentsOn("status").filter((body) => readMarker(body).kind === "alert");

  it("is not repeated when its run died, and the next could not see the condition", async () => {
    const w = await watched();
    await w.step(siren, { tracker: () => ({ editIssue: broken }), save: false });
    w.script.down = true;
    await w.step(siren);
    w.script.down = false;
    await w.step(siren);
    expect(alerts(w)).toHaveLength(1);
  });

  it("comes again after it resolved, though the evidence gives the same start", async () => {
    const w = await watched();
    for (const truth of [siren, [], [], [], [], siren]) await w.step(truth);
    expect(alerts(w)).toHaveLength(2);
  });
});

it("repeats on a new status issue no alert that is on the one before", async () => {
  const w = await watched();
  const { state } = w;
  await w.step(["bang 1"]);
  for (let said = 0; said < 500; said++) await w.as("agent").createComment(w.issuesOf("status")[0].number, "Noted.");
  await w.step([]);
  w.state = state;
  await w.step(["bang 1"]);
  expect(w.forge.issues.comments.filter(({ body }) => readMarker(body)?.kind === "alert")).toHaveLength(1);
});

it("posts one health report when a run overlaps with the one that replaces the status issue", async () => {
  const w = await watched();
  await w.step(["fire 1"]);
  for (let said = 0; said < 500; said++) await w.as("agent").createComment(w.issuesOf("status")[0].number, "Noted.");
  w.wait(30);
  await w.step(
    ["fire 1"],
    before("createComment", () => w.cycle()),
  );
  expect(w.forge.issues.comments.filter(({ body }) => readMarker(body)?.kind === "health-report")).toHaveLength(1);
});

it("files an incident that a clock which was put back dates before the watching", async () => {
  const w = await watched();
  await w.step([{ what: "crash 1", since: w.forge.now + 60_000 }], { now: w.forge.now - 3_600_000 });
  expect(w.listed("crash")).toEqual(["crash:1"]);
});

describe("after agents have meddled and state is lost", () => {
  it("still closes an open issue that lost its label", async () => {
    const w = await watched();
    await w.step(["fire 1"]);
    w.issuesOf("fire")[0].labels = [];
    w.state = undefined;
    for (let cycle = 0; cycle < 4; cycle++) await w.step([]);
    expect(w.listed("fire")).toEqual([]);
  });

  it("alerts on a new episode though the status ledger has begun to count again", async () => {
    const w = await watched();
    const [status] = w.issuesOf("status");
    for (let episode = 0; episode < 2; episode++) {
      status.body = status.body.split("\n")[0];
      w.state = undefined;
      await w.step(["siren 1"]);
      for (let cycle = 0; cycle < 4; cycle++) await w.step([]);
    }
    expect(w.commentsOn("status").filter((body) => readMarker(body).kind === "alert")).toHaveLength(2);
  });

  it("does not go back to a full status issue that was closed before it was replaced", async () => {
    const w = await watched();
    const [first] = w.issuesOf("status");
    for (let said = 0; said < 500; said++) await w.as("agent").createComment(first.number, "Noted.");
    await w.as("alice").editIssue(first.number, { open: false });
    await w.step([]);
    const second = w.forge.issues.all.at(-1);
    second.body = second.body.split("\n")[0];
    w.state = undefined;
    await w.step([]);
    expect(w.forge.issues.all).toEqual([first, second]);
  });
});
