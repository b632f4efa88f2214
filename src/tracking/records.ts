// Loads one record for each finding from state, the watchdog's own issues and this cycle, and decides which copy wins.
// docs/internals/finding-life.md gives the same rules as a table.

import { maxOfKnown } from "../model/collections.js";
import type { CommandLog } from "../model/command.js";
import { type Catalogue, type Finding, findingTypeOf, idsOf, type Rule } from "../model/finding.js";
import { inFuture } from "../model/time.js";
import { issueStateSchema } from "../state/post-state.js";
import type { ConditionTimer, State } from "../state/schema.js";
import type { Acknowledgement } from "./commands/log.js";
import { findingFromId } from "./finding-ids.js";
import { isMutedByPush } from "./muting.js";
import { NotificationLog } from "./notification-log.js";
import {
  isStatusCopy,
  issueFinder,
  issueKey,
  type OwnIssue,
  type OwnIssues,
  rememberedStatusWrite,
  rememberedWatchStart,
} from "./own-issues.js";
import { EMPTY_WEBHOOK_LOG, newerWebhookLog, REBUILT_AT } from "./webhook-log.js";

/** All that is known of one finding. */
export interface FindingRecord {
  /** Empty when only a host is watched. */
  repository: string;
  rule: Rule;
  finding: Finding;
  /** Whether an audit reported it in this cycle. */
  isObserved: boolean;
  /** Only a condition has a timer. */
  timer?: ConditionTimer;
  /** The issue that lists the finding, as it was before this cycle's writes. */
  issue?: OwnIssue;
  /** Whether a duplicate or a copy of its issue lists it, which shows that it was filed. */
  isOnDuplicate: boolean;
  /** The operator who acknowledged it. */
  acknowledgedBy?: string;
}

export interface Records {
  findings: FindingRecord[];
  notifications: NotificationLog;
  /** When watching began. Older incidents are not filed. */
  watchStart: number;
}

interface RecordSources {
  repository: string;
  /** The findings that the audits reported in this cycle. */
  observed: Finding[];
  state: State;
  /** Undefined if the issues could not be read. */
  ownIssues?: OwnIssues;
  acknowledgements: Acknowledgement[];
  catalogue: Catalogue;
  now: number;
}

interface Copies {
  observed?: Finding;
  /** The finding as an earlier cycle stored it. */
  stored?: Finding;
  timer?: ConditionTimer;
  issue?: OwnIssue;
  /** Another issue that lists the finding: a duplicate that is about to be closed, or state's copy of its own. */
  duplicate?: OwnIssue;
}

/**
 * Whether the status issue was written by a run that state knows nothing of, other than one that overlapped its own.
 * Neither numbers nor times can order the two: counting goes back when old state restores the status issue, and any
 * run's clock may have been wrong.
 */
export function isStateStale(state: State, ownIssues: OwnIssues | undefined, now: number): boolean {
  if (!ownIssues?.status) return false;
  const { issue, statusState, isCopyOutdated } = ownIssues.status;
  if (isCopyOutdated) return true;
  const { cycle, heartbeat } = statusState;
  if (cycle > state.sequence || issue.number > (state.issues.find(isStatusCopy)?.number ?? Infinity)) return true;
  // An edit that failed is not in state's copy, although it may have been committed.
  if (state.recent.includes(heartbeat)) return false;
  const seen = rememberedStatusWrite(state.issues);
  if (seen) return heartbeat > seen.heartbeat || Math.abs(cycle - seen.cycle) > 1;
  return state.recent.length > 0 && heartbeat > Math.max(...state.recent) && !inFuture(heartbeat, now);
}

/**
 * The issues of incidents as state last saw them. One may since have been written again from an even older copy, after
 * which its revisions no longer show which is later. An incident that has rightly left it is in its `past`.
 */
function rememberedIncidentIssues({ state, ownIssues, catalogue }: RecordSources): OwnIssue[] {
  return [...(ownIssues?.issues.values() ?? [])].flatMap((issue) => {
    const copy = catalogue.get(issue.type)?.kind === "incident" && state.issues.find(({ url }) => url === issue.url);
    const issueState = copy && issueStateSchema.safeParse(copy.ledger).data;
    return issueState ? { ...issue, issueState } : [];
  });
}

