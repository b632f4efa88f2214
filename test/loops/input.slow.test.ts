// Tests the limits on how many Ralph loops are read, and on the size of a loop's state file.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lowerLimit } from "../support/limits.js";
import { scratch } from "../support/run.js";
import { checkLoops, completed, nativeLoop, projectWith, setAge, writeFiles } from "./support.js";

const loop = nativeLoop([{ ...completed("a"), files_changed: 1 }]);

test("takes 1,000 loops, and names the limit past that", async () => {
  const manyLoops = (from, to) =>
    Object.assign(
      {},
      ...Array.from({ length: to - from }, (_, n) => ({ [`${from + n}/status.json`]: loop["status.json"] })),
    );
  const root = writeFiles(scratch(), manyLoops(0, 1000));
  expect(await checkLoops(root).then(({ loops, unchecked }) => [loops.length, unchecked])).toEqual([1000, []]);
  const over = await checkLoops(writeFiles(root, manyLoops(1000, 1200)));
  expect([over.loops.length, over.unchecked[0].reason]).toEqual([
    1000,
    expect.stringContaining("limit of 1,000 loops"),
  ]);
});

test("reads a state file of 32 MiB, and names the limit past that", async () => {
  const folder = projectWith({ "status.json": JSON.stringify(loop["status.json"], null, 2).padEnd(32 * 2 ** 20) });
  expect((await checkLoops(folder)).loop.state).toBe("running");
  truncateSync(join(folder, "status.json"), 2 ** 30);
  expect((await checkLoops(folder)).findings[0].summary).toContain("over the limit of 32 MiB");
});

test("over the limit, leaves out the loops that ended longest ago, and none that runs", async () => {
  lowerLimit("loops", 3);
  const ended = Array.from({ length: 5 }, (_, n) => [`run-${n}/status.json`, { state: "completed", iterations: [] }]);
  const failing = nativeLoop(Array(5).fill({ errors: ["boom"] }))["status.json"];
  const root = writeFiles(scratch(), { ...Object.fromEntries(ended), "stuck/status.json": failing });
  for (const name of ["stuck", "run-1", "run-2", "run-3"]) setAge(root, `${name}/status.json`, 10);
  const { loops, types, unchecked } = await checkLoops(root);
  const ids = loops.map(({ id }) => id);
  expect(["stuck", "run-0", "run-1", "run-2", "run-3"].filter((id) => ids.includes(id))).toEqual(["stuck", "run-0"]);
  expect(types).toContain("loop_failing");
  expect(unchecked.at(-1)).toMatchObject({
    subject: "older loops",
    reason: expect.stringContaining("3 loops that ended"),
  });
});
