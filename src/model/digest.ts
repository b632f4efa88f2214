// The digest: what needs a person now, and what was recovered, resolved, merged and spent in a period.
import type { MergedPull } from "./forge.js";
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
  merged?: MergedPull[] | null;
  resolved: ResolvedFinding[];
  recovered: RecoveryRecord[];
  gaps: DigestGap[];
}

export type Digest = CycleOutcome & Period;
