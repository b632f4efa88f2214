import { groupBy } from "../../model/collections.js";
import type { Evidence, Subject } from "../../model/finding.js";
import type { WorkflowRun } from "../../model/runs.js";
import { SECOND } from "../../model/time.js";
import { listOf, shortSha } from "../../text/words.js";
import type { Remark } from "../audit.js";

export const FAILURE_RATE = "ci_failure_rate";
export const SLOWDOWN = "ci_slowdown";

/** A median of fewer says little. */
const FEWEST_TIMED = 5;

export interface Thresholds {
  runs: number;
  "failure-percent": number;
  "slowdown-percent": number;
  "slowdown-at-least": number;
}

/** One workflow's trend. Nothing stands for too few runs to tell. */
type Trend = { bad: false } | { bad: true; words: string; evidence: Evidence[] } | undefined;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function clock(milliseconds: number): string {
  const seconds = Math.round(milliseconds / SECOND);
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes > 0 && `${minutes} min`, (rest > 0 || minutes === 0) && `${rest} s`].filter(Boolean).join(" ");
}

/** Half the runs are enough to tell, and so are more failures than the full number could make up for. */
function failureRate(workflow: string, all: WorkflowRun[], limits: Thresholds): Trend {
  const runs = all.slice(0, limits.runs);
  const failures = runs.filter(({ passed }) => !passed);
  const isOver = (total: number): boolean => failures.length * 100 > total * limits["failure-percent"];
  if (runs.length < limits.runs / 2 && !isOver(limits.runs)) return undefined;
  if (!isOver(runs.length)) return { bad: false };
  return {
    bad: true,
    words: `${workflow} failed ${failures.length} of its last ${runs.length} runs (${Math.round((failures.length * 100) / runs.length)}%)`,
    evidence: failures.map(({ sha, url }) => ({ text: `${workflow} failed on ${shortSha(sha)}`, url })),
  };
}

/** Only runs that passed are timed, since one that fails stops short. */
function slowdown(workflow: string, all: WorkflowRun[], limits: Thresholds): Trend {
  const timed = all.filter(({ passed, took = 0 }) => passed && took > 0).slice(0, 2 * limits.runs);
  const split = Math.floor(Math.min(limits.runs, timed.length) / 2);
  if (split < FEWEST_TIMED) return undefined;
  const times = timed.map(({ took = 0 }) => took);
  const [recent, earlier] = [median(times.slice(0, split)), median(times.slice(split))];
  if (recent * 100 < earlier * limits["slowdown-percent"] || recent - earlier < limits["slowdown-at-least"])
    return { bad: false };
  return {
    bad: true,
    words: `${workflow} takes ${clock(recent)}, ${(recent / earlier).toFixed(1)} times as long as before`,
    evidence: [
      { text: `Median of the last ${split} passing runs of ${workflow}: ${clock(recent)}`, url: timed[0]?.url },
      { text: `Median of the ${timed.length - split} before them: ${clock(earlier)}`, url: timed.at(-1)?.url },
    ],
  };
}

/** Each workflow is judged alone, so that a quick one that always passes cannot hide the one with the tests. */
export function judgeTrends(runs: WorkflowRun[], subject: Subject, limits: Thresholds): (Remark | undefined)[] {
  const workflows = [...groupBy(runs, ({ workflow }) => workflow)].sort(([a], [b]) => a.localeCompare(b, "en"));
  const judge = (type: string, trendOf: typeof slowdown, needed: string): Remark | undefined => {
    const trends = workflows.flatMap(([workflow, own]) => trendOf(workflow, own, limits) ?? []);
    if (trends.length === 0) return { type, reason: `No workflow has ${needed} on ${subject.id} yet.` };
    const bad = trends.filter((trend) => trend.bad);
    if (bad.length === 0) return undefined;
    const sentences = bad.map(({ words }) => words);
    return {
      type,
      subject,
      summary: `${listOf(sentences, 3)}.`,
      evidence: bad.flatMap(({ evidence }) => evidence),
    };
  };
  return [
    judge(FAILURE_RATE, failureRate, `${Math.ceil(limits.runs / 2)} finished runs`),
    judge(SLOWDOWN, slowdown, `${2 * FEWEST_TIMED} passing runs of known length`),
  ];
}
