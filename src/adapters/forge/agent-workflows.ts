// Finds the workflows that run an agent, from the `uses:` lines of their files.
import { posix } from "node:path";
import type { AgentJob, AgentWorkflow } from "../../model/agent-runs.js";
import { reachableFrom, unique } from "../../model/collections.js";
import { MINUTE } from "../../model/time.js";
import type { WorkflowTexts } from "./removed-checks.js";
import { fitsJobName, parseWorkflow, type WorkflowFile } from "./workflow-jobs.js";

/** Also fits its base action, and the forks of it for Gitea and for other ways to sign in. */
const CLAUDE_ACTION = /(?:^|\/)claude-code(?:-\w+)?-action[@/]/i;
const OFFICIAL_CLAUDE_ACTION = /(?:^|\/)anthropics\/claude-code-action@/i;
const OTHER_AGENT_ACTION = /(?:^|\/)(?:openai\/codex-action|(?:sst|anomalyco)\/opencode\/github)@/i;
/** An action or a remote workflow of such a name may wrap claude-code-action. Its log shows whether it does. */
const POSSIBLE_WRAPPER = /claude/i;
const MAY_USE_AGENT = /uses["']?:.*(?:claude|codex-action|opencode)/i;
const JOB_TOKEN = /^\$\{\{\s*(?:secrets\.(?:GITHUB|GITEA|FORGEJO)_TOKEN|(?:github|gitea|forgejo)\.token)\s*\}\}$/i;

type Job = WorkflowFile["jobs"][string];
type Use = Job["steps"][number];

function usesIn(job: Job, files: Map<string, WorkflowFile | undefined>): Use[] {
  const calledFile = ({ uses = "" }: Job): WorkflowFile | undefined => files.get(uses.replace(/^[.$]\//, ""));
  const jobs = reachableFrom([job], (one) => Object.values(calledFile(one)?.jobs ?? {}));
  return [...jobs].flatMap((one) => (one.uses && !calledFile(one) ? [{ uses: one.uses }] : one.steps));
}

function accountOf({ uses = "", with: inputs }: Use): AgentWorkflow["account"] {
  const token = inputs?.github_token ?? inputs?.gitea_token;
  if (token === undefined) return OFFICIAL_CLAUDE_ACTION.test(uses) ? "app" : "unknown";
  return JOB_TOKEN.test(String(token)) ? "actions" : "unknown";
}

function toAgentWorkflow(path: string, files: Map<string, WorkflowFile | undefined>): AgentWorkflow | undefined {
  const file = files.get(path);
  // A workflow that can only be called has no runs of its own.
  if (!file || file.on?.every((event) => event === "workflow_call")) return undefined;
  const jobs = Object.entries(file.jobs).map(([id, job]) => ({ id, job, uses: usesIn(job, files) }));
  const jobsUsing = (pattern: RegExp) => jobs.filter(({ uses }) => uses.some((use) => pattern.test(use.uses ?? "")));
  const action = [CLAUDE_ACTION, OTHER_AGENT_ACTION, POSSIBLE_WRAPPER].find((one) => jobsUsing(one).length > 0);
  if (!action) return undefined;
  const agentJobs = jobsUsing(action);
  const steps = agentJobs.flatMap(({ uses }) => uses.filter((use) => action.test(use.uses ?? "")));
  const [account = "unknown", ...otherAccounts] = unique(steps.map(accountOf));
  const name = posix.basename(path);
  return {
    ...{ name, key: name, logsResult: action !== OTHER_AGENT_ACTION },
    jobs: agentJobs.map(({ id, job }): AgentJob => {
      const minutes = job["timeout-minutes"];
      return { name: job.name ?? id, timeLimit: minutes === undefined ? undefined : minutes * MINUTE };
    }),
    hasOnlyAgentJobs: action !== POSSIBLE_WRAPPER && jobs.every((one) => agentJobs.includes(one) && !one.job.uses),
    account: otherAccounts.length > 0 ? "unknown" : account,
  };
}

export async function findAgentWorkflows(texts: WorkflowTexts): Promise<AgentWorkflow[]> {
  // Most repositories have no agent, and then need no YAML parser.
  if (![...texts.values()].some((text) => MAY_USE_AGENT.test(text))) return [];
  const parsed = await Promise.all([...texts].map(async ([path, text]) => [path, await parseWorkflow(text)] as const));
  const files = new Map(parsed);
  return [...files.keys()].flatMap((path) => toAgentWorkflow(path, files) ?? []);
}

export function isAgentJob({ jobs }: AgentWorkflow, jobName: string): boolean {
  return jobs.length === 0 || jobs.some(({ name }) => name === jobName || fitsJobName(name, jobName));
}
