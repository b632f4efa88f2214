// Runs the rules on tests over all the files of a change, since a test may move from one to another.
import { isTestPath, languageOf } from "../languages.js";
import { type Line, outline } from "../outline.js";
import type { ChangeProblem } from "../problem.js";
import type { FileDiff } from "../unified-diff.js";
import { findHiddenClasses, findHiddenFiles } from "./hidden-tests.js";
import { findRemovedCases } from "./removed-cases.js";
import { findRemovedCode } from "./removed-code.js";
import { findLostTests } from "./removed-tests.js";
import { findFocuses, findSkips } from "./skips.js";
import { readTestFile, type TestFile } from "./test-code.js";
import { findWeakenedTests } from "./weakened-tests.js";

function sourceLinesOf(files: TestFile[], side: "before" | "after"): Line[] {
  return files.flatMap((each) => {
    const testLines = new Set(each[side].lines);
    return each.file[side].filter((line) => !testLines.has(line));
  });
}

export function reviewTests(diffs: FileDiff[]): ChangeProblem[] {
  const files = diffs.flatMap((diff) => {
    const language = languageOf(diff.path);
    return language ? readTestFile(outline(diff, language.lexicon), language) : [];
  });
  const removedCode = findRemovedCode({
    before: sourceLinesOf(files, "before"),
    after: sourceLinesOf(files, "after"),
    deletedPaths: diffs.flatMap(({ path, status }) => (status === "deleted" && !isTestPath(path) ? path : [])),
  });
  const { lost, problems } = findLostTests(files, removedCode);
  return [
    ...findHiddenFiles(diffs),
    ...files.flatMap(findHiddenClasses),
    ...findSkips(files),
    ...findFocuses(files),
    ...problems,
    ...findRemovedCases(files, lost, removedCode),
    ...findWeakenedTests(files, lost, removedCode),
  ];
}
