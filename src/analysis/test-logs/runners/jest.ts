// Reads Jest's default, verbose and GitHub Actions reporters.
import { captures, hasLine, indentOf, type RunnerOutput, SuiteTree, sumCounts } from "./output.js";

const FILE = /^ {0,2}(FAIL|PASS|Errors thrown in) {1,3}(\S.{0,400}\.[cm]?[jt]sx?)(?: \([^()]{1,40}\))?$/;
const FAILURE = /^ {0,4}● (\S.*)$/;
const RESULT = /^ +([✓√✕×○✎]) (.*)$/;
const DURATION = / \([\d.]{1,9} ?m?s\)$/;
const RETRY = /^ ?LOGGING RETRY ERRORS {1,2}(\S.*)$/;
const SUMMARY = /^Tests: +(\d+ .*)/;
const STOPPED = /^ *● Test suite failed to run|^Test Suites: .{0,200}\b\d+ of \d+ total/;
/** Jest gives these notices the same bullet as a failing test. */
const NOTICE =
  /^(?:Console$|Test suite failed to run|Cannot log after tests|process\.exit called|(?:Validation|Deprecation) (?:Warning|Error))/;
const SEPARATOR = " › ";

/** Both a project's name and the path after it may hold spaces. Only in colour do two spaces divide them. */
function pathIn(heading: string): string {
  const [, ...afterProject] = heading.split("  ");
  if (afterProject.length > 0) return afterProject.join("  ");
  const words = heading.split(" ");
  return words.slice(words.findLastIndex((word) => word.includes("/") && !word.startsWith("@"))).join(" ");
}

/** The lines that Jest prints about one test file. */
interface FileReport {
  path: string;
  hasFailed: boolean;
  lines: string[];
  /** The titles of the retried tests, which are printed before the file's heading. */
  retries: string[];
}

function fileReports(lines: string[]): { reports: FileReport[]; isUnfinished: boolean } {
  const reports: FileReport[] = [];
  let current: FileReport | undefined;
  let retries: string[] = [];
  for (const line of lines) {
    const heading = FILE.exec(line);
    const retry = RETRY.exec(line)?.[1];
    // Vitest has the same heading, with the test's name after the path.
    if (heading?.[2] && !heading[2].includes(" > ")) {
      current = { path: pathIn(heading[2]), hasFailed: heading[1] !== "PASS", lines: [], retries };
      reports.push(current);
      retries = [];
    } else if (retry) retries.push(retry);
    else if (SUMMARY.test(line)) current = undefined;
    else current?.lines.push(line);
  }
  return { reports, isUnfinished: current !== undefined };
}

/** The verbose reporter lists a file's tests under their suites, before any failure's details. */
function listedTitles(lines: string[]): Record<"passed" | "skipped", string[]> {
  const tree = new SuiteTree(SEPARATOR);
  const titles = { passed: [] as string[], skipped: [] as string[] };
  for (const line of lines) {
    if (!line.startsWith("  ") || FAILURE.test(line)) break;
    const [, mark, title = ""] = RESULT.exec(line) ?? [];
    const nameOf = (text: string): string => tree.nameOf(indentOf(line), text.replace(DURATION, ""));
    if (!mark) tree.open(indentOf(line), line.trim());
    else if ("✓√".includes(mark)) titles.passed.push(nameOf(title));
    else if (mark === "○") titles.skipped.push(nameOf(title.replace(/^skipped /, "")));
  }
  return titles;
}

function readFile({
  path,
  hasFailed,
  lines,
  retries,
}: FileReport): Record<"failed" | "passed" | "retried" | "skipped", string[]> {
  const failed = hasFailed ? captures(lines, FAILURE).filter((title) => !NOTICE.test(title)) : [];
  const { passed, skipped } = listedTitles(lines);
  // A retry's heading has only spaces between the titles of the suites and the test.
  const known = retries.length > 0 ? [...passed, ...failed] : [];
  const bySpacedTitle = new Map(known.map((title) => [title.replaceAll(SEPARATOR, " "), title]));
  const retried = retries.map((title) => bySpacedTitle.get(title) ?? title);
  const named = (titles: string[]): string[] => titles.map((title) => path + SEPARATOR + title);
  return { failed: named(failed), passed: named(passed), retried: named(retried), skipped: named(skipped) };
}

export function parseJest(lines: string[]): RunnerOutput {
  const { reports, isUnfinished } = fileReports(lines);
  const files = reports.map(readFile);
  const summaries = captures(lines, SUMMARY);
  return {
    failed: files.flatMap(({ failed }) => failed),
    passed: files.flatMap(({ passed }) => passed),
    retried: files.flatMap(({ retried }) => retried),
    skipped: files.flatMap(({ skipped }) => skipped),
    finished: summaries.length,
    failureCount: sumCounts(summaries, /^(\d+) failed/g),
    partial: isUnfinished || hasLine(lines, STOPPED),
  };
}
