// Says where a test was seen to pass or fail, across all the jobs of each commit, and whether that shows it to be flaky.
import { groupBy, unique } from "../../../model/collections.js";
import { shortSha } from "../../../text/format.js";
import type { TestHistory } from "./job-attempts.js";
import type { CommitRecord, JobAttempt } from "./records.js";

/** A test's result in one run of a commit's jobs. `job` is an attempt that shows it. */
export interface TestOutcome {
  sha: string;
  outcome: "passed" | "failed" | "retried";
  job: JobAttempt;
}

/** A sign that a test is flaky. `how` follows the word "It". */
export interface Flake {
  how: string;
  run: TestOutcome;
  at: number;
}

/** A test, and the attempts in which it failed, if only on a first try. */
interface Suspect {
  test: string;
  failedIn: JobAttempt[];
  /** The names of those attempts' jobs. */
  failedJobNames: string[];
  /** True if some job has left it out, so that a job may pass without it. */
  wasSkipped?: boolean;
}

type List = "failed" | "retried" | "passed" | "skipped" | "absent";

function lists(job: JobAttempt, list: List, test: string): boolean {
  return job.results?.[list].includes(test) === true;
}

/** Returns a test's results, oldest first. A commit on which it is not known to have run has none. */
export function runsOf(test: string, { records, unfinished }: TestHistory): TestOutcome[] {
  const attempts = records.flatMap((record) => record.attempts);
  const failedIn = attempts.filter((job) => lists(job, "failed", test) || lists(job, "retried", test));
  const wasSkipped = attempts.some((job) => lists(job, "skipped", test) || lists(job, "absent", test));
  const suspect = { test, failedIn, failedJobNames: unique(failedIn.map(({ name }) => name)), wasSkipped };
  const runs = records
    .toReversed()
    .flatMap((record) => runsOnCommit(suspect, record, unfinished.get(record.sha) ?? []));
  // A scheduled run may have tests that a push's run lacks, so the push's silence shows no pass of those.
  const isInPushes = failedIn.some(({ isExtra }) => !isExtra);
  return runs.filter(({ job }) => isInPushes || job.isExtra || lists(job, "passed", test));
}

/** Each job's first attempt is judged with the other jobs' first, its second with their second or last, and so on. */
function runsOnCommit(suspect: Suspect, { sha, attempts }: CommitRecord, unfinished: string[]): TestOutcome[] {
  const { test, failedJobNames } = suspect;
  const workflows = failedJobNames.map(workflowOfJob);
  const isRelated = (name: string): boolean => workflows.includes(workflowOfJob(name));
  const jobs = [...groupBy(attempts, ({ name }) => name)].filter(([name]) => isRelated(name));
  const count = Math.max(0, ...jobs.map(([name, ofJob]) => (failedJobNames.includes(name) ? ofJob.length : 0)));
  const failsHere = unique(attempts.filter((job) => lists(job, "failed", test)).map(({ name }) => name));

  return Array.from({ length: count }).flatMap((_, index): TestOutcome | [] => {
    const round = jobs.flatMap(([, ofJob]) => ofJob[index] ?? ofJob.slice(-1));
    const fresh = jobs.flatMap(([, ofJob]) => ofJob[index] ?? []);
    const failure = fresh.find((job) => lists(job, "failed", test));
    if (failure) return { sha, outcome: "failed", job: failure };
    const retry = fresh.find((job) => lists(job, "retried", test));
    if (retry) return { sha, outcome: "retried", job: retry };
    const pass =
      failsHere.length > 0
        ? passOnRerun(suspect, round, fresh, failsHere)
        : passOnOtherCommit(suspect, round, unfinished.some(isRelated));
    return pass ? { sha, outcome: "passed", job: pass } : [];
  });
}

