// Reads the test events that Gradle logs.
import { captures, hasLine, NO_OUTPUT, type RunnerOutput, sumCounts } from "./output.js";

const TASK = /^> Task (\S+)/;
const SIGN = /^> Task |^BUILD (?:FAILED|SUCCESSFUL) in |^\d+ tests? completed/;
/** A warning from another thread may follow the result before its line ends. */
const RESULT = /^([^\s>].*) (FAILED|PASSED)(?:$|[A-Z[])/;
/** At some log levels, the task and the process come before the class. */
const EXECUTOR = /^(?:Gradle Test Run \S+ > )?(?:Gradle Test Executor \d+ > )?/;
/** JUnit reports a class that could not be set up as a test with one of these names. */
const SET_UP = / > (?:initializationError|executionError|classMethod)$/;
const SKIPPED = /^([^\s>].* > .*) SKIPPED$/;
const SUMMARY = /^\d+ tests? completed(, .*)$/;

export function parseGradle(lines: string[]): RunnerOutput {
  if (!hasLine(lines, SIGN)) return NO_OUTPUT;
  const results = new Map<string, { name: string; outcome: "failed" | "passed" | "retried" }>();
  let task = "";
  let failures = 0;
  for (const line of lines) {
    task = TASK.exec(line)?.[1] ?? task;
    const [, text, status] = RESULT.exec(line) ?? [];
    if (!text?.includes(" > ")) continue;
    const name = text.replace(EXECUTOR, "");
    // Only a pass in the same task is a retry. Another task may run the test on another platform.
    const key = `${task} ${name}`;
    const hasFailed = (results.get(key)?.outcome ?? "passed") !== "passed";
    if (status === "FAILED") failures++;
    if (status === "FAILED") results.set(key, { name, outcome: "failed" });
    else results.set(key, { name, outcome: hasFailed ? "retried" : "passed" });
  }
  const testsThat = (outcome: string): string[] =>
    [...results.values()].filter((one) => one.outcome === outcome).map(({ name }) => name);
  const summaries = captures(lines, SUMMARY);
  const failed = testsThat("failed");
  return {
    failed: failed.filter((name) => !SET_UP.test(name)),
    passed: testsThat("passed"),
    retried: testsThat("retried"),
    skipped: captures(
      lines.filter((line) => line.endsWith(" SKIPPED")),
      SKIPPED,
    ).map((text) => text.replace(EXECUTOR, "")),
    finished: summaries.length,
    // The count includes each failed try, so it is of use only when no test is named.
    failureCount: failures === 0 ? sumCounts(summaries, /\b(\d+) failed/g) : 0,
    partial: failed.some((name) => SET_UP.test(name)),
    // Gradle does not list the tasks that a failure kept from running, and `--fail-fast` leaves no trace.
    mayHaveStopped: failures > 0 || summaries.length > 0 || hasLine(lines, /^BUILD FAILED in /),
  };
}
