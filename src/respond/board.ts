import type * as z from "zod";
import { groupBy } from "../model/collections.js";
import type { Catalogue } from "../model/finding.js";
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
  /** Open issues that must give way to the one numbered `successor`. */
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

/** The ids of the findings that are on an issue. */
export function filedIds(board: Board | undefined): Set<string> {
  return new Set([...(board?.issues.values() ?? [])].flatMap(({ ledger }) => ledger.ids));
}

export function issueKey({ type, group }: { type: string; group?: string }): string {
  return group === undefined ? type : `${type} ${group}`;
}

/** The ledger in the post itself, else the copy that state remembers. */
function ledgerOf<T>(schema: z.ZodType<T>, body: string, remembered: unknown): T | undefined {
  return schema.safeParse(ledgerIn(body)).data ?? schema.safeParse(remembered).data;
}

export function statusPost(issue: SeenIssue, remembered: unknown, comment?: { id: number; body: string }): StatusPost {
  const { body } = comment ?? issue;
  const ledger = ledgerOf(statusLedgerSchema, body, remembered) ?? statusLedgerSchema.parse({ since: issue.createdAt });
  // Incidents are dated by the forge, whose clock may be behind ours.
  const since = comment ? ledger.since : Math.min(ledger.since, issue.createdAt);
  return { issue, commentId: comment?.id, body, ledger: { ...ledger, since } };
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
    const ledger = ledgerOf(issueLedgerSchema, issue.body, copy?.ledger);
    own.push({ ...issue, type, group, ledger: ledger ?? issueLedgerSchema.parse({ ids: marker?.findings ?? [] }) });
  }

  const [status, ...oldStatuses] = statuses.sort((a, b) => b.ledger.generation - a.ledger.generation);
  const groups = [...groupBy(own, issueKey)];
  const twins = [
    ...groups.flatMap(([, [first, ...rest]]) => rest.map((issue) => ({ issue, successor: first.number }))),
    ...oldStatuses.map(({ issue }) => ({ issue, successor: status?.issue.number ?? 0 })),
  ];
  return {
    issues: new Map(groups.map(([key, [first]]) => [key, first])),
    status,
    twins: twins.filter(({ issue }) => issue.open),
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
