// Merges and updates the stored form of what was sent to the webhook. State and the status issue each hold a copy.
import { unique } from "../model/collections.js";
import { byUrgency, type Finding } from "../model/finding.js";
import type { WebhookLog } from "../state/schema.js";
import { shortHash } from "../text/hash.js";

const MAX_DETAILS = 100;
const MAX_PAST_INCIDENTS = 200;
const MAX_ENDED_CONDITIONS = 40;

/** The `at` of a log that was lost, and was rebuilt from what the issues list. Any real log is newer. */
export const REBUILT_AT = 1;

export const EMPTY_WEBHOOK_LOG: WebhookLog = { at: 0, ids: [], details: [], past: [], crowded: [] };

/** Returns the conditions that resolved most recently, each with only the last time that it did. */
function latestEnded(ended: [hash: string, at: number][]): WebhookLog["ended"] {
  const latestByHash = new Map(ended.toSorted(([, a], [, b]) => a - b));
  return [...latestByHash].sort(([, a], [, b]) => a - b).slice(-MAX_ENDED_CONDITIONS);
}

/**
 * Returns `log` without the conditions that `other` saw end after `time` and after they began. Keeping them would make
 * a relapse look as if it had been sent.
 */
function withoutEndedIn(other: WebhookLog, log: WebhookLog, time: number): WebhookLog {
  const endTimes = new Map(other.ended);
  const startTimes = new Map(log.details.map(({ id, since }) => [id, since]));
  const isKept = (id: string): boolean => (endTimes.get(shortHash(id)) ?? 0) <= Math.max(time, startTimes.get(id) ?? 0);
  return { ...log, ids: log.ids.filter(isKept), details: log.details.filter(({ id }) => isKept(id)) };
}

/** Returns the newer log of what was sent. If both changed while the status issue was unreadable, merges them. */
export function newerWebhookLog(
  inState: WebhookLog | undefined,
  inStatus: WebhookLog | undefined,
): WebhookLog | undefined {
  if (inState?.basis !== undefined && inStatus && inStatus.at > inState.basis) {
    const state = withoutEndedIn(inStatus, inState, inState.basis);
    const status = withoutEndedIn(inState, inStatus, inStatus.at);
    return {
      at: Math.max(state.at, status.at) + 1,
      ids: unique([...state.ids, ...status.ids]),
      details: [...state.details, ...status.details.filter(({ id }) => !state.ids.includes(id))],
      past: unique([...state.past, ...status.past]),
      crowded: unique([...state.crowded, ...status.crowded]),
      ended: latestEnded([...(state.ended ?? []), ...(status.ended ?? [])]),
    };
  }
  // Of two copies of the same age, the one that dropped fewer types to save room wins.
  return [inState, inStatus]
    .flatMap((log) => (log?.at ? log : []))
    .sort((a, b) => b.at - a.at || a.crowded.length - b.crowded.length)[0];
}

export interface WebhookChange {
  addedIds: string[];
  /** The conditions among those added, for the message that says that they have resolved. */
  details: Finding[];
  endedConditions: string[];
  endedIncidents: string[];
  /** Entries to remove that are for no finding of a known type. */
  forgottenIds: string[];
}

/** `now` is by the forge's clock where that is known, since one time that is far ahead would date every later change. */
export function updateWebhookLog(log: WebhookLog, change: WebhookChange, now: number): WebhookLog {
  const { addedIds, details, endedConditions, endedIncidents, forgottenIds } = change;
  const removed = new Set([...endedConditions, ...endedIncidents, ...forgottenIds]);
  if (addedIds.length + removed.size === 0) return log;
  // The time decides which copy is newer, so it must rise even if the clock is put back.
  const at = Math.max(now, log.at + 1);
  return {
    ...log,
    at,
    ids: [...log.ids.filter((id) => !removed.has(id)), ...addedIds],
    details: [...log.details.filter(({ id }) => !removed.has(id)), ...details].sort(byUrgency).slice(0, MAX_DETAILS),
    past: [...log.past, ...endedIncidents.map((id) => shortHash(id))].slice(-MAX_PAST_INCIDENTS),
    ended: latestEnded([...(log.ended ?? []), ...endedConditions.map((id): [string, number] => [shortHash(id), at])]),
  };
}
