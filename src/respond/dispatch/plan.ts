import type { Config } from "../../config/schema.js";
import type { Role } from "../../model/finding.js";
import { LIMITS } from "../../model/limits.js";
import type { Reported } from "../../model/outcome.js";
import { DAY, inFuture, MINUTE } from "../../model/time.js";
import { count, timestamp } from "../../text/words.js";
import type { Dispatch } from "./history.js";

const FINDINGS_PER_SESSION = 50;
const OLDEST_INCIDENT = 7 * DAY;
/** A session this new may be about to get its prompt, or to start on it. */
const STARTING = 2 * MINUTE;
/** The rest of a day's dispatches are kept for CRITICAL findings. */
const SHARE_BELOW_CRITICAL = 0.75;

/** Why no agent is sent at a finding now. */
export interface Hold {
  status: "capped" | "skipped";
  reason: string;
  /** Waiting will not help soon enough. */
  needsHuman?: boolean;
}

export interface RolePlan {
  send: Reported[];
  held: (Hold & { finding: Reported })[];
}

export interface Circumstances {
  history: Dispatch[];
  config: Config;
  now: number;
}

/** Whether a finding calls for the agent of its rule's role, past dispatches aside. */
export function callsForAgent(
  { type, rule, handling, subject, since, issue }: Reported,
  config: Config,
  now: number,
): boolean {
  const role = rule.dispatch;
  if (!role || !config.dispatch[role] || handling !== "due" || subject.kind === "session") return false;
  if (rule.kind === "incident" && now - since > OLDEST_INCIDENT) return false;
  if (type === "broken_test_on_master" && !config.dispatch["skip-broken-tests"]) return false;
  // A prompt does not carry a test's name, so the agent needs the issue to learn it.
  return subject.kind !== "test" || issue !== undefined;
}

/** An episode is known by when it began. Only an issue keeps that time through lost state. */
function wasSentAt({ id, since, issue, rule }: Reported, { role, episodes, at }: Dispatch, now: number): boolean {
  if (role !== rule.dispatch) return false;
  const recent = !issue && now - at < DAY;
  if (!episodes) return recent || !inFuture(since, at);
  if (!Object.hasOwn(episodes, id)) return false;
  // Overlapping runs may each have dated it by their own clock.
  return Math.abs((episodes[id] ?? 0) - since) <= LIMITS.cycleTime || recent || rule.kind === "incident";
}

export function isLive({ busy, stage, stageBefore, at }: Dispatch, now: number): boolean {
  const starting = stage === "prompted" || (stage === "created" && stageBefore === undefined);
  return busy || (starting && Math.abs(now - at) < STARTING);
}

/** What this finding's own history says: to send an agent, to hold back, or that there is no more to do. */
function standingOf(finding: Reported, { history, config, now }: Circumstances): Hold | "send" | "settled" {
  const started = history.filter(({ stage }) => stage !== "created");
  const attempts = started.filter((one) => wasSentAt(finding, one, now));
  if (finding.rule.kind === "incident") {
    // No agent can make an incident go away, so one answer is enough.
    if (attempts.some(({ stage }) => stage === "answered")) return "settled";
    const during = ({ at, activeAt, busy }: Dispatch): boolean =>
      at < finding.since && (busy || finding.since <= activeAt);
    if (started.some(during))
      return { status: "skipped", reason: "It happened while a dispatched agent was at work, and may be its doing." };
  }
  const live = attempts.find((one) => isLive(one, now));
  if (live) return { status: "skipped", reason: `Session ${live.session} is on it.` };
  // A clock that is put back must not cut the wait short, and one that was far ahead must not make it endless.
  const times = attempts.flatMap(({ at, activeAt }) => [at, activeAt]).filter((time) => time < now + DAY);
  const retryAt = Math.max(...times) + config.dispatch["retry-after"];
  if (now < retryAt)
    return {
      status: "skipped",
      reason: `An agent was sent already. Its work has until ${timestamp(retryAt)} to show.`,
    };
  const cap = config.caps["dispatches-per-episode"];
  if (attempts.length < cap) return "send";
  return {
    status: "capped",
    reason: `It still stands after ${count(cap, "dispatch", "dispatches")}.`,
    needsHuman: true,
  };
}

/** How many findings the role may be sent at now, and what holds the rest. */
function roomFor(role: Role, worst: Reported, { history, config, now }: Circumstances): { room: number; hold: Hold } {
  const capped = (room: number, reason: string, needsHuman = false) =>
    ({ room, hold: { status: "capped", reason, needsHuman } }) as const;
  const oneAtATime = `Only one ${role} works at a time. It follows in a later cycle.`;
  if (history.some((one) => one.role === role && isLive(one, now))) return capped(0, oneAtATime);

  const today = history.filter(({ at, stage }) => stage !== "created" && Math.abs(now - at) < DAY);
  const perDay = config.caps["dispatches-per-day"];
  if (today.length >= perDay)
    return capped(0, `The cap of ${count(perDay, "dispatch", "dispatches")} a day is reached.`, true);
  if (worst.severity !== "critical" && today.length >= perDay * SHARE_BELOW_CRITICAL)
    return capped(0, "The rest of today's dispatches are kept for CRITICAL findings.", true);
  if (role !== "test-skipper") return capped(FINDINGS_PER_SESSION, oneAtATime);

  const skips = config.dispatch["skips-per-day"];
  const skipped = today.flatMap((one) => (one.role === role ? Object.keys(one.episodes ?? { unknown: 0 }) : []));
  return capped(
    Math.max(0, skips - skipped.length),
    `The cap of ${count(skips, "skipped test")} a day is reached.`,
    true,
  );
}

/** One session takes all of a role's findings, so that two agents never race to mend the same branch. */
export function planRole(role: Role, findings: Reported[], circumstances: Circumstances): RolePlan {
  const standings = findings.map((finding) => ({ finding, standing: standingOf(finding, circumstances) }));
  const held = standings.flatMap(({ finding, standing }) =>
    typeof standing === "string" ? [] : { ...standing, finding },
  );
  const wanting = standings.flatMap(({ finding, standing }) => (standing === "send" ? finding : []));
  if (!wanting[0]) return { send: [], held };
  const { room, hold } = roomFor(role, wanting[0], circumstances);
  return {
    send: wanting.slice(0, room),
    held: [...held, ...wanting.slice(room).map((finding) => ({ ...hold, finding }))],
  };
}
