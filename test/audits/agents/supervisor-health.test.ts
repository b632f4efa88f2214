// Tests the supervisor-health audit, which finds agent sessions that only sleep, are blocked, have stalled or are
// missing. A supervisor is an agent that the config expects to be running. `world.start(id, n)` starts a session n
// minutes ago.
import { describe, expect, it } from "vitest";
import { createRedactor } from "../../../src/text/redact.js";
import { MINUTES_PER_DAY, MINUTES_PER_HOUR } from "../../support/world.js";
import { fleetWorld, MINUTE, running } from "./support.js";

const setUp = (config = "") => fleetWorld(config, ["supervisor-health"]);
const alertsOf = (world) => world.commentsOn("status").filter((body) => body.includes("Alert:"));

/** Returns the findings one minute before the deadline and at the deadline, which is `minutes` after `time`. */
async function foundBeforeAndAfter(world, time: number, minutes: number) {
  world.forge.now = time + (minutes - 1) * MINUTE;
  const before = (await world.cycle()).found;
  world.waitMinutes(1);
  return [before, (await world.cycle()).found];
}

describe("zombie_supervisor", () => {
  const startSleepingSession = (world, minutes = 40) =>
    world
      .start("a", minutes)
      .shell("sleep 1")
      .shell("sleep 0.7 && echo waiting", "waiting")
      .call(running("sleep 9999"));

  it("is reported after three sleeps and nothing else for 30 minutes", async () => {
    const world = setUp();
    expect(await foundBeforeAndAfter(world, startSleepingSession(world, 0).calls[0].startedAt, 30)).toEqual([
      [],
      ["zombie_supervisor a"],
    ]);
  });

  it("is reported at once after three sleeps under the literal rules, and never after two", async () => {
    const world = setUp("rules: literal");
    startSleepingSession(world, 1);
    world.start("b", 1).shell("sleep 1").shell("sleep 2");
    expect((await world.cycle()).found).toEqual(["zombie_supervisor a"]);
  });

  it("is not reported for a sleep that also does something, or a quoted sleep", async () => {
    const world = setUp();
    for (const [id, command] of ["sleep 60 && gh pr list", "echo 'sleep 60'", "sleep 9; echo x > log"].entries())
      world.start(`s${id}`, 50).times(5, (s, n) => s.at(world.ago(45 - 10 * n)).shell(command, `result ${n}`));
    expect((await world.cycle()).found).toEqual([]);
  });

  it("is not ended by a prompt", async () => {
    const world = setUp();
    startSleepingSession(world).at(world.ago(1)).prompt();
    expect((await world.cycle()).found).toEqual(["zombie_supervisor a"]);
  });

  it("is not reported for a parent whose grandchild works, until that has ended", async () => {
    const world = setUp();
    startSleepingSession(world);
    world.start("b", 30, { parentId: "a", state: "finished" });
    const grandchild = world.start("c", 1, { parentId: "b" }).read("a", "a");
    expect((await world.cycle()).found).toEqual([]);
    grandchild.set({ state: "finished" });
    expect((await world.cycle()).found).toEqual([]);
    world.waitMinutes(5);
    expect((await world.cycle()).found).toEqual(["zombie_supervisor a"]);
  });

  it.each([1, 50])("counts short sleeps from the first, read in %i cycles", async (cycles) => {
    const world = setUp();
    const session = world.start("a", 0).read("a", "a");
    let findings = [];
    for (let cycle = 0; cycle < cycles; cycle++) {
      session.times(200 / cycles, () => session.shell("sleep 10"));
      world.forge.now = session.session.lastActiveAt;
      ({ findings } = await world.cycle());
    }
    expect(findings).toMatchObject([{ type: "zombie_supervisor", since: session.calls[1].startedAt }]);
  });

  it("starts its count again after work that no cycle saw", async () => {
    const world = setUp();
    const session = world.start("a", 20).times(120, (s) => s.shell("sleep 10"));
    await world.cycle();
    session.read("a", "a").times(100, (s) => s.shell("sleep 10"));
    world.waitMinutes(17);
    expect((await world.cycle()).found).toEqual([]);
  });
});

