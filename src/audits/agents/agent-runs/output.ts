// Looks up whether runs that were denied tools still left something on the forge. No count of denials shows that.
import { ACTIVITY_KINDS, type Activity, type AgentRunReader, type AgentWorkflow } from "../../../model/agent-runs.js";
import { OverLimitError } from "../../../model/errors.js";
import { SECOND } from "../../../model/time.js";
import { readMarker } from "../../../text/marker.js";
import type { RunRecord, WorkflowHistory } from "./memory.js";

export const FRUITLESS_RUNS = 3;

const CLAUDE_APP = "claude[bot]";
/** The forge dates a push a moment after it was made. */
const CLOCK_TOLERANCE = 10 * SECOND;
/** The lines that claude-code-action itself writes in its tracking comment, whatever the agent does. */
const TRACKING_LINE =
  /^(?:\*\*Claude (?:finished|encountered an error)|Claude Code is working|I'll analyze this and get back to you|\[View (?:job run|branch)\]|---$|$)/;

/** The runs that may add to a series of fruitless runs, or end it. A failed run does neither, nor a free one with denials. */
export function paidRuns(runs: RunRecord[]): RunRecord[] {
  return runs.filter(
    ({ verdict, costs, denials }) => verdict === "unknown" || (verdict === "worked" && (costs || !denials)),
  );
}

function isEmptyOrOurs(comment: string): boolean {
  return readMarker(comment) !== undefined || comment.split("\n").every((line) => TRACKING_LINE.test(line.trim()));
}

function isOutputOf(run: RunRecord, { account }: AgentWorkflow, { at, actor, comment }: Activity): boolean {
  if (at < run.startedAt || at > run.endedAt + CLOCK_TOLERANCE) return false;
  if (comment !== undefined && isEmptyOrOurs(comment)) return false;
  if (account === "unknown" || !actor) return true;
  if (account === "actions") return actor.kind === "actions";
  // A later step of the workflow may post or push what the agent wrote. The forge's times have no fraction of a second.
  return actor.login === CLAUDE_APP || (actor.kind === "actions" && at >= (run.resultAt ?? 0) - SECOND);
}

/**
 * Returns the runs with `output` set where it decides whether the latest three were fruitless. It stops at the first
 * sign of work, so that an agent that posts comments costs one request.
 */
export async function withOutputs(forge: AgentRunReader, { workflow, runs }: WorkflowHistory): Promise<RunRecord[]> {
  const latest = paidRuns(runs).slice(0, FRUITLESS_RUNS);
  const open = latest.filter(({ output }) => output === undefined);
  const mayBeFruitless = latest.every(({ denials, output }) => denials && output !== "some");
  if (latest.length < FRUITLESS_RUNS || !mayBeFruitless || open.length === 0) return runs;

  let isComplete = true;
  const since = Math.min(...open.map(({ startedAt }) => startedAt)) - SECOND;
  for (const kind of ACTIVITY_KINDS) {
    const { items, incomplete } = await forge.activity(kind, since);
    const fruitful = open.filter((run) => items.some((activity) => isOutputOf(run, workflow, activity)));
    if (fruitful.length > 0) return runs.map((run) => (fruitful.includes(run) ? { ...run, output: "some" } : run));
    // A page that failed is asked for again in the next cycle.
    if (incomplete && !(incomplete instanceof OverLimitError)) throw incomplete;
    isComplete &&= !incomplete;
  }
  return runs.map((run) => (open.includes(run) ? { ...run, output: isComplete ? "none" : "unknown" } : run));
}
