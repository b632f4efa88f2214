// The supervisor-health audit: reports agents that sleep, repeat themselves, wait for a person, stall or are missing.
// A supervisor is a long-running agent that the config key `supervisors` expects, and a zombie is one that only sleeps.

import * as z from "zod";
import { isSleep } from "../../../analysis/calls/classify.js";
import { wordsOf } from "../../../analysis/calls/result-text.js";
import { normalizeCall } from "../../../analysis/progress/normalize-calls.js";
import { createTurnSummarizer, type TurnPart } from "../../../analysis/progress/turn-summaries.js";
import { durationField, integerWithDefault, section } from "../../../config/fields.js";
import type { SessionConsumer, SessionFleet } from "../../../fleet/read-sessions.js";
import { takeLastWhile } from "../../../model/collections.js";
import { conditionRule, incidentRule, type Observation, type RuleDefinition } from "../../../model/finding.js";
import type { HookStatus } from "../../../model/hook.js";
import type { RecentCall, WatchedSession } from "../../../model/session.js";
import { inFuture } from "../../../model/time.js";
import { formatTime } from "../../../text/format.js";
import { type Audit, type AuditContext, keepOpen, notChecked, type RuleResult, toJudgement } from "../../audit.js";
import { callsObservation } from "../shared/evidence.js";
import { isLive, judgeCurrentSessions, SessionTree, waitsOnChild } from "../shared/session-tree.js";
import { findStuckByEvidence, findStuckByLiteralRules } from "../shared/stuck-rules.js";
import { turnMemorySchema, updateTurns } from "../shared/turn-memory.js";
import { judgeTurns, withoutWatchdogTurn } from "../shared/turn-rules.js";
import { ofUnreadFolders, ofUnreadSessions } from "../shared/unread.js";
import { agentRows } from "./agent-rows.js";
import { findDeaths, findLimits, findLostServer, isDeadOrLimited, nextSeenAlive, uncheckedAgents } from "./agents.js";
import { judgeHook } from "./hook.js";
import { findBlocked, findRecordedStall, findSilentStall } from "./stalls.js";
import { type AwakeClock, awakeClock, nextSuspensions, suspensionsSchema } from "./suspensions.js";
import { findDeathsWithServer, nextTmuxServers } from "./tmux-servers.js";

/** The name under which `supervisors` may list the watchdog itself, which has no session. */
const OWN_SUPERVISOR_NAME = "system-watchdog";

const settings = section({
  "zombie-sleeps": integerWithDefault(3, 1, 50).describe("How many sleeps in a row may mean a zombie"),
  "zombie-after": durationField("30m").describe("How long a session may only sleep. Not under `rules: literal`"),
  "idle-after": durationField("15m").describe(
    "How long an expected supervisor may be idle. Not under `rules: literal`",
  ),
  "blocked-after": durationField("10m").describe("How long a session may wait on a permission or a question"),
  "stalled-after": durationField("15m").describe("How long the model may be silent"),
  "retry-wait": durationField("10m").describe("How long a wait to retry the provider may last"),
  "unanswered-after": durationField("30m").describe("How long a call in a transcript file may go without a result"),
  "literal-errors": integerWithDefault(3, 1, 50).describe(
    "Under `rules: literal`, how many failed calls in a row mean stuck",
  ),
  "literal-repeats": integerWithDefault(3, 2, 50).describe("Under `rules: literal`, how many equal calls mean looping"),
});

const memory = z.object({
  /** When the sleeping began, by session id, for the sessions whose latest calls only slept. */
  asleep: z.record(z.string(), z.number()),
  turns: turnMemorySchema.optional(),
  suspensions: suspensionsSchema.optional(),
  tmuxServers: z.record(z.string(), z.number()).optional(),
  seenAlive: z.record(z.string(), z.number()).optional(),
});

type Memory = z.output<typeof memory>;
type Context = AuditContext<z.output<typeof settings>, Memory>;

/** A session began to sleep at `asleepSince`, or woke if that is `undefined`. */
interface SleepChange {
  asleepSince?: number;
}

interface Progress {
  sleep?: SleepChange;
  part?: TurnPart;
}

type Facts = SessionFleet<Progress> & { hook?: HookStatus };

