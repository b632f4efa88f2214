// The digest: what needs a person now, and what was recovered, resolved, merged and spent in a period.
import type { Pull } from "./forge.js";
import type { CycleOutcome, ReportedFinding, ResponseRecord } from "./outcome.js";

export interface ResolvedFinding extends Omit<ReportedFinding, "status"> {
  resolvedAt: number;
}

/** A recovery response that was carried out. */
export interface RecoveryRecord extends ResponseRecord {
  at: number;
  /** The name of the agent, if it was known and may be shown. */
  name?: string;
}

export interface DigestPull extends Pick<Pull, "number" | "title" | "url" | "author"> {
  /** As OWNER/NAME. */
  repository: string;
}

/** An open pull request has the first of these that holds. */
export type PullState = "draft" | "failing" | "conflicting" | "pending" | "needs-review" | "ready";

export interface OpenPull extends DigestPull {
  state: PullState;
  /** What the state alone does not say, such as which check fails. */
  note?: string;
  /** True if a failed read leaves the state in doubt. The state is then never `ready`. */
  isUnread?: boolean;
}

/** Something about the period that is not known, and why. */
export interface DigestGap {
  affected: string;
  reason: string;
  /** True if a read failed, as opposed to there being no record to read. */
  failed?: boolean;
}

/** What happened after `since`, up to the time of the cycle. Each list is oldest first. */
export interface Period {
  since: number;
  timeZone: string;
  /** Undefined if no repository is watched, and null if the forge could not be read. */
  merged?: (DigestPull & { mergedAt: number })[] | null;
  /** The pull requests that are open now, however old. It is undefined or null as `merged` is. */
  open?: OpenPull[] | null;
  resolved: ResolvedFinding[];
  recovered: RecoveryRecord[];
  gaps: DigestGap[];
}

export type Digest = CycleOutcome & Period;
