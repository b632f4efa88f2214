import type * as z from "zod";
import { groupBy } from "../model/collections.js";
import { type Attempt, failed } from "../model/errors.js";
import type { Catalogue, Finding } from "../model/finding.js";
import type { Watch } from "../model/outcome.js";
import type { Issue, Label } from "../model/tracker.js";
import {
  type IssueLedger,
  issueLedgerSchema,
  ledgerIn,
  markerIn,
  STATUS,
  type StatusLedger,
  statusLedgerSchema,
} from "../state/ledger.js";
import type { RememberedIssue } from "../state/schema.js";

const DETAILS_REMEMBERED = 10;

/** The marker's `type` on an issue that another has taken over from. */
export const RETIRED = "retired";

/** How state remembers a status that is only our comment, on an issue that is not ours to rewrite. */
export const STATUS_COMMENT = "status-comment";

export interface SeenIssue extends Issue {
  /** Looked up only where someone else closed it. */
  closedByOperator?: boolean;
}

export interface OwnIssue extends SeenIssue {
  type: string;
  group?: string;
  ledger: IssueLedger;
}

/** The status issue's body or, under `status-issue`, our comment on that issue. */
export interface StatusPost {
  issue: SeenIssue;
  commentId?: number;
  body: string;
  ledger: StatusLedger;
}

/** What the watchdog has on the forge. */
export interface Board {
  /** By `issueKey`. */
  issues: Map<string, OwnIssue>;
  status?: StatusPost;
  /** Issues that must give way to the one numbered `successor`. */
  twins: { issue: Issue | OwnIssue; successor: number }[];
  labels: Label[];
}

export interface BoardSources {
  watch: Watch;
  catalogue: Catalogue;
  /** Only those by a trusted author. */
  issues: SeenIssue[];
  remembered: RememberedIssue[];
  labels: Label[];
}

export function standingOn(board: Attempt<Board>): Finding[] {
  return failed(board) ? [] : [...board.issues.values()].flatMap(({ ledger }) => ledger.details);
}

/** A list that is too long to name all of its findings holds any that is no newer than its newest. */
export function holdsUnnamed({ long }: IssueLedger, { since }: Pick<Finding, "since">): boolean {
  return long !== undefined && long.unnamed > 0 && since <= long.newest;
}

/** Finds the issue that a finding is on. */
export function issueOf(board: Board | undefined): (finding: Finding) => OwnIssue | undefined {
  const named = filedIds(board);
  return (finding) => {
    const issue = board?.issues.get(issueKey(finding));
    return issue && (named.has(finding.id) || holdsUnnamed(issue.ledger, finding)) ? issue : undefined;
  };
}

/** The ids that our issues name. */
export function filedIds(board: Board | undefined): Set<string> {
  return new Set([...(board?.issues.values() ?? [])].flatMap(({ ledger }) => ledger.ids));
}

export function issueKey({ type, group }: { type: string; group?: string }): string {
  return group === undefined ? type : `${type} ${group}`;
}

/** The board is drawn many times in a cycle, and unpacking its ledgers is most of that work. */
const unpacked = new WeakMap<object, { schema: unknown; ledger: unknown }>();

/** The ledger in the post itself, else the copy that state remembers. A post that changes is a new object. */
function ledgerOf<T>(schema: z.ZodType<T>, post: { readonly body: string }, remembered: unknown): T | undefined {
  if (unpacked.get(post)?.schema !== schema)
    unpacked.set(post, { schema, ledger: schema.safeParse(ledgerIn(post.body)).data });
  return (unpacked.get(post)?.ledger as T | undefined) ?? schema.safeParse(remembered).data;
}

export function statusPost(issue: SeenIssue, remembered: unknown, comment?: { id: number; body: string }): StatusPost {
  const post = comment ?? issue;
  const ledger = ledgerOf(statusLedgerSchema, post, remembered) ?? statusLedgerSchema.parse({ since: issue.createdAt });
  // Incidents are dated by the forge, whose clock may be behind ours.
  const since = comment ? ledger.since : Math.min(ledger.since, issue.createdAt);
  return { issue, commentId: comment?.id, body: post.body, ledger: { ...ledger, since } };
}

/** Of several issues for one thing, the lowest number wins. */
export function boardOf({ watch, catalogue, issues, remembered, labels }: BoardSources): Board {
  const own: OwnIssue[] = [];
  const statuses: StatusPost[] = [];
  for (const issue of issues.toSorted((a, b) => a.number - b.number)) {
    const marker = markerIn(issue.body, watch);
    const copy = remembered.find(({ url }) => url === issue.url);
    const { type = "", group } = marker ?? copy ?? {};
    if (type === STATUS) statuses.push(statusPost(issue, copy?.ledger));
    if (!catalogue.has(type)) continue;
    const ledger = ledgerOf(issueLedgerSchema, issue, copy?.ledger);
    own.push({ ...issue, type, group, ledger: ledger ?? issueLedgerSchema.parse({ ids: marker?.findings ?? [] }) });
  }

  const [status, ...oldStatuses] = statuses.sort((a, b) => b.ledger.generation - a.ledger.generation);
  const groups = [...groupBy(own, issueKey)];
  const twins = [
    ...groups.flatMap(([, [first, ...rest]]) =>
      rest.flatMap((issue) => (issue.open ? { issue, successor: first.number } : [])),
    ),
    // Closed ones too, or they would take over again if their successor lost its ledger.
    ...oldStatuses.map(({ issue }) => ({ issue, successor: status?.issue.number ?? 0 })),
  ];
  return {
    issues: new Map(groups.map(([key, [first]]) => [key, first])),
    status,
    twins,
    labels,
  };
}

export function rememberBoard({ issues, status }: Board): RememberedIssue[] {
  const copies: RememberedIssue[] = [...issues.values()].map(({ number, url, type, group, ledger }) => {
    return {
      number,
      url,
      type,
      group,
      ledger: { ...ledger, details: ledger.details.slice(0, DETAILS_REMEMBERED), cleared: [] },
    };
  });
  if (!status) return copies;
  const { number, url } = status.issue;
  return [
    ...copies,
    { number, url, type: status.commentId === undefined ? STATUS : STATUS_COMMENT, ledger: status.ledger },
  ];
}

/** When watching began, by the copy that state holds. */
export function rememberedSince(remembered: RememberedIssue[]): number | undefined {
  const status = remembered.find(({ type }) => type === STATUS || type === STATUS_COMMENT);
  return (status?.ledger as Partial<StatusLedger> | undefined)?.since;
}
