import type { CellRow } from "./cell.js";
import type { Catalogue, Finding, Rule, Unchecked } from "./finding.js";
import type { LoopRow } from "./loop.js";
import { OWN_AUDIT } from "./own-audit.js";
import type { SessionRow } from "./session.js";

/** Whose findings these are. Two watches never resolve each other's. */
export interface Watch {
  /** Empty when only a host is watched. */
  repository: string;
  scope: string;
}

/** When a scope last wrote its status, and where. */
export interface Heartbeat {
  at: number;
  url: string;
}

export interface AuditResult {
  id: string;
  status: "ok" | "findings" | "skipped" | "unknown";
  reason?: string;
  unchecked: Unchecked[];
  /** When it last checked, before this cycle. */
  ranAt?: number;
  /** It was skipped only because it is between its turns. */
  resting?: boolean;
}

/** Why an audit could not check, if it could not. One that found nothing because a read failed has not checked. */
export function failureOf({ status, reason, unchecked }: AuditResult): string | undefined {
  if (status === "unknown") return reason ?? "";
  return status === "ok" ? unchecked.find(({ failed }) => failed)?.reason : undefined;
}

/** The watchdog's check of itself is no sight of the fleet. */
export function sawNothing(audits: AuditResult[]): boolean {
  return audits.every(({ id, status }) => id === OWN_AUDIT.id || status === "unknown" || status === "skipped");
}

export type ResponseKind =
  | "open-issue"
  | "update-issue"
  | "reopen-issue"
  | "close-issue"
  | "comment"
  | "pr-comment"
  | "alert"
  | "health-report"
  | "status-issue"
  | "save-state"
  | "fix-labels"
  | "fix-link"
  | "dispatch"
  | "webhook"
  | "heartbeat"
  | "wake-cell"
  | "respawn-cell"
  | "handoff-loop"
  | "terminate-loop";

export interface Response {
  kind: ResponseKind;
  target: string;
  findings: string[];
  status: "planned" | "done" | "failed" | "capped" | "skipped";
  reason?: string;
}

export interface IssueLink {
  number: number;
  url: string;
}

/** Why a finding has, or lacks, an open issue. What `predates` the watching becomes `history` after a day of it. */
export type Handling = "due" | "waiting" | "shown" | "predates" | "history" | "acknowledged" | "silenced" | "muted";

export interface Reported extends Finding {
  rule: Rule;
  handling: Handling;
  issue?: IssueLink;
}

/** The fleet as one cycle saw it. */
export interface Picture extends Watch {
  at: number;
  cycle: number;
  catalogue: Catalogue;
  audits: AuditResult[];
  /** Most urgent first. */
  findings: Reported[];
  /** Filed or announced conditions that were not seen this cycle: looking fixed since `clearSince`, or else not checked. */
  lingering: (Reported & { clearSince?: number })[];
}

/** What was watched, healthy or not. */
export interface Fleet {
  sessions: SessionRow[];
  loops: LoopRow[];
  cells: CellRow[];
}

export interface Outcome extends Picture, Fleet {
  /** How many findings needed a person in each recent cycle, oldest first and ending with this one. */
  trend: number[];
  /** Whether strangers can read the report. */
  public: boolean;
  responses: Response[];
  /** Lost state, gaps in the schedule and the like. */
  notes: string[];
  statusIssue?: IssueLink;
  requests: { forge: number; opencode: number };
}
