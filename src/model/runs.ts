// Defines what the audits can read about CI: checks, workflow runs, jobs and their logs.
import { uniqueBy } from "./collections.js";
import { HOUR, MINUTE } from "./time.js";

/** GitHub lets a job run this long, unless the job sets a limit of its own. */
export const MAX_JOB_DURATION: number = 6 * HOUR;
/** A forge may take this long to serve the log of a job that has ended. */
export const MAX_LOG_DELAY: number = 10 * MINUTE;

/** A check run or a commit status, at one point in time. */
export interface Check {
  name: string;
  /** `workflow` and `event` tell apart checks with the same name. They are undefined if the name includes them. */
  workflow?: string;
  event?: string;
  /** The path of the workflow's file, on GitHub. It stays the same when an invalid file makes the workflow lose its name. */
  workflowFile?: string;
  state: "passed" | "skipped" | "failed" | "pending" | "cancelled";
  /**
   * Why a `failed` check counts as failed, if the forge calls it something else: it ran out of time, its workflow could
   * not start, or it was skipped because a job that it needs failed. A `start-up` failure counts whatever is required.
   * It is named after its workflow, so it ends when any job of that workflow runs.
   */
  failedBy?: "timeout" | "start-up" | "needs";
  /** True for a `pending` check whose run waits for a person to approve it. */
  awaitsApproval?: boolean;
  /**
   * True for a check that counts only where it is required by name: a run that the forge starts by itself, such as a
   * code scan, a run for another branch or a tag, or a job that only has the result of a job that it needs.
   */
  onlyIfRequired?: boolean;
  at: number;
  /** How long the check ran, in milliseconds, if the forge reports that. */
  took?: number;
  url?: string;
  /** Whether the check is a run of the watchdog itself. */
  own: boolean;
}

/** A check that failed on the default branch, and has had no result since. */
export interface FailedCheck {
  check: Check;
  sha: string;
  /** The checks of each newer commit. */
  later: Check[][];
}

/** The result of one workflow on one push to the default branch. */
export interface WorkflowRun {
  workflow: string;
  sha: string;
  passed: boolean;
  /** How long the workflow ran, in milliseconds, if that is known. */
  took?: number;
  url?: string;
}

/** An attempt at a job that either passed or failed. */
export interface CiJob {
  /** The id is the same in every cycle. A rerun has a different id. */
  id: string;
  /** The name as `jobName` returns it. */
  name: string;
  passed: boolean;
  /** When it ended. */
  at: number;
  startedAt?: number;
  url?: string;
  /** The number in the web address of its workflow run. A job from outside Actions has none. */
  run?: number;
  /** True if it was started by hand or by a schedule, and so may run other tests than a push does. */
  isExtra?: boolean;
}

/** Something that a workflow run has uploaded. */
export interface RunArtifact {
  id: number;
  name: string;
  /** The size of its archive, in bytes. */
  size: number;
  /** When it was last uploaded. */
  at?: number;
  isExpired: boolean;
}

export interface ArtifactFile {
  name: string;
  /** Its unpacked size in bytes. `read` fails before it yields more. */
  size: number;
  read(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** `cut` is true if only the end of the log was read. `missing` is the reason that there is no log. */
export type JobLog = { text: string; cut: boolean } | { missing: string };

/** Reads a repository's CI runs, leaving out the watchdog's own. */
export interface RunReader {
  /** Returns the latest runs, newest first. The list is empty on Gitea and Forgejo, which restrict access to it. */
  pushRuns(): Promise<WorkflowRun[]>;
  /** Returns the latest result of each check, with `took` if that costs no extra request. */
  timedChecks(sha: string): Promise<Check[]>;
  /** Returns every attempt at the jobs of `checks` on a commit, whichever event started the attempt. */
  jobs(sha: string, checks: Check[]): Promise<CiJob[]>;
  log(sha: string, job: CiJob): Promise<JobLog>;
  /** Returns the artifacts of a job's `run`. The list is empty on a forge whose API has none. */
  artifacts(sha: string, run: number): Promise<RunArtifact[]>;
  /** Downloads an artifact, and returns undefined if it is gone. Artifacts are large, so this is not memoised. */
  artifactFiles(artifact: RunArtifact): Promise<AsyncIterable<ArtifactFile> | undefined>;
}

/** Returns the last entry of each check in a history. */
export function latestChecks(history: Check[]): Check[] {
  return uniqueBy(history, (check) => `${check.workflow}\n${check.event}\n${check.name}`);
}

type CheckName = Pick<Check, "name" | "workflow" | "event">;

/** Gitea and Forgejo name a check from Actions "WORKFLOW / JOB (EVENT)". */
const ACTIONS_CHECK_NAME = /^(.+?) \/ (.+) \((\w+)\)$/;

/** Returns a check's workflow, job and event. A check from outside Actions has only a job, which is its name. */
export function parseCheckName(check: CheckName): { workflow?: string; job: string; event?: string } {
  if (check.workflow !== undefined) return { workflow: check.workflow, job: check.name, event: check.event };
  const [, workflow, job = check.name, event] = ACTIONS_CHECK_NAME.exec(check.name) ?? [];
  return { workflow, job, event };
}

/** Returns "WORKFLOW / JOB", which is the same on every forge and for every event. */
export function jobName(check: CheckName): string {
  const { workflow, job } = parseCheckName(check);
  return workflow === undefined ? job : `${workflow} / ${job}`;
}
