// Downloads the logs and the JUnit reports of job attempts, and fills in each attempt's results.
import { isReportName, readReport } from "../../../analysis/junit/report.js";
import { readTestLog, type TestResults } from "../../../analysis/test-logs/results.js";
import { groupBy } from "../../../model/collections.js";
import { attempt, isError, type Result, WatchdogError } from "../../../model/errors.js";
import type { ForgeReader } from "../../../model/forge.js";
import { LIMITS, MIB } from "../../../model/limits.js";
import { MAX_LOG_DELAY, type RunArtifact } from "../../../model/runs.js";
import { HOUR } from "../../../model/time.js";
import { excerpt } from "../../../text/escape.js";
import { shortHash } from "../../../text/hash.js";
import type { Redact } from "../../../text/redact.js";
import { combineResults, type JobReport } from "./job-results.js";
import type { CommitRecord, JobAttempt, JobResults } from "./records.js";
import { likeliestOwner, possibleOwners } from "./report-owner.js";

const MAX_REPORTS_PER_RUN = 20;
const MAX_REPORTS_PER_CYCLE = 40;
const MAX_REFUSALS_PER_JOB = 3;
/** If the forge fails to serve the only source of a failed job's tests, it is asked again for this long. */
const RETRY_REPORT_FOR = HOUR;

const EXPIRED = "It has expired or was deleted. Keep test reports for at least 7 days.";

export interface ResultsContext {
  forge: ForgeReader;
  /** The tests on the flaky list. */
  listed: string[];
  now: number;
  redact: Redact;
}

/** An attempt that is to be read. */
export interface Unread {
  record: CommitRecord;
  job: JobAttempt;
}

/** The unread attempts of one run, and the reports that they may have uploaded. */
interface RunPlan {
  record: CommitRecord;
  jobs: JobAttempt[];
  reports: Result<{ artifact: RunArtifact; owners: JobAttempt[] }[]>;
}

type LogRead = TestResults & { mayArrive: boolean };
type Refusal = NonNullable<JobResults["refused"]>[number];

/** Reads `unread`, which has the most urgent first, and returns the error of each attempt that stays unread. */
export async function readResults(
  unread: Unread[],
  records: CommitRecord[],
  context: ResultsContext,
): Promise<Map<JobAttempt, WatchdogError>> {
  const errors = new Map<JobAttempt, WatchdogError>();
  const byRun = [...groupBy(unread, ({ record, job }) => `${record.sha} ${job.run}`).values()];
  let reportsLeft = MAX_REPORTS_PER_CYCLE;
  const plans = (await Promise.all(byRun.map((run) => planRun(run, context.forge)))).filter(({ jobs, reports }) => {
    const count = isError(reports) ? 0 : Math.min(reports.length, MAX_REPORTS_PER_RUN);
    if (count <= reportsLeft) {
      reportsLeft -= count;
      return true;
    }
    const message = `Over the limit of ${MAX_REPORTS_PER_CYCLE} test reports in a cycle. The next cycle reads more.`;
    for (const job of jobs) errors.set(job, new WatchdogError(message));
    return false;
  });

  const logs = new Map<JobAttempt, Result<LogRead>>();
  const readLogs = async (isWanted: (job: JobAttempt, plan: RunPlan) => boolean): Promise<void> => {
    const wanted = plans.flatMap((plan) => plan.jobs.flatMap((job) => (isWanted(job, plan) ? { job, plan } : [])));
    const reads = wanted.map(
      async ({ job, plan }) => [job, await attempt(readLog(plan.record.sha, job, context))] as const,
    );
    for (const [job, log] of await Promise.all(reads)) logs.set(job, log);
  };
  await readLogs(({ passed }) => !passed);
  await readLogs((job, plan) => job.passed && mayChangeVerdict(job, plan, records, logs, context.listed));
  // The oldest run goes first, since only the passes of a test that is known to have failed are kept.
  const ageOf = ({ record }: RunPlan): number => records.indexOf(record);
  for (const plan of plans.sort((a, b) => ageOf(b) - ageOf(a) || (a.jobs[0]?.at ?? 0) - (b.jobs[0]?.at ?? 0)))
    await readRun(plan, logs, records, context);
  for (const [job, log] of logs) if (!job.results && isError(log)) errors.set(job, log);
  return errors;
}

/**
 * A passing job says nothing new about tests that other jobs of its commit name as failed. If those are all the tests
 * under suspicion, its log is left unread. That saves a download for each other shard of a red commit.
 */
function mayChangeVerdict(
  job: JobAttempt,
  { record, reports }: RunPlan,
  records: CommitRecord[],
  logs: Map<JobAttempt, Result<LogRead>>,
  listed: string[],
): boolean {
  const failedIn = (attempts: JobAttempt[]): string[] =>
    attempts.flatMap((one) => {
      const log = logs.get(one);
      return (log && !isError(log) ? log : one.results)?.failed ?? [];
    });
  const failedHere = failedIn(record.attempts);
  const hasReport = !isError(reports) && reports.length > 0;
  const isRerun = record.attempts.some(({ name, passed }) => name === job.name && !passed);
  if (failedHere.length === 0 || hasReport || isRerun) return true;
  return [...listed, ...failedIn(records.flatMap(({ attempts }) => attempts))].some(
    (test) => !failedHere.includes(test),
  );
}

async function readLog(sha: string, job: JobAttempt, { forge, now, redact }: ResultsContext): Promise<LogRead> {
  const log = await forge.log(sha, job);
  return { ...readTestLog(log, redact), mayArrive: "missing" in log && now - job.at < MAX_LOG_DELAY };
}

