// Reads Playwright's list, line, dot and GitHub reporters, which all end with the same summary.
import { captures, countLines, hasLine, type RunnerOutput, sumCounts } from "./output.js";

const START = /^Running \d+ tests? using \d+ workers?/;
const COUNT = /^ {2}\d+ (failed|interrupted|flaky|skipped|did not run|passed)(?: \([\d.]+\w{1,2}\))?$/;
const FAILURE_COUNT = /^ {2}(\d+) failed$/;
const PASS = /^ {2}(?:✓|ok) +\d+ (\S.*)$/;
const SKIP = /^ {2}- +\d+ (\S.*)$/;
/** The project, line and column are left out of the name, as the last two move with every edit above the test. */
const TEST = /^(?:\[.{1,100}?\] › )?([^›]{1,300}?):\d+:\d+( › .*)$/;
const DETAILS = /(?: \(retry #\d+\))? \([\d.]{1,9}(?:ms|s|m|h)\)$/;
const STOPPED =
  /^ {2}\d+ (?:interrupted$|did not run$|errors? (?:was|were) not a part of any test)|^Testing stopped early|^Timed out waiting \S+ for the /;

function testIn(text: string): string[] {
  const [, file, titles] = TEST.exec(text) ?? [];
  return file ? [file + titles] : [];
}

/** A line of the summary is padded to the width of the screen. */
function withoutPadding(line: string): string {
  return line.replace(/ ─+$/, "").trim();
}

export function parsePlaywright(lines: string[]): RunnerOutput {
  const listed = { failed: [] as string[], flaky: [] as string[] };
  let finished = 0;
  let heading: string | undefined;
  for (const line of lines) {
    const count = COUNT.exec(line)?.[1];
    if (count && !heading) finished++;
    const tests: string[] = heading && !count && line.startsWith("    ") ? testIn(withoutPadding(line)) : [];
    if (heading === "failed" || heading === "flaky") listed[heading].push(...tests);
    if (tests.length === 0) heading = count;
  }
  const started = countLines(lines, START);
  return {
    // Only the summary tells a failure from a first try, or from a test that is meant to fail.
    failed: listed.failed,
    passed: captures(lines, PASS).flatMap((text) => testIn(text.replace(DETAILS, ""))),
    retried: listed.flaky,
    skipped: captures(lines, SKIP).flatMap(testIn),
    finished: Math.min(started, finished),
    failureCount: started > 0 ? sumCounts(captures(lines, FAILURE_COUNT), /(\d+)/g) : 0,
    partial: started > finished || hasLine(lines, STOPPED),
  };
}
