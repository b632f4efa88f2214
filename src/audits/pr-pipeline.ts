import * as z from "zod";
import { amount, section, span } from "../config/fields.js";
import { uniqueBy } from "../model/collections.js";
import { type Attempt, attempt, failed, type WatchdogError } from "../model/errors.js";
import type { Observation } from "../model/finding.js";
import type { Branch, ForgeReader, Pull, Review } from "../model/forge.js";
import { inFuture } from "../model/time.js";
import { count, listOf, shortSha, timestamp } from "../text/words.js";
import { type Audit, type Context, judgement, type Remark, stands, unread } from "./audit.js";
import { type FailedPush, failedPush, patternOf, readStreak, type Streak, streakSchema } from "./ci/attempts.js";
import { withoutEvent } from "./ci/names.js";
import { branchVerdict, failedAt, namesOf, requiredChecks, type Verdict, verdictOf, withChecks } from "./ci/verdict.js";
import { readWindow } from "./ci/window.js";
import { readTried, type Tried, triedSchema } from "./conduct/tried.js";

const BRANCH_LOOK_BACK = 10;
const ATTEMPTS_SHOWN = 13;

const settings = section({
  "unreviewed-after": span("24h").describe("How long a ready pull request may go without a review"),
  "approved-unmerged-after": span("6h").describe("How long an approved pull request may wait"),
  "ci-failing-after": span("2h").describe("How long a pull request's CI may fail"),
  "failed-attempts": amount(3, 1, 20).describe("Failed pushes, after the first failure, that mean it is struggling"),
});

/** By pull request number. */
const memory = z.record(z.string(), streakSchema.and(z.object({ tried: triedSchema.optional() })));

type Setting = Context<z.output<typeof settings>, z.output<typeof memory>>;

interface PullFacts {
  pull: Pull;
  reviews: Attempt<Review[]>;
  readyAt: Attempt<number>;
  verdict: Attempt<Verdict>;
  /** Read only where the head has not passed. */
  streak?: Attempt<Streak>;
}

interface Facts {
  branch: Branch;
  pulls: PullFacts[];
  gap?: WatchdogError;
  approvalsNeeded: Attempt<number>;
  /** The checks that fail on the default branch itself. */
  redOnBranch: Attempt<string[]>;
  /** For each pull request that is struggling. */
  tried: Map<number, Tried | undefined>;
}

async function readPull(
  forge: ForgeReader,
  pull: Pull,
  { config, settings, memory, now }: Setting,
): Promise<PullFacts> {
  const readVerdict = async (): Promise<Verdict> =>
    verdictOf(await forge.checks(pull.head), await requiredChecks(forge, config));
  const [all, verdict] = await Promise.all([
    pull.draft ? [] : attempt(forge.reviews(pull.number)),
    attempt(readVerdict()),
  ]);
  const reviews = failed(all) ? all : all.filter(({ reviewer }) => reviewer === undefined || reviewer !== pull.author);
  const overdue =
    !pull.draft && !failed(reviews) && reviews.length === 0 && now - pull.createdAt >= settings["unreviewed-after"];
  const unpassed = !failed(verdict) && verdict.state !== "passed";
  const [readyAt, streak] = await Promise.all([
    overdue
      ? attempt(forge.pullTimeline(pull.number).then(({ readyAt }) => readyAt ?? pull.createdAt))
      : pull.createdAt,
    unpassed ? attempt(readStreak(forge, pull, await requiredChecks(forge, config), memory?.[pull.number])) : undefined,
  ]);
  return { pull, reviews, readyAt, verdict, streak };
}

async function readRedOnBranch(forge: ForgeReader, { config }: Setting): Promise<string[]> {
  const { commits } = await readWindow(forge, BRANCH_LOOK_BACK);
  const verdict = branchVerdict(await withChecks(forge, commits), await requiredChecks(forge, config));
  if (failed(verdict)) throw verdict;
  return verdict?.failing.map((check) => withoutEvent(check.name)) ?? [];
}

function about(pull: Pull, type: string, what: string, since: number): Omit<Observation, "evidence"> {
  return {
    type,
    subject: { kind: "pr", id: String(pull.number), url: pull.url },
    since,
    summary: `${what}: ${pull.title}`,
  };
}

/** The finding once it has lasted `patience`. */
function after(patience: number, finding: Observation, now: number): Remark | undefined {
  const { type, subject, since = now } = finding;
  if (inFuture(since, now))
    return { type, subject: subject.id, reason: "It is dated in the future, so its age is not known." };
  return now - since >= patience ? finding : undefined;
}

