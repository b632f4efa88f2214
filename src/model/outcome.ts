import type { Catalogue, Finding, Rule, Unchecked } from "./finding.js";

/** Whose findings these are. Two watches never resolve each other's. */
export interface Watch {
  repository: string;
  scope: string;
}

export interface AuditResult {
  id: string;
  status: "ok" | "findings" | "skipped" | "unknown";
  reason?: string;
  unchecked: Unchecked[];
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
  | "save-state";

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
export type Handling = "due" | "waiting" | "shown" | "predates" | "history" | "acknowledged" | "silenced";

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
  /** Filed conditions that were not seen this cycle: looking fixed since `clearSince`, or else not checked. */
  lingering: (Reported & { clearSince?: number })[];
}

export interface Outcome extends Picture {
  responses: Response[];
  /** Lost state, gaps in the schedule and the like. */
  notes: string[];
  statusIssue?: IssueLink;
  requests: { forge: number };
}
