import type { Observation } from "../../model/finding.js";
import { type Session, type SessionError, unfinished } from "../../model/session.js";
import { MINUTE } from "../../model/time.js";
import { timestamp } from "../../text/words.js";
import type { WatchedSession } from "../sessions/fleet.js";
import { about, callText } from "./evidence.js";
import { isLive, type SessionTree } from "./standing.js";

const TYPE = "session_stalled";
/** A turn that has only just started looks like a crash, and so does one that another process runs. */
const CRASH_SETTLES = 5 * MINUTE;
const KEY_REFUSED = [401, 402, 403];

export interface Patience {
  "blocked-after": number;
  "stalled-after": number;
  "retry-wait": number;
  "unanswered-after": number;
}

export function blocked(session: WatchedSession, patience: Patience, now: number): Observation | undefined {
  if (!session.blocked || now - session.blocked.since < patience["blocked-after"]) return undefined;
  const { on, what, since } = session.blocked;
  const wanted = on === "permission" ? "a permission" : "an answer";
  return about(session, "session_blocked", `Waiting for ${wanted} since ${timestamp(since)}`, since, what);
}

/** An outage is one alert, whether its sessions have given up or still retry. A refused key needs its own. */
function outageOf({ source, error }: Session): string {
  return `${source} provider ${KEY_REFUSED.includes(error?.status ?? 0) ? "key" : "outage"}`;
}

function ended(session: WatchedSession, { kind, message, status, at }: SessionError): Observation | undefined {
  // An overflow is `context_exhaustion`, and a reply cut off at its length limit is a turn that ended.
  if (kind === "overflow" || kind === "output-limit") return undefined;
  if (kind === "other") return about(session, TYPE, "It stopped on an error", at, message);
  const what = `It stopped on a provider error${status ? ` (HTTP ${status})` : ""}`;
  return { ...about(session, TYPE, what, at, message), cause: outageOf(session) };
}

function retrying(session: WatchedSession, patience: Patience, now: number): Observation | undefined {
  const { lastActiveAt, retry } = session;
  if (Math.max(now, retry?.until ?? now) - lastActiveAt < patience["retry-wait"]) return undefined;
  const what = retry?.until ? `Waiting until ${timestamp(retry.until)} to retry` : "Still waiting to retry";
  const finding = about(session, TYPE, `${what} the provider`, lastActiveAt, retry?.message);
  return { ...finding, cause: outageOf(session) };
}

/** A stall that the session itself records. */
export function brokenOff(session: WatchedSession, patience: Patience, now: number): Observation | undefined {
  const { state, error, lastActiveAt, recent } = session;
  if (state === "failed") return error && ended(session, error);
  if (state === "retrying") return retrying(session, patience, now);
  if (state !== "crashed" || now - lastActiveAt < CRASH_SETTLES) return undefined;
  const call = recent.findLast(({ status }) => status === "running");
  const what = `The server dropped it in the middle of a ${call ? "call" : "reply"}`;
  return about(session, TYPE, what, lastActiveAt, call && callText(call));
}

/** A stall known only from the time that has passed. */
export function silent(
  session: WatchedSession,
  tree: SessionTree,
  patience: Patience,
  now: number,
): Observation | undefined {
  const { state, source, lastActiveAt, recent } = session;
  if (state !== "working") return undefined;
  // A child's file just stops when its parent is interrupted.
  const parent = tree.parentOf(session);
  if (source !== "opencode" && parent && !unfinished(parent.state) && parent.lastActiveAt >= lastActiveAt) return;

  const children = tree.descendantsOf(session);
  if (children.some((child) => isLive(child, now))) return undefined;
  const since = Math.max(lastActiveAt, ...children.map((child) => child.lastActiveAt));
  const call = recent.findLast(({ status, turn }) => status === "running" && turn === recent.at(-1)?.turn);
  if (!call) {
    const what = `Nothing from the model since ${timestamp(since)}`;
    return now - since >= patience["stalled-after"] ? about(session, TYPE, what, since) : undefined;
  }
  // A server vouches that its tool still runs. A file cannot.
  if (source === "opencode" || now - since < patience["unanswered-after"]) return undefined;
  const what = `A call has had no result since ${timestamp(since)}, so it hangs, awaits approval or was killed`;
  return about(session, TYPE, what, since, callText(call));
}
