// Combines what an attempt's JUnit reports and its log say, so that each test has one name and one result.

import type { Outcome } from "../../../analysis/junit/cases.js";
import { type ReportedTest, worse } from "../../../analysis/junit/report.js";
import { searchByName } from "../../../analysis/junit/same-test.js";
import { MAX_FAILING_TESTS, storedName } from "../../../analysis/test-logs/failures.js";
import type { TestResults } from "../../../analysis/test-logs/results.js";
import { unique } from "../../../model/collections.js";
import type { Redact } from "../../../text/redact.js";
import { type JobAttempt, type JobResults, NO_RESULTS, suspectsOf } from "./records.js";

/** A stored name that was redacted or cut matches no name in a report. */
const ALTERED_NAME = /\[redacted|…$/;

/** The tests that the reports of one attempt name. `isSure` is false if they may be another job's. */
export interface JobReport {
  tests: ReportedTest[];
  isSure: boolean;
}

/** What is known from the attempts that have been read before. */
export interface Known {
  attempts: JobAttempt[];
  /** The tests on the flaky list. */
  listed: string[];
}

export function combineResults(
  job: JobAttempt,
  rawLog: TestResults,
  report: JobReport | undefined,
  known: Known,
  redact: Redact,
): JobResults {
  const suspects = unique([...known.attempts.flatMap(suspectsOf), ...known.listed]);
  const log = withReportNames(rawLog, known);
  const isSuspect = new Set(suspects);
  const { failed, retried, ranToEnd, finished, gap } = log;
  const passed = log.passed.filter((name) => isSuspect.has(name));
  const skipped = log.skipped.filter((name) => isSuspect.has(name));
  const fromLog = { ...NO_RESULTS, failed, retried, passed, skipped, ranToEnd, finished, gap };
  if (!report?.tests.length) return fromLog;

  const { outcomes, hasReportNames, failures } = readOutcomes(job, log, report, suspects, redact);
  // If the report's failures have other names in the log, the log's would be the same tests over again.
  const isLogUsable = !hasReportNames;
  for (const name of isLogUsable ? failed : [])
    if (!outcomes.has(name) || !report.isSure) outcomes.set(name, worse(outcomes.get(name), "failed"));
  // Playwright and pytest leave retries out of their reports.
  for (const name of retried)
    if (outcomes.has(name) || isLogUsable) outcomes.set(name, worse(outcomes.get(name), "retried"));
  for (const name of passed) if (!outcomes.has(name)) outcomes.set(name, "passed");
  for (const name of skipped) if (!outcomes.has(name)) outcomes.set(name, "skipped");

  const namesWith = (outcome: Outcome): string[] =>
    [...outcomes.keys()].filter((name) => outcomes.get(name) === outcome);
  const reportedBefore = known.attempts.filter(({ name, results }) => name === job.name && results?.hasReport);
  const overLimit = `and its report name ${failures} failing tests, over the limit of ${MAX_FAILING_TESTS}`;
  return {
    ...{ failed: namesWith("failed"), retried: namesWith("retried"), passed: namesWith("passed") },
    skipped: namesWith("skipped"),
    absent: unique(reportedBefore.flatMap(suspectsOf)).filter(
      (name) => !outcomes.has(name) && !ALTERED_NAME.test(name),
    ),
    ranToEnd: ranToEnd && isLogUsable && failures <= MAX_FAILING_TESTS,
    finished,
    gap: failures > MAX_FAILING_TESTS ? overLimit : failures > 0 || job.passed ? undefined : gap,
    hasReport: true,
    hasReportNames: hasReportNames || undefined,
  };
}

/** A test that only a report has named so far keeps that name when a log names it more fully. */
function withReportNames(log: TestResults, { attempts }: Known): TestResults {
  const search = searchByName(
    unique(attempts.filter((job) => job.results?.hasReportNames).flatMap(suspectsOf)),
    String,
  );
  const rename = (names: string[]): string[] => unique(names.map((name) => search(name)[0] ?? name));
  return {
    ...log,
    failed: rename(log.failed),
    retried: rename(log.retried),
    passed: rename(log.passed),
    skipped: rename(log.skipped),
  };
}

/** Returns the report's outcome for each test that fails in it, and for each that the log or an earlier attempt names. */
function readOutcomes(
  job: JobAttempt,
  log: TestResults,
  { tests }: JobReport,
  suspects: string[],
  redact: Redact,
): { outcomes: Map<string, Outcome>; hasReportNames: boolean; failures: number } {
  const isPassing = ({ outcome }: ReportedTest): boolean => outcome === "passed" || outcome === "skipped";
  const failing = tests.filter((test) => !isPassing(test));
  const named = failing
    .toSorted((a, b) => Number(b.outcome === "failed") - Number(a.outcome === "failed"))
    .slice(0, MAX_FAILING_TESTS)
    .map((test) => ({ ...test, name: storedName(test.name, redact) }));
  const search = searchByName([...named, ...tests.filter(isPassing)], ({ name }) => name);
  const searchTitles = searchByName(named, ({ title }) => title);

  const outcomes = new Map<string, Outcome>();
  const unclaimed = new Set(named);
  const claim = (name: string, test: ReportedTest): void => {
    // A failure and then a pass were one test, if the job passed or its log says so.
    const wasRetry = log.retried.includes(name) || (job.passed && failing.every(({ outcome }) => outcome !== "failed"));
    const outcome = test.outcome === "repeated" ? (wasRetry ? "retried" : "failed") : test.outcome;
    outcomes.set(name, worse(outcomes.get(name), outcome));
    unclaimed.delete(test);
  };

  const logNames = [...log.failed, ...log.retried];
  for (const name of logNames) for (const test of search(name)) claim(name, test);
  // Some logs and reports agree only on a test's own name, and not on its class or file.
  for (const name of logNames.filter((one) => !outcomes.has(one)))
    for (const test of searchTitles(name)
      .filter((one) => unclaimed.has(one))
      .slice(0, 1))
      claim(name, test);
  const hasReportNames = [...unclaimed].some(({ outcome }) => outcome === "failed");
  for (const name of suspects.filter((one) => !outcomes.has(one))) {
    const found = search(name);
    if (found.every((test) => isPassing(test) || unclaimed.has(test))) for (const test of found) claim(name, test);
  }
  for (const test of unclaimed) if (test.name !== "") claim(test.name, test);
  return { outcomes, hasReportNames, failures: failing.length };
}
