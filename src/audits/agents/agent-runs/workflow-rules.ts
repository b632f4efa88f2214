// Judges a workflow by its latest runs: `agent_run_failed` and `agent_run_fruitless`.
import { takeWhile } from "../../../model/collections.js";
import type { Evidence, Observation, Unchecked } from "../../../model/finding.js";
import type { RunFailure } from "../../../model/session.js";
import { costOf } from "../../../model/spend.js";
import { HOUR } from "../../../model/time.js";
import { formatDollars, formatTime, pluralize } from "../../../text/format.js";
import { type AuditContext, notChecked, notRead, type RuleResult } from "../../audit.js";
import { describeUnread, type WorkflowFacts } from "./gather.js";
import type { Memory, RunRecord, Verdict } from "./memory.js";
import { FRUITLESS_RUNS, paidRuns } from "./output.js";
import { isFailure } from "./read-run.js";

export const FAILED = "agent_run_failed";
export const FRUITLESS = "agent_run_fruitless";

/** One failure after a success may be chance, so it waits this long for a later run to settle that. */
const LONE_FAILURE_WAIT = HOUR;
/** The action skips itself on every pull request that edits its workflow, so only this many skips in a row are a fault. */
const VALIDATION_SKIPS = 3;
const RUNS_SHOWN = 3;

/** Each follows the words "The agent". */
export const ENDINGS: Record<Exclude<Verdict, "none" | "unknown"> | RunFailure, string> = {
  worked: "finished",
  errored: "ended on an error",
  "turn-limit": "was cut off at its turn limit (--max-turns)",
  "budget-limit": "was cut off at its budget (--max-budget-usd)",
  "timed-out": "was cut off at the job's time limit (timeout-minutes)",
  "no-result": "was cut off before it gave a result",
  "subagents-running": "ended while its sub-agents still ran in the background, so their work was lost",
  "job-failed": "ran in a job that failed",
  "not-started": "never started",
  validation: "never started, because the workflow's file differs from the default branch's",
};

type Context = AuditContext<unknown, Memory>;

function endingOf({ verdict }: RunRecord): string {
  return verdict === "none" || verdict === "unknown" ? "" : ENDINGS[verdict];
}

function describeRun(run: RunRecord): Evidence {
  const { url, endedAt, turns, denials, costs, isGreen, detail } = run;
  const cost = costOf(costs ?? []);
  const figures = [
    turns !== undefined && pluralize(turns, "turn"),
    denials && pluralize(denials, "denied call"),
    cost && formatDollars(cost),
    isGreen && "the job passed",
  ].filter(Boolean);
  const facts = figures.length > 0 ? ` (${figures.join(", ")})` : "";
  return { text: `${formatTime(endedAt)}: it ${endingOf(run)}${facts}${detail ? `: ${detail}` : ""}`, url };
}

function observe(type: string, name: string, summary: string, runs: RunRecord[]): Observation {
  const evidence = runs.slice(0, RUNS_SHOWN).map(describeRun);
  const url = runs[0]?.url.replace(/\/runs\/.*/, "");
  return { type, subject: { kind: "workflow", id: name, url }, summary, evidence, since: runs.at(-1)?.endedAt };
}

/** The runs that say something about the agent, or might if they could be read. Newest first. */
function judgedRuns(runs: RunRecord[]): RunRecord[] {
  const all = runs.filter(({ verdict }) => verdict !== "none");
  const isSkip = ({ verdict }: RunRecord): boolean => verdict === "validation";
  return takeWhile(all, isSkip).length >= VALIDATION_SKIPS ? all : all.filter((run) => !isSkip(run));
}

function judgeFailures(name: string, runs: RunRecord[], now: number): RuleResult {
  const failures = takeWhile(runs, ({ verdict }) => isFailure(verdict));
  const [latest] = failures;
  if (!latest) return undefined;
  if (runs[1]?.verdict === "worked" && now - latest.endedAt < LONE_FAILURE_WAIT) {
    const reason = `In the latest run of ${name}, the agent ${endingOf(latest)}. The run before it worked, so this is reported if the next fails too, or after an hour.`;
    return notChecked(reason, FAILED, name);
  }
  const green = latest.isGreen ? ", though the job passed" : "";
  const earlier = failures.length > 1 ? " The run before it failed too." : "";
  return observe(FAILED, name, `In the latest run, the agent ${endingOf(latest)}${green}.${earlier}`, failures);
}

function judgeOutput(name: string, runs: RunRecord[]): RuleResult {
  const latest = paidRuns(runs).slice(0, FRUITLESS_RUNS);
  const hasWorked = ({ verdict, denials, output }: RunRecord): boolean =>
    verdict === "worked" && (!denials || output === "some");
  if (latest.length < FRUITLESS_RUNS || latest.some(hasWorked)) return undefined;
  if (latest.some(({ output }) => output !== "none"))
    return notChecked(`Whether the latest runs of ${name} left anything on the forge is not known.`, FRUITLESS, name);
  const cost = formatDollars(costOf(latest.flatMap(({ costs = [] }) => costs)) ?? 0);
  const summary = `Its last ${FRUITLESS_RUNS} paid runs were denied tools, and left no comment, review or push. They cost ${cost}.`;
  // A workflow that has since begun to fail is one trouble.
  return { ...observe(FRUITLESS, name, summary, latest), mutedBy: [FAILED] };
}

/** An unread run makes a verdict wait only if it is among the latest. Otherwise it is listed under a subject of its own. */
function findGaps(facts: WorkflowFacts, judged: RunRecord[], context: Context): Unchecked[] {
  const { workflow, unread, error, listGap, isListed } = facts;
  const { name } = workflow;
  const older = `older runs of ${name}`;
  const unreadSubject = (unread[0]?.endedAt ?? 0) >= (judged[0]?.endedAt ?? 0) ? name : older;
  const unknown = judged.filter(({ verdict }) => verdict === "unknown");
  const [firstUnknown] = unknown;
  const others = unknown.length > 1 ? ` Nor were the logs of ${pluralize(unknown.length - 1, "earlier run")}.` : "";
  return [
    listGap && (isListed ? notChecked(listGap.message, undefined, older) : notRead(listGap, undefined, name)),
    error && notRead(error, undefined, unread.length > 0 ? unreadSubject : older),
    !error && unread.length > 0 && notChecked(describeUnread(facts, context), undefined, unreadSubject),
    firstUnknown &&
      notChecked(
        `The log of the run of ${name} at ${formatTime(firstUnknown.endedAt)} was not checked: ${firstUnknown.detail}.${others}`,
        undefined,
        firstUnknown === judged[0] ? name : older,
      ),
  ].flatMap((gap) => gap || []);
}

export function judgeWorkflow(facts: WorkflowFacts, context: Context): RuleResult[] {
  const { name } = facts.workflow;
  const runs = judgedRuns(facts.runs);
  const gaps = findGaps(facts, runs, context);
  if (gaps.some(({ subject }) => subject === name)) return gaps;
  if (runs.length === 0)
    return [notChecked(`No recent run of ${name} has started its agent.`, undefined, name), ...gaps];
  return [judgeFailures(name, runs, context.now), judgeOutput(name, runs), ...gaps];
}
