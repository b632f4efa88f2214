// Picks the watchdog's own issues out of those read from the forge, and unpacks the state that each of them carries.
import * as z from "zod";
import { groupBy } from "../model/collections.js";
import { isError, type Result } from "../model/errors.js";
import type { Catalogue, Finding } from "../model/finding.js";
import type { Label } from "../model/labels.js";
import type { IssueLink, WatchScope } from "../model/outcome.js";
import { MINUTE } from "../model/time.js";
import type { Closing, Issue } from "../model/tracker.js";
import {
  type IssueState,
  issueStateSchema,
  type MemberStatus,
  markerIn,
  migratePullComments,
  readPostState,
  STATUS,
  type StatusState,
  statusStateSchema,
} from "../state/post-state.js";
import type { RememberedIssue } from "../state/schema.js";
import { timeSchema } from "../state/time.js";

const MAX_REMEMBERED_DETAILS = 10;
/** Issues that were opened further apart than this are not from overlapping runs. */
const MAX_OVERLAP = 15 * MINUTE;

/** The stored `type` of our comment on the config's `status-issue`, which takes the place of a status issue. */
export const STATUS_COMMENT = "status-comment";

/** The stored `type` of a member's record of the status issue that it shares. */
const STATUS_SHARED = "status-shared";

export interface IssueWithClosing extends Issue {
  /** Looked up only for an issue that the watchdog did not close itself. `operator` is set if one closed it by hand. */
  closing?: Pick<Closing, "change"> & { operator?: string };
}

export interface OwnIssue extends IssueWithClosing {
  type: string;
  group?: string;
  issueState: IssueState;
  /** True if neither the issue nor state has its ledger, so that `issueState` has only what its marker gives. */
  isLedgerLost: boolean;
  /** The operator who acknowledged all that a closed issue lists. */
  acknowledgedBy?: string;
}

/** The body of the status issue or, if the config sets `status-issue`, our comment on that issue. */
export interface StatusPost {
  issue: Issue;
  commentId?: number;
  body: string;
  statusState: StatusState;
  /** True if someone has rewritten the post, so that `statusState` is state's copy, or empty. */
  isRewritten?: boolean;
  /** True if the other issues show that cycles have run since that copy was made. */
  isCopyOutdated?: boolean;
  /** Set for a member, whose `statusState` is its own part of the shared status issue. That may be in another repository. */
  shared?: Pick<MemberStatus, "replaces">;
}

export interface OwnIssues {
  /** The issues that list findings, by `issueKey`. */
  issues: Map<string, OwnIssue>;
  status?: StatusPost;
  /** When watching began. It is undefined before the first issue is opened. */
  watchStart?: number;
  /** True for a member whose issues could be read while the shared status issue could not. */
  isStatusUnread?: boolean;
  /** Issues that are to be closed in favour of their `successor`, which is a reference such as `#7` or an address. */
  duplicates: { issue: Issue | OwnIssue; successor: string }[];
  /** The labels that the repository defines. */
  labels: Label[];
}

interface OwnIssuesInput {
  watch: WatchScope;
  catalogue: Catalogue;
  /** Only issues by a trusted author. */
  issues: IssueWithClosing[];
  remembered: RememberedIssue[];
  /** Whether the status issue has been written since state made these copies. */
  areCopiesOld?: boolean;
  labels: Label[];
}

export function issueKey({ type, group }: { type: string; group?: string }): string {
  return group === undefined ? type : `${type} ${group}`;
}

export function issueLink(issue: Issue | undefined): IssueLink | undefined {
  return issue && { number: issue.number, url: issue.url };
}

export function filedFindingsOf(ownIssues: Result<OwnIssues>): Finding[] {
  return isError(ownIssues) ? [] : [...ownIssues.issues.values()].flatMap(({ issueState }) => issueState.details);
}

export function filedIds(ownIssues: OwnIssues | undefined): Set<string> {
  return new Set([...(ownIssues?.issues.values() ?? [])].flatMap(({ issueState }) => issueState.ids));
}

/** An issue that had no room for every id is taken to list each finding that is no newer than its newest one. */
export function listsWithoutId({ long }: IssueState, { since }: Pick<Finding, "since">): boolean {
  return long !== undefined && long.unnamed > 0 && since <= long.newest;
}

/** Returns a function that finds the issue which lists a finding. */
export function issueFinder(ownIssues: OwnIssues | undefined): (finding: Finding) => OwnIssue | undefined {
  const ids = filedIds(ownIssues);
  return (finding) => {
    const issue = ownIssues?.issues.get(issueKey(finding));
    return issue && (ids.has(finding.id) || listsWithoutId(issue.issueState, finding)) ? issue : undefined;
  };
}

/** `ownIssuesOf` runs many times in a cycle, and unpacking is most of its work. An edited post is a new object. */
const unpackCache = new WeakMap<object, { schema: unknown; state: unknown }>();

