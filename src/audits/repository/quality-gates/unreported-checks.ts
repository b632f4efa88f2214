// Finds the required checks that match nothing. A misspelt name would otherwise hide every failure of the check it means.
import * as z from "zod";
import type { Config } from "../../../config/schema.js";
import { unique } from "../../../model/collections.js";
import { attempt, isError, type Result } from "../../../model/errors.js";
import type { ForgeReader, Merge } from "../../../model/forge.js";
import type { Check } from "../../../model/runs.js";
import { formatList, formatTime } from "../../../text/format.js";
import { shortHash } from "../../../text/hash.js";
import { notChecked, notRead, type RuleResult } from "../../audit.js";
import { isWholeWorkflow } from "../shared-ci/branch-checks.js";
import { FAILING, STALE_AFTER } from "../shared-ci/branch-status.js";
import { checksNamed } from "../shared-ci/check-names.js";
import { type CheckedCommit, knownChecks } from "../shared-ci/verdict.js";

/** This many open pull requests are searched, and as many merged ones. */
const MAX_PULLS = 5;

/** When each required check last reported, by a hash of its name. */
export type ReportTimes = Record<string, number>;

export const reportTimesSchema: z.ZodOptional<z.ZodType<ReportTimes>> = z.record(z.string(), z.number()).optional();

export function updateReportTimes(required: string[], checks: Check[], earlier: ReportTimes = {}): ReportTimes {
  const entries = required.flatMap((pattern) => {
    const times = [earlier[shortHash(pattern)] ?? [], checksNamed(pattern, checks).map(({ at }) => at)].flat();
    return times.length > 0 ? [[shortHash(pattern), times.reduce((a, b) => Math.max(a, b))]] : [];
  });
  return Object.fromEntries(entries);
}

/** Many checks run only on pull requests, so the newest ones are searched for a check that was seen nowhere else. */
export async function searchPulls(
  forge: ForgeReader,
  required: string[],
  merges: Merge[],
  times: ReportTimes,
): Promise<Result<ReportTimes>> {
  if (required.every((pattern) => shortHash(pattern) in times)) return times;
  const search = async (): Promise<ReportTimes> => {
    const open = (await forge.openPulls()).items.toSorted((a, b) => b.number - a.number);
    const heads = [open, merges].flatMap((pulls) => unique(pulls.map(({ head }) => head)).slice(0, MAX_PULLS));
    return updateReportTimes(required, (await Promise.all(heads.map((head) => forge.checks(head)))).flat(), times);
  };
  return attempt(search());
}

interface UnreportedInput {
  required: string[];
  times: Result<ReportTimes>;
  commits: CheckedCommit[];
  config: Config;
  /** How long a check may take to start. */
  delay: number;
  now: number;
}

export function judgeUnreported({ required, times, commits, config, delay, now }: UnreportedInput): RuleResult[] {
  if (isError(times)) return [notRead(times, FAILING, "required checks")];
  const checksByCommit = commits.map((commit) => knownChecks(commit).filter(({ own }) => !own));
  const shouldHaveReported = ({ parent, committedAt }: CheckedCommit, depth: number): boolean => {
    const checks = checksByCommit[depth] ?? [];
    if (checks.some((check) => check.state === "pending" || isWholeWorkflow(check))) return false;
    // Another CI system may be slower to report, but not by a whole commit.
    return checks.length > 0 ? depth > 0 || now - committedAt >= delay : !!parent && now - committedAt >= delay;
  };
  if (commits.some(({ checks }) => isError(checks)) || !commits.some(shouldHaveReported)) return [];

  const source = config["required-checks"].length > 0 ? "required-checks in the config" : "branch protection";
  const seen = unique(checksByCommit.flat().map(({ name }) => name)).sort();
  const hint = seen.length > 0 ? ` The checks that do report are ${formatList(seen, 8)}.` : "";
  // While some check fails, the name may be meant for that one, so the issue about a failing branch must stay open.
  const mayHideFailure = checksByCommit.find((checks) => checks.length > 0)?.some(({ state }) => state === "failed");
  return required.map((pattern) => {
    const lastAt = times[shortHash(pattern)];
    const cure = `Correct its name in ${source}, or make it run.${hint}`;
    if (lastAt === undefined) {
      const message = `The required check "${pattern}" matches no check on recent commits or pull requests. ${cure}`;
      return notRead({ message }, FAILING, mayHideFailure ? undefined : pattern);
    }
    if ((commits[0]?.committedAt ?? 0) - lastAt < STALE_AFTER) return undefined;
    const reason = `The required check "${pattern}" has not reported since ${formatTime(lastAt)}. ${cure}`;
    return notChecked(reason, FAILING, pattern);
  });
}
