// Keeps the history in state within its bounds: the resolved findings and the recoveries of the last seven days.
import { SEVERITIES } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import { DAY } from "../model/time.js";
import type { History } from "./schema.js";

export const HISTORY_KEPT_FOR: number = 7 * DAY;

/** Keeps at most `max` entries in each list. The oldest go first, and among resolved findings the least severe. */
function limitHistory(history: History, max: number): History {
  const { open, resolved, recovered, pauses } = history;
  const rank = ({ finding }: History["resolved"][number]): number => SEVERITIES.indexOf(finding.severity);
  const dropped = new Set<{ at: number }>([
    ...resolved.toSorted((a, b) => rank(a) - rank(b) || b.at - a.at).slice(max),
    ...recovered.toReversed().slice(max),
    ...pauses.toReversed().slice(max),
  ]);
  const isKept = (entry: { at: number }): boolean => !dropped.has(entry);
  return {
    ...history,
    droppedUntil: [...dropped].reduce((latest, { at }) => Math.max(latest, at), history.droppedUntil),
    open: open.slice(0, max),
    resolved: resolved.filter(isKept),
    recovered: recovered.filter(isKept),
    pauses: pauses.filter(isKept),
  };
}

/** Drops what is over seven days old, and what is over the limit. */
export function pruneHistory(history: History, now: number): History {
  const oldest = now - HISTORY_KEPT_FOR;
  const isRecent = ({ at }: { at: number }): boolean => at > oldest;
  const recent = {
    ...history,
    resolved: history.resolved.filter(isRecent),
    recovered: history.recovered.filter(isRecent),
    pauses: history.pauses.filter(isRecent),
  };
  return limitHistory(recent, LIMITS.history);
}

export function historyEntries({ open, resolved, recovered, pauses }: History): unknown[][] {
  return [open, resolved, recovered, pauses];
}

/** Halves the longest list, and cuts the others to that length. */
export function shrinkHistory(history: History): History {
  const longest = Math.max(...historyEntries(history).map(({ length }) => length));
  return limitHistory(history, Math.floor(longest / 2));
}
