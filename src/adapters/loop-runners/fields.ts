// Reads typed values from an object in a Ralph loop's state file, however loosely a person or a script wrote them.
import Big from "big.js";
import { memoize } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import type { Money } from "../../model/spend.js";
import { isMapping, parseJson } from "../../text/json.js";

const DECIMAL = /^\$?(\d{1,20}(?:\.\d{0,40})?|\.\d{1,40})(e[-+]?\d{1,2})?$/i;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?$/i;
const BOOLEAN_WORDS = new Map([
  ...["true", "yes", "1"].map((word) => [word, true] as const),
  ...["false", "no", "0"].map((word) => [word, false] as const),
]);
/** A larger Unix time is taken as milliseconds. This value is the year 5138 in seconds, and 1973 in milliseconds. */
const MAX_EPOCH_SECONDS = 1e11;

/** The same few keys are looked up in every row, so they are normalized only once. */
const normalizeKeyCached = memoize(normalizeKey);

function normalizeKey(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

function parseText(value: unknown): string | undefined {
  return typeof value === "object" ? undefined : String(value).trim();
}

function parseDecimal(value: unknown): string | undefined {
  const [, digits, exponent = ""] = DECIMAL.exec(parseText(value) ?? "") ?? [];
  return digits && digits + exponent;
}

function parseInteger(value: unknown): number | undefined {
  const number = Number(parseText(value) || Number.NaN);
  return Number.isSafeInteger(number) ? number : undefined;
}

/** A time with no zone is taken as local, because the loop runs on this host. */
function parseTime(value: unknown): number | undefined {
  const text = parseText(value) ?? "";
  if (/^\d{9,13}(?:\.\d+)?$/.test(text))
    return Math.floor(Number(text) * (Number(text) < MAX_EPOCH_SECONDS ? 1000 : 1));
  const [, date, time, zone = ""] = ISO_TIME.exec(text) ?? [];
  const offset = /^[zu]/i.test(zone) ? "Z" : zone.replace(/^(.\d\d):?(\d\d)?$/, (_, h, m = "00") => `${h}:${m}`);
  return (date && Date.parse(`${date}T${time}${offset}`)) || undefined;
}

/**
 * Keys may be in any case, and numbers in quotes. A missing, null or empty value is read as undefined. A value of the
 * wrong kind throws an error that names its key and `origin`, which says where the object is from.
 */
export class Fields {
  readonly #values: Map<string, unknown>;
  readonly #origin: string;

  /** A `value` that is not an object has no fields. */
  constructor(value: unknown, origin: string) {
    this.#values = new Map(
      Object.entries(isMapping(value) ? value : {}).map(([key, value]) => [normalizeKey(key), value]),
    );
    this.#origin = origin;
  }

  static parse(text: string, origin: string): Fields {
    const value = parseJson(text);
    if (isMapping(value)) return new Fields(value, origin);
    if (text.trim() === "") throw new WatchdogError(`${origin} is empty.`);
    const problem = value === undefined ? "is not valid JSON; it may be half-written" : "holds no JSON object";
    throw new WatchdogError(`${origin} ${problem}.`);
  }

  raw(key: string): unknown {
    const value = this.#values.get(normalizeKeyCached(key));
    return value === null || value === "" ? undefined : value;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  throwMissing(key: string): never {
    throw new WatchdogError(`${this.#origin} has no "${key}".`);
  }

  text(key: string): string | undefined {
    return this.#read(key, "text", parseText);
  }

  lowercase(key: string): string | undefined {
    return this.text(key)?.toLowerCase();
  }

  oneOf<T extends string>(key: string, words: readonly T[]): T | undefined {
    return this.#read(key, `one of ${words.join(", ")}`, (value) =>
      words.find((word) => word === parseText(value)?.toLowerCase()),
    );
  }

  flag(key: string): boolean | undefined {
    return this.#read(key, "true or false", (value) => BOOLEAN_WORDS.get(parseText(value)?.toLowerCase() ?? ""));
  }

  integer(key: string): number | undefined {
    return this.#read(key, "a whole number", parseInteger);
  }

  amount(key: string): number | undefined {
    const digits = this.#read(key, "a number such as 12, not below 0", parseDecimal);
    return digits === undefined ? undefined : Number(digits);
  }

  money(key: string): Money | undefined {
    const digits = this.#read(key, "dollars such as 1.25, not below 0", parseDecimal);
    return digits && new Big(digits).toFixed();
  }

  time(key: string): number | undefined {
    return this.#read(key, "a time such as 2027-01-31T18:00:00Z", parseTime);
  }

  /** An entry that is not text is returned as its JSON. A single string is taken as a list of one. */
  texts(key: string): string[] | undefined {
    const entries = this.#read(key, "a list", (value) =>
      Array.isArray(value) ? value : typeof value === "string" ? [value] : undefined,
    );
    return entries?.map((entry) => parseText(entry) ?? JSON.stringify(entry)).filter((text) => text && text !== "null");
  }

  child(key: string): Fields | undefined {
    return this.#read(key, "an object", (value) => (isMapping(value) ? new Fields(value, this.#origin) : undefined));
  }

  /** Maps each object of a list through `read`. */
  each<T>(key: string, read: (entry: Fields, index: number) => T): T[] | undefined {
    const entries = this.#read(key, "a list of objects", (value) =>
      Array.isArray(value) && value.every(isMapping) ? value : undefined,
    );
    return entries?.map((entry, index) =>
      read(new Fields(entry, `${this.#origin}, entry ${index + 1} of "${key}"`), index),
    );
  }

  #read<T>(key: string, expected: string, convert: (value: unknown) => T | undefined): T | undefined {
    const value = this.raw(key);
    if (value === undefined) return undefined;
    const converted = convert(value);
    if (converted !== undefined) return converted;
    const actual = typeof value === "object" ? "" : `, but is ${JSON.stringify(value)}`;
    throw new WatchdogError(`${this.#origin}: "${key}" must be ${expected}${actual}.`);
  }
}
