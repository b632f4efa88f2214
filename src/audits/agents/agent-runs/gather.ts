// Brings the record of each agent workflow's runs up to date, reading only runs that no earlier cycle has judged.

import type { AgentRun, AgentWorkflow } from "../../../model/agent-runs.js";
import { attempt, isError, type WatchdogError } from "../../../model/errors.js";
import type { ForgeReader } from "../../../model/forge.js";
import { LIMITS } from "../../../model/limits.js";
import { listingOrIncomplete } from "../../../model/listing.js";
import { MAX_JOB_DURATION, MAX_LOG_DELAY } from "../../../model/runs.js";
import { DAY, HOUR, inFuture } from "../../../model/time.js";
import { excerpt } from "../../../text/escape.js";
import { pluralize } from "../../../text/format.js";
import type { AuditContext } from "../../audit.js";
import type { Memory, RunRecord, WorkflowHistory } from "./memory.js";
import { FRUITLESS_RUNS, paidRuns, withOutputs } from "./output.js";
import { readRun } from "./read-run.js";

/** GitHub's own agents appear, and workflows are turned off, with no commit. */
const SEARCH_AGAIN_AFTER = HOUR;
/** A run that is older says too little about the workflow as it is now. */
const MAX_RUN_AGE = 30 * DAY;
/** The most runs that are read, or kept, only to find the latest three that started the agent. */
const MAX_OLDER_RUNS = 15;
const MAX_DETAIL_LENGTH = 160;

type Context = AuditContext<unknown, Memory>;

export interface WorkflowFacts extends WorkflowHistory {
  /** The runs that are wanted and were not read, because of the cap or an `error`. Newest first. */
  unread: AgentRun[];
  error?: WatchdogError;
  /** Why runs that are older than the listed ones may be missing. */
  listGap?: WatchdogError;
  isListed: boolean;
}

export interface ForgeFacts extends Pick<Memory, "search"> {
  workflows: WorkflowFacts[];
  hasLogs: boolean;
}

type Dated = Pick<AgentRun, "id" | "endedAt">;

/** The forge's times have no fraction of a second, and its ids rise. */
function newestFirst(a: Dated, b: Dated): number {
  return b.endedAt - a.endedAt || Number.parseInt(b.id, 10) - Number.parseInt(a.id, 10) || (a.id < b.id ? 1 : -1);
}

/** The start of the period whose costs are added up. */
export function periodStart({ since, now }: Context): number {
  return Math.min(since ?? now, now - DAY);
}

/** Keeps the runs whose costs count, and before those as many as it takes to judge the latest three. */
export function relevantRuns<T extends Dated>(
  runs: (T | RunRecord)[],
  workflow: AgentWorkflow,
  context: Context,
): (T | RunRecord)[] {
  const start = workflow.logsResult ? periodStart(context) : Number.POSITIVE_INFINITY;
  const sorted = runs.toSorted(newestFirst);
  let [verdicts, paid] = [0, 0];
  return sorted.filter((run, index) => {
    const isWanted = run.endedAt >= start || (index < MAX_OLDER_RUNS && Math.min(verdicts, paid) < FRUITLESS_RUNS);
    if (!("verdict" in run)) [verdicts, paid] = [verdicts + 1, paid + 1];
    else if (run.verdict !== "none") [verdicts, paid] = [verdicts + 1, paid + countsAsPaid(run)];
    return isWanted;
  });
}

/** A run that worked and was denied nothing ends any series of fruitless runs, so none before it matters. */
function countsAsPaid(run: RunRecord): number {
  return run.verdict === "worked" && !run.denials ? FRUITLESS_RUNS : paidRuns([run]).length;
}

async function findWorkflows(
  forge: ForgeReader,
  { memory, now }: Context,
): Promise<[Memory["search"], AgentWorkflow[]]> {
  const { head } = await forge.branch();
  const { search, workflows = [] } = memory ?? {};
  const isFresh = search?.head === head && now - search.at < SEARCH_AGAIN_AFTER && !inFuture(search.at, now);
  return isFresh
    ? [search, workflows.map(({ workflow }) => workflow)]
    : [{ head, at: now }, await forge.agentWorkflows()];
}

