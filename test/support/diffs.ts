// Makes the diffs that git would, and has a test file in the states that the tests of change-review need.
import { fileDiff } from "./edits.js";

type Files = Record<string, string>;

export function diffBetween(before: Files, after: Files): string {
  const paths = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return paths
    .flatMap((path) => (before[path] === after[path] ? [] : fileDiff(path, before[path], after[path])))
    .join("");
}

export const TEST_PATH = "test/cart.test.ts";

/** A file with one test, which starts on line 3. */
export function testFile({ skipped = false, name = "adds tax", path = TEST_PATH } = {}): Files {
  const lines = [
    'import { total } from "../src/cart.js";',
    "",
    `it${skipped ? ".skip" : ""}("${name}", () => {`,
    "  expect(total([100])).toBe(120);",
    "});",
  ];
  return { [path]: `${lines.join("\n")}\n` };
}

export function skippingDiff(options = {}): string {
  return diffBetween(testFile(options), testFile({ ...options, skipped: true }));
}