describe("session_blocked", () => {
  it("is reported after ten minutes on a permission, for the child and not its waiting parent", async () => {
    const world = setUp();
    const since = world.forge.now;
    world.start("parent", 60).call({ tool: "task", kind: "delegate", status: "running" });
    const blocked = { on: "permission", what: "external_directory /etc", since };
    world.start("child", 0, { parentId: "parent", state: "blocked", blocked });
    expect(await foundBeforeAndAfter(world, since, 10)).toEqual([[], ["session_blocked child"]]);
    expect(alertsOf(world)).toEqual([expect.stringContaining("Waiting for a permission since 2027-01-01 12:00 UTC")]);
  });
});

describe("session_stalled", () => {
  const failure = (world, more = {}) => ({
    state: "failed",
    error: { kind: "provider", status: 503, message: "Overloaded", at: world.forge.now, ...more },
  });

  it("is reported after 15 minutes of silence from the model", async () => {
    const world = setUp();
    world.start("a", 0);
    expect(await foundBeforeAndAfter(world, world.forge.now, 15)).toEqual([[], ["session_stalled a"]]);
  });

  it("is reported for a call with no result in a transcript, but not for a long call on a server", async () => {
    const world = setUp();
    world.start("server", 0).call(running("make"));
    const { calls } = world.start("file", 0, { source: "claude-code" }).call(running("make"));
    expect(await foundBeforeAndAfter(world, calls[0].startedAt, 30)).toEqual([[], ["session_stalled file"]]);
  });

  it("is not reported for a subagent whose parent was interrupted", async () => {
    const world = setUp();
    world.start("parent", 59, { source: "claude-code", state: "aborted" });
    world.start("child", 60, { source: "claude-code", parentId: "parent" });
    expect((await world.cycle()).found).toEqual([]);
  });

  it("is reported for a long wait to retry, with its end, and not for a short one", async () => {
    const world = setUp();
    world.start("long", 0, { state: "retrying", retry: { until: world.ago(-10), message: "429" } });
    world.start("short", 0, { state: "retrying", retry: { until: world.ago(-9), message: "429" } });
    expect((await world.cycle()).findings).toMatchObject([
      { subject: { id: "long" }, summary: expect.stringContaining("until 2027-01-01 12:10 UTC") },
    ]);
  });

  it("is reported for a crash or a provider error, and not for an abort, an overflow or a reply cut short", async () => {
    const world = setUp();
    world.start("crash", 61, { state: "crashed" }).call(running("make"));
    world.start("in another process", 20, { state: "crashed" }).call(running("make"));
    world.start("starting", 0, { state: "crashed" });
    world.start("provider", 0, failure(world));
    world.start("abort", 60, { state: "aborted" });
    for (const kind of ["overflow", "output-limit"]) world.start(kind, 60, failure(world, { kind }));
    expect((await world.cycle()).found).toEqual(["session_stalled crash", "session_stalled provider"]);
  });

  it("sends one alert for a provider's outage, however many sessions it stops, and another for a different error", async () => {
    const world = setUp("supervisors: [architect]");
    world.start("a", 0, { agent: "architect", ...failure(world) });
    world.start("b", 0, failure(world));
    await world.cycle();
    world.waitMinutes(20);
    world.start("c", 0, { state: "retrying", retry: { until: world.ago(-MINUTES_PER_HOUR), message: "Overloaded" } });
    expect((await world.cycle()).found).toEqual(["session_stalled a", "session_stalled b", "session_stalled c"]);
    expect(alertsOf(world)).toHaveLength(1);

    world.start("d", 0, failure(world, { status: 401 }));
    await world.cycle();
    expect(alertsOf(world)).toHaveLength(2);
  });
});

