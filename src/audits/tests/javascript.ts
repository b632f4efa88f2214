import { sum } from "../../model/collections.js";
import { captures, type Runner, reading } from "./runner.js";

// Either runner may put the project's name before the file.
const VITEST_FAILURE =
  /^ {0,4}FAIL {1,3}(?:\|[^|]{1,80}\| {1,2}| ?\S{1,80} {2}(?:\(\w+\) {1,2})?)?(\S[^>]{0,300}\.[cm]?[jt]sx? > .+)$/;
const VITEST_FILES = /^ *Test Files {2}(.+) \((\d+)\)$/;

/** With `--bail`, the files that passed, failed or were skipped are fewer than all of them. */
function bailed(line: string): boolean {
  const [, counts, total] = VITEST_FILES.exec(line) ?? [];
  return counts !== undefined && sum((counts.match(/\d+/g) ?? []).map(Number)) < Number(total);
}

export const vitest: Runner = (lines) => {
  const read = reading(
    captures(lines, VITEST_FAILURE),
    lines,
    /^ *Tests {2}\d+ (?:failed|passed)/,
    /^⎯+ (?:Failed Suites|Unhandled Errors?) /,
  );
  return { ...read, partial: read.partial || lines.some(bailed) };
};

const JEST_FILE = /^ ?(FAIL|PASS) {1,3}(?:\S{1,80} {1,2})??(\S+\.[cm]?[jt]sx?)(?: \(.{1,40}\))?$/;
const JEST_FAILURE = /^ {0,4}● (\S.*)$/;
const JEST_SUMMARY = /^Tests: +\d+ /;
/** Jest gives these the same bullet as a failing test. */
const JEST_NOTICE =
  /^(?:Console$|Test suite failed to run|Cannot log after tests|process\.exit called|(?:Validation|Deprecation) (?:Warning|Error))/;

export const jest: Runner = (lines) => {
  const tests: string[] = [];
  let file: string | undefined;
  for (const line of lines) {
    const [, result, path] = JEST_FILE.exec(line) ?? [];
    if (result || JEST_SUMMARY.test(line)) file = result === "FAIL" ? path : undefined;
    const title = file && JEST_FAILURE.exec(line)?.[1];
    if (title && !JEST_NOTICE.test(title)) tests.push(`${file} › ${title}`);
  }
  return reading(tests, lines, JEST_SUMMARY, /^ *● Test suite failed to run|^Test Suites: .* \d+ of \d+ total/);
};
