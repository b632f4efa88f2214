import { trailing } from "../../model/collections.js";
import type { RecentCall, Session, ToolCall } from "../../model/session.js";
import { MINUTE } from "../../model/time.js";
import type { WatchedSession } from "../sessions/fleet.js";
import { isSleep } from "./roles.js";
import { isLive, type SessionTree } from "./standing.js";

/** How long a parent may sleep on after its child has ended. */
const TIME_TO_NOTICE = 5 * MINUTE;

/** The sleeps since it last did anything else. A prompt does not end them: a zombie answers one with a sleep. */
export function latestSleeps({ recent }: Session): RecentCall[] {
  return trailing(recent, isSleep);
}

/** Whether the sleeping began before the calls that the session carries. */
export function sleepsBeyondSight(session: Session): boolean {
  const { recent, toolCalls = Number.POSITIVE_INFINITY } = session;
  return recent.length > 0 && toolCalls > recent.length && latestSleeps(session).length === recent.length;
}

/** When the sleeping began, given when it had begun before `call`. */
export function asleepAfter(since: number | undefined, call: ToolCall): number | undefined {
  return isSleep(call) ? (since ?? call.startedAt) : undefined;
}

export function waitsOnChild(session: WatchedSession, tree: SessionTree, now: number): boolean {
  const lookedAt = session.recent.at(-1)?.startedAt ?? 0;
  const justEnded = ({ lastActiveAt }: Session): boolean =>
    lastActiveAt > lookedAt && now - lastActiveAt < TIME_TO_NOTICE;
  return tree.descendantsOf(session).some((child) => isLive(child, now) || justEnded(child));
}
