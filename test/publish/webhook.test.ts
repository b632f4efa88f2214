// Tests what is sent to the webhook. Each test scripts what an audit observes: "critical_condition 1" is a finding of
// that type about subject 1. The fake webhook logs a new finding as +ID, and a resolved one as -ID.
import { describe, expect, it } from "vitest";
import { NotApplicable, WatchdogError } from "../../src/model/errors.js";
import { DAY, HOUR } from "../../src/model/time.js";
import { broken, MINUTES_PER_DAY, scriptedWorld } from "../support/world.js";
import { startWatching } from "./webhook-world.js";

const NO_FORGE = { forge: new NotApplicable("No repository is watched.") };

const SETTINGS = [
  ["with a forge and state", {}],
  ["with no forge", NO_FORGE],
  ["with no state", { store: undefined }],
  ["with state in the status issue", { stateInIssue: true }],
];

describe.each(SETTINGS)("the webhook, %s", (_, everyCycle) => {
  it.each(["critical_condition", "alert_only_condition"])(
    "gets one message when a %s begins, and one when it resolves",
    async (type) => {
      const world = await startWatching("", everyCycle);
      const present = [`${type} 1`];
      expect(await world.runCycles(present, present, [], [], [], [], present)).toEqual([
        `+${type}:1`,
        "",
        "",
        "",
        `-${type}:1`,
        "",
        `+${type}:1`,
      ]);
      expect(world.webhook.bodies[1].resolved).toMatchObject([
        { type, summary: `It is ${type}.`, subject: { id: "1" } },
      ]);
    },
  );

  it("gets no message when a finding is absent for less than clear-after", async () => {
    const world = await startWatching("", everyCycle);
    const present = ["critical_condition 1", "alert_only_condition 1"];
    expect(await world.runCycles(present, [], [], present, [], present)).toEqual([
      "+critical_condition:1 +alert_only_condition:1",
      "",
      "",
      "",
      "",
      "",
    ]);
  });

  it("gets no resolution while the audit fails", async () => {
    const world = await startWatching("findings: {audit_blind: false}", everyCycle);
    await world.runCycles(["critical_condition 1", "alert_only_condition 1"]);
    world.script.down = true;
    expect(await world.runCycles([], [], [], [])).toEqual(["", "", "", ""]);
    world.script.down = false;
    expect(await world.runCycles(["critical_condition 1", "alert_only_condition 1"])).toEqual([""]);
  });

  it("gets the findings of a failed post in the next cycle", async () => {
    const world = await startWatching("timing: {clear-after: 0s}", everyCycle);
    for (const [first, second, posted] of [
      [
        ["critical_condition 1", "alerting_incident 1"],
        ["critical_condition 1"],
        "+alerting_incident:1 +critical_condition:1",
      ],
      [[], [], "-critical_condition:1"],
    ]) {
      world.webhook.down = true;
      expect((await world.step(first)).writes).toContain("failed webhook");
      world.webhook.down = false;
      expect(await world.runCycles(second, second)).toEqual([posted, ""]);
    }
  });

  it("gets an incident once, and a new occurrence of it too", async () => {
    const world = await startWatching("", everyCycle);
    const [a, b] = ["a", "b"].map((occurrence) => ({ finding: "alerting_incident 1", occurrence }));
    expect(await world.runCycles([a], [a], [], [], [], [a, b])).toEqual([
      "+alerting_incident:1:a",
      "",
      "",
      "",
      "",
      "+alerting_incident:1:b",
    ]);
  });

  it("gets one message for one cause, however many findings join it", async () => {
    const world = await startWatching("", everyCycle);
    const [a, b, c] = ["a", "b", "c"].map((id) => ({
      finding: `alert_only_condition ${id}`,
      cause: id === "c" ? "other" : "outage",
    }));
    expect(await world.runCycles([a], [a, b], [b], [a, b, c])).toEqual([
      "+alert_only_condition:a",
      "",
      "",
      "+alert_only_condition:c",
    ]);
  });
});

