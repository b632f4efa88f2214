import { expect, it } from "vitest";
import { Simulation } from "./simulate.js";

const SEEDS = [2, 3];
const CYCLES = 150;

it.each(SEEDS)(
  "keeps every invariant through half a day of faults, with seed %i",
  { timeout: 300_000 },
  async (seed) => {
    const { violations, checks } = await new Simulation(seed).play(CYCLES);
    expect(violations).toEqual([]);
    const rules = new Set(Object.keys(checks).map((check) => check.split(":")[0]));
    expect([...rules].sort()).toEqual([
      "alarms",
      "caps",
      "convergence",
      "doubt",
      "duplicates",
      "incidents",
      "resolution",
    ]);
  },
);

it("plays the same for the same seed, overlapping runs included", async () => {
  const play = (simulation) => simulation.play(CYCLES, () => simulation.faults["overlapping run"] >= 6);
  const [first, second] = [await play(new Simulation(3)), await play(new Simulation(3))];
  expect(first.faults["turn passed between overlapping runs"]).toBeGreaterThan(0);
  expect(second.log).toEqual(first.log);
});
