/** What one test runner's output says. */
export interface Reading {
  /** The failing tests. A file that does not load or build is not one. */
  tests: string[];
  /** How many times the runner reached its summary. */
  finished: number;
  /** It gave up early or could not load something, so a test that is not named may not have run. */
  partial: boolean;
}

export type Runner = (lines: string[]) => Reading;

export function reading(tests: string[], lines: string[], summary: RegExp, stoppedEarly: RegExp): Reading {
  return {
    tests,
    finished: lines.filter((line) => summary.test(line)).length,
    partial: lines.some((line) => stoppedEarly.test(line)),
  };
}

/** What `pattern` captures first, on each line that it fits. */
export function captures(lines: string[], pattern: RegExp): string[] {
  return lines.flatMap((line) => pattern.exec(line)?.[1] ?? []);
}
