// Reads a config as a flat list of settings, each under its dotted key, and writes their values for people.
import { DAY, HOUR, MINUTE, SECOND } from "../model/time.js";
import { isMapping } from "../text/json.js";
import type { Config } from "./schema.js";

/** Every value that is not a mapping, by its dotted key, such as `audits.pr-pipeline.unreviewed-after`. */
export function flatten(mapping: object, prefix = ""): Map<string, unknown> {
  return new Map(
    Object.entries(mapping).flatMap(([key, value]): [string, unknown][] =>
      isMapping(value) ? [...flatten(value, `${prefix}${key}.`)] : [[`${prefix}${key}`, value]],
    ),
  );
}

/** The settings that the config was resolved to, without the entries for other repositories. */
export function settingsOf({
  repositories: _entries,
  resolveFor: _resolveFor,
  ...settings
}: Config): Map<string, unknown> {
  return flatten(settings);
}

const UNITS = [
  ["d", DAY],
  ["h", HOUR],
  ["m", MINUTE],
  ["s", SECOND],
] as const;

/** A duration is held as milliseconds. Some counts have such a name too, but none of those may reach 1,000. */
const DURATION_KEY = /^expect-scopes\.|[.-](?:after|at-least|duration|every|for|settle|wait|within)$/;

const NEEDS_QUOTES = /^$|^\W|[,:#[\]{}]/;

/** In the largest unit that keeps it exact. */
function writeDuration(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => milliseconds % size === 0) ?? ["s", SECOND];
  return `${milliseconds / size}${unit}`;
}

/** A value as the config would have it. */
export function writeValue(key: string, value: unknown): string {
  if (Array.isArray(value)) return `[${value.map((item) => writeValue(key, item)).join(", ")}]`;
  if (isMapping(value)) {
    const entries = Object.entries(value).map(([name, inner]) => `${name}: ${writeValue(`${key}.${name}`, inner)}`);
    return `{ ${entries.join(", ")} }`;
  }
  if (typeof value === "string") return NEEDS_QUOTES.test(value) ? JSON.stringify(value) : value;
  if (typeof value !== "number") return String(value);
  if (key === "silences.until") return new Date(value).toISOString().replace(".000", "");
  if (key === "digest.at") return new Date(value * MINUTE).toISOString().slice(11, 16);
  return DURATION_KEY.test(key) && value >= SECOND ? writeDuration(value) : String(value);
}

export interface NamedLayer {
  name: string;
  layer: object;
}

export interface Setting {
  key: string;
  value: string;
  /** The name of the layer that sets it. It is undefined for a default. */
  from?: string;
}

/** `layers` are those that `config` was merged from, the weakest first. */
export function settingsInForce(config: Config, layers: NamedLayer[]): Setting[] {
  // The names of models and scopes are folded to lower case, and a single silence may be written without its list.
  const keysByLayer = layers.map(({ name, layer }) => ({
    name,
    keys: [...flatten(layer).keys()].map((key) => key.toLowerCase().replace(/^silences\..*/, "silences")),
  }));
  const auditsOn = Object.keys(config.audits).filter((id) => config.audits[id] !== false);
  const values = [...settingsOf(config), ...auditsOn.map((id) => [`audits.${id}`, true] as const)];
  return values
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({
      key,
      value: writeValue(key, value),
      from: keysByLayer.findLast(({ keys }) => keys.includes(key))?.name,
    }))
    .sort((a, b) => a.key.localeCompare(b.key, "en"));
}
