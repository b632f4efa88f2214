// Finds what is wrong with one Ralph loop (an agent run repeatedly), such as errors, no progress or exceeded caps.
import Big from "big.js";
import type { Config } from "../../../config/schema.js";
import { sum, takeLastWhile, unique } from "../../../model/collections.js";
import type { Iteration, Loop, LoopCaps, LoopLevel } from "../../../model/loop.js";
import { hasEnded, iterationNumber, madeProgress } from "../../../model/loop.js";
import { HOUR, inFuture } from "../../../model/time.js";
import {
  formatDollars,
  formatDuration,
  formatList,
  formatNumber,
  formatTime,
  pluralize,
} from "../../../text/format.js";
import type { AuditContext } from "../../audit.js";
import { LOOP_RULES, type LoopFindingType } from "./rules.js";

export interface LoopProblem {
  type: LoopFindingType;
  level: LoopLevel;
  summary: string;
  evidence: string[];
  since?: number;
}

/** The part of an audit's context that judging a loop needs. */
export type LoopContext = Pick<AuditContext<unknown, unknown>, "config" | "silences" | "now">;

const LEVEL_ORDER = ["terminate", "escalate", "nudge", "none"];
const TYPE_ORDER = Object.keys(LOOP_RULES);
const MAX_ERRORS_SHOWN = 3;
const MAY_BE_USAGE_LIMIT =
  "This may be a usage limit, which its runner's files do not make clear. If its transcripts were not found, pass --transcripts";
/** Apart from weekly limits, a provider's usage limit lifts within five hours. This adds an hour's margin. */
const MAX_USAGE_LIMIT_WAIT = 6 * HOUR;
/** How many of the latest iterations show how slow a loop's iterations can be. */
const RECENT_ITERATIONS = 20;
/** The figures that can be capped, and how each is shown. The config key of each cap is `max-` and its name. */
const MEASURE_FORMATS: Record<keyof LoopCaps, (value: string | number) => string> = {
  cost: formatDollars,
  tokens: (value) => `${formatNumber(value)} tokens`,
  iterations: (value) => `${formatNumber(value)} iterations`,
  duration: (value) => formatDuration(Number(value)),
};
const MEASURES = Object.keys(MEASURE_FORMATS) as (keyof LoopCaps)[];

/** Returns the highest level first, and within a level follows the order of the rules. */
export function problemsOf(loop: Loop, context: LoopContext): LoopProblem[] {
  return [...allProblems(loop, context)]
    .filter(({ type }) => context.config.findings[type] !== false)
    .sort((a, b) => TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type))
    .sort((a, b) => LEVEL_ORDER.indexOf(a.level) - LEVEL_ORDER.indexOf(b.level));
}

function* allProblems(loop: Loop, context: LoopContext): Generator<LoopProblem> {
  const { state, activeAt, reason } = loop;
  if (state === "unknown") {
    yield { type: "loop_unreadable", level: "none", summary: `Unreadable: ${reason}`, evidence: [] };
    return;
  }
  if (state === "failed" && activeAt !== undefined && context.now - activeAt <= context.config.loops["halted-for"]) {
    const summary = `Halted: it failed at ${formatTime(activeAt)}`;
    yield { type: "loop_halted", level: "none", summary, evidence: reason ? [reason] : [], since: activeAt };
  }
  if (hasEnded(loop)) return;
  const stale = staleProblem(loop, context);
  if (stale) yield stale;
  if (state === "completing") return;
  // A loop that is paused for a usage limit resumes by itself, so its caps still apply.
  if (state !== "paused" || loop.waiting) yield* capProblems(loop, context);
  if (loop.waiting) return;
  yield* errorProblems(loop, context.config);
  const progress = [...progressProblems(loop, context.config)];
  yield* progress;
  if (!stale && !progress.some(({ type }) => type === "stuck_loop")) yield* timingProblems(loop, context);
  yield* trendProblems(loop, context.config);
}

