// The field types of the config. YAML is read with every scalar as a string, so that `1e34567` stays a SHA and `"5"`
// is as good as `5`. These fields turn the strings into values.
import parseDuration from "parse-duration";
import * as z from "zod";
import { SEVERITIES } from "../model/finding.js";
import type { Money } from "../model/spend.js";
import { DAY } from "../model/time.js";
import { collapseSpaces } from "../text/format.js";

type Field<T> = z.ZodType<T, unknown>;
type Defaulted<T> = z.ZodPrefault<Field<T>>;

/** Turns off zod's compiling of parsers, which costs more than it saves for a config that is parsed once. */
export const PARSED_ONCE = { jitless: true } as const;

const BOOLEAN_WORDS = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

const DURATION =
  /^(?:\d+(?:\.\d+)? ?(?:[sS](?:ec(?:ond)?s?)?|[mM](?:in(?:ute)?s?)?|[hH](?:(?:ou)?rs?)?|[dD](?:ays?)?|[wW](?:eeks?)?) ?)+$/;

function toLowerCase(value: unknown): unknown {
  return typeof value === "string" ? value.trim().toLowerCase() : value;
}

/** Turns words such as `yes` and `off` into booleans, and leaves any other value as it is. */
export function asSwitch(value: unknown): unknown {
  return BOOLEAN_WORDS.get(toLowerCase(value) as string) ?? value;
}

export function booleanField(): Field<boolean> {
  return z.preprocess(asSwitch, z.boolean("expected true or false"));
}

export function integerField(min: number, max: number): Field<number> {
  const error = `expected a whole number from ${min} to ${max}`;
  return z.preprocess(
    (value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value),
    z.int(error).min(min, error).max(max, error),
  );
}

/** The default is parsed like a written value, and is shown in the JSON Schema and the reference. */
export function withDefault<T>(field: Field<T>, fallback: string | number | boolean): Defaulted<T> {
  return field.prefault(fallback).meta({ default: fallback });
}

export function integerWithDefault(fallback: number, min: number, max: number): Defaulted<number> {
  return withDefault(integerField(min, max), fallback);
}

export function enumField<const T extends readonly [string, ...string[]]>(words: T): Field<T[number]> {
  return z.preprocess(toLowerCase, z.enum(words, `expected one of ${words.join(", ")}`));
}

export const severityField: Field<(typeof SEVERITIES)[number]> = enumField(SEVERITIES);

/** Milliseconds, written like `90m`, `1h30m` or `2 days`. */
export function durationField(fallback: string): Defaulted<number> {
  const error = "expected a duration with its unit, such as 30m, 24h or 7d";
  const text = z.preprocess(toLowerCase, z.string(error).regex(DURATION, error));
  const milliseconds = text.transform((duration) => parseDuration(duration) ?? 0);
  return withDefault(milliseconds, fallback);
}

/** `5`, `$5`, `5 USD` or `$1,200.50`. A comma must set off thousands, since `1,50` may mean one and a half. */
const DOLLARS =
  /^(?:US ?\$|USD|\$)? ?((?:\d{1,12}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.\d{1,12})?|\.\d{1,12}) ?(?:\$|USD|dollars?)?$/i;

export function dollarsField({ allowsZero = false } = {}): Field<Money> {
  const error = `expected US dollars${allowsZero ? "" : " above 0"}, such as 50 or 12.50`;
  const toDigits = (value: unknown): unknown => {
    const digits = DOLLARS.exec(collapseSpaces(String(value)))?.[1];
    return typeof value === "object" || !digits ? value : digits.replaceAll(",", "").replace(/^\./, "0.");
  };
  const digits = allowsZero ? /^\d{1,12}(?:\.\d{1,12})?$/ : /^(?=.*[1-9])\d{1,12}(?:\.\d{1,12})?$/;
  return z.preprocess(toDigits, z.string(error).regex(digits, error)).meta({ type: ["number", "string"] });
}

/** An ISO date, or a time with its zone, with or without seconds. */
export function isoTimeField(error?: string): Field<string> {
  const time = z.union([z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })]);
  return z.union([z.iso.date(error), time], error);
}

/** The time at which something ends. A bare date lasts through that day, in UTC. */
export function deadlineField(): Field<number> {
  const error = "expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T18:00:00Z";
  return isoTimeField(error).transform((text) => Date.parse(text) + (text.includes("T") ? 0 : DAY));
}

export function stringField(): Field<string> {
  return z.string("expected text").trim().min(1, "expected text, but it is empty");
}

/** A list, empty by default. It may also be written as text, with `separator` between the items. */
export function listField<T>(item: Field<T>, separator = /\n/): Defaulted<T[]> {
  const toList = (value: unknown): unknown[] => {
    if (Array.isArray(value)) return value;
    const items = typeof value === "string" ? value.split(separator).filter((text) => text.trim()) : [];
    return items.length > 0 ? items : [value];
  };
  return z.preprocess(toList, z.array(item)).prefault([]);
}

export function accountsField(): Defaulted<string[]> {
  return listField(
    stringField().transform((login) => login.replace(/^@/, "").toLowerCase()),
    /[\s,]/,
  );
}

/** A mapping that rejects unknown keys. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "invalid_type" ? "expected keys and values" : undefined),
  });
}

/** Settings that can also be written as `false`, to turn the feature off, or as `true`, to take the defaults. */
export function switchable<T>(settings: Field<T>): Field<T | false> {
  const either = z.union([z.boolean(), settings], "expected true, false, or keys and values");
  return z
    .preprocess(asSwitch, either)
    .transform((value) => (value === true ? settings.parse({}, PARSED_ONCE) : value))
    .prefault(true);
}