/** Returns the copies of each finding, by its id. A later step overrides an earlier one. */
function gatherCopies(sources: RecordSources): Map<string, Copies> {
  const { observed, state, ownIssues, now } = sources;
  const copies = new Map<string, Copies>();
  const add = (id: string, part: Copies): void => void copies.set(id, { ...copies.get(id), ...part });

  const newerTimers = isStateStale(state, ownIssues, now) ? ownIssues?.status?.statusState.unfiled : undefined;
  // A condition that old state has as announced, and the status issue no longer has, has ended or been filed since.
  for (const [id, timer] of Object.entries(state.conditions)) if (!newerTimers || !timer.about) add(id, { timer });
  // The status issue does not count sightings, so state still gives those.
  for (const [id, { since, clearSince, ...rest }] of Object.entries(newerTimers ?? {}))
    add(id, { timer: { ...rest, ...state.conditions[id], since, clearSince } });

  for (const stored of state.incidents) add(stored.id, { stored });
  // A duplicate issue is read too, so that a finding which only it lists moves to the issue that stays.
  const duplicates = (ownIssues?.duplicates ?? []).flatMap(({ issue }) => ("issueState" in issue ? issue : []));
  for (const issue of [...duplicates, ...rememberedIncidentIssues(sources)]) {
    for (const id of issue.issueState.ids) add(id, { duplicate: issue });
    for (const stored of issue.issueState.details) add(stored.id, { stored });
  }
  for (const issue of ownIssues?.issues.values() ?? []) {
    for (const id of issue.issueState.ids) add(id, { issue });
    for (const stored of issue.issueState.details) add(stored.id, { stored });
  }

  for (const finding of observed) add(finding.id, { observed: finding });
  return copies;
}

/** Takes this cycle's text, but the stored start, so that the finding does not look new again. */
function mergeFinding(id: string, rule: Rule, copies: Copies, now: number): Finding {
  const { observed, stored, timer, issue = copies.duplicate } = copies;
  const since = stored?.since ?? timer?.since ?? observed?.since ?? issue?.createdAt ?? now;
  // A start that was stored by a clock that was behind is too early, so the date of its evidence stays with it.
  const start = { since, datedAt: stored?.datedAt ?? observed?.datedAt };
  if (observed && stored && isMutedByPush(stored)) return { ...observed, ...start, muted: true };
  return { ...(observed ?? stored ?? { ...findingFromId(id, rule, since, issue?.group), ...timer?.about }), ...start };
}

function mergeTimer({ id, since }: Finding, { timer, issue }: Copies, now: number): ConditionTimer {
  const isPlausible = (time: number | undefined): time is number => time !== undefined && !inFuture(time, now);
  const clearSince = maxOfKnown(...[issue?.issueState.clearSince[id], timer?.clearSince].filter(isPlausible));
  const firstSeen = timer?.sightings && isPlausible(timer.firstSeen) ? timer.firstSeen : now;
  return { sightings: 0, ...timer, firstSeen, since, clearSince };
}

/** The time from which an `ack` counts. With the ledger lost, one from before the last cycle may have been carried out. */
export function acksCountFrom(issue: OwnIssue, ownIssues: OwnIssues | undefined): number {
  return issue.isLedgerLost ? ownIssues?.status?.statusState.heartbeat || Infinity : (issue.issueState.acksFrom ?? 0);
}

function acknowledgerOf(
  id: string,
  issue: OwnIssue,
  { acknowledgements, ownIssues }: RecordSources,
): string | undefined {
  const { acknowledged, acknowledgedBy, lastAck = 0 } = issue.issueState;
  const acksFrom = acksCountFrom(issue, ownIssues);
  const isTakenBack = issue.open && acknowledgedBy !== undefined;
  const pending = acknowledgements.find(
    ({ issue: number, commentId, at, ids }) =>
      number === issue.number && commentId > lastAck && at >= acksFrom && (ids?.includes(id) ?? true),
  );
  return issue.acknowledgedBy ?? pending?.by ?? (isTakenBack ? undefined : acknowledged?.[id]);
}

