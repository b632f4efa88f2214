import * as z from "zod";
import { memoise, once } from "../../model/collections.js";
import { orAbsent } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import { type Access, emptyRepository, type OwnJob } from "../connection.js";
import { rows } from "../http/replies.js";
import { firstParentLine } from "../paging.js";
import { type CheckSource, readCheckHistory, readChecks } from "./checks.js";
import { encodePath, GiteaClient } from "./client.js";
import { GiteaCommits } from "./commits.js";
import { readOpenPulls, readPullTimeline, readReviews } from "./pulls.js";
import { giteaRuns } from "./runs.js";
import { giteaTickets } from "./tickets.js";

const repositoryReply = z.object({
  html_url: z.string(),
  default_branch: z.string(),
  empty: z.boolean(),
  private: z.boolean().default(false),
  has_pull_requests: z.boolean(),
  has_actions: z.boolean().default(true),
  has_issues: z.boolean().default(true),
  internal_tracker: z.object({ enable_issue_dependencies: z.boolean() }).nullish(),
});

/** Unlike the protection routes, this one needs no admin, and has the rules' globs resolved already. */
const branchReply = z.object({
  name: z.string(),
  commit: z.object({ id: z.string() }),
  protected: z.boolean(),
  required_approvals: z.number(),
  enable_status_check: z.boolean(),
  status_check_contexts: rows(z.string()),
});

export function giteaReader(access: Access, own: OwnJob): ForgeReader {
  const client = new GiteaClient(access);
  const commits = new GiteaCommits(client);
  const repository = once(() => client.json("", repositoryReply));
  const branch = once(async () => {
    const { empty, default_branch } = await repository();
    if (empty) throw emptyRepository(access.repository);
    return client.json(`/branches/${encodePath(default_branch)}`, branchReply);
  });
  const checkSource = async (): Promise<CheckSource> => ({ client, own, webUrl: (await repository()).html_url });

  return {
    async repository() {
      const { html_url, default_branch, private: hidden } = await repository();
      return { url: html_url, defaultBranch: default_branch, public: !hidden };
    },

    async branch() {
      const { name, commit } = await branch();
      return { name, head: commit.id, url: `${(await repository()).html_url}/commits/branch/${encodePath(name)}` };
    },

    async file(paths) {
      const { empty, default_branch: ref } = await repository();
      if (empty) return undefined;
      const replies = await Promise.all(
        paths.map((path) => orAbsent(client.send(`/raw/${encodePath(path)}`, { query: { ref } }))),
      );
      return paths.flatMap((path, index) => (replies[index] ? { path, content: replies[index].bytes } : []))[0];
    },

    async protection() {
      const rule = await branch();
      const requiresChecks = rule.protected && rule.enable_status_check;
      const approvals = rule.protected ? rule.required_approvals : 0;
      return {
        offered: true,
        exists: rule.protected,
        // Only an admin sees who may push. A rule that gates merges shows that changes are meant to be merged.
        requiresPulls: requiresChecks || approvals > 0,
        requiresChecks,
        checks: requiresChecks ? rule.status_check_contexts : [],
        approvals,
        url: `${(await repository()).html_url}/settings/branches`,
      };
    },

    line: firstParentLine(
      async () => (await branch()).commit.id,
      memoise((sha) => commits.historyFrom(sha)),
    ),
    arrivals: async (line) => commits.arrivals(line, (await branch()).name),
    checks: memoise(async (sha) => readChecks(await checkSource(), sha)),
    checkHistory: memoise(async (sha) => readCheckHistory(await checkSource(), sha)),
    openPulls: once(async () =>
      (await repository()).has_pull_requests ? readOpenPulls(client, access.repository) : { items: [] },
    ),
    reviews: memoise((number) => readReviews(client, number)),
    pullTimeline: memoise((number) => readPullTimeline(client, number)),
    ...giteaTickets(client, access, repository),
    ...giteaRuns(checkSource, async () => (await repository()).has_actions),
  };
}
