import fc from "fast-check";
import { expect, it } from "vitest";
import { readMarker } from "../../src/text/marker.js";
import { broken, scriptedWorld } from "../support/world.js";

const WRITES = ["createLabel", "createIssue", "editIssue", "createComment", "editComment"];

const step = fc.record({
  truth: fc.subarray(["fire 1", "fire 2", "smoke 1", "crash 1", "crash 2", "siren 1"]),
  loseState: fc.boolean(),
  overlap: fc.boolean(),
  /** The run dies at this write, just before or just after the forge commits it. */
  diesAt: fc.option(fc.nat(5)),
  commits: fc.boolean(),
});

function dying({ diesAt, commits }) {
  let writes = 0;
  const guard =
    (name, real) =>
    async (...args) => {
      if (diesAt === null) return real(...args);
      if (writes > diesAt) return broken();
      if (!WRITES.includes(name) || writes++ < diesAt) return real(...args);
      if (commits) await real(...args);
      return broken();
    };
  return (real) => Object.fromEntries(Object.entries(real).map(([name, method]) => [name, guard(name, method)]));
}

it("ends with issues that match the truth, and tells nothing twice, through crashes, overlaps and lost state", async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 8 }), async (steps) => {
    const w = scriptedWorld();
    await w.cycle();
    for (const one of steps) {
      w.wait(10);
      w.script.truth = one.truth;
      if (one.loseState) w.state = undefined;
      await Promise.all([w.cycle({ tracker: dying(one) }), one.overlap && w.cycle()]);
    }
    for (let calm = 0; calm < 3; calm++) {
      w.wait(10);
      await w.cycle();
    }

    const open = w.forge.issues.all.filter((issue) => issue.open).map(({ body }) => readMarker(body));
    expect(new Set(open.map(({ type }) => type)).size).toBe(open.length);
    const listed = open.flatMap(({ findings }) => findings).map((id) => id.replace(":", " "));
    const isCondition = (what) => /^(fire|smoke)/.test(what);
    expect(listed.filter(isCondition).sort()).toEqual(w.script.truth.filter(isCondition).sort());
    expect(listed).toEqual(expect.arrayContaining(w.script.truth.filter((what) => what.startsWith("crash"))));
    const tokens = w.forge.issues.comments.flatMap(({ body }) => readMarker(body).tokens);
    expect(new Set(tokens).size).toBe(tokens.length);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
