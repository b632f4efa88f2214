import { type Session, unfinished } from "../../model/session.js";
import { DAY, inFuture } from "../../model/time.js";
import type { Remark } from "../audit.js";
import type { SessionFleet, WatchedSession } from "../sessions/fleet.js";

/** Health is how a session stands now, so one that ended or was left a day ago has none to judge. */
function isCurrent({ state, lastActiveAt }: Session, now: number): boolean {
  return unfinished(state) && now - lastActiveAt <= DAY;
}

/** Its turn is still going on, if only as a wait. */
export function isLive(session: Session, now: number): boolean {
  return isCurrent(session, now) && session.state !== "failed" && session.state !== "crashed";
}

/** What `judge` says of each current session. */
export function judgeEach(
  { sessions }: Pick<SessionFleet, "sessions">,
  now: number,
  judge: (session: WatchedSession) => (Remark | undefined)[],
): (Remark | undefined)[] {
  const reason = "It is dated in the future, so how it stands is not known. Check that machine's clock.";
  return sessions
    .filter((session) => isCurrent(session, now))
    .flatMap((session) => (inFuture(session.lastActiveAt, now) ? { subject: session.id, reason } : judge(session)));
}

/** Who is whose child. */
export class SessionTree {
  readonly #byId: Map<string, WatchedSession>;

  constructor({ sessions }: Pick<SessionFleet, "sessions">) {
    this.#byId = new Map(sessions.map((session) => [session.id, session]));
  }

  parentOf({ parentId }: Session): WatchedSession | undefined {
    return parentId === undefined ? undefined : this.#byId.get(parentId);
  }

  descendantsOf(session: WatchedSession): WatchedSession[] {
    const ids = new Set(session.children);
    for (const id of ids) for (const child of this.#byId.get(id)?.children ?? []) ids.add(child);
    return [...ids].flatMap((id) => (id === session.id ? [] : (this.#byId.get(id) ?? [])));
  }
}
