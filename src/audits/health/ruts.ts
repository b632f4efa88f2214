import { sum, trailing } from "../../model/collections.js";
import { type Graded, type Lesson, STALE } from "./lessons.js";
import { argumentsOf, isSame } from "./steps.js";

/** A stretch of calls, up to the latest, that gets nowhere. */
export type Rut = { steps: Graded[] } & (
  | { shape: "cycle"; period: number }
  | { shape: "futile"; runs: number }
  | { shape: "failing" | "stale" | "drift" }
);

/** The numbers that decide a rut. They are a parameter only so that the benchmark can vary them. */
export interface Tuning {
  /** What each call adds to the staleness score, or takes from it. */
  weights: Record<Lesson, number>;
  alarm: number;
  /** Calls with a known result that an alarm needs: rework alone raises none. */
  fewestStale: number;
  /** Runs of one check with one result. */
  futileRuns: number;
  /** Reads in a row of one file. */
  driftReads: number;
}

export const TUNING: Tuning = {
  weights: {
    repeat: 1,
    "dead-end": 0.75,
    miss: 0.6,
    echo: 0.5,
    rework: 0.75,
    poll: 0,
    neutral: 0,
    news: -0.5,
    moved: -1.5,
    solved: Number.NEGATIVE_INFINITY,
  },
  alarm: 5,
  fewestStale: 3,
  futileRuns: 6,
  driftReads: 20,
};

/** A cycle is this many calls at the least, and goes round this many times. */
const CYCLE = { calls: 5, rounds: 3 };
/** A rut is over once this many calls in a row are outside it. */
export const RECOVERY = 3;
/** Failures in a row that make a rut one of errors. As many that were all known errors are a rut by themselves. */
const FAILURES = 5;
const DRIFT_TURNS = 3;

export const isStale = ({ lesson }: Graded): boolean => STALE.includes(lesson);

/** A search with no match exits 1, and so does a probe for a tool that is not installed. Neither is an error. */
const isKnownError = (step: Graded): boolean => isStale(step) && step.role !== "search" && step.lesson !== "miss";

/** The same calls with the same results, round and round. This alone counts calls that print nothing. */
function cycle(steps: Graded[]): Rut | undefined {
  for (let period = 1; period * CYCLE.rounds <= steps.length; period++) {
    const broken = steps.findLastIndex((step, at) => {
      const earlier = steps[at - period];
      return !earlier || step.lesson === "poll" || !isSame(step, earlier);
    });
    const stretch = steps.slice(broken + 1 - period);
    if (stretch.length >= Math.max(CYCLE.calls, period * CYCLE.rounds))
      return { shape: "cycle", period, steps: stretch };
  }
  return undefined;
}

/** One check keeps its result through edit after edit, however much is read in between. */
function futile(steps: Graded[], { futileRuns }: Tuning): Rut | undefined {
  const at = steps.findLastIndex(
    ({ role, lesson }) => role === "run" && ["repeat", "moved", "solved"].includes(lesson),
  );
  const check = steps[at];
  if (check?.lesson !== "repeat") return undefined;
  if (steps.slice(at).filter(({ lesson }) => lesson === "news").length >= RECOVERY) return undefined;

  const own = steps.filter(({ request }) => request === check.request);
  const runs = trailing(own, (run) => isSame(run, check));
  const stretch = steps.slice(steps.indexOf(runs[0] ?? check));
  const tried = runs.slice(1).filter((run, index) => {
    const between = steps.slice(steps.indexOf(runs[index] ?? run), steps.indexOf(run));
    return run.lesson === "repeat" && between.some(({ role }) => role === "change");
  });
  return tried.length + 1 >= futileRuns ? { shape: "futile", runs: runs.length, steps: stretch } : undefined;
}

/** A cumulative sum that never goes below nothing, and has a ceiling so that a long rut is as quickly left. */
function stale(steps: Graded[], { weights, alarm, fewestStale }: Tuning): Rut | undefined {
  let [score, start] = [0, 0];
  steps.forEach(({ lesson }, at) => {
    score = Math.min(alarm + 1, Math.max(0, score + weights[lesson]));
    if (score === 0) start = at + 1;
  });
  const stretch = steps.slice(start).filter(({ lesson }) => lesson !== "poll");
  const ongoing = stretch.slice(-RECOVERY).some(({ lesson }) => weights[lesson] > 0);
  const enough = score >= alarm && stretch.filter(isStale).length >= fewestStale;
  return ongoing && enough ? { shape: "stale", steps: stretch } : undefined;
}

/** Slice after slice of one file, back and forth. To page through it from front to back is reading. */
function drift(steps: Graded[], { driftReads }: Tuning): Rut | undefined {
  const file = steps.at(-1)?.file;
  const stretch = trailing(steps, (step) => step.role === "look" && step.file === file);
  if (file === undefined || stretch.length < driftReads) return undefined;
  const places = stretch.map(({ call }) => {
    const numbers = JSON.stringify(argumentsOf(call)).replaceAll(file, "").match(/\d+/g) ?? [];
    return sum(numbers.map(Number));
  });
  const backwards = places.filter((place, at) => place < (places[at - 1] ?? 0));
  return backwards.length >= DRIFT_TURNS ? { shape: "drift", steps: stretch } : undefined;
}

export function rutIn(steps: Graded[], tuning: Tuning = TUNING): Rut | undefined {
  const rut = cycle(steps) ?? futile(steps, tuning) ?? stale(steps, tuning) ?? drift(steps, tuning);
  const tried = steps.filter(({ role }) => role !== "sleep");
  const failures = trailing(tried, ({ failed }) => failed);
  const failing = failures.length >= FAILURES && (rut !== undefined || failures.slice(-FAILURES).every(isKnownError));
  return failing ? { shape: "failing", steps: failures } : rut;
}
