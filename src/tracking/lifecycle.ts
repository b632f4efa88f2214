// Advances each finding's record by one cycle: gives it a status, or the reason why it has ended.
// A condition is a finding that lasts and then resolves. An incident happened once, and stays until it is acknowledged.
import type { Config } from "../config/schema.js";
import { once } from "../model/collections.js";
import { type ConfigTrust, isConfigInvalid } from "../model/config-origin.js";
import { byUrgency, type Ending, isAtLeast, type Resolution, type Rule } from "../model/finding.js";
import type { AuditResult, FindingStatus } from "../model/outcome.js";
import type { Silence } from "../model/silence.js";
import { DAY, inFuture, SECOND } from "../model/time.js";
import type { ConditionTimer } from "../state/schema.js";
import { findingId } from "./finding-ids.js";
import { mute } from "./muting.js";
import type { FindingRecord, Records } from "./records.js";
import type { Silences } from "./silences.js";

/** How long an incident is still shown after someone who is not an operator closed its issue a second time. */
const SHOW_UNACKNOWLEDGED_FOR = 7 * DAY;

const naturalOrder = once(() => new Intl.Collator("en", { numeric: true }));

/** A finding that has not ended. */
export interface TrackedFinding extends FindingRecord {
  status: FindingStatus;
  /** Always true for an incident. True for a condition only if this cycle observed it. */
  isCurrent: boolean;
  /** What silences it, if its status is `silenced`. */
  silence?: Silence;
  /** True if that silence only postpones it, so that it stays on its issue, or is kept to be filed later. */
  isPostponed?: boolean;
}

/** A finding that has ended in this cycle. */
export interface EndedFinding extends FindingRecord {
  ending: Ending;
}

interface TrackContext {
  audits: AuditResult[];
  /** What the audits saw end a filed condition, by its id. */
  resolutions: Record<string, Resolution>;
  silences: Silences;
  config: Config;
  configTrust?: ConfigTrust;
  now: number;
  isClockAhead: boolean;
  isPauseInDoubt: boolean;
  /** The findings that were known when the audits ran, if an overlapping run may have added others since. */
  knownToAudits?: Set<string>;
}

/** Returns a test of whether a condition's audit ran, and left neither its type nor its subject unchecked. */
export function checkedBy(audits: AuditResult[]): (id: string, rule: Rule) => boolean {
  const completed = audits.filter(({ status }) => status === "ok" || status === "findings");
  const uncheckedByAudit = new Map(
    completed.map(({ id, unchecked }) => [
      id,
      new Set(unchecked.map(({ type = "", subject }) => (subject ? findingId(type, subject) : type))),
    ]),
  );
  return (id, rule) => {
    const unchecked = uncheckedByAudit.get(rule.audit);
    // An unchecked item can cover the whole audit, one type, one finding, or one subject under any type.
    const keys = ["", rule.type, id, id.slice(rule.type.length)];
    return unchecked !== undefined && !keys.some((key) => unchecked.has(key));
  };
}

/** A condition resolves once it has been checked and not observed for `clear-after`. */
function trackCondition(
  record: FindingRecord,
  earlier: ConditionTimer,
  wasChecked: boolean,
  { config: { timing }, resolutions, now }: TrackContext,
): TrackedFinding | EndedFinding {
  const { finding, rule, isObserved, issue, acknowledgedBy } = record;
  let timer = earlier;
  if (isObserved) {
    const sightings = Math.min(earlier.sightings + 1, timing["medium-sightings"]);
    timer = { since: finding.since, firstSeen: earlier.firstSeen, sightings };
  } else if (wasChecked) {
    const { clearSince = now, resolution = resolutions[finding.id] } = earlier;
    if (now - clearSince >= timing["clear-after"])
      return { ...record, ending: { reason: "fixed", at: resolution?.at ?? clearSince, by: resolution?.by } };
    timer = { ...earlier, sightings: 0, clearSince, resolution };
  }

  const hasPersisted = rule.countsOwnSightings
    ? now - finding.since >= timing["medium-after"] || inFuture(finding.since, now)
    : timer.sightings >= timing["medium-sightings"] && now - timer.firstSeen >= timing["medium-after"];
  const isDue = isObserved && (isAtLeast(finding.severity, "high") || hasPersisted);
  const status = acknowledgedBy ? "acknowledged" : issue || isDue ? "due" : "waiting";
  const { severity, subject, cause, muted, mutedBy } = finding;
  const isAnnounced = (isDue && severity !== "low") || earlier.about !== undefined;
  // `about` stores the details of a finding that was announced but has no issue to hold them.
  const about = isAnnounced && !issue ? { severity, subject, cause, muted, mutedBy } : undefined;
  return { ...record, status, isCurrent: isObserved, timer: { ...timer, about } };
}

