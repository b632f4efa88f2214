// Lists the attempts at the jobs of the default branch's recent commits, and chooses which of them to read.
import { uniqueBy } from "../../../model/collections.js";
import { attempt, isError, WatchdogError } from "../../../model/errors.js";
import { type Check, jobName } from "../../../model/runs.js";
import { shortHash } from "../../../text/hash.js";
import { type BranchCommit, causesOf, hasVerdict, isUnfinished, workflowOf } from "../shared-ci/branch-checks.js";
import type { BranchStatus } from "../shared-ci/branch-status.js";
import { fingerprintChecks } from "../shared-ci/verdict.js";
import { type ResultsContext, readResults, type Unread } from "./read-results.js";
import { type CommitRecord, type JobAttempt, jobsWithFailures, LISTED_FOR, mergeAttempts } from "./records.js";

const MAX_FAILED_JOBS_PER_CYCLE = 20;
/** A passing job can show only a retry, a skip or a pass, so it gets fewer requests, and none in a later cycle. */
const MAX_PASSED_JOBS_PER_CYCLE = 10;
/** Failures between two cycles are looked for on at most this many commits. */
const MAX_NEW_COMMITS = 30;

/** A job that keeps the branch red, on the newest commit on which it failed. */
export interface FailingJob {
  sha: string;
  check: Check;
  /** The attempt that failed. It is undefined if the forge lists none, as for a check from outside Actions. */
  job?: JobAttempt;
}

export interface TestHistory {
  /** It is empty while the branch is green. */
  failing: FailingJob[];
  /** The records of the newest commits, and of those on and before which a job in `failing` failed. Newest first. */
  records: CommitRecord[];
  /** The names of the jobs that are still running or were cancelled, by commit. */
  unfinished: Map<string, string[]>;
  /** The first read that failed for a job in `failing`, the first for another failed job, and the first for a pass. */
  errors: { onRedCommit?: WatchdogError; onEarlierCommit?: WatchdogError; onPassedJob?: WatchdogError };
}

/** If the attempts could not be listed, `error` says why and `record` is the one from an earlier cycle. */
interface RecordRead {
  record: CommitRecord;
  /** The attempts that no earlier cycle has seen. */
  added: JobAttempt[];
  error?: WatchdogError;
}

interface HistoryContext extends ResultsContext {
  /** How many commits are read for each failing job, counting the one on which it failed. */
  commitCount: number;
  remembered: CommitRecord[];
}

export async function readTestHistory(status: BranchStatus, context: HistoryContext): Promise<TestHistory> {
  const failingJobs = failingJobsOf(status);
  const isRed = (sha: string): boolean => failingJobs.some((one) => one.sha === sha);
  const commits = commitsToList(status, isRed, context);
  const checksOf = checksThatCount(commits);
  const reads = await Promise.all(
    commits.map((commit) => {
      const read = status.recent.find(({ sha }) => sha === commit.sha)?.checks;
      return listAttempts(commit.sha, isError(read) ? read : checksOf(commit), isRed(commit.sha), context);
    }),
  );
  const records = reads.map(({ record }) => record);
  const failing = failingJobs.map(({ sha, check }) => {
    const record = records.find((one) => one.sha === sha);
    return { sha, check, job: record && lastFailure(record, check) };
  });

  const isFailing = (job: JobAttempt): boolean => failing.some((one) => one.job === job);
  const failed = records
    .flatMap((record) => record.attempts.flatMap((job) => (job.passed || job.results ? [] : { record, job })))
    .sort((a, b) => Number(isFailing(b.job)) - Number(isFailing(a.job)));
  const batch = [...failed.slice(0, MAX_FAILED_JOBS_PER_CYCLE), ...choosePassedJobs(reads, context.now)];
  const errors = await readResults(batch, records, context);
  const overLimit = `Over the limit of ${MAX_FAILED_JOBS_PER_CYCLE} logs in a cycle. The next cycle reads more.`;
  for (const { job } of failed.slice(MAX_FAILED_JOBS_PER_CYCLE)) errors.set(job, new WatchdogError(overLimit));

  const errorOf = (test: (job: JobAttempt) => boolean): WatchdogError | undefined =>
    [...errors].find(([job]) => test(job))?.[1];
  return {
    failing,
    records,
    unfinished: new Map(commits.map((commit) => [commit.sha, checksOf(commit).filter(isUnfinished).map(jobName)])),
    errors: {
      onRedCommit: reads.find(({ record, error }) => error && isRed(record.sha))?.error ?? errorOf(isFailing),
      onEarlierCommit: reads.find(({ error }) => error)?.error ?? errorOf(({ passed }) => !passed),
      onPassedJob: errorOf(({ passed }) => passed),
    },
  };
}

