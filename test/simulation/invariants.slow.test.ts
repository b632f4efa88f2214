// Runs a short version of the simulation. bench/week.js runs a whole week.
import { expect, it } from "vitest";
import { Simulation } from "./simulation.js";

const SEEDS = [2, 3];
const CYCLES = 150;

it.each(SEEDS)(
  "keeps every invariant through half a day of faults, with seed %i",
  { timeout: 300_000 },
  async (seed) => {
    const { violations, checkCounts } = await new Simulation(seed).play(CYCLES);
    expect(violations).toEqual([]);
    const rules = new Set(Object.keys(checkCounts).map((check) => check.split(":")[0]));
    expect([...rules].sort()).toEqual([
      "caps",
      "convergence",
      "detection",
      "duplicates",
      "false-alarms",
      "incidents",
      "recovery",
      "resolution",
      "safety",
      "silences",
    ]);
  },
);

it("writes the same log for the same seed, overlapping runs included", async () => {
  const play = (simulation) => simulation.play(CYCLES, () => simulation.faultCounts["overlapping run"] >= 6);
  const [first, second] = [await play(new Simulation(3)), await play(new Simulation(3))];
  expect(first.faultCounts["switch between overlapping runs"]).toBeGreaterThan(0);
  expect(second.log).toEqual(first.log);
});
