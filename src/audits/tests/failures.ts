import * as z from "zod";
import { sum, unique } from "../../model/collections.js";
import { LIMITS, MIB } from "../../model/limits.js";
import type { Log } from "../../model/runs.js";
import { excerpt } from "../../text/escape.js";
import type { Redact } from "../../text/redact.js";
import { cargo, go } from "./compiled.js";
import { jest, vitest } from "./javascript.js";
import { linesOf } from "./log-lines.js";
import { behave, pytest, robot } from "./python.js";
import type { Reading } from "./runner.js";

const TESTS_PER_LOG = 100;
const LONGEST_NAME = 250;
const RUNNERS = [vitest, jest, pytest, behave, robot, go, cargo];

/** All that is kept of a failing job's log. */
export interface Failures extends Reading {
  /** Why some or all of its failing tests may be missing. */
  gap?: string;
  /** The log may yet turn up, so this is not remembered. */
  unsettled?: boolean;
}

export const failuresSchema: z.ZodType<Failures> = z.object({
  tests: z.array(z.string()),
  finished: z.number(),
  partial: z.boolean(),
  gap: z.string().optional(),
});

export const SAYS_NOTHING: Failures = { tests: [], finished: 0, partial: true };

export function failuresIn(log: Log, redact: Redact): Failures {
  if ("missing" in log) return { ...SAYS_NOTHING, gap: `was not read: ${log.missing}` };
  const lines = linesOf(log.text);
  const readings = RUNNERS.map((runner) => runner(lines));
  const named = unique(readings.flatMap(({ tests }) => tests));
  // Cleaned as findings and state are, so that a name is the same when it comes back from either.
  const tests = unique(named.slice(0, TESTS_PER_LOG).map((name) => excerpt(name, redact, LONGEST_NAME))).filter(
    Boolean,
  );
  const gap = [
    named.length > TESTS_PER_LOG && `names ${named.length} failing tests, over the limit of ${TESTS_PER_LOG}`,
    log.cut && `is over the limit of ${LIMITS.logTailBytes / MIB} MiB, so only its end was read`,
    named.length === 0 && log.text.includes("\0") && "is binary",
  ].find((reason) => reason !== false);
  return {
    tests,
    finished: sum(readings.map(({ finished }) => finished)),
    partial: gap !== undefined || readings.some(({ partial }) => partial),
    gap,
  };
}
