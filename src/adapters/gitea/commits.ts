// Reads the default branch's commits from Gitea or Forgejo, and finds the pull request that merged each commit.
import * as z from "zod";
import { ignoreNotFound } from "../../model/errors.js";
import type { Branch, Commit, CommitOrigin, ForgeReader, Merge } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { listOf, requireComplete, timestamp } from "../forge/client.js";
import { firstParentWalker } from "../forge/repository.js";
import { BARE_COMMITS, type GiteaClient, userSchema } from "./client.js";

const commitSchema = z
  .object({
    sha: z.string(),
    html_url: z.string(),
    commit: z.object({
      message: z.string(),
      author: z.object({ email: z.string(), date: timestamp }),
      committer: z.object({ date: timestamp }),
    }),
    committer: userSchema,
    parents: listOf(z.object({ sha: z.string() })),
  })
  .transform(({ sha, html_url: url, commit: { message, author, committer }, committer: user, parents }) => {
    const title = message.trim().split("\n", 1)[0] ?? "";
    const parent = parents[0]?.sha;
    const commit: Commit = { sha, parent, title, committedAt: committer.date, login: user?.login, url };
    // The fingerprint recognises a commit after a rebase, which changes only its SHA and committer.
    return { commit, fingerprint: `${author.email} ${author.date} ${title}` };
  });

const pullSchema = z.object({
  number: z.number(),
  title: z.string(),
  html_url: z.string(),
  merged: z.boolean(),
  merged_at: timestamp.nullish(),
  merged_by: userSchema,
  base: z.object({ ref: z.string() }),
  head: z.object({ ref: z.string(), sha: z.string() }),
});

const refsSchema = listOf(z.object({ ref: z.string(), object: z.object({ sha: z.string() }) }));

export function giteaCommits(
  client: GiteaClient,
  readBranch: () => Promise<Branch>,
): Pick<ForgeReader, "firstParentCommits" | "commitOrigins"> {
  const fingerprints = new Map<string, string>();
  const readHistory = async (sha: string): Promise<Commit[]> => {
    const query = { sha, page: 1, limit: await client.pageSize(), ...BARE_COMMITS };
    const entries = await client.json("/commits", listOf(commitSchema), { query });
    for (const { commit, fingerprint } of entries) fingerprints.set(commit.sha, fingerprint);
    return entries.map(({ commit }) => commit);
  };

  return {
    firstParentCommits: firstParentWalker(readBranch, readHistory),

    // The forge links only the last commit of a merge to its pull request. The earlier commits of a rebase or
    // fast-forward merge come right before that commit, and are recognised by comparing them with the pull request's.
    async commitOrigins(commits) {
      const branch = await readBranch();
      const merges = await Promise.all(commits.map(({ sha }) => readMergeEndingAt(client, sha, branch.name)));
      const origins: CommitOrigin[] = [];
      let merge: Merge | undefined;
      let unmatchedFingerprints: string[] | undefined;
      for (const [index, { sha }] of commits.entries()) {
        if (merges[index]) {
          [merge, unmatchedFingerprints] = [merges[index], undefined];
        } else if (merge) {
          unmatchedFingerprints ??= await readPullFingerprints(client, merge.number);
          const match = unmatchedFingerprints.indexOf(fingerprints.get(sha) ?? "");
          if (match >= 0) unmatchedFingerprints.splice(match, 1);
          else merge = undefined;
        }
        origins.push({ merge });
      }
      return origins;
    },
  };
}

async function readMergeEndingAt(client: GiteaClient, sha: string, branch: string): Promise<Merge | undefined> {
  const pull = await ignoreNotFound(client.json(`/commits/${sha}/pull`, pullSchema));
  if (!pull?.merged || !pull.merged_at || pull.base.ref !== branch) return undefined;
  const { number, title, html_url: url, merged_at: mergedAt } = pull;
  // A merged pull request's `head` moves if its branch is used again, but the pull request's own ref does not.
  const pullRef = `refs/pull/${number}/head`;
  const refs = pull.head.ref === pullRef ? [] : await ignoreNotFound(client.json(`/git/${pullRef}`, refsSchema));
  const head = refs?.find(({ ref }) => ref === pullRef)?.object.sha ?? pull.head.sha;
  return { number, title, url, head, tip: sha, mergedAt, mergedBy: pull.merged_by?.login };
}

async function readPullFingerprints(client: GiteaClient, number: number): Promise<string[]> {
  const listing = client.list(
    `/pulls/${number}/commits`,
    listOf(commitSchema),
    { max: LIMITS.newCommits, noun: "commits in a pull request", key: ({ commit }) => commit.sha },
    { files: false, verification: false },
  );
  return (await requireComplete(listing)).map(({ fingerprint }) => fingerprint);
}
