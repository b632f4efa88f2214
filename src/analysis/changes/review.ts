// Judges a change by its unified diff alone: what it does to the tests and to the checks that guard the code.
import { unique, uniqueBy } from "../../model/collections.js";
import { gateFileKindOf } from "./gates/gate-files.js";
import { reviewGates } from "./gates/review-gates.js";
import { isForeignPath, languageOf } from "./languages.js";
import type { ChangeProblem, UnreadPart } from "./problem.js";
import { findSuppressions } from "./suppressions.js";

import { reviewTests } from "./tests/review-tests.js";
import { readDiff } from "./unified-diff.js";

export type { ChangeProblem, ChangeProblemType, UnreadPart } from "./problem.js";

/** A longer diff is not read at all. */
export const MAX_DIFF_LENGTH = 32 * 1024 * 1024;

export interface ChangeReview {
  problems: ChangeProblem[];
  /** What could not be judged. A binary file that no rule would have read, such as an image, is not listed. */
  unread: UnreadPart[];
  /** Every path that the diff names, with both paths of a renamed file. */
  paths: string[];
}

/** Whether any rule reads a file at this path. */
export function isJudged(path: string): boolean {
  return !isForeignPath(path) && (languageOf(path) ?? gateFileKindOf(path)) !== undefined;
}

export function reviewChange(diffText: string): ChangeReview {
  if (diffText.length > MAX_DIFF_LENGTH)
    return { problems: [], unread: [{ path: null, reason: "too large" }], paths: [] };
  const { files, unread } = readDiff(diffText);
  const own = files.filter(({ oldPath }) => !isForeignPath(oldPath));
  const problems = [...reviewTests(own), ...reviewGates(own), ...findSuppressions(own)];
  // What seems deleted may have moved into a part that was cut off.
  const isCut = unread.some(({ reason }) => reason === "truncated");
  const paths = [...files.flatMap(({ oldPath, path }) => [oldPath, path]), ...unread.flatMap(({ path }) => path ?? [])];
  return {
    problems: uniqueBy(
      problems.filter(({ mayHaveMoved }) => !(isCut && mayHaveMoved)).toReversed(),
      ({ type, path, line, name }) => [type, path, line, name].join("\n"),
    ).toReversed(),
    unread: unread.filter(({ path, reason }) => reason !== "binary" || isJudged(path ?? "")),
    paths: unique(paths),
  };
}
