// Works out a cycle's history, and from that and the forge, what a digest says about a period.

import { catalogueOf } from "../audits/registry.js";
import { machineTimeZone, wallClock } from "../model/calendar.js";
import type { DigestGap, Period, ResolvedFinding } from "../model/digest.js";
import { isMember } from "../model/outcome.js";
import { MINUTE } from "../model/time.js";
import type { Published, Tracking } from "../publish/input.js";
import { HISTORY_KEPT_FOR } from "../state/history.js";
import type { History } from "../state/schema.js";
import { formatDuration, formatLocalTime } from "../text/format.js";
import { redactDeep } from "../text/redact.js";
import { repositoryOf } from "../tracking/cycle-summary.js";
import { nextHistory } from "../tracking/history.js";
import { memberFinding } from "../tracking/merge-members.js";
import { readPulls } from "./digest-pulls.js";
import { membersOf } from "./members.js";
import { pausedSince } from "./notes.js";
import { type AuditRun, responsesOf, runsOf } from "./run-audit.js";
import type { Cycle } from "./setup.js";

const HISTORY = "Recovered and resolved";
/** A history that begins this soon after a period does is taken to cover it. */
const HISTORY_TOLERANCE = MINUTE;

export function historyAfter(cycle: Cycle, runs: AuditRun[], { tracked, ended }: Tracking): History {
  const { loaded, silences, now } = cycle;
  return nextHistory({
    ...{ state: loaded.state, tracked, ended, silences, now },
    responses: responsesOf(runs),
    agents: runs.flatMap(({ rows }) => rows?.agents ?? []),
    pausedSince: pausedSince(loaded.state.recent, now),
    isPublic: cycle.public === true,
  });
}

/** Says which parts of the period the history does not cover. */
function historyGaps({ store, loaded, now }: Cycle, history: History, since: number, timeZone: string): DigestGap[] {
  const time = (at: number): string => formatLocalTime(wallClock(at, timeZone));
  const gap = (reason: string): DigestGap => ({ affected: HISTORY, reason });
  if (loaded.found === "unreadable") return [{ ...gap("The state could not be read."), failed: true }];
  if (!store) return [gap("No state is kept. Name the state file of the watch or check that runs all night.")];
  if (!loaded.state.history)
    return [gap("No earlier cycle has saved them. They are kept by watch, and by check or an action with state.")];
  const start = Math.max(history.since, now - HISTORY_KEPT_FOR);
  // A pause that lasts until this cycle is in the cycle's own notes.
  const pauses = history.pauses.filter((pause) => pause.at > since && pause.since < now && pause.at !== now);
  return [
    start > since + HISTORY_TOLERANCE && gap(`The history goes back only to ${time(start)}.`),
    history.droppedUntil > since && gap(`Some entries up to ${time(history.droppedUntil)} had no room in the state.`),
    ...pauses.map((pause) => ({
      affected: "Schedule",
      reason: `No cycle ran for ${formatDuration(pause.at - pause.since)}, from ${time(pause.since)}.`,
    })),
  ].flatMap((one) => one || []);
}

/** State is redacted again, because agents may be able to edit it. */
function resolvedIn(history: History, isInPeriod: (entry: { at: number }) => boolean, cycle: Cycle): ResolvedFinding[] {
  const catalogue = catalogueOf(cycle.registry);
  return redactDeep(history.resolved.filter(isInPeriod), cycle.redact).flatMap(({ at, finding }) => {
    const rule = catalogue.get(finding.type);
    if (!rule) return [];
    const resolved = { ...finding, rule, repository: repositoryOf(finding, cycle.watch), resolvedAt: at };
    return isMember(cycle.watch) ? memberFinding(resolved, { ...cycle.watch, catalogue }) : resolved;
  });
}

/** It is null only if no repository's list could be read. Each that could not has a gap. */
function concatenated<T>(lists: (T[] | null | undefined)[]): T[] | null | undefined {
  if (lists.some(Array.isArray)) return lists.flatMap((list) => list ?? []);
  return lists.includes(null) ? null : undefined;
}

async function readAllPulls(cycle: Cycle, since: number): Promise<Pick<Period, "merged" | "open" | "gaps">> {
  if (!cycle.members) return readPulls(cycle, since);
  const readMember = async (member: Cycle): Promise<Pick<Period, "merged" | "open" | "gaps">> => {
    const { gaps, ...lists } = await readPulls(member, since);
    return {
      ...lists,
      gaps: gaps.map((gap) => ({ ...gap, affected: `${gap.affected} of ${member.watch.repository}` })),
    };
  };
  const all = await Promise.all(membersOf(cycle).map(readMember));
  const merged = concatenated(all.map((one) => one.merged));
  merged?.sort((a, b) => a.mergedAt - b.mergedAt);
  return {
    merged,
    open: concatenated(all.map((one) => one.open)),
    gaps: all.flatMap(({ gaps }) => gaps),
  };
}

export async function readPeriod(cycle: Cycle, runs: AuditRun[], published: Published, since: number): Promise<Period> {
  const { config, now, redact } = cycle;
  const timeZone = config.digest.timezone ?? machineTimeZone();
  const isInPeriod = ({ at }: { at: number }): boolean => since < at && at <= now;
  const history = historyAfter(cycle, runsOf(cycle, runs), published);
  const ofMembers = membersOf(cycle).flatMap((member, index) => {
    const tracking = published.members?.[index];
    return tracking ? resolvedIn(historyAfter(member, runsOf(member, runs), tracking), isInPeriod, member) : [];
  });
  const { merged, open, gaps } = await readAllPulls(cycle, since);
  const recovered = redactDeep(history.recovered.filter(isInPeriod), redact);
  return {
    ...{ since, timeZone, merged, open },
    resolved: [...resolvedIn(history, isInPeriod, cycle), ...ofMembers].sort((a, b) => a.resolvedAt - b.resolvedAt),
    // A repository can have become public since.
    recovered: recovered.map((one) => (cycle.public ? { ...one, name: undefined, reason: undefined } : one)),
    gaps: [...gaps, ...historyGaps(cycle, history, since, timeZone)],
  };
}
