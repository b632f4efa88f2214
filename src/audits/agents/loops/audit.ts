// The audit of Ralph loops (agents run again and again on one task): judges each, and may ask for a stop or a handoff.
import { sep } from "node:path";
import { section } from "../../../config/fields.js";
import { NotApplicable, WatchdogError } from "../../../model/errors.js";
import type { Unchecked } from "../../../model/finding.js";
import { LIMITS } from "../../../model/limits.js";
import { isActive, type Loop, type LoopReader, type LoopSearch } from "../../../model/loop.js";
import type { LoopIntervention, LoopRecoveryRequest } from "../../../model/loop-control.js";
import { DAY } from "../../../model/time.js";
import { formatList, formatNumber, pluralize } from "../../../text/format.js";
import { type Audit, notChecked, notRead, toJudgement } from "../../audit.js";
import { observationsOf, rowOf, uncheckedOf } from "./assess.js";
import { assignIds, endedLoopOf, type Memory, memorySchema, toMemoryEntry } from "./memory.js";
import { type LoopContext, problemsOf, staleProblem } from "./problems.js";
import { type MeasuredProgress, measureProgress, withMeasuredProgress } from "./progress.js";
import { LOOP_RULES, type LoopFindingType } from "./rules.js";

/** How long a loop stays listed after its state file has gone. */
const LISTED_AFTER_GONE = DAY;
/** A loop whose runner never records its end has ended once it has been silent this long, and has no process. */
const ENDED_AFTER_SILENCE = DAY;

export const HANDOFF_TYPES: LoopFindingType[] = ["stuck_loop", "context_bloat"];

/** The values of `loops.intervene`, in the order in which they are preferred, and the findings that call for each. */
const INTERVENTIONS: {
  setting: "terminate" | "handoff";
  action: LoopIntervention["action"];
  types: LoopFindingType[];
}[] = [
  { setting: "terminate", action: "stop", types: ["loop_failing", "loop_limit_exceeded"] },
  { setting: "handoff", action: "handoff", types: HANDOFF_TYPES },
];

interface WatchedLoop {
  loop: Loop;
  progress?: MeasuredProgress;
}

interface Facts {
  watchedLoops: WatchedLoop[];
  gaps: Unchecked[];
  memory: Memory;
  searchedPaths: string[];
  emptyPaths: string[];
}

export const loops: Audit<unknown, Facts, Memory> = {
  id: "loops",
  description: "Ralph loops make progress within their budgets. Its keys are under `loops`",
  watches: ["loops"],
  settings: section({}),
  memory: memorySchema,
  rules: LOOP_RULES,

  async gather(readers, { memory, now, announced }) {
    const announcedIds = announced.flatMap(({ subject }) => (subject.kind === "loop" ? subject.id : []));
    const facts = await gatherLoops(readers.loops, now, memory, new Set(announcedIds));
    if (facts.watchedLoops.length > 0) return facts;
    const failure = facts.gaps.find(({ failed }) => failed);
    if (failure) throw new WatchdogError(describeGap(failure));
    // An announced finding resolves only if the audit runs, so it runs even though no loop is left.
    if (announcedIds.length > 0) return { ...facts, gaps: [...facts.gaps, ...facts.emptyPaths.map(emptyFolderGap)] };
    const firstGap = facts.gaps[0] ? ` ${describeGap(facts.gaps[0])}` : "";
    throw new NotApplicable(`No loop was found in ${formatList(facts.searchedPaths)}.${firstGap}`);
  },

  judge({ watchedLoops, gaps, memory }, context) {
    const assessments = watchedLoops.map(({ loop }) => ({ loop, problems: problemsOf(loop, context) }));
    const results = assessments.flatMap(({ loop, problems }) => [
      ...observationsOf(loop, problems, context),
      ...uncheckedOf(loop, context.announced, context.now),
    ]);
    const rows = assessments.map(({ loop, problems }) => rowOf(loop, problems, context));
    const recovery = { loops: watchedLoops.flatMap((watched) => recoveryFor(watched, context) ?? []) };
    return { ...toJudgement([...results, ...gaps], memory), rows: { loops: rows }, recovery };
  },
};

/**
 * Reads the current loops, and accounts for those that are not found, but are in `memory` from an earlier cycle or have
 * an announced finding (`announcedIds`).
 */
