// Defines what the audits can read about the agents that run inside Actions: their workflows, runs, logs and output.
import type { Listing } from "./listing.js";
import type { Actor } from "./tickets.js";

/** A job of a workflow that runs an agent. */
export interface AgentJob {
  /** The job's name as its file gives it, which may hold expressions. */
  name: string;
  /** Its `timeout-minutes` in milliseconds, if the file gives a number. */
  timeLimit?: number;
}

/** A workflow that runs an agent. This is plain JSON, because it is kept in state. */
export interface AgentWorkflow {
  /** The file's name, or for one of GitHub's own agents its path below `dynamic/`. */
  name: string;
  /** What the forge's API calls the workflow. */
  key: string;
  /** True for claude-code-action, whose log says how the agent ended. The other agents' runs have only a conclusion. */
  logsResult: boolean;
  /** Empty if the jobs are not known. */
  jobs: AgentJob[];
  /** True if every job is known to run the agent, so that a failed run cannot be another job's fault. */
  hasOnlyAgentJobs: boolean;
  /** The account that the agent posts as: Claude's app, the forge's Actions account, or one that the file does not show. */
  account: "app" | "actions" | "unknown";
}

export type Conclusion = "passed" | "failed" | "cancelled";

/** One finished attempt at a run. On Gitea and Forgejo it is one attempt at one job. */
export interface AgentRun {
  /** The id is the same in every cycle. A rerun has a different id. */
  id: string;
  url: string;
  sha: string;
  /** The job's name, on Gitea and Forgejo. */
  job?: string;
  conclusion: Conclusion | "not-started";
  startedAt: number;
  endedAt: number;
}

export interface JobEnding {
  name: string;
  conclusion: Conclusion;
  /** How long the job ran, in milliseconds. */
  took: number;
}

/** The log of each of a run's jobs, with the job's name. `missing` is the reason that there is none. */
export type RunLogs = { name: string; text: string }[] | { missing: string };

/** Something that was done in the repository: a comment, review, push, label, edit, issue or pull request. */
export interface Activity {
  at: number;
  /** Undefined if the forge does not say who did it. */
  actor?: Actor;
  /** The text of a comment. */
  comment?: string;
}

/** A thread is an issue or a pull request, with its reviews and labels. The likeliest kind for an agent comes first. */
export const ACTIVITY_KINDS = ["comments", "threads", "pushes"] as const;
export type ActivityKind = (typeof ACTIVITY_KINDS)[number];

export interface AgentRunReader {
  /** Returns the enabled workflows of the default branch that run an agent. */
  agentWorkflows(): Promise<AgentWorkflow[]>;
  /**
   * Returns a workflow's latest finished runs, newest first, and at least those that began after `since`. It leaves out
   * runs that were skipped, and on GitHub those of a fork's pull request, which get no secrets and can print anything.
   */
  agentRuns(workflow: AgentWorkflow, since: number): Promise<Listing<AgentRun>>;
  /** False on a forge whose API has no job logs. */
  hasRunLogs(): Promise<boolean>;
  runLogs(run: AgentRun): Promise<RunLogs>;
  /** Returns how each of the run's agent jobs ended, without those that were skipped. */
  agentJobEndings(workflow: AgentWorkflow, run: AgentRun): Promise<JobEnding[]>;
  /** Returns at least the activity after `since`. */
  activity(kind: ActivityKind, since: number): Promise<Listing<Activity>>;
}
