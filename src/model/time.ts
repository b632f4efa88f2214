// Units of time. Every time in the program is milliseconds since the epoch, and every duration is milliseconds.
export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

const CLOCK_SKEW = 5 * MINUTE;
/** A smaller lead does little harm: a cycle reads the last day of each new session, and no finding ends for its age within a day. */
export const MIN_CLOCK_JUMP: number = DAY / 2;

/** True if `time` is further ahead than two machines' clocks plausibly differ, so that it cannot be trusted. */
export function inFuture(time: number, now: number): boolean {
  return time > now + CLOCK_SKEW;
}

/**
 * Whether a stored `time` is in the last `period`. A later time counts too, so that a clock which is put back lifts no
 * limit. One from a clock that had jumped ahead does not, or it would count for as long as the jump was.
 */
export function isInLast(period: number, time: number, now: number): boolean {
  return now - time < period && time - now < MIN_CLOCK_JUMP;
}
