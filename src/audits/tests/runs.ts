import * as z from "zod";
import { groupBy, unique } from "../../model/collections.js";
import { failed } from "../../model/errors.js";
import type { Check, ForgeReader } from "../../model/forge.js";
import { partsOf, type WorkflowRun } from "../../model/runs.js";
import { type CheckedCommit, requiredAmong, stampOf } from "../ci/verdict.js";
import { readWindow } from "../ci/window.js";

/** A workflow that none of this many pushes started is no longer judged. */
const RECENT_PUSHES = 10;

/** A commit's runs, as told by its checks. */
interface CommitRuns {
  sha: string;
  stamp?: string;
  runs: Omit<WorkflowRun, "sha">[];
}

export const commitRunsSchema: z.ZodType<CommitRuns[]> = z.array(
  z.object({
    sha: z.string(),
    stamp: z.string().optional(),
    runs: z.array(
      z.object({ workflow: z.string(), passed: z.boolean(), took: z.number().optional(), url: z.string().optional() }),
    ),
  }),
);

export interface RunHistory {
  /** Newest first. */
  runs: WorkflowRun[];
  /** To remember, where the runs had to be worked out commit by commit. */
  commits: CommitRuns[];
}

export interface RunSources {
  /** The newest commits, whose checks have been read already. */
  recent: CheckedCommit[];
  required: string[];
  depth: number;
  known: CommitRuns[];
}

/** A check from outside Actions stands for a workflow of its own. */
function workflowOf(check: Check): string {
  return partsOf(check).workflow ?? check.name;
}

/** A run took as long as its longest job. */
function runsFrom(checks: Check[]): CommitRuns["runs"] {
  const pushed = checks.filter((check) => !check.own && (partsOf(check).event ?? "push") === "push");
  return [...groupBy(pushed, workflowOf)].flatMap(([workflow, jobs]) => {
    const failure = jobs.find(({ state }) => state === "failed");
    if (failure) return { workflow, passed: false, url: failure.url };
    const passes = jobs.filter(({ state }) => state !== "skipped");
    if (passes.length === 0 || passes.some(({ state }) => state !== "passed")) return [];
    const times = passes.flatMap(({ took }) => took ?? []);
    return { workflow, passed: true, took: times.length > 0 ? Math.max(...times) : undefined };
  });
}

/** A commit is read once, and again only while it is recent and its checks change. */
async function byCommit(forge: ForgeReader, { recent, depth, known }: RunSources): Promise<CommitRuns[]> {
  const { commits } = await readWindow(forge, depth);
  return Promise.all(
    commits.map(async ({ sha }) => {
      const checks = recent.find((commit) => commit.sha === sha)?.checks;
      if (failed(checks)) throw checks;
      const [stamp, remembered] = [checks && stampOf(checks), known.find((commit) => commit.sha === sha)];
      if (remembered && (stamp === undefined || stamp === remembered.stamp)) return { ...remembered, stamp };
      return { sha, stamp, runs: checks?.length === 0 ? [] : runsFrom(await forge.timedChecks(sha)) };
    }),
  );
}

/** The runs of the workflows that still run, and that have a say in whether the branch is red. */
export async function readRuns(forge: ForgeReader, sources: RunSources): Promise<RunHistory> {
  const seen = sources.recent.map(({ checks }) => (failed(checks) ? [] : checks));
  const gating = new Set(seen.flatMap((checks) => requiredAmong(checks, sources.required)).map(workflowOf));
  const idle = new Set(
    seen
      .flat()
      .map(workflowOf)
      .filter((workflow) => !gating.has(workflow)),
  );
  const judged = (runs: WorkflowRun[]): WorkflowRun[] => {
    const latest = unique(runs.map(({ sha }) => sha)).slice(0, RECENT_PUSHES);
    const running = new Set(runs.filter(({ sha }) => latest.includes(sha)).map(({ workflow }) => workflow));
    return runs.filter(({ workflow }) => running.has(workflow) && !idle.has(workflow));
  };

  // Where the watchdog is one job of a workflow, that workflow's own verdict counts the watchdog's in.
  const shared = seen.flat().some((check) => check.own && gating.has(workflowOf(check)));
  const listed = shared ? [] : judged(await forge.pushRuns());
  if (listed.length > 0) return { runs: listed, commits: [] };
  const commits = await byCommit(forge, sources);
  return { runs: judged(commits.flatMap(({ sha, runs }) => runs.map((run) => ({ ...run, sha })))), commits };
}
