import {
  type Intervention,
  isActive,
  type Loop,
  type LoopAction,
  type LoopState,
  type Order,
} from "../../model/loop.js";
import { DAY, HOUR } from "../../model/time.js";
import { count, timestamp } from "../../text/words.js";
import type { Checkpoint } from "./checkpoint.js";

const STARTS_FROM: Record<Exclude<LoopAction, "stop">, LoopState[]> = {
  pause: ["running"],
  handoff: ["running"],
  resume: ["paused", "handoff"],
};
const MOST_STOPS = 3;
/** The iteration under way when a stop is asked for may finish. One more means that it is not listening. */
const DEAF_AFTER = 2;
/** A loop that hangs finishes no iteration to be judged by. */
const HUNG_AFTER = 2 * HOUR;

/** Why the order does not fit the loop as it is now, if it does not. */
export function objection({ action, loop: judged, automatic }: Order, loop: Loop): string | undefined {
  if (loop.state === "unknown") return `Its state cannot be read: ${loop.reason}`;
  if (!isActive(loop)) return `It has already ended: its state is ${loop.state}.`;
  if (loop.run !== judged.run || (loop.iterations ?? 0) < (judged.iterations ?? 0))
    return "A new run has started since it was looked at.";
  if (action !== "stop" && !STARTS_FROM[action].includes(loop.state))
    return `Its state is ${loop.state}, and ${action} needs ${STARTS_FROM[action].join(" or ")}.`;
  return automatic && !automatic.stillDue(loop) ? "It has moved on since it was judged." : undefined;
}

/** What to say instead of acting, given what this run has already been told. */
export function repetition(
  { action, automatic }: Order,
  { iterations }: Loop,
  { earlier, pending, now }: { earlier: Checkpoint[]; pending?: boolean; now: number },
): Intervention | undefined {
  const ageOf = ({ at }: Checkpoint): number => now - Date.parse(at);
  const alike = earlier.filter((one) => one.action === action);
  const tries = alike.filter((one) => ageOf(one) < DAY);
  const last = (pending ? alike : tries).at(-1);
  const since = last ? (iterations ?? 0) - (last.loop.iterations ?? 0) : 0;
  const when = last ? ` at ${timestamp(Date.parse(last.at))}` : "";
  if (pending && last && (since >= DEAF_AFTER || ageOf(last) >= HUNG_AFTER))
    return {
      outcome: "failed",
      detail: `It was asked to ${action}${when}, and has not obeyed. Stop its process by hand.`,
    };
  if (pending)
    return {
      outcome: automatic ? "refused" : "requested",
      detail: `It was already asked to ${action}${when}, and has yet to.`,
    };
  if (!automatic || !last) return undefined;
  if (action === "stop") {
    const unheeded = tries.filter(({ outcome }) => outcome !== "verified").length;
    const detail = `It still runs after ${MOST_STOPS} attempts to stop it. Stop its process by hand.`;
    return unheeded >= MOST_STOPS ? { outcome: "failed", detail } : undefined;
  }
  if (since < automatic.patience && last.outcome !== "failed")
    return {
      outcome: "refused",
      detail: `It was handed off${when}, and has ${count(automatic.patience, "iteration")} to recover.`,
    };
  const detail = `${count(tries.length, "handoff")} in a day did not help. It needs a person.`;
  return tries.length >= automatic.mostHandoffs ? { outcome: "capped", detail } : undefined;
}
