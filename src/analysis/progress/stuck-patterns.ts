// Decides from a session's graded calls whether the agent is stuck, and in which pattern.
import { sum, takeLastWhile, unique } from "../../model/collections.js";
import { formatList } from "../../text/format.js";
import { type CallGrade, type GradedCall, showsNothingNew } from "./grade-calls.js";
import { argumentsOf, isSameCallAndResult, isSameErrorMoved } from "./normalize-calls.js";

/** A stretch of calls, ending with the latest, that makes no progress. */
export type StuckPattern = { calls: GradedCall[] } & (
  | { kind: "repetition"; period: number }
  | { kind: "unchanged-check"; runs: number }
  | { kind: "failing" | "stale" | "back-and-forth" }
);

/** These numbers are a parameter only so that the benchmark can vary them. */
interface Tuning {
  /** How much a call of each grade adds to the staleness score, or takes from it. */
  weights: Record<CallGrade, number>;
  /** The staleness score at which the agent is stuck. */
  alarm: number;
}

export const TUNING: Tuning = {
  weights: {
    repeat: 1,
    "seen-error": 0.75,
    "not-found": 0.6,
    "seen-output": 0.5,
    rework: 0.75,
    poll: 0,
    neutral: 0,
    "new-output": -0.5,
    "result-changed": -1.5,
    solved: Number.NEGATIVE_INFINITY,
  },
  alarm: 5,
};

/** A repetition has at least this many calls, in at least this many rounds. */
const MIN_REPETITION = { calls: 5, rounds: 3 };
/** A stuck pattern ends after this many calls that do not match it. */
export const CALLS_TO_RECOVER = 3;
/** This many failures in a row are `failing` if they also match another pattern, or if none of the errors is new. */
const MIN_FAILURES = 5;
/** A `stale` pattern needs this many calls that show nothing new, so that editing the same lines is not enough. */
const MIN_STALE_CALLS = 3;
const MIN_UNCHANGED_RUNS = 6;
/** Going back and forth is this many reads in a row of one file, of which this many go backwards. */
const MIN_BACK_AND_FORTH = { reads: 20, backwards: 3 };

/** Whether a failed call shows an error that the agent has seen before. An empty search or a missing tool is no error. */
const isRepeatedError = (call: GradedCall): boolean =>
  showsNothingNew(call) && call.category !== "search" && call.grade !== "not-found";

/** Finds the same calls with the same results, again and again. Only this pattern counts calls that print nothing. */
function findRepetition(calls: GradedCall[]): StuckPattern | undefined {
  for (let period = 1; period * MIN_REPETITION.rounds <= calls.length; period++) {
    const lastMismatch = calls.findLastIndex((call, at) => {
      const earlier = calls[at - period];
      return !earlier || call.grade === "poll" || !isSameCallAndResult(call, earlier);
    });
    const stretch = calls.slice(lastMismatch + 1 - period);
    if (stretch.length >= Math.max(MIN_REPETITION.calls, period * MIN_REPETITION.rounds))
      return { kind: "repetition", period, calls: stretch };
  }
  return undefined;
}

/** Finds a check that keeps its result through edit after edit, however much is read in between. */
function findUnchangedCheck(calls: GradedCall[]): StuckPattern | undefined {
  const rerunGrades = ["repeat", "result-changed", "solved"];
  const at = calls.findLastIndex(({ category, grade }) => category === "run" && rerunGrades.includes(grade));
  const check = calls[at];
  if (check?.grade !== "repeat") return undefined;
  if (calls.slice(at).filter(({ grade }) => grade === "new-output").length >= CALLS_TO_RECOVER) return undefined;

  const allRuns = calls.filter(({ request }) => request === check.request);
  const lastChange = allRuns.findLastIndex((run, index) => {
    const earlier = allRuns[index - 1];
    return !(earlier && (isSameCallAndResult(run, earlier) || isSameErrorMoved(run, earlier)));
  });
  const runs = allRuns.slice(lastChange);
  const stretch = calls.slice(calls.indexOf(runs[0] ?? check));
  const runsAfterEdits = runs.slice(1).filter((run, index) => {
    const between = calls.slice(calls.indexOf(runs[index] ?? run), calls.indexOf(run));
    return run.grade === "repeat" && between.some(({ category }) => category === "change");
  });
  if (runsAfterEdits.length + 1 < MIN_UNCHANGED_RUNS) return undefined;
  return { kind: "unchanged-check", runs: runs.length, calls: stretch };
}

