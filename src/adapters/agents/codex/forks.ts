// Tells a forked Codex session's own lines from the copy of its parent's history that its rollout (transcript) may start with.
import type { SessionEventBody, SessionInfo } from "../../../model/session-events.js";
import { SECOND } from "../../../model/time.js";
import { asNumber, asObject, asString, type JsonObject } from "../json-access.js";
import { copiedTokensIn } from "./usage.js";

/** Codex's ids are version 7 UUIDs, which start with the time at which they were made. */
function timeOfId(id: string | undefined): number | undefined {
  const [, high, low] = /^([0-9a-f]{8})-([0-9a-f]{4})-7/.exec(id ?? "") ?? [];
  return high ? Number.parseInt(high + low, 16) : undefined;
}

/** A fork with a `history_base` refers to its parent's file instead of copying it. */
export function forkInfoOf({ forked_from_id, history_base }: JsonObject, at: number): SessionInfo {
  return asString(forked_from_id) ? { forkedAt: String(at), history: history_base ? "own" : "copied" } : {};
}

/** Whether a turn began before the fork, by the time inside its id or else its `started_at`, which is in seconds. */
function isOlderTurn({ turn_id, started_at }: JsonObject, { id, forkedAt }: SessionInfo): boolean | undefined {
  const [time, seconds] = [timeOfId(asString(turn_id)), asNumber(started_at)];
  if (time !== undefined) return time < (timeOfId(id) ?? Number(forkedAt));
  return seconds === undefined ? undefined : (seconds + 1) * SECOND <= Number(forkedAt);
}

/**
 * Returns the events of a line that is a copy, and `undefined` for the fork's own. Copied lines carry the fork's
 * timestamp, so a turn's own time is used instead: a turn that is older than the fork is a copy. In a rollout without
 * such times, the first second's lines are the copies.
 */
export function copiedLineEvents(line: JsonObject, at: number, session: SessionInfo): SessionEventBody[] | undefined {
  const payload = asObject(line.payload);
  const forkedAt = Number(session.forkedAt);
  const startsTurn = line.type === "turn_context" || payload.type === "task_started" || payload.type === "turn_started";
  const turn = startsTurn ? asString(payload.turn_id) : undefined;
  const isCopiedTurn = startsTurn ? isOlderTurn(payload, session) : undefined;
  if (isCopiedTurn !== undefined) return isCopiedTurn ? [{ type: "session-info", info: { turn } }] : undefined;
  const isInCopiedTurn = session.turn !== undefined && (!startsTurn || turn === session.turn);
  if (!isInCopiedTurn && at >= forkedAt + SECOND) return undefined;
  const copiedTokens = copiedTokensIn(payload);
  return copiedTokens ? [{ type: "session-info", info: { copiedTokens } }] : [];
}
