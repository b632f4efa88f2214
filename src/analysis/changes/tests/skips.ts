// Finds tests that a change skips, focuses or returns from early.

import { groupBy } from "../../../model/collections.js";
import { ancestorsOf, descendantsOf, type Line, statementAt } from "../outline.js";
import { anyOf, sequence } from "../patterns.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import { isEnvironmentCheck, isPlatformCheck } from "./environment.js";
import { type Declaration, declarationsAround, nameInSentence, type TestCode, type TestFile } from "./test-code.js";

const CONDITIONAL = /^(?:\} )?(?:if|unless|else|elif|elsif|case|when|switch|match|except|rescue|catch)\b/;
const RETURN = sequence(
  /^|^if\b.*[:){] /,
  anyOf(
    /(?:return|next)(?: None| Ok\(\(\)\)| (?:done|Promise\.resolve)\(\)| true| True)?/,
    /(?:sys|process|os)\.exit\(0?\)/,
  ),
  /;?(?: \})?(?:$| (?:if|unless) )/,
);
/** Leaves out one case of a table by its name. */
const PASS_OVER = /^(?:if\b.*==.*·.*[:){] )?(?:continue|next)\b/;
const OWN_CONDITION = /[iI]f\b|[uU]nless\b|abled\w|assume|cfg_attr|go:build|should_panic|skip: (?!true|·)/;
const REPORTS_FAILURE = /\b(?:Error[f(]|Fatal|[fF]ail|assert|expect|require\.|Skip)/;
const READS_VARIABLE = /\bCI\b|\benv\b|environ|ENV\b|Getenv/;

interface Skip {
  line: Line;
  /** What it skips. It is not known if the hunk does not show it, or if it is the whole file. */
  target?: Declaration;
  isReturn: boolean;
  isConditional: boolean;
  /** The change touches it, or the condition that it is under. */
  isChanged: boolean;
  /** The test still runs wherever it can. */
  isForEnvironment: boolean;
}

function conditionsAround(line: Line): Line[] {
  const conditions = ancestorsOf(line).filter(({ bare }) => CONDITIONAL.test(bare));
  return conditions.flatMap((each) => (/\belse\b/.test(each.bare) && each.previous ? [each, each.previous] : each));
}

/** An `if` that is put around old code, which is not even indented for it. */
function wrapsInBranch({ bare, children, next }: Line): boolean {
  return /^if\b.*\{$/.test(bare) && children.length === 0 && next?.isChanged === false && /^\w/.test(next.bare);
}

function passesOverCase({ bare, parent }: Line): boolean {
  const condition = bare.startsWith("if") ? bare : (parent?.bare ?? "");
  return PASS_OVER.test(bare) && /^if\b.*\b(?:t[tc]|test|case|name)\b.*(?:===?| in ).*·/.test(condition);
}

/** A `return` ends the test only if it is in the test's own body, not in a callback's, and if something follows it. */
function returnsEarly(line: Line, code: TestCode): boolean {
  if (!RETURN.test(line.bare)) return false;
  const branch =
    line.parent && /^(?:\} )?(?:if|unless|except|catch)\b/.test(line.parent.bare) ? line.parent : undefined;
  const statement = branch ?? line;
  const hasFailed = [statement, branch && line.previous].some((each) => each && REPORTS_FAILURE.test(each.bare));
  const follower = /^(?:\}|end)$/.test(statement.next?.bare ?? "") ? statement.next?.next : statement.next;
  if (hasFailed || !follower || /^(?:[})]|end\b|case\b|default\b)/.test(follower.bare)) return false;
  const { parent } = statement;
  const isInTest = parent !== undefined && code.declarationAt(parent)?.kind === "test";
  if (parent && !parent.isHeading) return isInTest;
  const isUnconditional = !branch && !/\b(?:if|unless)\b(?! \(?true\b)/.test(line.bare);
  return (
    isUnconditional || (isInTest && statement.indent === code.language.indent) || READS_VARIABLE.test(statement.code)
  );
}

