// Tests what change-review says about the parts of a diff that it could not read.
import { expect, it } from "vitest";
import { unreadReasonsOf } from "../../../src/audits/repository/change-review/findings.js";

it.each([
  [3, "The diff of 2.test.ts is binary. Look at the file yourself."],
  [4, "The diff was not read for 1 more file."],
  [5, "The diff was not read for 2 more files."],
])("names three of %i unread files, and counts the rest", (length, last) => {
  const unread = Array.from({ length }, (_, index) => ({ path: `${index}.test.ts`, reason: "binary" }));
  expect(unreadReasonsOf({ unread }, { redact: (text) => text }).at(-1)).toBe(last);
});
