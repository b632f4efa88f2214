// The audit of Ralph loops (agents run again and again on one task): judges each, and may ask for a stop or a handoff.
import { section } from "../../../config/fields.js";
import { NotApplicable, WatchdogError } from "../../../model/errors.js";
import type { Unchecked } from "../../../model/finding.js";
import { isActive, type Loop, type LoopReader } from "../../../model/loop.js";
import type { LoopIntervention, LoopRecoveryRequest } from "../../../model/loop-control.js";
import { DAY } from "../../../model/time.js";
import { formatList } from "../../../text/format.js";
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

  async gather(readers, { memory, now, filedFindings }) {
    const facts = await gatherLoops(readers.loops, now, memory);
    if (facts.watchedLoops.length > 0) return facts;
    const failure = facts.gaps.find(({ failed }) => failed);
    if (failure) throw new WatchdogError(describeGap(failure));
    // A filed finding resolves only if the audit runs, so it runs even though no loop is left.
    if (filedFindings.some(({ subject }) => subject.kind === "loop"))
      return { ...facts, gaps: [...facts.gaps, ...facts.emptyPaths.map(emptyFolderGap)] };
    const firstGap = facts.gaps[0] ? ` ${describeGap(facts.gaps[0])}` : "";
    throw new NotApplicable(`No loop was found in ${formatList(facts.searchedPaths)}.${firstGap}`);
  },

  judge({ watchedLoops, gaps, memory }, context) {
    const assessments = watchedLoops.map(({ loop }) => ({ loop, problems: problemsOf(loop, context) }));
    const results = assessments.flatMap(({ loop, problems }) => [
      ...observationsOf(loop, problems, context),
      ...uncheckedOf(loop, context.filedFindings, context.now),
    ]);
    const rows = assessments.map(({ loop, problems }) => rowOf(loop, problems, context));
    const recovery = { loops: watchedLoops.flatMap((watched) => recoveryFor(watched, context) ?? []) };
    return { ...toJudgement([...results, ...gaps], memory), rows: { loops: rows }, recovery };
  },
};

/** Reads the current loops, and accounts for those that an earlier cycle stored in `memory` but are not found. */
export async function gatherLoops(reader: LoopReader, now: number, memory: Memory = {}): Promise<Facts> {
  const {
    loops,
    gaps,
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
  for (const [key, entry] of Object.entries(memory).filter(([key]) => !ids.has(key))) {
    const { goneAt = now } = entry;
    if (reader.isGone(entry)) {
      if (!entry.active || now - goneAt >= LISTED_AFTER_GONE) continue;
      facts.memory[key] = { ...entry, goneAt, watch: undefined, sessions: undefined };
      pathsOfEndedLoops.add(entry.path).add(entry.file);
      facts.watchedLoops.push({ loop: endedLoopOf(key, { ...entry, goneAt }, reader.traitsOf(entry.format)) });
    } else if ([...gaps.map(({ folder = "" }) => folder), ...emptyPaths].some((path) => entry.file.startsWith(path))) {
      facts.memory[key] = entry;
      facts.gaps.push(notChecked("The search did not reach this loop's folder.", undefined, entry.id));
    }
  }
  // A path that is missing because its loop ended is not a gap.
  for (const { folder, reason, failed } of gaps.filter(({ folder }) => !pathsOfEndedLoops.has(folder)))
    facts.gaps.push(failed ? notRead({ message: reason }, undefined, folder) : notChecked(reason, undefined, folder));
  return facts;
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
