// Turns a commit's check suites into checks. On GitHub, each workflow run is a suite, and each of its jobs a check run.
import type { Check } from "../../model/runs.js";
import type { OwnJob } from "../forge/connection.js";
import { isOwnCheck } from "../forge/runs.js";
import { explainSkippedJobs, needsJob, type WorkflowFile } from "../forge/workflow-jobs.js";

/** Runs of these events test a commit. Any other run, such as a scheduled one, is only attached to the latest commit. */
const COMMIT_EVENTS = ["push", "pull_request", "pull_request_target", "merge_group"];
/** Runs of these events can be required checks too, but most are no tests. `dynamic` is CodeQL's default setup, or Dependabot. */
const EVENTS_IF_REQUIRED = ["dynamic", "pull_request_review", "deployment", "deployment_status"];

export const COUNTED_EVENTS: string[] = [...COMMIT_EVENTS, ...EVENTS_IF_REQUIRED];

const STATES = new Map<string, Check["state"]>([
  ["SUCCESS", "passed"],
  ["NEUTRAL", "passed"],
  ["SKIPPED", "skipped"],
  ["FAILURE", "failed"],
  ["ERROR", "failed"],
  ["TIMED_OUT", "failed"],
  ["STARTUP_FAILURE", "failed"],
  ["CANCELLED", "cancelled"],
  ["STALE", "cancelled"],
]);

export interface CheckRun {
  /** The id in GraphQL. */
  id: string;
  databaseId: number | null;
  name: string;
  conclusion: string | null;
  startedAt: number | null;
  completedAt: number | null;
  detailsUrl: string | null;
}

export interface Suite {
  id: string;
  conclusion: string | null;
  createdAt: number;
  /** Undefined for a tag, and for a branch that was deleted. */
  branch?: string;
  /** Undefined for the suite of an app other than Actions. `file` is the workflow's path in the repository. */
  workflow?: { name: string; file?: string; event: string; url: string };
  runs: CheckRun[];
  /** True if the suite is known to have no run at all. `runs` can also be empty because later runs replaced them. */
  isEmpty?: boolean;
  onlyIfRequired?: true;
}

export interface CommitSuites {
  suites: Suite[];
  /** The latest state of each commit status. */
  statuses: Check[];
}

/** One of GitHub's APIs for reading a commit's suites. */
export interface SuiteSource {
  /** Each suite has at least the latest attempt at each of its jobs. */
  latest(sha: string): Promise<CommitSuites>;
  /** Each suite has every attempt. */
  all(sha: string): Promise<CommitSuites>;
  hasTimedOut(run: CheckRun, suite: Suite, sha: string): Promise<boolean>;
}

/** A state of a check run. `order` is the run's id, which rises with time. */
interface Entry {
  order: number;
  check: Check;
}

/** What the suites of one commit do not say by themselves. */
interface SuiteContext {
  ownJob: OwnJob;
  /** Whether a cancelled job was cancelled for running past its `timeout-minutes`. */
  hasTimedOut(run: CheckRun, suite: Suite): Promise<boolean>;
  readWorkflow(file: string | undefined): Promise<WorkflowFile | undefined>;
}

function toCheckState(conclusion: string | null): Check["state"] {
  return STATES.get(conclusion?.toUpperCase() ?? "") ?? "pending";
}

export function statusToCheck(name: string, state: string, at: number, url: string | null): Check {
  return { name, state: toCheckState(state), at, url: url ?? undefined, own: false };
}

/** Whether the commit's own push, pull request or merge group started the suite. */
export function isStartedByCommit({ workflow }: Pick<Suite, "workflow">): boolean {
  return !workflow || COMMIT_EVENTS.includes(workflow.event);
}

export function canCount({ workflow }: Pick<Suite, "workflow">): boolean {
  return !workflow || COUNTED_EVENTS.includes(workflow.event);
}

/**
 * Keeps the suites that say something about the commit. A new branch or tag at a commit of the default branch starts
 * `push` runs on it too, and those must not replace the default branch's own. With `keepEarlier`, the runs from before
 * the commit reached the default branch stay, since they show what had passed when it was merged.
 */
export function selectSuites(
  suites: Suite[],
  defaultBranch: { name: string; hasCommit: boolean },
  keepEarlier: boolean,
): Suite[] {
  const isPush = ({ workflow }: Suite): boolean => workflow?.event === "push";
  const branchPushes = suites.filter((suite) => isPush(suite) && suite.branch === defaultBranch.name);
  const landedAt = Math.min(...branchPushes.map(({ createdAt }) => createdAt));
  return suites.filter(canCount).flatMap((suite): Suite | [] => {
    const optional: Suite = { ...suite, onlyIfRequired: true };
    if (!isStartedByCommit(suite)) return optional;
    if (!suite.workflow || suite.workflow.event === "merge_group" || branchPushes.includes(suite)) return suite;
    if (keepEarlier && suite.createdAt < landedAt) return suite;
    if (branchPushes.length > 0) return isPush(suite) ? [] : optional;
    return isPush(suite) && defaultBranch.hasCommit ? optional : suite;
  });
}

