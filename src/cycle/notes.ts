import { type Attempt, failed, NotApplicable } from "../model/errors.js";
import { LIMITS, MIB } from "../model/limits.js";
import { HOUR, MINUTE } from "../model/time.js";
import type { Board } from "../respond/board.js";
import { shedNote } from "../state/issue-store.js";
import type { Loaded, StateStore } from "../state/store.js";
import { duration, timestamp } from "../text/words.js";
import type { CycleSetup } from "./setup.js";

const SHORTEST_GAP = 30 * MINUTE;
/** A wait this many times the usual one is a gap. */
const GAP_FACTOR = 3;

function stateNote(loaded: Loaded, store: StateStore | undefined, ranBefore: boolean): string | undefined {
  const afresh = "so this cycle started afresh, rebuilding what it could from its issues";
  switch (loaded.found) {
    case "corrupt":
      return `The state in ${store?.place} is corrupt or over the limit of ${LIMITS.stateBytes / MIB} MiB, ${afresh}. The next save replaces it.`;
    case "nothing":
      return store && ranBefore
        ? `No state was found in ${store.place}, ${afresh}. If this repeats, state is not being kept.`
        : undefined;
    case "newer":
      return `The state in ${store?.place} is from a newer agent-watchdog, so this cycle only reported. Update to that version.`;
    default:
      return loaded.state.shed && shedNote(loaded.state.shed);
  }
}

function gapNote(recent: number[], now: number): string | undefined {
  const last = recent.at(-1);
  const waits = recent.slice(1).map((at, index) => at - (recent[index] ?? at));
  // The longest, since runs on pushes come between those of the schedule.
  const usual = waits.length > 0 ? Math.max(...waits) : HOUR;
  if (last === undefined || now - last < Math.max(SHORTEST_GAP, GAP_FACTOR * usual)) return undefined;
  return `No cycle ran for ${duration(now - last)}, from ${timestamp(last)}. Schedules can be late or dropped; check that this one is still on.`;
}

/** What the reader should know about the cycle itself. */
export function notesOn(setup: CycleSetup, loaded: Loaded, board: Attempt<Board>, writing: boolean): string[] {
  const { store, forge, outlets, now } = setup;
  return [
    setup.notes,
    stateNote(loaded, store, !failed(board) && board.status !== undefined),
    loaded.found === "unreadable" && !setup.save && `State could not be read. ${loaded.error.message}`,
    failed(board) && !failed(forge) && !writing && `The watchdog's own issues could not be read. ${board.message}`,
    outlets?.webhook &&
      !store &&
      forge instanceof NotApplicable &&
      "With neither state nor issues, the webhook is told of the same findings in every run. Give state-file.",
    gapNote(loaded.state.recent, now),
  ].flatMap((note) => note || []);
}
