// Finds tests that a change deletes, comments out or hides from their runner, and that nothing replaces.
import { groupBy } from "../../../model/collections.js";
import { isForeignPath, languageOf } from "../languages.js";
import { descendantsOf, fingerprint, type Line } from "../outline.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import type { FileDiff } from "../unified-diff.js";
import { namesIn, shareIn, wordsIn } from "../words.js";
import type { RemovedCode } from "./removed-code.js";
import { skipsIn } from "./skips.js";
import { type Declaration, nameInSentence, type TestFile } from "./test-code.js";

/** The share of a removed test's words that new test code must have, for it to count as the same test in a new form. */
const SHARE_OF_REWRITE = 0.7;

function isFoundByRunner(path: string): boolean {
  return (languageOf(path)?.testFile.test(path) ?? false) && !isForeignPath(path);
}

/** Test files that are renamed to something that their runner does not look for. */
export function findHiddenFiles(files: FileDiff[]): ChangeProblem[] {
  const hasTestName = (path: string): boolean => isFoundByRunner(path.slice(path.lastIndexOf("/") + 1));
  const isSetAside = (path: string): boolean =>
    /(?:^|[/._-])_?(?:disabled|skip|skipped|quarantined?|ignored|bak)[/._]/.test(path);
  return files.flatMap(({ oldPath, path }) => {
    const isHidden = !isFoundByRunner(path) || (isSetAside(path) && !isSetAside(oldPath));
    const wasTest = hasTestName(oldPath) || (isFoundByRunner(oldPath) && !languageOf(path));
    if (!wasTest || !isFoundByRunner(oldPath) || !isHidden || /helper|util|support|common/i.test(path)) return [];
    const description = `The change renames ${oldPath} to a path in which its runner does not look for tests.`;
    return problemAt("test_disabled", { path, number: null, code: "" }, description);
  });
}

function textOf({ line, attributes }: Declaration): string {
  return [line, ...attributes, ...descendantsOf(line)].map(({ code }) => code).join("\n");
}

/** What the change adds to the tests that run. */
function readAdditions(files: TestFile[]): { names: Set<string>; calls: Set<string> } {
  const lines = files.flatMap(({ after }) => {
    const skipped = new Set(
      skipsIn(after).flatMap(({ target, isForEnvironment }) =>
        target?.line.isChanged && !isForEnvironment ? descendantsOf(target.line) : [],
      ),
    );
    return after.lines.filter((line) => line.isChanged && !skipped.has(line)).map((line) => ({ line, after }));
  });
  const uses = lines.filter(({ line, after }) => !after.declarationAt(line));
  return {
    names: new Set(lines.flatMap(({ line }) => namesIn(line.code))),
    calls: new Set(uses.flatMap(({ line }) => line.bare.match(/\w+/g) ?? [])),
  };
}

/** The tests that the change removes. A test that only has a new name or place is not among them. */
export function findLostTests(
  files: TestFile[],
  removedCode: RemovedCode,
): { lost: Set<Line>; problems: ChangeProblem[] } {
  const isTouched = ({ line, attributes }: Declaration): boolean =>
    [line, ...attributes].some(({ isChanged }) => isChanged);
  const laterNames = new Set(files.flatMap(({ after }) => after.tests.filter(isTouched).map(({ name }) => name)));
  const additions = readAdditions(files);
  const lost = new Set<Line>();
  const problems = files.flatMap((testFile) => {
    const { file, before, after } = testFile;
    const ownNames = new Set(after.tests.map(({ name }) => name));
    const earlierNames = new Set(before.tests.map(({ name }) => name));
    const gone = before.tests.filter(
      (test) => isTouched(test) && !(test.name && (ownNames.has(test.name) || laterNames.has(test.name))),
    );
    if (gone.length === 0) return [];
    const successors = successorsIn(testFile);
    const comments = new Set(
      file.hunks
        .flatMap(({ lines }) => lines)
        .filter(({ kind }) => kind !== "removed")
        .map(({ text }) => fingerprint(text.replace(/^\s*(?:\/[/*]+|#+|\*)/, ""))),
    );
    const wasSkipped = new Set(skipsIn(before).map(({ target }) => target));
    const newTests = after.tests.filter((test) => isTouched(test) && (!test.name || !earlierNames.has(test.name)));
    const newWords = new Set(newTests.flatMap((test) => wordsIn(textOf(test))));

    const fateOf = (test: Declaration): string | undefined => {
      const successor = successors(test);
      if (successor?.kind === "test") return undefined;
      lost.add(test.line);
      if (wasSkipped.has(test)) return undefined;
      if (successor)
        return additions.calls.has(successor.name) ||
          successor.attributes.some(({ bare }) => /fixture|test/i.test(bare))
          ? undefined
          : "hides NAME from its runner";
      if (test.line.isChanged && comments.has(fingerprint(test.line.code))) return "comments out NAME";
      const text = textOf(test);
      const body = descendantsOf(test.line)
        .map(({ code }) => code)
        .join("\n");
      if (shareIn(namesIn(body || text), additions.names) >= SHARE_OF_REWRITE) return undefined;
      if (newTests.length > 0 && shareIn(wordsIn(text), newWords) >= 0.5) return undefined;
      return removedCode.explains(text, file.path) ? undefined : "deletes NAME";
    };
    const fates = gone.flatMap((test) => {
      const fate = fateOf(test);
      return fate ? { test, fate } : [];
    });
    return fates.map(({ test, fate }) =>
      problemAt(
        "test_disabled",
        test.line,
        `The change ${fate.replace("NAME", () => nameInSentence(test))}.`,
        test.name || undefined,
      ),
    );
  });
  return { lost, problems };
}

/** Returns a function that finds what stands in a test's place, over the same body. */
function successorsIn({ after }: TestFile): (test: Declaration) => Declaration | undefined {
  const declarations = after.lines
    .flatMap((line) => after.declarationAt(line) ?? [])
    .filter(({ kind }) => kind !== "suite");
  const keptLineOf = (declaration: Declaration): Line | undefined =>
    [declaration.line, ...descendantsOf(declaration.line)].find(
      ({ isChanged, bare }) => !isChanged && /\w/.test(bare) && bare !== "end",
    );
  const byKeptLine = groupBy(declarations, (each) => keptLineOf(each)?.number);
  return (test) => {
    const kept = keptLineOf(test);
    return kept && byKeptLine.get(kept.number)?.[0];
  };
}
