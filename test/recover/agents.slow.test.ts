// Tests when an agent is steered, retried, resumed or halted, how often, and who is told.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../src/model/errors.js";
import { ALL_ACTIONS, recoveryWorld } from "./agents-support.js";

const MINUTE = 60_000;
const DAY_IN_MINUTES = 24 * 60;
const OVERLOADED = { status: 529, message: "Overloaded" };
const WITH_BUDGET = (budget: string) => `${ALL_ACTIONS}\nbudgets: { ${budget} }`;

describe("steer", () => {
  it("is off by default", async () => {
    const { start, cycle, acts, notified } = recoveryWorld("");
    start("a").loop();
    expect([(await cycle()).results, acts, notified()]).toEqual([[], [], ["looping_supervisor a"]]);
  });

  it("interrupts and prompts once, in its own words, and pages nobody", async () => {
    const { start, cycle, acts, prompts, notified } = recoveryWorld();
    const agent = start("a", { title: "Secret title" });
    agent.loop();
    expect(await cycle()).toMatchObject({ results: ["verified steer"], findings: [{ status: "muted" }] });
    expect((await cycle(5)).results).toEqual(["skipped steer"]);
    agent.work();
    expect(await cycle(5)).toMatchObject({ results: [], findings: [] });
    expect([acts, notified()]).toEqual([["interrupt a", "prompt a"], []]);
    expect(prompts[0]).toMatch(/The same call gave the same result 6 times in a row\. These were shell calls\./);
    expect(prompts[0]).not.toMatch(/secret|old text/i);
  });

  it("says in a dry run what it would do and why, and stores no attempt", async () => {
    const { start, cycle, acts, logs } = recoveryWorld("agents: { recover: steer }");
    start("a").loop();
    expect(await cycle(0, { apply: false })).toMatchObject({
      results: ["planned steer"],
      reason: expect.stringMatching(/^It would interrupt it and ask it to try another approach\. The same call/),
      findings: [{ status: "due" }],
    });
    expect([acts, logs.size]).toEqual([[], 0]);
  });

  it.each([
    ["agents: { recover: [steer] }", "capped steer", 6],
    [ALL_ACTIONS, "verified halt", 7],
  ])("gets three attempts, and then a person: %s", async (config, last, actCount) => {
    const { start, cycle, acts, notified } = recoveryWorld(config);
    const agent = start("a");
    const results = [];
    for (let n = 0; n < 4; n++) {
      expect(notified()).toEqual([]);
      agent.loop();
      results.push(...(await cycle(2)).results);
    }
    expect(results).toEqual(["verified steer", "verified steer", "verified steer", last]);
    for (let n = 0; n < 3; n++) expect((await cycle(60)).findings).toMatchObject([{ status: "due" }]);
    expect([acts.length, notified()]).toEqual([actCount, ["looping_supervisor a"]]);
  });

  it.each([
    ["only replies", "finished", /has only replied since/],
    ["hangs", "working", /The same call gave/],
  ])("tells a person after 15 minutes if the steered agent %s", async (_, state, summary) => {
    const { start, cycle, acts, notified, webhook } = recoveryWorld();
    const script = start("a").loop();
    await cycle();
    script.set({ state });
    await cycle(14);
    expect(notified()).toEqual([]);
    await cycle(1);
    expect(webhook.bodies[0].new).toMatchObject([
      { type: "looping_supervisor", summary: expect.stringMatching(summary) },
    ]);
    expect(acts).toHaveLength(2);
  });

  it("starts counting anew once the agent has worked for a while", async () => {
    const { start, cycle } = recoveryWorld();
    const agent = start("a");
    for (let episode = 0; episode < 5; episode++) {
      agent.loop();
      expect((await cycle(1)).results).toEqual(["verified steer"]);
      await cycle(14);
      agent.work();
      await cycle(2);
    }
  });

  it("tells a person what evidence was lacking, with no path where strangers can read it", async () => {
    const { start, cycle, acts, trouble, webhook } = recoveryWorld();
    start("a").loop();
    trouble.inUse.add("a");
    expect(JSON.stringify(await cycle(0, { public: true, apply: false }))).not.toContain("alice");
    await cycle();
    expect(acts).toEqual([]);
    expect(webhook.bodies[0].new[0].evidence.at(-1).text).toBe("No steer: Unsent text waits in /home/alice/pane.");
  });

  it.each([
    ["leaves its loop", (agent) => agent.work()],
    ["finishes", (agent) => agent.script.set({ state: "finished" })],
    [
      "opens a dialog",
      (agent) => agent.script.set({ state: "blocked", blocked: { on: "permission", what: "", since: 0 } }),
    ],
    ["is prompted by a person", (agent) => agent.hearFromPerson()],
  ])("does nothing to an agent that %s between the audit and the second look", async (_, change) => {
    const { start, cycle, acts, trouble } = recoveryWorld("agents: { recover: [steer] }");
    const agent = start("a");
    agent.loop();
    trouble.beforeCall = async (name) => name === "look" && change(agent);
    expect([(await cycle()).results, acts]).toEqual([["skipped steer"], []]);
  });

  it("spares a model that thinks, even if the first look at its pane was refused", async () => {
    const { start, cycle, acts, trouble } = recoveryWorld();
    start("a").work();
    expect((await cycle(20)).results).toEqual(["verified steer"]);
    trouble.thinking.add("a");
    trouble.inUse.add("a");
    trouble.beforeCall = async (name) => name === "look" && trouble.inUse.clear();
    expect((await cycle(20)).reason).toMatch(/still writing or thinking/);
    expect(acts).toEqual(["interrupt a", "prompt a"]);
  });

  it("interrupts a silent model, but no call that is still running", async () => {
    const { start, cycle, acts } = recoveryWorld();
    start("silent").work();
    start("building").script.shell("make", "", 0, { status: "running" });
    await cycle(31);
    expect(acts).toEqual(["interrupt silent", "prompt silent"]);
  });

  it.each([
    [0, ["interrupt a", "prompt a"]],
    [1, []],
  ])("answers a sub-agent's loop through its parent, unless another works: %i", async (others, expected) => {
    const { start, cycle, acts } = recoveryWorld();
    start("a").work();
    start("child", { parentId: "a" }).loop();
    if (others) start("sibling", { parentId: "a" }).work();
    await cycle();
    expect(acts).toEqual(expected);
  });

  it.each(["{ type: looping_supervisor }", "{ subject: a }"])("obeys the silence %s", async (silence) => {
    const { start, cycle, acts } = recoveryWorld(`${ALL_ACTIONS}\nsilences: [${silence}]`);
    start("a").loop();
    expect([(await cycle()).reason, acts]).toEqual(["It is silenced in the config.", []]);
  });

  it("waits during a pause, which does not stop a halt", async () => {
    const { world, start, cycle, acts } = recoveryWorld(`${WITH_BUDGET("session: 5")}\noperators: alice`);
    await cycle();
    await world.as("alice").createComment(world.issuesOf("status")[0].number, "/watchdog pause 1h");
    start("looping").loop();
    start("costly").work().spent("6", "model", 1000);
    expect([(await cycle(1)).reason, acts]).toEqual(["The watchdog is paused.", ["interrupt costly"]]);
  });

  it.each([
    ["last-good", ["interrupt costly"]],
    ["none", []],
  ])("under an invalid config whose trust is %s, does %j", async (configTrust, expected) => {
    const { start, cycle, acts } = recoveryWorld(WITH_BUDGET("session: 5"));
    start("costly").work().spent("6", "model", 1000);
    await cycle(0, { configTrust });
    expect(acts).toEqual(expected);
  });

  it("is verified by a later cycle, or else reported as failed", async () => {
    const { start, cycle, prompts, trouble, notified } = recoveryWorld();
    const [late] = ["late", "never"].map((id) => trouble.deaf.add(id) && start(id).loop());
    expect((await cycle()).results).toEqual(["done steer", "done steer"]);
    late.set({ state: "finished", recoveryReference: /reference (\w+)/.exec(prompts[0])[1] });
    expect([(await cycle(1)).results, notified()]).toEqual([["verified steer"], []]);
    expect([(await cycle(1)).results, notified()]).toEqual([["failed steer"], ["looping_supervisor never"]]);
    expect((await cycle(30)).results).toEqual([]);
    expect(prompts).toHaveLength(2);
  });
});

