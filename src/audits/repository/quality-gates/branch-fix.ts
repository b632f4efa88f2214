// Finds the commit on which the default branch's failing checks passed again, for their issue to name.

import type { Finding } from "../../../model/finding.js";
import { shortSha } from "../../../text/format.js";
import type { SubjectResolution } from "../../audit.js";
import type { BranchCommit } from "../shared-ci/branch-checks.js";
import { hasEvidenceOn } from "../shared-ci/branch-memory.js";
import { type BranchStatus, FAILING } from "../shared-ci/branch-status.js";

function resolutionOf(failure: Finding, commit: BranchCommit, text: string): SubjectResolution {
  const at = Math.max(...commit.checks.map((check) => check.at));
  return { type: FAILING, subject: failure.subject.id, by: { text, url: commit.url }, at };
}

/** Returns nothing while the branch fails, or if the commits that were read do not show the fix. */
export function findBranchFix(status: BranchStatus, announced: Finding[]): SubjectResolution[] {
  const failure = announced.find(({ type }) => type === FAILING);
  if (!failure || status.error || status.failures.length + status.staleFailures.length > 0) return [];
  const commits = status.commits.slice(0, status.recent.length);
  const failedChecksOf = ({ checks }: BranchCommit): string[] =>
    checks.flatMap(({ id, state, at }) => (state === "failed" && at >= failure.since ? id : []));
  const lastBad = commits.find((commit) => failedChecksOf(commit).length > 0 || hasEvidenceOn(failure, commit.sha));
  if (!lastBad) return [];
  const failed = failedChecksOf(lastBad);
  if (failed.length === 0) return [resolutionOf(failure, lastBad, `running CI again on ${shortSha(lastBad.sha)}`)];
  const newer = commits.slice(0, commits.indexOf(lastBad));
  const fix = newer.findLast(({ checks }) =>
    failed.every((id) => checks.some((check) => check.id === id && check.state === "passed")),
  );
  if (!fix) return [];
  const orEarlier = fix === newer.at(-1) ? "" : " or an untested one before it";
  return [resolutionOf(failure, fix, `commit ${shortSha(fix.sha)} (${fix.title})${orEarlier}`)];
}
