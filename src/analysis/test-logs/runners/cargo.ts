// Reads `cargo test` and cargo-nextest, which give a test the same name.
import { captures, countLines, hasLine, matches, type RunnerOutput, sumCounts } from "./output.js";

const START = /^ *running \d+ tests?$/;
const FAILURE = /^ *test (\S.*) \.\.\. FAILED$/;
const PASS = /^ *test (\S.*) \.\.\. ok$/;
const IGNORED = /^ *test (\S.*) \.\.\. ignored(?:$|, )/;
const LISTED = /^ {4}(\S+|\S+ - .*\(line \d+\))$/;
const SUMMARY = /^ *test result: (ok|FAILED)\./;
const TARGET = /^ +(?:Running (?:unittests )?\S+ \(|Doc-tests \S)/;
/** Cargo prints this only with `--no-fail-fast`. Otherwise it stops at the first target that fails. */
const FAILED_TARGETS = /^error: \d+ targets? failed:$/;
const UNBUILDABLE = /^error: could not compile /;

const NEXTEST_START = /^ +Starting \d+ tests? across \d+ binar/;
const NEXTEST_RESULT =
  /^ {0,12}(?:TRY (\d+) )?([A-Z][A-Z +-]{1,14}?)(?: \d+\/\d+)? \[ *[\d.]+s\] (?:\([ \d/─-]+\) )?(\S+) +(\S.*)$/;
const NEXTEST_PASS = /^(?:PASS|LEAK|FLAKY)$/;
/** A test that is slow has no result yet, and one that was interrupted or skipped has none at all. */
const NEXTEST_NO_RESULT = /^(?:SLOW|SKIP|START|RETRY|DELAY|SETUP.*|(?:SIG)?(?:INT|TERM))$/;
const NEXTEST_SUMMARY = /^ +Summary \[ *[\d.]+s\] (\d.*)/;

/** Only the closing list names the failures under `--quiet`, or when tests print over each other's results. */
function listedFailures(lines: string[]): string[] {
  return lines.flatMap((line, end) => {
    if (!line.startsWith("test result: FAILED.")) return [];
    let start = end;
    while (LISTED.test(lines[start - 1] ?? "")) start--;
    return lines[start - 1] === "failures:" ? captures(lines.slice(start, end), LISTED) : [];
  });
}

/** A doctest's line number is left out, as it moves with every edit above it. */
function nameOf(text: string): string {
  return text.replace(/ - (?:should panic|compile(?: fail)?)$/, "").replace(/ \(line \d+\)$/, "");
}

/** nextest shows the output of each failed try, which looks like a whole run of `cargo test`. */
function withoutNextestRuns(lines: string[]): string[] {
  let isInRun = false;
  return lines.filter((line) => {
    isInRun = isInRun ? !TARGET.test(line) : NEXTEST_START.test(line) || NEXTEST_RESULT.test(line);
    return !isInRun;
  });
}

export function parseCargo(logLines: string[]): RunnerOutput {
  const lines = withoutNextestRuns(logLines);
  const results = captures(lines, SUMMARY);
  const failedTargets = lines.filter((line) => FAILED_TARGETS.test(line));
  return {
    failed: [...captures(lines, FAILURE), ...(results.length > 0 ? listedFailures(lines) : [])].map(nameOf),
    passed: captures(lines, PASS).map(nameOf),
    skipped: captures(lines, IGNORED).map(nameOf),
    finished: results.length,
    partial: countLines(lines, START) > results.length || hasLine(logLines, UNBUILDABLE),
    // The counts also differ if a target with a harness of its own has failed, as that names no test.
    mayHaveStopped: results.filter((result) => result === "FAILED").length !== sumCounts(failedTargets, /(\d+)/g),
  };
}

export function parseNextest(lines: string[]): RunnerOutput {
  const lastTries = new Map<string, { test: string; outcome: "failed" | "passed" | "retried" }>();
  for (const [, attempt = "1", status = "", binary, test = ""] of matches(lines, NEXTEST_RESULT)) {
    if (NEXTEST_NO_RESULT.test(status)) continue;
    const key = `${binary} ${test}`;
    const wasRetried = status === "FLAKY" || attempt !== "1";
    if (!NEXTEST_PASS.test(status)) lastTries.set(key, { test, outcome: "failed" });
    else if (wasRetried) lastTries.set(key, { test, outcome: "retried" });
    // A pass in a later run, perhaps with other features, does not undo a failure.
    else if (!lastTries.has(key)) lastTries.set(key, { test, outcome: "passed" });
  }
  const testsThat = (outcome: string): string[] =>
    [...lastTries.values()].filter((one) => one.outcome === outcome).map(({ test }) => test);
  const summaries = captures(lines, NEXTEST_SUMMARY);
  return {
    failed: testsThat("failed"),
    passed: testsThat("passed"),
    retried: testsThat("retried"),
    finished: summaries.length,
    failureCount: sumCounts(summaries, /\b(\d+) (?:failed|timed out|exec failed)/g),
    // The summary of a run that was cancelled starts like "4/6 tests run".
    partial: countLines(lines, NEXTEST_START) > summaries.length || hasLine(summaries, /^\d+\//),
  };
}
