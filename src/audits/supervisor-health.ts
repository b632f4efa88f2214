import * as z from "zod";
import { amount, section, span } from "../config/fields.js";
import type { Observation, RuleDefinition } from "../model/finding.js";
import { timestamp } from "../text/words.js";
import { type Audit, type Context, judgement } from "./audit.js";
import { aboutCalls } from "./health/evidence.js";
import { loopsByEvidence, loopsByTheLetter } from "./health/looping.js";
import { missingSupervisors } from "./health/roster.js";
import { asleepAfter, latestSleeps, sleepsBeyondSight, waitsOnChild } from "./health/sleep.js";
import { blocked, brokenOff, silent } from "./health/stalls.js";
import { Family, judgeEach } from "./health/standing.js";
import { stepOf } from "./health/steps.js";
import { bookmarkSchema, type Fleet, readFleet, type Sift, type WatchedSession } from "./sessions.js";

const settings = section({
  "zombie-sleeps": amount(3, 1, 50).describe("Sleeps in a row that may mean a zombie"),
  "zombie-after": span("30m").describe("How long a session may only sleep. Not under `rules: literal`"),
  "idle-after": span("15m").describe("How long an expected supervisor may be idle. Not under `rules: literal`"),
  "blocked-after": span("10m").describe("How long a session may wait on a permission or a question"),
  "stalled-after": span("15m").describe("How long the model may be silent, or a wait to retry may last"),
  "unanswered-after": span("30m").describe("How long a call in a transcript file may go without a result"),
  "literal-errors": amount(3, 1, 50).describe("Under `rules: literal`, failed calls in a row that mean stuck"),
  "literal-repeats": amount(3, 2, 50).describe("Under `rules: literal`, equal calls that mean looping"),
});

const memory = z.object({
  bookmark: bookmarkSchema,
  /** By session id, when the sleeping began, for those that are asleep. */
  asleep: z.record(z.string(), z.number()),
});

type Setting = Context<z.output<typeof settings>, z.output<typeof memory>>;

interface Facts {
  fleet: Fleet;
  asleep: Record<string, number>;
}

function zombie(session: WatchedSession, facts: Facts, family: Family, context: Setting): Observation | undefined {
  const { config, settings, now } = context;
  const sleeps = latestSleeps(session);
  const since = facts.asleep[session.id] ?? now;
  if (session.state !== "working" || sleeps.length < settings["zombie-sleeps"]) return undefined;
  if (config.rules !== "literal" && now - since < settings["zombie-after"]) return undefined;
  if (waitsOnChild(session, family, now)) return undefined;
  const what = `It has only slept since ${timestamp(since)}`;
  return { ...aboutCalls(session, "zombie_supervisor", what, sleeps.map(stepOf)), since };
}

function findingsOn(session: WatchedSession, facts: Facts, family: Family, context: Setting): Observation[] {
  const { config, settings, now } = context;
  const loops =
    config.rules === "literal"
      ? loopsByTheLetter(session, settings["literal-errors"], settings["literal-repeats"])
      : loopsByEvidence(session);
  const findings = [
    zombie(session, facts, family, context),
    ...loops,
    blocked(session, settings, now),
    brokenOff(session, settings, now),
  ].flatMap((finding) => (finding && config.findings[finding.type] !== false ? finding : []));
  // Silence adds nothing to a finding that says why.
  return findings.length > 0 ? findings : [silent(session, family, settings, now) ?? []].flat();
}

const alert = { kind: "condition", severity: "high", subject: "session", alert: "only" } as const;

const rules: Record<string, RuleDefinition> = {
  zombie_supervisor: {
    ...alert,
    title: "An agent does nothing but sleep",
    when: "Its last `zombie-sleeps` or more calls only slept, for `zombie-after`, and no child of its own is busy",
    remedy: "Start it again in a new session. It has probably lost track of its task.",
    tallies: ["supervisors"],
  },
  stuck_supervisor: {
    ...alert,
    title: "An agent keeps hitting the same error",
    when: "An unbroken run of 5 or more failing calls that brings no new error. `literal`: `literal-errors` failures in a row",
    remedy: "Fix what the error names, or interrupt the agent and tell it what to do instead.",
    tallies: ["supervisors", "introspection", "stuck"],
  },
  looping_supervisor: {
    ...alert,
    title: "An agent is going round in circles",
    when: "The same call with the same result, a cycle of calls, edits that never change a check's result, or varied calls that show nothing new. `literal`: `literal-repeats` equal calls in 5 messages",
    remedy: "Interrupt the agent and tell it what it is missing, or start it again with a narrower task.",
    tallies: ["supervisors", "introspection", "stuck"],
  },
  missing_supervisor: {
    ...alert,
    subject: "supervisor",
    title: "An expected supervisor is not running",
    when: "No session has a name from `supervisors` in its agent's name or its title, or all that do have been idle for `idle-after`",
    remedy: "Start it, or take it out of `supervisors`.",
    tallies: [],
  },
  session_blocked: {
    ...alert,
    title: "An agent is waiting for a person",
    when: "It has waited `blocked-after` on a permission or a question",
    remedy: "Answer it. For unattended work, allow or deny that action in the agent's permissions.",
    tallies: [],
  },
  session_stalled: {
    ...alert,
    title: "An agent has stopped in the middle of its work",
    when: "A provider error ended it, its server dropped it, or silence or a wait to retry lasts `stalled-after`. In a transcript file, a call has no result for `unanswered-after`",
    remedy: "Check the model provider's status, key and quota, and that the agent still runs. Then prompt it to go on.",
    tallies: [],
  },
};

export const supervisorHealth: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "supervisor-health",
  description: "Agents are running, and are not asleep, stuck, looping or waiting on a person",
  watches: ["sessions"],
  settings,
  memory,
  rules,

  async gather({ sessions }, context) {
    const began = new Map<string, number | undefined>(Object.entries(context.memory?.asleep ?? {}));
    const follow: Sift<never> = (call, { id }) => {
      began.set(id, asleepAfter(began.get(id), call));
      return [];
    };
    const fleet = await readFleet(sessions, context, context.memory?.bookmark, follow, sleepsBeyondSight);
    const asleep = fleet.sessions.flatMap((session) => {
      const since = (sleepsBeyondSight(session) ? began.get(session.id) : undefined) ?? latestSleeps(session)[0]?.startedAt;
      return since === undefined ? [] : [[session.id, since] as const];
    });
    const unread = fleet.unchecked.flatMap(({ subject = "" }) => {
      const since = context.memory?.asleep[subject];
      return since === undefined ? [] : [[subject, since] as const];
    });
    return { fleet, asleep: Object.fromEntries([...unread, ...asleep]) };
  },

  judge(facts, context) {
    const { config, settings, now } = context;
    const { fleet, asleep } = facts;
    const family = new Family(fleet);
    const health = judgement(
      judgeEach(fleet, now, (session) => findingsOn(session, facts, family, context)),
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
  },
};
