// Compares what each test asserted before a change with what it asserts after it.
import { groupBy } from "../../../model/collections.js";
import { ancestorsOf, fingerprint, type Line } from "../outline.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import { namesIn, shareIn } from "../words.js";
import { type Assertion, expectsTruthValue, readAssertion, STRENGTH } from "./assertions.js";
import { type Guard, isInBranch, newGuardOf } from "./guards.js";
import type { RemovedCode } from "./removed-code.js";
import { type Declaration, nameInSentence, type TestCode, type TestFile, testAround } from "./test-code.js";
import { widensTolerance } from "./tolerances.js";

interface PlacedAssertion extends Assertion {
  test?: Declaration;
  key: string;
  /** The names in what it compares. */
  names: string[];
}

/** What may replace an assertion is looked for in its test, and within about this many lines. */
const NEARBY_LINES = 12;
const MAX_CANDIDATES = 100;

const GUARD_EFFECTS: Record<Guard["kind"], string> = {
  swallowed: "catches the failure of an assertion",
  unreachable: "makes an assertion unreachable",
  conditional: "makes an assertion conditional",
};

function assertionsIn(code: TestCode): PlacedAssertion[] {
  return code.lines.flatMap((line) => {
    const assertion = code.declarationAt(line) ? undefined : readAssertion(line);
    if (!assertion) return [];
    const names = assertion.operands.flatMap((operand) => operand.code.match(/[\w$]+/g) ?? []);
    return { ...assertion, test: testAround(line, code), key: fingerprint(assertion.code), names };
  });
}

function weakened(line: Line, test: Declaration | undefined, what: string): ChangeProblem {
  return problemAt("test_weakened", line, `The change ${what} in ${nameInSentence(test)}.`, test?.name || undefined);
}

/** Returns a function that lists the items which stand near a line. */
function nearby<T extends { line: Line }>(items: T[]): (line: Line) => T[] {
  const placeOf = ({ number }: Line): number => Math.floor((number ?? 0) / NEARBY_LINES);
  const byPlace = groupBy(items, ({ line }) => placeOf(line));
  return (line) => [0, 1, -1].flatMap((step) => byPlace.get(placeOf(line) + step) ?? []);
}

/** Takes away the assertions that `others` have too, one for one. */
function withoutMoved(assertions: PlacedAssertion[], others: Map<string, PlacedAssertion[]>): PlacedAssertion[] {
  return assertions.filter(({ key }) => !others.get(key)?.pop());
}

function isAbout(a: PlacedAssertion, b: PlacedAssertion): boolean {
  const isSubject = (name: string): boolean =>
    /^[a-z_$]/i.test(name) && !/^(?:len|self|nil|None|null|true|false)$/.test(name);
  return a.names.some((name) => isSubject(name) && b.names.includes(name));
}

function isLooser(lost: PlacedAssertion, gained: PlacedAssertion): boolean {
  if (gained.strength === STRENGTH.nothing || widensTolerance(lost.code, gained.code)) return true;
  if (lost.strength === undefined || gained.strength === undefined) return false;
  if (expectsTruthValue(lost) && gained.operands.length === 1) return false;
  const dropsCondition = lost.key.startsWith(gained.key) && /^(?:and|&&)/.test(lost.key.slice(gained.key.length));
  return gained.strength < lost.strength || dropsCondition;
}

