import type { Config } from "../../config/schema.js";
import { sum, unique } from "../../model/collections.js";
import { type Attempt, attempt, failed } from "../../model/errors.js";
import type { Unchecked } from "../../model/finding.js";
import type { Branch, Check, Commit, ForgeReader } from "../../model/forge.js";
import { count, listOf, shortSha } from "../../text/words.js";
import { checksNamed } from "./names.js";

export interface Verdict {
  /** Pending and cancelled runs are no verdict, and neither are skipped ones alone. */
  state: "passed" | "failed" | "none";
  failing: Check[];
  pending: boolean;
}

export interface CheckedCommit extends Commit {
  checks: Attempt<Check[]>;
}

/** The configured checks, else branch protection's. An empty list stands for every check. */
export async function requiredChecks(forge: ForgeReader, config: Config): Promise<string[]> {
  return config["required-checks"].length > 0 ? config["required-checks"] : (await forge.protection()).checks;
}

export function requiredAmong(checks: Check[], required: string[]): Check[] {
  const named = required.length > 0 ? unique(required.flatMap((pattern) => checksNamed(pattern, checks))) : checks;
  return named.filter((check) => !check.own);
}

/** A required check that did not run is ignored here, as many run only on pull requests. */
export function verdictOf(checks: Check[], required: string[]): Verdict {
  const relevant = requiredAmong(checks, required);
  const any = (state: Check["state"]): boolean => relevant.some((check) => check.state === state);
  const failing = relevant.filter((check) => check.state === "failed");
  const passed = any("passed") && !any("pending") && !any("cancelled");
  return { state: failing.length > 0 ? "failed" : passed ? "passed" : "none", failing, pending: any("pending") };
}

export function namesOf(checks: Check[]): string {
  return listOf(unique(checks.map((check) => check.name)).sort());
}

export function failedAt(verdict: Verdict): number {
  return Math.min(...verdict.failing.map((check) => check.at));
}

export function withChecks(forge: ForgeReader, commits: Commit[]): Promise<CheckedCommit[]> {
  return Promise.all(commits.map(async (commit) => ({ ...commit, checks: await attempt(forge.checks(commit.sha)) })));
}

/** The verdict of the newest commit that has one. It cannot be known past a commit whose checks were not read. */
export function branchVerdict(
  commits: CheckedCommit[],
  required: string[],
): Attempt<(Verdict & { commit: CheckedCommit; depth: number }) | undefined> {
  for (const [depth, commit] of commits.entries()) {
    if (failed(commit.checks)) return commit.checks;
    const verdict = verdictOf(commit.checks, required);
    if (verdict.state !== "none") return { ...verdict, commit, depth };
  }
  return undefined;
}

export type Standing =
  | { state: "passed" }
  | { state: "unknown"; why: Pick<Unchecked, "reason" | "failed"> }
  | { state: "failed"; commit: CheckedCommit; depth: number; failing: Check[]; pending: boolean };

/** Whether the branch is red. An older green commit does not speak for one that `wasRed` and is being run again. */
export function standingOf(branch: Branch, commits: CheckedCommit[], required: string[], wasRed?: string): Standing {
  const unknown = (reason: string): Standing => ({ state: "unknown", why: { reason } });
  const newest = branchVerdict(commits, required);
  if (failed(newest)) return { state: "unknown", why: { reason: newest.message, failed: true } };
  if (!newest) return unknown(`No CI verdict on the last ${count(commits.length, "commit")} of ${branch.name}.`);
  if (newest.state === "failed") return { ...newest, state: "failed" };
  const rerun = commits.slice(0, newest.depth).find((commit) => commit.sha === wasRed);
  return rerun ? unknown(`${shortSha(rerun.sha)} was red, and has no new verdict yet.`) : { state: "passed" };
}

/** Changes whenever one of the checks does. Empty for none. */
export function stampOf(checks: Check[]): string {
  if (checks.length === 0) return "";
  const states = checks
    .map(({ state }) => state.slice(0, 2))
    .sort()
    .join("");
  return `${states} ${sum(checks.map(({ at }) => at)).toString(36)}`;
}