/** How long a running loop may go without a sign of life. */
export function patienceFor({ history, maxSilence = 0, waiting }: Loop, { loops }: Config): number {
  const slowest = Math.max(0, ...history.slice(-RECENT_ITERATIONS).map(({ duration = 0 }) => duration));
  return Math.max(loops["stale-after"], maxSilence, 2 * slowest, waiting ? MAX_USAGE_LIMIT_WAIT : 0);
}

/** Judges a loop that shows signs of life, but whose iterations cannot be counted or whose count stands still. */
function* timingProblems(loop: Loop, { config, now }: LoopContext): Generator<LoopProblem> {
  if (!loop.timing || loop.state === "paused") return;
  const idleSince = Math.max(loop.timing.progressAt, loop.timing.from);
  // A count that stands still may only mean one long iteration, which is given twice the time.
  const since = idleSince + patienceFor(loop, config) * (loop.iterations === undefined ? 1 : 2);
  // A loop that has been silent since before that time is left to go stale, so that it is reported once.
  if (Math.min(now, loop.activeAt ?? now) < since) return;
  const summary = `Stuck loop: it is active, but nothing in its checkout has changed since ${formatTime(idleSince)}`;
  const evidence = ["It is judged by time, because its runner shows no advancing count of iterations"];
  yield { type: "stuck_loop", level: "escalate", summary, evidence, since };
}

export function staleProblem(loop: Loop, { config, now }: LoopContext): LoopProblem | undefined {
  const { activeAt } = loop;
  if (activeAt === undefined || loop.state === "paused") return undefined;
  const since = activeAt + patienceFor(loop, config);
  if (now < since) return undefined;
  const claim = loop.traits.recordsNoState ? "it has items left" : `it says it is ${loop.state}`;
  const summary = `Stale: ${claim}, but has been silent since ${formatTime(activeAt)}`;
  const evidence = loop.processGone ? ["The process in its lock file no longer runs on this host"] : [];
  return { type: "loop_stale", level: "none", summary, evidence, since };
}

/** For each measure, the lower of the loop's own cap and the configured one. */
export function capsOf({ caps }: Loop, { loops }: Config): LoopCaps {
  const lower = <T extends string | number>(a?: T, b?: T): T | undefined =>
    a === undefined || (b !== undefined && new Big(b).lt(a)) ? b : a;
  return Object.fromEntries(MEASURES.map((measure) => [measure, lower(caps[measure], loops[`max-${measure}`])]));
}

function usageOf(loop: Loop, context: LoopContext): LoopCaps {
  const { cost, tokens, iterations, startedAt } = loop;
  // A stale loop may be dead, so the time since its last activity does not count.
  const until = (staleProblem(loop, context) && loop.activeAt) || context.now;
  const hasStarted = startedAt !== undefined && !inFuture(startedAt, context.now);
  return { cost, tokens, iterations, duration: hasStarted ? until - startedAt : undefined };
}

function* capProblems(loop: Loop, context: LoopContext): Generator<LoopProblem> {
  const [caps, usage] = [capsOf(loop, context.config), usageOf(loop, context)];
  const reachedCaps: string[] = [];
  const evidence: string[] = [];
  const unenforceableKeys: string[] = [];
  for (const measure of MEASURES) {
    const [cap, figure, format] = [caps[measure], usage[measure], MEASURE_FORMATS[measure]];
    const key = `max-${measure}` as const;
    if (figure === undefined && context.config.loops[key] !== undefined) unenforceableKeys.push(key);
    if (cap === undefined || figure === undefined || new Big(figure).lt(cap)) continue;
    reachedCaps.push(`${cap === loop.caps[measure] ? "its own cap" : "the configured cap"} of ${format(cap)}`);
    if (measure !== "duration") evidence.push(`It has used ${format(figure)}`);
  }
  if (reachedCaps.length > 0) {
    const summary = `Limit exceeded: still running at ${formatList(reachedCaps)}`;
    yield { type: "loop_limit_exceeded", level: "terminate", summary, evidence };
  }
  const isTooEarlyForFigures = loop.iterations === 0 && loop.traits.recordsUsagePerIteration;
  if (unenforceableKeys.length > 0 && !isTooEarlyForFigures) {
    const summary = `Cap unenforceable: the loop records no figure for ${formatList(unenforceableKeys)}`;
    yield { type: "loop_cap_unenforceable", level: "none", summary, evidence: [] };
  }
  if (!loop.waiting && !loop.traits.hasHiddenCaps && MEASURES.every((measure) => caps[measure] === undefined)) {
    const summary = "Unbounded: nothing caps its cost, tokens, iterations or duration";
    yield { type: "loop_unbounded", level: "none", summary, evidence: [], since: loop.startedAt };
  }
}