function unreviewed({ pull, reviews, readyAt }: PullFacts, { settings, now }: Setting): Remark | undefined {
  const type = "pr_unreviewed";
  if (failed(reviews)) return unread(reviews, type, String(pull.number));
  if (failed(readyAt)) return unread(readyAt, type, String(pull.number));
  if (pull.draft || pull.queued || reviews.length > 0) return;
  const evidence = [{ text: `Ready for review since ${timestamp(readyAt)}`, url: pull.url }];
  return after(settings["unreviewed-after"], { ...about(pull, type, "No review yet", readyAt), evidence }, now);
}

function approvedUnmerged(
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
  return after(
    settings["approved-unmerged-after"],
    { ...about(pull, type, "Approved but not merged", deciding.at), evidence },
    now,
  );
}

function ciFailing(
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
  const due = filed ? finding : after(settings["ci-failing-after"], finding, now);
  if (due && failed(redOnBranch)) return unread(redOnBranch, type, subject);
  if (due && failing.length === 0)
    return { type, subject, reason: `It fails only what also fails on ${facts.branch.name}. Fix that first.` };
  return due;
}

function failedPushes({ pull, verdict, streak }: PullFacts): FailedPush[] {
  if (failed(verdict) || failed(streak)) return [];
  return [...(streak?.pushes ?? []), ...(verdict.state === "failed" ? [failedPush(pull.head, verdict)] : [])];
}

function struggling(one: PullFacts, { tried }: Facts, { settings, standing }: Setting): Remark | undefined {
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

export const prPipeline: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "pr-pipeline",
  description: "Pull requests get reviewed, pass CI and get merged",
  watches: ["sessions"],
  settings,
  memory,
  rules: {
    pr_unreviewed: {
      kind: "condition",
      severity: "medium",
      subject: "pr",
      title: "A pull request is waiting for a review",
      when: "Ready for `unreviewed-after` with no review. Drafts are exempt; a request, or the author's own comment, is no review",
      remedy: "Review it, or check that the agent that reviews is running. Mark it as a draft if it is not ready.",
      tallies: ["pipeline"],
    },
    pr_approved_unmerged: {
      kind: "condition",
      severity: "high",
      subject: "pr",
      title: "An approved pull request is not being merged",
      when: "It has had the approvals it needs for `approved-unmerged-after`, and is neither a draft nor in a merge queue",
      remedy: "Merge it, or clear what blocks it: a conflict, a failing check, or a merging agent that has stopped.",
      tallies: ["pipeline"],
    },
    pr_ci_failing: {
      kind: "condition",
      severity: "high",
      subject: "pr",
      title: "CI keeps failing on a pull request",
      when: "A required check has failed on its head for `ci-failing-after`, and does not also fail on the default branch",
      remedy: "Read the failing run and push a fix, or close the pull request if it is abandoned.",
      tallies: ["pipeline"],
    },
    struggling_pr: {
      kind: "condition",
      severity: "high",
      subject: "pr",
      title: "Repeated attempts to fix a pull request have failed",
      when: "After its first failure, `failed-attempts` more pushes failed, with no passing one between",
      remedy: "Have a person read the failures and tell the agent what it is missing, or take the pull request over.",
      tallies: ["pipeline", "struggling"],
      commentsOnPull: true,
    },
  },

  async gather(readers, context) {
    const { forge } = readers;
    const branch = await forge.branch();
    const { items, gap } = await forge.openPulls();
    const pulls = await Promise.all(items.map((pull) => readPull(forge, pull, context)));
    const anyRed = pulls.some(({ verdict }) => !failed(verdict) && verdict.state === "failed");
    const struggles = pulls
      .map((one) => ({
        pull: one.pull,
        shas: failedPushes(one).map(({ sha }) => sha),
        known: context.memory?.[one.pull.number]?.tried,
      }))
      .filter(
        ({ shas }) =>
          shas.length > context.settings["failed-attempts"] && context.config.findings.struggling_pr !== false,
      );
    return {
      branch,
      pulls,
      gap,
      approvalsNeeded: pulls.length > 0 ? await attempt(forge.protection().then(({ approvals }) => approvals || 1)) : 1,
      redOnBranch: anyRed ? await attempt(readRedOnBranch(forge, context)) : [],
      tried: await readTried(readers, context, struggles),
    };
  },

  judge(facts, context) {
    const remarks = facts.pulls.flatMap((one) => [
      unreviewed(one, context),
      approvedUnmerged(one, facts.approvalsNeeded, context),
      ciFailing(one, facts, context),
      struggling(one, facts, context),
    ]);
    const streaks = facts.pulls.flatMap(({ pull, verdict, streak }) => {
      const kept =
        failed(verdict) || failed(streak)
          ? context.memory?.[pull.number]
          : streak && { ...streak, tried: facts.tried.get(pull.number) };
      return kept ? [[pull.number, kept] as const] : [];
    });
    return judgement([...remarks, facts.gap && unread(facts.gap)], Object.fromEntries(streaks));
  },
};
