// Says what a session is doing now: whether it is still live, and whether it is waiting on one of its child sessions.

import type { SessionFleet } from "../../../fleet/read-sessions.js";
import { reachableFrom } from "../../../model/collections.js";
import { isCurrent, isUnfinished, type Session, type WatchedSession } from "../../../model/session.js";
import { inFuture, MINUTE } from "../../../model/time.js";
import { type Judgement, notChecked, type RuleResult, toJudgement } from "../../audit.js";

/** Health is about the present, so a session that has ended, or has been abandoned, is not judged. */
function isJudged(session: Session, now: number): boolean {
  return isUnfinished(session.state) && isCurrent(session, now);
}

/** Whether the session's turn is still going on, even if it only waits. */
export function isLive(session: Session, now: number): boolean {
  return isJudged(session, now) && session.state !== "failed" && session.state !== "crashed";
}

export function judgeCurrentSessions(
  { sessions }: Pick<SessionFleet, "sessions">,
  now: number,
  judge: (session: WatchedSession) => RuleResult[],
): Judgement<null> {
  const reason = "The session is dated in the future, so its health is not known. Check the agent machine's clock.";
  const items = sessions.flatMap((session) => {
    if (!isJudged(session, now)) return [];
    return inFuture(session.lastActiveAt, now) ? notChecked(reason, undefined, session.id) : judge(session);
  });
  return toJudgement(items, null);
}

export class SessionTree {
  readonly #byId: Map<string, WatchedSession>;

  constructor({ sessions }: Pick<SessionFleet, "sessions">) {
    this.#byId = new Map(sessions.map((session) => [session.id, session]));
  }

  parentOf({ parentId }: Session): WatchedSession | undefined {
    return parentId === undefined ? undefined : this.#byId.get(parentId);
  }

  descendantsOf(session: WatchedSession): WatchedSession[] {
    const ids = reachableFrom(session.children, (id) => this.#byId.get(id)?.children);
    return [...ids].flatMap((id) => (id === session.id ? [] : (this.#byId.get(id) ?? [])));
  }
}

/** How long a parent still counts as waiting after its child has ended. */
const TIME_TO_NOTICE = 5 * MINUTE;

export function waitsOnChild(session: WatchedSession, tree: SessionTree, now: number): boolean {
  const lastCallAt = session.recent.at(-1)?.startedAt ?? 0;
  const justEnded = ({ lastActiveAt }: Session): boolean =>
    lastActiveAt > lastCallAt && now - lastActiveAt < TIME_TO_NOTICE;
  return tree.descendantsOf(session).some((child) => isLive(child, now) || justEnded(child));
}