/** Reads a workflow's new runs, newest first, while `allowance` lasts. */
async function updateWorkflow(
  forge: ForgeReader,
  workflow: AgentWorkflow,
  allowance: number,
  context: Context,
): Promise<WorkflowFacts & { reads: number }> {
  const { memory, now, since, redact, publicIssues } = context;
  const { runs: known = [], readAt } = memory?.workflows.find((one) => one.workflow.name === workflow.name) ?? {};
  const start = periodStart(context);
  // Runs are listed by their start, so one that has ended since the last read may have started long before it.
  const listedSince = since === undefined && readAt !== undefined ? Math.max(start, readAt - MAX_JOB_DURATION) : start;
  const { items, incomplete } = await listingOrIncomplete(forge.agentRuns(workflow, listedSince));
  const listed = items.filter(({ startedAt }) => now - startedAt < MAX_RUN_AGE);
  const isSettled = ({ id, verdict, endedAt }: RunRecord): boolean =>
    verdict !== "unknown" || (readAt ?? 0) - endedAt > MAX_LOG_DELAY || !listed.some((run) => run.id === id);
  const runs = known.filter(isSettled);
  const findUnread = (): AgentRun[] => {
    const fresh = listed.filter(({ id }) => !runs.some((run) => run.id === id));
    return relevantRuns([...runs, ...fresh], workflow, context).flatMap((run) => ("verdict" in run ? [] : run));
  };
  const quote = ({ verdict, detail }: RunRecord): string | undefined =>
    detail && (verdict === "unknown" || !publicIssues) ? excerpt(detail, redact, MAX_DETAIL_LENGTH) : undefined;

  let [reads, error]: [number, WatchdogError?] = [0];
  for (let unread = findUnread(); unread.length > 0 && reads < allowance && !error; unread = findUnread()) {
    const batch = unread.slice(0, Math.min(allowance - reads, LIMITS.inFlight));
    reads += batch.length;
    for (const record of await Promise.all(batch.map((run) => attempt(readRun(forge, workflow, run)))))
      if (isError(record)) error = record;
      else runs.push({ ...record, detail: quote(record) });
  }
  runs.sort(newestFirst);
  const unread = findUnread();
  const looked = await attempt(withOutputs(forge, { workflow, runs }));
  const isListed = !incomplete || items.length > 0;
  return {
    ...{ workflow, unread, reads, isListed, listGap: incomplete },
    runs: isError(looked) ? runs : looked,
    error: error ?? (isError(looked) ? looked : undefined),
    readAt: isListed && unread.length === 0 ? now : readAt,
  };
}

/** The most runs that one cycle reads. A report covers a longer time, and is run only now and then. */
function runCap({ since }: Context): number {
  return since === undefined ? LIMITS.agentRuns : LIMITS.agentRunsInReport;
}

export function describeUnread({ unread, workflow }: WorkflowFacts, context: Context): string {
  const left = `${pluralize(unread.length, "run")} of ${workflow.name} ${unread.length === 1 ? "was" : "were"} left`;
  return `Over the limit of ${runCap(context)} agent runs in a cycle, so ${left} unread. If state is kept, the next cycle goes on.`;
}

export async function gatherWorkflows(forge: ForgeReader, context: Context): Promise<ForgeFacts> {
  const [search, found] = await findWorkflows(forge, context);
  const workflows: WorkflowFacts[] = [];
  let left = runCap(context);
  for (const [index, workflow] of found.entries()) {
    // A busy workflow leaves enough of the cap for the latest runs of the others.
    const reserved = FRUITLESS_RUNS * (found.length - index - 1);
    const allowance = Math.min(left, Math.max(left - reserved, FRUITLESS_RUNS));
    const { reads, ...facts } = await updateWorkflow(forge, workflow, allowance, context);
    left -= reads;
    workflows.push(facts);
  }
  return { search, workflows, hasLogs: found.length === 0 || (await forge.hasRunLogs()) };
}
