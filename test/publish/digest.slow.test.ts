// Checks on random schedules that each day gets one digest, from the first cycle at or after its time.
import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { NotApplicable } from "../../src/model/errors.js";
import { fileStore } from "../../src/state/file-store.js";
import { scratch } from "../support/run.js";
import { digestWorld } from "./digest-world.js";

const MINUTE = 60_000;

/** Each is a time zone and the moment at which its clocks change. Santiago's change at midnight, and Kathmandu's never. */
const CLOCK_CHANGES = [
  ["Europe/Berlin", "2027-03-28T01:00Z"],
  ["Europe/Berlin", "2027-10-31T01:00Z"],
  ["America/New_York", "2027-11-07T06:00Z"],
  ["America/Santiago", "2027-04-04T03:00Z"],
  ["America/Santiago", "2027-09-05T04:00Z"],
  ["Australia/Lord_Howe", "2027-04-03T15:00Z"],
  ["Asia/Kathmandu", "2027-12-31T18:15Z"],
];

/** Late and dropped runs make the waits uneven. They are short around the change of clocks, where a mistake would show. */
const schedule = fc.record({
  change: fc.constantFrom(...CLOCK_CHANGES),
  at: fc.constantFrom("00:00", "00:30", "01:30", "01:45", "02:00", "02:30", "07:00", "23:30", "23:59"),
  cycles: fc.array(
    fc.record({
      wait: fc.integer({ min: 0, max: 400 }),
      mishap: fc.constantFrom("none", "none", "doubled", "state lost"),
    }),
    { minLength: 45, maxLength: 45 },
  ),
});

it.each([
  ["a forge", false],
  ["only a state file", true],
])("sends one digest a day with %s", { timeout: 120_000 }, async (_, hasNoForge) => {
  const property = fc.asyncProperty(schedule, async ({ change: [timeZone, changeTime], at, cycles }) => {
    const stateFile = join(scratch(), "state.json");
    const setup = hasNoForge ? { forge: new NotApplicable("No repository."), store: fileStore(stateFile) } : {};
    const start = Date.parse(changeTime) - 40 * 60 * MINUTE;
    const world = await digestWorld(`digest: { at: ${at}, timezone: ${timeZone} }`, start, setup);
    const times = [start];
    for (const { wait, mishap } of cycles) {
      const isNearChange = Math.abs(world.forge.now - Date.parse(changeTime) + 120 * MINUTE) < 300 * MINUTE;
      world.waitMinutes(isNearChange ? 10 + (wait % 40) : wait);
      times.push(world.forge.now);
      // Until the first digest, only the state says when the digest was turned on.
      if (mishap === "state lost" && (!hasNoForge || world.sentDays().length > 0)) {
        world.state = undefined;
        rmSync(stateFile, { force: true });
      }
      await Promise.all(Array.from({ length: mishap === "doubled" ? 2 : 1 }, () => world.cycle(setup)));
    }

    // Swedish dates and times sort as text, such as "2027-03-28 03:00:00".
    const local = (time: number) => new Date(time).toLocaleString("sv-SE", { timeZone });
    const days = [...new Set(times.map((time) => local(time).slice(0, 10)))];
    const expected = days.flatMap((day) => {
      const first = times.find((time) => local(time) >= `${day} ${at}`);
      return first === undefined ? [] : { day, at: new Date(first).toISOString() };
    });
    expect(world.webhook.digests).toMatchObject(expected);
    expect(world.digestComments()).toHaveLength(hasNoForge ? 0 : expected.length);
  });
  await fc.assert(property, { seed: 16, endOnFailure: true, numRuns: hasNoForge ? 15 : 40 });
});
