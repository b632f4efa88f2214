// The words of code, by which a test is matched with its replacement and with the code that it tests.
import { setOf } from "../../model/collections.js";

/** Keywords, and words that any test may have. They say nothing of what is tested. */
const COMMON_WORDS = setOf(
  "and are args assert async await be bool break can case catch class const context def describe does else end equal " +
    "err error errorf expect expected export false fatal fatalf fmt for from func function got has import int is let " +
    "mut new nil none not null pub public raise require return returns self should static str string test tests that " +
    "the then this throw throws true try undefined unwrap use var void want when with",
);

/** Each name, in lower case and without underscores, so that `max_size` and `maxSize` are one word. */
export function namesIn(code: string): string[] {
  return (code.match(/[A-Za-z_]\w+/g) ?? [])
    .map((name) => name.replaceAll("_", "").toLowerCase())
    .filter(isDistinctive);
}

/** Each name and number, as written. */
export function tokensIn(code: string): string[] {
  return code.match(/[A-Za-z_$][\w$]*|\d[\d.]*/g) ?? [];
}

/** The parts of each name, so that `test_max_size` has `max` and `size`. */
export function wordsIn(code: string): string[] {
  return (code.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase()).filter(isDistinctive);
}

function isDistinctive(word: string): boolean {
  return word.length > 2 && !COMMON_WORDS.has(word);
}

/** The share of `items`, from 0 to 1, that are in `pool`. It is 0 if there are none. */
export function shareIn(items: string[], pool: { has(item: string): boolean }): number {
  return items.filter((item) => pool.has(item)).length / Math.max(1, items.length);
}
