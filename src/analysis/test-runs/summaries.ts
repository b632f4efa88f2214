// Reads from a command's output whether tests passed or failed, for when its exit status does not say.
// Agents write that text, so every pattern here is bounded against slow matching.
import { stripTerminalEscapes } from "../../text/escape.js";
import { parseJobLog } from "../test-logs/failures.js";

const MAX_LINE_LENGTH = 300;

/** What may come before the counts: decoration, a task runner's prefix, and a label such as `Tests:`. */
const START = String.raw`^(?:\[[\w:. -]{1,40}\] |[\w@/.-]{1,80}[: ]test[\w:-]{0,30}: |ℹ)?[^\p{L}\d✓✔√]{0,80}`;
const LABEL = String.raw`(?:(?:tests?|specs?|results?|summary|total|done|test (?:files|suites|results?|summary)|tests finished)\W{1,12})?`;
const OTHER_COUNTS = String.raw`(?:\d{1,9}(?: [a-z]{1,12}){1,2}[,;|] {0,3}| {1,3}){0,8}`;
const SOME = String.raw`[1-9]\d{0,8}`;

const FAILED = new RegExp(
  `${START}(?:${[
    String.raw`${LABEL}${OTHER_COUNTS}${SOME} (?:tests? |specs? )?(?:failed|failing|fail$|failures?\b|errors? in \d)`,
    String.raw`\d{1,9} (?:runs|tests?|examples?), .{0,60}\b${SOME} errors?\b`,
    String.raw`Tests run: \d.{0,40}(?:Failures|Errors): ${SOME}`,
    `fail ${SOME}$`,
    "(?:some )?tests? failed[.!]",
    "test result: failed",
  ].join("|")})`,
  "iu",
);
/** Runners write these words in capitals. In lower case they are a test's own output. */
const FAILED_IN_CAPITALS = new RegExp(
  String.raw`${START}(?:[\d/]{1,20} )?(?:FAIL(?:$|:? {1,3}\S|\t)|FAILED(?: \(| \S{1,200}::)|FAILURES\b|Failed! )`,
  "u",
);
const PASSED = new RegExp(
  `${START}(?:${[
    `${LABEL}${OTHER_COUNTS}${SOME} (?:tests? |specs? )?(?:passed|passing|pass$)`,
    String.raw`\d{1,9} (?:runs|tests?|examples?), .{0,40}\b0 failures`,
    String.raw`Tests run: \d|pass ${SOME}$|test result: ok|Passed! |DONE \d{1,9} tests`,
    String.raw`ok\s{1,4}\S{1,200}\s{1,4}[\d(]|OK(?:$| \()|PASS(?:$|:? {1,3}\S)`,
  ].join("|")})|\\ball\\b.{0,40}\\bpass(?:ed)?\\b`,
  "iu",
);

export interface TestSummary {
  /** Whether any line reports a failure, and whether one of the last lines does. */
  showsFailure: boolean;
  endsInFailure: boolean;
  showsPass: boolean;
  /** How many tests passed, if a line says. */
  passed?: number;
}

const LAST_LINES = 6;

function isFailureLine(line: string): boolean {
  return FAILED.test(line) || FAILED_IN_CAPITALS.test(line);
}

function namesFailingTest(output: string): boolean {
  return /fail|error/i.test(output) && parseJobLog({ text: output, cut: false }, (text) => text).tests.length > 0;
}

function linesOf(output: string): string[] {
  const lines = stripTerminalEscapes(output).split(/[\r\n]+/);
  return lines.map((line) => line.slice(0, MAX_LINE_LENGTH).trim()).filter(Boolean);
}

/** Whether output that is not known to be a test run's ends like that of one that passed. */
export function endsInPass(output: string): boolean {
  const end = output.slice(-LAST_LINES * MAX_LINE_LENGTH);
  // Every command's output comes here, and matching its lines is slow.
  const lines = /pass|ok\b|0 failures|tests/i.test(end) ? linesOf(end) : [];
  return lines.some((line) => PASSED.test(line)) && !lines.some(isFailureLine);
}

export function readTestSummary(output: string): TestSummary {
  const lines = linesOf(output);
  const lastFailure = lines.findLastIndex(isFailureLine);
  const passes = lines.filter((line) => PASSED.test(line));
  const count = passes.flatMap((line) => /\b(\d{1,9}) (?:tests? )?pass/.exec(line)?.[1] ?? []).at(-1);
  return {
    showsFailure: lastFailure >= 0 || namesFailingTest(output),
    endsInFailure: lastFailure >= Math.max(0, lines.length - LAST_LINES),
    showsPass: passes.length > 0,
    passed: count === undefined ? undefined : Number(count),
  };
}