describe("retry", () => {
  it("backs off, and tells a person after three attempts", async () => {
    const { start, cycle, acts, notified } = recoveryWorld();
    const agent = start("a");
    const minutes = [];
    for (let minute = 0; notified().length === 0; minute++) {
      agent.fail(OVERLOADED);
      if ((await cycle(1)).results.includes("verified retry")) minutes.push(minute);
    }
    await cycle(300);
    expect([minutes, acts.length, notified()]).toEqual([[0, 4, 12], 3, ["session_stalled a"]]);
  });

  it("starts counting anew once the agent has got a call through", async () => {
    const { start, cycle } = recoveryWorld();
    const agent = start("a");
    for (let n = 0; n < 5; n++) {
      agent.work(1);
      agent.fail(OVERLOADED);
      expect((await cycle(1)).results).toEqual(["verified retry"]);
    }
  });

  it.each([
    [{ status: 401 }, false],
    [{ status: 403 }, false],
    [{ status: 400, message: "Invalid request" }, false],
    [{ status: 429, message: "You exceeded your current quota" }, false],
    [{ message: "Something new" }, false],
    [{ kind: "other", message: "Connection lost" }, false],
    [{ status: 429 }, true],
    [{ status: 503 }, true],
    [{ message: "stream disconnected before completion" }, true],
    [{ limit: {} }, false],
    [{ limit: { resetsAt: 1, resumesItself: true } }, false],
  ])("on %j: %s", async (error, isRetried) => {
    const { start, cycle, acts } = recoveryWorld();
    start("a").fail(error);
    await cycle();
    expect(acts).toEqual(isRetried ? ["prompt a"] : []);
  });

  it("prompts every agent on a limit at its reset, and none before, however late the cycle", async () => {
    const { start, cycle, acts, notified, now } = recoveryWorld();
    for (const id of ["a", "b"]) start(id).fail({ limit: { resetsAt: now() + 60 * MINUTE } });
    expect(await cycle(59)).toMatchObject({ findings: [{ type: "agent_limited", status: "shown" }] });
    expect(acts).toEqual([]);
    expect(await cycle(30)).toMatchObject({ findings: [{ severity: "high", status: "muted" }] });
    expect([acts, notified()]).toEqual([["prompt a", "prompt b"], []]);
  });

  it("names the agent whose prompt was lost, and not another that was on the same limit", async () => {
    const { start, cycle, trouble, now } = recoveryWorld();
    const [a] = ["a", "b"].map((id) => {
      const agent = start(id);
      agent.fail({ limit: { resetsAt: now() + MINUTE } });
      return agent;
    });
    trouble.deaf.add("b");
    expect((await cycle(30)).found).toEqual(["agent_limited a"]);
    a.work();
    expect((await cycle(5)).found).toEqual(["agent_limited b"]);
  });

  it("waits out a weekly limit", async () => {
    const { start, cycle, acts, notified, now } = recoveryWorld();
    start("a", { isOpen: true }).fail({ limit: { resetsAt: now() + 3 * DAY_IN_MINUTES * MINUTE } });
    expect((await cycle(2 * DAY_IN_MINUTES)).found).toEqual(["agent_limited a"]);
    expect(acts).toEqual([]);
    expect([(await cycle(DAY_IN_MINUTES + 1)).results, notified()]).toEqual([["verified retry"], []]);
  });

  it("leaves an agent that has stood still for over a day to a person", async () => {
    const { start, cycle, acts, notified, now } = recoveryWorld();
    start("a", { isOpen: true }).fail(OVERLOADED);
    start("b", { isOpen: true }).fail({ limit: { resetsAt: now() + 60 * MINUTE } });
    start("c", { isOpen: true }).work();
    expect(await cycle(2 * DAY_IN_MINUTES)).toMatchObject({ reason: expect.stringContaining("over a day") });
    expect([acts, notified().sort()]).toEqual([[], ["agent_limited b", "session_stalled a", "session_stalled c"]]);
  });
});

