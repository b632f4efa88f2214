import * as z from "zod";
import { once } from "../../model/collections.js";
import { orAbsent } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Comment, Issue, Tracker } from "../../model/tracker.js";
import type { Access } from "../connection.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import { readSelf, toActor } from "./accounts.js";
import { GiteaClient, user } from "./client.js";
import { label, readLabels } from "./labels.js";
import { readTimeline } from "./pulls.js";
import { giteaTicketEditor } from "./ticket-editor.js";
import { issueFields } from "./ticket-rows.js";

const issue = issueFields
  .extend({
    labels: rows(label),
    comments: z.number(),

    closed_at: time.nullish(),
  })
  .transform(
    (row): Issue => ({
      number: row.number,
      title: row.title,
      body: row.body ?? "",
      url: row.html_url,
      open: row.state === "open",
      author: toActor(row.user),
      labels: row.labels,
      comments: row.comments,
      createdAt: row.created_at,
      closedAt: row.closed_at ?? undefined,
    }),
  );

const comment = z
  .object({ id: z.number(), body: z.string(), user })
  .transform((row): Comment => ({ id: row.id, body: row.body, author: toActor(row.user) }));

export function giteaTracker(access: Access): Tracker {
  const client = new GiteaClient(access);
  const issuesWhere = (query: Record<string, string>): Promise<Issue[]> => {
    const bounds = { limit: LIMITS.openIssues, things: "issues", key: (one: Issue) => one.number };
    return complete(client.list("/issues", rows(issue), bounds, { type: "issues", ...query }));
  };

  return {
    self: once(async () => (access.token ? readSelf(client) : undefined)),
    labels: async () => (await readLabels(client, access.repository)).labels,
    tickets: giteaTicketEditor(client, access.repository),

    // The server drops a filter that it does not know, and then answers with every issue.
    labelledIssues: async ({ name }) =>
      (await issuesWhere({ state: "all", labels: name })).filter(({ labels }) =>
        labels.some((one) => one.name === name),
      ),
    openIssues: () => issuesWhere({ state: "open" }),
    newestIssues: async () =>
      client.json("/issues", rows(issue), {
        query: { type: "issues", state: "all", page: 1, limit: await client.pageSize() },
      }),
    issue: (number) => orAbsent(client.json(`/issues/${number}`, issue)),
    closer: async (number) =>
      toActor((await readTimeline(client, number)).findLast(({ type }) => type === "close")?.user),
    // This route ignores paging, and always sends everything.
    comments: (number) => client.json(`/issues/${number}/comments`, rows(comment)),

    createLabel: ({ color, ...rest }) =>
      client.json("/labels", label, { method: "POST", body: { ...rest, color: `#${color}` } }),
    createIssue: ({ labels, ...rest }) =>
      client.json("/issues", issue, { method: "POST", body: { ...rest, labels: labels.map(({ id }) => id) } }),

    async editIssue(number, { body, open, labels }) {
      const state = open === undefined ? undefined : open ? "open" : "closed";
      await client.send(`/issues/${number}`, { method: "PATCH", body: { body, state } });
      // PATCH accepts labels and ignores them.
      if (labels)
        await client.send(`/issues/${number}/labels`, { method: "PUT", body: { labels: labels.map(({ id }) => id) } });
    },

    createComment: (number, body) =>
      client.json(`/issues/${number}/comments`, comment, { method: "POST", body: { body } }),

    async editComment(id, body) {
      await client.send(`/issues/comments/${id}`, { method: "PATCH", body: { body } });
    },

    async deleteComment(id) {
      await client.send(`/issues/comments/${id}`, { method: "DELETE" });
    },
  };
}
