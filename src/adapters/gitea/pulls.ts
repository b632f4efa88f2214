// Reads pull requests from Gitea or Forgejo, with their reviews and timelines.
import * as z from "zod";
import type { MergedPull, Pull, PullTimeline, Review } from "../../model/forge.js";
import type { Listing } from "../../model/listing.js";
import { DAY } from "../../model/time.js";
import { parseJson } from "../../text/json.js";
import { issuesMeantToClose, issuesNamedIn } from "../../text/references.js";
import { LIST_LIMITS, listOf, requireComplete, timestamp } from "../forge/client.js";
import { type GiteaClient, userSchema } from "./client.js";

/** The title prefixes that mark a draft, as the server has them by default. */
const DRAFT_TITLE = /^(?:WIP:|\[WIP\])/i;

const VERDICTS = new Map<string, Review["verdict"]>([
  ["APPROVED", "approved"],
  ["REQUEST_CHANGES", "changes"],
  ["COMMENT", "commented"],
]);

/** By default, Gitea checks a pull request that has been inactive this long for conflicts only once it is viewed. */
const CONFLICT_CHECK_STOPS_AFTER = 7 * DAY;

/** The server also calls a pull request unmergeable until it has checked it. One that holds all of its base cannot conflict. */
function conflictsOf(mergeable: boolean, holdsBase: boolean, updatedAt: number): boolean | undefined {
  if (mergeable || holdsBase) return false;
  return Date.now() - updatedAt < CONFLICT_CHECK_STOPS_AFTER ? true : undefined;
}

const pullSchema = (repository: string): z.ZodType<Pull> =>
  z
    .object({
      number: z.number(),
      title: z.string(),
      body: z.string().nullish(),
      html_url: z.string(),
      user: userSchema,
      draft: z.boolean().optional(),
      head: z.object({ sha: z.string(), label: z.string().optional() }),
      base: z.object({ ref: z.string(), sha: z.string() }).nullish(),
      merge_base: z.string().nullish(),
      mergeable: z.boolean().default(true),
      labels: listOf(z.object({ name: z.string() })).default([]),
      created_at: timestamp,
      updated_at: timestamp.default(0),
    })
    .transform((pull) => ({
      number: pull.number,
      title: pull.title,
      url: pull.html_url,
      author: pull.user?.login,
      head: pull.head.sha,
      // Unlike `ref`, `label` keeps the branch's name after the branch is deleted.
      branch: pull.head.label,
      base: pull.base?.ref ?? "",
      mergeBase: pull.merge_base ?? undefined,
      labels: pull.labels.map(({ name }) => name),
      conflicts: conflictsOf(pull.mergeable, pull.merge_base === pull.base?.sha, pull.updated_at),
      draft: pull.draft ?? DRAFT_TITLE.test(pull.title),
      queued: false,
      awaitsReview: false,
      issues: issuesNamedIn([pull.title, pull.body ?? ""], repository),
      closes: issuesMeantToClose([pull.title, pull.body ?? ""], repository),
      createdAt: pull.created_at,
    }));

const closedPullSchema = z.object({
  number: z.number(),
  title: z.string(),
  html_url: z.string(),
  user: userSchema,
  pull_request: z.object({ merged_at: timestamp.nullish() }).nullish(),
});

const reviewSchema = z.object({
  id: z.number(),
  user: userSchema,
  state: z.string(),
  official: z.boolean(),
  dismissed: z.boolean(),
  submitted_at: timestamp,
});

const eventSchema = z.object({
  type: z.string(),
  body: z.string().default(""),
  old_title: z.string().default(""),
  new_title: z.string().default(""),
  label: z.object({ name: z.string() }).nullish(),
  ref_action: z.string().default(""),
  ref_commit_sha: z.string().default(""),
  ref_issue: closedPullSchema.extend({ body: z.string().nullish() }).nullish().catch(undefined),
  dependent_issue: z.object({ number: z.number() }).nullish(),
  user: userSchema,
  created_at: timestamp,
});

/** The body of a `pull_push` event is JSON that lists the pushed commits. */
const pushBodySchema = z.object({ commit_ids: z.array(z.string().regex(/^[0-9a-f]+$/)) });

export async function readOpenPulls(client: GiteaClient): Promise<Listing<Pull>> {
  if (!(await client.settings()).has_pull_requests) return { items: [] };
  return client.list("/pulls", listOf(pullSchema(client.repository)), LIST_LIMITS.openPulls, { state: "open" });
}

/** Asks the route for issues, because the one for pull requests cannot filter by time, and runs git for each item. */
export async function readMergedPulls(client: GiteaClient, since: number): Promise<Listing<MergedPull>> {
  if (!(await client.settings()).has_pull_requests) return { items: [] };
  const query = { type: "pulls", state: "closed", since: new Date(since).toISOString() };
  const closed = await client.list("/issues", listOf(closedPullSchema), LIST_LIMITS.mergedPulls, query);
  const items = closed.items.flatMap(({ number, title, html_url: url, user, pull_request }) => {
    const mergedAt = pull_request?.merged_at;
    return mergedAt && mergedAt > since ? { number, title, url, author: user?.login, mergedAt } : [];
  });
  return { ...closed, items };
}

export function readPull(client: GiteaClient, number: number): Promise<Pull> {
  return client.json(`/pulls/${number}`, pullSchema(client.repository));
}

/** An approval of an earlier commit is kept, because it allows the merge unless branch protection dismisses it. */
export async function readReviews(client: GiteaClient, number: number): Promise<Review[]> {
  const listing = client.list(`/pulls/${number}/reviews`, listOf(reviewSchema), LIST_LIMITS.reviews);
  return (await requireComplete(listing)).flatMap(({ user, state, official, dismissed, submitted_at: at }) => {
    const verdict = VERDICTS.get(state);
    if (!verdict) return [];
    return { reviewer: user?.login, verdict: dismissed ? "dismissed" : verdict, countsTowardsMerge: official, at };
  });
}

export type TimelineEvent = z.output<typeof eventSchema>;

/** Asks for the whole timeline at once, because hidden events shorten its pages and the server gives no total. */
export function readTimeline(client: GiteaClient, number: number): Promise<TimelineEvent[]> {
  return client.json(`/issues/${number}/timeline`, listOf(eventSchema));
}

export async function readPullTimeline(client: GiteaClient, number: number): Promise<PullTimeline> {
  const events = await readTimeline(client, number);
  const readyEvent = events.findLast(
    ({ type, old_title, new_title }) =>
      type === "change_title" && DRAFT_TITLE.test(old_title) && !DRAFT_TITLE.test(new_title),
  );
  const pushes = events.filter(({ type }) => type === "pull_push");
  const commits = pushes.flatMap(({ body }) => pushBodySchema.safeParse(parseJson(body)).data?.commit_ids ?? []);
  return { readyAt: readyEvent?.created_at, pushedAt: pushes.at(-1)?.created_at, commits };
}
