import Big from "big.js";
import { memoise } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import type { Money } from "../../model/loop.js";
import { isMapping, parseJson } from "../../text/json.js";

const DECIMAL = /^\$?(\d{1,20}(?:\.\d{0,40})?|\.\d{1,40})(e[-+]?\d{1,2})?$/i;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?$/i;
const TRUTH = new Map([
  ...["true", "yes", "1"].map((word) => [word, true] as const),
  ...["false", "no", "0"].map((word) => [word, false] as const),
]);
/** As seconds this is the year 5138, and as milliseconds 1973. */
const SECONDS_END = 1e11;

function folded(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

/** The keys that readers ask for are few, and asked for in every row. */
const foldedOnce = memoise(folded);

function scalar(value: unknown): string | undefined {
  return typeof value === "object" ? undefined : String(value).trim();
}

function decimal(value: unknown): string | undefined {
  const [, digits, exponent = ""] = DECIMAL.exec(scalar(value) ?? "") ?? [];
  return digits && digits + exponent;
}

function whole(value: unknown): number | undefined {
  const number = Number(scalar(value) || Number.NaN);
  return Number.isSafeInteger(number) ? number : undefined;
}

/** A time with no zone is this host's, where the loop runs. */
function moment(value: unknown): number | undefined {
  const text = scalar(value) ?? "";
  if (/^\d{9,13}(?:\.\d+)?$/.test(text)) return Math.floor(Number(text) * (Number(text) < SECONDS_END ? 1000 : 1));
  const [, date, time, zone = ""] = ISO_TIME.exec(text) ?? [];
  const offset = /^[zu]/i.test(zone) ? "Z" : zone.replace(/^(.\d\d):?(\d\d)?$/, (_, h, m = "00") => `${h}:${m}`);
  return (date && Date.parse(`${date}T${time}${offset}`)) || undefined;
}

/**
 * An object from a state file, as people and shell scripts write them: keys in any case, numbers in quotes.
 * A missing, null or empty value is absent. One that makes no sense throws an error that names it.
 */
export class Fields {
  readonly #values: Map<string, unknown>;
  readonly #place: string;

  constructor(values: Record<string, unknown>, place: string) {
    this.#values = new Map(Object.entries(values).map(([key, value]) => [folded(key), value]));
    this.#place = place;
  }

  static parse(text: string, place: string): Fields {
    const value = parseJson(text);
    if (isMapping(value)) return new Fields(value, place);
    if (text.trim() === "") throw new WatchdogError(`${place} is empty.`);
    const problem = value === undefined ? "is not valid JSON; it may be half-written" : "holds no JSON object";
    throw new WatchdogError(`${place} ${problem}.`);
  }

  raw(key: string): unknown {
    const value = this.#values.get(foldedOnce(key));
    return value === null || value === "" ? undefined : value;
  }

  has(key: string): boolean {
    return this.raw(key) !== undefined;
  }

  missing(key: string): never {
    throw new WatchdogError(`${this.#place} has no "${key}".`);
  }

  text(key: string): string | undefined {
    return this.#read(key, "text", scalar);
  }

  word(key: string): string | undefined {
    return this.text(key)?.toLowerCase();
  }

  oneOf<T extends string>(key: string, words: readonly T[]): T | undefined {
    return this.#read(key, `one of ${words.join(", ")}`, (value) =>
      words.find((word) => word === scalar(value)?.toLowerCase()),
    );
  }

  flag(key: string): boolean | undefined {
    return this.#read(key, "true or false", (value) => TRUTH.get(scalar(value)?.toLowerCase() ?? ""));
  }

  integer(key: string): number | undefined {
    return this.#read(key, "a whole number", whole);
  }

  amount(key: string): number | undefined {
    const digits = this.#read(key, "a number such as 12, not below 0", decimal);
    return digits === undefined ? undefined : Number(digits);
  }

  money(key: string): Money | undefined {
    const digits = this.#read(key, "dollars such as 1.25, not below 0", decimal);
    return digits && new Big(digits).toFixed();
  }

  time(key: string): number | undefined {
    return this.#read(key, "a time such as 2027-01-31T18:00:00Z", moment);
  }

  /** Entries that are not text stand as their JSON. One entry may stand without its list. */
  texts(key: string): string[] | undefined {
    const entries = this.#read(key, "a list", (value) =>
      Array.isArray(value) ? value : typeof value === "string" ? [value] : undefined,
    );
    return entries?.map((entry) => scalar(entry) ?? JSON.stringify(entry)).filter((text) => text && text !== "null");
  }

  child(key: string): Fields | undefined {
    return this.#read(key, "an object", (value) => (isMapping(value) ? new Fields(value, this.#place) : undefined));
  }

  /** Each object of a list, through `read`. */
  each<T>(key: string, read: (entry: Fields) => T): T[] | undefined {
    const entries = this.#read(key, "a list of objects", (value) =>
      Array.isArray(value) && value.every(isMapping) ? value : undefined,
    );
    return entries?.map((entry, index) => read(new Fields(entry, `${this.#place}, entry ${index + 1} of "${key}"`)));
  }

  #read<T>(key: string, expected: string, convert: (value: unknown) => T | undefined): T | undefined {
    const value = this.raw(key);
    if (value === undefined) return undefined;
    const converted = convert(value);
    if (converted !== undefined) return converted;
    const shown = typeof value === "object" ? "" : `, but is ${JSON.stringify(value)}`;
    throw new WatchdogError(`${this.#place}: "${key}" must be ${expected}${shown}.`);
  }
}
