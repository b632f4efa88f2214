// Lists workflow runs and their jobs, and downloads artifacts, through the REST API of GitHub Actions.
import * as z from "zod";
import { LIMITS } from "../../model/limits.js";
import { byId, listOf, nested, requireComplete, timestamp } from "../forge/client.js";
import { type GitHubClient, PAGE_SIZE } from "./client.js";

export const READ = "actions: read";
const JOB_LIMIT = { max: LIMITS.checks, noun: "jobs in a run", key: byId };

export interface Run {
  id: number;
  name?: string | null;
  display_title?: string;
  path?: string;
  event: string;
  head_branch: string | null;
  head_sha: string;
  conclusion: string | null;
  run_attempt: number;
  created_at: number;
  run_started_at?: number | null;
  updated_at: number;
  html_url: string;
}

interface Job {
  id: number;
  name: string;
  conclusion: string | null;
  started_at: number | null;
  completed_at: number | null;
  html_url: string | null;
}

const runSchema: z.ZodType<Run> = z.object({
  id: z.number(),
  name: z.string().nullish(),
  display_title: z.string().optional(),
  path: z.string().optional(),
  event: z.string(),
  head_branch: z.string().nullable(),
  head_sha: z.string(),
  conclusion: z.string().nullable(),
  run_attempt: z.number().default(1),
  created_at: timestamp,
  run_started_at: timestamp.nullish(),
  updated_at: timestamp,
  html_url: z.string(),
});

const jobSchema: z.ZodType<Job> = z.object({
  id: z.number(),
  name: z.string(),
  conclusion: z.string().nullable(),
  started_at: timestamp.nullable(),
  completed_at: timestamp.nullable(),
  html_url: z.string().nullable(),
});

/** Returns the newest page of the runs that match `filter`. */
export function listRuns(client: GitHubClient, filter: object): Promise<Run[]> {
  const parameters = { ...filter, exclude_pull_requests: true, per_page: PAGE_SIZE };
  return client.rest("GET /actions/runs", nested(["workflow_runs"], listOf(runSchema)), READ, parameters);
}

/** Returns every attempt at each job of a run. */
export function listJobs(client: GitHubClient, run_id: number): Promise<Job[]> {
  const schema = nested(["jobs"], listOf(jobSchema));
  const route = "GET /actions/runs/{run_id}/jobs";
  return requireComplete(client.restList(route, schema, READ, JOB_LIMIT, { run_id, filter: "all" }));
}

export function downloadArtifact(client: GitHubClient, artifact_id: number): Promise<Uint8Array> {
  return client.download("GET /actions/artifacts/{artifact_id}/zip", READ, { artifact_id });
}
