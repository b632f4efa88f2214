// Undoes what cycles did to the state while the clock was ahead, whether it had jumped or `--now` was looking ahead.
import { maxOfKnown, uniqueBy } from "../model/collections.js";
import type { Finding } from "../model/finding.js";
import { positionOf, type SessionProgress } from "../model/session-progress.js";
import { DAY, inFuture, MIN_CLOCK_JUMP } from "../model/time.js";
import type { State } from "./schema.js";

const EXPIRED_KEPT = { count: 100, time: 7 * DAY };

/** Adds the incidents that this cycle drops for their age. `recent` are the times of the latest cycles, with this one. */
export function nextExpired(earlier: State["expired"], dropped: Finding[], recent: number[]): State["expired"] {
  const at = recent.at(-1) ?? 0;
  // All of the latest cycles must agree that an entry is old, so that a second jump does not remove it.
  const kept = (earlier ?? []).filter((entry) => Math.min(...recent) - entry.at < EXPIRED_KEPT.time);
  const all = [...kept, ...dropped.toReversed().map((finding) => ({ at, finding }))];
  return all.length > 0 ? all.slice(-EXPIRED_KEPT.count) : undefined;
}

function withIncidentsRestored(state: State, now: number): State {
  const restored =
    state.expired?.filter(({ at, finding }) => inFuture(at, now) && finding.since - now < MIN_CLOCK_JUMP) ?? [];
  if (restored.length === 0) return state;
  return {
    ...state,
    incidents: uniqueBy([...restored.map(({ finding }) => finding), ...state.incidents], ({ id }) => id),
    expired: state.expired?.filter((entry) => !restored.includes(entry)),
  };
}

/**
 * A cycle that was ahead took the events of new sessions for too old to judge, and read past them. So its audits read
 * again from the last cycle before the jump. A call's finding keeps its id, and so is not reported twice.
 */
function rewound({ sessions, recent, history }: State, now: number, isClockRight: boolean): SessionProgress {
  const jumps = history?.pauses.filter(({ at }) => inFuture(at, now)).map(({ since }) => since) ?? [];
  const lastTrusted = maxOfKnown(...[...recent, ...jumps].filter((time) => !inFuture(time, now)));
  // State that begins after `now` was either started during a jump, or is being read by a clock that is behind.
  if (!isClockRight && lastTrusted === undefined && inFuture(history?.since ?? now, now)) return sessions;
  const audits = Object.entries(sessions.audits).map(([id, position]) => {
    if (position.at - now < MIN_CLOCK_JUMP) return [id, position];
    const unseen = positionOf({ ...sessions, audits: {} }, id, now);
    return [id, { ...position, ...unseen, at: Math.min(unseen.at, lastTrusted ?? now) }];
  });
  return { ...sessions, audits: Object.fromEntries(audits) };
}

/** Changes nothing unless the state has times that are later than `now`. `clockLead` is how far `now` is ahead of the forge's clock. */
export function withoutTimeAhead(state: State, now: number, clockLead?: number): State {
  const { history, members } = state;
  const ofMembers = Object.entries(members ?? {}).map(([name, member]) => [
    name,
    withoutTimeAhead(member, now, clockLead),
  ]);
  return {
    ...withIncidentsRestored(state, now),
    sessions: rewound(state, now, clockLead !== undefined && Math.abs(clockLead) < MIN_CLOCK_JUMP),
    recent: state.recent.filter((at) => !inFuture(at, now)),
    history: history && { ...history, pauses: history.pauses.filter(({ at }) => !inFuture(at, now)) },
    members: members && Object.fromEntries(ofMembers),
  };
}
