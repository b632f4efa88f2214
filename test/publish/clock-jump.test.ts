// Tests cycles on a machine whose clock is days ahead of the forge's.
import { expect, it } from "vitest";
import { DAY } from "../../src/model/time.js";
import { MINUTES_PER_DAY } from "../support/world.js";
import { startWatching } from "./webhook-world.js";

it.each([
  ["the forge's clock is days behind", 3 * DAY, "", true],
  ["the forge has not given its time", undefined, "", false],
  ["the forge's clock agrees", 0, "-critical_condition:1", false],
])("after a wait of three days, when %s, posts as it should", async (_, lead, posted, saysWhy) => {
  const world = await startWatching("", {}, "loops");
  await world.step(["critical_condition 1"]);
  await world.step([], 3 * MINUTES_PER_DAY, { clockLead: () => lead });
  const outcome = await world.step([], 20, { clockLead: () => lead });
  expect(outcome.posted).toBe(posted);
  expect(world.issuesOf("critical_condition")).toMatchObject([{ open: posted === "" }]);
  expect(outcome.notes.some((note) => note.includes("ahead of the forge's"))).toBe(saysWhy);
});

it("resolves a finding that the forge itself shows to be over, whatever the clock says", async () => {
  const world = await startWatching();
  await world.step(["critical_condition 1"]);
  await world.step([], 3 * MINUTES_PER_DAY, { clockLead: () => 3 * DAY });
  expect((await world.step([], 20, { clockLead: () => 3 * DAY })).posted).toBe("-critical_condition:1");
});

it.each([
  ["snooze", "critical_condition", "due"],
  ["pause", "status", "silenced"],
])(
  "during a jump past a %s on the %s issue the finding is %s, and afterwards it is silenced",
  async (verb, type, status) => {
    const world = await startWatching("operators: [alice]");
    const statusAfter = async (options) => (await world.step(["critical_condition 1"], 5, options)).findings[0].status;
    await statusAfter({});
    await world.as("alice").createComment(world.issuesOf(type)[0].number, `/watchdog ${verb} 2h`);
    const jump = { now: world.forge.now + 3 * DAY, clockLead: () => 3 * DAY };
    expect([await statusAfter({}), await statusAfter(jump), await statusAfter({})]).toEqual([
      "silenced",
      status,
      "silenced",
    ]);
  },
);

it.each([
  [9, ["2027-01-01"]],
  [1, ["2027-01-01", "2027-01-02"]],
])("does not send today's digest again after a jump of %i days", async (days, sent) => {
  const world = await startWatching('digest: { at: "07:00", timezone: UTC }');
  await world.step([], 5, { now: world.forge.now + days * DAY, clockLead: () => days * DAY });
  await world.step([]);
  expect(world.webhook.digests.map(({ day }) => day)).toEqual(sent);
  expect(world.commentsOn("status").filter((body) => /^## /m.test(body))).toHaveLength(sent.length);
});
