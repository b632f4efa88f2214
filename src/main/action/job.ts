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
  /** Whether the event is a pull request's, and its number if that is known. */
  onPull: boolean;
  pull?: number;
  workspace: string;
  runId: number;
  workflowFile?: string;
  runtime?: Runtime;
}

const payloadSchema = z.object({
  repository: z.object({ default_branch: z.string(), private: z.boolean().optional() }).optional().catch(undefined),
  pull_request: z.object({ number: z.number() }).optional().catch(undefined),
});

const PULL_IN_REF = /^refs\/(?:pull\/|heads\/gh-readonly-queue\/.+\/pr-)(\d+)/;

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
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REF: ref = "" } = env;
  return {
    repository: env.GITHUB_REPOSITORY,
    apiUrl: cleanApiUrl(env.GITHUB_API_URL || GITHUB_COM.apiUrl),
    event,
    ref,
    defaultBranch: payload.repository?.default_branch,
    public: !payload.repository?.private,
    onPull: event.startsWith("pull_request") || event === "merge_group",
    pull: payload.pull_request?.number ?? (Number(PULL_IN_REF.exec(ref)?.[1]) || undefined),
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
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