function trackIncident(
  record: FindingRecord,
  watchStart: number,
  { now, isClockAhead }: TrackContext,
): TrackedFinding | EndedFinding {
  const { finding, issue, acknowledgedBy } = record;
  if (acknowledgedBy) return { ...record, ending: { reason: "acknowledged", at: now, by: { text: acknowledgedBy } } };
  const isClosedTwice = issue && !issue.open && issue.issueState.reopened;
  if (isClosedTwice && !isClockAhead && now - (issue.closedAt ?? now) > SHOW_UNACKNOWLEDGED_FOR)
    return { ...record, ending: { reason: "expired", at: now } };
  // An incident with a future date has `since` set to `now`. It is filed even if this clock is behind `watchStart`.
  const since = finding.since === now ? Math.max(now, watchStart) : finding.since;
  const predatesWatch = !issue && !record.isOnDuplicate && since < Math.floor(watchStart / SECOND) * SECOND;
  // Such an incident gets no issue, so nobody can acknowledge it. It calls for a person for a day, unless it was
  // already over a day old when watching began.
  const isRecent = watchStart - since <= DAY && now - watchStart < DAY;
  const status = !predatesWatch ? "due" : isRecent ? "predates" : "history";
  return { ...record, finding: { ...finding, since }, status, isCurrent: true };
}

export function isTurnedOff({ audit, type }: Rule, config: Config): boolean {
  return config.audits[audit] === false || config.findings[type] === false;
}

function postpones({ source, until }: Silence, { kind }: Rule): boolean {
  return source !== "config" || (kind === "incident" && until !== undefined);
}

function withSilence(entry: TrackedFinding, { silences, isPauseInDoubt }: TrackContext): TrackedFinding {
  const { finding, rule, issue, repository } = entry;
  // What the watchdog did in spite of a pause, because it could not read it or its clock was wrong, must be told.
  const lasting = rule.isOwnAction ? silences.ofConfig() : silences;
  const during = rule.kind === "incident" && !issue ? lasting.during(finding, repository) : undefined;
  // The incident is kept until the comments show that no `resume` came before it.
  const forGood = during && !(during.source === "pause" && isPauseInDoubt);
  const silence = during ?? silences.covering(finding, repository);
  if (silence) return { ...entry, status: "silenced", silence, isPostponed: !forGood && postpones(silence, rule) };
  return finding.severity === "low" ? { ...entry, status: "shown" } : entry;
}

/** `tracked` is most urgent first. */
export function track(records: Records, context: TrackContext): { tracked: TrackedFinding[]; ended: EndedFinding[] } {
  const { config, knownToAudits, now } = context;
  const hasRun = checkedBy(context.audits);
  const wasChecked = (id: string, rule: Rule): boolean => hasRun(id, rule) && (knownToAudits?.has(id) ?? true);
  const advanced = records.findings.map((record): TrackedFinding | EndedFinding => {
    const { finding, rule, timer } = record;
    if (isTurnedOff(rule, config)) return { ...record, ending: { reason: "turned-off", at: now } };
    return timer
      ? trackCondition(record, timer, wasChecked(finding.id, rule), context)
      : trackIncident(record, records.watchStart, context);
  });
  const unended = advanced.flatMap((entry) => ("ending" in entry ? [] : withSilence(entry, context)));
  // Under an invalid config nothing resolves, so a condition that is long over would mute a new one for good.
  const tracked = mute(unended, ({ isCurrent }) => isCurrent || !isConfigInvalid(context.configTrust));
  return {
    tracked: tracked.sort(({ finding: a }, { finding: b }) => byUrgency(a, b) || naturalOrder().compare(a.id, b.id)),
    ended: advanced.filter((entry) => "ending" in entry),
  };
}
