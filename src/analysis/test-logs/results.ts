// Reads what a CI job's log says about each of its tests, whichever of the supported test runners wrote it.
import type { JobLog } from "../../model/runs.js";
import type { Redact } from "../../text/redact.js";
import { failuresIn, parseJobLog, storedNames } from "./failures.js";
import { parseLog } from "./parsers.js";

/** A test is in at most one of the four lists. Names are redacted and cut as they will be when stored. */
export interface TestResults {
  failed: string[];
  /** Most reporters name only some of the passing tests, or none. */
  passed: string[];
  /** The tests that failed and then passed on a retry within the run. */
  retried: string[];
  /** Most reporters name no skipped test. */
  skipped: string[];
  /** Whether the tests are known to have run to the end, so that none was left out by an early stop. */
  ranToEnd: boolean;
  /** How many test runs finished. A job with a step for each suite skips the later ones, which only this count shows. */
  finished: number;
  /** Why some or all of the results may be missing, as a phrase that follows "The log", like "is binary". */
  gap?: string;
}

export function readTestLog(log: JobLog, redact: Redact): TestResults {
  if ("missing" in log) {
    return {
      failed: [],
      passed: [],
      retried: [],
      skipped: [],
      ranToEnd: false,
      finished: 0,
      gap: parseJobLog(log, redact).gap,
    };
  }
  const output = parseLog(log.text);
  const { tests: failed, finished, partial, gap } = failuresIn(output, log, redact);
  // One name may stand for several tests, as in two projects, or once it is cut. The worst of their results counts.
  const retried = without(storedNames(without(output.retried, output.failed), redact), failed);
  const passed = without(storedNames(without(output.passed, output.failed), redact), [...failed, ...retried]);
  const skipped = without(storedNames(output.skipped, redact), [...failed, ...retried, ...passed]);
  return {
    failed,
    passed,
    retried,
    skipped,
    ranToEnd: finished > 0 && !partial && !output.mayHaveStopped,
    finished,
    gap,
  };
}

function without(names: string[], excluded: string[]): string[] {
  const set = new Set(excluded);
  return names.filter((name) => !set.has(name));
}
