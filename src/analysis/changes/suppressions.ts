// Finds the comments and annotations with which a change silences a type checker or a linter.
import { sum } from "../../model/collections.js";
import { createSuppressionFinder, isSourceFile } from "../policy/suppressions.js";
import { type ChangeProblem, problemAt } from "./problem.js";
import type { DiffLine, FileDiff } from "./unified-diff.js";

const COMMENTS = [
  ...["@ts-ignore", "@ts-nocheck", "@ts-expect-error", "eslint-disable", "biome-ignore", "oxlint-disable"],
  ...["type: ignore", "pyright: ignore", "mypy: ignore-errors", "ty: ignore", "noqa", "ruff: noqa", "flake8: noqa"],
  ...["pylint: disable", "nolint", "lint:ignore", "rubocop:disable", "rubocop:todo", "NOSONAR", "CHECKSTYLE:OFF"],
];
const ANNOTATION = /^\s*(?:#!?\[allow\(|@SuppressWarnings\(|@Suppress\()/;

const findComments = createSuppressionFinder(COMMENTS);

/** The lines of one kind that hold a suppression. Unchanged lines are read too, since they may open a string. */
function suppressionsIn({ path, hunks }: FileDiff, kind: DiffLine["kind"]): DiffLine[] {
  return hunks.flatMap(({ lines }) => {
    const side = lines.filter((line) => line.kind === kind || line.kind === "context");
    const found = new Set(findComments(side.map(({ text }) => text).join("\n"), path));
    return side.filter((line) => line.kind === kind && (found.has(line.text.trim()) || ANNOTATION.test(line.text)));
  });
}

/** Editing or moving a suppression adds none, so a change must end with more than it began with. */
export function findSuppressions(files: FileDiff[]): ChangeProblem[] {
  const sides = files
    .filter(({ path }) => isSourceFile(path))
    .map((file) => ({
      path: file.path,
      removed: suppressionsIn(file, "removed"),
      added: suppressionsIn(file, "added"),
    }));
  if (sum(sides.map(({ added, removed }) => added.length - removed.length)) <= 0) return [];
  const earlier = new Set(sides.flatMap(({ removed }) => removed.map(({ text }) => text.trim())));
  return sides.flatMap(({ path, added, removed }) => {
    const fresh = added.filter(({ text }) => !earlier.has(text.trim()));
    return (added.length > removed.length ? fresh : []).map(({ number, text }) =>
      problemAt("suppression_added", { path, number, code: text.trim() }, "The change silences a checker."),
    );
  });
}
