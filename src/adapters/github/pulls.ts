// Reads pull requests from GitHub: the open ones, with their reviews and timelines, and those that were merged.
import * as z from "zod";
import { maxOfKnown, memoize, once } from "../../model/collections.js";
import type { ForgeReader, MergedPull, Pull, PullTimeline, Review } from "../../model/forge.js";
import type { Listing } from "../../model/listing.js";
import { issuesMeantToClose, issuesNamedIn } from "../../text/references.js";
import { LIST_LIMITS, nested, requireComplete, timestamp } from "../forge/client.js";
import { ACTOR_FIELDS, connection, type GitHubClient, loginSchema, nodes, PAGE_INFO, PAGE_SIZE } from "./client.js";

const READ = "pull-requests: read";
/** This many reviews come with each listed pull request. A pull request with more needs a query of its own. */
const MAX_LISTED_REVIEWS = 30;

const MAX_LABELS = 50;

/** GitHub works out whether a pull request conflicts only once it is asked, and until then says UNKNOWN. */
const CONFLICTS = new Map([
  ["CONFLICTING", true],
  ["MERGEABLE", false],
]);

const VERDICTS = new Map<string, Review["verdict"]>([
  ["APPROVED", "approved"],
  ["CHANGES_REQUESTED", "changes"],
  ["COMMENTED", "commented"],
  ["DISMISSED", "dismissed"],
]);

const REVIEW_PAGE_FIELDS = `${PAGE_INFO} nodes { id state submittedAt authorCanPushToRepository author { ${ACTOR_FIELDS} } }`;
const reviewPageSchema = connection(
  z.object({
    id: z.string(),
    state: z.string(),
    submittedAt: timestamp.nullable(),
    authorCanPushToRepository: z.boolean(),
    author: loginSchema,
  }),
);

const REVIEWS_FIELDS = `reviewDecision reviews(first: ${MAX_LISTED_REVIEWS}) { ${REVIEW_PAGE_FIELDS} }`;
const reviewsSchema = z.object({ reviewDecision: z.string().nullable(), reviews: reviewPageSchema });

const pullSchema = reviewsSchema.extend({
  number: z.number(),
  title: z.string(),
  body: z.string(),
  url: z.string(),
  author: loginSchema,
  headRefOid: z.string(),
  headRefName: z.string(),
  isDraft: z.boolean(),
  isInMergeQueue: z.boolean(),
  baseRefName: z.string(),
  mergeable: z.string(),
  labels: nodes(nested(["name"], z.string())).nullable(),
  createdAt: timestamp,
});

const shaSchema = nested(["oid"], z.string()).nullish();

function isMerge(push?: { commit?: { parents: number } | null }): boolean {
  return (push?.commit?.parents ?? 1) > 1;
}

const timelineSchema: z.ZodType<PullTimeline> = z
  .object({
    ready: nodes(z.object({ createdAt: timestamp })),
    // A conversion to a draft has no field here, so it withdraws the request before it.
    requests: nodes(z.object({ createdAt: timestamp.optional() })),
    pushes: nodes(
      z.object({
        commit: z
          .object({ oid: z.string(), committedDate: timestamp, parents: nested(["totalCount"], z.number()) })
          .nullish(),
        beforeCommit: shaSchema,
        afterCommit: shaSchema,
        createdAt: timestamp.optional(),
      }),
    ),
  })
  .transform(({ ready, requests, pushes }) => ({
    readyAt: ready[0]?.createdAt,
    reviewRequestedAt: requests[0]?.createdAt,
    pushedAt: pushes.at(-1)?.createdAt,
    committedAt: pushes.at(-1)?.commit?.committedDate,
    changedAt: isMerge(pushes.at(-1))
      ? maxOfKnown(
          ...pushes.filter((push) => !isMerge(push)).map((push) => push.createdAt ?? push.commit?.committedDate),
        )
      : undefined,
    commits: pushes.flatMap((push) =>
      [push.commit?.oid, push.beforeCommit, push.afterCommit].flatMap((sha) => sha ?? []),
    ),
  }));

const mergedPullSchema = pullSchema
  .pick({ number: true, title: true, url: true, author: true })
  .extend({ mergedAt: timestamp, updatedAt: timestamp });

/** GitHub cannot order by the time of the merge. A merge is an update, so the list is read back to the first older update. */
async function readMergedPulls(client: GitHubClient, since: number): Promise<Listing<MergedPull>> {
  const fields = `pullRequests(states: MERGED, orderBy: { field: UPDATED_AT, direction: DESC }, first: ${PAGE_SIZE}, after: $after) {
    ${PAGE_INFO} nodes { number title url author { ${ACTOR_FIELDS} } mergedAt updatedAt } }`;
  const { items, incomplete } = await client.queryList(
    { fields, schema: nested(["pullRequests"], connection(mergedPullSchema)), permission: READ },
    { ...LIST_LIMITS.mergedPulls, isEnough: (pulls) => pulls.some(({ updatedAt }) => updatedAt < since) },
  );
  return { items: items.filter(({ mergedAt }) => mergedAt > since), incomplete };
}

