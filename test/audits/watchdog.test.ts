import { describe, expect, it } from "vitest";
import { verdictOf } from "../../src/report/verdict.js";
import { HOUR, scriptedWorld } from "../support/world.js";

async function after(w, minutes: number, options = {}) {
  w.wait(minutes);
  return w.cycle(options);
}

it("lists no audit of itself while it has nothing to say", async () => {
  expect((await scriptedWorld().cycle()).audits.map(({ id }) => id)).toEqual(["scripted"]);
});

describe("audit_blind", () => {
  it.each([
    ["is unknown", { down: true }],
    ["found nothing because a read failed", { unchecked: [{ reason: "The forge is down.", failed: true }] }],
  ])("is filed in the third cycle that an audit %s, and closed when it sees again", async (_, script) => {
    const w = scriptedWorld();
    Object.assign(w.script, script);
    expect([(await after(w, 5)).found, (await after(w, 5)).found]).toEqual([[], []]);
    const third = await after(w, 5);
    expect(third.findings).toMatchObject([
      { id: "audit_blind:scripted", severity: "medium", rule: { audit: "watchdog" } },
    ]);
    expect(w.issuesOf("audit_blind")).toMatchObject([
      { open: true, body: expect.stringContaining("The forge is down.") },
    ]);

    w.state = undefined;
    for (let cycle = 0; cycle < 2; cycle++) await after(w, 20);
    for (let cycle = 0; cycle < 2; cycle++) await after(w, 20, { only: [] });
    expect(w.issuesOf("audit_blind")).toMatchObject([{ open: true }]);
    Object.assign(w.script, { down: false, unchecked: [] });
    for (let cycle = 0; cycle < 2; cycle++) await after(w, 20);
    expect(w.issuesOf("audit_blind")).toMatchObject([{ open: false }]);
  });

  it("counts afresh after a cycle that could see, and never counts a skipped one", async () => {
    const w = scriptedWorld();
    for (const script of [{ down: true }, {}, { down: false }, { down: true }, {}, { resting: true }, {}, {}]) {
      Object.assign(w.script, script);
      expect((await after(w, 20)).found).toEqual([]);
    }
  });

  it("can be silenced, and does not pass for an audit that saw something", async () => {
    const w = scriptedWorld("silences: [{type: audit_blind, subject: scripted}]");
    w.script.down = true;
    for (let cycle = 0; cycle < 3; cycle++) await after(w, 5);
    expect(verdictOf(await after(w, 5)).text).toBe("Nothing could be checked");
  });
});

describe("scope_silent", () => {
  const host = { scope: "host", store: undefined };

  it.each(["", "status-issue: 1"])("follows another scope's heartbeat, with config %j", async (config) => {
    const w = scriptedWorld(`expect-scopes: {Host: 90m, default: 1s}\n${config}`);
    await w.as("alice").createIssue({ title: "Session state", body: "", labels: [] });
    const shared = w.config;
    const beat = async () => {
      w.config = config;
      await w.cycle(host);
      w.config = shared;
    };
    await beat();
    expect((await after(w, 90)).found).toEqual([]);
    const { findings } = await after(w, 1);
    expect(findings).toMatchObject([{ id: "scope_silent:host", severity: "high", subject: { kind: "watchdog" } }]);
    expect(findings[0].summary).toContain("2027-01-01 12:00 UTC");
    await beat();
    for (let cycle = 0; cycle < 2; cycle++) await after(w, 20);
    expect(w.issuesOf("scope_silent")).toMatchObject([{ open: false }]);
  });

  it.each([
    ["state", {}],
    ["no state", { store: undefined }],
  ])("gives a scope that has never run its time first, with %s", async (_, options) => {
    const w = scriptedWorld("expect-scopes: {host: 90m}");
    const first = await w.cycle(options);
    expect(first.audits.at(-1)).toMatchObject({ id: "watchdog", unchecked: [{ subject: "host" }] });
    expect((await after(w, 2 * HOUR, options)).found).toEqual(["scope_silent host"]);
  });

  it("finds a heartbeat whose label is gone, and believes none by a stranger or from the future", async () => {
    const w = scriptedWorld("expect-scopes: {host: 90m}");
    await w.cycle();
    await after(w, 2 * HOUR, host);
    const status = w.forge.issues.all.find(({ title }) => title.includes("scope host"));
    status.labels = [];
    const remembered = w.state;
    expect((await after(w, 5)).found).toEqual([]);
    expect((await after(w, -HOUR)).audits.at(-1).unchecked[0].reason).toMatch(/in the future/);
    status.author = { login: "mallory", kind: "user" };
    w.state = remembered;
    expect((await after(w, HOUR)).found).toEqual(["scope_silent host"]);
  });
});
