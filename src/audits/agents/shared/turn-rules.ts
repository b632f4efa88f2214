// Reports an agent that is stuck across turns or headless runs, or that has polled for hours and learnt nothing.
import { normalizeCall } from "../../../analysis/progress/normalize-calls.js";
import { findRepeatedRuns } from "../../../analysis/progress/repeated-runs.js";
import {
  findRepeatedTurns,
  type RepeatedTurns,
  type TurnHistory,
  workedBeforeWatchdog,
} from "../../../analysis/progress/repeated-turns.js";
import type { TurnSample } from "../../../analysis/progress/turn-summaries.js";
import { groupBy } from "../../../model/collections.js";
import type { Observation } from "../../../model/finding.js";
import type { WatchedSession } from "../../../model/session.js";
import { HOUR, inFuture, MINUTE } from "../../../model/time.js";
import { formatTime } from "../../../text/format.js";
import { type AuditContext, notChecked, type RuleResult } from "../../audit.js";
import { callsObservation, folderHashOf, quoteSession } from "./evidence.js";
import { isLive, SessionTree, waitsOnChild } from "./session-tree.js";
import type { SessionTurns, TurnMemory } from "./turn-memory.js";

const LOOP_TYPES = ["looping_supervisor", "stuck_supervisor"];
/** A session's turns are forgotten when it has been inactive for this long. Of a folder's runs, the latest are kept. */
const REMEMBERED = { time: 12 * HOUR, runs: 10 };
const RUNS_NAMED = 3;
const POLLS_SHOWN = 12;
/** A build or a test run may rightly print nothing for a long time, so polls get this many times `zombie-after`. */
const POLL_PATIENCE = 4;
/** An agent that polls once in each automatic turn is seen between two of them for at most this long. */
const BETWEEN_POLLS = 2 * MINUTE;

type TurnsById = ReadonlyMap<string, SessionTurns>;

type ZombieLimits = Record<"zombie-sleeps" | "zombie-after", number>;
type TurnContext = AuditContext<ZombieLimits, { turns?: TurnMemory }>;

type FirstRuns = TurnMemory["firstRuns"];

interface RunLoop {
  folder: string;
  first: FirstRuns[string];
  ids: string[];
  finding: Observation;
}

interface TurnJudgement {
  /** All results of the session rules, with those that are about several turns or runs added. */
  results: RuleResult[];
  memory?: TurnMemory;
}

function describeTurns({ kind, count, origin, hasCalls }: RepeatedTurns): string {
  const subject = origin === "run" ? `${count} runs in a row` : `${count} automatic turns in a row`;
  const outcome = {
    failing: "ended on the same error",
    redoing: "made the same edits",
    idle: hasCalls ? "changed nothing" : "only replied",
  }[kind];
  return origin === "hook"
    ? `A hook keeps refusing to let it stop, and ${subject} ${outcome}`
    : `${subject} ${outcome}`;
}

function loopObservation(session: WatchedSession, loop: RepeatedTurns, sample: TurnSample = {}): Observation {
  const type = loop.kind === "failing" ? "stuck_supervisor" : "looping_supervisor";
  const calls = sample.failure ? [normalizeCall({ ...sample.failure, ...session.position })] : [];
  const finding = callsObservation(session, type, describeTurns(loop), calls);
  const answer = quoteSession(session, sample.answer && `Its last answer: ${sample.answer}`);
  const runs = loop.origin === "run" ? { latest: session.id, folder: folderHashOf(session) } : undefined;
  return { ...finding, runs, since: loop.since, evidence: [...finding.evidence, ...answer] };
}

/** A session of one turn may be a headless run. */
function runsByFolder(sessions: WatchedSession[], turns: TurnsById): Map<string, WatchedSession[]> {
  const runs = sessions.filter(
    ({ id, parentId, isInteractive }) =>
      !parentId && !isInteractive && turns.has(id) && !turns.get(id)?.history.earlier,
  );
  return groupBy(runs, folderHashOf);
}

/** Finds each folder's loop of headless runs. Its finding is named after the first run, so that its id stays. */
function findRunLoops(sessions: WatchedSession[], turns: TurnsById, before: FirstRuns, now: number): RunLoop[] {
  return [...runsByFolder(sessions, turns)].flatMap(([folder, runs]) => {
    const summaries = runs.flatMap(({ id }) => {
      const turn = turns.get(id)?.history.turn;
      return turn ? { id, turn } : [];
    });
    const loop = findRepeatedRuns(summaries, now);
    const last = runs.find(({ id }) => id === loop?.ids.at(-1));
    if (!loop || !last) return [];
    const first = before[folder] ?? { id: loop.ids[0] ?? last.id, since: loop.since };
    // The runs that are no longer remembered still count.
    const forgotten = sessions.filter(
      (one) => !one.parentId && !turns.has(one.id) && one.lastActiveAt >= first.since && folderHashOf(one) === folder,
    );
    const sample = loop.ids.map((id) => turns.get(id)?.sample).findLast((one) => one !== undefined);
    const finding = loopObservation(
      last,
      { ...loop, count: loop.count + forgotten.length, since: first.since },
      sample,
    );
    const evidence = [...finding.evidence, { text: `The latest runs: ${loop.ids.slice(-RUNS_NAMED).join(", ")}` }];
    const subject = { kind: "session", id: first.id } as const;
    return { folder, first, ids: loop.ids, finding: { ...finding, subject, evidence } };
  });
}

