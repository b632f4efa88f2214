// Tests the limits on how many Ralph loops are read, and on the size of a loop's state file.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../support/run.js";
import { checkLoops, completed, nativeLoop, projectWith, writeFiles } from "./support.js";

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
