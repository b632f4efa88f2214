// Gives the unit in which a benchmark states a time target: how long an empty Node script takes, in the same run.
// A target in seconds would be missed on a slower machine, however good the code.
import { spawnSync } from "node:child_process";
import { median, record } from "./table.js";

const ROUNDS = 21;

function timeEmptyScript() {
  const start = performance.now();
  spawnSync(process.execPath, ["--input-type=module", "--eval", ""], { env: {} });
  return performance.now() - start;
}

let unit;

/** Adds a time to the table, in milliseconds and in that unit. `max` is its target in that unit. */
export function recordTime(name, milliseconds, max) {
  if (unit === undefined) {
    unit = median(Array.from({ length: ROUNDS }, timeEmptyScript));
    record("an empty Node script: ms", unit);
  }
  record(`${name}: ms`, milliseconds);
  record("  times an empty script", milliseconds / unit, max);
}
