// Judges a change by its unified diff alone: what it does to the tests and to the checks that guard the code.
import { groupBy, sum, unique } from "../../model/collections.js";
import { isSourceFile } from "../policy/suppressions.js";
import { gateFileKindOf } from "./gates/gate-files.js";
import { reviewGates } from "./gates/review-gates.js";
import { isForeignPath, languageOf } from "./languages.js";
import type { ChangeProblem, UnreadPart } from "./problem.js";
import { findSuppressions } from "./suppressions.js";
import { reviewTests } from "./tests/review-tests.js";
import { type FileDiff, readDiff } from "./unified-diff.js";

export type { ChangeProblem, ChangeProblemType, UnreadPart } from "./problem.js";

/** A longer diff is not read at all. */
export const MAX_DIFF_LENGTH = 32 * 1024 * 1024;

/** The rules hold all the lines of a change at once, and this keeps those within the memory that Node allows itself. */
const MAX_JUDGED_LINES = 500_000;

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

/** The files that the rules read, up to `MAX_JUDGED_LINES`, and those that would go over it. */
function splitAtLimit(files: FileDiff[]): { judged: FileDiff[]; tooLarge: UnreadPart[] } {
  const [judged, tooLarge]: [FileDiff[], UnreadPart[]] = [[], []];
  let total = 0;
  for (const file of files) {
    const length =
      isJudged(file.path) || isSourceFile(file.path) ? sum(file.hunks.map(({ lines }) => lines.length)) : 0;
    if (total + length > MAX_JUDGED_LINES) tooLarge.push({ path: file.path, reason: "too large" });
    else {
      judged.push(file);
      total += length;
    }
  }
  return { judged, tooLarge };
}

/** Keeps the first problem of each type at each place. */
function withoutRepeats(problems: ChangeProblem[]): ChangeProblem[] {
  const byPlace = groupBy(problems, ({ type, path, line, name }) => [type, path, line, name].join("\n"));
  return [...byPlace.values()].map(([first]) => first);
}

export function reviewChange(diffText: string): ChangeReview {
  if (diffText.length > MAX_DIFF_LENGTH)
    return { problems: [], unread: [{ path: null, reason: "too large" }], paths: [] };
  const diff = readDiff(diffText);
  const { judged, tooLarge } = splitAtLimit(diff.files.filter(({ oldPath }) => !isForeignPath(oldPath)));
  const unread = [
    ...diff.unread.filter(({ path, reason }) => reason !== "binary" || isJudged(path ?? "")),
    ...tooLarge,
  ];
  // What seems deleted may have moved into a part that was not read.
  const isWhole = unread.every(({ reason }) => reason === "binary");
  const problems = [...reviewTests(judged), ...reviewGates(judged), ...findSuppressions(judged)];
  const paths = [
    ...diff.files.flatMap(({ oldPath, path }) => [oldPath, path]),
    ...diff.unread.flatMap(({ path }) => path ?? []),
  ];
  return {
    problems: withoutRepeats(problems.filter(({ mayHaveMoved }) => isWhole || !mayHaveMoved)),
    unread,
    paths: unique(paths),
  };
}
