// Reads a config as a flat list of settings, each under its dotted key, and writes their values for people.
import { DAY, HOUR, MINUTE, SECOND } from "../model/time.js";
import { isMapping } from "../text/json.js";

/** Every value that is not a mapping, by its dotted key, such as `audits.pr-pipeline.unreviewed-after`. */
export function flatten(mapping: object, prefix = ""): Map<string, unknown> {
  return new Map(
    Object.entries(mapping).flatMap(([key, value]): [string, unknown][] =>
      isMapping(value) ? [...flatten(value, `${prefix}${key}.`)] : [[`${prefix}${key}`, value]],
    ),
  );
}

const UNITS = [
  ["d", DAY],
  ["h", HOUR],
  ["m", MINUTE],
  ["s", SECOND],
] as const;

/** A duration is held as milliseconds. Some counts have such a name too, but none of those may reach 1,000. */
const DURATION_KEY = /^expect-scopes\.|[.-](?:after|at-least|duration|every|for|settle|wait|within)$/;

/** In the largest unit that keeps it exact. */
function writeDuration(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => milliseconds % size === 0) ?? ["s", SECOND];
  return `${milliseconds / size}${unit}`;
}

/** A single value, as the config would have it. */
export function writeValue(key: string, value: unknown): string {
  if (typeof value !== "number") return String(value);
  if (key === "digest.at") return new Date(value * MINUTE).toISOString().slice(11, 16);
  return DURATION_KEY.test(key) && value >= SECOND ? writeDuration(value) : String(value);
}
