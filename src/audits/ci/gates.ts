import { type Attempt, failed } from "../../model/errors.js";
import type { Evidence, Subject } from "../../model/finding.js";
import type { Check, Merge } from "../../model/forge.js";
import { HOUR, inFuture } from "../../model/time.js";
import { duration, listOf, shortSha } from "../../text/words.js";
import { type Remark, unread } from "../audit.js";
import type { MergeChecks } from "./merges.js";
import { checksNamed } from "./names.js";
import { type Policies, type Policy, policyAt } from "./policy.js";
import { type CheckedCommit, requiredAmong } from "./verdict.js";
import type { Landing } from "./window.js";

/** A job that waits for others shows up only once they end, and a job may run this long. */
const LONGEST_RUN = 6 * HOUR;

const STATE_AT_MERGE = { failed: "had failed", pending: "was still running", cancelled: "had been cancelled" };

export type Landed = CheckedCommit & Landing;

/** What the three questions about a commit are answered from. */
export interface Gates {
  current: Policy;
  policies: Policies;
  /** Missing for a pull request that an earlier cycle already found in order. */
  merges: Map<number, Attempt<MergeChecks>>;
  /** Every check seen on any commit of the window, as proof of when a check began to exist. */
  sightings: Check[];
  /** New commits that an open pull request has as its head, or below it. */
  merging: Set<string>;
  allowedPushers: string[];
  settle: number;
  missingAfter: number;
  now: number;
}

/** Nothing wrong, something to report, or too early to say. */
export type Answer = undefined | Remark | "wait";

function subjectOf(commit: Landed): Subject {
  return { kind: "commit", id: commit.sha, url: commit.url };
}

function describe(commit: Landed): Evidence {
  return { text: `${shortSha(commit.sha)}: ${commit.title}`, url: commit.url };
}

function pusherOf(commit: Landed): string | undefined {
  return commit.push?.login ?? commit.login;
}

function isExempt(commit: Landed, gates: Gates): boolean {
  const allowed = !commit.merge && gates.allowedPushers.includes(pusherOf(commit)?.toLowerCase() ?? "");
  return allowed || commit.parent === undefined;
}

/**
 * The required checks whose absence at `time` is a fault. For a time before the watchdog first looked, a check counts
 * only if it is seen to have run by then, or if neither it nor any of the commit's `others` ever ran at all.
 */
function owedAt(time: number, others: Check[], gates: Gates): string[] {
  const then = policyAt(gates.policies, time);
  const stillRequired = then.checks.filter((pattern) => gates.current.checks.includes(pattern));
  if (!then.assumed) return stillRequired;
  return stillRequired.filter((pattern) => {
    const runs = checksNamed(pattern, gates.sightings);
    return runs.length > 0 ? runs.some((run) => run.at <= time) : others.every((check) => check.own);
  });
}

export function directPush(commit: Landed, gates: Gates): Answer {
  const { current, now } = gates;
  const then = policyAt(gates.policies, commit.landedAt);
  const forbidden = current.pulls && then.pulls && then.branch === current.branch;
  if (!forbidden || commit.merge || (commit.push && commit.push.via !== "push") || isExempt(commit, gates)) return;
  const type = "direct_push_to_master";
  if (gates.merging.has(commit.sha)) return "wait";
  if (now - (commit.push?.at ?? Math.min(commit.committedAt, commit.landedAt)) < gates.settle) {
    if (!inFuture(commit.committedAt, now)) return "wait";
    return { type, subject: commit.sha, reason: "The commit is dated in the future, so its age is not known yet." };
  }
  const by = pusherOf(commit) ? `, ${commit.push ? "pushed" : "committed"} by ${pusherOf(commit)}` : "";
  return {
    type,
    subject: subjectOf(commit),
    since: commit.landedAt,
    summary: `Reached ${current.branch} without a pull request${by}.`,
    evidence: [describe(commit)],
  };
}

export function missingCi(commit: Landed, gates: Gates): Answer {
  const { merge, landedAt, checks } = commit;
  if (!commit.tip || isExempt(commit, gates) || gates.current.checks.length === 0) return;
  const onPull = merge && gates.merges.get(merge.number);
  if (merge && !onPull) return;
  if (failed(checks)) return unread(checks, "missing_ci", commit.sha);
  if (failed(onPull)) return unread(onPull, "missing_ci", commit.sha);

  const ran = [...checks, ...(onPull?.latest ?? [])];
  const required = policyAt(gates.policies, landedAt).checks;
  const owed = owedAt(landedAt, ran, gates);
  if (owed.length === 0 || required.some((pattern) => checksNamed(pattern, ran).length > 0)) return;
  const busy = ran.some((check) => check.state === "pending" && !check.own);
  if (gates.now - landedAt < Math.max(gates.missingAfter, busy ? LONGEST_RUN : 0)) return "wait";
  return {
    type: "missing_ci",
    subject: subjectOf(commit),
    since: landedAt,
    summary: `No required check (${listOf(owed)}) started within ${duration(gates.missingAfter)} of it reaching ${gates.current.branch}.`,
    evidence: [describe(commit)],
  };
}

function wentThroughQueue({ push, checks }: Landed): boolean {
  if (push) return push.via === "queue";
  return !failed(checks) && checks.some((check) => check.event === "merge_group" && check.state === "passed");
}

/** `commit` is the newest that `merge` put on the branch. */
export function mergedWithoutCi(commit: Landed, merge: Merge, gates: Gates): Answer {
  const checks = gates.merges.get(merge.number);
  // A merge queue runs the checks on a commit of its own, and merges only once they pass.
  if (!checks || wentThroughQueue(commit)) return;
  const subject: Subject = { kind: "pr", id: String(merge.number), url: merge.url };
  if (failed(checks)) return unread(checks, "merged_without_ci", subject.id);

  const required = policyAt(gates.policies, merge.mergedAt).checks;
  const unpassed = requiredAmong(checks.atMerge, required).flatMap(({ name, state, url }) => {
    const excused = state === "passed" || state === "skipped" || (state === "cancelled" && required.length === 0);
    return excused ? [] : [{ text: `${name} ${STATE_AT_MERGE[state]}`, url }];
  });
  const absent = owedAt(merge.mergedAt, checks.atMerge, gates)
    .filter((pattern) => checksNamed(pattern, checks.atMerge).length === 0)
    .map((pattern) => ({ text: `${pattern} had not run` }));
  if (unpassed.length + absent.length === 0) return;
  return {
    type: "merged_without_ci",
    subject,
    since: merge.mergedAt,
    summary: `Merged before its checks had passed: ${merge.title}`,
    evidence: [...unpassed, ...absent],
  };
}
