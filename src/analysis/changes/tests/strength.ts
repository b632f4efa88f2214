// Ranks how much a matcher or a condition demands.

import { type Code, fingerprint, sliceCode, splitCode } from "../outline.js";
import { anyOf } from "../patterns.js";

/** How much an assertion pins down. Only ranks that are both known are compared. */
export const STRENGTH = { nothing: 0, presence: 1, part: 2, exact: 3 } as const;

export interface Comparison {
  /** What is compared, in the order written. Frameworks differ on which comes first. */
  operands: Code[];
  strength?: number;
}

export const LITERAL = /^(?:-?[\d.]+|[·\s]+|true|false|nil|null|none|undefined|\[\]|\{\})$/i;
const ALWAYS_TRUE = /^(?:true|[1-9]\d*|·[·\s]+·|not false|!false|!0)$/i;
const ANY_ERROR = /^(?:Base)?(?:Exception|Error|Throwable|StandardError|RuntimeException)(?:\.class)?$/;
/** These throw away some of a value before it is compared. */
const LOSSY = anyOf(
  /^(?:len|sorted|set|round|int|bool|Boolean|Math\.(?:round|floor|ceil))\(/,
  /\.(?:length|len\(\)|size(?:\(\))?|sort\(\)|lower\(\)|toLowerCase\(\))$|\.(?:toFixed|round)\b/,
);
const WILDCARD = /\bexpect\.any|\bANY\b|\banything\b|\bany\w*\(\)|Containing\(|\bapprox\(|\bmock\.Anything/;

/** Matched against a matcher's name in lower case, without punctuation. The first that fits counts. */
const MATCHERS: [RegExp, number | undefined][] = [
  [/(?:not|refute|wont)(?:to)?(?:be)?(?:nil|null|none|undefined|empty|zero|blank)/, STRENGTH.presence],
  [/(?:not|refute|wont)(?:to)?(?:be$|(?:strict|deep)*eq)|assertne$|assertisnot$|notsame$/, STRENGTH.presence],
  [/not|refute|wont/, undefined],
  [
    anyOf(
      /defined|truthy|exists?$|present|instance|kindof|beaa?n?$|bean?$|istype|typeof|respondto|called$/,
      /calledonce$/,
    ),
    STRENGTH.presence,
  ],
  [/snapshot|exactly|calledwith|calledoncewith|(?:null|nil|none|false|empty)$/, STRENGTH.exact],
  [
    anyOf(
      /contain|include|match|regex|assertin$|startw|startsw|endw|endsw|subset|property|key|length|len$/,
      /size|greater|less|above|below|atleast|atmost|between|operator|close|almost|delta|within|epsilon/,
      /oneof/,
    ),
    STRENGTH.part,
  ],
  [/equal|eq$|eql$|tobe$|same$|assertis$|^tis$|calledtimes/, STRENGTH.exact],
];
/** A bare value, or a check of its type. */
const OF_PRESENCE = anyOf(
  /^[\w$.[\]·]+$|^!.*\.is_?[eE]mpty\(\)$/,
  /^(?:isinstance|hasattr|bool|len|Array\.isArray)\(|\binstanceof\b|\.is_(?:ok|some|err|a\?)/,
);
const TYPE_CHECK = /^Array\.isArray\(|\binstanceof\b/;
/** Rust's `matches!` with a pattern that takes any value of a variant, and a choice that leaves out nothing. */
const ANY_OF_VARIANT = /^matches!\(.*, (?:Ok|Err|Some)\(_\)\)$/;
const EITHER_WAY = /^(\w+)\.is_(?:ok|some)\(\) \|\| \1\.is_(?:err|none)\(\)$/;
const THROWS = /throw|raise|reject|panics|warns|(?:assert|require|equal)error/;
const BOOLEAN = /^(?:debug)?assert(?:true|ok|istrue|that)?$|^(?:require|t|s|suite)(?:assert)?(?:true|ok|truthy)$/;

export function isSame(a: Code | undefined, b: Code | undefined): boolean {
  return a !== undefined && b !== undefined && fingerprint(a.code) === fingerprint(b.code);
}

export function argumentsOf(call: Code): { parts: Code[]; rest: Code } {
  return splitCode(sliceCode(call, /^[({]/.test(call.bare) ? 1 : 0), /,/);
}

function ofEquality(operands: Code[]): Comparison {
  const [a, b] = operands;
  if (isSame(a, b)) return { operands, strength: STRENGTH.nothing };
  const pair = operands.slice(0, 2).map(({ bare }) => bare);
  if (pair.some((bare) => /^(?:typeof |type\()|^expect\.any/.test(bare)))
    return { operands, strength: STRENGTH.presence };
  if (pair.some((bare) => WILDCARD.test(bare) || LOSSY.test(bare))) return { operands, strength: STRENGTH.part };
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
  if (EITHER_WAY.test(condition.bare)) return { ...whole, strength: STRENGTH.nothing };
  if (condition.bare.startsWith("matches!("))
    return { ...whole, strength: ANY_OF_VARIANT.test(condition.bare) ? STRENGTH.presence : STRENGTH.part };
  const inner = condition.bare.startsWith("(") ? argumentsOf(condition) : undefined;
  if (inner?.parts[0] && !inner.rest.code && depth < 4)
    return inner.parts.length > 1 ? { ...whole, strength: STRENGTH.nothing } : ofCondition(inner.parts[0], depth + 1);
  for (const [separator, isAny] of [
    [/\|\|| or /, true],
    [/&&| and /, false],
  ] as const) {
    const parts = separator.test(condition.bare) ? splitCode(condition, separator).parts : [];
    if (parts.length < 2 || depth >= 4) continue;
    const each = parts.map((part) => ofCondition(part, depth + 1));
    const strengths = each.map(({ strength }) => strength ?? STRENGTH.part);
    const strength = isAny ? Math.min(...strengths, STRENGTH.part) : Math.max(...strengths);
    return { operands: each.flatMap(({ operands }) => operands), strength };
  }
  if (ALWAYS_TRUE.test(condition.bare) || /^(?:[\d.]+ [<>]=? [\d.]+|callable\(\w+\))$/.test(condition.bare))
    return { ...whole, strength: STRENGTH.nothing };
  const sidesOf = (operator: RegExp): Code[] | undefined => {
    const parts = operator.test(condition.bare) ? splitCode(condition, operator).parts : [];
    return parts.length > 1 ? parts : undefined;
  };
  const unequal = sidesOf(/!==?| is not /);
  if (unequal) return { operands: unequal, strength: STRENGTH.presence };
  const equal = sidesOf(/===?| is /);
  if (equal) return ofEquality(equal);
  const compared = sidesOf(/\.equals(?=\()/);
  if (compared && !condition.bare.startsWith("!")) return ofEquality(compared);
  const bound = sidesOf(/ [<>]=? /);
  if (bound) return ofBound(bound, / ([<>]=?) /.exec(condition.bare)?.[1] ?? "");
  const member = sidesOf(/ in /);
  if (member) return { operands: member, strength: / not in /.test(condition.bare) ? undefined : STRENGTH.part };
  if (OF_PRESENCE.test(condition.bare)) return { ...whole, strength: STRENGTH.presence };
  const isPartial = /\b(?:contains|includes?|starts_?with|ends_?with|HasPrefix|HasSuffix)\b|^any\(/i.test(
    condition.bare,
  );
  return { ...whole, strength: isPartial ? STRENGTH.part : undefined };
}

/** An expected error demands more with its type, and more again with its message. */
function ofError(operands: Code[], expected: Code[]): Comparison {
  const details = expected.filter(
    ({ bare }) => !ANY_ERROR.test(bare) && !/^\(\w+,|=>|->|^(?:async|function|lambda|func)\b/.test(bare),
  );
  return { operands, strength: Math.min(STRENGTH.exact, STRENGTH.presence + details.length) };
}

export function ofMatcher(matcher: string, operands: Code[], expected: Code[]): Comparison {
  const name = matcher.replace(/[\W_]/g, "").toLowerCase();
  const [first, second] = operands;
  if (THROWS.test(name))
    return /not|nothing/.test(name) ? { operands, strength: STRENGTH.presence } : ofError(operands, expected);
  if (!first || (name.endsWith("false") && /\.equals\(|==/.test(first.bare))) return { operands };
  const wantsTrue =
    BOOLEAN.test(name) ||
    /^(?:is|tobe)true$/.test(name) ||
    (/^to(?:be|equal|eq)$/.test(name) && second?.code === "true");
  if (wantsTrue) {
    const condition = ofCondition(first);
    const isComputed = condition.operands.length > 1 || TYPE_CHECK.test(first.bare);
    return BOOLEAN.test(name) || isComputed || condition.strength === STRENGTH.nothing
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
  if (/match|regex/.test(name) && /^(?:\/|r?["'])\^.*\$["'/]$/.test(second?.code ?? "")) return ofEquality(operands);
  if (/greater|above|atleast/.test(name)) return ofBound(operands, /equal|atleast/.test(name) ? ">=" : ">");
  const strength = MATCHERS.find(([pattern]) => pattern.test(name))?.[1];
  return strength === STRENGTH.exact ? ofEquality(operands) : { operands, strength };
}
