// Lists, downloads and uploads workflow artifacts on GitHub.

import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import type { Artifact, ArtifactClient, ArtifactRun } from "../../model/artifacts.js";
import { ignoreNotFound, messageOf, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { SECOND } from "../../model/time.js";
import { GONE_STATUSES, listOf, nested } from "../forge/client.js";
import { type ArtifactRuntime, type ForgeAccess, workflowFile } from "../forge/connection.js";
import { downloadArtifact, READ } from "./actions.js";
import { GitHubClient, PAGE_SIZE } from "./client.js";

const MAX_PAGES = 5;

/** The official upload client treats any other host as Enterprise Server, which has no artifact service. */
const SUPPORTED_HOSTS = /(?:^github\.com|\.ghe\.com|\.localhost)$/i;

const artifactSchema = z.object({
  id: z.number(),
  name: z.string(),
  expired: z.boolean(),
  workflow_run: z
    .object({ id: z.number(), repository_id: z.number(), head_repository_id: z.number() })
    .partial()
    .nullish(),
});

const runSchema: z.ZodType<ArtifactRun> = z
  .object({
    path: z.string(),
    event: z.string(),
    head_branch: z.string().nullable(),
    repository: nested(["id"], z.number()).nullable(),
    head_repository: nested(["id"], z.number()).nullable(),
  })
  .transform((run) => ({
    workflow: workflowFile(run.path),
    event: run.event,
    branch: run.head_branch ?? "",
    fromFork: run.head_repository !== run.repository,
  }));

/** The upload client can wait for many minutes, and cannot be cancelled, so it is left behind. */
function withTimeLimit(upload: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`it did not end in ${LIMITS.requestTime / SECOND} s`));
    const timer = setTimeout(giveUp, LIMITS.requestTime);
    upload.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export async function githubArtifacts(
  access: ForgeAccess,
  { resultsUrl, serverUrl = "https://github.com" }: ArtifactRuntime,
): Promise<ArtifactClient | undefined> {
  if (!resultsUrl || !SUPPORTED_HOSTS.test(new URL(serverUrl).hostname)) return undefined;
  const client = new GitHubClient(access);

  return {
    async list(name) {
      const schema = nested(["artifacts"], listOf(artifactSchema));
      const matches: Artifact[] = [];
      for (let page = 1; page <= MAX_PAGES && matches.length === 0; page++) {
        const parameters = { name, per_page: PAGE_SIZE, page };
        const artifacts = await client.rest("GET /actions/artifacts", schema, READ, parameters);
        for (const { id, expired, workflow_run: run, ...artifact } of artifacts) {
          if (artifact.name === name && !expired && run?.id && run.head_repository_id === run.repository_id)
            matches.push({ id, runId: run.id });
        }
        if (artifacts.length < PAGE_SIZE) break;
      }
      return matches.sort((a, b) => b.id - a.id);
    },

    run: (run_id) => ignoreNotFound(client.rest("GET /actions/runs/{run_id}", runSchema, READ, { run_id })),

    download: (id) => ignoreNotFound(downloadArtifact(client, id), GONE_STATUSES),

    async upload(name, file, retentionDays) {
      // This library is several megabytes of code, so it is loaded only by a run that saves state.
      const { DefaultArtifactClient } = await import("@actions/artifact");
      const folder = await mkdtemp(join(tmpdir(), "agent-watchdog-"));
      try {
        await writeFile(join(folder, file.name), file.content);
        const files = [join(folder, file.name)];
        await withTimeLimit(new DefaultArtifactClient().uploadArtifact(name, files, folder, { retentionDays }));
      } catch (error) {
        throw new WatchdogError(
          `The artifact upload failed (${messageOf(error)}). If this keeps happening, set the input "state: issue".`,
        );
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
  };
}
