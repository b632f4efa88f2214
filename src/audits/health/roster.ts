import { inFuture } from "../../model/time.js";
import { timestamp } from "../../text/words.js";
import type { Remark } from "../audit.js";
import type { SessionFleet, WatchedSession } from "../sessions/fleet.js";
import { wordsOf } from "./results.js";
import { isLive } from "./standing.js";

const TYPE = "missing_supervisor";
const OURSELVES = "system-watchdog";

/** Padded, so that one is found in another only as whole words. */
function phraseOf(text = ""): string {
  return ` ${wordsOf(text.replaceAll("_", " ")).join(" ")} `;
}

/** A child's title is its errand, which may well mention a supervisor. So may the title of a one-off of ours. */
function labelsOf({ agent, title, parentId, dispatched }: WatchedSession): string[] {
  return dispatched ? [] : [phraseOf(agent), ...(parentId === undefined ? [phraseOf(title)] : [])];
}

export interface Roll {
  names: string[];
  idleAfter: number;
  /** Sessions whose stall is already reported. */
  stalled: Set<string>;
  now: number;
}

function absence(name: string, own: WatchedSession[], { idleAfter, stalled, now }: Roll): Remark | undefined {
  const subject = { kind: "supervisor", id: name } as const;
  if (own.some((session) => isLive(session, now))) return undefined;
  const [latest] = own.toSorted((a, b) => b.lastActiveAt - a.lastActiveAt);
  if (!latest) {
    const evidence = [{ text: "No session has this name in its agent's name or its title" }];
    return { type: TYPE, subject, summary: `It has no session: ${name}`, evidence };
  }
  const { id, state, lastActiveAt: since } = latest;
  if (inFuture(since, now)) return { type: TYPE, subject: name, reason: "Its session is dated in the future." };
  if (stalled.has(id)) return { type: TYPE, subject: name, reason: `Its session ${id} has stalled. Fix that first.` };
  if (now - since < idleAfter) return undefined;
  const evidence = [{ text: `Its latest session is ${id} (${state})` }];
  return { type: TYPE, subject, summary: `Idle since ${timestamp(since)}: ${name}`, evidence, since };
}

export function missingSupervisors({ sessions, complete }: SessionFleet, roll: Roll): (Remark | undefined)[] {
  const labelled = sessions.map((session) => ({ session, labels: labelsOf(session) }));
  const phrases = roll.names.map((name) => phraseOf(name));
  return roll.names.map((name) => {
    const phrase = phraseOf(name);
    if (phrase.endsWith(phraseOf(OURSELVES))) return undefined;
    // With both expected, a session of `reviewer-pool` is not one of `reviewer`.
    const longer = phrases.filter((other) => other !== phrase && other.includes(phrase));
    const names = (label: string): boolean => label.includes(phrase) && !longer.some((other) => label.includes(other));
    const own = labelled.flatMap(({ session, labels }) => (labels.some(names) ? session : []));
    const remark = absence(name, own, roll);
    const doubt = { type: TYPE, subject: name, reason: "Some sessions could not be read, and one may be its own." };
    return remark && !complete ? doubt : remark;
  });
}