describe("choosing what to send", () => {
  it.each([
    ["critical", ["+critical_condition:1", "", ""]],
    ["high", ["+critical_condition:1 +high_condition:1", "", ""]],
    ["medium", ["+critical_condition:1 +high_condition:1 +medium_incident:1", "", "+medium_condition:1"]],
    ["low", ["+critical_condition:1 +high_condition:1 +medium_incident:1 +low_condition:1", "", "+medium_condition:1"]],
  ])("sends findings at or above min-severity %s", async (minSeverity, posted) => {
    const world = await startWatching(`notify: {min-severity: ${minSeverity}}`);
    const all = [
      "critical_condition 1",
      "high_condition 1",
      "medium_condition 1",
      "medium_incident 1",
      "low_condition 1",
    ];
    expect(await world.runCycles(all, all, all)).toEqual(posted);
  });

  it("sends no finding that is silenced, muted or from before watching began", async () => {
    const world = await startWatching("silences: [{type: critical_condition}]");
    const { posted, found } = await world.step([
      "critical_condition 1",
      { finding: "high_condition 1", muted: true },
      { finding: "alerting_incident 1", since: 0 },
    ]);
    expect([posted, found.length]).toEqual(["", 3]);
  });

  it.each(["silences: [{type: critical_condition}]", "findings: {critical_condition: false}"])(
    "sends no resolution after the config changes to %s",
    async (config) => {
      const world = await startWatching();
      await world.runCycles(["critical_condition 1"]);
      world.config = config;
      expect(await world.runCycles(["critical_condition 1"], [], [], [])).toEqual(["", "", "", ""]);
    },
  );

  it("sends a condition once it becomes severe enough", async () => {
    const world = await startWatching();
    expect(await world.runCycles([{ finding: "high_condition 1", severity: "low" }], ["high_condition 1"])).toEqual([
      "",
      "+high_condition:1",
    ]);
  });

  it("stops sending a finding that keeps clearing and returning, while its issue is held open", async () => {
    const world = await startWatching("timing: {clear-after: 0s}");
    for (let flap = 0; flap < 8; flap++) await world.runCycles(["critical_condition 1"], []);
    expect(world.webhook.posts).toHaveLength(7);
    expect((await world.step([], MINUTES_PER_DAY)).posted).toBe("-critical_condition:1");
  });

  it("links to the issue that the same cycle opened", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"]);
    expect(world.webhook.bodies[0].new[0].issue).toEqual({
      number: 2,
      url: world.issuesOf("critical_condition")[0].url,
    });
  });
});

