import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./run.js";

export const SAMPLE_LOGS = join(ROOT, "test/fixtures/logs");

export function sampleLog(name: string) {
  return readFileSync(join(SAMPLE_LOGS, `${name}.log`), "utf8");
}

/** For a forge that adds its own timestamps. */
export function untimed(log: string) {
  return log.replace(/^\S+Z /gm, "");
}

/** The end of a pytest run in which these tests of `t.py` fail. */
export function pytestLog(...tests: string[]) {
  return [
    ...tests.map((test) => `FAILED t.py::${test} - assert 1 == 2`),
    `=== ${tests.length} failed, 9 passed in 0.04s ===`,
  ].join("\n");
}
