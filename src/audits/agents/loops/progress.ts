// Measures a Ralph loop's progress by looking at its project between cycles, and adds that to what its runner records.
import * as z from "zod";
import { maxOfKnown, unique } from "../../../model/collections.js";
import type { Iteration, Loop, LoopReader, ProjectSnapshot, RunnerTraits } from "../../../model/loop.js";
import { isActive, iterationNumber } from "../../../model/loop.js";
import { MINUTE } from "../../../model/time.js";
import { fnv1a } from "../../../text/hash.js";

/** Once the count has stood still this long, the project is looked at in every cycle, as if there were no counter. */
const MAX_COUNT_AGE = 30 * MINUTE;
/** The longest streak that the config can ask about. */
const MAX_ITERATIONS_KEPT = 50;

/** The iterations, numbered `from` to `to`, that finished between two measurements. */
const spanSchema = z.object({
  from: z.number(),
  to: z.number(),
  newItems: z.number().optional(),
  changed: z.boolean().optional(),
  /** Whether the span's first iteration had already changed a file at the earlier measurement. */
  credit: z.boolean().optional(),
  promptSize: z.number().optional(),
});

/** What the latest look at the project found. */
const timingSchema = z.object({
  /** A hash of the project's files, its latest commit and the number of completed items. */
  mark: z.number(),
  /** These two are as in `Loop.timing`. */
  progressAt: z.number(),
  from: z.number(),
});

const storedProgress = z.object({
  run: z.string(),
  /** The loop's iteration count at the last measurement, and when that count was first seen. */
  iterations: z.number(),
  countedAt: z.number().optional(),
  /** The loop had no count, so `iterations` is 0. */
  isUncounted: z.boolean().optional(),
  /** These four are as in `ProjectSnapshot`, at the last measurement. */
  fingerprint: z.string().optional(),
  lastCommit: z.string().optional(),
  changedAt: z.number().optional(),
  isPartial: z.boolean().optional(),
  /** Whether the iteration then in progress had already changed a file. */
  headStart: z.boolean().optional(),
  /** A hash of each item that was ever seen completed, so that state holds none of the agent's text. */
  done: z.array(z.number()).optional(),
  spans: z.array(spanSchema),
  timing: timingSchema.optional(),
});

type Span = z.output<typeof spanSchema>;
type Timing = z.output<typeof timingSchema>;
export type MeasuredProgress = z.output<typeof storedProgress>;
export const progressSchema: z.ZodType<MeasuredProgress> = storedProgress;

/** Looks at the project if an iteration has finished or the count is of no use. Another run's measurement is dropped. */
export async function measureProgress(
  reader: LoopReader,
  loop: Loop,
  now: number,
  last?: MeasuredProgress,
): Promise<MeasuredProgress | undefined> {
  if (!isActive(loop)) return undefined;
  const { runId: run, iterations } = loop;
  const earlier = last?.run === run && last.iterations <= (iterations ?? 0) ? last : undefined;
  if (iterations !== undefined && (earlier?.iterations !== iterations || earlier.isUncounted)) {
    const project = await reader.snapshotProject(loop);
    return { ...addMeasurement(loop, earlier?.isUncounted ? undefined : earlier, project), countedAt: now };
  }
  const progress = earlier ?? { run, iterations: 0, spans: [], isUncounted: true };
  const { countedAt = now } = progress;
  if (iterations !== undefined && now - countedAt < MAX_COUNT_AGE) return { ...progress, countedAt };
  const project = await reader.snapshotProject(loop);
  const from = iterations === undefined ? loop.startedAt : countedAt;
  return {
    ...progress,
    timing: project && !project.isPartial ? timingOf(loop, project, progress.timing, { now, from }) : undefined,
  };
}

function timingOf(
  loop: Loop,
  { fingerprint, lastCommit, changedAt }: ProjectSnapshot,
  earlier: Timing | undefined,
  { now, from = now }: { now: number; from?: number },
): Timing {
  const mark = fnv1a(`${fingerprint} ${lastCommit} ${loop.items?.done.length}`);
  const isHeldUp = loop.waiting || loop.state === "paused";
  // File times date the progress only at the first look, because they also move when the same content is written again.
  const progressAt = !earlier ? Math.min(changedAt, now) : earlier.mark === mark ? earlier.progressAt : now;
  return { mark, progressAt, from: isHeldUp ? now : (earlier?.from ?? from) };
}

