// Reads and writes the watchdog's own issues, comments and labels on GitHub.
import * as z from "zod";
import { once } from "../../model/collections.js";
import { ignoreNotFound } from "../../model/errors.js";
import type { Label } from "../../model/labels.js";
import { LIMITS } from "../../model/limits.js";
import type { Closing, Issue, Tracker } from "../../model/tracker.js";
import { commitChange, pullChange } from "../../text/format.js";
import { readMarker } from "../../text/marker.js";
import { byId, LIST_LIMITS, listOf, nested, requireComplete, timestamp } from "../forge/client.js";
import type { ForgeAccess } from "../forge/connection.js";
import { commentSchemaWith, explainLock, toIssueState } from "../forge/repository.js";
import {
  ACTOR_FIELDS,
  actorSchema,
  connection,
  GitHubClient,
  nodes,
  PAGE_INFO,
  PAGE_SIZE,
  restActorSchema,
} from "./client.js";
import { issuePages, labelSchema, READ, readFromBothEnds, readLabels, WRITE } from "./issue-lists.js";
import { githubTicketEditor } from "./tickets.js";

const WRITE_COMMENT = "issues: write, and pull-requests: write to comment on a pull request";
const COMMENT_LIMIT = { max: LIMITS.comments, noun: "comments", key: byId };

const ISSUE_FIELDS = `number title body url state createdAt closedAt author { ${ACTOR_FIELDS} } comments { totalCount } labels(first: ${PAGE_SIZE}) { nodes { name } }`;
const issueSchema: z.ZodType<Issue> = z
  .object({
    number: z.number(),
    title: z.string(),
    body: z.string(),
    url: z.string(),
    state: z.string(),
    createdAt: timestamp,
    closedAt: timestamp.nullable(),
    author: actorSchema,
    comments: nested(["totalCount"], z.number()),
    labels: nodes(labelSchema),
  })
  .transform(({ state, closedAt, ...rest }) => ({ ...rest, open: state === "OPEN", closedAt: closedAt ?? undefined }));

const markerSchema = z
  .object({ number: z.number(), body: z.string() })
  .transform(({ number, body }) => ({ number, hasMarker: readMarker(body) !== undefined }));

const createdIssueSchema = z.object({
  number: z.number(),
  html_url: z.string(),
  user: restActorSchema,
  labels: listOf(labelSchema),
  created_at: timestamp,
});

const commentSchema = commentSchemaWith(restActorSchema);

const CLOSING_FIELDS = `actor { ${ACTOR_FIELDS} } closer { ... on Commit { oid url } ... on PullRequest { number url } }`;
const closingSchema: z.ZodType<Closing> = z
  .object({
    actor: actorSchema,
    closer: z
      .object({ oid: z.string().optional(), number: z.number().optional(), url: z.string().default("") })
      .nullish(),
  })
  .transform(({ actor, closer }) => {
    const { oid, number, url = "" } = closer ?? {};
    return { actor, change: number ? pullChange(number, url) : oid ? commitChange(oid, url) : undefined };
  });

export function githubTracker(access: ForgeAccess): Tracker {
  const client = new GitHubClient(access);
  const labelNames = (labels: Label[] | undefined): string[] | undefined => labels?.map(({ name }) => name);
  const loadIssue = client.batched({
    field: (number: number) => `issue(number: ${number}) { ${ISSUE_FIELDS} }`,
    schema: issueSchema.nullable(),
    permission: READ,
    alwaysFetch: true,
  });
  const readIssue: Tracker["issue"] = async (number) => (await ignoreNotFound(loadIssue(number))) ?? undefined;

  return {
    self: once(() => client.viewer()),
    labels: () => readLabels(client),
    tickets: githubTicketEditor(client),
    issue: readIssue,

    labeledIssues({ name }) {
      const fields = `issues(labels: [${JSON.stringify(name)}], first: ${PAGE_SIZE}, after: $after) { ${PAGE_INFO} nodes { ${ISSUE_FIELDS} } }`;
      const schema = nested(["issues"], connection(issueSchema));
      return requireComplete(client.queryList({ fields, schema, permission: READ }, LIST_LIMITS.issues));
    },

    // A list with labels costs twice the quota, so only issues with the watchdog's hidden marker are read in full.
    async openIssues() {
      const pages = issuePages(client, { state: "OPEN" }, "number body", markerSchema);
      const listed = await requireComplete(readFromBothEnds(pages, LIST_LIMITS.issues));
      const reads = listed.filter((issue) => issue.hasMarker).map(({ number }) => readIssue(number));
      return (await Promise.all(reads)).filter((issue) => issue !== undefined);
    },

    newestIssues: () =>
      client.query({
        fields: `issues(first: ${PAGE_SIZE}, orderBy: {field: CREATED_AT, direction: DESC}) { nodes { ${ISSUE_FIELDS} } }`,
        schema: nested(["issues"], nodes(issueSchema)),
        permission: READ,
      }),

    openIssueCount: () =>
      client.query({
        fields: "issues(states: [OPEN], first: 1) { totalCount }",
        schema: nested(["issues", "totalCount"], z.number()),
        permission: READ,
      }),

    closing: client.batched({
      field: (number: number) =>
        `issue(number: ${number}) { timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { ${CLOSING_FIELDS} } } } }`,
      schema: nested(["timelineItems"], nodes(closingSchema)).transform(([closing]) => closing ?? {}),
      permission: READ,
      alwaysFetch: true,
    }),

    commentsSince: (time) =>
      client.restList("GET /issues/comments", listOf(commentSchema), READ, LIST_LIMITS.newComments, {
        since: new Date(time).toISOString().replace(/\.\d+/, ""),
      }),

    // The role `maintain` is given as `write`, and `triage` as `read`.
    async hasWriteAccess(username) {
      const schema = nested(["permission"], z.string());
      const read = client.rest("GET /collaborators/{username}/permission", schema, "metadata: read", { username });
      const permission = await ignoreNotFound(read, [403, 404]);
      return permission === undefined ? undefined : ["admin", "write"].includes(permission);
    },

    presentNameOf(repository) {
      const query = {
        fields: "nameWithOwner",
        schema: nested(["nameWithOwner"], z.string()),
        permission: "metadata: read",
      };
      return ignoreNotFound(new GitHubClient({ ...access, repository }).query(query), [403, 404]);
    },

    comments(issue_number) {
      const route = "GET /issues/{issue_number}/comments";
      return requireComplete(client.restList(route, listOf(commentSchema), READ, COMMENT_LIMIT, { issue_number }));
    },

    createLabel: (label) => client.rest("POST /labels", labelSchema, WRITE, label),

    async createIssue({ title, body, labels }) {
      const parameters = { title, body, labels: labelNames(labels) };
      const created = await client.rest("POST /issues", createdIssueSchema, WRITE, parameters);
      const { number, html_url: url, user: author, created_at: createdAt } = created;
      return { number, title, body, url, open: true, author, labels: created.labels, comments: 0, createdAt };
    },

    editIssue(issue_number, { body, open, labels }) {
      const parameters = { issue_number, body, state: toIssueState(open), labels: labelNames(labels) };
      return client.write("PATCH /issues/{issue_number}", WRITE, parameters);
    },

    createComment: (issue_number, body) =>
      client
        .rest("POST /issues/{issue_number}/comments", commentSchema, WRITE_COMMENT, { issue_number, body })
        .catch(explainLock),
    editComment: (id, body) => client.write("PATCH /issues/comments/{id}", WRITE_COMMENT, { id, body }),
    deleteComment: (id) => client.write("DELETE /issues/comments/{id}", WRITE_COMMENT, { id }),
  };
}
