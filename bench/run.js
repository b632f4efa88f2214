// Runs the benchmarks named, or all that need no data from outside, one after another. Run `npm run bundle` first.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const ALL = [
  "start-up",
  "forges",
  "sessions",
  "policy",
  "test-logs",
  "responses",
  "loops",
  "cells",
  "limits",
  "week",
  "mutants",
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const unknown = chosen.find((name) => !ALL.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${ALL.join(", ")}.`);
  process.exit(2);
}

const missed = chosen.filter((name) => {
  console.log(`\n## ${name}`);
  return spawnSync(process.execPath, [join(import.meta.dirname, `${name}.js`)], { stdio: "inherit" }).status !== 0;
});
console.log(missed.length > 0 ? `\nMissed: ${missed.join(", ")}` : "\nEvery target was met.");
process.exitCode = missed.length > 0 ? 1 : 0;