/** On one commit a test stays in its shard, so the jobs in which it failed there are enough to show a pass. */
function passOnRerun(
  suspect: Suspect,
  round: JobAttempt[],
  fresh: JobAttempt[],
  failsHere: string[],
): JobAttempt | undefined {
  const reruns = fresh.filter(({ name }) => failsHere.includes(name));
  const stillFails = round.some((job) => lists(job, "failed", suspect.test));
  return (
    reruns.find((job) => lists(job, "passed", suspect.test)) ??
    (stillFails ? undefined : reruns.find((job) => impliesPass(suspect, job)))
  );
}

/** On another commit the test may be in any shard. A pass in another job may be on another platform, though. */
function passOnOtherCommit(suspect: Suspect, round: JobAttempt[], isUnfinished: boolean): JobAttempt | undefined {
  const { test, failedJobNames } = suspect;
  const sameJobs = round.filter(({ name }) => failedJobNames.includes(name));
  const isCleared = (job: JobAttempt): boolean =>
    lists(job, "passed", test) || (ranToEnd(suspect, job) && !lists(job, "skipped", test));
  if (sameJobs.length < failedJobNames.length || !sameJobs.every(isCleared)) return undefined;
  const named = [...sameJobs, ...round].find((job) => lists(job, "passed", test));
  if (named) return named;
  return !isUnfinished && round.every((job) => impliesPass(suspect, job)) ? sameJobs[0] : undefined;
}

/** Whether an attempt would have named the test, had it failed or been left out. */
function impliesPass(suspect: Suspect, job: JobAttempt): boolean {
  const isNamed = (["failed", "skipped", "absent"] as const).some((list) => lists(job, list, suspect.test));
  const isUnread = job.results === undefined;
  return !isNamed && !(isUnread && suspect.wasSkipped) && ranToEnd(suspect, job);
}

/** A failed job must also have finished as many test runs as it did when the test failed in it. */
function ranToEnd({ failedIn }: Suspect, { name, passed, results }: JobAttempt): boolean {
  if (results?.isForgotten) return false;
  if (passed || !results?.ranToEnd) return passed;
  // A log may call the test by another name than the reports that have named it.
  if (!results.hasReport && failedIn.every((job) => job.results?.hasReportNames)) return false;
  return failedIn.every((job) => job.name !== name || results.finished >= (job.results?.finished ?? 0));
}

/** Jobs from outside Actions have no workflow, and are judged together. */
function workflowOfJob(name: string): string {
  return name.slice(0, Math.max(0, name.indexOf(" / ")));
}

/** Returns the signs of flakiness in a test's results, oldest first. A test that never passes has none. */
export function flakesOf(runs: TestOutcome[]): Flake[] {
  const flakes = runs.flatMap((run, index): Flake | [] => {
    const { sha, outcome, job } = run;
    if (outcome === "retried") return { how: `failed and then passed on a retry on ${shortSha(sha)}`, run, at: job.at };
    if (outcome === "passed") return [];
    const pass = runs.find((other) => other.sha === sha && other.outcome !== "failed");
    if (pass)
      return { how: `passed and failed on the same commit, ${shortSha(sha)}`, run, at: Math.max(job.at, pass.job.at) };
    const [first, previous] = [runs.find((other) => other.outcome === "failed"), runs[index - 1]];
    if (!first || first === run || !previous || previous.outcome === "failed") return [];
    const how = `comes and goes: it failed on ${shortSha(first.sha)}, passed on ${shortSha(previous.sha)} and failed again`;
    return { how, run, at: job.at };
  });
  return flakes.sort((a, b) => a.at - b.at);
}

/** Whether a job that fails for another reason has left it open if the test ran. */
export function isHiddenBy(test: string, name: string, job: JobAttempt | undefined, history: TestHistory): boolean {
  const attempts = history.records.flatMap((record) => record.attempts);
  const failedIn = attempts.filter((earlier) => earlier.name === name && lists(earlier, "failed", test));
  if (failedIn.length === 0) return false;
  const hasPassed = job && (lists(job, "passed", test) || lists(job, "retried", test));
  return !hasPassed && !(job && ranToEnd({ test, failedIn, failedJobNames: [name] }, job));
}
