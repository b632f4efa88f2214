// Decides from its required checks whether CI passed on a commit.
import type { Config } from "../../../config/schema.js";
import { sum, unique } from "../../../model/collections.js";
import { attempt, isError, type Result } from "../../../model/errors.js";
import type { Commit, ForgeReader } from "../../../model/forge.js";
import type { Check } from "../../../model/runs.js";
import { formatList } from "../../../text/format.js";
import { checksNamed, splitAtCommas } from "./check-names.js";
import { readRecentCommits } from "./commit-window.js";

export interface CiVerdict {
  /** `none` if no check failed but one is pending or cancelled, or if all were skipped. */
  state: "passed" | "failed" | "none";
  failing: Check[];
  /** Whether a required check is still running. */
  pending: boolean;
}

export interface CheckedCommit extends Commit {
  checks: Result<Check[]>;
}

/** This many commits are searched to tell a list of checks from one name that has a comma. */
const COMMITS_TO_SETTLE_NAMES = 10;

/** The checks that the config requires, or else those that branch protection does. An empty list means every check. */
export async function readRequiredChecks(forge: ForgeReader, config: Config): Promise<string[]> {
  const configured = await readConfiguredChecks(forge, config);
  return configured.length > 0 ? configured : (await forge.protection()).checks;
}

/** The config's `required-checks`. An entry such as `lint, test` is a list, if no check has that name and some has a part. */
export async function readConfiguredChecks(forge: ForgeReader, config: Config): Promise<string[]> {
  const entries = config["required-checks"];
  if (entries.every((entry) => splitAtCommas(entry).length < 2)) return entries;
  const { items } = await readRecentCommits(forge, COMMITS_TO_SETTLE_NAMES);
  const checks = (await Promise.all(items.map(({ sha }) => forge.checks(sha)))).flat();
  const isKnown = (pattern: string): boolean => checksNamed(pattern, checks).length > 0;
  return entries.flatMap((entry) =>
    !isKnown(entry) && splitAtCommas(entry).some(isKnown) ? splitAtCommas(entry) : entry,
  );
}

export function withChecks<T extends { sha: string }>(
  forge: ForgeReader,
  commits: T[],
): Promise<(Omit<T, "checks"> & Pick<CheckedCommit, "checks">)[]> {
  return Promise.all(commits.map(async (commit) => ({ ...commit, checks: await attempt(forge.checks(commit.sha)) })));
}

/** The commit's checks, or an empty list if they could not be read. */
export function knownChecks({ checks }: CheckedCommit): Check[] {
  return isError(checks) ? [] : checks;
}

/** The checks that count towards a verdict. The watchdog's own runs never do, and a workflow that cannot start always does. */
export function filterRequired<T extends Check>(checks: T[], required: string[]): T[] {
  const named = required.flatMap((pattern) => checksNamed(pattern, checks));
  const others = checks.filter(
    (check) => check.failedBy === "start-up" || (required.length === 0 && !check.onlyIfRequired),
  );
  return unique([...named, ...others]).filter((check) => !check.own);
}

/** Returns a commit's verdict. A required check that did not run is ignored, as many run only on pull requests. */
export function verdictOf(checks: Check[], required: string[]): CiVerdict {
  const relevant = filterRequired(checks, required);
  const anyIs = (state: Check["state"]): boolean => relevant.some((check) => check.state === state);
  const failing = relevant.filter((check) => check.state === "failed");
  const passed = anyIs("passed") && !anyIs("pending") && !anyIs("cancelled");
  return { state: failing.length > 0 ? "failed" : passed ? "passed" : "none", failing, pending: anyIs("pending") };
}

/** The verdict of the newest commit that has one, or an error if a newer commit's checks could not be read. */
export function newestVerdict(commits: CheckedCommit[], required: string[]): Result<CiVerdict | undefined> {
  for (const commit of commits) {
    if (isError(commit.checks)) return commit.checks;
    const verdict = verdictOf(commit.checks, required);
    if (verdict.state !== "none") return verdict;
  }
  return undefined;
}

export function formatCheckNames(checks: Check[]): string {
  return formatList(unique(checks.map((check) => check.name)).sort());
}

export function firstFailedAt({ failing }: Pick<CiVerdict, "failing">): number {
  return Math.min(...failing.map((check) => check.at));
}

/** A short string that changes whenever one of the checks does. It is empty if there are no checks. */
export function fingerprintChecks(checks: Check[]): string {
  if (checks.length === 0) return "";
  const states = checks.map(({ state }) => state.slice(0, 2)).sort();
  return `${states.join("")} ${sum(checks.map(({ at }) => at)).toString(36)}`;
}
