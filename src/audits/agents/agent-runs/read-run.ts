// Reads one run of an agent's workflow, with one request, and decides how its agent ended.

import { type AgentLog, type Invocation, parseAgentLog } from "../../../analysis/agent-run-log.js";
import type { AgentRun, AgentRunReader, AgentWorkflow, JobEnding } from "../../../model/agent-runs.js";
import { maxOfKnown, sumOfKnown } from "../../../model/collections.js";
import { MAX_JOB_DURATION } from "../../../model/runs.js";
import { toMoney, UNKNOWN_MODEL } from "../../../model/spend.js";
import { SECOND } from "../../../model/time.js";
import { shortHash } from "../../../text/hash.js";
import type { RunRecord, Verdict } from "./memory.js";

/** A job's log begins a little after the job's clock does. */
const TIME_LIMIT_TOLERANCE = 30 * SECOND;

const LIMIT_VERDICTS = new Map<string | undefined, Verdict>([
  ["error_max_turns", "turn-limit"],
  ["error_max_budget_usd", "budget-limit"],
]);

type Ending = Pick<RunRecord, "verdict" | "detail">;
type Reading = Omit<RunRecord, "id" | "url" | "startedAt" | "endedAt">;

export function isFailure(verdict: Verdict): boolean {
  return !["worked", "none", "unknown"].includes(verdict);
}

/** A job that runs out of time is cancelled, like one that a newer run replaces. Only its length tells them apart. */
function endingOfCancelled({ jobs }: AgentWorkflow, { name, took }: Pick<JobEnding, "name" | "took">): Ending {
  const named = jobs.filter((job) => job.name === name);
  const limit = maxOfKnown(...(named.length > 0 ? named : jobs).map(({ timeLimit }) => timeLimit ?? MAX_JOB_DURATION));
  return { verdict: took >= (limit ?? MAX_JOB_DURATION) - TIME_LIMIT_TOLERANCE ? "timed-out" : "none" };
}

/** One failed job fails the run. */
function worstOf(endings: Ending[]): Ending {
  const having = (wanted: Verdict): Ending | undefined => endings.find(({ verdict }) => verdict === wanted);
  const failure = endings.find(({ verdict }) => isFailure(verdict));
  return failure ?? having("unknown") ?? having("worked") ?? { verdict: "none" };
}

function endingOfResult(result: NonNullable<Invocation["result"]>, error?: string): Ending {
  const { subtype = "success", isError, turns, costUsd } = result;
  const limit = LIMIT_VERDICTS.get(subtype);
  if (limit) return { verdict: limit };
  if (subtype !== "success") return { verdict: "errored", detail: error ?? subtype };
  if (isError || error) return { verdict: "errored", detail: error };
  // Claude Code answers some prompts by itself, such as a slash command that it does not pass to the model.
  return { verdict: turns === 0 && costUsd === 0 ? "not-started" : "worked" };
}

/** A job may start the agent again after a failure, so its last start counts. */
function endingOfLog(log: AgentLog & { name: string }, workflow: AgentWorkflow, { conclusion }: AgentRun): Ending {
  const { step, skip, invocations, error } = log;
  const last = invocations.at(-1);
  const ending = last?.result && endingOfResult(last.result, last.error);
  // Cancelling a run interrupts the agent, which may then give an error as its result.
  if (ending && !(conclusion === "cancelled" && ending.verdict === "errored")) return ending;
  if (!last && !step && !workflow.hasOnlyAgentJobs) return { verdict: "none" };
  if (conclusion === "cancelled") return endingOfCancelled(workflow, log);
  if (!last && skip) return { verdict: skip === "validation" ? skip : "none" };
  const hasFailed = error !== undefined || (conclusion === "failed" && workflow.hasOnlyAgentJobs);
  if (last && (last.model || hasFailed)) return { verdict: "no-result", detail: last.error ?? error };
  // An error in a job that passed belongs to a step that may fail.
  if (hasFailed && (step === "ran" || conclusion === "failed")) return { verdict: "not-started", detail: error };
  if (!last && step === "planned") return { verdict: "none" };
  return { verdict: "unknown", detail: "it shows neither the agent's result nor why there is none" };
}

function figuresOf(invocations: Invocation[]): Omit<Reading, keyof Ending> {
  const results = invocations.flatMap(({ result }) => result ?? []);
  const costs = invocations.flatMap(({ result, model = UNKNOWN_MODEL, sessionId }) =>
    result?.costUsd ? { costUsd: toMoney(result.costUsd), model, session: sessionId && shortHash(sessionId) } : [],
  );
  return {
    turns: sumOfKnown(results.map(({ turns }) => turns)),
    denials: sumOfKnown(results.map(({ denials }) => denials)) || undefined,
    resultAt: maxOfKnown(...results.map(({ at }) => at)),
    costs: costs.length > 0 ? costs : undefined,
    output: invocations.some(({ hasStructuredOutput }) => hasStructuredOutput) ? "some" : undefined,
  };
}

async function readByLogs(forge: AgentRunReader, workflow: AgentWorkflow, run: AgentRun): Promise<Reading> {
  const texts = await forge.runLogs(run);
  if ("missing" in texts) {
    // A run that was cancelled while it waited for a runner has no log.
    const wasCancelled = run.conclusion === "cancelled";
    const ending = wasCancelled && endingOfCancelled(workflow, { name: "", took: run.endedAt - run.startedAt });
    return ending && ending.verdict === "none" ? ending : { verdict: "unknown", detail: texts.missing };
  }
  const logs = texts.map(({ name, text }) => ({ name, ...parseAgentLog(text) }));
  const ending = worstOf(logs.map((log) => endingOfLog(log, workflow, run)));
  const isGreen = (isFailure(ending.verdict) && run.conclusion === "passed") || undefined;
  return { ...ending, isGreen, ...figuresOf(logs.flatMap(({ invocations }) => invocations)) };
}

async function readByConclusion(forge: AgentRunReader, workflow: AgentWorkflow, run: AgentRun): Promise<Reading> {
  const endingOf = (job: JobEnding): Ending =>
    job.conclusion === "cancelled"
      ? endingOfCancelled(workflow, job)
      : { verdict: job.conclusion === "passed" ? "worked" : "job-failed" };
  const { conclusion } = run;
  if (workflow.hasOnlyAgentJobs && (conclusion === "passed" || conclusion === "failed"))
    return endingOf({ name: "", conclusion, took: 0 });
  return worstOf((await forge.agentJobEndings(workflow, run)).map(endingOf));
}

export async function readRun(forge: AgentRunReader, workflow: AgentWorkflow, run: AgentRun): Promise<RunRecord> {
  const { id, url, startedAt, endedAt, conclusion } = run;
  const about = { id, url, startedAt, endedAt };
  if (conclusion === "not-started") return { ...about, verdict: "not-started", detail: "The workflow could not start" };
  const read = workflow.logsResult && (await forge.hasRunLogs()) ? readByLogs : readByConclusion;
  return { ...about, ...(await read(forge, workflow, run)) };
}
