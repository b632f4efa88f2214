// Puts the adapter for Gitea and Forgejo together, and reads the default branch, its protection and its files.
import * as z from "zod";
import { memoize, once } from "../../model/collections.js";
import { ignoreNotFound } from "../../model/errors.js";
import type { Branch, ForgeDiff, ForgeReader } from "../../model/forge.js";
import { listOf } from "../forge/client.js";
import type { ForgeAccess, ForgeAdapter, OwnJob } from "../forge/connection.js";
import { downloadDiff } from "../forge/diffs.js";
import { removedCheckReader } from "../forge/removed-checks.js";
import { emptyRepositoryError } from "../forge/repository.js";
import { giteaAgentRuns } from "./agent-runs.js";
import { giteaArtifacts } from "./artifacts.js";
import { giteaChecks } from "./checks.js";
import { BARE_COMMITS, GiteaClient } from "./client.js";
import { giteaCommits } from "./commits.js";
import { readMergedPulls, readOpenPulls, readPull, readPullTimeline, readReviews } from "./pulls.js";
import { giteaJobLogs, giteaRunFinder, giteaRuns } from "./runs.js";
import { readTasks } from "./tasks.js";
import { giteaTickets } from "./tickets.js";
import { giteaTracker } from "./tracker.js";
import { giteaWorkflowTexts } from "./workflows.js";

export const gitea: ForgeAdapter = { reader: giteaReader, tracker: giteaTracker, artifacts: giteaArtifacts };

/** Protection is read from the branch's route, which needs no admin rights and has already matched the rules' globs. */
const branchSchema = z.object({
  name: z.string(),
  commit: z.object({ id: z.string() }),
  protected: z.boolean(),
  required_approvals: z.number(),
  enable_status_check: z.boolean(),
  status_check_contexts: listOf(z.string()),
});

function giteaReader(access: ForgeAccess, ownJob: OwnJob): ForgeReader {
  const client = new GiteaClient(access);
  const tasks = once(() => readTasks(client));
  const workflowTexts = giteaWorkflowTexts(client);
  const checks = giteaChecks(client, ownJob, tasks, workflowTexts);
  const findRun = giteaRunFinder(client, ownJob, tasks);
  const readJobLog = giteaJobLogs(client, findRun);
  const readBranch = once(async () => {
    const { empty, default_branch } = await client.settings();
    if (empty) throw emptyRepositoryError(access.repository);
    return client.json(`/branches/${encodePath(default_branch)}`, branchSchema);
  });
  const branch = async (): Promise<Branch> => {
    const { name, commit } = await readBranch();
    return { name, head: commit.id, url: `${(await client.settings()).html_url}/commits/branch/${encodePath(name)}` };
  };
  const readDiff = (path: string): Promise<ForgeDiff> =>
    downloadDiff(async (tail) => (await client.send(`${path}.diff`, { tail })).bytes);

  return {
    async repository() {
      const { html_url, default_branch, private: isPrivate, archived } = await client.settings();
      return { url: html_url, defaultBranch: default_branch, public: !isPrivate, isArchived: archived };
    },

    async file(paths, givenRef) {
      const { empty, default_branch } = await client.settings();
      if (empty || (givenRef && !(await refExists(client, givenRef)))) return undefined;
      const ref = givenRef ?? default_branch;
      const replies = await Promise.all(
        paths.map((path) => ignoreNotFound(client.send(`/raw/${encodePath(path)}`, { query: { ref } }))),
      );
      return paths.flatMap((path, index) => (replies[index] ? { path, content: replies[index].bytes } : []))[0];
    },

    async protection() {
      const { protected: exists, enable_status_check, status_check_contexts, required_approvals } = await readBranch();
      const requiresChecks = exists && enable_status_check;
      const approvals = exists ? required_approvals : 0;
      return {
        available: true,
        exists,
        // Only an admin can see who may push. Required checks or approvals show that changes are meant to be merged.
        requiresPulls: requiresChecks || approvals > 0,
        requiresChecks,
        checks: requiresChecks ? status_check_contexts : [],
        approvals,
        url: `${(await client.settings()).html_url}/settings/branches`,
      };
    },

    branch,
    ...checks,
    isCheckRemoved: removedCheckReader(branch, workflowTexts),
    openPulls: once(() => readOpenPulls(client)),
    mergedPulls: memoize((since) => readMergedPulls(client, since)),
    reviews: memoize((number) => readReviews(client, number)),
    pullTimeline: memoize((number) => readPullTimeline(client, number)),
    pullDetails: memoize((number) => readPull(client, number)),
    pullDiff: (number) => readDiff(`/pulls/${number}`),
    commitDiff: (sha) => readDiff(`/git/commits/${sha}`),
    ...giteaCommits(client, branch),
    ...giteaTickets(client),
    ...giteaRuns(client, checks.checkHistory, tasks, findRun),
    ...giteaAgentRuns(client, { tasks, readJobLog, readTexts: async () => workflowTexts((await branch()).head) }),
  };
}

/** Asked for a file on a branch or tag that does not exist, Gitea gives the default branch's. For a SHA it does not. */
async function refExists(client: GiteaClient, ref: string): Promise<boolean> {
  if (/^[0-9a-f]{40}$/.test(ref)) return true;
  const query = { sha: ref, limit: 1, ...BARE_COMMITS };
  return (await ignoreNotFound(client.send("/commits", { query }))) !== undefined;
}

function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}
