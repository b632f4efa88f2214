// Finds headless runs that follow each other in one folder and only repeat each other, as a stuck Ralph loop's do.
import { afterTurn, type EarlierTurns, findRepeatedTurns, type RepeatedTurns } from "./repeated-turns.js";
import type { TurnSummary } from "./turn-summaries.js";

/** A session of one turn, which is what a headless run is. */
export interface HeadlessRun {
  id: string;
  turn: TurnSummary;
}

export interface RepeatedRuns extends RepeatedTurns {
  /** The sessions from the first run of the loop on, oldest first. */
  ids: string[];
}

/** `runs` are those of one folder, in any order. */
export function findRepeatedRuns(runs: HeadlessRun[], now: number): RepeatedRuns | undefined {
  const inOrder = runs.toSorted((a, b) => a.turn.startedAt - b.turn.startedAt);
  let earlier: EarlierTurns | undefined;
  let first = 0;
  for (const [at, { turn }] of inOrder.entries()) {
    const run: TurnSummary = { ...turn, origin: turn.origin === "watchdog" ? turn.origin : "run" };
    // Runs that overlap are parallel trials of one task, and none of them could learn from another.
    if (earlier && turn.startedAt < earlier.lastActiveAt) earlier = undefined;
    if (!earlier?.repeats) first = Math.max(0, at - 1);
    if (at === inOrder.length - 1) {
      const found = findRepeatedTurns({ earlier, turn: run }, now);
      return found && { ...found, ids: inOrder.slice(first).map(({ id }) => id) };
    }
    // A saved stream has no start time, so only its missing end shows that it overlaps the next run.
    earlier = turn.end ? afterTurn(earlier, run) : undefined;
  }
  return undefined;
}
