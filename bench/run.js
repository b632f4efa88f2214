// Runs the named benchmarks in turn, or else all that need no outside data. Run `npm run bundle` first.
import { spawnSync } from "node:child_process";
import { join } from "node:path";

const BENCHMARKS = [
  "start-up",
  "hook",
  "agents",
  "forges",
  "repositories",
  "change-review",
  "agent-runs",
  "sessions",
  "long-run",
  "policy",
  "test-logs",
  "test-reports",
  "changes",
  "responses",
  "loops",
  "cells",
  "recovery",
  "limits",
  "week",
  "mutants",
];

const names = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
const unknownName = names.find((name) => !BENCHMARKS.includes(name));
if (unknownName) {
  console.error(`There is no benchmark "${unknownName}". Choose from ${BENCHMARKS.join(", ")}.`);
  process.exit(2);
}

const failedNames = names.filter((name) => {
  console.log(`\n## ${name}`);
  return spawnSync(process.execPath, [join(import.meta.dirname, `${name}.js`)], { stdio: "inherit" }).status !== 0;
});
console.log(failedNames.length > 0 ? `\nMissed: ${failedNames.join(", ")}` : "\nEvery target was met.");
process.exitCode = failedNames.length > 0 ? 1 : 0;
