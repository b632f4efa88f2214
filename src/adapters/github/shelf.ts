import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as z from "zod";
import type { Artifact, ArtifactShelf, Run } from "../../model/artifacts.js";
import { messageOf, orAbsent, WatchdogError } from "../../model/errors.js";
import { type Access, type Runtime, workflowFile } from "../connection.js";
import { rows } from "../http/replies.js";
import { GitHubClient, PAGE, under } from "./client.js";

const NEEDS = "actions: read";
const PAGES_SEARCHED = 5;

/** The hosts that the official client serves. It takes any other for Enterprise Server, which lacks the service. */
const SERVED = /(?:^github\.com|\.ghe\.com|\.localhost)$/i;

const artifact = z.object({
  id: z.number(),
  name: z.string(),
  expired: z.boolean(),
  workflow_run: z
    .object({ id: z.number(), repository_id: z.number(), head_repository_id: z.number() })
    .partial()
    .nullish(),
});

const repositoryId = under(["id"], z.number()).nullable();

const run = z
  .object({
    path: z.string(),
    event: z.string(),
    head_branch: z.string().nullable(),
    repository: repositoryId,
    head_repository: repositoryId,
  })
  .transform(
    (row): Run => ({
      workflow: workflowFile(row.path),
      event: row.event,
      branch: row.head_branch ?? "",
      fromFork: row.head_repository !== row.repository,
    }),
  );

export async function githubShelf(access: Access, runtime: Runtime): Promise<ArtifactShelf | undefined> {
  if (!runtime.resultsUrl || !SERVED.test(new URL(runtime.serverUrl ?? "https://github.com").hostname))
    return undefined;
  const client = new GitHubClient(access);

  return {
    async list(name) {
      const found: Artifact[] = [];
      for (let page = 1; page <= PAGES_SEARCHED && found.length === 0; page++) {
        const all = await client.rest("GET /actions/artifacts", under(["artifacts"], rows(artifact)), NEEDS, {
          name,
          per_page: PAGE,
          page,
        });
        for (const { id, expired, workflow_run: from, ...one } of all) {
          if (one.name === name && !expired && from?.id && from.head_repository_id === from.repository_id)
            found.push({ id, runId: from.id });
        }
        if (all.length < PAGE) break;
      }
      return found.sort((a, b) => b.id - a.id);
    },

    run: (run_id) => orAbsent(client.rest("GET /actions/runs/{run_id}", run, NEEDS, { run_id })),

    download: (artifact_id) =>
      orAbsent(client.download("GET /actions/artifacts/{artifact_id}/zip", NEEDS, { artifact_id }), [404, 410]),

    async upload(name, file, retentionDays) {
      // Several megabytes of code, which only a run that saves needs.
      const { DefaultArtifactClient } = await import("@actions/artifact");
      const folder = await mkdtemp(join(tmpdir(), "agent-watchdog-"));
      try {
        await writeFile(join(folder, file.name), file.content);
        await new DefaultArtifactClient().uploadArtifact(name, [join(folder, file.name)], folder, { retentionDays });
      } catch (error) {
        throw new WatchdogError(`The artifact upload failed (${messageOf(error)}). If that goes on, set state: issue.`);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
  };
}