export function githubPulls(
  client: GitHubClient,
): Pick<ForgeReader, "openPulls" | "mergedPulls" | "reviews" | "pullTimeline" | "pullDetails"> {
  const readListing = once(() => {
    const fields = `pullRequests(states: OPEN, first: ${PAGE_SIZE}, after: $after) { ${PAGE_INFO} nodes {
          number title body url author { ${ACTOR_FIELDS} } headRefOid headRefName isDraft isInMergeQueue
          baseRefName mergeable labels(first: ${MAX_LABELS}) { nodes { name } } createdAt ${REVIEWS_FIELDS} } }`;
    const entrySchema = pullSchema.transform((row) => toEntry(row, client.repository));
    const schema = nested(["pullRequests"], connection(entrySchema));
    return client.queryList({ fields, schema, permission: READ }, LIST_LIMITS.openPulls);
  });
  const listedReviews = new Map<number, z.output<typeof reviewsSchema>>();
  const readFirstReviews = client.batched({
    field: (number: number) => `pullRequest(number: ${number}) { ...Reviews }`,
    fragments: `fragment Reviews on PullRequest { ${REVIEWS_FIELDS} }`,
    schema: reviewsSchema,
    permission: READ,
  });
  const readAllReviews = (number: number) => {
    const fields = `pullRequest(number: ${number}) { reviews(first: ${PAGE_SIZE}, after: $after) { ${REVIEW_PAGE_FIELDS} } }`;
    const schema = nested(["pullRequest", "reviews"], reviewPageSchema);
    return requireComplete(client.queryList({ fields, schema, permission: READ }, LIST_LIMITS.reviews));
  };

  return {
    async openPulls() {
      const { items, incomplete } = await readListing();
      for (const entry of items) listedReviews.set(entry.number, entry);
      return { items: items.map(({ pull }) => pull), incomplete };
    },

    mergedPulls: memoize((since) => readMergedPulls(client, since)),

    pullDetails: client.batched({
      field: (number: number) =>
        `pullRequest(number: ${number}) { author { ${ACTOR_FIELDS} } branch: headRefName labels(first: ${MAX_LABELS}) { nodes { name } } }`,
      schema: z.object({
        author: loginSchema,
        branch: z.string(),
        labels: pullSchema.shape.labels.transform((names) => names ?? []),
      }),
      permission: READ,
    }),

    reviews: memoize(async (number) => {
      const { reviews: firstPage, reviewDecision } = listedReviews.get(number) ?? (await readFirstReviews(number));
      const reviews = firstPage.next ? await readAllReviews(number) : firstPage.items;
      return reviews.flatMap(({ state, submittedAt, author, authorCanPushToRepository }): Review | [] => {
        const verdict = VERDICTS.get(state);
        // GitHub never reports that an app can push, but its review decision may still count the app's review.
        const countsTowardsMerge = authorCanPushToRepository || state === reviewDecision;
        return verdict && submittedAt ? { reviewer: author, verdict, countsTowardsMerge, at: submittedAt } : [];
      });
    }),

    pullTimeline: client.batched({
      field: (number: number) => `pullRequest(number: ${number}) { ...Timeline }`,
      fragments: `fragment Timeline on PullRequest {
        ready: timelineItems(last: 1, itemTypes: [READY_FOR_REVIEW_EVENT]) { nodes { ... on ReadyForReviewEvent { createdAt } } }
        requests: timelineItems(last: 1, itemTypes: [REVIEW_REQUESTED_EVENT, CONVERT_TO_DRAFT_EVENT]) { nodes {
          ... on ReviewRequestedEvent { createdAt } } }
        pushes: timelineItems(last: ${PAGE_SIZE}, itemTypes: [PULL_REQUEST_COMMIT, HEAD_REF_FORCE_PUSHED_EVENT]) { nodes {
          ... on PullRequestCommit { commit { oid committedDate parents { totalCount } } }
          ... on HeadRefForcePushedEvent { createdAt beforeCommit { oid } afterCommit { oid } } } } }`,
      schema: timelineSchema,
      permission: READ,
    }),
  };
}

/** Converts a listed pull request, and keeps its first page of reviews beside it. */
function toEntry(row: z.output<typeof pullSchema>, repository: string) {
  const { number, title, url, author, createdAt, reviewDecision, reviews } = row;
  const pull: Pull = {
    ...{ number, title, url, author, createdAt },
    issues: issuesNamedIn([title, row.body], repository),
    closes: issuesMeantToClose([row.body], repository),
    head: row.headRefOid,
    branch: row.headRefName,
    base: row.baseRefName,
    labels: row.labels ?? [],
    conflicts: CONFLICTS.get(row.mergeable),
    draft: row.isDraft,
    queued: row.isInMergeQueue,
    awaitsReview: reviewDecision === "REVIEW_REQUIRED" || reviewDecision === "CHANGES_REQUESTED",
  };
  return { number, pull, reviews, reviewDecision };
}
