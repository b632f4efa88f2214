// Reads the default branch's commits from GitHub, and the pull request or push that brought each commit there.

import * as z from "zod";
import { reachableFrom } from "../../model/collections.js";
import { ignoreNotFound } from "../../model/errors.js";
import type { BranchUpdate, Commit, CommitOrigin, Merge } from "../../model/forge.js";
import { listOf, nested, timestamp } from "../forge/client.js";
import { commitField, type GitHubClient, nodes, PAGE_SIZE } from "./client.js";

const HISTORY_PAGE_SIZE = 50;

const ACTIVITY_TYPES = new Map<string, BranchUpdate["via"]>([
  ["pr_merge", "merge"],
  ["merge_queue_merge", "queue"],
]);

const commitSchema: z.ZodType<Commit> = z
  .object({
    oid: z.string(),
    messageHeadline: z.string(),
    committedDate: timestamp,
    url: z.string(),
    author: z.object({ user: z.object({ login: z.string() }).nullable() }).nullable(),
    parents: nodes(nested(["oid"], z.string())),
  })
  .transform((commit) => ({
    sha: commit.oid,
    parent: commit.parents[0],
    title: commit.messageHeadline,
    committedAt: commit.committedDate,
    login: commit.author?.user?.login,
    url: commit.url,
  }));

const pullSchema = z.object({
  number: z.number(),
  title: z.string(),
  url: z.string(),
  mergedAt: timestamp.nullable(),
  mergedBy: nested(["login"], z.string()).nullish(),
  baseRefName: z.string(),
  headRefName: z.string(),
  headRefOid: z.string(),
  mergeCommit: nested(["oid"], z.string()).nullable(),
  repository: z.object({ nameWithOwner: z.string() }),
});

type MergedPull = z.output<typeof pullSchema>;

/** An entry of the activity log, which records that the branch moved from the commit `before` to `after`. */
const activitySchema = z.object({
  before: z.string(),
  after: z.string(),
  timestamp,
  activity_type: z.string(),
  actor: z.object({ login: z.string() }).nullable(),
});

type Activity = z.output<typeof activitySchema>;

export function readCommitHistory(client: GitHubClient, sha: string): Promise<Commit[]> {
  const fields = "oid messageHeadline committedDate url author { user { login } } parents(first: 1) { nodes { oid } }";
  return client.query({
    fields: commitField(sha, `history(first: ${HISTORY_PAGE_SIZE}) { nodes { ${fields} } }`),
    schema: nested(["object", "history"], nodes(commitSchema)),
    permission: "contents: read",
  });
}

export async function readCommitOrigins(
  client: GitHubClient,
  commits: Commit[],
  branch: string,
  repository: string,
): Promise<CommitOrigin[]> {
  const readPulls = client.batched({
    field: (sha: string) => commitField(sha, "...Pulls"),
    fragments: `fragment Pulls on Commit { associatedPullRequests(first: 20) { nodes {
      number title url mergedAt mergedBy { login } baseRefName headRefName headRefOid
      mergeCommit { oid } repository { nameWithOwner } } } }`,
    schema: nested(["associatedPullRequests"], nodes(pullSchema)),
    permission: "pull-requests: read",
  });
  // In a fork, GitHub also lists the parent repository's pull requests.
  const readMerged = async ({ sha }: Commit): Promise<MergedPull[]> =>
    (await readPulls(sha)).filter((pull) => pull.mergedAt && pull.repository.nameWithOwner === repository);
  // The activity log says who pushed and when. If it cannot be read, the audits use each commit's author and date.
  const parameters = { ref: `refs/heads/${branch}`, per_page: PAGE_SIZE };
  const readLog = client.rest("GET /activity", listOf(activitySchema), "contents: read", parameters);
  const [pulls, log] = await Promise.all([Promise.all(commits.map(readMerged)), ignoreNotFound(readLog, [403, 404])]);
  const shas = new Set(commits.map(({ sha }) => sha));
  const stackBases = branchesStackedOn(branch, pulls.flat());

  return matchPushes(commits, log ?? []).map((push, index) => {
    // A stack lands at once, and its upper pull requests keep their own base. A merge into another branch that was then
    // pushed to this one looks the same, so the log must show a merge, or else the bases must lead down to this branch.
    const isInStack = ({ mergeCommit, baseRefName }: MergedPull): boolean =>
      shas.has(mergeCommit ?? "") && (push ? push.via !== "push" : stackBases.has(baseRefName));
    const merged = pulls[index]?.find(({ baseRefName }) => baseRefName === branch) ?? pulls[index]?.find(isInStack);
    return { merge: merged && toMerge(merged), push };
  });
}

/** Returns `branch`, the head branches of the pull requests into it, the head branches of those into them, and so on. */
function branchesStackedOn(branch: string, pulls: MergedPull[]): Set<string> {
  return reachableFrom([branch], (base) =>
    pulls.flatMap((pull) => (pull.baseRefName === base ? pull.headRefName : [])),
  );
}

function toMerge({ number, title, url, headRefOid: head, mergeCommit, mergedAt, mergedBy }: MergedPull): Merge {
  return {
    number,
    title,
    url,
    head,
    tip: mergeCommit ?? undefined,
    mergedAt: mergedAt ?? 0,
    mergedBy: mergedBy ?? undefined,
  };
}

/** Finds the log entry for each commit. An entry covers the commits in the range `before..after`. */
function matchPushes(commits: Commit[], log: Activity[]): (BranchUpdate | undefined)[] {
  let entry: Activity | undefined;
  return commits.map(({ sha }) => {
    // The log is newest first, so the last match is the first time that the commit was the branch's head.
    entry = log.findLast(({ after }) => after === sha) ?? (entry?.before === sha ? undefined : entry);
    if (!entry) return undefined;
    const via = ACTIVITY_TYPES.get(entry.activity_type) ?? "push";
    return { tip: entry.after, at: entry.timestamp, login: entry.actor?.login, via };
  });
}