/** Returns an entry for the start of each check, and another for its end if it has ended. Later runs come last. */
export async function suitesToHistory(suites: Suite[], context: SuiteContext): Promise<Check[]> {
  const withJobs = await Promise.all(suites.map((suite) => jobHistory(suite, context)));
  const withoutJobs = suites.filter((suite) => standsForItsJobs(suite, suites));
  return [
    ...withoutJobs.flatMap((suite) => emptySuiteHistory(suite, context.ownJob)),
    ...withoutCancelledDuplicates(withJobs.flat())
      .sort((a, b) => a.order - b.order)
      .map(({ check }) => check),
  ];
}

/** One event can start a workflow twice, and the run that is then cancelled may be the later one. It undoes no result. */
function withoutCancelledDuplicates(entries: Entry[]): Entry[] {
  const keyOf = ({ check }: Entry): string => `${check.workflow}\n${check.event}\n${check.name}`;
  const decided = new Set(entries.filter(({ check }) => ["passed", "failed"].includes(check.state)).map(keyOf));
  const cancelled = entries.filter((entry) => entry.check.state === "cancelled" && decided.has(keyOf(entry)));
  const dropped = new Set(cancelled.map(({ order }) => order));
  return entries.filter(({ order }) => !dropped.has(order));
}

function describeCheck({ workflow, onlyIfRequired }: Suite, name: string, ownJob: OwnJob) {
  const own = isOwnCheck(workflow?.name, name, ownJob);
  return { name, workflow: workflow?.name, workflowFile: workflow?.file, event: workflow?.event, onlyIfRequired, own };
}

/**
 * Returns the failed jobs that failed only because other jobs were cancelled, as a final job does that checks their
 * results. That is no fault in the code. If the run itself is not marked as cancelled, the workflow's `needs` must show it.
 */
async function failedByCancellation(suite: Suite, context: SuiteContext): Promise<CheckRun[]> {
  const failed = suite.runs.filter(({ conclusion }) => toCheckState(conclusion) === "failed");
  if (suite.conclusion === "CANCELLED") return failed;
  const cancelled = suite.runs.filter(({ conclusion }) => conclusion === "CANCELLED");
  const workflow = failed.length > 0 && cancelled.length > 0 && (await context.readWorkflow(suite.workflow?.file));
  if (!workflow) return [];
  const follows = (run: CheckRun, other: CheckRun): boolean =>
    (other.completedAt ?? Infinity) <= (run.startedAt ?? 0) && needsJob(workflow, run.name, other.name) === true;
  const afterCancellation = failed.filter((run) => cancelled.some((other) => follows(run, other)));
  // A job that fails by itself cancels the rest of its matrix, and the final job then fails with good reason.
  return afterCancellation.length === failed.length ? failed : [];
}

async function jobHistory(suite: Suite, context: SuiteContext): Promise<Entry[]> {
  const runs = suite.runs.toSorted((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0));
  const timeouts = await Promise.all(
    runs.map(
      async (run) =>
        run.conclusion === "TIMED_OUT" ||
        (run.conclusion === "CANCELLED" && suite.workflow !== undefined && context.hasTimedOut(run, suite)),
    ),
  );
  const onlyCancelled = timeouts.includes(true) ? [] : await failedByCancellation(suite, context);
  const entries = runs.flatMap((run, index) => {
    const { databaseId, name, conclusion, startedAt, completedAt, detailsUrl } = run;
    const check = { ...describeCheck(suite, name, context.ownJob), url: detailsUrl ?? undefined };
    const start: Check = { ...check, state: "pending", at: startedAt ?? suite.createdAt };
    const state = toCheckState(conclusion);
    // GitHub can date the end of a skipped job before its start.
    const end: Check = { ...check, state, at: Math.max(completedAt ?? 0, start.at) };
    if (timeouts[index]) Object.assign(end, { state: "failed", failedBy: "timeout" });
    else if (onlyCancelled.includes(run)) end.state = "cancelled";
    return (state === "pending" ? [start] : [start, end]).map((entry) => ({ order: databaseId ?? 0, check: entry }));
  });
  const checks = await explainSkippedJobs(
    entries.map(({ check }) => check),
    () => suite,
    () => context.readWorkflow(suite.workflow?.file),
  );
  return checks.map((check, index) => ({ order: entries[index]?.order ?? 0, check }));
}

/** A workflow run that is invalid, queued or not yet approved has no jobs. It counts until another run takes its place. */
function standsForItsJobs(suite: Suite, suites: Suite[]): boolean {
  const { workflow, isEmpty, onlyIfRequired, conclusion, createdAt } = suite;
  if (!workflow || !isEmpty || onlyIfRequired || ["passed", "skipped"].includes(toCheckState(conclusion))) return false;
  return !suites.some(
    (other) =>
      !other.isEmpty &&
      other.workflow?.name === workflow.name &&
      other.workflow.event === workflow.event &&
      (other.createdAt >= createdAt || conclusion === "CANCELLED"),
  );
}

function emptySuiteHistory(suite: Suite, ownJob: OwnJob): Check[] {
  const state = toCheckState(suite.conclusion);
  return [
    {
      ...describeCheck(suite, suite.workflow?.name ?? "", ownJob),
      state,
      at: suite.createdAt,
      url: suite.workflow?.url,
      ...(state === "failed" && { failedBy: "start-up" }),
      ...(suite.conclusion === "ACTION_REQUIRED" && { awaitsApproval: true }),
    },
  ];
}
