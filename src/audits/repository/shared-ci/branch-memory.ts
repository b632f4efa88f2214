// What is remembered of the default branch's checks between cycles, and how it is rebuilt from an issue if state is lost.
import * as z from "zod";
import { groupBy, unique } from "../../../model/collections.js";
import type { Evidence, Finding } from "../../../model/finding.js";
import { type Check, jobName } from "../../../model/runs.js";
import { shortSha } from "../../../text/format.js";
import { type BranchCheck, type BranchCommit, failureOf, type Streak, withId } from "./branch-checks.js";

/** Besides its first and last failure, this many of a streak's latest runs are read again, as they may still end it. */
const LATEST_RUNS = 3;

const checkSchema = z.object({
  id: z.string(),
  name: z.string(),
  workflow: z.string().optional(),
  workflowFile: z.string().optional(),
  event: z.string().optional(),
  state: z.enum(["passed", "skipped", "failed", "pending", "cancelled"]),
  failedBy: z.enum(["timeout", "start-up", "needs"]).optional(),
  at: z.number(),
  url: z.string().optional(),
  own: z.boolean(),
});

const commitSchema = z.object({
  sha: z.string(),
  title: z.string(),
  url: z.string(),
  followedAt: z.number().optional(),
  isOldestRead: z.boolean().optional(),
  /** True if the commit is older than `readTo`. */
  isOlder: z.boolean().optional(),
  /** Only the checks that have not passed since. */
  checks: z.array(checkSchema),
});

const memorySchema = z.object({
  /** A hash of the required checks. The rest holds only while they stay the same. */
  required: z.string(),
  /** The next cycle reads every commit back to this one. `at` is when the cycle ran. */
  readTo: z.object({ sha: z.string(), at: z.number() }),
  /** The commits on which a check has not passed since, newest first. */
  commits: z.array(commitSchema),
  /** Whether any check has ever passed or failed. */
  hadVerdict: z.boolean(),
  /** Hashes of the failures whose check was removed, and of the questions to the forge that showed nothing new. */
  removed: z.array(z.string()),
  asked: z.array(z.string()),
});

export type RememberedCommit = z.output<typeof commitSchema>;
export type BranchMemory = z.output<typeof memorySchema>;

export const branchMemorySchema: z.ZodOptional<z.ZodType<BranchMemory>> = memorySchema.optional();

/** Keeps the runs that a later cycle needs, so that it reads the same few commits however long a streak lasts. */
export function rememberStreaks(streaks: Streak[], commits: BranchCommit[], readToDepth: number): RememberedCommit[] {
  const runs = streaks.flatMap((streak) => {
    const { first, last } = failureOf(streak) ?? {};
    return unique([...streak.slice(0, LATEST_RUNS), last, first, streak.at(-1)]).flatMap((run) => run ?? []);
  });
  const runsBySha = groupBy(runs, ({ commit }) => commit.sha);
  return commits.flatMap((commit, depth) => {
    const checks = runsBySha.get(commit.sha)?.map(({ check }) => check);
    return checks ? commitSchema.parse({ ...commit, checks, isOlder: depth > readToDepth || undefined }) : [];
  });
}

const WORKFLOW_PREFIX = "the workflow ";
const FIRST_BAD_COMMIT = /^First bad commit for (.+?): [0-9a-f]{7}\b[^:]*: (.*)$/;

/** A check's name in a finding. GitHub's own name for a job leaves out the workflow, which a monorepo needs. */
export function displayName(check: Check): string {
  if (check.failedBy === "start-up") return WORKFLOW_PREFIX + check.name;
  return check.workflow === undefined || check.workflow === check.name ? check.name : jobName(check);
}

/** `recallFailures` reads this line back, so its form must stay. `detail` follows the SHA, and must have no colon. */
export function firstBadCommitEvidence(check: BranchCheck, commit: BranchCommit, detail: string): Evidence {
  const text = `First bad commit for ${displayName(check)}: ${shortSha(commit.sha)}${detail}: ${commit.title}`;
  return { text, url: commit.url };
}

/** Whether a finding's evidence has a line on this commit, such as "test failed on abc1234: TITLE". */
export function hasEvidenceOn({ evidence }: Finding, sha: string): boolean {
  return evidence.some(({ text }) => text.includes(` on ${shortSha(sha)}:`));
}

/** Returns the first bad commits that findings name, newest first. An issue keeps its findings when state is lost. */
export function recallFailures(findings: Finding[]): RememberedCommit[] {
  const runs = findings.flatMap(({ evidence, since }) =>
    evidence.toReversed().flatMap(({ text, url = "" }) => {
      const [, shown, title = ""] = FIRST_BAD_COMMIT.exec(text) ?? [];
      const sha = /\/commit\/([0-9a-f]{40,64})$/.exec(url)?.[1];
      if (shown === undefined || sha === undefined) return [];
      const failedBy = shown.startsWith(WORKFLOW_PREFIX) ? "start-up" : undefined;
      const name = failedBy ? shown.slice(WORKFLOW_PREFIX.length) : shown;
      return { sha, title, url, check: withId({ name, failedBy, state: "failed", at: since, own: false }) };
    }),
  );
  return [...groupBy(runs, ({ sha }) => sha).values()].map((group) => {
    const { sha, title, url, check } = group[0];
    return { sha, title, url, followedAt: check.at, checks: group.map((run) => run.check) };
  });
}
