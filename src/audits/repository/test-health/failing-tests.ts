// Decides whether each test that fails on the default branch is flaky or broken, from its results on recent commits.
import { takeLastWhile, unique } from "../../../model/collections.js";
import type { Finding, Observation, Unchecked } from "../../../model/finding.js";
import { jobName } from "../../../model/runs.js";
import { formatList, formatTime, shortSha } from "../../../text/format.js";
import { isAnnounced, notChecked, notRead, type RuleResult } from "../../audit.js";
import type { FlakyTest } from "./flaky-list.js";
import type { FailingJob, TestHistory } from "./job-attempts.js";
import type { JobAttempt } from "./records.js";
import { flakesOf, isHiddenBy, runsOf, type TestOutcome } from "./test-runs.js";

const FLAKY = "flaky_test_on_master";
const BROKEN = "broken_test_on_master";
export const TEST_TYPES: string[] = [FLAKY, BROKEN];

/** The longest test name that fits in an issue's title. */
const MAX_NAME_IN_TITLE = 100;

/** A test on the flaky list that has failed this many times running is broken, whatever it did before. */
const BROKEN_AFTER_FAILURES = 3;

const UPLOAD_REPORT = "upload a JUnit XML report from the job, in an artifact with junit in its name";

const OUTCOME_WORDS = { passed: "Passed", failed: "Failed", retried: "Passed on a retry" };

/** The tests that keep the branch red. */
export function failingTestsOf({ failing }: TestHistory): string[] {
  return unique(failing.flatMap(({ job }) => job?.results?.failed ?? []));
}

export function judgeFailingTests(
  history: TestHistory,
  flakyList: FlakyTest[],
  announced: Finding[],
  maxSeparateIssues: number,
): RuleResult[] {
  const { errors, failing } = history;
  const tests = failingTestsOf(history);

  const findings = tests.flatMap((test) => {
    const diagnosis = diagnose(
      test,
      history,
      flakyList.find(({ name }) => name === test),
    );
    // While newer commits do not run the job, those that showed the test to be flaky drop out of the records.
    const isSameFailure = ({ type, subject }: Finding): boolean =>
      type === FLAKY && subject.id === test && subject.url !== undefined && subject.url === diagnosis.subject.url;
    const finding =
      (diagnosis.type === BROKEN && !errors.onEarlierCommit && announced.find(isSameFailure)) || diagnosis;
    // The results that showed the test to be flaky may be in the logs that could not be read.
    if (finding.type === BROKEN && errors.onEarlierCommit && isAnnounced(announced, FLAKY, test)) return [];
    return { ...finding, group: issueGroupOf(finding, tests.length <= maxSeparateIssues, announced) };
  });

  const logProblems = unique(failing.flatMap((one) => describeLogProblem(one) ?? []));
  const notFailingNow = announced.filter(
    ({ type, subject }) => TEST_TYPES.includes(type) && !tests.includes(subject.id),
  );
  return [
    ...findings,
    ...TEST_TYPES.flatMap((type) =>
      errors.onRedCommit ? notRead(errors.onRedCommit, type) : logProblems.map((reason) => notChecked(reason, type)),
    ),
    errors.onEarlierCommit && !errors.onRedCommit ? notRead(errors.onEarlierCommit, FLAKY) : undefined,
    ...failing.map(({ job, sha }) => job && uncheckedIfNoTestFailed(job, sha)),
    ...notFailingNow.map((finding) => uncheckedUnlessPassed(finding, history)),
  ];
}

