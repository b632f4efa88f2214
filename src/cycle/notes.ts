// Writes the notes on the cycle itself that a report shows, such as lost state or a gap in the schedule.
import { unique } from "../model/collections.js";
import { isError, NotApplicable } from "../model/errors.js";
import { LIMITS, MIB } from "../model/limits.js";
import { HOUR, MINUTE } from "../model/time.js";
import { droppedStateNote } from "../state/issue-store.js";
import type { LoadedState, StateStore } from "../state/store.js";
import { formatDuration, formatList, formatTime } from "../text/format.js";
import { clockJumpOf } from "./clock.js";
import { formatReason } from "./findings.js";
import type { AuditRun } from "./run-audit.js";
import type { Cycle } from "./setup.js";

const MIN_UNUSUAL_WAIT = 30 * MINUTE;
/** A wait this many times the usual one is a gap. */
const UNUSUAL_WAIT_FACTOR = 3;

function stateNote(loaded: LoadedState, store: StateStore | undefined, hasRunBefore: boolean): string | undefined {
  const afresh = "so this cycle started afresh, rebuilding what it could from its issues";
  switch (loaded.found) {
    case "corrupt":
      return `The state in ${store?.location} is corrupt or over the limit of ${LIMITS.stateBytes / MIB} MiB, ${afresh}. The next save replaces it.`;
    case "nothing":
      return store && hasRunBefore
        ? `No state was found in ${store.location}, ${afresh}. If this repeats, check that it is saved there and outlives the run.`
        : undefined;
    case "newer":
      return `The state in ${store?.location} is from a newer agent-watchdog, so this cycle only reported. Update to that version.`;
    default:
      return loaded.state.shed && droppedStateNote(loaded.state.shed);
  }
}

/** When the last cycle ran, if the wait since then was unusually long. */
export function pausedSince(recent: number[], now: number): number | undefined {
  const last = recent.at(-1);
  const waits = recent.slice(1).map((at, index) => at - (recent[index] ?? at));
  // The longest wait is taken as the usual one, because runs on pushes shorten the waits between scheduled runs.
  const usual = waits.length > 0 ? Math.max(...waits) : HOUR;
  if (last === undefined || now - last < Math.max(MIN_UNUSUAL_WAIT, UNUSUAL_WAIT_FACTOR * usual)) return undefined;
  return last;
}

function missedCyclesNote(recent: number[], now: number): string | undefined {
  const last = pausedSince(recent, now);
  if (last === undefined) return undefined;
  return `No cycle ran for ${formatDuration(now - last)}, from ${formatTime(last)}. Schedules can be late or dropped; check that this one is still on.`;
}

function clockNote(cycle: Cycle): string | undefined {
  if (cycle.clockLead?.() === undefined || clockJumpOf(cycle) === 0) return undefined;
  return `This machine's clock is ${formatDuration(clockJumpOf(cycle))} ahead of the forge's, so no finding on an agent resolves. Correct whichever clock is wrong.`;
}

function memoryNote(runs: AuditRun[]): string | undefined {
  const ids = unique(runs.flatMap(({ result, lostMemory }) => (lostMemory ? result.id : [])));
  if (ids.length === 0) return undefined;
  return `The stored memory of ${formatList(ids)} could not be parsed, so this cycle ran without it. If this repeats, check what else writes to the state.`;
}

/** Each version of such a file is named once. */
function unusedConfigNote({ members = [] }: Cycle): string | undefined {
  const files = members.flatMap(({ watch, unusedConfig: file, loaded }) =>
    file && file.hash !== loaded.state.unusedConfig ? `${file.path} in ${watch.repository}` : [],
  );
  if (files.length === 0) return undefined;
  return `${formatList(files)} ${files.length > 1 ? "are" : "is"} not used, since all the repositories share one config. Put their settings under \`repositories\` in that one.`;
}

function commandsNote({ commandsError }: Pick<Cycle, "commandsError">): string | undefined {
  return commandsError && `New /watchdog commands could not be read, so they wait. ${commandsError.message}`;
}

/** The status issue also records what was sent, so a message repeats only if there is none and state is not saved. */
export async function repeatNote({ store, loaded, ownIssues, redact }: Cycle): Promise<string | undefined> {
  if (!isError(ownIssues)) return undefined;
  const cause = loaded.found === "unreadable" ? loaded.error.message : await store?.whyUnsaved?.();
  return (
    cause && formatReason(`This message may repeat, because the watchdog's state is not being saved. ${cause}`, redact)
  );
}

export function notesOn(cycle: Cycle, runs: AuditRun[]): string[] {
  const { store, forge, notifiers, loaded, ownIssues, config, members = [] } = cycle;
  return [
    cycle.notes,
    stateNote(loaded, store, !isError(ownIssues) && ownIssues.status !== undefined),
    memoryNote(runs),
    // A cycle that writes reports these two as failed responses instead.
    loaded.found === "unreadable" && !cycle.save && `State could not be read. ${loaded.error.message}`,
    isError(ownIssues) &&
      !isError(forge) &&
      !cycle.mayWrite &&
      `The watchdog's own issues could not be read. ${ownIssues.message}`,
    unique([cycle, ...members].flatMap((part) => commandsNote(part) ?? [])),
    unique(members.flatMap(({ notes = [] }) => notes)).filter((note) => !cycle.notes?.includes(note)),
    unusedConfigNote(cycle),
    notifiers?.webhook &&
      cycle.mayWrite &&
      !store &&
      forge instanceof NotApplicable &&
      // Only the command line can run without a forge, so this names the flag.
      `With neither state nor issues, the same findings are sent to the webhook in every run${config.digest.at === undefined ? "" : ", and no digest is"}. Use --state-file FILE.`,
    clockNote(cycle) ?? missedCyclesNote(loaded.state.recent, cycle.now),
  ]
    .flatMap((note) => note || [])
    .map((note) => formatReason(note, cycle.redact));
}
