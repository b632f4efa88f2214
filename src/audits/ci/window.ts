import * as z from "zod";
import { trailing } from "../../model/collections.js";
import { overLimit, type WatchdogError } from "../../model/errors.js";
import type { Arrival, Commit, ForgeReader } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { inFuture } from "../../model/time.js";

const SETTLED_KEPT = 50;

/** Where the last cycle left the default branch. */
export interface Cursor {
  at: number;
  /** Commits that need no further look, and below which none does. Several, since a force push removes some. */
  settled: string[];
  seen: Record<string, { landedAt: number; tip: boolean }>;
}

export const cursorSchema: z.ZodType<Cursor> = z.object({
  at: z.number(),
  settled: z.array(z.string()),
  seen: z.record(z.string(), z.object({ landedAt: z.number(), tip: z.boolean() })),
});

export interface Landing extends Arrival {
  /** When it reached the branch, or the earliest that it can have. */
  landedAt: number;
  /** It was the top of a push or merge, so CI should have run on it. */
  tip: boolean;
}

/** The newest `least` commits of the default branch, and all that are newer than the cursor. */
export async function readWindow(
  forge: ForgeReader,
  least: number,
  cursor?: Cursor,
): Promise<{ commits: Commit[]; gap?: WatchdogError }> {
  const settled = new Set(cursor?.settled);
  const commits: Commit[] = [];
  let reached = settled.size === 0;
  for await (const commit of forge.line()) {
    commits.push(commit);
    reached ||= settled.has(commit.sha) || settled.has(commit.parent ?? "");
    if (reached && commits.length >= least) break;
    if (commits.length >= LIMITS.newCommits) break;
  }
  if (reached) return { commits };
  // Either the branch was rewritten or it ran far ahead. Dates are the only way left to tell new commits from old.
  const older = commits.findIndex((commit, depth) => depth >= least && commit.committedAt < (cursor?.at ?? 0));
  if (older >= 0) return { commits: commits.slice(0, older) };
  return { commits, gap: commits.at(-1)?.parent ? overLimit(LIMITS.newCommits, "new commits") : undefined };
}

/**
 * A commit's own date may be long before its push. Where the forge does not say when it landed, it cannot have been
 * before its parent did, nor before the last cycle that did not see it.
 */
export function withLandings<T extends Commit>(
  commits: T[],
  arrivals: Arrival[],
  cursor: Cursor | undefined,
  now: number,
): (T & Landing)[] {
  const known = new Set([...(cursor?.settled ?? []), ...Object.keys(cursor?.seen ?? {})]);
  const landings: (T & Landing)[] = [];
  let floor = 0;
  for (const [depth, commit] of [...commits.entries()].reverse()) {
    const { merge, push } = arrivals[depth] ?? {};
    const seen = cursor?.seen[commit.sha];
    const isNew = !known.has(commit.sha) && known.has(commit.parent ?? "");
    if (cursor && isNew && !inFuture(cursor.at, now)) floor = Math.max(floor, cursor.at);
    const claimed = push?.at ?? merge?.mergedAt ?? seen?.landedAt ?? Math.max(floor, commit.committedAt);
    if (!inFuture(claimed, now)) floor = Math.max(floor, claimed);

    const loggedTip = push?.tip ?? merge?.tip;
    const wasOnTop = depth === 0 || seen?.tip === true || arrivals[depth - 1]?.merge !== undefined;
    const tip = loggedTip ? loggedTip === commit.sha : wasOnTop;
    landings.unshift({ ...commit, merge, push, tip, landedAt: Math.min(claimed, now) });
  }
  return landings;
}

/** A fast-forward merge moves the branch a moment before its pull request says merged, and its commits look old. */
export function maybeMerging(commits: Commit[], openHeads: string[], cursor: Cursor | undefined): Set<string> {
  const top = commits.findIndex((commit) => openHeads.includes(commit.sha));
  const unseen = cursor && top >= 0 ? commits.slice(top).filter((commit) => !cursor.seen[commit.sha]) : [];
  return new Set(unseen.map((commit) => commit.sha));
}

/** Moves past everything older than the oldest commit that is still `open`. */
export function advance(
  landings: (Commit & Landing)[],
  open: Set<string>,
  cursor: Cursor | undefined,
  now: number,
): Cursor {
  const done = trailing(landings, (commit) => !open.has(commit.sha));
  const above = new Set(landings.slice(0, landings.length - done.length).map((commit) => commit.sha));
  const settled = [...done.map((commit) => commit.sha), landings.at(-1)?.parent, ...(cursor?.settled ?? [])];
  return {
    at: now,
    settled: [...new Set(settled)]
      .filter((sha): sha is string => sha !== undefined && !above.has(sha))
      .slice(0, SETTLED_KEPT),
    seen: Object.fromEntries(landings.map(({ sha, landedAt, tip }) => [sha, { landedAt, tip }])),
  };
}
