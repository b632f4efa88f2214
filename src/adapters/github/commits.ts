import * as z from "zod";
import { orAbsent } from "../../model/errors.js";
import type { Arrival, Commit, Merge, Push } from "../../model/forge.js";
import { rows, time } from "../http/replies.js";
import { commitField, type GitHubClient, nodes, PAGE, under } from "./client.js";

const HISTORY_PAGE = 50;

const oid = under(["oid"], z.string());

const commit = z
  .object({
    oid: z.string(),
    messageHeadline: z.string(),
    committedDate: time,
    url: z.string(),
    author: z.object({ user: z.object({ login: z.string() }).nullable() }).nullable(),
    parents: nodes(oid),
  })
  .transform(
    (row): Commit => ({
      sha: row.oid,
      parent: row.parents[0],
      title: row.messageHeadline,
      committedAt: row.committedDate,
      login: row.author?.user?.login,
      url: row.url,
    }),
  );

const pull = z.object({
  number: z.number(),
  title: z.string(),
  url: z.string(),
  mergedAt: time.nullable(),
  baseRefName: z.string(),
  headRefOid: z.string(),
  mergeCommit: oid.nullable(),
  repository: z.object({ nameWithOwner: z.string() }),
});

const activity = z.object({
  before: z.string(),
  after: z.string(),
  timestamp: time,
  activity_type: z.string(),
  actor: z.object({ login: z.string() }).nullable(),
});

type Update = z.output<typeof activity>;

const VIA = new Map<string, Push["via"]>([
  ["pr_merge", "merge"],
  ["merge_queue_merge", "queue"],
]);

export function readHistory(client: GitHubClient, sha: string): Promise<Commit[]> {
  const fields = "oid messageHeadline committedDate url author { user { login } } parents(first: 1) { nodes { oid } }";
  return client.query({
    fields: commitField(sha, `history(first: ${HISTORY_PAGE}) { nodes { ${fields} } }`),
    schema: under(["object", "history"], nodes(commit)),
    needs: "contents: read",
  });
}

/** Gives each commit the update that brought it, from that update's `after` down to its `before`. */
function pushesOf(line: Commit[], updates: Update[]): (Push | undefined)[] {
  let current: Update | undefined;
  return line.map(({ sha }) => {
    // Newest first, so this is the first time that the commit was on top.
    current = updates.findLast(({ after }) => after === sha) ?? (current?.before === sha ? undefined : current);
    if (!current) return undefined;
    return {
      tip: current.after,
      at: current.timestamp,
      login: current.actor?.login,
      via: VIA.get(current.activity_type) ?? "push",
    };
  });
}

export async function readArrivals(
  client: GitHubClient,
  line: Commit[],
  branch: string,
  repository: string,
): Promise<Arrival[]> {
  const pullsOf = client.batched({
    field: (sha: string) => commitField(sha, "...Pulls"),
    fragments: `fragment Pulls on Commit { associatedPullRequests(first: 20) { nodes {
      number title url mergedAt baseRefName headRefOid mergeCommit { oid } repository { nameWithOwner } } } }`,
    schema: under(["associatedPullRequests"], nodes(pull)),
    needs: "pull-requests: read",
  });
  const mergeOf = async ({ sha }: Commit): Promise<Merge | undefined> => {
    // A fork is also told of its parent's pull requests.
    const found = (await pullsOf(sha)).find(
      (one) => one.mergedAt && one.baseRefName === branch && one.repository.nameWithOwner === repository,
    );
    if (!found?.mergedAt) return undefined;
    const { number, title, url, headRefOid: head, mergeCommit, mergedAt } = found;
    return { number, title, url, head, tip: mergeCommit ?? undefined, mergedAt };
  };
  // The log adds who pushed and when. Where it is not offered, the commits' own word has to do.
  const log = client.rest("GET /activity", rows(activity), "contents: read", {
    ref: `refs/heads/${branch}`,
    per_page: PAGE,
  });
  const [merges, updates] = await Promise.all([Promise.all(line.map(mergeOf)), orAbsent(log, [403, 404])]);
  return pushesOf(line, updates ?? []).map((push, depth) => ({ merge: merges[depth], push }));
}
