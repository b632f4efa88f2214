import { type Attempt, attempt, failed, type WatchdogError } from "../../model/errors.js";
import type { Branch, ForgeReader, Pull, Review } from "../../model/forge.js";
import type { Readers } from "../audit.js";
import { withoutEvent } from "../ci/names.js";
import { branchVerdict, requiredChecks, type Verdict, verdictOf, withChecks } from "../ci/verdict.js";
import { readWindow } from "../ci/window.js";
import type { Setting } from "../pr-pipeline.js";
import { type FailedPush, failedPush, readStreak, type Streak } from "./streak.js";
import { readTried, type Tried } from "./tried.js";

const BRANCH_LOOK_BACK = 10;

export interface PullFacts {
  pull: Pull;
  reviews: Attempt<Review[]>;
  readyAt: Attempt<number>;
  verdict: Attempt<Verdict>;
  /** Read only where the head has not passed. */
  streak?: Attempt<Streak>;
}

export interface Facts {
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

export function failedPushes({ pull, verdict, streak }: PullFacts): FailedPush[] {
  if (failed(verdict) || failed(streak)) return [];
  return [...(streak?.pushes ?? []), ...(verdict.state === "failed" ? [failedPush(pull.head, verdict)] : [])];
}

export async function readFacts(readers: Readers, context: Setting): Promise<Facts> {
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
}