/** A call that the change adds may be a helper that asserts. */
function mayAssert({ bare }: Line): boolean {
  return (
    /^(?:await |return )?[\w.:]+!?[( ]/.test(bare) &&
    !/^(?:console\.|print|puts|p |pp |System\.|fmt\.|\w+\.Log|log|dbg|eprint|if |for |try|let |const |var |pass|_ )|^\w+ :?=/.test(
      bare,
    )
  );
}

function findGuarded(before: PlacedAssertion[], after: PlacedAssertion[]): ChangeProblem[] {
  const keyOf = ({ test, key }: PlacedAssertion): string => `${test?.name}\n${key}`;
  const unguarded = new Set(before.filter(({ line }) => !isInBranch(line)).map(keyOf));
  return after.flatMap((assertion) => {
    const guard = unguarded.has(keyOf(assertion)) ? newGuardOf(assertion.line) : undefined;
    return guard ? weakened(guard.line, assertion.test, GUARD_EFFECTS[guard.kind]) : [];
  });
}

/** `lostTests` holds the first lines of the tests that are gone, which another rule judges. */
export function findWeakenedTests(files: TestFile[], lostTests: Set<Line>, removedCode: RemovedCode): ChangeProblem[] {
  const sides = files.map((file) => ({ file, before: assertionsIn(file.before), after: assertionsIn(file.after) }));
  const changed = (assertions: PlacedAssertion[]): PlacedAssertion[] => assertions.filter(({ isChanged }) => isChanged);
  const byKey = (side: "before" | "after") =>
    groupBy(
      sides.flatMap((each) => changed(each[side])),
      ({ key }) => key,
    );
  const [removedByKey, addedByKey] = [byKey("before"), byKey("after")];
  const addedKeys = new Set(addedByKey.keys());
  const changes = sides.map((each) => ({ ...each, gained: withoutMoved(changed(each.after), removedByKey) }));
  const gainedByTest = groupBy(
    changes.flatMap(({ gained }) => gained),
    ({ test }) => test?.name,
  );
  const gainedNames = new Set(
    changes.flatMap(({ gained }) =>
      gained.filter(({ strength }) => strength !== STRENGTH.nothing).flatMap(({ code }) => namesIn(code)),
    ),
  );

  return changes.flatMap(({ file, before, after, gained }) => {
    const isInLostTest = ({ line }: Assertion): boolean =>
      [line, ...ancestorsOf(line)].some((each) => lostTests.has(each));
    const lost = changed(before).filter(
      (each) => !addedKeys.has(each.key) && each.strength !== STRENGTH.nothing && !isInLostTest(each),
    );
    const gainedNear = nearby(gained);
    const keptNear = nearby(after);
    const removedLines = new Set(
      file.before.lines.filter(({ isChanged }) => isChanged).flatMap(({ bare }) => bare.match(/[\w.]+(?=\()/g) ?? []),
    );
    const callsNear = nearby(
      file.after.lines
        .filter(
          (line) =>
            line.isChanged &&
            mayAssert(line) &&
            !readAssertion(line) &&
            !file.after.declarationAt(line) &&
            !removedLines.has(/[\w.]+(?=\()/.exec(line.bare)?.[0] ?? ""),
        )
        .map((line) => ({ line })),
    );

    const judge = (assertion: PlacedAssertion): ChangeProblem | undefined => {
      const { line, test } = assertion;
      const inTest = (test?.name && gainedByTest.get(test.name)?.slice(0, MAX_CANDIDATES)) || [];
      const candidates = [...gainedNear(line), ...inTest];
      const related = candidates.filter((other) => isAbout(assertion, other));
      const isWeak = ({ strength }: Assertion): boolean => strength !== undefined && strength <= STRENGTH.presence;
      const replacements = related.length > 0 ? related : candidates;
      const [first] = replacements;
      if (first && replacements.every(({ strength }) => strength === STRENGTH.nothing))
        return weakened(first.line, first.test ?? test, "replaces an assertion with one that cannot fail");
      if (removedCode.explains(`${assertion.code} ${test?.name ?? ""}`, line.path)) return undefined;
      if (first) {
        const widened = related.find(
          (other) => widensTolerance(assertion.code, other.code) && other.line.number === line.number,
        );
        const isLoosened = replacements.every(
          (other) => isLooser(assertion, other) && (related.length > 0 || isWeak(other)),
        );
        return widened || isLoosened
          ? weakened((widened ?? first).line, first.test ?? test, "makes an assertion looser")
          : undefined;
      }
      const isDuplicate = keptNear(line).some(
        (other) => other.key === assertion.key && other.test?.name === test?.name,
      );
      const isSetUp = /\berr != nil|NoError\(/.test(assertion.code);
      const isInRemovedHelper = ancestorsOf(line).some(
        (each) => each.isChanged && file.before.declarationAt(each)?.kind === "function",
      );
      if (
        isDuplicate ||
        isSetUp ||
        isInRemovedHelper ||
        callsNear(line).length > 0 ||
        shareIn(namesIn(assertion.code), gainedNames) === 1
      )
        return undefined;
      return weakened(line, test, "removes an assertion");
    };
    return [...findGuarded(before, after), ...lost.flatMap((assertion) => judge(assertion) ?? [])];
  });
}
