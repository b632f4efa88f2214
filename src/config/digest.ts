// The config's `digest` section: the time of day at which the digest is sent, and the time zone of that time.
import { closest, distance } from "fastest-levenshtein";
import * as z from "zod";
import { offsetsIn } from "../model/calendar.js";
import { section } from "./fields.js";

const TIME_ERROR = "expected a time of day from 00:00 to 23:59, such as 07:00. Its time zone goes in digest.timezone";
const TIME_24_HOUR = /^([01]?\d|2[0-3]):([0-5]\d)(?::00)?$/;
const TIME_12_HOUR = /^(0?[1-9]|1[0-2])(?::([0-5]\d))?\s?([ap])\.?m\.?$/i;
const MAX_TYPOS = 2;

/** The minutes since midnight, or undefined if the text is not a time of day. */
function parseTimeOfDay(text: string): number | undefined {
  const [, hour, minute = "0", half] = TIME_24_HOUR.exec(text) ?? TIME_12_HOUR.exec(text) ?? [];
  if (hour === undefined) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return hours * 60 + Number(minute);
}

/** Abbreviations are refused although `Intl` takes some: it reads BST as Bangladesh, and EST has no summer time. */
function isTimeZone(name: string): boolean {
  return /^(?:UTC|\w+\/.+)$/i.test(name) && offsetsIn(name) !== undefined;
}

function timeZoneAdvice(name: string): string {
  const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf("/") + 1).toLowerCase();
  const zonesByCity = new Map(Intl.supportedValuesOf("timeZone").map((zone) => [cityOf(zone), zone]));
  const typed = cityOf(name);
  const city = closest(typed, [...zonesByCity.keys()]);
  const isNear = distance(typed, city) <= Math.min(MAX_TYPOS, (typed.length - 1) / 4);
  const example = isNear ? zonesByCity.get(city) : "Europe/Berlin or America/New_York";
  return `expected UTC or a time zone in the form Area/City, such as ${example}`;
}

export interface DigestSettings {
  /** The minutes since midnight. Setting it is what turns on the digest for the webhook. */
  at?: number;
  timezone?: string;
}

export const digestSection: z.ZodType<DigestSettings, unknown> = section({
  at: z
    .string(TIME_ERROR)
    .trim()
    .transform(parseTimeOfDay)
    .pipe(z.number(TIME_ERROR))
    .optional()
    .describe(
      "When the daily digest is sent, to the webhook too, such as 07:00. If not set, it goes only to the status issue",
    ),
  timezone: z
    .string("expected a time zone, such as Europe/Berlin")
    .trim()
    .refine(isTimeZone, { error: ({ input }) => timeZoneAdvice(String(input)) })
    .optional()
    .describe("The time zone of that time and of a report's days, such as Europe/Berlin. If not set, the machine's"),
}).prefault({});
