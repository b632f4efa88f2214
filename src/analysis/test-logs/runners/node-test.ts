// Reads the spec and dot reporters of `node --test`, and TAP, which it, Mocha and Vitest can all write.
import { captures, countLines, hasLine, indentOf, type RunnerOutput, SuiteTree } from "./output.js";

/** A line that opens a suite, or gives the result of a test or suite. */
interface Entry {
  indent: number;
  title: string;
  outcome: "opened" | "passed" | "failed" | "skipped";
}

const TAP_SIGN = /^(?:TAP version \d+|1\.\.\d+)$/;
const TAP_SUBTEST = /^ *# Subtest: (.*)$/;
const TAP_RESULT = /^ *(not )?ok \d+ (?:- )?(\S.*)$/;
const TAP_DIRECTIVE = / # (?:SKIP|TODO)\b/i;
const SPEC_SUITE = /^ *▶ (.*)$/;
const SPEC_RESULT = /^ *([✔✖⚠﹣▶]) (\S.*) \(\d{1,9}\.\d{1,9}ms\)( # .*)?$/;
const SPEC_FAILURES_HEADING = "✖ failing tests:";
const SUMMARY = /^[#ℹ] duration_ms \d/;
const FAILURE_COUNT = /^[#ℹ] fail (\d+)$/;
const STOPPED = /^[#ℹ] cancelled [1-9]|^ *Bail out!/;
/** A file that does not load, or whose process dies, is reported as a test with the file's path as its name. */
const FILE = /^(?:\/[^>]*|[A-Z]:\\[^>]*|\S+)\.[cm]?[jt]s$/;

function unescapeTap(title: string): string {
  return title.replace(/\\([\\#])/g, "$1");
}

function tapEntry(line: string): Entry | undefined {
  const subtest = TAP_SUBTEST.exec(line)?.[1];
  if (subtest !== undefined) return { indent: indentOf(line), title: unescapeTap(subtest), outcome: "opened" };
  const result = TAP_RESULT.exec(line);
  if (!result) return undefined;
  const [, not, text = ""] = result;
  // Vitest adds the duration, and a brace if the line is a suite's.
  const entry = { indent: indentOf(line), title: unescapeTap(text.replace(/ # time=[\d.]+ms(?: \{)?$/, "")) };
  if (/ # time=[\d.]+ms \{$/.test(text)) return { ...entry, outcome: "opened" };
  const directive = text.search(TAP_DIRECTIVE);
  if (directive >= 0) return { ...entry, title: unescapeTap(text.slice(0, directive)), outcome: "skipped" };
  return { ...entry, outcome: not ? "failed" : "passed" };
}

function specEntry(line: string): Entry | undefined {
  const result = SPEC_RESULT.exec(line);
  const title = result?.[2] ?? SPEC_SUITE.exec(line)?.[1];
  if (title === undefined) return undefined;
  const entry = { indent: indentOf(line), title };
  if (!result) return { ...entry, outcome: "opened" };
  const [, mark, , directive] = result;
  if (directive || (mark !== "✔" && mark !== "✖")) return { ...entry, outcome: "skipped" };
  return { ...entry, outcome: mark === "✔" ? "passed" : "failed" };
}

/**
 * Leaves out the spec reporter's closing list, which repeats each failure without its suites, and the suites in the
 * dot reporter's list.
 */
function entriesIn(lines: string[]): { entries: Entry[]; isUnfinished: boolean } {
  const entries: Entry[] = [];
  let isUnfinished = false;
  const hasTap = hasLine(lines, TAP_SIGN);
  lines.forEach((line, index) => {
    const entry = (hasTap ? tapEntry(line) : undefined) ?? specEntry(line);
    if (SUMMARY.test(line)) isUnfinished = false;
    if (!entry) return;
    const before = lines[index - 1] ?? "";
    const isRepeat = before === SPEC_FAILURES_HEADING || /^test at .*:\d+$/.test(before);
    if (isRepeat || /^ {2}'\d+ subtests? failed'$/.test(lines[index + 1] ?? "")) return;
    entries.push(entry);
    // Other programs also start a line with the mark of a suite.
    if (entry.outcome !== "opened") isUnfinished = true;
  });
  return { entries, isUnfinished };
}

/** A suite's result follows those of its tests. It is kept only if it is a failure that none of them explains. */
function readTree(entries: Entry[]): { failed: string[]; passed: string[]; skipped: string[]; hasFailedFile: boolean } {
  const results = { failed: [] as string[], passed: [] as string[], skipped: [] as string[], hasFailedFile: false };
  const tree = new SuiteTree(" > ");
  let previousIndent = 0;
  let failureIndent = -1;
  for (const { indent, title, outcome } of entries) {
    const isSuite = previousIndent > indent && tree.isOpen(indent, title);
    const isExplained = isSuite && failureIndent > indent;
    if (outcome === "opened") tree.open(indent, title);
    else {
      const name = tree.nameOf(indent, title);
      if (outcome === "failed" && indent === 0 && !isSuite && FILE.test(title)) results.hasFailedFile = true;
      else if (outcome === "failed" && !isExplained) results.failed.push(name);
      if (outcome !== "failed" && !isSuite) results[outcome].push(name);
    }
    failureIndent = outcome === "failed" ? indent : Math.min(failureIndent, indent);
    previousIndent = indent;
  }
  return results;
}

export function parseNodeTest(lines: string[]): RunnerOutput {
  const { entries, isUnfinished } = entriesIn(lines);
  const { failed, passed, skipped, hasFailedFile } = readTree(entries);
  const finished = countLines(lines, SUMMARY);
  const failureCounts = captures(lines, FAILURE_COUNT);
  return {
    failed,
    passed,
    skipped,
    finished,
    // A run's own count includes the parents of failing tests, so each failed run counts as one.
    failureCount: failureCounts.filter((count) => count !== "0").length,
    partial: isUnfinished || hasFailedFile || hasLine(lines, STOPPED),
    // Node's runner has no option to stop at a failure, but the others that write TAP have.
    mayHaveStopped: failed.length > 0 && finished < Math.max(1, failureCounts.length),
  };
}
