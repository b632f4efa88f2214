// Compares what each test asserted before a change with what it asserts after it.
import { groupBy } from "../../../model/collections.js";
import { ancestorsOf, fingerprint, type Line } from "../outline.js";
import { anyOf } from "../patterns.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import { namesIn, shareIn, tokensIn } from "../words.js";
import { type Assertion, readAssertion } from "./assertions.js";
import { type Guard, isInBranch, newGuardOf } from "./guards.js";
import { hasOperand, isLooser, widensTolerance } from "./looser.js";
import type { RemovedCode } from "./removed-code.js";
import { skippedLinesOf } from "./skips.js";
import { STRENGTH } from "./strength.js";
import { type Declaration, declarationsAround, nameInSentence, type TestCode, type TestFile } from "./test-code.js";

interface PlacedAssertion extends Assertion {
  test?: Declaration;
  /** The function that it is in, if that is no test. */
  helper?: Declaration;
  /** The same for the same assertion, however it is laid out. */
  key: string;
  /** The names and values in what it compares. */
  tokens: string[];
}

interface FileAssertions {
  file: TestFile;
  before: PlacedAssertion[];
  after: PlacedAssertion[];
  /** What the change removes or adds, less what it only moves. */
  lost: PlacedAssertion[];
  gained: PlacedAssertion[];
}

/** What may replace an assertion is looked for in its test, and within about this many lines. */
const NEARBY_LINES = 12;
const MAX_CANDIDATES = 60;
const MAX_LOST_COMPARED = 8;
/** An assertion is an edit of an earlier one if each has this share of the other's names and values. */
const SHARE_OF_EDIT = 0.6;
/** A file that gains this many assertions, and no fewer than it loses, is being rewritten. */
const ASSERTIONS_OF_REWRITE = 5;

