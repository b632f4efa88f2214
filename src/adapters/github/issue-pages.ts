import * as z from "zod";
import { attempt, failed, overLimit, type WatchdogError } from "../../model/errors.js";
import type { Listing } from "../../model/forge.js";
import type { Bounds, Page } from "../paging.js";
import { connection, type GitHubClient, PAGE, PAGE_INFO, under } from "./client.js";

export interface Filter {
  state: "OPEN" | "CLOSED";
  labels?: string[];
  filterBy?: { since?: string; type?: string };
}

type End = "ASC" | "DESC";

export type ReadPage<T> = (end: End, after?: string) => Promise<Page<T, string> & { totalCount: number }>;

/** In the order they were created, so that new issues and closed ones leave a cursor where it was. */
export function issuePages<T>(client: GitHubClient, filter: Filter, fields: string, row: z.ZodType<T>): ReadPage<T> {
  const { state, labels, filterBy } = filter;
  const matching = `states: ${state}${labels ? ", labels: $labels" : ""}${filterBy ? ", filterBy: $filterBy" : ""}`;
  const schema = under(["issues"], z.intersection(connection(row), z.object({ totalCount: z.number() })));
  return (end, after) =>
    client.query({
      fields: `issues(${matching}, orderBy: {field: CREATED_AT, direction: ${end}}, first: ${PAGE}, after: $after) {
        totalCount ${PAGE_INFO} nodes { ${fields} } }`,
      variables: {
        after: ["String", after],
        ...(labels && { labels: ["[String!]", labels] }),
        ...(filterBy && { filterBy: ["IssueFilters", filterBy] }),
      },
      schema,
      needs: "issues: read",
      joins: true,
    });
}

/** Pages can only be read one after another, so a long list is read from both ends, two pages to a query. */
export async function fromBothEnds<T>(
  read: ReadPage<T>,
  { limit, things, key }: Bounds<T>,
  likelyLong = false,
): Promise<Listing<T>> {
  const found = new Map<unknown, T>();
  const listing = (gap?: WatchdogError): Listing<T> => ({ items: [...found.values()].slice(0, limit), gap });
  const cursors = new Map<End, string | undefined>();
  for (let long = likelyLong; ; ) {
    const ends: End[] = long ? ["ASC", "DESC"] : ["ASC"];
    const pages = await Promise.all(
      ends.map(async (end) => [end, await attempt(read(end, cursors.get(end)))] as const),
    );
    let finished = false;
    for (const [end, page] of pages) {
      if (failed(page)) continue;
      const met = page.items.some((item) => found.has(key(item)));
      for (const item of page.items) found.set(key(item), item);
      finished ||= met || page.next === undefined || page.items.length === 0 || found.size >= page.totalCount;
      long = page.totalCount - found.size > PAGE;
      cursors.set(end, page.next);
    }
    const gap = pages.map(([, page]) => page).find(failed);
    if (gap && found.size === 0) throw gap;
    if (found.size > limit) return listing(overLimit(limit, things));
    if (finished || gap) return listing(gap);
  }
}

/** At most `count` pages. After a gap, `next` is the page that failed. */
export async function somePages<T>(
  read: ReadPage<T>,
  count: number,
  cursor?: string,
): Promise<Listing<T> & { next?: string }> {
  let { items, next } = await read("ASC", cursor);
  for (let pages = 1; pages < count && next !== undefined; pages++) {
    const page = await attempt(read("ASC", next));
    if (failed(page)) return { items, next, gap: page };
    [items, next] = [[...items, ...page.items], page.next];
  }
  return { items, next };
}
