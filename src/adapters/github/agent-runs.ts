// Reads the workflows that run an agent on GitHub, their runs, and each run's logs.
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import * as z from "zod";
import type { AgentRun, AgentRunReader, Conclusion, RunLogs } from "../../model/agent-runs.js";
import { uniqueBy } from "../../model/collections.js";
import { ignoreNotFound } from "../../model/errors.js";
import { LIMITS, MIB } from "../../model/limits.js";
import { MINUTE } from "../../model/time.js";
import { findAgentWorkflows, isAgentJob } from "../forge/agent-workflows.js";
import { filesOfZip } from "../forge/archives.js";
import { byId, GONE_STATUSES, LIST_LIMITS, listOf, nested, requireComplete, timestamp } from "../forge/client.js";
import type { WorkflowTexts } from "../forge/removed-checks.js";
import { EXPIRED_LOG } from "../forge/runs.js";
import { listJobs, READ } from "./actions.js";
import { readActivity } from "./activity.js";
import type { GitHubClient } from "./client.js";

/** GitHub's own agents have workflows with no file. Their names change, and their paths do not. */
const HOSTED_AGENT = /^dynamic\/((?:copilot-swe-agent|copilot-pull-request-reviewer|agents)\/.+)/;
const COPILOT_JOB = { name: "copilot", timeLimit: 59 * MINUTE };
/** These run the workflow file of the pull request itself. */
const PULL_EVENTS = ["pull_request", "pull_request_review", "pull_request_review_comment"];
/** An archive has each job's whole log at its top level, as NUMBER_JOB.txt, and again step by step in folders. */
const JOB_LOG = /^(?:-?\d+_)?([^/]+)\.txt$/;
const UNREADABLE_ARCHIVE = { missing: "GitHub's archive of it is empty or damaged" };

const CONCLUSIONS = new Map<string | null, Conclusion>([
  ["success", "passed"],
  ["failure", "failed"],
  ["timed_out", "failed"],
  ["cancelled", "cancelled"],
]);

const workflowsSchema = nested(
  ["workflows"],
  listOf(z.object({ id: z.number(), path: z.string(), state: z.string() })),
);

const repositorySchema = z.object({ id: z.number() }).nullish();
const runSchema = z.object({
  id: z.number(),
  run_attempt: z.number().default(1),
  event: z.string(),
  head_sha: z.string(),
  conclusion: z.string().nullable(),
  created_at: timestamp,
  run_started_at: timestamp.nullish(),
  updated_at: timestamp,
  html_url: z.string(),
  repository: repositorySchema,
  head_repository: repositorySchema,
});

type Run = z.output<typeof runSchema>;

function toAgentRun(run: Run): AgentRun | [] {
  const conclusion = run.conclusion === "startup_failure" ? "not-started" : CONCLUSIONS.get(run.conclusion);
  if (!conclusion || (PULL_EVENTS.includes(run.event) && run.head_repository?.id !== run.repository?.id)) return [];
  return {
    ...{ id: `${run.id}/${run.run_attempt}`, url: run.html_url, sha: run.head_sha, conclusion },
    startedAt: run.run_started_at ?? run.created_at,
    endedAt: run.updated_at,
  };
}

async function unpackLogs(archive: Uint8Array): Promise<RunLogs> {
  const logs: { name: string; text: string }[] = [];
  let size = 0;
  try {
    for await (const file of filesOfZip(archive)) {
      const name = JOB_LOG.exec(file.name)?.[1];
      if (name === undefined) continue;
      size += file.size;
      if (size > LIMITS.replyBytes) return { missing: `it is over the limit of ${LIMITS.replyBytes / MIB} MiB` };
      logs.push({ name, text: await text(Readable.from(file.read())) });
    }
  } catch {
    return UNREADABLE_ARCHIVE;
  }
  return logs.length > 0 ? logs : UNREADABLE_ARCHIVE;
}

export function githubAgentRuns(client: GitHubClient, readTexts: () => Promise<WorkflowTexts>): AgentRunReader {
  return {
    async agentWorkflows() {
      const listed = await requireComplete(
        client.restList("GET /actions/workflows", workflowsSchema, READ, LIST_LIMITS.workflows, {}),
      );
      const enabled = listed.filter(({ state }) => !state.startsWith("disabled"));
      const hosted = enabled.flatMap(({ id, path }) => {
        const name = HOSTED_AGENT.exec(path)?.[1];
        const jobs = name?.startsWith("copilot-swe-agent/") ? [COPILOT_JOB] : [];
        const traits = { logsResult: false, jobs, hasOnlyAgentJobs: true, account: "unknown" as const };
        return name ? { name, key: String(id), ...traits } : [];
      });
      const isDisabled = (name: string): boolean =>
        listed.some((one) => one.path.endsWith(`/${name}`) && !enabled.includes(one));
      return [...(await findAgentWorkflows(await readTexts())).filter(({ name }) => !isDisabled(name)), ...hosted];
    },

    async agentRuns({ key }, since) {
      const isEnough = (runs: Run[]): boolean => runs.some(({ created_at }) => created_at < since);
      const limit = { max: LIMITS.listedRuns, noun: "runs of a workflow", key: byId, isEnough };
      const parameters = { workflow_id: key, exclude_pull_requests: true };
      const schema = nested(["workflow_runs"], listOf(runSchema));
      const read = client.restList("GET /actions/workflows/{workflow_id}/runs", schema, READ, limit, parameters);
      const listing = (await ignoreNotFound(read)) ?? { items: [] };
      return { ...listing, items: listing.items.flatMap(toAgentRun) };
    },

    hasRunLogs: async () => true,

    async runLogs({ id }) {
      const [run_id, attempt_number] = id.split("/");
      const route = "GET /actions/runs/{run_id}/attempts/{attempt_number}/logs";
      const archive = await ignoreNotFound(client.download(route, READ, { run_id, attempt_number }), GONE_STATUSES);
      return archive ? unpackLogs(archive) : EXPIRED_LOG;
    },

    async agentJobEndings(workflow, { id }) {
      const attempts = (await listJobs(client, Number.parseInt(id, 10))).sort((a, b) => a.id - b.id);
      return uniqueBy(attempts, ({ name }) => name).flatMap(({ name, started_at, completed_at, ...job }) => {
        const conclusion = CONCLUSIONS.get(job.conclusion);
        const took = started_at && completed_at ? completed_at - started_at : 0;
        return conclusion && isAgentJob(workflow, name) ? { name, conclusion, took } : [];
      });
    },

    activity: (kind, since) => readActivity(client, kind, since),
  };
}
