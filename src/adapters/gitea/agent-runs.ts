// Reads the workflows that run an agent on Gitea or Forgejo, their tasks (attempts at a job), and what was done meanwhile.
import * as z from "zod";
import type { Activity, AgentRun, AgentRunReader, Conclusion } from "../../model/agent-runs.js";
import { overLimitError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Listing } from "../../model/listing.js";
import { findAgentWorkflows, isAgentJob } from "../forge/agent-workflows.js";
import { byId, listOf, timestamp } from "../forge/client.js";
import type { WorkflowTexts } from "../forge/removed-checks.js";
import { type GiteaClient, toActor, userSchema } from "./client.js";
import type { JobLogReader } from "./runs.js";
import { MAX_PAGES, type Task } from "./tasks.js";

/** Each thread takes a request of its own. */
const MAX_THREADS = 20;

const CONCLUSIONS = new Map<string, Conclusion>([
  ["success", "passed"],
  ["failure", "failed"],
  ["cancelled", "cancelled"],
]);

const threadSchema = z.object({ id: z.number(), number: z.number(), user: userSchema, created_at: timestamp });
const eventSchema = z.object({
  type: z.string(),
  user: userSchema,
  body: z.string().nullish(),
  created_at: timestamp,
  updated_at: timestamp,
});
const branchSchema = z.object({ name: z.string(), commit: z.object({ timestamp }) });

/** A thread's timeline has its comments, reviews, labels and pushes. */
async function readThreads(client: GiteaClient, since: number): Promise<Listing<Activity>> {
  const limit = { max: MAX_THREADS, noun: "updated issues or pull requests", key: byId };
  const query = { state: "all", since: new Date(since).toISOString() };
  const threads = await client.list("/issues", listOf(threadSchema), limit, query);
  const reads = threads.items.map(async ({ number, user, created_at }): Promise<Activity[]> => {
    const events = await client.json(`/issues/${number}/timeline`, listOf(eventSchema));
    const activity = events.flatMap(({ type, body, ...event }) => {
      const comment = type === "comment" ? (body ?? "") : undefined;
      return [event.created_at, event.updated_at].map((at) => ({ at, actor: toActor(event.user), comment }));
    });
    return [{ at: created_at, actor: toActor(user) }, ...activity];
  });
  return { ...threads, items: (await Promise.all(reads)).flat() };
}

/** No list of pushes is open to a job's token, so the date of each branch's last commit stands for one, by anybody. */
async function readBranchHeads(client: GiteaClient): Promise<Listing<Activity>> {
  const limit = { max: LIMITS.branches, noun: "branches", key: ({ name }: { name: string }) => name };
  const branches = await client.list("/branches", listOf(branchSchema), limit);
  return { ...branches, items: branches.items.map(({ commit }) => ({ at: commit.timestamp })) };
}

function toAgentRun({ id, url, name, head_sha, status, run_started_at, updated_at }: Task): AgentRun | [] {
  const conclusion = CONCLUSIONS.get(status);
  if (!conclusion) return [];
  const startedAt = run_started_at && run_started_at > 0 ? run_started_at : updated_at;
  return { id: String(id), url, sha: head_sha, job: name, conclusion, startedAt, endedAt: updated_at };
}

interface Sources {
  readTexts(): Promise<WorkflowTexts>;
  tasks(): Promise<Task[]>;
  readJobLog: JobLogReader;
}

export function giteaAgentRuns(client: GiteaClient, { readTexts, tasks, readJobLog }: Sources): AgentRunReader {
  return {
    async agentWorkflows() {
      if (!(await client.settings()).has_actions) return [];
      // Claude's app exists only on GitHub.
      return (await findAgentWorkflows(await readTexts())).map((workflow) => ({
        ...workflow,
        account: workflow.account === "app" ? "unknown" : workflow.account,
      }));
    },

    async agentRuns(workflow, since) {
      const all = await tasks();
      const own = all.filter(({ workflow_id, name }) => workflow_id === workflow.key && isAgentJob(workflow, name));
      // The server keeps only the log of a job's latest attempt.
      const latest = own.filter(
        (task) => !own.some(({ id, url, name }) => id > task.id && url === task.url && name === task.name),
      );
      const isCut =
        all.length >= MAX_PAGES * (await client.pageSize()) && all.every(({ updated_at }) => updated_at > since);
      return {
        items: latest.flatMap(toAgentRun),
        incomplete: isCut ? overLimitError(all.length, "recent jobs") : undefined,
      };
    },

    hasRunLogs: client.hasRunsApi,

    async runLogs({ sha, url, job = "" }) {
      const log = await readJobLog(sha, url, job);
      return "missing" in log ? log : [{ name: job, text: log.text }];
    },

    agentJobEndings: async (_, { job = "", conclusion, startedAt, endedAt }) =>
      conclusion === "not-started" ? [] : [{ name: job, conclusion, took: endedAt - startedAt }],

    async activity(kind, since) {
      // The threads include the comments.
      if (kind === "comments") return { items: [] };
      return kind === "threads" ? readThreads(client, since) : readBranchHeads(client);
    },
  };
}
