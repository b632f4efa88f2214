// Tells a forked Codex session's own lines from the copy of its parent's history that its rollout (transcript) may start with.
import type { SessionEventBody, SessionInfo } from "../../../model/session-events.js";
import { SECOND } from "../../../model/time.js";
import { asObject, asString, type JsonObject } from "../json-access.js";
import { totalTokensIn } from "./usage.js";

/** Codex's ids are version 7 UUIDs, which start with the time at which they were made. */
function timeOfId(id: string | undefined): number | undefined {
  const [, high, low] = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(id ?? "") ?? [];
  return high ? Number.parseInt(high + low, 16) : undefined;
}

/** A fork with a `history_base` refers to its parent's file instead of copying it. */
export function forkInfoOf({ forked_from_id, history_base }: JsonObject, at: number): SessionInfo {
  return asString(forked_from_id) ? { forkedAt: String(at), history: history_base ? "own" : "copied" } : {};
}

/**
 * Returns the events of a line that is a copy, and `undefined` for the fork's own. Copied lines carry the fork's
 * timestamp, so the time inside a turn's id is used instead: a turn that is older than the fork is a copy. In a rollout
 * without such ids, the first second's lines are the copies.
 */
export function copiedLineEvents(line: JsonObject, at: number, session: SessionInfo): SessionEventBody[] | undefined {
  const payload = asObject(line.payload);
  const forkedAt = Number(session.forkedAt);
  const startsTurn = line.type === "turn_context" || payload.type === "task_started" || payload.type === "turn_started";
  const turn = startsTurn ? asString(payload.turn_id) : undefined;
  const turnTime = timeOfId(turn);
  if (turnTime !== undefined)
    return turnTime < (timeOfId(session.id) ?? forkedAt) ? [{ type: "session-info", info: { turn } }] : undefined;
  const isInCopiedTurn = !startsTurn && session.turn !== undefined;
  if (!isInCopiedTurn && at >= forkedAt + SECOND) return undefined;
  const copiedTokens = totalTokensIn(payload)?.toString();
  return copiedTokens ? [{ type: "session-info", info: { copiedTokens } }] : [];
}
