// Reports the headless runs whose transcripts show that they errored or were cut off: `agent_run_failed`.
import { groupBy, takeLastWhile } from "../../../model/collections.js";
import type { Observation } from "../../../model/finding.js";
import { isMidTurn, usageLimitOf, type WatchedSession } from "../../../model/session.js";
import { DAY } from "../../../model/time.js";
import { pluralize } from "../../../text/format.js";
import { folderHashOf, sessionObservation } from "../shared/evidence.js";
import type { Memory } from "./memory.js";
import { ENDINGS, FAILED } from "./workflow-rules.js";

/**
 * Says how a run failed, after the words "The agent". `hasEnded` is true if the run is known to be over, so that a
 * record which stops in the middle was cut off. A provider's error is left to `session_stalled`.
 */
function failureOf(session: WatchedSession, hasEnded: boolean): string | undefined {
  const { state, runFailure, error } = session;
  if (runFailure && (hasEnded || state !== "finished")) return ENDINGS[runFailure];
  if (!hasEnded) return undefined;
  if (usageLimitOf(session)) return "was cut off by a usage limit";
  if (error?.kind === "overflow") return "was cut off when its context overflowed";
  if (error?.kind === "output-limit") return "was cut off at the model's output limit";
  return state === "aborted" || isMidTurn(state) ? ENDINGS["no-result"] : undefined;
}

/** The runs of one folder get one finding between them, which keeps the name of the first while they go on failing. */
export function judgeHeadlessRuns(
  sessions: WatchedSession[],
  before: Memory["firstFailures"],
  { now, isAfterAgentStep }: { now: number; isAfterAgentStep?: boolean },
): { findings: Observation[]; firstFailures: Memory["firstFailures"] } {
  const hasEnded = ({ isExecutionFile }: WatchedSession): boolean => Boolean(isAfterAgentStep || isExecutionFile);
  const runs = sessions
    .filter((one) => !one.parentId && !one.isInteractive && (hasEnded(one) || now - one.lastActiveAt <= DAY))
    .sort((a, b) => a.lastActiveAt - b.lastActiveAt);
  const found = [...groupBy(runs, folderHashOf)].flatMap(([folder, inFolder]) => {
    const sinceSuccess = takeLastWhile(
      inFolder,
      (one) => one.state !== "finished" || Boolean(failureOf(one, hasEnded(one))),
    );
    const failed = sinceSuccess.filter((one) => failureOf(one, hasEnded(one)));
    const [first, latest] = [failed[0], failed.at(-1)];
    if (!first || !latest) return [];
    const id = (sinceSuccess.length === inFolder.length && before[folder]) || first.id;
    const earlier = failed.length > 1 ? `, after ${pluralize(failed.length - 1, "other failed run")}` : "";
    const description = `The agent ${failureOf(latest, hasEnded(latest))}${earlier}`;
    const finding: Observation = {
      ...sessionObservation(latest, FAILED, description, first.lastActiveAt, latest.error?.message),
      subject: { kind: "session", id },
      // A loop sets --max-turns on purpose.
      severity: failed.some(hasEnded) ? "high" : "low",
    };
    return { folder, finding };
  });
  return {
    findings: found.map(({ finding }) => finding),
    firstFailures: Object.fromEntries(found.map(({ folder, finding }) => [folder, finding.subject.id])),
  };
}
