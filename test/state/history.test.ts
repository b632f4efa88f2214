// Tests the history in state: what a later digest learns of resolved findings and recoveries, and its bounds.
import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/model/time.js";
import { packWithin } from "../../src/state/fit-to-size.js";
import { unpack } from "../../src/state/packing.js";
import { emptyState } from "../../src/state/schema.js";
import { parseState } from "../../src/state/store.js";
import { sha256 } from "../../src/text/hash.js";
import { nextHistory } from "../../src/tracking/history.js";
import { digestWorld } from "../publish/digest-world.js";
import { MINUTES_PER_DAY } from "../support/world.js";

const WATCH = { repository: "acme/shop", scope: "default" };
const historyOf = (world) => JSON.parse(world.state).history;
const resolvedIds = (world) => historyOf(world).resolved.map(({ finding }) => finding.id);

describe("resolved findings", () => {
  const CONFIG = "timing: { clear-after: 0s }\nsilences: [{ subject: hushed }]\ndigest: { at: 13:00, timezone: UTC }";

  it("keep their words, filed or not, and leave out incidents and what is silenced", async () => {
    const world = await digestWorld(CONFIG);
    const muted = { finding: "high_condition muted", muted: true, summary: "It loops." };
    world.script.observations = ["critical_condition filed", muted, "high_condition hushed", "medium_incident 1"];
    await world.after(5);
    world.script.observations = [];
    await world.after(55);
    expect(world.webhook.digests[0].resolved).toMatchObject([
      { id: "critical_condition:filed", summary: "It is critical_condition.", since: "2027-01-01T12:05:00.000Z" },
      { id: "high_condition:muted", summary: "It loops.", audit: "scripted", remedy: "Mend it." },
    ]);
  });

  it("do not include one that could not be checked, and are kept for seven days", async () => {
    const world = await digestWorld(CONFIG);
    world.script.observations = ["high_condition 1"];
    await world.after(5);
    Object.assign(world.script, { observations: [], down: true });
    await world.after(55);
    expect(world.webhook.digests[0]).toMatchObject({ resolved: [], headline: "You are needed: Trouble" });
    world.script.down = false;
    await world.after(5);
    await world.after(7 * MINUTES_PER_DAY - 1);
    expect(resolvedIds(world)).toEqual(["high_condition:1"]);
    await world.after(1);
    expect(resolvedIds(world)).toEqual([]);
  });

  it("count once while a dry run leaves their issue open", async () => {
    const world = await digestWorld(CONFIG);
    world.script.observations = ["high_condition 1"];
    await world.after(5);
    world.script.observations = [];
    for (const _ of [1, 2, 3]) await world.after(5, { apply: false });
    expect(resolvedIds(world)).toEqual(["high_condition:1"]);
  });
});

describe("recoveries", () => {
  const steer = { kind: "steer-agent", target: "s1", findings: ["looping_supervisor:s1"], status: "done" };
  const record = (history, now: number, responses, isPublic = false) =>
    nextHistory({
      ...{ state: { ...emptyState(WATCH), history }, tracked: [], ended: [] },
      ...{ agents: [{ id: "s1", name: "checkout" }], responses, now, isPublic },
    });

  it("count once when a later cycle verifies them, and again when they are repeated", () => {
    let history = record(undefined, DAY, [{ ...steer, verified: false }]);
    history = record(history, DAY + MINUTE, [{ ...steer, verified: true }]);
    expect(history.recovered).toMatchObject([{ at: DAY, verified: true, name: "checkout" }]);
    expect(record(history, DAY + HOUR, [{ ...steer, verified: true }]).recovered).toHaveLength(2);
  });

  it("count twice if the finding resolved between the two", () => {
    const history = record(undefined, DAY, [{ ...steer, verified: false }]);
    history.resolved.push({ at: DAY + HOUR, finding: { id: steer.findings[0], severity: "high" } });
    expect(record(history, DAY + 2 * HOUR, [{ ...steer, verified: true }]).recovered).toHaveLength(2);
  });

  it("are only those that were carried out", () => {
    const others = ["planned", "failed", "capped", "skipped"].map((status) => ({ ...steer, status }));
    expect(record(undefined, DAY, [...others, { ...steer, kind: "webhook" }]).recovered).toEqual([]);
  });

  it("have no name or reason where strangers can read the state", () => {
    const { recovered } = record(undefined, DAY, [{ ...steer, reason: "Checkpoint: /home/dev/shop" }], true);
    expect(JSON.stringify(recovered)).not.toMatch(/checkout|home/);
  });
});

describe("in a status issue", () => {
  const entry = (at: number, severity: string) => {
    const subject = { kind: "pr", id: String(at) };
    return {
      at,
      finding: { id: `x:${at}`, type: "x", severity, subject, summary: sha256(`${at}`, 64), evidence: [], since: 0 },
    };
  };
  const resolved = [entry(1, "critical"), ...Array.from({ length: 999 }, (_, index) => entry(index + 2, "low"))];
  const history = { since: 0, droppedUntil: 0, open: [], resolved, recovered: [], pauses: [] };

  it("the history gives way before any audit's memory, keeps the most severe, and records the loss", () => {
    const memory = { audit: Array.from({ length: 600 }, (_, index) => sha256(`memory ${index}`, 64)) };
    const { packed, dropped } = packWithin({ ...emptyState(WATCH), memory, history }, 40_000);
    const state = parseState(unpack(packed));
    expect([dropped, state.memory, state.history.resolved[0]]).toEqual([undefined, memory, resolved[0]]);
    expect(state.history.droppedUntil).toBe(state.history.resolved[1].at - 1);
  });

  it("a damaged history costs nothing else", () => {
    const state = parseState(JSON.stringify({ ...emptyState(WATCH), sequence: 7, history: { resolved: 1 } }));
    expect([state.sequence, state.history]).toEqual([7, undefined]);
  });
});
