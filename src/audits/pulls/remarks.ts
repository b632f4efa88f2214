import { uniqueBy } from "../../model/collections.js";
import { type Attempt, failed } from "../../model/errors.js";
import type { Observation } from "../../model/finding.js";
import type { Pull } from "../../model/forge.js";
import { inFuture } from "../../model/time.js";
import { count, listOf, shortSha, timestamp } from "../../text/words.js";
import { type Remark, stands, unread } from "../audit.js";
import { withoutEvent } from "../ci/names.js";
import { failedAt, namesOf } from "../ci/verdict.js";
import type { Setting } from "../pr-pipeline.js";
import { type Facts, failedPushes, type PullFacts } from "./facts.js";
import { patternOf } from "./streak.js";

const ATTEMPTS_SHOWN = 13;

function about(pull: Pull, type: string, what: string, since: number): Omit<Observation, "evidence"> {
  return {
    type,
    subject: { kind: "pr", id: String(pull.number), url: pull.url },
    since,
    summary: `${what}: ${pull.title}`,
  };
}

/** The finding once it has lasted `patience`. */
function onceOverdue(patience: number, finding: Observation, now: number): Remark | undefined {
  const { type, subject, since = now } = finding;
  if (inFuture(since, now))
    return { type, subject: subject.id, reason: "It is dated in the future, so its age is not known." };
  return now - since >= patience ? finding : undefined;
}

export function unreviewed({ pull, reviews, readyAt }: PullFacts, { settings, now }: Setting): Remark | undefined {
  const type = "pr_unreviewed";
  if (failed(reviews)) return unread(reviews, type, String(pull.number));
  if (failed(readyAt)) return unread(readyAt, type, String(pull.number));
  if (pull.draft || pull.queued || reviews.length > 0) return;
  const evidence = [{ text: `Ready for review since ${timestamp(readyAt)}`, url: pull.url }];
  return onceOverdue(settings["unreviewed-after"], { ...about(pull, type, "No review yet", readyAt), evidence }, now);
}

export function approvedUnmerged(
  { pull, reviews }: PullFacts,
  needed: Attempt<number>,
  { settings, now }: Setting,
): Remark | undefined {
  const type = "pr_approved_unmerged";
  if (failed(reviews)) return unread(reviews, type, String(pull.number));
  if (pull.queued || pull.awaitsReview) return;
  const verdicts = reviews.filter((review) => review.binding && review.verdict !== "commented");
  const latest = uniqueBy(verdicts, (review) => review.reviewer);
  const approvals = latest.filter((review) => review.verdict === "approved").sort((a, b) => a.at - b.at);
  if (approvals.length === 0 || latest.some((review) => review.verdict === "changes")) return;
  if (failed(needed)) return unread(needed, type, String(pull.number));
  const deciding = approvals[needed - 1];
  if (!deciding) return;
  const names = listOf(approvals.map((review) => review.reviewer ?? "a deleted account"));
  const evidence = [{ text: `Approved by ${names}, as of ${timestamp(deciding.at)}`, url: pull.url }];
  return onceOverdue(
    settings["approved-unmerged-after"],
    { ...about(pull, type, "Approved but not merged", deciding.at), evidence },
    now,
  );
}

export function ciFailing(
  { pull, verdict }: PullFacts,
  facts: Facts,
  { settings, standing, now }: Setting,
): Remark | undefined {
  const [type, subject] = ["pr_ci_failing", String(pull.number)];
  if (failed(verdict)) return unread(verdict, type, subject);
  const filed = stands(standing, type, subject);
  if (verdict.state === "none" && filed)
    return { type, subject, reason: "CI was failing, and has no new verdict yet." };
  if (verdict.state !== "failed") return;

  const { redOnBranch } = facts;
  const failing = verdict.failing.filter(
    (check) => failed(redOnBranch) || !redOnBranch.includes(withoutEvent(check.name)),
  );
  const shown = failing.length > 0 ? failing : verdict.failing;
  const finding = {
    ...about(pull, type, `CI fails in ${namesOf(shown)}`, failedAt({ ...verdict, failing: shown })),
    evidence: shown.map((check) => ({
      text: `${check.name} failed on ${shortSha(pull.head)}`,
      url: check.url ?? pull.url,
    })),
  };
  // One more red push does not make a filed failure young again.
  const due = filed ? finding : onceOverdue(settings["ci-failing-after"], finding, now);
  if (due && failed(redOnBranch)) return unread(redOnBranch, type, subject);
  if (due && failing.length === 0)
    return { type, subject, reason: `It fails only what also fails on ${facts.branch.name}. Fix that first.` };
  return due;
}

export function struggling(one: PullFacts, { tried }: Facts, { settings, standing }: Setting): Remark | undefined {
  const { pull, verdict, streak } = one;
  const type = "struggling_pr";
  if (failed(verdict)) return unread(verdict, type, String(pull.number));
  if (failed(streak)) return unread(streak, type, String(pull.number));
  const pushes = failedPushes(one);
  const deciding = pushes[settings["failed-attempts"]];
  if (!deciding) {
    const forgotten = streak && !streak.whole && stands(standing, type, String(pull.number));
    const reason = "It has not passed since, but the forge no longer lists its earlier pushes.";
    return forgotten ? { type, subject: String(pull.number), reason } : undefined;
  }
  const attempts = pushes.map(({ sha, at, checks, url }, index) => ({
    text: `${index === 0 ? "First failure" : `Attempt ${index}`}, ${shortSha(sha)} at ${timestamp(at)}: ${listOf(checks)}`,
    url: url ?? pull.url,
  }));
  const work = tried.get(pull.number)?.lines.map((text) => ({ text })) ?? [];
  return {
    ...about(pull, type, `${count(pushes.length - 1, "attempt")} to fix CI failed`, deciding.at),
    evidence: [{ text: patternOf(pushes) }, ...attempts.slice(-ATTEMPTS_SHOWN), ...work],
  };
}