describe("faults", () => {
  const present = ["critical_condition 1", "alert_only_condition 1", "alerting_incident 1"];

  it("repeats nothing from older state", async () => {
    const world = await startWatching();
    const stale = world.state;
    await world.runCycles(present);
    world.state = stale;
    expect(await world.runCycles(present)).toEqual([""]);
  });

  it("repeats nothing that is on an issue when state is lost and the status issue is rewritten", async () => {
    const world = await startWatching();
    await world.runCycles(["critical_condition 1", "alerting_incident 1"]);
    const [status] = world.issuesOf("status");
    Object.assign(status, { body: status.body.split("\n")[0] });
    world.state = undefined;
    expect(
      await world.runCycles(
        ["critical_condition 1", "alerting_incident 1", "critical_condition 2"],
        ["critical_condition 1", "critical_condition 2"],
      ),
    ).toEqual(["+critical_condition:2", ""]);
  });

  it.each([
    ["the post failed", () => Promise.reject(new WatchdogError("It does not answer."))],
    ["the run died before its post", undefined],
  ])("sends what is only on an issue when state and the status issue are lost, after %s", async (_, fail) => {
    const world = await startWatching();
    await world.runCycles(["critical_condition 1"]);
    await new Promise((died) => {
      const post = fail ?? (() => new Promise(() => died(undefined)));
      const notifiers = { webhook: { format: "json", post } };
      world.step(["critical_condition 1", "critical_condition 2", "alerting_incident 1"], 10, { notifiers }).then(died);
    });
    const [status] = world.issuesOf("status");
    Object.assign(status, { body: status.body.split("\n")[0] });
    world.state = undefined;
    const present = ["critical_condition 1", "critical_condition 2"];
    expect(await world.runCycles(present, present)).toEqual(["+alerting_incident:1 +critical_condition:2", ""]);
  });

  it("does not go back to the log in old state from a clock that was ahead", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"], 3 * MINUTES_PER_DAY, { tracker: () => ({ editIssue: broken }) });
    const aheadState = world.state;
    world.state = undefined;
    const both = ["critical_condition 1", "critical_condition 2"];
    await world.step(both, 10 - 3 * MINUTES_PER_DAY);
    await world.step(both, 20);
    world.state = aheadState;
    expect(await world.runCycles(both)).toEqual([""]);
  });

  it("does not go back to such a log after older state has restored the status issue, under a clock that is behind", async () => {
    const world = await startWatching();
    const oldestState = world.state;
    await world.step(["critical_condition 1"], 5, { now: world.forge.now + 3 * DAY });
    for (let cycle = 0; cycle < 5; cycle++) await world.step(["critical_condition 1"]);
    const aheadState = world.state;
    const [status] = world.issuesOf("status");
    Object.assign(status, { body: status.body.split("\n")[0] });
    world.state = oldestState;
    const both = ["critical_condition 1", "critical_condition 2"];
    await world.step(both, 5, { now: world.forge.now - 2 * HOUR });
    world.state = aheadState;
    expect(await world.runCycles(both)).toEqual([""]);
  });

  it("keeps the log in the latest state, although the clock that last wrote the status issue was ahead", async () => {
    const world = await startWatching();
    await world.step(["critical_condition 1"], 5, { now: world.forge.now + 3 * DAY });
    await world.step(["critical_condition 1"], 5, { now: world.forge.now + HOUR });
    const both = ["critical_condition 1", "critical_condition 2"];
    await world.step(both, 5, { tracker: () => ({ editIssue: broken }) });
    expect((await world.step(both, 60)).posted).toBe("");
  });

  it("does not go back to such a log after a new status issue has begun counting again", async () => {
    const world = await startWatching();
    for (let cycle = 0; cycle < 3; cycle++) await world.step([]);
    await world.step(["critical_condition 1"], 3 * MINUTES_PER_DAY);
    const aheadState = world.state;
    world.state = undefined;
    Object.assign(world.issuesOf("status")[0], { body: "", labels: [], title: "Notes" });
    const both = ["critical_condition 1", "critical_condition 2"];
    await world.step(both, 10 - 3 * MINUTES_PER_DAY);
    world.state = JSON.stringify({ ...JSON.parse(aheadState), recent: [] });
    expect(await world.runCycles(both)).toEqual([""]);
  });

  it("still notifies when the forge is down, and not again when it is back", async () => {
    const world = await startWatching();
    const old = { finding: "alerting_incident old", since: 0 };
    const { posted } = await world.step([...present, old], 5, { forge: new WatchdogError("The forge is down.") });
    expect(posted).toBe("+alerting_incident:1 +critical_condition:1 +alert_only_condition:1");
    expect(await world.runCycles([...present, old])).toEqual([""]);
  });

  it("posts nothing on a dry run, and sends the message afterwards", async () => {
    const world = await startWatching("", NO_FORGE);
    expect(await world.step(["alerting_incident 1"], 5, { apply: false })).toMatchObject({
      writes: ["planned webhook"],
      posted: "",
    });
    expect((await world.step([], 2 * MINUTES_PER_DAY)).posted).toBe("+alerting_incident:1");
  });

  it("shows an incident for a day where nobody can acknowledge it", async () => {
    const world = await startWatching("", NO_FORGE);
    await world.step(["alerting_incident 1"]);
    expect([(await world.step([], MINUTES_PER_DAY)).found, (await world.step([])).found]).toEqual([
      ["alerting_incident 1"],
      [],
    ]);
    expect(await world.runCycles(["alerting_incident 1"])).toEqual([""]);
  });

  it("warns that with neither state nor issues it will repeat itself", async () => {
    const world = await startWatching("", { ...NO_FORGE, store: undefined });
    expect(await world.step(present)).toMatchObject({
      writes: ["done webhook"],
      notes: [expect.stringContaining("state-file")],
    });
  });

  it("does not warn of that in a run that sends nothing", async () => {
    const world = await startWatching("", { ...NO_FORGE, store: undefined, apply: false });
    expect((await world.step(present)).notes).toEqual([]);
  });
});

describe("the heartbeat", () => {
  it.each([
    ["a cycle with findings", {}, {}, "done"],
    ["a cycle with no forge", {}, NO_FORGE, "done"],
    ["a dry run", {}, { apply: false }, "planned"],
    ["a cycle that could check nothing", { down: true }, {}, "skipped"],
    ["a failed write", {}, { tracker: () => ({ createIssue: broken }) }, "skipped"],
    ["a failed save", {}, { store: { location: "here", read: async () => [], write: broken } }, "skipped"],
  ])("is sent only after a cycle that worked: %s", async (_, script, options, status) => {
    const world = scriptedWorld();
    let pings = 0;
    world.notifiers = { heartbeat: async () => void pings++ };
    Object.assign(world.script, { observations: ["critical_condition 1"] }, script);
    for (let cycle = 0; cycle < 4; cycle++)
      expect((await world.cycle(options)).responses.at(-1)).toMatchObject({ kind: "heartbeat", status });
    expect(pings).toBe(status === "done" ? 4 : 0);
  });
});
