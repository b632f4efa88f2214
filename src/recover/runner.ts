// The one way in which the watchdog acts on this machine: lock, look again, record the intent, act, verify, record.
import { explainError, Refusal } from "../model/errors.js";
import {
  type AttemptLimit,
  type AttemptOutcome,
  nextAttemptAt,
  type RecoveryOptions,
  type RecoveryResult,
  type Trouble,
} from "../model/recovery.js";
import type { Silence } from "../model/silence.js";
import { formatTime } from "../text/format.js";

const POLL_INTERVAL = 400;

export const LEFT_TO_ANOTHER_RUN: RecoveryResult = {
  outcome: "waiting",
  detail: "Another watchdog run is recovering it.",
};

/** The result of a recovery that a silence holds back, by the source of that silence. */
export const SILENCED: Record<Silence["source"], RecoveryResult> = {
  config: { outcome: "refused", detail: "It is silenced in the config." },
  snooze: { outcome: "refused", detail: "It is snoozed." },
  pause: { outcome: "refused", detail: "The watchdog is paused." },
};

export interface Clock {
  now(): number;
  pause(milliseconds: number): Promise<void>;
}

/** One act, for which a look at its target has found the evidence. */
export interface Plan {
  /** What would be done and why, for a dry run. */
  intent: string;
  /** `whenCapped` tells a person what to do once no attempt is left. */
  limit?: AttemptLimit & { whenCapped: string };
  /** Seeks the evidence that matters only once the limit allows an attempt, and throws a `Refusal` if it is lacking. */
  check?(): Promise<void>;
  /** Stores the attempt. It is called before the act, so that a run that dies halfway has counted it, and after. */
  record(outcome: AttemptOutcome, detail?: string): Promise<void>;
  /** Returns a sentence on what it did. */
  act(): Promise<string>;
  /** `tookEffect` is polled for at most `within`. It throws if the act has surely failed. */
  verify?: { within: number; tookEffect(): Promise<boolean> };
}

/** One action on one target: an agent, a cell or a loop. */
export interface Recovery {
  /** The findings that it answers. It is held back if all of them are silenced. */
  troubles: Trouble[];
  /** Returns `undefined`, without calling `work`, if another run still holds the target's lock after a wait. */
  withLock<T>(work: () => Promise<T>): Promise<T | undefined>;
  /**
   * Changes nothing. Throws a `Refusal` that names the evidence that is lacking, or returns a result to give in place
   * of acting. The first look may use what the cycle has read. The second, under the lock, must read everything anew.
   */
  plan(look: "first" | "second"): Promise<Plan | RecoveryResult>;
}

/** Returns a result in place of the plan if its limit allows no attempt now. */
function withinLimit(plan: Plan | RecoveryResult, now: number): Plan | RecoveryResult {
  if ("outcome" in plan || !plan.limit) return plan;
  const dueAt = nextAttemptAt(plan.limit, now);
  if (dueAt === "capped") return { outcome: "capped", detail: plan.limit.whenCapped };
  return dueAt > now ? { outcome: "waiting", detail: `The next attempt is due at ${formatTime(dueAt)}.` } : plan;
}

/** Polls until `condition` holds, and returns false if it has not within the time given. */
export async function waitUntil(condition: () => Promise<boolean>, within: number, clock: Clock): Promise<boolean> {
  // Polls are counted too, so that a clock that is put back cannot make the wait endless.
  for (let [polls, deadline] = [0, clock.now() + within]; polls < within / POLL_INTERVAL; polls++) {
    await clock.pause(POLL_INTERVAL);
    if (await condition()) return true;
    if (clock.now() >= deadline) break;
  }
  return false;
}

async function carryOut({ record, act, verify }: Plan, clock: Clock): Promise<RecoveryResult> {
  await record("intended");
  let result: RecoveryResult & { outcome: AttemptOutcome };
  try {
    const detail = await act();
    const isVerified = verify !== undefined && (await waitUntil(verify.tookEffect, verify.within, clock));
    result = { outcome: isVerified ? "verified" : "requested", detail };
  } catch (error) {
    result = { outcome: "failed", detail: explainError(error) };
  }
  await record(result.outcome, result.detail);
  return result;
}

/** Never throws. The first look takes no lock, so that a refusal and a dry run leave no trace. */
export async function runRecovery(recovery: Recovery, options: RecoveryOptions, clock: Clock): Promise<RecoveryResult> {
  const { troubles, withLock } = recovery;
  const silences = troubles.map(options.silenceOf);
  if (silences[0] && silences.every(Boolean)) return SILENCED[silences[0].source];
  const look = async (which: "first" | "second"): Promise<Plan | RecoveryResult> => {
    const plan = withinLimit(await recovery.plan(which), clock.now());
    if (!("outcome" in plan)) await plan.check?.();
    return plan;
  };
  try {
    const first = await look("first");
    if ("outcome" in first) return first;
    if (!options.acting) return { outcome: "planned", detail: first.intent };
    const result = await withLock(async () => {
      const second = await look("second");
      return "outcome" in second ? second : carryOut(second, clock);
    });
    return result ?? LEFT_TO_ANOTHER_RUN;
  } catch (error) {
    return { outcome: error instanceof Refusal ? "refused" : "failed", detail: explainError(error) };
  }
}
