// Opens the status issue, and records what each cycle found and posted in its text and hidden data (the status state).
import type { Config } from "../../config/schema.js";
import { unique } from "../../model/collections.js";
import type { CommandLog } from "../../model/command.js";
import type { CycleSummary, ResponseRecord } from "../../model/outcome.js";
import { DAY, HOUR, isInLast, MIN_CLOCK_JUMP, MINUTE } from "../../model/time.js";
import { statusBody, statusTitle } from "../../report/status-issue.js";
import { shrinkWebhookLog } from "../../state/fit-to-size.js";
import { firstHalf, packedLength } from "../../state/packing.js";
import {
  type CommentTargets,
  composePost,
  isSamePost,
  STATUS,
  type StatusState,
  statusStateSchema,
} from "../../state/post-state.js";
import type { SentDigest, WebhookLog } from "../../state/schema.js";
import { attach, readAttachment } from "../../text/marker.js";
import type { TrackedFinding } from "../../tracking/lifecycle.js";
import type { Notification, NotificationLog } from "../../tracking/notification-log.js";
import { issueFinder, type OwnIssues } from "../../tracking/own-issues.js";
import { memberStatusOf } from "../../tracking/shared-status.js";
import { type AppliedWrite, type ResponseBase, recordResponse } from "../apply.js";
import { lastDigest } from "../digest/schedule.js";
import type { IssueClient } from "../issues/client.js";
import { statusLabels } from "../issues/labels.js";
import { notificationsIn, STATUS_TARGET } from "../writes.js";
import { alertOf } from "./alerts.js";
import { hashOfSeriousFindings } from "./health-report.js";
import { isToReopen } from "./reopen.js";

/** The heartbeat (time of the last update) should be at most 30 minutes old, and the next cycle may be 15 away. */
const HEARTBEAT_INTERVAL = 15 * MINUTE;
/** A status issue with this many comments is replaced by a new one. */
const MAX_COMMENTS = 500;
/** After this long, an alert that the log lacks is taken to be about an earlier episode. */
const MAX_UNSURE_FOR = 6 * HOUR;
const MAX_NOTES = 5;
const MAX_ISSUE_NUMBERS = 200;
const MAX_UNFILED = 1000;
/** The characters of the body that the visible text and the cycle's state leave for the packed status state. */
const MAX_STATUS_STATE_LENGTH = 10_500;

export const STATUS_RESPONSE: ResponseBase = { kind: "status-issue", target: STATUS_TARGET, findings: [] };

/** The things that a cycle did and that the status state must remember. */
export interface CycleRecord {
  applied: AppliedWrite[];
  notifications: NotificationLog;
  activeNotifications: Notification[];
  commands: CommandLog;
  notes: string[];
  tracked: TrackedFinding[];
  webhookLog?: WebhookLog;
  /** The last daily digests that the status issue and the webhook got. */
  digestPosted?: SentDigest;
  digestSent?: SentDigest;
  agentsStarted: number;
  forgeTime: number;
  /** The issues and pull requests that may still have duplicates of earlier comments. */
  unswept: CommentTargets;
}

/** One of several repositories. It has no `record` before its writes, or if its issues could not be read. */
export interface MemberUpdate {
  summary: CycleSummary;
  client?: IssueClient;
  record?: CycleRecord;
}

export function statusStateOf({ status, watchStart }: OwnIssues, now: number): StatusState {
  return status?.statusState ?? statusStateSchema.parse({ since: watchStart ?? now });
}

export function needsNewStatus({ status }: OwnIssues): boolean {
  return !status || (status.commentId === undefined && status.issue.comments >= MAX_COMMENTS);
}

/** The cycle's state, if the present status issue holds it, is carried over unchanged. */
function composeStatus(summary: CycleSummary, statusState: StatusState, client: IssueClient): string {
  const { config } = client.options;
  const body = composePost(
    summary,
    { type: STATUS, findings: [] },
    statusBody(summary, statusState, config),
    statusState,
  );
  return attach(body, "state", readAttachment(client.current().status?.body ?? "", "state"));
}

