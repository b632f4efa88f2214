import * as z from "zod";
import { memoise, once } from "../../model/collections.js";
import type { ForgeReader, Pull, PullTimeline, Review } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { issuesNamedIn } from "../../text/references.js";
import { time } from "../http/replies.js";
import { complete, type Page } from "../paging.js";
import { ACTOR, actorLogin, connection, type GitHubClient, nodes, PAGE, PAGE_INFO, under } from "./client.js";

const NEEDS = "pull-requests: read";
const REVIEWS_IN_BULK = 30;
const REVIEWS = `${PAGE_INFO} nodes { id state submittedAt authorCanPushToRepository author { ${ACTOR} } }`;

const VERDICTS = new Map<string, Review["verdict"]>([
  ["APPROVED", "approved"],
  ["CHANGES_REQUESTED", "changes"],
  ["COMMENTED", "commented"],
  ["DISMISSED", "dismissed"],
]);

const review = z.object({
  id: z.string(),
  state: z.string(),
  submittedAt: time.nullable(),
  authorCanPushToRepository: z.boolean(),
  author: actorLogin,
});

type ReviewRow = z.output<typeof review>;

const pull = (repository: string) =>
  z
    .object({
      number: z.number(),
      title: z.string(),
      body: z.string(),
      url: z.string(),
      author: actorLogin,
      headRefOid: z.string(),
      headRefName: z.string(),
      isDraft: z.boolean(),
      isInMergeQueue: z.boolean(),
      reviewDecision: z.string().nullable(),
      createdAt: time,
      reviews: connection(review),
    })
    .transform(({ body, headRefOid, headRefName, isDraft, isInMergeQueue, reviewDecision, reviews, ...same }) => {
      const awaitsReview = reviewDecision === "REVIEW_REQUIRED" || reviewDecision === "CHANGES_REQUESTED";
      const issues = issuesNamedIn([same.title, body], repository);
      const model: Pull = {
        ...same,
        issues,
        head: headRefOid,
        branch: headRefName,
        draft: isDraft,
        queued: isInMergeQueue,
        awaitsReview,
      };
      return { model, reviews, decided: reviewDecision === "APPROVED" };
    });

const commit = under(["oid"], z.string()).nullish();

const timeline = z
  .object({
    ready: nodes(z.object({ createdAt: time })),
    pushes: nodes(z.object({ commit, beforeCommit: commit, afterCommit: commit })),
  })
  .transform(
    ({ ready, pushes }): PullTimeline => ({
      readyAt: ready[0]?.createdAt,
      commits: pushes.flatMap((item) =>
        [item.commit, item.beforeCommit, item.afterCommit].filter((sha) => typeof sha === "string"),
      ),
    }),
  );

export function githubPulls(
  client: GitHubClient,
  repository: string,
): Pick<ForgeReader, "openPulls" | "reviews" | "pullTimeline"> {
  const listing = once(() =>
    client.queryList(
      {
        fields: `pullRequests(states: OPEN, first: ${PAGE}, after: $after) { ${PAGE_INFO} nodes {
          number title body url author { ${ACTOR} } headRefOid headRefName isDraft isInMergeQueue
          reviewDecision createdAt reviews(first: ${REVIEWS_IN_BULK}) { ${REVIEWS} } } }`,
        schema: under(["pullRequests"], connection(pull(repository))),
        needs: NEEDS,
      },
      { limit: LIMITS.openPulls, things: "open pull requests", key: ({ model }) => model.number },
    ),
  );
  const listed = once(async () => new Map((await listing()).items.map((one) => [one.model.number, one])));

  const allReviews = async (number: number, first?: Page<ReviewRow, string>): Promise<ReviewRow[]> => {
    if (first && !first.next) return first.items;
    const fields = `pullRequest(number: ${number}) { reviews(first: ${PAGE}, after: $after) { ${REVIEWS} } }`;
    const query = { fields, schema: under(["pullRequest", "reviews"], connection(review)), needs: NEEDS };
    return complete(client.queryList(query, { limit: LIMITS.reviews, things: "reviews", key: ({ id }) => id }));
  };

  return {
    async openPulls() {
      const { items, gap } = await listing();
      return { items: items.map(({ model }) => model), gap };
    },

    reviews: memoise(async (number) => {
      const known = (await listed()).get(number);
      return (await allReviews(number, known?.reviews)).flatMap(
        ({ state, submittedAt, author, authorCanPushToRepository }) => {
          const verdict = VERDICTS.get(state);
          // An app is never said to be able to push, yet GitHub's own decision may count its approval.
          const binding = authorCanPushToRepository || (verdict === "approved" && known?.decided === true);
          return verdict && submittedAt ? { reviewer: author, verdict, binding, at: submittedAt } : [];
        },
      );
    }),

    pullTimeline: client.batched({
      field: (number: number) => `pullRequest(number: ${number}) { ...Timeline }`,
      fragments: `fragment Timeline on PullRequest {
        ready: timelineItems(last: 1, itemTypes: [READY_FOR_REVIEW_EVENT]) { nodes { ... on ReadyForReviewEvent { createdAt } } }
        pushes: timelineItems(last: ${PAGE}, itemTypes: [PULL_REQUEST_COMMIT, HEAD_REF_FORCE_PUSHED_EVENT]) { nodes {
          ... on PullRequestCommit { commit { oid } }
          ... on HeadRefForcePushedEvent { beforeCommit { oid } afterCommit { oid } } } } }`,
      schema: timeline,
      needs: NEEDS,
    }),
  };
}
