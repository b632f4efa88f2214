// Tells a clock that has leapt ahead from time that has really passed, by the forge's clock.
import { NotApplicable } from "../model/errors.js";
import { HOUR } from "../model/time.js";
import type { LoadedCycle } from "./setup.js";

/** Findings end for their age only after a day, so a smaller lead does little harm. */
const MIN_LEAP = 12 * HOUR;

/**
 * Returns how far the clock has leapt ahead, or 0. While the forge does not answer, a long wait between two of the
 * latest cycles may have been a leap, and counts as one.
 */
export function clockLeapOf({ clockLead, forge, loaded, now }: LoadedCycle): number {
  if (!clockLead || forge instanceof NotApplicable) return 0;
  const times = [...loaded.state.recent, now];
  const leap = clockLead() ?? Math.max(...times.map((at, index) => at - (times[index - 1] ?? at)));
  return leap >= MIN_LEAP ? leap : 0;
}
