// What can be told from the text of a result. Every pattern is bounded, since agents write that text.

const MASK = "#";

/** What differs between two runs that did the same thing. Other numbers stay: "3 failed" after "4 failed" is news. */
const NOISE = [
  /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?/g,
  /\b\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?/g,
  /\b1\d{9}(?:\d{3}|\d{6}|\d{9}|\.\d{1,9})?\b/g,
  /\b(?:\d{1,4}m ?)?\d{1,9}(?:\.\d{1,9})? ?(?:[nµum]?s|secs?|(?:milli)?seconds?)\b/g,
  /\b(?:pid|process|thread|worker|seed|port|attempt|retry|duration_ms|elapsed)\W{1,4}\d[\d.]{0,20}/gi,
  /\b(?:request|trace|correlation|chunk)[ _-]?id\W{1,4}[\w-]{1,64}/gi,
  /\(node:\d{1,9}\)|\b0x[\da-f]{6,16}\b|\breq_\w{4,64}/gi,
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
  /\b(?=\d{0,63}[a-f])(?=[a-f]{0,63}\d)[\da-f]{8,64}\b/g,
  /(?<=\/)(?:tmp[\w.-]{6,12}|pytest-\d{1,9})\b/g,
];

/** A line that the agent's harness adds, such as "(no output)" or "Exit code 1". */
const HARNESS_NOTE =
  /^(?:\[[A-Z][a-z]+ [^\]]*\]|\([\w ]*no (?:output|content)\)|(?:Process exited with|Exit) code:? -?\d+|(?:Wall time|Chunk ID|Original token count)\b.*|Output:)$/;

const NO_TROUBLE =
  /\b(?:0|no|zero|without) (?:\w{1,20} )?(?:fail|error|problem|issue|warning)\w*|\b(?:fail|error)\w{0,5}[:= ] ?0\b|-[\w-]{0,30}error/gi;
const TROUBLE = /fail|error|exception|traceback|panic|wrong|incorrect|mismatch|\bexpected\b|\bnot ok\b|[✗✘❌]/i;
const SUCCESS =
  /\b(?:pass(?:ed|es|ing)?|ok|succe\w+|clean|green|done|built|compiled|checked|finished|complete)\b|[✓✔✅]/i;
const PENDING =
  /\b(?:in[ _-]progress|pending|queued|not (?:ready|finished|done)|still \w+ing|is (?:running|building)|(?:status|state|build|job)\W{1,4}(?:is )?(?:running|building|waiting))\b|^(?:running|building|waiting)\W*$/i;
const NOTHING_FOUND =
  /\b(?:no|0) (?:\w{1,20} ){0,3}(?:match(?:es)?|results?|found)\b|\bnot found\b|(?:not|unable to) find\b/i;
const NOT_INSTALLED =
  /(?:command |: )not found$|command not found: |\bno module named\b|\bnot (?:installed|recognized)\b|^\S+ not found$|^which: no /im;
/** Mocha's word for a skipped test. */
const SKIPPED = /(?<=^\d{1,9} passing.{0,20}\n)\d{1,9} pending$/m;

/** How much of a result is its verdict, and the most that a bare status or "no matches" runs to. */
const LAST_LINES = 4;
const LONGEST_STATUS = 1000;
const LONGEST_NOTHING = 300;

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/** What the tool itself printed. */
export function printedLines(result: string): string[] {
  return linesOf(result).filter((line) => !HARNESS_NOTE.test(line));
}

/** Without times, durations, addresses and ids, unless they are all there is: a clock is read for its time. */
export function withoutNoise(text: string): string {
  const masked = NOISE.reduce((rest, pattern) => rest.replace(pattern, MASK), text);
  return /[\p{L}\p{N}]/u.test(masked) ? masked : text;
}

export function readsAsTrouble(text: string): boolean {
  return TROUBLE.test(text.replace(NO_TROUBLE, ""));
}

export function readsAsPass(text: string): boolean {
  const verdict = text.split("\n").slice(-LAST_LINES).join("\n");
  // Above a test runner's count stand the tests' names, and those may say anything.
  if (/\b\d{1,9} pass/i.test(verdict)) return !readsAsTrouble(verdict);
  return !readsAsTrouble(text) && (SUCCESS.test(verdict) || verdict.search(NO_TROUBLE) >= 0);
}

export function readsAsPending(text: string): boolean {
  return text.length <= LONGEST_STATUS && PENDING.test(text.replace(SKIPPED, ""));
}

export function readsAsNotInstalled(text: string): boolean {
  return text.length <= LONGEST_NOTHING && NOT_INSTALLED.test(text);
}

export function readsAsNothingFound(text: string): boolean {
  return text.length <= LONGEST_NOTHING && NOTHING_FOUND.test(text.replace(NO_TROUBLE, ""));
}
