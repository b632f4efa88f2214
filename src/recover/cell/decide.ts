import type { CellReport, Life } from "../../model/cell.js";
import { failed } from "../../model/errors.js";
import { MINUTE } from "../../model/time.js";
import { count, duration, timestamp } from "../../text/words.js";
import { obstacleTo } from "./agent.js";
import { isStale, known, type Sight } from "./observe.js";

const FIRST_BACKOFF = 10 * MINUTE;
/** A person counts as typing for this long at least, however low the threshold for output is. */
const TYPING_PAUSE = MINUTE;
/** Unsent text that has stood this long is no longer someone typing. */
const DRAFT_ABANDONED = 30 * MINUTE;

type Verdict = Pick<CellReport, "decision" | "reason"> & Partial<Pick<CellReport, "action" | "outOfWakes">>;

export function someoneIsTyping({ cell, at, typedAt }: Sight): boolean {
  return typedAt !== undefined && at - typedAt < Math.max(cell.quietAfter, TYPING_PAUSE);
}

/** Dead takes two probes or more, and all of them. */
function lifeOf({ probes, life, doubt }: Sight): { life: Life; doubt?: string } {
  if (life !== "dead" || (probes.length >= 2 && probes.every((probe) => probe === "dead"))) return { life, doubt };
  return { life: "uncertain", doubt: "The probes do not agree that the agent is dead." };
}

function openBreaker({ cell, at, history, historyPath }: Sight): string | undefined {
  if (failed(history)) return history.message;
  const reset = `To try again now, delete ${historyPath}.`;
  if (history.lostAt !== undefined && at - history.lostAt < cell.respawnWindow)
    return `Its history was lost at ${timestamp(history.lostAt)}, so its recent respawns are not known. ${reset}`;
  const recent = history.respawns.filter((respawn) => at - respawn.at < cell.respawnWindow).length;
  if (recent < cell.maxRespawns) return undefined;
  return `It is dead after ${count(recent, "respawn")} within ${duration(cell.respawnWindow)}. ${reset}`;
}

function whenDead(sight: Sight): Verdict {
  const { cell, doubt: reason = "" } = sight;
  const breaker = openBreaker(sight);
  if (breaker) return { decision: "a2_circuit_open", reason: breaker };
  const decision = "a2_respawn_process_dead";
  if (!cell.noRespawn && cell.respawnCmd) return { decision, reason, action: { status: "planned" } };
  const why = cell.noRespawn ? "no-respawn is set." : "It has no respawn-cmd.";
  return { decision, reason, action: { status: "withheld", reason: why } };
}

function alreadyWoken({ cell, at, history }: Sight, progressAt: number): Verdict | undefined {
  const decision = "noop_a1_already_fired_this_window";
  const wakes = known(history).wakes.filter((wake) => wake.progressAt === progressAt);
  if (wakes.length >= cell.maxWakes) {
    const reason = `No progress since ${timestamp(progressAt)}, after ${count(wakes.length, "wake")}.`;
    return { decision, reason, outOfWakes: true };
  }
  const last = wakes.at(-1);
  const due = last ? last.at + FIRST_BACKOFF * 2 ** (wakes.length - 1) : at;
  if (!last || at >= due) return undefined;
  return { decision, reason: `It was woken at ${timestamp(last.at)}. The next wake is due at ${timestamp(due)}.` };
}

function whenAlive(sight: Sight, progressAt: number): Verdict {
  const { cell, at, agent, screen, outputAt } = sight;
  if (failed(screen)) return { decision: "noop_uncertain", reason: screen.message };
  if (screen?.dialog)
    return { decision: "noop_blocked", reason: `It waits at a dialog in pane ${agent?.pane.id}. Answer it.` };
  if (someoneIsTyping(sight)) return { decision: "noop_pane_activity_recent", reason: "Someone is typing at it." };
  if (outputAt !== undefined && Math.max(0, at - outputAt) < cell.quietAfter)
    return { decision: "noop_pane_activity_recent", reason: `It wrote to its pane at ${timestamp(outputAt)}.` };
  if (sight.pending === false) return { decision: "noop_no_unread", reason: "pending-cmd says that it has no work." };
  const woken = alreadyWoken(sight, progressAt);
  if (woken) return woken;
  const reason = `No progress since ${timestamp(progressAt)}.`;
  const withheld = (why: string): Verdict => ({
    decision: "a1_send_keys",
    reason,
    action: { status: "withheld", reason: why },
  });
  const obstacle = obstacleTo(agent);
  if (obstacle) return withheld(obstacle);
  if (!screen?.draft) return { decision: "a1_send_keys", reason, action: { status: "planned" } };
  const draft = `Unsent text waits in pane ${agent?.pane.id}. Send it or clear it.`;
  return at - (outputAt ?? at) < DRAFT_ABANDONED
    ? { decision: "noop_pane_activity_recent", reason: draft }
    : withheld(draft);
}

function verdictOn(sight: Sight): Verdict {
  const { cell, at, progressAt } = sight;
  if (failed(progressAt)) return { decision: "error_no_cursor", reason: progressAt.message };
  if (!isStale(cell, progressAt, at))
    return { decision: "healthy_cursor_fresh", reason: `It made progress at ${timestamp(progressAt)}.` };
  const { life, doubt = "" } = lifeOf(sight);
  if (life === "dead") return whenDead(sight);
  if (sight.life === "dead" || (life === "uncertain" && !sight.agent))
    return { decision: "noop_uncertain", reason: doubt };
  return whenAlive(sight, progressAt);
}

/** Pure. The first row of the decision table that matches. */
export function decide(sight: Sight): CellReport {
  const { cell, at, progressAt, outputAt, history, pending } = sight;
  const verdict = verdictOn(sight);
  const warnings = [
    failed(history) && history.message,
    failed(pending) && `pending-cmd ${pending.message} Work is assumed to be waiting.`,
  ];
  return {
    name: cell.name,
    at,
    ...lifeOf(sight),
    progressAt: failed(progressAt) ? undefined : progressAt,
    outputAt,
    outOfWakes: false,
    respawns: known(history).respawns.map(({ at, cameUp }) => ({ at, cameUp })),
    warnings: warnings.filter((warning) => warning !== false).filter((warning) => warning !== verdict.reason),
    ...verdict,
  };
}
