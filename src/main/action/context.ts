// Reads and validates what the runner gives an action: its inputs, and facts about the job and its event.
import { readFileSync } from "node:fs";
import * as z from "zod";
import { type ArtifactRuntime, type OwnJob, workflowFile } from "../../adapters/forge/connection.js";
import { GITHUB_COM, normalizeApiUrl } from "../../adapters/forge/detect.js";
import { absolutePath } from "../../adapters/host/files.js";
import { CYCLE_EVENTS } from "../../model/artifacts.js";
import { ignoreErrors, UsageError } from "../../model/errors.js";
import { parseJson } from "../../text/json.js";
import type { Redact } from "../../text/redact.js";
import { inputName, type OptionName } from "../option-table.js";
import { type Options, parseChoice, parseOptions, type ReadOption } from "../options.js";
import type { Secrets } from "../secrets.js";

export interface ActionContext {
  read: ReadOption;
  job: WorkflowJob;
  redact: Redact;
}

export type StoreChoice = { kind: "auto" | "artifact" | "issue" | "none" } | { kind: "file"; path: string };

export interface Inputs {
  options: Options;
  store: StoreChoice;
  dryRun: boolean;
  token?: string;
  jobToken?: string;
  secrets: Secrets;
}

export function secretInputs(read: ReadOption): Secrets {
  return {
    opencodePassword: read("opencode-password"),
    webhookUrl: read("webhook-url"),
    heartbeatUrl: read("heartbeat-url"),
  };
}

export function isOn(name: OptionName, read: ReadOption): boolean {
  return parseChoice(inputName(name), read(name), ["true", "false"]) === "true";
}

export function isDryRun(read: ReadOption): boolean {
  return isOn("dry-run", read);
}

export function parseInputs(read: ReadOption): Inputs {
  const options = parseOptions(read, inputName);
  return {
    options,
    store: parseStoreChoice(read("state"), options.stateFile),
    dryRun: isDryRun(read),
    token: read("token"),
    jobToken: read("job-token"),
    secrets: secretInputs(read),
  };
}

function parseStoreChoice(state: string | undefined, stateFile: string | undefined): StoreChoice {
  const kind = parseChoice(inputName("state"), state, ["auto", "artifact", "issue", "file", "none"]) ?? "auto";
  if (stateFile !== undefined && (kind === "auto" || kind === "file"))
    return { kind: "file", path: absolutePath(stateFile, process.cwd()) };
  const setting = `The ${inputName("state")} is ${kind}, so ${inputName("state-file")}`;
  if (kind === "file") throw new UsageError(`${setting} must name a file that outlives the job.`);
  if (stateFile !== undefined) throw new UsageError(`${setting} cannot be set. Remove one of them.`);
  return { kind };
}

/** Forgejo and Gitea set the GITHUB_ variables too. */
export interface WorkflowJob extends OwnJob {
  repository: string;
  apiUrl: string;
  event: string;
  ref: string;
  /** From the event's payload, for when the repository cannot be read. */
  defaultBranch?: string;
  /** Also from the payload. A repository counts as public unless the payload says that it is private. */
  public: boolean;
  /** Whether a pull request started the job. `pull` is its number, if that is known. */
  isPullEvent: boolean;
  pull?: number;
  /** The commit that has the pull request's change, and the one that it started from. */
  pullHead?: string;
  pullBase?: string;
  workspace: string;
  runId: number;
  workflowFile?: string;
  runtime?: ArtifactRuntime;
}

const commitSchema = z.object({ sha: z.string() }).optional().catch(undefined);

const payloadSchema = z.object({
  repository: z.object({ default_branch: z.string(), private: z.boolean().optional() }).optional().catch(undefined),
  pull_request: z
    .object({ number: z.number(), head: commitSchema, base: commitSchema, merge_base: z.string().nullish() })
    .optional()
    .catch(undefined),
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string() }).optional().catch(undefined),
});

const PULL_IN_REF = /^refs\/(?:pull\/|heads\/gh-readonly-queue\/.+\/pr-)(\d+)/;

export function readJob(env: NodeJS.ProcessEnv): WorkflowJob {
  if (!env.GITHUB_REPOSITORY)
    throw new UsageError("GITHUB_REPOSITORY is not set. Outside a workflow, run dist/cli.js.");
  const eventText = ignoreErrors(() => readFileSync(env.GITHUB_EVENT_PATH ?? "", "utf8"));
  const payload = payloadSchema.safeParse(parseJson(eventText ?? "")).data ?? {};
  const { pull_request: pull, merge_group: group } = payload;
  const token = env.ACTIONS_RUNTIME_TOKEN;
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REF: ref = "" } = env;
  return {
    repository: env.GITHUB_REPOSITORY,
    apiUrl: normalizeApiUrl(env.GITHUB_API_URL || GITHUB_COM.apiUrl),
    event,
    ref,
    defaultBranch: payload.repository?.default_branch,
    public: !payload.repository?.private,
    isPullEvent: event.startsWith("pull_request") || event === "merge_group",
    pull: pull?.number ?? (Number(PULL_IN_REF.exec(ref)?.[1]) || undefined),
    pullHead: pull?.head?.sha ?? group?.head_sha,
    pullBase: pull?.merge_base || (pull?.base?.sha ?? group?.base_sha),
    workspace: env.GITHUB_WORKSPACE || process.cwd(),
    runId: Number(env.GITHUB_RUN_ID),
    workflow: env.GITHUB_WORKFLOW,
    job: env.GITHUB_JOB,
    retentionDays: Number(env.GITHUB_RETENTION_DAYS) || undefined,
    workflowFile: env.GITHUB_WORKFLOW_REF ? workflowFile(env.GITHUB_WORKFLOW_REF) : undefined,
    runtime: token
      ? { token, resultsUrl: env.ACTIONS_RESULTS_URL || undefined, serverUrl: env.GITHUB_SERVER_URL }
      : undefined,
  };
}

/** Whether the run may write and read the host. Other runs only report, since anyone may have edited their workflow. */
export function isTrustedRun({ event, ref }: WorkflowJob, defaultBranch: string | undefined): boolean {
  return CYCLE_EVENTS.includes(event) && (event !== "push" || ref === `refs/heads/${defaultBranch}`);
}
