import { readFileSync } from "node:fs";
import * as z from "zod";
import { type OwnJob, type Runtime, workflowFile } from "../../adapters/connection.js";
import { cleanApiUrl, GITHUB_COM } from "../../adapters/detect.js";
import { CYCLE_EVENTS } from "../../model/artifacts.js";
import { UsageError } from "../../model/errors.js";
import { parseJson } from "../../text/json.js";

/** What the runner says of the job. Forgejo and Gitea set the GITHUB_ names too. */
export interface Job extends OwnJob {
  repository: string;
  apiUrl: string;
  event: string;
  ref: string;
  /** From the event, for when the repository cannot be asked. */
  defaultBranch?: string;
  /** Likewise. A repository that does not say may be public. */
  public: boolean;
  pull?: number;
  runId: number;
  workflowFile?: string;
  runtime?: Runtime;
}

const payloadSchema = z.object({
  repository: z.object({ default_branch: z.string(), private: z.boolean().optional() }).optional().catch(undefined),
  pull_request: z.object({ number: z.number() }).optional().catch(undefined),
});

function readPayload(path: string | undefined): z.output<typeof payloadSchema> {
  try {
    return payloadSchema.parse(parseJson(readFileSync(path ?? "", "utf8")));
  } catch {
    return {};
  }
}

export function readJob(env: NodeJS.ProcessEnv): Job {
  if (!env.GITHUB_REPOSITORY)
    throw new UsageError("GITHUB_REPOSITORY is not set. Outside a workflow, run dist/cli.js.");
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const token = env.ACTIONS_RUNTIME_TOKEN;
  return {
    repository: env.GITHUB_REPOSITORY,
    apiUrl: cleanApiUrl(env.GITHUB_API_URL || GITHUB_COM.apiUrl),
    event: env.GITHUB_EVENT_NAME ?? "",
    ref: env.GITHUB_REF ?? "",
    defaultBranch: payload.repository?.default_branch,
    public: !payload.repository?.private,
    pull: payload.pull_request?.number,
    runId: Number(env.GITHUB_RUN_ID),
    workflow: env.GITHUB_WORKFLOW,
    job: env.GITHUB_JOB,
    workflowFile: env.GITHUB_WORKFLOW_REF ? workflowFile(env.GITHUB_WORKFLOW_REF) : undefined,
    runtime: token
      ? { token, resultsUrl: env.ACTIONS_RESULTS_URL || undefined, serverUrl: env.GITHUB_SERVER_URL }
      : undefined,
  };
}

/** Any other run only reports, since the workflow it runs may be anyone's. */
export function runsOrdinaryCycle({ event, ref }: Job, defaultBranch: string | undefined): boolean {
  return CYCLE_EVENTS.includes(event) && (event !== "push" || ref === `refs/heads/${defaultBranch}`);
}