/** Leaves out the iterations that a usage limit kept from making progress, which neither extend a streak nor end it. */
export function countedIterations({ history }: Loop): Iteration[] {
  return history.filter((iteration) => !iteration.hitUsageLimit || madeProgress(iteration));
}

/** Returns the last `count` values, or an empty list unless there are that many and all are known. */
function lastKnown<T>(count: number, history: Iteration[], pick: (iteration: Iteration) => T | undefined): T[] {
  const values = history.slice(-count).map(pick);
  return values.length === count && values.every((value) => value !== undefined) ? values : [];
}

function* errorProblems(loop: Loop, { loops, rules }: Config): Generator<LoopProblem> {
  const { "spiral-after": spiralAfter, "failing-errors": maxErrors } = loops;
  const failingStreak = takeLastWhile(countedIterations(loop), ({ errors }) => Boolean(errors?.length));
  const isLiteral = rules === "literal";
  const failed = isLiteral ? countedIterations(loop).filter(({ errors }) => errors?.length) : failingStreak;
  const errors = failed.flatMap(({ errors = [] }) => errors);
  const [evidence, since] = [unique(errors).slice(-MAX_ERRORS_SHOWN), failingStreak[0]?.endedAt];
  const selfReport = `it reports its health as ${loop.reportedHealth?.toUpperCase()}`;
  // `loop_failing` can stop the loop, so it does not rest on a failure that may have been a usage limit.
  const sureErrors = failed.flatMap(({ errors = [], mayBeUsageLimit }) => (mayBeUsageLimit ? [] : errors));
  if (sureErrors.length < errors.length) evidence.push(MAY_BE_USAGE_LIMIT);
  if (sureErrors.length >= maxErrors || loop.reportedHealth === "failing") {
    const period = isLiteral ? "in this run" : "since its last clean iteration";
    const cause = sureErrors.length >= maxErrors ? `${maxErrors} or more errors ${period}` : selfReport;
    yield {
      type: "loop_failing",
      level: "terminate",
      summary: `Failing: ${cause}`,
      evidence,
      since: failed[0]?.endedAt,
    };
  }
  if (failingStreak.length >= spiralAfter) {
    const summary = `Error spiral: ${spiralAfter} consecutive error iterations`;
    yield { type: "error_spiral", level: "escalate", summary, evidence, since };
  }
  if (loop.reportedHealth === "degraded" || loop.reportedHealth === "stuck")
    yield { type: "loop_degraded", level: "escalate", summary: `Degraded: ${selfReport}`, evidence: [] };
}

function repeatsItems(history: Iteration[], times: number): boolean {
  const lists = lastKnown(times, history, ({ items }) => items);
  return unique(lists.map((items) => JSON.stringify(unique(items).sort()))).length === 1;
}

