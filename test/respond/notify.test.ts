import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { NotApplicable, WatchdogError } from "../../src/model/errors.js";
import { memoryWebhook } from "../support/outlets.js";
import { broken, DAY, scriptedWorld } from "../support/world.js";

const NO_FORGE = { forge: new NotApplicable("No repository is watched.") };

const SETTINGS = [
  ["with a forge and state", {}],
  ["with no forge", NO_FORGE],
  ["with no state", { store: undefined }],
  ["with state in the status issue", { stateInIssue: true }],
];

async function watched(config = "", always = {}) {
  const w = scriptedWorld(config);
  const hook = memoryWebhook();
  w.outlets = { webhook: hook };
  await w.cycle(always);
  /** Gives what the cycle posted. */
  const step = async (truth, minutes = 5, options = {}) => {
    const before = hook.posts.length;
    w.script.truth = truth;
    w.wait(minutes);
    const outcome = await w.cycle({ ...always, ...options });
    return Object.assign(outcome, { posted: hook.posts.slice(before).join(" | ") });
  };
  const run = async (...truths) => {
    const posted = [];
    for (const truth of truths) posted.push((await step(truth, 10)).posted);
    return posted;
  };
  return Object.assign(w, { hook, step, run });
}

describe.each(SETTINGS)("the webhook, %s", (_, always) => {
  it.each(["fire", "siren"])("hears once that a %s began, and once that it ended", async (type) => {
    const w = await watched("", always);
    const on = [`${type} 1`];
    expect(await w.run(on, on, [], [], [], [], on)).toEqual([`+${type}:1`, "", "", "", `-${type}:1`, "", `+${type}:1`]);
    expect(w.hook.bodies[1].resolved).toMatchObject([{ type, summary: `It is ${type}.`, subject: { id: "1" } }]);
  });

  it("hears nothing of a flap inside the clearing time", async () => {
    const w = await watched("", always);
    const on = ["fire 1", "siren 1"];
    expect(await w.run(on, [], [], on, [], on)).toEqual(["+fire:1 +siren:1", "", "", "", "", ""]);
  });

  it("is not told that something resolved while its audit is blind", async () => {
    const w = await watched("findings: {audit_blind: false}", always);
    await w.run(["fire 1", "siren 1"]);
    w.script.down = true;
    expect(await w.run([], [], [], [])).toEqual(["", "", "", ""]);
    w.script.down = false;
    expect(await w.run(["fire 1", "siren 1"])).toEqual([""]);
  });

  it("gets in the next cycle what a failed post held", async () => {
    const w = await watched("timing: {clear-after: 0s}", always);
    for (const [first, second, posted] of [
      [["fire 1", "crash 1"], ["fire 1"], "+crash:1 +fire:1"],
      [[], [], "-fire:1"],
    ]) {
      w.hook.down = true;
      expect((await w.step(first)).writes).toContain("failed webhook");
      w.hook.down = false;
      expect(await w.run(second, second)).toEqual([posted, ""]);
    }
  });

  it("hears of an incident once, and of a new occurrence again", async () => {
    const w = await watched("", always);
    const [a, b] = ["a", "b"].map((occurrence) => ({ what: "crash 1", occurrence }));
    expect(await w.run([a], [a], [], [], [], [a, b])).toEqual(["+crash:1:a", "", "", "", "", "+crash:1:b"]);
  });

  it("hears of one cause once, however many join it", async () => {
    const w = await watched("", always);
    const [a, b, c] = ["a", "b", "c"].map((id) => ({ what: `siren ${id}`, cause: id === "c" ? "other" : "outage" }));
    expect(await w.run([a], [a, b], [b], [a, b, c])).toEqual(["+siren:a", "", "", "+siren:c"]);
  });
});

describe("what is worth a message", () => {
  it.each([
    ["critical", ["+fire:1", "", ""]],
    ["high", ["+fire:1 +smoke:1", "", ""]],
    ["medium", ["+fire:1 +smoke:1 +bump:1", "", "+dust:1"]],
    ["low", ["+fire:1 +smoke:1 +bump:1 +speck:1", "", "+dust:1"]],
  ])("at min-severity %s", async (floor, posted) => {
    const w = await watched(`notify: {min-severity: ${floor}}`);
    const all = ["fire 1", "smoke 1", "dust 1", "bump 1", "speck 1"];
    expect(await w.run(all, all, all)).toEqual(posted);
  });

  it("is not what is silenced, muted or older than the watching", async () => {
    const w = await watched("silences: [{type: fire}]");
    const { posted, found } = await w.step(["fire 1", { what: "smoke 1", muted: true }, { what: "crash 1", since: 0 }]);
    expect([posted, found.length]).toEqual(["", 3]);
  });

  it.each(["silences: [{type: fire}]", "findings: {fire: false}"])("is not a resolution after %s", async (config) => {
    const w = await watched();
    await w.run(["fire 1"]);
    w.config = config;
    expect(await w.run(["fire 1"], [], [], [])).toEqual(["", "", "", ""]);
  });

  it("is a condition that grows severe enough", async () => {
    const w = await watched();
    expect(await w.run([{ what: "smoke 1", severity: "low" }], ["smoke 1"])).toEqual(["", "+smoke:1"]);
  });

  it("is not each further flap of an issue that is held open", async () => {
    const w = await watched("timing: {clear-after: 0s}");
    for (let flap = 0; flap < 8; flap++) await w.run(["fire 1"], []);
    expect(w.hook.posts).toHaveLength(7);
    expect((await w.step([], DAY)).posted).toBe("-fire:1");
  });

  it("links to the issue that the same cycle opened", async () => {
    const w = await watched();
    await w.step(["fire 1"]);
    expect(w.hook.bodies[0].new[0].issue).toEqual({ number: 2, url: w.issuesOf("fire")[0].url });
  });
});

