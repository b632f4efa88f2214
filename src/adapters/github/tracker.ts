import * as z from "zod";
import { once } from "../../model/collections.js";
import { orAbsent } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Comment, Issue, Label, Tracker } from "../../model/tracker.js";
import { readMarker } from "../../text/marker.js";
import type { Access } from "../connection.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import { toActor } from "./accounts.js";
import { ACTOR, actorLogin, connection, GitHubClient, nodes, PAGE, PAGE_INFO, under } from "./client.js";
import { fromBothEnds, issuePages } from "./issue-pages.js";
import { label, readLabels } from "./labels.js";
import { githubTicketEditor } from "./ticket-editor.js";
import { READ, WRITE } from "./ticket-rows.js";

const COMMENT = "issues: write, and pull-requests: write to comment on a pull request";
const ISSUE = `number title body url state createdAt closedAt author { ${ACTOR} } comments { totalCount } labels(first: ${PAGE}) { nodes { name } }`;

const restActor = z
  .object({ login: z.string() })
  .nullable()
  .transform((user) => toActor(user?.login));

const issue = z
  .object({
    number: z.number(),
    title: z.string(),
    body: z.string(),
    url: z.string(),
    state: z.string(),
    createdAt: time,
    closedAt: time.nullable(),
    author: actorLogin.transform(toActor),
    comments: under(["totalCount"], z.number()),
    labels: nodes(label),
  })
  .transform(
    ({ state, closedAt, ...same }): Issue => ({ ...same, open: state === "OPEN", closedAt: closedAt ?? undefined }),
  );

const createdIssue = z.object({
  number: z.number(),
  html_url: z.string(),
  user: restActor,
  labels: rows(label),
  created_at: time,
});

const comment = z
  .object({ id: z.number(), body: z.string().default(""), user: restActor })
  .transform(({ id, body, user }): Comment => ({ id, body, author: user }));

export function githubTracker(access: Access): Tracker {
  const client = new GitHubClient(access);
  const names = (labels: Label[] | undefined): string[] | undefined => labels?.map(({ name }) => name);
  const lookUp = client.batched({
    field: (number: number) => `issue(number: ${number}) { ${ISSUE} }`,
    schema: issue.nullable(),
    needs: READ,
    fresh: true,
  });
  const readIssue = async (number: number): Promise<Issue | undefined> => (await orAbsent(lookUp(number))) ?? undefined;

  return {
    self: once(() => client.viewer()),

    labels: () => readLabels(client),
    tickets: githubTicketEditor(client, access.repository),

    labelledIssues({ name }) {
      const fields = `issues(labels: [${JSON.stringify(name)}], first: ${PAGE}, after: $after) { ${PAGE_INFO} nodes { ${ISSUE} } }`;
      const bounds = { limit: LIMITS.openIssues, things: "issues", key: (one: Issue) => one.number };
      return complete(client.queryList({ fields, schema: under(["issues"], connection(issue)), needs: READ }, bounds));
    },

    // With their labels they would cost twice as much, so only those that may be ours are read in full.
    async openIssues() {
      const row = z
        .object({ number: z.number(), body: z.string() })
        .transform(({ number, body }) => ({ number, marked: readMarker(body) !== undefined }));
      const bounds = { limit: LIMITS.openIssues, things: "issues", key: (one: z.output<typeof row>) => one.number };
      const all = await complete(fromBothEnds(issuePages(client, { state: "OPEN" }, "number body", row), bounds));
      const found = await Promise.all(all.filter(({ marked }) => marked).map(({ number }) => readIssue(number)));
      return found.filter((one) => one !== undefined);
    },

    newestIssues: () =>
      client.query({
        fields: `issues(first: ${PAGE}, orderBy: {field: CREATED_AT, direction: DESC}) { nodes { ${ISSUE} } }`,
        schema: under(["issues"], nodes(issue)),
        needs: READ,
      }),
    issue: readIssue,

    closer: client.batched({
      field: (number: number) =>
        `issue(number: ${number}) { timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { actor { ${ACTOR} } } } } }`,
      schema: under(["timelineItems"], nodes(under(["actor"], actorLogin))).transform(([login]) => toActor(login)),
      needs: READ,
      fresh: true,
    }),

    comments(issue_number) {
      const bounds = { limit: LIMITS.comments, things: "comments", key: (one: Comment) => one.id };
      return complete(
        client.restList("GET /issues/{issue_number}/comments", rows(comment), READ, bounds, { issue_number }),
      );
    },

    createLabel: (wanted) => client.rest("POST /labels", label, WRITE, wanted),

    async createIssue({ title, body, labels }) {
      const made = await client.rest("POST /issues", createdIssue, WRITE, { title, body, labels: names(labels) });
      const { number, html_url: url, user: author, created_at: createdAt } = made;
      return { number, title, body, url, open: true, author, labels: made.labels, comments: 0, createdAt };
    },

    async editIssue(issue_number, { body, open, labels }) {
      const state = open === undefined ? undefined : open ? "open" : "closed";
      await client.rest("PATCH /issues/{issue_number}", z.unknown(), WRITE, {
        issue_number,
        body,
        state,
        labels: names(labels),
      });
    },

    createComment: (issue_number, body) =>
      client.rest("POST /issues/{issue_number}/comments", comment, COMMENT, { issue_number, body }),

    async editComment(comment_id, body) {
      await client.rest("PATCH /issues/comments/{comment_id}", z.unknown(), COMMENT, { comment_id, body });
    },

    async deleteComment(comment_id) {
      await client.rest("DELETE /issues/comments/{comment_id}", z.unknown(), COMMENT, { comment_id });
    },
  };
}
