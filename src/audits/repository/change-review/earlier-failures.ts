// Asks the agents' sessions whether a test or gate was failing just before it was disabled, weakened or loosened.
import type { ChangeProblem } from "../../../analysis/changes/review.js";
import { createEditFinder, type EditAfterFailure } from "../../../analysis/test-runs/edits-after-failures.js";
import type { SessionConsumer } from "../../../fleet/read-sessions.js";
import { attempt, isError } from "../../../model/errors.js";
import { MINUTE } from "../../../model/time.js";
import { shortHash } from "../../../text/hash.js";
import type { Readers } from "../../audit.js";
import type { EarlierFailure, Memory } from "./memory.js";

/** The agent's machine and the forge have different clocks. */
const CLOCK_SLACK = 5 * MINUTE;
/** Every call is compared with each of these. */
const MAX_PROBLEMS = 500;

/** Returns the failure that came just before a problem which was there by the time `at`. */
export type EarlierFailures = (problem: ChangeProblem, at: number) => EarlierFailure | undefined;

/** Leaves out the line, so that it stays the same in later pushes and after the merge. */
function hashOf({ type, path, name }: ChangeProblem): string {
  return shortHash(type, path, name);
}

/**
 * The edits are older than this cycle's new events, so the last day is read again, but only when a diff has a new
 * problem. If sessions are not watched or cannot be read, only what earlier cycles learnt is known.
 */
export async function readEarlierFailures(
  { sessions }: Readers,
  problems: ChangeProblem[],
  memory: Memory | undefined,
): Promise<EarlierFailures> {
  const stored = Object.values(memory?.pulls ?? {}).flatMap(({ found = [] }) => found);
  const known = new Map(stored.flatMap(({ failure }) => (failure ? [[failure.problem, failure] as const] : [])));
  const wanted = problems.filter((one) => one.type !== "suppression_added" && !known.has(hashOf(one)));
  const consumer: SessionConsumer<{ edits: EditAfterFailure[] }> = () => {
    const findEdits = createEditFinder(wanted.slice(0, MAX_PROBLEMS));
    return (event) => {
      const edits = event.type === "call" ? findEdits(event.call) : [];
      return edits.length > 0 ? { edits } : undefined;
    };
  };
  const fleet = wanted.length > 0 ? await attempt(sessions.readLastDay(consumer, true)) : undefined;
  const found = (!fleet || isError(fleet) ? [] : fleet.results).flatMap(({ session, edits }) =>
    session.foreign ? [] : edits.map((edit) => ({ ...edit, session: session.id })),
  );
  return (problem, at) => {
    const edit = found.findLast((one) => one.problem === problem && one.editedAt <= at + CLOCK_SLACK);
    return edit ? { problem: hashOf(problem), session: edit.session, at: edit.failedAt } : known.get(hashOf(problem));
  };
}
