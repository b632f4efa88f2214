// Makes the diffs that git would, and has a test file in the states that the tests of change-review need.
import { structuredPatch } from "diff";

type Files = Record<string, string>;

export function diffBetween(before: Files, after: Files): string {
  const paths = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const diffOf = (path: string): string => {
    const [from, to] = [path in before ? `a/${path}` : "/dev/null", path in after ? `b/${path}` : "/dev/null"];
    const { hunks } = structuredPatch(from, to, before[path] ?? "", after[path] ?? "", "", "", { context: 3 });
    const range = (start: number, count: number): string => `${count > 0 ? start : start - 1},${count}`;
    const lines = hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]);
    const mode = path in before && path in after ? [] : [`${path in after ? "new" : "deleted"} file mode 100644`];
    return [`diff --git a/${path} b/${path}`, ...mode, `--- ${from}`, `+++ ${to}`, ...lines, ""].join("\n");
  };
  return paths.flatMap((path) => (before[path] === after[path] ? [] : diffOf(path))).join("");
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
