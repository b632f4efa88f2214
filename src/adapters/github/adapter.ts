// Puts the GitHub adapter together, and reads the repository's settings, default branch and files.
import * as z from "zod";
import { once } from "../../model/collections.js";
import { attempt } from "../../model/errors.js";
import type { Branch, Commit, ForgeDiff, ForgeReader } from "../../model/forge.js";
import { DAY } from "../../model/time.js";
import type { ForgeAccess, ForgeAdapter, OwnJob } from "../forge/connection.js";
import { downloadDiff } from "../forge/diffs.js";
import { removedCheckReader } from "../forge/removed-checks.js";
import { emptyRepositoryError, firstParentWalker } from "../forge/repository.js";
import { parseWorkflow } from "../forge/workflow-jobs.js";
import { githubAgentRuns } from "./agent-runs.js";
import { githubArtifacts } from "./artifacts.js";
import { githubChecks } from "./checks.js";
import { GitHubClient } from "./client.js";
import { readCommitHistory, readCommitOrigins } from "./commits.js";
import { readClassicApprovals, readProtection } from "./protection.js";
import { githubPulls } from "./pulls.js";
import { githubRuns } from "./runs.js";
import { githubTickets } from "./tickets.js";
import { githubTracker } from "./tracker.js";
import { githubWorkflowTexts } from "./workflows.js";

export const github: ForgeAdapter = { reader: githubReader, tracker: githubTracker, artifacts: githubArtifacts };

const DEFAULT_RETENTION_DAYS = 90;

const repositorySchema = z.object({
  nameWithOwner: z.string(),
  url: z.string(),
  isPrivate: z.boolean(),
  isArchived: z.boolean(),
  defaultBranchRef: z.object({ name: z.string(), target: z.object({ oid: z.string() }) }).nullable(),
});

function githubReader(access: ForgeAccess, ownJob: OwnJob): ForgeReader {
  const client = new GitHubClient(access);
  const approvals = once(() => readClassicApprovals(client));
  const repository = once(async () => {
    const fields = "nameWithOwner url isPrivate isArchived defaultBranchRef { name target { oid } }";
    const query = { fields, schema: repositorySchema, permission: "contents: read", canCombine: true };
    // The required approvals are read now, so that they share this query's request.
    return (await Promise.all([client.query(query), attempt(approvals())]))[0];
  });
  const branch = async (): Promise<Branch> => {
    const { url, defaultBranchRef } = await repository();
    if (!defaultBranchRef) throw emptyRepositoryError(access.repository);
    const { name, target } = defaultBranchRef;
    return { name, head: target.oid, url: `${url}/commits/${encodeURIComponent(name)}` };
  };
  const readBlob = client.batched({
    field: (expression: string) => `object(expression: ${JSON.stringify(expression)}) { ... on Blob { text } }`,
    schema: z.object({ text: z.string().nullish() }).nullable(),
    permission: "contents: read",
  });

  const workflowTexts = githubWorkflowTexts(client);
  const branchCommits = new Set<string>();
  const readBranchHistory = async (sha: string): Promise<Commit[]> => {
    const commits = await readCommitHistory(client, sha);
    // The history also has the commits of merged branches, so only its chain of first parents is kept.
    const parents = new Map(commits.map((commit) => [commit.sha, commit.parent]));
    for (let next: string | undefined = sha; next && parents.has(next); next = parents.get(next))
      branchCommits.add(next);
    return commits;
  };
  const protection = once(async () =>
    readProtection(client, (await branch()).name, (await repository()).url, approvals),
  );
  const checks = githubChecks(client, {
    ownJob,
    requiredChecks: async () => (await protection()).checks,
    async defaultBranch(sha) {
      const { name, head } = await branch();
      return { name, hasCommit: sha === head || branchCommits.has(sha) };
    },
    async readWorkflow(sha, file) {
      const text = file && (await readBlob(`${sha}:${file}`))?.text;
      return text ? parseWorkflow(text) : undefined;
    },
  });
  const readDiff = (route: string, permission: string, parameters: object): Promise<ForgeDiff> =>
    downloadDiff((tail) => client.download(route, permission, { ...parameters, mediaType: { format: "diff" } }, tail));

  return {
    async repository() {
      const { url, defaultBranchRef, isPrivate, isArchived } = await repository();
      const checkRetention = (ownJob.retentionDays ?? DEFAULT_RETENTION_DAYS) * DAY;
      return { url, defaultBranch: defaultBranchRef?.name ?? "", public: !isPrivate, isArchived, checkRetention };
    },

    async file(paths, ref) {
      const head = ref ?? (await repository()).defaultBranchRef?.target.oid;
      if (!head) return undefined;
      const blobs = await Promise.all(paths.map((path) => readBlob(`${head}:${path}`)));
      const index = blobs.findIndex((blob) => blob !== null);
      const [path, text] = [paths[index], blobs[index]?.text];
      if (path === undefined) return undefined;
      // GitHub gives no text for a file that it takes to be binary, which a null byte stands for here.
      return { path, content: Buffer.from(text ?? "\0") };
    },

    branch,
    protection,
    firstParentCommits: firstParentWalker(branch, readBranchHistory),
    commitOrigins: async (commits) =>
      readCommitOrigins(client, commits, (await branch()).name, (await repository()).nameWithOwner),
    ...checks,
    isCheckRemoved: removedCheckReader(branch, workflowTexts),
    ...githubAgentRuns(client, async () => workflowTexts((await branch()).head)),
    ...githubPulls(client),
    pullDiff: (pull_number) =>
      readDiff("GET /pulls/{pull_number}", "contents: read, pull-requests: read", { pull_number }),
    commitDiff: (ref) => readDiff("GET /commits/{ref}", "contents: read", { ref }),
    ...githubTickets(client),
    ...githubRuns(client, ownJob, branch, checks.checks),
  };
}
