// Holds the parts of reading a repository's branch and issues that are the same on every forge.
import * as z from "zod";
import { memoize } from "../../model/collections.js";
import { RefusedError, WatchdogError } from "../../model/errors.js";
import type { Branch, Commit } from "../../model/forge.js";
import type { Actor, Mention, Ticket } from "../../model/tickets.js";
import { type Comment, IssueBlockedError } from "../../model/tracker.js";
import { readMarker } from "../../text/marker.js";
import { falseReferenceIn, parentNamedIn, taskListIn } from "../../text/references.js";
import { timestamp } from "./client.js";

export function emptyRepositoryError(repository: string): WatchdogError {
  return new WatchdogError(
    `${repository} is empty, so there is nothing to audit. Push a first commit to its default branch.`,
  );
}

/** Follows first parents from the head, because forges mix the commits of merged branches into a branch's history. */
export function firstParentWalker(
  readBranch: () => Promise<Branch>,
  readHistory: (sha: string) => Promise<Commit[]>,
): () => AsyncIterable<Commit> {
  const commits = new Map<string, Commit>();
  const readHistoryOnce = memoize(readHistory);
  return async function* () {
    const visited = new Set<string>();
    for (let sha: string | undefined = (await readBranch()).head; sha && !visited.has(sha); ) {
      if (!commits.has(sha)) for (const commit of await readHistoryOnce(sha)) commits.set(commit.sha, commit);
      const commit: Commit | undefined = commits.get(sha);
      if (!commit) throw new WatchdogError(`The forge did not list commit ${sha}. The next cycle tries again.`);
      visited.add(sha);
      yield commit;
      sha = commit.parent;
    }
  };
}

/** Extracts the facts that the audits need from an issue's body, so that the body need not be kept. */
export function parseTicketBody(
  body: string,
  repository: string,
): Pick<Ticket, "hasMarker" | "namedParent" | "taskList"> {
  const tasks = taskListIn(body, repository);
  return {
    hasMarker: readMarker(body) !== undefined,
    namedParent: parentNamedIn(body, repository),
    taskList: tasks.length > 0 ? tasks : undefined,
  };
}

/** Corrects the forge's record of a reference to `issue` by the pull request's `texts`, in which it also reads quotations. */
export function mentionAsMeant(mention: Mention, texts: string[], issue: number, repository: string): Mention[] {
  const fault = falseReferenceIn(texts, issue, repository);
  return fault === "quoted" ? [] : [{ ...mention, closes: mention.closes && !fault }];
}

/** Parses a comment on an issue or a pull request, which both kinds of forge give in this form. */
export function commentSchemaWith(author: z.ZodType<Actor | undefined>): z.ZodType<Comment> {
  return z
    .object({
      id: z.number(),
      html_url: z.string(),
      body: z.string().default(""),
      user: author,
      created_at: timestamp,
      updated_at: timestamp,
    })
    .transform(({ id, html_url, body, user, created_at: createdAt, updated_at: updatedAt }) => {
      const number = Number(/\/(\d+)#[^/]*$/.exec(html_url)?.[1] ?? 0);
      return { id, number, body, author: user, createdAt, updatedAt };
    });
}

/** Many repositories lock each issue once it is closed, and a job's token may not comment on a locked one. */
export function explainLock(error: unknown): never {
  const isLocked = error instanceof RefusedError && error.status === 403 && /\blocked\b/i.test(error.message);
  throw isLocked ? new IssueBlockedError("The conversation is locked. Unlock it, for the watchdog to comment.") : error;
}

/** Returns the `state` field of a request that edits an issue. Undefined leaves the state as it is. */
export function toIssueState(open: boolean | undefined): "open" | "closed" | undefined {
  return open === undefined ? undefined : open ? "open" : "closed";
}
