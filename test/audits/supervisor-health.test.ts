import { describe, expect, it } from "vitest";
import { redactor } from "../../src/text/redact.js";
import { DAY, HOUR } from "../support/world.js";
import { fleetWorld, MINUTE, running } from "./health/fleet.js";

const health = (config = "") => fleetWorld(config, ["supervisor-health"]);
const alertsOf = (w) => w.commentsOn("status").filter((body) => body.includes("Alert:"));

/** What is found one minute before `minutes` have passed since the session's `time`, and then. */
async function around(w, time: number, minutes: number) {
  w.forge.now = time + (minutes - 1) * MINUTE;
  const before = (await w.cycle()).found;
  w.wait(1);
  return [before, (await w.cycle()).found];
}

describe("zombie_supervisor", () => {
  const asleep = (w, minutes = 40) =>
    w.start("a", minutes).shell("sleep 1").shell("sleep 0.7 && echo waiting", "waiting").call(running("sleep 9999"));

  it("is three sleeps and nothing else for 30 minutes", async () => {
    const w = health();
    expect(await around(w, asleep(w, 0).calls[0].startedAt, 30)).toEqual([[], ["zombie_supervisor a"]]);
  });

  it("is three sleeps at once under the literal rules, and never two", async () => {
    const w = health("rules: literal");
    asleep(w, 1);
    w.start("b", 1).shell("sleep 1").shell("sleep 2");
    expect((await w.cycle()).found).toEqual(["zombie_supervisor a"]);
  });

  it("is not a sleep that also does something, or a quoted one", async () => {
    const w = health();
    for (const [id, command] of ["sleep 60 && gh pr list", "echo 'sleep 60'", "sleep 9; echo x > log"].entries())
      w.start(`s${id}`, 50).times(5, (s, n) => s.at(w.ago(45 - 10 * n)).shell(command, `result ${n}`));
    expect((await w.cycle()).found).toEqual([]);
  });

  it("is not ended by a nudge", async () => {
    const w = health();
    asleep(w).at(w.ago(1)).prompt();
    expect((await w.cycle()).found).toEqual(["zombie_supervisor a"]);
  });

  it("is not a parent whose grandchild works, until that has ended", async () => {
    const w = health();
    asleep(w);
    w.start("b", 30, { parentId: "a", state: "finished" });
    const grandchild = w.start("c", 1, { parentId: "b" }).read("a", "a");
    expect((await w.cycle()).found).toEqual([]);
    grandchild.set({ state: "finished" });
    expect((await w.cycle()).found).toEqual([]);
    w.wait(5);
    expect((await w.cycle()).found).toEqual(["zombie_supervisor a"]);
  });

  it.each([1, 50])("counts short sleeps from the first, read in %i cycles", async (cycles) => {
    const w = health();
    const session = w.start("a", 0).read("a", "a");
    let findings = [];
    for (let cycle = 0; cycle < cycles; cycle++) {
      session.times(200 / cycles, () => session.shell("sleep 10"));
      w.forge.now = session.session.lastActiveAt;
      ({ findings } = await w.cycle());
    }
    expect(findings).toMatchObject([{ type: "zombie_supervisor", since: session.calls[1].startedAt }]);
  });

  it("starts its count again after work that no cycle saw", async () => {
    const w = health();
    const session = w.start("a", 20).times(120, (s) => s.shell("sleep 10"));
    await w.cycle();
    session.read("a", "a").times(100, (s) => s.shell("sleep 10"));
    w.wait(17);
    expect((await w.cycle()).found).toEqual([]);
  });
});

describe("session_blocked", () => {
  it("is ten minutes on a permission, and is the child's and not its waiting parent's", async () => {
    const w = health();
    const since = w.forge.now;
    w.start("parent", 60).call({ tool: "task", kind: "delegate", status: "running" });
    const blocked = { on: "permission", what: "external_directory /etc", since };
    w.start("child", 0, { parentId: "parent", state: "blocked", blocked });
    expect(await around(w, since, 10)).toEqual([[], ["session_blocked child"]]);
    expect(alertsOf(w)).toEqual([expect.stringContaining("Waiting for a permission since 2027-01-01 12:00 UTC")]);
  });
});

