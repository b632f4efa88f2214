import * as z from "zod";
import { unique } from "../../model/collections.js";
import type { ForgeReader, Pull } from "../../model/forge.js";
import { listOf } from "../../text/words.js";
import { withoutEvent } from "../ci/names.js";
import { failedAt, type Verdict, verdictOf } from "../ci/verdict.js";

const COMMITS_READ = 30;
const READ_TOGETHER = 5;

/** A push to a pull request that failed CI. */
export interface FailedPush {
  sha: string;
  at: number;
  checks: string[];
  url?: string;
}

/** The failed pushes before `head` and since the last that passed, oldest first. */
export interface Streak {
  head: string;
  pushes: FailedPush[];
  /** A push that passed comes before them, so none can be missing. */
  whole: boolean;
  /** None of those commits was still running, so the streak holds for as long as the head does. */
  final: boolean;
}

export const streakSchema: z.ZodType<Streak> = z.object({
  head: z.string(),
  pushes: z.array(
    z.object({ sha: z.string(), at: z.number(), checks: z.array(z.string()), url: z.string().optional() }),
  ),
  whole: z.boolean(),
  final: z.boolean(),
});

export function failedPush(sha: string, verdict: Verdict): FailedPush {
  const checks = unique(verdict.failing.map((check) => withoutEvent(check.name))).sort();
  return { sha, at: failedAt(verdict), checks, url: verdict.failing[0]?.url };
}

/** CI runs on the top commit of a push, so each commit with a verdict stands for one push. */
export async function readStreak(forge: ForgeReader, pull: Pull, required: string[], known?: Streak): Promise<Streak> {
  if (known?.head === pull.head && known.final) return known;
  const listed = (await forge.pullTimeline(pull.number)).commits;
  // After a force push, a forge may list no earlier commit but the head that was replaced.
  const remembered = known ? [...known.pushes.map((push) => push.sha), known.head] : [];
  const earlier = unique([...remembered, ...listed].reverse())
    .filter((sha) => sha !== pull.head)
    .slice(0, COMMITS_READ);

  const streak: Streak = { head: pull.head, pushes: [], whole: false, final: true };
  for (let start = 0; start < earlier.length; start += READ_TOGETHER) {
    const shas = earlier.slice(start, start + READ_TOGETHER);
    const verdicts = await Promise.all(
      shas.map(async (sha) => ({ sha, ...verdictOf(await forge.checks(sha), required) })),
    );
    for (const verdict of verdicts) {
      if (verdict.state === "passed") return { ...streak, whole: true };
      if (verdict.state === "failed") streak.pushes.unshift(failedPush(verdict.sha, verdict));
      else if (verdict.pending) streak.final = false;
    }
  }
  return streak;
}

export function patternOf(pushes: FailedPush[]): string {
  const all = unique(pushes.flatMap((push) => push.checks));
  const always = all.filter((name) => pushes.every((push) => push.checks.includes(name)));
  return always.length > 0
    ? `Pattern: ${listOf(always)} failed every time, so the fixes are missing the cause.`
    : `Pattern: the failure moves between ${listOf(all)}, so each fix breaks something else.`;
}
