// Gathers charges by who ran them up: a session with its children, or a Ralph loop whose runner logs its own costs.
import Big from "big.js";
import { groupBy, reachableFrom } from "../../../model/collections.js";
import { LIMITS } from "../../../model/limits.js";
import type { Loop } from "../../../model/loop.js";
import type { WatchedSession } from "../../../model/session.js";
import { type Charge, costOf, UNKNOWN_MODEL } from "../../../model/spend.js";
import { MINUTE } from "../../../model/time.js";

/** The longest stretch of time that one of a session's charges stands for. */
const LONGEST_STRETCH = 30 * MINUTE;
/** Sessions that cost this many times the loop's own figure include someone else's work in the same folder. */
const MAX_ESTIMATE_RATIO = 1.25;

export interface Spender {
  /** The id of the root session or of the loop, or the name of the workflow. */
  id: string;
  name: string;
  charges: Charge[];
  /** For a loop: true if its runner does not say when the money was spent. */
  isUndated?: boolean;
}

/** A session and all of its descendants. */
export interface Family extends Spender {
  /** The root comes first, if it was read. */
  sessions: [WatchedSession, ...WatchedSession[]];
  lastActiveAt: number;
}

export function familiesOf(sessions: WatchedSession[]): Family[] {
  const parents = new Map(sessions.map(({ id, parentId }) => [id, parentId]));
  const rootOf = ({ id }: WatchedSession): string =>
    [...reachableFrom([id], (one) => [parents.get(one) ?? one])].at(-1) ?? id;
  const rootsFirst = sessions.toSorted((a, b) => Number(a.parentId !== undefined) - Number(b.parentId !== undefined));
  return [...groupBy(rootsFirst, rootOf)].map(([id, members]) => ({
    id,
    name: members[0].name,
    sessions: members,
    charges: members.flatMap(({ spend }) => spend?.charges ?? []),
    lastActiveAt: members.reduce((latest, { lastActiveAt }) => Math.max(latest, lastActiveAt), 0),
  }));
}

/** Iterations without a time are spread evenly over the run, and what they leave of its total is dated at its start. */
function chargesOfLoop({ history, cost, startedAt, activeAt = 0 }: Loop): Charge[] {
  const model = UNKNOWN_MODEL;
  const start = startedAt ?? activeAt;
  const charges = history.flatMap(({ cost: costUsd, tokens = 0, endedAt }, index) => {
    const at = endedAt ?? Math.round(start + ((activeAt - start) * (index + 1)) / history.length);
    return Number(costUsd) > 0 ? { at, model, tokens, costUsd, isOwnFigure: true } : [];
  });
  const rest = new Big(cost ?? 0).minus(costOf(charges) ?? 0);
  const earlier = { at: start, model, tokens: 0, costUsd: rest.toFixed(), isOwnFigure: true };
  return [...(rest.gt(0) ? [earlier] : []), ...charges].filter(
    ({ costUsd }) => Number(costUsd) <= LIMITS.sessionDollars,
  );
}

/**
 * The sessions' charges for the work that the loop's `own` charges pay for. Few runners name their sessions, so a
 * headless one in the loop's folder is taken for the loop's.
 */
function chargesWithin(loop: Loop, own: Charge[], families: Family[]): Charge[] {
  const { startedAt, history, session, path } = loop;
  const [firstEnd, end] = [own[0]?.at ?? 0, own.at(-1)?.at ?? 0];
  const firstDuration = history.find(({ endedAt }) => endedAt === firstEnd)?.duration;
  const start = firstDuration === undefined ? (startedAt ?? 0) : firstEnd - firstDuration;
  const belongsToLoop = ({ id, lastActiveAt, sessions: [root] }: Family): boolean =>
    lastActiveAt >= start && (id === session || (root.directory === path && !root.isInteractive));
  const charges = families.filter(belongsToLoop).flatMap((family) => family.charges);
  return charges.filter(({ at }) => at > start - LONGEST_STRETCH && at <= end);
}

/** Replaces the charges of a loop's sessions with the loop's own, so that the two count once. */
export function withLoops(families: Family[], loops: Loop[]): Spender[] {
  const replaced = new Set<Charge>();
  const loopSpenders = loops.flatMap((loop): Spender[] => {
    const own = chargesOfLoop(loop);
    const covered = own.length > 0 ? chargesWithin(loop, own, families) : [];
    const isNamed = families.some(({ id }) => id === loop.session);
    const ratio = Number(costOf(covered) ?? 0) / Number(costOf(own));
    if (own.length === 0 || (ratio > MAX_ESTIMATE_RATIO && !isNamed)) return [];
    for (const charge of covered) replaced.add(charge);
    const model = covered.toSorted((a, b) => b.tokens - a.tokens)[0]?.model ?? UNKNOWN_MODEL;
    const isUndated = loop.startedAt === undefined && loop.history.every(({ endedAt }) => endedAt === undefined);
    return [{ id: loop.id, name: loop.id, charges: own.map((charge) => ({ ...charge, model })), isUndated }];
  });
  const rest = families.map((one) => ({ ...one, charges: one.charges.filter((charge) => !replaced.has(charge)) }));
  return [...rest, ...loopSpenders];
}
