import { describe, expect, it } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { broken, DAY, HOUR, scriptedWorld } from "../support/world.js";

const posted = (w, kind) => w.commentsOn("status").filter((body) => readMarker(body)?.kind === kind);

async function cycles(w, count: number, minutes: number, options = {}) {
  for (let cycle = 0; cycle < count; cycle++) {
    w.wait(minutes);
    await w.cycle(options);
  }
}

describe("the status issue", () => {
  it("is left alone by a quiet cycle until its heartbeat is due", async () => {
    const w = scriptedWorld();
    w.script.truth = ["fire 1", "speck 1"];
    await w.cycle();
    const kinds = [];
    for (let cycle = 0; cycle < 3; cycle++) {
      w.wait(5);
      kinds.push((await w.cycle()).responses.map(({ kind }) => kind).join());
    }
    expect(kinds).toEqual(["save-state", "save-state", "status-issue,save-state"]);
    expect(w.issuesOf("status")[0].body).toMatch(/Heartbeat:\*\* 2027-01-01 12:15 UTC.*CRITICAL.*\| #2 \|/s);
  });

  it("is replaced at 500 comments, and hands on its state and when watching began", async () => {
    const w = scriptedWorld();
    await w.cycle({ stateInIssue: true });
    const since = w.forge.now + 1000;
    for (let n = 0; n < 500; n++) await w.as("alice").createComment(1, "Noted.");
    await cycles(w, 1, 5, { stateInIssue: true });
    expect(w.forge.issues.all.map(({ open }) => open)).toEqual([false, true]);
    w.script.truth = [{ what: "bump 1", since }];
    expect(await w.cycle({ stateInIssue: true })).toMatchObject({ writes: ["done open-issue"], notes: [], cycle: 3 });
  });

  it("is reopened once if a bot closes it, and never opened twice", async () => {
    const w = scriptedWorld();
    await w.cycle();
    for (const open of [true, false]) {
      await w.as("stale[bot]", "bot").editIssue(1, { open: false });
      await cycles(w, 2, 20);
      expect(w.forge.issues.all).toMatchObject([{ open }]);
    }
  });

  it("tells of lost state and of gaps in the schedule, for a day", async () => {
    const w = scriptedWorld();
    await cycles(w, 3, 5);
    await cycles(w, 1, 4 * HOUR);
    w.state = undefined;
    await cycles(w, 2, 5);
    expect(w.issuesOf("status")[0].body).toMatch(/No cycle ran for 4 h.*No state was found/s);
    await cycles(w, 100, 15);
    expect(w.issuesOf("status")[0].body).not.toMatch(/No cycle ran|No state/);
  });

  it("takes a slow schedule for no gap", async () => {
    const w = scriptedWorld();
    await cycles(w, 3, 2 * HOUR);
    w.wait(2 * HOUR);
    expect((await w.cycle()).notes).toEqual([]);
  });

  it("never rewrites the issue that status-issue names, even one by our own account", async () => {
    const w = scriptedWorld();
    await w.cycle();
    await w.forge.tracker().createIssue({ title: "Session state", body: "Precious.", labels: [] });
    for (const config of ["status-issue: 2", ""]) {
      w.config = config;
      await cycles(w, 2, 20);
    }
    expect(w.forge.issues.all[1]).toMatchObject({ body: "Precious.", open: true });
  });

  it("does not take the same number in another repository for its own", async () => {
    const w = scriptedWorld();
    await w.cycle();
    Object.assign(w.forge.issues.all[0], { url: "https://forge.example/acme/operations/issues/1", body: "Precious." });
    await cycles(w, 1, 20);
    expect(w.forge.issues.all).toMatchObject([{ body: "Precious." }, { title: "[watchdog] Status of acme/shop" }]);
  });

  it("names a status-issue that does not exist, and files nothing", async () => {
    const w = scriptedWorld("status-issue: 77");
    expect((await w.cycle()).responses[0]).toMatchObject({
      status: "failed",
      reason: expect.stringMatching(/77.*no such issue/),
    });
  });
});

describe("alerts", () => {
  it("are posted once, for people and for programs, and alert-only findings get no issue", async () => {
    const w = scriptedWorld();
    w.script.truth = ["siren 1", "bang 1"];
    await cycles(w, 3, 5);
    await cycles(w, 3, 5, { store: undefined });
    expect(w.forge.issues.all).toHaveLength(1);
    const data = posted(w, "alert").map((body) => JSON.parse(/```json\n(.*)\n```/s.exec(body)[1]));
    expect(data).toMatchObject([[{ id: "siren:1", severity: "high", subject: { id: "1" } }], [{ id: "bang:1" }]]);
  });

  it("come again for a condition that resolved and came back, but not for one that blinked", async () => {
    const w = scriptedWorld();
    for (const [clear, alerts] of [
      [0, 1],
      [1, 1],
      [5, 2],
    ]) {
      w.script.truth = [];
      await cycles(w, clear, 5);
      w.script.truth = ["siren 1"];
      await cycles(w, 1, 5);
      expect(posted(w, "alert")).toHaveLength(alerts);
    }
  });

  it("are not repeated when the record of them could not be written", async () => {
    const w = scriptedWorld();
    await w.cycle();
    w.script.truth = ["siren 1", "crash 1"];
    await cycles(w, 8, 5, { store: undefined, tracker: () => ({ editIssue: broken }) });
    expect([posted(w, "alert").length, posted(w, "health-report").length]).toEqual([2, 1]);
  });
});

describe("the health report", () => {
  it("comes on the 6th cycle after a serious change, and then only daily", async () => {
    const w = scriptedWorld();
    await w.cycle();
    w.script.truth = ["fire 1", "speck 1"];
    await cycles(w, 5, 1);
    expect(posted(w, "health-report")).toEqual([]);
    await cycles(w, 1, 1);
    expect(posted(w, "health-report")[0].split("\n").slice(1)).toEqual([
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
    w.script.truth = ["fire 1", "dust 1"];
    await cycles(w, 23, HOUR);
    expect(posted(w, "health-report")).toHaveLength(1);
    await cycles(w, 1, HOUR);
    expect(posted(w, "health-report")).toHaveLength(2);
  });

  it("comes after 30 minutes on a slow schedule", async () => {
    const w = scriptedWorld();
    await w.cycle();
    w.script.truth = ["smoke 1"];
    await cycles(w, 1, 30);
    expect(posted(w, "health-report")).toHaveLength(1);
  });

  it("takes a blind audit for no change, and never reports it as 0", async () => {
    const w = scriptedWorld();
    w.script.truth = ["fire 1"];
    await w.cycle();
    w.script.down = true;
    await cycles(w, 2, HOUR);
    expect(posted(w, "health-report")).toHaveLength(1);
    await cycles(w, 1, DAY);
    expect(posted(w, "health-report")[1]).toContain("Quality gate violations: unknown");
  });
});

describe("findings that belong together", () => {
  it("are one alert if they share a cause, until all that was told has cleared", async () => {
    const w = scriptedWorld();
    const [a, b, c] = ["a", "b", "c"].map((id) => ({ what: `siren ${id}`, cause: "outage" }));
    for (const [truth, alerts] of [
      [[a, b], 1],
      [[a, b, c], 1],
      [[c], 2],
    ]) {
      w.script.truth = truth;
      await cycles(w, 2, 20);
      expect(posted(w, "alert")).toHaveLength(alerts);
    }
  });

  it("are reported, but not told, while another speaks for them", async () => {
    const w = scriptedWorld();
    const symptom = (id) => ({ what: `siren ${id}`, mutedBy: ["fire"] });
    w.script.truth = ["fire 1", symptom(1), symptom(2), { what: "smoke 1", muted: true }];
    const { found } = await w.cycle();
    expect([found.length, w.issuesOf("smoke")]).toEqual([4, []]);
    expect(posted(w, "alert").map((body) => readMarker(body).findings)).toEqual([["siren:2"]]);
  });

  it("stay on their issue when another begins to speak for them", async () => {
    const w = scriptedWorld();
    for (const muted of [false, true]) {
      w.script.truth = [{ what: "smoke 1", muted }];
      await cycles(w, 2, 20);
    }
    expect(w.issuesOf("smoke")).toMatchObject([{ open: true }]);
  });
});

describe("an audit that runs only in some cycles", () => {
  it.each([
    ["state", {}],
    ["no state", { store: undefined }],
  ])("causes no second alert or health report, with %s", async (_, options) => {
    const w = scriptedWorld();
    w.script.truth = ["siren 1"];
    for (const resting of [false, true, false, true]) {
      w.script.resting = resting;
      await cycles(w, 2, 20, options);
    }
    expect([posted(w, "alert").length, posted(w, "health-report").length]).toEqual([1, 1]);
  });

  it("still fills its lines of the health report", async () => {
    const w = scriptedWorld();
    await w.cycle();
    w.script.truth = ["siren 1"];
    await cycles(w, 1, 5);
    w.script.resting = true;
    await cycles(w, 1, 30);
    expect(posted(w, "health-report")[0]).toContain("Quality gate violations: 1");
  });
});