function* progressProblems(loop: Loop, { loops, rules }: Config): Generator<LoopProblem> {
  const { "nudge-after": nudgeAfter, "escalate-after": escalateAfter, "stuck-after": stuckAfter } = loops;
  const history = countedIterations(loop);
  const idleStreak = takeLastWhile(history, (iteration) => madeProgress(iteration) === false);
  const lastProgress = loop.history.findLastIndex(madeProgress);
  const isPlanDone = loop.items?.left?.length === 0 && loop.items.done.length > 0;
  const evidence = [
    ...(lastProgress >= 0 ? [`Its last progress was in iteration ${iterationNumber(loop, lastProgress)}`] : []),
    ...(isPlanDone ? ["Every item of its plan is ticked, yet it goes on"] : []),
  ];
  if (idleStreak.length >= stuckAfter || (rules === "literal" && repeatsItems(history, stuckAfter))) {
    const cause = idleStreak.length >= stuckAfter ? "nothing new in" : "the same items across";
    const summary = `Stuck loop: ${cause} ${stuckAfter} or more iterations`;
    yield { type: "stuck_loop", level: "escalate", summary, evidence, since: idleStreak[stuckAfter - 1]?.endedAt };
  }
  const level = idleStreak.length >= escalateAfter ? "escalate" : "nudge";
  if (level === "escalate" || idleStreak.length >= nudgeAfter) {
    const length =
      level === "nudge" ? pluralize(idleStreak.length, "iteration") : `${escalateAfter} or more iterations`;
    const summary = `No progress: ${length} without a new item or a changed file`;
    yield { type: "loop_no_progress", level, summary, evidence, since: idleStreak[0]?.endedAt };
  }
}

/** Three values rise by chance one time in six, so they must also rise by the factor `growth` in all. */
function isRising(values: (string | number)[], config: Config): boolean {
  const [first, second, third] = values.map((value) => new Big(value));
  if (!first || !second || !third || first.eq(0) || !second.gt(first) || !third.gt(second)) return false;
  return config.rules === "literal" || third.gte(first.times(config.loops.growth));
}

function nudge(type: LoopFindingType, summary: string, ...evidence: string[]): LoopProblem {
  return { type, level: "nudge", summary, evidence };
}

function halvedReturns(history: Iteration[], { loops }: Config): LoopProblem | undefined {
  const half = Math.floor(loops["returns-over"] / 2);
  const items = lastKnown(2 * half, history, ({ newItems }) => newItems);
  const [before, after] = [Math.round(sum(items.slice(0, half))), Math.round(sum(items.slice(half)))];
  if (before === 0 || after > before / 2) return undefined;
  const figures = `${pluralize(before, "item")} in ${pluralize(half, "iteration")}, then ${after} in the next ${half}`;
  return nudge("diminishing_returns", "Diminishing returns: new items per iteration fell by half or more", figures);
}

/** Three values fall by chance one time in six, so it takes four unless the rules are literal. */
function fallingReturns(history: Iteration[], { rules }: Config): LoopProblem | undefined {
  const items = lastKnown(rules === "literal" ? 3 : 4, history, ({ newItems }) => newItems).map(Math.round);
  if (items.length === 0 || items.some((count, index) => count >= (items[index - 1] ?? count + 1))) return undefined;
  return nudge("diminishing_returns", "Diminishing returns: fewer new items in each iteration", items.join(", then "));
}

function* trendProblems(loop: Loop, config: Config): Generator<LoopProblem> {
  const history = countedIterations(loop);
  const costs = lastKnown(3, history, ({ cost }) => cost);
  if (isRising(costs, config))
    yield nudge(
      "budget_drift",
      "Budget drift: cost per iteration increasing",
      costs.map(formatDollars).join(", then "),
    );
  const sizes = lastKnown(3, history, ({ promptSize }) => promptSize);
  if (isRising(sizes, config))
    yield nudge("context_bloat", "Context bloat: prompt size increasing", sizes.map(formatNumber).join(", then "));
  const diminishing = halvedReturns(history, config) ?? fallingReturns(history, config);
  if (diminishing) yield diminishing;
  const last = history.at(-1);
  if (last?.changed === false && (last.newItems ?? last.editedTaskList))
    yield nudge("trivial_progress", "Trivial progress: its task list moved on while no project file changed");
}
