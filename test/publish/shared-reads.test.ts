import { expect, it } from "vitest";
import { withSharedReads } from "../../src/publish/issues/shared-reads.js";

it("joins a read that is under way, unless a write has ended since, and keeps no reply", async () => {
  const answers = [];
  const tracker = withSharedReads({
    labels: () => new Promise((resolve) => answers.push(resolve)),
    createLabel: async (label) => label,
  });
  const reads = [tracker.labels(), tracker.labels()];
  await tracker.createLabel({ name: "watchdog" });
  reads.push(tracker.labels());
  for (const [index, answer] of answers.entries()) answer(index);
  expect(await Promise.all(reads)).toEqual([0, 0, 1]);
  tracker.labels();
  expect(answers).toHaveLength(3);
});