describe("faults", () => {
  const on = ["fire 1", "siren 1", "crash 1"];

  it("repeats nothing from older state", async () => {
    const w = await watched();
    const stale = w.state;
    await w.run(on);
    w.state = stale;
    expect(await w.run(on)).toEqual([""]);
  });

  it("repeats nothing that is on an issue when state is lost and the status issue is rewritten", async () => {
    const w = await watched();
    await w.run(["fire 1", "crash 1"]);
    const [status] = w.issuesOf("status");
    Object.assign(status, { body: status.body.split("\n")[0] });
    w.state = undefined;
    expect(await w.run(["fire 1", "crash 1", "fire 2"], ["fire 1", "fire 2"])).toEqual(["+fire:2", ""]);
  });

  it("still notifies when the forge is down, and not again when it is back", async () => {
    const w = await watched();
    const old = { what: "crash old", since: 0 };
    const { posted } = await w.step([...on, old], 5, { forge: new WatchdogError("The forge is down.") });
    expect(posted).toBe("+crash:1 +fire:1 +siren:1");
    expect(await w.run([...on, old])).toEqual([""]);
  });

  it("posts nothing on a dry run, and still owes it afterwards", async () => {
    const w = await watched("", NO_FORGE);
    expect(await w.step(["crash 1"], 5, { apply: false })).toMatchObject({ writes: ["planned webhook"], posted: "" });
    expect((await w.step([], 2 * DAY)).posted).toBe("+crash:1");
  });

  it("shows an incident for a day where nobody can acknowledge it", async () => {
    const w = await watched("", NO_FORGE);
    await w.step(["crash 1"]);
    expect([(await w.step([], DAY)).found, (await w.step([])).found]).toEqual([["crash 1"], []]);
    expect(await w.run(["crash 1"])).toEqual([""]);
  });

  it("warns that with neither state nor issues it will repeat itself", async () => {
    const w = await watched("", { ...NO_FORGE, store: undefined });
    expect(await w.step(on)).toMatchObject({
      writes: ["done webhook"],
      notes: [expect.stringContaining("state-file")],
    });
  });

  it("tells of each finding by turns as new and as resolved, through lost state and failing posts", async () => {
    const truth = fc.subarray(["fire 1", "fire 2", "siren 1", "crash 1"]);
    const steps = fc.array(fc.record({ truth, lose: fc.boolean(), down: fc.boolean() }), { maxLength: 8 });
    const property = fc.asyncProperty(steps, truth, async (faulty, last) => {
      const w = await watched();
      for (const { truth, lose, down } of faulty) {
        if (lose) w.state = undefined;
        w.hook.down = down;
        await w.step(truth, 10);
      }
      w.hook.down = false;
      await w.run(last, last, last);
      const words = w.hook.posts.join(" ").split(" ");
      const signs = (id) => words.flatMap((word) => (word.slice(1) === id ? word[0] : [])).join("");
      for (const what of ["fire 1", "fire 2", "siren 1"])
        expect(signs(what.replace(" ", ":"))).toMatch(last.includes(what) ? /^(\+-)*\+$/ : /^(\+-)*$/);
      const crashed = [...faulty.map((one) => one.truth), last].some((one) => one.includes("crash 1"));
      expect(signs("crash:1")).toBe(crashed ? "+" : "");
    });
    await fc.assert(property, { seed: 2, numRuns: 40 });
  });
});

describe("the heartbeat", () => {
  it.each([
    ["a cycle with findings", {}, {}, "done"],
    ["a cycle with no forge", {}, NO_FORGE, "done"],
    ["a dry run", {}, { apply: false }, "planned"],
    ["a cycle that saw nothing", { down: true }, {}, "skipped"],
    ["a failed write", {}, { tracker: () => ({ createIssue: broken }) }, "skipped"],
    ["a failed save", {}, { store: { place: "here", read: async () => [], write: broken } }, "skipped"],
  ])("after %s", async (_, script, options, status) => {
    const w = scriptedWorld();
    let pings = 0;
    w.outlets = { heartbeat: async () => void pings++ };
    Object.assign(w.script, { truth: ["fire 1"] }, script);
    for (let cycle = 0; cycle < 4; cycle++)
      expect((await w.cycle(options)).responses.at(-1)).toMatchObject({ kind: "heartbeat", status });
    expect(pings).toBe(status === "done" ? 4 : 0);
  });
});