/** The finding for a test that fails in at least one of the jobs that make the branch red. */
function diagnose(test: string, history: TestHistory, listed: FlakyTest | undefined): Observation {
  const failingIn = history.failing.filter(({ job }) => job?.results?.failed.includes(test));
  const jobs = failingIn.flatMap(({ job }) => job ?? []);
  const runs = runsOf(test, history);
  const names = jobs.map((job) => job.name);
  const flakiness = describeFlakiness(runs, names, listed);
  const firstFailure = runs.findIndex(({ outcome }) => outcome !== "passed");
  const sinceLastPass = runs.slice(Math.max(0, firstFailure - 1));
  return {
    type: flakiness ? FLAKY : BROKEN,
    subject: { kind: "test", id: test, url: jobs[0]?.url },
    summary: `It ${flakiness ?? `fails on ${shortSha(failingIn[0]?.sha ?? "")}`}, in ${formatList(names, 3)}.`,
    evidence: sinceLastPass.toReversed().map(({ sha, outcome, job }) => ({
      text: `${OUTCOME_WORDS[outcome]} on ${shortSha(sha)} in ${job.name}`,
      url: job.url,
    })),
    since: runs[firstFailure]?.job.at ?? 0,
  };
}

/** Says what shows a failing test to be flaky, or returns `undefined` if it is broken. */
function describeFlakiness(
  runs: TestOutcome[],
  failingJobs: string[],
  listed: FlakyTest | undefined,
): string | undefined {
  const flakes = flakesOf(runs);
  // A retry on one platform says nothing of a platform on which the test always fails.
  const flake = flakes.findLast(({ run }) => run.outcome !== "retried" || failingJobs.includes(run.job.name));
  if (flake) return flake.how;
  const failures = takeLastWhile(runs, ({ outcome }) => outcome === "failed").length;
  if (!listed || flakes.length > 0 || failures >= BROKEN_AFTER_FAILURES) return undefined;
  return `flaked at ${formatTime(listed.at)} and fails again`;
}

/**
 * Returns the name for a test's own issue, or `undefined` if it goes on the issue that failing tests share. A test that
 * has an issue already stays on it. A long name is cut to its end, which is the most specific part.
 */
function issueGroupOf(
  { type, subject: { id } }: Observation,
  isSeparate: boolean,
  announced: Finding[],
): string | undefined {
  const earlier = announced.find((finding) => finding.type === type && finding.subject.id === id);
  if (earlier) return earlier.group;
  if (!isSeparate) return undefined;
  return id.length > MAX_NAME_IN_TITLE ? `…${id.slice(1 - MAX_NAME_IN_TITLE)}` : id;
}

/** Says why some of a check's failing tests may be unknown. A `gap` is a phrase such as "is binary". */
function describeLogProblem({ sha, check, job }: FailingJob): string | undefined {
  if (check.failedBy === "start-up")
    return `The workflow ${check.name} could not start on ${shortSha(sha)}, so it ran no test.`;
  if (job) return job.results?.gap && describeGap(job.name, sha, job.results.gap, job.results.hasReport);
  return `The log of ${jobName(check)} on ${shortSha(sha)} was not read: the job did not run in Actions, so the forge has no log.`;
}

export function describeGap(job: string, sha: string, gap: string, hasReport = false): string {
  // A forge that has no log for these reasons has no artifacts either.
  const canUpload = !hasReport && !/did not run in Actions|Actions is turned off|has no job logs/.test(gap);
  return `The log of ${job} on ${shortSha(sha)} ${gap}.${canUpload ? ` To name its tests, ${UPLOAD_REPORT}.` : ""}`;
}

function uncheckedIfNoTestFailed({ name, results }: JobAttempt, sha: string): Unchecked | undefined {
  if (!results || results.gap || results.failed.length > 0) return undefined;
  const cure = results.hasReport ? "" : ` If it was a test, ${UPLOAD_REPORT}.`;
  const reason = `The job's log on ${shortSha(sha)} names no failing test. Open the log to see what failed.${cure}`;
  return notChecked(reason, undefined, name);
}

/** Keeps a test's issue open until the test passes. If no log names it, a broken build may have skipped it. */
function uncheckedUnlessPassed({ type, subject: { id: test } }: Finding, history: TestHistory): Unchecked | undefined {
  const hiding = history.failing.find(({ check, job }) => isHiddenBy(test, jobName(check), job, history));
  return hiding && notChecked(`No log shows that the test ran on ${shortSha(hiding.sha)}.`, type, test);
}
