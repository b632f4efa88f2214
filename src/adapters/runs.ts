import { groupBy } from "../model/collections.js";
import { orAbsent } from "../model/errors.js";
import { type Check, latestChecks } from "../model/forge.js";
import { LIMITS } from "../model/limits.js";
import { type Job, jobName, type Log } from "../model/runs.js";

export const EXPIRED: Log = { missing: "it has expired or was deleted" };
export const OUTSIDE_ACTIONS: Log = { missing: "it did not run in Actions, so the forge has none" };

/** The number in the address of a run's page, or of one of its jobs'. */
export function runNumber(url: string | undefined): number | undefined {
  const digits = /\/actions\/runs\/(\d+)(?:\/|$)/.exec(url ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** `download` gives the last `tail` bytes. One more than is wanted shows whether there were more. */
export async function readLog(download: (tail: number) => Promise<Uint8Array>): Promise<Log> {
  const bytes = await orAbsent(download(LIMITS.logTailBytes + 1), [404, 410]);
  if (!bytes) return EXPIRED;
  const cut = bytes.length > LIMITS.logTailBytes;
  const text = new TextDecoder().decode(bytes);
  return { text: cut ? text.slice(text.indexOf("\n") + 1) : text, cut };
}

/** The latest result of each check in a history. One that does not say how long it took is timed from its start. */
export function timedFrom(history: Check[]): Check[] {
  const byName = groupBy(history, ({ name }) => name);
  return latestChecks(history).map((check) => {
    const before = byName.get(check.name)?.at(-2);
    const sinceStart = before?.state === "pending" && check.at > before.at ? check.at - before.at : undefined;
    return { ...check, took: check.took ?? sinceStart };
  });
}

/** Where a commit's statuses are the record of its jobs, each verdict is an attempt. */
export function jobsFrom(sha: string, history: Check[]): Job[] {
  const verdicts = history.filter(({ state, own }) => !own && (state === "passed" || state === "failed"));
  return [...groupBy(verdicts, jobName)].flatMap(([name, attempts]) =>
    attempts.map(({ state, at, url }, index) => {
      return { id: `${sha.slice(0, 12)} ${name} ${index}`, name, passed: state === "passed", at, url };
    }),
  );
}

export function among(jobs: Job[], checks: Check[]): Job[] {
  const names = new Set(checks.map(jobName));
  return jobs.filter(({ name }) => names.has(name));
}
