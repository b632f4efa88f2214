// Finds the failing tests in a CI job's log, whichever of the supported test runners wrote it.
import { unique } from "../../model/collections.js";
import { LIMITS, MIB } from "../../model/limits.js";
import type { JobLog } from "../../model/runs.js";
import { excerpt } from "../../text/escape.js";
import type { Redact } from "../../text/redact.js";
import { type LogOutput, MAX_LINES, parseLog } from "./parsers.js";

/** The most failing tests that are kept for one job, from its log or its reports. */
export const MAX_FAILING_TESTS = 100;
const MAX_NAME_LENGTH = 250;

export interface LogFailures {
  /** The names of the failing tests. A file that does not load or build is not counted as a test. */
  tests: string[];
  /** The number of test runs in the log that finished, counted by their summary lines. */
  finished: number;
  /** Whether a test run stopped early or could not load something, so a test that is not named may not have run. */
  partial: boolean;
  /** Why some or all of the failing tests may be missing, as a phrase that follows "The log", like "is binary". */
  gap?: string;
}

export function parseJobLog(log: JobLog, redact: Redact): LogFailures {
  if ("missing" in log) return { tests: [], finished: 0, partial: true, gap: `was not read: ${log.missing}` };
  return failuresIn(parseLog(log.text), log, redact);
}

export function failuresIn(output: LogOutput, log: Exclude<JobLog, { missing: string }>, redact: Redact): LogFailures {
  const { failed, unnamed, finished, partial } = output;
  const gap = [
    failed.length > MAX_FAILING_TESTS && `names ${failed.length} failing tests, over the limit of ${MAX_FAILING_TESTS}`,
    log.cut && `is over the limit of ${LIMITS.logTailBytes / MIB} MiB, so only its end was read`,
    output.hasTooManyLines && `is over the limit of ${MAX_LINES} lines, so only its end was read`,
    failed.length === 0 && log.text.includes("\0") && "is binary",
    failed.length === 0 && unnamed > 0 && "counts failing tests but does not name them",
  ].find((reason) => reason !== false);
  const tests = storedNames(failed.slice(0, MAX_FAILING_TESTS), redact);
  return { tests, finished, partial: partial || gap !== undefined, gap };
}

/** Names are redacted and cut now, as they will be when stored, so that a stored name still matches in a later cycle. */
export function storedName(name: string, redact: Redact): string {
  return excerpt(name, redact, MAX_NAME_LENGTH);
}

export function storedNames(names: string[], redact: Redact): string[] {
  return unique(names.map((name) => storedName(name, redact))).filter(Boolean);
}