describe("resume", () => {
  it.each([
    [55, ["launch a"], []],
    [61, [], ["agent_died a"]],
  ])("of an agent last seen alive %i minutes ago", async (minutes, expectedActs, expectedMessages) => {
    const { start, cycle, acts, notified } = recoveryWorld();
    const agent = start("a");
    agent.work();
    await cycle();
    agent.die();
    const { agents } = await cycle(minutes);
    await cycle(1);
    expect([acts, notified(), agents[0].state]).toEqual([expectedActs, expectedMessages, acts[0] ? "working" : "dead"]);
  });

  it("starts no twin of a process that does not come up, and then tells a person", async () => {
    const { start, cycle, acts, trouble, notified } = recoveryWorld();
    const agent = start("a");
    await cycle();
    agent.work();
    agent.die();
    trouble.deaf.add("a");
    for (let n = 0; n < 6; n++) await cycle(1);
    expect([acts, notified()]).toEqual([["launch a"], ["agent_died a"]]);
  });

  it("gives up on an agent that keeps dying", async () => {
    const { start, cycle, acts, notified } = recoveryWorld();
    const agent = start("a");
    await cycle();
    for (let n = 0; n < 6; n++) {
      agent.die();
      await cycle(2);
    }
    expect([acts.length, notified()]).toEqual([3, ["agent_died a"]]);
  });
});

