// The result of a cycle, which the reports render: its audits' results, its findings and what was done about them.
import type { AgentRow } from "./agent.js";
import type { CellRow } from "./cell.js";
import type { ConfigOrigin, ConfigTrust } from "./config-origin.js";
import type { Catalogue, Finding, Rule, Unchecked } from "./finding.js";
import type { LoopRow } from "./loop.js";
import type { SessionRow } from "./session.js";
import type { Silence } from "./silence.js";
import type { Spend } from "./spend.js";
import type { IssueFields } from "./tickets.js";

/** Identifies one watchdog among several. Watchdogs that differ in either field never resolve each other's findings. */
export interface WatchScope {
  /** Empty when only a host is watched, and for the whole of a cycle over several repositories. */
  repository: string;
  /** All that the cycle watches, if that is more than one. */
  repositories?: string[];
  scope: string;
  /** The names that the repository had before it was renamed, which older posts and state still hold. */
  formerNames?: string[];
}

/** A member is the part of a cycle over several repositories that deals with one of them. */
export function isMember({ repository, repositories }: WatchScope): boolean {
  return repositories !== undefined && repository !== "";
}

/** When a scope last updated its status issue, and that issue's address. */
export interface Heartbeat {
  at: number;
  url: string;
}

export interface AuditResult {
  /** The open pull requests that its `onOpenPull` rules apply to. */
  reviewedPulls?: number[];
  id: string;
  /** The repository that it checked, if there are several. */
  repository?: string;
  status: "ok" | "findings" | "skipped" | "unknown";
  /** True if it is `unknown` only because one read failed, and it has judged the rest. */
  isPartial?: boolean;
  reason?: string;
  unchecked: Unchecked[];
  /** True for the watchdog's check of itself, which says nothing about what is watched. */
  selfCheck?: boolean;
  /** True if it was skipped because the config turns it off. */
  isTurnedOff?: boolean;
}

/** Why an audit could not check, or `undefined` if it could. Finding nothing after a failed read is not checking. */
export function failureOf({ status, reason, unchecked }: AuditResult): string | undefined {
  if (status === "unknown") return reason ?? "";
  return status === "ok" ? unchecked.find(({ failed }) => failed)?.reason : undefined;
}

/** True if every audit was skipped or unknown. The self-check does not count. */
export function checkedNothing(audits: AuditResult[]): boolean {
  return audits.every(({ selfCheck, status }) => selfCheck || status === "unknown" || status === "skipped");
}

/** The kinds of response that act on an agent, a cell or a loop. */
export const RECOVERY_KINDS = [
  "wake-cell",
  "respawn-cell",
  "handoff-loop",
  "terminate-loop",
  "steer-agent",
  "retry-agent",
  "resume-agent",
  "halt-agent",
] as const;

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
  | (typeof RECOVERY_KINDS)[number];

/** One thing that the cycle did about its findings, or would have done. */
export interface ResponseRecord {
  kind: ResponseKind;
  target: string;
  /** The repository that it is for, if there are several. */
  repository?: string;
  /** Finding ids. An audit gives finding types instead, or none for all of `target`'s, and `withFindingIds` converts them. */
  findings: string[];
  status: "planned" | "done" | "failed" | "capped" | "skipped";
  /** Set on a response that acts on an agent. It is true only once the act has been seen to take effect. */
  verified?: boolean;
  reason?: string;
}

export interface IssueLink extends Pick<IssueFields, "number" | "url"> {
  /** The repository that has the issue, if several are watched. */
  repository?: string;
}

/**
 * Whether a finding notifies anyone, and if not, why. Only a `due` one does. A `waiting` one has not lasted long
 * enough, and a `shown` one is LOW, so it appears only in reports. An incident that `predates` the first cycle becomes
 * `history` a day after that cycle, or at once if it was over a day old by then.
 */
export type FindingStatus =
  "due" | "waiting" | "shown" | "predates" | "history" | "acknowledged" | "silenced" | "muted";

export interface ReportedFinding extends Finding {
  rule: Rule;
  /** The watched repository that it is about. A finding on the host has none. */
  repository?: string;
  status: FindingStatus;
  issue?: IssueLink;
  silence?: Silence;
}

/** The findings of one cycle, after they have been matched with what earlier cycles knew. */
export interface CycleSummary extends WatchScope {
  at: number;
  cycle: number;
  catalogue: Catalogue;
  configOrigin?: ConfigOrigin;
  configTrust?: ConfigTrust;
  audits: AuditResult[];
  /** Most urgent first. */
  findings: ReportedFinding[];
  /** Unresolved conditions that this cycle did not see. They look fixed since `clearSince`, or were not checked. */
  lingeringFindings: (ReportedFinding & { clearSince?: number })[];
  /** The silences that are in force. */
  silences?: Silence[];
  /** Why each watched repository that could not be read at all could not, by its name. */
  unread?: Record<string, string>;
  /** The repository that gets the issues, if several are watched. */
  filedIn?: string;
  /** In a report on one pull request: why its head's CI cannot be called green. */
  headNotGreen?: string;
}

/** The rows of the report's tables, which list everything that was watched, healthy or not. */
export interface FleetRows {
  agents: AgentRow[];
  sessions: SessionRow[];
  loops: LoopRow[];
  cells: CellRow[];
}

export interface CycleOutcome extends CycleSummary, FleetRows {
  /** How many findings needed a person in each recent cycle, oldest first and ending with this one. */
  trend: number[];
  responses: ResponseRecord[];
  /** Remarks on the cycle itself, such as lost state or a gap in the schedule. */
  notes: string[];
  /** Over the last 24 hours, or from `CycleSetup.since`. It is absent if the `spend` audit did not run. */
  spend?: Spend;
  statusIssue?: IssueLink;
  requests: { forge: number; opencode: number };
}