/** A job that was skipped because another failed has no log, so that other job stands in for it. */
function failingJobsOf({ failures }: BranchStatus): FailingJob[] {
  const jobs = failures.flatMap(({ last: { commit, check } }) => {
    const causes = check.failedBy === "needs" ? causesOf(check, commit.allChecks) : [];
    return (causes.length > 0 ? causes : [check]).map((one) => ({ sha: commit.sha, check: one }));
  });
  return uniqueBy(jobs, ({ check }) => jobName(check));
}

/** The newest commits, those that came since the last cycle, and those on and before which a job keeps the branch red. */
function commitsToList(
  { commits }: BranchStatus,
  isRed: (sha: string) => boolean,
  { commitCount, remembered }: HistoryContext,
): BranchCommit[] {
  const lastSeen = commits.findIndex(({ sha }) => remembered.some((record) => record.sha === sha));
  const newCount = lastSeen < 0 ? 0 : Math.min(lastSeen, MAX_NEW_COMMITS);
  const isBeforeRed = (depth: number): boolean =>
    commits.slice(Math.max(0, depth - commitCount + 1), depth + 1).some(({ sha }) => isRed(sha));
  return commits.filter((_, depth) => depth < Math.max(commitCount, newCount + 1) || isBeforeRed(depth));
}

/** Every job of a workflow counts if one does, since a required job often only waits for the shards with the tests. */
function checksThatCount(commits: BranchCommit[]): (commit: BranchCommit) => Check[] {
  const workflows = new Set(commits.flatMap(({ checks }) => checks.map(workflowOf)));
  return ({ allChecks, checks }) =>
    allChecks.filter(
      (check) =>
        workflows.has(workflowOf(check)) && (!check.onlyIfRequired || checks.some(({ name }) => name === check.name)),
    );
}

/** Lists the attempts at `checks`, unless the finished ones are as they were when the remembered attempts were listed. */
async function listAttempts(
  sha: string,
  checks: Check[] | WatchdogError,
  isRed: boolean,
  { forge, remembered }: HistoryContext,
): Promise<RecordRead> {
  const record = structuredClone(remembered.find((one) => one.sha === sha)) ?? { sha, stamp: "", attempts: [] };
  if (isError(checks)) return { record, added: [], error: checks };
  const finished = checks.filter(hasVerdict);
  const stamp = finished.length > 0 ? shortHash(fingerprintChecks(finished)) : "";
  // A red commit is always listed, since a manual run adds an attempt but changes no check.
  if (checks.length === 0 || (!isRed && stamp === record.stamp)) return { record, added: [] };
  const jobs = await attempt(forge.jobs(sha, checks));
  if (isError(jobs)) return { record, added: [], error: jobs };
  const attempts = mergeAttempts(record.attempts, jobs);
  const { listedTo = 0 } = record;
  const isKnown = ({ id, at }: JobAttempt): boolean => at < listedTo || record.attempts.some((job) => job.id === id);
  return {
    record: { ...record, stamp, attempts, listedTo: Math.max(listedTo, ...attempts.map(({ at }) => at)) },
    added: attempts.filter((job) => !isKnown(job)),
  };
}

/** The newest of the passing attempts that are new, and first those at a job that has failed. */
function choosePassedJobs(reads: RecordRead[], now: number): Unread[] {
  const all = reads.flatMap(({ record }) => record.attempts);
  const failedJobs = jobsWithFailures(all);
  const withoutTests = all
    .filter(({ passed, results }) => passed && results?.finished === 0 && !results.hasReport && !results.gap)
    .map(({ name }) => name);
  const isWorthReading = ({ name, passed, at }: JobAttempt): boolean =>
    passed && now - at < LISTED_FOR && (failedJobs.has(name) || !withoutTests.includes(name));
  return reads
    .flatMap(({ record, added }) => added.filter(isWorthReading).map((job) => ({ record, job })))
    .sort((a, b) => Number(failedJobs.has(b.job.name)) - Number(failedJobs.has(a.job.name)))
    .slice(0, MAX_PASSED_JOBS_PER_CYCLE);
}

/** The attempt that made a check red. A scheduled run may have failed the same job since. */
function lastFailure({ attempts }: CommitRecord, check: Check): JobAttempt | undefined {
  const failures = attempts.filter(({ name, passed }) => !passed && name === jobName(check));
  return failures.findLast(({ at }) => at === check.at) ?? failures.at(-1);
}
