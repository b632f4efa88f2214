// Converts a time to what clocks and calendars show in a time zone. An undefined zone is this machine's.
import { memoize } from "./collections.js";
import { ignoreErrors } from "./errors.js";
import { HOUR, MINUTE } from "./time.js";

type Offsets = (time: number) => number;

/** Returns how far a zone's clocks are ahead of UTC at a given time, or `undefined` if there is no such zone. */
export function offsetsIn(timeZone: string | undefined): Offsets | undefined {
  const format = ignoreErrors(() => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }));
  if (!format) return undefined;
  return (time) => {
    const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
    return sign ? Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * MINUTE) : 0;
  };
}

// Node takes tens of milliseconds to load its time zones, which UTC does not need.
const cachedOffsetsIn = memoize((timeZone: string | undefined) =>
  timeZone === "UTC" ? undefined : offsetsIn(timeZone),
);

/** Returns the time at which a clock in UTC shows what one in `timeZone` shows at `time`. */
export function wallClock(time: number, timeZone: string | undefined): number {
  return time + (cachedOffsetsIn(timeZone)?.(time) ?? 0);
}

/** The date of a time in UTC, such as 2027-01-31. */
export function isoDate(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}

export function machineTimeZone(): string {
  // With a TZ variable that names no zone, Node uses UTC and gives no name, or one that it does not accept itself.
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && offsetsIn(timeZone) ? timeZone : "UTC";
}