/** Returns the state in the post itself, unless someone has rewritten the post. */
function stateOf<T>(schema: z.ZodType<T>, post: { readonly body: string }): T | undefined {
  if (unpackCache.get(post)?.schema !== schema)
    unpackCache.set(post, { schema, state: schema.safeParse(readPostState(post.body)).data });
  return unpackCache.get(post)?.state as T | undefined;
}

/**
 * State's copy may be old, so that alerts have come and gone since. It gets an `unsureSince` that none of them was posted
 * under, or a relapse would be taken for one of them.
 */
function restoredStatusState(remembered: unknown, since: number): StatusState {
  const copy = statusStateSchema.safeParse(remembered).data;
  return copy ? { ...copy, unsureSince: copy.heartbeat + 1 } : statusStateSchema.parse({ since });
}

/** Returns state's copy of a ledger. If that may list conditions which have since ended, `named` has the marker's ids. */
function restoredIssueState(remembered: unknown, { open }: Issue, named?: string[]): IssueState | undefined {
  const copy = issueStateSchema.safeParse(remembered).data;
  if (!copy) return undefined;
  // The copy may be from before a finding joined the issue, which earns an open issue another reopening.
  if (open) return { ...copy, reopened: false };
  if (!named || copy.acknowledgedBy) return copy;
  // Closing an issue acknowledges what it lists, which must not include a condition that has ended and come back.
  const isNamed = (id: string): boolean => named.includes(id);
  return { ...copy, ids: copy.ids.filter(isNamed), details: copy.details.filter(({ id }) => isNamed(id)) };
}

/** If no copy of its state is left, watching is taken to have begun at `firstOpenedAt`. */
export function statusPostOf(
  issue: Issue,
  remembered: unknown,
  { comment, firstOpenedAt = issue.createdAt }: { comment?: { id: number; body: string }; firstOpenedAt?: number },
): StatusPost {
  const post = comment ?? issue;
  const inPost = stateOf(statusStateSchema, post);
  const state = inPost ?? restoredStatusState(remembered, firstOpenedAt);
  // Incidents are dated by the forge, whose clock may be behind ours.
  const since = comment ? state.since : Math.min(state.since, issue.createdAt);
  const statusState = { ...migratePullComments(state), since };
  return { issue, commentId: comment?.id, body: post.body, statusState, isRewritten: !inPost };
}

/**
 * A condition that an outdated copy has as announced may since have ended and come back. So the copy's record of those is
 * dropped, which leaves the tokens in the comments to prevent a repeat.
 */
export function withoutOutdatedAlerts(
  status: StatusPost | undefined,
  issues: OwnIssues["issues"],
  remembered: RememberedIssue[],
): StatusPost | undefined {
  if (!status?.isRewritten) return status;
  const { statusState } = status;
  const hasLaterWrite = ({ url, createdAt, issueState }: OwnIssue): boolean => {
    const copy = issueStateSchema.safeParse(remembered.find((one) => one.url === url)?.ledger).data;
    const writtenAt = Math.max(createdAt, ...issueState.details.map(({ since }) => since));
    return writtenAt > statusState.heartbeat + MAX_OVERLAP && issueState.revision > (copy?.revision ?? 0);
  };
  const isCopyOutdated = statusState.heartbeat > 0 && [...issues.values()].some(hasLaterWrite);
  return isCopyOutdated
    ? { ...status, isCopyOutdated, statusState: { ...statusState, sent: [], unfiled: {} } }
    : status;
}

/**
 * `statuses` are in the order of their numbers. The newest has the latest record, whether it replaced a full issue or one
 * that could not be found at the time. Of those that overlapping runs opened together, each run takes the first.
 */
function currentStatus(statuses: StatusPost[], watch: WatchScope): StatusPost | undefined {
  const newest = statuses.at(-1);
  const wasOpenedWithNewest = ({ issue, statusState }: StatusPost): boolean =>
    statusState.generation === newest?.statusState.generation &&
    newest.issue.createdAt - issue.createdAt < MAX_OVERLAP &&
    markerIn(issue.body, watch) !== undefined;
  return statuses.find(wasOpenedWithNewest) ?? newest;
}