/** Adds a measurement of the project and the task list to the `earlier` ones of the same run. */
function addMeasurement(loop: Loop, earlier?: MeasuredProgress, project?: ProjectSnapshot): MeasuredProgress {
  const { runId: run, iterations = 0, items, history, promptSize } = loop;
  const { fingerprint, lastCommit, changedAt, isPartial } = project ?? {};
  const measurement = { run, iterations, fingerprint, lastCommit, changedAt, isPartial };
  const hasPlan = items && items.done.length + (items.left?.length ?? 0) > 0;
  const doneNow = hasPlan && history.at(-1)?.newItems === undefined ? items.done.map(fnv1a) : undefined;
  if (!earlier) return { ...measurement, done: doneNow, spans: [] };

  const doneBefore = new Set(earlier.done);
  const newItems = doneNow && earlier.done && doneNow.filter((item) => !doneBefore.has(item)).length;
  // A measurement without `changedAt` is from a release that did not look at commits.
  const hasNewCommit = earlier.changedAt !== undefined && lastCommit !== undefined && lastCommit !== earlier.lastCommit;
  const differs = fingerprint && earlier.fingerprint ? fingerprint !== earlier.fingerprint || hasNewCommit : undefined;
  const changed = isPartial ? differs || undefined : differs;
  // Files that an iteration changed before the earlier measurement are in that fingerprint, but are still its progress.
  const credit = earlier.headStart && differs === false;
  const span = { from: earlier.iterations + 1, to: iterations, newItems, changed, promptSize, credit };
  const hasData = credit || [newItems, changed, promptSize].some((value) => value !== undefined);
  const spans = [...earlier.spans, ...(hasData ? [span] : [])].filter(
    ({ to }) => to > iterations - MAX_ITERATIONS_KEPT,
  );
  const headStart = changed && project?.changedInCurrentIteration;
  return { ...measurement, headStart, done: doneNow && unique([...doneBefore, ...doneNow]), spans };
}

/** Returns the loop with the measured progress filling the gaps in its history. */
export function withMeasuredProgress(recorded: Loop, progress: MeasuredProgress | undefined): Loop {
  if (!progress) return recorded;
  const { timing } = progress;
  const loop = { ...withSpans(recorded, progress), timing };
  // With no counter to show that it is alive, a change in its checkout does.
  if (loop.iterations === undefined) loop.activeAt = maxOfKnown(loop.activeAt, timing?.progressAt);
  return loop.traits.missesChanges && !progress.isPartial ? withFileTimes(loop, progress) : loop;
}

/**
 * The time of the project's last change shows that one iteration changed a file and that no later one did, even with
 * no earlier cycle to compare with. It shows nothing about earlier iterations.
 */
function withFileTimes(loop: Loop, { changedAt, iterations, spans }: MeasuredProgress): Loop {
  if (changedAt === undefined) return loop;
  const history = loop.history.map((iteration, index) => {
    const { changed, endedAt, errors } = iteration;
    const number = iterationNumber(loop, index);
    if (changed || endedAt === undefined || errors?.length || number > iterations) return iteration;
    // Writing the same content again moves a file's time, so a comparison of contents has the last word.
    if (spans.some(({ from, to, changed }) => changed === false && from <= number && number <= to)) return iteration;
    const startedAt = loop.history[index - 1]?.endedAt ?? loop.startedAt;
    return { ...iteration, changed: changedAt > endedAt ? undefined : changedAt >= (startedAt ?? endedAt) };
  });
  return { ...loop, history };
}

function withSpans(loop: Loop, progress: MeasuredProgress): Loop {
  const first = progress.spans[0]?.from;
  if (first === undefined) return loop;
  const missingCount = Math.min((loop.iterations ?? 0) - first + 1, MAX_ITERATIONS_KEPT) - loop.history.length;
  const padded = { ...loop, history: [...Array.from({ length: missingCount }, () => ({})), ...loop.history] };
  const history = padded.history.map((recorded, index) => {
    const number = iterationNumber(padded, index);
    const span = number >= first && progress.spans.find(({ from, to }) => from <= number && number <= to);
    return span ? fillIteration(recorded, number, span, loop.traits) : recorded;
  });
  return { ...loop, history };
}

function fillIteration(recorded: Iteration, number: number, span: Span, traits: RunnerTraits): Iteration {
  const length = span.to - span.from + 1;
  // A change in a span of several iterations does not show which of them made it, so the loop's own record wins.
  const prefersMeasurement =
    (traits.misjudgesProgress && (length === 1 || !span.changed)) ||
    (traits.missesChanges && span.changed && (length === 1 || recorded.changed === undefined));
  // For the same reason, the span's new items are shared among its iterations, except those known to be idle.
  const share = span.newItems && (length > 1 && recorded.changed === false ? undefined : span.newItems / length);
  const changed = (span.credit && number === span.from) || span.changed;
  return {
    ...recorded,
    changed: prefersMeasurement ? (changed ?? recorded.changed) : (recorded.changed ?? changed),
    newItems: recorded.newItems ?? share,
    promptSize: recorded.promptSize ?? (number === span.to ? span.promptSize : undefined),
  };
}
