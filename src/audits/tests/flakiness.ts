import type { Evidence } from "../../model/finding.js";
import { shortSha } from "../../text/words.js";
import type { CommitRecord, JobAttempt } from "./attempts.js";

/** How a test did in one attempt at a job. */
interface Result {
  sha: string;
  passed: boolean;
  job: JobAttempt;
}

export interface Diagnosis {
  /** Why it is flaky. Nothing if it only fails. */
  flaky?: string;
  since: number;
  evidence: Evidence[];
}

/**
 * Most runners do not name what passed. A test passed in a failed job only if the tests there all ran, at least as
 * far as they did where it `failedIn`, and it was not among those that failed.
 */
export function passedIn(test: string, { passed, failures }: JobAttempt, failedIn: JobAttempt): boolean {
  if (passed || !failures) return passed;
  const ranAsFar = failures.finished >= Math.max(1, failedIn.failures?.finished ?? 0);
  return ranAsFar && !failures.partial && !failures.tests.includes(test);
}

/** Oldest first, and only in the same job: a test that fails on one platform and passes on another is broken. */
function resultsOf(test: string, failedIn: JobAttempt, records: CommitRecord[]): Result[] {
  return records.toReversed().flatMap(({ sha, attempts }) =>
    attempts.flatMap((job): Result | [] => {
      if (job.name !== failedIn.name) return [];
      if (job.failures?.tests.includes(test)) return { sha, passed: false, job };
      return passedIn(test, job, failedIn) ? { sha, passed: true, job } : [];
    }),
  );
}

function flakiness(results: Result[]): string | undefined {
  const failures = results.filter(({ passed }) => !passed);
  const both = results.findLast(({ sha, passed }) => passed && failures.some((one) => one.sha === sha));
  if (both) return `passed and failed on the same commit, ${shortSha(both.sha)}`;
  const first = results.findIndex(({ passed }) => !passed);
  const between = results.slice(first).findLast(({ passed }) => passed);
  return (
    between &&
    `comes and goes: it failed on ${shortSha(results[first]?.sha ?? "")}, passed on ${shortSha(between.sha)} and fails again`
  );
}

/** `records` starts at the red commit, where the test fails in each of `jobs`. */
export function diagnose(test: string, jobs: JobAttempt[], records: CommitRecord[]): Diagnosis {
  const byJob = jobs.map((job) => resultsOf(test, job, records));
  const results = byJob.find(flakiness) ?? byJob[0] ?? [];
  const first = results.findIndex(({ passed }) => !passed);
  // From its last pass before the trouble.
  const telling = results.slice(Math.max(0, first - 1));
  return {
    flaky: flakiness(results),
    since: results[first]?.job.at ?? 0,
    evidence: telling.toReversed().map(({ sha, passed, job }) => ({
      text: `${passed ? "Passed" : "Failed"} on ${shortSha(sha)} in ${job.name}`,
      url: job.url,
    })),
  };
}
