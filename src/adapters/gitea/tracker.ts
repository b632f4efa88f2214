// Reads and writes the watchdog's own issues, comments and labels on Gitea or Forgejo.
import * as z from "zod";
import { once } from "../../model/collections.js";
import { ignoreNotFound, RefusedError } from "../../model/errors.js";
import { type Issue, IssueBlockedError, type Tracker } from "../../model/tracker.js";
import { LIST_LIMITS, listOf, nested, requireComplete } from "../forge/client.js";
import type { ForgeAccess } from "../forge/connection.js";
import { commentSchemaWith, explainLock, toIssueState } from "../forge/repository.js";
import { GiteaClient, toActor, userSchema } from "./client.js";
import { readClosing } from "./closing.js";
import { giteaTicketEditor, issueSchema, labelSchema, readLabels, readNewestIssues } from "./tickets.js";

const commentSchema = commentSchemaWith(userSchema.transform(toActor));

/** The route for one account's permission is only for admins. Anyone may list the accounts that can be assigned. */
async function hasWriteAccess(client: GiteaClient, login: string): Promise<boolean | undefined> {
  const path = `/collaborators/${encodeURIComponent(login)}/permission`;
  const permission = await ignoreNotFound(client.json(path, nested(["permission"], z.string())), [401, 403, 404]);
  if (permission !== undefined) return ["owner", "admin", "write"].includes(permission);
  const writers = await ignoreNotFound(client.json("/assignees", listOf(userSchema)), [401, 403, 404]);
  return writers?.some((user) => user?.login.toLowerCase() === login.toLowerCase());
}

export function giteaTracker(access: ForgeAccess): Tracker {
  const client = new GiteaClient(access);
  const listIssues = (query: Record<string, string>): Promise<Issue[]> =>
    requireComplete(client.list("/issues", listOf(issueSchema), LIST_LIMITS.issues, { type: "issues", ...query }));

  return {
    self: once(() => client.readSelf()),
    labels: async () => (await readLabels(client)).labels,
    tickets: giteaTicketEditor(client),

    async labeledIssues({ name }) {
      const issues = await listIssues({ state: "all", labels: name });
      // The server ignores a filter on a label that it does not know, and then returns every issue.
      return issues.filter(({ labels }) => labels.some((label) => label.name === name));
    },

    openIssues: () => listIssues({ state: "open" }),
    newestIssues: () => readNewestIssues(client, issueSchema),
    issue: (number) => ignoreNotFound(client.json(`/issues/${number}`, issueSchema)),
    openIssueCount: () => client.json("", nested(["open_issues_count"], z.number())),
    closing: (number) => readClosing(client, number),
    commentsSince: (time) =>
      client.list("/issues/comments", listOf(commentSchema), LIST_LIMITS.newComments, {
        since: new Date(time).toISOString(),
      }),
    hasWriteAccess: (login) => hasWriteAccess(client, login),
    presentNameOf: (repository) =>
      ignoreNotFound(
        new GiteaClient({ ...access, repository }).json("", nested(["full_name"], z.string())),
        [403, 404],
      ),
    // This route ignores paging, and always sends every comment.
    comments: (number) => client.json(`/issues/${number}/comments`, listOf(commentSchema)),

    createLabel: ({ color, ...rest }) =>
      client.json("/labels", labelSchema, { method: "POST", body: { ...rest, color: `#${color}` } }),
    createIssue: ({ labels, ...rest }) =>
      client.json("/issues", issueSchema, { method: "POST", body: { ...rest, labels: labels.map(({ id }) => id) } }),

    async editIssue(number, { body, open, labels }) {
      try {
        await client.send(`/issues/${number}`, { method: "PATCH", body: { body, state: toIssueState(open) } });
      } catch (error) {
        const isBlocked = open === false && error instanceof RefusedError && error.status === 412;
        throw isBlocked ? new IssueBlockedError("It depends on an issue that is still open.") : error;
      }
      // Labels need a request of their own, because PATCH accepts them but ignores them.
      if (labels)
        await client.send(`/issues/${number}/labels`, { method: "PUT", body: { labels: labels.map(({ id }) => id) } });
    },

    createComment: (number, body) =>
      client.json(`/issues/${number}/comments`, commentSchema, { method: "POST", body: { body } }).catch(explainLock),

    async editComment(id, body) {
      await client.send(`/issues/comments/${id}`, { method: "PATCH", body: { body } });
    },

    async deleteComment(id) {
      await client.send(`/issues/comments/${id}`, { method: "DELETE" });
    },
  };
}
