// Imitates the program that runs Gitea Actions jobs, so that a test can take a real job and get its tokens.
import { createHash } from "node:crypto";
import { inject } from "vitest";
import { eventually } from "./test-repository.js";

export function workflowYaml(events: string, name = "Watchdog", job = "watch") {
  return `name: ${name}\non: [${events}]\njobs:\n  ${job}:\n    runs-on: test\n    steps:\n      - run: "true"\n`;
}

export async function registerRunner(testRepo) {
  const { url } = inject("gitea");
  let identity = {};
  const call = async (method: string, body: object) => {
    const headers = { "content-type": "application/json", ...identity };
    return (
      await fetch(`${url}/api/actions/runner.v1.RunnerService/${method}`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      })
    ).json();
  };
  const { token } = await testRepo.api("POST", "/actions/runners/registration-token");
  const { runner } = await call("Register", { name: "test", token, labels: ["test"], version: "1" });
  identity = { "x-runner-uuid": runner.uuid, "x-runner-token": runner.token };

  const takeJob = async () => {
    const { id, context } = await eventually(async () => (await call("FetchTask", {})).task, "a job");
    return {
      token: context.token,
      env: {
        GITEA_ACTIONS: "true",
        GITHUB_REPOSITORY: context.repository,
        GITHUB_API_URL: context.api_url,
        GITHUB_SERVER_URL: context.server_url,
        GITHUB_EVENT_NAME: context.event_name,
        GITHUB_REF: context.ref,
        GITHUB_RUN_ID: context.run_id,
        GITHUB_JOB: context.job,
        ACTIONS_RUNTIME_TOKEN: context.gitea_runtime_token,
        ACTIONS_RESULTS_URL: context.server_url,
      },
      /** Uploads an archive with the three calls that `actions/upload-artifact` makes. */
      async upload(name: string, zip: Uint8Array) {
        const claims = Buffer.from(context.gitea_runtime_token.split(".")[1], "base64url").toString();
        const [, run, job] = /Actions\.Results:(\d+):(\d+)/.exec(claims);
        const post = async (method: string, fields: object) => {
          const reply = await fetch(`${url}/twirp/github.actions.results.api.v1.ArtifactService/${method}`, {
            method: "POST",
            headers: { authorization: `Bearer ${context.gitea_runtime_token}`, "content-type": "application/json" },
            body: JSON.stringify({ workflow_run_backend_id: run, workflow_job_run_backend_id: job, name, ...fields }),
          });
          if (!reply.ok) throw new Error(`${method}: ${reply.status} ${await reply.text()}`);
          return reply.json();
        };
        const { signedUploadUrl } = await post("CreateArtifact", { version: 4 });
        await fetch(`${signedUploadUrl}&comp=block`, { method: "PUT", body: zip });
        const hash = `sha256:${createHash("sha256").update(zip).digest("hex")}`;
        await post("FinalizeArtifact", { size: String(zip.length), hash });
      },
      /** Reports the job as finished, after running for `seconds`. */
      async finish(result = "RESULT_SUCCESS", { log = undefined, seconds = 0 } = {}) {
        const rows = log?.split("\n").map((content) => ({ time: new Date().toISOString(), content }));
        if (rows) await call("UpdateLog", { taskId: id, index: 0, rows, noMore: true });
        await call("UpdateTask", {
          state: { id, result, stoppedAt: new Date(Date.now() + seconds * 1000).toISOString() },
        });
      },
    };
  };
  const dispatch = async (workflow = "watchdog.yml", ref = "main") => {
    await testRepo.api("POST", `/actions/workflows/${workflow}/dispatches`, { ref });
    return takeJob();
  };
  return { takeJob, dispatch };
}
