// Reads Robot Framework's verbose and dotted console output.
import { countLines, hasLine, type RunnerOutput } from "./output.js";

/** Robot Framework pads a test's result line to at least this width. */
const WIDTH = 70;
const DOUBLE_LINE = /^={20,}$/;
const SINGLE_LINE = /^-{20,}$/;
const RESULT = /\| (?:PASS|FAIL|SKIP) \|$/;
const TOTALS = /^\d+ (?:critical )?(?:test|task)s?(?: total)?, \d+ passed, \d+ failed/;

/** The name of the suite or test on a line, without its documentation, the padding and the result. */
function nameIn(line: string): string {
  const [name = ""] = line.replace(RESULT, "").split(/ :: | {2}/, 1);
  return name.trim();
}

/** Lines of `=` and `-` divide the output into a block for each suite's start, each test, and each suite's end. */
function blocksIn(lines: string[]): { lines: string[]; endsInDoubleLine: boolean }[] {
  const blocks = [];
  let start = 0;
  for (const [end, line] of lines.entries()) {
    const endsInDoubleLine = DOUBLE_LINE.test(line);
    if (!endsInDoubleLine && !SINGLE_LINE.test(line)) continue;
    blocks.push({ lines: lines.slice(start, end), endsInDoubleLine });
    start = end + 1;
  }
  return [...blocks, { lines: lines.slice(start), endsInDoubleLine: false }];
}

function verboseFailures(allLines: string[]): string[] {
  if (!allLines.some((line) => DOUBLE_LINE.test(line) || TOTALS.test(line))) return [];
  let suite = "";
  return blocksIn(allLines).flatMap(({ lines, endsInDoubleLine }) => {
    const [first = ""] = lines;
    const resultIndex = lines.findIndex((line) => RESULT.test(line));
    const result = lines[resultIndex];
    if (!result && endsInDoubleLine && lines.length === 1) suite = `${nameIn(first)}.`;
    // A suite's result looks like a test's, but has totals after it.
    if (!result?.endsWith("| FAIL |") || lines.slice(resultIndex).some((line) => TOTALS.test(line))) return [];
    // A test's own output appears after its padded name, and pushes its result onto a line of its own.
    const line = result === "| FAIL |" ? first : result;
    // With no suite above it, only its padded width distinguishes the line from a row of some other table.
    return suite || line.length >= WIDTH ? suite + nameIn(line) : [];
  });
}

function dottedFailures(lines: string[]): string[] {
  return lines.flatMap((line, index) => {
    const isHeading = line.startsWith("FAIL: ") && /^[-=]{78,}$/.test(lines[index - 1] ?? "");
    // Python's unittest has the same heading, under a shorter line.
    return isHeading ? line.slice("FAIL: ".length) : [];
  });
}

export function parseRobot(lines: string[]): RunnerOutput {
  const stoppedEarly =
    /^(?:Failure occurred and exit-on-failure|Test execution stopped due to|Parent suite setup failed)/;
  return {
    failed: [...verboseFailures(lines), ...dottedFailures(lines)],
    finished: countLines(lines, /^Output: +\S/),
    partial: hasLine(lines, stoppedEarly),
  };
}
