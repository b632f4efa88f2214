// What the audit remembers of the attempts at each job on recent commits, and how it keeps that small.
import { groupBy, sum } from "../../../model/collections.js";
import type { CiJob } from "../../../model/runs.js";
import { DAY } from "../../../model/time.js";

/** How long a flake keeps a test on the flaky list. */
export const LISTED_FOR: number = 7 * DAY;

const MAX_LATEST_ATTEMPTS = 5;
/** The total length of the test names remembered from earlier commits, which may have to fit in an issue's body. */
const MAX_NAME_CHARACTERS = 30_000;
/** Past this many attempts, those at jobs that have not failed are forgotten. Past twice as many, the oldest are. */
const MAX_ATTEMPTS = 200;

/** What an attempt's log and reports say. Passes, skips and absences are kept only of tests that have failed. */
export interface JobResults {
  failed: string[];
  retried: string[];
  passed: string[];
  /** Also the tests that failed in a job that passed, which may be allowed to fail or only quoted by another test. */
  skipped: string[];
  /** The tests that an earlier report of this job had, and this one lacks. */
  absent: string[];
  ranToEnd: boolean;
  /** How many test runs finished in the log. */
  finished: number;
  /** Why some of the results may be missing, as a phrase that follows "The log", like "is binary". */
  gap?: string;
  hasReport?: boolean;
  /** True if the report names a failing test that the log does not, so that a log may have another name for it. */
  hasReportNames?: boolean;
  /** The reports that were not read, and why. */
  refused?: { name: string; reason: string }[];
  /** True if the names were dropped to keep state small. */
  isForgotten?: boolean;
  /** True if a log or report that could not be read may yet be, so that these results are not stored. */
  isProvisional?: boolean;
}

export interface JobAttempt extends CiJob {
  /** Set once the attempt's log has been read. */
  results?: JobResults;
}

/** The attempts on one commit, oldest first. */
export interface CommitRecord {
  sha: string;
  /** The fingerprint of the checks when the attempts were listed. */
  stamp: string;
  attempts: JobAttempt[];
  /** The keys of the reports that have been downloaded. */
  reports?: string[];
  /** The time of the latest attempt that has been listed, including those that are forgotten. */
  listedTo?: number;
}

export const NO_RESULTS: JobResults = {
  ...{ failed: [], retried: [], passed: [], skipped: [], absent: [] },
  ...{ ranToEnd: false, finished: 0 },
};

/** Adds the listed attempts to the remembered ones, because a forge drops old attempts and their logs. */
export function mergeAttempts(remembered: JobAttempt[], listed: CiJob[]): JobAttempt[] {
  const byId = new Map<string, JobAttempt>(remembered.map((job) => [job.id, job]));
  for (const job of listed) byId.set(job.id, { ...job, results: byId.get(job.id)?.results });
  const attempts = [...byId.values()].sort((a, b) => a.at - b.at);
  // Scheduled runs keep adding attempts. For each job and result, keep the first (the push's) and the latest few.
  const groups = [...groupBy(attempts, ({ name, passed }) => `${name} ${passed}`).values()];
  const dropped = new Set(groups.flatMap((group) => group.slice(1, -MAX_LATEST_ATTEMPTS)));
  return attempts.filter((job) => !dropped.has(job));
}

/** The tests that failed in an attempt, if only on a first try. */
export function suspectsOf({ results }: JobAttempt): string[] {
  return results ? [...results.failed, ...results.retried] : [];
}

/** The names of the jobs that failed in one of the attempts, or in which a test did. */
export function jobsWithFailures(attempts: JobAttempt[]): Set<string> {
  return new Set(attempts.filter((job) => !job.passed || suspectsOf(job).length > 0).map(({ name }) => name));
}

/** Whether a log or a report says which tests failed, if any did. */
export function wasRead({ results }: JobAttempt): boolean {
  return results !== undefined && results.gap === undefined;
}

/** Returns the records to store. Past `MAX_NAME_CHARACTERS`, an older attempt is stored as read but with no results. */
export function trimForMemory(records: CommitRecord[], redShas: string[]): CommitRecord[] {
  const all = records.flatMap(({ attempts }) => attempts);
  const failedJobs = jobsWithFailures(all);
  let [charactersLeft, attemptsLeft] = [MAX_NAME_CHARACTERS, 2 * MAX_ATTEMPTS];

  const trimNames = (job: JobAttempt, isNeeded: boolean): JobAttempt => {
    const { results } = job;
    if (!results || results.isProvisional) return { ...job, results: undefined };
    if (isNeeded) return job;
    const { failed, retried, passed, skipped, absent } = results;
    const length = sum([failed, retried, passed, skipped, absent].flat().map((name) => name.length));
    charactersLeft -= length;
    return length > 0 && charactersLeft < 0 ? { ...job, results: { ...NO_RESULTS, isForgotten: true } } : job;
  };
  const trim = (record: CommitRecord): CommitRecord => {
    const isRed = redShas.includes(record.sha);
    // Without the latest attempt, the next listing would take it for a new one.
    const kept = record.attempts.filter(
      ({ name, at }) => all.length <= MAX_ATTEMPTS || failedJobs.has(name) || at === record.listedTo,
    );
    attemptsLeft -= kept.length;
    const attempts = attemptsLeft >= 0 || isRed ? kept : [];
    return { ...record, attempts: attempts.map((job) => trimNames(job, isRed && !job.passed)) };
  };
  return records.filter(({ stamp, attempts }) => stamp !== "" || attempts.length > 0).map(trim);
}
