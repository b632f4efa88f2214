import { failed, overLimit, WatchdogError } from "../model/errors.js";
import type { Commit, Listing } from "../model/forge.js";

export interface Page<T, Cursor> {
  items: T[];
  /** Absent on the last page. */
  next?: Cursor;
}

export interface Bounds<T> {
  limit: number;
  /** What is being listed, for the message at the limit. */
  things: string;
  key(item: T): unknown;
}

/**
 * Reads pages until the last, or until one brings nothing new, which is what a server that ignores paging looks like.
 * A page that fails after the first is a gap in the list rather than an error.
 */
export async function listPages<T, Cursor>(
  read: (cursor?: Cursor) => Promise<Page<T, Cursor>>,
  { limit, things, key }: Bounds<T>,
): Promise<Listing<T>> {
  const found = new Map<unknown, T>();
  let page = await read();
  for (;;) {
    const before = found.size;
    for (const item of page.items) found.set(key(item), item);
    if (found.size > limit) return { items: [...found.values()].slice(0, limit), gap: overLimit(limit, things) };
    if (page.next === undefined || found.size === before) return { items: [...found.values()] };
    try {
      page = await read(page.next);
    } catch (error) {
      if (failed(error)) return { items: [...found.values()], gap: error };
      throw error;
    }
  }
}

/** For a list that is of no use in part. */
export async function complete<T>(listing: Promise<Listing<T>>): Promise<T[]> {
  const { items, gap } = await listing;
  if (gap) throw gap;
  return items;
}

/** Forges list a branch's history with the commits of merged branches mixed in, so the line is picked out here. */
export function firstParentLine(
  head: () => Promise<string>,
  historyFrom: (sha: string) => Promise<Commit[]>,
): () => AsyncIterable<Commit> {
  const known = new Map<string, Commit>();
  return async function* line() {
    const walked = new Set<string>();
    for (let sha: string | undefined = await head(); sha && !walked.has(sha); ) {
      if (!known.has(sha)) for (const commit of await historyFrom(sha)) known.set(commit.sha, commit);
      const commit: Commit | undefined = known.get(sha);
      if (!commit) throw new WatchdogError(`The forge did not list commit ${sha}. The next cycle tries again.`);
      walked.add(sha);
      yield commit;
      sha = commit.parent;
    }
  };
}
