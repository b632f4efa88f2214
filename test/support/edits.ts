// Makes the diffs that git would, for tests of the rules on changes.
import { structuredPatch } from "diff";
import { reviewChange } from "../../src/analysis/changes/review.js";

export { reviewChange };

/** A file's diff with three lines of context and git's headings. A side that is `undefined` does not exist. */
export function fileDiff(path: string, before: string | undefined, after: string | undefined, newPath = path) {
  const oldLines = (before ?? "").split("\n");
  const hunks = structuredPatch("", "", before ?? "", after ?? "", "", "", { context: 3 }).hunks.map((hunk) => {
    const heading = oldLines.slice(0, hunk.oldStart - 1).findLast((line) => /^[A-Za-z_$]/.test(line)) ?? "";
    const range = (start: number, count: number) => `${count === 0 ? start - 1 : start},${count}`;
    const ranges = `-${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)}`;
    return `@@ ${ranges} @@ ${heading.slice(0, 80)}\n${hunk.lines.join("\n")}\n`;
  });
  const rename = path === newPath ? "" : `rename from ${path}\nrename to ${newPath}\n`;
  const names = `--- ${before === undefined ? "/dev/null" : `a/${path}`}\n+++ ${after === undefined ? "/dev/null" : `b/${newPath}`}\n`;
  return `diff --git a/${path} b/${newPath}\n${rename}${hunks.length > 0 ? names : ""}${hunks.join("")}`;
}

export interface Sample {
  path: string;
  text: string;
}

/** The diff of replacing some text in a sample. `edits` holds each old text, followed by its new one. */
export function edited({ path, text }: Sample, ...edits: (string | RegExp)[]) {
  let after = text;
  for (let index = 0; index < edits.length; index += 2) {
    const next = after.replace(edits[index], String(edits[index + 1]));
    if (next === after) throw new Error(`The sample ${path} does not have ${edits[index]}`);
    after = next;
  }
  return fileDiff(path, text, after);
}

export function typesIn(diff: string) {
  const { problems, unread } = reviewChange(diff);
  if (unread.length > 0) throw new Error(`The diff was not read: ${JSON.stringify(unread)}`);
  return [...new Set(problems.map(({ type }) => type))].sort();
}

export type Edit = [Sample, ...(string | RegExp)[]];

/** Rows for `it.each`: a title and the diff. */
export function titled(edits: Edit[]) {
  return edits.map(([sample, ...edit]) => [
    `${sample.path}: ${JSON.stringify(edit.map(String))}`,
    edited(sample, ...edit),
  ]);
}
