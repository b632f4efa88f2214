// Works out a cycle's history, and from that and the forge, what a digest says about a period.

import { catalogueOf } from "../audits/registry.js";
import { machineTimeZone, wallClock } from "../model/calendar.js";
import type { DigestGap, Period } from "../model/digest.js";
import { MINUTE } from "../model/time.js";
import type { Tracking } from "../publish/input.js";
import { HISTORY_KEPT_FOR } from "../state/history.js";
import type { History } from "../state/schema.js";
import { formatDuration, formatLocalTime } from "../text/format.js";
import { redactDeep } from "../text/redact.js";
import { nextHistory } from "../tracking/history.js";
import { readPulls } from "./digest-pulls.js";
import { pausedSince } from "./notes.js";
import { type AuditRun, responsesOf } from "./run-audit.js";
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

export async function readPeriod(cycle: Cycle, history: History, since: number): Promise<Period> {
  const { config, now, redact } = cycle;
  const timeZone = config.digest.timezone ?? machineTimeZone();
  const catalogue = catalogueOf(cycle.registry);
  const isInPeriod = ({ at }: { at: number }): boolean => since < at && at <= now;
  const { merged, open, gaps } = await readPulls(cycle, since);
  // State is redacted again, because agents may be able to edit it. A repository can also have become public since.
  const { resolved, recovered } = redactDeep(
    { resolved: history.resolved.filter(isInPeriod), recovered: history.recovered.filter(isInPeriod) },
    redact,
  );
  return {
    ...{ since, timeZone, merged, open },
    resolved: resolved.flatMap(({ at, finding }) => {
      const rule = catalogue.get(finding.type);
      return rule ? { ...finding, rule, resolvedAt: at } : [];
    }),
    recovered: recovered.map((one) => (cycle.public ? { ...one, name: undefined, reason: undefined } : one)),
    gaps: [...gaps, ...historyGaps(cycle, history, since, timeZone)],
  };
}
