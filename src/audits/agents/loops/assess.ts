// Turns a Ralph loop's problems into observations (future findings), checks that were not possible, and a report row.
import { sumOfKnown, unique } from "../../../model/collections.js";
import type { Finding, Observation, Unchecked } from "../../../model/finding.js";
import {
  hasEnded,
  isActive,
  type Loop,
  type LoopHealth,
  type LoopRow,
  madeProgress,
  silenceNamesOf,
} from "../../../model/loop.js";
import { inFuture } from "../../../model/time.js";
import { isAnnounced, notChecked } from "../../audit.js";
import { adviceFor } from "./advice.js";
import { capsOf, countedIterations, type LoopContext, type LoopProblem, patienceFor } from "./problems.js";
import type { LoopFindingType } from "./rules.js";

const TREND_LENGTH = 12;
const NO_PROGRESS_RECORD =
  "Its runner records no progress. The watchdog can measure it between cycles, given saved state and a git checkout or a checklist.";
const NO_RECORD_OF_FILES =
  "The rule on trivial progress does not apply, as nothing shows whether its completed items changed a file. That takes a runner that records changed files, or saved state and a git checkout.";
const PROGRESS_TYPES: LoopFindingType[] = ["loop_no_progress", "stuck_loop"];
const ERROR_TYPES: LoopFindingType[] = ["error_spiral", "loop_failing"];
/** The milder finding about the same trouble, which is left out while the more severe one is silenced. */
const MILDER_TYPES: Partial<Record<LoopFindingType, LoopFindingType>> = {
  stuck_loop: "loop_no_progress",
  loop_failing: "error_spiral",
};

export function isProblemSilenced(loop: Loop, { type }: LoopProblem, { silences }: LoopContext): boolean {
  return silenceNamesOf(loop).some((id) => silences.ofConfig().covering({ type, subject: { kind: "loop", id } }));
}

/** Returns an observation for each problem. Only the worst unsilenced one notifies, and other severe ones are muted. */
export function observationsOf(loop: Loop, problems: LoopProblem[], context: LoopContext): Observation[] {
  const silenced = problems.filter((problem) => isProblemSilenced(loop, problem, context));
  const shown = problems.filter(
    (problem) => silenced.includes(problem) || !silenced.some(({ type }) => MILDER_TYPES[type] === problem.type),
  );
  const primary = shown.find((problem) => !silenced.includes(problem));
  const isMuted = (problem: LoopProblem): boolean =>
    problem !== primary && (problem.level === "terminate" || problem.level === "escalate");
  return shown.map((problem) => ({
    type: problem.type,
    subject: { kind: "loop", id: loop.id },
    summary: problem.summary,
    evidence: [...problem.evidence, `${loop.format} loop in ${loop.path}`, adviceFor(loop, problem.type) ?? []]
      .flat()
      .map((text) => ({ text })),
    since: problem.since,
    severity: problem.level === "nudge" ? "low" : undefined,
    muted: isMuted(problem),
    mutedBy: primary && isMuted(problem) ? [primary.type] : undefined,
  }));
}

/** Lists what could not be judged. That includes any announced finding that would otherwise resolve for lack of data. */
export function uncheckedOf(loop: Loop, announced: Finding[], now: number): Unchecked[] {
  if (loop.state === "unknown") return [notChecked("Its state cannot be read.", undefined, loop.id)];
  const unchecked = loop.readErrors.map((reason) => notChecked(reason, "loop_unreadable", loop.id));
  if (hasEnded(loop)) return unchecked;
  const onlyAnnounced = (types: string[]): string[] => types.filter((type) => isAnnounced(announced, type, loop.id));
  const add = (types: string[], reason: string): void => {
    for (const type of unique(types)) unchecked.push(notChecked(reason, type, loop.id));
  };
  const last = countedIterations(loop).at(-1) ?? {};
  if (loop.waiting) add(onlyAnnounced([...PROGRESS_TYPES, ...ERROR_TYPES]), "It is waiting out a usage limit.");
  else if (loop.iterations !== 0) {
    const isJudgedByTime = loop.iterations === undefined && loop.timing;
    if (madeProgress(last) === undefined && !isJudgedByTime)
      add(["loop_no_progress", ...onlyAnnounced(PROGRESS_TYPES)], NO_PROGRESS_RECORD);
    if (last.changed === undefined && (last.newItems ?? loop.items?.done.length))
      add(["trivial_progress"], NO_RECORD_OF_FILES);
    if (!last.errors)
      add(["loop_failing", ...onlyAnnounced(ERROR_TYPES)], "Nothing records whether its iterations fail.");
  }
  if (loop.activeAt === undefined || inFuture(loop.activeAt, now))
    add(["loop_stale"], "Its last activity is undated, or dated in the future.");
  return unchecked;
}

/** Whether the loop is known to be getting somewhere. Iterations that merely end without an error do not show that. */
function showsProgress(loop: Loop, { config, now }: LoopContext): boolean {
  if (loop.reportedHealth) return loop.reportedHealth === "healthy";
  const { timing } = loop;
  if (timing && loop.iterations === undefined)
    return timing.progressAt > timing.from && now - timing.progressAt < patienceFor(loop, config);
  return countedIterations(loop).slice(-config.loops["escalate-after"]).some(madeProgress);
}

function healthOf(loop: Loop, problems: LoopProblem[], context: LoopContext): LoopHealth {
  const level = problems[0]?.level;
  if (level === "terminate" || loop.state === "failed") return "failing";
  if (level === "escalate") return "degraded";
  if (loop.state === "completed") return "healthy";
  if (!isActive(loop) || problems.some(({ type }) => type === "loop_stale")) return "unknown";
  if (loop.processGone && loop.traits.lockOutranksStatus) return "unknown";
  if (!loop.waiting && loop.warning) return "degraded";
  return showsProgress(loop, context) ? "healthy" : "unknown";
}

export function rowOf(loop: Loop, problems: LoopProblem[], context: LoopContext): LoopRow {
  const { id, path, format, task, state, waiting, iterations, cost, items, history } = loop;
  const recent = history.slice(-TREND_LENGTH);
  const progress = recent.map(madeProgress);
  return {
    ...{ id, path, format, task, state, waiting, iterations, cost },
    health: healthOf(loop, problems, context),
    reason: loop.reason ?? (isActive(loop) ? loop.warning : undefined),
    level: problems[0]?.level ?? "none",
    caps: capsOf(loop, context.config),
    errors: sumOfKnown(history.map(({ errors }) => errors?.length)),
    itemsDone: items?.done.length,
    itemsTotal: items?.left && items.done.length + items.left.length,
    trend: {
      cost: recent.map(({ cost }) => (cost === undefined ? null : Number(cost))),
      progress: progress.map((value, index) => (value === undefined ? null : recent[index]?.newItems || Number(value))),
    },
  };
}
