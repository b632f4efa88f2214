// Tests when the daily digest is sent, and where. A world's clock starts at 12:00 UTC on Friday 1 January 2027.
import { describe, expect, it } from "vitest";
import { NotApplicable, WatchdogError } from "../../src/model/errors.js";
import { broken, MINUTES_PER_DAY, MINUTES_PER_HOUR } from "../support/world.js";
import { digestWorld } from "./digest-world.js";

const AT_13 = "digest: { at: 14:00, timezone: Europe/Berlin }";

describe("with no time set", () => {
  it("heads the daily health report, and never goes to the webhook", async () => {
    const world = await digestWorld("");
    world.forge.now += 60_000;
    world.forge.merge(world.forge.openPull("Add the cart", { author: "bot" }));
    await world.after(23 * MINUTES_PER_HOUR);
    expect(world.digestComments()).toEqual([]);
    await world.after(MINUTES_PER_HOUR);
    expect(world.digestComments()).toEqual([
      expect.stringMatching(/^<!--.*\n## \S+ Nothing needs you.*Add the cart \(bot\).*\[WATCHDOG\] Health report/s),
    ]);
    expect(world.webhook.digests).toEqual([]);
  });

  it("comes every day on a daily schedule whose delay varies", async () => {
    const world = await digestWorld("");
    for (const change of [20, -15, 30, -34]) await world.after(MINUTES_PER_DAY + change);
    expect(world.digestComments()).toHaveLength(4);
  });

  it("is not put off by the health reports that follow changes", async () => {
    const world = await digestWorld("");
    for (let step = 0; step < 4; step++) {
      world.script.observations = [`high_condition ${step}`];
      await world.after(6 * MINUTES_PER_HOUR);
    }
    expect(world.digestComments()).toHaveLength(1);
  });
});

describe("with a time", () => {
  it("goes to both places at that time, and only that cycle reads what was merged", async () => {
    const world = await digestWorld(AT_13);
    let reads = 0;
    const reader = ({ mergedPulls }) => ({ mergedPulls: (since) => ++reads && mergedPulls(since) });
    await world.after(59, { reader });
    await world.after(1, { reader, apply: false });
    expect([world.sentDays(), reads]).toEqual([[], 0]);
    await world.after(0, { reader });
    const readsForDigest = reads;
    await world.after(1, { reader });
    expect([world.sentDays(), world.digestComments().length, reads]).toEqual([["2027-01-01"], 1, readsForDigest]);
  });

  it.each(["23:30", "14:00"])("starts at %s although the only cycle of each day is at 12:00", async (at) => {
    const world = await digestWorld(`digest: { at: ${at}, timezone: UTC }`);
    for (const _ of [1, 2]) await world.after(MINUTES_PER_DAY);
    expect([world.sentDays(), world.digestComments().length]).toEqual([["2027-01-01", "2027-01-02"], 2]);
  });

  it("reaches the webhook later if that is down, without a second comment", async () => {
    const world = await digestWorld(AT_13);
    world.webhook.down = true;
    expect((await world.after(60)).writes).toEqual(["done health-report", "failed webhook"]);
    world.webhook.down = false;
    expect((await world.after(5)).writes).toEqual(["done webhook"]);
  });

  it("reaches the webhook while the forge is down, says so, and is not sent again afterwards", async () => {
    const world = await digestWorld(AT_13);
    await world.after(60);
    await world.after(MINUTES_PER_DAY, { forge: new WatchdogError("The forge is down.") });
    expect(world.webhook.digests[1]).toMatchObject({ merged: null, headline: expect.stringMatching(/may be needed/) });
    await world.after(5);
    expect([world.sentDays(), world.digestComments().length]).toEqual([["2027-01-01", "2027-01-02"], 2]);
  });

  it("is not repeated when the forge is down and the state is lost", async () => {
    const world = await digestWorld(AT_13);
    await world.after(60);
    world.state = undefined;
    for (const _ of [1, 2]) await world.after(5, { forge: new WatchdogError("The forge is down.") });
    expect(world.sentDays()).toHaveLength(1);
  });

  it("is not repeated when neither the status issue nor the state can record it", async () => {
    const world = await digestWorld(AT_13);
    for (const minutes of [60, 5, 5])
      await world.after(minutes, { store: undefined, tracker: () => ({ editIssue: broken }) });
    expect([world.sentDays().length, world.digestComments().length]).toEqual([1, 1]);
  });

  it("is sent by one of two runs that start together", async () => {
    const world = await digestWorld(AT_13);
    world.waitMinutes(60);
    await Promise.all([world.cycle(), world.cycle()]);
    await world.after(5);
    expect([world.sentDays().length, world.digestComments().length]).toEqual([1, 1]);
  });

  it("is not sent with neither a forge nor state, and a note says why", async () => {
    const world = await digestWorld(AT_13);
    const { notes } = await world.after(60, { forge: new NotApplicable("No repository."), store: undefined });
    expect([world.sentDays(), notes]).toEqual([[], [expect.stringMatching(/no digest is\. Use --state-file/)]]);
  });

  it("covers days without a cycle in one digest, which also stands for one that is due soon after", async () => {
    const world = await digestWorld(AT_13);
    await world.after(60);
    for (const minutes of [3 * MINUTES_PER_DAY - 10, 10, 10, MINUTES_PER_DAY - 10]) await world.after(minutes);
    expect(world.webhook.digests.slice(1).map(({ since, at }) => [since, at])).toEqual([
      ["2027-01-01T13:00:00.000Z", "2027-01-04T12:50:00.000Z"],
      ["2027-01-04T12:50:00.000Z", "2027-01-05T13:00:00.000Z"],
    ]);
    expect(world.digestComments()).toHaveLength(3);
  });

  it("goes on after a clock was a year ahead for one cycle", async () => {
    const world = await digestWorld(AT_13);
    await world.after(60);
    await world.cycle({ now: world.forge.now + 365 * 86_400_000 });
    await world.after(5);
    await world.after(MINUTES_PER_DAY);
    expect(world.sentDays()).toEqual(["2027-01-01", "2028-01-01", "2027-01-02"]);
  });
});
