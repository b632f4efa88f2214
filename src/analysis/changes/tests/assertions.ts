// Reads an assertion in any of the usual frameworks.

import { type Code, fingerprint, type Line, sliceCode, splitCode, statementAt } from "../outline.js";
import { anyOf, sequence } from "../patterns.js";
import { argumentsOf, type Comparison, isSame, LITERAL, ofMatcher, STRENGTH } from "./strength.js";

export interface Assertion extends Comparison {
  line: Line;
  /** The whole statement. */
  code: string;
  isChanged: boolean;
}

const FLUENT = /^(?:await |return |_ = )?(?:expect(?:\.soft|TypeOf)?|Expect|assertThat\w*|assert_that|_) ?[({]/;
/** A function whose name says that it asserts, a project's own included. */
const ASSERTING_NAME = sequence(
  anyOf(
    /_?(?:assert|refute|verify|check|expect|ensure|Assert|Verify|Check)(?:[A-Z_]\w*)?/,
    /debug_assert\w*|raises|warns/,
  ),
  /\b!?(?:\.\w+)*/,
);
/** A method of testify, AVA or tap. */
const ASSERTING_METHOD = sequence(
  /(?:require|should|t|tap|s|suite)\.(?:assert\.)?/,
  anyOf(
    /[eE]qual|[nN]ot|deep|strict|same|ok|is|true|false|truthy|falsy|match|throws|rejects/,
    /Len|Nil|NoError|True|False|Contains|Error(?=Is|As|Contains|\(t,)|Empty|Panics|InDelta|Greater|Less/,
    /JSONEq|Elements|Regexp|Zero/,
  ),
  /\w*/,
);
const CALL = sequence(
  /^(?:await |return |with |(?:const |let |var |val )?[\w<>]+(?: \w+)? :?= )?/,
  /(?:[\w$]+(?:\(\))?\.)*?/,
  new RegExp(`(${anyOf(ASSERTING_NAME, ASSERTING_METHOD).source})`),
  /[( ]|$/,
);
/** The words between `expect(…)` and what is expected, as in `.not.toBe` or RSpec's `.to eq`. */
const MATCHER = sequence(
  /^(?:\s*\.\w+)*/,
  /(?:(?<=\.(?:to|not_to|to_not|To|ToNot|NotTo|Should))[ (](?:be|eq|match|include|raise|have|[A-Z])\w*(?=[( ]|$))?/,
);
const SUFFIX = anyOf(
  /(?<!^self|^_\(.*)\.(?:must_|wont_|should\b|assert_(?=called|any_call|has_calls|not_|awaited))\w*/,
  /^(?:\w.*)?\.expect\((?:\d|·+, )|^is_expected\./,
);
/** An ending that keeps an assertion from running or failing, or a mock's check that any number of calls passes. */
const NEVER_FAILS = / (?:if [Ff]alse|unless true|rescue)\b|\)\.catch\(\(\w*\) => \{\}\)|\bat_?[lL]east\(0\)/;
/** Go, and code without a framework, fail in a branch. The branch's condition is then the assertion, reversed. */
const FAILURE = anyOf(
  /^\w{1,2}\.(?:Errorf?|Fatalf?|Fail|FailNow|fail)\(/,
  /^(?:pytest\.|self\.|Assert\w*\.|assert\.|expect\.)?fail\(|^flunk\b|^panic!\(|^raise AssertionError/,
);

/** `expect(subject).to.equal(expected)`, and its like. */
function readFluent(statement: Code, start: number): Comparison {
  const { parts: subjects, rest: chain } = argumentsOf(sliceCode(statement, start));
  const rest = sliceCode(chain, /^\.(?:as|describedAs|withFailMessage)\([· ]*\)/.exec(chain.bare)?.[0].length ?? 0);
  const subject = subjects.slice(0, 1);
  const matcher = MATCHER.exec(rest.bare)?.[0] ?? "";
  const isUnfinished =
    /^(?:\.to(?:Be|Equal|Throw)\w*)?;$/.test(rest.bare) && !statement.bare.startsWith("assertThatCode");
  const isUnawaited = /^\.(?:rejects|resolves)\b/.test(rest.bare) && !/^(?:await|return) /.test(statement.bare);
  if (isUnfinished) return { operands: subject, strength: STRENGTH.nothing };
  const tail = sliceCode(rest, matcher.length);
  if (/^[<>]/.test(tail.bare)) return { operands: subject, strength: STRENGTH.part };
  const expected = argumentsOf(tail).parts.filter(({ bare }) => bare !== ";");
  const comparison = ofMatcher(matcher, [...subject, ...expected], expected);
  return isUnawaited ? { ...comparison, strength: STRENGTH.presence } : comparison;
}

/** `assertEqual(a, b)` and `assert a == b`. Go's `t` is no operand. */
function readCall(statement: Code, name: string, start: number): Comparison {
  const text = sliceCode(statement, start);
  const isKeyword = name === "assert" && statement.bare[start] === " ";
  const all = (isKeyword ? splitCode(text, /,/) : argumentsOf(text)).parts;
  const operands = all.filter(({ bare }, index) => index > 0 || !/^(?:t|\w+\.T\(\))$/.test(bare));
  // JUnit 4 puts the message first.
  if (name === "assertTrue" && operands.length === 2 && LITERAL.test(operands[0]?.bare ?? "")) operands.shift();
  return ofMatcher(name, operands, operands);
}

function readFailure(line: Line): Assertion {
  const guard = line.parent && /^(?:\} else )?if /.test(line.parent.bare) ? line.parent : undefined;
  if (!guard) return { line, code: "fail", isChanged: line.isChanged, operands: [] };
  const condition = sliceCode(
    guard,
    Math.max(guard.bare.lastIndexOf("; "), guard.bare.indexOf("if ") + 2),
    guard.bare.search(/[{:]?$/),
  );
  const { parts } = splitCode(condition, /!=|==|&&|\|\|/);
  const isNever =
    /^;? ?\(?false\b|&& false\b/i.test(condition.bare) || (parts.length === 2 && isSame(parts[0], parts[1]));
  const ranks: [boolean, number][] = [
    [isNever, STRENGTH.nothing],
    [/&&|\b(?:Contains|HasPrefix|HasSuffix)\(| [<>]=? /.test(condition.bare), STRENGTH.part],
    [/== (?:nil|0|··)$/.test(condition.bare), STRENGTH.presence],
    [/!=|Equal\(|errors\.Is/.test(condition.bare), STRENGTH.exact],
  ];
  const strength = ranks.find(([fits]) => fits)?.[1];
  return { line: guard, code: guard.code, isChanged: line.isChanged || guard.isChanged, operands: parts, strength };
}

/** Right after `expected = actual`, or `actual = 5`, comparing the two proves nothing. */
function aliasAbove({ line: { previous }, operands: [a, b] }: Assertion): Line | undefined {
  const [, name, value] = /^(?:(?:const|let|var|val|int|double) )?(\w+) :?= (.*?);?$/.exec(previous?.code ?? "") ?? [];
  const other = name === a?.code ? b : name === b?.code ? a : undefined;
  return value && other && fingerprint(value) === fingerprint(other.code) ? previous : undefined;
}

function readComparison(line: Line): (Comparison & Code & { isChanged: boolean }) | undefined {
  const fluent = FLUENT.exec(line.bare);
  const suffix = fluent ? undefined : SUFFIX.exec(line.bare);
  const call = fluent || suffix ? undefined : CALL.exec(line.bare);
  if (!fluent && !call && !suffix) return undefined;
  const statement = statementAt(line);
  if (fluent) return { ...statement, ...readFluent(statement, fluent[0].length - 1) };
  if (call?.[1])
    return { ...statement, ...readCall(statement, call[1], call[0].lastIndexOf(call[1]) + call[1].length) };
  const [start, end] = [suffix?.index ?? 0, (suffix?.index ?? 0) + (suffix?.[0].length ?? 0)];
  const expected = argumentsOf(sliceCode(statement, end)).parts;
  return { ...statement, ...ofMatcher(suffix?.[0] ?? "", [sliceCode(statement, 0, start), ...expected], expected) };
}

export function readAssertion(line: Line): Assertion | undefined {
  if (FAILURE.test(line.bare) && !/^\w+\.Error\(t,/.test(line.bare)) return comparedWithAlias(readFailure(line));
  const comparison =
    /^\w+ (?:[:+]?=|\{$)/.test(line.bare) && !/[aA]ssert|raises/.test(line.bare) ? undefined : readComparison(line);
  if (!comparison) return undefined;
  const { code, isChanged, operands, strength } = comparison;
  return comparedWithAlias({
    line,
    code,
    isChanged,
    operands,
    strength: NEVER_FAILS.test(comparison.bare) ? STRENGTH.nothing : strength,
  });
}

function comparedWithAlias(assertion: Assertion): Assertion {
  const alias = assertion.strength === STRENGTH.exact ? aliasAbove(assertion) : undefined;
  if (!alias) return assertion;
  const code = `${alias.code} ${assertion.code}`;
  return { ...assertion, code, isChanged: assertion.isChanged || alias.isChanged, strength: STRENGTH.nothing };
}
