// Makes state fit in an issue's body by dropping the parts that it can do without.
import { groupBy, memoize } from "../model/collections.js";
import { findingTypeOf } from "../model/finding.js";
import { emptyProgress } from "../model/session-progress.js";
import { formatList } from "../text/format.js";
import { historyEntries, shrinkHistory } from "./history.js";
import { firstHalf, packedLength, packQuickly } from "./packing.js";
import type { State, WebhookLog } from "./schema.js";

/** The history may take up this share of the room before it has to give way to the rest of the state. */
const HISTORY_SHARE = 0.1;

/** Dropping such a part may delay a finding, but never makes the watchdog post or do anything twice. */
interface DroppablePart {
  /** Follows "saved without" in the note to the user. */
  name: string;
  content: unknown;
  without(state: State): State;
}

/** Shrinks the log of sent findings: drops half of the details or, if ids take more room, the commonest type's ids. */
export function shrinkWebhookLog(log: WebhookLog): WebhookLog {
  const { ids, details, crowded: overflowedTypes } = log;
  const [commonest] = [...groupBy(ids, findingTypeOf)].sort(([, a], [, b]) => b.length - a.length);
  if (!commonest || (details.length > 0 && packedLength(details) > packedLength(ids)))
    return { ...log, details: firstHalf(details) };
  const [type] = commonest;
  return {
    ...log,
    ids: ids.filter((id) => findingTypeOf(id) !== type),
    details: details.filter((finding) => finding.type !== type),
    crowded: [...overflowedTypes, type],
  };
}

function droppableParts(current: State): DroppablePart[] {
  const { memory, sessions, conditions, told: webhookLog, incidents, dispatches, fixedAt, history } = current;
  const memories = Object.entries(memory).map(([id, content]): DroppablePart => {
    const without = (state: State): State => ({ ...state, memory: { ...state.memory, [id]: null } });
    return { name: `what ${id} remembers`, content, without };
  });
  return [
    ...memories,
    {
      name: "how far the sessions have been read",
      content: { ...sessions.cursors, ...sessions.audits },
      without: (state) => ({ ...state, sessions: emptyProgress() }),
    },
    { name: "the times of recent ticket fixes", content: fixedAt, without: (state) => ({ ...state, fixedAt: {} }) },
    {
      name: "the start times of the least urgent findings",
      content: conditions,
      without: (state) => ({ ...state, conditions: Object.fromEntries(firstHalf(Object.entries(conditions))) }),
    },
    {
      name: "part of the list of findings sent to the webhook",
      content: webhookLog && [...webhookLog.ids, ...webhookLog.details],
      without: (state) => ({ ...state, told: webhookLog && shrinkWebhookLog(webhookLog) }),
    },
    {
      name: "part of the digest's history",
      content: history && historyEntries(history).flat(),
      without: (state) => ({ ...state, history: history && shrinkHistory(history) }),
    },
    {
      name: "the last good config",
      content: current.config?.settings,
      without: (state) => ({ ...state, config: undefined }),
    },
    { name: "expired incidents", content: current.expired, without: (state) => ({ ...state, expired: undefined }) },
    { name: "the list of dispatched agents", content: dispatches, without: (state) => ({ ...state, dispatches: [] }) },
    {
      name: "the evidence of incidents that are not filed yet",
      content: incidents.flatMap(({ evidence }) => evidence),
      without: (state) => ({ ...state, incidents: incidents.map((incident) => ({ ...incident, evidence: [] })) }),
    },
  ];
}

function withMember(state: State, name: string, change: (member: State) => State): State {
  const member = state.members?.[name];
  return member ? { ...state, members: { ...state.members, [name]: change(member) } } : state;
}

function allDroppableParts(current: State): DroppablePart[] {
  const ofMembers = Object.entries(current.members ?? {}).flatMap(([name, member]) =>
    droppableParts(member).map((part) => ({
      ...part,
      without: (state: State) => withMember(state, name, part.without),
    })),
  );
  return [...droppableParts(current), ...ofMembers];
}

/** `issues` only copies what the watchdog's issues hold. */
function withoutIssueCopies(state: State): State {
  const without = (one: State): State => ({ ...one, issues: [] });
  return Object.keys(state.members ?? {}).reduce((all, name) => withMember(all, name, without), without(state));
}

function sizeOf(content: unknown): number {
  return content && Object.keys(content).length > 0 ? packQuickly(content).length : 0;
}

/** Cuts the history to the room that the rest leaves, or to its share. The digest says so, and no note is needed. */
function withHistoryFitted({ history, ...rest }: State, room: number): State {
  if (!history) return rest;
  const available = Math.max(room - packQuickly(rest).length, room * HISTORY_SHARE);
  let fitted = history;
  while (sizeOf(fitted) > available && historyEntries(fitted).flat().length > 0) fitted = shrinkHistory(fitted);
  return { ...rest, history: fitted };
}

/**
 * Packs state into `room` characters, dropping its largest part until it fits. Returns undefined if it cannot, as
 * when too many incidents wait to be filed, since those are never dropped.
 */
export function packWithin(state: State, room: number): { packed: string; dropped?: string } | undefined {
  const whole = packQuickly(state);
  if (whole.length <= room) return { packed: whole };
  const measure = memoize(sizeOf);
  const names = new Set<string>();
  const fitted = withHistoryFitted(state, room);
  const packedFitted = packQuickly(fitted);
  if (packedFitted.length <= room) return { packed: packedFitted };
  // The copies of the issues are dropped first, and `dropped` does not name them.
  for (let kept = withoutIssueCopies(fitted); ; ) {
    const [largest] = allDroppableParts(kept)
      .map((part) => ({ ...part, size: measure(part.content) }))
      .sort((a, b) => b.size - a.size);
    const packed = (largest?.size ?? 0) > room ? undefined : packQuickly(kept);
    if (packed && packed.length <= room) return { packed, dropped: kept.shed };
    if (!largest?.size) return undefined;
    names.add(largest.name);
    // `shed` is the stored key for the names of the dropped parts, which the next cycle reports.
    kept = { ...largest.without(kept), shed: formatList([...names].sort()) };
  }
}