describe("halt", () => {
  it("is made again whenever the agent restarts by itself, and not after a person's prompt", async () => {
    const { start, cycle, acts, notified } = recoveryWorld(WITH_BUDGET("session: 5"));
    const agent = start("a");
    for (let n = 0; n < 5; n++) {
      agent.work().spent("6", "model", 1000);
      expect((await cycle(1)).agents).toMatchObject([{ state: "idle", detail: "Halted" }]);
      expect((await cycle(1)).results).toEqual([]);
    }
    agent.hearFromPerson();
    for (let n = 0; n < 3; n++) expect(agent.work() && (await cycle(1)).results).toEqual([]);
    expect([acts, notified()]).toEqual([Array(5).fill("interrupt a"), ["budget_exceeded a"]]);
  });

  it("for an hour's budget stops every working agent that is not in use, and restarts none", async () => {
    const { start, cycle, acts, trouble } = recoveryWorld(WITH_BUDGET("hour: 5"));
    start("costly").work().spent("6", "model", 1000);
    start("cheap").work();
    start("used").work();
    start("failed").fail(OVERLOADED);
    start("finished").script.set({ state: "finished" });
    trouble.inUse.add("used");
    await cycle();
    expect(acts).toEqual(["interrupt costly", "interrupt cheap"]);
  });

  it("holds when the audits run as separate steps", async () => {
    const { start, cycle, acts } = recoveryWorld(WITH_BUDGET("session: 5"));
    const agent = start("a");
    agent.work().spent("6", "model", 1000);
    await cycle(0, { only: ["spend"] });
    agent.fail(OVERLOADED);
    await cycle(1, { only: ["supervisor-health"] });
    expect(acts).toEqual(["interrupt a"]);
  });
});

it("warns of a corrupt log, and prompts the agent again only after an hour", async () => {
  const { start, cycle, acts, logs } = recoveryWorld();
  start("a").fail(OVERLOADED);
  logs.set("a", "corrupt");
  for (const minutes of [0, 59]) expect((await cycle(minutes)).audits[0].unchecked[0].reason).toMatch(/found corrupt/);
  expect(acts).toEqual([]);
  expect((await cycle(2)).results).toEqual(["verified retry"]);
});

it("tells nobody of a refusal that only another run's act has caused", async () => {
  const { start, cycle, acts, trouble, notified } = recoveryWorld();
  const agent = start("a");
  await cycle();
  agent.work();
  agent.die();
  const slowRun = {};
  trouble.beforeCall = async (name, run) => {
    if (run !== slowRun || name !== "prepare") return;
    await cycle();
    throw new Refusal("The command of its pane still runs.");
  };
  expect((await cycle(0, {}, slowRun)).reason).toBe("Another watchdog run is recovering it.");
  expect([acts, notified()]).toEqual([["launch a"], []]);
});

it("never acts twice, and leaves nothing half done unreported, however runs overlap and are killed", async () => {
  const runs = fc.array(fc.record({ killedAt: fc.integer({ min: 0, max: 12 }), waits: fc.nat(3) }), {
    minLength: 1,
    maxLength: 3,
  });
  const troubles = {
    loop: ["interrupt a", "prompt a"],
    fail: ["prompt a"],
    die: ["launch a"],
  };
  await fc.assert(
    fc.asyncProperty(fc.constantFrom("loop", "fail", "die"), runs, async (kind, plans) => {
      const { start, cycle, acts, trouble, notified } = recoveryWorld();
      const agent = start("a");
      await cycle();
      agent.work();
      agent[kind](kind === "fail" ? OVERLOADED : undefined);
      trouble.beforeCall = async (_, run) => {
        for (let n = 0; n < run.waits; n++) await new Promise(setImmediate);
        if (run.killedAt-- === 0) await new Promise(() => run.kill());
      };
      const runUntilKilled = (run) =>
        new Promise((kill) => cycle(0, {}, Object.assign(run, { kill })).then(kill)).then(() => {
          run.isKilled = true;
        });
      await Promise.all(plans.map((plan) => runUntilKilled({ ...plan })));
      await cycle();
      expect(acts).toEqual(troubles[kind].slice(0, acts.length));
      expect(acts.length === troubles[kind].length || notified().length > 0).toBe(true);
    }),
    { seed: 15, numRuns: 200 },
  );
});