const rules: Record<string, RuleDefinition> = {
  zombie_supervisor: conditionRule("high", "session", {
    title: "An agent does nothing but sleep",
    when: "Its last `zombie-sleeps` or more calls only slept, for `zombie-after`, or polled and saw nothing new, for four times as long, and no child of its own is busy",
    remedy: "Start it again in a new session. It has probably lost track of its task.",
    alert: "only",
  }),
  stuck_supervisor: conditionRule("high", "session", {
    title: "An agent keeps hitting the same error",
    when: "An unbroken run of 5 or more failing calls that brings no new error, or 5 automatic turns or headless runs that end on the same error. `literal`: `literal-errors` failures in a row",
    remedy: "Fix what the error names, or interrupt the agent and tell it what to do instead.",
    alert: "only",
  }),
  looping_supervisor: conditionRule("high", "session", {
    title: "An agent is going round in circles",
    when: "The same call with the same result, a cycle of calls, edits that never change a check's result, varied calls that show nothing new, or 5 automatic turns or headless runs that repeat each other. `literal`: `literal-repeats` equal calls in 5 messages",
    remedy: "Interrupt the agent and tell it what it is missing, or start it again with a narrower task.",
    alert: "only",
  }),
  missing_supervisor: conditionRule("high", "supervisor", {
    title: "An expected supervisor is not running",
    when: "No session has a name from `supervisors` in its agent's name or its title, or all that do have been idle for `idle-after`",
    remedy: "Start it, or take it out of `supervisors`.",
    alert: "only",
  }),
  session_blocked: conditionRule("high", "session", {
    title: "An agent is waiting for a person",
    when: "It has waited `blocked-after` on a permission or a question",
    remedy: "Answer it. For unattended work, allow or deny that action in the agent's permissions.",
    alert: "only",
  }),
  session_stalled: conditionRule("high", "session", {
    title: "An agent has stopped in the middle of its work",
    when: "A provider error ended it, its server dropped it, the model is silent for `stalled-after`, or a wait to retry is `retry-wait` long. In a transcript file, a call has no result for `unanswered-after`",
    remedy: "Check the model provider's status, key and quota, and that the agent still runs. Then prompt it to go on.",
    alert: "only",
  }),
  agent_died: incidentRule("high", "session", {
    title: "An agent died in the middle of its work",
    when: "Its process is gone in mid-turn, and no person ended it, or its tmux server went and cut off two or more turns",
    remedy: "Resume that session by its id, in its folder: `claude --resume ID` or `codex resume ID`.",
    alert: "only",
  }),
  agent_limited: conditionRule("low", "session", {
    title: "Agents are waiting for a usage limit to reset",
    when: "Once for all of a program's agents that have stopped on a usage limit. HIGH if one has not gone on 15 minutes after the reset",
    remedy: "Wait for the reset. Then prompt each agent that does not go on by itself.",
    alert: "only",
  }),
  hook_failing: conditionRule("medium", "watchdog", {
    title: "The watchdog's hook is not working",
    when: "The hook is installed, and has failed twice since it last judged a call, or its command names a Node or a script that is gone",
    remedy:
      "Agents' calls go ahead unchecked until this is fixed. Correct what the finding names, or run `agent-watchdog hook install` again.",
  }),
};

const trackSleep: SessionConsumer<SleepChange> = () => {
  let wasAsleep: boolean | undefined;
  return (event) => {
    if (event.type !== "call") return undefined;
    const isAsleep = isSleep(event.call);
    if (isAsleep === wasAsleep) return undefined;
    wasAsleep = isAsleep;
    return { asleepSince: isAsleep ? event.call.startedAt : undefined };
  };
};

const trackProgress: SessionConsumer<Progress> = (start) => {
  const [takeSleep, takeTurn] = [trackSleep(start), createTurnSummarizer(start.earlierCalls)];
  return (event) => {
    const [sleep, part] = [takeSleep(event), takeTurn(event)];
    return sleep || part ? { sleep, part } : undefined;
  };
};

