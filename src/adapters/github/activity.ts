// Reads what was done in a GitHub repository after some time, and by whom, with one request for each kind of activity.
import * as z from "zod";
import type { Activity, ActivityKind } from "../../model/agent-runs.js";
import { overLimitError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Listing } from "../../model/listing.js";
import { byId, listOf, timestamp } from "../forge/client.js";
import { ACTOR_FIELDS, actorSchema, type GitHubClient, nodes, PAGE_SIZE, restActorSchema } from "./client.js";

const MAX_THREADS = 50;

const THREAD_FIELDS = `updatedAt createdAt author { ${ACTOR_FIELDS} } lastEditedAt editor { ${ACTOR_FIELDS} }
  timelineItems(last: 20, itemTypes: [LABELED_EVENT]) { nodes { ... on LabeledEvent { createdAt actor { ${ACTOR_FIELDS} } } } }`;
const LATEST = `first: ${MAX_THREADS}, orderBy: { field: UPDATED_AT, direction: DESC }`;
/** A comment on a line is part of a review, so reviews cover those too. */
const THREADS_QUERY = `issues(${LATEST}) { nodes { ${THREAD_FIELDS} } }
  pullRequests(${LATEST}, states: [OPEN, CLOSED, MERGED]) { nodes { ${THREAD_FIELDS}
    reviews(last: 50) { nodes { submittedAt author { ${ACTOR_FIELDS} } } } } }`;

const threadsSchema = nodes(
  z.object({
    updatedAt: timestamp,
    createdAt: timestamp,
    author: actorSchema,
    lastEditedAt: timestamp.nullable(),
    editor: actorSchema,
    timelineItems: nodes(z.object({ createdAt: timestamp, actor: actorSchema })),
    reviews: nodes(z.object({ submittedAt: timestamp.nullable(), author: actorSchema })).default([]),
  }),
);

const commentSchema = z.object({
  id: z.number(),
  user: restActorSchema,
  body: z.string().default(""),
  created_at: timestamp,
  updated_at: timestamp,
});

/** A comment counts when it was made and when it was last edited, since an agent may keep one comment up to date. */
async function readComments(client: GitHubClient, since: number): Promise<Listing<Activity>> {
  const limit = { max: LIMITS.recentComments, noun: "recent comments", key: byId };
  const parameters = { since: new Date(since).toISOString(), sort: "updated", direction: "asc" };
  const listing = await client.restList(
    "GET /issues/comments",
    listOf(commentSchema),
    "issues: read",
    limit,
    parameters,
  );
  const items = listing.items.flatMap(({ user, body, created_at, updated_at }) =>
    [created_at, updated_at].map((at) => ({ at, actor: user, comment: body })),
  );
  return { ...listing, items };
}

async function readThreads(client: GitHubClient, since: number): Promise<Listing<Activity>> {
  const schema = z.object({ issues: threadsSchema, pullRequests: threadsSchema });
  const lists = Object.values(await client.query({ fields: THREADS_QUERY, schema, permission: "pull-requests: read" }));
  const items = lists
    .flat()
    .flatMap((thread): Activity[] => [
      { at: thread.createdAt, actor: thread.author },
      { at: thread.lastEditedAt ?? 0, actor: thread.editor },
      ...thread.timelineItems.map(({ createdAt, actor }) => ({ at: createdAt, actor })),
      ...thread.reviews.map(({ submittedAt, author }) => ({ at: submittedAt ?? 0, actor: author })),
    ]);
  const hasMore = lists.some((list) => (list[MAX_THREADS - 1]?.updatedAt ?? 0) > since);
  return { items, incomplete: hasMore ? overLimitError(MAX_THREADS, "updated issues or pull requests") : undefined };
}

async function readPushes(client: GitHubClient, since: number): Promise<Listing<Activity>> {
  const schema = listOf(z.object({ timestamp, actor: restActorSchema }));
  const pushes = await client.rest("GET /activity", schema, "contents: read", { per_page: PAGE_SIZE });
  const items = pushes.map(({ timestamp: at, actor }) => ({ at, actor }));
  const hasMore = (items[PAGE_SIZE - 1]?.at ?? 0) > since;
  return { items, incomplete: hasMore ? overLimitError(PAGE_SIZE, "recent pushes") : undefined };
}

export function readActivity(client: GitHubClient, kind: ActivityKind, since: number): Promise<Listing<Activity>> {
  return { comments: readComments, threads: readThreads, pushes: readPushes }[kind](client, since);
}
