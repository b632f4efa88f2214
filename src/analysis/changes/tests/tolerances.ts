// Finds a number in an assertion that a change moves so that more values pass.
const NUMBER = /(?<![\w.])\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?/gi;

/** Each pattern matches the code before a number. */
const TOLERANCE =
  /(?:\b(?:rel|abs|[ar]tol|tol|tolerance|delta|epsilon|eps|(?:rel|abs)_tol|max_relative)\s*:?=\s*|\b(?:be_within|within|offset|withPercentage)\(|(?:[iI]n_?[dD]elta|[iI]n_?[eE]psilon|\.closeTo|approximately|assertEquals(?=.*\.\d)).*,.*,\s*|\.closeTo\(.*,\s*)$/;
const DIGITS = /(?:\b(?:places|decimal|digits)\s*=\s*|toBeCloseTo\(.*,\s*)$/;
const UPPER_BOUND = /(?: <=? |(?:LessThan\w*|below|most)\(|Less(?:Equal|OrEqual)?\(.*,\s*)$/;
const LOWER_BOUND = /(?: >=? |(?:GreaterThan\w*|above|least)\(|Greater(?:Equal|OrEqual)?\(.*,\s*)$/;
const MAX_LENGTH = 300;

/** True if the two differ only in their numbers, and one of those now lets more through. */
export function widensTolerance(before: string, after: string): boolean {
  if (after.length > MAX_LENGTH) return false;
  const addsTolerance = /\b(?:rel|abs|[ar]tol|delta|places)=|toBeCloseTo\(.*, -?[01]\)/;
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