/** On Gitea a rerun uploads over an artifact, which keeps its id. */
function keyOf({ id, at }: RunArtifact): string {
  return shortHash(id, at);
}

async function planRun(unread: [Unread, ...Unread[]], forge: ForgeReader): Promise<RunPlan> {
  const [{ record, job: first }] = unread;
  const jobs = unread.map(({ job }) => job);
  const artifacts = first.run === undefined ? [] : await attempt(forge.artifacts(record.sha, first.run));
  if (isError(artifacts)) return { record, jobs, reports: artifacts };
  const ofRun = record.attempts.filter(({ run }) => run === first.run);
  const reports = artifacts
    .filter((artifact) => isReportName(artifact.name) && !record.reports?.includes(keyOf(artifact)))
    .map((artifact) => ({ artifact, owners: possibleOwners(artifact, ofRun) }))
    .filter(({ owners }) => owners.some((owner) => jobs.includes(owner)));
  return { record, jobs, reports };
}

async function readRun(
  plan: RunPlan,
  logs: Map<JobAttempt, Result<LogRead>>,
  records: CommitRecord[],
  context: ResultsContext,
): Promise<void> {
  const { listed, now, redact } = context;
  const { reports, refusals, unserved } = await readReports(plan, logs, context);
  const inOrder = plan.jobs.toSorted((a, b) => Number(a.passed) - Number(b.passed) || a.at - b.at);
  // An attempt is judged again once its rerun is known, to keep its passes of the tests that fail only in the rerun.
  const wasRerun = (job: JobAttempt): boolean => plan.jobs.some(({ name, at }) => name === job.name && at > job.at);
  for (const job of [...inOrder, ...inOrder.filter(wasRerun)]) {
    job.results = undefined;
    const [read, report] = [logs.get(job), reports.get(job)];
    if (!read || (isError(read) && !report)) continue;
    const log = isError(read) ? readTestLog({ missing: read.message.replace(/\.$/, "") }, redact) : read;
    const known = { attempts: records.flatMap(({ attempts }) => attempts), listed };
    const results = combineResults(job, log, report, known, redact);
    const awaitsReport = unserved.has(job) && results.failed.length === 0 && now - job.at < RETRY_REPORT_FOR;
    job.results = {
      ...(job.passed ? withoutFailures(results) : results),
      refused: refusals.get(job)?.slice(0, MAX_REFUSALS_PER_JOB),
      isProvisional: !report && !job.passed && (awaitsReport || (!isError(read) && read.mayArrive)),
    };
  }
}

interface ReportsRead {
  reports: Map<JobAttempt, JobReport>;
  refusals: Map<JobAttempt, Refusal[]>;
  /** The attempts whose reports the forge failed to list or to send. */
  unserved: Set<JobAttempt>;
}

function withoutFailures(results: JobResults): JobResults {
  return { ...results, failed: [], skipped: [...results.skipped, ...results.failed] };
}

/** Reports are read one at a time, so that only one archive is in memory. */
async function readReports(
  { record, jobs, reports: planned }: RunPlan,
  logs: Map<JobAttempt, Result<LogRead>>,
  { forge, redact }: ResultsContext,
): Promise<ReportsRead> {
  const unserved = new Set(isError(planned) ? jobs : []);
  const [reports, refusals] = [new Map<JobAttempt, JobReport>(), new Map<JobAttempt, Refusal[]>()];
  const refuse = (owners: JobAttempt[], name: string, { message }: WatchdogError): void => {
    const refusal = { name: excerpt(name, redact, LIMITS.excerpt), reason: excerpt(message, redact, LIMITS.excerpt) };
    for (const job of owners) refusals.set(job, [...(refusals.get(job) ?? []), refusal]);
  };
  const ranTests = (job: JobAttempt): boolean => {
    const log = logs.get(job);
    return log !== undefined && !isError(log) && (log.finished > 0 || log.failed.length > 0);
  };
  if (isError(planned)) refuse(jobs, "test reports", planned);

  for (const [index, { artifact, owners }] of (isError(planned) ? [] : planned).entries()) {
    const problem = reasonNotToDownload(artifact, index);
    const files = problem ? undefined : await attempt(forge.artifactFiles(artifact));
    if (isError(files)) for (const job of owners) unserved.add(job);
    const tests = isError(files)
      ? files
      : files
        ? await attempt(readReport(files))
        : new WatchdogError(problem ?? EXPIRED);
    if (isError(tests)) {
      refuse(owners, artifact.name, tests);
      continue;
    }
    record.reports = [...(record.reports ?? []), keyOf(artifact)].slice(-MAX_REPORTS_PER_CYCLE);
    if (tests.length === 0) continue;
    const hasFailures = tests.some(({ outcome }) => outcome === "failed");
    const { job, isSure } = likeliestOwner(artifact, owners, hasFailures, ranTests);
    const earlier = job && reports.get(job);
    if (job)
      reports.set(job, { tests: earlier?.tests.concat(tests) ?? tests, isSure: isSure && earlier?.isSure !== false });
  }
  return { reports, refusals, unserved };
}

function reasonNotToDownload({ size, isExpired }: RunArtifact, index: number): string | undefined {
  if (index >= MAX_REPORTS_PER_RUN)
    return `Its run has over ${MAX_REPORTS_PER_RUN} reports. Name each after the job that uploads it.`;
  if (size > LIMITS.reportArchiveBytes)
    return `It is over the limit of ${LIMITS.reportArchiveBytes / MIB} MiB. Upload the XML in an artifact of its own.`;
  return isExpired ? EXPIRED : undefined;
}
