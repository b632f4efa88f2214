// Reads a repository's latest tasks from Gitea or Forgejo. A "task" in their API is one attempt at a job.
import * as z from "zod";
import { ignoreNotFound } from "../../model/errors.js";
import { listOf, nested, timestamp } from "../forge/client.js";
import type { GiteaClient } from "./client.js";

/** The list of tasks cannot be filtered, and the watchdog's own tasks fill it, so only its first pages are read. */
export const MAX_PAGES = 4;

export interface Task {
  id: number;
  name: string;
  head_sha: string;
  workflow_id: string;
  event: string;
  status: string;
  url: string;
  run_started_at?: number;
  updated_at: number;
}

const taskSchema: z.ZodType<Task> = z.object({
  id: z.number(),
  name: z.string(),
  head_sha: z.string(),
  workflow_id: z.string(),
  event: z.string(),
  status: z.string(),
  url: z.string(),
  run_started_at: timestamp.optional(),
  updated_at: timestamp,
});

const pageSchema = nested(["workflow_runs"], listOf(taskSchema));

/** Returns the latest tasks, newest first. The list is empty if Actions is turned off. */
export async function readTasks(client: GiteaClient): Promise<Task[]> {
  const limit = await client.pageSize();
  const tasks: Task[] = [];
  for (let page = 1; page <= MAX_PAGES && tasks.length === (page - 1) * limit; page++) {
    const read = client.json("/actions/tasks", pageSchema, { query: { page, limit } });
    tasks.push(...((await ignoreNotFound(read, [403, 404])) ?? []));
  }
  return tasks;
}
