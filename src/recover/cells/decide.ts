// Decides whether a cell (a configured agent in tmux) is woken, respawned or left alone. See docs/reference/cells.md.
import { whyCannotType } from "../../fleet/agent-process.js";
import type { CellReport } from "../../model/cell.js";
import { isError } from "../../model/errors.js";
import { MINUTE } from "../../model/time.js";
import { formatDuration, formatTime, pluralize } from "../../text/format.js";
import type { Liveness } from "./liveness.js";
import { type CellObservation, historyOrEmpty, isStale } from "./observe.js";
import { typingPauseOf } from "./screen.js";

/** The wait after a first wake. It doubles with each further wake. */
const FIRST_BACKOFF = 10 * MINUTE;
/** Text left unsent at the prompt for this long no longer means that someone is typing. */
const DRAFT_ABANDONED_AFTER = 30 * MINUTE;

type Verdict = Pick<CellReport, "decision" | "reason" | "action" | "isOutOfWakes">;

export function isSomeoneTyping({ cell, at, typedAt }: CellObservation): boolean {
  return typedAt !== undefined && at - typedAt < typingPauseOf(cell);
}

/** An agent counts as dead only if it was observed at least twice, and was dead every time. */
function confirmedLiveness({ livenessSoFar, liveness, livenessReason }: CellObservation): Liveness {
  const isConfirmed = livenessSoFar.length >= 2 && livenessSoFar.every((one) => one === "dead");
  if (liveness !== "dead" || isConfirmed) return { liveness, livenessReason };
  return { liveness: "uncertain", livenessReason: "The probes do not agree that the agent is dead." };
}

/** Returns why no respawn is allowed, if the limit is reached or the recent respawns cannot be counted. */
function whyOverLimit({ cell, at, history, historyPath }: CellObservation): string | undefined {
  if (isError(history)) return history.message;
  const advice = `To try again now, delete ${historyPath}.`;
  if (history.lostAt !== undefined && at - history.lostAt < cell.respawnWindow)
    return `Its history was lost at ${formatTime(history.lostAt)}, so its recent respawns are not known. ${advice}`;
  const recent = history.respawns.filter((respawn) => at - respawn.at < cell.respawnWindow).length;
  if (recent < cell.maxRespawns) return undefined;
  return `It is dead after ${pluralize(recent, "respawn")} within ${formatDuration(cell.respawnWindow)}. ${advice}`;
}

function decideWhenDead(observation: CellObservation): Verdict {
  const { cell, livenessReason: reason = "" } = observation;
  const limitReason = whyOverLimit(observation);
  if (limitReason) return { decision: "respawn-limit", reason: limitReason };
  if (!cell.noRespawn && cell.respawnCmd) return { decision: "respawn", reason, action: { status: "planned" } };
  const why = cell.noRespawn ? "no-respawn is set." : "It has no respawn-cmd.";
  return { decision: "respawn", reason, action: { status: "withheld", reason: why } };
}

/** Returns a verdict if `max-wakes` is reached or the next wake is not due yet, and `undefined` if one is due. */
function decideAfterWakes({ cell, at, history }: CellObservation, progressAt: number): Verdict | undefined {
  const decision = "already-woken";
  const wakes = historyOrEmpty(history).wakes.filter((wake) => wake.progressAt === progressAt);
  if (wakes.length >= cell.maxWakes) {
    const reason = `No progress since ${formatTime(progressAt)}, after ${pluralize(wakes.length, "wake")}.`;
    return { decision, reason, isOutOfWakes: true };
  }
  const last = wakes.at(-1);
  const dueAt = last ? last.at + FIRST_BACKOFF * 2 ** (wakes.length - 1) : at;
  if (!last || at >= dueAt) return undefined;
  return { decision, reason: `It was woken at ${formatTime(last.at)}. The next wake is due at ${formatTime(dueAt)}.` };
}

function decideWhenAlive(observation: CellObservation, progressAt: number): Verdict {
  const { cell, at, agent, screen, outputAt, hasWork } = observation;
  if (isError(screen)) return { decision: "uncertain", reason: screen.message };
  if (screen?.hasDialog)
    return { decision: "blocked", reason: `It waits at a dialog in pane ${agent?.pane.id}. Answer it.` };
  if (isSomeoneTyping(observation)) return { decision: "recent-activity", reason: "Someone is typing at it." };
  if (outputAt !== undefined && Math.max(0, at - outputAt) < cell.quietAfter)
    return { decision: "recent-activity", reason: `It wrote to its pane at ${formatTime(outputAt)}.` };
  if (hasWork === false) return { decision: "no-work", reason: "pending-cmd says that it has no work." };
  const alreadyWoken = decideAfterWakes(observation, progressAt);
  if (alreadyWoken) return alreadyWoken;
  const wake: Verdict = { decision: "wake", reason: `No progress since ${formatTime(progressAt)}.` };
  const obstacle = whyCannotType(agent);
  if (obstacle) return { ...wake, action: { status: "withheld", reason: obstacle } };
  const reason = screen?.obstacle;
  if (!reason) return { ...wake, action: { status: "planned" } };
  if (screen.hasDraft && at - (outputAt ?? at) < DRAFT_ABANDONED_AFTER) return { decision: "recent-activity", reason };
  return { ...wake, action: { status: "withheld", reason } };
}

function verdictOn(observation: CellObservation): Verdict {
  const { cell, at, progressAt, agent } = observation;
  if (isError(progressAt)) return { decision: "no-cursor", reason: progressAt.message };
  if (!isStale(cell, progressAt, at))
    return { decision: "healthy", reason: `It made progress at ${formatTime(progressAt)}.` };
  const { liveness, livenessReason = "" } = confirmedLiveness(observation);
  if (liveness === "dead") return decideWhenDead(observation);
  if (observation.liveness === "dead" || (liveness === "uncertain" && !agent))
    return { decision: "uncertain", reason: livenessReason };
  return decideWhenAlive(observation, progressAt);
}

export function decide(observation: CellObservation): CellReport {
  const { cell, at, progressAt, outputAt, history, hasWork } = observation;
  const verdict = verdictOn(observation);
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
    warnings: warnings.filter((warning) => warning !== false).filter((warning) => warning !== verdict.reason),
    ...verdict,
  };
}