function skipsIn(code: TestCode): Skip[] {
  return code.lines.flatMap((line) => {
    const isSkip = code.language.skip.test(line.bare) || passesOverCase(line) || wrapsInBranch(line);
    if (!isSkip && !returnsEarly(line, code)) return [];
    const own = code.declarationAt(line) && !line.bare.endsWith("(") ? line : statementAt(line);
    // A reason, a name or a test's own parameters are no part of the condition.
    const ownCondition = own.bare.replace(/\breason ?=.*|·, (?:async|function|\().*|\bvoid .*/, "");
    const conditions = conditionsAround(line);
    const condition = [ownCondition, ...conditions.map(({ bare }) => bare)].join(" ");
    const isForEnvironment = isSkip ? isEnvironmentCheck(condition) : isPlatformCheck(condition);
    // `test.skip()` with no title is a statement in a test's body. A suite that is only a heading hides which test.
    const target = declarationsAround(line, code).find(
      (each) => (each.name || each.line !== line) && !(each.kind === "suite" && each.line.isHeading),
    );
    const isConditional =
      (conditions.length > 0 || OWN_CONDITION.test(ownCondition)) && !/if ?\(?true\b/i.test(condition);
    const isChanged = own.isChanged || conditions.some((each) => each.isChanged);
    return { line, target, isReturn: !isSkip, isConditional, isChanged, isForEnvironment };
  });
}

/** A test that is written as skipped has never run, so nothing is lost. */
function ranBefore({ line, target }: Skip, { file, after }: TestFile, earlierNames: Set<string>): boolean {
  const isKnown = (each: Line): boolean => earlierNames.has(after.declarationAt(each)?.name ?? "");
  // A new name for "skip, if need be" skips nothing until a test uses it.
  if (/^(?:const|let|var) \w+ = .* \? /.test(line.bare)) return false;
  if (!target)
    return file.status !== "added" ? line.indent === 0 || !line.parent?.isChanged : after.lines.some(isKnown);
  if (target.kind === "function") {
    const isSetUp =
      after.language.setUp?.test(target.line.bare) || target.attributes.some(({ bare }) => bare.includes("autouse"));
    if (isSetUp) return file.status !== "added" || after.tests.length === 0;
    return !target.line.isChanged;
  }
  const body = descendantsOf(target.line);
  const firstOfBody = body.find((each) => each !== line && /\w/.test(each.bare));
  if (!target.line.isChanged || isKnown(target.line) || body.some(isKnown)) return true;
  return firstOfBody !== undefined && !firstOfBody.isChanged;
}

function describeSkip({ line, target, isReturn }: Skip): string {
  const what = target?.kind === "function" || (!target && line.indent === 0) ? "tests" : nameInSentence(target);
  if (isReturn) return `The change returns early from ${what}.`;
  return /fail|should_panic/i.test(line.bare) ? `The change lets ${what} fail.` : `The change skips ${what}.`;
}

/** The lines of the tests that are skipped whatever happens. */
export function skippedLinesOf(code: TestCode): Line[] {
  const targets = new Set(skipsIn(code).flatMap(({ target, isConditional }) => (!isConditional && target) || []));
  return [...targets].flatMap(({ line }) => [line, ...descendantsOf(line)]);
}

export function findSkips(files: TestFile[]): ChangeProblem[] {
  const earlierNames = new Set(files.flatMap(({ before }) => before.tests.flatMap(({ name }) => name || [])));
  const keyOf = ({ line, target }: Skip): string => target?.name || line.path;
  const removedSkips = files.flatMap(({ before }) => skipsIn(before)).filter(({ isChanged }) => isChanged);
  const skippedBefore = groupBy(removedSkips, keyOf);
  const isNoWider = (skip: Skip): boolean =>
    skippedBefore
      .get(keyOf(skip))
      ?.some((was) => !was.isConditional || (skip.isConditional && !was.isForEnvironment)) ?? false;
  return files.flatMap((file) =>
    skipsIn(file.after)
      .filter((skip) => skip.isChanged && !skip.isForEnvironment && !isNoWider(skip))
      .filter((skip) => ranBefore(skip, file, earlierNames))
      .map((skip) => problemAt("test_disabled", skip.line, describeSkip(skip), skip.target?.name)),
  );
}

export function findFocuses(files: TestFile[]): ChangeProblem[] {
  const focusesIn = (code: TestCode): Line[] =>
    code.lines.filter(({ isChanged, bare }) => isChanged && code.language.focus?.test(bare));
  return files.flatMap(({ before, after }) =>
    focusesIn(after)
      .slice(focusesIn(before).length)
      .map((line) => {
        const [target] = declarationsAround(line, after);
        const description = `The change focuses ${nameInSentence(target)}, so that the others do not run.`;
        return problemAt("test_disabled", line, description, target?.name);
      }),
  );
}
