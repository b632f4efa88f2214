// Decides whether a cell (a configured agent in tmux) needs a wake, a respawn or neither. See docs/reference/cells.md.
import { whyCannotType } from "../../fleet/agent-process.js";
import type { CellReport } from "../../model/cell.js";
import type { LinkedAgent } from "../../model/cell-host.js";
import { isError } from "../../model/errors.js";
import { HOUR, MINUTE } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import type { Liveness } from "./liveness.js";
import { type CellObservation, hasRecentOutput, historyOrEmpty, isSomeoneTyping } from "./observe.js";
import { isStale } from "./progress.js";

/** Text left unsent at the prompt for this long no longer means that someone is typing. */
const DRAFT_ABANDONED_AFTER = 30 * MINUTE;
/** How long a wake waits after a limit's reset: for the provider's clock, or for a program that goes on by itself. */
const AFTER_RESET = { prompted: MINUTE, byItself: 15 * MINUTE };
/** A limit with no known reset is taken to last for the shortest window that subscriptions have. */
const LIMIT_WINDOW = 5 * HOUR;

type Verdict = Pick<CellReport, "decision" | "reason">;

/** An agent counts as dead only if it was observed at least twice, and was dead every time. */
function confirmedLiveness({ livenessSoFar, liveness, livenessReason }: CellObservation): Liveness {
  const isConfirmed = livenessSoFar.length >= 2 && livenessSoFar.every((one) => one === "dead");
  if (liveness !== "dead" || isConfirmed) return { liveness, livenessReason };
  return { liveness: "uncertain", livenessReason: "The probes do not agree that the agent is dead." };
}

/** Until when a usage limit rules out a wake. The agent's own record goes before its screen. */
function limitedUntil({ linked, screen }: CellObservation): number | undefined {
  if (!linked?.session)
    return isError(screen) || !screen?.resetsAt ? undefined : screen.resetsAt + AFTER_RESET.prompted;
  const { limit } = linked.agent;
  if (limit?.resetsAt === undefined) return limit && linked.session.lastActiveAt + LIMIT_WINDOW;
  return limit.resetsAt + (limit.resumesItself ? AFTER_RESET.byItself : AFTER_RESET.prompted);
}

/** Returns a verdict if the agent's own record rules out a wake. A turn that has stalled is its session's finding. */
function decideByRecord({ agent: { state, asking, detail, pane } }: LinkedAgent): Verdict | undefined {
  if (state === "blocked") return { decision: "blocked", reason: `${detail} in pane ${pane?.id}. Answer it.` };
  if (state === "working") return { decision: "recent-activity", reason: `${detail ?? "Its turn is under way"}.` };
  return asking ? { decision: "waiting", reason: "It has asked a person something." } : undefined;
}

function decideWhenAlive(observation: CellObservation, progressAt: number): Verdict {
  const { at, agent, linked, screen, outputAt = at, hasWork } = observation;
  const byRecord = linked && decideByRecord(linked);
  if (byRecord) return byRecord;
  if (isError(screen)) return { decision: "uncertain", reason: screen.message };
  if (screen?.hasDialog)
    return { decision: "blocked", reason: `It waits at a dialog in pane ${agent?.pane.id}. Answer it.` };
  if (isSomeoneTyping(observation)) return { decision: "recent-activity", reason: "Someone is typing at it." };
  const wake: Verdict = { decision: "wake", reason: `No progress since ${formatTime(progressAt)}.` };
  if (screen?.hasUnsentWake) return wake;
  const until = limitedUntil(observation) ?? at;
  if (until > at) return { decision: "waiting", reason: `It waits for a usage limit until ${formatTime(until)}.` };
  if (hasRecentOutput(observation))
    return { decision: "recent-activity", reason: `It wrote to its pane at ${formatTime(outputAt)}.` };
  if (hasWork === false) return { decision: "no-work", reason: "pending-cmd says that it has no work." };
  const hasFreshDraft = screen?.hasDraft && !whyCannotType(agent) && at - outputAt < DRAFT_ABANDONED_AFTER;
  return hasFreshDraft ? { decision: "recent-activity", reason: screen.obstacle ?? "" } : wake;
}

function verdictOn(observation: CellObservation): Verdict {
  const { cell, at, progressAt, agent } = observation;
  if (isError(progressAt)) return { decision: "no-cursor", reason: progressAt.message };
  if (progressAt !== undefined && !isStale(cell, progressAt, at))
    return { decision: "healthy", reason: `It made progress at ${formatTime(progressAt)}.` };
  const { liveness, livenessReason = "" } = confirmedLiveness(observation);
  if (liveness === "dead") return { decision: "respawn", reason: livenessReason };
  if (progressAt === undefined || observation.liveness === "dead" || (liveness === "uncertain" && !agent))
    return { decision: "uncertain", reason: livenessReason };
  return decideWhenAlive(observation, progressAt);
}

/** The decisions `wake` and `respawn` say only what is needed. The recovery runner says whether it may be done. */
export function decide(observation: CellObservation): CellReport {
  const { cell, at, progressAt, outputAt, history, hasWork } = observation;
  const warnings = [
    isError(history) && history.message,
    isError(hasWork) && `pending-cmd ${hasWork.message} Work is assumed to be waiting.`,
  ];
  return {
    name: cell.name,
    at,
    ...confirmedLiveness(observation),
    progressAt: isError(progressAt) ? undefined : progressAt,
    outputAt,
    respawns: historyOrEmpty(history).respawns.map(({ at, cameUp }) => ({ at, cameUp })),
    isHistoryRead: !isError(history),
    warnings: warnings.filter((warning) => warning !== false),
    ...verdictOn(observation),
  };
}