function uncheckedAfterSteering({ id, state }: WatchedSession, history: TurnHistory): RuleResult[] {
  if (!history.steered || state !== "finished" || workedBeforeWatchdog(history) === undefined) return [];
  const reason = "The agent has only replied to the watchdog's prompt, which does not show that it has recovered.";
  return LOOP_TYPES.map((type) => notChecked(reason, type, id));
}

function toMemory(sessions: WatchedSession[], turns: TurnsById, now: number): TurnMemory["sessions"] {
  const olderRuns = [...runsByFolder(sessions, turns).values()].flatMap((runs) =>
    runs
      .filter(({ id }) => turns.get(id)?.history.turn.end)
      .sort((a, b) => b.lastActiveAt - a.lastActiveAt)
      .slice(REMEMBERED.runs),
  );
  const dropped = new Set(olderRuns.map(({ id }) => id));
  const kept = [...turns].filter(
    ([id, { history }]) => !dropped.has(id) && now - history.turn.lastActiveAt <= REMEMBERED.time,
  );
  return Object.fromEntries(kept.map(([id, { history }]) => [id, history]));
}

function findEmptyPolls(session: WatchedSession, { turn }: TurnHistory, limits: ZombieLimits): Observation | undefined {
  const { polls, lastActiveAt } = turn;
  if (!polls || polls.count < limits["zombie-sleeps"]) return undefined;
  if (Math.max(lastActiveAt - polls.since, polls.slept) < POLL_PATIENCE * limits["zombie-after"]) return undefined;
  const description = `It has polled ${polls.count} times since ${formatTime(polls.since)}, and seen nothing new`;
  const calls = session.recent.filter(({ status }) => status !== "running").slice(-POLLS_SHOWN);
  return {
    ...callsObservation(session, "zombie_supervisor", description, calls.map(normalizeCall)),
    since: polls.since,
  };
}

/**
 * Adds the findings across turns and runs to `findings`, which are those of the rules that look at one turn. A session
 * gets one finding for being stuck, and the runs of one loop get one between them.
 */
export function judgeTurns(
  sessions: WatchedSession[],
  turns: TurnsById,
  findings: Observation[],
  { config, settings, memory, now }: TurnContext,
): TurnJudgement {
  if (config.rules === "literal") return { results: findings };
  const present = sessions.filter(({ lastActiveAt }) => !inFuture(lastActiveAt, now));
  const tree = new SessionTree({ sessions });
  const runLoops = findRunLoops(present, turns, memory?.turns?.firstRuns ?? {}, now);
  const isLoop = ({ type }: Observation): boolean => LOOP_TYPES.includes(type);
  const bySession = groupBy(findings, ({ subject }) => subject.id);
  const explained = new Set(runLoops.flatMap(({ ids }) => ids));

  const acrossTurns = present.flatMap((session): RuleResult[] => {
    const { history, sample } = turns.get(session.id) ?? {};
    const own: Observation[] = bySession.get(session.id) ?? [];
    // An agent that has since stalled, or waits for a person, is no longer looping.
    if (!history || !own.every(isLoop)) return [];
    const loop = findRepeatedTurns(history, now);
    if (loop) explained.add(session.id);
    if (loop) return [loopObservation(session, loop, sample)];
    if (own.length > 0) return [];
    const isBetweenPolls = session.state === "finished" && now - session.lastActiveAt <= BETWEEN_POLLS;
    const mayPoll = isBetweenPolls || (session.state === "working" && isLive(session, now));
    const polls = findEmptyPolls(session, history, settings);
    return polls && mayPoll && !waitsOnChild(session, tree, now) ? [polls] : uncheckedAfterSteering(session, history);
  });
  const unexplained = findings.filter((finding) => !isLoop(finding) || !explained.has(finding.subject.id));
  return {
    results: [...unexplained, ...acrossTurns, ...runLoops.map(({ finding }) => finding)],
    memory: {
      sessions: toMemory(sessions, turns, now),
      firstRuns: Object.fromEntries(runLoops.map(({ folder, first }) => [folder, first])),
    },
  };
}

/** The session as it was before the watchdog prompted it, if it has answered in words alone. That is no sign of work. */
export function withoutWatchdogTurn(session: WatchedSession, turns: TurnsById): WatchedSession {
  const history = turns.get(session.id)?.history;
  const workedAt = history && session.state === "finished" ? workedBeforeWatchdog(history) : undefined;
  return workedAt === undefined ? session : { ...session, lastActiveAt: workedAt };
}
