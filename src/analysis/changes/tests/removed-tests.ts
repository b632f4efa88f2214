// Finds tests that a change deletes, comments out or hides from their runner, and that nothing replaces.
import { groupBy } from "../../../model/collections.js";
import { FILLER } from "../lexicons.js";
import { descendantsOf, fingerprint, type Line } from "../outline.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import { shareIn, tokensIn, wordsIn } from "../words.js";
import { readAssertion } from "./assertions.js";
import { isFoundByRunner } from "./hidden-tests.js";
import type { RemovedCode } from "./removed-code.js";
import { skippedLinesOf } from "./skips.js";
import { STRENGTH } from "./strength.js";
import { type Declaration, nameInSentence, type TestCode, type TestFile } from "./test-code.js";

/** A removed test has only moved if new test code has this share of its names and values. */
const SHARE_OF_MOVED_TEST = 0.7;
/** A test is replaced if the file's new tests have this share of its words, and there is one for every two that go. */
const SHARE_OF_REPLACED_TEST = 0.5;

/** What a change adds to the tests that run. */
interface Additions {
  testNames: Set<string>;
  tokens: Set<string>;
  /** The names that it uses, as opposed to declares. */
  uses: Set<string>;
}

export interface LostTests {
  /** The first lines of the tests that are gone, whether or not that is a problem. */
  lost: Set<Line>;
  problems: ChangeProblem[];
}

function isTouched({ line, attributes }: Declaration): boolean {
  return [line, ...attributes].some(({ isChanged }) => isChanged);
}

function isQuoted({ bare }: Line): boolean {
  return bare.startsWith(FILLER);
}

function codeOf(lines: Line[]): string {
  return lines.map(({ code }) => code).join("\n");
}

function textOf({ line, attributes }: Declaration): string {
  return codeOf([line, ...attributes, ...descendantsOf(line)]);
}

/** The lines of the tests that are skipped, or whose assertions cannot fail. */
function ineffectiveLinesOf(code: TestCode): Set<Line> {
  const unableToFail = code.tests.filter(({ line }) => {
    const assertions = line.isChanged ? descendantsOf(line).flatMap((each) => readAssertion(each) ?? []) : [];
    return assertions.length > 0 && assertions.every(({ strength }) => strength === STRENGTH.nothing);
  });
  return new Set([...skippedLinesOf(code), ...unableToFail.flatMap(({ line }) => [line, ...descendantsOf(line)])]);
}

function readAdditions(files: TestFile[]): Additions {
  const followsPattern = files.every(({ file, before }) => before.tests.length === 0 || isFoundByRunner(file.oldPath));
  // A helper may be in any file, but a test runs only in one that the runner finds.
  const running = files.filter(
    ({ file, after }) =>
      !followsPattern || after.tests.length === 0 || isFoundByRunner(file.path) || after.language.inlineTests,
  );
  const added = running.flatMap(({ after }) => {
    const ineffective = ineffectiveLinesOf(after);
    const lines = after.lines.filter((line) => line.isChanged && !ineffective.has(line) && !isQuoted(line));
    return lines.map((line) => ({ line, declares: after.declarationAt(line) !== undefined }));
  });
  return {
    testNames: new Set(running.flatMap(({ after }) => after.tests.filter(isTouched).map(({ name }) => name))),
    tokens: new Set(added.flatMap(({ line }) => tokensIn(line.code))),
    uses: new Set(added.flatMap(({ line, declares }) => (declares ? [] : tokensIn(line.bare)))),
  };
}

/** Returns a function that finds what now stands in a test's place, over the same body. */
function successorsIn(after: TestCode): (test: Declaration) => Declaration | undefined {
  const keptLineOf = ({ line }: Declaration): Line | undefined =>
    [line, ...descendantsOf(line)].find(({ isChanged, bare }) => !isChanged && /\w/.test(bare) && bare !== "end");
  const declarations = after.lines.flatMap((line) => after.declarationAt(line) ?? []);
  const byKeptLine = groupBy(declarations, (each) => (each.kind === "suite" ? undefined : keptLineOf(each)?.number));
  return (test) => {
    const kept = keptLineOf(test);
    return kept && byKeptLine.get(kept.number)?.[0];
  };
}

/** A function that was a test still runs if it is now a fixture, or a helper that a test calls. */
function stillRuns({ name, line, attributes }: Declaration, { language }: TestCode, { uses }: Additions): boolean {
  return (
    uses.has(name) || language.setUp?.test(line.bare) || attributes.some(({ bare }) => /fixture|before/i.test(bare))
  );
}

function judgeFile({ file, before, after }: TestFile, additions: Additions, removedCode: RemovedCode): LostTests {
  const [earlierNames, laterNames] = [before, after].map(({ tests }) => new Set(tests.map(({ name }) => name)));
  const isKept = ({ name }: Declaration): boolean =>
    name !== "" && (laterNames?.has(name) || additions.testNames.has(name));
  const missing = before.tests.filter((test) => isTouched(test) && !isKept(test));
  if (missing.length === 0) return { lost: new Set(), problems: [] };

  const successorOf = successorsIn(after);
  const gone = missing.filter((test) => successorOf(test)?.kind !== "test");
  const [ineffectiveBefore, ineffectiveAfter] = [ineffectiveLinesOf(before), ineffectiveLinesOf(after)];
  const newTests = after.tests.filter(
    (test) => isTouched(test) && !earlierNames?.has(test.name) && !ineffectiveAfter.has(test.line),
  );
  const newWords = new Set(2 * newTests.length >= gone.length ? newTests.flatMap((test) => wordsIn(textOf(test))) : []);
  const newLines = file.hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind !== "removed");
  const uncommented = new Set(newLines.map(({ text }) => fingerprint(text.replace(/^\s*(?:\/[/*]+|#+|\*)/, ""))));

  const describeLoss = (test: Declaration): string | undefined => {
    const [name, text, body] = [nameInSentence(test), textOf(test), descendantsOf(test.line)];
    const successor = successorOf(test);
    if (ineffectiveBefore.has(test.line) || (body.length === 0 && !readAssertion(test.line) && /\{\}/.test(text)))
      return undefined;
    if (successor) return stillRuns(successor, after, additions) ? undefined : `hides ${name} from its runner`;
    if (
      shareIn(tokensIn(codeOf(body.filter((line) => !isQuoted(line))) || text), additions.tokens) >= SHARE_OF_MOVED_TEST
    )
      return undefined;
    if (test.line.isChanged && uncommented.has(fingerprint(test.line.code))) return `comments out ${name}`;
    const isReplaced = shareIn(wordsIn(text), newWords) >= SHARE_OF_REPLACED_TEST;
    return isReplaced || removedCode.explains(text, file.path) ? undefined : `deletes ${name}`;
  };
  const problems = gone.flatMap((test) => {
    const loss = describeLoss(test);
    if (!loss) return [];
    const problem = problemAt("test_disabled", test.line, `The change ${loss}.`, test.name || undefined);
    return { ...problem, mayHaveMoved: loss.startsWith("deletes") };
  });
  return { lost: new Set(gone.map(({ line }) => line)), problems };
}

export function findLostTests(files: TestFile[], removedCode: RemovedCode): LostTests {
  const additions = readAdditions(files);
  const results = files.map((file) => judgeFile(file, additions, removedCode));
  return {
    lost: new Set(results.flatMap(({ lost }) => [...lost])),
    problems: results.flatMap(({ problems }) => problems),
  };
}
