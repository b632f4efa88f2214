// Finds sessions that have stopped in the middle of their work: `session_blocked` and `session_stalled`.
import type { Observation } from "../../../model/finding.js";
import { isUnfinished, type Session, type SessionError, type WatchedSession } from "../../../model/session.js";
import { formatTime } from "../../../text/format.js";
import { describeCall, sessionObservation } from "../shared/evidence.js";
import { isLive, type SessionTree } from "../shared/session-tree.js";
import type { AwakeClock } from "./suspensions.js";

const TYPE = "session_stalled";
const KEY_REFUSED_STATUSES = [401, 402, 403];

type StallLimits = Record<"blocked-after" | "stalled-after" | "retry-wait" | "unanswered-after", number>;

export function findBlocked(session: WatchedSession, limits: StallLimits, now: number): Observation | undefined {
  if (!session.blocked || now - session.blocked.since < limits["blocked-after"]) return undefined;
  const { on, what, since } = session.blocked;
  const wanted = on === "permission" ? "a permission" : "an answer";
  const description = `Waiting for ${wanted} since ${formatTime(since)}`;
  return sessionObservation(session, "session_blocked", description, since, what);
}

/** Findings with one cause share an alert, whether their sessions gave up or still retry. A refused key gets its own. */
function providerCauseOf({ source, error }: Session): string {
  return `${source} provider ${KEY_REFUSED_STATUSES.includes(error?.status ?? 0) ? "key" : "outage"}`;
}

function stallOnError(session: WatchedSession, { kind, message, status, at }: SessionError): Observation | undefined {
  // An overflow is reported as `context_exhaustion`. A reply cut off at its length limit is a normal end of a turn.
  if (kind === "overflow" || kind === "output-limit") return undefined;
  if (kind === "other") return sessionObservation(session, TYPE, "It stopped on an error", at, message);
  const description = `It stopped on a provider error${status ? ` (HTTP ${status})` : ""}`;
  return { ...sessionObservation(session, TYPE, description, at, message), cause: providerCauseOf(session) };
}

function stallOnRetry(
  session: WatchedSession,
  limits: StallLimits,
  { now, awakeSince }: AwakeClock,
): Observation | undefined {
  const { lastActiveAt, retry } = session;
  if (awakeSince(lastActiveAt) + Math.max((retry?.until ?? now) - now, 0) < limits["retry-wait"]) return undefined;
  const description = retry?.until ? `Waiting until ${formatTime(retry.until)} to retry` : "Still waiting to retry";
  const finding = sessionObservation(session, TYPE, `${description} the provider`, lastActiveAt, retry?.message);
  return { ...finding, cause: providerCauseOf(session) };
}

/** Finds a stall that the session's own state shows: an error, a long wait to retry, or a crash. */
export function findRecordedStall(
  session: WatchedSession,
  limits: StallLimits,
  clock: AwakeClock,
): Observation | undefined {
  const { state, error, lastActiveAt, recent } = session;
  // A headless run's own error is reported as `agent_run_failed`.
  if (session.runFailure) return undefined;
  if (state === "failed") return error && stallOnError(session, error);
  if (state === "retrying") return stallOnRetry(session, limits, clock);
  if (state !== "crashed") return undefined;
  // OpenCode's processes share their sessions, but each knows only what it runs itself. So this may be a live
  // `opencode run`, and gets as long as a transcript file does.
  const call = recent.findLast(({ status }) => status === "running");
  if (clock.awakeSince(lastActiveAt) < limits[call ? "unanswered-after" : "stalled-after"]) return undefined;
  const description = `It is in the middle of a ${call ? "call" : "reply"} that the server is not running. It was dropped, or another process may be running it`;
  return sessionObservation(session, TYPE, description, lastActiveAt, call && describeCall(call));
}

/** Finds a stall that shows only in the time that has passed. */
export function findSilentStall(
  session: WatchedSession,
  tree: SessionTree,
  limits: StallLimits,
  { now, awakeSince }: AwakeClock,
): Observation | undefined {
  const { state, isStateLive, lastActiveAt, recent } = session;
  if (state !== "working") return undefined;
  // A child's transcript file just stops when its parent is interrupted, which is no stall.
  const parent = tree.parentOf(session);
  if (!isStateLive && parent && !isUnfinished(parent.state) && parent.lastActiveAt >= lastActiveAt) return;
  // A child's permission dialog is recorded only in its parent's status.
  if (!isStateLive && parent?.state === "blocked") return undefined;

  const children = tree.descendantsOf(session);
  if (children.some((child) => isLive(child, now))) return undefined;
  const since = Math.max(lastActiveAt, ...children.map((child) => child.lastActiveAt));
  const call = recent.findLast(({ status, turn }) => status === "running" && turn === recent.at(-1)?.turn);
  if (!call) {
    const description = `Nothing from the model since ${formatTime(since)}`;
    return awakeSince(since) >= limits["stalled-after"]
      ? sessionObservation(session, TYPE, description, since)
      : undefined;
  }
  // An OpenCode server confirms that its tool still runs, but a transcript file cannot.
  if (isStateLive || awakeSince(since) < limits["unanswered-after"]) return undefined;
  const description = `A call has had no result since ${formatTime(since)}, so it hangs, awaits approval or was killed`;
  return sessionObservation(session, TYPE, description, since, describeCall(call));
}
