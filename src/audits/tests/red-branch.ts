import { groupBy, unique } from "../../model/collections.js";
import { failed } from "../../model/errors.js";
import type { Finding, Observation, Unchecked } from "../../model/finding.js";
import type { Check } from "../../model/forge.js";
import { jobName } from "../../model/runs.js";
import { listOf, shortSha } from "../../text/words.js";
import { type Remark, stands, unread } from "../audit.js";
import type { CheckedCommit } from "../ci/verdict.js";
import { type Attempts, type CommitRecord, type JobAttempt, lastFailure } from "./attempts.js";
import { diagnose, passedIn } from "./flakiness.js";

const FLAKY = "flaky_test_on_master";
const BROKEN = "broken_test_on_master";
export const TEST_TYPES: string[] = [FLAKY, BROKEN];

/** What an issue's title has room for. */
const LONGEST_TITLE = 100;

export interface RedBranch extends Attempts {
  commit: CheckedCommit;
  failing: Check[];
  /** Some required checks are still running on it. */
  pending: boolean;
}

/** Why a failing check's tests are not all known. */
function blindSpot(check: Check, record: CommitRecord): string | undefined {
  const job = lastFailure(record, check);
  const gap = job ? job.failures?.gap : "was not read: it did not run in Actions, so the forge has none";
  return gap && `The log of ${jobName(check)} on ${shortSha(record.sha)} ${gap}.`;
}

function noTests({ name, failures }: JobAttempt, sha: string): Unchecked | undefined {
  if (!failures || failures.gap || failures.tests.length > 0) return undefined;
  const reason = `Its log on ${shortSha(sha)} names no failing test. Another step failed, or the test runner is not one that the watchdog reads.`;
  return { subject: name, reason };
}

/** A test on an issue that is not named now may only have been kept from running, say by a broken build. */
function unseen({ type, subject }: Finding, red: RedBranch, record: CommitRecord): Unchecked | undefined {
  const test = subject.id;
  const failedIn = red.records.flatMap(({ attempts }) =>
    attempts.filter(({ failures }) => failures?.tests.includes(test)),
  );
  const checks = failed(red.commit.checks) ? [] : red.commit.checks;
  const passesNow = (earlier: JobAttempt): boolean =>
    checks.some((check) => {
      if (jobName(check) !== earlier.name) return false;
      const job = check.state === "failed" ? lastFailure(record, check) : undefined;
      return job ? passedIn(test, job, earlier) : check.state === "passed";
    });
  const seen = failedIn.length > 0 ? failedIn.every(passesNow) : !red.pending;
  return seen ? undefined : { type, subject: test, reason: `Nothing shows that it ran on ${shortSha(record.sha)}.` };
}

/** A test stays on the issue that it is on, however the count changes. The end of a name says the most. */
function groupOf(test: string, type: string, alone: boolean, standing: Finding[]): string | undefined {
  const filed = standing.find((finding) => finding.type === type && finding.subject.id === test);
  if (filed) return filed.group;
  if (!alone) return undefined;
  return test.length > LONGEST_TITLE ? `…${test.slice(1 - LONGEST_TITLE)}` : test;
}

export function judgeRedBranch(red: RedBranch, standing: Finding[], ownIssues: number): (Remark | undefined)[] {
  const { records, gaps, failing } = red;
  const [record] = records;
  if (!record) return [];
  const jobs = unique(failing.flatMap((check) => lastFailure(record, check) ?? []));
  const byTest = groupBy(
    jobs.flatMap((job) => (job.failures?.tests ?? []).map((test) => ({ test, job }))),
    ({ test }) => test,
  );

  const findings = [...byTest].flatMap(([test, named]): Observation | [] => {
    const { flaky, since, evidence } = diagnose(
      test,
      named.map(({ job }) => job),
      records,
    );
    // What showed it to be flaky may be in what could not be read.
    if (!flaky && gaps.earlier && stands(standing, FLAKY, test)) return [];
    const type = flaky ? FLAKY : BROKEN;
    const where = listOf(
      named.map(({ job }) => job.name),
      3,
    );
    return {
      type,
      subject: { kind: "test", id: test, url: named[0].job.url },
      summary: flaky ? `It ${flaky}, in ${where}.` : `It fails on ${shortSha(record.sha)}, in ${where}.`,
      evidence,
      since,
      group: groupOf(test, type, byTest.size <= ownIssues, standing),
    };
  });

  const reasons = gaps.red ? [] : unique(failing.flatMap((check) => blindSpot(check, record) ?? []));
  const gone = standing.filter(({ type, subject }) => TEST_TYPES.includes(type) && !byTest.has(subject.id));
  return [
    ...findings,
    ...TEST_TYPES.flatMap((type): Unchecked | Unchecked[] =>
      gaps.red ? unread(gaps.red, type) : reasons.map((reason) => ({ type, reason })),
    ),
    gaps.earlier && !gaps.red ? unread(gaps.earlier, FLAKY) : undefined,
    ...jobs.map((job) => noTests(job, record.sha)),
    ...gone.map((finding) => unseen(finding, red, record)),
  ];
}
