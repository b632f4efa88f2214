// The four things that can be asked of a Ralph loop: when each is allowed, and how often a cycle may ask for it.
import type { Loop, LoopState } from "../../model/loop.js";
import type { LoopAction, LoopRecoveryRequest } from "../../model/loop-control.js";
import type { RecoveryResult } from "../../model/recovery.js";
import { MINUTE } from "../../model/time.js";
import { formatTime, pluralize } from "../../text/format.js";
import type { Plan } from "../runner.js";
import { type Attempt, iterationsSince } from "./checkpoint.js";

const MAX_STOP_ATTEMPTS = 3;
/** A runner needs time to obey, and some take a second signal as an order to quit without cleaning up. */
export const BACK_OFF: number = MINUTE;

interface Action {
  /** The states that allow it. If this is left out, any loop that has not ended does. */
  states?: LoopState[];
  /** A cycle's limit, given the attempts of the last day. A result says that the last attempt gets more time. */
  limit?(attempts: Attempt[], loop: Loop, request: LoopRecoveryRequest): Plan["limit"] | RecoveryResult;
  /** Reaching the limit leaves a loop running that must not, so it is reported as a failure. */
  failsWhenCapped?: boolean;
}

const handoff: Action = {
  states: ["running"],
  limit(attempts, loop, { iterationsBetweenHandoffs, maxHandoffsPerDay }) {
    const last = attempts.at(-1);
    if (last && last.outcome !== "failed" && iterationsSince(last, loop) < iterationsBetweenHandoffs) {
      const allowance = pluralize(iterationsBetweenHandoffs, "iteration");
      const what = last.outcome === "intended" ? "A handoff was begun" : "It was handed off";
      return { outcome: "waiting", detail: `${what} at ${formatTime(last.at)}, and it has ${allowance} to recover.` };
    }
    return {
      attempts: attempts.map(({ at }) => at),
      max: maxHandoffsPerDay,
      whenCapped: `${pluralize(attempts.length, "handoff")} in a day did not help, and \`loops.max-handoffs\` allows no more. Change the loop's task, or stop the loop.`,
    };
  },
};

const stop: Action = {
  limit: (attempts) => ({
    attempts: attempts.map(({ at }) => at),
    max: MAX_STOP_ATTEMPTS,
    backOff: BACK_OFF,
    whenCapped: `It still runs after ${MAX_STOP_ATTEMPTS} attempts to stop it. Stop its process by hand.`,
  }),
  failsWhenCapped: true,
};

export const ACTIONS: Record<LoopAction, Action> = {
  pause: { states: ["running"] },
  resume: { states: ["paused", "handoff"] },
  handoff,
  stop,
};