describe("session_stalled", () => {
  const failure = (w, more = {}) => ({
    state: "failed",
    error: { kind: "provider", status: 503, message: "Overloaded", at: w.forge.now, ...more },
  });

  it("is 15 minutes of silence from the model", async () => {
    const w = health();
    w.start("a", 0);
    expect(await around(w, w.forge.now, 15)).toEqual([[], ["session_stalled a"]]);
  });

  it("is not a long tool on a server, but is a call left open in a transcript", async () => {
    const w = health();
    w.start("server", 0).call(running("make"));
    const { calls } = w.start("file", 0, { source: "claude-code" }).call(running("make"));
    expect(await around(w, calls[0].startedAt, 30)).toEqual([[], ["session_stalled file"]]);
  });

  it("is not a subagent whose parent was interrupted", async () => {
    const w = health();
    w.start("parent", 59, { source: "claude-code", state: "aborted" });
    w.start("child", 60, { source: "claude-code", parentId: "parent" });
    expect((await w.cycle()).found).toEqual([]);
  });

  it("is a long wait to retry, with its end, and not a short one", async () => {
    const w = health();
    w.start("long", 0, { state: "retrying", retry: { until: w.ago(-10), message: "429" } });
    w.start("short", 0, { state: "retrying", retry: { until: w.ago(-9), message: "429" } });
    expect((await w.cycle()).findings).toMatchObject([
      { subject: { id: "long" }, summary: expect.stringContaining("until 2027-01-01 12:10 UTC") },
    ]);
  });

  it("is a crash or a provider error, and not an abort, an overflow or a reply cut short", async () => {
    const w = health();
    w.start("crash", 6, { state: "crashed" }).call(running("make"));
    w.start("starting", 0, { state: "crashed" });
    w.start("provider", 0, failure(w));
    w.start("abort", 60, { state: "aborted" });
    for (const kind of ["overflow", "output-limit"]) w.start(kind, 60, failure(w, { kind }));
    expect((await w.cycle()).found).toEqual(["session_stalled crash", "session_stalled provider"]);
  });

  it("makes one alert of an outage, however sessions join it and however long supervisors are down", async () => {
    const w = health("supervisors: [architect]");
    w.start("a", 0, { agent: "architect", ...failure(w) });
    w.start("b", 0, failure(w));
    await w.cycle();
    w.wait(20);
    w.start("c", 0, { state: "retrying", retry: { until: w.ago(-HOUR), message: "Overloaded" } });
    expect((await w.cycle()).found).toEqual(["session_stalled a", "session_stalled b", "session_stalled c"]);
    expect(alertsOf(w)).toHaveLength(1);

    w.start("d", 0, failure(w, { status: 401 }));
    await w.cycle();
    expect(alertsOf(w)).toHaveLength(2);
  });
});

describe("missing_supervisor", () => {
  it("matches whole words of an agent's name or a title, and takes system-watchdog for itself", async () => {
    const w = health("supervisors: [architect, reviewer-pool, reviewer, docs-writer, tester, arch, system-watchdog]");
    w.start("a", 0, { agent: "ca-architect" });
    w.start("b", 0, { title: "[CA-AUTO] Reviewer Pool" });
    w.start("c", 0, { title: "Ask docs-writer (@general subagent)", parentId: "a" });
    w.start("d", 0, { agent: "tester", parentId: "a" });
    expect((await w.cycle()).found).toEqual(
      ["arch", "docs-writer", "reviewer"].map((id) => `missing_supervisor ${id}`),
    );
  });

  it("is 15 idle minutes, or none under the literal rules", async () => {
    const [w, literal] = [health("supervisors: [architect]"), health("supervisors: [architect]\nrules: literal")];
    for (const one of [w, literal]) one.start("a", 0, { agent: "architect", state: "finished" });
    expect(await around(w, w.forge.now, 15)).toEqual([[], ["missing_supervisor architect"]]);
    expect((await literal.cycle()).found).toEqual(["missing_supervisor architect"]);
  });

  it("is not said of a fleet that was only partly read", async () => {
    const w = health("supervisors: [architect]");
    w.sessions.gaps = [{ reason: "One folder could not be read." }];
    const { found, audits } = await w.cycle();
    expect(found).toEqual([]);
    expect(audits[0].unchecked).toContainEqual(expect.objectContaining({ subject: "architect" }));
  });
});

describe("a looping session", () => {
  const looping = (w, command = "cat diary") => w.start("a", 2).times(8, (s) => s.shell(command, "private words"));

  it("is one alert and no issue, keeps its finding when it goes silent, and is dropped after a day", async () => {
    const w = health();
    looping(w);
    await w.cycle();
    w.wait(2 * HOUR);
    expect((await w.cycle()).found).toEqual(["looping_supervisor a"]);
    expect([alertsOf(w).length, w.issuesOf("looping_supervisor").length]).toEqual([1, 0]);
    w.wait(DAY);
    expect((await w.cycle()).found).toEqual([]);
  });

  it("is unchecked if it is dated in the future", async () => {
    const w = health();
    looping(w).set({ lastActiveAt: w.ago(-HOUR) });
    const { found, audits } = await w.cycle();
    expect([found, audits[0].unchecked]).toMatchObject([[], [{ subject: "a" }]]);
  });

  it("is not quoted where strangers can read", async () => {
    const w = health();
    looping(w);
    const { findings } = await w.cycle({ public: true });
    expect(findings).toMatchObject([{ evidence: [{ text: "8 shell calls alike" }] }]);
    expect(JSON.stringify([findings, w.state, alertsOf(w)])).not.toMatch(/diary|private/);
  });

  it.each([0, 90, 110])("gives away no part of a secret %i characters into a command", async (offset) => {
    const [known, shaped] = ["f00dfeed".repeat(5), `ghp_${"Z".repeat(36)}`];
    const w = health();
    looping(w, `curl ${"x".repeat(offset)} ${known} ${shaped}`);
    const { findings } = await w.cycle({ redact: redactor([known]) });
    expect(findings[0].evidence[0].text).toContain("curl");
    expect(JSON.stringify([findings, w.state, alertsOf(w)])).not.toMatch(/f00d|ghp_|ZZZ/);
  });
});