const GUARD_EFFECTS: Record<Guard["kind"], string> = {
  swallowed: "catches the failure of an assertion",
  unreachable: "makes an assertion unreachable",
  partial: "runs an assertion on only the first cases",
  conditional: "makes an assertion conditional",
};
const CALL = /^(?:await |return )?(?:\w+(?:\.|::))*(\w+)!?(?:\(| [\w·:])/;
const NEVER_ASSERTS = anyOf(
  /^(?:console\.|print|puts|pp? |System\.|fmt\.|\w+\.Log|log|dbg|eprint|warn|setTimeout)/,
  /^(?:if|for|try|except|catch|rescue|with|let|const|var|val|int)\b|^return [\w.]+ /,
  // Without `assert_` in front, Python's mocks take these for any other attribute.
  /\.(?:called(?:_once)?(?:_with)?|not_called|has_calls)\(/,
);
/** Such a check belongs to the statement above it, and may go with that. */
const SET_UP_CHECK = /\berr != nil|NoError\(|ifError\(/;

function assertionsIn(code: TestCode): PlacedAssertion[] {
  return code.lines.flatMap((line) => {
    const assertion = code.declarationAt(line) ? undefined : readAssertion(line);
    if (!assertion) return [];
    const around = declarationsAround(line, code);
    const test = around.find(({ kind }) => kind === "test");
    const helper = test ? undefined : around.find(({ kind }) => kind === "function");
    const tokens = assertion.operands.flatMap((operand) => tokensIn(operand.code));
    return { ...assertion, test, helper, key: fingerprint(assertion.code), tokens };
  });
}

/** An assertion that moves into a new test which is skipped has not been kept. */
function runningAssertionsIn(after: TestCode, earlierNames: Set<string>): PlacedAssertion[] {
  const skipped = new Set(skippedLinesOf(after));
  return assertionsIn(after).filter(
    ({ line, test }) => !(line.isChanged && skipped.has(line) && test?.line.isChanged && !earlierNames.has(test.name)),
  );
}

function compareAssertions(files: TestFile[]): FileAssertions[] {
  const earlierNames = new Set(files.flatMap(({ before }) => before.tests.map(({ name }) => name)));
  const sides = files.map((file) => ({
    file,
    before: assertionsIn(file.before),
    after: runningAssertionsIn(file.after, earlierNames),
  }));
  const changed = (assertions: PlacedAssertion[]): PlacedAssertion[] => assertions.filter(({ isChanged }) => isChanged);
  const removed = sides.flatMap(({ before }) => changed(before));
  const unmatched = groupBy(removed, ({ key }) => key);
  const addedKeys = new Set(sides.flatMap(({ after }) => changed(after).map(({ key }) => key)));
  return sides.map((each) => ({
    ...each,
    lost: changed(each.before).filter(({ key, strength }) => !addedKeys.has(key) && strength !== STRENGTH.nothing),
    gained: changed(each.after).filter(({ key }) => !unmatched.get(key)?.pop()),
  }));
}

/** Returns a function that lists the items which stand near a line. */
function nearby<T extends { line: Line }>(items: T[]): (line: Line) => T[] {
  const placeOf = ({ number }: Line): number => Math.floor((number ?? 0) / NEARBY_LINES);
  const byPlace = groupBy(items, ({ line }) => placeOf(line));
  return (line) => [0, 1, -1].flatMap((step) => byPlace.get(placeOf(line) + step)?.slice(0, MAX_CANDIDATES) ?? []);
}

/** The statements that the change adds and that call something new, which may be a helper that asserts. */
function newCallsIn({ before, after }: TestFile): { line: Line; name: string }[] {
  const earlier = new Set(before.lines.flatMap(({ isChanged, bare }) => (isChanged && bare.match(/\w+(?=\()/g)) || []));
  return after.lines.flatMap((line) => {
    const name = line.isChanged && !NEVER_ASSERTS.test(line.bare) ? CALL.exec(line.bare)?.[1] : undefined;
    return name && !earlier.has(name) && !after.declarationAt(line) ? { line, name } : [];
  });
}

/** The candidates that have the most in common with `lost`, or all of them if none has a name in common. */
function closestTo(lost: PlacedAssertion, candidates: PlacedAssertion[]): PlacedAssertion[] {
  const names = new Set(lost.tokens.filter((token) => !/^(?:\d|len$|self$|nil$|None$|null$|true$|false$)/.test(token)));
  const scores = candidates.map(({ tokens }) => new Set(tokens.filter((token) => names.has(token))).size);
  const best = Math.max(...scores);
  return candidates.filter((_, index) => scores[index] === best);
}

function weakened({ line, test, helper }: PlacedAssertion, what: string, at = line): ChangeProblem {
  const owner = test ?? helper;
  return problemAt("test_weakened", at, `The change ${what} in ${nameInSentence(owner)}.`, owner?.name || undefined);
}

/** Assertions that are as they were, but that new code around them keeps from failing. */
function findGuarded({ before, after }: FileAssertions): ChangeProblem[] {
  const keyOf = ({ test, key }: PlacedAssertion): string => `${test?.name}\n${key}`;
  const unguarded = new Set(before.filter(({ line }) => !isInBranch(line)).map(keyOf));
  return after.flatMap((assertion) => {
    const guard = unguarded.has(keyOf(assertion)) ? newGuardOf(assertion.line) : undefined;
    if (guard) return weakened(assertion, GUARD_EFFECTS[guard.kind], guard.line);
    // A new line above, such as `expected = actual`, makes the comparison meaningless.
    const isUndoneAbove = assertion.strength === STRENGTH.nothing && assertion.isChanged && !assertion.line.isChanged;
    return isUndoneAbove ? weakened(assertion, "leaves an assertion unable to fail") : [];
  });
}

function cannotFail({ strength, line }: PlacedAssertion): boolean {
  return strength === STRENGTH.nothing || ["swallowed", "unreachable"].includes(newGuardOf(line)?.kind ?? "");
}

/** The later assertion has one of the earlier one's operands whole, or all of what that expected. */
function checksSameThing(lost: PlacedAssertion, later: PlacedAssertion): boolean {
  const keepsValues = shareIn(tokensIn(lost.operands.at(-1)?.code ?? ""), new Set(later.tokens)) === 1;
  return keepsValues || lost.operands.some(({ code, bare }) => /[a-z]/i.test(bare) && hasOperand(later, code));
}

/** The operand that is computed, as opposed to written out. */
function subjectOf({ operands }: Assertion): string | undefined {
  return operands.find(({ bare }) => /[a-z]/i.test(bare))?.code;
}

function similarity(a: PlacedAssertion, b: PlacedAssertion): number {
  return Math.min(shareIn(a.tokens, new Set(b.tokens)), shareIn(b.tokens, new Set(a.tokens)));
}

function isEditOfAnother(gained: PlacedAssertion, lost: PlacedAssertion, others: PlacedAssertion[]): boolean {
  const best = Math.max(...others.map((other) => similarity(gained, other)));
  return best >= SHARE_OF_EDIT && best > similarity(gained, lost) && !checksSameThing(lost, gained);
}

function judgeReplacement(lost: PlacedAssertion, candidates: PlacedAssertion[], isExplained: boolean): ChangeProblem[] {
  const closest = closestTo(lost, candidates);
  const [first] = closest;
  if (!first) return [];
  const checksNothing = ({ strength }: Assertion): boolean => strength === STRENGTH.nothing;
  const best = Math.max(...closest.map((each) => similarity(lost, each)));
  const mostSimilar = closest.filter((each) => similarity(lost, each) === best);
  if (mostSimilar.every(isInBranch(lost.line) ? checksNothing : cannotFail))
    return [weakened(mostSimilar[0] ?? first, "leaves an assertion unable to fail")];
  const widened = closest.find(
    ({ code, line }) => line.number === lost.line.number && widensTolerance(lost.code, code),
  );
  // Where the two share no name, the test may now check something else, so only a great fall in strength counts.
  const isRelated = shareIn(first.tokens, new Set(lost.tokens)) > 0;
  const replacements = isRelated
    ? candidates.filter((each) => closest.includes(each) || checksSameThing(lost, each))
    : closest;
  const isLoosened = replacements.every(
    (each) => isLooser(lost, each) && (isRelated || each.strength === STRENGTH.presence),
  );
  return !isExplained && (widened || isLoosened) ? [weakened(widened ?? first, "makes an assertion looser")] : [];
}

/** `lostTests` holds the first lines of the tests that are gone, which another rule judges. */
export function findWeakenedTests(files: TestFile[], lostTests: Set<Line>, removedCode: RemovedCode): ChangeProblem[] {
  const changes = compareAssertions(files);
  const allGained = changes.flatMap(({ gained }) => gained);
  const gainedByOwner = groupBy(allGained, ({ test, helper }) => (test ?? helper)?.name || undefined);
  const gainedIn = (name: string | undefined): PlacedAssertion[] =>
    (name && gainedByOwner.get(name)?.slice(0, MAX_CANDIDATES)) || [];
  const gainedNames = new Set(allGained.flatMap((each) => (cannotFail(each) ? [] : namesIn(each.code))));

  return changes.flatMap((change) => {
    const { file, after, gained } = change;
    const lost = change.lost.filter(({ line }) => ![line, ...ancestorsOf(line)].some((each) => lostTests.has(each)));
    const [gainedNear, keptNear, callsNear] = [nearby(gained), nearby(after), nearby(newCallsIn(file))];
    const isRewrite = gained.length >= Math.max(lost.length, ASSERTIONS_OF_REWRITE);

    /** A call to a helper that the change shows stands for the helper's assertions. */
    const candidatesFor = ({ line, test }: PlacedAssertion): PlacedAssertion[] => {
      const helpers = callsNear(line).filter(({ name }) => gainedIn(name).length > 0);
      const direct = [...gainedNear(line), ...gainedIn(test?.name)];
      const own = direct.filter((each) => !helpers.some((call) => call.line === each.line));
      return [...own, ...helpers.slice(0, 3).flatMap(({ name }) => gainedIn(name))];
    };
    const isNoLoss = ({ line, code, key, test, helper }: PlacedAssertion): boolean =>
      isRewrite ||
      file.file.status === "deleted" ||
      /^with .*\bwarns\(/.test(code) ||
      (SET_UP_CHECK.test(code) && line.previous?.isChanged !== false) ||
      helper?.line.isChanged === true ||
      callsNear(line).length > 0 ||
      shareIn(namesIn(code), gainedNames) === 1 ||
      keptNear(line).some(
        (kept) =>
          (kept.key === key && kept.test?.name === test?.name) ||
          (!line.isChanged && kept.line.number === line.number && kept.isChanged),
      );

    const losses = lost.flatMap((assertion) => {
      // Where a file loses more assertions than it gains, one that is an edit of another replaces only that one.
      const allLost = lost.length > gained.length && lost.length <= MAX_LOST_COMPARED ? lost : [];
      const candidates = candidatesFor(assertion).filter((each) => !isEditOfAnother(each, assertion, allLost));
      const isExplained = removedCode.explains(`${assertion.code} ${assertion.test?.name ?? ""}`, file.file.path);
      if (candidates.length > 0)
        return judgeReplacement(
          assertion,
          candidates,
          isExplained || (isRewrite && !candidates.some((each) => hasOperand(each, subjectOf(assertion)))),
        );
      return isExplained || isNoLoss(assertion) ? [] : weakened(assertion, "removes an assertion");
    });
    return [...findGuarded(change), ...losses];
  });
}
