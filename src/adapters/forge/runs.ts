// Holds the parts of reading CI runs, jobs and logs that are the same on every forge.

import { groupBy } from "../../model/collections.js";
import { ignoreNotFound } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { type Check, type CiJob, type JobLog, jobName, latestChecks } from "../../model/runs.js";
import { GONE_STATUSES } from "./client.js";
import type { OwnJob } from "./connection.js";

const WATCHDOG_NAME = /^(?:agent[- ])?watchdog$/i;

export const EXPIRED_LOG: { missing: string } = { missing: "it has expired or was deleted" };

/** Whether a check is the watchdog itself. It may be one job among others, so a whole workflow counts only by name. */
export function isOwnCheck(workflow: string | undefined, job: string, ownJob: OwnJob): boolean {
  if (workflow === undefined) return false;
  const jobId = job.replace(/ (?:\(.*\)|\/ .*)$/, "");
  const isThisJob = workflow === ownJob.workflow && jobId === ownJob.job;
  return WATCHDOG_NAME.test(workflow) || WATCHDOG_NAME.test(jobId) || isThisJob;
}

/** Returns the run's number from the address of a run's or a job's web page. */
export function parseRunNumber(url: string | undefined): number | undefined {
  const digits = /\/actions\/runs\/(\d+)(?:\/|$)/.exec(url ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Reads the end of a job's log. `download` is asked for one byte more than the limit, to show if the log is longer. */
export async function readLog(download: (tailBytes: number) => Promise<Uint8Array>): Promise<JobLog> {
  const bytes = await ignoreNotFound(download(LIMITS.logTailBytes + 1), GONE_STATUSES);
  if (!bytes) return EXPIRED_LOG;
  const cut = bytes.length > LIMITS.logTailBytes;
  const text = new TextDecoder().decode(bytes);
  return { text: cut ? text.slice(text.indexOf("\n") + 1) : text, cut };
}

/** Returns the latest result of each check. A check with no reported duration is timed from its pending status. */
export function latestChecksWithDurations(history: Check[]): Check[] {
  const byName = groupBy(history, ({ name }) => name);
  return latestChecks(history).map((check) => {
    const previous = byName.get(check.name)?.at(-2);
    const sinceStart = previous?.state === "pending" && check.at > previous.at ? check.at - previous.at : undefined;
    return { ...check, took: check.took ?? sinceStart };
  });
}

/** Treats each passed or failed status as one attempt at a job, for forges where statuses are the only record. */
export function jobsFromStatuses(sha: string, history: Check[]): CiJob[] {
  const results = history.filter(
    ({ state, own, failedBy }) => !own && failedBy !== "needs" && (state === "passed" || state === "failed"),
  );
  return [...groupBy(results, jobName)].flatMap(([name, attempts]) =>
    attempts.map(({ state, at, url }, index) => {
      return {
        id: `${sha.slice(0, 12)} ${name} ${index}`,
        name,
        passed: state === "passed",
        at,
        url,
        run: parseRunNumber(url),
      };
    }),
  );
}

export function jobsOfChecks(jobs: CiJob[], checks: Check[]): CiJob[] {
  const names = new Set(checks.map(jobName));
  return jobs.filter(({ name }) => names.has(name));
}
