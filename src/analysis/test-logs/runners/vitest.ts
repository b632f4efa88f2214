// Reads Vitest's default, verbose and dot reporters.
import { captures, countLines, hasLine, matches, type RunnerOutput, sumCounts } from "./output.js";

const START = /^ RUN {2}v\d/;
const FAILURE = /^ {0,4}FAIL {1,3}(\S.*)$/;
const PASS = /^ [✓√] {1,2}(\S.*)$/;
const SKIP = /^ ↓ {1,2}(\S.*)$/;
/** A passing test's duration, retries and heap size follow its name. */
const DETAILS = / \d{1,9}ms( \(retry x\d+\))?(?: \(repeat x\d+\))?(?: \d+ MB heap used)?$/;
const SUMMARY = /^ *Tests {2}(\d+ (?:failed|passed).*)/;
const TOTALS = /^ *(?:Test Files|Tests) {2}(\d.{0,200}) \((\d+)\)$/;
const UNLOADABLE = /^⎯+ (?:Failed Suites|Unhandled Errors?) /;
/** A project's name is between bars or, in colour, followed by two spaces. A browser's name may come next. */
const PROJECT = /^(?:\|[^|]{1,80}\| {1,2}|.{1,80} {2})(?:\(\w+\) {1,2})?/;

/** The test's name without its project, or nothing if the text does not begin with a test file. */
function testIn(text: string): string[] {
  const end = text.indexOf(" > ");
  const file = text.slice(0, Math.max(0, end));
  return /\.[cm]?[jt]sx?$/.test(file) ? [file.replace(PROJECT, "") + text.slice(end)] : [];
}

/** When `--bail` stops a run, the counts of files or of tests add up to less than their total. */
function showsBail([, counts = "", total]: RegExpExecArray): boolean {
  return sumCounts([counts], /(\d+)/g) < Number(total);
}

export function parseVitest(lines: string[]): RunnerOutput {
  const passes = captures(lines, PASS);
  const nameOf = (text: string): string[] => testIn(text.replace(DETAILS, ""));
  const summaries = captures(lines, SUMMARY);
  return {
    failed: captures(lines, FAILURE).flatMap(testIn),
    passed: passes.flatMap(nameOf),
    retried: passes.filter((text) => DETAILS.exec(text)?.[1]).flatMap(nameOf),
    skipped: captures(lines, SKIP).flatMap(nameOf),
    finished: summaries.length,
    failureCount: sumCounts(summaries, /^(\d+) failed/g),
    partial:
      countLines(lines, START) > summaries.length ||
      hasLine(lines, UNLOADABLE) ||
      matches(lines, TOTALS).some(showsBail),
  };
}
