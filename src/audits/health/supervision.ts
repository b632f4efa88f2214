import type { Observation } from "../../model/finding.js";
import type { SessionReader } from "../../model/session.js";
import { timestamp } from "../../text/words.js";
import { type Judgement, judgement } from "../audit.js";
import { readFleet, type SessionFleet, type Sift, type WatchedSession } from "../sessions/fleet.js";
import type { Memory, Setting } from "../supervisor-health.js";
import { aboutCalls } from "./evidence.js";
import { loopsByEvidence, loopsByTheLetter } from "./looping.js";
import { missingSupervisors } from "./roster.js";
import { asleepAfter, latestSleeps, sleepsBeyondSight, waitsOnChild } from "./sleep.js";
import { blocked, brokenOff, silent } from "./stalls.js";
import { judgeEach, SessionTree } from "./standing.js";
import { stepOf } from "./steps.js";

export interface Watched {
  fleet: SessionFleet;
  asleep: Record<string, number>;
}

/** Only for a session whose every recent call is a sleep are the earlier ones read, to learn when that began. */
export async function watchOver(sessions: SessionReader, context: Setting): Promise<Watched> {
  const began = new Map<string, number | undefined>(Object.entries(context.memory?.asleep ?? {}));
  const follow: Sift<never> = (call, { id }) => {
    began.set(id, asleepAfter(began.get(id), call));
    return [];
  };
  const fleet = await readFleet(sessions, context, context.memory?.bookmark, follow, sleepsBeyondSight);
  const asleep = fleet.sessions.flatMap((session) => {
    const since =
      (sleepsBeyondSight(session) ? began.get(session.id) : undefined) ?? latestSleeps(session)[0]?.startedAt;
    return since === undefined ? [] : [[session.id, since] as const];
  });
  const unread = fleet.unchecked.flatMap(({ subject = "" }) => {
    const since = context.memory?.asleep[subject];
    return since === undefined ? [] : [[subject, since] as const];
  });
  return { fleet, asleep: Object.fromEntries([...unread, ...asleep]) };
}

function zombie(session: WatchedSession, facts: Watched, tree: SessionTree, context: Setting): Observation | undefined {
  const { config, settings, now } = context;
  const sleeps = latestSleeps(session);
  const since = facts.asleep[session.id] ?? now;
  if (session.state !== "working" || sleeps.length < settings["zombie-sleeps"]) return undefined;
  if (config.rules !== "literal" && now - since < settings["zombie-after"]) return undefined;
  if (waitsOnChild(session, tree, now)) return undefined;
  const what = `It has only slept since ${timestamp(since)}`;
  return { ...aboutCalls(session, "zombie_supervisor", what, sleeps.map(stepOf)), since };
}

function findingsOn(session: WatchedSession, facts: Watched, tree: SessionTree, context: Setting): Observation[] {
  const { config, settings, now } = context;
  const loops =
    config.rules === "literal"
      ? loopsByTheLetter(session, settings["literal-errors"], settings["literal-repeats"])
      : loopsByEvidence(session);
  const findings = [
    zombie(session, facts, tree, context),
    ...loops,
    blocked(session, settings, now),
    brokenOff(session, settings, now),
  ].flatMap((finding) => (finding && config.findings[finding.type] !== false ? finding : []));
  // Silence adds nothing to a finding that says why.
  return findings.length > 0 ? findings : [silent(session, tree, settings, now) ?? []].flat();
}

export function supervise(facts: Watched, context: Setting): Judgement<Memory> {
  const { config, settings, now } = context;
  const { fleet, asleep } = facts;
  const tree = new SessionTree(fleet);
  const health = judgement(
    judgeEach(fleet, now, (session) => findingsOn(session, facts, tree, context)),
    null,
  );
  const missing = missingSupervisors(fleet, {
    names: config.supervisors,
    idleAfter: config.rules === "literal" ? 0 : settings["idle-after"],
    stalled: new Set(health.findings.flatMap(({ type, subject }) => (type === "session_stalled" ? subject.id : []))),
    now,
  });
  const remarks = [...health.findings, ...missing, ...health.unchecked, ...fleet.unchecked];
  return { ...judgement(remarks, { bookmark: fleet.bookmark, asleep }), listing: { sessions: fleet.rows } };
}
