import { zipSync } from "fflate";
import * as z from "zod";
import type { ArtifactShelf, Run } from "../../model/artifacts.js";
import { orAbsent, WatchdogError } from "../../model/errors.js";
import { DAY } from "../../model/time.js";
import { type Access, type Runtime, workflowFile } from "../connection.js";
import { jsonOf, parse, rows } from "../http/replies.js";
import type { Reply, Request } from "../http/transport.js";
import { sha256 } from "../sha256.js";
import { GiteaClient } from "./client.js";
import { readsEarlierRuns } from "./version.js";

const SERVICE = "twirp/github.actions.results.api.v1.ArtifactService";

const artifact = z.object({
  id: z.number(),
  name: z.string(),
  expired: z.boolean().optional(),
  run_id: z.number().optional(),
  workflow_run: z.object({ id: z.number() }).nullish(),
});

/** Gitea sends an envelope, oldest first. Forgejo sends a bare list, newest first. */
const artifactPage = z.union([
  z.object({ artifacts: rows(artifact), total_count: z.number() }),
  rows(artifact).transform((artifacts) => ({ artifacts, total_count: 0 })),
]);

const giteaRun = z
  .object({ path: z.string(), event: z.string(), head_branch: z.string().default("") })
  .transform(
    (row): Run => ({ workflow: workflowFile(row.path), event: row.event, branch: row.head_branch, fromFork: false }),
  );

const forgejoRun = z
  .object({ workflow_id: z.string(), event: z.string(), prettyref: z.string(), is_fork_pull_request: z.boolean() })
  .transform(
    (row): Run => ({
      workflow: row.workflow_id,
      event: row.event,
      branch: row.prettyref,
      fromFork: row.is_fork_pull_request,
    }),
  );

function backendIds(token: string): object {
  const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  const [, run, job] = /Actions\.Results:([^:\s"]+):([^:\s"]+)/.exec(claims) ?? [];
  if (!run)
    throw new WatchdogError("The runner's token does not allow artifacts. Update the runner, or set state: issue.");
  return { workflow_run_backend_id: run, workflow_job_run_backend_id: job };
}

/** The stock client refuses any host but GitHub's, and sends a field that these servers reject. */
async function upload(
  access: Access,
  runtime: Runtime,
  name: string,
  zip: Uint8Array,
  keepDays: number,
): Promise<void> {
  const root = (runtime.resultsUrl ?? access.apiUrl.replace(/\/api\/v1$/, "")).replace(/\/+$/, "");
  const { host } = new URL(root);
  const send = async (request: Request): Promise<Reply> => {
    const reply = await access.send(request);
    if (reply.status < 300) return reply;
    throw new WatchdogError(
      `${host} refused the artifact upload with ${reply.status}. If that goes on, set state: issue.`,
    );
  };
  const call = async (method: string, body: object): Promise<unknown> => {
    const headers = { authorization: `Bearer ${runtime.token}`, "content-type": "application/json" };
    const payload = JSON.stringify({ ...backendIds(runtime.token), name, ...body });
    return jsonOf(await send({ url: `${root}/${SERVICE}/${method}`, method: "POST", headers, body: payload }));
  };

  const created = await call("CreateArtifact", {
    version: 4,
    expires_at: new Date(Date.now() + keepDays * DAY).toISOString(),
  });
  const { signedUploadUrl } = parse(z.object({ signedUploadUrl: z.url() }), created, host);
  await send({ url: `${signedUploadUrl}&comp=block`, method: "PUT", body: zip });
  const hash = `sha256:${sha256(zip)}`;
  parse(z.object({ ok: z.literal(true) }), await call("FinalizeArtifact", { size: String(zip.length), hash }), host);
}

export async function giteaShelf(access: Access, runtime: Runtime): Promise<ArtifactShelf | undefined> {
  const client = new GiteaClient(access);
  const { version } = await client.json("//version", z.object({ version: z.string() }));
  if (!readsEarlierRuns(version)) return undefined;

  return {
    async list(name) {
      const limit = await client.pageSize();
      const read = (page: number) => client.json("/actions/artifacts", artifactPage, { query: { name, page, limit } });
      const first = await read(1);
      const last = Math.ceil(first.total_count / limit);
      const newest = await Promise.all([last - 1, last].filter((page) => page > 1).map(read));
      return [first, ...newest]
        .flatMap(({ artifacts }) => artifacts)
        .filter((one) => one.name === name && !one.expired)
        .map((one) => ({ id: one.id, runId: one.workflow_run?.id ?? one.run_id ?? 0 }))
        .sort((a, b) => b.id - a.id);
    },
    run: (id) => orAbsent(client.json(`/actions/runs/${id}`, z.union([forgejoRun, giteaRun]))),
    download: async (id) => (await orAbsent(client.send(`/actions/artifacts/${id}/zip`), [404, 410]))?.bytes,
    upload: (name, file, keepDays) =>
      upload(access, runtime, name, zipSync({ [file.name]: Buffer.from(file.content) }), keepDays),
  };
}