describe("missing_supervisor", () => {
  it("matches whole words of an agent's name or a title, and never reports system-watchdog, which is the watchdog itself", async () => {
    const world = setUp(
      "supervisors: [architect, reviewer-pool, reviewer, docs-writer, tester, arch, system-watchdog]",
    );
    world.start("a", 0, { agent: "ca-architect" });
    world.start("b", 0, { title: "[CA-AUTO] Reviewer Pool" });
    world.start("c", 0, { title: "Ask docs-writer (@general subagent)", parentId: "a" });
    world.start("d", 0, { agent: "tester", parentId: "a" });
    expect((await world.cycle()).found).toEqual(
      ["arch", "docs-writer", "reviewer"].map((id) => `missing_supervisor ${id}`),
    );
  });

  it("is reported after 15 idle minutes, or at once under the literal rules", async () => {
    const [world, literal] = [setUp("supervisors: [architect]"), setUp("supervisors: [architect]\nrules: literal")];
    for (const eachWorld of [world, literal]) eachWorld.start("a", 0, { agent: "architect", state: "finished" });
    expect(await foundBeforeAndAfter(world, world.forge.now, 15)).toEqual([[], ["missing_supervisor architect"]]);
    expect((await literal.cycle()).found).toEqual(["missing_supervisor architect"]);
  });

  it("is not reported under the literal rules if its session was still active when the cycle began", async () => {
    const world = setUp("supervisors: [architect]\nrules: literal");
    world.start("a", 0, { agent: "architect", state: "finished", lastActiveAt: world.forge.now + 1000 });
    expect((await world.cycle()).found).toEqual([]);
  });

  it("is unchecked when some sessions could not be read", async () => {
    const world = setUp("supervisors: [architect]");
    world.sessions.gaps = [{ reason: "One folder could not be read." }];
    const { found, audits } = await world.cycle();
    expect(found).toEqual([]);
    expect(audits[0].unchecked).toContainEqual(expect.objectContaining({ subject: "architect" }));
  });
});

describe("a looping session", () => {
  const startLoopingSession = (world, command = "cat diary") =>
    world.start("a", 2).times(8, (s) => s.shell(command, "private words"));

  it("raises one alert and no issue, keeps its finding when it goes silent, and is dropped after a day", async () => {
    const world = setUp();
    startLoopingSession(world);
    await world.cycle();
    world.waitMinutes(2 * MINUTES_PER_HOUR);
    expect((await world.cycle()).found).toEqual(["looping_supervisor a"]);
    expect([alertsOf(world).length, world.issuesOf("looping_supervisor").length]).toEqual([1, 0]);
    world.waitMinutes(MINUTES_PER_DAY);
    expect((await world.cycle()).found).toEqual([]);
  });

  it("is unchecked if it is dated in the future", async () => {
    const world = setUp();
    startLoopingSession(world).set({ lastActiveAt: world.ago(-MINUTES_PER_HOUR) });
    const { found, audits } = await world.cycle();
    expect([found, audits[0].unchecked]).toMatchObject([[], [{ subject: "a" }]]);
  });

  it("is not quoted in a public repository", async () => {
    const world = setUp();
    startLoopingSession(world);
    const { findings } = await world.cycle({ public: true });
    expect(findings).toMatchObject([{ evidence: [{ text: "8 shell calls alike" }] }]);
    expect(JSON.stringify([findings, world.state, alertsOf(world)])).not.toMatch(/diary|private/);
  });

  it.each([0, 90, 110])("shows no part of a secret %i characters into a command", async (offset) => {
    const [configuredSecret, githubToken] = ["f00dfeed".repeat(5), `ghp_${"Z".repeat(36)}`];
    const world = setUp();
    startLoopingSession(world, `curl ${"x".repeat(offset)} ${configuredSecret} ${githubToken}`);
    const { findings } = await world.cycle({ redact: createRedactor([configuredSecret]) });
    expect(findings[0].evidence[0].text).toContain("curl");
    expect(JSON.stringify([findings, world.state, alertsOf(world)])).not.toMatch(/f00d|ghp_|ZZZ/);
  });
});
