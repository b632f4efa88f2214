import * as z from "zod";
import { orAbsent } from "../../model/errors.js";
import type { Arrival, Commit, Merge } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { rows, time } from "../http/replies.js";
import { complete } from "../paging.js";
import { type GiteaClient, user } from "./client.js";

const commit = z
  .object({
    sha: z.string(),
    html_url: z.string(),
    commit: z.object({
      message: z.string(),
      author: z.object({ email: z.string(), date: time }),
      committer: z.object({ date: time }),
    }),
    committer: user,
    parents: rows(z.object({ sha: z.string() })),
  })
  .transform(({ sha, html_url, commit: { message, author, committer }, committer: account, parents }) => {
    const title = message.trim().split("\n", 1)[0] ?? "";
    const model: Commit = {
      sha,
      parent: parents[0]?.sha,
      title,
      committedAt: committer.date,
      login: account?.login,
      url: html_url,
    };
    // A rebase changes the SHA and the committer, and keeps these.
    return { model, authorship: `${author.email} ${author.date} ${title}` };
  });

const pull = z.object({
  number: z.number(),
  title: z.string(),
  html_url: z.string(),
  merged: z.boolean(),
  merged_at: time.nullish(),
  base: z.object({ ref: z.string() }),
  head: z.object({ ref: z.string(), sha: z.string() }),
});

const refs = rows(z.object({ ref: z.string(), object: z.object({ sha: z.string() }) }));

export class GiteaCommits {
  readonly #client: GiteaClient;
  readonly #authorship = new Map<string, string>();

  constructor(client: GiteaClient) {
    this.#client = client;
  }

  async historyFrom(sha: string): Promise<Commit[]> {
    const query = {
      sha,
      page: 1,
      limit: await this.#client.pageSize(),
      stat: false,
      files: false,
      verification: false,
    };
    const commits = await this.#client.json("/commits", rows(commit), { query });
    for (const { model, authorship } of commits) this.#authorship.set(model.sha, authorship);
    return commits.map(({ model }) => model);
  }

  /**
   * The forge links only the last commit of a merge to its pull request. The earlier commits of a rebase or
   * fast-forward merge lie right below that one, and are recognised by comparing them with the pull request's own.
   */
  async arrivals(line: Commit[], branch: string): Promise<Arrival[]> {
    const tips = await Promise.all(line.map(({ sha }) => this.#mergeEndingAt(sha, branch)));
    const arrivals: Arrival[] = [];
    let above: Merge | undefined;
    let unmatched: string[] | undefined;
    for (const [depth, { sha }] of line.entries()) {
      if (tips[depth]) {
        [above, unmatched] = [tips[depth], undefined];
      } else if (above) {
        unmatched ??= await this.#authorshipsIn(above.number);
        const match = unmatched.indexOf(this.#authorship.get(sha) ?? "");
        if (match >= 0) unmatched.splice(match, 1);
        else above = undefined;
      }
      arrivals.push({ merge: above });
    }
    return arrivals;
  }

  async #mergeEndingAt(sha: string, branch: string): Promise<Merge | undefined> {
    const found = await orAbsent(this.#client.json(`/commits/${sha}/pull`, pull));
    if (!found?.merged || !found.merged_at || found.base.ref !== branch) return undefined;
    return {
      number: found.number,
      title: found.title,
      url: found.html_url,
      head: await this.#headAtMerge(found),
      tip: sha,
      mergedAt: found.merged_at,
    };
  }

  /** A merged pull request goes on showing its branch's head, which moves if the branch is used again. */
  async #headAtMerge({ number, head }: z.output<typeof pull>): Promise<string> {
    const frozen = `refs/pull/${number}/head`;
    if (head.ref === frozen) return head.sha;
    const found = await orAbsent(this.#client.json(`/git/${frozen}`, refs));
    return found?.find(({ ref }) => ref === frozen)?.object.sha ?? head.sha;
  }

  async #authorshipsIn(number: number): Promise<string[]> {
    const bounds = {
      limit: LIMITS.newCommits,
      things: "commits in a pull request",
      key: (one: z.output<typeof commit>) => one.model.sha,
    };
    const listing = this.#client.list(`/pulls/${number}/commits`, rows(commit), bounds, {
      files: false,
      verification: false,
    });
    return (await complete(listing)).map(({ authorship }) => authorship);
  }
}