/** Returns a test of whether an incident has left its issue, after which it is never filed again. */
function pastIncidentTest(ownIssues: OwnIssues | undefined): (finding: Finding, isListed: boolean) => boolean {
  const pastIds = new Set([...(ownIssues?.issues.values() ?? [])].flatMap(({ issueState }) => issueState.past));
  return (finding, isListed) => {
    const { pastUntil = -Infinity } = ownIssues?.issues.get(issueKey(finding))?.issueState ?? {};
    return pastIds.has(finding.id) || (!isListed && finding.since <= pastUntil);
  };
}

function loadNotifications({ state, ownIssues, now }: RecordSources, findings: FindingRecord[]): NotificationLog {
  const statusState = ownIssues?.status?.statusState;
  // With no heartbeat, someone has wiped the status issue's hidden data, and only the other issues show what was sent.
  const wasSent = ({ finding, issue, acknowledgedBy }: FindingRecord): boolean =>
    issue !== undefined && !acknowledgedBy && !issue.issueState.unsent?.includes(finding.id);
  const rebuilt = statusState?.heartbeat === 0 && {
    ...EMPTY_WEBHOOK_LOG,
    at: REBUILT_AT,
    ids: idsOf(findings.filter(wasSent).map(({ finding }) => finding)),
  };
  // Old state from a clock that was ahead has the later date, although the status issue has moved on without it.
  const isStateOutdated =
    statusState?.told && isStateStale(state, ownIssues, now) && inFuture(state.told?.at ?? 0, now);
  const log =
    newerWebhookLog(isStateOutdated ? undefined : state.told, statusState?.told) ?? (rebuilt || EMPTY_WEBHOOK_LOG);
  const isStatusRead = ownIssues && !ownIssues.isStatusUnread;
  // A status issue that this cycle opens gets `now` as its first heartbeat.
  const comments = statusState ?? { sent: [], lapsed: {}, heartbeat: 0, unsureSince: now };
  return new NotificationLog({ ...log, basis: isStatusRead ? undefined : (log.basis ?? log.at) }, comments);
}

export function loadRecords(sources: RecordSources): Records {
  const { repository, state, ownIssues, catalogue, now } = sources;
  const findIssue = issueFinder(ownIssues);
  const isPast = pastIncidentTest(ownIssues);
  const findings = [...gatherCopies(sources)].flatMap(([id, copies]): FindingRecord | [] => {
    const rule = catalogue.get(findingTypeOf(id));
    if (!rule) return [];
    const finding = mergeFinding(id, rule, copies, now);
    const issue = copies.issue ?? findIssue(finding);
    if (rule.kind === "incident" && isPast(finding, issue !== undefined)) return [];
    return {
      ...{ repository, rule, finding, issue, isObserved: copies.observed !== undefined },
      timer: rule.kind === "condition" ? mergeTimer(finding, { ...copies, issue }, now) : undefined,
      acknowledgedBy: issue && acknowledgerOf(id, issue, sources),
      isOnDuplicate: copies.duplicate !== undefined,
    };
  });
  // If neither the issues nor state say when watching began, an incident stays due until a later cycle can judge it.
  const watchStart = ownIssues ? (ownIssues.watchStart ?? now) : (rememberedWatchStart(state.issues) ?? 0);
  return { findings, notifications: loadNotifications(sources, findings), watchStart };
}

/** Commands are needed before the audits run, so they are loaded apart. The copy that has read further wins. */
export function loadCommands(state: State, ownIssues?: OwnIssues): CommandLog {
  const copies = [state.commands, ownIssues?.status?.statusState.commands].flatMap((copy) => copy ?? []);
  const lastId = ({ comments }: CommandLog): number => comments.at(-1)?.id ?? 0;
  return copies.sort((a, b) => (b.readTo ?? 0) - (a.readTo ?? 0) || lastId(b) - lastId(a))[0] ?? { comments: [] };
}
