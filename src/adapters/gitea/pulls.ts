import * as z from "zod";
import type { Listing, Pull, PullTimeline, Review } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { parseJson } from "../../text/json.js";
import { issuesNamedIn } from "../../text/references.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import { type GiteaClient, user } from "./client.js";

/** The server's default prefixes. */
const DRAFT_TITLE = /^(?:WIP:|\[WIP\])/i;

const VERDICTS = new Map<string, Review["verdict"]>([
  ["APPROVED", "approved"],
  ["REQUEST_CHANGES", "changes"],
  ["COMMENT", "commented"],
]);

const pull = (repository: string) =>
  z
    .object({
      number: z.number(),
      title: z.string(),
      body: z.string().nullish(),
      html_url: z.string(),
      user,
      draft: z.boolean().optional(),
      head: z.object({ sha: z.string(), label: z.string().optional() }),
      created_at: time,
    })
    .transform(
      (row): Pull => ({
        number: row.number,
        title: row.title,
        url: row.html_url,
        author: row.user?.login,
        head: row.head.sha,
        // Unlike `ref`, this keeps the name once the branch is deleted.
        branch: row.head.label,
        draft: row.draft ?? DRAFT_TITLE.test(row.title),
        queued: false,
        awaitsReview: false,
        issues: issuesNamedIn([row.title, row.body ?? ""], repository),
        createdAt: row.created_at,
      }),
    );

const review = z.object({
  id: z.number(),
  user,
  state: z.string(),
  official: z.boolean(),
  dismissed: z.boolean(),
  submitted_at: time,
});

const event = z.object({
  type: z.string(),
  body: z.string().default(""),
  old_title: z.string().default(""),
  new_title: z.string().default(""),
  user,
  created_at: time,
});

export function readOpenPulls(client: GiteaClient, repository: string): Promise<Listing<Pull>> {
  const bounds = { limit: LIMITS.openPulls, things: "open pull requests", key: (one: Pull) => one.number };
  return client.list("/pulls", rows(pull(repository)), bounds, { state: "open" });
}

export function readPull(client: GiteaClient, repository: string, number: number): Promise<Pull> {
  return client.json(`/pulls/${number}`, pull(repository));
}

/** A stale approval is kept: unless protection dismisses it, it still allows the merge. */
export async function readReviews(client: GiteaClient, number: number): Promise<Review[]> {
  const bounds = { limit: LIMITS.reviews, things: "reviews", key: (row: z.output<typeof review>) => row.id };
  const all = await complete(client.list(`/pulls/${number}/reviews`, rows(review), bounds));
  return all.flatMap((row) => {
    const verdict = VERDICTS.get(row.state);
    if (!verdict) return [];
    return {
      reviewer: row.user?.login,
      verdict: row.dismissed ? "dismissed" : verdict,
      binding: row.official,
      at: row.submitted_at,
    };
  });
}

/** Asked for no page, the server sends the whole timeline. Its pages are cut short by hidden rows and have no total. */
export function readTimeline(client: GiteaClient, number: number): Promise<z.output<typeof event>[]> {
  return client.json(`/issues/${number}/timeline`, rows(event));
}

const pushBody = z.object({ commit_ids: z.array(z.string().regex(/^[0-9a-f]+$/)) });

function pushedCommits(body: string): string[] {
  return pushBody.safeParse(parseJson(body)).data?.commit_ids ?? [];
}

export async function readPullTimeline(client: GiteaClient, number: number): Promise<PullTimeline> {
  const events = await readTimeline(client, number);
  const ready = events.findLast(
    ({ type, old_title, new_title }) =>
      type === "change_title" && DRAFT_TITLE.test(old_title) && !DRAFT_TITLE.test(new_title),
  );
  return {
    readyAt: ready?.created_at,
    commits: events.filter(({ type }) => type === "pull_push").flatMap(({ body }) => pushedCommits(body)),
  };
}
