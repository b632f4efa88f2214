// Decides whether one assertion lets through more than another.

import { fingerprint } from "../outline.js";
import { anyOf } from "../patterns.js";
import { shareIn, tokensIn } from "../words.js";
import type { Assertion } from "./assertions.js";
import { STRENGTH } from "./strength.js";

const NUMBER = /(?<![\w.])\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?/gi;

/** Each pattern matches the code before a number. */
const TOLERANCE = anyOf(
  /\b(?:rel|abs|[ar]tol|tol|tolerance|delta|epsilon|eps|(?:rel|abs)_tol|max_relative)\s*:?=\s*$/,
  /\b(?:be_within|within|offset|withPercentage)\($|(?:\.closeTo|approx)\(.*,\s*$/,
  /(?:[iI]n_?[dD]elta|[iI]n_?[eE]psilon|approximately|assertEquals(?=.*\.\d)).*,.*,\s*$/,
);
const DIGITS = /(?:\b(?:places|decimal|digits)\s*=\s*|toBeCloseTo\(.*,\s*)$/;
const UPPER_BOUND = /(?: <=? |(?:LessThan\w*|below|most)\(|Less(?:Equal|OrEqual)?\(.*,\s*)$/;
const LOWER_BOUND = /(?: >=? |(?:GreaterThan\w*|above|least)\(|Greater(?:Equal|OrEqual)?\(.*,\s*)$/;
const MAX_LENGTH = 300;

/** True if two assertions differ only in their numbers, and one of those now lets more through. */
export function widensTolerance(before: string, after: string): boolean {
  if (after.length > MAX_LENGTH) return false;
  const addsTolerance =
    /\b(?:rel|abs|[ar]tol|delta|places)=|toBeCloseTo\(.*, (?:-\d|[01])\)|assertEquals\(.*, \d+\.\d+[df]?\);/;
  if (before.replace(NUMBER, "0") !== after.replace(NUMBER, "0"))
    return addsTolerance.test(after) && !addsTolerance.test(before) && after.startsWith(before.replace(/[);]+$/, ""));
  const earlier = [...before.matchAll(NUMBER)].map(([number]) => Number(number.replaceAll("_", "")));
  // The condition of an `if` says when the test fails, not when it passes.
  const direction = /^(?:\} else )?if\b/.test(after) ? -1 : 1;
  return [...after.matchAll(NUMBER)].some(({ 0: number, index }, n) => {
    const rise = Number(number.replaceAll("_", "")) - (earlier[n] ?? 0);
    const lead = after.slice(0, index);
    if (rise === 0) return false;
    if (TOLERANCE.test(lead)) return rise > 0;
    if (DIGITS.test(lead)) return rise < 0;
    return (UPPER_BOUND.test(lead) && rise * direction > 0) || (LOWER_BOUND.test(lead) && rise * direction < 0);
  });
}

const TRUTH_VALUE = /^(?:true|false|nil|null|none|undefined|0|\[\]|\{\}|··)$/i;
const EXISTENCE = anyOf(
  /defined|(?:wont_be|refute)_nil|not[\s._]?(?:to[ .]be[ ._]|toBe)?(?:nil|null|none)/i,
  /!==? ?(?:nil|null)|instance|typeof|hasattr/i,
);
const ANY_ARGUMENT = /\bany\w*\(|\bANY\b|\banything\b|\bAnything\b|\batLeast/;
const OF_PROPERTY = /toMatchObject|toHaveProperty|have_attributes/;

export function hasOperand({ operands }: Assertion, code: string | undefined): boolean {
  return operands.some((operand) => fingerprint(operand.code) === fingerprint(code ?? ""));
}

function operandTokensOf({ operands }: Assertion): string[] {
  return operands.flatMap(({ code }) => tokensIn(code));
}

/** Whether the later assertion is the earlier one with a condition or some of the expected content left out. */
function asksForLess(before: Assertion, after: Assertion): boolean {
  const [earlier, later] = [fingerprint(before.code), fingerprint(after.code)];
  if (earlier.startsWith(later) && /^(?:and|&&|\.?with)/.test(earlier.slice(later.length))) return true;
  const [earlierTokens, laterTokens] = [tokensIn(before.code), tokensIn(after.code)];
  const isPartial =
    before.strength === STRENGTH.part &&
    !/\bnot\b/.test(after.code) &&
    /contain|include|match|\bin\b|throw|raise/i.test(after.code);
  const keepsSubject = before.operands.some(({ code, bare }) => /\w/.test(bare) && hasOperand(after, code));
  return (
    isPartial &&
    keepsSubject &&
    shareIn(laterTokens, new Set(earlierTokens)) === 1 &&
    2 * new Set(laterTokens).size <= new Set(earlierTokens).size + 4 &&
    laterTokens.length < earlierTokens.length
  );
}

export function isLooser(before: Assertion, after: Assertion): boolean {
  if (after.strength === STRENGTH.nothing || widensTolerance(before.code, after.code) || asksForLess(before, after))
    return true;
  if (
    ANY_ARGUMENT.test(after.code) &&
    !ANY_ARGUMENT.test(before.code) &&
    before.line.number === after.line.number &&
    after.operands.length === before.operands.length
  )
    return true;
  const onlyExists = after.strength === STRENGTH.presence && EXISTENCE.test(after.code);
  if (before.strength === undefined)
    return onlyExists && shareIn(operandTokensOf(after), new Set(operandTokensOf(before))) > 0;
  // `assert x == True` and `assert x` say the same, as do `expect(a.b).toBe(1)` and `expect(a).toMatchObject({ b: 1 })`.
  const expectsTruthValue =
    before.operands.length < 2 || before.operands.slice(0, 2).some(({ bare }) => TRUTH_VALUE.test(bare));
  if (
    before.strength === STRENGTH.exact &&
    expectsTruthValue &&
    after.operands.length === 1 &&
    !onlyExists &&
    !/throw|raise/i.test(before.code)
  )
    return false;
  if (OF_PROPERTY.test(after.code) && !hasOperand(before, after.operands[0]?.code)) return false;
  const isBareSubject =
    /^(?:self\.)?assert(?:True|\.ok)?\b/.test(after.code) &&
    after.operands.length === 1 &&
    hasOperand(before, after.operands[0]?.code);
  return (after.strength ?? (isBareSubject ? STRENGTH.presence : STRENGTH.exact)) < before.strength;
}
