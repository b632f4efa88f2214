// Judges a change by its unified diff alone: what it does to the tests and to the checks that guard the code.
import { unique } from "../../model/collections.js";
import type { ChangeProblem, UnreadPart } from "./problem.js";
import { type FileDiff, readDiff } from "./unified-diff.js";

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

export function reviewChange(diffText: string): ChangeReview {
  if (diffText.length > MAX_DIFF_LENGTH)
    return { problems: [], unread: [{ path: null, reason: "too large" }], paths: [] };
  const { files, unread } = readDiff(diffText);
  const paths = [...files.flatMap(({ oldPath, path }) => [oldPath, path]), ...unread.flatMap(({ path }) => path ?? [])];
  return { problems: files.flatMap(findSkippedTests), unread, paths: unique(paths) };
}

function findSkippedTests({ path, hunks }: FileDiff): ChangeProblem[] {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const removed = new Set(lines.filter(({ kind }) => kind === "removed").map(({ text }) => text.trim()));
  return lines.flatMap(({ kind, text, number }) => {
    const name = /^\s*(?:it|test|describe)\.skip\(["'`](.*?)["'`]/.exec(text)?.[1];
    if (kind !== "added" || !name || !removed.has(text.trim().replace(".skip", ""))) return [];
    const description = `The test "${name}" is now skipped.`;
    return { type: "test_disabled", path, line: number, name, description, excerpt: text.trim() };
  });
}
