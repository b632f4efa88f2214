// Lists, downloads and uploads workflow artifacts on Gitea and Forgejo.
import { zipSync } from "fflate";
import * as z from "zod";
import type { ArtifactClient, ArtifactRun } from "../../model/artifacts.js";
import { ignoreNotFound, WatchdogError } from "../../model/errors.js";
import { DAY } from "../../model/time.js";
import { sha256 } from "../../text/hash.js";
import { GONE_STATUSES, listOf, parseReply } from "../forge/client.js";
import { type ArtifactRuntime, type ForgeAccess, workflowFile } from "../forge/connection.js";
import { parseJsonBody } from "../http/replies.js";
import type { HttpReply, HttpRequest } from "../http/transport.js";
import { GiteaClient } from "./client.js";

const SERVICE_PATH = "twirp/github.actions.results.api.v1.ArtifactService";

const artifactSchema = z.object({
  id: z.number(),
  name: z.string(),
  expired: z.boolean().optional(),
  run_id: z.number().optional(),
  workflow_run: z.object({ id: z.number() }).nullish(),
});

/** Gitea wraps the list in an object, and sends it oldest first. Forgejo sends a plain list, newest first. */
const pageSchema = z.union([
  z.object({ artifacts: listOf(artifactSchema), total_count: z.number() }),
  listOf(artifactSchema).transform((artifacts) => ({ artifacts, total_count: 0 })),
]);

const giteaRunSchema: z.ZodType<ArtifactRun> = z
  .object({ path: z.string(), event: z.string(), head_branch: z.string().default("") })
  .transform((run) => ({
    workflow: workflowFile(run.path),
    event: run.event,
    branch: run.head_branch,
    fromFork: false,
  }));

const forgejoRunSchema: z.ZodType<ArtifactRun> = z
  .object({
    workflow_id: z.string(),
    trigger_event: z.string(),
    prettyref: z.string(),
    is_fork_pull_request: z.boolean(),
  })
  .transform((run) => ({
    workflow: run.workflow_id,
    // Forgejo's `event` is empty for a manual run, and for some scheduled ones.
    event: run.trigger_event,
    branch: run.prettyref,
    fromFork: run.is_fork_pull_request,
  }));

export async function giteaArtifacts(
  access: ForgeAccess,
  runtime: ArtifactRuntime,
): Promise<ArtifactClient | undefined> {
  const client = new GiteaClient(access);
  if (!(await client.hasRunsApi())) return undefined;

  return {
    async list(name) {
      const limit = await client.pageSize();
      const readPage = (page: number) =>
        client.json("/actions/artifacts", pageSchema, { query: { name, page, limit } });
      const firstPage = await readPage(1);
      const last = Math.ceil(firstPage.total_count / limit);
      const lastPages = await Promise.all([last - 1, last].filter((page) => page > 1).map(readPage));
      return [firstPage, ...lastPages]
        .flatMap(({ artifacts }) => artifacts)
        .filter((artifact) => artifact.name === name && !artifact.expired)
        .map(({ id, workflow_run, run_id }) => ({ id, runId: workflow_run?.id ?? run_id ?? 0 }))
        .sort((a, b) => b.id - a.id);
    },

    run: (id) => ignoreNotFound(client.json(`/actions/runs/${id}`, z.union([forgejoRunSchema, giteaRunSchema]))),
    download: async (id) => (await ignoreNotFound(client.send(`/actions/artifacts/${id}/zip`), GONE_STATUSES))?.bytes,

    // `@actions/artifact` is no use here: it accepts only GitHub's hosts, and sends a field that these servers reject.
    async upload(name, file, keepDays) {
      const zip = zipSync({ [file.name]: Buffer.from(file.content) });
      const root = (runtime.resultsUrl ?? access.apiUrl.replace(/\/api\/v1$/, "")).replace(/\/+$/, "");
      const { host } = new URL(root);
      const send = async (request: HttpRequest): Promise<HttpReply> => {
        const reply = await access.send(request);
        if (reply.status < 300) return reply;
        throw new WatchdogError(
          `${host} refused the artifact upload with ${reply.status}. If this keeps happening, set the input "state: issue".`,
        );
      };
      const call = async <T>(method: string, fields: object, schema: z.ZodType<T>): Promise<T> => {
        const headers = { authorization: `Bearer ${runtime.token}`, "content-type": "application/json" };
        const body = JSON.stringify({ ...readBackendIds(runtime.token), name, ...fields });
        const reply = await send({ url: `${root}/${SERVICE_PATH}/${method}`, method: "POST", headers, body });
        return parseReply(schema, parseJsonBody(reply), host);
      };

      const expires_at = new Date(Date.now() + keepDays * DAY).toISOString();
      const created = await call("CreateArtifact", { version: 4, expires_at }, z.object({ signedUploadUrl: z.url() }));
      await send({ url: `${created.signedUploadUrl}&comp=block`, method: "PUT", body: zip });
      const hash = `sha256:${sha256(zip)}`;
      await call("FinalizeArtifact", { size: String(zip.length), hash }, z.object({ ok: z.literal(true) }));
    },
  };
}

/** Takes the ids of the run and the job from the claims of the runner's token, which is a JWT. */
function readBackendIds(token: string): object {
  const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  const [, run, job] = /Actions\.Results:([^:\s"]+):([^:\s"]+)/.exec(claims) ?? [];
  if (run) return { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
  throw new WatchdogError(
    `The runner's token does not allow artifacts. Update the runner, or set the input "state: issue".`,
  );
}