/** Finds calls whose weights add up to `alarm`. The sum is capped, so a long stretch is no harder to recover from. */
function findStaleStretch(calls: GradedCall[], { weights, alarm }: Tuning): StuckPattern | undefined {
  let [score, start] = [0, 0];
  calls.forEach(({ grade }, at) => {
    score = Math.min(alarm + 1, Math.max(0, score + weights[grade]));
    if (score === 0) start = at + 1;
  });
  const stretch = calls.slice(start).filter(({ grade }) => grade !== "poll");
  const ongoing = stretch.slice(-CALLS_TO_RECOVER).some(({ grade }) => weights[grade] > 0);
  const enough = score >= alarm && stretch.filter(showsNothingNew).length >= MIN_STALE_CALLS;
  return ongoing && enough ? { kind: "stale", calls: stretch } : undefined;
}

/** Finds reads that go back and forth in one file. Paging through it from front to back is ordinary reading. */
function findBackAndForth(calls: GradedCall[]): StuckPattern | undefined {
  const file = calls.at(-1)?.file;
  const stretch = takeLastWhile(calls, (call) => call.category === "look" && call.file === file);
  if (file === undefined || stretch.length < MIN_BACK_AND_FORTH.reads) return undefined;
  const offsets = stretch.map(({ call }) => {
    const numbers = JSON.stringify(argumentsOf(call)).replaceAll(file, "").match(/\d+/g) ?? [];
    return sum(numbers.map(Number));
  });
  const backwards = offsets.filter((offset, at) => offset < (offsets[at - 1] ?? 0));
  return backwards.length >= MIN_BACK_AND_FORTH.backwards ? { kind: "back-and-forth", calls: stretch } : undefined;
}

export function findStuckPattern(calls: GradedCall[], tuning: Tuning = TUNING): StuckPattern | undefined {
  const pattern =
    findRepetition(calls) ?? findUnchangedCheck(calls) ?? findStaleStretch(calls, tuning) ?? findBackAndForth(calls);
  const withoutSleeps = calls.filter(({ category }) => category !== "sleep");
  const failures = takeLastWhile(withoutSleeps, ({ failed }) => failed);
  if (failures.length < MIN_FAILURES) return pattern;
  return pattern || failures.slice(-MIN_FAILURES).every(isRepeatedError)
    ? { kind: "failing", calls: failures }
    : undefined;
}

/** Says what the pattern is in counts alone, so the words may be published, or sent to the agent. */
export function describePattern(pattern: StuckPattern): string {
  const count = pattern.calls.length;
  switch (pattern.kind) {
    case "failing":
      return `${count} calls in a row failed, with errors it had already seen`;
    case "repetition":
      return pattern.period === 1
        ? `The same call gave the same result ${count} times in a row`
        : `The same ${pattern.period} calls gave the same results ${Math.floor(count / pattern.period)} times over`;
    case "unchanged-check":
      return `A check gave the same result ${pattern.runs} times, whatever was edited`;
    case "stale":
      return `${pattern.calls.filter(showsNothingNew).length} of the last ${count} calls showed nothing new`;
    case "back-and-forth":
      return `${count} reads in a row went back and forth in one file`;
  }
}

/** Sentences for the agent. They name the calls by their kind, since a tool's name and arguments are not our own words. */
export function describeToAgent(pattern: StuckPattern): string {
  const kinds = unique(pattern.calls.map(({ call }) => call.kind)).filter((kind) => kind !== "other");
  return `${describePattern(pattern)}.${kinds.length > 0 ? ` These were ${formatList(kinds)} calls.` : ""}`;
}