export const supervisorHealth: Audit<z.output<typeof settings>, Facts, Memory> = {
  id: "supervisor-health",
  description: "Agents are running, and are not asleep, stuck, looping or waiting on a person",
  watches: ["sessions"],
  sessionConsumer: trackProgress,
  settings,
  memory,
  rules,

  gather: async ({ sessions, hookStatus }) => ({ ...(await sessions.readNew(trackProgress)), hook: hookStatus() }),

  judge(fleet, context) {
    const asleep = sleepStarts(fleet, context.memory?.asleep ?? {});
    const tree = new SessionTree(fleet);
    const suspensions = nextSuspensions(context.memory?.suspensions, fleet.host?.suspendedFor, context.now);
    const clock = awakeClock(suspensions, context.now);
    const seenAlive = nextSeenAlive(fleet, context.now, context.memory?.seenAlive);
    const deaths = [
      ...findDeaths(fleet, seenAlive),
      ...findDeathsWithServer(fleet, context.now, context.memory?.tmuxServers),
    ];
    const agentFindings = [...deaths, ...findLimits(fleet, clock)];
    const health = judgeCurrentSessions(fleet, context.now, (one) =>
      isDeadOrLimited(one, fleet) ? [] : judgeSession(one, asleep[one.id], tree, fleet, { ...context, ...clock }),
    );
    const turns = updateTurns(context.memory?.turns, fleet.results);
    const judged = fleet.sessions.filter((session) => !isDeadOrLimited(session, fleet));
    const stuck = judgeTurns(judged, turns, health.findings, context);
    const sessions = fleet.sessions.map((session) => withoutWatchdogTurn(session, turns));
    const missing = findMissingSupervisors({ ...fleet, sessions }, health.findings, context);
    const unchecked = [...health.unchecked, ...fleet.unchecked, ...fleet.agentGaps, ...uncheckedAgents(fleet)];
    const hook = judgeHook(fleet.hook, context.publicIssues, context.now);
    // A loop of headless runs is named after its first run, which may be too old to have a cursor.
    const unreadLoops = ofUnreadFolders(context.memory?.turns?.firstRuns, fleet);
    unchecked.push(...Object.values(unreadLoops).map(({ id }) => keepOpen(id)));
    return {
      ...toJudgement([...agentFindings, ...hook, ...stuck.results, ...missing, ...unchecked], {
        asleep,
        suspensions,
        seenAlive,
        tmuxServers: nextTmuxServers(fleet, context.memory?.tmuxServers),
        turns: stuck.memory && {
          sessions: { ...ofUnreadSessions(context.memory?.turns?.sessions, fleet), ...stuck.memory.sessions },
          firstRuns: { ...unreadLoops, ...stuck.memory.firstRuns },
        },
      }),
      rows: { sessions: fleet.rows, agents: agentRows(fleet, context.publicIssues) },
      recovery: { agents: fleet },
    };
  },
};

/** The sleeps since the session last did anything else. A prompt does not end them: a zombie answers with a sleep. */
function latestSleeps({ recent }: WatchedSession): RecentCall[] {
  return takeLastWhile(recent, isSleep);
}

/** When each sleeping session began to sleep. That may be before its recent calls, or in an earlier cycle. */
function sleepStarts(fleet: Facts, remembered: Memory["asleep"]): Memory["asleep"] {
  const { sessions, results } = fleet;
  const starts = new Map<string, number | undefined>(Object.entries(remembered));
  for (const { session, sleep } of results)
    if (sleep) starts.set(session.id, sleep.asleepSince && (starts.get(session.id) ?? sleep.asleepSince));
  const readSessionStarts = sessions.map((session) => {
    const { id, recent, toolCalls = Number.POSITIVE_INFINITY } = session;
    const sleeps = latestSleeps(session);
    const mayHaveBegunEarlier = sleeps.length > 0 && sleeps.length === recent.length && toolCalls > recent.length;
    return [id, (mayHaveBegunEarlier ? starts.get(id) : undefined) ?? sleeps[0]?.startedAt];
  });
  const unreadSessionStarts = Object.entries(ofUnreadSessions(remembered, fleet));
  return Object.fromEntries([...unreadSessionStarts, ...readSessionStarts].filter(([, start]) => start !== undefined));
}

