// What every act on an agent shares, whether it is a recovery or a dispatch: the words for its outcome, and its limits.
import type { Subject } from "./finding.js";
import { RECOVERY_KINDS, type ResponseRecord } from "./outcome.js";
import type { Silence } from "./silence.js";
import { DAY } from "./time.js";

export function isRecovery<T extends Pick<ResponseRecord, "kind">>(
  response: T,
): response is T & { kind: (typeof RECOVERY_KINDS)[number] } {
  return RECOVERY_KINDS.some((kind) => kind === response.kind);
}

/**
 * `planned`: a dry run would have acted. `verified`: the act was seen to take effect. `requested`: it was done, and has
 * not been seen to take effect. `refused`: evidence was lacking, or it is no longer needed. `waiting`: an earlier
 * attempt gets more time first. `capped`: no more attempts are allowed.
 */
export type Outcome = "planned" | "verified" | "requested" | "refused" | "waiting" | "capped" | "failed";

export interface RecoveryResult {
  outcome: Outcome;
  /** What was done or would be done, or why not. */
  detail: string;
}

const RESPONSE_STATUSES: Record<Outcome, ResponseRecord["status"]> = {
  planned: "planned",
  verified: "done",
  requested: "done",
  refused: "skipped",
  waiting: "skipped",
  capped: "capped",
  failed: "failed",
};

/** The fields of the response that reports a result. */
export function responseFields({
  outcome,
  detail,
}: RecoveryResult): Pick<ResponseRecord, "status" | "verified" | "reason"> {
  return { status: RESPONSE_STATUSES[outcome], verified: outcome === "verified", reason: detail };
}

/** An attempt stays `intended` if the watchdog is killed during it, and counts like any other. */
export const ATTEMPT_OUTCOMES = ["intended", "requested", "verified", "failed"] as const;
export type AttemptOutcome = (typeof ATTEMPT_OUTCOMES)[number];

export interface AttemptLimit {
  /** When each attempt that counts towards the limit was made. */
  attempts: number[];
  max: number;
  /** The wait after the first attempt. It doubles with each further one. */
  backOff?: number;
  /** Every wait is `backOff`, and the last attempt gets its wait too before the limit counts as reached. */
  hasFixedWait?: boolean;
}

/**
 * The time from which another attempt may be made. A clock that was put back does not shorten the wait, and one that
 * was over a day ahead does not make it endless.
 */
export function nextAttemptAt(limit: AttemptLimit, now: number): number | "capped" {
  const { attempts, max, backOff = 0, hasFixedWait } = limit;
  const last = Math.max(...attempts.filter((at) => at < now + DAY));
  const wait = hasFixedWait ? backOff : backOff * 2 ** (attempts.length - 1);
  const dueAt = backOff > 0 ? Math.max(now, last + wait) : now;
  return attempts.length >= max && !(hasFixedWait && dueAt > now) ? "capped" : dueAt;
}

/** A finding that a recovery answers. */
export interface Trouble {
  type: string;
  subject: Subject;
}

export interface RecoveryOptions {
  /** False for a dry run, which says what it would do and changes nothing. */
  acting: boolean;
  /** Returns the silence that covers a finding. One from the config is preferred to one from a command. */
  silenceOf(trouble: Trouble): Silence | undefined;
}

/** For an act that a person asked for, which no silence holds back. */
export const ON_REQUEST: RecoveryOptions = { acting: true, silenceOf: () => undefined };