/** The members' parts, as `partOf` makes them. A member whose issues could not be read keeps the one that it has. */
function membersAfter(
  old: StatusState,
  members: MemberUpdate[],
  partOf: (member: MemberUpdate & { client: IssueClient }, state: StatusState) => StatusState,
): StatusState["members"] {
  const entries = members.flatMap(({ summary, client, record }) => {
    const key = summary.repository.toLowerCase();
    if (!client) return old.members?.[key] ? [[key, old.members[key]]] : [];
    const own = client.current();
    return [[key, memberStatusOf(partOf({ summary, client, record }, statusStateOf(own, summary.at)), own)]];
  });
  return members.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** By these numbers a cycle without state finds the issues that have lost our label. */
function numbersOf({ issues }: OwnIssues): number[] {
  return [...issues.values()]
    .map(({ number }) => number)
    .sort((a, b) => a - b)
    .slice(-MAX_ISSUE_NUMBERS);
}

/** Opens the first status issue, or the successor of a full one. Without `client` this is a dry run. */
export async function openStatus(
  summary: CycleSummary,
  config: Config,
  client?: IssueClient,
  members: MemberUpdate[] = [],
): Promise<ResponseRecord> {
  if (!client) return { ...STATUS_RESPONSE, status: "planned" };
  const ownIssues = client.current();
  const old = statusStateOf(ownIssues, summary.at);
  const generation = old.generation + (ownIssues.status ? 1 : 0);
  const predecessor = ownIssues.status && { number: ownIssues.status.issue.number, until: summary.at + DAY };
  const next = {
    ...old,
    ...{ generation, predecessor, heartbeat: summary.at, cycle: summary.cycle, reopened: false },
    // The run may die before it updates the issue, and the next one trusts this list.
    issues: numbersOf(ownIssues),
    members: membersAfter(old, members, (member, state) => ({ ...state, issues: numbersOf(member.client.current()) })),
  };
  return recordResponse(STATUS_RESPONSE, async () => {
    await client.createStatus(statusTitle(summary), composeStatus(summary, next, client), statusLabels(config));
    return { target: `#${client.current().status?.issue.number}` };
  });
}

/** Returns the timers of announced conditions with no issue. Sightings are zeroed, or each cycle would be an edit. */
function unfiledTimers(tracked: TrackedFinding[], ownIssues: OwnIssues): StatusState["unfiled"] {
  const findIssue = issueFinder(ownIssues);
  const entries = tracked.flatMap(({ finding, timer }) =>
    timer?.about && !findIssue(finding) ? [[finding.id, { ...timer, firstSeen: timer.since, sightings: 0 }]] : [],
  );
  return Object.fromEntries(entries.slice(0, MAX_UNFILED));
}

/** Shrinks the larger of the two things that the cycle's state also holds. Returns `undefined` if both are empty. */
function shrunk<T extends Pick<StatusState, "told" | "unfiled">>(state: T): T | undefined {
  const webhookLog = state.told;
  const unfiled = Object.entries(state.unfiled);
  if (webhookLog?.ids.length && packedLength(webhookLog) > packedLength(unfiled))
    return { ...state, told: shrinkWebhookLog(webhookLog) };
  return unfiled.length > 0 ? { ...state, unfiled: Object.fromEntries(firstHalf(unfiled)) } : undefined;
}

/** Of the host and the members, the one with the most entries gives way first. */
function fitToSize(state: StatusState): StatusState {
  if (packedLength(state) <= MAX_STATUS_STATE_LENGTH) return state;
  const entryCount = ({ told, unfiled }: Pick<StatusState, "told" | "unfiled">): number =>
    (told?.ids.length ?? 0) + Object.keys(unfiled).length;
  const [largest] = Object.entries(state.members ?? {}).sort(([, a], [, b]) => entryCount(b) - entryCount(a));
  const member = largest && entryCount(largest[1]) > entryCount(state) && shrunk(largest[1]);
  const smaller = member ? { ...state, members: { ...state.members, [largest[0]]: member } } : shrunk(state);
  return smaller ? fitToSize(smaller) : state;
}

function nextStatusState(
  old: StatusState,
  summary: CycleSummary,
  client: IssueClient,
  record: CycleRecord,
): StatusState {
  const own = client.current();
  const { formerNames = [] } = client.watch;
  const { applied, notifications, activeNotifications, commands, notes, tracked, webhookLog, agentsStarted } = record;
  const { at, cycle } = summary;
  const posted = applied.flatMap(({ write, tookEffect }) => (tookEffect ? notificationsIn(write) : []));
  const pullComments = { ...old.pullComments };
  for (const { write } of applied.filter(({ tookEffect }) => tookEffect)) {
    if (write.verb !== "upsert-comment") continue;
    if (write.digest) pullComments[write.key] = write.digest;
    else delete pullComments[write.key];
  }
  const report = applied.find(({ write }) => write.kind === "health-report");
  // A first cycle with nothing serious to report still starts the wait for the daily report.
  const startsPeriod = report ? report.tookEffect : !old.health;
  const numbers = numbersOf(own);
  const recentNotes = old.notes.filter((note) => isInLast(DAY, note.at, at));
  const newNotes = notes.filter((text) => !recentNotes.some((note) => note.text === text));
  return {
    ...old,
    predecessor: Math.min(at, record.forgeTime) < (old.predecessor?.until ?? 0) ? old.predecessor : undefined,
    ...notifications.commentsAfter(posted, activeNotifications, at),
    // How far the comments have been read is no reason for an edit. It is added once there is one.
    commands: commands.comments.length > 0 || old.commands ? { ...commands, readTo: old.commands?.readTo } : undefined,
    unfiled: unfiledTimers(tracked, own),
    told: webhookLog?.at ? webhookLog : old.told,
    dispatched: report?.tookEffect ? 0 : old.dispatched + agentsStarted,
    digestPosted: lastDigest([record.digestPosted, old.digestPosted], at),
    digestSent: lastDigest([record.digestSent, old.digestSent], at),
    pullComments,
    formerNames: formerNames.length > 0 ? formerNames : undefined,
    issues: numbers,
    health: startsPeriod
      ? { at: record.forgeTime, cycle, digest: hashOfSeriousFindings(summary), lastIssue: numbers.at(-1) ?? 0 }
      : old.health,
    notes: [...recentNotes, ...newNotes.map((text) => ({ at, text }))].slice(-MAX_NOTES),
  };
}

/** Returns where the next cycle must look for duplicate comments. A write that failed may have been committed. */
function targetsToSweep({ applied, unswept }: CycleRecord, statusNumber?: number): CommentTargets {
  const posted = applied
    .filter(({ write, response, tookEffect }) => write.cap && (tookEffect || response.status === "failed"))
    .map(({ write }) => write);
  const issues = posted.flatMap((write) => (write.verb === "comment" ? (write.number ?? statusNumber ?? []) : []));
  const isOnShared = statusNumber === undefined && posted.some((write) => write.verb === "comment" && !write.number);
  const pulls = posted.flatMap((write) => (write.verb === "upsert-comment" ? write.number : []));
  return {
    issues: unique([...unswept.issues, ...issues]),
    pulls: unique([...unswept.pulls, ...pulls]),
    shared: isOnShared || unswept.shared,
  };
}

/** Adds what is no reason for an edit by itself. A member gives no `statusNumber`. */
function withBookkeeping<T extends object>(state: T, record: CycleRecord | undefined, statusNumber?: number): T {
  return record ? { ...state, commented: targetsToSweep(record, statusNumber), commands: record.commands } : state;
}

/** The comments are not read for a finding that is waiting or paused, although it may have had its alert before that. */
function hasPostponedAlert({ tracked, notifications }: CycleRecord): boolean {
  return tracked.some(
    ({ finding, rule, status, isCurrent, isPostponed }) =>
      rule.alert && isCurrent && (status === "waiting" || isPostponed) && !notifications.has(alertOf(finding)),
  );
}

/**
 * A run may post an alert and die before it logs that. The next cycle to see the finding and read the comments logs it.
 * So the log is known to be whole only after a cycle with a sound clock, in which no audit failed, and no alert failed
 * or was postponed.
 */
function unsureSinceAfter(old: StatusState, { audits, at }: CycleSummary, records: CycleRecord[]): number | undefined {
  const { forgeTime = at } = records[0] ?? {};
  const isUnsure =
    at - forgeTime >= MIN_CLOCK_JUMP ||
    audits.some(({ status, unchecked }) => status === "unknown" || unchecked.some(({ failed }) => failed)) ||
    records.some(({ applied }) => applied.some(({ write, tookEffect }) => write.kind === "alert" && !tookEffect)) ||
    records.some(hasPostponedAlert);
  const since = old.unsureSince ?? old.heartbeat;
  return isUnsure && Math.abs(forgeTime - since) < MAX_UNSURE_FOR ? since : undefined;
}

/** Edits the status issue only if its content has changed, its heartbeat is due, or it must be reopened. */
export async function updateStatus(
  client: IssueClient,
  summary: CycleSummary,
  record: CycleRecord,
  members: MemberUpdate[] = [],
): Promise<ResponseRecord[]> {
  const { status } = client.current();
  if (!status) return [];
  // Parsing puts the keys in the order in which the next cycle reads them, so that equal state gives equal text.
  const unfitted = {
    ...nextStatusState(status.statusState, summary, client, record),
    members: membersAfter(status.statusState, members, (member, old) =>
      member.record ? nextStatusState(old, member.summary, member.client, member.record) : old,
    ),
  };
  const state = fitToSize(statusStateSchema.parse(unfitted));
  const { issue } = status;
  const mustReopen = isToReopen(status);
  const isHeartbeatDue = Math.abs(summary.at - state.heartbeat) >= HEARTBEAT_INTERVAL;
  if (!mustReopen && !isHeartbeatDue && isSamePost(composeStatus(summary, state, client), status.body)) return [];

  const recordOf = (key: string): CycleRecord | undefined =>
    members.find((member) => member.summary.repository.toLowerCase() === key)?.record;
  const next = statusStateSchema.parse({
    ...withBookkeeping(state, record, issue.number),
    members:
      state.members &&
      Object.fromEntries(
        Object.entries(state.members).map(([key, part]) => [key, withBookkeeping(part, recordOf(key))]),
      ),
    revision: state.revision + 1,
    heartbeat: summary.at,
    unsureSince: unsureSinceAfter(state, summary, [record, ...members.flatMap((member) => member.record ?? [])]),
    cycle: summary.cycle,
    reopened: state.reopened || mustReopen,
  });
  const edit = async (): Promise<undefined> =>
    void (await client.editStatus(status, composeStatus(summary, next, client), mustReopen || undefined));
  return [await recordResponse({ ...STATUS_RESPONSE, target: `#${issue.number}` }, edit)];
}