/** Picks the lowest-numbered issue with a marker for each key, and the latest status issue. The others become `duplicates`. */
export function ownIssuesOf({ watch, catalogue, issues, remembered, areCopiesOld, labels }: OwnIssuesInput): OwnIssues {
  const findingIssues: OwnIssue[] = [];
  const statuses: StatusPost[] = [];
  const retired: OwnIssues["duplicates"] = [];
  let firstOpenedAt: number | undefined;
  for (const issue of issues.toSorted((a, b) => a.number - b.number)) {
    const marker = markerIn(issue.body, watch);
    const copy = remembered.find(({ url }) => url === issue.url);
    const { type = "", group } = marker ?? copy ?? {};
    if (type) firstOpenedAt ??= issue.createdAt;
    if (type === STATUS) statuses.push(statusPostOf(issue, copy?.ledger, { firstOpenedAt }));
    if (marker?.successor && issue.open) retired.push({ issue, successor: marker.successor });
    if (!catalogue.has(type)) continue;
    const ids = marker?.findings ?? [];
    const named = areCopiesOld && catalogue.get(type)?.kind === "condition" ? ids : undefined;
    const ledger = stateOf(issueStateSchema, issue) ?? restoredIssueState(copy?.ledger, issue, named);
    // With no ledger left, nothing shows that the webhook got these findings.
    const issueState = ledger ?? issueStateSchema.parse({ ids, unsent: ids });
    const acknowledgedBy = issue.open ? undefined : (issueState.acknowledgedBy ?? issue.closing?.operator);
    findingIssues.push({ ...issue, type, group, issueState, isLedgerLost: !ledger, acknowledgedBy });
  }

  const status = currentStatus(statuses, watch);
  const oldStatuses = statuses.flatMap((other) => (other === status ? [] : other.issue));
  // Old state may remember an issue that lost its marker and has since been replaced. Its record is out of date.
  const isMarked = ({ body }: OwnIssue): number => Number(markerIn(body, watch) !== undefined);
  const groups = [...groupBy(findingIssues, issueKey)];
  for (const [, group] of groups) group.sort((a, b) => isMarked(b) - isMarked(a));
  // A full status issue may lose its marker after it was replaced, and before it could be closed.
  const unmarked = issues.filter(
    (issue) =>
      issue.open &&
      issue.number === status?.statusState.predecessor?.number &&
      !markerIn(issue.body, watch) &&
      !statuses.some((known) => known.issue === issue),
  );
  const duplicates = [
    ...retired,
    ...groups.flatMap(([, [first, ...rest]]) =>
      rest.flatMap((issue) => (issue.open ? { issue, successor: `#${first.number}` } : [])),
    ),
    // Closed status issues count too, or they would take over again if their successor lost its state.
    ...[...oldStatuses, ...unmarked].map((issue) => ({ issue, successor: `#${status?.issue.number}` })),
  ];
  const watchStart = status?.statusState.since ?? rememberedWatchStart(remembered) ?? firstOpenedAt;
  const byKey = new Map(groups.map(([key, [first]]) => [key, first]));
  return { issues: byKey, status: withoutOutdatedAlerts(status, byKey, remembered), watchStart, duplicates, labels };
}

/** Returns the copies that state keeps, so that an issue is still recognised after someone rewrites its body. */
export function rememberOwnIssues({ issues, status }: OwnIssues, earlier: RememberedIssue[]): RememberedIssue[] {
  const copies: RememberedIssue[] = [...issues.values()].map(
    ({ number, url, type, group, issueState, isLedgerLost }) => {
      if (isLedgerLost) return { number, url, type, group, ledger: null };
      const details = issueState.details.slice(0, MAX_REMEMBERED_DETAILS);
      return { number, url, type, group, ledger: { ...issueState, details, cleared: [], endings: undefined } };
    },
  );
  // Until a deleted status issue is replaced, only its copy says when watching began.
  if (!status) return [...copies, ...earlier.filter(isStatusCopy)];
  const { number, url } = status.issue;
  if (status.shared)
    return [...copies, { number, url, type: STATUS_SHARED, ledger: { since: status.statusState.since } }];
  const type = status.commentId === undefined ? STATUS : STATUS_COMMENT;
  return [...copies, { number, url, type, ledger: status.statusState }];
}

export function isStatusCopy({ type }: RememberedIssue): boolean {
  return [STATUS, STATUS_COMMENT, STATUS_SHARED].includes(type);
}

/** The numbers of the remembered issues that the watchdog opened in this repository. */
export function rememberedNumbers(remembered: RememberedIssue[]): number[] {
  return remembered.flatMap(({ number, type }) => (type === STATUS_COMMENT || type === STATUS_SHARED ? [] : number));
}

const statusWriteSchema = z.object({ cycle: z.int(), heartbeat: timeSchema });

/** Returns the last write to the status issue that state has seen. A member's state does not record it. */
export function rememberedStatusWrite(remembered: RememberedIssue[]): z.output<typeof statusWriteSchema> | undefined {
  return statusWriteSchema.safeParse(remembered.find(isStatusCopy)?.ledger).data;
}

/** Returns when watching began, according to state's copy of the status issue. */
export function rememberedWatchStart(remembered: RememberedIssue[]): number | undefined {
  return timeSchema.safeParse((remembered.find(isStatusCopy)?.ledger as Partial<StatusState> | undefined)?.since).data;
}
