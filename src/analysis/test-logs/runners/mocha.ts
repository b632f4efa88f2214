// Reads Mocha's spec, dot, list and min reporters. A test's name is its full title, as `--grep` takes it.
import { countLines, indentOf, NO_OUTPUT, type RunnerOutput, SuiteTree } from "./output.js";

const PASSING = /^ {2}\d+ passing \(\d+\w{1,2}\)$/;
const FAILING = /^ {2}(\d+) failing$/;
const FAILURE_HEADING = /^ {2}(\d+)\) (.*)$/;
/** A dash marks a test that is skipped. */
const RESULT = /^ +([✔✓√-]) (.*)$/;
/** The spec reporter shows the duration of a slow test, and the list reporter that of every test. */
const DURATION = /(?: \(\d{1,9}ms\)|: \d{1,9}ms)$/;
const HOOK = /"(?:before|after) (?:all|each)" hook\b|^Uncaught error outside test suite/;
const FIRST_SUBTITLE_INDENT = 7;

/** A heading has a line for each suite and one for the test, each indented further, and ends with a colon. */
function titleAt(lines: string[], index: number, first: string): string {
  const titles = [first];
  for (let indent = FIRST_SUBTITLE_INDENT; ; indent += 2) {
    const line = lines[index + titles.length] ?? "";
    if (indentOf(line) !== indent) break;
    titles.push(line.trim());
  }
  return titles.join(" ").replace(/:$/, "");
}

/** The failures are numbered from 1 after their count, which tells them from a list in an error's message. */
function failingTitles(lines: string[]): string[] {
  const titles: string[] = [];
  let [next, count] = [1, 0];
  lines.forEach((line, index) => {
    const failing = FAILING.exec(line);
    if (failing) [next, count] = [1, Number(failing[1])];
    const heading = next <= count && FAILURE_HEADING.exec(line);
    if (!heading || Number(heading[1]) !== next) return;
    titles.push(titleAt(lines, index, heading[2] ?? ""));
    next++;
  });
  return titles;
}

/** The spec reporter lists each test under its suites, and the list reporter by its full title. */
function listedTitles(lines: string[]): Record<"passed" | "skipped", string[]> {
  const tree = new SuiteTree(" ");
  const titles = { passed: [] as string[], skipped: [] as string[] };
  const end = lines.findLastIndex((line) => PASSING.test(line));
  for (const line of lines.slice(0, Math.max(0, end))) {
    const indent = indentOf(line);
    // A test's own output is not indented as Mocha's is.
    if (indent === 0 || indent % 2 === 1) continue;
    const [, mark, title] = RESULT.exec(line) ?? [];
    if (title === undefined) tree.open(indent, line.trim());
    else titles[mark === "-" ? "skipped" : "passed"].push(tree.nameOf(indent, title.replace(DURATION, "")));
  }
  return titles;
}

export function parseMocha(lines: string[]): RunnerOutput {
  const finished = countLines(lines, PASSING);
  if (finished === 0) return NO_OUTPUT;
  const titles = failingTitles(lines);
  return {
    failed: titles.filter((title) => !HOOK.test(title)),
    ...listedTitles(lines),
    finished,
    partial: titles.some((title) => HOOK.test(title)),
    // `--bail` leaves no trace.
    mayHaveStopped: countLines(lines, FAILING) > 0,
  };
}
