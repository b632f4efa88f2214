// Tests the lines that `watch` logs from one cycle to the next.
import { expect, it } from "vitest";
import { changesBetween, factsOf } from "../../src/report/changes.js";
import { scriptedWorld } from "../support/world.js";

it("logs no end of a finding or an omission while their audit cannot check", async () => {
  const world = scriptedWorld();
  world.script.observations = ["high_condition 1"];
  world.script.unchecked = [{ type: "low_condition", reason: "There are too few runs." }];
  let facts = new Map();
  async function endsAfter(script: object) {
    Object.assign(world.script, script);
    // A finding on an open pull request has no timer, so it does not linger.
    const [earlier, outcome] = [facts, { ...(await world.cycle()), lingeringFindings: [] }];
    facts = factsOf(outcome, earlier);
    return changesBetween(earlier, facts).filter((line) => line.startsWith("No longer"));
  }
  expect([await endsAfter({}), await endsAfter({ down: true })]).toEqual([[], []]);
  expect(await endsAfter({ down: false })).toEqual(["No longer failing: scripted"]);
  expect(await endsAfter({ observations: [], unchecked: [] })).toHaveLength(2);
});
