// What the parser of a test runner returns, and the helpers that the parsers share.
import { sum } from "../../../model/collections.js";

/** What one test runner wrote in a log. A list may repeat a name, and a name may be in several lists. */
export interface RunnerOutput {
  /** A file that does not load or build, or a set-up hook that fails, is not counted as a test. */
  failed: string[];
  passed?: string[];
  /** The tests that failed and then passed on a retry. */
  retried?: string[];
  /** The tests that were turned off, or are expected to fail. */
  skipped?: string[];
  /** The number of test runs in the log that finished, counted by their summary lines. */
  finished: number;
  /** The number of failures that those summary lines count, which a quiet reporter does not name. */
  failureCount?: number;
  /** Whether a test run is seen to have stopped early, or could not load something. */
  partial: boolean;
  /** Whether a run failed whose runner can stop at a failure without saying so. */
  mayHaveStopped?: boolean;
}

export const NO_OUTPUT: RunnerOutput = { failed: [], finished: 0, partial: false };

/** The first capture group of `pattern` on each line that matches. */
export function captures(lines: string[], pattern: RegExp): string[] {
  return matches(lines, pattern).flatMap((match) => match[1] ?? []);
}

export function matches(lines: string[], pattern: RegExp): RegExpExecArray[] {
  return lines.filter((line) => pattern.test(line)).map((line) => pattern.exec(line) as RegExpExecArray);
}

export function countLines(lines: string[], pattern: RegExp): number {
  return lines.filter((line) => pattern.test(line)).length;
}

export function hasLine(lines: string[], pattern: RegExp): boolean {
  return lines.some((line) => pattern.test(line));
}

/** Adds up the numbers in the first capture group of `pattern`, a global one, wherever it matches in `texts`. */
export function sumCounts(texts: string[], pattern: RegExp): number {
  return sum(texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => Number(match[1]))));
}

export function indentOf(line: string): number {
  return line.search(/[^ ]|$/);
}

/** A suite's title is left out if it would take a test's name past this length. */
const MAX_SUITES_LENGTH = 1000;

/** Follows the suites of a report that shows their nesting by indentation. */
export class SuiteTree {
  private readonly suites: { indent: number; title: string; prefix: string }[] = [];
  private readonly separator: string;

  constructor(separator: string) {
    this.separator = separator;
  }

  open(indent: number, title: string): void {
    const prefix = this.nameOf(indent, title) + this.separator;
    this.suites.push({ indent, title, prefix: prefix.length > MAX_SUITES_LENGTH ? this.nameOf(indent, "") : prefix });
  }

  isOpen(indent: number, title: string): boolean {
    return this.suites.some((suite) => suite.indent === indent && suite.title === title);
  }

  /** Puts the titles of the suites around a line before its own, and closes the other suites. */
  nameOf(indent: number, title: string): string {
    while ((this.suites.at(-1)?.indent ?? -1) >= indent) this.suites.pop();
    return (this.suites.at(-1)?.prefix ?? "") + title;
  }
}
