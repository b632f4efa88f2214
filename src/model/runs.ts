import type { Check } from "./forge.js";

/** One workflow's verdict on one push to the default branch. */
export interface WorkflowRun {
  workflow: string;
  sha: string;
  passed: boolean;
  /** How long it ran, where that is known. */
  took?: number;
  url?: string;
}

/** One attempt at a job that ended in a verdict. */
export interface Job {
  /** The same in every cycle, and another for a rerun. */
  id: string;
  /** As `jobName` gives it. */
  name: string;
  passed: boolean;
  at: number;
  url?: string;
}

export type Log =
  | {
      text: string;
      /** Only its end was read. */
      cut: boolean;
    }
  | {
      /** Why there is none to read. */
      missing: string;
    };

/** The CI runs of a repository. The watchdog's own are never among them. */
export interface RunReader {
  /** The latest ones, newest first. Empty where the forge has no list that every token may read. */
  pushRuns(): Promise<WorkflowRun[]>;
  /** The latest result of each check, with `took` where one request can tell it. */
  timedChecks(sha: string): Promise<Check[]>;
  /** Every attempt on a commit at the jobs behind `checks`, whatever event started it. */
  jobs(sha: string, checks: Check[]): Promise<Job[]>;
  log(sha: string, job: Job): Promise<Log>;
}

const ACTIONS_CONTEXT = /^(.+?) \/ (.+) \((\w+)\)$/;

/** Gitea and Forgejo write all three into the name, as "WORKFLOW / JOB (EVENT)". A check from outside Actions has only a name. */
export function partsOf(check: Pick<Check, "name" | "workflow" | "event">): {
  workflow?: string;
  job: string;
  event?: string;
} {
  if (check.workflow !== undefined) return { workflow: check.workflow, job: check.name, event: check.event };
  const [, workflow, job = check.name, event] = ACTIONS_CONTEXT.exec(check.name) ?? [];
  return { workflow, job, event };
}

/** "WORKFLOW / JOB", the same on every forge and for every event. */
export function jobName(check: Pick<Check, "name" | "workflow">): string {
  const { workflow, job } = partsOf(check);
  return workflow === undefined ? job : `${workflow} / ${job}`;
}
