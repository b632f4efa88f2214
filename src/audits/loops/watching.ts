import * as z from "zod";
import { type Iteration, type Loop, numberOf, type ProjectLook } from "../../model/loop.js";

// What a runner does not record is learned by looking at the project whenever its iteration count has moved.

/** As many as the longest streak that the config can ask about. */
const ITERATIONS_KEPT = 50;

/** The iterations that finished between two looks. */
const spanSchema = z.object({
  from: z.number(),
  to: z.number(),
  newItems: z.number().optional(),
  changed: z.boolean().optional(),
  /** Its first iteration had changed a file by the earlier look. */
  credit: z.boolean().optional(),
  promptSize: z.number().optional(),
});

export const watchSchema = z.object({
  run: z.string(),
  iterations: z.number(),
  fingerprint: z.string().optional(),
  headStart: z.boolean().optional(),
  /** Digests of every item seen done. */
  done: z.array(z.number()).optional(),
  spans: z.array(spanSchema),
});

export type LoopWatch = z.output<typeof watchSchema>;

/** FNV-1a, so that state holds no text of the agent's. */
function digestOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** The earlier watch, unless it was of an earlier run. */
export function watchOfRun(loop: Loop, watch: LoopWatch | undefined): LoopWatch | undefined {
  return watch?.run === loop.run && watch.iterations <= (loop.iterations ?? -1) ? watch : undefined;
}

export function advance(loop: Loop, earlier: LoopWatch | undefined, project: ProjectLook | undefined): LoopWatch {
  const { fingerprint, headStart } = project ?? {};
  const { run, iterations = 0, items, history, promptSize } = loop;
  const planned = items && items.done.length + (items.left?.length ?? 0) > 0;
  const done = planned && history.at(-1)?.newItems === undefined ? items.done.map(digestOf) : undefined;
  if (!earlier) return { run, iterations, fingerprint, done, spans: [] };
  const seen = new Set(earlier.done);
  const changed = fingerprint && earlier.fingerprint ? fingerprint !== earlier.fingerprint : undefined;
  const span = {
    from: earlier.iterations + 1,
    to: iterations,
    newItems: done && earlier.done && done.filter((item) => !seen.has(item)).length,
    changed,
    promptSize,
  };
  // What an iteration changed before the last look is in that look's fingerprint, and is still its work.
  const credit = earlier.headStart && changed === false;
  const tells = [span.newItems, span.changed, promptSize].some((figure) => figure !== undefined);
  const spans = [...earlier.spans, ...(tells ? [{ ...span, credit }] : [])].filter(
    ({ to }) => to > iterations - ITERATIONS_KEPT,
  );
  return {
    run,
    iterations,
    fingerprint,
    headStart: changed && headStart,
    done: done && [...new Set([...seen, ...done])],
    spans,
  };
}

function completed(loop: Loop, recorded: Iteration, span: LoopWatch["spans"][number], number: number): Iteration {
  const length = span.to - span.from + 1;
  // The breaker takes any uncommitted change for progress, and once took committed work for none.
  const oursIsBetter = loop.format === "ralph-claude-code" && (length === 1 || !span.changed);
  // Which of several iterations made the progress is not known, so all get a share, but for those known to be idle.
  const share = span.newItems && (length > 1 && recorded.changed === false ? undefined : span.newItems / length);
  const changed = (span.credit && number === span.from) || span.changed;
  return {
    ...recorded,
    changed: oursIsBetter ? (changed ?? recorded.changed) : (recorded.changed ?? changed),
    newItems: recorded.newItems ?? share,
    promptSize: recorded.promptSize ?? (number === span.to ? span.promptSize : undefined),
  };
}

/** The loop, with what we saw filling the gaps in its history. */
export function withWatch(loop: Loop, watch: LoopWatch | undefined): Loop {
  const first = watch?.spans[0]?.from;
  if (!watch || first === undefined) return loop;
  const lacking = Math.min((loop.iterations ?? 0) - first + 1, ITERATIONS_KEPT) - loop.history.length;
  const padded = { ...loop, history: [...Array.from({ length: lacking }, () => ({})), ...loop.history] };
  const history = padded.history.map((recorded, index) => {
    const number = numberOf(padded, index);
    const span = number >= first && watch.spans.find(({ from, to }) => from <= number && number <= to);
    return span ? completed(loop, recorded, span, number) : recorded;
  });
  return { ...loop, history };
}