export async function gatherLoops(
  reader: LoopReader,
  now: number,
  memory: Memory = {},
  announcedIds: ReadonlySet<string> = new Set(),
): Promise<Facts> {
  const {
    loops,
    gaps,
    leftOut = [],
    searchedPaths,
    emptyPaths = [],
  } = await reader.search(Object.values(memory).map(({ file }) => file));
  const facts: Facts = { watchedLoops: [], gaps: [], memory: {}, searchedPaths, emptyPaths };
  const pathsOfEndedLoops = new Set<string | undefined>();
  const ids = assignIds(loops, memory);
  for (const found of loops) {
    const [id = found.id, entry] = [ids.get(found.key), memory[found.key]];
    const { loop: linked, stored: sessions } = await reader.addSessions(found, entry?.sessions);
    const loop = await endIfAbandoned(reader, linked, now);
    const progress = await measureProgress(reader, loop, now, entry?.watch);
    facts.watchedLoops.push({ loop: { ...withMeasuredProgress(loop, progress), id, name: loop.id }, progress });
    facts.memory[loop.key] =
      loop.state === "unknown" && entry ? entry : toMemoryEntry(loop, id, { watch: progress, sessions });
  }
  const unsearched = [...gaps.map(({ folder }) => folder), ...emptyPaths];
  const leftOutByFile = new Map(leftOut.map((location) => [location.file, location]));
  for (const [key, entry] of Object.entries(memory).filter(([key]) => !ids.has(key))) {
    const { goneAt = now } = entry;
    const overLimit = leftOutByFile.get(entry.file);
    if (overLimit) {
      if (overLimit.hasEnded && !announcedIds.has(entry.id)) continue;
      facts.memory[key] = entry;
      facts.gaps.push(notChecked("This loop is beyond the limit on loops.", undefined, entry.id));
    } else if (reader.isGone(entry)) {
      const isListed = entry.active && now - goneAt < LISTED_AFTER_GONE;
      // The entry shows that an announced finding's loop is gone, and is not in a folder that cannot be searched.
      if (isListed || announcedIds.has(entry.id))
        facts.memory[key] = { ...entry, goneAt, watch: undefined, sessions: undefined };
      if (!isListed) continue;
      pathsOfEndedLoops.add(entry.path).add(entry.file);
      facts.watchedLoops.push({ loop: endedLoopOf(key, { ...entry, goneAt }, reader.traitsOf(entry.format)) });
    } else if (unsearched.some((path) => `${entry.file}${sep}`.startsWith(`${path}${sep}`))) {
      facts.memory[key] = entry;
      facts.gaps.push(notChecked("The search did not reach this loop's folder.", undefined, entry.id));
    }
  }
  // A path that is missing because its loop ended is not a gap.
  for (const { folder, reason, failed } of gaps.filter(({ folder }) => !pathsOfEndedLoops.has(folder)))
    facts.gaps.push(failed ? notRead({ message: reason }, undefined, folder) : notChecked(reason, undefined, folder));
  // With no memory of an announced finding's loop, as after lost state, it may be any of those that were not read.
  if (loops.length > 0 && (facts.gaps.some(({ failed }) => failed) || leftOut.length > 0)) {
    const knownIds = new Set([...ids.values(), ...Object.values(facts.memory).map(({ id }) => id)]);
    const reason = "This loop was not found, and may be among those that were not read.";
    for (const id of announcedIds) if (!knownIds.has(id)) facts.gaps.push(notChecked(reason, undefined, id));
  }
  if (leftOut.length > 0) facts.gaps.push(overLimitGap(leftOut));
  return facts;
}

/** Leaving out loops that have ended hides no trouble. */
function overLimitGap(leftOut: NonNullable<LoopSearch["leftOut"]>): Unchecked {
  const running = leftOut.filter(({ hasEnded }) => !hasEnded).length;
  const which = running > 0 ? `, of which ${formatNumber(running)} may be running` : " that ended longest ago";
  const reason = `Over the limit of ${formatNumber(LIMITS.loops)} loops. This leaves out ${pluralize(leftOut.length, "loop")}${which}. Remove old loops' folders, or name fewer paths.`;
  return { ...notChecked(reason, undefined, "older loops"), failed: running > 0 };
}

function emptyFolderGap(path: string): Unchecked {
  return notChecked(
    `${path} is empty, as a folder is when its disk is not mounted. If its loops were removed, close their issues.`,
  );
}

export function describeGap({ subject, reason }: Unchecked): string {
  return subject === undefined || reason.includes(subject) ? reason : `${subject}: ${reason}`;
}

async function endIfAbandoned(reader: LoopReader, loop: Loop, now: number): Promise<Loop> {
  const isLongSilent = isActive(loop) && now - (loop.activeAt ?? now) >= ENDED_AFTER_SILENCE;
  if (!isLongSilent || !(await reader.isProcessGone(loop))) return loop;
  const reason = "It has been silent for over a day, and no process on this host runs its script";
  return { ...loop, state: "terminated", reason, waiting: undefined };
}

function recoveryFor({ loop, progress }: WatchedLoop, context: LoopContext): LoopRecoveryRequest | undefined {
  const {
    intervene,
    "stuck-after": iterationsBetweenHandoffs,
    "max-handoffs": maxHandoffsPerDay,
  } = context.config.loops;
  // A loop that is read again lacks what this cycle has measured.
  const measured = (current: Loop): Loop => (current === loop ? loop : withMeasuredProgress(current, progress));
  const [first, ...others] = INTERVENTIONS.filter(({ setting }) => intervene.includes(setting))
    .map(
      ({ action, types }): LoopIntervention => ({
        action,
        causesIn: (current) => problemsOf(measured(current), context).filter(({ type }) => types.includes(type)),
      }),
    )
    .filter(({ causesIn }) => causesIn(loop).length > 0);
  const isStale = (current: Loop): boolean => staleProblem(measured(current), context) !== undefined;
  return first && { loop, interventions: [first, ...others], isStale, iterationsBetweenHandoffs, maxHandoffsPerDay };
}
