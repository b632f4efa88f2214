import * as z from "zod";
import { groupBy } from "../../model/collections.js";
import { attempt, failed, WatchdogError } from "../../model/errors.js";
import type { Check, ForgeReader } from "../../model/forge.js";
import { type Job, jobName } from "../../model/runs.js";
import { MINUTE } from "../../model/time.js";
import type { Redact } from "../../text/redact.js";
import { type CheckedCommit, stampOf } from "../ci/verdict.js";
import { type Failures, failuresIn, failuresSchema, SAYS_NOTHING } from "./failures.js";

const LOGS_PER_CYCLE = 20;
const ATTEMPTS_KEPT = 5;
/** A log may reach its store a little after its job has ended. */
const LOG_SETTLES = 10 * MINUTE;
/** Characters of test names kept from earlier commits. State has to fit in an issue. */
const NAMES_KEPT = 30_000;

export interface JobAttempt extends Job {
  /** Of a failed one, once its log has been read. */
  failures?: Failures;
}

/** The attempts on one commit, oldest first, at the jobs that have been failing. */
export interface CommitRecord {
  sha: string;
  /** The checks as they stood when the attempts were listed. */
  stamp: string;
  attempts: JobAttempt[];
}

export const recordsSchema: z.ZodType<CommitRecord[]> = z.array(
  z.object({
    sha: z.string(),
    stamp: z.string(),
    attempts: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        passed: z.boolean(),
        at: z.number(),
        url: z.string().optional(),
        failures: failuresSchema.optional(),
      }),
    ),
  }),
);

export interface Attempts {
  /** The red commit, then those before it. */
  records: CommitRecord[];
  /** The first read that failed on the red commit, and on one before it. */
  gaps: { red?: WatchdogError; earlier?: WatchdogError };
}

/** The attempt that made a check red. A scheduled run may have failed the same job since. */
export function lastFailure({ attempts }: CommitRecord, check: Check): JobAttempt | undefined {
  const failures = attempts.filter(({ name, passed }) => !passed && name === jobName(check));
  return failures.findLast(({ at }) => at === check.at) ?? failures.at(-1);
}

export function wasRead({ failures }: JobAttempt): boolean {
  return failures !== undefined && failures.gap === undefined;
}

/** A forge forgets attempts and their logs, so what was seen of them is kept. */
function merged(known: JobAttempt[], listed: Job[]): JobAttempt[] {
  const all = new Map<string, JobAttempt>(known.map((one) => [one.id, one]));
  for (const job of listed) all.set(job.id, { ...job, failures: all.get(job.id)?.failures });
  const inOrder = [...all.values()].sort((a, b) => a.at - b.at);
  // A schedule adds attempts without end. The first is the push's own.
  const alike = [...groupBy(inOrder, ({ name, passed }) => `${name} ${passed}`).values()];
  const dropped = new Set(alike.flatMap((attempts) => attempts.slice(1, -ATTEMPTS_KEPT)));
  return inOrder.filter((one) => !dropped.has(one));
}

export interface Occasion {
  now: number;
  redact: Redact;
}

/** Lists attempts and reads their logs, each log once. */
class Inquiry {
  #logsLeft = LOGS_PER_CYCLE;
  readonly #forge: ForgeReader;
  readonly #known: CommitRecord[];
  readonly #now: number;
  readonly #redact: Redact;

  constructor(forge: ForgeReader, known: CommitRecord[], { now, redact }: Occasion) {
    this.#forge = forge;
    this.#known = known;
    this.#now = now;
    this.#redact = redact;
  }

  recall(sha: string): CommitRecord {
    return this.#known.find((record) => record.sha === sha) ?? { sha, stamp: "", attempts: [] };
  }

  async list(sha: string, checks: Check[], again: boolean): Promise<{ record: CommitRecord; gap?: WatchdogError }> {
    const [known, stamp] = [this.recall(sha), stampOf(checks)];
    const jobs =
      checks.length > 0 && (again || known.stamp !== stamp) ? await attempt(this.#forge.jobs(sha, checks)) : [];
    return failed(jobs)
      ? { record: known, gap: jobs }
      : { record: { sha, stamp, attempts: merged(known.attempts, jobs) } };
  }

  /** Fills in the `failures` of the attempts, and gives the first error. */
  async readLogs(sha: string, attempts: JobAttempt[]): Promise<WatchdogError | undefined> {
    const due = attempts.filter(({ passed, failures }) => !passed && !failures);
    const taken = due.slice(0, this.#logsLeft);
    this.#logsLeft -= taken.length;
    const errors = await Promise.all(taken.map((job) => this.#readLog(sha, job)));
    if (taken.length === due.length) return errors.find(failed);
    return new WatchdogError(`Over the limit of ${LOGS_PER_CYCLE} logs in a cycle. The next cycle reads on.`);
  }

  async #readLog(sha: string, job: JobAttempt): Promise<WatchdogError | undefined> {
    const log = await attempt(this.#forge.log(sha, job));
    if (failed(log)) return log;
    job.failures = failuresIn(log, this.#redact);
    if ("missing" in log && this.#now - job.at < LOG_SETTLES) job.failures.unsettled = true;
    return undefined;
  }
}

/** `commits` starts at the red one. Those before it are read only for the jobs in which tests fail. */
export async function readAttempts(
  forge: ForgeReader,
  [red, ...before]: [CheckedCommit, ...CheckedCommit[]],
  failing: Check[],
  known: CommitRecord[],
  occasion: Occasion,
): Promise<Attempts> {
  const inquiry = new Inquiry(forge, structuredClone(known), occasion);
  // Always listed again, since a run that someone starts by hand changes none of the commit's checks.
  const { record, gap } = await inquiry.list(red.sha, failing, true);
  const logGap = await inquiry.readLogs(
    red.sha,
    failing.flatMap((check) => lastFailure(record, check) ?? []),
  );

  const names = new Set(failing.filter((check) => lastFailure(record, check)?.failures?.tests.length).map(jobName));
  const listed = await Promise.all(
    before.map(({ sha, checks }) => {
      if (names.size === 0) return { record: inquiry.recall(sha) };
      if (failed(checks)) return { record: inquiry.recall(sha), gap: checks };
      return inquiry.list(
        sha,
        checks.filter((check) => names.has(jobName(check))),
        false,
      );
    }),
  );
  const records = [record, ...listed.map((one) => one.record)];
  const logGaps = await Promise.all(
    records.map(({ sha, attempts }) =>
      inquiry.readLogs(
        sha,
        attempts.filter(({ name }) => names.has(name)),
      ),
    ),
  );
  return { records, gaps: { red: gap ?? logGap, earlier: [...listed.map((one) => one.gap), ...logGaps].find(failed) } };
}

/** What is worth remembering. Past the space for names, an earlier commit's log counts as read and says nothing. */
export function toRemember(records: CommitRecord[]): CommitRecord[] {
  let space = NAMES_KEPT;
  const kept = (failures: Failures | undefined, depth: number): Failures | undefined => {
    if (!failures || failures.unsettled) return undefined;
    if (depth > 0) space -= failures.tests.join("").length;
    return space < 0 ? SAYS_NOTHING : failures;
  };
  return records
    .filter(({ stamp, attempts }) => stamp !== "" || attempts.length > 0)
    .map((record, depth) => ({
      ...record,
      attempts: record.attempts.map((one) => ({ ...one, failures: kept(one.failures, depth) })),
    }));
}
