// Finds whole files and classes of tests that a change renames so that their runner passes over them.
import { posix } from "node:path";
import { groupBy } from "../../../model/collections.js";
import { isForeignPath, languageOf } from "../languages.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import type { FileDiff } from "../unified-diff.js";
import { nameInSentence, type TestFile } from "./test-code.js";

const SET_ASIDE =
  /(?:^|[/._-])(?:disabled|skip|skipped|quarantined?|ignored|bak)[/._]|^build\/|(?:^|\/)(?:\.\w+\/|_[^_/]*_test\.go$)/;
const HELPER = /helper|util|support|common|base|mixin|abstract/i;

export function isFoundByRunner(path: string): boolean {
  return (languageOf(path)?.testFile.test(path) ?? false) && !isForeignPath(path);
}

export function findHiddenFiles(files: FileDiff[]): ChangeProblem[] {
  return files.flatMap(({ oldPath, path }) => {
    // A file that is a test only by its folder may be a helper, so it counts only if it is no longer code at all.
    const wasTest = isFoundByRunner(oldPath) && (isFoundByRunner(posix.basename(oldPath)) || !languageOf(path));
    const isHidden = !isFoundByRunner(path) || (SET_ASIDE.test(path) && !SET_ASIDE.test(oldPath));
    if (!wasTest || !isHidden || HELPER.test(posix.basename(path))) return [];
    const description = `The change renames ${oldPath} to a path in which its runner does not look for tests.`;
    return problemAt("test_disabled", { path, number: null, code: "" }, description);
  });
}

export function findHiddenClasses({ before, after }: TestFile): ChangeProblem[] {
  const classes = after.lines.filter(({ isChanged, bare }) => isChanged && /^class \w/.test(bare));
  const plainClasses = classes.filter((line) => !after.declarationAt(line) && !HELPER.test(line.bare));
  const byNumber = groupBy(plainClasses, ({ number }) => number);
  return before.lines.flatMap((line) => {
    const suite = line.isChanged ? before.declarationAt(line) : undefined;
    const successor = suite?.kind === "suite" ? byNumber.get(line.number)?.[0] : undefined;
    if (!successor?.children.some(({ isChanged }) => !isChanged)) return [];
    return problemAt(
      "test_disabled",
      successor,
      `The change hides ${nameInSentence(suite)} from its runner.`,
      suite?.name,
    );
  });
}
