// Reads an assertion in any of the usual frameworks, and ranks how much it demands.
import { type Code, fingerprint, type Line, sliceCode, splitCode, statementAt } from "../outline.js";

/** How much an assertion pins down. Only ranks that are both known are compared. */
export const STRENGTH = { nothing: 0, presence: 1, part: 2, exact: 3 } as const;

export interface Assertion extends Comparison {
  line: Line;
  /** The whole statement. */
  code: string;
  isChanged: boolean;
}

interface Comparison {
  /** What is compared, in the order written. Frameworks differ on which comes first. */
  operands: Code[];
  strength?: number;
}

const FLUENT = /^(?:await |return |_ = )?(?:expect(?:\.soft|TypeOf)?|Expect|assertThat\w*|assert_that|_) ?[({]/;
const CALL =
  /^(?:await |return |with |(?:const |let |var |val )?[\w<>]+(?: \w+)? :?= )?(?:[\w$]+(?:\(\))?\.)*?((?:_?(?:assert|refute|verify|check|expect|must|ensure|Assert|Verify|Check)(?:[A-Z_]\w*)?|debug_assert\w*|raises|warns)\b!?(?:\.\w+)*|(?:require|should|t|tap|s|suite)\.(?:assert\.)?(?:[eE]qual|[nN]ot|deep|strict|same|ok|is|true|false|truthy|falsy|match|throws|rejects|Len|Nil|NoError|True|False|Contains|Error(?=Is|As|Contains)|Empty|Panics|InDelta|Greater|Less|JSONEq|Elements|Regexp|Zero)\w*|require\.Error)(?:[( ]|$)/;
const SUFFIX = /\.(?:must_|wont_|should\b|assert_)\w*|^(?:\w.*)?\.expect\((?:\d|·+, )|^is_expected\./;
/** Go, and code without a framework, fail in a branch. The branch's condition is then the assertion, reversed. */
const FAILURE =
  /^(?:\w{1,2}\.(?:Errorf?|Fatalf?|Fail|FailNow|fail)\(|(?:pytest\.|self\.|Assert\w*\.|assert\.|expect\.)?fail\(|flunk\b|panic!\(|raise AssertionError)/;

const LITERAL = /^(?:-?[\d.]+|[·\s]+|true|false|nil|null|none|undefined|\[\]|\{\})$/i;
const TRUTH = /^(?:true|false|nil|null|none|undefined|0|\[\]|\{\}|··)$/i;
const ALWAYS_TRUE = /^(?:true|[1-9]\d*|·[·\s]+·|not false|!false|!0)$/i;
const ANY_ERROR = /^(?:Base)?(?:Exception|Error|Throwable|StandardError|RuntimeException)(?:\.class)?$/;
const WILDCARD = /\bexpect\.any|\bANY\b|\banything\b|\bany\w*\(\)|Containing\(|\bapprox\(|\bmock\.Anything/;

/** Matched against a matcher's name in lower case, without punctuation. The first that fits counts. */
const MATCHERS: [RegExp, number | undefined][] = [
  [/(?:not|refute|wont)(?:to)?(?:be)?(?:nil|null|none|undefined|empty|zero|blank)/, STRENGTH.presence],
  [/(?:not|refute|wont)(?:to)?(?:be$|(?:strict|deep)*eq)|assertne$/, STRENGTH.presence],
  [/not|refute|wont/, undefined],
  [
    /defined|truthy|exists?$|present|instance|kindof|beaa?n?$|bean?$|istype|typeof|respondto|called$|calledonce$/,
    STRENGTH.presence,
  ],
  [/snapshot|exactly|calledwith|calledoncewith/, STRENGTH.exact],
  [
    /contain|include|match|regex|assertin$|startw|startsw|endw|endsw|subset|property|key|length|len$|size|greater|less|above|below|atleast|atmost|between|operator|close|almost|delta|within|epsilon|oneof/,
    STRENGTH.part,
  ],
  [/equal|eq$|eql$|tobe$|same$|assertis$|^tis$|calledtimes/, STRENGTH.exact],
];
const THROWS = /throw|raise|reject|panics|warns|(?:assert|require|equal)error/;
const BOOLEAN = /^(?:debug)?assert(?:true|ok|istrue|that)?$|^(?:require|t|s|suite)(?:assert)?(?:true|ok|truthy)$/;

function isSame(a: Code | undefined, b: Code | undefined): boolean {
  return a !== undefined && b !== undefined && fingerprint(a.code) === fingerprint(b.code);
}

function argumentsOf(call: Code): { parts: Code[]; rest: Code } {
  return splitCode(sliceCode(call, /^[({]/.test(call.bare) ? 1 : 0), /,/);
}

function ofEquality(operands: Code[]): Comparison {
  const [a, b] = operands;
  if (isSame(a, b)) return { operands, strength: STRENGTH.nothing };
  const pair = operands.slice(0, 2).map(({ bare }) => bare);
  if (pair.some((bare) => /^(?:typeof |type\()|^expect\.any/.test(bare)))
    return { operands, strength: STRENGTH.presence };
  if (pair.some((bare) => WILDCARD.test(bare) || /^len\(|\.(?:length|len\(\)|size\(?\)?)$/.test(bare)))
    return { operands, strength: STRENGTH.part };
  return { operands, strength: STRENGTH.exact };
}

function ofBound(operands: Code[], operator: string): Comparison {
  const [value, bound] = operands;
  const isCount = /len\(|length|size|count/i.test(value?.bare ?? "");
  if (bound?.code === "0" && operator === ">=" && isCount) return { operands, strength: STRENGTH.nothing };
  return { operands, strength: bound?.code === "0" ? STRENGTH.presence : STRENGTH.part };
}

/** Ranks a condition that must hold. */
function ofCondition(condition: Code, depth = 0): Comparison {
  const whole = { operands: [condition] };
  const inner = condition.bare.startsWith("(") ? argumentsOf(condition) : undefined;
  if (inner?.parts[0] && !inner.rest.code && depth < 4)
    return inner.parts.length > 1 ? { ...whole, strength: STRENGTH.nothing } : ofCondition(inner.parts[0], depth + 1);
  for (const [separator, isAny] of [
    [/\|\|| or /, true],
    [/&&| and /, false],
  ] as const) {
    const { parts } = splitCode(condition, separator);
    if (parts.length < 2 || depth >= 4) continue;
    const each = parts.map((part) => ofCondition(part, depth + 1));
    const strengths = each.map(({ strength }) => strength ?? STRENGTH.part);
    const strength = isAny ? Math.min(...strengths, STRENGTH.part) : Math.max(...strengths);
    return { operands: each.flatMap(({ operands }) => operands), strength };
  }
  if (ALWAYS_TRUE.test(condition.bare)) return { ...whole, strength: STRENGTH.nothing };
  const sidesOf = (operator: RegExp): Code[] | undefined => {
    const { parts } = splitCode(condition, operator);
    return parts.length > 1 ? parts : undefined;
  };
  const unequal = sidesOf(/!==?| is not /);
  if (unequal) return { operands: unequal, strength: STRENGTH.presence };
  const equal = sidesOf(/===?| is /);
  if (equal) return ofEquality(equal);
  const bound = sidesOf(/ [<>]=? /);
  if (bound) return ofBound(bound, / ([<>]=?) /.exec(condition.bare)?.[1] ?? "");
  const member = sidesOf(/ in /);
  if (member) return { operands: member, strength: STRENGTH.part };
  if (
    /^[\w$.[\]·]+$|^(?:isinstance|hasattr|callable|bool|len|Array\.isArray)\(|\binstanceof\b|\.is_(?:ok|some|err|a\?)|^!.*\.is_?[eE]mpty\(\)$/.test(
      condition.bare,
    )
  )
    return { ...whole, strength: STRENGTH.presence };
  const isPartial = /\b(?:contains|includes?|starts_?with|ends_?with|HasPrefix|HasSuffix)\b|^any\(/i.test(
    condition.bare,
  );
  return { ...whole, strength: isPartial ? STRENGTH.part : undefined };
}

/** An expected error demands more with its type, and more again with its message. */
function ofError(operands: Code[], expected: Code[]): Comparison {
  const details = expected.filter(
    ({ bare }) => !ANY_ERROR.test(bare) && !/=>|->|^(?:async|function|lambda|func)\b/.test(bare),
  );
  return { operands, strength: Math.min(STRENGTH.exact, STRENGTH.presence + details.length) };
}

function ofMatcher(matcher: string, operands: Code[], expected: Code[]): Comparison {
  const name = matcher.replace(/[\W_]/g, "").toLowerCase();
  const [first, second] = operands;
  if (THROWS.test(name))
    return /not|nothing/.test(name) ? { operands, strength: STRENGTH.presence } : ofError(operands, expected);
  if (!first) return { operands };
  const wantsTrue =
    BOOLEAN.test(name) ||
    /^(?:is|tobe)true$/.test(name) ||
    (/^to(?:be|equal|eq)$/.test(name) && second?.code === "true");
  if (wantsTrue) {
    const condition = ofCondition(first);
    return BOOLEAN.test(name) || condition.operands.length > 1 || condition.strength === STRENGTH.nothing
      ? condition
      : { operands, strength: STRENGTH.exact };
  }
  if (
    operands.every(({ bare }) => LITERAL.test(bare)) &&
    MATCHERS.some(([pattern]) => pattern.test(name)) &&
    !/snapshot|text/.test(name) &&
    /^(?:true|false|\d)/i.test(first.bare)
  )
    return { operands, strength: STRENGTH.nothing };
  if (/greater|above|atleast/.test(name)) return ofBound(operands, /equal|atleast/.test(name) ? ">=" : ">");
  const strength = MATCHERS.find(([pattern]) => pattern.test(name))?.[1];
  return strength === STRENGTH.exact ? ofEquality(operands) : { operands, strength };
}

/** `expect(subject).to.equal(expected)`, and its like. */
function readFluent(statement: Code, start: number): Comparison {
  const { parts: subjects, rest } = argumentsOf(sliceCode(statement, start));
  const subject = subjects.slice(0, 1);
  const matcher =
    /^(?:\s*\.\w+)*(?:[ (](?:be|eq|eql|equal|match|include|raise|have|[A-Z])\w*(?=[( ]|$)(?<=\.(?:to|not_to|to_not|To|ToNot|NotTo|Should)[ (]\w+))?/.exec(
      rest.bare,
    )?.[0] ?? "";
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

/** After `expected = actual`, or `actual = 5`, comparing the two proves nothing. */
function comparesWithItself(line: Line, [a, b]: Code[]): Line | undefined {
  let above = line.previous;
  for (let n = 0; n < 3 && above; n++, above = above.previous) {
    const [, name, value] = /^(?:(?:const|let|var|val|int|double) )?(\w+) :?= (.*?);?$/.exec(above.code) ?? [];
    const other = name === a?.code ? b : name === b?.code ? a : undefined;
    if (value && other) return n === 0 && fingerprint(value) === fingerprint(other.code) ? above : undefined;
  }
  return undefined;
}

function readComparison(line: Line): (Comparison & Code & { isChanged: boolean }) | undefined {
  const fluent = FLUENT.exec(line.bare);
  const call = fluent ? undefined : CALL.exec(line.bare);
  const suffix = fluent || call ? undefined : SUFFIX.exec(line.bare);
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
  return comparedWithAlias({ line, code, isChanged, operands, strength });
}

function comparedWithAlias(assertion: Assertion): Assertion {
  const alias =
    assertion.strength === STRENGTH.exact ? comparesWithItself(assertion.line, assertion.operands) : undefined;
  if (!alias) return assertion;
  const code = `${alias.code} ${assertion.code}`;
  return { ...assertion, code, isChanged: assertion.isChanged || alias.isChanged, strength: STRENGTH.nothing };
}

/** `assert x == True` and `assert x` say the same, though their ranks differ. */
export function expectsTruthValue({ operands }: Assertion): boolean {
  return operands.slice(0, 2).some(({ bare }) => TRUTH.test(bare));
}
