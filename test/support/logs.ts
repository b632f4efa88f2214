// Sample CI logs, and a builder for short pytest logs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

export const SAMPLE_LOGS = join(ROOT, "test/fixtures/logs");

export function sampleLog(name: string) {
  return readFileSync(join(SAMPLE_LOGS, `${name}.log`), "utf8");
}

/** Removes each line's timestamp, for a log that is sent to a forge that adds its own. */
export function withoutTimestamps(log: string) {
  return log.replace(/^\S+Z /gm, "");
}

/** Returns the last lines of a pytest run in which these tests of `t.py` fail. */
export function pytestLog(...tests: string[]) {
  return [
    ...tests.map((test) => `FAILED t.py::${test} - assert 1 == 2`),
    `=== ${tests.length} failed, 9 passed in 0.04s ===`,
  ].join("\n");
}

/** A script that writes a failing test and runs it with Node's own runner. Its exit status is that of `tail`. */
export const FAILING_TESTS_BEHIND_PIPE =
  "echo 'process.exit(1)' > cart.test.cjs; node --test cart.test.cjs 2>&1 | tail -30";