function judgeSession(
  session: WatchedSession,
  asleepSince: number | undefined,
  tree: SessionTree,
  fleet: Facts,
  context: Context & AwakeClock,
): Observation[] {
  const { config, settings, now } = context;
  const stuck =
    config.rules === "literal"
      ? findStuckByLiteralRules(session, settings["literal-errors"], settings["literal-repeats"])
      : findStuckByEvidence(session);
  const findings = [
    findZombie(session, asleepSince ?? now, tree, context),
    ...stuck,
    findBlocked(session, settings, now),
    findLostServer(session, fleet) ?? findRecordedStall(session, settings, context),
  ].flatMap((finding) => (finding && config.findings[finding.type] !== false ? finding : []));
  // That a session has gone silent is reported only if no other finding explains why.
  return findings.length > 0 ? findings : [findSilentStall(session, tree, settings, context) ?? []].flat();
}

function findZombie(
  session: WatchedSession,
  since: number,
  tree: SessionTree,
  context: Context & AwakeClock,
): Observation | undefined {
  const { config, settings, now, awakeSince } = context;
  const sleeps = latestSleeps(session);
  if (session.state !== "working" || sleeps.length < settings["zombie-sleeps"]) return undefined;
  if (config.rules !== "literal" && awakeSince(since) < settings["zombie-after"]) return undefined;
  if (waitsOnChild(session, tree, now)) return undefined;
  const description = `It has only slept since ${formatTime(since)}`;
  return { ...callsObservation(session, "zombie_supervisor", description, sleeps.map(normalizeCall)), since };
}

/** The words of `text` with a space on each side, so that one phrase is found in another only as whole words. */
function toPhrase(text = ""): string {
  return ` ${wordsOf(text.replaceAll("_", " ")).join(" ")} `;
}

/** The title of a child session, or of one that the watchdog started, describes a task and may mention a supervisor. */
function namesOf({ agent, title, parentId, dispatched }: WatchedSession): string[] {
  return dispatched ? [] : [toPhrase(agent), ...(parentId === undefined ? [toPhrase(title)] : [])];
}

function findMissingSupervisors(fleet: Facts, health: Observation[], context: Context): RuleResult[] {
  const { supervisors } = context.config;
  const named = fleet.sessions.map((session) => ({ session, names: namesOf(session) }));
  const phrases = supervisors.map((name) => toPhrase(name));
  return supervisors.map((name) => {
    const phrase = toPhrase(name);
    if (phrase.endsWith(toPhrase(OWN_SUPERVISOR_NAME))) return undefined;
    // If both `reviewer` and `reviewer-pool` are expected, a session of the pool does not count for `reviewer`.
    const longer = phrases.filter((other) => other !== phrase && other.includes(phrase));
    const matches = (text: string): boolean => text.includes(phrase) && !longer.some((other) => text.includes(other));
    const sessions = named.flatMap(({ session, names }) => (names.some(matches) ? session : []));
    const missing = findMissing(name, sessions, health, context);
    if (!missing || fleet.complete) return missing;
    return notChecked("Some sessions could not be read, and one may be this supervisor's.", "missing_supervisor", name);
  });
}

/** `sessions` are those of the supervisor `name`, and `health` the findings on all sessions. */
function findMissing(
  name: string,
  sessions: WatchedSession[],
  health: Observation[],
  { config, settings, now }: Context,
): RuleResult {
  if (sessions.some((session) => isLive(session, now))) return undefined;
  const type = "missing_supervisor";
  const subject = { kind: "supervisor", id: name } as const;
  const [latest] = sessions.toSorted((a, b) => b.lastActiveAt - a.lastActiveAt);
  if (!latest) {
    const evidence = [{ text: "No session has this name in its agent's name or its title" }];
    return { type, subject, summary: `It has no session: ${name}`, evidence };
  }
  const { id, state, lastActiveAt: since } = latest;
  if (inFuture(since, now)) return notChecked("The supervisor's session is dated in the future.", type, name);
  if (health.some((finding) => finding.type === "session_stalled" && finding.subject.id === id))
    return notChecked(`The supervisor's session ${id} has stalled. Fix that first.`, type, name);
  if (now - since < (config.rules === "literal" ? 0 : settings["idle-after"])) return undefined;
  const evidence = [{ text: `Its latest session is ${id} (${state})` }];
  return { type, subject, summary: `Idle since ${formatTime(since)}: ${name}`, evidence, since };
}
