import parseDuration from "parse-duration";
import * as z from "zod";
import { SEVERITIES } from "../model/finding.js";
import { DAY } from "../model/time.js";

// The file is read with every scalar as a string, so that `1e34567` stays a SHA and `"5"` is as good as `5`.
// These fields turn the strings into values.

type Field<T> = z.ZodType<T, unknown>;
type Defaulted<T> = z.ZodPrefault<Field<T>>;

/** Compiling a parser costs more than it saves on something that is read once. */
export const PARSED_ONCE = { jitless: true } as const;

const SWITCH_WORDS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

const DURATION =
  /^(?:\d+(?:\.\d+)? ?(?:[sS](?:ec(?:ond)?s?)?|[mM](?:in(?:ute)?s?)?|[hH](?:(?:ou)?rs?)?|[dD](?:ays?)?|[wW](?:eeks?)?) ?)+$/;

function lowered(value: unknown): unknown {
  return typeof value === "string" ? value.trim().toLowerCase() : value;
}

export function asSwitch(value: unknown): unknown {
  return SWITCH_WORDS.get(lowered(value) as string) ?? value;
}

export function flag(): Field<boolean> {
  return z.preprocess(asSwitch, z.boolean("expected true or false"));
}

export function whole(least: number, most: number): Field<number> {
  const error = `expected a whole number from ${least} to ${most}`;
  return z.preprocess(
    (value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
    z.int(error).min(least, error).max(most, error),
  );
}

export function amount(fallback: number, least: number, most: number): Defaulted<number> {
  return whole(least, most).prefault(fallback).meta({ default: fallback });
}

export function oneOf<const T extends readonly [string, ...string[]]>(words: T): Field<T[number]> {
  return z.preprocess(lowered, z.enum(words, `expected one of ${words.join(", ")}`));
}

export const severity: Field<(typeof SEVERITIES)[number]> = oneOf(SEVERITIES);

/** Milliseconds, written like `90m`, `1h30m` or `2 days`. */
export function span(fallback: string): Defaulted<number> {
  const error = "expected a duration with its unit, such as 30m, 24h or 7d";
  return z
    .preprocess(lowered, z.string(error).regex(DURATION, error))
    .transform((text) => parseDuration(text) ?? 0)
    .prefault(fallback)
    .meta({ default: fallback });
}

/** An ISO date, or a time with its zone, with or without seconds. */
export function isoMoment(error?: string): Field<string> {
  const time = z.union([z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })]);
  return z.union([z.iso.date(error), time], error);
}

/** The moment something ends. A bare date lasts through that day, in UTC. */
export function deadline(): Field<number> {
  const error = "expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T18:00:00Z";
  return isoMoment(error).transform((text) => Date.parse(text) + (text.includes("T") ? 0 : DAY));
}

export function word(): Field<string> {
  return z.string("expected text").trim().min(1, "expected text, but it is empty");
}

/** One item may stand without its list. */
export function list<T>(item: Field<T>): Defaulted<T[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item)).prefault([]);
}

export function accounts(): Defaulted<string[]> {
  return list(word().transform((login) => login.replace(/^@/, "").toLowerCase()));
}

export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "invalid_type" ? "expected keys and values" : undefined),
  });
}

/** `false` turns it off, `true` takes the defaults, and keys change them. */
export function switchable<T>(settings: Field<T>): Field<T | false> {
  const either = z.union([z.boolean(), settings], "expected true, false, or keys and values");
  return z
    .preprocess(asSwitch, either)
    .transform((value) => (value === true ? settings.parse({}, PARSED_ONCE) : value))
    .prefault(true);
}
